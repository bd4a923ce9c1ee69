#include "display/markdown.h"

const char *item_text(struct arena *arena, const cJSON *item)
{
    return json_as_text(arena, cJSON_IsObject(item) && item->child ? item->child : item);
}

static void add_value(struct buf *out, const struct param *param, const cJSON *value)
{
    size_t number = 0;

    if (cJSON_IsArray(value)) {
        JSON_EACH(item, value) {
            buf_separate(out, number ? "\n" : "\n\n");
            buf_printf(out, "%zu. %s", ++number, item_text(out->arena, item));
        }
        return;
    }
    buf_separate(out, "\n\n");
    if (param->type == TYPE_COMMAND)
        buf_printf(out, "```sh\n%s\n```", json_as_text(out->arena, value));
    else
        buf_puts(out, json_as_text(out->arena, value));
}

const char *markdown_of_call(struct arena *arena, const struct bound_call *bound)
{
    struct buf text = buf_new(arena);

    EACH(name, bound->tool->show) {
        const struct param *param = tool_param(bound->tool, str(*name));
        const cJSON *value = json_get(bound->values, *name);

        if (value && param->type != TYPE_CHECKLIST)
            add_value(&text, param, value);
    }
    return text.ptr;
}
