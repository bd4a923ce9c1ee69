#include "spec/describe.h"

void describe_param(struct buf *out, const struct tool_words *words, const char *name,
                    bool required, const char *kind, const char *doc)
{
    struct str text = str_trim(str(doc));

    buf_printf(out, "- %s: (%s%s%s)%s%.*s\n", name, required ? words->required : words->optional,
               kind ? ", " : "", kind ? kind : "", text.len ? " " : "", STR_ARG(text));
}

void describe_usage(struct buf *out, const struct tool_words *words, const char *tool,
                    struct str names)
{
    buf_printf(out, "%s\n<%s>\n", words->usage, tool);
    for (struct str name; str_split(&names, ' ', &name);)
        buf_printf(out, "<%.*s>...</%.*s>\n", STR_ARG(name), STR_ARG(name));
    buf_printf(out, "</%s>\n", tool);
}
