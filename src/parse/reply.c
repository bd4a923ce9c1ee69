/*
 * Each step_ function handles what stands at `reply->at` and returns false if
 * that cannot be decided until more text has arrived.
 */
#include "parse/reply.h"

#include "base/limits.h"

static void add_item(struct reply *reply, enum item_kind kind, size_t end)
{
    struct item item = { kind, reply->at, end };

    reply->at = end;
    if (kind == ITEM_TEXT && !str_is_blank(reply_text(reply, &item))) {
        reply->said_something = true;
        reply->after_call = false;
    }
    if (kind != ITEM_CALL && reply->items.len && LAST(reply->items).kind == kind &&
        LAST(reply->items).end == item.start)
        LAST(reply->items).end = end;
    else if (item.start < end)
        PUSH(reply->lexer.arena, reply->items, item);
}

static bool add_text(struct reply *reply, size_t end)
{
    reply->quoting.in_line = true;
    add_item(reply, ITEM_TEXT, end);
    return true;
}

static bool hide(struct reply *reply, size_t end)
{
    reply->at = end;
    return true;
}

static void add_call(struct reply *reply, struct call call)
{
    if (reply->in_last_fence)
        call_doubt(&call, DOUBT_QUOTED, NULL);
    PUSH(reply->lexer.arena, reply->calls, call);
    reply->after_call = true;
}

/*
 * Once the reply has ended, finding a call's end may look at
 * every token, so that work is bounded.
 */
static bool may_read_frame(struct reply *reply)
{
    return ++reply->frames_read <= (size_t)2 * MAX_CALLS_PER_REPLY &&
           (!reply->lexer.ended || may_see_all_tokens(&reply->budget, &reply->lexer));
}

static bool has_verbatim_body(const struct frame *frame)
{
    const struct param *param = frame->body ? frame_param(frame, frame->body) : NULL;

    return param && (param->type == TYPE_TEXT || param->type == TYPE_DIFF);
}

static bool is_indented(const struct lexer *lexer, size_t offset)
{
    struct str before = str_slice(buf_str(&lexer->text), 0, offset);

    return lexer_starts_line(lexer, offset) && (str_ends(before, "    ") || str_ends(before, "\t"));
}

static bool step_in_call(struct reply *reply)
{
    struct frame *frame = &reply->frame;
    const struct lexer *lexer = &reply->lexer;
    struct call call;

    if (!frame_close(frame))
        return false;

    /* A call inside a sentence may be an example. */
    enum answer amid_words = reply->quoting.in_line ? prose_on_line(lexer, frame->end) : NO;

    if (amid_words == NOT_YET)
        return false;
    frame_read(frame, lexer->arena, reply->cut_short, &call);
    if (amid_words == YES)
        call_doubt(&call, DOUBT_QUOTED, NULL);

    /* Markdown quotes by indentation too. */
    if (frame->body && is_indented(lexer, reply->at) && prose_to_the_end(lexer, frame->end))
        call_doubt(&call, DOUBT_QUOTED, NULL);

    /* What looks like words after the call may be more of its body, with the real end cut off. */
    if (reply->cut_short && has_verbatim_body(frame) && prose_to_the_end(lexer, frame->end))
        call_doubt(&call, DOUBT_OPEN_ENDED, NULL);
    add_call(reply, call);
    add_item(reply, ITEM_CALL, frame->end);
    reply->in_call = reply->quoting.in_line = false;
    return true;
}

static bool step_in_thinking(struct reply *reply)
{
    const struct lexer *lexer = &reply->lexer;

    for (size_t i = lexer_token_from(lexer, reply->at); i < lexer->tokens.len; i++) {
        if (lexer->tokens.at[i].role == ROLE_THINKING_CLOSE) {
            add_item(reply, ITEM_THINKING, lexer->tokens.at[i].start);
            reply->thinking = reply->quoting.in_line = false;
            return hide(reply, lexer->tokens.at[i].end);
        }
    }
    add_item(reply, ITEM_THINKING, lexer->scanned);
    return true;
}

/*
 * Decides about a fence whose first call, or JSON, starts at `offset`: with
 * nothing but calls to the end of the reply it is meant, and otherwise quoted.
 */
static void judge_fence(struct reply *reply, size_t offset)
{
    size_t quoted_until = offset + 1;

    reply->in_last_fence = !reply->calls.len && may_read_frame(reply) &&
                           only_calls_follow(&reply->lexer, &reply->budget, offset, &quoted_until);
    if (!reply->in_last_fence)
        reply->quoting.until = quoted_until;
}

