/* The reader for what src/extension/pack.ts writes. */
#include "base/limits.h"
#include "base/utf8.h"
#include "transcript/message.h"

#define LENGTH_BYTES 4

/* After a problem every field reads as empty, which ends every list. */
struct reader {
    struct arena *arena;
    struct str rest;
    const char *problem;
    VEC(struct content_block) blocks; /* of the message being read */
};

static struct str give_up(struct reader *reader, const char *problem)
{
    reader->problem = reader->problem ? reader->problem : problem;
    reader->rest.len = 0;
    return str("");
}

/* Terminated, but any bytes: for a word that is compared and not kept. */
static struct str read_field(struct reader *reader)
{
    const unsigned char *bytes = (const unsigned char *)reader->rest.ptr;

    if (reader->rest.len < LENGTH_BYTES)
        return give_up(reader, "cut short");

    struct str rest = str_from(reader->rest, LENGTH_BYTES);
    size_t len = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (size_t)bytes[3] << 24;

    if (len >= rest.len || rest.ptr[len])
        return give_up(reader, "cut short");
    reader->rest = str_from(rest, len + 1);
    return str_slice(rest, 0, len);
}

static struct str read_text(struct reader *reader)
{
    return utf8_repaired(reader->arena, read_field(reader));
}

/* NULL if it is empty. */
static const char *read_name(struct reader *reader)
{
    struct str name = read_text(reader);

    return name.len ? name.ptr : NULL;
}

/* 0 unless it is a whole number from 0 to `most`. */
static long long read_number(struct reader *reader, long long most)
{
    long long number;

    return str_to_int(read_field(reader), &number) && number > 0 && number <= most ? number : 0;
}

static void read_members(struct reader *reader, cJSON *container, size_t depth)
{
    struct arena *arena = reader->arena;

    if (depth > MAX_JSON_DEPTH)
        give_up(reader, JSON_TOO_DEEP);
    for (struct str kind; (kind = read_field(reader)).len;) {
        const char *key = cJSON_IsObject(container) ? read_text(reader).ptr : NULL;

        if (str_is(kind, "string"))
            json_add_string(arena, container, key, read_text(reader).ptr);
        else if (str_is(kind, "object"))
            read_members(reader, json_add_object(arena, container, key), depth + 1);
        else if (str_is(kind, "array"))
            read_members(reader, json_add_array(arena, container, key), depth + 1);
        else if (!json_add(arena, container, key, json_parse(arena, read_field(reader))))
            give_up(reader, "not valid JSON");
    }
}

static struct content_block read_block(struct reader *reader, enum block_type type)
{
    struct content_block block = { type, .text = read_text(reader) };

    block.signature = read_name(reader);
    if (type == BLOCK_IMAGE || type == BLOCK_CALL)
        block.name = read_name(reader);
    if (type == BLOCK_CALL) {
        block.id = read_name(reader);
        block.arguments = json_object(reader->arena);
        read_members(reader, block.arguments, 1);
    }
    return block;
}

/* Gathered first, so that a message takes no more room than it fills. */
static struct content read_content(struct reader *reader)
{
    reader->blocks.len = 0;
    for (struct str type; (type = read_field(reader)).len;)
        PUSH(reader->arena, reader->blocks, read_block(reader, block_type_named(type)));

    struct content content = { NEW_ARRAY(reader->arena, struct content_block, reader->blocks.len) };

    EACH(block, reader->blocks)
        content.at[content.len++] = *block;
    return content;
}

static struct message read_message(struct reader *reader)
{
    struct message message = { sender_named(read_field(reader)) };

    message.timestamp = read_number(reader, INT64_MAX);
    if (message.from == FROM_MODEL) {
        message.provider = read_name(reader);
        message.model = read_name(reader);
        message_note_stop(&message, read_field(reader));
        message.context_tokens = (size_t)read_number(reader, UINT32_MAX);
    } else if (message.from == FROM_TOOL) {
        message.call_id = read_name(reader);
        message.failed = str_is(read_field(reader), "true");
    }
    message.content = read_content(reader);
    return message;
}

const char *messages_unpack(struct arena *arena, struct str packed, struct messages *messages)
{
    struct reader reader = { arena, packed };

    *messages = (struct messages){ 0 };
    while (reader.rest.len)
        PUSH(arena, *messages, read_message(&reader));
    PUSH(arena, *messages, (struct message){ FROM_NOBODY });
    messages->len--;
    return reader.problem;
}
