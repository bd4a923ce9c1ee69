/* Finding where a call starts, and which tokens open or close it and its parameters. */
#include "parse/frame_tokens.h"

const struct syntax *frame_syntax(const struct frame *frame)
{
    uint64_t syntaxes = token(frame, frame->open)->syntaxes;

    return syntaxes ? &spec_syntaxes.syntaxes.at[__builtin_ctzll(syntaxes)] : NULL;
}

struct str frame_name(const struct frame *frame)
{
    const struct token *opener = token(frame, frame->open);

    if (frame->leniencies & CALL_LENIENT_NAME_TAG)
        return str_trim(str_slice(buf_str(&frame->lexer->text), opener->end, opener[1].start));
    return token_name(frame->lexer, opener);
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
    if (closer->role != ROLE_CLOSE)
        return false;

    /* <tool_name>read_file<path>a</path></tool_name>, or closed by </read_file> */
    if (frame->leniencies & CALL_LENIENT_NAME_TAG)
        return str_eq(name_of(frame, index), name_of(frame, frame->open)) ||
               str_eq(name_of(frame, index), frame_name(frame));
    if (!closer->names_tool)
        return false;

    /* <invoke name="read_file">...</read_file>. In a body, another syntax's closer is content. */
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

/* <read_file>a</read_file>, or words before the parameters: <read_file>This one: <path> */
static enum answer confirm_bare_text(struct frame *frame)
{
    size_t following = frame->open + 1;

    if (following == frame->lexer->tokens.len)
        return frame->lexer->ended ? NO : NOT_YET;
    if (frame_is_closer(frame, following))
        return accept(frame, CALL_LENIENT_BARE_TEXT);
    if (!knows_byte_after(frame, following))
        return NOT_YET;
    return frame_param(frame, following) ? accept(frame, CALL_LENIENT_BARE_TEXT) : NO;
}

/* <tool> starts a call if what follows, at `next`, looks like a call's inside. */
static enum answer confirm_xml(struct frame *frame, size_t next, enum answer more)
{
    const struct lexer *lexer = frame->lexer;
    const struct token *opener = token(frame, frame->open);
    size_t following = frame->open + 1, end;
    bool proper_name = str_is(name_of(frame, frame->open), frame->tool->name);

    /*
     * A short name such as <edit> or <find> is common in other XML, so it needs clearer signs of a
     * call.
     */
    bool distinct =
        (proper_name && !frame->tool->hidden) || str_has(name_of(frame, frame->open), "_");
    bool prominent = distinct && lexer_starts_line(lexer, opener->start);

    /* <read_file path="a">, but not <read_file class="x"> */
    if (opener->has_attributes)
        return has_param_attribute(frame) ? accept(frame, CALL_LENIENT_ATTRIBUTES) : NO;

    /* <list_files/>, or a reply that is cut off after <read_file> */
    if (opener->self_closing || more == NO)
        return prominent ? YES : NO;
    if (more == NOT_YET)
        return NOT_YET;

    /* <read_file>{"path": "a"} */
    if (lexer->text.ptr[next] == '{')
        return proper_name || distinct ? accept(frame, CALL_LENIENT_JSON_ARGUMENTS) : NO;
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
               ? accept(frame, CALL_LENIENT_UNKNOWN_WRAPPER)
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
    if (c == '(' && frame_syntax(frame)->arguments == ARGUMENTS_LITERAL)
        return YES;
    if (frame_syntax(frame)->arguments != ARGUMENTS_TAGS)
        return following && frame_is_closer(frame, frame->open + 1) ? YES : NO;

    /* <tool_call>read_file <read_file><path>: the tag starts the call */
    if (following && following->role == ROLE_OPEN &&
        frame->lexer->text.ptr[opener->end - 1] != '>' &&
        str_eq(token_name(frame->lexer, following), name_of(frame, frame->open)))
        return NO;

    /* <invoke name="read_file"><path>, and <tool_call>read_file> with a bracket too many */
    if (frame->tool)
        return following || c == '<' || c == '>' ? YES : NO;

    /* <invoke name="nope"><parameter name="a">: an unknown tool, which must be answered */
    return following && (following->role == ROLE_PARAM_OPEN || following->role == ROLE_CALL_CLOSE)
               ? YES
               : NO;
}

/* <tool_name>read_file</tool_name><path>: the placeholder of the prompt's example, copied */
static enum answer confirm_name_tag(struct frame *frame)
{
    const struct lexer *lexer = frame->lexer;
    size_t start = token(frame, frame->open)->end, following = frame->open + 1;
    bool arrived = following < lexer->tokens.len;

    if ((arrived ? token(frame, following)->start : lexer->scanned) - start > LONGEST_NAME)
        return NO;
    if (!arrived)
        return lexer->ended ? NO : NOT_YET;
    accept(frame, CALL_LENIENT_NAME_TAG);
    frame->tool = toolset_find_any_case(lexer->toolset, frame_name(frame));
    if (!frame->tool || !frame_is_closer(frame, following))
        return frame->tool ? YES : NO;

    size_t next = token(frame, following)->end;
    enum answer more = lexer_skip_space(lexer, &next);

    frame->stop++;
    return more == YES && lexer->text.ptr[next] != '<' ? NO : more == NO ? YES : more;
}

enum answer frame_open(struct frame *frame, const struct lexer *lexer, size_t index)
{
    const struct token *opener = &lexer->tokens.at[index];
    size_t next = opener->end;

    if (opener->role != ROLE_CALL_OPEN && opener->role != ROLE_OPEN)
        return NO;
    *frame = (struct frame){ .lexer = lexer, .open = index, .stop = index + 1 };
    if (opener->role == ROLE_OPEN && !opener->names_tool)
        return strings_have(spec_syntaxes.name_tags, token_name(lexer, opener)) &&
                       lexer_starts_line(lexer, opener->start)
                   ? confirm_name_tag(frame)
                   : NO;
    frame->tool = toolset_find_loosely(lexer->toolset, token_name(lexer, opener));

    enum answer more = lexer_skip_space(lexer, &next);

    if (opener->role == ROLE_CALL_OPEN)
        return confirm_marker(frame, next, more);
    return frame->tool ? confirm_xml(frame, next, more) : NO;
}

bool frame_has_literal(const struct frame *frame)
{
    return frame_syntax(frame) && frame_syntax(frame)->arguments == ARGUMENTS_LITERAL;
}

size_t frame_json(const struct frame *frame)
{
    const struct token *opener = token(frame, frame->open);
    char c = byte_after(frame, frame->open);

    if (opener->self_closing || opener->has_attributes ||
        (c != '{' && c != (!opener->name_len          ? '['
                           : frame_has_literal(frame) ? '('
                                                      : '{')))
        return NOT_FOUND;
    return str_skip_space(buf_str(&frame->lexer->text), opener->end);
}

size_t next_call_start(const struct lexer *lexer, size_t offset)
{
    struct frame frame;

    for (size_t i = lexer_token_from(lexer, offset); i < lexer->tokens.len; i++)
        if (frame_open(&frame, lexer, i) == YES)
            return lexer->tokens.at[i].start;
    return lexer->text.len;
}
