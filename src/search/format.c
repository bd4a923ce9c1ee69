#include "search/format.h"

#include "base/path.h"
#include "base/utf8.h"
#include "generated/messages.h"

#define ROOM_FOR_ADVICE 400
#define MOST_NOTES 3

struct formatter {
    struct buf *out;
    const struct search_results *results;
    const char *root; /* as it is shown */
    size_t end;       /* the length that `out` must not pass */
};

static const char *path_of(const struct formatter *formatter, const struct found_file *file)
{
    if (!*file->inside || same(formatter->root, "."))
        return *file->inside ? file->inside : formatter->root;
    return path_join(formatter->out->arena, formatter->root, file->inside);
}

static void add_line(struct buf *out, const struct found_line *line)
{
    struct str text = utf8_cut(line->text, (size_t)spec_explore.line_bytes);

    buf_printf(out, "%zu%c%.*s%s\n", line->number, line->matches ? ':' : '-', STR_ARG(text),
               text.len < line->text.len ? UTF8_ELLIPSIS : "");
}

/* Adds every file with at most `most` matches. False, with nothing added, if that is too long. */
static bool try_files(const struct formatter *formatter, size_t most, bool context)
{
    struct buf *out = formatter->out;
    size_t start = out->len;

    EACH(file, formatter->results->files) {
        size_t shown = 0;

        EACH(line, file->lines)
            shown += line->matches && shown < most;
        buf_puts(out, path_of(formatter, file));
        if (shown < file->count)
            buf_printf(out, " %s",
                       msg_search_shown_of(out->arena, .shown = shown, .count = file->count));
        buf_putc(out, '\n');
        EACH(line, file->lines) {
            if (line->matches ? shown > 0 : context && !str_is_blank(line->text))
                add_line(out, line);
            shown -= line->matches && shown;
        }
        if (out->len > formatter->end) {
            buf_resize(out, start);
            return false;
        }
    }
    return true;
}

/* Adds only names and counts, a line for each folder: "src/a/: x.ts (3), y.ts (1)". */
static void add_index(const struct formatter *formatter)
{
    struct buf *out = formatter->out;
    struct str folder = str("");

    EACH(file, formatter->results->files) {
        const char *path = path_of(formatter, file), *name = path_name(path);
        struct str here = name > path ? (struct str){ path, name - path } : str("./");

        if (out->len + strlen(path) > formatter->end) {
            buf_printf(out, "\n%s",
                       msg_search_more_files(out->arena,
                                             .count = &LAST(formatter->results->files) - file + 1));
            break;
        }
        if (str_eq(here, folder))
            buf_puts(out, ", ");
        else
            buf_printf(out, "%s%.*s: ", folder.len ? "\n" : "", STR_ARG(here));
        buf_printf(out, file->count ? "%s (%zu)" : "%s", name, file->count);
        folder = here;
    }
    buf_putc(out, '\n');
}

/*
 * Adds as much as fits: drops context first, then the later matches of each file, then all lines.
 * False if matches were dropped.
 */
static bool add_files(const struct formatter *formatter)
{
    size_t start = formatter->out->len, fits = 0, too_many = 1;

    if (try_files(formatter, NOT_FOUND, true) || try_files(formatter, NOT_FOUND, false))
        return true;
    EACH(file, formatter->results->files)
        too_many = MAX(too_many, file->lines.len);
    while (too_many - fits > 1) {
        size_t middle = fits + (too_many - fits) / 2;

        if (try_files(formatter, middle, false))
            fits = middle;
        else
            too_many = middle;
        buf_resize(formatter->out, start);
    }
    if (!fits || !try_files(formatter, fits, false))
        add_index(formatter);
    return false;
}

static void add_matches(const struct formatter *formatter, const struct search_spec *spec)
{
    const struct search_results *results = formatter->results;
    struct arena *arena = formatter->out->arena;
    bool definitions = spec->kind == SEARCH_DEFINITIONS;
    size_t total = 0;

    EACH(file, results->files)
        total += file->count;
    if (add_files(formatter) && !results->cut) {
        if (!total)
            buf_puts(formatter->out,
                     definitions ? msg_no_definitions(arena) : msg_no_matches(arena));
    } else if (definitions) {
        buf_puts(formatter->out, msg_definitions_cut(arena, .path = spec->path));
    } else {
        buf_puts(formatter->out,
                 results->cut && !results->counted
                     ? msg_search_cut_blindly(arena, .path = spec->path, .glob = spec->glob,
                                              .pattern = spec->pattern, .matches = total,
                                              .files = results->files.len)
                     : msg_search_cut(arena, .path = spec->path, .glob = spec->glob,
                                      .pattern = spec->pattern, .matches = total,
                                      .files = results->files.len));
    }
}

static size_t depth_of(const struct found_file *file)
{
    size_t depth = 1;

    for (const char *c = file->inside; *c; c++)
        depth += *c == '/';
    return depth;
}

/* Adds the shallowest entries that fit, in the order of their paths. */
static void add_entries(const struct formatter *formatter, const struct search *search,
                        const struct search_spec *spec)
{
    const struct search_results *results = formatter->results;
    struct buf *out = formatter->out;
    bool *chosen = NEW_ARRAY(out->arena, bool, results->files.len), more = results->cut;
    size_t count = 0, bytes = out->len, seen = 0;

    for (size_t depth = 1; seen < results->files.len; depth++) {
        EACH(file, results->files) {
            if (depth_of(file) != depth)
                continue;
            seen++;
            bytes +=
                strlen(spec->kind == SEARCH_FILES ? path_of(formatter, file) : file->inside) + 2;
            chosen[file - results->files.at] =
                (double)count < spec_explore.listed_entries && bytes <= formatter->end;
            count += chosen[file - results->files.at];
            more |= file->is_folder && depth == search->depth;
        }
    }
    EACH(file, results->files)
        if (chosen[file - results->files.at])
            buf_printf(out, "%s%s\n",
                       spec->kind == SEARCH_FILES || !*file->inside ? path_of(formatter, file)
                                                                    : file->inside,
                       file->is_folder ? "/" : "");
    if (more || count < results->files.len)
        buf_printf(out, "%s\n", msg_listing_cut(out->arena, .path = spec->path, .count = count));
    else if (!count)
        buf_printf(out, "%s\n", msg_nothing_listed(out->arena));
    if (results->ignored && spec->kind == SEARCH_LISTING &&
        !cJSON_IsTrue(search_value(search, spec->recursive)))
        buf_puts(out, msg_listing_ignored(out->arena, .count = results->ignored));
}

void search_results_format(struct buf *out, const struct search_results *results,
                           const struct search *search, const struct search_spec *spec)
{
    struct formatter formatter = {
        out,
        results,
        search->root + (str_starts(str(search->root), "./") && search->root[2] ? 2 : 0),
        out->len + (size_t)spec_explore.result_bytes - ROOM_FOR_ADVICE,
    };

    /* Definitions come from one folder, so file names need no path. */
    if (spec->kind == SEARCH_DEFINITIONS && results->files.len && *results->files.at->inside)
        formatter.root = ".";
    for (size_t i = 0; i < MIN(results->notes.len, MOST_NOTES); i++)
        buf_printf(out, "%.*s\n",
                   STR_ARG(utf8_cut(results->notes.at[i], (size_t)spec_explore.line_bytes)));
    if (spec->kind == SEARCH_LISTING || spec->kind == SEARCH_FILES)
        add_entries(&formatter, search, spec);
    else
        add_matches(&formatter, spec);
    buf_resize(out, str_trim_end(buf_str(out)).len);
}
