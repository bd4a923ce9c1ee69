/* Correcting a request that the service refused for something that we chose. */
#pragma once

#include "cline/fault.h"
#include "prompt/body.h"

/* Starts zeroed. */
struct mender {
    uint32_t members; /* a bit for each mend_member that has had its one mend */
    const char *how;  /* the latest mend, in words */
    const char *rule;
};

/*
 * Rebuilds `body` by the first rule that fits `fault` and makes a difference.
 * False, with `body` as it was, if there is none. `body` must not be a hook's.
 */
bool mender_mend(struct mender *mender, struct job *job, const struct chat_request *conversation,
                 const struct turn_state *state, struct fault fault, struct chat_body *body);
