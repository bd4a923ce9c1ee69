#include "shell/arguments.h"

#include "base/utf8.h"
#include "spec/string_list.h"

bool shell_has_option(const struct shell_call *call, struct strings names)
{
    EACH(option, call->options)
        if (strings_have(names, str(option->name)) || strings_have(names, str(option->word)))
            return true;
    return false;
}

/* Whether the program may get an option that the word's text does not show. */
static bool hides_option(struct shell_word word)
{
    return word.splits ||
           (word.expands && !str_starts(str(word.text), "{}") && strchr("-$\\{*?[", word.text[0]));
}

const char *shell_full_option(struct str name, struct strings names)
{
    const char *found = NULL;

    EACH(full, names)
        if (str_is(name, *full) || (!found && name.len > 2 && str_starts(name, "--") &&
                                    !strncmp(str(*full).ptr, name.ptr, name.len)))
            found = *full;
    return found;
}

/* Reads the option or bundle of options in words.at[0]. True if words.at[1] is its value. */
static bool read_option(struct arena *arena, struct shell_call *call, struct shell_words words)
{
    struct shell_option option = { .word = words.at[0].text, .value = words.at[0] };
    const char *rest = option.word + 1;
    bool is_long = *rest == '-' || call->program->single_dash, takes_value = false;

    do {
        size_t len = is_long ? strcspn(rest, "=") : 1;
        const char *name = format(arena, "-%.*s", (int)len, rest);
        const char *full = shell_full_option(str(name), call->program->values);

        rest += len;
        takes_value = full;
        option.name = full ? full : name;
        option.value.text = rest + (is_long && *rest);
        if (takes_value && !*rest && words.len > 1)
            option.value = words.at[1];
        PUSH(arena, call->options, option);
        option.word = NULL;
    } while (*rest && !takes_value && !is_long);
    return takes_value && !*rest && words.len > 1;
}

/* The -exec that starts `words`, and the words of its command. */
static struct shell_words read_exec(struct shell_words words)
{
    size_t len = 1;

    while (len < words.len && !same(words.at[len].text, ";") &&
           !(same(words.at[len].text, "+") && same(words.at[len - 1].text, "{}")))
        len++;
    return (struct shell_words){ .at = words.at, .len = len };
}

void shell_read_arguments(struct arena *arena, const struct workspace *workspace,
                          struct shell_call *call, bool leading)
{
    const struct program *program = call->program;

    call->options.len = 0;
    call->operands = (struct shell_words){ 0 };
    call->dashes_at = NOT_FOUND;
    for (size_t i = 0; i < call->words.len; i++) {
        struct shell_word word = call->words.at[i];
        struct shell_words rest = shell_words_from(call->words, i);
        bool ended = call->dashes_at != NOT_FOUND, is_option = word.text[0] == '-' && word.text[1];

        call->hides_option |= !ended && hides_option(word);
        if (leading && (ended || !is_option)) {
            call->operands = rest;
            break;
        }
        if (ended || !is_option) {
            PUSH(arena, call->operands, word);
        } else if (same(word.text, "--") && !program->single_dash) {
            call->dashes_at = call->operands.len;
        } else if (strings_have(spec_setup.program_runners, str(word.text)) &&
                   (program->single_dash || !program->names.len)) {
            PUSH(arena, call->execs, read_exec(rest));
            for (size_t end = i + LAST(call->execs).len - 1; i < end; i++)
                call->hides_option |= hides_option(call->words.at[i + 1]);
        } else if (read_option(arena, call, rest)) {
            call->hides_option |= call->words.at[++i].splits;
        }
    }
    EACH(option, call->options) {
        if (strings_have(program->folder_options, str(option->name)))
            call->cwd = shell_path(arena, workspace, call->cwd, option->value);
        /* An option that is not known might take the next word, which would then be misread. */
        else if (leading && !strings_have(program->leading_options, str(option->name)))
            call->has_other_option = true;
    }
    call->uncertain |= leading && call->hides_option;
}

/* The option among `names` that a cmdlet takes `name` for, or NULL. Any start of one will do. */
static const char *cmdlet_option(const char *name, struct strings names)
{
    EACH(full, names)
        if (str_starts(str(*full), name))
            return *full;
    return NULL;
}

/* Reads -Name, -Name:value or -Name value. True if words.at[1] is the value. */
static bool read_cmdlet_option(struct arena *arena, struct shell_call *call,
                               struct shell_words words)
{
    const struct strings lists[] = { call->program->values, spec_commands.cmdlet_paths,
                                     spec_commands.cmdlet_targets, spec_commands.cmdlet_values };
    struct shell_option option = { .value = words.at[0] };
    struct str rest = str(words.at[0].text), name;
    const char *full = NULL;

    str_split(&rest, ':', &name);
    option.name = utf8_lower(arena, name).ptr;
    for (size_t i = 0; i < COUNT(lists) && !full; i++)
        full = cmdlet_option(option.name, lists[i]);

    bool takes_next = full && !rest.len && words.len > 1 && words.at[1].text[0] != '-';

    option.name = full ? full : option.name;
    option.value.text = rest.ptr;
    if (option.value.pattern)
        option.value.pattern += words.at[0].pattern[name.len] ? name.len + 1 : name.len;
    if (takes_next)
        option.value = words.at[1];
    PUSH(arena, call->options, option);
    return takes_next;
}

static void add_option_values(struct arena *arena, struct shell_words *out,
                              const struct shell_call *call, struct strings names)
{
    EACH(option, call->options)
        if (strings_have(names, str(option->name)))
            PUSH(arena, *out, option->value);
}

void shell_read_cmdlet_arguments(struct glob_expander *globs, struct shell_call *call)
{
    struct arena *arena = globs->arena;
    struct shell_words positional = { 0 }, files = { 0 };

    call->dashes_at = NOT_FOUND;
    for (size_t i = 0; i < call->words.len; i++) {
        struct shell_word word = call->words.at[i];
        bool is_switch = call->shell == SHELL_CMD && word.text[0] == '/' && !word.quoted;

        if (word.text[0] == '-' && !word.quoted)
            i += read_cmdlet_option(arena, call, shell_words_from(call->words, i));
        else if (!is_switch)
            PUSH(arena, positional, word);
    }
    if (call->program->skip && positional.len &&
        !shell_has_option(call, call->program->script_options)) {
        PUSH(arena, call->operands, positional.at[0]);
        positional = shell_words_from(positional, 1);
    }
    add_option_values(arena, &files, call, spec_commands.cmdlet_paths);
    EACH(word, positional)
        PUSH(arena, files, *word);
    add_option_values(arena, &files, call, spec_commands.cmdlet_targets);
    files = shell_expand_globs(globs, files, call->cwd);
    EACH(word, files)
        PUSH(arena, call->operands, *word);
}
