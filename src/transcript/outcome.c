#include "transcript/outcome.h"

#include "generated/messages.h"

struct outcome outcome_stored(const struct message *message, const struct step *step)
{
    const struct message *original = message_original(message);
    const struct message *result = step->text ? NULL : message_result(original, step->id);
    struct content_block call = message_call(original, step->id);
    struct outcome outcome = { .step = *step, .tool = call.name, .args = call.arguments };

    if (result) {
        outcome.content = &result->content;
        outcome.duration_ms = result->duration_ms;
        outcome.step.failed = result->failed;
    }
    return outcome;
}

struct outcome outcome_pruned(struct arena *arena, const struct message *message,
                              const struct step *step)
{
    struct outcome outcome = outcome_stored(message, step);
    const struct message *stored =
        message->original ? message_result(message->original, step->id) : NULL;

    if (!stored)
        return outcome;

    const struct message *result = message_result(message, step->id);
    struct str rest = str(step->text), first_line = rest;

    outcome.content = NULL;
    if (!result) {
        /* Our own answer keeps its first line, which tells whether the call ran. */
        str_split(&rest, '\n', &first_line);
        outcome.step.text = step->text ? str_dup(arena, first_line) : msg_result_pruned(arena);
    } else if (!step->text || !message_same_text(arena, result, stored, BLOCK_TEXT)) {
        outcome.content = &result->content;
        outcome.step.failed = result->failed;
        outcome.step.text = NULL;
    }
    return outcome;
}
