#include "turn/presenter.h"

#include "base/utf8.h"
#include "parse/unwrap.h"

/* A shorter call is complete before anyone could watch it grow. */
#define SHORTEST_PREVIEW 256
#define LONGEST_SUMMARY 240

static const char text_kind[] = "text", thinking_kind[] = "thinking";

/* The first body of the reply's first call, while it arrives. */
struct preview {
    enum { PREVIEW_PROGRESS, PREVIEW_TEXT, PREVIEW_CALL } kind;
    const struct param *param;
    struct action action;
    const char *body_arg;
    size_t start, sent; /* offsets in the reply; `start` is 0 until the value has begun */
    size_t token;       /* the first that has not been looked at */
    size_t text_before; /* the length of the text shown before it */
    struct buf shown;
};

void presenter_init(struct presenter *presenter, struct arena *arena, const struct host *host,
                    struct sink sink, const char *id_stem)
{
    *presenter = (struct presenter){
        arena,
        host,
        sink,
        id_stem,
        buf_new(arena),
        .unsent = buf_new(arena),
        .held = buf_new(arena),
    };
}

/* Events are built in memory of their own, or a long stream would pile them up. */
static void emit_delta(struct presenter *presenter, const char *type, struct str delta)
{
    struct arena scratch = { 0 };
    cJSON *event = json_typed(&scratch, type);

    json_add_string(&scratch, event, "delta", str_dup(&scratch, delta));
    presenter->sink.emit(presenter->sink.context, event);
    arena_release(&scratch);
}

void presenter_flush(struct presenter *presenter)
{
    if (presenter->unsent.len) {
        if (presenter->kind == text_kind)
            buf_add(&presenter->text, buf_str(&presenter->unsent));
        emit_delta(presenter, presenter->kind, buf_str(&presenter->unsent));
        buf_resize(&presenter->unsent, 0);
    }
}

static void end_block(struct presenter *presenter)
{
    presenter_flush(presenter);
    presenter->kind = NULL;
}

/* Blank lines at the edges of a block are dropped, so a hidden call leaves no hole. */
static void add(struct presenter *presenter, const char *kind, struct str text)
{
    struct str words = str_trim_end(text);
    struct buf *held = &presenter->held;

    if (words.len) {
        size_t indent = str_skip_space(words, 0);

        buf_add(held, str_slice(words, 0, indent));
        if (presenter->kind != kind || presenter->paragraph) {
            const char *newline = strrchr(held->ptr, '\n');

            buf_drop_front(held, newline               ? (size_t)(newline + 1 - held->ptr)
                                 : presenter->text.len ? held->len
                                                       : 0);
            if (presenter->kind != kind)
                end_block(presenter);
            else
                buf_puts(&presenter->unsent, "\n\n");
        }
        presenter->kind = kind;
        presenter->paragraph = false;
        utf8_add_printable(&presenter->unsent, buf_str(held));
        utf8_add_printable(&presenter->unsent, str_from(words, indent));
        buf_resize(held, 0);
    }
    buf_add(held, str_from(text, words.len));
}

static void start_paragraph(struct presenter *presenter)
{
    presenter->paragraph = true;
    buf_resize(&presenter->held, 0);
}

void presenter_reasoning(struct presenter *presenter, struct str text)
{
    add(presenter, thinking_kind, text);
}

void presenter_progress(struct presenter *presenter, const char *name, size_t bytes)
{
    struct arena scratch = { 0 };
    cJSON *event = json_typed(&scratch, "progress");

    /* One event for each step that the user could see. */
    if (bytes >= SHORTEST_PREVIEW && bytes / 100 != presenter->progress) {
        presenter->progress = bytes / 100;
        json_add_string(&scratch, event, "text",
                        format(&scratch, "Receiving %s (%.1f kB)",
                               utf8_one_line(&scratch, str(name), 64), (double)bytes / 1000));
        presenter_flush(presenter);
        presenter->sink.emit(presenter->sink.context, event);
    }
    arena_release(&scratch);
}

static struct preview *start_preview(struct presenter *presenter, const struct reply *reply)
{
    struct arena *arena = presenter->arena;
    struct preview *preview = NEW(arena, struct preview);
    const struct tool *tool = reply->frame.tool;
    struct frame head = reply->frame;
    struct bounds bounds = { 0 };
    struct call call;

