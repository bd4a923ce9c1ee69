#include <errno.h>

#include "change/edit_report.h"
#include "change/save.h"
#include "edit/closest.h"
#include "edit/compare.h"
#include "edit/diff.h"
#include "edit/entries.h"
#include "generated/messages.h"
#include "results/notebook.h"

/* Closest lines that are longer than this, as in a minified file, are named but not shown. */
#define MOST_BYTES_SHOWN 4096

static bool is_declared(const struct handling *handling, const char *tool)
{
    return toolset_declaration(handling->host->toolset, tool);
}

/*
 * Refuses a change that matches nowhere. The closest lines are shown by a call of pi's read, so
 * that other extensions' guards decide what the model sees.
 */
static bool refuse_miss(struct handling *handling, const char *path, const struct edit *edit)
{
    struct arena *arena = handling->arena;
    const struct edit_error *error = &edit->error;
    const char *reason = report_edit_error(arena, error);

    if (!edit->doc->line_count)
        return save_refuse(handling, path, format(arena, "%s\n%s", reason, msg_file_empty(arena)));

    size_t from = error->code == EDIT_ERROR_NO_MATCH_BELOW ? error->line - 1 : 0;
    struct span span = closest_lines(edit->doc, error->search, from);
    bool shown =
        is_declared(handling, "read") && doc_lines(edit->doc, span).len <= MOST_BYTES_SHOWN;
    const char *where =
        shown ? msg_closest_follow(arena, .lines = report_lines(arena, (struct spans){ &span, 1 }))
              : msg_closest_at(arena, .lines = report_lines(arena, (struct spans){ &span, 1 }));
    struct action *read = shown ? NEW(arena, struct action) : NULL;

    if (read) {
        cJSON *args = json_object(arena);

        json_add_string(arena, args, "path", path);
        json_add_number(arena, args, "offset", (double)span.start + 1);
        json_add_number(arena, args, "limit", (double)(span.end - span.start));
        handling_call(handling, "read", args);
        *read = handling->action;
        read->meta.is_context_read = true;
    }
    save_refuse(handling, path, format(arena, "%s\n%s", reason, where));
    handling->action.context_read = read;
    return true;
}

static bool refuse_edit_error(struct handling *handling, const struct target *target,
                              const struct edit *edit)
{
    enum edit_error_code code = edit->error.code;
    bool missed = code == EDIT_ERROR_NO_MATCH || code == EDIT_ERROR_NO_MATCH_BELOW;

    if (edit_error_depends_on_file(code) && target->error)
        return save_refuse(handling, target->path,
                           report_unreadable(handling->arena, target->error));
    if (missed || (code == EDIT_ERROR_UNCLEAR_DIVIDER && edit->error.search.len))
        return refuse_miss(handling, target->path, edit);
    return save_refuse(handling, target->path, report_edit_error(handling->arena, &edit->error));
}

static bool call_edit(struct handling *handling, const struct target *target,
                      struct entries entries)
{
    struct arena *arena = handling->arena;
    cJSON *args = json_object(arena);

    json_add_string(arena, args, "path", target->path);

    cJSON *list = json_add_array(arena, args, "edits");

    EACH(entry, entries) {
        cJSON *item = json_add_object(arena, list, NULL);

        json_add_string(arena, item, "oldText", entry->old_text.ptr);
        json_add_string(arena, item, "newText", entry->new_text.ptr);
    }
    handling_call(handling, "edit", args);
    handling->action.meta.op = (struct file_op){ FILE_OP_EDITED, target->absolute };
    return true;
}

static struct entries entries_for(const struct handling *handling, const struct edit *edit)
{
    const struct host *host = handling->host;
    bool may_write = !host->workspace.files_elsewhere && is_declared(handling, "write");

    if (!is_declared(handling, "edit") || (may_write && same(handling->route->tool, "write")))
        return (struct entries){ 0 };
    return entries_for_pi(edit->doc, &edit->splices, !host->workspace.files_elsewhere);
}

