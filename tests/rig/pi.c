/* The extension and pi's loop. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bug.h"
#include "base/limits.h"
#include "base/os.h"
#include "base/path.h"
#include "commands/serve.h"
#include "rig.h"
#include "spec/toolset.h"

#define MOST_TURNS 200
#define MOST_RETRIES 3

/* The rig's clock: it starts in November 2023, and ticks once for each message. */
#define START_MS 1700000000000
#define TICK_MS 100

void rig_open(struct rig *rig, struct arena *arena)
{
    char *root = format(arena, "%s/pi-cline-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");

    BUG_ON(!mkdtemp(root));
    *rig = (struct rig){
        arena,
        root,
        format(arena, "%s/work", root),
        .output = tmpfile(),
        .messages = json_array(arena),
        .answers = json_array(arena),
        .log = buf_new(arena),
        .shown = buf_new(arena),
        .called = json_array(arena),
        .guards = json_object(arena),
    };
    rig_write(rig, ".git/HEAD", "");
    service_open(&rig->service, arena);
    server_init(&rig->server, served_operations, fileno(rig->output));

    const char *url = format(arena, "http://127.0.0.1:%d", rig->service.port);

    setenv("CLINE_API_BASE_URL", url, 1);
    setenv("PI_CLINE_AUTH_BASE_URL", url, 1);
    setenv("HOME", root, 1);
    rig->members = json_parse(
        arena,
        str("{\"op\":\"chat\",\"sessionOpenId\":\"first\",\"apiKey\":\"" RIG_API_KEY "\",\"model\":"
            "{\"id\":\"acme/m\",\"contextWindow\":200000,\"maxTokens\":32000}}"));
    json_add_string(arena, rig->members, "cwd", rig->work);
    json_add_string(arena, rig->members, "agentDir", format(arena, "%s/agent", root));
    json_add(arena, rig->members, "tools", toolset_declare(arena, NULL));
}

void rig_close(struct rig *rig)
{
    struct buf command = buf_new(rig->arena);

    server_release(&rig->server);
    service_close(&rig->service);
    fclose(rig->output);
    buf_puts(&command, "rm -rf -- ");
    buf_add_shell_word(&command, str(rig->root));
    rig_run_tool(rig, "bash",
                 json_with(rig->arena, NULL, "command", json_string(rig->arena, command.ptr)));
}

static void send_line(struct rig *rig, const cJSON *message)
{
    message = json_with(rig->arena, message, "id", json_number(rig->arena, 1));
    server_feed(&rig->server, str(format(rig->arena, "%s\n", json_print(rig->arena, message))));
}

static bool is(const cJSON *event, const char *type)
{
    return same(json_get_string(event, "type"), type);
}

/* Deltas are joined, and what depends on how the stream was cut into reads is left out. */
static void log_event(struct rig *rig, const cJSON *event, const cJSON *before)
{
    static const char *const unseen[] = { "hello",    "state", "usage",      "response",
                                          "progress", "draft", "draftDelta", "payload",
                                          "events",   "rules", "upcoming" };
    const char *type = json_get_string(event, "type");

    if (!type || strings_have((struct strings){ unseen, COUNT(unseen) }, str(type)))
        return;
    if (json_get(event, "delta") && is(before, type)) {
        buf_resize(&rig->log, rig->log.len - 1);
        buf_printf(&rig->log, "%s\n", json_get_string(event, "delta"));
        return;
    }
    if (same(json_get_string(event, "name"), NOTICE_TOOL)) {
        const cJSON *args = json_get(event, "arguments");

        buf_puts(&rig->log, json_get_bool(args, "failed") ? "refusal" : "notice");
        if (str(json_get_string(args, "summary")).len)
            buf_printf(&rig->log, " %s", json_get_string(args, "summary"));
        buf_putc(&rig->log, '\n');
        return;
    }
    buf_puts(&rig->log, type);
    JSON_EACH(member, json_get(event, "type")->next ? event : NULL)
        if (!same(member->string, "id") && !same(member->string, "type") &&
            !same(member->string, "callId") && !same(member->string, "guard"))
            buf_printf(&rig->log, " %s", json_as_text(rig->arena, member));
    buf_putc(&rig->log, '\n');
}

