/* Whatever a search prints, what the model gets of it stays within the limit. */
#include "prompt/definitions.h"
#include "prompt/shaping.h"
#include "target.h"

static void fuzz(struct arena *arena, struct str bytes)
{
    struct str text = as_text(arena, bytes),
               glob = str_slice(text, 0, MIN(text.len, bytes.len % 24));
    struct workspace workspace = { "/project", "/home/user", .no_disk = true };
    cJSON *values = json_object(arena);

    json_add_string(arena, values, "glob", str_dup(arena, glob));
    for (enum output output = OUTPUT_GROUPED; output <= OUTPUT_COUNTS; output++) {
        for (enum view_kind kind = VIEW_MATCHES; kind <= VIEW_FILES; kind++) {
            struct view view = { "search", values, output, "." };
            struct view_spec spec = { kind, "path", "regex", "glob" };
            struct findings findings = { 0 };
            struct buf out = buf_new(arena);

            findings_read(arena, &findings, &view, kind, text);
            findings_settle(arena, &findings, &workspace, &view, &spec);
            if (kind == VIEW_DEFINITIONS)
                findings_keep_definitions(arena, &findings, &view);
            shape_findings(&out, &findings, &view, &spec);
            require((double)out.len <= spec_explore.result_bytes);
        }
    }
}
