#include "shell/sed.h"

#include "base/str.h"

/* The closing ] of the bracket expression at `at`, or NULL. */
static const char *bracket_end(const char *at)
{
    at += 1 + (at[1] == '^');
    for (at += *at == ']'; *at != ']'; at++) {
        if (*at == '[' && at[1] && strchr(":.=", at[1]))
            at = strchr(at, ']');
        if (!at || !*at)
            return NULL;
    }
    return at;
}

/* The `delimiter` that ends the expression or replacement after `at`, or NULL. */
static const char *part_end(const char *at, char delimiter, bool is_regex)
{
    while (at && *++at != delimiter) {
        if (!*at || *at == '\n')
            return NULL;
        if (*at == '\\' && at[1])
            at++;
        else if (is_regex && *at == '[')
            at = bracket_end(at);
    }
    return at;
}

bool sed_only_prints(const char *script)
{
    for (const char *at = script; *at; at++) {
        if (*at == '/') {
            at = part_end(at, '/', true);
        } else if (*at == 's' && at[1] && strchr("/|#,:@!", at[1])) {
            at = part_end(part_end(at + 1, at[1], true), at[1], false);
            at = at && at[1] == 'i' ? at + 1 : at;
        } else if (!strchr("0123456789$,~+! \t\n;{}=pPdDqQnNgGhHxlI", *at)) {
            return false;
        }
        if (!at)
            return false;
    }
    return true;
}
