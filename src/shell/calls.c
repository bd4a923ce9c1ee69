#include "shell/calls.h"

#include "base/os.h"
#include "base/utf8.h"
#include "spec/string_list.h"

#define MAX_GLOB_ENTRIES 20000 /* read for all the globs of a command line */
#define MAX_PATH_BYTES 1024

struct reader {
    struct arena *arena;
    const struct workspace *workspace;
    struct shell_calls calls;
    size_t depth, glob_entries;
};

static const struct program unlisted;
static const struct shell_word unknown_word = { .text = "$()", .expands = true, .splits = true };

static void add_script(struct reader *reader, enum shell shell, const char *text, const char *cwd);
static const char *add_call(struct reader *reader, struct shell_call call,
                            struct shell_words words);

const char *shell_path(struct arena *arena, const struct workspace *workspace, const char *cwd,
                       struct shell_word word)
{
    const char *path = word.text;

    if (word.backslashes)
        path = str_replace(arena, str(path), "\\", "/").ptr;
    if (word.pattern && word.pattern[0] == '~')
        path = path_inside("~", path) ? path_expand_home(arena, workspace->home, path) : NULL;
    if (path && !path_is_absolute(path))
        path = cwd ? path_join(arena, cwd, path) : NULL;
    if (word.expands || !path || strlen(path) > MAX_PATH_BYTES)
        return NULL;
    return path_resolve(workspace, arena, path);
}

/* Adds the paths below `found` that fit `pattern`. False if they cannot all be known. */
static bool add_matches(struct reader *reader, struct shell_words *out, const char *cwd,
                        const char *found, struct str pattern)
{
    struct arena *arena = reader->arena;
    struct shell_word word = { .text = found };
    const char *path = shell_path(arena, reader->workspace, cwd, word);
    struct str part;

    if (!path || ++reader->glob_entries > MAX_GLOB_ENTRIES)
        return false;
    if (!str_split(&pattern, '/', &part)) {
        if (!os_lstat(path).error)
            PUSH(arena, *out, word);
        return true;
    }

    const char *glob = str_dup(arena, part), *slash = pattern.len ? "/" : "";

    if (!strpbrk(glob, "*?[\\"))
        return add_matches(reader, out, cwd, format(arena, "%s%s%s", found, glob, slash), pattern);

    struct os_listing listing =
        os_list_folder(arena, path, MAX_GLOB_ENTRIES - reader->glob_entries);

    reader->glob_entries += listing.len;
    EACH(entry, listing)
        if ((entry->name[0] != '.' || glob[0] == '.') && os_fnmatch(glob, entry->name) &&
            !add_matches(reader, out, cwd, format(arena, "%s%s%s", found, entry->name, slash),
                         pattern))
            return false;
    return !listing.cut;
}

static struct shell_words expand_globs(struct reader *reader, struct shell_words words,
                                       const char *cwd)
{
    const struct workspace *workspace = reader->workspace;
    struct shell_words out = { 0 };

    EACH(given, words) {
        struct shell_word word = *given;
        size_t before = out.len;

        if (word.pattern && strpbrk(word.pattern, "*?[") &&
            (word.expands || workspace->no_disk || workspace->shell_elsewhere ||
             !add_matches(reader, &out, cwd, "",
                          str(path_expand_home(reader->arena, workspace->home, word.pattern)))))
            word.expands = true;
        if (word.expands || out.len == before)
            PUSH(reader->arena, out, word);
    }
    return out;
}

static const struct program *program_named(const char *name)
{
    EACH(program, spec_commands.programs)
        if (strings_have(program->names, str(name)))
            return program;
    return &unlisted;
}

static const struct program *cmdlet_named(const char *name)
{
    EACH(cmdlet, spec_commands.cmdlets)
        if (strings_have_nocase(cmdlet->names, str(name)))
            return cmdlet;
    return NULL;
}

bool shell_has_option(const struct shell_call *call, struct strings names)
{
    EACH(option, call->options)
        if (strings_have(names, str(option->name)) || strings_have(names, str(option->word)))
            return true;
    return false;
}

