#include "guard/lost_work.h"

#include <errno.h>

#include "base/utf8.h"
#include "change/edit_report.h"
#include "change/target.h"
#include "generated/messages.h"
#include "guard/effects.h"

static void check_whole_file(struct arena *arena, const struct host *host,
                             const struct target *target, struct str content,
                             struct suspicions *found)
{
    const struct suspect_switches *on = &spec_edits.suspect;
    struct file_history history = host->history;
    const struct document *old = doc_new(arena, target_known_text(arena, host, target));

    suspect_text(&(struct new_text){ target->path, old, old->text, content, .whole = true }, found);
    found->of[SUSPECT_LOST_BYTES] =
        on->lost_bytes && target->error == EILSEQ && str_has(content, UTF8_REPLACEMENT);
    found->of[SUSPECT_UNREAD] = on->unread && file_history_just_read(history, target->absolute);

    /* The stale check needs the file's real content: from our disk, or fetched through pi. */
    if (on->stale && !target->error &&
        (target->source == SOURCE_DISK ||
         (target->source == SOURCE_FETCHED &&
          file_history_saw_whole(arena, history, target->absolute))))
        found->stale_lines =
            file_history_undone(arena, history, target->absolute, target->content, content);
    found->of[SUSPECT_STALE] = found->stale_lines.len;
}

static void check_edits(struct arena *arena, const struct target *target, const cJSON *edits,
                        struct suspicions *found)
{
    const struct document *file = doc_new(arena, utf8_repaired(arena, target->content));

    JSON_EACH(edit, edits)
        suspect_text(&(struct new_text){ target->path, file, str(json_get_string(edit, "oldText")),
                                         str(json_get_string(edit, "newText")) },
                     found);
}

/* Refuses a write whose file is no longer the one that it was judged against at hand-over. */
static const char *refusal_if_changed(struct arena *arena, const struct host *host,
                                      const struct guarded_call *call, const char *path)
{
    if (!call->rests_on ||
        same(call->rests_on,
             fingerprint(arena, target_open(arena, host, call->tool, path).content)))
        return NULL;
    return msg_not_changed(arena, .path = path, .reason = msg_changed_while_waiting(arena));
}

const char *lost_work_refusal(struct arena *arena, const struct host *host,
                              const struct guarded_call *call, struct file_op *suspect)
{
    const struct builtin *builtin = builtin_named(str(call->tool));
    const char *path = call_argument(call, TYPE_PATH), *content = call_argument(call, TYPE_TEXT);
    struct suspicions found = call->suspicions;

    if (!builtin || !builtin->changes || !path)
        return NULL;
    if (call->work_checked)
        return refusal_if_changed(arena, host, call, path);

    struct target target = target_open(arena, host, call->tool, path);

    if (!call->text_checked && content)
        check_whole_file(arena, host, &target, utf8_without_bom(str(content)), &found);
    else if (!call->text_checked)
        check_edits(arena, &target, json_get(call->args, "edits"), &found);

    const char *reasons = report_suspicions(arena, &found);

    if (!reasons)
        return NULL;

    /* Hash the file's content too, so that a retry is refused if the user saved meanwhile. */
    const char *present = found.of[SUSPECT_STALE] ? fingerprint(arena, target.content) : "";
    const char *identity = call->identity ? call->identity : json_print(arena, call->args);
    const char *hash = fingerprint(arena, str(format(arena, "%s%s", present, identity)));

    if (file_history_refused(host->history, target.absolute, hash) ||
        json_has_string(host->remembered, hash))
        return NULL;
    *suspect = (struct file_op){ FILE_OP_REFUSED, target.absolute, .after = hash };
    return msg_not_changed(arena, .path = path, .reason = reasons);
}
