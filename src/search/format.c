#include "search/format.h"

#include "base/path.h"
#include "base/utf8.h"
#include "generated/messages.h"

#define ROOM_FOR_ADVICE 600
#define MOST_COMPLAINTS 3

struct formatter {
    struct buf *out;
    const struct search_results *results;
    const struct search *search;
    const struct search_spec *spec;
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
        if (file->is_secret)
            buf_printf(out, " %s", msg_search_secret(out->arena, .count = file->count));
        else if (shown < file->count)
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
static bool add_files(const struct formatter *formatter, bool context)
{
    size_t start = formatter->out->len, fits = 0, too_many = 1;

    if (formatter->search->output == OUTPUT_COUNTS) {
        add_index(formatter);
        return false;
    }
    if ((context && try_files(formatter, NOT_FOUND, true)) ||
        try_files(formatter, NOT_FOUND, false))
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

static const char *word_no_matches(const struct formatter *formatter)
{
    struct arena *arena = formatter->out->arena;
    const struct search_spec *spec = formatter->spec;

    if (formatter->results->glob == GLOB_SELECTS_NOTHING)
        return msg_glob_selects_nothing(arena, .glob = spec->glob, .path = spec->path);
    if (formatter->results->glob == GLOB_UNCHECKED)
        return msg_no_matches_or_files(arena, .glob = spec->glob);
    return msg_no_matches(arena);
}

/* The three functions that add a kind of result return the advice, or NULL. */
static const char *add_matches(const struct formatter *formatter)
{
    const struct search_results *results = formatter->results;
    const struct search_spec *spec = formatter->spec;
    struct buf *out = formatter->out;
    struct arena *arena = out->arena;
    size_t total = 0, files = results->files.len;
    bool has_secret = false;

    EACH(file, results->files) {
        total += file->count;
        has_secret |= file->is_secret;
    }

    bool all_shown = add_files(formatter, (double)total <= spec_explore.context_matches ||
                                              search_value(formatter->search, spec->context));

    if (results->cut || !all_shown) {
        buf_puts(out, results->cut ? msg_search_cut_blindly(arena, .matches = total, .files = files)
                                   : msg_search_cut(arena, .matches = total, .files = files));
        return msg_narrow_search(arena, .path = spec->path, .glob = spec->glob,
                                 .pattern = spec->pattern);
    }
    if (!total)
        buf_puts(out, word_no_matches(formatter));
    return has_secret ? msg_ask_for_secret(arena, .path = spec->path) : NULL;
}

static const char *add_definitions(const struct formatter *formatter)
{
    struct buf *out = formatter->out;

    if (!add_files(formatter, false) || formatter->results->cut) {
        buf_puts(out, msg_definitions_cut(out->arena));
        return msg_narrow_definitions(out->arena, .path = formatter->spec->path);
    }
    if (!formatter->results->files.len)
        buf_puts(out, msg_no_definitions(out->arena));
    return NULL;
}

static size_t depth_of(const struct found_file *file)
{
    size_t depth = 1;

    for (const char *c = file->inside; *c; c++)
        depth += *c == '/';
    return depth;
}

/* Adds the shallowest entries that fit, in the order of their paths. */
static const char *add_entries(const struct formatter *formatter)
{
    const struct search *search = formatter->search;
    const struct search_spec *spec = formatter->spec;
    const struct search_results *results = formatter->results;
    struct buf *out = formatter->out;
    bool *chosen = NEW_ARRAY(out->arena, bool, results->files.len), more = false;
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
    more |= count < results->files.len;
    if (results->cut)
        buf_printf(out, "%s\n", msg_listing_cut_blindly(out->arena));
    else if (more)
        buf_printf(out, "%s\n", msg_listing_cut(out->arena, .count = count));
    else if (!count)
        buf_printf(out, "%s\n", msg_nothing_listed(out->arena));
    if (results->ignored && spec->kind == SEARCH_LISTING &&
        !cJSON_IsTrue(search_value(search, spec->recursive)))
        buf_puts(out, msg_listing_ignored(out->arena, .count = results->ignored));
    return more || results->cut ? msg_narrow_listing(out->arena, .path = spec->path) : NULL;
}

const char *search_results_format(struct buf *out, const struct search_results *results,
                                  const struct search *search, const struct search_spec *spec)
{
    struct formatter formatter = {
        .out = out,
        .results = results,
        .search = search,
        .spec = spec,
        .root = search->root + (str_starts(str(search->root), "./") && search->root[2] ? 2 : 0),
        .end = out->len + (size_t)spec_explore.result_bytes - ROOM_FOR_ADVICE,
    };
    const char *advice;

    /* Definitions come from one folder, so file names need no path. */
    if (spec->kind == SEARCH_DEFINITIONS && results->files.len && *results->files.at->inside)
        formatter.root = ".";
    for (size_t i = 0; i < MIN(results->complaints.len, MOST_COMPLAINTS); i++)
        buf_printf(out, "%.*s\n",
                   STR_ARG(utf8_cut(results->complaints.at[i], (size_t)spec_explore.line_bytes)));
    if (spec->kind == SEARCH_MATCHES)
        advice = add_matches(&formatter);
    else if (spec->kind == SEARCH_DEFINITIONS)
        advice = add_definitions(&formatter);
    else
        advice = add_entries(&formatter);
    buf_resize(out, str_trim_end(buf_str(out)).len);
    return advice;
}
