#include "request/history.h"

#include "cline/usage.h"
#include "generated/messages.h"
#include "parse/render.h"
#include "parse/reply.h"
#include "request/mentions.h"
#include "request/results.h"
#include "transcript/mentions.h"

#define SHORT_ID_LEN 9
#define USUAL_TAG "user_message"

/* The size of the history, from the last count that the service reported. */
struct tally {
    const struct message *counted;
    const cJSON *last_counted; /* the request's message for `counted`, once it is written */
    size_t tokens;             /* the count that the service reported, plus the images since */
    size_t image_bytes;        /* of those images */
};

struct writer {
    struct arena *arena;
    const struct history_source *source;
    const struct family *family;
    cJSON *messages;
    cJSON *parts, *last_part; /* of the last message, while more parts may be added to it */
    uint64_t hash;            /* of the values so far; cache marks do not count */
    struct tally tally;
    bool after_tool_message;
    size_t call_count;
    const char *user_tag; /* goes around the user's next message */
};

static cJSON *add_message(struct writer *writer, const char *role)
{
    cJSON *message = json_add_object(writer->arena, writer->messages, NULL);

    json_add_string(writer->arena, message, "role", role);
    writer->after_tool_message = same(role, "tool");
    return message;
}

static void add_text(struct writer *writer, cJSON *object, const char *key, struct str text)
{
    json_add_string(writer->arena, object, key, str_dup(writer->arena, text));
    writer->hash = str_hash(text, writer->hash);
}

static void add_tree(struct writer *writer, cJSON *message, const char *key, const cJSON *value)
{
    json_add(writer->arena, message, key, value);
    writer->hash += json_hash(value);
}

/* The first part opens a message, which stays open until end_parts(). */
static cJSON *add_part(struct writer *writer, const char *role, const char *type)
{
    if (writer->after_tool_message && writer->family->reply_after_results)
        add_text(writer, add_message(writer, "assistant"), "content",
                 str(spec_prompt.turns.after_results));
    if (!writer->parts)
        writer->parts = json_add_array(writer->arena, add_message(writer, role), "content");
    writer->last_part =
        json_add(writer->arena, writer->parts, NULL, json_typed(writer->arena, type));
    return writer->last_part;
}

/* `cache_mark`, unless NULL, goes on the last part. */
static void end_parts(struct writer *writer, const cJSON *cache_mark)
{
    if (writer->parts)
        json_add(writer->arena, writer->last_part, "cache_control", cache_mark);
    writer->parts = NULL;
}

/* The user's turn gathers results too, and stays open until end_user_turn(). */
static void add_text_part(struct writer *writer, struct str text)
{
    if (text.len)
        add_text(writer, add_part(writer, "user", "text"), "text", text);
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
        if (images_is_dropped(writer->source->images, block)) {
            add_text_part(writer, str(spec_prompt.turns.dropped_image));
            continue;
        }

        const char *url = format(writer->arena, "data:%s;base64,%.*s", str(block->name).ptr,
                                 STR_ARG(block->text));

        json_add(writer->arena, add_part(writer, "user", "image_url"), "image_url",
                 json_member(writer->arena, "url", json_string(writer->arena, url)));
        writer->hash = str_hash(block->text, writer->hash);
        writer->tally.tokens += TOKENS_PER_IMAGE;
        writer->tally.image_bytes += block->text.len;
    }
}

static void add_user_message(struct writer *writer, const struct content *content)
{
    const struct toolset *toolset = writer->source->host->toolset;
    const char *tag = toolset->empty || toolset->external ? NULL : writer->user_tag;
    struct buf text = buf_new(writer->arena);

    if (tag)
        buf_printf(&text, "<%s>\n", tag);
    add_content_text(&text, content);
    if (tag)
        buf_printf(&text, "\n</%s>", tag);
    add_text_part(writer, buf_str(&text));
    add_images(writer, content);
    writer->user_tag = USUAL_TAG;
}

static void add_mentions(struct writer *writer, const struct message *message)
{
    struct outcomes outcomes = mention_outcomes(writer->arena, message);

    add_text_part(writer, mention_blocks(writer->arena, writer->source->host, outcomes));
    EACH(outcome, outcomes)
        if (outcome->content)
            add_images(writer, outcome->content);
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
    for (; message < end; message++) {
        if (message->from == FROM_USER)
            add_user_message(writer, &message->content);
        else if (message_fetches_mentions(message))
            add_mentions(writer, message);
    }
    add_text_part(writer, str(plain ? NULL : request->environment));
    end_parts(writer, cached ? cache_mark(writer) : NULL);
}

static void add_result_with_header(struct buf *out, const struct host *host,
                                   const struct past_reply *reply, const struct past_call *call)
{
    buf_separate(out, "\n\n");
    buf_printf(out, "%s\n", FILL(out->arena, spec_prompt.turns.result, "header", call->header));
    add_result(out, host, reply, call);
}

