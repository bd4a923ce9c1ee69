#include "edit/excerpt.h"

#include "base/utf8.h"

static bool ends_lines_with(struct str text, bool crlf)
{
    if (!crlf)
        return !memchr(text.ptr, '\r', text.len);
    for (size_t i = 0; i < text.len; i++)
        if ((text.ptr[i] == '\r') != (i + 1 < text.len && text.ptr[i + 1] == '\n'))
            return false;
    return !str_starts(text, "\n");
}

/*
 * pi counts occurrences after folding typographic and compatibility forms and
 * trailing blanks. This folds more than that, except for rare NFKC forms; there
 * pi refuses the edit, and nothing is harmed.
 */
static struct str fold(struct arena *arena, struct str text)
{
    char *folded = arena_resize(arena, NULL, text.len + 1);
    size_t len = 0;

    for (size_t at = 0, step; at < text.len; at += step) {
        uint32_t code = (unsigned char)text.ptr[at];

        step = code < 0x80 ? 1 : MAX(utf8_decode(str_from(text, at), &code), 1);
        if (code >= 0xff01 && code <= 0xff5e) /* full-width ASCII */
            code -= 0xfee0;
        if (code < 0x80) {
            folded[len] = (char)code;
            len += (code > ' ' && code != '\'' && code != '"' && code != '-' && code != '.') ||
                   code == '\n';
        } else if (code != 0xa0 && code != 0x2212 && code != 0x3000 &&
                   (code < 0x2000 || code > 0x206f)) {
            memcpy(folded + len, text.ptr + at, step);
            len += step;
        }
    }
    return (struct str){ folded, len };
}

static bool occurs_once(struct str text, struct str part)
{
    size_t first = str_is_blank(part) ? NOT_FOUND : str_find(text, part);

    return first != NOT_FOUND && str_find(str_from(text, first + 1), part) == NOT_FOUND;
}

bool excerpt_for_pi(const struct document *doc, const struct splices *splices,
                    struct excerpt *excerpt)
{
    struct str after = str_from(doc_apply(doc, splices), doc->bom.len);
    bool crlf = same(doc_ending_near(doc, 0), "\r\n");

    if (!splices->len || !doc->text.len || !ends_lines_with(doc->text, crlf) ||
        !ends_lines_with(after, crlf))
        return false;

    struct str folded = fold(doc->arena, doc->text);
    size_t first = doc_line_of(doc, splices->at[0].start);
    size_t end = doc_line_of(doc, MAX(LAST(*splices).end, LAST(*splices).start + 1) - 1) + 1;

    for (size_t reach = 1;; reach *= 2) {
        size_t start = doc->lines[first].start, tail = doc->text.len - doc->lines[end].start;
        struct str old_text = str_slice(doc->text, start, doc->lines[end].start);

        if (occurs_once(folded, fold(doc->arena, old_text))) {
            excerpt->old_text = str_replace(doc->arena, old_text, "\r\n", "\n");
            excerpt->new_text =
                str_replace(doc->arena, str_slice(after, start, after.len - tail), "\r\n", "\n");
            return true;
        }
        if (!first && end == doc->line_count)
            return false;
        first -= MIN(first, reach);
        end = MIN(end + reach, doc->line_count);
    }
}
