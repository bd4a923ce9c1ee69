#include "dispatch/dispatch.h"

#include "change/target.h"
#include "dispatch/routing.h"
#include "generated/messages.h"
#include "guard/guard.h"
#include "guard/lost_work.h"
#include "guard/question.h"
#include "host/file_view.h"
#include "route/route_args.h"
#include "route/routes.h"

/* How many lines of change a question shows for all later parts of a call together. */
#define LATER_LINES_SHOWN 24

static bool is_flagged_risky(const struct bound_call *bound)
{
    EACH(param, bound->tool->params)
        if (param->flags_risk && json_get_bool(bound->values, param->name))
            return true;
    return false;
}

static bool is_fetch(const struct action *action)
{
    return action->meta.op.kind == FILE_OP_FETCHED;
}

static struct guarded_call guarded_call_of(const struct handling *handling)
{
    const struct action *action = &handling->action;
    const struct bound_call *bound = handling->bound;
    bool is_call = action->kind == ACTION_CALL;
    bool continues = handling->part && handling->part_count > 1;

    return (struct guarded_call){
        .name = bound->name,
        .tool = is_call ? action->tool : NULL,
        .args = action->args,
        .files = handling->files,
        .identity = str_hash_hex(handling->arena,
                                 json_hash(handling->args ? handling->args : action->args)),
        .rests_on =
            is_call && same(action->tool, "write") && !handling->host->workspace.files_elsewhere
                ? action->meta.op.before
                : NULL,
        .judged_path = action->meta.op.path,
        .suspicions = handling->suspicions,
        .text_checked = handling->text_checked,
        .read_only = bound->tool->read_only,
        .flagged = is_flagged_risky(bound),
        .built_command = handling->part_count || !tool_param_of_type(bound->tool, TYPE_COMMAND),

        /* Every part of a call is judged, and approved, before the first one runs. */
        .approved = continues || is_fetch(action),
        .work_checked = continues,
    };
}

/* What a dry run of all parts of a call has shown. */
struct dry_run {
    size_t stopped_at;   /* the first part that is refused or needs a fetch, or NOT_FOUND */
    struct buf refusals; /* of the suspect parts, all at once, since sending it again passes all */
    struct file_op suspect;
    struct buf later_text;
};

/* Tries one part in a scratch arena, since a patch may name many large files. */
static void try_part(const struct handling *first, size_t part, struct dry_run *run)
{
    struct arena scratch = { 0 };
    struct handling handling = route_call(&scratch, first->host, first->bound, part);
    struct guarded_call call = guarded_call_of(&handling);
    struct file_op suspect;
    const char *refusal;

    call.work_checked = false;
    if (!call.tool || is_fetch(&handling.action)) {
        run->stopped_at = part;
    } else if ((refusal = lost_work_refusal(&scratch, first->host, &call, &suspect))) {
        buf_separate(&run->refusals, "\n");
        buf_puts(&run->refusals, refusal);
        run->suspect = (struct file_op){ suspect.kind, str_dup(first->arena, str(suspect.path)),
                                         .after = str_dup(first->arena, str(suspect.after)) };
    } else if (part) {
        struct buf text = buf_new(&scratch);

        question_add_call(&text, first->host, &call, LATER_LINES_SHOWN / (first->part_count - 1));
        buf_add(&run->later_text, buf_str(&text));
    }
    arena_release(&scratch);
}

/* Checks every part of a call before the first one runs. If one cannot run, replaces the action. */
static void check_all_parts(struct handling *handling, struct guarded_call *call)
{
    struct arena *arena = handling->arena;
    struct action *action = &handling->action;
    struct dry_run run = { NOT_FOUND, buf_new(arena), .later_text = buf_new(arena) };

    for (size_t part = 0; part < handling->part_count && run.stopped_at == NOT_FOUND; part++)
        try_part(handling, part, &run);
    if (run.stopped_at != NOT_FOUND) {
        *action = route_call(arena, handling->host, handling->bound, run.stopped_at).action;
    } else if (run.refusals.len) {
        handling_refuse(handling, run.refusals.ptr);
        action->meta.op = run.suspect;
    }
    if (action->kind == ACTION_REFUSE)
        action->text = msg_no_part_applied(arena, .refusal = action->text);
    *call = guarded_call_of(handling);
    call->later_text = run.later_text.ptr;
}

/* What pi's hooks need of a call: the guard's record, and how to shape the result. */
static const cJSON *record_for_hooks(const struct handling *handling,
                                     const struct guarded_call *call)
{
    struct arena *arena = handling->arena;
    const struct call_meta *meta = &handling->action.meta;
    cJSON *read = json_object(arena);
    cJSON *record = json_with(arena, guarded_call_to_json(arena, call), "search",
                              meta->search ? search_to_json(arena, meta->search) : NULL);

    json_add_flag(arena, read, "fetched", is_fetch(&handling->action));
    json_add_flag(arena, read, "inPicture", meta->in_picture);
    json_add_flag(arena, read, "powershell",
                  toolset_shell(handling->host->toolset) == SHELL_POWERSHELL);
    json_add(arena, record, "read", json_first(read) ? read : NULL);
    return record;
}

static void apply_guard(struct handling *handling)
{
    struct guarded_call call = guarded_call_of(handling);

    if (!handling->part && handling->part_count > 1)
        check_all_parts(handling, &call);

    struct decision decision = guard_judge(handling->arena, handling->host, &call);

    if (decision.refusal) {
        handling_refuse(handling, decision.refusal);
        handling->action.meta.op = decision.suspect;
        handling->action.forbidden = !decision.suspect.kind;
    } else if (call.tool) {
        handling->action.guard = record_for_hooks(handling, &call);
        handling->action.meta.saves =
            saves_since_last_call(handling->arena, handling->host, decision.effects);
    }
}

struct action dispatch(struct arena *arena, const struct host *host, const struct bound_call *bound,
                       size_t part)
{
    struct handling handling = route_call(arena, host, bound, part);

    if (!bound->refusal && !bound->answer && !host->toolset->external)
        apply_guard(&handling);
    handling.action.why = handling.why.ptr;
    return handling.action;
}

static bool starts_with_fetch(struct arena *arena, const struct host *host, const char *path)
{
    if (!host->workspace.files_elsewhere)
        return false;

    struct target target = target_open(arena, host, "edit", str(path).ptr);

    return target_needs_fetch(arena, &target, host);
}

bool dispatch_preview(struct arena *arena, const struct host *host, const struct bound_call *bound,
                      const struct param *body, struct action *action, const char **body_arg)
{
    struct handling handling = { arena, host, bound };
    cJSON *args = json_object(arena);

    *body_arg = NULL;
    EACH_ROUTE(route, host, bound->tool) {
        if (route_skip_reason(&handling, route))
            continue;
        if (bound->tool->search.kind || (route->handler && route->handler != HANDLER_WHOLE_FILE))
            return false;
        handling.route = route;
        EACH(arg, route->args) {
            if (sole_param(bound->tool, arg) == body)
                *body_arg = arg->name;
            else
                json_add(arena, args, arg->name, route_arg_make(&handling, arg));
        }
        *action = (struct action){ ACTION_CALL, .tool = route->tool, .args = args };
        if (guard_judge(arena, host,
                        &(struct guarded_call){ bound->name, route->tool, args, .approved = true,
                                                .work_checked = true })
                .refusal)
            return false;
        if (route->handler && starts_with_fetch(arena, host, json_get_string(args, "path")))
            return false;
        break;
    }
    return *body_arg;
}
