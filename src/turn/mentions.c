#include "turn/mentions.h"

#include "generated/messages.h"
#include "mention/find.h"
#include "mention/select.h"
#include "transcript/file_ops.h"
#include "transcript/mentions.h"

/* The mentions of the user's messages that no request or fetch has followed yet. */
static struct mentions due_mentions(struct arena *arena, const struct chat_request *request)
{
    const struct message *message = transcript_unanswered(&request->unpruned);
    struct mentions due = transcript_interrupted_mentions(arena, &request->unpruned);

    for (; message->from; message++)
        JSON_EACH(prompt, message->from == FROM_USER ? request->prompts : NULL)
            if (json_get_number(prompt, "timestamp", 0) == (double)message->timestamp)
                mentions_find(arena, &request->host.workspace, str(json_get_string(prompt, "text")),
                              &due);
    return due;
}

/* The call of the kind's tool. A kind with a command is a read-only tool that the model lacks. */
static struct action dispatch_mention(struct arena *arena, const struct host *host,
                                      const struct mention *mention)
{
    const struct mention_kind *kind = mention->kind;
    const struct param subject = { .name = "subject", .type = TYPE_STRING };
    const struct route_arg commands[] = {
        { .name = "command", .shell = kind->command },
        { .name = "command", .shell = kind->powershell_command },
    };
    const struct route routes[] = {
        { .tool = "bash", .args = { &commands[0], 1 } },
        { .tool = "powershell", .args = { &commands[1], 1 } },
    };
    const struct tool own = { .name = kind->name,
                              .label = kind->label,
                              .read_only = true,
                              .params = { &subject, 1 },
                              .routes = { routes, kind->powershell_command ? 2 : 1 },
                              .fallback.reply = msg_mention_needs_shell(arena) };
    struct bound_call bound = { .tool = &own, .values = json_object(arena) };

    EACH(tool, spec_tools)
        if (same(tool->name, kind->tool))
            bound.tool = tool;
    bound.name = bound.tool->name;
    json_add_string(arena, bound.values, bound.tool->params.at->name,
                    path_for_pi(arena, mention->subject));
    return dispatch(arena, host, &bound, 0);
}

static struct step hand_over(struct presenter *presenter, const struct mention *mention)
{
    struct arena *arena = presenter->arena;
    struct action action = { .kind = ACTION_FALLBACK, .text = mention->left_out };

    if (!mention->left_out)
        action = dispatch_mention(arena, presenter->host, mention);

    struct step step = { .mention = *mention, .meta = action.meta };

    if (action.kind == ACTION_CALL) {
        step.id = presenter_call(presenter, &action);
    } else {
        step.text = action.text;
        step.id =
            presenter_notice(presenter, mention_left_out(arena, mention, str(step.text)), false);
    }
    return step;
}

bool mentions_hand_over(struct presenter *presenter, struct chat_request *request,
                        struct turn_state *state)
{
    struct arena *arena = presenter->arena;

    if (request->toolset.empty || request->toolset.external || request->host.no_calls)
        return false;

    struct mentions mentions =
        mentions_select(arena, &request->host.workspace, due_mentions(arena, request),
                        json_get_count(request->params.model, "contextWindow"));

    if (mentions.len)
        request->host.history = transcript_file_history(arena, &request->unpruned, NULL);
    EACH(mention, mentions)
        PUSH(arena, state->steps, hand_over(presenter, mention));
    state->fetches_mentions = mentions.len;
    return state->fetches_mentions;
}
