#include "parse/render.h"

#include "base/template.h"
#include "parse/unwrap.h"

static void render_markup(struct buf *out, const char *name, const struct tool *tool,
                          const cJSON *args)
{
    buf_printf(out, "<%s>\n", name);
    JSON_EACH(arg, args) {
        const struct param *param = tool ? tool_param(tool, str(arg->string)) : NULL;
        bool block = param && TRAITS(param).verbatim;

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
        fits &= TRAITS(param).whole_file ||
                (TRAITS(param).verbatim ? !str_starts(str_trim(value), "```")
                                        : str_eq(unwrap_value(param, value), value));
        fits &= TRAITS(param).whole_file || !str_has(value, CDATA_OPEN);
        fits &= !ends_in_stray_tag(&scratch, value);
        fits &= !memchr(value.ptr, '<', value.len) ||
                (TRAITS(param).body && !str_has(value, format(&scratch, "<%s", name)) &&
                 !str_has(value, format(&scratch, "</%s", name)) &&
                 !str_has(value, format(&scratch, "</%s", arg->string)) &&
                 !str_has(value, format(&scratch, "<%s", arg->string)));
    }
    arena_release(&scratch);
    return fits;
}

void render_call(struct buf *out, const char *name, const struct tool *tool, const cJSON *args)
{
    struct arena scratch = { 0 };
    cJSON *call = json_object(&scratch);

    if (fits_markup(name, tool, args)) {
        render_markup(out, name, tool, args);
    } else {
        json_add_string(&scratch, call, "name", name);
        json_add(&scratch, call, "arguments", args ? args : json_null(&scratch));

        /* Escape "<", so that no tag inside a value can be taken for the call's end. */
        struct str json = str_replace(&scratch, str(json_print(&scratch, call)), "<", "\\u003c");

        buf_puts(out, FILL(&scratch, spec_prompt.turns.json_call, "call", json.ptr));
    }
    arena_release(&scratch);
}
