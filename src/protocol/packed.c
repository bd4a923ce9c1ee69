#include "protocol/packed.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "generated/messages.h"

#define LENGTH_BYTES 4

/* After a problem every field reads as empty, which ends every list. */
struct reader {
    struct arena *arena;
    struct str rest;
    const char *failure;
};

static struct str give_up(struct reader *reader, const char *failure)
{
    reader->failure = reader->failure ? reader->failure : failure;
    reader->rest.len = 0;
    return str("");
}

/* Terminated, but any bytes: for a word that is compared and not kept. */
static struct str read_field(struct reader *reader)
{
    const unsigned char *bytes = (const unsigned char *)reader->rest.ptr;

    if (reader->rest.len < LENGTH_BYTES)
        return give_up(reader, msg_cut_short(reader->arena));

    struct str rest = str_from(reader->rest, LENGTH_BYTES);
    size_t len = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (size_t)bytes[3] << 24;

    if (len >= rest.len || rest.ptr[len])
        return give_up(reader, msg_cut_short(reader->arena));
    reader->rest = str_from(rest, len + 1);
    return str_slice(rest, 0, len);
}

static struct str read_text(struct reader *reader)
{
    return utf8_repaired(reader->arena, read_field(reader));
}

/* An empty field stands for a member that is absent. */
static const char *add_text(struct reader *reader, cJSON *object, const char *key)
{
    struct str text = read_text(reader);

    json_add_string(reader->arena, object, key, text.len ? text.ptr : NULL);
    return text.ptr;
}

static void add_number(struct reader *reader, cJSON *object, const char *key)
{
    long long number;

    if (str_to_int(read_field(reader), &number))
        json_add_number(reader->arena, object, key, (double)number);
}

static void read_members(struct reader *reader, cJSON *container, size_t depth)
{
    struct arena *arena = reader->arena;

    if (depth > MAX_JSON_DEPTH)
        give_up(reader, msg_json_too_deep(arena, .limit = MAX_JSON_DEPTH));
    for (struct str kind; (kind = read_field(reader)).len;) {
        const char *key = cJSON_IsObject(container) ? read_text(reader).ptr : NULL;

        if (str_is(kind, "string"))
            json_add_string(arena, container, key, read_text(reader).ptr);
        else if (str_is(kind, "object"))
            read_members(reader, json_add_object(arena, container, key), depth + 1);
        else if (str_is(kind, "array"))
            read_members(reader, json_add_array(arena, container, key), depth + 1);
        else if (!json_add(arena, container, key, json_parse(arena, read_field(reader))))
            give_up(reader, msg_json_invalid(arena));
    }
}

static void read_block(struct reader *reader, const char *type, cJSON *block)
{
    bool thinking = same(type, "thinking"), image = same(type, "image"),
         call = same(type, "toolCall");

    json_add_string(reader->arena, block, "type", type);
    add_text(reader, block, thinking ? "thinking" : image ? "data" : "text");
    add_text(reader, block,
             thinking ? "thinkingSignature"
             : call   ? "thoughtSignature"
                      : "textSignature");
    if (image)
        add_text(reader, block, "mimeType");
    if (call) {
        add_text(reader, block, "name");
        add_text(reader, block, "id");
        read_members(reader, json_add_object(reader->arena, block, "arguments"), 1);
    }
}

static void read_message(struct reader *reader, cJSON *message)
{
    struct arena *arena = reader->arena;
    const char *role = add_text(reader, message, "role");

    add_number(reader, message, "timestamp");
    if (same(role, "assistant")) {
        add_text(reader, message, "provider");
        add_text(reader, message, "model");
        add_text(reader, message, "stopReason");
        add_number(reader, json_add_object(arena, message, "usage"), "totalTokens");
    } else if (same(role, "toolResult")) {
        add_text(reader, message, "toolCallId");
        json_add_flag(arena, message, "isError", str_is(read_field(reader), "true"));
    }

    cJSON *content = json_add_array(arena, message, "content");

    for (struct str type; (type = read_field(reader)).len;)
        read_block(reader, type.ptr, json_add_object(arena, content, NULL));
}

failure_t packed_to_json(struct arena *arena, struct str packed, cJSON *messages)
{
    struct reader reader = { arena, packed };

    while (reader.rest.len)
        read_message(&reader, json_add_object(arena, messages, NULL));
    return reader.failure ? msg_messages_unreadable(arena, .flaw = reader.failure) : NULL;
}
