#include "request/history.h"

#include "generated/messages.h"
#include "parse/render.h"
#include "parse/reply.h"
#include "request/message_json.h"
#include "request/results.h"

#define BYTES_PER_TOKEN 3
#define TOKENS_PER_IMAGE 1600
#define SHORT_ID_LEN 9

/* The size of the history, from the last count that the service reported. */
struct tally {
    const struct message *counted;
    size_t tokens;      /* the count that the service reported, plus the images since */
    size_t known_bytes; /* how many bytes of the body `tokens` stands for */
};

struct writer {
    struct message_json json;
    struct arena *arena; /* emptied after each reply */
    const struct history_source *source;
    const struct family *family;
    struct tally tally;
    bool after_tool_message;
    size_t call_count;
    struct buf user_tag; /* goes around the user's next message */
};

static void add_plain_message(struct writer *writer, const char *role, struct str text)
{
    message_begin(&writer->json, role);
    message_add_text(&writer->json, "content", text);
    message_end(&writer->json);
}

static void begin_user_part(struct writer *writer)
{
    if (writer->after_tool_message && writer->family->reply_after_results)
        add_plain_message(writer, "assistant", str(spec_prompt.turns.after_results));
    writer->after_tool_message = false;
}

/* The user's turn gathers results too, and stays open until end_user_turn(). */
static void add_text_part(struct writer *writer, struct str text)
{
    if (text.len)
        begin_user_part(writer);
    message_add_text_part(&writer->json, "user", text);
}

static void add_images(struct writer *writer, const struct content *content)
{
    EACH(block, *content) {
        if (block->type != BLOCK_IMAGE)
            continue;
        if (!writer->source->options->images) {
            add_text_part(writer, str(spec_prompt.turns.no_images));
            continue;
        }
        begin_user_part(writer);
        message_add_image_part(&writer->json, "user", block->name, block->text);
        writer->tally.tokens += TOKENS_PER_IMAGE;
        writer->tally.known_bytes += block->text.len;
    }
}

/* Copied, since the reply that names the tag is freed before the user's answer is written. */
static void set_user_tag(struct writer *writer, const char *tag)
{
    buf_resize(&writer->user_tag, 0);
    buf_puts(&writer->user_tag, tag ? tag : "user_message");
}

static void add_user_message(struct writer *writer, const struct content *content)
{
    const struct toolset *toolset = writer->source->host->toolset;
    const char *tag = toolset->empty || toolset->external ? NULL : writer->user_tag.ptr;
    struct buf text = buf_new(writer->arena);

    if (tag)
        buf_printf(&text, "<%s>\n", tag);
    add_content_text(&text, content);
    if (tag)
        buf_printf(&text, "\n</%s>", tag);
    add_text_part(writer, buf_str(&text));
    buf_release(&text);
    add_images(writer, content);
    set_user_tag(writer, NULL);
}

static const cJSON *cache_mark(const struct writer *writer)
{
    return writer->family->cache_parts ? writer->source->options->cache_mark : NULL;
}

/* Ends the user turn with what the user said from `message` to `end`, and what `request` added. */
static void end_user_turn(struct writer *writer, const struct message *message,
                          const struct message *end, const struct turn_state *request, bool cached)
{
    const struct toolset *toolset = writer->source->host->toolset;

    /* An external request may hold a session's messages; leave out their environment details. */
    bool plain = toolset->empty || (toolset->external && request != writer->source->next);

    add_text_part(writer, str(plain ? NULL : request->resume_note));
    for (; message < end; message++)
        if (message->from == FROM_USER)
            add_user_message(writer, &message->content);
    add_text_part(writer, str(plain ? NULL : request->environment));
    message_end_parts(&writer->json, cached ? cache_mark(writer) : NULL);
}

static void add_tool_message(struct writer *writer, const struct past_reply *reply,
                             const struct function_call *written)
{
    struct buf text = buf_new(writer->arena);

    EACH(call, reply->state.calls)
        if (call->origin == written->origin)
            add_result(&text, writer->source->host, reply, call);
    message_begin(&writer->json, "tool");
    message_add_text(&writer->json, "tool_call_id", str(written->id));
    message_add_text(&writer->json, "content",
                     text.len ? buf_str(&text) : str(msg_not_run_surplus(writer->arena)));
    message_end(&writer->json);
    writer->after_tool_message = true;
}

