#include "prompt/shaping.h"

#include "base/utf8.h"
#include "generated/messages.h"

#define ROOM_FOR_ADVICE 400
#define MOST_NOTES 3

struct shaper {
    struct buf *out;
    const struct findings *findings;
    const char *root; /* as it is shown */
    size_t end;       /* the length that `out` must not pass */
};

static const char *path_of(const struct shaper *shaper, const struct found_file *file)
{
    if (!*file->inside || same(shaper->root, "."))
        return *file->inside ? file->inside : shaper->root;
    return format(shaper->out->arena, "%s%s%s", shaper->root,
                  str_ends(str(shaper->root), "/") ? "" : "/", file->inside);
}

static void add_line(struct buf *out, const struct found_line *line)
{
    struct str text = utf8_cut(line->text, (size_t)spec_explore.line_bytes);

    buf_printf(out, "%zu%c%.*s%s\n", line->number, line->matches ? ':' : '-', STR_ARG(text),
               text.len < line->text.len ? UTF8_ELLIPSIS : "");
}

/* With at most `most` matches of each file. False, with nothing added, if that is too long. */
static bool try_files(const struct shaper *shaper, size_t most, bool context)
{
    struct buf *out = shaper->out;
    size_t start = out->len;

    EACH(file, shaper->findings->files) {
        size_t shown = 0;

        EACH(line, file->lines)
            shown += line->matches && shown < most;
        buf_puts(out, path_of(shaper, file));
        if (shown < file->count)
            buf_printf(out, " %s", msg_search_shown_of(out->arena, shown, file->count));
        buf_putc(out, '\n');
        EACH(line, file->lines) {
            if (line->matches ? shown > 0 : context && !str_is_blank(line->text))
                add_line(out, line);
            shown -= line->matches && shown;
        }
        if (out->len > shaper->end) {
            buf_resize(out, start);
            return false;
        }
    }
    return true;
}

/* "src/a/: x.ts (3), y.ts (1)" */
static void add_index(const struct shaper *shaper)
{
    struct buf *out = shaper->out;
    struct str folder = str("");

    EACH(file, shaper->findings->files) {
        const char *path = path_of(shaper, file), *slash = strrchr(path, '/'),
                   *name = slash ? slash + 1 : path;
        struct str here = slash ? (struct str){ path, name - path } : str("./");

        if (out->len + strlen(path) > shaper->end) {
            buf_printf(
                out, "\n%s",
                msg_search_more_files(out->arena, &LAST(shaper->findings->files) - file + 1));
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
 * Gives up context first, then the later matches of each file, then
 * all lines. False if it had to give up matches.
 */
static bool add_files(const struct shaper *shaper)
{
    size_t start = shaper->out->len, fits = 0, too_many = 1;

    if (try_files(shaper, NOT_FOUND, true) || try_files(shaper, NOT_FOUND, false))
        return true;
    EACH(file, shaper->findings->files)
        too_many = MAX(too_many, file->lines.len);
    while (too_many - fits > 1) {
        size_t middle = fits + (too_many - fits) / 2;

        *(try_files(shaper, middle, false) ? &fits : &too_many) = middle;
        buf_resize(shaper->out, start);
    }
    if (!fits || !try_files(shaper, fits, false))
        add_index(shaper);
    return false;
}

static void add_matches(const struct shaper *shaper, const struct view_spec *spec)
{
    const struct findings *findings = shaper->findings;
    struct arena *arena = shaper->out->arena;
    bool definitions = spec->kind == VIEW_DEFINITIONS;
    size_t total = 0;

    EACH(file, findings->files)
        total += file->count;
    if (add_files(shaper) && !findings->cut) {
        if (!total)
            buf_puts(shaper->out, (definitions ? msg_no_definitions : msg_no_matches)(arena));
    } else if (definitions) {
        buf_puts(shaper->out, msg_definitions_cut(arena, spec->path));
    } else {
        buf_puts(shaper->out,
                 (findings->cut && !findings->counted ? msg_search_cut_blindly : msg_search_cut)(
                     arena, spec->path, spec->glob, spec->pattern, total, findings->files.len));
    }
}

static size_t depth_of(const struct found_file *file)
{
    size_t depth = 1;

    for (const char *c = file->inside; *c; c++)
        depth += *c == '/';
    return depth;
}

/* The shallowest entries, in the order of their paths. */
static void add_entries(const struct shaper *shaper, const struct view *view,
                        const struct view_spec *spec)
{
    const struct findings *findings = shaper->findings;
    struct buf *out = shaper->out;
    bool *chosen = NEW_ARRAY(out->arena, bool, findings->files.len), more = findings->cut;
    size_t count = 0, bytes = out->len, seen = 0;

    for (size_t depth = 1; seen < findings->files.len; depth++) {
        EACH(file, findings->files) {
            if (depth_of(file) != depth)
                continue;
            seen++;
            bytes += strlen(spec->kind == VIEW_FILES ? path_of(shaper, file) : file->inside) + 2;
            chosen[file - findings->files.at] =
                (double)count < spec_explore.listed_entries && bytes <= shaper->end;
            count += chosen[file - findings->files.at];
            more |= file->is_folder && depth == view->depth;
        }
    }
    EACH(file, findings->files)
        if (chosen[file - findings->files.at])
            buf_printf(out, "%s%s\n",
                       spec->kind == VIEW_FILES || !*file->inside ? path_of(shaper, file)
                                                                  : file->inside,
                       file->is_folder ? "/" : "");
    if (more || count < findings->files.len)
        buf_printf(out, "%s\n", msg_listing_cut(out->arena, spec->path, count));
    else if (!count)
        buf_printf(out, "%s\n", msg_nothing_listed(out->arena));
    if (findings->ignored && spec->kind == VIEW_LISTING &&
        !cJSON_IsTrue(view_value(view, spec->recursive)))
        buf_puts(out, msg_listing_ignored(out->arena, findings->ignored));
}

void shape_findings(struct buf *out, const struct findings *findings, const struct view *view,
                    const struct view_spec *spec)
{
    struct shaper shaper = {
        out,
        findings,
        view->root + (str_starts(str(view->root), "./") && view->root[2] ? 2 : 0),
        out->len + (size_t)spec_explore.result_bytes - ROOM_FOR_ADVICE,
    };

    /* A scan stays in one folder, so names are enough. */
    if (spec->kind == VIEW_DEFINITIONS && findings->files.len && *findings->files.at->inside)
        shaper.root = ".";
    for (size_t i = 0; i < MIN(findings->notes.len, MOST_NOTES); i++)
        buf_printf(out, "%.*s\n",
                   STR_ARG(utf8_cut(findings->notes.at[i], (size_t)spec_explore.line_bytes)));
    if (spec->kind == VIEW_LISTING || spec->kind == VIEW_FILES)
        add_entries(&shaper, view, spec);
    else
        add_matches(&shaper, spec);
    buf_resize(out, str_trim_end(buf_str(out)).len);
}