static bool hand_over(struct handling *handling, const struct target *target,
                      const struct edit *edit)
{
    struct arena *arena = handling->arena;
    const struct document *doc = edit->doc;
    struct str after = doc_apply(doc, &edit->splices);

    if (!target->content.len)
        return save_new(handling, target->path, after, msg_file_has_content(arena));
    EACH(splice, edit->splices) {
        struct new_text text = {
            .path = target->path,
            .file = doc,
            .before = splice_old_text(doc, splice),
            .after = splice->replacement,
            .above = str_slice(doc->text, 0, splice->start),
            .below = str_from(doc->text, splice->end),
        };

        suspect_text(&text, &handling->suspicions);
    }
    handling->text_checked = true;

    struct entries entries = entries_for(handling, edit);

    if (entries.len)
        call_edit(handling, target, entries);
    else if (target->source == SOURCE_DISK)
        save_by_write(handling, target, after);
    else
        save_refuse(handling, target->path, msg_needs_edit(arena));
    if (handling->action.kind == ACTION_CALL) {
        /* Record an edit even if pi writes the file, since the model has not seen all of it. */
        handling->action.meta.op =
            (struct file_op){ FILE_OP_EDITED, target->absolute, fingerprint(arena, target->content),
                              fingerprint(arena, after) };
        handling->action.meta.note =
            report_change(arena, changed_lines(doc, &edit->splices), edit->leniencies);
    }
    return true;
}

/* In a notebook, the model's text may hold the stand-ins that a read has shown for pictures. */
static struct str with_pictures(const struct edit *edit, const char *path, struct str text)
{
    return is_notebook(path) ? notebook_restore(edit->doc->arena, edit->doc->text, text) : text;
}

static bool read_changes(struct edit *edit, const struct partial_change *change,
                         struct changes *changes)
{
    const char *path = change->path;

    *changes = change->changes;
    if (change->diff)
        return diff_read(edit, path, with_pictures(edit, path, str(change->diff)), changes);
    EACH(each, *changes) {
        each->old_text = with_pictures(edit, path, each->old_text);
        each->new_text = with_pictures(edit, path, each->new_text);
        EACH(line, each->search)
            *line = with_pictures(edit, path, *line);
        EACH(line, each->replace)
            *line = with_pictures(edit, path, *line);
        EACH(line, each->marked)
            line->text = with_pictures(edit, path, line->text);
    }
    return true;
}

/* Hands pi's edit the changes as written, for a file that we cannot read whole. pi matches them. */
static bool hand_over_unseen(struct handling *handling, const struct target *target,
                             const struct partial_change *change)
{
    struct arena *arena = handling->arena;
    struct edit edit = edit_new(doc_new(arena, target->start.len ? target->start : str("")));
    struct changes changes;

    if (!read_changes(&edit, change, &changes))
        return save_refuse(handling, target->path, report_edit_error(arena, &edit.error));

    struct entries entries =
        entries_as_written(arena, changes, target->start.len ? edit.doc : NULL);

    if (!is_declared(handling, "edit"))
        return save_refuse(handling, target->path, msg_needs_edit(arena));
    if (!entries.len)
        return save_refuse(handling, target->path, msg_file_unseen(arena));
    EACH(entry, entries)
        suspect_text(&(struct new_text){ target->path, edit.doc, entry->old_text, entry->new_text },
                     &handling->suspicions);
    handling->text_checked = true;
    call_edit(handling, target, entries);
    handling->action.meta.note = msg_sent_unchecked(arena);
    return true;
}

/*
 * Whether a change needs the true file: one by line number, or at every match. pi's edit checks
 * only that the old text is there.
 */
static bool rests_on_whole_file(struct changes changes)
{
    EACH(change, changes)
        if (change->everywhere || !change->search.len)
            return true;
    return false;
}

bool save_part(struct handling *handling, const struct partial_change *change)
{
    struct arena *arena = handling->arena;
    struct target target = target_open(arena, handling->host, "edit", change->path);
    bool certain = target_is_certain(&target);
    bool best_known = certain || (target.confirmed && !target.may_fetch);
    struct changes changes;

    handling_affects(handling, EFFECT_CHANGES, change->path);
    if (certain && target.error && (target.error != ENOENT || change->needs_file))
        return save_refuse(handling, target.path, report_unreadable(arena, target.error));
    if (certain || (target.source == SOURCE_COPY && !target.error)) {
        struct edit edit = edit_new(doc_new(arena, target.content));
        bool fits = read_changes(&edit, change, &changes) && edit_resolve(&edit, changes);

        EACH(placed, edit.placements)
            handling_explain(handling, placed->part ? msg_why_part(arena, .number = placed->number,
                                                                   .line = placed->line)
                                                    : msg_why_lines(arena, .number = placed->number,
                                                                    .line = placed->line));
        if (fits && (best_known || !rests_on_whole_file(changes)))
            return hand_over(handling, &target, &edit);
        if (!fits && (best_known || !edit_error_depends_on_file(edit.error.code)))
            return refuse_edit_error(handling, &target, &edit);
    }
    return target.may_fetch ? target_fetch(handling, &target)
                            : hand_over_unseen(handling, &target, change);
}
