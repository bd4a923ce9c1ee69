#include "spec/describe.h"

bool parse_bool(struct str text, bool *value)
{
    static const char *const words[] = { "false", "true", "no", "yes", "off", "on", "0", "1" };

    for (size_t i = 0; i < COUNT(words); i++) {
        if (str_is_nocase(text, words[i])) {
            *value = i % 2;
            return true;
        }
    }
    return false;
}

void describe_param(struct buf *out, const struct tool_words *words, const char *name,
                    bool required, const char *kind, const char *doc)
{
    struct str text = str_trim(str(doc));

    buf_printf(out, "- %s: (%s%s%s)%s%.*s\n", name, required ? words->required : words->optional,
               kind ? ", " : "", kind ? kind : "", text.len ? " " : "", STR_ARG(text));
}

void describe_usage(struct buf *out, const struct tool_words *words, const char *tool,
                    struct str names)
{
    buf_printf(out, "%s\n<%s>\n", words->usage, tool);
    for (struct str name; str_split(&names, ' ', &name);)
        buf_printf(out, "<%.*s>...</%.*s>\n", STR_ARG(name), STR_ARG(name));
    buf_printf(out, "</%s>\n", tool);
}

const char *const thinking_levels[] = { "minimal", "low", "medium", "high", "xhigh", "max", NULL };

cJSON *describe_levels(struct arena *arena, const cJSON *efforts)
{
    cJSON *map = json_object(arena);

    for (const char *const *level = thinking_levels; *level && json_first(efforts); level++)
        json_add(arena, map, *level,
                 json_has_string(efforts, *level) ? json_string(arena, *level) : json_null(arena));
    return map;
}

size_t default_output_limit(struct output_rule rule, size_t ceiling)
{
    double wanted = MAX(rule.least, (double)ceiling * rule.percent / 100);

    return MIN(ceiling, (size_t)MIN(wanted, rule.most));
}

bool starts_with_word(const char *text, const char *word)
{
    for (; *word && *word != ' '; text++, word++)
        if (!*text || (*text | 0x20) != (*word | 0x20))
            return false;
    return !*word || starts_with_word(text, word + 1) ||
           (*text && starts_with_word(text + 1, word + 1));
}
