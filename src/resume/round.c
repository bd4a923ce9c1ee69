#include "resume/round.h"

#include "generated/messages.h"
#include "parse/reply.h"
#include "resume/stored_text.h"

struct round round_new(struct arena *arena, const struct toolset *toolset)
{
    return (struct round){ .arena = arena,
                           .toolset = toolset,
                           .thinking = gathered_new(arena),
                           .words = gathered_new(arena),
                           .typed = gathered_new(arena),
                           .context = gathered_new(arena) };
}

/* The first block of `content`, of which a string is the only one. */
static const cJSON *first_block(struct arena *arena, const cJSON *content)
{
    return cJSON_IsString(content) ? text_block(arena, "text", content->valuestring)
                                   : json_first(content);
}

static void add_call(struct round *round, const struct call *call, const char *id)
{
    struct arena *arena = round->arena;
    struct pi_calls mapped = { .at = &(struct pi_call){ 0 }, .len = 1 };

    if (call->tool && call->tool->show.len)
        gather_text(&round->words, str(stored_call_text(arena, call)));
    else
        mapped = stored_call_map(arena, call);
    EACH(one, mapped)
        PUSH(arena, round->calls,
             (struct round_call){ .call = *one,
                                  .tool = call->tool,
                                  .stored_id = id,
                                  .batch_len = one == mapped.at ? mapped.len : 0,
                                  .result = gathered_new(arena) });
}

static void add_native_call(struct round *round, const cJSON *block)
{
    const char *name = str(json_get_string(block, "name")).ptr;
    struct call call = { .tool = toolset_find(round->toolset, str(name)),
                         .name = name,
                         .args = json_get(block, "input") };

    if (call.tool && cJSON_IsString(call.args) && json_is_object(str(call.args->valuestring)))
        call.args = json_parse(round->arena, str(call.args->valuestring));
    add_call(round, &call, str(json_get_string(block, "id")).ptr);
}

/* Replaces the reply's words by those around its calls. */
static void read_markup(struct round *round)
{
    struct buf words = buf_new(round->arena);
    struct reply reply;

    reply_init(&reply, round->arena, round->toolset);
    if (!reply_feed(&reply, without_notes(buf_str(&round->words.text))))
        return;
    reply_finish(&reply, false);
    EACH(item, reply.items) {
        if (item->kind == ITEM_THINKING)
            gather_text(&round->thinking, str_trim(reply_text(&reply, item)));
        else if (item->kind == ITEM_TEXT)
            buf_add(&words, reply_text(&reply, item));
    }
    round->words = gathered_new(round->arena);
    gather_text(&round->words, str_trim(buf_str(&words)));
    EACH(call, reply.calls)
        add_call(round, call, NULL);
}

void round_read_reply(struct round *round, const cJSON *content, bool has_markup)
{
    for (const cJSON *block = first_block(round->arena, content); block; block = block->next) {
        const char *type = json_get_string(block, "type");

        if (same(type, "text"))
            gather_text(&round->words, without_notes(str(json_get_string(block, "text"))));
        else if (same(type, "thinking"))
            gather_text(&round->thinking, str(json_get_string(block, "thinking")));
        else if (same(type, "tool_use"))
            add_native_call(round, block);
    }
    if (has_markup && !round->calls.len)
        read_markup(round);
}

/* The first open call of that `id`, or of the reply's text without one; of `tool` if it is set. */
static struct round_call *open_call(struct round *round, const char *id, const struct tool *tool)
{
    EACH(call, round->calls)
        if (call->batch_len && !call->answered && (!tool || call->tool == tool) &&
            (id ? same(id, call->stored_id) : !call->stored_id))
            return call;
    return NULL;
}

static bool changes_file(const struct round_call *call)
{
    const struct builtin *builtin = call->tool && call->tool->routes.len
                                        ? builtin_named(str(call->tool->routes.at->tool))
                                        : NULL;

    return builtin && builtin->changes;
}

/* The result of a tool that only shows text is the user's answer, or else says nothing. */
static struct gathered *add_answer(struct round *round, const struct tool *tool, struct str text,
                                   bool failed)
{
    struct stored_text split = stored_text_split(round->arena, text, true);

    gather_text(&round->typed, split.typed);
    if (split.wrapped)
        gather_text(&round->context, split.rest);
    else if (tool->ends_turn && !tool->claims && !failed)
        gather_text(&round->typed, split.rest);
    return &round->typed;
}

