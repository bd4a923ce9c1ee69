#include "prompt/history.h"

#include "base/template.h"
#include "parse/render.h"
#include "parse/reply.h"

struct writer {
    struct arena *arena; /* emptied after each user turn */
    const struct history_options *options;
    struct image_total images;
    cJSON *messages; /* not yet written */
    cJSON *parts;    /* of the user turn being gathered */
    size_t call_count;
    const char *user_tag; /* goes around the user's next message */
};

static cJSON *add_message(struct writer *writer, const char *role)
{
    cJSON *message = json_add_object(writer->arena, writer->messages, NULL);

    json_add_string(writer->arena, message, "role", role);
    return message;
}

/* Each message is followed by a comma. */
static void write_messages(struct writer *writer, struct buf *out)
{
    JSON_EACH(message, writer->messages) {
        json_write(out, message);
        buf_putc(out, ',');
    }
    arena_release(writer->arena);
    writer->messages = json_array(writer->arena);
    writer->parts = json_array(writer->arena);
}

static void mark_for_cache(struct arena *arena, cJSON *part)
{
    json_add(arena, part, "cache_control", json_typed(arena, "ephemeral"));
}

static cJSON *add_text_part(struct arena *arena, cJSON *parts, const char *text)
{
    cJSON *part = text ? json_add(arena, parts, NULL, json_typed(arena, "text")) : NULL;

    if (part)
        json_add_string(arena, part, "text", text);
    return part;
}

static void add_images(struct writer *writer, const cJSON *content)
{
    struct arena *arena = writer->arena;

    JSON_EACH(block, content) {
        const char *data = json_get_string(block, "data");

        if (!data)
            continue;
        if (!writer->options->images) {
            add_text_part(arena, writer->parts, spec_prompt.turns.no_images);
            continue;
        }

        cJSON *part = json_add(arena, writer->parts, NULL, json_typed(arena, "image_url"));

        json_add_string(
            arena, json_add_object(arena, part, "image_url"), "url",
            format(arena, "data:%s;base64,%s", str(json_get_string(block, "mimeType")).ptr, data));
        writer->images.count++;
        writer->images.bytes += strlen(data);
    }
}

/* `content` is a string or a list of blocks. */
static void add_content_text(struct buf *out, const cJSON *content)
{
    size_t start = out->len;

    buf_puts(out, cJSON_GetStringValue(content));
    JSON_EACH(block, content) {
        if (json_get_string(block, "text") && out->len > start)
            buf_putc(out, '\n');
        buf_puts(out, json_get_string(block, "text"));
    }
    if (str_is_blank(str_from(buf_str(out), start)))
        buf_puts(out, spec_prompt.turns.no_output);
}

static void gather_user_message(struct writer *writer, const cJSON *message)
{
    const cJSON *content = json_get(message, "content");
    const char *tag = writer->options->toolset->empty ? NULL : writer->user_tag;
    struct buf text = buf_new(writer->arena);

    if (tag)
        buf_printf(&text, "<%s>\n", tag);
    add_content_text(&text, content);
    if (tag)
        buf_printf(&text, "\n</%s>", tag);
    add_text_part(writer->arena, writer->parts, text.ptr);
    add_images(writer, content);
    writer->user_tag = "user_message";
}

static void end_user_turn(struct writer *writer, const struct turn_state *request, bool recent)
{
    bool plain = writer->options->toolset->empty;

    add_text_part(writer->arena, writer->parts, plain ? NULL : request->environment);
    if (!writer->parts->child)
        return;

    if (recent && writer->options->cache_parts)
        mark_for_cache(writer->arena, writer->parts->child->prev);
    json_add(writer->arena, add_message(writer, "user"), "content", writer->parts);
}

static void add_outcomes(struct buf *out, const struct past_call *call)
{
    const struct prompt_turns *say = &spec_prompt.turns;

    EACH(outcome, call->outcomes) {
        struct buf error = buf_new(out->arena), *text = outcome->failed ? &error : out;

        buf_separate(out, "\n");
        if (outcome->content)
            add_content_text(text, outcome->content);
        else
            buf_puts(text, outcome->text ? outcome->text : say->no_result);
        if (outcome->failed)
            buf_puts(out, FILL(out->arena, say->failure, "error", error.ptr));
    }
    if (call->unfinished) {
        buf_separate(out, "\n");
        buf_puts(out, call->outcomes.len ? say->partly_run : say->not_run);
    }
}

