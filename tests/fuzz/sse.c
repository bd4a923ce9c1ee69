/* An event stream gives the same reply whole and in pieces, and any fault can be worded. */
#include "cline/completion.h"
#include "cline/usage.h"
#include "target.h"

static void collect(void *out, struct str text)
{
    buf_add(out, text);
}

static const char *read_stream(struct arena *arena, struct str bytes, size_t chunk)
{
    struct buf out = buf_new(arena);
    struct completion completion;

    completion_init(&completion, arena);
    completion.on_text = completion.on_reasoning = collect;
    completion.context = &out;
    completion.keep_events = true;
    for (size_t at = 0; at < bytes.len; at += chunk)
        completion_feed(&completion, str_slice(bytes, at, MIN(at + chunk, bytes.len)));
    buf_printf(&out, "%d", completion_finish(&completion));
    json_write(&out, completion_calls(&completion, "id"));
    json_write(&out, completion_details(&completion));
    json_write(&out, usage_for_pi(arena, json_parse(arena, buf_str(&completion.usage)), NULL, 0));
    if (completion.failed)
        buf_puts(&out, api_error_explain(arena, completion.error, NULL, NULL, NULL));
    return out.ptr;
}

static void fuzz(struct arena *arena, struct str bytes)
{
    require(
        same(read_stream(arena, bytes, bytes.len), read_stream(arena, bytes, 1 + bytes.len % 7)));
}
