#include "server/server.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/bounds.h"
#include "base/file.h"
#include "server/command.h"
#include "service/auth.h"
#include "service/catalog.h"
#include "turn/chat.h"

#define ID_LEAD "{\"id\":"

static const struct {
    const char *name;
    job_operation *start;
} operations[] = {
    { "chat", chat_start },      { "login", auth_login },       { "key", auth_key },
    { "refresh", auth_refresh }, { "models", catalog_refresh }, { "command", command_start },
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

    struct job *job = find_job(server, (double)id);

    texts_expect(&server->texts, 0);
    job = job ? job : job_new(&server->loop, send_event);
    job->id = (double)id;
    job_fail(job, message);
}

static void start_job(struct server *server, struct arena *memory, const cJSON *request)
{
    struct job *job = job_new(&server->loop, send_event);

    arena_adopt(&job->arena, memory);
    job->id = (double)json_get_count(request, "id");
    job->config = config_read(request);

    const char *problem = texts_fill_in(&server->texts, &job->arena, json_get(request, "messages"));

    if (problem) {
        job_fail(job, problem);
        return;
    }
    for (size_t i = 0; i < COUNT(operations); i++) {
        if (same(json_get_string(request, "op"), operations[i].name)) {
            operations[i].start(job, request);
            return;
        }
    }
    job_fail(job, "The request has no known op; rebuild pi-cline so that its two halves agree.");
}

static void take_line(struct server *server)
{
    struct arena memory = { 0 };
    struct str line = buf_str(&server->line);
    const cJSON *message = json_parse(&memory, line);
    const char *op = json_get_string(message, "op");
    struct job *job = find_job(server, (double)json_get_count(message, "id"));

    if (!message && !str_is_blank(line))
        refuse_line(
            server, line,
            format(&memory, "pi-cline cannot read the request: it is %s.", json_refusal(line)));
    buf_release(&server->line);

    if (same(op, "texts")) {
        texts_expect(&server->texts, json_get_count(message, "bytes"));
    } else if (same(op, "answer") && job && job->on_answer) {
        void (*on_answer)(struct job *, const cJSON *) = job->on_answer;

        job->on_answer = NULL;
        on_answer(job, json_get(message, "value"));
    } else if (job && !same(op, "answer")) {
        job_fail(job,
                 same(op, "cancel") ? "Cancelled." : "A second request came with this one's id.");
    } else if (message && !same(op, "answer") && !same(op, "cancel")) {
        start_job(server, &memory, message);
    }
    arena_release(&memory);
}

void server_feed(struct server *server, struct str bytes)
{
    while ((bytes = texts_feed(&server->texts, bytes)).len) {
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
    texts_expect(&server->texts, 0);
    loop_init(&server->loop);
    send_bytes(server, str(format(&server->arena,
                                  "{\"type\":\"hello\",\"protocol\":%d,\"version\":\"%s\"}\n",
                                  PROTOCOL_VERSION, PI_CLINE_VERSION)));
}

void server_release(struct server *server)
{
    loop_release(&server->loop);
    texts_expect(&server->texts, 0);
    arena_release(&server->arena);
}

/* glibc would keep a large request's memory for good. */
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

    server_init(&server, output);

    char *bytes = arena_resize(&server.arena, NULL, READ_SIZE);

    while (!server.output_closed) {
        bool readable = loop_turn(&server.loop, input);
        ssize_t count = readable ? read(input, bytes, READ_SIZE) : 0;

        if (count > 0)
            server_feed(&server, (struct str){ bytes, count });
        else if (readable && (!count || (errno != EINTR && errno != EAGAIN)))
            break;
        if (!loop_reap(&server.loop) && !server.line.len && !server.texts.bytes.len)
            return_memory();
    }
    server_release(&server);
}
