#include "request/mcp_list.h"

#include "base/utf8.h"
#include "generated/messages.h"
#include "route/routes.h"

#define MCP_PREFIX "mcp__"
#define MOST_BYTES 6000
#define LONGEST_DESCRIPTION 100

static bool is_listed(const cJSON *namespace)
{
    return str_starts(str(namespace->string), MCP_PREFIX) && json_first(namespace);
}

static const char *tool_name(struct arena *arena, const cJSON *server, const cJSON *tool)
{
    return str_without_prefix(str(tool->string), format(arena, "%s__", server->string)).ptr;
}

static void add_descriptions(struct buf *out, const cJSON *server)
{
    JSON_EACH(tool, server) {
        struct str rest = str_trim(str(cJSON_GetStringValue(tool))), line = rest;

        str_split(&rest, '\n', &line);
        line = str_slice(line, 0, MIN(line.len, str_find(line, str(". "))));
        buf_printf(out, "\n- %s: %s", tool_name(out->arena, server, tool),
                   utf8_one_line(out->arena, line, LONGEST_DESCRIPTION));
    }
}

/* Adds the names of as many tools as fit before `out` has `limit` bytes. */
static void add_names(struct buf *out, const cJSON *server, size_t limit)
{
    size_t left = cJSON_GetArraySize(server);

    JSON_EACH(tool, server) {
        const char *name = tool_name(out->arena, server, tool);

        if (out->len + strlen(name) >= limit) {
            buf_printf(out, " %s", msg_mcp_more(out->arena, .count = left));
            return;
        }
        buf_printf(out, " %s%s", name, --left ? "," : "");
    }
}

/* Lists a server's tools in about `room` bytes: with descriptions if they fit, else by name. */
static void add_server(struct buf *out, const cJSON *server, size_t room)
{
    size_t limit = out->len + room;

    buf_printf(out, "\n%s",
               msg_mcp_server(out->arena, .name = server->string + strlen(MCP_PREFIX)));

    size_t start = out->len;

    add_descriptions(out, server);
    if (out->len > limit) {
        buf_resize(out, start);
        add_names(out, server, limit);
    }
}

/* The spec's tool that calls these, if a route leads to them. */
static const struct tool *find_caller(const struct host *host, const struct route **way)
{
    EACH(tool, spec_tools) {
        EACH_ROUTE(route, host, tool) {
            *way = route;
            if (str_starts(str(route->reaches), MCP_PREFIX) && !route_unusable(host, route) &&
                routes_offer(host, tool))
                return tool;
        }
    }
    return NULL;
}

const char *mcp_list(struct arena *arena, const struct host *host)
{
    const struct route *route = NULL;
    const struct tool *caller = find_caller(host, &route);
    struct buf list = buf_new(arena);
    size_t servers = 0;

    JSON_EACH(server, host->indirect_tools)
        servers += is_listed(server);
    if (!servers || !caller)
        return NULL;

    /* Each server has an equal share of the room that those before it have left. */
    JSON_EACH(server, host->indirect_tools)
        if (is_listed(server) && list.len < MOST_BYTES)
            add_server(&list, server, (MOST_BYTES - list.len) / servers--);

    const char *lookup = route->retry ? msg_mcp_lookup_search(arena) : msg_mcp_lookup_script(arena);

    return format(arena, "%s\n%s", msg_mcp_tools(arena, .tool = caller->name, .lookup = lookup),
                  list.ptr);
}
