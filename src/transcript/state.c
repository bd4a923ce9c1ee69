#include "transcript/state.h"

#define TAG "pi-cline:1:"
#define CHECK_LEN 16

void visible_add_call(struct visible *visible, const char *name, const cJSON *arguments)
{
    visible->calls = str_hash(str(name), visible->calls + json_hash(arguments));
}

static const char *digest(struct arena *arena, struct str text, uint64_t seed)
{
    return str_hash_hex(arena, str_hash(text, seed));
}

static const char *const op_names[] = {
    [FILE_OP_READ] = "read",       [FILE_OP_EDITED] = "edited",   [FILE_OP_WRITTEN] = "written",
    [FILE_OP_FETCHED] = "fetched", [FILE_OP_REFUSED] = "doubted",
};

static void encode_step(struct arena *arena, const struct step *step, cJSON *json)
{
    const struct file_op *op = &step->meta.op;

    json_add_count(arena, json, "call", step->call);
    json_add_string(arena, json, "id", step->id);
    json_add_string(arena, json, "text", step->text);
    json_add_flag(arena, json, "failed", step->failed);
    json_add_flag(arena, json, "changes", step->changes);
    json_add_flag(arena, json, "aside", step->meta.is_context_read);
    json_add_flag(arena, json, "readsOn", step->meta.reads_on);
    json_add_flag(arena, json, "inPicture", step->meta.in_picture);
    json_add_string(arena, json, "note", step->meta.note);
    json_add_string(arena, json, "mark", op_names[op->kind]);
    json_add_string(arena, json, "path", op->path);
    json_add_string(arena, json, "before", op->before);
    json_add_string(arena, json, "after", op->after);
    json_add(arena, json, "saves", step->meta.saves);
    json_add(arena, json, "view",
             step->meta.search ? search_to_json(arena, step->meta.search) : NULL);
    if (step->mention.kind) {
        json_add_string(arena, json, "mention", step->mention.kind->name);
        json_add_string(arena, json, "subject", step->mention.subject);
        json_add_flag(arena, json, "tentative", step->mention.tentative);
        json_add_flag(arena, json, "inFolder", step->mention.in_folder);
    }
}

static struct step decode_step(struct arena *arena, const cJSON *json)
{
    struct step step = {
        .call = json_get_count(json, "call"),
        .id = json_get_string(json, "id"),
        .text = json_get_string(json, "text"),
        .failed = json_get_bool(json, "failed"),
        .changes = json_get_bool(json, "changes"),
        .meta = {
            .op = { .path = json_get_string(json, "path"),
                    .before = json_get_string(json, "before"),
                    .after = json_get_string(json, "after") },
            .saves = json_get(json, "saves"),
            .search = search_from_json(arena, json_get(json, "view")),
            .note = json_get_string(json, "note"),
            .is_context_read = json_get_bool(json, "aside"),
            .reads_on = json_get_bool(json, "readsOn"),
            .in_picture = json_get_bool(json, "inPicture"),
        },
        .mention = {
            .kind = mention_kind_named(json_get_string(json, "mention")),
            .subject = str(json_get_string(json, "subject")).ptr,
            .tentative = json_get_bool(json, "tentative"),
            .in_folder = json_get_bool(json, "inFolder"),
        },
    };

    for (size_t kind = 0; kind < COUNT(op_names); kind++)
        if (same(json_get_string(json, "mark"), op_names[kind]))
            step.meta.op.kind = (enum file_op_kind)kind;
    return step;
}

static void encode_calls(struct arena *arena, const struct turn_state *state, cJSON *meta)
{
    cJSON *calls = state->calls.len ? json_add_array(arena, meta, "calls") : NULL;
    cJSON *steps = state->steps.len ? json_add_array(arena, meta, "steps") : NULL;

    EACH(past, state->calls) {
        cJSON *call = json_add_object(arena, calls, NULL);

        json_add_string(arena, call, "header", past->header);
        json_add_count(arena, call, "from", past->origin + 1);
    }
    EACH(step, state->steps)
        encode_step(arena, step, json_add_object(arena, steps, NULL));
    json_add_count(arena, meta, "markup", state->markup_count);
    json_add_string(arena, meta, "plan", state->calls.len ? state->calls_hash : NULL);
    json_add_count(arena, meta, "next", state->next_call);
    json_add_count(arena, meta, "part", state->next_part);
    json_add_flag(arena, meta, "dropped", state->dropped);
    json_add_flag(arena, meta, "left", state->calls_left);
    json_add_string(arena, meta, "answer", state->answer_tag);
}

const char *state_encode(struct arena *arena, const struct turn_state *state,
                         struct visible visible)
{
    cJSON *meta = json_object(arena);
    struct buf body = buf_new(arena);

