#include "turn/translate.h"

#include "dispatch/pretend.h"
#include "turn/handover.h"

struct collector {
    struct arena *arena;
    struct host *host;
    const struct turn_state *state;
    struct buf text, thinking;
    cJSON *calls;
    bool in_text;
    struct sightings sightings; /* one for each of `calls` */
};

static void collect(void *context, const cJSON *event)
{
    struct collector *collector = context;
    struct arena *arena = collector->arena;
    const char *type = json_get_string(event, "type"), *name = json_get_string(event, "name"),
               *output;

    if (same(type, "text") && !collector->in_text)
        buf_separate(&collector->text, "\n\n");
    if (same(type, "text") || same(type, "thinking"))
        buf_puts(same(type, "text") ? &collector->text : &collector->thinking,
                 json_get_string(event, "delta"));
    if (same(type, "text") || same(type, "thinking") || same(type, "call"))
        collector->in_text = same(type, "text");
    if (same(type, "call") && !same(name, NOTICE_TOOL)) {
        cJSON *call = json_add_object(arena, collector->calls, NULL);

        json_add_string(arena, call, "name", name);
        json_add(arena, call, "arguments", json_get(event, "arguments"));

        const cJSON *args = json_get(call, "arguments");
        bool done = pretend_call(&collector->host->workspace, arena, name, args, &output);

        PUSH(arena, collector->sightings,
             (struct sighting){ { 0 }, args, str(output), !done, .in_this_reply = true });
    }
}

static struct sightings recall(void *context)
{
    const struct collector *collector = context;
    struct sighting *sighting = collector->sightings.at;

    EACH(step, collector->state->steps)
        if (!step->text)
            (sighting++)->mark = step->mark;
    return collector->sightings;
}

static void explain_syntaxes(struct buf *why, const struct reply *reply)
{
    if (!reply->calls.len)
        buf_puts(why, "no call was found, so the reply is a final answer\n");
    EACH(call, reply->calls)
        buf_printf(why, "call %td: %s, in the %s syntax%s%s\n", call - reply->calls.at + 1,
                   call->name, call->syntax,
                   call->tool && !same(call->tool->name, call->name) ? ", an alias of " : "",
                   call->tool && !same(call->tool->name, call->name) ? call->tool->name : "");
}

cJSON *translate(struct arena *arena, struct host *host, const struct translation_input *input)
{
    struct turn_state state = { 0 };
    struct collector collector = {
        arena, host, &state, buf_new(arena), buf_new(arena), json_array(arena),
    };
    struct sink sink = { collect, &collector };
    struct buf why = buf_new(arena);
    struct presenter presenter;
    struct reply reply;

    host->recall = recall;
    host->context = &collector;
    presenter_init(&presenter, arena, host, sink, "call");
    presenter_reasoning(&presenter, input->reasoning);
    reply_init(&reply, arena, host->toolset);
    for (size_t at = 0, step = input->chunk ? input->chunk : input->text.len; at < input->text.len;
         at += step) {
        reply_feed(&reply, str_slice(input->text, at, MIN(at + step, input->text.len)));
        presenter_follow(&presenter, &reply);
    }
    reply_finish(&reply, input->cut_short);

    struct plan plan = plan_make(arena, &reply, input->native_calls, input->reasoning);

    explain_syntaxes(&why, &reply);
    handover_first(&presenter, &reply, &plan, &state, &why);
    while (!state.dropped && state.next_call < plan.calls.len) {
        collector.in_text = false;
        presenter_init(&presenter, arena, host, sink, "call");
        handover_next(&presenter, &plan, &state, &why);
    }
    for (size_t i = state.next_call; i < plan.calls.len; i++)
        buf_printf(&why, "%s is dropped\n", state.calls.at[i].header);

    host->recall = NULL;

    cJSON *result = json_object(arena);

    json_add_string(arena, result, "text", collector.text.ptr);
    json_add_string(arena, result, "thinking", collector.thinking.ptr);
    json_add(arena, result, "calls", collector.calls);

    cJSON *notices = json_add_array(arena, result, "notices");
    cJSON *lines = input->explain ? json_add_array(arena, result, "explain") : NULL;

    EACH(step, state.steps)
        json_add_string(arena, notices, NULL, step->id ? step->text : NULL);
    for (struct str rest = buf_str(&why), line; lines && str_split(&rest, '\n', &line);)
        json_add_string(arena, lines, NULL, str_dup(arena, line));
    return result;
}
