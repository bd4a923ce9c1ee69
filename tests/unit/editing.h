/* Applying one call to one file, as pi would. */
#pragma once

#include "replies.h"
#include "support.h"

#define BLOCK(search, replace) "------- SEARCH\n" search "=======\n" replace "+++++++ REPLACE\n"

struct edited {
    const char *file;    /* afterwards */
    const char *refusal; /* or NULL */
    const cJSON *calls;
};

/* `content` is NULL for a file that does not exist. */
static inline struct edited edit_file(const char *path, const char *content, const char *reply)
{
    cJSON *files = json_object(arena);

    json_add_string(arena, files, path, content);

    struct host host = memory_host(arena, files);
    const cJSON *result =
        translate(arena, &host, &(struct translation_input){ str(reply), str("") });

    return (struct edited){
        json_get_string(host.workspace.files, path_resolve(&host.workspace, arena, path)),
        cJSON_GetStringValue(json_first(json_get(result, "notices"))),
        json_get(result, "calls"),
    };
}

/* A call in JSON, which carries any text unchanged. */
static inline const char *json_call(const char *tool, const char *path, const char *key,
                                    const char *value)
{
    cJSON *args = json_object(arena);

    json_add_string(arena, args, "path", path);
    json_add_string(arena, args, key, value);
    return format(arena, "<%s>%s</%s>", tool, json_print(arena, args), tool);
}

/* The file afterwards, or the refusal. */
static inline const char *outcome_of(const char *content, const char *reply)
{
    struct edited edited = edit_file("f", content, reply);

    if (edited.refusal)
        assert_string_equal(str(edited.file).ptr, str(content).ptr);
    return edited.refusal ? edited.refusal : edited.file;
}
