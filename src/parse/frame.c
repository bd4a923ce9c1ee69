#include "parse/frame.h"

static const struct token *token(const struct frame *frame, size_t index)
{
    return &frame->lexer->tokens.at[index];
}

static struct str name_of(const struct frame *frame, size_t index)
{
    return token_name(frame->lexer, token(frame, index));
}

/* The first byte after the token that is not white space, or NUL. */
static char byte_after(const struct frame *frame, size_t index)
{
    size_t at = token(frame, index)->end;

    return (char)(lexer_skip_space(frame->lexer, &at) == YES ? frame->lexer->text.ptr[at] : '\0');
}

/* Until it does, frame_param() cannot tell a parameter from a wrapper of the same name. */
static bool knows_byte_after(const struct frame *frame, size_t index)
{
    size_t at = token(frame, index)->end;

    return lexer_skip_space(frame->lexer, &at) != NOT_YET;
}

const struct param *frame_param(const struct frame *frame, size_t index)
{
    static const struct param unknown = { .name = "", .type = TYPE_SNIPPET };
    const struct token *opener = token(frame, index);

    if (opener->role != ROLE_OPEN && opener->role != ROLE_PARAM_OPEN)
        return NULL;

    const struct param *param = frame->tool ? tool_param(frame->tool, name_of(frame, index)) : NULL;

    if (opener->role == ROLE_PARAM_OPEN)
        return param ? param : &unknown;

    return param && may_be_wrapper(param) && byte_after(frame, index) == '<' ? NULL : param;
}

bool frame_is_closer(const struct frame *frame, size_t index)
{
    const struct token *closer = token(frame, index);

    if (closer->role == ROLE_CALL_CLOSE)
        return closer->syntaxes & token(frame, frame->open)->syntaxes;
    if (closer->role != ROLE_CLOSE || !closer->names_tool)
        return false;

    /* Syntaxes get mixed, but inside a body another syntax's closer is content. */
    if (token(frame, frame->open)->role == ROLE_OPEN)
        return str_eq(name_of(frame, index), name_of(frame, frame->open));
    return !frame->body &&
           toolset_find(frame->lexer->toolset, name_of(frame, index)) == frame->tool;
}

bool frame_is_opener(const struct frame *frame, size_t index)
{
    const struct token *opener = token(frame, index);

    if (opener->role == ROLE_CALL_OPEN)
        return opener->syntaxes & token(frame, frame->open)->syntaxes;
    return opener->role == ROLE_OPEN && token(frame, frame->open)->role == ROLE_OPEN &&
           opener->names_tool && !opener->self_closing &&
           str_eq(name_of(frame, index), name_of(frame, frame->open));
}

static bool has_param_attribute(const struct frame *frame)
{
    struct str name, value;

    for (size_t at = 0;
         token_attribute(frame->lexer, token(frame, frame->open), &at, &name, &value);)
        if (tool_param(frame->tool, name))
            return true;
    return false;
}

/* <tool> starts a call if what follows looks like a call's inside. */
static enum answer confirm_xml(const struct frame *frame, size_t next, enum answer more)
{
    const struct lexer *lexer = frame->lexer;
    const struct token *opener = token(frame, frame->open);
    size_t following = frame->open + 1, end;

    /* Names such as <edit> and <find> are common in other XML, so they get no benefit of doubt. */
    bool distinct = str_is(name_of(frame, frame->open), frame->tool->name) && !frame->tool->hidden;
    bool prominent = distinct && lexer_starts_line(lexer, opener->start);

    if (opener->has_attributes)
        return has_param_attribute(frame) ? YES : NO;
    if (opener->self_closing || more == NO)
        return prominent ? YES : NO;
    if (more == NOT_YET)
        return NOT_YET;
    if (lexer->text.ptr[next] == '{')
        return prominent || str_is(name_of(frame, frame->open), frame->tool->name) ? YES : NO;
    if (lexer_token_at(lexer, next)) {
        if (frame_is_closer(frame, following) ||
            (token(frame, following)->role == ROLE_OPEN &&
             tool_param(frame->tool, name_of(frame, following))))
            return YES;
        if (token(frame, following)->names_tool)
            return NO;
    }
    if (lexer->text.ptr[next] == '<') {
        enum answer tag = lexer_bare_tag(lexer, next, &end);

        if (tag == NOT_YET)
            return NOT_YET;
        return prominent || (distinct && tag == YES && lexer->text.ptr[next + 1] != '/') ? YES : NO;
    }

