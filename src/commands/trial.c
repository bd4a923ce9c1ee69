#include "commands/trial.h"

#include "base/utf8.h"
#include "dispatch/pretend.h"
#include "generated/messages.h"
#include "spec/toolset.h"
#include "turn/chat.h"

#define FOLDER "/pi-cline-trial"
#define BEFORE "Hello, wrold!\n"
#define AFTER "Hello, world!"
#define MOST_TURNS 8

struct trial {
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

static void finish(struct job *job, const char *problem)
{
    struct arena *arena = &job->arena;
    const struct trial *trial = job->state;
    struct str text;

    disk_read(&trial->workspace, arena, "greeting.txt", &text);
    if (!problem && trial->dialect && !str_is(str_trim(text), AFTER))
        problem = msg_trial_wrong_file(arena, utf8_one_line(arena, text, 60));

    const char *report = msg_trial_report(
        arena, json_get_string(trial->model, "id"),
        trial->dialect ? msg_trial_dialect(arena, trial->dialect) : msg_doctor_thinking_off(arena),
        trial->steps.len ? trial->steps.ptr : msg_trial_no_calls(arena),
        format(arena, "$%.4f", trial->cost));

    job_finish(job, &(struct event){ EVENT_DONE,
                                     problem ? format(arena, "%s. %s", report, problem) : report,
                                     .done.failures = problem != NULL });
}

static void add_result(struct job *job, const cJSON *call)
{
    struct arena *arena = &job->arena;
    struct trial *trial = job->state;
    const char *name = json_get_string(call, "name"), *output;
    const cJSON *args = json_get(call, "arguments");
    bool done = pretend_call(&trial->workspace, arena, name, args, &output);
    cJSON *result = json_add_object(arena, trial->messages, NULL);

    json_add_string(arena, result, "role", "toolResult");
    json_add_string(arena, result, "toolCallId", json_get_string(call, "id"));
    json_add_string(arena, result, "content", output);
    json_add_flag(arena, result, "isError", !done);
    buf_separate(&trial->steps, ", ");
    if (same(name, NOTICE_TOOL))
        buf_puts(&trial->steps, msg_trial_notice(arena, json_get_string(args, "summary")));
    else
        buf_puts(&trial->steps, done ? name : msg_trial_failed(arena, name));
}

static cJSON *add_block(struct job *job, const char *type)
{
    return json_add(&job->arena, ((struct trial *)job->state)->content, NULL,
                    json_typed(&job->arena, type));
}

/* Copied, since it must outlive the turn that made it. */
static void add_call(struct job *job, const struct event *event)
{
    struct arena *arena = &job->arena;
    cJSON *block = add_block(job, "toolCall");

    json_add_string(arena, block, "id", str_dup(arena, str(event->call.id)));
    json_add_string(arena, block, "name", str_dup(arena, str(event->call.name)));
    json_add(arena, block, "arguments", json_copy(arena, event->call.arguments));
}

static void start_turn(struct job *job);

static void end_turn(struct job *job)
{
    struct arena *arena = &job->arena;
    struct trial *trial = job->state;
    cJSON *message = json_add_object(arena, trial->messages, NULL);
    cJSON *text = add_block(job, "text");

    json_add_string(arena, text, "text", trial->text.ptr);
    json_add_string(arena, text, "textSignature", trial->state);
    json_add_string(arena, message, "role", "assistant");
    json_add(arena, message, "model", json_get(trial->model, "id"));
    json_add(arena, message, "content", trial->content);

    bool called = false;

    JSON_EACH(block, trial->content) {
        if (same(json_get_string(block, "type"), "toolCall")) {
            add_result(job, block);
            called = true;
        }
    }
    if (!called) {
        buf_separate(&trial->steps, ", ");
        buf_puts(&trial->steps, msg_trial_answer(arena));
        finish(job, NULL);
    } else if (trial->turns == MOST_TURNS) {
        finish(job, msg_trial_unfinished(arena));
    } else {
        start_turn(job);
    }
}

static void on_event(struct job *child, const struct event *event)
{
    struct job *job = child->parent;
    struct arena *arena = &job->arena;
    struct trial *trial = job->state;

    switch (event->type) {
    case EVENT_TEXT:
        buf_puts(&trial->text, event->text);
        break;
    case EVENT_THINKING:
        json_add_string(arena, add_block(job, "thinking"), "thinking",
                        str_dup(arena, str(event->text)));
        break;
    case EVENT_CALL:
        add_call(job, event);
        break;
    case EVENT_STATE:
        trial->state = str_dup(arena, str(event->text));
        break;
    case EVENT_USAGE:
        trial->cost += json_get_number(json_get(event->usage.counts, "cost"), "total", 0);
        break;
    case EVENT_MEND:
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
    struct trial *trial = job->state;
    cJSON *request = json_object(arena);

    json_add(arena, request, "model", trial->model);
    json_add_string(arena, request, "reasoning", trial->dialect ? "low" : NULL);
    json_add_string(arena, request, "cwd", FOLDER);
    json_add(arena, request, "files", trial->workspace.files);
    json_add(arena, request, "tools",
             trial->dialect ? toolset_declare(arena, "read,edit,write") : NULL);
    json_add(arena, request, "messages", trial->messages);
    trial->content = json_array(arena);
    trial->text = buf_new(arena);
    trial->turns++;
    job_spawn(job, chat_start, request, on_event);
}

void trial_start(struct job *job, const cJSON *request)
{
    struct arena *arena = &job->arena;
    struct trial *trial = job->state = NEW(arena, struct trial);
    cJSON *env = json_object(arena);

    *trial = (struct trial){
        json_get(request, "model"),
        json_get_string(request, "dialect"),
        { .cwd = FOLDER, .home = "", .files = json_object(arena), .no_disk = true },
        json_array(arena),
        .steps = buf_new(arena),
    };
    json_add_string(arena, trial->workspace.files, FOLDER "/greeting.txt", BEFORE);
    json_add_string(arena, env, "PI_CLINE_DIALECT", trial->dialect);
    JSON_EACH(variable, job->config.env)
        json_add(arena, env, variable->string, variable);
    job->config.env = env;
    job->config.idle_ms = 60000;

    cJSON *task = json_add_object(arena, trial->messages, NULL);

    json_add_string(arena, task, "role", "user");
    json_add_string(arena, task, "content",
                    trial->dialect ? msg_trial_task(arena) : msg_doctor_probe(arena));
    start_turn(job);
}
