#include "request/results.h"

#include "base/template.h"
#include "generated/messages.h"

void add_content_text(struct buf *out, const struct content *content)
{
    size_t start = out->len;

    EACH(block, *content) {
        if (block->type != BLOCK_TEXT)
            continue;
        if (out->len > start)
            buf_putc(out, '\n');
        buf_add(out, block->text);
    }
    if (str_is_blank(str_from(buf_str(out), start)))
        buf_puts(out, spec_prompt.turns.no_output);
}

static const char *why_not_run(struct arena *arena, const struct past_reply *reply)
{
    if (reply->state.answer_tag)
        return msg_not_run_turn_ended(arena);
    EACH(call, reply->state.calls)
        if (call->status == CALL_FAILED)
            return msg_not_run_after(arena, .cause = msg_cause_failed(arena, .call = call->header));
    return spec_prompt.turns.not_run;
}

/*
 * Rewords pi's hints, which name pi's tools and parameters, for the model's tools. A hint stands
 * in an error, or in a last line in brackets.
 */
static void reword_hints(struct buf *text, size_t start, const struct outcome *outcome)
{
    if (!outcome->step.failed) {
        size_t line = text->len;

        if (!str_ends(buf_str(text), "]"))
            return;
        while (line > start && text->ptr[line - 1] != '\n')
            line--;
        if (text->ptr[line] != '[')
            return;
        start = line;
    }
    EACH(hint, spec_pi.hints) {
        if (!same(hint->tool, outcome->tool))
            continue;

        struct str reworded =
            str_replace(text->arena, str_from(buf_str(text), start), hint->from, hint->to);

        buf_resize(text, start);
        buf_add(text, reworded);
    }
}

void add_outcome(struct buf *out, const struct host *host, const struct outcome *outcome)
{
    struct buf error = buf_new(out->arena), *text = outcome->step.failed ? &error : out;
    size_t start = text->len;

    if (outcome->content)
        add_content_text(text, outcome->content);
    else
        buf_puts(text, outcome->step.text ? outcome->step.text : spec_prompt.turns.no_result);
    if (outcome->content && !host->toolset->external)
        reword_hints(text, start, outcome);
    if (outcome->step.failed)
        buf_puts(out, FILL(out->arena, spec_prompt.turns.failure, "error", error.ptr));
    else if (outcome->content && outcome->step.meta.note)
        buf_printf(out, " %s", outcome->step.meta.note);
}

/* Whether the next read of a notebook follows, so that the notice of the cut is not needed. */
static bool is_read_on(const struct past_call *call, const struct outcome *outcome)
{
    return outcome->step.meta.reads_on && outcome->content && outcome < &LAST(call->outcomes) &&
           outcome[1].content && !outcome[1].step.failed;
}

static struct str content_text(struct arena *arena, const struct content *content)
{
    struct buf text = buf_new(arena);

    add_content_text(&text, content);
    return buf_str(&text);
}

void add_result(struct buf *out, const struct host *host, const struct past_reply *reply,
                const struct past_call *call)
{
    EACH(outcome, call->outcomes) {
        if (outcome > call->outcomes.at)
            buf_putc(out, '\n');
        if (is_read_on(call, outcome))
            buf_add(out, read_lines(out->arena, content_text(out->arena, outcome->content)));
        else
            add_outcome(out, host, outcome);
    }
    if (call->unfinished && call->outcomes.len)
        buf_printf(out, "\n%s", spec_prompt.turns.partly_run);
    else if (call->unfinished)
        buf_puts(out, why_not_run(out->arena, reply));
}
