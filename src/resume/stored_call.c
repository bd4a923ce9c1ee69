#include "resume/stored_call.h"

#include "edit/blocks.h"
#include "edit/markup.h"
#include "edit/patch.h"
#include "route/route_args.h"

struct mapper {
    struct arena *arena;
    const struct bound_call *bound;
    struct pi_calls calls;
};

static cJSON *add_call(struct mapper *mapper, const char *name, const char *path)
{
    cJSON *args = json_object(mapper->arena);

    json_add_string(mapper->arena, args, "path", path);
    PUSH(mapper->arena, mapper->calls, (struct pi_call){ name, args });
    return args;
}

static const char *lines_text(struct arena *arena, struct lines lines, size_t start, size_t end)
{
    struct buf text = buf_new(arena);

    for (size_t i = start; i < end; i++)
        buf_printf(&text, "%.*s\n", STR_ARG(lines.at[i]));
    return str_dup(arena, str_without_suffix(buf_str(&text), "\n"));
}

/* False without old text, which pi's edit needs. */
static bool add_edit(struct arena *arena, cJSON *edits, const char *old_text, const char *new_text)
{
    cJSON *edit = json_add_object(arena, edits, NULL);

    json_add_string(arena, edit, "oldText", old_text);
    json_add_string(arena, edit, "newText", str(new_text).ptr);
    return str(old_text).len;
}

static cJSON *add_edit_call(struct mapper *mapper, const char *path)
{
    return json_add_array(mapper->arena, add_call(mapper, "edit", path), "edits");
}

static bool map_write(struct mapper *mapper, const char *path, const char *content)
{
    json_add_string(mapper->arena, add_call(mapper, "write", path), "content", content);
    return content;
}

static bool map_read(struct mapper *mapper, const cJSON *args)
{
    cJSON *read = add_call(mapper, "read", json_get_string(args, "path"));
    size_t first = json_get_count(args, "first"), last = json_get_count(args, "last");

    json_add_count(mapper->arena, read, "offset", first);
    if (last && last >= first)
        json_add_count(mapper->arena, read, "limit", last - MAX(first, 1) + 1);
    return true;
}

static bool map_diff(struct mapper *mapper, const cJSON *args)
{
    struct arena *arena = mapper->arena;
    cJSON *edits = add_edit_call(mapper, json_get_string(args, "path"));
    struct blocks blocks = { 0 };
    unsigned leniencies = 0;
    bool mapped =
        !blocks_parse(arena, str(json_get_string(args, "diff")), &blocks, &leniencies).code;

    EACH(block, blocks) {
        size_t divider = 0;

        while (divider < block->len && !divider_len(block->at[divider]))
            divider++;
        mapped &= add_edit(arena, edits, lines_text(arena, *block, 0, divider),
                           lines_text(arena, *block, divider + 1, block->len));
    }
    return mapped;
}

static bool map_text_edit(struct mapper *mapper, const cJSON *args)
{
    const char *path = json_get_string(args, "path"), *old_text = json_get_string(args, "old");
    const char *new_text = json_get_string(args, "new");

    if (json_get(args, "line"))
        return false;
    if (!str(old_text).len)
        return map_write(mapper, path, new_text);
    return add_edit(mapper->arena, add_edit_call(mapper, path), old_text, new_text);
}

static bool map_patch(struct mapper *mapper, const cJSON *args)
{
    struct arena *arena = mapper->arena;
    struct patch patch = { 0 };
    bool mapped = !patch_parse(arena, str(json_get_string(args, "input")), NULL, &patch).code;

    EACH(file, patch.files) {
        if (!mapped || file->kind == PATCH_DELETE || file->move_to.len)
            return false;
        if (file->kind == PATCH_ADD) {
            map_write(mapper, str_dup(arena, file->path), file->content.ptr);
            continue;
        }

        cJSON *edits = add_edit_call(mapper, str_dup(arena, file->path));

        EACH(hunk, file->hunks)
            mapped &= add_edit(arena, edits, lines_text(arena, hunk->search, 0, hunk->search.len),
                               lines_text(arena, hunk->replace, 0, hunk->replace.len));
    }
    return mapped;
}

