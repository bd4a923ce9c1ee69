#include "turn/translate.h"

#include "change/simulate.h"
#include "generated/messages.h"
#include "parse/announce.h"
#include "turn/handover.h"

struct collector {
    struct arena *arena;
    struct host *host;
    struct buf text, thinking;
    cJSON *calls;
    bool in_text;
};

static void collect_call(struct collector *collector, const char *name, const cJSON *args)
{
    struct arena *arena = collector->arena;
    cJSON *call = json_add_object(arena, collector->calls, NULL);
    const char *output;
    bool done = simulate_call(&collector->host->workspace, arena, name, args, &output);

    json_add_string(arena, call, "name", name);
    json_add(arena, call, "arguments", args);
    PUSH(arena, collector->host->history,
         (struct history_entry){
             .args = args, .output = str(output), .failed = !done, .in_this_reply = true });
}

static void collect(void *context, const struct event *event)
{
    struct collector *collector = context;
    const cJSON *lines = json_get(event->members, "lines");
    const char *name = json_get_string(event->members, "name");

    switch (event->type) {
    case EVENT_TEXT:
        if (!collector->in_text)
            buf_separate(&collector->text, "\n\n");
        buf_puts(&collector->text, event->text);
        break;
    case EVENT_CHECKLIST:
        JSON_EACH(line, lines)
            buf_add_item(&collector->text, line == json_first(lines) ? "\n\n" : "\n",
                         line->valuestring);
        break;
    case EVENT_THINKING:
        buf_puts(&collector->thinking, event->text);
        break;
    case EVENT_CALL:
        if (!same(name, NOTICE_TOOL))
            collect_call(collector, name, json_get(event->members, "arguments"));
        break;
    default:
        return;
    }
    collector->in_text = event->type == EVENT_TEXT;
}

/* The file op of each call is known only from the steps, once its message has been made. */
static void update_history(const struct collector *collector, const struct turn_state *state)
{
    struct history_entry *entry = collector->host->history.at;

    EACH(step, state->steps)
        if (!step->text)
            (entry++)->op = step->meta.op;
}

static void explain_syntaxes(struct buf *why, const struct plan *plan)
{
    if (!plan->written.len)
        buf_printf(why, "%s\n", msg_why_no_call(why->arena));
    EACH(call, plan->written) {
        const char *line = msg_why_call(why->arena, .name = call->name, .syntax = call->syntax,
                                        .number = call - plan->written.at + 1);

        if (call->tool && !same(call->tool->name, call->name))
            line = msg_why_alias(why->arena, .call = line, .tool = call->tool->name);
        buf_printf(why, "%s\n", line);
        if (call->leniencies)
            buf_printf(why, "%s\n",
                       msg_why_lenient(why->arena, .names = call_leniency_names(why->arena, call)));
    }
}

cJSON *translate(struct arena *arena, struct host *host, const struct translation_input *input)
{
    struct turn_state state = { 0 };
    struct collector collector = {
        .arena = arena,
        .host = host,
        .text = buf_new(arena),
        .thinking = buf_new(arena),
        .calls = json_array(arena),
    };
    struct sink sink = { collect, &collector };
    struct trace *trace = input->trace ? input->trace : NEW(arena, struct trace);
    struct presenter presenter;
    struct reply reply;

    trace->lines = buf_new(arena);
    host->history = (struct file_history){ 0 };
    presenter_init(&presenter, arena, host, sink, "call");
    presenter_reasoning(&presenter, input->reasoning);
    reply_init(&reply, arena, host->toolset);
    for (size_t at = 0, step = input->chunk ? input->chunk : input->text.len; at < input->text.len;
         at += step) {
        reply_feed(&reply, str_slice(input->text, at, MIN(at + step, input->text.len)));
        presenter_follow(&presenter, &reply);
    }
    reply_finish(&reply, input->cut_short);

    struct plan plan =
        plan_make(arena, &reply, &(struct plan_source){ input->native_calls, input->reasoning });

    explain_syntaxes(&trace->lines, &plan);
    if (!plan.calls.len && announces_step(&reply))
        buf_printf(&trace->lines, "%s\n", msg_why_announces(arena));
    handover_first(&presenter, &reply, &plan, &state, trace);
    while (!state.dropped && state.next_call < plan.calls.len) {
        update_history(&collector, &state);
        collector.in_text = false;
        presenter_init(&presenter, arena, host, sink, "call");
        handover_next(&presenter, &plan, &state, trace);
    }
    for (size_t i = state.next_call; i < plan.calls.len; i++)
        buf_printf(&trace->lines, "%s\n",
                   msg_why_dropped(arena, .header = state.calls.at[i].header));

    cJSON *result = json_object(arena);

    json_add_string(arena, result, "text", collector.text.ptr);
    json_add_string(arena, result, "thinking", collector.thinking.ptr);
    json_add(arena, result, "calls", collector.calls);

    cJSON *notices = json_add_array(arena, result, "notices");
    cJSON *lines = input->explain ? json_add_array(arena, result, "explain") : NULL;

    EACH(step, state.steps)
        json_add_string(arena, notices, NULL, step->id ? step->text : NULL);
    for (struct str rest = buf_str(&trace->lines), line; lines && str_split(&rest, '\n', &line);)
        json_add_string(arena, lines, NULL, str_dup(arena, line));
    return result;
}
