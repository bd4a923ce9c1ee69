/* Plays pi's part around real turns: builds its messages and pretends to run its tools. */
#include "base/utf8.h"
#include "commands/doctor.h"
#include "dispatch/pretend.h"
#include "generated/messages.h"
#include "spec/toolset.h"
#include "turn/chat.h"

#define FOLDER "/pi-cline-trial"
#define TASK "Read greeting.txt, then edit it to correct the one misspelled word, then finish."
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
    cJSON *event = json_typed(arena, "done");
    struct str text;

    disk_read(&trial->workspace, arena, "greeting.txt", &text);
    if (!problem && trial->dialect && !str_is(str_trim(text), AFTER))
        problem = format(arena,
                         "The file ended as \"%s\". Try the other dialect with /cline dialect, and "
                         "report this with a PI_CLINE_LOG.",
                         utf8_one_line(arena, text, 60));
    json_add_flag(arena, event, "passed", !problem);
    json_add_string(arena, event, "text",
                    format(arena, "%s, %s: %s; $%.4f%s%s",
                           str(json_get_string(trial->model, "id")).ptr,
                           trial->dialect ? format(arena, "%s dialect", trial->dialect)
                                          : msg_doctor_thinking_off(arena),
                           trial->steps.len ? trial->steps.ptr : "no calls", trial->cost,
                           problem ? ". " : "", problem ? problem : ""));
    job_finish(job, event);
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
        buf_printf(&trial->steps, "notice \"%s\"", json_get_string(args, "summary"));
    else
        buf_printf(&trial->steps, "%s%s", name, done ? "" : " (failed)");
}

static void start_turn(struct job *job);

static void end_turn(struct job *job)
{
    struct arena *arena = &job->arena;
    struct trial *trial = job->state;
    cJSON *message = json_add_object(arena, trial->messages, NULL);
    cJSON *text = json_add(arena, trial->content, NULL, json_typed(arena, "text"));

    json_add_string(arena, text, "text", trial->text.ptr);
    json_add_string(arena, text, "textSignature", trial->state);
    json_add_string(arena, message, "role", "assistant");
    json_add(arena, message, "model", json_get(trial->model, "id"));
    json_add(arena, message, "content", trial->content);

    bool called = false;

    JSON_EACH(block, trial->content) {
        if (event_is(block, "toolCall")) {
            add_result(job, block);
            called = true;
        }
    }
    if (!called) {
        buf_printf(&trial->steps, "%sanswer", trial->steps.len ? ", " : "");
        finish(job, NULL);
    } else if (trial->turns == MOST_TURNS) {
        finish(job, "The model did not finish. Try the other dialect with /cline dialect.");
    } else {
        start_turn(job);
    }
}

static void on_event(struct job *child, const cJSON *event, struct str attachment)
{
    struct job *job = child->parent;
    struct arena *arena = &job->arena;
    struct trial *trial = job->state;

    (void)attachment;
    event = json_parse(arena, str(json_print(arena, event))); /* it must outlive the child */
    if (event_is(event, "text")) {
        buf_puts(&trial->text, json_get_string(event, "delta"));
    } else if (event_is(event, "thinking")) {
        json_add(arena, json_add(arena, trial->content, NULL, json_typed(arena, "thinking")),
                 "thinking", json_get(event, "delta"));
    } else if (event_is(event, "call")) {
        cJSON *block = json_add(arena, trial->content, NULL, json_typed(arena, "toolCall"));

        json_add(arena, block, "id", json_get(event, "callId"));
        json_add(arena, block, "name", json_get(event, "name"));
        json_add(arena, block, "arguments", json_get(event, "arguments"));
    } else if (event_is(event, "state")) {
        trial->state = json_get_string(event, "state");
    } else if (event_is(event, "usage")) {
        trial->cost += json_get_number(json_get(json_get(event, "usage"), "cost"), "total", 0);
    } else if (event_is(event, "mend")) {
        job_emit(job, event);
    } else if (event_is(event, "done")) {
        end_turn(job);
    } else if (event_is(event, "error")) {
        finish(job, json_get_string(event, "message"));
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
    json_add_string(arena, task, "content", trial->dialect ? TASK : msg_doctor_probe(arena));
    start_turn(job);
}
