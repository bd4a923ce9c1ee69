#include "parse/reply.h"

#include "base/bug.h"
#include "base/limits.h"
#include "parse/attempts.h"
#include "parse/fences.h"
#include "parse/json_calls.h"
#include "parse/noise.h"
#include "parse/steps.h"
#include "parse/values.h"

#define MOST_ELEMENTS_JUDGED 64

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

/*
 * Whether a call of several lines follows a sentence with no space between, as in "It
 * works.<execute_command>". Such a call is meant, not quoted.
 */
static bool follows_sentence_directly(const struct reply *reply)
{
    struct str text = buf_str(&reply->lexer.text);

    return reply->at && strchr(".!?", text.ptr[reply->at - 1]) &&
           str_has(str_slice(text, reply->at, reply->frame.end), "\n");
}

static bool step_in_call(struct reply *reply)
{
    struct frame *frame = &reply->frame;
    const struct lexer *lexer = &reply->lexer;
    struct calls calls = { 0 };

    if (!frame_close(frame))
        return false;

    /* "Use <execute_command>...</execute_command> for that" may be an example. */
    enum answer amid_words = reply->quoting.in_line && !follows_sentence_directly(reply)
                                 ? prose_on_line(lexer, frame->end)
                                 : NO;
    enum doubt doubt = amid_words == YES ? DOUBT_QUOTED : DOUBT_NONE;

    if (amid_words == NOT_YET)
        return false;
    values_read(frame, lexer->arena, reply->cut_short, &calls);

    /* An indented call may be a Markdown code block, and so only an example. */
    if (frame->body && is_indented(lexer, reply->at) && !reply->quoting.labelled &&
        prose_to_the_end(lexer, frame->end))
        doubt = DOUBT_QUOTED;

    /* What looks like words after the call may be more of its body, with the real end cut off. */
    if (reply->cut_short && has_verbatim_body(frame) && prose_to_the_end(lexer, frame->end))
        doubt = DOUBT_OPEN_ENDED;
    reply->state = IN_PROSE;
    return add_calls(reply, calls, doubt, frame->end);
}

