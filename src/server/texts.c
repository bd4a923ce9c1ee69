#include "server/texts.h"

#include "base/bounds.h"
#include "base/utf8.h"
#include "turn/chat.h"

void texts_expect(struct texts *texts, size_t count)
{
    arena_release(&texts->arena);
    texts->bytes = buf_new(&texts->arena);
    texts->missing = count;
    texts->too_large = count > MAX_REQUEST_BYTES;
    if (count && !texts->too_large)
        buf_reserve(&texts->bytes, count);
}

struct str texts_feed(struct texts *texts, struct str input)
{
    size_t count = MIN(texts->missing, input.len);

    if (!texts->too_large)
        buf_add(&texts->bytes, str_slice(input, 0, count));
    texts->missing -= count;
    return str_from(input, count);
}

/* False if `rest` runs out. */
static bool fill_in_block(struct arena *arena, cJSON *block, struct str *rest)
{
    JSON_EACH(member, block) {
        size_t count = same(member->string, "arguments") ? 0 : json_get_count(member, "rawBytes");

        if (!count)
            continue;
        if (count >= rest->len || rest->ptr[count])
            return false;

        struct str text = str_slice(*rest, 0, count);
        struct buf repaired = buf_new(arena);

        if (utf8_valid_prefix(text) < count || strlen(text.ptr) < count)
            utf8_add_repaired(&repaired, text);
        *rest = str_from(*rest, count + 1);
        member->type = cJSON_String;
        member->valuestring = repaired.len ? repaired.ptr : (char *)text.ptr;
        member->child = NULL;
    }
    return true;
}

const char *texts_fill_in(struct texts *texts, struct arena *arena, cJSON *messages)
{
    const char *problem = texts->too_large ? REQUEST_TOO_LARGE : NULL;
    struct str rest = buf_str(&texts->bytes);

    JSON_EACH(message, messages)
        JSON_EACH(block, json_get(message, "content"))
            if (!problem && !fill_in_block(arena, block, &rest))
                problem = "The request does not agree with the raw text that was sent before it.";
    arena_adopt(arena, &texts->arena);
    texts_expect(texts, 0);
    return problem;
}
