/* Where a call ends. */
#include "parse/frame_tokens.h"
#include "parse/json_calls.h"
#include "parse/literal.h"

static bool stop_at(struct frame *frame, size_t index, bool closed)
{
    bool last = index == frame->lexer->tokens.len;

    frame->stop = index;
    frame->closed = closed;
    frame->content_end = last ? frame->lexer->text.len : token(frame, index)->start;
    frame->end = closed ? token(frame, index)->end : frame->content_end;
    return true;
}

/* </content></write_to_file>, but not "ends with </write_to_file>" */
static bool follows_value(const struct frame *frame, size_t index)
{
    const struct token *before = token(frame, index - 1);
    struct str gap = str_trim_end(
        str_slice(buf_str(&frame->lexer->text), before->end, token(frame, index)->start));
    bool closes_value =
        before->role == ROLE_PARAM_CLOSE || (before->role == ROLE_CLOSE && frame->tool &&
                                             tool_param(frame->tool, name_of(frame, index - 1)));

    return closes_value && (!gap.len || str_ends(gap, ">"));
}

/* <invoke name="bash">...</parameter></tool_call>: another syntax's closer ends the reply */
static bool close_by_other_closer(struct frame *frame)
{
    const struct lexer *lexer = frame->lexer;
    struct str text = buf_str(&lexer->text);
    size_t end = text.len;

    /* Do not take the closing tag of a call that is quoted inside the body. */
    for (size_t i = frame->body; i < lexer->tokens.len; i++)
        if (token(frame, i)->role == ROLE_CALL_OPEN)
            return false;
    for (size_t i = lexer->tokens.len; --i > frame->body; end = token(frame, i)->start) {
        const struct token *tag = token(frame, i);

        if ((tag->role != ROLE_CALL_CLOSE && tag->role != ROLE_FILLER) ||
            !str_is_blank(str_slice(text, tag->end, end)))
            break;
        if (tag->role == ROLE_CALL_CLOSE && follows_value(frame, i))
            return accept(frame, CALL_LENIENT_OTHER_CLOSER) && stop_at(frame, i, true);
    }
    return false;
}

/*
 * Ends the call at the last closing tag that matches no opening tag inside the body. Here, that is
 * the second </write_to_file>:
 *
 *   <content> <write_to_file><content>x</content></write_to_file> </content></write_to_file>
 */
static bool close_after_body(struct frame *frame)
{
    const struct lexer *lexer = frame->lexer;
    size_t depth = 0, best = 0;
    bool nested = false; /* an opener was seen; it counts once a body follows, as in a whole call */

    for (size_t i = frame->body + 1; i < lexer->tokens.len; i++) {
        const struct token *tag = token(frame, i);

        if (frame_is_opener(frame, i)) {
            bool shaped = byte_after(frame, i) == '<' || tag->has_attributes;

            if (best)
                depth += shaped || lexer_starts_line(lexer, tag->start);
            else
                nested = shaped;
        } else if (frame_is_closer(frame, i)) {
            nested = false;
            if (depth)
                depth--;
            else if (!best || (follows_value(frame, i) && lexer->text.ptr[tag->end] != '`'))
                best = i;
        } else if (nested && frame_param(frame, i) &&
                   (tag->role == ROLE_PARAM_OPEN || TRAITS(frame_param(frame, i)).body)) {
            nested = false;
            depth++;
        }
    }
    if (best)
        return stop_at(frame, best, true);
    return (!depth && close_by_other_closer(frame)) || stop_at(frame, lexer->tokens.len, false);
}

/*
 * The end of the JSON or literal arguments at `start`, or NOT_FOUND if they are unfinished. After a
 * marker without a tool name, this spans a run of JSON calls.
 */
static size_t end_of_arguments(const struct frame *frame, size_t start)
{
    struct str text = buf_str(&frame->lexer->text);
    struct arena scratch = { 0 };
    struct buf unused = buf_new(&scratch);
    size_t len = frame_has_literal(frame)
                     ? literal_to_json(&unused, str_from(text, start), frame_syntax(frame)->quote)
                 : frame_name(frame).len ? json_extent(str_from(text, start), NULL)
                                         : json_run_extent(str_from(text, start));

    arena_release(&scratch);
    return len == NOT_FOUND ? len : start + len;
}

