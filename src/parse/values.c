#include "parse/values.h"

#include "generated/messages.h"
#include "parse/json_calls.h"
#include "parse/literal.h"
#include "parse/noise.h"
#include "parse/unwrap.h"

/* Bounds the work on a call that is nothing but parameters. */
#define MAX_VALUES 256

struct reader {
    const struct frame *frame;
    const struct lexer *lexer;
    const struct token *tokens;
    struct str text; /* up to the end of the frame's content */
    struct arena *arena;
    struct call *call;
    bool cut_short;
};

/* How one value ends. */
struct ending {
    size_t token; /* the closer, or else the first token after the value */
    bool closed;
    bool unbalanced; /* the value holds unmatched tags of its own kind */
};

static void note(const struct reader *reader, enum call_leniency leniency)
{
    reader->call->leniencies |= leniency;
}

static bool was_given(const struct reader *reader, const struct param *param)
{
    JSON_EACH(arg, reader->call->args)
        if (reader->frame->tool && tool_param(reader->frame->tool, str(arg->string)) == param)
            return true;
    return false;
}

static bool same_name(const struct reader *reader, size_t a, size_t b)
{
    return str_eq(token_name(reader->lexer, &reader->tokens[a]),
                  token_name(reader->lexer, &reader->tokens[b]));
}

static bool closes(const struct reader *reader, size_t opener, size_t index)
{
    const struct token *closer = &reader->tokens[index];

    if (closer->role == ROLE_PARAM_CLOSE)
        return closer->syntaxes & reader->tokens[opener].syntaxes;
    return closer->role == ROLE_CLOSE && reader->tokens[opener].role == ROLE_OPEN &&
           same_name(reader, opener, index);
}

static bool reopens(const struct reader *reader, size_t opener, size_t index)
{
    const struct token *tag = &reader->tokens[index];

    if (tag->role != reader->tokens[opener].role || tag->self_closing)
        return false;
    return tag->role == ROLE_PARAM_OPEN || same_name(reader, opener, index);
}

static bool closes_a_value(const struct reader *reader, size_t index)
{
    const struct token *tag = &reader->tokens[index];
    const struct param *param =
        tag->role == ROLE_CLOSE && reader->frame->tool
            ? tool_param(reader->frame->tool, token_name(reader->lexer, tag))
            : NULL;

    return param && !TRAITS(param).wrapper;
}

/*
 * A closer ends a body only if the call's end or another parameter follows,
 * with nothing between but unknown tags and, unless `strict`, their short values:
 *   x</content><line_count>1</line_count></write_to_file>   ends it
 *   x</content> and more</write_to_file>                     does not
 */
static bool ends_body(const struct reader *reader, size_t opener, size_t closer, bool strict)
{
    bool verbatim = TRAITS(frame_param(reader->frame, opener)).verbatim, in_element = false;
    size_t at = reader->tokens[closer].end, next = closer + 1, end;

    while ((at = str_skip_space(reader->text, at)) < reader->text.len) {
        bool is_token = next < reader->frame->stop && reader->tokens[next].start == at;
        const struct param *sibling = is_token ? frame_param(reader->frame, next) : NULL;

        if (sibling)
            return !verbatim || !was_given(reader, sibling);
        if (strict || (is_token && (closes(reader, opener, next) || closes_a_value(reader, next))))
            return false;
        if (is_token || lexer_bare_tag(reader->lexer, at, &end) == YES) {
            in_element = reader->text.ptr[at + 1] != '/';
            at = is_token ? reader->tokens[next++].end : end;
        } else if (in_element) {
            at += strcspn(reader->text.ptr + at, "<\n");
            in_element = false;
            if (reader->text.ptr[at] != '<')
                return false;
        } else {
            return false;
        }
    }
    return true;
}

/* Whether the token at `index` opens a new parameter inside a value, as in <path>a<content>. */
static bool starts_sibling(const struct reader *reader, size_t opener, size_t index)
{
    const struct param *param = frame_param(reader->frame, opener);
    const struct param *sibling = frame_param(reader->frame, index);

    return sibling && sibling != param &&
           (TRAITS(param).no_tags ||
            lexer_starts_line(reader->lexer, reader->tokens[index].start)) &&
           !was_given(reader, sibling);
}

