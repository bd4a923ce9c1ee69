#include "resume/task_log.h"

#include "generated/messages.h"
#include "spec/spec.h"

struct task_log task_log_of(struct arena *arena, const cJSON *messages)
{
    struct task_log log = { 0 };

    JSON_EACH(message, messages)
        PUSH(arena, log,
             (struct stored_message){
                 .kind = same(json_get_string(message, "role"), "assistant") ? STORED_REPLY
                                                                             : STORED_USER,
                 .content = json_get(message, "content"),
                 .model = json_get_string(json_get(message, "modelInfo"), "id"),
                 .time_ms = stored_time(arena, json_get(message, "ts")),
             });
    return log;
}

static void add_from(struct arena *arena, struct task_log *log, struct task_log source, size_t from)
{
    for (size_t i = from; i < source.len; i++)
        PUSH(arena, *log, source.at[i]);
}

/* How many of `messages` the compaction stands for; 0 if it was made of other messages. */
static size_t compacted_count(const cJSON *compaction, const cJSON *messages)
{
    struct str key = str(json_get_string(compaction, "source_last_message_key"));
    size_t count = json_get_count(compaction, "source_message_count"), number = 0;
    const char *last_id = NULL;

    JSON_EACH(message, json_get(compaction, "messages"))
        last_id = json_get_string(message, "id");
    JSON_EACH(message, messages) {
        const char *id = json_get_string(message, "id");

        /* Only a reply's id can be checked, since Cline gives new ones to results. */
        bool differs = id && same(json_get_string(message, "role"), "assistant") &&
                       str_starts(key, "id:") && !str_is(str_without_prefix(key, "id:"), id);

        if (++number == count || (!count && same(id, last_id)))
            return differs ? 0 : number;
    }
    return 0;
}

static struct task_log read_session(struct arena *arena, const struct task *task,
                                    struct buf *skipped)
{
    const cJSON *messages = json_get(
        task_file(arena, task, spec_resume.messages_file, cJSON_Object, skipped), "messages");
    const cJSON *compaction =
        task_file(arena, task, spec_resume.compaction_file, cJSON_Object, skipped);
    struct task_log whole = task_log_of(arena, messages);
    struct task_log compacted = task_log_of(arena, json_get(compaction, "messages"));
    size_t count = compacted_count(compaction, messages);

    if (!count || !compacted.len)
        return whole;
    add_from(arena, &compacted, whole, count);
    return compacted;
}

static struct task_log read_older_task(struct arena *arena, const struct task *task,
                                       struct buf *skipped)
{
    struct task_log whole =
        task_log_of(arena, task_file(arena, task, spec_resume.history_file, cJSON_Array, skipped));
    const cJSON *screen = task_file(arena, task, spec_resume.screen_file, cJSON_Array, skipped);
    const cJSON *range = NULL;

    /* Each entry of the screen has the index of the last message that was stored before it. */
    JSON_EACH(entry, screen) {
        double next = json_get_number(entry, "conversationHistoryIndex", -1) + 1;

        if (next > 0 && next < (double)whole.len)
            whole.at[(size_t)next].time_ms =
                MAX(whole.at[(size_t)next].time_ms, stored_time(arena, json_get(entry, "ts")));
        range = json_get(entry, "conversationHistoryDeletedRange");
    }
    if (task->deleted_range)
        range = task->deleted_range;

    double first = cJSON_GetNumberValue(cJSON_GetArrayItem(range, 0));
    double last = cJSON_GetNumberValue(cJSON_GetArrayItem(range, 1));
    bool is_valid = first >= 0 && first <= last && last < (double)whole.len;
    struct task_log log = { 0 };

    if (!is_valid)
        return whole;

    const char *note = msg_resume_truncated(arena, .count = (size_t)(last - first) + 1);

    add_from(arena, &log, (struct task_log){ .at = whole.at, .len = (size_t)first }, 0);
    PUSH(arena, log, (struct stored_message){ STORED_GAP, json_string(arena, note) });
    add_from(arena, &log, whole, (size_t)last + 1);
    return log;
}

struct task_log task_log_read(struct arena *arena, const struct task *task, struct buf *skipped)
{
    struct task_log log = task->is_session ? read_session(arena, task, skipped)
                                           : read_older_task(arena, task, skipped);
    int64_t time_ms = task->started_ms;

    /* A fork starts after its first messages. A message without a time gets the one before. */
    EACH(message, log)
        if (message->time_ms)
            time_ms = MIN(time_ms, message->time_ms);
    EACH(message, log) {
        time_ms = MAX(time_ms, message->time_ms);
        message->time_ms = time_ms;
    }
    return log;
}
