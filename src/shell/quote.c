#include "shell/quote.h"

#include "spec/string_list.h"

size_t powershell_quote_len(struct str text, char quote)
{
    struct strings curly = quote == '"' ? STRINGS("\u201C", "\u201D", "\u201E")
                                        : STRINGS("\u2018", "\u2019", "\u201A", "\u201B");

    if (starts_with_any(text, curly))
        return strlen(curly.at[0]);
    return text.len && text.ptr[0] == quote;
}

void shell_add_word(struct buf *out, enum shell shell, const char *text)
{
    if (shell != SHELL_POWERSHELL) {
        buf_add_shell_word(out, str(text));
        return;
    }
    buf_putc(out, '\'');
    for (struct str rest = str(text); rest.len; rest = str_from(rest, 1)) {
        /* A quote is escaped by doubling it. */
        buf_add(out, str_slice(rest, 0, powershell_quote_len(rest, '\'')));
        buf_putc(out, rest.ptr[0]);
    }
    buf_putc(out, '\'');
}

void shell_add_name(struct buf *out, enum shell shell, const char *name)
{
    if (shell == SHELL_POWERSHELL) {
        struct str plain = str_replace(out->arena, str(name), "\"", "?");

        name = plain.ptr;
        if (str_ends(plain, "\\"))
            name = format(out->arena, "%.*s/", (int)plain.len - 1, plain.ptr);
    }
    shell_add_word(out, shell, name);
}
