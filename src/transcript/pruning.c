#include "transcript/pruning.h"

/* A message is known by the id of a call, since two may have the same timestamp. */
static bool stems_from(const struct message *message, const struct message *original)
{
    if (original->from != FROM_MODEL)
        return false;
    EACH(block, message->content)
        if (block->type == BLOCK_CALL)
            return message_call(original, block->id).id;
    return message->timestamp == original->timestamp;
}

/* A result that was shaped is not shaped again, even if the extension has dropped its mark. */
static void restore_shaped_marks(struct message *message)
{
    for (struct message *result = message + 1; result->from && result->from != FROM_MODEL;
         result++) {
        const struct message *stored = message_result(message->original, result->call_id);

        result->shaped |= stored && stored->shaped;
    }
}

static void find_originals(struct messages *pruned, const struct message *unmatched)
{
    EACH(message, *pruned) {
        const struct message *original = unmatched;

        if (message->from != FROM_MODEL)
            continue;
        while (original->from && !stems_from(message, original))
            original++;
        if (original->from) {
            message->original = original;
            unmatched = original + 1;
            restore_shaped_marks(message);
        }
    }
}

static bool is_unedited(struct arena *arena, const struct message *message)
{
    struct turn_state state;

    return transcript_read_state(arena, message, &state) &&
           message_same_text(arena, message, message->original, BLOCK_THINKING);
}

/* Marks what is left of `reply`, from `start` on, unless all is. Returns the message after that. */
static struct message *mark_if_edited(struct arena *arena, struct message *start,
                                      const struct past_reply *reply)
{
    struct message *end = start;
    size_t missing = 0;

    for (const struct message *original = reply->first; original <= reply->last; original++)
        missing += original->from == FROM_MODEL;
    for (; end->from && (!end->original || end->original <= reply->last); end++)
        missing -= end->original && end->original >= reply->first && is_unedited(arena, end);
    for (struct message *message = start; message < end; message++)
        message->reply_edited = message->original && missing && reply->state.complete;
    return end;
}

void pruning_link(struct messages *pruned, const struct transcript *unpruned)
{
    const struct message *first = unpruned->messages.at;
    struct message *next = pruned->at;

    find_originals(pruned, first);
    while ((first = transcript_next_reply(first))->from) {
        struct arena scratch = { 0 };
        struct past_reply reply = transcript_read_reply(&scratch, unpruned, first);

        next = mark_if_edited(&scratch, next, &reply);
        first = reply.last + 1;
        arena_release(&scratch);
    }
}
