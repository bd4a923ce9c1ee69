#include "dispatch/routing.h"

#include "base/bug.h"
#include "generated/messages.h"
#include "route/handlers.h"
#include "route/route_args.h"
#include "route/routes.h"
#include "workspace/cline_mcp.h"
#include "workspace/mention_path.h"

#define HANDLER_ENTRY(constant, name, ...) [HANDLER_##constant] = handle_##name,
static bool (*const handlers[])(struct handling *) = { HANDLERS(HANDLER_ENTRY) };

static bool take_route(struct handling *handling, const struct route *route)
{
    cJSON *args = json_object(handling->arena);

    if (handling->prepared && search_lacks_regex(handling->prepared, route))
        return handling_refuse(handling, msg_regex_not_posix(handling->arena));
    handling->route = route;
    EACH(arg, route->args)
        json_add(handling->arena, args, arg->name, route_arg_make(handling, arg));
    handling->args = args;
    if (route->handler)
        return handlers[route->handler](handling);
    handling_call(handling, route->tool, args);
    handling->action.more = route->retry;
    handling->action.label = route_label(handling);
    if (route->output) {
        struct search *search = &handling->prepared->search;

        search->output = route->output;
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
    case SKIP_UNFIT:
        return msg_why_unfit(arena);
    case SKIP_UNREACHABLE:
        return msg_why_unreachable(arena);
    case SKIP_CONDITION:
        return msg_why_needs(arena, .param = route->when);
    case SKIP_TRIED:
        return msg_why_tried(arena);
    }
    BUG("a skip_reason has no wording");
}

/* A call with a folder as its path becomes a call of the tool's `for_folder`, a listing. */
static const struct bound_call *redirect_folder(const struct handling *handling)
{
    const struct bound_call *bound = handling->bound;
    const struct host *host = handling->host;
    const struct tool *other = toolset_find(host->toolset, str(bound->tool->for_folder));
    const char *path =
        other ? json_get_string(bound->values, tool_main_param(bound->tool)->name) : NULL;

    if (!path || !other->search.path || !routes_offer(host, other) ||
        !disk_leads_to_folder(&host->workspace, handling->arena, path))
        return bound;

    struct bound_call *listing = NEW(handling->arena, struct bound_call);

    *listing = (struct bound_call){ other, other->name, json_object(handling->arena) };
    json_add_string(handling->arena, listing->values, other->search.path, path);
    return listing;
}

/* pi does not take every name that Cline does, so an imported MCP server may have another. */
static const struct bound_call *rename_server(const struct handling *handling)
{
    struct arena *arena = handling->arena;

    EACH(param, handling->bound->tool->params) {
        const char *name = json_get_string(handling->bound->values, param->name);

        if (param->names_server && name) {
            struct bound_call *renamed = NEW(arena, struct bound_call);

            name = cline_mcp_find(arena, handling->host->indirect_tools, name);
            *renamed = *handling->bound;
            renamed->values =
                json_with(arena, renamed->values, param->name, json_string(arena, name));
            return renamed;
        }
    }
    return handling->bound;
}

static const char *fallback_reply(const struct handling *handling, const struct tool *tool)
{
    EACH(other, tool->fallback.instead)
        if (toolset_declaration(handling->host->toolset, *other))
            return msg_use_instead(handling->arena, .tool = tool->name, .other = *other);
    return tool->fallback.reply;
}

static void follow_routes(struct handling *handling)
{
    struct arena *arena = handling->arena;

    handling->bound = redirect_folder(handling);
    handling->bound = rename_server(handling);

    const struct tool *tool = handling->bound->tool;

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
    handling->action = (struct action){ ACTION_FALLBACK, .text = fallback_reply(handling, tool) };
}

static void forward_call(struct handling *handling)
{
    const struct tool *tool = handling->bound->tool;
    cJSON *args = json_object(handling->arena);
    struct buf ignored = buf_new(handling->arena);

    JSON_EACH(value, handling->bound->values) {
        const struct param *param = tool_param(tool, str(value->string));

        if (!param || !param->advisory)
            json_add(handling->arena, args, value->string, value);
        if (param && param->hidden && !param->advisory)
            buf_add_item(&ignored, ", ", param->name);
    }
    handling_explain(handling, msg_why_forwarded(handling->arena));
    handling_call(handling, tool->name, args);
    if (ignored.len)
        handling->action.meta.note = msg_params_ignored(handling->arena, .params = ignored.ptr);
}

/*
 * Records the paths that the call names. They count as read at least, whichever program a route
 * gives them to. The folder that a command runs in is not among them.
 */
static void record_named_paths(struct handling *handling)
{
    const struct bound_call *bound = handling->bound;

    if (!bound->tool || tool_param_of_type(bound->tool, TYPE_COMMAND))
        return;
    EACH(param, bound->tool->params)
        if (param->type == TYPE_PATH && json_get_string(bound->values, param->name))
            handling_affects(handling, EFFECT_READS, json_get_string(bound->values, param->name));
}

/* A model may copy a path from the user's message with its "@/". */
static const struct bound_call *without_mentions(struct arena *arena, const struct host *host,
                                                 const struct bound_call *bound)
{
    if (!bound->tool)
        return bound;

    struct bound_call *copy = NEW(arena, struct bound_call);

    *copy = *bound;
    EACH(param, bound->tool->params) {
        const char *given = json_get_string(bound->values, param->name), *path = given;

        if (given && param->type == TYPE_PATH)
            path = path_without_mention(&host->workspace, arena, given);
        if (path != given)
            copy->values = json_with(arena, copy->values, param->name, json_string(arena, path));
    }
    return copy;
}

struct handling route_call(struct arena *arena, const struct host *host,
                           const struct bound_call *bound, size_t part)
{
    struct handling handling = { arena, host, without_mentions(arena, host, bound), .part = part,
                                 .why = buf_new(arena) };

    record_named_paths(&handling);
    if (bound->refusal)
        handling_refuse(&handling, bound->refusal);
    else if (bound->answer)
        handling.action = (struct action){ ACTION_FALLBACK, .text = bound->answer };
    else if (bound->tool->schema)
        forward_call(&handling);
    else if (bound->tool->show.len)
        handling.action = (struct action){ .kind = ACTION_SHOW };
    else
        follow_routes(&handling);
    return handling;
}
