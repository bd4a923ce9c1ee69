#include "spec/string_list.h"

bool strings_have(struct strings strings, struct str text)
{
    EACH(item, strings)
        if (str_is(text, *item))
            return true;
    return false;
}

bool starts_with_any(struct str text, struct strings prefixes)
{
    EACH(prefix, prefixes)
        if (str_starts(text, *prefix))
            return true;
    return false;
}

bool contains_any(struct str text, struct strings parts)
{
    EACH(part, parts)
        if (str_has(text, *part))
            return true;
    return false;
}

bool strings_have_nocase(struct strings strings, struct str text)
{
    EACH(item, strings)
        if (str_is_nocase(text, *item))
            return true;
    return false;
}

size_t count_contained(struct str text, struct strings parts)
{
    size_t count = 0;

    EACH(part, parts)
        count += str_find_nocase(text, *part) != NOT_FOUND;
    return count;
}

bool path_ends_in(const char *path, struct strings endings)
{
    struct str text = str(path);

    EACH(ending, endings)
        if (str_is_nocase(str_from(text, text.len - MIN(text.len, strlen(*ending))), *ending))
            return true;
    return false;
}

bool starts_with_word(const char *text, const char *word)
{
    for (; *word && *word != ' '; text++, word++)
        if (!*text || (*text | 0x20) != (*word | 0x20))
            return false;
    return !*word || starts_with_word(text, word + 1) ||
           (*text && starts_with_word(text + 1, word + 1));
}
