#include "parse/cycle.h"

/*
 * A cycle counts once it is as long as six of the longest periods, which is more than a table or a
 * ruler in an answer would take.
 */
#define LONGEST_PERIOD ((size_t)2048)
#define SHORTEST_CYCLE (6 * LONGEST_PERIOD)
#define TOKENS_OF_A_CALL 8

size_t cycle_in(struct str text, size_t *checked)
{
    if (text.len < SHORTEST_CYCLE || text.len - *checked < LONGEST_PERIOD)
        return 0;
    *checked = text.len;

    size_t start = text.len - SHORTEST_CYCLE;
    struct str tail = str_from(text, start);
    size_t period = str_find(str_from(tail, 1), str_slice(tail, 0, tail.len - LONGEST_PERIOD)) + 1;

    if (!period || memcmp(tail.ptr, tail.ptr + period, tail.len - period) != 0)
        return 0;
    while (start && text.ptr[start - 1] == text.ptr[start - 1 + period])
        start--;
    for (start += period; (text.ptr[start] & 0xc0) == 0x80;)
        start++;
    return start;
}

static bool may_be_in_a_file(const struct reply *reply)
{
    const struct frame *frame = &reply->frame;
    size_t count = reply->lexer.tokens.len;

    /* Outside a call, text may be file content if it is fenced or held back as possible JSON. */
    if (reply->state != IN_CALL)
        return reply->state == IN_PROSE &&
               (reply->quoting.fence || reply->lexer.text.len - reply->at > LONGEST_TAG);
    if (!frame->body)
        return frame_json(frame) != NOT_FOUND;

    /*
     * A call with a body stays IN_CALL until the reply ends, so take a recent closing tag as the
     * end of the body.
     */
    for (size_t i = count; --i > frame->body && count - i <= TOKENS_OF_A_CALL;)
        if (frame_is_closer(frame, i))
            return false;
    return frame_param(frame, frame->body)->type != TYPE_PROSE;
}

size_t cycle_in_reply(const struct reply *reply, size_t *checked)
{
    size_t kept = cycle_in(buf_str(&reply->lexer.text), checked);

    return kept && !may_be_in_a_file(reply) ? kept : 0;
}
