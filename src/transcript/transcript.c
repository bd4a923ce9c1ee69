#include "transcript/transcript.h"

#include "generated/messages.h"
#include "transcript/outcome.h"
#include "transcript/rebuild.h"

static struct visible visible_of(struct arena *arena, const struct message *message)
{
    struct visible visible = { message_text(arena, message, BLOCK_TEXT) };

    EACH(block, message->content)
        if (block->type == BLOCK_CALL)
            visible_add_call(&visible, block->name, block->arguments);
    return visible;
}

bool transcript_read_state(struct arena *arena, const struct message *message,
                           struct turn_state *state)
{
    const char *signature = message ? message_state(message) : NULL;

    *state = (struct turn_state){ 0 };
    return signature && state_decode(arena, signature, visible_of(arena, message), state) &&
           state->complete && !message_is_broken_off(message);
}

static void add_progress(struct arena *arena, struct past_reply *reply,
                         const struct message *message, const struct turn_state *progress)
{
    const struct message *original = message_original(message);

    EACH(step, progress->steps) {
        struct outcome outcome = outcome_stored(message, step);

        reply->blocked |= !step->text && !outcome.content;
        if (step->call < reply->state.calls.len && step->meta.op.kind != FILE_OP_FETCHED) {
            struct past_call *call = &reply->state.calls.at[step->call];

            PUSH(arena, call->outcomes, outcome_pruned(arena, message, step));
            call->notebook.next_line = 0;
            if (step->meta.reads_on && outcome.content && !outcome.step.failed)
                notebook_progress_add(
                    arena, &call->notebook, outcome.args,
                    message_text(arena, message_result(original, step->id), BLOCK_TEXT));
            call->status = MAX(call->status, step_status(&outcome.step));
        }
    }
    reply->last = message;
    reply->state.next_call = progress->next_call;
    reply->state.next_part = progress->next_part;
    reply->state.dropped = progress->dropped;
    reply->state.answer_tag = progress->answer_tag;
    for (size_t i = 0; i < reply->state.calls.len; i++)
        reply->state.calls.at[i].unfinished = i >= progress->next_call;
}

static bool has_calls_left(const struct past_reply *reply)
{
    size_t next = reply->state.next_call;
    bool reads_on = false;

    EACH(call, reply->state.calls)
        reads_on |= call->notebook.next_line > 0;

    /* After a part that failed, the rest of its call is not made. */
    next += next < reply->state.calls.len && reply->state.calls.at[next].status == CALL_FAILED;
    return reply->state.complete && !reply->state.dropped && !reply->blocked &&
           (reads_on || next < reply->state.calls.len);
}

/* In a session of 0.1.0, one more message may follow a search, to count its matches. */
static bool may_be_counted(const struct past_reply *reply)
{
    EACH(call, reply->state.calls)
        EACH(outcome, call->outcomes)
            if (outcome->step.meta.search && outcome->step.meta.search->may_count)
                return true;
    return false;
}

/* The model's message that follows `message` with only results between, or NULL. */
static const struct message *next_in_turn(const struct message *message)
{
    do
        message++;
    while (message->from == FROM_TOOL || message->from == FROM_SYSTEM);
    return message->from == FROM_MODEL ? message : NULL;
}

static const struct message *next_from_model(const struct message *message)
{
    do
        message++;
    while (message->from && message->from != FROM_MODEL);
    return message->from ? message : NULL;
}

/*
 * Reads a reply from its turn state. False if a part of it was edited or
 * damaged, since only pi's messages then tell what ran.
 */
