#include "shell/effects.h"

#include "base/os.h"
#include "base/utf8.h"
#include "shell/sed.h"
#include "spec/string_list.h"
#include "workspace/disk.h"

struct judge {
    struct arena *arena;
    const struct workspace *workspace;
    const struct shell_call *call;
    struct effects *out;
};

static const char *path_of(const struct judge *judge, struct shell_word word)
{
    return shell_path(judge->arena, judge->workspace, judge->call->cwd, word);
}

static void add(const struct judge *judge, enum effect_kind kind, const char *path)
{
    /* To allow a name is not to allow every file of that name. */
    const char *program = judge->call->path ? judge->call->path : judge->call->name;

    /* On Windows, /dev/null has been given a drive. */
    if (kind == EFFECT_DELETES || !path ||
        !strings_have(spec_commands.streams, str(path + path_drive_len(path))))
        PUSH(judge->arena, *judge->out,
             (struct effect){ .kind = kind, .path = path, .program = program });
}

/*
 * Like shell_has_option(), but counts "--", an abbreviation, and a long option wherever it stands,
 * except as a pattern: an option that is not listed may have taken the word before it.
 */
static bool may_have_option(const struct shell_call *call, struct strings names)
{
    bool is_pattern = false;

    EACH(word, call->words) {
        struct str name = { word->text, strcspn(word->text, "=") };

        if (!is_pattern && str_starts(name, "--") && shell_full_option(name, names))
            return true;
        is_pattern = strings_have(call->program->script_options, str(word->text));
    }
    return shell_has_option(call, names);
}

/* How many operands are a pattern or script. */
static size_t skipped(const struct shell_call *call)
{
    if (shell_has_option(call, call->program->script_options))
        return 0;
    return MIN((size_t)call->program->skip, call->operands.len);
}

static bool has_unsafe_script(const struct shell_call *call)
{
    const struct program *program = call->program;
    bool unsafe = false;

    for (size_t i = 0; i < skipped(call); i++)
        unsafe |= call->operands.at[i].expands ||
                  (program->sed_script && !sed_only_prints(call->operands.at[i].text));
    EACH(option, call->options)
        if (strings_have(program->script_options, str(option->name)))
            unsafe |= option->value.expands ||
                      (program->sed_script && !sed_only_prints(option->value.text));
    return unsafe;
}

/* Whether the call may do more than its row in the spec says. */
static bool may_do_more(struct arena *arena, const struct shell_call *call)
{
    const struct program *program = call->program;

    if (may_have_option(call, program->unknown_with) ||
        (call->hides_option && (program->unknown_with.len || program->deletes_with.len)) ||
        ((program->sed_script || program->unknown_words.len) && has_unsafe_script(call)))
        return true;
    EACH(word, call->words) {
        const char *text = call->is_cmdlet ? utf8_lower(arena, str(word->text)).ptr : word->text;

        EACH(pattern, program->unknown_words)
            if (os_fnmatch(*pattern, text))
                return true;
    }
    if (!program->unknown_from || shell_has_option(call, program->looks_with))
        return false;
    EACH(operand, call->operands)
        if (operand->expands)
            return true;
    return call->operands.len >= (size_t)program->unknown_from;
}

static bool is_exact_look(struct arena *arena, const struct shell_call *call)
{
    const char *word = call->words.len == 1 ? call->words.at[0].text : NULL;

    if (same(word, "--version"))
        return strings_have(spec_commands.versioned, str(call->name));
    return word &&
           strings_have(spec_commands.exact_looks, str(format(arena, "%s %s", call->name, word)));
}

/* The file that an operand of git names as `path` or REVISION:path, or NULL. */
static const char *revision_path(const struct judge *judge, struct shell_word word)
{
    const char *colon = strrchr(word.text, ':'), *root = judge->call->cwd;

    if (!colon) {
        const char *path = path_of(judge, word);

        return path && disk_has(judge->workspace, judge->arena, path) ? path : NULL;
    }
    word.text = colon + 1;
    if (str_starts(str(word.text), "./") || str_starts(str(word.text), "../"))
        return path_of(judge, word);
    for (; root && !path_is_root(root); root = path_parent(judge->arena, root))
        if (disk_has(judge->workspace, judge->arena, path_join(judge->arena, root, ".git")))
            return shell_path(judge->arena, judge->workspace, root, word);
    return path_of(judge, word);
}

