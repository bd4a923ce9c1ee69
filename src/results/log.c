#include "results/log.h"

#include "base/json.h"
#include "base/limits.h"
#include "base/os.h"
#include "base/utf8.h"
#include "edit/suspect.h"
#include "generated/messages.h"
#include "results/log_fold.h"
#include "shell/content.h"
#include "spec/string_list.h"

/* pi's text of a result. `notice` says that pi has cut the output; it and `status` may be empty. */
struct paragraphs {
    struct str output, notice, status;
};

/* Moves the last line of `text` to `line`, and drops the blank line before it. */
static void move_last_line(struct str *text, struct str *line)
{
    *line = str_last_field(*text, '\n');
    *text = str_without_suffix(str_slice(*text, 0, (size_t)(line->ptr - text->ptr)), "\n\n");
}

static struct paragraphs split_paragraphs(struct arena *arena, const struct tool_result *result)
{
    struct paragraphs parts = { .output = result->text, .notice = str(""), .status = str("") };
    struct str last = str_last_field(parts.output, '\n');

    if (result->failed && (starts_with_any(last, spec_logs.exit_statuses) ||
                           starts_with_any(last, spec_logs.interruptions)))
        move_last_line(&parts.output, &parts.status);
    if (cut_notice_of(arena, str_last_field(parts.output, '\n')).len)
        move_last_line(&parts.output, &parts.notice);
    return parts;
}

/* The name is a hash, since a result that is shaped when it is sent must be the same each time. */
static const char *save_output(struct arena *arena, struct str output)
{
    const char *name = format(arena, "pi-cline-%s.log", str_hash_hex(arena, str_hash(output, 0)));
    const char *path;

    return os_write_temporary(arena, name, output, &path) ? NULL : path;
}

/* Sets `output` to all that may be shown. Returns the note that names its file, or NULL. */
static const char *locate_output(struct arena *arena, const struct tool_result *result,
                                 const struct paragraphs *parts, struct str *output)
{
    const char *path = result->output_path;
    struct buf file = buf_new(arena);

    if (!result->is_original) {
        /* pi's file may hold what was redacted. Without pi's notice, only our own is named. */
        *output = parts->output;
        if (!(path = save_output(arena, parts->notice.len ? result->text : *output)))
            return NULL;
        if (!parts->notice.len)
            return msg_log_folded(arena, .path = path);
        return msg_log_folded_after_cut(arena, .path = path);
    }
    *output = result->output;
    if (result->output_is_cut) {
        if (!path)
            return NULL;
        if (os_read_file(path, MAX_FILE_BYTES, &file))
            return msg_log_folded_from_ends(arena, .path = path);
        *output = utf8_repaired(arena, buf_str(&file));
    }
    if (!path && !(path = save_output(arena, *output)))
        return NULL;
    return msg_log_folded(arena, .path = path);
}

struct shaped_result log_shape(struct arena *arena, const struct workspace *workspace,
                               const struct tool_result *result)
{
    const struct shaped_result unchanged = { 0 };
    struct paragraphs parts = split_paragraphs(arena, result);
    bool is_long = parts.notice.len || parts.output.len > (size_t)spec_logs.fold_from_bytes;
    /* Tools on another disk could not read our file, so keep what pi shows whole. */
    bool is_remote = result->is_original && workspace->files_elsewhere && !parts.notice.len;

    if (!is_long || is_remote || workspace->no_disk ||
        shell_shows_content(arena, shell_of_tool(result->tool),
                            str(json_get_string(result->args, "command")).ptr))
        return unchanged;

    struct str output;
    const char *note = locate_output(arena, result, &parts, &output);

    if (!note)
        return unchanged;

    struct str folded = log_fold(arena, output);

    /* Without the original, only pi's notice leads to the start of a stopped command's output. */
    if (!result->is_original && parts.notice.len &&
        starts_with_any(parts.status, spec_logs.interruptions))
        note = format(arena, "%s\n%.*s", note, STR_ARG(parts.notice));

    if (!parts.notice.len && folded.len + strlen(note) >= parts.output.len)
        return unchanged;
    return (struct shaped_result){
        .text = format(arena, "%.*s\n", STR_ARG(folded)),
        .advice = note,
        .status = parts.status.len ? str_dup(arena, parts.status) : NULL,
        .failed = result->failed,
    };
}
