#include "display/presenter.h"

#include "base/utf8.h"
#include "display/markdown.h"
#include "display/preview.h"
#include "generated/messages.h"

/* A call shorter than this gets no preview: it is complete before anyone could watch it grow. */
#define SHORTEST_PREVIEW 256
#define LONGEST_SUMMARY 240
#define LONGEST_WIDGET_LINE 1000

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

static void emit(const struct presenter *presenter, const struct event *event)
{
    presenter->sink.emit(presenter->sink.context, event);
}

void presenter_flush(struct presenter *presenter)
{
    if (presenter->unsent.len) {
        if (presenter->kind == BLOCK_TEXT)
            buf_add(&presenter->text, buf_str(&presenter->unsent));
        emit(presenter,
             &(struct event){ presenter->kind == BLOCK_TEXT ? EVENT_TEXT : EVENT_THINKING,
                              presenter->unsent.ptr });
        buf_resize(&presenter->unsent, 0);
    }
}

static void end_block(struct presenter *presenter)
{
    presenter_flush(presenter);
    presenter->kind = BLOCK_OTHER;
}

/* Keeps the indentation in `space`: what follows a line break or starts the message. */
static void keep_only_indentation(struct buf *space, bool at_start)
{
    const char *newline = strrchr(space->ptr, '\n');

    if (newline)
        buf_drop_front(space, newline + 1 - space->ptr);
    else if (!at_start)
        buf_resize(space, 0);
}