static void answer(struct rig *rig, const cJSON *question)
{
    cJSON *message = json_with(rig->arena, NULL, "op", json_string(rig->arena, "answer"));

    if (!is(question, "payload"))
        json_add(rig->arena, message, "value", cJSON_DetachItemFromArray(rig->answers, 0));
    send_line(rig, message);
}

/* True once the request has ended. */
static bool take_events(struct rig *rig, cJSON *events, const cJSON **last_logged)
{
    struct buf lines = buf_new(rig->arena);
    int fd = fileno(rig->output);
    bool ended = false;

    BUG_ON(lseek(fd, 0, SEEK_SET) || os_read_all(fd, MAX_REQUEST_BYTES, &lines) ||
           ftruncate(fd, 0) || lseek(fd, 0, SEEK_SET));
    for (struct str rest = buf_str(&lines), line; str_split(&rest, '\n', &line);) {
        const cJSON *event = json_add(rig->arena, events, NULL, json_parse(rig->arena, line));
        size_t logged = rig->log.len;

        BUG_ON(!event);
        log_event(rig, event, *last_logged);
        *last_logged = rig->log.len == logged ? *last_logged : event;
        ended |= is(event, "done") || is(event, "error");
        if (is(event, "select") || is(event, "rules") || is(event, "payload"))
            answer(rig, event);
    }
    return ended || (lines.len && take_events(rig, events, last_logged));
}

const cJSON *rig_request(struct rig *rig, const cJSON *request)
{
    cJSON *events = json_array(rig->arena);
    const cJSON *whole = rig->members, *last_logged = NULL;

    JSON_EACH(member, request)
        whole = json_with(rig->arena, whole, member->string, member);
    send_line(rig, whole);
    while (!take_events(rig, events, &last_logged))
        loop_turn(&rig->server.loop, service_pump(&rig->service));
    loop_reap(&rig->server.loop);
    service_pump(&rig->service);
    return events;
}

/* Gives the time `ms` to each file below `folder` that has been saved by the real clock. */
static void date_saved_files(struct arena *arena, const char *folder, int64_t ms)
{
    const struct timespec time = { .tv_sec = ms / 1000, .tv_nsec = ms % 1000 * 1000000 };
    struct os_listing listing = os_list_folder(arena, folder, SIZE_MAX);

    EACH(entry, listing) {
        const char *path = path_join(arena, folder, entry->name);

        if (entry->is_folder)
            date_saved_files(arena, path, ms);
        else if (os_lstat(path).modified_ms > ms)
            utimensat(AT_FDCWD, path, (struct timespec[]){ time, time }, AT_SYMLINK_NOFOLLOW);
    }
}

static int64_t time_of_last_message(const struct rig *rig)
{
    return START_MS + (TICK_MS + rig->pause_ms) * cJSON_GetArraySize(rig->messages);
}

static cJSON *add_message(struct rig *rig, const char *role)
{
    cJSON *message = json_add_object(rig->arena, rig->messages, NULL);
    int64_t now = time_of_last_message(rig);

    date_saved_files(rig->arena, rig->work, now - TICK_MS / 2);
    json_add_string(rig->arena, message, "role", role);
    json_add_number(rig->arena, message, "timestamp", (double)now);
    return message;
}

static cJSON *add_block(struct rig *rig, cJSON *content, const cJSON *event, cJSON *last)
{
    struct arena *arena = rig->arena;
    const char *type = json_get_string(event, "type"), *delta = json_get_string(event, "delta");

    if (is(event, "call")) {
        last = json_add(arena, content, NULL, json_typed(arena, "toolCall"));
        json_add(arena, last, "id", json_get(event, "callId"));
        json_add(arena, last, "name", json_get(event, "name"));
        json_add(arena, last, "arguments", json_get(event, "arguments"));
    } else if (is(last, type)) {
        json_get(last, type)->valuestring =
            format(arena, "%s%s", json_get_string(last, type), delta);
    } else {
        last = json_add(arena, content, NULL, json_typed(arena, type));
        json_add_string(arena, last, type, delta);
    }
    return last;
}

