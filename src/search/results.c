#include "search/results.h"

#include <stdlib.h>

#include "workspace/clineignore.h"
#include "workspace/disk.h"

struct reader {
    struct arena *arena;
    struct search_results *results;
    const struct search *search;
    struct str rest;
    struct str path; /* as printed, of the file that is being read; empty between two */
};

static bool is_complaint(struct str line)
{
    return starts_with_any(line, spec_explore.complaints) ||
           (str_has(line, " (os error ") && str_ends(line, ")")); /* rg 13 does not name itself */
}

/* False if `path` is not one that this call could have printed. */
static bool start_file(struct reader *reader, struct str path)
{
    const struct search *search = reader->search;
    struct str root = str(search->root), inside = path;
    bool is_folder = str_ends(path, "/");

    if (search->output != OUTPUT_INSIDE) {
        if (!str_starts(path, search->root) ||
            (path.len > root.len && path.ptr[root.len] != '/' && !str_ends(root, "/")))
            return false;
        inside = str_from(path, root.len);
    }
    while (str_starts(inside, "/"))
        inside = str_from(inside, 1);
    inside.len = search->root_is_file ? 0 : inside.len - (is_folder && inside.len);
    PUSH(reader->arena, reader->results->files,
         (struct found_file){ str_dup(reader->arena, inside), is_folder });
    reader->path = path;
    return true;
}

/* "12:text" for a match, and "12-text" for context. */
static bool read_numbered(struct str text, struct found_line *line)
{
    size_t digits = 0;
    long long number;

    while (digits < text.len && is_digit(text.ptr[digits]))
        digits++;
    if (digits == text.len || !strchr(":-", text.ptr[digits]) ||
        !str_to_int(str_slice(text, 0, digits), &number))
        return false;
    *line =
        (struct found_line){ (size_t)number, str_from(text, digits + 1), text.ptr[digits] == ':' };
    return true;
}

static bool add_line(const struct reader *reader, struct found_line line)
{
    struct found_file *file = &LAST(reader->results->files);

    /* pi's grep puts a blank before the text, and may repeat the context of close matches. */
    line.text =
        str_from(line.text, reader->search->output == OUTPUT_INSIDE && str_starts(line.text, " "));
    for (size_t i = file->lines.len; i-- && file->lines.at[i].number >= line.number;) {
        if (file->lines.at[i].number == line.number) {
            file->lines.at[i].matches |= line.matches;
            return true;
        }
    }
    PUSH(reader->arena, file->lines, line);
    return true;
}

static bool read_grouped(struct reader *reader, struct str text)
{
    struct found_line line;
    bool numbered = read_numbered(text, &line);

    if (numbered && reader->path.len)
        return add_line(reader, line);

    if (numbered && reader->search->root_is_file && !str_is(text, reader->search->root))
        return start_file(reader, str(reader->search->root)) && add_line(reader, line);
    return !is_complaint(text) && start_file(reader, text);
}

/*
 * Whether a line such as "path-12-text" is context. A path may hold "-12-" too, so the line before
 * or after it must name the same path.
 */
static bool is_context_of(const struct reader *reader, struct str path, size_t number)
{
    struct found_line next;

    return str_eq(path, reader->path) ||
           (reader->rest.len > path.len && str_eq(str_slice(reader->rest, 0, path.len), path) &&
            read_numbered(str_from(reader->rest, path.len + 1), &next) &&
            next.number == number + 1);
}

static bool read_plain(struct reader *reader, struct str text)
{
    struct found_line line;

    for (size_t at = 1; at < text.len; at++) {
        struct str path = str_slice(text, 0, at);

        if (strchr(":-", text.ptr[at]) && read_numbered(str_from(text, at + 1), &line) &&
            line.matches == (text.ptr[at] == ':') &&
            (line.matches || is_context_of(reader, path, line.number)))
            return (str_eq(path, reader->path) || start_file(reader, path)) &&
                   add_line(reader, line);
    }
    return false;
}

/* "path:12" */
static bool read_count(struct reader *reader, struct str text)
{
    size_t colon = text.len;
    long long count;

    while (colon && text.ptr[colon - 1] != ':')
        colon--;
    if (!colon || !str_to_int(str_from(text, colon), &count) ||
        !start_file(reader, str_slice(text, 0, colon - 1)))
        return false;
    LAST(reader->results->files).count = (size_t)count;
    return true;
}

/* `find` has no portable way to mark a folder, so the command prints each one twice. */
static bool read_entry(struct reader *reader, struct str text)
{
    if (!str_eq(text, reader->path))
        return start_file(reader, text);
    LAST(reader->results->files).is_folder = true;
    return true;
}

/* Whether `line` is pi's notice that it has cut a result short. */
static bool is_limit_notice(struct str line)
{
    return str_starts(line, "[") && str_ends(line, "]") &&
           contains_any(line, spec_explore.limit_words);
}

static void add_unread_line(struct reader *reader, struct str line)
{
    if (is_complaint(line)) {
        PUSH(reader->arena, reader->results->complaints, line);
        return;
    }

    /* The lines that follow a gap may be another file's. */
    reader->path = str("");
    reader->results->has_foreign_lines = true;
}

