/* A reply gives the same calls and notices whole and in pieces. */
#include "../unit/replies.h"
#include "display/upcoming.h"
#include "target.h"

static void ignore(void *context, const struct event *event)
{
    (void)context;
    (void)event;
}

/* The guess at the calls to come may be wrong, but must stay within the text. */
static void watch(struct arena *arena, struct str text)
{
    struct host host = memory_host(arena, NULL);
    struct upcoming upcoming = { 0 };
    struct presenter presenter;
    struct reply reply;

    presenter_init(&presenter, arena, &host, (struct sink){ ignore }, "call");
    reply_init(&reply, arena, host.toolset);
    for (size_t at = 0; at < text.len; at += 23) {
        reply_feed(&reply, str_slice(text, at, MIN(at + 23, text.len)));
        upcoming_follow(&upcoming, &presenter, &reply, &(struct fragments){ 0 });
    }
}

static void fuzz(struct arena *arena, struct str bytes)
{
    struct str text = as_text(arena, bytes);
    const cJSON *whole = translate_text(arena, text, bytes.len % 2, 0);
    const cJSON *split = translate_text(arena, text, bytes.len % 2, 1 + bytes.len % 5);

    watch(arena, text);
    require(cJSON_Compare(json_get(whole, "notices"), json_get(split, "notices"), true));
    require(same(json_print(arena, json_get(whole, "calls")),
                 json_print(arena, json_get(split, "calls"))));
}