/* The id names the call, so results have headers only if the call was a batch of several. */
static void add_tool_message(struct writer *writer, const struct past_reply *reply,
                             const struct function_call *written)
{
    struct buf text = buf_new(writer->arena);
    cJSON *message = add_message(writer, "tool");
    size_t count = 0;

    EACH(call, reply->state.calls)
        count += call->origin == written->origin;
    EACH(call, reply->state.calls) {
        if (call->origin != written->origin)
            continue;
        if (count > 1)
            add_result_with_header(&text, writer->source->host, reply, call);
        else
            add_result(&text, writer->source->host, reply, call);
    }
    add_text(writer, message, "tool_call_id", str(written->id));
    add_text(writer, message, "content",
             text.len ? buf_str(&text) : str(msg_not_run_surplus(writer->arena)));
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
            add_result_with_header(&text, writer->source->host, reply, call);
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
        PUSH(writer->arena, portable, *written);
        LAST(portable).name =
            tool_name_portable(writer->arena, call.leniencies ? call.tool->name : call.name);
        writer->call_count++;
        if (!written->id || !by_this_model(writer, reply) ||
            (writer->family->short_call_ids && !is_short_id(written->id)))
            LAST(portable).id =
                format(writer->arena, "%s%0*zu", writer->family->short_call_ids ? "" : "call_",
                       SHORT_ID_LEN, writer->call_count);
    }
    return portable;
}

static void add_functions(struct writer *writer, cJSON *message, struct function_calls calls)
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
    add_tree(writer, message, "tool_calls", list);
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
    if ((reply->broken_off || reply->first->reply_edited) && str_is_blank(text) &&
        !reply->state.calls.len)
        return;

    if (by_this_model(writer, reply)) {
        reasoning = reply->state.reasoning
                        ? str(reply->state.reasoning)
                        : message_text(writer->arena, reply->first, BLOCK_THINKING);
        details = valid_details(writer->arena, reply, writer->source->options, writer->hash);
    }
    if (functions.len && !reasoning.len && writer->family->pad_reasoning)
        reasoning = str(" ");

    cJSON *message = add_message(writer, "assistant");

    if (!str_is_blank(text))
        add_text(writer, message, "content", text);
    else if (!functions.len)
        add_text(writer, message, "content", str(spec_prompt.turns.no_reply));
    if (reasoning.len && !writer->source->options->quirks.no_earlier_reasoning)
        add_text(writer, message, "reasoning_content", reasoning);
    if (functions.len) {
        add_functions(writer, message, functions);
        add_tree(writer, message, "reasoning_details", details);
    }
    if (reply->first == writer->tally.counted)
        writer->tally =
            (struct tally){ .tokens = reply->first->context_tokens, .last_counted = message };
    add_results(writer, reply, functions);
    writer->user_tag = reply->state.answer_tag ? reply->state.answer_tag : USUAL_TAG;
}

static void add_system(struct writer *writer)
{
    struct str system = str(writer->source->system);

    if (str_is_blank(system))
        return;
    if (cache_mark(writer)) {
        add_text(writer, add_part(writer, "system", "text"), "text", system);
        end_parts(writer, cache_mark(writer));
    } else {
        add_text(writer, add_message(writer, "system"), "content", system);
    }
}

static size_t estimate_tokens(const struct writer *writer)
{
    const struct tally *tally = &writer->tally;
    const cJSON *message =
        tally->last_counted ? tally->last_counted->next : json_first(writer->messages);
    struct buf uncounted = buf_new(writer->arena);

    for (; message; message = message->next) {
        buf_putc(&uncounted, ',');
        json_write(&uncounted, message);
    }
    return tally->tokens + (uncounted.len - tally->image_bytes) / INPUT_BYTES_PER_TOKEN;
}

struct history request_history(struct arena *arena, const struct transcript *transcript,
                               const struct history_source *source)
{
    struct writer writer = {
        .arena = arena,
        .source = source,
        .family = &source->options->family,
        .messages = json_array(arena),
        .tally.counted = transcript_last_counted(arena, transcript),
        .user_tag = "task",
    };
    const struct message *unwritten = transcript->messages.at,
                         *next = transcript_next_reply(unwritten);

    if (source->functions) {
        struct str functions = str(json_print(arena, source->functions));

        writer.hash = str_hash(functions, 0);
        writer.tally.tokens = functions.len / INPUT_BYTES_PER_TOKEN;
    }
    add_system(&writer);
    while (next->from) {
        struct past_reply reply = transcript_read_reply(arena, transcript, next);

        /* Mark the turn before the last reply too: the last request's cache entry ends there. */
        next = transcript_next_reply(reply.last + 1);
        end_user_turn(&writer, unwritten, reply.first, &reply.state, !next->from);
        add_reply(&writer, &reply);
        unwritten = reply.first + 1; /* an extension may have spoken between its messages */
    }
    end_user_turn(&writer, unwritten, next, source->next, true);
    return (struct history){ writer.messages, estimate_tokens(&writer), writer.hash };
}
