#include "service/completion.h"

#include "base/bounds.h"

#define ESCAPE_LEN (sizeof("\\ud83d") - 1)

static void fail(struct completion *completion, struct fault fault)
{
    if (!completion->failed)
        completion->fault = fault;
    completion->failed = completion->ended = true;
}

/* Counts `text` against the limit of a reply; what would pass it comes back empty. */
static struct str admit(struct completion *completion, const char *text)
{
    struct str admitted = str(text);

    completion->size += admitted.len;
    if (completion->size > MAX_REPLY_BYTES)
        fail(completion, (struct fault){ CAUSE_TOO_LARGE, .detail = "16 MiB for a reply" });
    return completion->failed ? str("") : admitted;
}

static void keep(struct completion *completion, const char **field, const cJSON *object,
                 const char *key)
{
    const char *value = json_get_string(object, key);

    if (value && *value && !same(*field, value))
        *field = str_dup(completion->arena, admit(completion, value));
}

/* The fragment that `piece` adds to. Some upstreams give every call index 0, or none. */
static struct fragment *fragment_for(struct completion *completion, struct fragments *fragments,
                                     const cJSON *piece)
{
    bool by_id = fragments == &completion->calls;
    const char *value = json_get_string(piece, by_id ? "id" : "type");
    double index = json_get_number(piece, "index", -1);

    for (size_t i = fragments->len; i--;) {
        struct fragment *fragment = &fragments->at[i];
        const char *known = by_id ? fragment->id : fragment->type;

        if ((index < 0 || fragment->index == index) &&
            (!value || !*value || !known || same(known, value)))
            return fragment;
    }
    if (fragments->len > (size_t)8 * MAX_CALLS_PER_REPLY) {
        fail(completion, (struct fault){ CAUSE_TOO_LARGE, .detail = "128 calls in a reply" });
        return &LAST(*fragments);
    }
    PUSH(completion->arena, *fragments,
         (struct fragment){ index, .text = buf_new(completion->arena) });
    return &LAST(*fragments);
}

static void take_call(struct completion *completion, struct arena *scratch, const cJSON *piece)
{
    struct fragment *call = fragment_for(completion, &completion->calls, piece);
    const cJSON *function = json_get(piece, "function"),
                *arguments = json_get(function, "arguments");

    keep(completion, &call->id, piece, "id");
    keep(completion, &call->name, function, "name");
    if (arguments && !cJSON_IsNull(arguments))
        buf_add(&call->text, admit(completion, json_as_text(scratch, arguments)));
}

static const char *detail_text_key(const char *type)
{
    return same(type, "reasoning.summary") ? "summary" : "text";
}

static const char *take_detail(struct completion *completion, const cJSON *piece)
{
    const char *type = json_get_string(piece, "type");
    const char *text = json_get_string(piece, detail_text_key(type));
    struct fragment *detail = fragment_for(completion, &completion->details, piece);

    keep(completion, &detail->type, piece, "type");
    keep(completion, &detail->id, piece, "id");
    keep(completion, &detail->format, piece, "format");
    keep(completion, &detail->signature, piece, "signature");
    keep(completion, &detail->data, piece, "data");
    buf_add(&detail->text, admit(completion, text));
    return text;
}

static void pass_on(struct completion *completion, void (*callback)(void *, struct str),
                    const char *text)
{
    struct str admitted = admit(completion, text);

    if (admitted.len)
        callback(completion->context, admitted);
}

static void take_delta(struct completion *completion, struct arena *scratch, const cJSON *delta)
{
    const char *reasoning = json_get_string(delta, "reasoning_content");

    reasoning = reasoning && *reasoning ? reasoning : json_get_string(delta, "reasoning");
    pass_on(completion, completion->on_reasoning, reasoning);
    JSON_EACH(piece, json_get(delta, "reasoning_details")) {
        const char *text = take_detail(completion, piece);

        if (!reasoning || !*reasoning) /* otherwise it is the same text again */
            pass_on(completion, completion->on_reasoning, text);
    }
    pass_on(completion, completion->on_text, json_get_string(delta, "content"));
    JSON_EACH(part, json_get(delta, "content"))
        pass_on(completion, completion->on_text, json_get_string(part, "text"));
    JSON_EACH(piece, json_get(delta, "tool_calls"))
        take_call(completion, scratch, piece);
}

static const cJSON *error_in(const cJSON *chunk, const cJSON *choice)
{
    const cJSON *error = json_get(choice ? choice : chunk, "error");

    if (choice && !cJSON_IsObject(error))
        error = json_get(chunk, "error");
    if (cJSON_IsObject(error) || str(cJSON_GetStringValue(error)).len)
        return choice ? error : chunk;
    return !choice && json_get(chunk, "code") && json_get(chunk, "message") ? chunk : NULL;
}

static void take_chunk(struct completion *completion, struct arena *scratch, const cJSON *chunk)
{
    struct arena *arena = completion->arena;

    if (cJSON_IsObject(json_get(chunk, "data")))
        chunk = json_get(chunk, "data");

    const cJSON *choice = json_first(json_get(chunk, "choices")), *error = error_in(chunk, choice);
    const cJSON *delta = json_get(choice, "delta"), *usage = json_get(chunk, "usage");

    if (!completion->id)
        keep(completion, &completion->id, chunk, "id");
    if (cJSON_IsObject(usage)) {
        buf_resize(&completion->usage, 0);
        json_write(&completion->usage, usage);
    }
    take_delta(completion, scratch, delta ? delta : json_get(choice, "message"));
    keep(completion, &completion->finish_reason, choice, "finish_reason");
    if (error)
        fail(completion, (struct fault){ .body = str(json_print(arena, error)) });
    else if (same(completion->finish_reason, "error") ||
             same(completion->finish_reason, "content_filter"))
        fail(completion, (struct fault){ .body = str(completion->finish_reason), .detail = "" });
}

