/* Whatever a search prints, what the model gets of it stays within the limit. */
#include "search/definitions.h"
#include "search/format.h"
#include "target.h"

static void fuzz(struct arena *arena, struct str bytes)
{
    struct str text = as_text(arena, bytes),
               glob = str_slice(text, 0, MIN(text.len, bytes.len % 24));
    struct workspace workspace = {
        .cwd = "/project", .root = "/project", .home = "/home/user", .no_disk = true
    };
    cJSON *values = json_object(arena);

    json_add_string(arena, values, "glob", str_dup(arena, glob));
    for (enum output output = OUTPUT_GROUPED; output <= OUTPUT_COUNTS; output++) {
        for (enum search_kind kind = SEARCH_MATCHES; kind <= SEARCH_FILES; kind++) {
            struct search search = { "search", values, output, "." };
            struct search_spec spec = { kind, "path", "regex", "glob" };
            struct search_results results = { 0 };
            struct buf out = buf_new(arena);

            search_results_read(arena, &results, &search, kind, text);
            search_results_filter(arena, &results, &workspace, &search, &spec);
            if (kind == SEARCH_DEFINITIONS)
                search_results_keep_definitions(arena, &results, &search);
            search_results_format(&out, &results, &search, &spec);
            require((double)out.len <= spec_explore.result_bytes);
        }
    }
}
