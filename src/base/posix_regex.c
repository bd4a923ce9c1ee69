#include "base/posix_regex.h"

#define SPECIAL "\\.[]()*+?{}|^$"

/* The POSIX form, inside brackets, of a class escape such as \d; or NULL. */
static const char *class_of(char letter)
{
    return letter == 'd'   ? "0-9"
           : letter == 'w' ? "[:alnum:]_"
           : letter == 's' ? "[:space:]"
           : letter == 't' ? "\t"
           : letter == 'r' ? "\r"
                           : NULL;
}

/* POSIX has no escapes in brackets: ] must come first, and ^ and - last. */
static bool add_brackets(struct buf *out, struct str *rest)
{
    struct buf members = buf_new(out->arena), last = buf_new(out->arena);
    bool negated = str_starts(*rest, "^"), has_bracket = false;
    size_t at = negated;

    for (; at < rest->len && (rest->ptr[at] != ']' || at == negated); at++) {
        struct str here = str_from(*rest, at);
        size_t name_end = str_starts(here, "[:") ? str_find(here, str(":]")) : NOT_FOUND;
        bool escaped = here.ptr[0] == '\\' && here.len > 1;
        char c = here.ptr[escaped];

        at += escaped;
        if (name_end != NOT_FOUND) {
            buf_add(&members, str_slice(here, 0, name_end + 2));
            at += name_end + 1;
        } else if (escaped && is_word(c)) {
            if (!class_of(c) && c != 'n')
                return false;
            buf_puts(&members, class_of(c));
        } else if (c == ']') {
            has_bracket = true;
        } else {
            buf_putc(escaped && strchr("^-", c) ? &last : &members, c);
        }
    }
    buf_printf(out, "[%s%s%s%s%s]", negated ? "^" : "", has_bracket ? "]" : "", members.ptr,
               strchr(last.ptr, '^') ? "^" : "", strchr(last.ptr, '-') ? "-" : "");
    if (at == rest->len)
        return false;
    *rest = str_from(*rest, at + 1);
    return true;
}

static bool add_escape(struct buf *out, char c)
{
    const char *members = class_of((char)(c | 0x20));

    if (is_word(c) && members)
        buf_printf(out, "[%s%s]", c & 0x20 ? "" : "^", members);
    else if (strchr(SPECIAL "bB", c))
        buf_printf(out, "\\%c", c);
    else if (!is_word(c))
        buf_putc(out, c);
    else
        return false;
    return true;
}

const char *regex_to_posix(struct arena *arena, struct str pattern, bool *any_case)
{
    struct buf out = buf_new(arena);

    *any_case = str_starts(pattern, "(?i)");
    for (struct str rest = str_from(pattern, *any_case ? strlen("(?i)") : 0); rest.len;) {
        char c = rest.ptr[0];

        rest = str_from(rest, 1);
        if (c == '[') {
            if (!add_brackets(&out, &rest))
                return NULL;
        } else if (c == '\\') {
            if (!rest.len || !add_escape(&out, rest.ptr[0]))
                return NULL;
            rest = str_from(rest, 1);
        } else if (c == '(' && str_starts(rest, "?")) {
            if (!str_starts(rest, "?:"))
                return NULL;
            buf_putc(&out, c);
            rest = str_from(rest, 2);
        } else {
            buf_putc(&out, c);

            /* Drop the "?" of a lazy repeat: a greedy one matches the same lines. */
            rest = str_from(rest, strchr("*+?}", c) && str_starts(rest, "?"));
        }
    }
    return out.ptr;
}

bool regex_compile(struct arena *arena, const char *pattern, regex_t *compiled)
{
    bool any_case;
    const char *posix = regex_to_posix(arena, str(pattern), &any_case);

    return posix &&
           !regcomp(compiled, posix, REG_EXTENDED | REG_NOSUB | (any_case ? REG_ICASE : 0));
}

const char *regex_of_text(struct arena *arena, struct str text)
{
    struct buf out = buf_new(arena);

    for (size_t at = 0; at < text.len; at++) {
        if (strchr(SPECIAL, text.ptr[at]))
            buf_putc(&out, '\\');
        buf_putc(&out, text.ptr[at]);
    }
    return out.ptr;
}
