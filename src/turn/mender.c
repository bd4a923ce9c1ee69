#include "turn/mender.h"

#include "cline/mend.h"

static double last_reply_time(const struct messages *messages)
{
    for (size_t i = messages->len; i--;)
        if (messages->at[i].from == FROM_MODEL)
            return (double)MAX(messages->at[i].timestamp, 1);
    return 0;
}

bool mender_mend(struct mender *mender, struct job *job, const struct chat_request *conversation,
                 const struct turn_state *state, struct fault fault, struct chat_body *body)
{
    const struct refusal refusal = {
        fault_gather(&job->arena, fault, NULL),
        json_get_string(conversation->model, "id"),
        &body->fitting,
        body->tokens,
        last_reply_time(&conversation->transcript.messages),
    };

    EACH(rule, spec_errors.mend.rules) {
        struct lessons lessons = body->fitting.lessons;
        uint32_t bit = 1U << rule->member;
        const char *how =
            mender->members & bit ? NULL : mend_try(&job->arena, rule, &refusal, &lessons);
        struct chat_body mended;

        if (!how || !body_build(job, conversation, state, lessons, &mended))
            continue;

        /* The member is one that the user set, or one that we did not send. */
        if (str_eq(buf_str(&mended.json), buf_str(&body->json))) {
            buf_release(&mended.json);
            continue;
        }
        buf_release(&body->json);
        *body = mended;
        *mender = (struct mender){ mender->members | bit, how, rule->name };
        return true;
    }
    return false;
}
