#include "request/mentions.h"

#include "request/results.h"

/* Whether `text`, the result of a tentative mention, shows that it names nothing. */
static bool names_nothing(const struct outcome *outcome, struct str text)
{
    if (outcome->step.failed)
        return count_contained(text, spec_pi.missing_words);
    return outcome->step.mention.kind->form == FORM_HASH && str_is(text, spec_pi.no_output);
}

/* Adds a line, or a block less its closing tag. Returns the name of that tag, or NULL. */
static const char *open_block(struct buf *out, const struct host *host, struct outcome outcome)
{
    const struct mention *mention = &outcome.step.mention;
    const struct mention_kind *kind = mention->kind;
    struct buf text = buf_new(out->arena);

    if (outcome.content && outcome.step.failed)
        add_content_text(&text, outcome.content);
    else
        add_outcome(&text, host, &outcome);
    if (mention->tentative && names_nothing(&outcome, buf_str(&text)))
        return NULL;
    buf_separate(out, "\n\n");
    if (!outcome.content || outcome.step.failed || !kind->tag) {
        buf_puts(out, mention_left_out(out->arena, mention, buf_str(&text)));
        return NULL;
    }
    buf_printf(out, "<%s", kind->tag);
    if (kind->attribute)
        buf_printf(out, " %s=\"%s\"", kind->attribute,
                   str_replace(out->arena, str(mention->subject), "\"", "&quot;").ptr);
    buf_puts(out, ">\n");
    buf_add(out, str_without_suffix(buf_str(&text), "\n"));
    return kind->tag;
}

static void close_block(struct buf *out, const char *tag)
{
    if (tag)
        buf_printf(out, "\n</%s>", tag);
}

struct str mention_blocks(struct arena *arena, const struct host *host, struct outcomes outcomes)
{
    struct buf out = buf_new(arena);
    const char *open_tag = NULL;

    EACH(outcome, outcomes) {
        if (outcome->step.mention.in_folder) {
            close_block(&out, open_block(&out, host, *outcome));
        } else {
            close_block(&out, open_tag);
            open_tag = open_block(&out, host, *outcome);
        }
    }
    close_block(&out, open_tag);
    return buf_str(&out);
}
