#include "protocol/server.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/limits.h"
#include "base/os.h"
#include "generated/messages.h"
#include "protocol/packed.h"
#include "spec/wording.h"

#define ID_LEAD "{\"id\":"
#define LARGEST_ID 9007199254740991.0 /* the last that JavaScript can count to */

/* What we know of one id. It is the context of that id's job. */
struct ticket {
    double id;
    bool started;
    struct buf packed; /* pi's messages, if they come ahead of the request */
    bool too_large;
};

/* Blocks while the reader is slow, so nothing piles up here. */
static void send_bytes(struct server *server, struct str bytes)
{
    server->output_closed = server->output_closed || os_write_all(server->output, bytes);
}

static void send_event(struct job *job, const struct event *event)
{
    struct server *server = (struct server *)job->loop;
    struct arena scratch = { 0 };
    struct buf line = buf_new(&scratch);
    struct str attachment = events_write(&line, ((struct ticket *)job->context)->id, event);

    send_bytes(server, buf_str(&line));
    if (attachment.len) {
        send_bytes(server, attachment);
        send_bytes(server, str("\n"));
    }
    arena_release(&scratch);
}

static double valid_id(double number)
{
    return number >= 1 && number <= LARGEST_ID ? (double)(int64_t)number : 0;
}

static struct job *find_job(const struct server *server, double id)
{
    for (struct job *job = server->loop.jobs; job; job = job->next)
        if (!job->parent && !job->finished && ((struct ticket *)job->context)->id == id)
            return job;
    return NULL;
}

static struct job *find_or_add_job(struct server *server, double id)
{
    struct job *job = find_job(server, id);

    if (!job) {
        job = job_new(&server->loop, send_event);

        struct ticket *ticket = job->context = NEW(&job->arena, struct ticket);

        *ticket = (struct ticket){ id, .packed = buf_new(&job->arena) };
    }
    return job;
}

/* The job of a line that cannot be read, by the id at its start. */
static struct job *job_of_line(struct server *server, struct str line)
{
    char digits[24] = "";

    if (str_starts(line, ID_LEAD))
        snprintf(digits, sizeof(digits), "%.*s", STR_ARG(str_from(line, strlen(ID_LEAD))));
    return find_or_add_job(server, server->answer_for ? server->answer_for
                                                      : valid_id(strtod(digits, NULL)));
}

static failure_t too_large(struct job *job)
{
    return msg_request_too_large(&job->arena, .mib = MAX_REQUEST_BYTES / MIB);
}

static failure_t start_job(const struct server *server, struct job *job, const cJSON *request)
{
    struct ticket *ticket = job->context;
    const struct operation *operation = server->operations;

    ticket->started = true;
    job->config = config_read(request);
    while (operation->name && !same(operation->name, json_get_string(request, "op")))
        operation++;
    if (!operation->name)
        return msg_unknown_op(&job->arena);
    if (ticket->too_large)
        return too_large(job);
    if (ticket->packed.len) {
        cJSON *messages = json_array(&job->arena);
        failure_t failure = packed_to_json(&job->arena, buf_str(&ticket->packed), messages);

        if (failure)
            return failure;
        request = json_with(&job->arena, request, "messages", messages);
    }
    operation->start(job, request);
    return NULL;
}

static void expect_messages(struct server *server, struct ticket *ticket, size_t count)
{
    ticket->too_large |= ticket->packed.len + count > MAX_REQUEST_BYTES;
    server->raw_bytes = count;
    server->raw_receiver = ticket->started || ticket->too_large ? NULL : &ticket->packed;
}

/* A request takes `memory`, which holds `message`, with it. */
static void take_message(struct server *server, struct arena *memory, const cJSON *message)
{
    const char *op = json_get_string(message, "op");
    double id = valid_id(json_get_number(message, "id", 0));
    struct job *job = find_job(server, id);

    if (same(op, "messages")) {
        expect_messages(server, find_or_add_job(server, id)->context,
                        json_get_count(message, "bytes"));
    } else if (same(op, "answer")) {
        server->answer_for = json_get_bool(message, "attached") ? id : 0;
        if (job && !server->answer_for)
            job_answer(job, json_get(message, "value"));
    } else if (same(op, "cancel")) {
        if (job)
            job_fail(job, msg_cancelled(&job->arena));
    } else if (job && ((struct ticket *)job->context)->started) {
        job_fail(job, msg_id_in_use(&job->arena));
    } else {
        job = find_or_add_job(server, id);
        arena_adopt(&job->arena, memory);
        job_failed(job, start_job(server, job, message));
    }
}

/* An attached answer is a whole body for the service, which we have no need to read. */
static void take_attached_answer(struct server *server)
{
    struct job *job = find_job(server, server->answer_for);

    server->answer_for = 0;
    if (job)
        job_answer(job, json_raw(&job->arena, server->line.ptr));
    buf_release(&server->line);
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

/* Returns the rest of `bytes`. Only a line can end the receiver, so it outlives the wait. */
static struct str take_raw(struct server *server, struct str bytes)
{
    size_t count = MIN(server->raw_bytes, bytes.len);

    if (count && server->raw_receiver)
        buf_add(server->raw_receiver, str_slice(bytes, 0, count));
    server->raw_bytes -= count;
    return str_from(bytes, count);
}

void server_feed(struct server *server, struct str bytes)
{
    while ((bytes = take_raw(server, bytes)).len) {
        size_t before = bytes.len;
        struct str part = { 0 };

        str_split(&bytes, '\n', &part);
        if (!server->skipping && !buf_add_within(&server->line, part, MAX_REQUEST_BYTES)) {
            struct job *job = job_of_line(server, server->line.len ? buf_str(&server->line) : part);

            job_fail(job, too_large(job));
            buf_release(&server->line);
            server->skipping = true;
        }
        if (part.len < before) {
            (server->answer_for ? take_attached_answer : take_line)(server);
            server->skipping = false;
        }
    }
}

void server_init(struct server *server, const struct operation *operations, int output)
{
    *server = (struct server){ .operations = operations, .output = output };
    server->line = buf_new(&server->arena);
    loop_init(&server->loop);

    struct buf hello = buf_new(&server->arena);

    events_write_hello(&hello);
    send_bytes(server, buf_str(&hello));
}

void server_release(struct server *server)
{
    loop_release(&server->loop);
    arena_release(&server->arena);
}

void server_run(const struct operation *operations, int input, int output)
{
    enum { READ_SIZE = 256 * 1024 };
    struct server server;

    os_tune_memory();
    server_init(&server, operations, output);

    char *bytes = arena_resize(&server.arena, NULL, READ_SIZE);

    while (!server.output_closed) {
        size_t count = 0;

        if (loop_turn(&server.loop, input) && !os_read_some(input, bytes, READ_SIZE, &count))
            break;
        server_feed(&server, (struct str){ bytes, count });
        if (!loop_reap(&server.loop) && !server.line.len)
            os_trim_memory();
    }
    server_release(&server);
}