/* Results go in tool messages for the calls in `as_functions`, and otherwise in the user turn. */
static void add_results(struct writer *writer, const struct past_reply *reply,
                        struct function_calls as_functions)
{
    EACH(written, as_functions)
        add_tool_message(writer, reply, written);
    EACH(call, reply->state.calls) {
        struct buf text = buf_new(writer->arena);
        bool answered = false;

        EACH(written, as_functions)
            answered |= written->origin == call->origin;
        if (!answered) {
            add_result(&text, writer->source->host, reply, call);
            add_text_part(writer, buf_str(&text));
        }
        EACH(outcome, call->outcomes)
            if (outcome->content)
                add_images(writer, outcome->content);
    }
}

/* Takes the calls out of a reply that was written as markup. */
static void convert_to_functions(const struct writer *writer, const struct past_reply *reply,
                                 struct str *text, struct function_calls *calls)
{
    struct arena *arena = writer->arena;
    struct buf prose = buf_new(arena);
    struct reply parsed;

    reply_init(&parsed, arena, writer->source->host->toolset);
    reply_feed(&parsed, reply->text);
    reply_finish(&parsed, reply->state.cut_short);
    if (parsed.calls.len != reply->state.markup_count)
        return;
    EACH(item, parsed.items)
        if (item->kind == ITEM_TEXT)
            buf_add(&prose, reply_text(&parsed, item));
    *text = str(str_dup(arena, str_trim(buf_str(&prose))));
    *calls = (struct function_calls){ 0 };

    for (size_t i = 0; i < parsed.calls.len; i++) {
        const struct call *call = &parsed.calls.at[i];

        if (call->tool)
            PUSH(arena, *calls,
                 (struct function_call){ NULL, call->tool->name, json_print(arena, call->args), i,
                                         cJSON_IsObject(call->args) });
    }
    EACH(written, reply->written)
        PUSH(arena, *calls, *written);
}

static bool by_this_model(const struct writer *writer, const struct past_reply *reply)
{
    return reply->state.complete && same(reply->first->model, writer->source->model);
}

static bool is_short_id(const char *id)
{
    size_t len = 0;

    while (is_word(id[len]) && id[len] != '_')
        len++;
    return len == SHORT_ID_LEN && !id[len];
}

/* Gives each call a name and an id that every upstream accepts. A model gets its own ids back. */
static struct function_calls make_portable(struct writer *writer, const struct past_reply *reply,
                                           struct function_calls calls)
{
    struct function_calls portable = { 0 };

    EACH(written, calls) {
        struct call call = { 0 };

        call_name(&call, writer->arena, writer->source->host->toolset, str(written->name));

        char *name = format(writer->arena, "%.64s", call.leniencies ? call.tool->name : call.name);

        for (char *c = name; *c; c++)
            *c = (char)(is_word(*c) || *c == '-' ? *c : '_');
        PUSH(writer->arena, portable, *written);
        LAST(portable).name = name;
        writer->call_count++;
        if (!written->id || !by_this_model(writer, reply) ||
            (writer->family->short_call_ids && !is_short_id(written->id)))
            LAST(portable).id =
                format(writer->arena, "%s%0*zu", writer->family->short_call_ids ? "" : "call_",
                       SHORT_ID_LEN, writer->call_count);
    }
    return portable;
}

static void add_functions(struct writer *writer, struct function_calls calls)
{
    struct arena *arena = writer->arena;
    cJSON *list = json_array(arena);

    EACH(written, calls) {
        cJSON *call = json_add(arena, list, NULL, json_typed(arena, "function"));
        cJSON *function = json_add_object(arena, call, "function");

        json_add_string(arena, call, "id", written->id);
        json_add_string(arena, function, "name", written->name);

        /* Upstreams refuse a history whose arguments are not an object. */
        json_add_string(
            arena, function, "arguments",
            written->valid || json_is_object(str(written->arguments)) ? written->arguments : "{}");
    }
    message_add_tree(&writer->json, "tool_calls", list);
}

static struct str with_markup(const struct writer *writer, struct str text,
                              struct function_calls calls)
{
    struct buf out = buf_new(writer->arena);

    if (!calls.len)
        return text;
    buf_add(&out, text);
    EACH(written, calls) {
        buf_separate(&out, "\n\n");
        render_call(&out, written->name,
                    toolset_find(writer->source->host->toolset, str(written->name)),
                    json_parse_forgiving(writer->arena, str(written->arguments)));
    }
    return buf_str(&out);
}

/*
 * The reasoning details that may be sent back. Upstreams refuse a signature once anything before
 * it has changed; entries without one stay, since Gemini needs its encrypted entries.
 * `prefix` hashes the history before `reply`. NULL if none is left: an empty list is refused.
 */
