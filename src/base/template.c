#include "base/template.h"

/* The length of the {name} at `at`, or 0. */
static size_t placeholder_len(struct str text, size_t at)
{
    size_t end = at + 1;

    if (end >= text.len || text.ptr[at] != '{' || is_digit(text.ptr[end]))
        return 0;
    while (end < text.len && is_word(text.ptr[end]))
        end++;
    return end > at + 1 && end < text.len && text.ptr[end] == '}' ? end + 1 - at : 0;
}

/* The length of the {{name}} at `at`, or 0. */
static size_t escape_len(struct str text, size_t at)
{
    size_t inner = text.ptr[at] == '{' ? placeholder_len(text, at + 1) : 0;

    return inner && str_starts(str_from(text, at + 1 + inner), "}") ? inner + 2 : 0;
}

bool template_next(struct str *rest, struct template_piece *piece)
{
    if (!rest->len)
        return false;

    size_t len = placeholder_len(*rest, 0);

    piece->placeholder = len > 0;
    if (!len)
        len = escape_len(*rest, 0);
    if (len) {
        piece->text = str_slice(*rest, 1, len - 1);
    } else {
        while (len < rest->len && !placeholder_len(*rest, len) && !escape_len(*rest, len))
            len += str_starts(str_from(*rest, len), "${") ? 2 : 1;
        piece->text = str_slice(*rest, 0, len);
    }
    *rest = str_from(*rest, len);
    return true;
}

const char *template_fill(struct arena *arena, const char *text, const char *const *pairs)
{
    struct buf out = buf_new(arena);
    struct template_piece piece;

    for (struct str rest = str(text); template_next(&rest, &piece);) {
        if (!piece.placeholder)
            buf_add(&out, piece.text);
        for (size_t i = 0; piece.placeholder && pairs[i]; i += 2)
            if (str_is(piece.text, pairs[i]))
                buf_puts(&out, pairs[i + 1]);
    }
    return out.ptr;
}