/* Gives `call` its result, in the form that pi's tool has. Returns where its pictures go. */
static struct gathered *add_result(struct round *round, struct round_call *call, struct str text,
                                   bool failed)
{
    struct arena *arena = round->arena;

    call->answered = true;
    call->result.failed = failed || starts_with_any(text, spec_resume.failures);
    if (!call->call.name)
        return add_answer(round, call->tool, text, call->result.failed);
    if (starts_with_any(text, spec_resume.before_user_text)) {
        struct stored_text split = stored_text_split(arena, text, false);

        gather_text(&round->typed, split.typed);
        text = split.rest;
    }
    text = without_notes(text);
    if (changes_file(call))
        text = without_echoes(arena, text);
    if (same(call->call.name, "read"))
        text = without_line_numbers(arena, text, MAX(json_get_count(call->call.args, "offset"), 1));
    gather_text(&call->result, text);
    return &call->result;
}

/* One result for all the calls that were made from one stored call. */
static struct gathered *add_shared_result(struct round *round, struct round_call *first,
                                          struct str text, bool failed)
{
    struct gathered *pictures = add_result(round, first, text, failed);

    for (size_t i = 1; i < first->batch_len; i++)
        add_result(round, first + i, str(msg_resume_shared_result(round->arena)),
                   first->result.failed);
    return pictures;
}

/* A result whose call Cline has cut is context. Of an answer, only the user's words matter. */
static struct gathered *add_stray_result(struct round *round, struct str text)
{
    struct str body = text, name = str("");

    take_result_header(&body, &name);

    const struct tool *tool = toolset_find(round->toolset, name);

    if (tool && tool->show.len)
        return add_answer(round, tool, body, false);
    gather_text(&round->context, without_echoes(round->arena, without_notes(text)));
    return &round->context;
}

static void read_native_result(struct round *round, const cJSON *block)
{
    struct arena *arena = round->arena;
    const cJSON *content = json_get(block, "content"), *outcomes = batch_outcomes(arena, content);
    struct round_call *call = open_call(round, json_get_string(block, "tool_use_id"), NULL);

    if (!call)
        call = open_call(round, NULL, NULL);

    bool one_each = call && (size_t)cJSON_GetArraySize(outcomes) == call->batch_len;
    const cJSON *part = outcomes ? outcomes : content;

    if (one_each)
        part = json_first(outcomes);
    do {
        struct gathered given = gathered_new(arena), *pictures;

        gather(&given, part);

        struct str text = buf_str(&given.text), name;
        bool failed = given.failed || (json_get_bool(block, "is_error") && !one_each);

        if (call && !outcomes)
            take_result_header(&text, &name);
        if (one_each)
            pictures = add_result(round, call++, text, failed);
        else if (call)
            pictures = add_shared_result(round, call, text, failed);
        else
            pictures = add_stray_result(round, text);
        JSON_EACH(image, given.images)
            json_add(arena, pictures->images, NULL, image);
    } while (one_each && (part = part->next));
}

/* Returns where the pictures go that follow `text`; NULL if the text changes nothing of that. */
static struct gathered *read_text(struct round *round, struct str text)
{
    struct str body = text, name;

    if (take_result_header(&body, &name)) {
        struct round_call *call = open_call(round, NULL, toolset_find(round->toolset, name));

        return call ? add_shared_result(round, call, body, false) : add_stray_result(round, text);
    }

    struct stored_text split = stored_text_split(round->arena, text, false);
    struct round_call *call = open_call(round, NULL, NULL);

    if (!split.typed.len && !split.rest.len)
        return NULL;

    /* A result with pictures has no header. */
    if (!split.wrapped && call && call->call.name)
        return add_shared_result(round, call, text, false);
    gather_text(&round->typed, split.typed);
    gather_text(split.wrapped ? &round->context : &round->typed, split.rest);
    return &round->typed;
}

/* Early versions store a result's header and its body as two blocks. */
static bool is_bare_header(const cJSON *block)
{
    struct str text = str(json_get_string(block, "text")), name;

    return take_result_header(&text, &name) && !text.len && json_get_string(block->next, "text");
}

void round_read_response(struct round *round, const cJSON *content)
{
    struct gathered *pictures = &round->typed;

    for (const cJSON *block = first_block(round->arena, content); block; block = block->next) {
        const char *type = json_get_string(block, "type"), *text = json_get_string(block, "text");

        if (is_bare_header(block)) {
            block = block->next;
            text = format(round->arena, "%s\n%s", str_dup(round->arena, str_trim(str(text))),
                          json_get_string(block, "text"));
        }
        if (text) {
            struct gathered *target = read_text(round, str(text));

            pictures = target ? target : pictures;
        } else if (same(type, "tool_result")) {
            read_native_result(round, block);
        } else if (same(type, "image")) {
            gather(pictures, block);
        } else if (same(type, "file")) {
            gather(&round->context, block);
        }
    }
}
