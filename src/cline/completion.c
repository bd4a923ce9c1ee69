#include "cline/completion.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "spec/string_list.h"
#include "spec/wording.h"

#define ESCAPE_LEN (sizeof("\\ud83d") - 1)

static void fail(struct completion *completion, struct api_error error)
{
    if (!completion->failed)
        completion->error = error;
    completion->failed = completion->ended = true;
}

static void fail_too_large(struct completion *completion, const char *limit)
{
    fail(completion, (struct api_error){ .cause = CAUSE_TOO_LARGE, .detail = limit });
}

/* Counts `text` against the limit of a reply; past the limit, fails and returns "". */
static struct str admit(struct completion *completion, const char *text)
{
    struct str admitted = str(text);

    completion->size += admitted.len;
    if (completion->size > MAX_REPLY_BYTES)
        fail_too_large(completion,
                       msg_limit_reply(completion->arena, .mib = MAX_REPLY_BYTES / MIB));
    return completion->failed ? str("") : admitted;
}

static void keep(struct completion *completion, const char **field, const cJSON *object,
                 const char *key)
{
    const char *value = json_get_string(object, key);

    if (value && *value && !same(*field, value))
        *field = str_dup(completion->arena, admit(completion, value));
}

/* True also if either is absent, since a fragment's later pieces omit its id and type. */
static bool may_be_same(const char *known, const char *given)
{
    return !known || !given || !*given || same(known, given);
}

static struct fragment *add_fragment(struct completion *completion, struct fragments *fragments,
                                     const cJSON *piece)
{
    if (fragments->len > (size_t)8 * MAX_CALLS_PER_REPLY)
        fail_too_large(completion,
                       msg_limit_calls(completion->arena, .count = MAX_CALLS_PER_REPLY));
    else
        PUSH(completion->arena, *fragments,
             (struct fragment){ .index = json_get_number(piece, "index", -1),
                                .text = buf_new(completion->arena) });
    return &LAST(*fragments);
}

/* The fragment that `piece` adds to, or NULL. Some upstreams give every call index 0, or none. */
static struct fragment *find_fragment(struct fragments *fragments, const cJSON *piece)
{
    double index = json_get_number(piece, "index", -1);

    for (size_t i = fragments->len; i--;) {
        struct fragment *fragment = &fragments->at[i];

        if ((index < 0 || fragment->index == index) &&
            may_be_same(fragment->id, json_get_string(piece, "id")) &&
            may_be_same(fragment->type, json_get_string(piece, "type")))
            return fragment;
    }
    return NULL;
}

static void take_call(struct completion *completion, struct arena *scratch, const cJSON *piece)
{
    const cJSON *function = json_get(piece, "function"), *given = json_get(function, "arguments");
    struct str arguments = str(given && !cJSON_IsNull(given) ? json_as_text(scratch, given) : "");
    const char *name = json_get_string(function, "name");
    bool has_id = str(json_get_string(piece, "id")).len;
    struct fragment *call = find_fragment(&completion->calls, piece);

    if (!has_id && !str(name).len && !arguments.len)
        return;

    /* Without ids, only a name that follows whole arguments shows that another call has begun. */
    bool follows_whole =
        call && call->name && str(name).len && !has_id && json_is_object(buf_str(&call->text));

    if (!call || (follows_whole && (arguments.len || !same(name, call->name) || call->index < 0)))
        call = add_fragment(completion, &completion->calls, piece);

    /* Some upstreams open a call with {} and then send its real arguments. */
    if (str_is(buf_str(&call->text), "{}") && str_starts(str_trim(arguments), "{"))
        buf_resize(&call->text, 0);
    keep(completion, &call->id, piece, "id");
    keep(completion, &call->name, function, "name");
    buf_add(&call->text, admit(completion, arguments.ptr));
}

static const char *detail_text_key(const char *type)
{
    return same(type, "reasoning.summary") ? "summary" : "text";
}

static const char *take_detail(struct completion *completion, const cJSON *piece)
{
    const char *type = json_get_string(piece, "type");
    const char *text = json_get_string(piece, detail_text_key(type));
    const char *data = json_get_string(piece, "data");
    struct fragment *detail = find_fragment(&completion->details, piece);

    /* Different `data` starts a new entry, since encrypted entries are never split. */
    if (!detail || (!detail->id && !may_be_same(detail->data, data)))
        detail = add_fragment(completion, &completion->details, piece);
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

    if (admitted.len && !completion->ended)
        callback(completion->context, admitted);
}

