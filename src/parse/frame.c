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

const struct syntax *frame_syntax(const struct frame *frame)
{
    uint64_t syntaxes = token(frame, frame->open)->syntaxes;

    return syntaxes ? &spec_syntaxes.syntaxes.at[__builtin_ctzll(syntaxes)] : NULL;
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

    return param && TRAITS(param).wrapper && byte_after(frame, index) == '<' ? NULL : param;
}

bool frame_is_closer(const struct frame *frame, size_t index)
{
    const struct token *closer = token(frame, index);

    if (closer->role == ROLE_CALL_CLOSE)
        return closer->syntaxes & token(frame, frame->open)->syntaxes;
    if (closer->role != ROLE_CLOSE || !closer->names_tool)
        return false;

    /* <invoke name="read_file">...</read_file>. Inside a body, another syntax's closer is content.
     */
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

static enum answer accept(struct frame *frame, enum call_leniency leniency)
{
    frame->leniencies |= LENIENCY(leniency);
    return YES;
}

/* <read_file>a</read_file>, or words before the parameters: <read_file>This one: <path> */
static enum answer confirm_bare_text(struct frame *frame)
{
    size_t following = frame->open + 1;

    if (following == frame->lexer->tokens.len)
        return frame->lexer->ended ? NO : NOT_YET;
    if (frame_is_closer(frame, following))
        return accept(frame, LENIENT_BARE_TEXT);
    if (!knows_byte_after(frame, following))
        return NOT_YET;
    return frame_param(frame, following) ? accept(frame, LENIENT_BARE_TEXT) : NO;
}

/* <tool> starts a call if what follows, at `next`, looks like a call's inside. */
static enum answer confirm_xml(struct frame *frame, size_t next, enum answer more)
{
    const struct lexer *lexer = frame->lexer;
    const struct token *opener = token(frame, frame->open);
    size_t following = frame->open + 1, end;
    bool proper_name = str_is(name_of(frame, frame->open), frame->tool->name);

    /* Names such as <edit> and <find> are common in other XML, so they get no benefit of doubt. */
    bool distinct = proper_name && !frame->tool->hidden;
    bool prominent = distinct && lexer_starts_line(lexer, opener->start);

    /* <read_file path="a">, but not <read_file class="x"> */
    if (opener->has_attributes)
        return has_param_attribute(frame) ? accept(frame, LENIENT_ATTRIBUTES) : NO;

    /* <list_files/>, or a reply that is cut off after <read_file> */
    if (opener->self_closing || more == NO)
        return prominent ? YES : NO;
    if (more == NOT_YET)
        return NOT_YET;

    /* <read_file>{"path": "a"} */
    if (lexer->text.ptr[next] == '{')
        return proper_name ? accept(frame, LENIENT_JSON_ARGUMENTS) : NO;
    if (lexer_token_at(lexer, next)) {
        /* <read_file><path> and <list_files></list_files>: the forms that are taught */
        if (frame_is_closer(frame, following) ||
            (token(frame, following)->role == ROLE_OPEN &&
             tool_param(frame->tool, name_of(frame, following))))
            return YES;

        /* <read_file> <write_to_file>: names in a list */
        if (token(frame, following)->names_tool)
            return NO;
    }
    if (lexer->text.ptr[next] != '<')
        return prominent ? confirm_bare_text(frame) : NO;

    /* <read_file><args><path>: an unknown tag around the parameters */
    enum answer tag = lexer_bare_tag(lexer, next, &end);

    if (tag == NOT_YET)
        return NOT_YET;
    return prominent || (distinct && tag == YES && lexer->text.ptr[next + 1] != '/')
               ? accept(frame, LENIENT_UNKNOWN_WRAPPER)
               : NO;
}

/* A marker starts a call if arguments of its syntax's form follow, at `next`. */
static enum answer confirm_marker(const struct frame *frame, size_t next, enum answer more)
{
    const struct token *opener = token(frame, frame->open);

    /* A reply that is cut off after <tool_call> */
    if (more != YES)
        return more == NO && lexer_starts_line(frame->lexer, opener->start) ? YES : more;

    char c = frame->lexer->text.ptr[next];
    const struct token *following = lexer_token_at(frame->lexer, next);

    /* <tool_call>{"name": ...}, but not "the <tool_call> tag" */
    if (c == '{' || !opener->name_len)
        return c == '{' || c == '[' ? YES : NO;
    if (frame_syntax(frame)->arguments == ARGUMENTS_JSON)
        return following && frame_is_closer(frame, frame->open + 1) ? YES : NO;

    /* <invoke name="read_file"><path>, and <tool_call>read_file> with a bracket too many */
    if (frame->tool)
        return following || c == '<' || c == '>' ? YES : NO;

    /* <invoke name="nope"><parameter name="a">: an unknown tool, which must be answered */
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

/*
 * The last closer that no opener accounts for. In this, the second one:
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
    bool has_closer = lexer_token_at(lexer, next) && frame_is_closer(frame, index);

    if (has_closer && memchr(lexer->text.ptr + start + len, '}', next - start - len))
        accept(frame, LENIENT_STRAY_BRACE);

    /* [CALL]read_file[ARGS]{"path": "a"}: the syntax has no closer */
    frame->closed = has_closer || (frame_syntax(frame) && !frame_syntax(frame)->call_close.len);
    frame->stop = index;
    frame->content_end = start + len;
    frame->end = has_closer ? token(frame, index)->end : frame->content_end;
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

        if (frame_is_closer(frame, i))
            return stop_at(frame, i, true);

        /* <read_file><path>a</path></invoke> */
        if (token(frame, i)->role == ROLE_CALL_CLOSE && (own_line || follows_value(frame, i)))
            return accept(frame, LENIENT_OTHER_CLOSER) && stop_at(frame, i, true);
        if (!knows_byte_after(frame, i))
            return false;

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
