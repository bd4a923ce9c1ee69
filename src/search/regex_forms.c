#include "search/regex_forms.h"

/* The first character of `regex`, with the backslash that escapes it. */
static struct str first_item(struct str regex)
{
    return str_slice(regex, 0, regex.len > 1 && regex.ptr[0] == '\\' ? 2 : 1);
}

const char *regex_for_crlf(struct arena *arena, struct str regex, const char *carriage_return)
{
    struct buf out = buf_new(arena);
    size_t open_classes = 0;

    for (struct str item; regex.len; regex = str_from(regex, item.len)) {
        item = first_item(regex);
        if (str_is(item, "[")) {
            /* A bracket that comes first in a class does not close it. */
            item.len += str_starts(str_from(regex, item.len), "^");
            item.len += str_starts(str_from(regex, item.len), "]");
            open_classes++;
        } else if (str_is(item, "]") && open_classes) {
            open_classes--;
        } else if (str_is(item, "$") && !open_classes) {
            buf_printf(&out, "%s?", carriage_return);
        }
        buf_add(&out, item);
    }
    return out.ptr;
}

const char *regex_for_powershell(struct arena *arena, struct str regex)
{
    struct buf out = buf_new(arena);

    /* PowerShell drops an empty argument, and takes the other for its own even in quotes. */
    if (!regex.len || str_is(regex, "--%"))
        return format(arena, "(?:%.*s)", STR_ARG(regex));
    for (struct str item; regex.len; regex = str_from(regex, item.len)) {
        item = first_item(regex);
        if (str_is(item, "\"") || str_is(item, "\\\""))
            buf_puts(&out, "\\x22");
        else if (item.len == regex.len && str_ends(item, "\\"))
            buf_puts(&out, "\\x5C");
        else
            buf_add(&out, item);
    }
    return out.ptr;
}
