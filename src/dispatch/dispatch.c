#include "dispatch/dispatch.h"

#include "base/bug.h"
#include "change/target.h"
#include "generated/messages.h"
#include "guard/guard.h"
#include "route/handlers.h"
#include "route/route_args.h"
#include "route/routes.h"

#define HANDLER_ENTRY(constant, name, ...) [HANDLER_##constant] = handle_##name,
static bool (*const handlers[])(struct handling *) = { HANDLERS(HANDLER_ENTRY) };

static bool take_route(struct handling *handling, const struct route *route)
{
    cJSON *args = json_object(handling->arena);

    if (handling->prepared && search_lacks_regex(handling->prepared, route))
        return handling_refuse(handling, msg_regex_not_posix(handling->arena));
    EACH(arg, route->args)
        json_add(handling->arena, args, arg->name, route_arg_make(handling, arg));
    handling->route = route;
    handling->args = args;
    if (route->handler)
        return handlers[route->handler](handling);
    handling_call(handling, route->tool, args);
    handling->action.more = route->retry;
    if (route->output) {
        struct search *search = &handling->prepared->search;

        search->output = route->output;
        search->may_count =
            !handling->part && routes_can_count(handling->host, handling->bound->tool);
        handling->action.meta.search = search;
    }
    return true;
}

static const char *word_skip_reason(struct arena *arena, const struct route *route,
                                    enum skip_reason skip)
{
    switch (skip) {
    case SKIP_NONE:
        return msg_why_handler_declined(arena);
    case SKIP_UNDECLARED:
        return msg_why_undeclared(arena);
    case SKIP_NO_PROGRAM:
        return msg_why_no_program(arena);
    case SKIP_NO_SKILLS:
        return msg_why_no_skills(arena);
    case SKIP_CONDITION:
        return msg_why_needs(arena, .param = route->when);
    case SKIP_OTHER_PART:
        return msg_why_other_part(arena);
    case SKIP_TRIED:
        return msg_why_tried(arena);
    }
    BUG("an obstacle has no wording");
}

/* A call with a folder as its path becomes a call of the tool's `for_folder`, a listing. */
static const struct bound_call *redirect_folder(const struct handling *handling)
{
    const struct bound_call *bound = handling->bound;
    const struct host *host = handling->host;
    const struct tool *other = toolset_find(host->toolset, str(bound->tool->for_folder));
    const char *path =
        other ? json_get_string(bound->values, tool_main_param(bound->tool)->name) : NULL;

    if (!path || !other->search.path || !dispatch_offers(host, other) ||
        !disk_leads_to_folder(&host->workspace, handling->arena, path))
        return bound;

    struct bound_call *listing = NEW(handling->arena, struct bound_call);

    *listing = (struct bound_call){ other, other->name, json_object(handling->arena) };
    json_add_string(handling->arena, listing->values, other->search.path, path);
    return listing;
}

static void route_call(struct handling *handling)
{
    struct arena *arena = handling->arena;
    const struct tool *tool = (handling->bound = redirect_folder(handling))->tool;

    if (tool->search.kind)
        handling->prepared = search_prepare(arena, handling->host, handling->bound);
    EACH_ROUTE(route, handling->host, tool) {
        enum skip_reason skip = route_skip_reason(handling, route);
        bool taken = !skip && take_route(handling, route);

        handling_explain(handling,
                         msg_why_route(arena, .tool = route->tool,
                                       .outcome = taken ? msg_why_taken(arena)
                                                        : word_skip_reason(arena, route, skip),
                                       .number = route - tool->routes.at + 1));
        if (taken) {
            handling->action.route = route;
            return;
        }
    }
    handling_explain(handling, msg_why_fallback(arena));
    handling->action = (struct action){ ACTION_FALLBACK, .text = tool->fallback.reply };
}

static void forward_call(struct handling *handling)
{
    const struct tool *tool = handling->bound->tool;
    cJSON *args = json_object(handling->arena);

    JSON_EACH(value, handling->bound->values) {
        const struct param *param = tool_param(tool, str(value->string));

        if (!param || !param->advisory)
            json_add(handling->arena, args, value->string, value);
    }
    handling_explain(handling, msg_why_forwarded(handling->arena));
    handling_call(handling, tool->name, args);
}

struct action dispatch(struct arena *arena, const struct host *host, const struct bound_call *bound,
                       size_t part)
{
    struct handling handling = { arena, host, bound, .part = part, .why = buf_new(arena) };
    const char *refusal =
        bound->refusal || bound->answer ? bound->refusal : guard_refusal(arena, host, bound);

    if (refusal)
        handling_refuse(&handling, refusal);
    else if (bound->answer)
        handling.action = (struct action){ ACTION_FALLBACK, .text = bound->answer };
    else if (bound->tool->schema)
        forward_call(&handling);
    else if (bound->tool->show.len)
        handling.action = (struct action){ .kind = ACTION_SHOW };
    else
        route_call(&handling);
    guard_ask(&handling);
    handling.action.why = handling.why.ptr;
    return handling.action;
}

bool dispatch_offers(const struct host *host, const struct tool *tool)
{
    bool suits = !tool->models.len;

    EACH(family, tool->models)
        suits |= str_find_nocase(str(host->model), *family) != NOT_FOUND;
    if (!suits || tool->hidden || toolset_find(host->toolset, str(tool->name)) != tool)
        return false;
    EACH(route, tool->routes)
        if (!route_unusable(host, route))
            return true;
    return tool->show.len;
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
    if (guard_refusal(arena, host, bound))
        return false;
    EACH_ROUTE(route, host, bound->tool) {
        if (route_skip_reason(&handling, route))
            continue;
        if (bound->tool->search.kind || (route->handler && route->handler != HANDLER_WHOLE_FILE))
            return false;
        EACH(arg, route->args) {
            if (sole_param(bound->tool, arg) == body)
                *body_arg = arg->name;
            else
                json_add(arena, args, arg->name, route_arg_make(&handling, arg));
        }
        *action = (struct action){ ACTION_CALL, .tool = route->tool, .args = args };
        if (route->handler && starts_with_fetch(arena, host, json_get_string(args, "path")))
            return false;
        break;
    }
    return *body_arg;
}
