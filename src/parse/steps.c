#include "parse/steps.h"

#include "base/limits.h"

void add_item(struct reply *reply, enum item_kind kind, size_t end)
{
    struct item item = { kind, reply->at, end };

    reply->at = end;
    if (kind == ITEM_TEXT && !str_is_blank(reply_text(reply, &item))) {
        reply->said_something = true;
        reply->landmark = AFTER_WORDS;
    }
    if (kind != ITEM_CALL && reply->items.len && LAST(reply->items).kind == kind &&
        LAST(reply->items).end == item.start)
        LAST(reply->items).end = end;
    else if (item.start < end)
        PUSH(reply->lexer.arena, reply->items, item);
}

bool add_text(struct reply *reply, size_t end)
{
    reply->quoting.in_line = true;
    add_item(reply, ITEM_TEXT, end);
    return true;
}

bool hide(struct reply *reply, size_t end)
{
    reply->at = end;
    return true;
}

bool discard_rest(struct reply *reply, enum discard reason)
{
    reply->state = DISCARDING;
    reply->discard = reason;
    return true;
}

bool add_calls(struct reply *reply, struct calls calls, enum doubt doubt, size_t end)
{
    const struct quoting *quoting = &reply->quoting;

    EACH(call, calls) {
        call_doubt(call, doubt, NULL);

        /*
         * If an earlier call was only quoted, this one is doubted too: alone, it would run out of
         * order.
         */
        if (quoting->to_the_end && !quoting->labelled)
            call_doubt(call, quoting->until ? DOUBT_QUOTED : DOUBT_FENCED, NULL);
        if (quoting->to_the_end || quoting->labelled)
            call->leniencies |= CALL_LENIENT_FENCED;
        call->leniencies |= reply->leniencies;
        if (reply->calls.len == MAX_CALLS_PER_REPLY)
            discard_rest(reply, DISCARD_TOO_MANY_CALLS);
        else
            PUSH(reply->lexer.arena, reply->calls, *call);
    }
    reply->leniencies = 0;
    reply->landmark = AFTER_CALL;
    reply->quoting.in_line = false;
    add_item(reply, ITEM_CALL, end);
    return true;
}

bool add_attempt(struct reply *reply, struct str name, size_t end)
{
    struct call call = { .name = str_dup(reply->lexer.arena, name), .syntax = "unknown" };

    return add_calls(reply, (struct calls){ &call, 1 }, name.len ? DOUBT_NONE : DOUBT_UNREAD, end);
}

bool may_read_frame(struct reply *reply)
{
    return ++reply->frames_read <= (size_t)2 * MAX_CALLS_PER_REPLY &&
           (!reply->lexer.ended || may_see_all_tokens(&reply->budget, &reply->lexer));
}
