#include "guard/lost_work.h"

#include "base/path.h"
#include "base/utf8.h"
#include "change/edit_report.h"
#include "edit/entries.h"
#include "generated/messages.h"
#include "guard/effects.h"
#include "guard/whole_write.h"
#include "results/notebook.h"

static void check_whole_file(struct arena *arena, const struct host *host,
                             const struct target *target, struct str content,
                             struct suspicions *found)
{
    const struct document *old = doc_new(arena, target_known_text(arena, host, target));

    found->of[SUSPECT_PICTURES] = spec_edits.suspect.pictures && is_notebook(target->absolute) &&
                                  notebook_loses_picture(arena, old->text, content);
    suspect_text(&(struct new_text){ target->path, old, old->text, content, .whole = true }, found);
    suspect_whole_write(arena, host, target, content, found);
}

/* Compares a valid notebook with what any change makes of it. A broken one may be mended. */
static void check_notebook(struct arena *arena, const struct target *target,
                           const struct guarded_call *call, struct suspicions *found)
{
    struct str before = utf8_without_bom(target->content), after = before;

    if (target->source == SOURCE_UNKNOWN || !json_is_strict_object(before))
        return;
    if (call_argument(call, TYPE_TEXT))
        after = utf8_without_bom(str(call_argument(call, TYPE_TEXT)));
    else if (!entries_apply(arena, json_get(call->args, "edits"), &after))
        return;
    found->of[SUSPECT_NOTEBOOK] = spec_edits.suspect.notebook && !json_is_strict_object(after);
}

/* Differs once the file has been saved with other content. Empty if there is nothing to lose. */
static const char *version_of(struct arena *arena, const struct host *host,
                              const struct target *target)
{
    struct os_stat stat = disk_stat(&host->workspace, target->absolute);

    if (target->content.len)
        return fingerprint(arena, target->content);
    return stat.size ? format(arena, "%lld", (long long)stat.modified_ms) : "";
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

/* Refuses a write, edit or command that would save a stand-in in a notebook, however often sent. */
static const char *refusal_of_stand_in(struct arena *arena, const struct host *host,
                                       const struct guarded_call *call)
{
    struct str content;

    if (!call->args || !str_has(str(json_print(arena, call->args)), spec_reads.stand_in))
        return NULL;

    struct effects effects = call_effects(arena, host, call);

    EACH(effect, effects) {
        if (effect->kind != EFFECT_CHANGES || !is_notebook(effect->path))
            continue;
        disk_read(&host->workspace, arena, effect->path, &content);
        if (!str_has(content, spec_reads.stand_in))
            return msg_not_changed(arena, .path = path_name(effect->path),
                                   .reason = msg_saves_stand_in(arena));
    }
    return NULL;
}

const char *lost_work_refusal(struct arena *arena, const struct host *host,
                              const struct guarded_call *call, struct file_op *suspect)
{
    const struct builtin *builtin = builtin_named(str(call->tool));
    const char *path = call_argument(call, TYPE_PATH), *content = call_argument(call, TYPE_TEXT);
    const char *refusal = refusal_of_stand_in(arena, host, call);
    struct suspicions found = call->suspicions;

    if (refusal || !builtin || !builtin->changes || !path ||
        (call->work_checked && !call->rests_on))
        return refusal;

    struct target target = target_open(arena, host, call->tool, path);

    if (call->rests_on && path_same(call->judged_path, target.absolute) &&
        !same(call->rests_on, fingerprint(arena, target.content)))
        return msg_not_changed(arena, .path = path, .reason = msg_changed_while_waiting(arena));
    if (call->work_checked)
        return NULL;

    bool is_whole = content && !call->text_checked;

    if (is_whole)
        check_whole_file(arena, host, &target, utf8_without_bom(str(content)), &found);
    else if (!call->text_checked)
        check_edits(arena, &target, json_get(call->args, "edits"), &found);
    if (is_notebook(target.absolute))
        check_notebook(arena, &target, call, &found);

    const char *reasons = report_suspicions(arena, &found);

    if (!reasons)
        return NULL;

    /* Hash the file's content too, so that a retry is refused if the user saved meanwhile. */
    const char *present = is_whole ? version_of(arena, host, &target) : "";
    const char *identity = call->identity ? call->identity : json_print(arena, call->args);
    const char *hash = fingerprint(arena, str(format(arena, "%s%s", present, identity)));

    if (file_history_refused(host->history, target.absolute, hash) ||
        json_has_string(host->remembered, hash))
        return NULL;
    *suspect = (struct file_op){ FILE_OP_REFUSED, target.absolute, .after = hash };
    return msg_not_changed(arena, .path = path, .reason = reasons);
}