static bool step_in_thinking(struct reply *reply)
{
    const struct lexer *lexer = &reply->lexer;

    for (size_t i = lexer_token_from(lexer, reply->at); i < lexer->tokens.len; i++) {
        const struct token *token = &lexer->tokens.at[i];

        if ((token->role == ROLE_THINKING_CLOSE || token->role == ROLE_FILLER) &&
            token->syntaxes & reply->thinking) {
            add_item(reply, ITEM_THINKING, token->start);
            reply->state = IN_PROSE;
            reply->quoting.in_line = false;
            return hide(reply, token->end);
        }
    }
    add_item(reply, ITEM_THINKING, lexer->scanned);
    return true;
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

/* The last character before `reply->at` that is not white space, if it is on the same line. */
static char char_before(const struct reply *reply)
{
    struct str before = str_trim_end(str_slice(buf_str(&reply->lexer.text), 0, reply->at));

    return (char)(reply->quoting.in_line && before.len ? before.ptr[before.len - 1] : '\n');
}

static bool inside_sentence(const struct reply *reply)
{
    return !strchr(".!?\n", char_before(reply));
}

static bool is_word_of_sentence(const struct reply *reply)
{
    return !strchr(".!?:\n", char_before(reply)) && is_space(reply->lexer.text.ptr[reply->at - 1]);
}

/* "It writes <tool_call>" and "<tool_call> is a tag" mention it, but not "<tool_call> I will". */
static enum answer is_mentioned(const struct reply *reply, const struct token *marker)
{
    const struct lexer *lexer = &reply->lexer;
    size_t end = bare_marker_end(lexer, marker);

    if (is_word_of_sentence(reply))
        return YES;
    if (toolset_find(lexer->toolset, token_name(lexer, marker)))
        return NO;

    enum answer words = prose_on_line(lexer, end);

    if (words != YES)
        return words;

    char first = lexer->text.ptr[str_skip_space(buf_str(&lexer->text), end)];

    return strchr(" ,.:;)\"'*|", lexer->text.ptr[end]) && (first < 'A' || first > 'Z') ? YES : NO;
}

/* Handles a marker that normally starts a call, when no readable call follows it. */
static bool step_idle_marker(struct reply *reply, const struct token *marker)
{
    const struct lexer *lexer = &reply->lexer;
    enum answer mentioned = is_mentioned(reply, marker);
    size_t next = marker->end;

    if (mentioned != NO || !lexer->ended)
        return mentioned == YES && add_text(reply, marker->end);
    if (reply->landmark == AFTER_CALL && marker->role == ROLE_WRAPPER &&
        (lexer_skip_space(lexer, &next) == NO || lexer->text.ptr[next] == '<'))
        return hide(reply, marker->end);
    if (!may_read_frame(reply))
        return discard_rest(reply, DISCARD_TOO_MANY_CALLS);
    if (is_lone_opener(lexer, marker))
        return hide(reply, bare_marker_end(lexer, marker));
    return add_attempt(reply, str(""), marked_text_end(lexer, marker));
}

/* Handles a tag that names no known tool: it is text, unless it is an attempted call. */
static bool step_element(struct reply *reply, size_t tag_end)
{
    struct str name = str("");
    enum answer element = inside_sentence(reply) || reply->at < reply->plain_xml_until ||
                                  reply->plain_elements == MOST_ELEMENTS_JUDGED
                              ? NO
                              : element_ahead(&reply->lexer, reply->at, &name);
    size_t end;

    if (element != YES || !reply->lexer.ended)
        return element == NO && add_text(reply, tag_end);
    if (element_is_call(&reply->lexer, reply->at, &name, &end))
        return add_attempt(reply, name, end);
    reply->plain_elements++;
    reply->plain_xml_until = end;
    return add_text(reply, tag_end);
}

/* Any tag that leads straight into a call is hidden, and so are closing tags after one. */
static bool step_wrapper(struct reply *reply, const struct token *token)
{
    const struct lexer *lexer = &reply->lexer;
    size_t end = token ? token->end : 0, call_start = 0;
    enum answer hidden = token ? YES : lexer_bare_tag(lexer, reply->at, &end);
    bool closing =
        lexer->text.ptr[reply->at + 1] == '/' || (token && token->role == ROLE_CALL_CLOSE);

    if (hidden == YES && reply->landmark == AFTER_CALL && closing)
        return hide(reply, end);
    if (hidden == YES)
        hidden = closing || (token && token->names_tool) ? NO : call_ahead(lexer, end, &call_start);
    if (hidden == NOT_YET)
        return false;
    if (hidden == NO && token && (token->role == ROLE_CALL_OPEN || token->role == ROLE_WRAPPER))
        return step_idle_marker(reply, token);
    if (hidden == NO)
        return step_element(reply, token ? end : reply->at + 1);
    if (!token || token->role == ROLE_OPEN)
        reply->leniencies |= CALL_LENIENT_OUTER_WRAPPER;

    /* "<tool_call>Done." ends in a word of the reply, which was read as a tool's name. */
    if (token && str_first_word(token_name(lexer, token)).len < token->name_len)
        call_start = bare_marker_end(lexer, token);
    return hide(reply, call_start);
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
        reply->thinking = token->syntaxes;
        return hide(reply, end);
    }
    if (token && token->role == ROLE_THINKING_CLOSE) {
        /* A lone </think> ends the thinking: some chat templates supply the opening tag. */
        enum answer mention = quoting->in_line ? prose_on_line(lexer, end) : NO;

        if (mention != NO)
            return mention == YES && add_text(reply, end);
        reply->drafts = reply->calls.len;
        return hide(reply, end);
    }
    if (token && token->role == ROLE_FILLER)
        return is_word_of_sentence(reply) ? add_text(reply, end) : hide(reply, end);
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
        (!reply->quoting.labelled && !only_calls_follow(lexer, &reply->budget, reply->at, &end)) ||
        (!read_json_calls(lexer, reply->at, &calls, &end) && !reply->quoting.labelled))
        return add_text(reply, reply->at + 1);

    /* A JSON call that follows prose may be an example, so it gets DOUBT_QUOTED. */
    return add_calls(reply, calls,
                     reply->said_something && !reply->quoting.labelled ? DOUBT_QUOTED : DOUBT_NONE,
                     end);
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

    /* After a call, a line such as "[read_file for 'a'] Result:" starts a made-up result. */
    if (reply->calls.len && !quoting->in_line && !quoting->fence) {
        enum answer result = result_header_at(&reply->lexer, reply->at);

        if (result != NO)
            return result == YES && discard_rest(reply, DISCARD_MADE_UP_RESULT);
    }
    if (c == '<' || lexer_token_at(&reply->lexer, reply->at))
        return step_tag(reply);
    if (c == '`' || (c == '~' && !quoting->in_line))
        return step_run(reply);
    if ((c == '{' || c == '[') &&
        (!reply->said_something || (!quoting->in_line && !quoting->fence && !quoting->span)))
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
    *reply = (struct reply){ .held = buf_new(arena) };
    lexer_init(&reply->lexer, arena, toolset);
}

/* Whether the text so far ends where a token would be quoted, or part of a value. */
static bool ends_in_value(const struct reply *reply)
{
    const struct lexer *lexer = &reply->lexer;
    const struct frame *frame = &reply->frame;

    if (reply->state != IN_CALL)
        return reply->quoting.span || reply->quoting.fence ||
               (reply->at < lexer->text.len && strchr("`~{", lexer->text.ptr[reply->at]));
    return frame->body || frame_json(frame) != NOT_FOUND ||
           frame_param(frame, lexer->tokens.len - 1);
}

bool reply_feed(struct reply *reply, struct str bytes)
{
    struct buf *text = &reply->lexer.text, *held = &reply->held;

    if (text->len + held->len + bytes.len > MAX_REPLY_BYTES)
        return false;
    buf_add(held, bytes);
    bytes = buf_str(held);
    for (size_t len = 1; len;) {
        size_t at = noise_find(bytes, &len);

        buf_add(text, str_slice(bytes, 0, at));
        advance(reply);

        /*
         * The first noise token decides for the whole reply: inside a value or quote it is content,
         * and elsewhere it is leaked.
         */
        if (len && !reply->noise)
            reply->noise = ends_in_value(reply) ? NOISE_IS_CONTENT : NOISE_LEAKED;
        if (reply->noise == NOISE_IS_CONTENT)
            buf_add(text, str_slice(bytes, at, at + len));
        bytes = str_from(bytes, at + len);
    }
    buf_drop_front(held, held->len - bytes.len);
    return true;
}

/* Drops the calls written in thinking (drafts) if the reply goes on to say something else. */
static void drop_drafts(struct reply *reply)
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
    buf_add(&reply->lexer.text, buf_str(&reply->held));
    buf_release(&reply->held);
    reply->lexer.ended = true;
    reply->cut_short = cut_short;
    advance(reply);
    drop_drafts(reply);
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
