#include "guard/guard.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "guard/effects.h"
#include "guard/lost_work.h"
#include "workspace/clineignore.h"

#define LONGEST_LABEL 80

static bool is_typed_command(const struct guarded_call *call)
{
    return call_argument(call, TYPE_COMMAND) && !call->built_command;
}

/* Whether a change would take rules out of a file that a .clineignore includes. */
static const char *refusal_by_include(struct arena *arena, const struct host *host,
                                      const struct guarded_call *call, const struct effect *effect)
{
    const char *path = call_argument(call, TYPE_PATH);

    if (effect->kind == EFFECT_DELETES)
        return clineignore_include_refusal(arena, &host->workspace, effect->path, NULL);
    if (effect->kind != EFFECT_CHANGES || !path ||
        !path_same(effect->path, path_opened_by(&host->workspace, arena, call->tool, path)))
        return NULL;
    return clineignore_include_refusal(arena, &host->workspace, effect->path,
                                       call_new_content(arena, host, call).ptr);
}

/*
 * A command that the model typed may change or delete a listed path, as `rm -r dist` does, but may
 * not print one. Any other call may not touch one at all. Nothing may change the list itself.
 */
static const char *refusal_by_clineignore(struct arena *arena, const struct host *host,
                                          const struct guarded_call *call, struct effects effects)
{
    bool typed = is_typed_command(call);
    unsigned checks = CHECK_LISTED | (gravest_effect(effects) > EFFECT_READS ? CHECK_ITSELF : 0);
    const char *refusal = NULL;

    EACH(effect, effects) {
        if (typed)
            checks = effect->kind == EFFECT_READS ? CHECK_LISTED : CHECK_ITSELF;
        if (effect->path && !refusal)
            refusal = clineignore_refusal(arena, &host->workspace, effect->path, checks);
        if (effect->path && !refusal)
            refusal = refusal_by_include(arena, host, call, effect);
    }
    return refusal;
}

/* What a device or a stream holds cannot be checked, so no file tool may open one. */
static const char *refusal_of_device(struct arena *arena, const struct host *host,
                                     const struct guarded_call *call, struct effects effects)
{
    struct effects named = call_argument(call, TYPE_COMMAND) ? call->files : effects;

    EACH(file, named)
        if (file->path && !host->workspace.files_elsewhere && path_is_device_or_stream(file->path))
            return msg_device_or_stream(
                arena, .path = utf8_one_line(arena, str(file->path), LONGEST_PATH_SHOWN));
    return NULL;
}

static bool declares(const struct host *host, const char *tool, const char *hint)
{
    return json_get_bool(json_get(host->annotations, tool), hint);
}

/*
 * Why the user must allow a call of such an effect, or NULL. A permission holds only for its own
 * reason, so that "always" for `git branch` in Act allows neither Plan's nor `git branch -D`.
 */
static const char *reason_to_ask(const struct host *host, const struct guarded_call *call,
                                 enum effect_kind kind)
{
    if (kind == EFFECT_READS)
        return NULL;
    if (host->plan_mode)
        return "plan";
    if (host->approval == APPROVE_OFF || call->other_provider)
        return NULL;
    if (kind == EFFECT_DELETES || call->flagged || declares(host, call->tool, "destructiveHint"))
        return "risky";
    return host->approval == APPROVE_ALL ? "all" : NULL;
}

/*
 * Whether a call that only looks needs approval all the same: a command that the model has flagged,
 * and under `all` any command that it typed and any tool that only its own word calls read-only.
 */
static bool asks_though_it_looks(const struct host *host, const struct guarded_call *call)
{
    if (host->approval == APPROVE_OFF || call->other_provider || call->read_only)
        return false;
    if (call->flagged)
        return true;
    return host->approval == APPROVE_ALL &&
           (is_typed_command(call) || declares(host, call->tool, "readOnlyHint"));
}

/* What an answer of "always" would allow. A command that cannot be read stands only for itself. */
static const char *subject_of(struct arena *arena, const struct guarded_call *call,
                              const struct effect *effect)
{
    if (effect->program)
        return effect->program;
    if (effect->kind == EFFECT_CHANGES)
        return msg_always_changes(arena);
    return effect->kind == EFFECT_DELETES ? msg_always_deletes(arena)
                                          : str(call_argument(call, TYPE_COMMAND)).ptr;
}

/* Sets the permissions that the call needs and the user has not given for the session. */
static void find_missing_permissions(struct arena *arena, const struct host *host,
                                     const struct guarded_call *call, struct effects effects,
                                     struct decision *decision)
{
    cJSON *missing = json_array(arena);
    struct buf subjects = buf_new(arena);

    if (gravest_effect(effects) == EFFECT_READS && asks_though_it_looks(host, call))
        PUSH(arena, effects,
             (struct effect){ .kind = EFFECT_UNKNOWN,
                              .program = call_argument(call, TYPE_COMMAND) ? NULL : call->tool });
    EACH(effect, effects) {
        const char *reason = reason_to_ask(host, call, effect->kind);
        const char *subject = subject_of(arena, call, effect);
        const char *permission = reason ? format(arena, "%s:%s", reason, subject) : NULL;

        if (!permission || json_has_string(host->remembered, permission) ||
            json_has_string(missing, permission))
            continue;
        json_add_string(arena, missing, NULL, permission);
        buf_separate(&subjects, ", ");
        buf_puts(&subjects, subject);
    }
    if (!json_first(missing))
        return;
    decision->permissions = missing;
    decision->always =
        msg_approve_always(arena, .what = utf8_one_line(arena, buf_str(&subjects), LONGEST_LABEL));
}

struct decision guard_judge(struct arena *arena, const struct host *host,
                            const struct guarded_call *call)
{
    struct effects effects = call_effects(arena, host, call);
    struct decision decision = { .effects = effects };

    if (host->plan_mode && gravest_effect(effects) >= EFFECT_CHANGES)
        decision.refusal = msg_refused_in_plan(arena, .tool = call->name);
    else if (!call->other_provider)
        decision.refusal = refusal_by_clineignore(arena, host, call, effects);
    if (!decision.refusal && !call->other_provider)
        decision.refusal = refusal_of_device(arena, host, call, effects);
    if (decision.refusal || !call->tool)
        return decision;

    if (!call->other_provider &&
        (decision.refusal = lost_work_refusal(arena, host, call, &decision.suspect)))
        return decision;

    if (!call->approved)
        find_missing_permissions(arena, host, call, effects, &decision);
    if (decision.permissions && !host->can_ask)
        decision.refusal = host->plan_mode ? msg_unknown_in_plan(arena, .tool = call->name)
                                           : msg_nobody_to_ask(arena, .tool = call->name);
    return decision;
}
