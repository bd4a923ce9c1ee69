#include "request/reasoning.h"

/*
 * The reasoning details that may be sent back. Upstreams refuse a signature once anything before
 * it has changed; entries without one stay, since Gemini needs its encrypted entries.
 */
static const cJSON *valid_details(struct arena *arena, const struct past_reply *reply,
                                  const struct request_options *options, uint64_t prefix)
{
    const struct turn_state *state = &reply->state;
    double until = options->quirks.unsigned_until;
    cJSON *unbound = json_array(arena);

    if (until && (double)reply->first->timestamp <= until)
        return NULL;
    if (!state->prefix || same(state->prefix, str_hash_hex(arena, prefix)))
        return state->reasoning_details;
    JSON_EACH(detail, options->family.bound_reasoning ? NULL : state->reasoning_details)
        if (!json_get(detail, "signature"))
            json_add(arena, unbound, NULL, detail);
    return json_first(unbound) ? unbound : NULL;
}

struct earlier_reasoning earlier_reasoning(struct arena *arena, const struct past_reply *reply,
                                           const struct request_options *options, uint64_t prefix)
{
    const struct turn_state *state = &reply->state;

    return (struct earlier_reasoning){
        state->reasoning ? str(state->reasoning)
                         : message_text(arena, reply->first, BLOCK_THINKING),
        state->reasoning_details ? valid_details(arena, reply, options, prefix) : NULL,
    };
}