static const cJSON *valid_details(struct arena *arena, const struct past_reply *reply,
                                  const struct request_options *options, uint64_t prefix)
{
    const struct turn_state *state = &reply->state;
    double until = options->quirks.unsigned_until;
    cJSON *unbound = json_array(arena);

    if (!state->reasoning_details || (until && (double)reply->first->timestamp <= until))
        return NULL;
    if (!state->prefix || same(state->prefix, str_hash_hex(arena, prefix)))
        return state->reasoning_details;
    JSON_EACH(detail, options->family.bound_reasoning ? NULL : state->reasoning_details)
        if (!json_get(detail, "signature"))
            json_add(arena, unbound, NULL, detail);
    return json_first(unbound) ? unbound : NULL;
}

static void add_reply(struct writer *writer, const struct past_reply *reply)
{
    struct str text = reply->text, reasoning = str("");
    const cJSON *details = NULL;
    struct function_calls functions = { 0 };

    if (!writer->source->functions) {
        text = with_markup(writer, text, reply->written);
    } else {
        functions = reply->written;
        if (reply->state.markup_count && !reply->state.native)
            convert_to_functions(writer, reply, &text, &functions);
        functions = make_portable(writer, reply, functions);
    }
    if (reply->broken_off && str_is_blank(text))
        return;

    if (by_this_model(writer, reply)) {
        reasoning = reply->state.reasoning
                        ? str(reply->state.reasoning)
                        : message_text(writer->arena, reply->first, BLOCK_THINKING);
        details = valid_details(writer->arena, reply, writer->source->options, writer->json.hash);
    }
    if (functions.len && !reasoning.len && writer->family->pad_reasoning)
        reasoning = str(" ");

    writer->after_tool_message = false;
    message_begin(&writer->json, "assistant");
    if (!str_is_blank(text))
        message_add_text(&writer->json, "content", text);
    else if (!functions.len)
        message_add_text(&writer->json, "content", str(spec_prompt.turns.no_reply));
    if (reasoning.len && !writer->source->options->quirks.no_earlier_reasoning)
        message_add_text(&writer->json, "reasoning_content", reasoning);
    if (functions.len) {
        add_functions(writer, functions);
        message_add_tree(&writer->json, "reasoning_details", details);
    }
    message_end(&writer->json);
    if (reply->first == writer->tally.counted)
        writer->tally = (struct tally){ .tokens = reply->first->context_tokens,
                                        .known_bytes = writer->json.writer->out->len };
    add_results(writer, reply, functions);
    set_user_tag(writer, reply->state.answer_tag);
}

static void add_system(struct writer *writer)
{
    struct str system = str(writer->source->system);

    if (str_is_blank(system))
        return;
    if (cache_mark(writer)) {
        message_add_text_part(&writer->json, "system", system);
        message_end_parts(&writer->json, cache_mark(writer));
    } else {
        add_plain_message(writer, "system", system);
    }
}

struct history_facts request_history(struct json_writer *json, const struct transcript *transcript,
                                     const struct history_source *source)
{
    const struct buf *out = json->out;
    struct arena scratch = { 0 };
    struct writer writer = {
        { json },
        &scratch,
        source,
        &source->options->family,
        { transcript_last_counted(&scratch, transcript) },
        .user_tag = buf_new(out->arena),
    };
    const struct message *unwritten = transcript->messages.at,
                         *next = transcript_next_reply(unwritten);

    if (source->functions) {
        struct str functions = str(json_print(&scratch, source->functions));

        writer.json.hashing = true;
        writer.json.hash = str_hash(functions, 0);
        writer.tally.tokens = functions.len / BYTES_PER_TOKEN;
    }
    set_user_tag(&writer, "task");
    add_system(&writer);
    while (next->from) {
        struct past_reply reply = transcript_read_reply(&scratch, transcript, next);

        /* Mark the turn before the last reply too: the last request's cache entry ends there. */
        next = transcript_next_reply(reply.last + 1);
        end_user_turn(&writer, unwritten, reply.first, &reply.state, !next->from);
        add_reply(&writer, &reply);
        unwritten = reply.first + 1; /* an extension may have spoken between its messages */
        arena_release(&scratch);
    }
    end_user_turn(&writer, unwritten, next, source->next, true);
    arena_release(&scratch);

    size_t uncounted = out->len - MIN(out->len, writer.tally.known_bytes);

    return (struct history_facts){ writer.tally.tokens + uncounted / BYTES_PER_TOKEN,
                                   writer.json.hash };
}