void search_results_read(struct arena *arena, struct search_results *results,
                         const struct search *search, enum search_kind kind, struct str output)
{
    struct reader reader = { arena, results, search, output, str("") };
    bool (*read)(struct reader *, struct str) = kind == SEARCH_LISTING || kind == SEARCH_FILES
                                                    ? read_entry
                                                : search->output == OUTPUT_COUNTS  ? read_count
                                                : search->output == OUTPUT_GROUPED ? read_grouped
                                                                                   : read_plain;

    for (struct str line; str_split(&reader.rest, '\n', &line);) {
        line = str_without_suffix(line, "\r");
        if (!line.len)
            reader.path = line;
        else if (is_limit_notice(line))
            results->cut = true;
        else if (str_is(line, "--") || strings_have(spec_explore.nothing_found, line))
            continue;
        else if (!read(&reader, line))
            add_unread_line(&reader, line);
    }
}

static int by_path(const void *a, const void *b)
{
    return strcmp(((const struct found_file *)a)->inside, ((const struct found_file *)b)->inside);
}

static bool is_skipped(struct str inside, bool is_folder)
{
    for (struct str name; str_split(&inside, '/', &name);)
        EACH(skipped, spec_explore.skipped)
            if ((inside.len || is_folder) && path_same_name(name, str(*skipped)))
                return true;
    return false;
}

static void join_and_count(struct search_results *results)
{
    size_t kept = 0;

    EACH(file, results->files) {
        struct found_file *twin = kept ? &results->files.at[kept - 1] : NULL;
        size_t seen = 0;

        EACH(line, file->lines)
            seen += line->matches;
        file->count = MAX(file->count, seen);
        if (!twin || !same(twin->inside, file->inside)) {
            results->files.at[kept++] = *file;
            continue;
        }
        twin->count = MAX(twin->count, file->count);
        if (file->lines.len)
            twin->lines = file->lines;
    }
    results->files.len = kept;
}

/* A command takes `root` as it is. If it does not exist, pi's tool has tried other spellings. */
static const char *searched_folder(struct arena *arena, const struct workspace *workspace,
                                   const char *root)
{
    if (disk_has(workspace, arena, root))
        return path_resolve(workspace, arena, root);
    return path_opened_by(workspace, arena, "grep", path_for_pi(arena, root));
}

static bool is_listed(struct arena *arena, const struct clineignore *list, const char *root,
                      const struct found_file *file)
{
    return list->files.len &&
           clineignore_hides(list, path_join(arena, root, file->inside), file->is_folder);
}

/* No output tells a glob that selects no file from a pattern that matches no line; our disk may. */
static enum glob_verdict check_glob(struct arena *arena, const struct workspace *workspace,
                                    const char *root, const struct file_globs *globs)
{
    if (workspace->shell_elsewhere || workspace->no_disk)
        return GLOB_UNCHECKED;

    struct walk walk = walk_folder(arena, workspace, root, MOST_WALKED, search_enters);

    EACH(entry, walk.kept)
        if (!entry->is_folder && file_globs_fit(globs, path_inside(root, entry->path)))
            return GLOB_SELECTS;
    return walk.cut ? GLOB_UNCHECKED : GLOB_SELECTS_NOTHING;
}

void search_results_filter(struct arena *arena, struct search_results *results,
                           const struct workspace *workspace, const struct search *search,
                           const struct search_spec *spec)
{
    /* rg has applied .gitignore to its grouped output itself, but only in the rules' own case. */
    bool by_rules = (search->output != OUTPUT_GROUPED || path_ignores_case()) &&
                    !workspace->no_disk && results->files.len;
    const char *root = searched_folder(arena, workspace, search->root);
    const char *real_root = path_real(workspace, arena, root);
    struct ignore_trail trail =
        by_rules ? ignore_trail_start(arena, root) : (struct ignore_trail){ 0 };
    struct file_globs globs = search_globs(arena, search, spec);
    struct clineignore list = clineignore_load(arena, workspace);
    size_t kept = 0;

    if (results->files.len)
        qsort(results->files.at, results->files.len, sizeof(struct found_file), by_path);
    join_and_count(results);
    EACH(file, results->files) {
        bool has_matches =
            file->count || spec->kind == SEARCH_LISTING || spec->kind == SEARCH_FILES;

        if (!has_matches ||
            (*file->inside ? !file_globs_fit(&globs, file->inside) : file->is_folder))
            continue;
        if (is_skipped(str(file->inside), file->is_folder) || is_listed(arena, &list, root, file) ||
            is_listed(arena, &list, real_root, file) ||
            (by_rules && ignore_trail_hides(&trail, str(file->inside), file->is_folder)))
            results->ignored++;
        else
            results->files.at[kept++] = *file;
    }
    results->files.len = kept;
    if (spec->kind != SEARCH_MATCHES)
        return;

    EACH(file, results->files) {
        file->is_secret = file_is_unasked_secret(arena, &globs, file->inside);
        if (file->is_secret)
            file->lines.len = 0;
    }
    if (!kept && !search->root_is_file && (globs.wanted.len || globs.unwanted.len))
        results->glob = check_glob(arena, workspace, root, &globs);
}
