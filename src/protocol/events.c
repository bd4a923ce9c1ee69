#include "protocol/events.h"

#include "base/json_writer.h"

/* The wire name of each event type, and of the member that holds its `text`. */
static const struct {
    const char *type, *text;
} names[] = {
    [EVENT_DONE] = { "done", "text" },
    [EVENT_ERROR] = { "error", "message" },
    [EVENT_TEXT] = { "text", "delta" },
    [EVENT_THINKING] = { "thinking", "delta" },
    [EVENT_CALL] = { "call" },
    [EVENT_DRAFT] = { "draft" },
    [EVENT_DRAFT_DELTA] = { "draftDelta", "delta" },
    [EVENT_PROGRESS] = { "progress", "text" },
    [EVENT_STATE] = { "state", "state" },
    [EVENT_USAGE] = { "usage" },
    [EVENT_PAYLOAD] = { "payload" },
    [EVENT_RESPONSE] = { "response" },
    [EVENT_CHUNKS] = { "events" },
    [EVENT_UPCOMING] = { "upcoming" },
    [EVENT_CHECKLIST] = { "checklist" },
    [EVENT_OPTIONS] = { "options" },
    [EVENT_OPEN] = { "open", "instructions" },
    [EVENT_SAY] = { "say", "text" },
    [EVENT_SELECT] = { "select", "title" },
};

static void write_done(struct json_writer *writer, const struct event *event)
{
    jw_string(writer, "stopReason", event->done.stop_reason);
    jw_tree(writer, "credentials", event->done.credentials);
    jw_tree(writer, "decision", event->done.decision);
    jw_tree(writer, "shaped", event->done.shaped);
    jw_tree(writer, "settings", event->done.settings);
    if (event->done.first_notice)
        jw_raw(writer, "firstNotice", str("true"));
    if (event->done.offer_act)
        jw_raw(writer, "offerAct", str("true"));
    if (event->done.low)
        jw_raw(writer, "low", str("true"));
}

static void write_members(struct json_writer *writer, const struct event *event)
{
    switch (event->type) {
    case EVENT_DONE:
        write_done(writer, event);
        break;
    case EVENT_CALL:
    case EVENT_DRAFT:
        jw_string(writer, "callId", event->call.id);
        jw_string(writer, "name", event->call.name);
        jw_tree(writer, "arguments", event->call.arguments);
        jw_string(writer, "growing", event->call.growing);
        jw_tree(writer, "guard", event->call.guard);
        break;
    case EVENT_USAGE:
        jw_tree(writer, "usage", event->usage.counts);
        jw_string(writer, "responseId", event->usage.response_id);
        jw_string(writer, "responseModel", event->usage.response_model);
        jw_count(writer, "maxTokens", event->usage.max_tokens);
        jw_count(writer, "contextWindow", event->usage.context_window);
        break;
    case EVENT_PAYLOAD:
        jw_tree(writer, "body", event->payload.head);
        break;
    case EVENT_RESPONSE:
        jw_number(writer, "status", (double)event->response.status);
        jw_tree(writer, "headers", event->response.headers);
        break;
    case EVENT_OPEN:
        jw_string(writer, "url", event->open.url);
        jw_string(writer, "code", event->open.code);
        break;
    case EVENT_UPCOMING:
    case EVENT_CHECKLIST:
        jw_tree(writer, "lines", event->options);
        break;
    case EVENT_OPTIONS:
    case EVENT_SELECT:
        jw_tree(writer, "options", event->options);
        break;
    default:
        break;
    }
}

struct str events_write(struct buf *out, double id, const struct event *event)
{
    struct json_writer writer = { out };
    struct str attachment = str("");

    if (event->type == EVENT_RETRY)
        return attachment; /* only the doctor listens for retries */
    if (event->type == EVENT_PAYLOAD)
        attachment = event->payload.messages;
    if (event->type == EVENT_CHUNKS)
        attachment = str(event->text);

    jw_begin_object(&writer, NULL);
    jw_number(&writer, "id", id);
    if (attachment.len)
        jw_raw(&writer, "attached", str("true"));
    jw_string(&writer, "type", names[event->type].type);
    if (names[event->type].text)
        jw_string(&writer, names[event->type].text, event->text);
    write_members(&writer, event);
    jw_end_object(&writer);
    buf_putc(out, '\n');
    return attachment;
}

void events_write_hello(struct buf *out)
{
    struct json_writer writer = { out };

    jw_begin_object(&writer, NULL);
    jw_string(&writer, "type", "hello");
    jw_string(&writer, "version", PI_CLINE_VERSION);
    jw_end_object(&writer);
    buf_putc(out, '\n');
}