/* If the JSON ends before the call's closing tag, takes all up to that tag as malformed JSON. */
static bool close_after_overrun(struct frame *frame, size_t end)
{
    const struct lexer *lexer = frame->lexer;
    size_t limit = next_call_start(lexer, end), index = lexer_token_from(lexer, end);

    for (; index < lexer->tokens.len && token(frame, index)->start < limit; index++)
        if (frame_is_closer(frame, index))
            return stop_at(frame, index, true);
    return json_overruns(str_slice(buf_str(&lexer->text), end, limit)) &&
           stop_at(frame, lexer->tokens.len, false);
}

static bool close_after_json(struct frame *frame, size_t start)
{
    const struct lexer *lexer = frame->lexer;
    size_t end = end_of_arguments(frame, start);

    if (end == NOT_FOUND)
        return stop_at(frame, lexer->tokens.len, false);

    /* Skip extra braces, brackets and backticks, so the closing tag is still found and hidden. */
    size_t next = end + strspn(lexer->text.ptr + end, "}]` \t\r\n");
    size_t index = lexer_token_from(lexer, end);
    bool has_closer = lexer_token_at(lexer, next) && frame_is_closer(frame, index);

    if (!has_closer && close_after_overrun(frame, end))
        return true;
    if (has_closer && memchr(lexer->text.ptr + end, '}', next - end))
        accept(frame, CALL_LENIENT_STRAY_BRACE);

    /* [TOOL_CALLS]read_file[ARGS]{"path": "a"}: the syntax has no closer */
    frame->closed = has_closer || (frame_syntax(frame) && !frame_syntax(frame)->call_close.len);
    frame->stop = index;
    frame->content_end = end;
    frame->end = has_closer ? token(frame, index)->end : end;
    return true;
}

bool frame_close(struct frame *frame)
{
    const struct lexer *lexer = frame->lexer;
    const struct token *opener = token(frame, frame->open);

    /* Return early while a body is streaming: its end is known only once the reply has ended. */
    if (frame->body && !lexer->ended)
        return false;

    size_t json = frame_json(frame);

    if (opener->self_closing) {
        frame->closed = true;
        frame->content_end = frame->end = opener->end;
        return true;
    }
    if (json != NOT_FOUND)
        return lexer->ended && close_after_json(frame, json);

    for (; !frame->body && frame->stop < lexer->tokens.len; frame->stop++) {
        size_t i = frame->stop;
        bool own_line = lexer_starts_line(lexer, token(frame, i)->start);
        struct frame other;

        if (frame_is_closer(frame, i))
            return stop_at(frame, i, true);

        /* <read_file><path>a</path></invoke> */
        if (token(frame, i)->role == ROLE_CALL_CLOSE && (own_line || follows_value(frame, i)))
            return accept(frame, CALL_LENIENT_OTHER_CLOSER) && stop_at(frame, i, true);
        if (!knows_byte_after(frame, i))
            return false;

        /* <read_file><path>a</path><read_file>, and the reply ends: a slash is missing */
        if (frame_is_opener(frame, i) && follows_value(frame, i) && !byte_after(frame, i))
            return accept(frame, CALL_LENIENT_OTHER_CLOSER) && stop_at(frame, i, true);

        /* <read_file><path>a</path> <list_files>, on two lines: the next call ends this one */
        const struct param *param = frame_param(frame, i);
        enum answer another = !param && own_line ? frame_open(&other, lexer, i) : NO;

        if (another != NO)
            return another == YES && stop_at(frame, i, false);
        if (param && TRAITS(param).body)
            frame->body = i;
    }
    if (!lexer->ended)
        return false;
    return frame->body ? close_after_body(frame) : stop_at(frame, lexer->tokens.len, false);
}
