#include "guard/guard.h"

#include "base/utf8.h"
#include "generated/messages.h"
#include "workspace/clineignore.h"

#define MOST_LINES_SHOWN 24
#define LONGEST_LINE_SHOWN 400

/* Assume that another extension's tool changes files. */
static bool may_change(const struct tool *tool)
{
    return !is_harmless(tool) && (tool->schema || tool->routes.len);
}

const char *guard_refusal(struct arena *arena, const struct host *host,
                          const struct bound_call *bound)
{
    const struct tool *tool = bound->tool;
    const char *refusal = NULL;

    if (host->plan_mode && may_change(tool))
        return msg_refused_in_plan(arena, .tool = bound->name);
    EACH(param, tool->params) {
        const char *path =
            param->type == TYPE_PATH ? json_get_string(bound->values, param->name) : NULL;

        if (path && !refusal && (tool->read_only || tool_only_edits(tool)))
            refusal = clineignore_refusal(arena, &host->workspace, path, !tool->read_only);
    }
    return refusal;
}

/* Goes by words and quotes alone: a help to the model's own flag, and no sandbox. */
static bool deletes_or_moves(const char *command)
{
    bool may_be_program = true;

    for (const char *at = command; *at;) {
        struct str word = { at, strcspn(at, " \t\n;&|(){}`'\"") };

        if (!word.len) {
            const char *quote_end = strchr("'\"", *at) ? strchr(at + 1, *at) : NULL;

            may_be_program |= !strchr(" \t'\"", *at);
            at = (quote_end ? quote_end : at) + 1;
            continue;
        }
        if (strings_have(spec_setup.risky_options, word) ||
            (may_be_program && strings_have(spec_setup.risky_programs, str_last_field(word, '/'))))
            return true;
        may_be_program = strings_have(spec_setup.program_runners, word) ||
                         (may_be_program && (word.ptr[0] == '-' || str_has(word, "=")));
        at += word.len;
    }
    return false;
}

static bool is_risky(const struct handling *handling)
{
    EACH(param, handling->bound->tool->params) {
        const cJSON *value = json_get(handling->bound->values, param->name);

        if (param->flags_risk
                ? cJSON_IsTrue(value)
                : value && param->type == TYPE_COMMAND && deletes_or_moves(value->valuestring))
            return true;
    }
    return handling->destroys;
}

/* A command is shown whole, and so is every line of a patch that names a file. */
static void add_value(struct buf *out, const struct param *param, struct str text)
{
    bool whole = param && param->type == TYPE_COMMAND;
    size_t count = 0, hidden = 0;

    for (struct str line; str_split(&text, '\n', &line);) {
        if (!whole && ++count > MOST_LINES_SHOWN && !str_starts(line, "*** ")) {
            hidden++;
            continue;
        }
        buf_putc(out, '\n');
        utf8_add_printable(out, whole ? line : utf8_cut(line, LONGEST_LINE_SHOWN));
    }
    if (hidden)
        buf_printf(out, "\n%s", msg_approve_more_lines(out->arena, .count = hidden));
}

static const char *describe(struct arena *arena, const struct bound_call *bound)
{
    struct buf text = buf_new(arena);

    buf_puts(&text, msg_approve_title(arena, .tool = bound->name));
    JSON_EACH(value, bound->values) {
        const struct param *param = tool_param(bound->tool, str(value->string));
        const char *shown = json_as_text(arena, value);

        if (param && param->advisory)
            continue;
        if (!param || !TRAITS(param).body || bound->tool->schema || param->type == TYPE_SNIPPET)
            shown = format(arena, "%s: %s", value->string, shown);
        add_value(&text, param, str(shown));
    }
    return text.ptr;
}

void guard_ask(struct handling *handling)
{
    const struct host *host = handling->host;
    struct action *action = &handling->action;

    /* One answer holds for all parts of a call. */
    if (!host->approval || handling->part || action->kind != ACTION_CALL ||
        action->meta.op.kind == FILE_OP_FETCHED || !may_change(handling->bound->tool) ||
        (host->approval == APPROVE_RISKY && !is_risky(handling)))
        return;
    if (host->can_ask)
        action->ask = describe(handling->arena, handling->bound);
    else
        handling_refuse(handling,
                        msg_nobody_to_ask(handling->arena, .tool = handling->bound->name));
}
