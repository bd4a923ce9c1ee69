/* Whatever Cline has stored, each call is followed by its result, and no cut parts the two. */
#include "resume/compaction.h"
#include "resume/convert.h"
#include "target.h"

static void check_pairs(const cJSON *messages)
{
    JSON_EACH(message, messages) {
        const cJSON *result = message->next;

        JSON_EACH(block, json_get(message, "content")) {
            if (!same(json_get_string(block, "type"), "toolCall"))
                continue;
            require(cJSON_IsObject(json_get(block, "arguments")));
            require(same(json_get_string(result, "toolCallId"), json_get_string(block, "id")));
            result = result->next;
        }
    }
}

static void fuzz(struct arena *arena, struct str bytes)
{
    struct workspace workspace = { .cwd = "/work", .root = "/work", .home = "/", .no_disk = true };
    struct task task = { .cwd = "/work/app", .is_session = bytes.len % 2 };
    const cJSON *messages =
        task_convert(arena, &workspace, &task, task_log_of(arena, json_parse(arena, bytes)));
    size_t kept = json_get_count(task_compaction(arena, messages, 300), "firstKept");

    check_pairs(messages);
    require(!json_get(cJSON_GetArrayItem(messages, (int)kept), "toolCallId"));
}
