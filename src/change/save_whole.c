#include <errno.h>

#include "base/utf8.h"
#include "change/edit_report.h"
#include "change/save.h"
#include "edit/compare.h"
#include "edit/rewrite.h"
#include "generated/messages.h"

bool save_refuse(struct handling *handling, const char *path, const char *reason)
{
    return handling_refuse(handling,
                           msg_not_changed(handling->arena, .path = path, .reason = reason));
}

bool refuse_suspect(struct handling *handling, const struct target *target,
                    const struct suspicions *suspicions)
{
    struct arena *arena = handling->arena;
    const char *reasons = report_suspicions(arena, suspicions);

    /* Every part of a call is judged before its first one runs. */
    if (!reasons || handling->part)
        return false;

    /* Hash the file's content too, so that a retry is refused if the user saved meanwhile. */
    const char *present = suspicions->of[SUSPECT_STALE] ? fingerprint(arena, target->content) : "";
    const char *call =
        fingerprint(arena, str(format(arena, "%s%s", present, json_print(arena, handling->args))));

    if (file_history_refused(handling->host->history, target->absolute, call)) {
        handling_explain(handling, msg_why_sent_again(handling->arena));
        return false;
    }
    save_refuse(handling, target->path, reasons);
    handling->action.meta.op = (struct file_op){ FILE_OP_REFUSED, target->absolute, .after = call };
    return true;
}

bool save_by_write(struct handling *handling, const struct target *target, struct str content)
{
    struct arena *arena = handling->arena;
    cJSON *args = json_object(arena);

    if (!toolset_declaration(handling->host->toolset, "write"))
        return save_refuse(handling, target->path, msg_needs_write(arena));
    json_add_string(arena, args, "path", target->path);
    json_add_string(arena, args, "content", content.ptr);
    handling_call(handling, "write", args);
    handling->action.meta.op =
        (struct file_op){ FILE_OP_WRITTEN, target->absolute, fingerprint(arena, target->content),
                          fingerprint(arena, content) };
    return true;
}

static struct suspicions judge(const struct handling *handling, const struct target *target,
                               const struct document *old, struct str content)
{
    const struct suspect_switches *on = &spec_edits.suspect;
    struct arena *arena = handling->arena;
    struct file_history history = handling->host->history;
    struct suspicions found = { 0 };

    suspect_text(&(struct new_text){ target->path, old, old->text, content, true }, &found);
    found.of[SUSPECT_LOST_BYTES] =
        on->lost_bytes && target->error == EILSEQ && str_has(content, UTF8_REPLACEMENT);
    found.of[SUSPECT_UNREAD] = on->unread && file_history_just_read(history, target->absolute);

    /* The stale check needs the file's real content: from our disk, or fetched through pi. */
    if (on->stale && !target->error &&
        (target->source == SOURCE_DISK ||
         (target->source == SOURCE_FETCHED &&
          file_history_saw_whole(arena, history, target->absolute))))
        found.stale_lines =
            file_history_undone(arena, history, target->absolute, target->content, content);
    found.of[SUSPECT_STALE] = found.stale_lines.len;
    return found;
}

static struct spans differing_lines(struct arena *arena, struct str old, struct str new)
{
    struct lines lines = split_lines(arena, new);
    struct differences differences = compare_lines(arena, split_lines(arena, old), lines);
    struct spans spans = { 0 };

    EACH(difference, differences)
        spans_add(arena, &spans, difference->new);
    if (!spans.len && !str_eq(old, new)) /* only line endings differ */
        spans_add(arena, &spans, (struct span){ 0, lines.len });
    return spans;
}

static bool judge_and_write(struct handling *handling, const struct target *target,
                            struct str content)
{
    struct arena *arena = handling->arena;
    struct str known =
        target->source == SOURCE_UNKNOWN
            ? file_history_seen_text(arena, handling->host->history, target->absolute)
            : utf8_repaired(arena, target->content);
    const struct document *old = doc_new(arena, known);
    struct suspicions suspicions = judge(handling, target, old, content);
    unsigned leniencies = 0;

    if (refuse_suspect(handling, target, &suspicions))
        return true;
    if (target->confirmed || target->source == SOURCE_UNKNOWN)
        content = rewrite_whole(old, content, &leniencies);
    save_by_write(handling, target, content);
    if (target->confirmed && !target->error)
        handling->action.meta.note =
            report_change(arena, differing_lines(arena, known, content), leniencies);
    return true;
}

bool save_whole(struct handling *handling, const char *path, struct str content)
{
    struct target target = target_open(handling->arena, handling->host, "write", path);

    return target_needs_fetch(handling->arena, &target, handling->host)
               ? target_fetch(handling, &target)
               : judge_and_write(handling, &target, content);
}

bool save_new(struct handling *handling, const char *path, struct str content, const char *taken)
{
    struct arena *arena = handling->arena;
    struct target target = target_open(arena, handling->host, "write", path);

    if (target.may_fetch)
        return target_fetch(handling, &target);
    if (!target_is_certain(&target))
        return save_refuse(handling, path, target.start.len ? taken : msg_file_may_exist(arena));

    /* A link that leads nowhere reads as missing, and a write would follow it. */
    if (target.content.len || (target.error && target.error != ENOENT) ||
        (target.error && target.source == SOURCE_DISK &&
         disk_has(&handling->host->workspace, arena, target.absolute)))
        return save_refuse(handling, path, taken);
    return judge_and_write(handling, &target, content);
}
