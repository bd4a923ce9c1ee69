#include "shell/calls.h"

#include "base/utf8.h"
#include "spec/string_list.h"

struct reader {
    struct arena *arena;
    const struct workspace *workspace;
    struct shell_calls calls;
    struct glob_expander globs;
    size_t depth;
};

static const struct program unlisted;
static const struct shell_word unknown_word = { .text = "$()", .expands = true, .splits = true };

static void add_script(struct reader *reader, enum shell shell, const char *text, const char *cwd);
static const char *add_call(struct reader *reader, struct shell_call call,
                            struct shell_words words);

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

static struct shell_call inner_call(const struct shell_call *runner)
{
    return (struct shell_call){
        .command = runner->command, .shell = runner->shell, .cwd = runner->cwd, .is_inner = true
    };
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
static const char *program_name(struct arena *arena, enum shell shell, const char *name)
{
    struct strings endings = STRINGS(".exe", ".cmd", ".bat");
    struct str known = str(name);

    if (shell != SHELL_BASH || path_style == PATHS_WINDOWS || path_ends_in(name, endings))
        known = utf8_lower(arena, known);
    EACH(ending, endings)
        known = str_without_suffix(known, *ending);
    return str_dup(arena, known);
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
        shell_read_cmdlet_arguments(&reader->globs, call);
        return;
    }
    call->name = program_name(reader->arena, call->shell, call->name);
    call->program = program_named(call->name);
    if (runs_windows_shell(call->program))
        return;

    /* Many programs for Windows expand wildcards themselves. A quoted word is rather a pattern. */
    if (call->shell != SHELL_BASH) {
        EACH(word, call->words)
            word->pattern = word->quoted ? NULL : word->pattern;
        call->words = shell_expand_globs(&reader->globs, call->words, call->cwd);
    }
    for (;;) {
        const struct program *program = call->program;

        shell_read_arguments(reader->arena, reader->workspace, call,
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
        call->words = shell_words_from(call->operands, 1);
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

/* Adds the command of one -exec of find. `words` starts with that option. */
static void add_exec(struct reader *reader, const struct shell_call *call, struct shell_words words)
{
    struct shell_words inner = { 0 };
    struct shell_call exec = inner_call(call);

    exec.command = NULL;
    if (str_ends(str(words.at[0].text), "dir"))
        exec.cwd = NULL;
    for (size_t i = 1; i < words.len; i++) {
        PUSH(reader->arena, inner, words.at[i]);
        LAST(inner).expands |= str_has(str(LAST(inner).text), "{}");
    }
    add_call(reader, exec, inner);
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
         words = shell_words_from(words, 1))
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
    call.words = shell_words_from(words, 1);
    read_program(reader, &call);
    EACH(exec, call.execs)
        add_exec(reader, &call, *exec);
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
            words = shell_expand_globs(&reader->globs, words, call.cwd);
        folders[i + 1] = add_call(reader, call, words);
    }
    if (script.unreadable)
        PUSH(reader->arena, reader->calls,
             (struct shell_call){ .program = &unlisted, .uncertain = true });
}

struct shell_calls shell_calls(struct arena *arena, const struct workspace *workspace,
                               enum shell shell, const char *command)
{
    struct reader reader = { .arena = arena,
                             .workspace = workspace,
                             .globs = { .arena = arena, .workspace = workspace } };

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