/* Mistral streams content as typed parts, with its thinking among them. */
static void take_part(struct completion *completion, const cJSON *part)
{
    const cJSON *thinking = json_get(part, "thinking");

    pass_on(completion, completion->on_reasoning, cJSON_GetStringValue(thinking));
    JSON_EACH(inner, thinking)
        pass_on(completion, completion->on_reasoning, json_get_string(inner, "text"));
    pass_on(completion, completion->on_text, json_get_string(part, "text"));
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
        take_part(completion, part);
    buf_add(&completion->refusal, admit(completion, json_get_string(delta, "refusal")));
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

bool finish_is_cut(const char *reason)
{
    return strings_have_nocase(spec_errors.finish.cut, str(reason));
}

/* A reason that means "cut" is never replaced, since gateways add a "stop" of their own. */
static void take_finish_reason(struct completion *completion, const cJSON *choice)
{
    if (!finish_is_cut(completion->finish_reason))
        keep(completion, &completion->finish_reason, choice, "finish_reason");

    const char *reason = completion->finish_reason;

    if (reason && !finish_is_cut(reason) &&
        !strings_have_nocase(spec_errors.finish.clean, str(reason)))
        fail(completion, (struct api_error){ .cause = CAUSE_FINISH, .body = str(reason) });
}

/* The choice with index 0. A gateway may send others, though we ask for one. */
static const cJSON *first_choice(const cJSON *chunk)
{
    JSON_EACH(choice, json_get(chunk, "choices"))
        if (!json_get_count(choice, "index"))
            return choice;
    return NULL;
}

static void take_chunk(struct completion *completion, struct arena *scratch, const cJSON *chunk)
{
    struct arena *arena = completion->arena;

    if (cJSON_IsObject(json_get(chunk, "data")))
        chunk = json_get(chunk, "data");

    const cJSON *choice = first_choice(chunk), *error = error_in(chunk, choice);
    const cJSON *delta = json_get(choice, "delta"), *usage = json_get(chunk, "usage");

    if (!completion->id)
        keep(completion, &completion->id, chunk, "id");
    if (!completion->model)
        keep(completion, &completion->model, chunk, "model");
    if (cJSON_IsObject(usage)) {
        buf_resize(&completion->usage, 0);
        json_write(&completion->usage, usage);
    }

    /* Read `message` only if nothing was streamed: a last chunk may repeat the whole reply. */
    size_t before = completion->size;

    take_delta(completion, scratch,
               delta || completion->has_output ? delta : json_get(choice, "message"));
    completion->has_output |= completion->size > before;
    if (error)
        fail(completion, (struct api_error){ .body = str(json_print(arena, error)) });
    take_finish_reason(completion, choice);
}

/*
 * The offset of a surrogate escape \udXYZ, with X among `second`, that ends a JSON
 * string or, without `ends_string`, starts one. NOT_FOUND if there is none.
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

/* Moves a chunk's trailing high surrogate to the next chunk: some servers split UTF-16 pairs. */
static struct str rejoin_pairs(struct completion *completion, struct arena *scratch,
                               struct str json)
{
    struct buf joined = buf_new(scratch), trimmed = buf_new(scratch);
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

void completion_pass_events(struct completion *completion, struct job *job)
{
    if (!completion->events.len)
        return;
    buf_putc(&completion->events, ']');
    job_emit(job, &(struct event){ .type = EVENT_CHUNKS, .text = completion->events.ptr });
    buf_resize(&completion->events, 0);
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

    /* Fail on an unreadable chunk: skipping it could drop the middle of a file. */
    if (!chunk)
        fail(completion,
             (struct api_error){
                 .cause = json_is_too_deep(data) ? CAUSE_TOO_LARGE : CAUSE_GARBLED,
                 .detail = msg_event_is(completion->arena,
                                        .flaw = word_json_refusal(completion->arena, data)) });
    if (chunk && completion->keep_events) {
        buf_putc(&completion->events, completion->events.len ? ',' : '[');
        utf8_add_repaired(&completion->events, data);
    }
    if (chunk)
        take_chunk(completion, &scratch, chunk);
    arena_release(&scratch);
    return !completion->ended;
}

void completion_init(struct completion *completion, struct arena *arena)
{
    *completion = (struct completion){
        .arena = arena, .events = buf_new(arena), .usage = buf_new(arena), .refusal = buf_new(arena)
    };
    sse_init(&completion->sse, arena, MAX_EVENT_BYTES, take_event, completion);
}

void completion_feed(struct completion *completion, struct str bytes)
{
    if (sse_feed(&completion->sse, bytes) == SSE_TOO_LARGE)
        fail_too_large(completion,
                       msg_limit_event(completion->arena, .mib = MAX_EVENT_BYTES / MIB));
}

void completion_take_whole(struct completion *completion, struct str body)
{
    take_event(completion, body);
    completion->ended = true;
}

void completion_cut_off(struct completion *completion)
{
    completion->finish_reason = spec_errors.finish.cut.at[0];
    completion->cut_off = completion->ended = true;
}

bool completion_finish(struct completion *completion)
{
    sse_finish(&completion->sse);
    if (completion->refusal.len) {
        completion->failed = false; /* the refusal's text replaces any earlier error */
        fail(completion,
             (struct api_error){ .cause = CAUSE_REFUSAL, .detail = completion->refusal.ptr });
    }
    if (completion->ended && !completion->finish_reason)
        fail(completion,
             (struct api_error){ .cause = completion->has_output ? CAUSE_CUT : CAUSE_EMPTY });
    return !completion->failed && completion->finish_reason;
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