static const cJSON *take_turn(struct rig *rig)
{
    struct arena *arena = rig->arena;
    const cJSON *events = rig_request(rig, json_with(arena, NULL, "messages", rig->messages)),
                *state = NULL;
    cJSON *message = add_message(rig, "assistant"),
          *content = json_add_array(arena, message, "content"), *last = NULL;

    json_add_string(arena, message, "provider", "cline");
    json_add(arena, message, "model", json_get(json_get(rig->members, "model"), "id"));
    JSON_EACH(event, events) {
        if (is(event, "text") || is(event, "thinking") || is(event, "call"))
            last = add_block(rig, content, event, last);
        if (is(event, "text"))
            buf_puts(&rig->shown, json_get_string(event, "delta"));
        if (is(event, "call"))
            json_add(arena, rig->guards, json_get_string(event, "callId"),
                     json_get(event, "guard"));
        if (is(event, "state"))
            state = json_get(event, "state");
        json_add(arena, message, "usage", json_get(event, "usage"));
        json_add(arena, message, "errorMessage", json_get(event, "message"));
        json_add_string(arena, message, "stopReason",
                        is(event, "error") ? "error" : json_get_string(event, "stopReason"));
    }
    last = last ? last : json_add(arena, content, NULL, json_typed(arena, "text"));
    json_add(arena, last,
             is(last, "toolCall") ? "thoughtSignature"
             : is(last, "text")   ? "textSignature"
                                  : "thinkingSignature",
             state);
    rig->first_usage = rig->first_usage ? rig->first_usage : json_get(message, "usage");
    buf_putc(&rig->shown, '\n');
    return message;
}

static const cJSON *ask_guard(struct rig *rig, const cJSON *call, bool approved)
{
    struct arena *arena = rig->arena;
    cJSON *request = json_with(arena, NULL, "op", json_string(arena, "guard"));
    size_t logged = rig->log.len;

    json_add(arena, request, "tool", json_get(call, "name"));
    json_add(arena, request, "input", json_get(call, "arguments"));
    json_add(arena, request, "guard", json_get(rig->guards, json_get_string(call, "id")));
    json_add_flag(arena, request, "approved", approved);

    const cJSON *decision = json_get(json_first(rig_request(rig, request)), "decision");

    BUG_ON(!decision);
    buf_resize(&rig->log, logged);
    return decision;
}

static void remember(struct rig *rig, const cJSON *permissions)
{
    cJSON *all = json_array(rig->arena);

    JSON_EACH(known, json_get(rig->members, "remembered"))
        json_add(rig->arena, all, NULL, known);
    JSON_EACH(permission, permissions)
        json_add(rig->arena, all, NULL, permission);
    rig->members = json_with(rig->arena, rig->members, "remembered", all);
}

/* Plays pi's `tool_call` hook, and returns the reason if that blocks the call. */
static const char *run_hook(struct rig *rig, const cJSON *call)
{
    if (!json_get(rig->guards, json_get_string(call, "id")))
        return NULL;

    const cJSON *decision = ask_guard(rig, call, false);

    if (!json_get(decision, "question"))
        return json_get_string(decision, "refusal");
    buf_printf(&rig->log, "question %s\n", json_get_string(decision, "question"));

    const cJSON *answer = cJSON_DetachItemFromArray(rig->answers, 0);

    if (same(cJSON_GetStringValue(answer), "no"))
        return "Not approved.";
    if (same(cJSON_GetStringValue(answer), "always"))
        remember(rig, json_get(decision, "remember"));
    JSON_EACH(file, cJSON_IsObject(answer) ? answer : NULL)
        rig_write(rig, file->string, file->valuestring);
    return json_get_string(ask_guard(rig, call, true), "refusal");
}