static struct shell_words words_from(struct shell_words words, size_t start)
{
    return (struct shell_words){ .at = words.at + start, .len = words.len - start };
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

static struct shell_call inner_call(const struct shell_call *runner)
{
    return (struct shell_call){
        .command = runner->command, .shell = runner->shell, .cwd = runner->cwd, .is_inner = true
    };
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

/* Adds the command that find's -exec starts, and returns how many words it has. */
static size_t add_exec(struct reader *reader, const struct shell_call *call,
                       struct shell_words words)
{
    struct shell_words inner = { 0 };
    struct shell_call exec = inner_call(call);

    exec.command = NULL;
    if (str_ends(str(words.at[0].text), "dir"))
        exec.cwd = NULL;
    for (size_t i = 1; i < words.len; i++) {
        struct shell_word word = words.at[i];

        if (same(word.text, ";") || (same(word.text, "+") && same(words.at[i - 1].text, "{}")))
            break;
        word.expands |= str_has(str(word.text), "{}");
        PUSH(reader->arena, inner, word);
    }
    add_call(reader, exec, inner);
    return inner.len;
}

/* Sorts the call's words into options and operands. If `leading`, the first operand ends that. */
static void read_arguments(struct reader *reader, struct shell_call *call, bool leading)
{
    const struct program *program = call->program;

    call->options.len = 0;
    call->operands = (struct shell_words){ 0 };
    call->dashes_at = NOT_FOUND;
    for (size_t i = 0; i < call->words.len; i++) {
        struct shell_word word = call->words.at[i];
        struct shell_words rest = words_from(call->words, i);
        bool ended = call->dashes_at != NOT_FOUND, is_option = word.text[0] == '-' && word.text[1];

        call->hides_option |= !ended && hides_option(word);
        if (leading && (ended || !is_option)) {
            call->operands = rest;
            break;
        }
        if (ended || !is_option) {
            PUSH(reader->arena, call->operands, word);
        } else if (same(word.text, "--") && !program->single_dash) {
            call->dashes_at = call->operands.len;
        } else if (strings_have(spec_setup.program_runners, str(word.text)) &&
                   (program->single_dash || program == &unlisted)) {
            for (size_t end = i + add_exec(reader, call, rest); i < end; i++)
                call->hides_option |= hides_option(call->words.at[i + 1]);
        } else if (read_option(reader->arena, call, rest)) {
            call->hides_option |= call->words.at[++i].splits;
        }
    }
    EACH(option, call->options) {
        if (strings_have(program->folder_options, str(option->name)))
            call->cwd = shell_path(reader->arena, reader->workspace, call->cwd, option->value);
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

/* Sorts a cmdlet's words. Its files become operands in their usual order, even if named. */
static void read_cmdlet_arguments(struct reader *reader, struct shell_call *call)
{
    struct arena *arena = reader->arena;
    struct shell_words positional = { 0 }, files = { 0 };

    call->dashes_at = NOT_FOUND;
    for (size_t i = 0; i < call->words.len; i++) {
        struct shell_word word = call->words.at[i];
        bool is_switch = call->shell == SHELL_CMD && word.text[0] == '/' && !word.quoted;

        if (word.text[0] == '-' && !word.quoted)
            i += read_cmdlet_option(arena, call, words_from(call->words, i));
        else if (!is_switch)
            PUSH(arena, positional, word);
    }
    if (call->program->skip && positional.len &&
        !shell_has_option(call, call->program->script_options)) {
        PUSH(arena, call->operands, positional.at[0]);
        positional = words_from(positional, 1);
    }
    add_option_values(arena, &files, call, spec_commands.cmdlet_paths);
    EACH(word, positional)
        PUSH(arena, files, *word);
    add_option_values(arena, &files, call, spec_commands.cmdlet_targets);
    files = expand_globs(reader, files, call->cwd);
    EACH(word, files)
        PUSH(arena, call->operands, *word);
}

static bool is_assignment(const char *text)
{
    size_t len = 0;

    while (is_word(text[len]))
        len++;
    return len && (text[len] == '=' || str_starts(str(text + len), "+="));
}

static bool is_runner(const struct shell_call *call)
{
    return strings_have(spec_setup.program_runners, str(call->name));
}

/* The name by which the spec knows the program of the file `name`. */
static const char *program_name(const struct reader *reader, enum shell shell, const char *name)
{
    struct strings endings = STRINGS(".exe", ".cmd", ".bat");
    struct str known = str(name);

    if (shell != SHELL_BASH || workspace_on_windows(reader->workspace) ||
        path_ends_in(name, endings))
        known = utf8_lower(reader->arena, known);
    EACH(ending, endings)
        known = str_without_suffix(known, *ending);
    return str_dup(reader->arena, known);
}

static bool runs_windows_shell(const struct program *program)
{
    return program->runs == RUNS_POWERSHELL || program->runs == RUNS_CMD;
}

/* Finds the call's program, through any subcommands, and reads its arguments. */
static void read_program(struct reader *reader, struct shell_call *call)
{
    const struct program *cmdlet = call->shell == SHELL_BASH ? NULL : cmdlet_named(call->name);

    if (cmdlet) {
        call->is_cmdlet = true;
        call->name = cmdlet->names.at[0];
        call->program = cmdlet;
        read_cmdlet_arguments(reader, call);
        return;
    }
    call->name = program_name(reader, call->shell, call->name);
    call->program = program_named(call->name);
    if (runs_windows_shell(call->program))
        return;

    /* Many programs for Windows expand wildcards themselves. A quoted word is rather a pattern. */
    if (call->shell != SHELL_BASH) {
        EACH(word, call->words)
            word->pattern = word->quoted ? NULL : word->pattern;
        call->words = expand_globs(reader, call->words, call->cwd);
    }
    for (;;) {
        const struct program *program = call->program;

        read_arguments(reader, call,
                       program->subcommands || program->options_first || program->runs ||
                           is_runner(call));
        if (!program->subcommands || !call->operands.len)
            return;

        const char *name = format(reader->arena, "%s %s", call->name, call->operands.at[0].text);

        if (is_runner(call) &&
            strings_have(spec_setup.risky_programs, str(call->operands.at[0].text)))
            return;
        call->uncertain |= call->dashes_at != NOT_FOUND;
        call->name = name;
        call->program = program_named(name);
        call->words = words_from(call->operands, 1);
    }
}

/* Adds the script that a shell or `eval` is given. False if that cannot be known for sure. */
static bool add_inner_script(struct reader *reader, const struct shell_call *call)
{
    struct shell_words words = call->operands;
    struct buf text = buf_new(reader->arena);
    bool known = true;

    if (call->program->runs == RUNS_SCRIPT) {
        known = shell_has_option(call, call->program->script_options);
        if (!known && !words.len && call->command)
            EACH(redirect, call->command->redirects)
                if ((*redirect)->kind == SHELL_FROM_TEXT)
                    buf_printf(&text, "%s\n", (*redirect)->word.text);
        words.len = known && words.len ? 1 : 0;
    }
    EACH(word, words) {
        buf_separate(&text, " ");
        buf_puts(&text, word->text);
        known &= !word->expands;
    }
    add_script(reader, call->program->runs == RUNS_WORDS ? call->shell : SHELL_BASH, text.ptr,
               call->cwd);
    return known;
}

/* The same for `cmd /c` and `powershell -Command`, whose script is all the words that follow. */
static bool add_windows_script(struct reader *reader, const struct shell_call *call)
{
    const struct program *program = call->program;
    struct buf text = buf_new(reader->arena);
    bool known = true, in_script = false;
    size_t i = 0;

    for (; i < call->words.len && !in_script && strchr("-/", call->words.at[i].text[0]); i++) {
        struct str option = str(call->words.at[i].text);

        in_script = strings_have_nocase(program->script_options, option);
        if (strings_have_nocase(program->values, option))
            i++;
        else
            known &= in_script || strings_have_nocase(program->leading_options, option);
    }
    for (size_t first = i; i < call->words.len; i++) {
        struct shell_word word = call->words.at[i];
        /* cmd gets the quotes around a word with a blank, and takes them off only a sole one. */
        bool in_quotes =
            program->runs == RUNS_CMD && call->words.len > first + 1 && strchr(word.text, ' ');

        buf_printf(&text, in_quotes ? "\"%s\" " : "%s ", word.text);
        known &= !word.expands;
    }
    add_script(reader, program->runs == RUNS_CMD ? SHELL_CMD : SHELL_POWERSHELL, text.ptr,
               call->cwd);
    return known && in_script;
}

/* Adds what a runner runs, and returns the working folder after it. */
static const char *add_inner_call(struct reader *reader, const struct shell_call *call)
{
    struct shell_words words = { 0 };
    const char *placeholder = NULL;

    EACH(option, call->options)
        if (strings_have(call->program->script_options, str(option->name)))
            placeholder = option->value.text;
    for (size_t i = (size_t)call->program->skip; i < call->operands.len; i++) {
        PUSH(reader->arena, words, call->operands.at[i]);
        LAST(words).expands |= placeholder && str_has(str(LAST(words).text), placeholder);
    }
    if (words.len && call->program->adds_words)
        PUSH(reader->arena, words, unknown_word);
    return add_call(reader, inner_call(call), words);
}

/* Adds the call of `words` and all that it runs, and returns the working folder after it. */
static const char *add_call(struct reader *reader, struct shell_call call, struct shell_words words)
{
    const char *cwd = call.cwd;

    call.program = &unlisted;
    call.shell_cwd = cwd;
    for (; call.shell == SHELL_BASH && words.len && is_assignment(words.at[0].text);
         words = words_from(words, 1))
        call.uncertain |= !strings_have(spec_commands.harmless_variables, str(words.at[0].text));
    if (!words.len || words.at[0].expands || reader->depth > SHELL_MAX_DEPTH) {
        call.uncertain |= words.len > 0;
        PUSH(reader->arena, reader->calls, call);
        return cwd;
    }
    reader->depth++;

    const char *file = words.at[0].text;

    if (words.at[0].backslashes)
        file = str_replace(reader->arena, str(file), "\\", "/").ptr;
    call.name = path_name(file);
    if (call.name != file)
        call.path = file;
    call.uncertain |= call.path || strchr(call.name, ' ');
    call.words = words_from(words, 1);
    read_program(reader, &call);
    if (runs_windows_shell(call.program)) {
        call.uncertain |= !add_windows_script(reader, &call);
    } else if (call.program->runs) {
        call.uncertain |= !add_inner_script(reader, &call);
    } else if (is_runner(&call) && !shell_has_option(&call, call.program->looks_with)) {
        const char *after = add_inner_call(reader, &call);

        cwd = after == call.cwd ? cwd : NULL;
    } else if (call.program->enters) {
        cwd = call.operands.len == 1 && !same(call.operands.at[0].text, "-")
                  ? shell_path(reader->arena, reader->workspace, cwd, call.operands.at[0])
                  : NULL;
    }
    reader->depth--;
    PUSH(reader->arena, reader->calls, call);
    return cwd;
}

static void add_script(struct reader *reader, enum shell shell, const char *text, const char *cwd)
{
    struct shell_script script = shell_parse(reader->arena, shell, str(text));
    const char **folders = NEW_ARRAY(reader->arena, const char *, script.len + 1);

    folders[0] = cwd;
    for (size_t i = 0; i < script.len; i++) {
        struct shell_call call = { .command = &script.at[i],
                                   .shell = shell,
                                   .cwd = folders[script.at[i].inherits] };
        struct shell_words words = script.at[i].words;

        if (shell == SHELL_BASH)
            words = expand_globs(reader, words, call.cwd);
        folders[i + 1] = add_call(reader, call, words);
    }
    if (script.unreadable)
        PUSH(reader->arena, reader->calls,
             (struct shell_call){ .program = &unlisted, .uncertain = true });
}

struct shell_calls shell_calls(struct arena *arena, const struct workspace *workspace,
                               enum shell shell, const char *command)
{
    struct reader reader = { .arena = arena, .workspace = workspace };

    add_script(&reader, shell, command, workspace->cwd);
    return reader.calls;
}

struct shell_calls shell_calls_as_written(struct arena *arena, enum shell shell,
                                          const char *command)
{
    const struct workspace nowhere = { .cwd = "/", .root = "/", .home = "", .no_disk = true };

    return shell_calls(arena, &nowhere, shell, command);
}

const char *shell_call_text(struct arena *arena, const struct shell_call *call)
{
    struct buf text = buf_new(arena);

    buf_printf(&text, "%s ", str(call->name).ptr);
    EACH(word, call->words)
        buf_printf(&text, "%s ", word->text);
    return text.ptr;
}

bool shell_only_starts(const struct shell_call *call)
{
    const struct program *program = call->program;

    if (program->runs)
        return program->runs != RUNS_SCRIPT || shell_has_option(call, program->script_options);
    return is_runner(call) && call->operands.len && !shell_has_option(call, program->looks_with);
}