static void add_result(struct buf *out, const struct past_call *call)
{
    buf_separate(out, "\n\n");
    buf_puts(out, FILL(out->arena, spec_prompt.turns.result, "header", call->planned.header));
    add_outcomes(out, call);
}

static void add_tool_message(struct writer *writer, const struct entry *entry,
                             const struct written_call *written)
{
    cJSON *message = add_message(writer, "tool");
    struct buf text = buf_new(writer->arena);

    EACH(call, entry->calls)
        if (call->planned.origin == written->origin)
            add_result(&text, call);
    json_add_string(writer->arena, message, "tool_call_id", written->id);
    json_add_string(writer->arena, message, "content",
                    text.len ? text.ptr : spec_prompt.turns.not_run);
}

/* Results go in tool messages for the calls in `as_functions`, and otherwise in the user turn. */
static void add_results(struct writer *writer, const struct entry *entry,
                        struct written_calls as_functions)
{
    EACH(written, as_functions)
        add_tool_message(writer, entry, written);
    EACH(call, entry->calls) {
        struct buf text = buf_new(writer->arena);
        bool answered = false;

        EACH(written, as_functions)
            answered |= written->origin == call->planned.origin;
        if (!answered) {
            add_result(&text, call);
            add_text_part(writer->arena, writer->parts, text.ptr);
        }
        EACH(outcome, call->outcomes)
            add_images(writer, outcome->content);
    }
}

/* Takes the calls out of a reply that was written as markup. */
static void convert_to_functions(const struct writer *writer, const struct entry *entry,
                                 struct str *text, struct written_calls *calls)
{
    struct arena *arena = writer->arena;
    struct buf prose = buf_new(arena);
    struct reply reply;

    reply_init(&reply, arena, writer->options->toolset);
    reply_feed(&reply, entry->text);
    reply_finish(&reply, entry->state.cut_short);
    if (reply.calls.len != entry->state.markup_count)
        return;
    EACH(item, reply.items)
        if (item->kind == ITEM_TEXT)
            buf_add(&prose, reply_text(&reply, item));
    *text = str(str_dup(arena, str_trim(buf_str(&prose))));
    *calls = (struct written_calls){ 0 };

    for (size_t i = 0; i < reply.calls.len; i++) {
        const struct call *call = &reply.calls.at[i];

        if (call->tool)
            PUSH(arena, *calls,
                 (struct written_call){ NULL, call->tool->name, json_print(arena, call->args), i });
    }
    EACH(written, entry->written)
        PUSH(arena, *calls, *written);
}

static bool by_this_model(const struct writer *writer, const struct entry *entry)
{
    return entry->state.complete &&
           same(json_get_string(entry->message, "model"), writer->options->model);
}

/*
 * A model gets its own ids back. Other ids, and any name, are
 * put in a form that every upstream takes.
 */
static struct written_calls make_portable(struct writer *writer, const struct entry *entry,
                                          struct written_calls calls)
{
    struct written_calls portable = { 0 };

    EACH(written, calls) {
        struct call call = { 0 };

        call_name(&call, writer->arena, writer->options->toolset, str(written->name));

        char *name = format(writer->arena, "%.64s",
                            call.tool && strchr(call.name, '.') ? call.tool->name : call.name);

        for (char *c = name; *c; c++)
            *c = (char)(is_word(*c) || *c == '-' ? *c : '_');
        PUSH(writer->arena, portable, *written);
        LAST(portable).name = name;
        writer->call_count++;
        if (!written->id || !by_this_model(writer, entry))
            LAST(portable).id = format(writer->arena, "call_%09zu", writer->call_count);
    }
    return portable;
}

static void add_functions(struct writer *writer, cJSON *message, const struct entry *entry,
                          struct written_calls calls)
{
    struct arena *arena = writer->arena;
    cJSON *list = json_add_array(arena, message, "tool_calls");
    struct str thinking = message_text(arena, entry->message, "thinking");