    json_add_flag(arena, meta, "mentions", state->fetches_mentions); /* must come first */
    json_add_string(arena, meta, "run", state->session_open_id);
    json_add_string(arena, meta, "lead", state->resume_note);
    json_add_string(arena, meta, "env", state->environment);
    json_add_string(arena, meta, "surveyed", state->listed_folder);
    json_add_flag(arena, meta, "planning", state->plan_mode);
    json_add(arena, meta, "droppedImages",
             json_first(state->dropped_images) ? state->dropped_images : NULL);
    json_add(arena, meta, "shaped", state->shaped);
    if (state->complete) {
        json_add_string(arena, meta, "seen", digest(arena, visible.text, visible.calls));
        json_add_flag(arena, meta, "continues", state->continues);
        json_add_flag(arena, meta, "native", state->native);
        json_add_flag(arena, meta, "cut", state->cut_short);
        json_add_flag(arena, meta, "onlyThinking", state->only_thinking);
        json_add_flag(arena, meta, "fenced", state->fenced);
        json_add_flag(arena, meta, "nudged", state->nudged);
        json_add_flag(arena, meta, "askedAgain", state->asked_again);
        json_add_count(arena, meta, "trust", state->trust);
        json_add(arena, meta, "nativeCalls",
                 json_first(state->native_calls) ? state->native_calls : NULL);
        json_add(arena, meta, "details",
                 json_first(state->reasoning_details) ? state->reasoning_details : NULL);
        json_add_string(arena, meta, "prefix",
                        json_first(state->reasoning_details) ? state->prefix : NULL);
        json_add_string(arena, meta, "reasoning", state->reasoning);
        encode_calls(arena, state, meta);
    }
    json_write(&body, meta);

    /* The reply follows unescaped, and is left out where the message shows just that. */
    if (state->complete && !state->continues && !str_eq(state->raw, visible.text)) {
        buf_putc(&body, '\n');
        buf_add(&body, state->raw);
    }
    return format(arena, TAG "%s%s", digest(arena, buf_str(&body), 0), body.ptr);
}

static void decode_calls(struct arena *arena, const cJSON *meta, struct turn_state *state)
{
    JSON_EACH(call, json_get(meta, "calls"))
        PUSH(arena, state->calls,
             (struct past_call){ str(json_get_string(call, "header")).ptr,
                                 json_get_count(call, "from") - 1 });
    JSON_EACH(step, json_get(meta, "steps"))
        PUSH(arena, state->steps, decode_step(arena, step));
    state->markup_count = json_get_count(meta, "markup");
    state->calls_hash = json_get_string(meta, "plan");
    state->next_call = json_get_count(meta, "next");
    state->next_part = json_get_count(meta, "part");
    state->dropped = json_get_bool(meta, "dropped");
    state->calls_left = json_get_bool(meta, "left");
    state->answer_tag = json_get_string(meta, "answer");
}

static bool is_tagged(const char *signature)
{
    return signature && !strncmp(signature, TAG, strlen(TAG));
}

const char *message_state(const struct message *message)
{
    EACH(block, message_original(message)->content)
        if (is_tagged(block->signature))
            return block->signature;
    return NULL;
}

static bool may_hold(const char *signature, const char *member)
{
    return is_tagged(signature) &&
           str_has((struct str){ signature, strcspn(signature, "\n") }, member);
}

bool state_may_hold_file_list(const char *signature)
{
    return may_hold(signature, "\"surveyed\":");
}

bool state_may_hold_shaped(const char *signature)
{
    return may_hold(signature, "\"shaped\":");
}

bool message_fetches_mentions(const struct message *message)
{
    static const char start[] = "{\"mentions\":";
    const char *signature = message->from == FROM_MODEL ? message_state(message) : NULL;
    size_t offset = strlen(TAG) + CHECK_LEN;

    return signature && !message_is_broken_off(message) && !memchr(signature, '\0', offset) &&
           !strncmp(signature + offset, start, strlen(start));
}

struct call_meta state_meta_of(const struct turn_state *state, const char *id)
{
    EACH(step, state->steps)
        if (same(step->id, id))
            return step->meta;
    return (struct call_meta){ 0 };
}

bool state_decode(struct arena *arena, const char *signature, struct visible visible,
                  struct turn_state *state)
{
    struct str text = str(signature), line;

    *state = (struct turn_state){ 0 };
    if (!is_tagged(signature) || text.len <= strlen(TAG) + CHECK_LEN)
        return false;

    struct str body = str_from(text, strlen(TAG) + CHECK_LEN), rest = body;

    if (!str_starts(str_from(text, strlen(TAG)), digest(arena, body, 0)) ||
        !str_split(&rest, '\n', &line))
        return false;

    const cJSON *meta = json_parse(arena, line);

    state->fetches_mentions = json_get_bool(meta, "mentions");
    state->continues = json_get_bool(meta, "continues");
    state->session_open_id = json_get_string(meta, "run");
    state->resume_note = json_get_string(meta, "lead");
    state->environment = json_get_string(meta, "env");
    state->listed_folder = json_get_string(meta, "surveyed");
    state->plan_mode = json_get_bool(meta, "planning");
    state->dropped_images = json_get(meta, "droppedImages");
    state->shaped = json_get(meta, "shaped");
    state->complete =
        same(json_get_string(meta, "seen"), digest(arena, visible.text, visible.calls));
    if (state->complete) {
        state->native = json_get_bool(meta, "native");
        state->cut_short = json_get_bool(meta, "cut");
        state->only_thinking = json_get_bool(meta, "onlyThinking");
        state->fenced = json_get_bool(meta, "fenced");
        state->nudged = json_get_bool(meta, "nudged");
        state->asked_again = json_get_bool(meta, "askedAgain");
        state->trust = (enum trust)MIN(json_get_count(meta, "trust"), TRUST_QUOTED);
        state->raw = line.len < body.len ? rest : visible.text;
        state->native_calls = json_get(meta, "nativeCalls");
        state->reasoning_details = json_get(meta, "details");
        state->prefix = json_get_string(meta, "prefix");
        state->reasoning = json_get_string(meta, "reasoning");
    }
    if (state->complete || state->fetches_mentions)
        decode_calls(arena, meta, state);
    return meta;
}
