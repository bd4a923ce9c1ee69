#include "request/results.h"

#include "base/template.h"
#include "generated/messages.h"
#include "search/definitions.h"
#include "search/format.h"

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
            return msg_not_run_after(arena, .cause = call->header);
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

static void add_outcome(struct buf *out, const struct host *host, const struct outcome *outcome)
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

/*
 * Adds the formatted result of a search. False if the output names no file, as when it is an error
 * or an extension has replaced it.
 */
static bool add_shaped(struct buf *out, const struct host *host, const struct past_call *call)
{
    struct arena *arena = out->arena;
    const struct outcome *first = call->outcomes.at;
    const struct search *search = first->step.meta.search;
    const struct tool *tool = toolset_find(host->toolset, str(search->tool));
    struct search_results results = { 0 };

    /* An error of pi's own ls or find could be read as a file's name, so it is not formatted. */
    if (!tool || !tool->search.kind || !first->content ||
        (first->step.failed && search->output == OUTPUT_INSIDE))
        return false;
    EACH(outcome, call->outcomes) {
        struct buf text = buf_new(arena);

        if (!outcome->content || !outcome->step.meta.search)
            continue;
        add_content_text(&text, outcome->content);
        search_results_read(arena, &results, outcome->step.meta.search, tool->search.kind,
                            buf_str(&text));
    }
    if (!results.any_read && results.notes.len) {
        struct buf error = buf_new(arena);

        if (!first->step.failed && !starts_with_any(results.notes.at[0], spec_explore.complaints))
            return false;
        add_content_text(&error, first->content);
        if (tool->search.pattern)
            buf_printf(&error, "\n%s",
                       msg_search_failed(arena, .pattern = tool->search.pattern,
                                         .path = tool->search.path));
        buf_puts(out, FILL(arena, spec_prompt.turns.failure, "error", error.ptr));
        return true;
    }
    search_results_filter(arena, &results, &host->workspace, search, &tool->search);
    if (tool->search.kind == SEARCH_DEFINITIONS)
        search_results_keep_definitions(arena, &results, search);
    search_results_format(out, &results, search, &tool->search);
    return true;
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
    if (call->outcomes.len && call->outcomes.at->step.meta.search && add_shaped(out, host, call))
        return;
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