    presenter_flush(presenter);
    *preview = (struct preview){ .param = frame_param(&head, head.body),
                                 .token = head.body + 1,
                                 .text_before = presenter->text.len,
                                 .shown = buf_new(arena) };
    if (!tool || reply->calls.len)
        return preview;
    if (tool->show.len && same(tool->show.at[0], preview->param->name) &&
        preview->param->type == TYPE_PROSE)
        preview->kind = PREVIEW_TEXT;
    if (preview->param->type != TYPE_TEXT)
        return preview;

    /* The call as it would be with an empty body. */
    head.stop = head.body;
    head.closed = true;
    head.end = head.content_end = reply->lexer.tokens.at[head.body].start;
    frame_read(&head, arena, false, &call);
    json_add_string(arena, call.args, preview->param->name, "");
    bind_call(arena, &call, 0, &bounds);
    if (!bounds.at[0].mistake &&
        dispatch_preview(arena, presenter->host, &bounds.at[0], preview->param, &preview->action,
                         &preview->body_arg))
        preview->kind = PREVIEW_CALL;
    return preview;
}

/* The part of the body that is sure to be in the value: it stops at any tag that might end it. */
static struct str sure_part(struct preview *preview, const struct reply *reply)
{
    const struct lexer *lexer = &reply->lexer;
    const struct frame *frame = &reply->frame;
    size_t start = lexer->tokens.at[frame->body].end, end = lexer->scanned;

    for (; preview->token < lexer->tokens.len; preview->token++) {
        const struct token *tag = &lexer->tokens.at[preview->token];

        if (tag->role == ROLE_PARAM_CLOSE || frame_is_closer(frame, preview->token) ||
            (preview->kind == PREVIEW_TEXT && frame_param(frame, preview->token)) ||
            (tag->role == ROLE_CLOSE &&
             tool_param(frame->tool, token_name(lexer, tag)) == preview->param)) {
            end = tag->start;
            break;
        }
    }
    if (!preview->start) {
        struct str body = str_slice(buf_str(&lexer->text), start, end);
        struct str opening =
            str_from(body, str_skip_space(str_slice(body, 0, MIN(body.len, SHORTEST_PREVIEW)), 0));

        /* A wrapped value is shown once it is whole. */
        if (!opening.len || is_space(opening.ptr[0]) ||
            !strncmp(opening.ptr, CDATA_OPEN, MIN(opening.len, strlen(CDATA_OPEN))))
            return str("");
        preview->start = preview->sent = unwrap_value(preview->param, body).ptr - lexer->text.ptr;
    }
    return str_slice(buf_str(&lexer->text), preview->start, end);
}

static const char *next_call_id(const struct presenter *presenter)
{
    return format(presenter->arena, "%s_%zu", presenter->id_stem, presenter->call_count);
}

static cJSON *call_event(const struct presenter *presenter, const char *type, const char *tool,
                         const cJSON *args)
{
    cJSON *event = json_typed(presenter->arena, type);

    json_add_string(presenter->arena, event, "callId", next_call_id(presenter));
    json_add_string(presenter->arena, event, "name", tool);
    json_add(presenter->arena, event, "arguments", args);
    return event;
}

static void follow_open_call(struct presenter *presenter, const struct reply *reply)
{
    const struct frame *frame = &reply->frame;

    if (frame->body && !presenter->preview)
        presenter->preview = start_preview(presenter, reply);

    struct preview *preview = presenter->preview;

    if (!preview || preview->kind != PREVIEW_TEXT)
        presenter_progress(presenter, frame->tool ? frame->tool->name : "a call",
                           reply->lexer.text.len - reply->at);
    if (!preview || preview->kind == PREVIEW_PROGRESS)
        return;

    struct str sure = sure_part(preview, reply);
    struct str before = str_trim(str_slice(buf_str(&presenter->text), 0, preview->text_before));
    struct str fresh = str_from(sure, preview->sent - preview->start);
    bool begun = preview->sent > preview->start;

    if (!fresh.len)
        return;
    if (preview->kind == PREVIEW_TEXT) {
        /* Held while it may only be repeating the text before it. */
        if (!begun && str_trim_end(sure).len <= before.len &&
            !memcmp(before.ptr, sure.ptr, str_trim_end(sure).len))
            return;
        if (!begun)
            start_paragraph(presenter);
        add(presenter, text_kind, fresh);
        buf_add(&preview->shown, fresh);
    } else {
        if (sure.len < SHORTEST_PREVIEW)
            return;
        end_block(presenter);
        if (!begun) {
            cJSON *event =
                call_event(presenter, "draft", preview->action.tool, preview->action.args);

            json_add_string(presenter->arena, event, "growing", preview->body_arg);
            presenter->sink.emit(presenter->sink.context, event);
        }
        emit_delta(presenter, "draftDelta", fresh);
    }
    preview->sent += fresh.len;
}

