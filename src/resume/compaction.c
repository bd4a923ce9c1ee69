#include "resume/compaction.h"

#include "base/utf8.h"
#include "cline/usage.h"
#include "generated/messages.h"
#include "spec/toolset.h"

#define BYTES_PER_IMAGE ((size_t)TOKENS_PER_IMAGE * INPUT_BYTES_PER_TOKEN)
#define BYTES_PER_MESSAGE 60
#define LEAST_QUOTED_BYTES 200

struct quotes {
    const char **at;
    size_t len, cap;
};

static size_t message_bytes(const cJSON *message)
{
    struct arena scratch = { 0 };
    size_t bytes = BYTES_PER_MESSAGE;

    JSON_EACH(block, json_get(message, "content"))
        bytes += json_get(block, "data") ? BYTES_PER_IMAGE : strlen(json_print(&scratch, block));
    arena_release(&scratch);
    return bytes;
}

static size_t share_bytes(size_t window, double percent)
{
    return (size_t)((double)window * INPUT_BYTES_PER_TOKEN * percent / 100);
}

static size_t cut_bytes(struct quotes quotes, size_t limit)
{
    size_t bytes = 0;

    EACH(quote, quotes)
        bytes += MIN(strlen(*quote), limit);
    return bytes;
}

/* Joins `quotes` within about `room` bytes: cuts the longest, then leaves out all but the ends. */
static const char *join_within(struct arena *arena, struct quotes quotes, size_t room)
{
    struct buf text = buf_new(arena);
    size_t limit = room;

    while (limit > LEAST_QUOTED_BYTES && cut_bytes(quotes, limit) > room)
        limit -= limit / 8;

    size_t left = cut_bytes(quotes, limit);

    EACH(quote, quotes) {
        struct str whole = str(*quote), cut = utf8_cut(whole, limit);

        if (quote == quotes.at || left <= room)
            buf_printf(&text, "%.*s%s\n\n", STR_ARG(cut), cut.len < whole.len ? UTF8_ELLIPSIS : "");
        else if (quote == quotes.at + 1)
            buf_printf(&text, "%s\n\n", msg_resume_digest_gap(arena));
        left -= MIN(whole.len, limit);
    }
    return str_dup(arena, str_trim(buf_str(&text)));
}

/* What the user said before `end`, the replies that ended a turn, and the files that changed. */
static const char *digest(struct arena *arena, const cJSON *messages, const cJSON *end, size_t room)
{
    struct quotes quotes = { 0 };
    cJSON *files = json_array(arena);

    for (const cJSON *message = json_first(messages); message != end; message = message->next) {
        const char *role = json_get_string(message, "role");

        JSON_EACH(block, json_get(message, "content")) {
            const struct builtin *tool = builtin_named(str(json_get_string(block, "name")));
            const char *path = json_get_string(json_get(block, "arguments"), "path");
            const char *text = json_get_string(block, "text");

            if (tool && tool->changes && path && !json_has_string(files, path))
                json_add_string(arena, files, NULL, path);
            if (text && same(role, "user"))
                PUSH(arena, quotes, msg_resume_digest_user(arena, .text = text));
            if (text && same(role, "assistant") && !json_get(message, "stopReason"))
                PUSH(arena, quotes, msg_resume_digest_model(arena, .text = text));
        }
    }
    return msg_resume_digest(arena, .said = join_within(arena, quotes, room),
                             .files =
                                 utf8_one_line(arena, str(json_print(arena, files)), room / 4));
}

cJSON *task_compaction(struct arena *arena, const cJSON *messages, size_t window)
{
    const struct window_shares *shares = &spec_resume.window;
    const cJSON *kept = json_first(messages);
    cJSON *compaction = json_object(arena);
    size_t bytes = 0, index = 0;

    JSON_EACH(message, messages)
        bytes += message_bytes(message);
    if (!window || bytes <= share_bytes(window, shares->most))
        return NULL;
    json_add_count(arena, compaction, "tokensBefore", bytes / INPUT_BYTES_PER_TOKEN);

    /* A result stays with its call. */
    while (kept->next && (bytes > share_bytes(window, shares->kept) ||
                          same(json_get_string(kept, "role"), "toolResult"))) {
        bytes -= message_bytes(kept);
        kept = kept->next;
        index++;
    }
    json_add_number(arena, compaction, "firstKept", (double)index);
    json_add_string(arena, compaction, "summary",
                    digest(arena, messages, kept, share_bytes(window, shares->digest)));
    return compaction;
}