/* For cp and mv: the last operand is the new file, or the folder for the new files. */
static void add_targets(const struct judge *judge, bool moves)
{
    struct shell_words operands = judge->call->operands;
    const char *target = operands.len ? path_of(judge, LAST(operands)) : NULL;
    bool is_folder = target && disk_leads_to_folder(judge->workspace, judge->arena, target);

    for (size_t i = 0; i + 1 < operands.len; i++) {
        const char *source = path_of(judge, operands.at[i]);

        if (moves)
            add(judge, EFFECT_DELETES, source);
        add(judge, EFFECT_CHANGES,
            is_folder && source ? path_join(judge->arena, target, path_name(source)) : target);
    }
}

/* Adds an effect for each file that the call names. False if it names none. */
static bool add_files(const struct judge *judge, enum effect_kind kind)
{
    const struct shell_call *call = judge->call;
    size_t before = judge->out->len;

    if (call->program->files == FILES_TARGET)
        add_targets(judge, kind == EFFECT_DELETES);
    for (size_t i = skipped(call); i < call->operands.len; i++) {
        struct shell_word word = call->operands.at[i];
        const char *path;

        if (call->program->files == FILES_REVISIONS && i < call->dashes_at) {
            if ((path = revision_path(judge, word)))
                add(judge, kind, path);
        } else if (call->program->files == FILES_ALL || call->program->files == FILES_REVISIONS) {
            if (*word.text && !same(word.text, "-") && !str_starts(str(word.text), ":("))
                add(judge, kind, path_of(judge, word));
        }
    }
    return judge->out->len > before;
}

/* Adds what the program does to its files. False if that is not all that it does. */
static bool add_program(const struct judge *judge)
{
    const struct shell_call *call = judge->call;
    const struct program *program = call->program;
    bool takes_any_option = program->does == DOES_UNKNOWN || program->single_dash;
    bool looks = shell_has_option(call, program->looks_with);
    bool keeps = looks || shell_has_option(call, program->keeps_with);

    if (may_have_option(call, program->deletes_with) ||
        (takes_any_option && shell_has_option(call, spec_setup.risky_options)) ||
        (!keeps && strings_have(spec_setup.risky_programs, str(call->name)))) {
        if (!add_files(judge, EFFECT_DELETES))
            add(judge, EFFECT_DELETES, NULL);
        return true;
    }
    if (program->does == DOES_CHANGES || may_have_option(call, program->changes_with))
        return add_files(judge, EFFECT_CHANGES);
    if (program->does == DOES_DELETES && !keeps)
        return add_files(judge, EFFECT_DELETES);
    if ((program->does == DOES_READS && !looks) || shell_has_option(call, program->reads_with))
        add_files(judge, EFFECT_READS);
    return looks || program->does == DOES_LOOKS || program->does == DOES_READS;
}

static void add_redirects(const struct judge *judge, const struct shell_command *command)
{
    EACH(redirect, command->redirects) {
        struct shell_word word = (*redirect)->word;

        word.expands |= word.pattern && strpbrk(word.pattern, "*?[");
        if ((*redirect)->kind != SHELL_FROM_TEXT)
            add(judge, (*redirect)->kind == SHELL_TO_FILE ? EFFECT_CHANGES : EFFECT_READS,
                shell_path(judge->arena, judge->workspace, judge->call->shell_cwd, word));
    }
}

void shell_effects_of_calls(struct arena *arena, const struct workspace *workspace,
                            struct shell_calls calls, struct effects *out)
{
    EACH(call, calls) {
        struct judge judge = { .arena = arena, .workspace = workspace, .call = call, .out = out };
        bool known = !call->name || is_exact_look(arena, call) ||
                     (add_program(&judge) && !may_do_more(arena, call) && !call->has_other_option);

        if (!known || call->uncertain)
            add(&judge, EFFECT_UNKNOWN, NULL);
        if (call->command && !call->is_inner)
            add_redirects(&judge, call->command);
    }
}

void shell_effects(struct arena *arena, const struct workspace *workspace, enum shell shell,
                   const char *command, struct effects *out)
{
    shell_effects_of_calls(arena, workspace, shell_calls(arena, workspace, shell, command), out);
}
