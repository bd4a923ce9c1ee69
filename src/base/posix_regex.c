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

/* A class being translated. POSIX has no escapes there, so "]" comes first, and "{[^-" last. */
struct brackets {
    struct buf members, special;
    bool ends_in_plain; /* the last member stands where it was written, so it can start a range */
};

/* Moves one member from `rest` to `class`. False if POSIX has no form for it. */
static bool take_member(struct brackets *class, struct str *rest, bool is_first)
{
    size_t name_end = str_starts(*rest, "[:") ? str_find(*rest, str(":]")) : NOT_FOUND;
    bool escaped = rest->ptr[0] == '\\' && rest->len > 1;
    bool may_start_range = class->ends_in_plain;
    char c = rest->ptr[escaped];
    struct str member = str_slice(*rest, 0, name_end != NOT_FOUND ? name_end + 2 : 1U + escaped);

    *rest = str_from(*rest, member.len);
    class->ends_in_plain = false;
    if (name_end != NOT_FOUND) {
        buf_add(&class->members, member);
    } else if (escaped && is_word(c)) {
        buf_puts(&class->members, class_of(c));
        return class_of(c) || c == 'n'; /* no line holds a line feed */
    } else if (!escaped && (c == '[' || (strchr("&~-", c) && rest->len && rest->ptr[0] == c))) {
        return false; /* a nested class, or an operation on sets */
    } else if (!escaped && c == '-' && !is_first && !str_starts(*rest, "]")) {
        buf_putc(&class->members, c);
        return may_start_range && rest->len && !strchr("\\{[^", rest->ptr[0]);
    } else {
        class->ends_in_plain = !strchr("]{[^-", c);
        buf_putc(class->ends_in_plain ? &class->members : &class->special, c);
    }
    return true;
}

static bool add_brackets(struct buf *out, struct str *rest)
{
    struct brackets class = { buf_new(out->arena), buf_new(out->arena) };
    struct buf all = buf_new(out->arena);
    bool negated = str_starts(*rest, "^");

    *rest = str_without_prefix(*rest, "^");
    for (bool first = true; first || !str_starts(*rest, "]"); first = false)
        if (!rest->len || !take_member(&class, rest, first))
            return false;
    *rest = str_from(*rest, 1);

    buf_printf(&all, "%s%s", strchr(class.special.ptr, ']') ? "]" : "", class.members.ptr);
    for (const char *c = "{[^-"; *c; c++)
        if (strchr(class.special.ptr, *c))
            buf_putc(&all, *c);

    /* Brackets can be neither empty nor led by a plain "^". */
    if (!all.len)
        buf_putc(out, '.');
    else if (!negated && all.ptr[0] == '^')
        buf_puts(out, all.len > 1 ? "[-^]" : "\\^");
    else
        buf_printf(out, "[%s%s]", negated ? "^" : "", all.ptr);
    return all.len || negated;
}

static bool add_escape(struct buf *out, char c)
{
    if (class_of(c))
        buf_printf(out, "[%s]", class_of(c));
    else if (strchr("DWS", c))
        buf_printf(out, "[^%s]", class_of((char)(c | 0x20)));
    else if (c == '{')
        buf_puts(out, "[{]");
    else if (strchr(SPECIAL "bB<>", c))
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
    if (str_has(pattern, "\n"))
        return NULL; /* grep would take each line for an expression of its own */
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
            bool ends_count = c == '}' && out.len && strchr("0123456789,", out.ptr[out.len - 1]);

            buf_putc(&out, c);

            /* Drop the "?" of a lazy repeat: a greedy one matches the same lines. */
            rest = str_from(rest, (strchr("*+?", c) || ends_count) && str_starts(rest, "?"));
        }
    }

    /* `find -exec` would put a file's name there. That is also why "{" is set apart above. */
    return str_has(buf_str(&out), "{}") ? NULL : out.ptr;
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
