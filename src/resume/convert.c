#include "resume/convert.h"

#include "base/os.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "resume/round.h"
#include "resume/stored_text.h"

#define CUSTOM_TYPE "cline-task"

struct converter {
    struct arena *arena;
    const char *other_cwd; /* the task's, unless it is the workspace's */
    cJSON *messages;
    cJSON *open_reply; /* the last message, if that is a reply */
    size_t call_count;
};

static cJSON *add_message(struct converter *converter, const char *role, const cJSON *content,
                          int64_t time_ms)
{
    cJSON *message = json_add_object(converter->arena, converter->messages, NULL);

    json_add_string(converter->arena, message, "role", role);
    json_add(converter->arena, message, "content", content);
    json_add_number(converter->arena, message, "timestamp", (double)time_ms);
    converter->open_reply = NULL;
    return message;
}

static void add_custom(struct converter *converter, const cJSON *content, int64_t time_ms,
                       bool shown)
{
    cJSON *message = add_message(converter, "custom", content, time_ms);

    json_add_string(converter->arena, message, "customType", CUSTOM_TYPE);
    json_add(converter->arena, message, "display", json_bool(converter->arena, shown));
}

/* Nine letters and digits, which is the only form that Mistral takes. */
static const char *call_id(struct arena *arena, size_t number)
{
    return format(arena, "cl%07zu", number);
}

static cJSON *call_block(const struct converter *converter, struct pi_call call, size_t number)
{
    struct arena *arena = converter->arena;
    cJSON *block = json_typed(arena, "toolCall");
    const char *path = json_get_string(call.args, "path");

    if (converter->other_cwd && path && path_is_relative(path) && builtin_named(str(call.name)))
        call.args = json_with(arena, call.args, "path",
                              json_string(arena, path_join(arena, converter->other_cwd, path)));
    json_add_string(arena, block, "id", call_id(arena, number));
    json_add_string(arena, block, "name", call.name);
    json_add(arena, block, "arguments", call.args);
    return block;
}

static void add_reply(struct converter *converter, const struct round *round,
                      const struct stored_message *stored)
{
    struct arena *arena = converter->arena;
    cJSON *content = json_array(arena), *reply = converter->open_reply;
    size_t number = converter->call_count;

    if (round->thinking.text.len)
        json_add(arena, content, NULL, text_block(arena, "thinking", round->thinking.text.ptr));
    if (round->words.text.len)
        json_add(arena, content, NULL,
                 text_block(arena, "text",
                            format(arena, "%s%s", reply ? "\n\n" : "", round->words.text.ptr)));
    EACH(call, round->calls)
        if (call->call.name)
            json_add(arena, content, NULL, call_block(converter, call->call, ++number));
    if (!json_first(content))
        return;

    /* Join replies with nothing left between them, since some providers refuse two in a row. */
    if (!reply) {
        reply = add_message(converter, "assistant", json_array(arena), stored->time_ms);
        json_add_string(arena, reply, "model", stored->model);
    }
    JSON_EACH(block, content)
        json_add(arena, json_get(reply, "content"), NULL, block);
    if (number > converter->call_count)
        json_add_string(arena, reply, "stopReason", "toolUse");
    converter->open_reply = reply;
}

static void add_diff_lines(struct buf *diff, char sign, const char *text)
{
    for (struct str rest = str(text), line; str_split(&rest, '\n', &line);) {
        buf_separate(diff, "\n");
        buf_printf(diff, "%c %.*s", sign, STR_ARG(line));
    }
}

/* pi's screen draws an edit from the `details` of its result. The line numbers are not known. */
static cJSON *edit_details(struct arena *arena, const cJSON *args)
{
    struct buf diff = buf_new(arena);

    JSON_EACH(edit, json_get(args, "edits")) {
        add_diff_lines(&diff, '-', json_get_string(edit, "oldText"));
        add_diff_lines(&diff, '+', json_get_string(edit, "newText"));
    }
    return diff.len ? json_member(arena, "diff", json_string(arena, diff.ptr)) : NULL;
}

