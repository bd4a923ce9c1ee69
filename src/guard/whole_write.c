#include "guard/whole_write.h"

#include <errno.h>

#include "base/utf8.h"
#include "edit/overwrite.h"
#include "host/file_view.h"
#include "results/notebook.h"

/* Source code may have a few NULs in its strings. A binary file is strewn with them. */
static bool is_binary(struct str content)
{
    enum { FEWEST_NULS = 4, MOST_BYTES_PER_NUL = 200 };
    size_t nuls = 0;

    for (size_t i = 0; i < content.len; i++)
        nuls += content.ptr[i] == UTF8_NUL[0];
    return nuls >= FEWEST_NULS && content.len / nuls <= MOST_BYTES_PER_NUL;
}

/* The other errors of a read leave nothing to lose, or make the write fail too. */
static bool cannot_be_checked(const struct target *target)
{
    return target->error == EFBIG ||
           (target->source == SOURCE_DISK &&
            (target->error == EACCES || target->error == EPERM || target->error == EIO));
}

static void note_lines(struct suspicions *found, enum suspicion_kind kind, struct spans lines)
{
    found->of[kind] = lines.len;
    found->lost_lines = lines;
}

/* The model's own tools may reformat or regenerate a file. Lines that they only added are news. */
static void check_after_own_change(struct arena *arena, const struct file_view *view,
                                   struct overwrite texts, struct suspicions *found)
{
    struct losses losses = overwrite_lost_words(arena, texts);
    bool was_replaced = !losses.any_seen_stays && (texts.seen.len || view->extent != VIEW_CUT);

    if (was_replaced)
        return;
    if (view->extent != VIEW_WHOLE)
        note_lines(found, SUSPECT_UNSEEN, losses.dropped);
    else if (view->last_change == CHANGED_BY_TOOL && !losses.any_seen_gone)
        note_lines(found, SUSPECT_STALE, losses.dropped);
}

static void check_against_view(struct arena *arena, const struct file_view *view,
                               struct overwrite texts, struct suspicions *found)
{
    struct losses losses = overwrite_losses(arena, texts);
    bool by_others = view->last_change == CHANGED_BY_OTHERS;
    bool was_recoded = /* as by `cat -A` */
        !view->exact && !losses.any_seen_stays && view->last_change == CHANGED_BEFORE_VIEW;

    if (view->extent == VIEW_WHOLE && !was_recoded)
        note_lines(found, SUSPECT_STALE, losses.dropped);
    else if (view->extent == VIEW_CUT || losses.any_seen_stays)
        note_lines(found, SUSPECT_UNSEEN, losses.dropped);
    else /* no text to go by, so the file's time decides */
        found->of[SUSPECT_STALE] = by_others && losses.dropped.len;

    /* A view of pieces may hold other text than the file's, so it needs the time's word too. */
    found->of[SUSPECT_STALE] |= losses.reverts && (view->exact || by_others);
}

static void check_lines(struct arena *arena, const struct host *host, const struct target *target,
                        struct str content, struct suspicions *found)
{
    bool is_known = target_is_certain(target) || target->confirmed;
    struct file_view view =
        file_view_of(arena, host, target->absolute, is_known ? target->content : str(""));
    struct overwrite texts = {
        .seen = view.text, .present = target->content, .wanted = content, .exact = view.exact
    };

    if (is_notebook(target->absolute)) {
        texts.seen = notebook_bare(arena, texts.seen);
        texts.present = notebook_bare(arena, texts.present);
        texts.wanted = notebook_bare(arena, texts.wanted);
    }
    if (!is_known)
        found->of[SUSPECT_UNSEEN] = view.extent == VIEW_CUT;
    else if (view.extent && view.last_change >= CHANGED_BY_TOOL)
        check_after_own_change(arena, &view, texts, found);
    else if (view.extent)
        check_against_view(arena, &view, texts, found);
}

void suspect_whole_write(struct arena *arena, const struct host *host, const struct target *target,
                         struct str content, struct suspicions *found)
{
    const struct suspect_switches *on = &spec_edits.suspect;

    if (cannot_be_checked(target)) {
        found->of[SUSPECT_UNCHECKED] = on->unchecked;
        found->read_error = target->error;
    } else if (target->source != SOURCE_UNKNOWN &&
               (target->error == EILSEQ || (is_binary(target->content) && !is_binary(content)))) {
        found->of[SUSPECT_LOST_BYTES] = on->lost_bytes;
    } else if (!target->error || !target_is_certain(target)) {
        check_lines(arena, host, target, content, found);
    }
    found->of[SUSPECT_STALE] &= on->stale;
    found->of[SUSPECT_UNSEEN] &= on->unseen;
    found->of[SUSPECT_UNREAD] =
        on->unread && file_history_just_read(host->history, target->absolute);
}
