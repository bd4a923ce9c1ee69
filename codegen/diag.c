#include "diag.h"

#include <stdlib.h>

#include "base/utf8.h"

#define LONGEST_SHOWN_LINE 200

void diag_error(struct diag *diag, struct place place, const char *format, ...)
{
    struct buf raw = buf_new(diag->arena);
    va_list args;

    va_start(args, format);
    buf_vprintf(&raw, format, args);
    va_end(args);
    PUSH(diag->arena, diag->errors,
         (struct diagnostic){ .place = place,
                              .message = utf8_one_line(diag->arena, buf_str(&raw), 2000),
                              .order = diag->errors.len });
}

struct str source_line(const struct source *source, size_t line)
{
    struct str rest = source->text, text = str("");

    for (; line; line--)
        if (!str_split(&rest, '\n', &text))
            return str("");
    return str_trim_end(text);
}

struct place source_place(const struct source *source, size_t offset)
{
    struct place place = { source, 1, 1 };

    for (size_t i = 0; i < MIN(offset, source->text.len); i++) {
        if (source->text.ptr[i] == '\n')
            place = (struct place){ source, place.line + 1, 1 };
        else
            place.column += (source->text.ptr[i] & 0xc0) != 0x80;
    }
    return place;
}

static int compare(size_t a, size_t b)
{
    return (a > b) - (a < b);
}

static int by_place(const void *left, const void *right)
{
    const struct diagnostic *a = left, *b = right;
    int order = strcmp(a->place.source->path, b->place.source->path);

    order = order ? order : compare(a->place.line, b->place.line);
    order = order ? order : compare(a->place.column, b->place.column);
    return order ? order : compare(a->order, b->order);
}

static void print_excerpt(struct arena *arena, struct place place, FILE *out)
{
    struct str line = utf8_cut(source_line(place.source, place.line), LONGEST_SHOWN_LINE);
    struct buf repaired = buf_new(arena), shown = buf_new(arena);

    utf8_add_repaired(&repaired, line);
    utf8_add_printable(&shown, buf_str(&repaired));
    fprintf(out, "%5zu | %s\n      | ", place.line, shown.ptr);
    for (size_t i = 0, column = 1; i < shown.len && column < place.column; i++) {
        if ((shown.ptr[i] & 0xc0) != 0x80) {
            fputc(shown.ptr[i] == '\t' ? '\t' : ' ', out);
            column++;
        }
    }
    fputs("^\n", out);
}

/* A route or snippet that several tools share would report its error once for each of them. */
static void drop_repeats(struct diag *diag)
{
    size_t kept = 1;

    EACH(error, diag->errors) {
        const struct diagnostic *last = &diag->errors.at[kept - 1];

        if (error->place.source != last->place.source || error->place.line != last->place.line ||
            error->place.column != last->place.column || !same(error->message, last->message))
            diag->errors.at[kept++] = *error;
    }
    diag->errors.len = kept;
}

void diag_print(struct diag *diag, FILE *out)
{
    if (!diag->errors.len)
        return;
    qsort(diag->errors.at, diag->errors.len, sizeof(*diag->errors.at), by_place);
    drop_repeats(diag);
    EACH(error, diag->errors) {
        fprintf(out, "%s:%zu:%zu: error: %s\n", error->place.source->path, error->place.line,
                error->place.column, error->message);
        print_excerpt(diag->arena, error->place, out);
    }
}

bool has_word(const char *words, struct str word)
{
    for (struct str rest = str(words), next; str_split(&rest, ' ', &next);)
        if (str_eq(next, word))
            return true;
    return false;
}

const char *diag_list(struct diag *diag, const char *words)
{
    struct buf list = buf_new(diag->arena);

    for (struct str rest = str(words), word; str_split(&rest, ' ', &word);) {
        buf_separate(&list, ", ");
        buf_printf(&list, "`%.*s`", STR_ARG(word));
    }
    return list.len ? list.ptr : "none";
}

/* Levenshtein distance, ignoring case. */
static size_t distance(struct str a, struct str b)
{
    size_t row[64];

    if (b.len >= COUNT(row) || a.len >= COUNT(row))
        return COUNT(row);
    for (size_t j = 0; j <= b.len; j++)
        row[j] = j;
    for (size_t i = 0; i < a.len; i++) {
        size_t diagonal = row[0]++;

        for (size_t j = 0; j < b.len; j++) {
            size_t swap = diagonal + ((a.ptr[i] | 0x20) != (b.ptr[j] | 0x20));

            diagonal = row[j + 1];
            row[j + 1] = MIN(swap, MIN(row[j], diagonal) + 1);
        }
    }
    return row[b.len];
}

const char *diag_suggest(struct diag *diag, const char *found, const char *words)
{
    size_t best = MAX(strlen(found) / 3, 2) + 1;
    struct str nearest = str("");

    for (struct str rest = str(words), word; str_split(&rest, ' ', &word);) {
        size_t score = word.len > 2 && str_starts(str(found), str_dup(diag->arena, word))
                           ? 1
                           : distance(str(found), word);

        if (score < best) {
            best = score;
            nearest = word;
        }
    }
    if (nearest.len)
        return format(diag->arena, "did you mean `%.*s`?", STR_ARG(nearest));
    return format(diag->arena, "use one of %s", diag_list(diag, words));
}

const char *diag_misspelt(struct diag *diag, const char *found, const char *words)
{
    /* Swapped letters are a distance of 2, which is too far for a very short name. */
    for (struct str rest = str(words), word; str_split(&rest, ' ', &word);)
        if (distance(str(found), word) <=
            (word.len >= 4 && word.len == strlen(found) && (found[0] | 0x20) == word.ptr[0] ? 2U
                                                                                            : 1U))
            return str_dup(diag->arena, word);
    return NULL;
}
