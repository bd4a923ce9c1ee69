#include "route/route_args.h"

#include "base/utf8.h"
#include "plan/convert.h"
#include "shell/quote.h"

#define LONGEST_LABEL_WORD 1000

/* What a placeholder stands for: the given value, else the default. */
static const cJSON *value_of(const struct handling *handling, const struct param *param)
{
    const cJSON *value = json_get(handling->bound->values, param->name);
    const cJSON *preset = json_string(handling->arena, str(param->preset).ptr);
    const char *unused;

    value = value ? value : convert_value(handling->arena, param, preset, &unused);
    return value ? value : preset;
}

/* The shell that the route leads to. Another extension's tool is assumed to run bash. */
static enum shell shell_of(const struct handling *handling)
{
    enum shell shell = shell_of_tool(handling->route->tool);

    return shell ? shell : SHELL_BASH;
}

static void add_value(struct buf *out, const struct handling *handling, const struct route_arg *arg,
                      const struct param *param)
{
    struct arena *arena = handling->arena;
    const cJSON *value = value_of(handling, param);
    const char *text = json_as_text(arena, value);

    if (arg->script) {
        json_write(out, value);
    } else if (param->type == TYPE_WORDS) {
        JSON_EACH(word, value) {
            buf_putc(out, ' ');
            shell_add_word(out, shell_of(handling), json_as_text(arena, word));
        }
    } else if (arg->shell && param->type == TYPE_PATH) {
        shell_add_name(out, shell_of(handling),
                       path_for_shell(&handling->host->workspace, arena, text));
    } else if (arg->shell && (param->type != TYPE_COMMAND || shell_of(handling) == SHELL_BASH)) {
        shell_add_word(out, shell_of(handling), text);
    } else {
        /* PowerShell gets a command as it is, since Invoke-Expression would lose its status. */
        buf_puts(out, param->type == TYPE_PATH && !out->len ? path_for_pi(arena, text) : text);
    }
}

/* Words right after a command belong to it, so where the command is quoted, they are quoted too. */
static void add_quoted_words(struct buf *out, const struct handling *handling,
                             const struct route_arg *arg, const struct param *param)
{
    struct buf words = buf_new(handling->arena);

    add_value(&words, handling, arg, param);
    if (words.len)
        buf_add_shell_word(out, buf_str(&words));
}

const struct param *sole_param(const struct tool *tool, const struct route_arg *arg)
{
    struct str rest = str(arg->text);
    struct template_piece piece;

    if (arg->param)
        return tool_param(tool, str(arg->param));
    return template_next(&rest, &piece) && piece.placeholder && !rest.len
               ? tool_param(tool, piece.text)
               : NULL;
}

const cJSON *route_arg_make(const struct handling *handling, const struct route_arg *arg)
{
    const struct tool *tool = handling->bound->tool;
    const struct param *sole = sole_param(tool, arg);
    struct str rest = str(arg->shell ? arg->shell : arg->script ? arg->script : arg->text);
    enum shell shell = arg->shell ? shell_of(handling) : SHELL_NONE;
    struct buf text = buf_new(handling->arena);
    struct template_piece piece;

    if (arg->param && !json_get(handling->bound->values, arg->param))
        return NULL;
    if (sole && sole->type != TYPE_PATH)
        return value_of(handling, sole);
    if (arg->param && sole)
        add_value(&text, handling, arg, sole);
    for (bool after_command = false; template_next(&rest, &piece);) {
        const struct param *param = piece.placeholder ? tool_param(tool, piece.text) : NULL;

        if (param && param->type == TYPE_WORDS && after_command && shell == SHELL_BASH)
            add_quoted_words(&text, handling, arg, param);
        else if (param)
            add_value(&text, handling, arg, param);
        else if (piece.placeholder)
            search_add_part(&text, &handling->host->workspace, handling->prepared, piece.text,
                            shell);
        else
            buf_add(&text, piece.text);
        after_command = param && param->type == TYPE_COMMAND;
    }
    return json_string(handling->arena, text.ptr);
}

/* One word of a label, safe for a terminal. NULL if a placeholder in it has no value. */
static const char *label_word(const struct handling *handling, struct str rest)
{
    struct arena *arena = handling->arena;
    struct buf word = buf_new(arena);
    struct template_piece piece;

    while (template_next(&rest, &piece)) {
        const struct param *param =
            piece.placeholder ? tool_param(handling->bound->tool, piece.text) : NULL;
        const cJSON *value = param ? value_of(handling, param) : NULL;

        if (!param)
            buf_add(&word, piece.text);
        else if (cJSON_IsFalse(value) || !*json_as_text(arena, value))
            return NULL;
        else
            buf_puts(&word, cJSON_IsTrue(value) ? param->name : json_as_text(arena, value));
    }
    return utf8_one_line(arena, buf_str(&word), LONGEST_LABEL_WORD);
}

const cJSON *route_label(const struct handling *handling)
{
    cJSON *words = json_array(handling->arena);
    bool builds_code = false;

    EACH(arg, handling->route->args)
        builds_code |= arg->shell || arg->script;
    EACH(word, handling->bound->tool->label)
        json_add_string(handling->arena, words, NULL, label_word(handling, str(*word)));
    return builds_code && json_first(words) ? words : NULL;
}
