#include "protocol/server.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/limits.h"
#include "base/os.h"
#include "generated/messages.h"
#include "spec/wording.h"

#define ID_LEAD "{\"id\":"
#define LARGEST_ID 9007199254740991.0 /* JavaScript's Number.MAX_SAFE_INTEGER */

/* The wire name of each event type, and of the member that holds its `text`. */
static const struct {
    const char *type, *text;
} names[] = {
    [EVENT_DONE] = { "done", "text" },
    [EVENT_ERROR] = { "error", "message" },
    [EVENT_TEXT] = { "text", "delta" },
    [EVENT_THINKING] = { "thinking", "delta" },
    [EVENT_CALL] = { "call" },
    [EVENT_DRAFT] = { "draft" },
    [EVENT_DRAFT_DELTA] = { "draftDelta", "delta" },
    [EVENT_PROGRESS] = { "progress", "text" },
    [EVENT_STATE] = { "state", "state" },
    [EVENT_USAGE] = { "usage" },
    [EVENT_RULES] = { "rules", "cwd" },
    [EVENT_PAYLOAD] = { "payload", "body" },
    [EVENT_RESPONSE] = { "response" },
    [EVENT_CHUNKS] = { "events", "chunks" },
    [EVENT_UPCOMING] = { "upcoming" },
    [EVENT_CHECKLIST] = { "checklist" },
    [EVENT_OPTIONS] = { "options" },
    [EVENT_OPEN] = { "open", "instructions" },
    [EVENT_SAY] = { "say", "text" },
    [EVENT_SELECT] = { "select", "title" },
};

/* A request's id is the context of its job. */
static double id_of(const struct job *job)
{
    return *(const double *)job->context;
}

/* Blocks while the extension is slow to read, so that no output is queued in memory. */
static void send_bytes(struct server *server, struct str bytes)
{
    server->output_closed = server->output_closed || os_write_all(server->output, bytes);
}

static void send_event(struct job *job, const struct event *event)
{
    struct arena scratch = { 0 };
    struct buf line = buf_new(&scratch);

    if (event->type == EVENT_RETRY)
        return; /* only the doctor listens for retries */

    cJSON *json = json_member(&scratch, "id", json_number(&scratch, id_of(job)));

    json_add_string(&scratch, json, "type", names[event->type].type);
    json_add_string(&scratch, json, names[event->type].text, event->text);
    JSON_EACH(member, event->members)
        json_add(&scratch, json, member->string, member);
    json_write(&line, json);
    buf_putc(&line, '\n');
    send_bytes((struct server *)job->loop, buf_str(&line));
    arena_release(&scratch);
}

static double valid_id(double number)
{
    return number >= 1 && number <= LARGEST_ID ? (double)(int64_t)number : 0;
}

static struct job *find_job(const struct server *server, double id)
{
    for (struct job *job = server->loop.jobs; job; job = job->next)
        if (!job->parent && !job->finished && id_of(job) == id)
            return job;
    return NULL;
}

static struct job *find_or_add_job(struct server *server, double id)
{
    struct job *job = find_job(server, id);

    if (!job) {
        job = job_new(&server->loop, send_event);
        job->context = NEW(&job->arena, double);
        *(double *)job->context = id;
    }
    return job;
}

/* Finds the job to fail for a line that cannot be parsed, by the id at the start of `line`. */
static struct job *job_of_line(struct server *server, struct str line)
{
    char digits[24] = "";

    if (str_starts(line, ID_LEAD))
        snprintf(digits, sizeof(digits), "%.*s", STR_ARG(str_from(line, strlen(ID_LEAD))));
    return find_or_add_job(server, valid_id(strtod(digits, NULL)));
}

static failure_t start_job(const struct server *server, struct job *job, const cJSON *request)
{
    const struct operation *operation = server->operations;

    job->config = config_read(request);
    while (operation->name && !same(operation->name, json_get_string(request, "op")))
        operation++;
    if (!operation->name)
        return msg_unknown_op(&job->arena);
    operation->start(job, request);
    return NULL;
}

/* A new job adopts `memory`, the arena that holds `message`. */
static void take_message(struct server *server, struct arena *memory, const cJSON *message)
{
    const char *op = json_get_string(message, "op");
    double id = valid_id(json_get_number(message, "id", 0));
    struct job *job = find_job(server, id);

    if (same(op, "answer")) {
        if (job)
            job_answer(job, json_get(message, "value"));
    } else if (same(op, "cancel")) {
        if (job)
            job_fail(job, msg_cancelled(&job->arena));
    } else if (job) {
        job_fail(job, msg_id_in_use(&job->arena));
    } else {
        job = find_or_add_job(server, id);
        arena_adopt(&job->arena, memory);
        job_failed(job, start_job(server, job, message));
    }
}

static void take_line(struct server *server)
{
    struct arena memory = { 0 };
    struct str line = buf_str(&server->line);
    const cJSON *message = json_parse(&memory, line);

    if (!message && !str_is_blank(line))
        job_fail(job_of_line(server, line),
                 msg_request_unreadable(&memory, .flaw = word_json_refusal(&memory, line)));
    buf_release(&server->line);
    if (message)
        take_message(server, &memory, message);
    arena_release(&memory);
}

void server_feed(struct server *server, struct str bytes)
{
    while (bytes.len) {
        size_t before = bytes.len;
        struct str part = { 0 };

        str_split(&bytes, '\n', &part);
        if (!server->skipping && !buf_add_within(&server->line, part, MAX_REQUEST_BYTES)) {
            struct job *job = job_of_line(server, server->line.len ? buf_str(&server->line) : part);

            job_fail(job, msg_request_too_large(&job->arena, .mib = MAX_REQUEST_BYTES / MIB));
            buf_release(&server->line);
            server->skipping = true;
        }
        if (part.len < before) {
            take_line(server);
            server->skipping = false;
        }
    }
}

void server_init(struct server *server, const struct operation *operations, int output)
{
    *server = (struct server){ .operations = operations, .output = output };
    server->line = buf_new(&server->arena);
    loop_init(&server->loop);
    send_bytes(server, str("{\"type\":\"hello\",\"version\":\"" PI_CLINE_VERSION "\"}\n"));
}

void server_release(struct server *server)
{
    loop_release(&server->loop);
    arena_release(&server->arena);
}

void server_run(const struct operation *operations)
{
    struct server server;

    server_init(&server, operations, OS_STDOUT);

    struct buf bytes = buf_new(&server.arena);
    int input = os_watch_stdin(server.loop.multi);

    for (bool more = true; more && !server.output_closed;) {
        loop_turn(&server.loop, input);
        more = os_take_stdin(&bytes);
        server_feed(&server, buf_str(&bytes));
        buf_resize(&bytes, 0);
        loop_reap(&server.loop);
    }
    os_unwatch_stdin();
    server_release(&server);
}