    /* Bare text, as in <tool>value</tool>. */
    if (!prominent)
        return NO;
    if (following == lexer->tokens.len)
        return lexer->ended ? NO : NOT_YET;
    if (frame_is_closer(frame, following))
        return YES;
    if (!knows_byte_after(frame, following))
        return NOT_YET;
    return frame_param(frame, following) ? YES : NO;
}

static enum answer confirm_marker(const struct frame *frame, size_t next, enum answer more)
{
    const struct token *opener = token(frame, frame->open);

    if (more != YES)
        return more == NO && lexer_starts_line(frame->lexer, opener->start) ? YES : more;

    char c = frame->lexer->text.ptr[next];
    const struct token *following = lexer_token_at(frame->lexer, next);

    if (c == '{' || !opener->name_len)
        return c == '{' || c == '[' ? YES : NO;
    if (frame->tool)
        return c == '<' || c == '>' ? YES : NO;
    return following && (following->role == ROLE_PARAM_OPEN || following->role == ROLE_CALL_CLOSE)
               ? YES
               : NO;
}

enum answer frame_open(struct frame *frame, const struct lexer *lexer, size_t index)
{
    const struct token *opener = &lexer->tokens.at[index];
    size_t next = opener->end;

    if (opener->role != ROLE_CALL_OPEN && (opener->role != ROLE_OPEN || !opener->names_tool))
        return NO;
    *frame = (struct frame){ .lexer = lexer, .open = index, .stop = index + 1 };
    frame->tool = toolset_find_qualified(lexer->toolset, token_name(lexer, opener));

    enum answer more = lexer_skip_space(lexer, &next);

    if (opener->role == ROLE_CALL_OPEN)
        return confirm_marker(frame, next, more);
    return frame->tool ? confirm_xml(frame, next, more) : NO;
}

size_t frame_json(const struct frame *frame)
{
    const struct token *opener = token(frame, frame->open);
    char c = byte_after(frame, frame->open);

    if (opener->self_closing || opener->has_attributes ||
        (c != '{' && (c != '[' || opener->name_len)))
        return NOT_FOUND;
    return str_skip_space(buf_str(&frame->lexer->text), opener->end);
}

static bool stop_at(struct frame *frame, size_t index, bool closed)
{
    bool last = index == frame->lexer->tokens.len;

    frame->stop = index;
    frame->closed = closed;
    frame->content_end = last ? frame->lexer->text.len : token(frame, index)->start;
    frame->end = closed ? token(frame, index)->end : frame->content_end;
    return true;
}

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
                   (tag->role == ROLE_PARAM_OPEN || is_body(frame_param(frame, i)))) {
            nested = false;
            depth++;
        }
    }
    return best ? stop_at(frame, best, true) : stop_at(frame, lexer->tokens.len, false);
}

static bool close_after_json(struct frame *frame, size_t start)
{
    const struct lexer *lexer = frame->lexer;
    size_t len = json_extent(str_from(buf_str(&lexer->text), start), NULL);

    if (len == NOT_FOUND)
        return stop_at(frame, lexer->tokens.len, false);

    /* A stray brace too many must not keep the closing tag on screen. */
    size_t next = start + len + strspn(lexer->text.ptr + start + len, "} \t\r\n");
    size_t index = lexer_token_from(lexer, start + len);

    frame->closed = lexer_token_at(lexer, next) && frame_is_closer(frame, index);
    frame->stop = index;
    frame->content_end = start + len;
    frame->end = frame->closed ? token(frame, index)->end : frame->content_end;
    return true;
}

bool frame_close(struct frame *frame)
{
    const struct lexer *lexer = frame->lexer;
    const struct token *opener = token(frame, frame->open);

    /* A body's end is known only at the reply's, and most deltas are part of a body. */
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

        if (frame_is_closer(frame, i) ||
            (token(frame, i)->role == ROLE_CALL_CLOSE && (own_line || follows_value(frame, i))))
            return stop_at(frame, i, true);
        if (!knows_byte_after(frame, i))
            return false;

        const struct param *param = frame_param(frame, i);
        enum answer another = !param && own_line ? frame_open(&other, lexer, i) : NO;

        if (another != NO)
            return another == YES && stop_at(frame, i, false);
        if (param && is_body(param))
            frame->body = i;
    }
    if (!lexer->ended)
        return false;
    return frame->body ? close_after_body(frame) : stop_at(frame, lexer->tokens.len, false);
}
