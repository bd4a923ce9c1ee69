#include "change/target.h"

#include <errno.h>

#include "base/utf8.h"
#include "edit/suspect.h"
#include "generated/messages.h"
#include "host/file_view.h"

static bool says_missing(struct str error)
{
    EACH(words, spec_pi.missing_words)
        if (str_find_nocase(error, *words) != NOT_FOUND)
            return true;
    return false;
}

static void take_fetched(struct arena *arena, struct target *target,
                         const struct history_entry *read)
{
    if (!read->failed && cut_notice_of(arena, read->output).len) {
        target->start = read->output;
        return;
    }
    if (read->failed && !says_missing(read->output))
        return;
    target->source = SOURCE_FETCHED;
    target->confirmed = true;
    target->content = read->failed ? str("") : read->output;
    target->error = read->failed ? ENOENT : str_has(read->output, UTF8_REPLACEMENT) ? EILSEQ : 0;
}

struct target target_open(struct arena *arena, const struct host *host, const char *pi_tool,
                          const char *path)
{
    struct target target = { .path = path,
                             .absolute = path_opened_by(&host->workspace, arena, pi_tool, path),
                             .confirmed = true };

    /* An edit may end as a `write`, which tries no other spelling and would make a second file. */
    if (!path_same(target.absolute, path_opened_by(&host->workspace, arena, "write", path)))
        target.path = target.absolute;
    target.error = disk_read(&host->workspace, arena, target.absolute, &target.content);
    if (!host->workspace.files_elsewhere)
        return target;

    struct file_history history = host->history;
    const struct history_entry *fetched = file_history_fetched(history, target.absolute);
    enum agreement agreement = file_history_agrees(arena, history, target.absolute, target.content);

    target.source = target.content.len && agreement != DISAGREES ? SOURCE_COPY : SOURCE_UNKNOWN;
    target.confirmed = target.source == SOURCE_COPY && agreement == AGREES;
    target.may_fetch = !fetched && toolset_declaration(host->toolset, "read");
    if (fetched)
        take_fetched(arena, &target, fetched);
    return target;
}

struct str target_known_text(struct arena *arena, const struct host *host,
                             const struct target *target)
{
    return target->source == SOURCE_UNKNOWN
               ? file_view_of(arena, host, target->absolute, str("")).text
               : utf8_repaired(arena, target->content);
}

bool target_needs_fetch(struct arena *arena, const struct target *target, const struct host *host)
{
    if (!target->may_fetch || target->confirmed)
        return false;
    if (target->source == SOURCE_COPY &&
        (str_starts(target->content, UTF8_BOM) || str_has(target->content, "\r\n")))
        return true;
    return file_view_of(arena, host, target->absolute, str("")).text.len;
}

bool target_fetch(struct handling *handling, const struct target *target)
{
    cJSON *args = json_object(handling->arena);

    handling_explain(handling, msg_why_fetch(handling->arena, .path = target->path));
    json_add_string(handling->arena, args, "path", target->path);
    handling_call(handling, "read", args);
    handling->action.meta.op = (struct file_op){ FILE_OP_FETCHED, target->absolute };
    return true;
}
