/* The handlers that only work out what to read or call. */
#include "generated/messages.h"
#include "parse/unwrap.h"
#include "results/notebook.h"
#include "results/read.h"
#include "route/handlers.h"
#include "route/routes.h"

#define MCP_NAME_LIMIT 64
#define MCP_HASH_SUFFIX 9 /* "_" and eight digits, on a name that is too long or not unique */

/* Reads a range of lines: "10-20", "[10, 20]", "10-" or "10". */
static void read_range(const char *range, size_t *first, size_t *last)
{
    const char *digits = "0123456789";
    size_t *bounds[] = { first, last };
    long long number;

    range += strcspn(range, "-0123456789");
    for (size_t i = 0; i < COUNT(bounds); i++) {
        size_t len = strspn(range, digits);

        if (str_to_int((struct str){ range, len }, &number))
            *bounds[i] = (size_t)number;
        if (range[len])
            range += len + strcspn(range + len, digits);
    }
}

/* Whether the latest read of the file that `action` reads has ended inside a notebook's picture. */
static bool continues_picture(const struct handling *handling)
{
    struct str latest = str("");

    EACH(entry, handling->host->history)
        if (entry->op.kind == FILE_OP_READ &&
            path_same(entry->op.path, handling->action.meta.op.path))
            latest = entry->output;
    return notebook_ends_in_picture(read_lines(handling->arena, latest));
}

/* A `part` other than 0 is the line at which a notebook that pi has cut is read on. */
bool handle_line_range(struct handling *handling)
{
    struct arena *arena = handling->arena;
    size_t first = json_get_count(handling->args, "first"),
           last = json_get_count(handling->args, "last");
    size_t count = json_get_count(handling->args, "count");

    read_range(handling_text(handling, "range"), &first, &last);

    size_t offset = last ? MIN(first, last) : first;
    cJSON *args = json_object(arena);

    if (last)
        count = MAX(first, last) - MAX(offset, 1) + 1;
    if (handling->part && count)
        count -= handling->part - MAX(offset, 1);
    if (handling->part)
        offset = handling->part;
    json_add(arena, args, "path", json_get(handling->args, "path"));
    if (offset)
        json_add_number(arena, args, "offset", (double)offset);
    if (count)
        json_add_number(arena, args, "limit", (double)count);
    handling_call(handling, "read", args);
    handling->action.meta.reads_on = is_notebook(json_get_string(args, "path"));
    handling->action.meta.in_picture = handling->part && continues_picture(handling);
    return true;
}

static bool is_hashed_form(struct str declared, struct str wanted)
{
    if (declared.len <= MCP_HASH_SUFFIX || wanted.len <= MCP_NAME_LIMIT)
        return false;

    struct str stem = str_slice(declared, 0, declared.len - MCP_HASH_SUFFIX);

    return declared.len == MCP_NAME_LIMIT && str_eq(stem, str_slice(wanted, 0, stem.len));
}

static const char *with_underscores(char *name)
{
    for (char *c = name; *c; c++)
        *c = (char)(is_word(*c) ? *c : '_');
    return name;
}

bool handle_mcp_lookup(struct handling *handling)
{
    const char *server = str(json_get_string(handling->args, "server")).ptr;
    const char *tool = str(json_get_string(handling->args, "tool")).ptr, *found = NULL;
    const cJSON *arguments = json_get(handling->args, "arguments");
    size_t candidates = 0;

    /* Accept a server or tool name that already has pi's "mcp__" prefix. */
    char *wanted = str_starts(str(tool), "mcp__")
                       ? str_dup(handling->arena, str(tool))
                       : format(handling->arena, "%s%s__%s",
                                str_starts(str(server), "mcp__") ? "" : "mcp__", server, tool);

    with_underscores(wanted);
    JSON_EACH(declaration, handling->host->toolset->declared) {
        const char *name = json_get_string(declaration, "name");

        if (same(name, wanted) || is_hashed_form(str(name), str(wanted))) {
            found = name;
            candidates++;
        }
    }
    if (candidates != 1)
        return false;
    if (!cJSON_IsObject(arguments))
        return handling_refuse(
            handling, msg_mistake_bad_value(handling->arena, .tool = handling->bound->name,
                                            .param = "arguments",
                                            .expected = msg_expect_object(handling->arena)));
    return handling_call(handling, found, arguments);
}

bool handle_mcp_proxy(struct handling *handling)
{
    struct str server = str_without_prefix(str(handling_text(handling, "server")), "mcp__");
    const char *name = with_underscores(format(handling->arena, "mcp__%s", server.ptr));
    const cJSON *declaration = toolset_declaration(handling->host->toolset, name);
    const cJSON *properties = json_get(json_get(declaration, "parameters"), "properties");

    if (!declaration ||
        (properties && !(json_get(properties, "tool") && json_get(properties, "args"))))
        return false;
    return handling_call(handling, name, handling->args);
}

/* Moves past the next element called `name` and returns its text, or NULL. */
static const char *take_element(struct arena *arena, struct str *rest, const char *name)
{
    size_t open = str_find(*rest, str(format(arena, "<%s>", name)));

    if (open == NOT_FOUND)
        return NULL;
    *rest = str_from(*rest, open + strlen(name) + 2);
    return decode_entities(arena, str_slice(*rest, 0, MIN(rest->len, str_find(*rest, str("</")))));
}

bool handle_skill_lookup(struct handling *handling)
{
    struct arena *arena = handling->arena;
    struct str rest = str(handling->host->system);
    struct buf known = buf_new(arena);
    const char *wanted = str(json_get_string(handling->args, "name")).ptr, *name, *location;

    rest = str_from(rest, str_find(rest, str(SKILLS_TAG)));
    while ((name = take_element(arena, &rest, "name")) &&
           (location = take_element(arena, &rest, "location"))) {
        if (same(name, wanted)) {
            cJSON *args = json_object(arena);

            json_add_string(arena, args, "path", location);
            return handling_call(handling, "read", args);
        }
        buf_separate(&known, ", ");
        buf_puts(&known, name);
    }
    return handling_refuse(handling, msg_no_such_skill(arena, .name = wanted, .known = known.ptr));
}
