#include "resume/content.h"

#include "spec/string_list.h"

struct gathered gathered_new(struct arena *arena)
{
    return (struct gathered){ .text = buf_new(arena), .images = json_array(arena) };
}

void gather_text(struct gathered *gathered, struct str text)
{
    if (str_is_blank(text))
        return;
    buf_separate(&gathered->text, "\n\n");
    buf_add(&gathered->text, text);
}

static void gather_image(struct gathered *gathered, const cJSON *block)
{
    struct arena *arena = gathered->text.arena;
    const cJSON *source = json_get(block, "source");
    const char *data = json_get_string(source ? source : block, "data");
    const char *type = json_get_string(source, "media_type");
    cJSON *image = json_typed(arena, "image");

    if (!type)
        type = json_get_string(block, json_get(block, "mimeType") ? "mimeType" : "mediaType");
    json_add_string(arena, image, "data", data);
    json_add_string(arena, image, "mimeType", type);
    if (str(data).len && str_starts(str(type), "image/"))
        json_add(arena, gathered->images, NULL, image);
}

static bool is_outcome(const cJSON *value)
{
    return json_get(value, "query") && cJSON_IsBool(json_get(value, "success"));
}

void gather(struct gathered *gathered, const cJSON *value)
{
    struct arena *arena = gathered->text.arena;
    const char *type = json_get_string(value, "type");

    if (cJSON_IsArray(value)) {
        JSON_EACH(item, value)
            gather(gathered, item);
    } else if (is_outcome(value)) {
        gather(gathered, json_get(value, "result"));
        gather(gathered, json_get(value, "error"));
        gathered->failed |= !json_get_bool(value, "success");
    } else if (same(type, "text")) {
        gather(gathered, json_get(value, "text"));
    } else if (same(type, "image")) {
        gather_image(gathered, value);
    } else if (same(type, "file")) {
        gather_text(gathered, str(format(arena, "%s%s\">\n%s\n</file>", spec_pi.attachment_start,
                                         str(json_get_string(value, "path")).ptr,
                                         str(json_get_string(value, "content")).ptr)));
    } else if (value && !cJSON_IsNull(value)) {
        gather_text(gathered, str(json_as_text(arena, value)));
    }
}

const cJSON *batch_outcomes(struct arena *arena, const cJSON *content)
{
    cJSON *list = json_array(arena);

    if (cJSON_IsString(content))
        content = json_parse(arena, str(content->valuestring));
    if (cJSON_IsArray(content))
        return is_outcome(json_first(content)) ? content : NULL;
    json_add(arena, list, NULL, content);
    return is_outcome(content) ? list : NULL;
}

cJSON *text_block(struct arena *arena, const char *type, const char *text)
{
    cJSON *block = json_typed(arena, type);

    json_add_string(arena, block, type, text);
    return block;
}

cJSON *gathered_blocks(const struct gathered *gathered)
{
    struct arena *arena = gathered->text.arena;
    cJSON *blocks = json_array(arena);

    if (gathered->text.len)
        json_add(arena, blocks, NULL, text_block(arena, "text", gathered->text.ptr));
    JSON_EACH(image, gathered->images)
        json_add(arena, blocks, NULL, image);
    return blocks;
}
