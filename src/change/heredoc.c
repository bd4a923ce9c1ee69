#include "change/heredoc.h"

static bool take(struct str *rest, const char *text)
{
    while (str_starts(*rest, " ") || str_starts(*rest, "\t"))
        *rest = str_from(*rest, 1);
    if (!str_starts(*rest, text))
        return false;
    *rest = str_from(*rest, strlen(text));
    return true;
}

/* Takes a word in which the shell would expand nothing, bare or in quotes. */
static bool take_word(struct str *rest, struct str *word)
{
    size_t len = 0;

    if (take(rest, "'"))
        return str_has(*rest, "'") && str_split(rest, '\'', word);
    if (take(rest, "\""))
        return str_has(*rest, "\"") && str_split(rest, '"', word) && !str_has(*word, "$") &&
               !str_has(*word, "`") && !str_has(*word, "\\");
    while (len < rest->len && !strchr(" \t\r\n<>|&;()$`\\'\"*?", rest->ptr[len]))
        len++;
    *word = str_slice(*rest, 0, len);
    *rest = str_from(*rest, len);
    return len;
}

bool heredoc_parse(struct str command, struct heredoc *heredoc)
{
    struct str rest = str_trim(command), delimiter, line = str("");

    *heredoc = (struct heredoc){ str("") };
    if (take(&rest, "cd ") && !(take_word(&rest, &heredoc->folder) && take(&rest, "&&")))
        return false;
    if (!take_word(&rest, &heredoc->program) || !take(&rest, "<<"))
        return false;
    take(&rest, "-");
    take(&rest, "\\");
    if (!take_word(&rest, &delimiter))
        return false;
    str_split(&rest, '\n', &line);
    heredoc->alone = str_is_blank(line);
    heredoc->body = rest;

    /* Without its delimiter the here-document ends with the command, as in the shell. */
    while (str_split(&rest, '\n', &line)) {
        if (str_eq(str_trim_end(line), delimiter)) {
            heredoc->body.len = line.ptr - heredoc->body.ptr;
            heredoc->alone &= str_is_blank(rest);
            break;
        }
    }
    return true;
}