static bool read_own_reply(struct arena *arena, struct past_reply *reply)
{
    const struct message *next = reply->first, *previous = next;
    bool adjoins = true;
    size_t origin = reply->state.markup_count;
    struct turn_state progress;

    reply->text = reply->state.raw;
    JSON_EACH(call, reply->state.native_calls)
        PUSH(arena, reply->written,
             (struct function_call){ .id = json_get_string(call, "id"),
                                     .name = json_get_string(call, "name"),
                                     .arguments = json_get_string(call, "arguments"),
                                     .origin = origin++,
                                     .valid = json_get_bool(call, "valid") });
    add_progress(arena, reply, reply->first, &reply->state);

    while ((has_calls_left(reply) || may_be_counted(reply)) && (next = next_from_model(next))) {
        /* After a user message, go on only if the next reply's state has `continues`. */
        adjoins &= next == next_in_turn(previous);
        previous = next;
        if (next->reply_edited)
            break;
        if (message_is_broken_off(next))
            continue;
        if (!transcript_read_state(arena, next, &progress))
            return !has_calls_left(reply) || !adjoins ||
                   !same(next->provider, reply->last->provider);
        if (!progress.continues)
            break;
        add_progress(arena, reply, next, &progress);
    }
    return true;
}

/* The step that stands for the pi call `block`, with what `own` knows of it if it is unedited. */
static struct step step_for(const struct message *message, const struct turn_state *own,
                            const struct content_block *block)
{
    const cJSON *original = message_call(message_original(message), block->id).arguments;

    EACH(step, own->steps)
        if (same(step->id, block->id) && json_hash(block->arguments) == json_hash(original))
            return *step;
    return (struct step){ .id = block->id };
}

/* Rebuilds a reply from pi's message alone. `own` is as much of its state as could be decoded. */
static void rebuild_reply(struct arena *arena, const struct toolset *toolset,
                          const struct turn_state *own, struct past_reply *reply)
{
    const struct message *message = reply->first;

    reply->broken_off = message_is_broken_off(message);
    reply->text = message->failed ? str("") : message_text(arena, message, BLOCK_TEXT);
    EACH(block, message->content) {
        if (block->type != BLOCK_CALL || reply->broken_off)
            continue;

        struct past_call call = { .origin = NOT_FOUND };
        struct function_call written = { .origin = reply->written.len };
        struct step step = step_for(message, own, block);
        const struct search *search = step.meta.search;
        struct content_block meant = *block;

        if (step.meta.op.kind == FILE_OP_FETCHED && message->reply_edited)
            continue;
        if (search) {
            meant.name = search->tool;
            meant.arguments = json_copy(arena, search->values);
        }
        if (rebuild_call(arena, toolset, &meant, &written, &call.header)) {
            call.origin = written.origin;
            PUSH(arena, reply->written, written);
        } else if (!step.failed) {
            step.text = str(json_get_string(block->arguments, "summary")).ptr;
            step.failed = json_get_bool(block->arguments, "failed");
        }
        PUSH(arena, call.outcomes, outcome_pruned(arena, message, &step));
        PUSH(arena, reply->state.calls, call);
    }
}

/* Whether the next finished message of the model hands over more calls of the same reply. */
static bool is_continued(struct arena *arena, const struct message *message)
{
    struct turn_state state;

    do
        message = next_from_model(message);
    while (message && message_is_broken_off(message));
    return transcript_read_state(arena, message, &state) && state.continues;
}

struct past_reply transcript_read_reply(struct arena *arena, const struct transcript *transcript,
                                        const struct message *first)
{
    struct past_reply reply = { first };
    const struct message *original = message_original(first);

    if (transcript_read_state(arena, original, &reply.state) && !reply.state.continues &&
        !first->reply_edited && read_own_reply(arena, &reply))
        return reply;

    struct turn_state request = reply.state;

    reply = (struct past_reply){
        .first = first,
        .last = first,
        .state = { .session_open_id = request.session_open_id,
                   .resume_note = request.resume_note,
                   .environment = request.environment,
                   .listed_folder = request.listed_folder,
                   .continues = request.continues },
    };
    rebuild_reply(arena, transcript->toolset, &request, &reply);
    if ((request.continues || first->reply_edited) && request.calls_left &&
        !is_continued(arena, original))
        PUSH(arena, reply.state.calls,
             (struct past_call){
                 .header = msg_later_calls(arena), .origin = NOT_FOUND, .unfinished = true });
    return reply;
}

/* Whether `message` is part of a reply. A failed attempt that pi retried is not. */
static bool is_from_reply(const struct message *message)
{
    return message->from == FROM_MODEL && !message_fetches_mentions(message) &&
           !(message_is_broken_off(message) && next_in_turn(message));
}

