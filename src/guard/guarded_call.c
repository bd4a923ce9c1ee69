#include "guard/guarded_call.h"

const cJSON *guarded_call_to_json(struct arena *arena, const struct guarded_call *call)
{
    cJSON *json = json_object(arena);
    cJSON *files = json_add_array(arena, json, "files");

    EACH(effect, call->files) {
        cJSON *file = json_add_object(arena, files, NULL);

        json_add_count(arena, file, "kind", effect->kind);
        json_add_string(arena, file, "path", effect->path);
    }
    json_add_string(arena, json, "name", call->name);
    json_add_string(arena, json, "laterText", call->later_text);
    json_add_string(arena, json, "identity", call->identity);
    json_add_flag(arena, json, "textChecked", call->text_checked);
    json_add_string(arena, json, "restsOn", call->rests_on);
    json_add_string(arena, json, "judgedPath", call->judged_path);
    json_add_flag(arena, json, "readOnly", call->read_only);
    json_add_flag(arena, json, "flagged", call->flagged);
    json_add_flag(arena, json, "builtCommand", call->built_command);
    json_add_flag(arena, json, "approved", call->approved);
    return json;
}

struct guarded_call guarded_call_from_json(struct arena *arena, const cJSON *json)
{
    struct guarded_call call = {
        .name = json_get_string(json, "name"),
        .later_text = json_get_string(json, "laterText"),
        .identity = json_get_string(json, "identity"),
        .text_checked = json_get_bool(json, "textChecked"),
        .rests_on = json_get_string(json, "restsOn"),
        .judged_path = json_get_string(json, "judgedPath"),
        .read_only = json_get_bool(json, "readOnly"),
        .flagged = json_get_bool(json, "flagged"),
        .built_command = json_get_bool(json, "builtCommand"),
        .approved = json_get_bool(json, "approved"),
    };

    JSON_EACH(file, json_get(json, "files"))
        PUSH(arena, call.files,
             (struct effect){
                 .kind = (enum effect_kind)MIN(json_get_count(file, "kind"), EFFECT_DELETES),
                 .path = json_get_string(file, "path") });
    return call;
}
