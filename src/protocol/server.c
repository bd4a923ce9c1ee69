#include "protocol/server.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/file.h"
#include "base/limits.h"
#include "cline/auth.h"
#include "cline/catalog.h"
#include "commands/slash.h"
#include "turn/chat.h"
#include "turn/payload.h"

#define ID_LEAD "{\"id\":"

static const struct {
    const char *name;
    job_operation *start;
} operations[] = {
    { "chat", chat_start },       { "login", auth_login },       { "key", auth_key },
    { "refresh", auth_refresh },  { "models", catalog_refresh }, { "command", slash_start },
    { "render", payload_render },
};

/* Blocks while the reader is slow, so nothing piles up here. */
static void send_bytes(struct server *server, struct str bytes)
{
    server->output_closed = server->output_closed || file_write_fd(server->output, bytes);
}

static void send_event(struct job *job, const cJSON *event, struct str attachment)
{
    struct server *server = (struct server *)job->loop;
    struct arena scratch = { 0 };
    struct buf line = buf_new(&scratch);

    buf_printf(&line, ID_LEAD "%.0f%s", job->id, attachment.len ? ",\"attached\":true" : "");

    size_t brace = line.len;

    json_write(&line, event);
    line.ptr[brace] = ',';
    buf_putc(&line, '\n');
    send_bytes(server, buf_str(&line));
    if (attachment.len) {
        send_bytes(server, attachment);
        send_bytes(server, str("\n"));
    }
    arena_release(&scratch);
}

static struct job *find_job(const struct server *server, double id)
{
    for (struct job *job = server->loop.jobs; job; job = job->next)
        if (job->id == id && !job->parent && !job->finished)
            return job;
    return NULL;
}

static struct job *find_or_add_job(struct server *server, double id)
{
    struct job *job = find_job(server, id);

    if (!job) {
        job = job_new(&server->loop, send_event);
        job->id = id;
        job->awaits_request = true;
    }
    return job;
}

/* For a line that cannot be read: its id is taken from its start, and that job fails. */
static void refuse_line(struct server *server, struct str line, const char *message)
{
    long long id = 0;
    struct str digits;

    if (str_starts(line, ID_LEAD)) {
        line = str_from(line, strlen(ID_LEAD));
        if (str_split(&line, ',', &digits))
            str_to_int(digits, &id);
    }
    job_fail(find_or_add_job(server, (double)id), message);
}

static job_operation *operation_named(const char *name)
{
    for (size_t i = 0; i < COUNT(operations); i++)
        if (same(name, operations[i].name))
            return operations[i].start;
    return NULL;
}

static void start_job(struct job *job, struct arena *memory, const cJSON *request)
{
    job_operation *start = operation_named(json_get_string(request, "op"));

    arena_adopt(&job->arena, memory);
    job->awaits_request = false;
    job->config = config_read(request);
    if (!start)
        job_fail(job,
                 "The request has no known op; rebuild pi-cline so that its two halves agree.");
    else if (job->packed_too_large)
        job_fail(job, REQUEST_TOO_LARGE);
    else
        start(job, request);
}

static void expect_messages(struct server *server, struct job *job, size_t count)
{
    job->packed_too_large |= job->packed.len + count > MAX_REQUEST_BYTES;
    server->raw_bytes = count;
    server->raw_receiver = job->awaits_request && !job->packed_too_large ? job : NULL;
}

static void take_answer(struct job *job, const cJSON *value)
{
    void (*on_answer)(struct job *, const cJSON *) = job ? job->on_answer : NULL;

    if (on_answer) {
        job->on_answer = NULL;
        on_answer(job, value);
    }
}

/* A request takes `memory`, which holds `message`, with it. */
static void take_message(struct server *server, struct arena *memory, const cJSON *message)
{
    const char *op = json_get_string(message, "op");
    double id = (double)json_get_count(message, "id");
    struct job *job = find_job(server, id);

    if (same(op, "messages"))
        expect_messages(server, find_or_add_job(server, id), json_get_count(message, "bytes"));
    else if (same(op, "answer"))
        take_answer(job, json_get(message, "value"));
    else if (job && same(op, "cancel"))
        job_fail(job, "Cancelled.");
    else if (job && !job->awaits_request)
        job_fail(job, "A second request came with this one's id.");
    else if (!same(op, "cancel"))
        start_job(find_or_add_job(server, id), memory, message);
}

static void take_line(struct server *server)
{
    struct arena memory = { 0 };
    struct str line = buf_str(&server->line);
    const cJSON *message = json_parse(&memory, line);

    if (!message && !str_is_blank(line))
        refuse_line(
            server, line,
            format(&memory, "pi-cline cannot read the request: it is %s.", json_refusal(line)));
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
        buf_add(&server->raw_receiver->packed, str_slice(bytes, 0, count));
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
            refuse_line(server, server->line.len ? buf_str(&server->line) : part,
                        REQUEST_TOO_LARGE);
            buf_release(&server->line);
            server->skipping = true;
        }
        if (part.len < before) {
            take_line(server);
            server->skipping = false;
        }
    }
}

void server_init(struct server *server, int output)
{
    *server = (struct server){ .output = output };
    server->line = buf_new(&server->arena);
    loop_init(&server->loop);
    send_bytes(server, str(format(&server->arena,
                                  "{\"type\":\"hello\",\"protocol\":%d,\"version\":\"%s\"}\n",
                                  PROTOCOL_VERSION, PI_CLINE_VERSION)));
}

void server_release(struct server *server)
{
    loop_release(&server->loop);
    arena_release(&server->arena);
}

/* Left to itself, glibc learns to copy large buffers as they grow, and never frees them. */
static void map_large_buffers(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, MIB);
#endif
}

/* The same goes for the many small objects of a large request. */
static void return_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void server_run(int input, int output)
{
    enum { READ_SIZE = 256 * 1024 };
    struct server server;

    map_large_buffers();
    server_init(&server, output);

    char *bytes = arena_resize(&server.arena, NULL, READ_SIZE);

    while (!server.output_closed) {
        bool readable = loop_turn(&server.loop, input);
        ssize_t count = readable ? read(input, bytes, READ_SIZE) : 0;

        if (count > 0)
            server_feed(&server, (struct str){ bytes, count });
        else if (readable && (!count || (errno != EINTR && errno != EAGAIN)))
            break;
        if (!loop_reap(&server.loop) && !server.line.len)
            return_memory();
    }
    server_release(&server);
}
