#include <errno.h>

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

static bool write_whole(struct handling *handling, const struct target *target, struct str content)
{
    struct arena *arena = handling->arena;
    struct str known = target_known_text(arena, handling->host, target);
    const struct document *old = doc_new(arena, known);
    unsigned leniencies = 0;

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

    handling_affects(handling, EFFECT_CHANGES, path);
    return target_needs_fetch(handling->arena, &target, handling->host)
               ? target_fetch(handling, &target)
               : write_whole(handling, &target, content);
}

bool save_new(struct handling *handling, const char *path, struct str content, const char *taken)
{
    struct arena *arena = handling->arena;
    struct target target = target_open(arena, handling->host, "write", path);

    handling_affects(handling, EFFECT_CHANGES, path);
    if (target.may_fetch)
        return target_fetch(handling, &target);
    if (!target_is_certain(&target))
        return save_refuse(handling, path, target.start.len ? taken : msg_file_may_exist(arena));

    /* A link that leads nowhere reads as missing, and a write would follow it. */
    if (target.content.len || (target.error && target.error != ENOENT) ||
        (target.error && target.source == SOURCE_DISK &&
         disk_has(&handling->host->workspace, arena, target.absolute)))
        return save_refuse(handling, path, taken);
    return write_whole(handling, &target, content);
}