/* <path>a</parameter> and <path>a</file_path>: the closer of another syntax, or of an alias */
static bool closes_loosely(const struct reader *reader, size_t opener, size_t index)
{
    const struct token *tag = &reader->tokens[index];

    return tag->role == ROLE_PARAM_CLOSE ||
           (tag->role == ROLE_CLOSE && reader->frame->tool &&
            tool_param(reader->frame->tool, token_name(reader->lexer, tag)) ==
                frame_param(reader->frame, opener));
}

static struct ending end_short_value(const struct reader *reader, size_t opener)
{
    size_t i = opener + 1;

    for (; i < reader->frame->stop && !starts_sibling(reader, opener, i); i++)
        if (closes(reader, opener, i) || closes_loosely(reader, opener, i))
            return (struct ending){ i, .closed = true };
    return (struct ending){ .token = i };
}

/*
 * A closer that is not the body's own ends it if nothing in the body opened it, and right after
 * it comes the next parameter or the proper closer:
 *   <parameter name="content">x</content><parameter name="task_progress">
 */
static bool ends_body_loosely(const struct reader *reader, size_t opener, size_t index)
{
    const struct token *tag = &reader->tokens[index];
    size_t next = index + 1;

    if (next == reader->frame->stop || str_skip_space(reader->text, tag->end) != tag[1].start)
        return false;

    const struct param *param = frame_param(reader->frame, opener),
                       *sibling = frame_param(reader->frame, next);

    /* A `snippet` value may end in any closing tag as content, except the one with its own name. */
    bool doubled = closes(reader, opener, next) && ends_body(reader, opener, next, true) &&
                   (tag->role == ROLE_CLOSE || param->type != TYPE_SNIPPET);

    return (doubled || (sibling && sibling != param && !was_given(reader, sibling))) &&
           ends_in_stray_tag(reader->arena,
                             str_slice(reader->text, reader->tokens[opener].end, tag->end));
}

static struct ending end_body(const struct reader *reader, size_t opener)
{
    /* If the closing tag names the parameter, take the last one that fits, not the first. */
    bool greedy = TRAITS(frame_param(reader->frame, opener)).verbatim &&
                  reader->tokens[opener].role == ROLE_OPEN;
    struct ending found = { .token = reader->frame->stop };
    size_t depth = 0, sibling = 0, loose = 0;
    bool unbalanced = false;

    for (size_t i = opener + 1; i < reader->frame->stop; i++) {
        if (!loose && !unbalanced && !depth && !closes(reader, opener, i) &&
            closes_loosely(reader, opener, i))
            loose = i;
        if (!sibling && !unbalanced && !depth && starts_sibling(reader, opener, i))
            sibling = i;
        if (closes(reader, opener, i)) {
            if (ends_body(reader, opener, i, depth > 0)) {
                found = (struct ending){ i, .closed = true, .unbalanced = depth > 0 };
                if (!greedy && !depth)
                    break;
            }
            unbalanced |= !depth;
            depth -= depth > 0;
        } else {
            depth += reopens(reader, opener, i);
            unbalanced |= frame_is_opener(reader->frame, i) || frame_is_closer(reader->frame, i);
        }
    }
    if (loose && (!found.closed || found.unbalanced || found.token == loose + 1) &&
        ends_body_loosely(reader, opener, loose))
        return (struct ending){ loose, .closed = true };
    if (found.closed)
        return found;

    /* Inside file content, a tag that looks like the next parameter may be content too. */
    if (sibling)
        return (struct ending){ sibling,
                                .unbalanced =
                                    TRAITS(frame_param(reader->frame, opener)).whole_file };

    size_t last = found.token - 1;

    if (reader->frame->closed && !unbalanced && !depth && last > opener &&
        closes_loosely(reader, opener, last) && ends_body(reader, opener, last, true))
        return (struct ending){ last, .closed = true };
    return (struct ending){ found.token, .unbalanced = unbalanced || depth };
}

