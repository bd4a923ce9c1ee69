#include "transcript/message.h"

static enum sender sender_named(struct str role)
{
    return str_is(role, "user")         ? FROM_USER
           : str_is(role, "assistant")  ? FROM_MODEL
           : str_is(role, "toolResult") ? FROM_TOOL
                                        : FROM_SYSTEM;
}

static enum block_type block_type_named(struct str type)
{
    return str_is(type, "text")       ? BLOCK_TEXT
           : str_is(type, "thinking") ? BLOCK_THINKING
           : str_is(type, "image")    ? BLOCK_IMAGE
           : str_is(type, "toolCall") ? BLOCK_CALL
                                      : BLOCK_OTHER;
}

struct str message_text(struct arena *arena, const struct message *message, enum block_type type)
{
    struct buf joined = buf_new(arena);
    struct str first = str("");

    EACH(block, message->content) {
        if (block->type != type || !block->text.len)
            continue;
        if (!first.len) {
            first = block->text;
            continue;
        }
        if (!joined.len)
            buf_add(&joined, first);
        buf_add(&joined, block->text);
    }
    return joined.len ? buf_str(&joined) : first;
}

bool message_same_text(struct arena *arena, const struct message *a, const struct message *b,
                       enum block_type type)
{
    return str_eq(message_text(arena, a, type), message_text(arena, b, type));
}

const struct message *message_result(const struct message *message, const char *id)
{
    while ((++message)->from && message->from != FROM_MODEL)
        if (same(message->call_id, id))
            return message;
    return NULL;
}

struct content_block message_call(const struct message *message, const char *id)
{
    EACH(block, message->content)
        if (same(block->id, id))
            return *block;
    return (struct content_block){ 0 };
}

void messages_mark_added(struct messages *messages, double typed_at)
{
    bool amid_turn = false;

    /* A message that starts a turn counts as the user's, even if an extension sent it. */
    EACH(message, *messages) {
        if (message->from == FROM_MODEL || message->from == FROM_TOOL)
            amid_turn = message->from == FROM_TOOL;
        message->added =
            message->from == FROM_USER && amid_turn && (double)message->timestamp != typed_at;
    }
}

static struct content_block block_from_json(const cJSON *json)
{
    static const struct {
        const char *text, *signature, *name;
    } keys[] = {
        [BLOCK_TEXT] = { "text", "textSignature" },
        [BLOCK_THINKING] = { "thinking", "thinkingSignature" },
        [BLOCK_IMAGE] = { "data", .name = "mimeType" },
        [BLOCK_CALL] = { NULL, "thoughtSignature", "name" },
    };
    enum block_type type = block_type_named(str(json_get_string(json, "type")));

    return (struct content_block){
        .type = type,
        .text = str(json_get_string(json, keys[type].text)),
        .signature = json_get_string(json, keys[type].signature),
        .name = json_get_string(json, keys[type].name),
        .id = json_get_string(json, "id"),
        .arguments = json_get(json, "arguments"),
    };
}

/* `json` is a string or a list of blocks. */
static struct content content_from_json(struct arena *arena, const cJSON *json)
{
    struct content content = {
        NEW_ARRAY(arena, struct content_block, MAX(cJSON_GetArraySize(json), 1)),
    };

    if (cJSON_IsString(json))
        content.at[content.len++] = (struct content_block){ BLOCK_TEXT, str(json->valuestring) };
    JSON_EACH(block, json)
        content.at[content.len++] = block_from_json(block);
    return content;
}

struct messages messages_read(struct arena *arena, const cJSON *list)
{
    struct messages messages = { NEW_ARRAY(arena, struct message, cJSON_GetArraySize(list) + 1) };

    JSON_EACH(json, list) {
        struct message *message = &messages.at[messages.len++];
        const char *stop = json_get_string(json, "stopReason");
        double timestamp = json_get_number(json, "timestamp", 0);
        double duration = json_get_number(json, "durationMs", -1);

        *message = (struct message){
            .from = sender_named(str(json_get_string(json, "role"))),
            .content = content_from_json(arena, json_get(json, "content")),
            .timestamp = timestamp > 0 && timestamp < 1e15 ? (long long)timestamp : 0,
            .duration_ms = duration >= 0 && duration < 1e15 ? (long long)duration : -1,
            .context_tokens = json_get_count(json_get(json, "usage"), "totalTokens"),
            .provider = json_get_string(json, "provider"),
            .model = json_get_string(json, "model"),
            .call_id = json_get_string(json, "toolCallId"),
            .failed = same(stop, "error") || json_get_bool(json, "isError"),
            .shaped = json_get_count(json, "shaped") > 0,
            .aborted = same(stop, "aborted"),
        };
    }
    return messages;
}
