#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/bug.h"
#include "base/utf8.h"
#include "rig.h"

#define PIECE_BYTES 7

void service_open(struct service *service, struct arena *arena)
{
    struct sockaddr_in address = { .sin_family = AF_INET,
                                   .sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
    socklen_t size = sizeof(address);
    int listener = socket(AF_INET, SOCK_STREAM, 0);

    BUG_ON(listener < 0 || bind(listener, (struct sockaddr *)&address, size) ||
           listen(listener, 8) || getsockname(listener, (struct sockaddr *)&address, &size) ||
           fcntl(listener, F_SETFL, O_NONBLOCK));
    signal(SIGPIPE, SIG_IGN);
    *service = (struct service){ arena, listener, -1, ntohs(address.sin_port) };
}

static void hang_up(struct service *service)
{
    if (service->connection >= 0)
        close(service->connection);
    service->connection = -1;
    service->outgoing = str("");
}

void service_close(struct service *service)
{
    hang_up(service);
    close(service->listener);
}

void service_script_http(struct service *service, int status, const char *body)
{
    PUSH(service->arena, service->script,
         format(service->arena,
                "HTTP/1.1 %d X\r\nContent-Length: %zu\r\nConnection: close\r\n\r\n%s", status,
                strlen(body), body));
}

static void add_chunk(struct buf *stream, const char *key, const char *json)
{
    buf_printf(stream, "data: {\"choices\":[{\"delta\":{\"%s\":%s}}]}\n\n", key, json);
}

static void add_pieces(struct buf *stream, const char *key, struct str text)
{
    struct arena *arena = stream->arena;

    for (struct str piece; (piece = utf8_cut(text, PIECE_BYTES)).len;
         text = str_from(text, piece.len))
        add_chunk(stream, key, json_print(arena, json_string(arena, str_dup(arena, piece))));
}

static const char *stream_of(struct arena *arena, const cJSON *step, size_t number)
{
    const cJSON *calls = json_get(step, "calls"), *usage = json_get(step, "usage");
    const char *finish = json_get_string(step, "finish");
    struct buf stream = buf_new(arena);
    int index = 0;

    add_pieces(&stream, "reasoning", str(json_get_string(step, "reasoning")));
    add_pieces(&stream, "content", str(json_get_string(step, "reply")));
    JSON_EACH(call, calls) {
        const cJSON *name = json_first(call), *args = cJSON_GetArrayItem(call, 1);

        add_chunk(
            &stream, "tool_calls",
            format(
                arena,
                "[{\"index\":%d,\"id\":\"t%zu_%d\",\"function\":{\"name\":%s,\"arguments\":%s}}]",
                index, number, index, json_print(arena, name),
                json_print(arena, json_string(arena, json_as_text(arena, args)))));
        index++;
    }
    buf_printf(&stream,
               "data: {\"choices\":[{\"finish_reason\":\"%s\"}],\"usage\":%s}\n\ndata: [DONE]\n\n",
               finish  ? finish
               : calls ? "tool_calls"
                       : "stop",
               usage ? json_print(arena, usage)
                     : "{\"prompt_tokens\":1000,\"completion_tokens\":20}");
    return stream.ptr;
}

void service_script_step(struct service *service, const cJSON *step)
{
    service_script_http(service, 200, stream_of(service->arena, step, service->script.len));
}

static bool is_whole(struct str request)
{
    size_t head = str_find(request, str("\r\n\r\n")),
           length = str_find_nocase(request, "content-length:");

    return head != NOT_FOUND &&
           request.len >=
               head + 4 +
                   (length < head
                        ? strtoul(request.ptr + length + strlen("content-length:"), NULL, 10)
                        : 0);
}

static void receive(struct service *service)
{
    enum { STRETCH = 65536 };
    struct buf *incoming = &service->incoming;

    for (ssize_t count;
         (count = read(service->connection, buf_reserve(incoming, STRETCH), STRETCH)) > 0;)
        buf_resize(incoming, incoming->len + count);
    if (!is_whole(buf_str(incoming)))
        return;
    PUSH(service->arena, service->requests, incoming->ptr);
    if (service->answered == service->script.len)
        service_script_step(
            service, json_parse(service->arena, str("{\"reply\":\"The script has ended.\"}")));
    service->outgoing = str(service->script.at[service->answered++]);
}

int service_pump(struct service *service)
{
    if (service->connection < 0) {
        service->connection = accept(service->listener, NULL, NULL);
        if (service->connection < 0)
            return service->listener;
        fcntl(service->connection, F_SETFL, O_NONBLOCK);
        service->incoming = buf_new(service->arena);
    }
    if (!service->outgoing.len)
        receive(service);
    while (service->outgoing.len) {
        ssize_t count = write(service->connection, service->outgoing.ptr, service->outgoing.len);

        if (count < 0 && errno == EAGAIN)
            break;
        service->outgoing =
            str_from(service->outgoing, count < 0 ? service->outgoing.len : (size_t)count);
        if (!service->outgoing.len)
            hang_up(service);
    }
    return service->connection < 0 ? service->listener : service->connection;
}

const cJSON *service_body(const struct service *service, size_t index)
{
    return index < service->requests.len
               ? json_parse(service->arena, str(strstr(service->requests.at[index], "\r\n\r\n")))
               : NULL;
}

const char *service_messages(const struct service *service, size_t index, int first)
{
    struct buf text = buf_new(service->arena);

    JSON_EACH(message, json_get(service_body(service, index), "messages")) {
        if (first-- > 0)
            continue;
        JSON_EACH(member, message) {
            const char *value = json_as_text(service->arena, member);

            if (same(member->string, "role"))
                buf_printf(&text, "%s:\n", value);
            else if (!same(member->string, "content"))
                buf_printf(&text, "%s %s\n", member->string, value);
            else if (cJSON_IsString(member))
                buf_printf(&text, "%s\n", value);
            else
                JSON_EACH(part, member)
                    buf_printf(&text, "%s\n",
                               json_as_text(service->arena, json_get(part, "text")
                                                                ? json_get(part, "text")
                                                                : part));
        }
    }
    return text.ptr;
}