/* Nothing but white space and closing tags follows `at`, up to the end of its line or the reply. */
static bool only_markup_follows(const struct lexer *lexer, size_t at, bool on_this_line)
{
    for (; at < lexer->text.len; at++) {
        size_t end;

        if (on_this_line && lexer->text.ptr[at] == '\n')
            break;
        if (lexer_bare_tag(lexer, at, &end) == YES)
            at = end - 1;
        else if (!is_space(lexer->text.ptr[at]))
            return false;
    }
    return true;
}

/* The tag after a value of several lines stands on its own line, unless it is part of the text. */
static bool ends_neatly(const struct reader *reader, const struct param *param, struct str value)
{
    EACH(ending, param->complete_after)
        if (str_ends(str_trim_end(unwrap_value(param, value)), *ending))
            return true;
    return !param->complete_after.len &&
           (!TRAITS(param).whole_file || !memchr(value.ptr, '\n', value.len) ||
            lexer_starts_line(reader->lexer, value.ptr + value.len - reader->text.ptr));
}

/*
 * Whether a value without its closing tag is plainly whole all the same:
 *   <path>a</read_file>                     one line
 *   +++++++ REPLACE</replace_in_file>       its own end marker
 *   last line\n</write_to_file>             and then the reply ends, uncut
 */
static bool plainly_complete(const struct reader *reader, const struct param *param,
                             struct str value, struct ending ending)
{
    bool last = ending.token == reader->frame->stop;

    if (!TRAITS(param).body)
        return TRAITS(param).lines || (!str_has(str_trim(value), "\n") && !str_has(value, "</"));
    if (ending.unbalanced || !ends_neatly(reader, param, value) ||
        ends_in_stray_tag(reader->arena, value))
        return false;
    if (TRAITS(param).whole_file)
        return !reader->cut_short && only_markup_follows(reader->lexer, reader->frame->end, false);
    return !last || only_markup_follows(reader->lexer, reader->frame->end, true);
}

static void add_value(const struct reader *reader, struct str name, const struct param *param,
                      struct str value)
{
    struct str inner = unwrap_value(param, noise_trim_end(value));

    if (inner.len < str_trim(value).len)
        note(reader, CALL_LENIENT_WRAPPED_VALUE);
    json_add_string(reader->arena, reader->call->args, str_dup(reader->arena, name),
                    str_dup(reader->arena, inner));
}

/* Reads the value that `opener` starts and returns the first token after it. */
static size_t read_value(const struct reader *reader, size_t opener, const struct param *param)
{
    const struct frame *frame = reader->frame;
    const struct token *tag = &reader->tokens[opener];
    struct str name = token_name(reader->lexer, tag);
    struct ending ending =
        TRAITS(param).body ? end_body(reader, opener) : end_short_value(reader, opener);
    bool last = ending.token == frame->stop;
    struct str value = str_slice(reader->text, tag->end,
                                 last ? reader->text.len : reader->tokens[ending.token].start);

    add_value(reader, name, param, value);
    if (!ending.closed || !closes(reader, opener, ending.token))
        note(reader, ending.closed ? CALL_LENIENT_OTHER_CLOSER : CALL_LENIENT_UNCLOSED_VALUE);
    if (!frame->closed && last)
        call_doubt(reader->call, DOUBT_CUT, NULL);
    else if (!ending.closed && !plainly_complete(reader, param, value, ending))
        call_doubt(reader->call, DOUBT_UNCLOSED, str_dup(reader->arena, name));
    else if (!frame->closed && (ending.unbalanced || !ends_neatly(reader, param, value)))
        call_doubt(reader->call, DOUBT_OPEN_ENDED, NULL);
    return ending.token + ending.closed;
}

/*
 * A call without its closing tag is whole if nothing that matters could still have followed.
 * <write_to_file><path>a</path><content>x</content> is; <editor><path>a</path> is not.
 */
