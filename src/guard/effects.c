#include "guard/effects.h"

#include "edit/entries.h"
#include "shell/effects.h"

const char *call_argument(const struct guarded_call *call, enum type type)
{
    const struct builtin *builtin = builtin_named(str(call->tool));

    if (!builtin)
        return NULL;
    EACH(arg, builtin->args)
        if (arg->type == type)
            return json_get_string(call->args, arg->name);
    return NULL;
}

struct str call_new_content(struct arena *arena, const struct host *host,
                            const struct guarded_call *call)
{
    const struct workspace *workspace = &host->workspace;
    const char *path = str(call_argument(call, TYPE_PATH)).ptr;
    struct str content;

    if (call_argument(call, TYPE_TEXT))
        return str(call_argument(call, TYPE_TEXT));
    disk_read(workspace, arena, path_opened_by(workspace, arena, call->tool, path), &content);
    entries_apply(arena, json_get(call->args, "edits"), &content);
    return content;
}

/* False if an extension has put a tool with other arguments in the built-in one's place. */
static bool has_required_args(const struct builtin *builtin, const cJSON *args)
{
    EACH(arg, builtin->args)
        if (arg->required && (arg->type == TYPE_PATH || arg->type == TYPE_COMMAND) &&
            !json_get_string(args, arg->name))
            return false;
    return true;
}

/* The effect of an extension's or MCP server's tool, as far as it declares one. */
static enum effect_kind declared_effect(const struct host *host, const char *tool)
{
    const cJSON *hints = json_get(host->annotations, tool);

    if (json_get_bool(hints, "readOnlyHint") || strings_have(spec_pi.read_only_tools, str(tool)))
        return EFFECT_READS;

    /* A script has no effect of its own: the hook judges each call that it makes. */
    if (host->has_hook && strings_have(spec_pi.script_tools, str(tool)))
        return EFFECT_READS;
    return EFFECT_UNKNOWN;
}

/* The path counts as written too, since a rule of .clineignore may use either spelling. */
static void add_file_effects(struct arena *arena, const struct host *host,
                             const struct guarded_call *call, enum effect_kind kind,
                             struct effects *effects)
{
    const char *path = call_argument(call, TYPE_PATH);
    const char *opened = path_opened_by(&host->workspace, arena, call->tool, path);
    const char *written = path_resolve(&host->workspace, arena, path);

    PUSH(arena, *effects, (struct effect){ .kind = kind, .path = opened });
    if (!path_same(opened, written))
        PUSH(arena, *effects, (struct effect){ .kind = kind, .path = written });
}

static void add_pi_effects(struct arena *arena, const struct host *host,
                           const struct guarded_call *call, struct effects *effects)
{
    const struct builtin *builtin = builtin_named(str(call->tool));
    const char *command = call_argument(call, TYPE_COMMAND), *path = call_argument(call, TYPE_PATH);

    if (!builtin || !has_required_args(builtin, call->args))
        PUSH(arena, *effects,
             (struct effect){ .kind = declared_effect(host, call->tool), .program = call->tool });
    else if (command)
        shell_effects(arena, &host->workspace, builtin->shell, command, effects);
    else if (path)
        add_file_effects(arena, host, call, builtin->changes ? EFFECT_CHANGES : EFFECT_READS,
                         effects);
}

struct effects call_effects(struct arena *arena, const struct host *host,
                            const struct guarded_call *call)
{
    struct effects effects = { 0 };

    if (call->tool)
        add_pi_effects(arena, host, call, &effects);

    /* The spec's `read_only` settles an unknown effect, but does not undo a known one. */
    EACH(effect, effects)
        if (call->read_only && effect->kind == EFFECT_UNKNOWN)
            effect->kind = EFFECT_READS;
    EACH(file, call->files)
        PUSH(arena, effects, *file);
    return effects;
}

enum effect_kind gravest_effect(struct effects effects)
{
    enum effect_kind gravest = EFFECT_READS;

    EACH(effect, effects)
        gravest = MAX(gravest, effect->kind);
    return gravest;
}
