#include "spec/traits.h"

const struct type_traits type_traits[] = {
    [TYPE_STRING] = { "string" },
    [TYPE_PATH] = { "string", .no_tags = true },
    [TYPE_BOOL] = { "boolean", .no_tags = true },
    [TYPE_INT] = { "integer", .no_tags = true },
    [TYPE_ENUM] = { "string", .no_tags = true },
    [TYPE_LIST] = { "array", .lines = true, .structure = true },
    [TYPE_CHECKLIST] = { "string", .lines = true },
    [TYPE_TEXT] = { "string", TRIM_FIRST_NEWLINE, .body = true, .verbatim = true,
                    .whole_file = true },
    [TYPE_DIFF] = { "string", TRIM_FIRST_NEWLINE, .body = true, .verbatim = true, .fenced = true },
    [TYPE_SNIPPET] = { "string", TRIM_BOTH_NEWLINES, .body = true },
    [TYPE_COMMAND] = { "string", .body = true, .fenced = true },
    [TYPE_PROSE] = { "string", .body = true },
    [TYPE_JSON] = { "object", .body = true, .fenced = true, .structure = true },
    [TYPE_WORDS] = { "array", .body = true, .structure = true, .wrapper = true },
    [TYPE_BATCH] = { "array", .body = true, .structure = true, .wrapper = true },
};
