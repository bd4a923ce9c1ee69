/* A reply gives the same calls and notices whole and in pieces. */
#include "../unit/replies.h"
#include "target.h"

static void fuzz(struct arena *arena, struct str bytes)
{
    struct str text = as_text(arena, bytes);
    const cJSON *whole = translate_text(arena, text, bytes.len % 2, 0);
    const cJSON *split = translate_text(arena, text, bytes.len % 2, 1 + bytes.len % 5);

    require(cJSON_Compare(json_get(whole, "notices"), json_get(split, "notices"), true));
    require(same(json_print(arena, json_get(whole, "calls")),
                 json_print(arena, json_get(split, "calls"))));
}
