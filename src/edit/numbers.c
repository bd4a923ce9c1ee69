#include "edit/numbers.h"

#include "edit/locate.h"

struct numbered {
    long long number;
    const char *separator;
    struct str text;
};

static bool read_number(struct str line, struct numbered *numbered)
{
    static const char *const separators[] = { " |", "|", ":", "-", "\t", "\xe2\x86\x92" };
    size_t digits = 0;

    line = str_from(line, str_skip_space(line, 0));
    while (digits < line.len && is_digit(line.ptr[digits]))
        digits++;
    if (!str_to_int(str_slice(line, 0, digits), &numbered->number))
        return false;
    for (size_t i = 0; i < COUNT(separators); i++) {
        if (str_starts(str_from(line, digits), separators[i])) {
            numbered->separator = separators[i];
            numbered->text = str_from(line, digits + strlen(separators[i]));
            return true;
        }
    }
    return false;
}

/* Strips the lines whose separator is among `separators`, with one space after it if `padded`. */
static struct lines strip(struct arena *arena, struct lines lines, const char *separators,
                          bool padded)
{
    struct lines stripped = { 0 };
    struct numbered numbered;

    EACH(line, lines) {
        if (read_number(*line, &numbered) && strstr(separators, numbered.separator))
            PUSH(arena, stripped,
                 str_from(numbered.text, padded && str_starts(numbered.text, " ")));
        else
            PUSH(arena, stripped, *line);
    }
    return stripped;
}

size_t strip_line_numbers(const struct document *doc, struct lines *search, struct lines *replace)
{
    struct buf separators = buf_new(doc->arena);
    struct numbered numbered;
    long long first = 0;

    for (size_t i = 0; i < search->len; i++) {
        if (!read_number(search->at[i], &numbered) || numbered.number < 1 ||
            (i && numbered.number != first + (long long)i))
            return NOT_FOUND;
        first = numbered.number - (long long)i;
        if (!strstr(separators.ptr, numbered.separator))
            buf_puts(&separators, numbered.separator);
    }

    struct lines bare = strip(doc->arena, *search, separators.ptr, false);
    bool padded = !lines_stand_at(doc, bare, first - 1, true);

    if (!lines_stand_at(doc, bare, first - 1, false))
        return NOT_FOUND;
    *search = strip(doc->arena, *search, separators.ptr, padded);
    *replace = strip(doc->arena, *replace, separators.ptr, padded);
    return first - 1;
}

bool strip_replacement_numbers(const struct document *doc, size_t line, struct lines *replace)
{
    struct numbered numbered;

    /* In a file of numbered rows, the numbers are content. */
    if (read_number(doc_line(doc, line), &numbered))
        return false;
    for (size_t i = 0; i < replace->len; i++)
        if (!read_number(replace->at[i], &numbered) || !same(numbered.separator, " |") ||
            (size_t)numbered.number != line + i + 1)
            return false;
    *replace = strip(doc->arena, *replace, " |", true);
    return replace->len;
}
