#include "parse/fences.h"

#include "parse/attempts.h"
#include "parse/json_calls.h"
#include "parse/steps.h"

/* A fence that is indented by this much more than the open one is part of its text. */
#define CODE_INDENT 4

static size_t indent_of(const struct lexer *lexer, size_t offset)
{
    size_t blanks = 0;

    while (blanks < offset && lexer->text.ptr[offset - blanks - 1] == ' ')
        blanks++;
    return blanks;
}

void judge_fence(struct reply *reply, size_t offset)
{
    size_t quoted_until = offset + 1;

    reply->quoting.to_the_end =
        !reply->calls.len && may_read_frame(reply) &&
        only_calls_follow(&reply->lexer, &reply->budget, offset, &quoted_until);
    if (!reply->quoting.to_the_end)
        reply->quoting.until = quoted_until;
}

/* ```tool_use, and then neither a call nor JSON: such as print(default_api.read_file(...)) */
static bool answer_labelled(struct reply *reply, size_t start)
{
    struct str text = buf_str(&reply->lexer.text), name = str("");
    size_t end = str_find(str_from(text, start - 1), str("\n```"));

    if (element_ahead(&reply->lexer, start, &name) != YES)
        name = str("");
    return add_attempt(reply, name, end == NOT_FOUND ? text.len : start + end);
}

static bool step_labelled(struct reply *reply, size_t line_end)
{
    const struct lexer *lexer = &reply->lexer;
    size_t start = line_end, call_start;
    enum answer more = lexer_skip_space(lexer, &start);
    enum answer call = call_ahead(lexer, line_end, &call_start);

    if (call == NO && more == YES)
        call = json_call_ahead(lexer, start);
    if (call == NOT_YET || (call == NO && !lexer->ended))
        return false;
    reply->quoting.labelled = true;
    hide(reply, start);
    return call == YES || answer_labelled(reply, start);
}

static bool step_fence(struct reply *reply, size_t run, size_t line_end)
{
    const struct lexer *lexer = &reply->lexer;
    struct quoting *quoting = &reply->quoting;
    char c = lexer->text.ptr[reply->at];
    struct str label = str_trim(str_slice(buf_str(&lexer->text), reply->at + run, line_end));
    size_t start = line_end;

    if (quoting->fence) {
        if (c == quoting->fence_char && run >= quoting->fence && !label.len &&
            indent_of(lexer, reply->at) < quoting->fence_indent + CODE_INDENT)
            quoting->fence = 0;
        return reply->quoting.to_the_end ? hide(reply, line_end) : add_text(reply, line_end);
    }

    if (strings_have(spec_syntaxes.fence_labels, label) && !quoting->block_quote)
        return step_labelled(reply, line_end);
    if (quoting->labelled && !label.len) {
        quoting->labelled = false;
        return hide(reply, line_end);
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
    quoting->labelled = false;
    quoting->fence = run;
    quoting->fence_char = c;
    quoting->fence_indent = indent_of(lexer, reply->at);
    return reply->quoting.to_the_end ? hide(reply, line_end) : add_text(reply, line_end);
}

bool step_run(struct reply *reply)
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
