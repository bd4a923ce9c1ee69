/*
 * Each step_ function handles what stands at `reply->at` and returns false if
 * that cannot be decided until more text has arrived.
 */
#include "parse/reply.h"

#include "base/bug.h"
#include "base/limits.h"
#include "parse/values.h"

static void add_item(struct reply *reply, enum item_kind kind, size_t end)
{
    struct item item = { kind, reply->at, end };

    reply->at = end;
    if (kind == ITEM_TEXT && !str_is_blank(reply_text(reply, &item))) {
        reply->said_something = true;
        reply->landmark = AFTER_WORDS;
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

static bool discard_rest(struct reply *reply, enum discard reason)
{
    reply->state = DISCARDING;
    reply->discard = reason;
    return true;
}

static void add_call(struct reply *reply, struct call call)
{
    if (reply->quoting.to_the_end) {
        call_doubt(&call, DOUBT_QUOTED, NULL);
        call.leniencies |= LENIENCY(LENIENT_FENCED);
    }
    call.leniencies |= reply->leniencies;
    reply->leniencies = 0;
    PUSH(reply->lexer.arena, reply->calls, call);
    reply->landmark = AFTER_CALL;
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

    return param && TRAITS(param).verbatim;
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

    /* "Use <execute_command>...</execute_command> for that": a call inside a sentence may be an
     * example. */
    enum answer amid_words = reply->quoting.in_line ? prose_on_line(lexer, frame->end) : NO;

    if (amid_words == NOT_YET)
        return false;
    values_read(frame, lexer->arena, reply->cut_short, &call);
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
    reply->state = IN_PROSE;
    reply->quoting.in_line = false;
    return true;
}

static bool step_in_thinking(struct reply *reply)
{
    const struct lexer *lexer = &reply->lexer;

    for (size_t i = lexer_token_from(lexer, reply->at); i < lexer->tokens.len; i++) {
        if (lexer->tokens.at[i].role == ROLE_THINKING_CLOSE) {
            add_item(reply, ITEM_THINKING, lexer->tokens.at[i].start);
            reply->state = IN_PROSE;
            reply->quoting.in_line = false;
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

    reply->quoting.to_the_end =
        !reply->calls.len && may_read_frame(reply) &&
        only_calls_follow(&reply->lexer, &reply->budget, offset, &quoted_until);
    if (!reply->quoting.to_the_end)
        reply->quoting.until = quoted_until;
}

static bool step_call(struct reply *reply)
{
    struct quoting *quoting = &reply->quoting;

    if (quoting->fence && !reply->quoting.to_the_end) {
        if (!reply->lexer.ended)
            return false;
        judge_fence(reply, reply->at);
        return true;
    }
    if (reply->calls.len == MAX_CALLS_PER_REPLY || !may_read_frame(reply))
        return discard_rest(reply, DISCARD_TOO_MANY_CALLS);
    reply->state = IN_CALL;
    return true;
}

/* Any tag that leads straight into a call is hidden, and so are closing tags after one:
 * <calls>...</calls> */
static bool step_wrapper(struct reply *reply, const struct token *token)
{
    const struct lexer *lexer = &reply->lexer;
    size_t end = token ? token->end : 0, call_start;
    enum answer hidden = token ? YES : lexer_bare_tag(lexer, reply->at, &end);
    bool closing =
        lexer->text.ptr[reply->at + 1] == '/' || (token && token->role == ROLE_CALL_CLOSE);

    if (hidden == YES && reply->landmark == AFTER_CALL &&
        (closing || (token && token->role == ROLE_WRAPPER)))
        return hide(reply, end);
    if (hidden == YES)
        hidden = closing || (token && token->names_tool) ? NO : call_ahead(lexer, end, &call_start);
    if (hidden == NOT_YET)
        return false;
    if (hidden == NO)
        return add_text(reply, token ? end : reply->at + 1);
    if (!token || token->role == ROLE_OPEN)
        reply->leniencies |= LENIENCY(LENIENT_OUTER_WRAPPER);
    return hide(reply, call_start);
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

    /* `<read_file>...` and "> <read_file>..." are quoted. */
    if (quoting->span || quoting->block_quote) {
        quoting->span_runs_on |= quoting->span && call == YES;
        return add_text(reply, end);
    }
    if (call == YES)
        return step_call(reply);
    if (quoting->fence && !reply->quoting.to_the_end)
        return add_text(reply, end);

    if (token && token->role == ROLE_THINKING_OPEN) {
        /* "Models write <think> first" only mentions it. */
        enum answer mention = inside_sentence(reply) ? prose_on_line(lexer, end) : NO;

        if (mention != NO)
            return mention == YES && add_text(reply, end);
        reply->state = IN_THINKING;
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
            discard_rest(reply, DISCARD_TOO_MANY_CALLS);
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
        return reply->quoting.to_the_end ? hide(reply, line_end) : add_text(reply, line_end);
    }

    enum answer call = call_ahead(lexer, line_end, &start);

    if (call == NO && !reply->said_something) {
        start = line_end;
        call = lexer_skip_space(lexer, &start);
        call = call == YES ? json_call_ahead(lexer, start) : call;
    }
    if (call == NOT_YET || (call == YES && !lexer->ended))
        return false;
    if (call == YES && !reply->quoting.to_the_end)
        judge_fence(reply, start);
    quoting->fence = run;
    quoting->fence_char = c;
    return reply->quoting.to_the_end ? hide(reply, line_end) : add_text(reply, line_end);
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

static bool step_words(struct reply *reply)
{
    const char *text = reply->lexer.text.ptr;
    struct quoting *quoting = &reply->quoting;
    size_t end = reply->at + 1;

    quoting->block_quote |= text[reply->at] == '>' && !quoting->in_line && !quoting->fence;
    while (end < reply->lexer.scanned && !strchr("`\n", text[end]) &&
           !strchr(spec_tag_starts, text[end]))
        end++;
    return add_text(reply, end);
}

static bool step_in_prose(struct reply *reply)
{
    const struct quoting *quoting = &reply->quoting;
    char c = reply->lexer.text.ptr[reply->at];

    if (reply->at < quoting->until)
        return add_text(reply, quoting->until);
    if (c == '\n')
        return step_newline(reply);
    if (is_space(c)) {
        add_item(reply, ITEM_TEXT, reply->at + 1);
        return true;
    }

    /* After a call, a line such as "[read_file for 'a'] Result:" is the model playing our part. */
    if (reply->calls.len && !quoting->in_line && !quoting->fence) {
        enum answer result = result_header_at(&reply->lexer, reply->at);

        if (result != NO)
            return result == YES && discard_rest(reply, DISCARD_MADE_UP_RESULT);
    }
    if (c == '<' || lexer_token_at(&reply->lexer, reply->at))
        return step_tag(reply);
    if (c == '`' || (c == '~' && !quoting->in_line))
        return step_run(reply);
    if ((c == '{' || c == '[') && !reply->said_something)
        return step_json(reply);
    return step_words(reply);
}

static bool step(struct reply *reply)
{
    switch (reply->state) {
    case IN_PROSE:
        return step_in_prose(reply);
    case IN_CALL:
        return step_in_call(reply);
    case IN_THINKING:
        return step_in_thinking(reply);
    case DISCARDING:
        return hide(reply, reply->lexer.scanned);
    }
    BUG("the reply is in no state");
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
    bool goes_on = reply->calls.len > reply->drafts || reply->landmark != AFTER_CALL;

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
