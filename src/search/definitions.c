#include "search/definitions.h"

#include "base/posix_regex.h"
#include "base/utf8.h"

/* Sets `matches` to `verdict` on each line of `language` that `pattern` fits. */
static void mark_lines(struct arena *arena, struct search_results *results,
                       const struct language *const *languages, const struct language *language,
                       const char *pattern, bool verdict)
{
    regex_t regex;

    if (!regex_compile(arena, pattern, &regex))
        return;
    EACH(file, results->files) {
        if (languages[file - results->files.at] != language)
            continue;
        EACH(line, file->lines)
            if (line->matches != verdict && !regexec(&regex, line->text.ptr, 0, NULL, 0))
                line->matches = verdict;
    }
    regfree(&regex);
}

static void keep_marked(struct search_results *results, const struct language *const *languages)
{
    size_t kept = 0;

    EACH(file, results->files) {
        bool whole = file->count == file->lines.len;

        file->count = 0;
        EACH(line, file->lines)
            if (line->matches)
                file->lines.at[file->count++] = *line;
        file->lines.len = file->count;

        /* Keep a file whose lines pi has cut off, with a count of 0, so that it is still named. */
        if (languages[file - results->files.at] && (file->count || !whole))
            results->files.at[kept++] = *file;
    }
    results->files.len = kept;
}

void search_results_keep_definitions(struct arena *arena, struct search_results *results,
                                     const struct search *search)
{
    const struct language **languages =
        NEW_ARRAY(arena, const struct language *, results->files.len);

    EACH(file, results->files) {
        languages[file - results->files.at] =
            strchr(file->inside, '/') ? NULL
                                      : language_of(*file->inside ? file->inside : search->root);
        EACH(line, file->lines) {
            line->text =
                str(str_dup(arena, utf8_cut(line->text, 2 * (size_t)spec_explore.line_bytes)));
            line->matches = false;
        }
    }
    EACH(language, spec_explore.languages) {
        bool present = false;

        for (size_t i = 0; i < results->files.len; i++)
            present |= languages[i] == language;
        if (!present)
            continue;
        EACH(pattern, language->definitions)
            mark_lines(arena, results, languages, language, *pattern, true);
        EACH(pattern, language->unless)
            mark_lines(arena, results, languages, language, *pattern, false);
    }
    keep_marked(results, languages);
}