static bool map_command(struct mapper *mapper)
{
    struct buf command = buf_new(mapper->arena);

    EACH(param, mapper->bound->tool->params) {
        const cJSON *value = json_get(mapper->bound->values, param->name);

        if (param->type == TYPE_COMMAND)
            buf_puts(&command, cJSON_GetStringValue(value));
        JSON_EACH(word, param->type == TYPE_WORDS ? value : NULL) {
            buf_putc(&command, ' ');
            buf_add_shell_word(&command, str(json_as_text(mapper->arena, word)));
        }
    }
    json_add_string(mapper->arena, add_call(mapper, "bash", NULL), "command", command.ptr);
    return true;
}

static bool map_search(struct mapper *mapper)
{
    const struct search_spec *search = &mapper->bound->tool->search;
    const cJSON *values = mapper->bound->values;

    if (search->kind != SEARCH_MATCHES && search->kind != SEARCH_LISTING)
        return false;

    cJSON *args = add_call(mapper, search->kind == SEARCH_MATCHES ? "grep" : "ls",
                           json_get_string(values, search->path));

    json_add(mapper->arena, args, "pattern", json_get(values, search->pattern));
    json_add(mapper->arena, args, "glob", json_get(values, search->glob));
    return true;
}

/* Goes by the handler of the tool's first route, and by the names that it gives the values. */
static bool map_bound(struct mapper *mapper)
{
    const struct tool *tool = mapper->bound->tool;
    cJSON *args = json_object(mapper->arena);

    if (mapper->bound->refusal || !tool->routes.len)
        return false;
    if (tool_param_of_type(tool, TYPE_COMMAND))
        return map_command(mapper);
    EACH(arg, tool->routes.at->args)
        if (sole_param(tool, arg))
            json_add(mapper->arena, args, arg->name,
                     json_get(mapper->bound->values, sole_param(tool, arg)->name));

    switch (tool->routes.at->handler) {
    case HANDLER_LINE_RANGE:
        return map_read(mapper, args);
    case HANDLER_WHOLE_FILE:
        return map_write(mapper, json_get_string(args, "path"), json_get_string(args, "content"));
    case HANDLER_SEARCH_REPLACE:
        return map_diff(mapper, args);
    case HANDLER_TEXT_EDIT:
        return map_text_edit(mapper, args);
    case HANDLER_PATCH:
        return map_patch(mapper, args);
    default:
        return map_search(mapper);
    }
}

/* Providers take only an object as arguments. */
static struct pi_call unmapped(struct arena *arena, const struct call *call)
{
    cJSON *args = cJSON_IsObject(call->args) ? call->args : json_member(arena, "input", call->args);

    return (struct pi_call){ tool_name_portable(arena, call->name), args };
}

static struct bound_calls bind_stored(struct arena *arena, const struct call *call)
{
    struct bound_calls bound = { 0 };
    struct call meant = *call;

    meant.doubt = DOUBT_NONE; /* Cline has run it, whatever we would have doubted */
    bind_call(arena, &meant, 0, &bound);
    return bound;
}

struct pi_calls stored_call_map(struct arena *arena, const struct call *call)
{
    struct bound_calls bound = bind_stored(arena, call);
    struct mapper mapper = { .arena = arena };
    bool mapped = true;

    EACH(one, bound) {
        mapper.bound = one;
        mapped = mapped && map_bound(&mapper);
    }
    if (!mapped || !mapper.calls.len) {
        mapper.calls.len = 0;
        PUSH(arena, mapper.calls, unmapped(arena, call));
    }
    return mapper.calls;
}

const char *stored_call_text(struct arena *arena, const struct call *call)
{
    struct bound_calls bound = bind_stored(arena, call);
    struct buf text = buf_new(arena);

    EACH(one, bound)
        EACH(name, call->tool->show) {
            const cJSON *value = json_get(one->values, *name);

            if (cJSON_IsString(value))
                buf_add_item(&text, "\n\n", value->valuestring);
            JSON_EACH(option, value)
                buf_printf(&text, "\n- %s", json_as_text(arena, option));
        }
    return text.ptr;
}