/*
 * A read gets the time of its call, and so does a missing result: Cline stores a message anew, with
 * a later time, when it resumes a task.
 */
static void add_results(struct converter *converter, struct round *round, int64_t call_ms,
                        int64_t result_ms)
{
    struct arena *arena = converter->arena;

    EACH(call, round->calls) {
        if (!call->call.name)
            continue;
        if (!call->answered)
            gather_text(&call->result, str(msg_resume_no_result(arena)));

        bool took_time = call->answered && !(call->tool && call->tool->read_only);
        cJSON *message = add_message(converter, "toolResult", gathered_blocks(&call->result),
                                     took_time ? result_ms : call_ms);

        json_add_string(arena, message, "toolCallId", call_id(arena, ++converter->call_count));
        json_add_string(arena, message, "toolName", call->call.name);
        json_add(arena, message, "details", edit_details(arena, call->call.args));
        json_add(arena, message, "isError",
                 json_bool(arena, call->result.failed || !call->answered));
    }
}

/* Whether a result of a call in a reply's text is in `message`, as in a migrated task. */
static bool has_result_header(const struct stored_message *message)
{
    JSON_EACH(block, message->content) {
        struct str text = str(json_get_string(block, "text")), name;

        if (take_result_header(&text, &name))
            return true;
    }
    return false;
}

/* Converts the round that starts at `first`, and returns the start of the next. */
static const struct stored_message *add_round(struct converter *converter, struct round round,
                                              const struct stored_message *first,
                                              const struct stored_message *end, bool is_session)
{
    const struct stored_message *next = first + (first->kind != STORED_USER);
    int64_t result_ms = first->time_ms;

    if (first->kind == STORED_GAP)
        gather(&round.context, first->content);
    if (first->kind == STORED_REPLY) {
        round_read_reply(&round, first->content,
                         !is_session || (next < end && has_result_header(next)));
        add_reply(converter, &round, first);
    }
    for (; next < end && next->kind == STORED_USER; next++) {
        round_read_response(&round, next->content);

        /* What the user typed may be days later than the results, and must not date them. */
        if (next == first + 1 && !round.typed.text.len)
            result_ms = next->time_ms;
    }
    add_results(converter, &round, first->time_ms, result_ms);

    const cJSON *typed = gathered_blocks(&round.typed), *context = gathered_blocks(&round.context);

    if (json_first(typed))
        add_message(converter, "user", typed, next[-1].time_ms);
    if (json_first(context))
        add_custom(converter, context, next[-1].time_ms, false);
    return next;
}

const char *task_date(struct arena *arena, const struct task *task)
{
    return format(arena, "%.16s", os_local_time(arena, task->updated_ms));
}

cJSON *task_convert(struct arena *arena, const struct workspace *workspace, const struct task *task,
                    struct task_log log)
{
    struct converter converter = { .arena = arena, .messages = json_array(arena) };
    const char *note = msg_resume_note(arena, .date = task_date(arena, task));
    struct toolset toolset;

    if (!log.len)
        return NULL;
    if (task->cwd && !path_same(path_real(workspace, arena, task->cwd),
                                path_real(workspace, arena, workspace->cwd))) {
        converter.other_cwd = task->cwd;
        note = msg_resume_note_elsewhere(arena, .note = note, .cwd = workspace->cwd,
                                         .folder = utf8_one_line(arena, str(task->cwd), SIZE_MAX));
    }
    toolset_init(&toolset, arena, toolset_declare(arena, NULL));
    for (const struct stored_message *at = log.at, *end = log.at + log.len; at < end;)
        at = add_round(&converter, round_new(arena, &toolset), at, end, task->is_session);
    if (!json_first(converter.messages))
        return NULL;
    add_custom(&converter, json_string(arena, note), os_time_ms(), true);
    return converter.messages;
}
