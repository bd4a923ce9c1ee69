#include "results/search.h"

#include "base/limits.h"
#include "base/os.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "search/definitions.h"
#include "search/format.h"

/* As much of the output as may be used. Only pi's file has more than 1 MiB. */
static struct str output_of(struct arena *arena, const struct tool_result *result)
{
    struct buf file = buf_new(arena);

    if (!result->is_original || !result->output.len)
        return result->text;
    if (result->output_is_cut && result->output_path &&
        !os_read_file(result->output_path, MAX_FILE_BYTES, &file))
        return utf8_repaired(arena, buf_str(&file));
    return result->output;
}

static size_t count_filled_lines(struct str text)
{
    size_t count = 0;

    for (struct str line; str_split(&text, '\n', &line);)
        count += line.len > 0;
    return count;
}

/* Whether another extension has shortened the text, even without a word. */
static bool was_shortened(const struct tool_result *result)
{
    struct str text = result->text;

    if (result->is_original)
        return false;
    if (str_ends(text, "...") || str_ends(text, UTF8_ELLIPSIS))
        return true;
    if (result->printed_lines)
        return count_filled_lines(text) < result->printed_lines;

    /* A search command ends each line. Only pi's own words do not. */
    return shell_of_tool(result->tool) && !str_ends(text, "\n") &&
           !strings_have(spec_explore.nothing_found, str_last_field(text, '\n'));
}

/* For output that names no file: an error, a refusal, or what an extension has put in its place. */
static struct shaped_result shape_other_text(struct arena *arena, const struct tool_result *result,
                                             const struct search_spec *spec, bool is_error)
{
    if (!is_error)
        return (struct shaped_result){ 0 };
    return (struct shaped_result){
        .text = str_dup(arena, str_trim_end(result->text)),
        .advice = spec->pattern
                      ? msg_search_failed(arena, .pattern = spec->pattern, .path = spec->path)
                      : NULL,
        .failed = true,
    };
}

struct shaped_result shape_search(struct arena *arena, const struct workspace *workspace,
                                  const struct tool_result *result)
{
    const struct search *search = result->search;
    const struct search_spec *spec = search_spec_of(search);
    struct search_results results = { 0 };
    struct buf text = buf_new(arena);

    /* Without a folder before each name, an error could be read as an entry. */
    if (!spec || (result->failed && search->output == OUTPUT_INSIDE))
        return (struct shaped_result){ 0 };

    search_results_read(arena, &results, search, spec->kind, output_of(arena, result));

    /* Exit code 1 means no match, to rg and grep, and to a find that runs grep. */
    bool has_error = results.complaints.len || result->exit_code > 1;

    if (!results.files.len && !results.cut && (has_error || results.has_foreign_lines))
        return shape_other_text(arena, result, spec, has_error);

    results.cut |= has_error || results.has_foreign_lines || was_shortened(result);
    search_results_filter(arena, &results, workspace, search, spec);
    if (spec->kind == SEARCH_DEFINITIONS)
        search_results_keep_definitions(arena, &results, search);

    const char *advice = search_results_format(&text, &results, search, spec);

    return (struct shaped_result){ .text = text.ptr, .advice = advice };
}