const struct message *transcript_next_reply(const struct message *from)
{
    while (from->from && !is_from_reply(from))
        from++;
    return from;
}

struct past_replies transcript_latest(struct arena *arena, const struct transcript *transcript,
                                      size_t count)
{
    const struct message *start = transcript->messages.at + transcript->messages.len;
    struct past_replies latest = { 0 };
    struct turn_state state;

    /* Go back `count` replies. A reply starts at a finished message that continues no other. */
    while (count && start > transcript->messages.at &&
           (start[-1].from != FROM_USER || start[-1].added))
        if ((--start)->from == FROM_MODEL && !message_is_broken_off(start) &&
            !(transcript_read_state(arena, start, &state) && state.continues))
            count--;
    while ((start = transcript_next_reply(start))->from) {
        PUSH(arena, latest, transcript_read_reply(arena, transcript, start));
        start = LAST(latest).last + 1;
    }
    return latest;
}

const struct past_reply *transcript_pending(struct arena *arena,
                                            const struct transcript *transcript,
                                            const char *session_open_id)
{
    struct past_replies latest = transcript_latest(arena, transcript, 1);

    return latest.len && has_calls_left(&LAST(latest)) &&
                   same(LAST(latest).state.session_open_id, session_open_id)
               ? &LAST(latest)
               : NULL;
}

bool transcript_has_fenced(struct arena *arena, const struct transcript *transcript,
                           const char *model)
{
    struct turn_state state;

    EACH(message, transcript->messages) {
        if (!same(message->model, model) || !transcript_read_state(arena, message, &state))
            continue;
        EACH(step, state.steps)
            if (state.fenced && !step->text && message_result(message, step->id))
                return true;
    }
    return false;
}

const struct message *transcript_last_request(struct arena *arena,
                                              const struct transcript *transcript,
                                              struct turn_state *state)
{
    *state = (struct turn_state){ 0 };
    for (size_t i = transcript->messages.len; i--;) {
        const struct message *message = &transcript->messages.at[i];

        if (!is_from_reply(message))
            continue;
        transcript_read_state(arena, message, state);
        if (state->session_open_id && !state->continues)
            return message;
    }
    return NULL;
}

const char *transcript_listed_folder(struct arena *arena, const struct transcript *transcript)
{
    struct turn_state state = { 0 };

    for (size_t i = transcript->messages.len; i-- && !state.listed_folder;) {
        const struct message *message = &transcript->messages.at[i];

        if (is_from_reply(message) && state_may_hold_file_list(message_state(message)))
            transcript_read_state(arena, message, &state);
    }
    return state.listed_folder;
}

/* Whether `message` was kept by a compaction: it is older than the summary, which comes first. */
static bool predates_compaction(const struct transcript *transcript, const struct message *message)
{
    const struct message *first = transcript->messages.at;

    while (first->from == FROM_SYSTEM)
        first++;
    return message->timestamp < first->timestamp;
}

const struct message *transcript_last_with_details(struct arena *arena,
                                                   const struct transcript *transcript)
{
    struct turn_state state;

    for (size_t i = transcript->messages.len; i--;) {
        const struct message *message = &transcript->messages.at[i];

        if (message->from == FROM_USER && !message->added)
            break;
        if (!is_from_reply(message) || predates_compaction(transcript, message))
            continue;
        transcript_read_state(arena, message, &state);
        if (state.environment)
            return message;
    }
    return NULL;
}

const struct message *transcript_last_counted(struct arena *arena,
                                              const struct transcript *transcript)
{
    struct turn_state state;

    for (size_t i = transcript->messages.len; i--;) {
        const struct message *message = &transcript->messages.at[i];

        /* A count from before a compaction includes what was cut. */
        if (!is_from_reply(message) || !message->context_tokens ||
            predates_compaction(transcript, message))
            continue;
        transcript_read_state(arena, message, &state);
        if (!state.continues)
            return message;
    }
    return NULL;
}

size_t transcript_context_tokens(struct arena *arena, const struct transcript *transcript)
{
    const struct message *counted = transcript_last_counted(arena, transcript);

    return counted ? counted->context_tokens : 0;
}