/* Runs the call, plays pi's `tool_result` hook, and fills in pi's `message` for the result. */
static void run_and_shape(struct rig *rig, const cJSON *call, cJSON *message)
{
    struct arena *arena = rig->arena;
    const cJSON *record = json_get(rig->guards, json_get_string(call, "id"));
    cJSON *ran = rig_run_tool(rig, json_get_string(call, "name"), json_get(call, "arguments"));
    const cJSON *result = ran;
    size_t logged = rig->log.len;

    if (record && !json_get_bool(rig->members, "unknownSession")) {
        json_add_string(arena, ran, "op", "shape");
        json_add(arena, ran, "tool", json_get(call, "name"));
        json_add(arena, ran, "input", json_get(call, "arguments"));
        json_add(arena, ran, "search", json_get(record, "search"));
        json_add(arena, ran, "read", json_get(record, "read"));

        const cJSON *shaped = json_get(json_first(rig_request(rig, ran)), "shaped");

        BUG_ON(!shaped);
        buf_resize(&rig->log, logged);
        json_add_number(arena, message, "shaped", 1);
        if (json_get(shaped, "text"))
            result = shaped;
    }
    json_add(arena, message, "content", json_get(result, "text"));
    json_add_flag(arena, message, "isError", json_get_bool(result, "failed"));
}

/* Plays the member "job": the next command is said to have left that background job. */
static void leave_job(struct rig *rig, const cJSON *call)
{
    struct arena *arena = rig->arena;
    const cJSON *job = json_get(rig->members, "job");
    cJSON *jobs = json_array(arena);

    if (!job || !same(json_get_string(call, "name"), "bash"))
        return;
    json_add(arena, jobs, NULL, json_with(arena, job, "callId", json_get(call, "id")));
    rig->members = json_with(arena, json_with(arena, rig->members, "job", NULL), "jobs", jobs);
}

/* False if there were none. */
static bool run_calls(struct rig *rig, const cJSON *message)
{
    bool any = false;

    JSON_EACH(call, json_get(message, "content")) {
        if (!is(call, "toolCall"))
            continue;

        const char *name = json_get_string(call, "name"), *refusal = run_hook(rig, call);
        cJSON *result = add_message(rig, "toolResult");

        json_add(rig->arena, result, "toolCallId", json_get(call, "id"));
        if (refusal) {
            json_add_string(rig->arena, result, "content", refusal);
            json_add_flag(rig->arena, result, "isError", true);
        } else {
            run_and_shape(rig, call, result);
            leave_job(rig, call);
            json_add(rig->arena, result, "durationMs", json_get(rig->members, "durationMs"));
            date_saved_files(rig->arena, rig->work, time_of_last_message(rig) - TICK_MS / 4);
            json_add_string(rig->arena, rig->called, NULL, same(name, NOTICE_TOOL) ? NULL : name);
        }
        any = true;
    }
    return any;
}

static bool is_retried(const char *error)
{
    EACH(word, spec_pi.sure_retry_words)
        if (str_find_nocase(str(error), *word) != NOT_FOUND)
            return true;
    return false;
}

void rig_prompt(struct rig *rig, const char *text)
{
    size_t retries = 0;
    cJSON *typed = add_message(rig, "user"), *prompts = json_array(rig->arena);

    json_add_string(rig->arena, typed, "content", text);
    json_add(rig->arena, prompts, NULL,
             json_with(rig->arena, typed, "text", json_get(typed, "content")));
    rig->members = json_with(rig->arena, rig->members, "prompts", prompts);
    for (size_t turn = 0; turn < MOST_TURNS; turn++) {
        const cJSON *message = take_turn(rig);
        const char *error = json_get_string(message, "errorMessage");

        if (error ? !is_retried(error) || ++retries > MOST_RETRIES : !run_calls(rig, message))
            return;
        if (error) /* a failed attempt that pi retries is no part of the context */
            cJSON_DetachItemFromArray(rig->messages, cJSON_GetArraySize(rig->messages) - 1);
    }
}
