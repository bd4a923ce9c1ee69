#include "request/late_shaping.h"

#include "results/shape.h"
#include "transcript/transcript.h"

struct shaper {
    struct arena *arena;
    const struct host *host;
    cJSON *stored, *fresh; /* shaped results, by the hash of the call's id and pi's text */
};

static void replace_text(struct arena *arena, struct message *result, const char *text)
{
    struct content content = { NEW_ARRAY(arena, struct content_block, result->content.len + 1) };

    content.at[content.len++] = (struct content_block){ .type = BLOCK_TEXT, .text = str(text) };
    EACH(block, result->content)
        if (block->type != BLOCK_TEXT)
            content.at[content.len++] = *block;
    result->content = content;
}

/* The key covers pi's text, so that a result which an extension redacts later is shaped anew. */
static void shape(const struct shaper *shaper, const struct content_block *call,
                  struct call_meta meta, struct message *message)
{
    struct arena *arena = shaper->arena;
    struct tool_result result = { .tool = call->name,
                                  .args = call->arguments,
                                  .search = meta.search,
                                  .fetched = meta.op.kind == FILE_OP_FETCHED,
                                  .in_picture = meta.in_picture,
                                  .shell = toolset_shell(shaper->host->toolset),
                                  .text = message_text(arena, message, BLOCK_TEXT),
                                  .failed = message->failed };
    const char *key = str_hash_hex(arena, str_hash(result.text, str_hash(str(call->id), 0)));
    cJSON *entry = json_get(shaper->stored, key);

    if (!entry) {
        struct shaped_result shaped = result_shape(arena, &shaper->host->workspace, &result);

        entry = json_add_object(arena, shaper->fresh, key);
        json_add_string(arena, entry, "text", shaped_content(arena, &shaped));
        json_add_flag(arena, entry, "failed", shaped.failed);
    }
    if (json_get_string(entry, "text")) {
        replace_text(arena, message, json_get_string(entry, "text"));
        message->failed = json_get_bool(entry, "failed");
    }
}

/* The result of the call `block` of `message`, if it is still to be shaped; or NULL. */
static const struct message *unshaped_result(const struct message *message,
                                             const struct content_block *block)
{
    const struct message *result = message_result(message, block->id);
    const struct builtin *tool = builtin_named(str(block->name));

    return result && !result->shaped && tool && !tool->changes ? result : NULL;
}

/* Whether `message` is ours, and has such a result or stores some. Others need no decoding. */
static bool is_concerned(const struct message *message)
{
    const char *state = message_state(message);

    EACH(block, message->content)
        if (state && unshaped_result(message, block))
            return true;
    return state_may_hold_shaped(state);
}

const cJSON *shape_late(struct arena *arena, const struct host *host, struct messages *messages)
{
    struct shaper shaper = { arena, host, json_object(arena), json_object(arena) };

    /* Go backwards, since a result is stored with a later message. */
    for (size_t i = messages->len; i--;) {
        const struct message *message = &messages->at[i];
        struct turn_state state;

        if (!is_concerned(message))
            continue;
        transcript_read_state(arena, message_original(message), &state);
        EACH(block, message->content) {
            const struct message *result = unshaped_result(message, block);

            if (result)
                shape(&shaper, block, state_meta_of(&state, block->id),
                      &messages->at[result - messages->at]);
        }
        JSON_EACH(entry, state.shaped)
            json_add(arena, shaper.stored, entry->string, entry);
    }
    return json_first(shaper.fresh) ? shaper.fresh : NULL;
}
