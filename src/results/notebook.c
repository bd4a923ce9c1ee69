#include "results/notebook.h"

#include "base/buf.h"
#include "generated/messages.h"
#include "spec/string_list.h"

#define PI_LONGEST_LINE 51200
#define SMALLEST_PICTURE 64 /* a smaller one costs no more than its stand-in */
#define DATA_URL ";base64,"

struct picture {
    struct str bytes; /* without the outer quotes */
    size_t first_line, last_line;
    size_t earlier;    /* how many other pictures its first line has before it */
    bool is_long_line; /* `bytes` is all of a line that pi's read cannot show, whatever it holds */
};

struct pictures {
    struct picture *at;
    size_t len, cap;
};

struct scanner {
    struct arena *arena;
    struct pictures found;
    struct picture open; /* the strings of the current picture so far */
    size_t line;
    bool in_picture; /* the last key was one of the picture_types */
};

bool is_notebook(const char *path)
{
    return path && path_ends_in(path, spec_reads.notebook_files);
}

/* Moves the inside of the next JSON string from `line` to `string`. */
static bool next_string(struct str *line, struct str *string)
{
    size_t start = str_find(*line, str("\"")), end;

    if (start == NOT_FOUND)
        return false;
    for (end = ++start; end < line->len && line->ptr[end] != '"'; end++)
        end += line->ptr[end] == '\\';
    if (end >= line->len)
        return false;
    *string = str_slice(*line, start, end);
    *line = str_from(*line, end + 1);
    return true;
}

static void end_picture(struct scanner *scanner)
{
    struct picture *open = &scanner->open;

    if (scanner->found.len && LAST(scanner->found).last_line == open->first_line)
        open->earlier = LAST(scanner->found).earlier + 1;
    if (open->bytes.len >= SMALLEST_PICTURE && !str_starts(open->bytes, spec_reads.stand_in))
        PUSH(scanner->arena, scanner->found, *open);
    scanner->open = (struct picture){ 0 };
}

static void extend_picture(struct scanner *scanner, struct str bytes)
{
    struct picture *open = &scanner->open;

    if (!open->bytes.ptr)
        *open = (struct picture){ bytes, scanner->line };
    open->bytes.len = bytes.ptr + bytes.len - open->bytes.ptr;
    open->last_line = scanner->line;
}

/* Finds the pictures that HTML or Markdown embeds as data: URLs. */
static void scan_data_urls(struct scanner *scanner, struct str rest)
{
    for (size_t at; (at = str_find(rest, str(DATA_URL))) != NOT_FOUND;) {
        size_t len = 0;

        rest = str_from(rest, at + strlen(DATA_URL));
        while (len < rest.len && (is_word(rest.ptr[len]) || strchr("+/=", rest.ptr[len])))
            len++;
        extend_picture(scanner, str_slice(rest, 0, len));
        end_picture(scanner);
    }
}

static void scan_line(struct scanner *scanner, struct str rest)
{
    for (struct str string; next_string(&rest, &string);) {
        if (str_starts(str_from(rest, str_skip_space(rest, 0)), ":")) {
            end_picture(scanner);
            scanner->in_picture = starts_with_any(string, spec_reads.picture_types);
        } else if (scanner->in_picture) {
            extend_picture(scanner, string);
        } else {
            scan_data_urls(scanner, string);
        }
    }
}

static struct pictures find_pictures(struct arena *arena, struct notebook_page page)
{
    struct scanner scanner = { arena, .line = page.first_line, .in_picture = page.in_picture };

    for (struct str line; str_split(&page.text, '\n', &line); scanner.line++) {
        if (line.len > PI_LONGEST_LINE && scanner.line > 1) {
            end_picture(&scanner);
            PUSH(arena, scanner.found,
                 (struct picture){ str_trim_end(line), scanner.line, .is_long_line = true });
        } else {
            scan_line(&scanner, line);
        }
    }
    end_picture(&scanner);
    return scanner.found;
}

const char *notebook_long_line(struct arena *arena, size_t line)
{
    return format(arena, "\"%s%s]\"", spec_reads.stand_in, msg_long_line_at(arena, .line = line));
}

static const char *stand_in_for(struct arena *arena, const struct picture *picture)
{
    size_t first = picture->first_line, last = picture->last_line;

    if (picture->is_long_line)
        return notebook_long_line(arena, first);
    return format(arena, "%s%s%s]", spec_reads.stand_in,
                  first == last ? msg_picture_at(arena, .line = first)
                                : msg_picture_over(arena, .first = first, .last = last),
                  picture->earlier ? format(arena, " #%zu", picture->earlier + 1) : "");
}

struct str notebook_shown(struct arena *arena, struct notebook_page page)
{
    struct pictures pictures = find_pictures(arena, page);
    struct buf shown = buf_new(arena);
    size_t done = 0;

    EACH(picture, pictures) {
        size_t start = picture->bytes.ptr - page.text.ptr;

        buf_add(&shown, str_slice(page.text, done, start));
        buf_puts(&shown, stand_in_for(arena, picture));
        done = start + picture->bytes.len;
    }
    buf_add(&shown, str_from(page.text, done));
    return buf_str(&shown);
}

bool notebook_ends_in_picture(struct str shown)
{
    struct str line = str_last_field(shown, '\n'), string;

    /* The stand-in for a long line is the only one that is not indented. */
    return line.len && is_space(line.ptr[0]) && next_string(&line, &string) &&
           str_starts(string, spec_reads.stand_in) && str_is(str_trim(line), ",");
}

struct str notebook_restore(struct arena *arena, struct str content, struct str text)
{
    if (!str_has(text, spec_reads.stand_in))
        return text;

    struct pictures pictures = find_pictures(arena, (struct notebook_page){ content, 1 });

    EACH(picture, pictures) {
        const char *stand_in = stand_in_for(arena, picture);

        if (str_has(text, stand_in))
            text = str_replace(arena, text, stand_in, str_dup(arena, picture->bytes));
    }
    return text;
}

struct str notebook_bare(struct arena *arena, struct str text)
{
    struct str rest = notebook_shown(arena, (struct notebook_page){ text, 1 }), stand_in;
    struct buf bare = buf_new(arena);

    for (size_t at; (at = str_find(rest, str(spec_reads.stand_in))) != NOT_FOUND;) {
        buf_add(&bare, str_slice(rest, 0, at));
        rest = str_from(rest, at);
        str_split(&rest, ']', &stand_in);
    }
    buf_add(&bare, rest);
    return buf_str(&bare);
}

bool notebook_loses_picture(struct arena *arena, struct str before, struct str after)
{
    struct pictures pictures = find_pictures(arena, (struct notebook_page){ before, 1 });

    /* Look for the longest string of each, since a program may indent the rest in its own way. */
    EACH(picture, pictures) {
        struct str rest = picture->bytes, longest = str(""), piece;

        while (str_split(&rest, '"', &piece))
            if (piece.len > longest.len)
                longest = piece;
        if (str_find(after, longest) == NOT_FOUND)
            return true;
    }
    return str_has(before, spec_reads.stand_in) && !str_has(after, spec_reads.stand_in);
}
