#include "host/file_history.h"

#include "base/path.h"
#include "edit/suspect.h"

const char *fingerprint(struct arena *arena, struct str content)
{
    return str_hash_hex(arena, str_hash(content, 0));
}

/* Whether `entry` is a successful read, edit or write of `path` by the model. */
static bool concerns(const struct history_entry *entry, const char *path)
{
    return entry->op.kind != FILE_OP_FETCHED && entry->op.kind != FILE_OP_REFUSED &&
           !entry->failed && path_same(entry->op.path, path);
}

void file_history_add_script(struct arena *arena, struct file_history *history, double started_ms)
{
    if (started_ms > 0 && started_ms < 1e15)
        PUSH(arena, *history,
             (struct history_entry){ .tool = "",
                                     .output = str(""),
                                     .started_ms = (int64_t)started_ms,
                                     .ended_ms = INT64_MAX });
}

bool file_history_just_read(struct file_history history, const char *path)
{
    EACH(entry, history)
        if (entry->in_this_reply && entry->op.kind == FILE_OP_READ &&
            path_same(entry->op.path, path))
            return true;
    return false;
}

bool file_history_refused(struct file_history history, const char *path, const char *call)
{
    bool refused = false;

    EACH(entry, history) {
        if (entry->op.kind == FILE_OP_REFUSED)
            refused |= same(entry->op.after, call) && !entry->in_this_reply;
        else if (concerns(entry, path) && entry->op.kind != FILE_OP_READ)
            refused = false;
    }
    return refused;
}

const struct history_entry *file_history_fetched(struct file_history history, const char *path)
{
    EACH(entry, history)
        if (entry->op.kind == FILE_OP_FETCHED && path_same(entry->op.path, path))
            return entry;
    return NULL;
}

struct str history_text_shown(struct arena *arena, const struct history_entry *entry)
{
    struct str output = entry->output, notice = cut_notice_of(arena, output);

    return notice.len ? str_trim_end(str_slice(output, 0, notice.ptr - output.ptr)) : output;
}

enum agreement file_history_agrees(struct arena *arena, struct file_history history,
                                   const char *path, struct str content)
{
    for (size_t i = history.len; i--;) {
        const struct history_entry *last = &history.at[i];

        if (last->failed && last->op.kind == FILE_OP_EDITED && path_same(last->op.path, path))
            return DISAGREES;
        if (!concerns(last, path))
            continue;
        if (last->op.kind != FILE_OP_READ)
            return same(last->op.after, fingerprint(arena, content)) ? AGREES : DISAGREES;

        struct str shown = history_text_shown(arena, last);

        if (shown.len == last->output.len && json_get_count(last->args, "offset") <= 1)
            return str_eq(shown, content) ? AGREES : DISAGREES;
        return str_find(content, shown) != NOT_FOUND ? AGREES : DISAGREES;
    }
    return AGREEMENT_UNKNOWN;
}