/*
 * The offset of the escape of a surrogate whose digits start
 * with one of `second`, next to a quote.
 */
static size_t find_half(struct str json, const char *second, bool ends_string)
{
    for (size_t at = 0, found; (found = str_find(str_from(json, at), str("\\u"))) != NOT_FOUND;
         at += 2) {
        size_t slashes = 0;

        at += found;
        if (!at || json.len - at <= ESCAPE_LEN || (json.ptr[at + 2] | 0x20) != 'd' ||
            !strchr(second, json.ptr[at + 3] | 0x20) ||
            json.ptr[ends_string ? at + ESCAPE_LEN : at - 1] != '"')
            continue;
        while (slashes < at && json.ptr[at - 1 - slashes] == '\\')
            slashes++;
        if (slashes % 2 == 0)
            return at;
    }
    return NOT_FOUND;
}

/* A server that cuts text by UTF-16 units may end one chunk inside a character. */
static struct str rejoin_pairs(struct completion *completion, struct arena *scratch,
                               struct str json)
{
    struct buf joined = buf_new(scratch), trimmed = buf_new(scratch);

    if (!memchr(json.ptr, '\\', json.len))
        return json;

    size_t at = completion->half_pair[0] ? find_half(json, "cdef", false) : NOT_FOUND;

    if (at != NOT_FOUND) {
        buf_printf(&joined, "%.*s%s%.*s", (int)at, json.ptr, completion->half_pair,
                   STR_ARG(str_from(json, at)));
        completion->half_pair[0] = '\0';
        json = buf_str(&joined);
    }
    at = find_half(json, "89ab", true);
    if (at == NOT_FOUND)
        return json;
    memcpy(completion->half_pair, json.ptr + at, ESCAPE_LEN);
    buf_add(&trimmed, str_slice(json, 0, at));
    buf_add(&trimmed, str_from(json, at + ESCAPE_LEN));
    return buf_str(&trimmed);
}

static void keep_event(struct buf *events, struct str json)
{
    buf_separate(events, ",");

    size_t start = events->len;

    /* The events travel on one line. */
    buf_add(events, json);
    for (char *c = events->ptr + start; (c = memchr(c, '\n', events->ptr + events->len - c));)
        *c = ' ';
}

static bool take_event(void *context, struct str data)
{
    struct completion *completion = context;
    struct arena scratch = { 0 };

    data = str_trim(data);
    if (str_is(data, "[DONE]"))
        completion->ended = true;
    if (completion->ended || !data.len)
        return !completion->ended;

    const cJSON *chunk = json_parse(&scratch, rejoin_pairs(completion, &scratch, data));
    const char *refusal = chunk ? NULL : json_refusal(data);

    /* Going on past a chunk that cannot be read could drop the middle of a file. */
    if (refusal)
        fail(completion,
             (struct fault){ str_has(str(refusal), "limit") ? CAUSE_TOO_LARGE : CAUSE_GARBLED,
                             .detail = format(completion->arena, "an event is %s", refusal) });
    if (chunk && completion->keep_events)
        keep_event(&completion->events, data);
    if (chunk)
        take_chunk(completion, &scratch, chunk);
    arena_release(&scratch);
    return !completion->ended;
}

void completion_init(struct completion *completion, struct arena *arena)
{
    *completion =
        (struct completion){ .arena = arena, .events = buf_new(arena), .usage = buf_new(arena) };
    sse_init(&completion->sse, arena, MAX_EVENT_BYTES, take_event, completion);
}

void completion_feed(struct completion *completion, struct str bytes)
{
    if (sse_feed(&completion->sse, bytes) == SSE_TOO_LARGE)
        fail(completion, (struct fault){ CAUSE_TOO_LARGE, .detail = "16 MiB for one event" });
}

void completion_take_whole(struct completion *completion, struct str body)
{
    take_event(completion, body);
    completion->ended = true;
}

bool completion_finish(struct completion *completion)
{
    sse_finish(&completion->sse);
    return !completion->failed && (completion->ended || completion->finish_reason);
}

cJSON *completion_calls(const struct completion *completion, const char *id_stem)
{
    struct arena *arena = completion->arena;
    cJSON *calls = json_array(arena);

    EACH(fragment, completion->calls) {
        cJSON *call = json_add_object(arena, calls, NULL);

        json_add_string(arena, call, "id",
                        fragment->id
                            ? fragment->id
                            : format(arena, "%s_n%td", id_stem, fragment - completion->calls.at));
        json_add_string(arena, call, "name", fragment->name ? fragment->name : "unnamed");
        json_add_string(arena, call, "arguments", fragment->text.ptr);
        json_add_flag(arena, call, "valid", json_is_object(buf_str(&fragment->text)));
    }
    return calls;
}

cJSON *completion_details(const struct completion *completion)
{
    struct arena *arena = completion->arena;
    cJSON *details = json_array(arena);

    EACH(fragment, completion->details) {
        if (!fragment->type || (same(fragment->type, "reasoning.encrypted") && !fragment->data))
            continue;

        cJSON *detail = json_add(arena, details, NULL, json_typed(arena, fragment->type));

        json_add_string(arena, detail, detail_text_key(fragment->type),
                        fragment->data ? NULL : fragment->text.ptr);
        json_add_string(arena, detail, "data", fragment->data);
        json_add_string(arena, detail, "signature", fragment->signature);
        json_add_string(arena, detail, "id", fragment->id);
        json_add_string(arena, detail, "format", fragment->format);
        if (fragment->index >= 0)
            json_add_number(arena, detail, "index", fragment->index);
    }
    return details;
}