static bool step_call(struct reply *reply)
{
    struct quoting *quoting = &reply->quoting;

    if (quoting->fence && !reply->in_last_fence) {
        if (!reply->lexer.ended)
            return false;
        judge_fence(reply, reply->at);
        return true;
    }
    if (reply->calls.len == MAX_CALLS_PER_REPLY || !may_read_frame(reply)) {
        reply->too_many_calls = true;
        return hide(reply, reply->lexer.scanned);
    }
    reply->in_call = true;
    return true;
}

/* Any tag that leads straight into a call is hidden, and so are closing tags after one. */
static bool step_wrapper(struct reply *reply, const struct token *token)
{
    const struct lexer *lexer = &reply->lexer;
    size_t end = token ? token->end : 0, call_start;
    enum answer hidden = token ? YES : lexer_bare_tag(lexer, reply->at, &end);
    bool closing = lexer->text.ptr[reply->at + 1] == '/';

    if (hidden == YES && reply->after_call && (closing || (token && token->role == ROLE_WRAPPER)))
        return hide(reply, end);
    if (hidden == YES)
        hidden = closing || (token && token->names_tool) ? NO : call_ahead(lexer, end, &call_start);
    if (hidden == NOT_YET)
        return false;
    return hidden == YES ? hide(reply, call_start) : add_text(reply, token ? end : reply->at + 1);
}

static bool inside_sentence(const struct reply *reply)
{
    struct str before = str_trim_end(str_slice(buf_str(&reply->lexer.text), 0, reply->at));

    return reply->quoting.in_line && before.len && !strchr(".!?", before.ptr[before.len - 1]);
}

static bool step_tag(struct reply *reply)
{
    const struct lexer *lexer = &reply->lexer;
    const struct token *token = lexer_token_at(lexer, reply->at);
    struct quoting *quoting = &reply->quoting;
    size_t end = token ? token->end : reply->at + 1;
    enum answer call = token ? frame_open(&reply->frame, lexer, token - lexer->tokens.at) : NO;

    if (call == NOT_YET)
        return false;
    if (quoting->span || quoting->block_quote) {
        quoting->span_runs_on |= quoting->span && call == YES;
        return add_text(reply, end);
    }
    if (call == YES)
        return step_call(reply);
    if (quoting->fence && !reply->in_last_fence)
        return add_text(reply, end);

    if (token && token->role == ROLE_THINKING_OPEN) {
        enum answer mention = inside_sentence(reply) ? prose_on_line(lexer, end) : NO;

        if (mention != NO)
            return mention == YES && add_text(reply, end);
        reply->thinking = true;
        return hide(reply, end);
    }
    if (token && token->role == ROLE_THINKING_CLOSE) {
        /* Some models' thinking is opened for them, so only its end shows. */
        enum answer mention = quoting->in_line ? prose_on_line(lexer, end) : NO;

        if (mention != NO)
            return mention == YES && add_text(reply, end);
        reply->drafts = reply->calls.len;
        return hide(reply, end);
    }

    return step_wrapper(reply, token);
}

static bool step_json(struct reply *reply)
{
    const struct lexer *lexer = &reply->lexer;
    enum answer json = json_call_ahead(lexer, reply->at);
    struct calls calls = { 0 };
    size_t end;

    if (json == NOT_YET || (json == YES && !lexer->ended))
        return false;
    if (json == NO || !may_read_frame(reply) ||
        !only_calls_follow(lexer, &reply->budget, reply->at, &end) ||
        !read_json_calls(lexer, reply->at, &calls, &end))
        return add_text(reply, reply->at + 1);
    EACH(call, calls) {
        if (reply->calls.len == MAX_CALLS_PER_REPLY)
            reply->too_many_calls = true;
        else
            add_call(reply, *call);
    }
    add_item(reply, ITEM_CALL, end);
    return true;
}

static bool step_fence(struct reply *reply, size_t run, size_t line_end)
{
    const struct lexer *lexer = &reply->lexer;
    struct quoting *quoting = &reply->quoting;
    char c = lexer->text.ptr[reply->at];
    size_t start = line_end;

    if (quoting->fence) {
        struct str rest = str_slice(buf_str(&lexer->text), reply->at + run, line_end);

        if (c == quoting->fence_char && run >= quoting->fence && str_is_blank(rest))
            quoting->fence = 0;
        return reply->in_last_fence ? hide(reply, line_end) : add_text(reply, line_end);
    }

    enum answer call = call_ahead(lexer, line_end, &start);

    if (call == NO && !reply->said_something) {
        start = line_end;
        call = lexer_skip_space(lexer, &start);
        call = call == YES ? json_call_ahead(lexer, start) : call;
    }
    if (call == NOT_YET || (call == YES && !lexer->ended))
        return false;
    if (call == YES && !reply->in_last_fence)
        judge_fence(reply, start);
    quoting->fence = run;
    quoting->fence_char = c;
    return reply->in_last_fence ? hide(reply, line_end) : add_text(reply, line_end);
}