    EACH(written, calls) {
        cJSON *call = json_add(arena, list, NULL, json_typed(arena, "function"));
        cJSON *function = json_add_object(arena, call, "function");

        json_add_string(arena, call, "id", written->id);
        json_add_string(arena, function, "name", written->name);

        /* Upstreams refuse a history whose arguments are not an object. */
        json_add_string(
            arena, function, "arguments",
            cJSON_IsObject(json_parse(arena, str(written->arguments))) ? written->arguments : "{}");
    }

    /* Signed reasoning is valid only for the model that wrote it. */
    if (by_this_model(writer, entry)) {
        json_add_string(arena, message, "reasoning_content", thinking.len ? thinking.ptr : NULL);
        json_add(arena, message, "reasoning_details", entry->state.reasoning_details);
    }
}

static struct str with_markup(const struct writer *writer, struct str text,
                              struct written_calls calls)
{
    struct buf out = buf_new(writer->arena);

    if (!calls.len)
        return text;
    buf_add(&out, text);
    EACH(written, calls) {
        buf_separate(&out, "\n\n");
        render_call(&out, written->name, toolset_find(writer->options->toolset, str(written->name)),
                    json_parse_forgiving(writer->arena, str(written->arguments)));
    }
    return buf_str(&out);
}

static void add_reply(struct writer *writer, const struct entry *entry)
{
    struct str text = entry->text;
    struct written_calls functions = { 0 };

    if (!writer->options->native) {
        text = with_markup(writer, text, entry->written);
    } else {
        functions = entry->written;
        if (entry->state.markup_count && !entry->state.native)
            convert_to_functions(writer, entry, &text, &functions);
        functions = make_portable(writer, entry, functions);
    }
    if (entry->broken_off && str_is_blank(text))
        return;

    cJSON *message = add_message(writer, "assistant");

    if (!str_is_blank(text))
        json_add_string(writer->arena, message, "content", text.ptr);
    else if (!functions.len)
        json_add_string(writer->arena, message, "content", spec_prompt.turns.no_reply);
    if (functions.len)
        add_functions(writer, message, entry, functions);
    add_results(writer, entry, functions);
    writer->user_tag = entry->state.answer_tag ? entry->state.answer_tag : "user_message";
}

static void add_system(struct writer *writer)
{
    struct arena *arena = writer->arena;
    const char *system = writer->options->system;

    if (str_is_blank(str(system)))
        return;

    cJSON *message = add_message(writer, "system");

    if (writer->options->cache_parts)
        mark_for_cache(arena,
                       add_text_part(arena, json_add_array(arena, message, "content"), system));
    else
        json_add_string(arena, message, "content", system);
}

struct image_total prompt_history(struct buf *out, const struct transcript *transcript,
                                  const struct history_options *options)
{
    struct arena scratch = { 0 };
    struct writer writer = { &scratch, options, .user_tag = "task" };
    const struct entry *entries = transcript->entries.at;
    size_t count = transcript->entries.len, after_last_reply = count;

    while (after_last_reply && entries[after_last_reply - 1].from_user)
        after_last_reply--;
    buf_putc(out, '[');
    write_messages(&writer, out);
    add_system(&writer);
    for (size_t first = 0, end; first <= count; first = end + 1) {
        for (end = first; end < count && entries[end].from_user;)
            end++;

        const struct turn_state *request = end < count ? &entries[end].state : options->next;

        add_text_part(&scratch, writer.parts, options->toolset->empty ? NULL : request->lead);
        for (size_t i = first; i < end; i++)
            gather_user_message(&writer, entries[i].message);

        /* The last user turn writes the cache, and the one before it reads what the last request
         * wrote. */
        end_user_turn(&writer, request, end + 1 >= after_last_reply);
        write_messages(&writer, out);
        if (end < count)
            add_reply(&writer, &entries[end]);
    }
    buf_resize(out, out->len - str_ends(buf_str(out), ","));
    buf_putc(out, ']');
    arena_release(&scratch);
    return writer.images;
}
