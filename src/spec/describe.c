#include "spec/describe.h"

void describe_param(struct buf *out, const char *name, const char *optional, const char *kind,
                    const char *doc)
{
    struct str text = str_is_blank(str(doc)) ? str("...") : str_trim(str(doc));

    /* A description of several lines stands apart from its tags, as such a value should. */
    const char *gap = str_has(text, "\n") ? "\n" : "";

    buf_printf(out, "<%s>%s", name, gap);
    if (optional && kind)
        buf_printf(out, "(%s, %s) ", optional, kind);
    else if (optional || kind)
        buf_printf(out, "(%s) ", optional ? optional : kind);
    buf_printf(out, "%.*s%s</%s>\n", STR_ARG(text), gap, name);
}
