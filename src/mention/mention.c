#include "mention/mention.h"

#include "base/utf8.h"
#include "generated/messages.h"

#define LONGEST_REASON 400

const struct mention_kind *mention_kind_of(enum mention_form form)
{
    EACH(kind, spec_mentions.kinds)
        if (kind->form == form)
            return kind;
    return NULL;
}

const struct mention_kind *mention_kind_named(const char *name)
{
    EACH(kind, spec_mentions.kinds)
        if (same(kind->name, name))
            return kind;
    return NULL;
}

bool mentions_have(struct mentions mentions, const struct mention *mention)
{
    EACH(other, mentions)
        if (other->kind == mention->kind && same(other->subject, mention->subject))
            return true;
    return false;
}

const char *mention_left_out(struct arena *arena, const struct mention *mention, struct str reason)
{
    return msg_mention_left_out(arena, .subject = mention->subject,
                                .reason = utf8_one_line(arena, reason, LONGEST_REASON));
}