void presenter_follow(struct presenter *presenter, const struct reply *reply)
{
    for (; presenter->item < reply->items.len; presenter->item++) {
        const struct item *item = &reply->items.at[presenter->item];
        struct str text = reply_text(reply, item);

        if (item->kind == ITEM_CALL)
            start_paragraph(presenter);
        else
            add(presenter, item->kind == ITEM_TEXT ? text_kind : thinking_kind,
                str_from(text, MAX(presenter->offset, item->start) - item->start));
        presenter->offset = item->end;
        if (item == &LAST(reply->items) && item->kind != ITEM_CALL)
            break;
    }
    if (reply->in_call)
        follow_open_call(presenter, reply);
}

void presenter_end_reply(struct presenter *presenter, const struct reply *reply,
                         const struct bound *first)
{
    const struct preview *preview = presenter->preview;

    /* A text that has begun to show is finished before whatever follows its call. */
    if (preview && preview->shown.len && first) {
        struct action action = dispatch(presenter->arena, presenter->host, first, 0);
        struct str shown = str_trim_end(buf_str(&preview->shown)), whole = str(action.text);

        presenter->first_shown = action.kind == ACTION_SHOW && whole.len >= shown.len &&
                                 str_eq(shown, str_slice(whole, 0, shown.len));
        buf_resize(&presenter->held, 0);
        if (presenter->first_shown)
            add(presenter, text_kind, str_from(whole, shown.len));
    }
    presenter_follow(presenter, reply);
}

void presenter_show(struct presenter *presenter, const char *text)
{
    presenter_flush(presenter);

    struct str rest = str(text), before = str_trim(buf_str(&presenter->text));
    bool repeats = str_ends(before, text) &&
                   (before.len == rest.len || before.ptr[before.len - rest.len - 1] == '\n');

    if (before.len && str_starts(rest, format(presenter->arena, "%.*s\n\n", STR_ARG(before))))
        rest = str_from(rest, before.len);
    start_paragraph(presenter);
    if (!repeats && !presenter->first_shown)
        add(presenter, text_kind, rest);
    presenter->first_shown = false;
}

const char *presenter_call(struct presenter *presenter, const char *tool, const cJSON *args)
{
    struct visible visible = { .calls = presenter->calls_hash };
    const char *id = next_call_id(presenter);

    end_block(presenter);
    presenter->sink.emit(presenter->sink.context, call_event(presenter, "call", tool, args));
    visible_add_call(&visible, tool, args);
    presenter->calls_hash = visible.calls;
    presenter->call_count++;
    return id;
}

const char *presenter_notice(struct presenter *presenter, const char *text, bool failed)
{
    struct arena *arena = presenter->arena;
    const struct preview *preview = presenter->preview;
    struct str rest = str(text), line = rest;
    cJSON *args = json_object(arena);

    str_split(&rest, '\n', &line);
    json_add_string(arena, args, "summary", utf8_one_line(arena, line, LONGEST_SUMMARY));
    json_add_flag(arena, args, "failed", failed);

    /* pi goes on drawing a draft as the tool it began as, which needs its arguments. */
    if (!presenter->call_count && preview && preview->kind == PREVIEW_CALL &&
        preview->sent > preview->start) {
        JSON_EACH(arg, preview->action.args)
            json_add(arena, args, arg->string, arg);
        json_add_string(arena, args, preview->body_arg, "");
    }
    return presenter_call(presenter, NOTICE_TOOL, args);
}

struct visible presenter_visible(const struct presenter *presenter)
{
    return (struct visible){ buf_str(&presenter->text), presenter->calls_hash };
}
