#include "commands/live_check.h"

#include "base/utf8.h"
#include "change/simulate.h"
#include "config/settings.h"
#include "generated/messages.h"
#include "spec/toolset.h"
#include "turn/chat.h"

#define FOLDER "/pi-cline-check"
#define BEFORE "Hello, wrold!\n"
#define AFTER "Hello, world!"
#define MOST_TURNS 8

struct live_check {
    const cJSON *model;
    const char *dialect; /* NULL for the question with thinking off */
    struct workspace workspace;
    cJSON *messages;
    cJSON *content; /* of the message being made */
    struct buf text, steps;
    const char *state;
    size_t turns;
    double cost;
};

static void finish(struct job *job, const char *failure)
{
    struct arena *arena = &job->arena;
    const struct live_check *check = job->state;
    struct str text;

    disk_read(&check->workspace, arena, "greeting.txt", &text);
    if (!failure && check->dialect && !str_is(str_trim(text), AFTER))
        failure = msg_live_check_wrong_file(arena, .text = utf8_one_line(arena, text, 60));

    const char *report = msg_live_check_report(
        arena, .model = json_get_string(check->model, "id"),
        .kind = check->dialect ? msg_live_check_dialect(arena, .dialect = check->dialect)
                               : msg_doctor_thinking_off(arena),
        .steps = check->steps.len ? check->steps.ptr : msg_live_check_no_calls(arena),
        .dollars = format(arena, "$%.4f", check->cost));

    job_done(job, failure ? format(arena, "%s. %s", report, failure) : report,
             json_member(arena, "failed", json_bool(arena, failure)));
}

static void add_result(struct job *job, const cJSON *call)
{
    struct arena *arena = &job->arena;
    struct live_check *check = job->state;
    const char *name = json_get_string(call, "name"), *output;
    const cJSON *args = json_get(call, "arguments");
    bool done = simulate_call(&check->workspace, arena, name, args, &output);
    cJSON *result = json_add_object(arena, check->messages, NULL);

    json_add_string(arena, result, "role", "toolResult");
    json_add_string(arena, result, "toolCallId", json_get_string(call, "id"));
    json_add_string(arena, result, "content", output);
    json_add_flag(arena, result, "isError", !done);
    buf_separate(&check->steps, ", ");
    if (same(name, NOTICE_TOOL))
        buf_puts(&check->steps,
                 msg_live_check_notice(arena, .summary = json_get_string(args, "summary")));
    else
        buf_puts(&check->steps, done ? name : msg_live_check_failed(arena, .tool = name));
}

static cJSON *add_block(struct job *job, const char *type)
{
    return json_add(&job->arena, ((struct live_check *)job->state)->content, NULL,
                    json_typed(&job->arena, type));
}

/* Copies the call, since the event's memory ends with the child job. */
static void add_call(struct job *job, const struct event *event)
{
    const cJSON *call = json_copy(&job->arena, event->members);
    cJSON *block = add_block(job, "toolCall");

    json_add(&job->arena, block, "id", json_get(call, "callId"));
    json_add(&job->arena, block, "name", json_get(call, "name"));
    json_add(&job->arena, block, "arguments", json_get(call, "arguments"));
}

static void start_turn(struct job *job);

static void end_turn(struct job *job)
{
    struct arena *arena = &job->arena;
    struct live_check *check = job->state;
    cJSON *message = json_add_object(arena, check->messages, NULL);
    cJSON *text = add_block(job, "text");

    json_add_string(arena, text, "text", check->text.ptr);
    json_add_string(arena, text, "textSignature", check->state);
    json_add_string(arena, message, "role", "assistant");
    json_add(arena, message, "model", json_get(check->model, "id"));
    json_add(arena, message, "content", check->content);

    bool called = false;

    JSON_EACH(block, check->content) {
        if (same(json_get_string(block, "type"), "toolCall")) {
            add_result(job, block);
            called = true;
        }
    }
    if (!called) {
        buf_add_item(&check->steps, ", ", msg_live_check_answer(arena));
        finish(job, NULL);
    } else if (check->turns == MOST_TURNS) {
        finish(job, msg_live_check_unfinished(arena));
    } else {
        start_turn(job);
    }
}

static void on_event(struct job *child, const struct event *event)
{
    struct job *job = child->parent;
    struct arena *arena = &job->arena;
    struct live_check *check = job->state;

    switch (event->type) {
    case EVENT_TEXT:
        buf_puts(&check->text, event->text);
        break;
    case EVENT_THINKING:
        json_add_string(arena, add_block(job, "thinking"), "thinking",
                        str_dup(arena, str(event->text)));
        break;
    case EVENT_CALL:
        add_call(job, event);
        break;
    case EVENT_STATE:
        check->state = str_dup(arena, str(event->text));
        break;
    case EVENT_USAGE:
        check->cost +=
            json_get_number(json_get(json_get(event->members, "usage"), "cost"), "total", 0);
        break;
    case EVENT_RETRY:
        job_emit(job, event);
        break;
    case EVENT_DONE:
        end_turn(job);
        break;
    case EVENT_ERROR:
        finish(job, event->text);
        break;
    default:
        break;
    }
}

static void start_turn(struct job *job)
{
    struct arena *arena = &job->arena;
    struct live_check *check = job->state;
    cJSON *request = json_object(arena);

    json_add(arena, request, "model", check->model);
    json_add_string(arena, request, "reasoning", check->dialect ? "low" : NULL);
    json_add_string(arena, request, "cwd", FOLDER);
    json_add(arena, request, "files", check->workspace.files);
    json_add(arena, request, "tools",
             check->dialect ? toolset_declare(arena, "read,edit,write") : NULL);
    json_add(arena, request, "messages", check->messages);
    check->content = json_array(arena);
    check->text = buf_new(arena);
    check->turns++;
    job_spawn(job, chat_start, request, on_event);
}

void live_check_start(struct job *job, const cJSON *request)
{
    struct arena *arena = &job->arena;
    struct live_check *check = job->state = NEW(arena, struct live_check);
    cJSON *env = json_object(arena);

    *check = (struct live_check){
        .model = json_get(request, "model"),
        .dialect = json_get_string(request, "dialect"),
        .workspace = { .cwd = FOLDER,
                       .root = FOLDER,
                       .home = "",
                       .files = json_object(arena),
                       .no_disk = true },
        .messages = json_array(arena),
        .steps = buf_new(arena),
    };
    json_add_string(arena, check->workspace.files, FOLDER "/greeting.txt", BEFORE);

    /* These win over the user's choices, under which the edit might be refused. */
    json_add_string(arena, env, DIALECT_VARIABLE, check->dialect);
    json_add_string(arena, env, setting_mode.variable, setting_mode.values[0]);
    json_add_string(arena, env, setting_approve.variable, setting_approve.values[APPROVE_OFF]);
    JSON_EACH(variable, job->config.env)
        json_add(arena, env, variable->string, variable);
    job->config.env = env;
    job->config.idle_ms = 60000;

    cJSON *task = json_add_object(arena, check->messages, NULL);

    json_add_string(arena, task, "role", "user");
    json_add_string(arena, task, "content",
                    check->dialect ? msg_live_check_task(arena) : msg_doctor_probe(arena));
    start_turn(job);
}