/* A run of backticks or tildes. */
static bool step_run(struct reply *reply)
{
    const struct lexer *lexer = &reply->lexer;
    struct quoting *quoting = &reply->quoting;
    size_t run, line_end;
    enum answer fence = fence_at(lexer, reply->at, &run, &line_end);

    if (fence == NOT_YET)
        return false;
    if (fence == YES && !quoting->in_line && !quoting->span)
        return step_fence(reply, run, line_end);
    if (lexer->text.ptr[reply->at] == '`' && !quoting->fence) {
        quoting->span = !quoting->span ? run : quoting->span == run ? 0 : quoting->span;
        quoting->span_runs_on &= quoting->span > 0;
    }
    return add_text(reply, reply->at + run);
}

static bool step_newline(struct reply *reply)
{
    struct quoting *quoting = &reply->quoting;

    if (!quoting->span_runs_on)
        quoting->span = 0;
    quoting->in_line = quoting->block_quote = false;
    add_item(reply, ITEM_TEXT, reply->at + 1);
    return true;
}

static bool step(struct reply *reply)
{
    const char *text = reply->lexer.text.ptr;
    struct quoting *quoting = &reply->quoting;
    char c = text[reply->at];

    if (reply->too_many_calls || reply->invented_result)
        return hide(reply, reply->lexer.scanned);
    if (reply->in_call)
        return step_in_call(reply);
    if (reply->thinking)
        return step_in_thinking(reply);
    if (reply->at < quoting->until)
        return add_text(reply, quoting->until);
    if (c == '\n')
        return step_newline(reply);
    if (!is_space(c) && reply->calls.len && !quoting->in_line && !quoting->fence) {
        enum answer result = result_header_at(&reply->lexer, reply->at);

        reply->invented_result = result == YES;
        if (result != NO)
            return result == YES;
    }
    if (c == '<')
        return step_tag(reply);
    if (c == '`' || (c == '~' && !quoting->in_line))
        return step_run(reply);
    if (is_space(c)) {
        add_item(reply, ITEM_TEXT, reply->at + 1);
        return true;
    }
    if ((c == '{' || c == '[') && !reply->said_something)
        return step_json(reply);
    quoting->block_quote |= c == '>' && !quoting->in_line && !quoting->fence;

    size_t end = reply->at + 1 + strcspn(text + reply->at + 1, "<`\n");

    return add_text(reply, MIN(end, reply->lexer.scanned));
}

static void advance(struct reply *reply)
{
    struct lexer *lexer = &reply->lexer;

    if (lexer->toolset->empty) {
        add_item(reply, ITEM_TEXT, lexer->text.len);
        return;
    }
    lexer_scan(lexer);
    while (reply->at < lexer->scanned && step(reply))
        continue;
}

void reply_init(struct reply *reply, struct arena *arena, const struct toolset *toolset)
{
    *reply = (struct reply){ 0 };
    lexer_init(&reply->lexer, arena, toolset);
}

bool reply_feed(struct reply *reply, struct str bytes)
{
    if (!buf_add_within(&reply->lexer.text, bytes, MAX_REPLY_BYTES))
        return false;
    advance(reply);
    return true;
}

/* Drafts never run when the reply goes on to say something else. */
static void settle_drafts(struct reply *reply)
{
    bool goes_on = reply->calls.len > reply->drafts || !reply->after_call;

    for (size_t i = 0; i < reply->drafts; i++)
        call_doubt(&reply->calls.at[i], DOUBT_THINKING, NULL);
    if (reply->drafts && goes_on) {
        reply->calls.len -= reply->drafts;
        memmove(reply->calls.at, reply->calls.at + reply->drafts,
                reply->calls.len * sizeof(struct call));
    }
}

void reply_finish(struct reply *reply, bool cut_short)
{
    reply->lexer.ended = true;
    reply->cut_short = cut_short;
    advance(reply);
    settle_drafts(reply);
}

void reply_search_thinking(struct reply *reply, struct str reasoning)
{
    struct reply thoughts;

    reply_init(&thoughts, reply->lexer.arena, reply->lexer.toolset);
    reply_feed(&thoughts, reasoning);
    EACH(item, reply->items) {
        reply_feed(&thoughts, str("\n"));
        reply_feed(&thoughts, reply_text(reply, item));
    }
    reply_finish(&thoughts, reply->cut_short);
    EACH(call, thoughts.calls) {
        call_doubt(call, DOUBT_THINKING, NULL);
        PUSH(reply->lexer.arena, reply->calls, *call);
    }
}