static bool nothing_more_to_say(const struct reader *reader)
{
    const struct token *last = &reader->tokens[reader->frame->stop - 1];

    /* A call that is ended by the next call is read before the rest of the reply has arrived. */
    if (reader->frame->stop < reader->lexer->tokens.len)
        return false;
    if (reader->cut_short || !reader->frame->tool ||
        !only_markup_follows(reader->lexer, last->end, false))
        return false;
    EACH(param, reader->frame->tool->params)
        if (!param->advisory && !param->hidden && !was_given(reader, param))
            return false;
    return true;
}

/*
 * Reads <tool>text</tool> as the tool's main parameter, if a wrong guess is harmless or the text's
 * form confirms it.
 */
static void read_bare_text(const struct reader *reader)
{
    const struct tool *tool = reader->frame->tool;
    const struct param *param = tool ? tool_main_param(tool) : NULL;
    struct str text = str_trim(str_from(reader->text, reader->tokens[reader->frame->open].end));

    if (param && text.len && text.ptr[0] != '<' &&
        (is_harmless(tool) || (param->complete_after.len && ends_neatly(reader, param, text))))
        add_value(reader, str(param->name), param, text);
}

static void read_markup(const struct reader *reader)
{
    const struct frame *frame = reader->frame;
    struct call *call = reader->call;
    struct str name, value;
    size_t count = 0;

    call->args = json_object(reader->arena);
    call->from_markup = true;
    for (size_t at = 0;
         token_attribute(reader->lexer, &reader->tokens[frame->open], &at, &name, &value);
         call->attribute_count++)
        json_add_string(reader->arena, call->args, str_dup(reader->arena, name),
                        decode_entities(reader->arena, value));
    for (size_t i = frame->open + 1; i < frame->stop;) {
        const struct param *param = frame_param(frame, i);

        if (param && ++count > MAX_VALUES) {
            call_doubt(call, DOUBT_MALFORMED, msg_too_many_values(reader->arena));
            break;
        }
        i = param && !reader->tokens[i].self_closing ? read_value(reader, i, param) : i + 1;
    }
    if (!frame->closed)
        note(reader, CALL_LENIENT_UNCLOSED_CALL);
    if (!frame->closed && !nothing_more_to_say(reader))
        call_doubt(call, json_first(call->args) ? DOUBT_OPEN_ENDED : DOUBT_CUT, NULL);
    if (!json_first(call->args))
        read_bare_text(reader);
    call_take_args(call, reader->arena, call->args);
}

static void read_literal(const struct reader *reader, struct str literal)
{
    struct buf json = buf_new(reader->arena);
    size_t len = literal_to_json(&json, literal, frame_syntax(reader->frame)->quote);

    if (len == NOT_FOUND)
        call_doubt(reader->call, DOUBT_CUT, NULL);
    else if (len < literal.len)
        call_doubt(reader->call, DOUBT_UNREAD, NULL);
    else
        call_parse_args(reader->call, reader->arena, buf_str(&json));
}

void values_read(const struct frame *frame, struct arena *arena, bool cut_short,
                 struct calls *calls)
{
    const struct lexer *lexer = frame->lexer;
    struct call call = { .syntax = frame_syntax(frame) ? frame_syntax(frame)->name : "xml",
                         .leniencies = frame->leniencies };
    struct reader reader = {
        frame, lexer, lexer->tokens.at, str_slice(buf_str(&lexer->text), 0, frame->content_end),
        arena, &call, cut_short,
    };
    size_t json = frame_json(frame);

    call_name(&call, arena, lexer->toolset, frame_name(frame));
    if (json != NOT_FOUND && !frame_name(frame).len) {
        json_calls_read(arena, lexer->toolset, str_from(reader.text, json), call, calls);
        return;
    }
    if (json == NOT_FOUND)
        read_markup(&reader);
    else if (frame_has_literal(frame))
        read_literal(&reader, str_from(reader.text, json));
    else
        call_parse_args(&call, arena, str_from(reader.text, json));
    PUSH(arena, *calls, call);
}