/* Blank lines at the edges of a block are dropped, so a hidden call leaves no hole. */
static void add(struct presenter *presenter, enum block_type kind, struct str text)
{
    struct str words = str_trim_end(text);
    struct buf *held = &presenter->held;

    if (words.len) {
        size_t indent = str_skip_space(words, 0);

        buf_add(held, str_slice(words, 0, indent));
        if (presenter->kind != kind || presenter->paragraph) {
            keep_only_indentation(held, !presenter->text.len);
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
    add(presenter, BLOCK_THINKING, text);
}

void presenter_progress(struct presenter *presenter, const char *name, size_t bytes)
{
    struct arena scratch = { 0 };

    /* Emit only when the size, shown in tenths of a kB, has changed. */
    if (bytes >= SHORTEST_PREVIEW && bytes / 100 != presenter->progress) {
        presenter->progress = bytes / 100;
        presenter_flush(presenter);
        name = name ? utf8_one_line(&scratch, str(name), 64) : msg_a_call(&scratch);
        emit(presenter, &(struct event){ EVENT_PROGRESS,
                                         msg_receiving(&scratch, .tool = name,
                                                       .size = format(&scratch, "%.1f",
                                                                      (double)bytes / 1000)) });
    }
    arena_release(&scratch);
}

/* Emits `action` as the message's next call, and returns its id. Only a draft has `growing`. */
static const char *emit_call(const struct presenter *presenter, const struct action *action,
                             const char *growing)
{
    struct arena *arena = presenter->arena;
    const char *id = format(arena, "%s_%zu", presenter->id_stem, presenter->call_count);
    cJSON *call = json_member(arena, "callId", json_string(arena, id));

    json_add_string(arena, call, "name", action->tool);
    json_add(arena, call, "arguments", action->args);
    json_add_string(arena, call, "growing", growing);
    json_add(arena, call, "guard", action->guard);
    json_add(arena, call, "label", action->label);
    emit(presenter, &(struct event){ growing ? EVENT_DRAFT : EVENT_CALL, .members = call });
    return id;
}

/* Whether `body` so far only repeats the text before the call. Each call passes a longer `body`. */
static bool may_only_repeat(struct preview *preview, struct str body)
{
    for (size_t at = preview->compared; at < body.len; at = ++preview->compared) {
        if (at == preview->repeated && at < preview->text_before.len &&
            body.ptr[at] == preview->text_before.ptr[at])
            preview->repeated++;
        else if (!is_space(body.ptr[at]))
            return false;
    }
    return true;
}

static void follow_open_call(struct presenter *presenter, const struct reply *reply)
{
    const struct frame *frame = &reply->frame;

    if (frame->body && !presenter->preview) {
        presenter_flush(presenter);
        presenter->preview = preview_start(presenter->arena, presenter->host, reply);
        presenter->preview->text_before =
            str(str_dup(presenter->arena, str_trim(buf_str(&presenter->text))));
    }

    struct preview *preview = presenter->preview;

    if (!preview || preview->kind != PREVIEW_TEXT)
        presenter_progress(presenter, frame->tool ? frame->tool->name : NULL,
                           reply->lexer.text.len - reply->at);
    if (!preview || preview->kind == PREVIEW_PROGRESS)
        return;

    struct str sure = preview_sure_part(preview, reply);
    struct str fresh = str_from(sure, preview->sent - preview->start);
    bool begun = preview->sent > preview->start;

    if (!fresh.len)
        return;
    if (preview->kind == PREVIEW_TEXT) {
        if (!begun && may_only_repeat(preview, sure))
            return;
        if (!begun)
            start_paragraph(presenter);
        add(presenter, BLOCK_TEXT, fresh);
        buf_add(&preview->shown, fresh);
    } else {
        if (sure.len < SHORTEST_PREVIEW)
            return;
        end_block(presenter);
        if (!begun)
            emit_call(presenter, &preview->action, preview->body_arg);
        buf_add(&presenter->unsent, fresh);
        emit(presenter, &(struct event){ EVENT_DRAFT_DELTA, presenter->unsent.ptr });
        buf_resize(&presenter->unsent, 0);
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
            add(presenter, item->kind == ITEM_TEXT ? BLOCK_TEXT : BLOCK_THINKING,
                str_from(text, MAX(presenter->offset, item->start) - item->start));
        presenter->offset = item->end;
        if (item == &LAST(reply->items) && item->kind != ITEM_CALL)
            break;
    }
    if (reply->state == IN_CALL)
        follow_open_call(presenter, reply);
}

void presenter_end_reply(struct presenter *presenter, const struct reply *reply,
                         const struct bound_call *first)
{
    const struct preview *preview = presenter->preview;

    /* Finish a text that has begun to show before showing what follows its call. */
    if (preview && preview->shown.len && first) {
        struct action action = dispatch(presenter->arena, presenter->host, first, 0);
        struct str shown = str_trim_end(buf_str(&preview->shown)),
                   whole =
                       str(action.kind == ACTION_SHOW ? markdown_of_call(presenter->arena, first)
                                                      : NULL);

        presenter->first_shown = action.kind == ACTION_SHOW && whole.len >= shown.len &&
                                 str_eq(shown, str_slice(whole, 0, shown.len));
        buf_resize(&presenter->held, 0);
        if (presenter->first_shown)
            add(presenter, BLOCK_TEXT, str_from(whole, shown.len));
    }
    presenter_follow(presenter, reply);
}

void presenter_show(struct presenter *presenter, const char *text)
{
    presenter_flush(presenter);

    struct str rest = str(text), before = str_trim(buf_str(&presenter->text));
    bool repeats = str_ends(before, text) &&
                   (before.len == rest.len || before.ptr[before.len - rest.len - 1] == '\n');

    if (before.len && before.len < rest.len && str_eq(str_slice(rest, 0, before.len), before) &&
        str_starts(str_from(rest, before.len), "\n\n"))
        rest = str_from(rest, before.len);
    start_paragraph(presenter);
    if (!repeats && !presenter->first_shown)
        add(presenter, BLOCK_TEXT, rest);
    presenter->first_shown = false;
}

void presenter_widget(struct presenter *presenter, enum event_type type, const cJSON *items)
{
    struct arena scratch = { 0 };
    const char *key = type == EVENT_OPTIONS ? "options" : "lines";
    cJSON *lines = json_array(&scratch);

    JSON_EACH(item, items)
        json_add_string(
            &scratch, lines, NULL,
            utf8_one_line(&scratch, str(item_text(&scratch, item)), LONGEST_WIDGET_LINE));
    emit(presenter, &(struct event){ type, .members = json_member(&scratch, key, lines) });
    arena_release(&scratch);
}

const char *presenter_call(struct presenter *presenter, const struct action *action)
{
    struct visible visible = { .calls = presenter->calls_hash };

    end_block(presenter);

    const char *id = emit_call(presenter, action, NULL);

    visible_add_call(&visible, action->tool, action->args);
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

    if (presenter->host->toolset->external)
        return NULL;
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
    return presenter_call(presenter, &(struct action){ ACTION_CALL, NOTICE_TOOL, .args = args });
}

struct visible presenter_visible(const struct presenter *presenter)
{
    return (struct visible){ buf_str(&presenter->text), presenter->calls_hash };
}
