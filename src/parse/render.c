#include "parse/render.h"

#include "parse/unwrap.h"

static void render_markup(struct buf *out, const char *name, const struct tool *tool,
                          const cJSON *args)
{
    buf_printf(out, "<%s>\n", name);
    JSON_EACH(arg, args) {
        const struct param *param = tool ? tool_param(tool, str(arg->string)) : NULL;
        bool block = param && (param->type == TYPE_TEXT || param->type == TYPE_DIFF);

        buf_printf(out, "<%s>%s", arg->string, block ? "\n" : "");
        buf_puts(out, json_as_text(out->arena, arg));
        buf_printf(out, "</%s>\n", arg->string);
    }
    buf_printf(out, "</%s>", name);
}

/* Tags cannot carry a value that holds the call's own tags, or whose edges would be trimmed. */
static bool fits_markup(const char *name, const struct tool *tool, const cJSON *args)
{
    struct arena scratch = { 0 };
    bool fits = cJSON_IsObject(args);

    JSON_EACH(arg, fits ? args : NULL) {
        const struct param *param = tool ? tool_param(tool, str(arg->string)) : NULL;
        struct str value = str(json_as_text(&scratch, arg));

        if (!param)
            continue;
        fits &= param->type == TYPE_TEXT ||
                (param->type == TYPE_DIFF ? !str_starts(str_trim(value), "```")
                                          : str_eq(unwrap_value(param, value), value));
        fits &= param->type == TYPE_TEXT || !str_has(value, CDATA_OPEN);
        fits &= !memchr(value.ptr, '<', value.len) ||
                (is_body(param) && !str_has(value, format(&scratch, "<%s", name)) &&
                 !str_has(value, format(&scratch, "</%s", name)) &&
                 !str_has(value, format(&scratch, "</%s", arg->string)) &&
                 !str_has(value, format(&scratch, "<%s", arg->string)));
    }
    arena_release(&scratch);
    return fits;
}

/* The first syntax that can hold a JSON call: its opener has no {name}. */
static const struct marker *json_marker(enum role role, uint32_t syntaxes)
{
    for (size_t i = 0, count = 1; i < count; i++) {
        count += str(spec_tag_states[i].next).len;
        EACH(marker, spec_tag_states[i].markers)
            if (marker->role == role && (marker->syntaxes & syntaxes) &&
                !strchr(marker->pattern, '{'))
                return marker;
    }
    return NULL;
}

void render_call(struct buf *out, const char *name, const struct tool *tool, const cJSON *args)
{
    const struct marker *open =
        fits_markup(name, tool, args) ? NULL : json_marker(ROLE_CALL_OPEN, ~0U);
    const struct marker *close = open ? json_marker(ROLE_CALL_CLOSE, open->syntaxes) : NULL;

    if (!close) {
        render_markup(out, name, tool, cJSON_IsObject(args) ? args : NULL);
        return;
    }
    buf_printf(out, "%s{\"name\":", open->pattern);
    json_write_string(out, str(name));
    buf_puts(out, ",\"arguments\":");
    buf_add_replacing(out, str(json_print(out->arena, args)), "<", "\\u003c");
    buf_printf(out, "}%s", close->pattern);
}
