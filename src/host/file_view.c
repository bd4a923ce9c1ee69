#include "host/file_view.h"

#include "base/os.h"
#include "base/utf8.h"
#include "edit/entries.h"
#include "edit/suspect.h"
#include "shell/calls.h"
#include "shell/effects.h"
#include "spec/string_list.h"

/* A file's time lags the clock by up to a tick of the kernel, or two seconds on a coarse disk. */
#define TICK_MS 10
#define COARSE_TICK_MS 2000

/* One pass over the history, the oldest entry first. */
struct replay {
    struct arena *arena;
    const struct workspace *workspace;
    struct background_jobs jobs;
    const char *path;
    struct str present;
    int64_t modified_ms; /* of the file; 0 if it is not known */

    enum view_extent extent;
    struct buf text;
    bool exact;
    size_t lines_read; /* from the first line on, without a gap */
    int64_t seen_ms;

    /* Since the last whole view. */
    bool user_spoke, tool_ran;
    bool changed_by_tool, changed_on_purpose;
    int64_t saved_ms; /* of the last save by someone else that a call has noticed; or 0 */

    bool is_watched;       /* a file op names the file, so later calls notice its saves */
    bool in_background;    /* it was modified while a job of this run may have been running */
    int64_t jobs_until_ms; /* until when any job may have been running */
};

/* 0 if it is not known. A time in the future comes from another clock, and tells nothing. */
static int64_t modified_ms_of(const struct workspace *workspace, const char *path)
{
    int64_t time = workspace->files_elsewhere ? 0 : disk_stat(workspace, path).modified_ms;

    return time <= os_time_ms() ? time : 0;
}

static bool is_the_file(const struct replay *replay, const char *path)
{
    const struct workspace *workspace = replay->workspace;

    return path &&
           (path_same(path, replay->path) || (!workspace->no_disk && !workspace->files_elsewhere &&
                                              os_same_file(path, replay->path)));
}

static bool modified_during(const struct replay *replay, const struct history_entry *entry)
{
    int64_t time = replay->modified_ms, lag = time % 1000 ? TICK_MS : COARSE_TICK_MS;

    return time && time + lag >= entry->started_ms && time <= entry->ended_ms;
}

static void see_part(struct replay *replay, const struct history_entry *entry, struct str text,
                     enum view_extent extent)
{
    if (text.len) {
        buf_separate(&replay->text, "\n");
        buf_add(&replay->text, text);
        replay->exact = false;
    }
    replay->extent = MAX(replay->extent, extent);
    replay->seen_ms = entry->ended_ms;
}

static void see_whole(struct replay *replay, const struct history_entry *entry, struct str text,
                      bool exact)
{
    buf_resize(&replay->text, 0);
    see_part(replay, entry, text, VIEW_WHOLE);
    replay->exact = exact;
    replay->user_spoke = replay->tool_ran = false;
    replay->changed_by_tool = replay->changed_on_purpose = false;
    replay->saved_ms = 0;
}

static void replay_read(struct replay *replay, const struct history_entry *read)
{
    struct str text = history_text_shown(replay->arena, read);
    size_t skipped = MAX(json_get_count(read->args, "offset"), 1) - 1;
    bool to_the_end = text.len == read->output.len, adjoins = skipped <= replay->lines_read;

    if (!skipped && to_the_end)
        see_whole(replay, read, text, true);
    else
        see_part(replay, read, text, adjoins && to_the_end ? VIEW_WHOLE : VIEW_CUT);
    if (adjoins)
        replay->lines_read =
            MAX(replay->lines_read, skipped + split_lines(replay->arena, text).len);
}

static void replay_edit(struct replay *replay, const struct history_entry *edit)
{
    struct arena scratch = { 0 };
    const char *written = json_get_string(edit->args, "content");
    struct str text = buf_str(&replay->text);

    /* An edit that went to pi's write holds the whole file, which the model may not have seen. */
    if (!written)
        entries_apply(&scratch, json_get(edit->args, "edits"), &text);
    else if (replay->extent == VIEW_WHOLE &&
             (!replay->exact || same(edit->op.before, fingerprint(&scratch, text))))
        text = str(written);
    text = str(str_dup(&scratch, text));
    buf_resize(&replay->text, 0);
    buf_add(&replay->text, text);
    if (!replay->extent)
        see_part(replay, edit, str(""), VIEW_LOST);

    /*
     * The edit hides the time of an earlier change. That was a tool's if one ran and the user had
     * no turn. If the file is not as the edit left it, an extension has formatted it.
     */
    if (modified_during(replay, edit))
        replay->changed_by_tool |=
            replay->extent == VIEW_LOST || (replay->tool_ran && !replay->user_spoke) ||
            (edit->op.after && !same(edit->op.after, fingerprint(&scratch, replay->present)));
    arena_release(&scratch);
}

static void replay_file_tool(struct replay *replay, const struct history_entry *entry)
{
    const char *path = entry->op.path;

    if (!path)
        path = path_opened_by(replay->workspace, replay->arena, entry->tool,
                              str(json_get_string(entry->args, "path")).ptr);
    if (entry->failed || entry->op.kind == FILE_OP_FETCHED || !is_the_file(replay, path))
        return;
    replay->is_watched |= entry->op.path && replay->modified_ms;
    if (same(entry->tool, "read")) {
        replay_read(replay, entry);
    } else if (same(entry->tool, "edit") || entry->op.kind == FILE_OP_EDITED) {
        replay_edit(replay, entry);
    } else {
        see_whole(replay, entry, str(json_get_string(entry->args, "content")), true);
        replay->changed_by_tool = modified_during(replay, entry);
    }
}

struct command_use {
    bool prints, prints_whole, changes; /* the file */
    bool only_looks, starts_job;
};

static struct command_use use_by_command(const struct replay *replay, enum shell shell,
                                         const char *command)
{
    struct arena scratch = { 0 };
    struct effects effects = { 0 };
    struct command_use use = { .only_looks = true };
    struct shell_calls calls = shell_calls(&scratch, replay->workspace, shell, command);
    bool diverted = false;

    EACH(call, calls) {
        diverted |= call->command && call->command->join == SHELL_PIPE;
        use.starts_job |= call->command && call->command->join == SHELL_BACKGROUND;
    }
    shell_effects_of_calls(&scratch, replay->workspace, calls, &effects);
    EACH(effect, effects) {
        use.only_looks &= effect->kind == EFFECT_READS;
        diverted |= effect->kind == EFFECT_CHANGES;
        if (!is_the_file(replay, effect->path))
            continue;
        use.changes |= effect->kind >= EFFECT_CHANGES;
        use.prints |= effect->kind == EFFECT_READS;
        use.prints_whole |= effect->kind == EFFECT_READS &&
                            strings_have(spec_edits.whole_printers, str(effect->program));
    }
    use.prints_whole &= !diverted;
    arena_release(&scratch);
    return use;
}

/* The output of any tool, or the text of a user's message. */
static void replay_output(struct replay *replay, const struct history_entry *entry,
                          struct command_use use)
{
    struct str present = str_trim(replay->present);
    struct str text = use.prints ? history_text_shown(replay->arena, entry) : entry->output;
    struct str piece = str_trim(text);
    bool has_present = present.len && entry->ended_ms >= replay->modified_ms &&
                       (use.prints || replay->extent) && str_find(text, present) != NOT_FOUND;
    bool is_cut = text.len < entry->output.len || (piece.len && piece.len < present.len &&
                                                   !memcmp(piece.ptr, present.ptr, piece.len));

    /* The model wrote this reply before it saw the output. */
    if (entry->in_this_reply)
        return;

    /* Output such as that of `cat -A` differs from the file, so it must not replace a true view. */
    if (replay->extent == VIEW_WHOLE && replay->modified_ms &&
        replay->modified_ms <= replay->seen_ms)
        use.prints_whole = false;
    if (has_present && replay->modified_ms)
        see_whole(replay, entry, replay->present, true);
    else if (use.prints_whole && text.len == entry->output.len && !entry->failed)
        see_whole(replay, entry, text, false);
    else if (use.prints)
        see_part(replay, entry, text, is_cut ? VIEW_CUT : VIEW_PRINTED);
}

/* Whether a script or another extension's tool may have shown the file, going by its arguments. */
static bool names_file(const struct replay *replay, const struct history_entry *entry)
{
    if (!entry->args || entry->failed)
        return false;

    struct str args = str(json_print(replay->arena, entry->args));
    struct str name = str(path_name(replay->path));

    if (path_ignores_case())
        return str_has(utf8_lower(replay->arena, args), utf8_lower(replay->arena, name).ptr);
    return str_has(args, name.ptr);
}

/* Takes note of the job that `entry` has left, if any. One that & has started has no known end. */
static void replay_job(struct replay *replay, const struct history_entry *entry, bool starts_job)
{
    const struct background_job *job = background_job_of(replay->jobs, entry->call_id);
    int64_t until_ms = job && job->ended_ms ? job->ended_ms : INT64_MAX;

    if (!job && !starts_job)
        return;
    replay->jobs_until_ms = MAX(replay->jobs_until_ms, until_ms);
    replay->in_background |=
        replay->modified_ms >= entry->started_ms && replay->modified_ms <= until_ms;
}

/* A command, or another extension's tool, which is assumed to change files. */
static void replay_other_tool(struct replay *replay, const struct history_entry *entry)
{
    const char *command = json_get_string(entry->args, "command");
    enum shell shell = shell_of_tool(entry->tool);
    struct command_use use = { .only_looks =
                                   builtin_named(str(entry->tool)) ||
                                   strings_have(spec_pi.read_only_tools, str(entry->tool)) };

    if (command)
        use = use_by_command(replay, shell ? shell : SHELL_BASH, command);
    else if (!builtin_named(str(entry->tool)) && !replay->extent && names_file(replay, entry))
        see_part(replay, entry, str(""), VIEW_LOST);
    replay_output(replay, entry, use);
    if (use.only_looks)
        return;
    replay->tool_ran = true;
    replay->changed_by_tool |= modified_during(replay, entry);
    replay_job(replay, entry, use.starts_job);

    /* `mv` and `cp -p` give the file a time from before the command. */
    if (use.changes && replay->modified_ms <= entry->ended_ms) {
        replay->changed_by_tool = true;
        replay->changed_on_purpose = replay->is_watched || !replay->user_spoke;
    }
    if (use.changes && !replay->extent)
        see_part(replay, entry, str(""), VIEW_LOST);
}

/* Moves `rest` past `start`, and gives the text from there up to `end`. */
static bool find_between(struct str *rest, const char *start, const char *end, struct str *found)
{
    size_t at = str_find(*rest, str(start));

    if (at == NOT_FOUND)
        return false;
    *rest = str_from(*rest, at + strlen(start));
    at = str_find(*rest, str(end));
    *found = str_slice(*rest, 0, MIN(at, rest->len));
    *rest = str_from(*rest, found->len);
    return at != NOT_FOUND;
}

static void replay_user_message(struct replay *replay, const struct history_entry *message)
{
    struct str rest = message->output, found;
    struct command_use use = { 0 };

    /* A background job counts only until the end of its run. */
    replay->changed_by_tool |= replay->in_background && replay->modified_ms <= message->started_ms;
    replay->in_background = false;
    replay->jobs_until_ms = MIN(replay->jobs_until_ms, message->started_ms);
    replay->user_spoke = true;

    if (str_starts(rest, spec_pi.user_command_start) &&
        find_between(&rest, spec_pi.user_command_start, "`\n", &found))
        use = use_by_command(replay, SHELL_BASH, str_dup(replay->arena, found));
    replay_output(replay, message, use);
    while (find_between(&rest, spec_pi.attachment_start, "\">", &found))
        if (is_the_file(replay, str_dup(replay->arena, found)))
            see_whole(replay, message, rest, false);
}

static void replay_saves(struct replay *replay, const struct history_entry *entry)
{
    JSON_EACH(save, entry->saves) {
        double time = cJSON_GetNumberValue(save);

        if (replay->extent && time > (double)MAX(replay->seen_ms, replay->jobs_until_ms) &&
            time <= (double)replay->modified_ms && is_the_file(replay, save->string))
            replay->saved_ms = (int64_t)time;
    }
}

static enum last_change last_change_of(const struct replay *replay)
{
    /* What the model does to a file after someone's save does not excuse undoing that save. */
    if (replay->saved_ms && (replay->changed_by_tool || replay->modified_ms > replay->saved_ms))
        return CHANGED_BY_OTHERS;
    if (replay->changed_on_purpose)
        return CHANGED_ON_PURPOSE;
    if (replay->changed_by_tool || replay->in_background)
        return CHANGED_BY_TOOL;
    if (!replay->modified_ms)
        return replay->tool_ran && !replay->user_spoke ? CHANGED_BY_TOOL : CHANGED_AT_UNKNOWN_TIME;
    return replay->modified_ms > replay->seen_ms ? CHANGED_BY_OTHERS : CHANGED_BEFORE_VIEW;
}

static void add_once(struct arena *arena, cJSON *paths, const char *path)
{
    if (path && !json_has_string(paths, path))
        json_add_string(arena, paths, NULL, path);
}

const cJSON *saves_since_last_call(struct arena *arena, const struct host *host,
                                   struct effects files)
{
    cJSON *paths = json_array(arena), *saves = json_object(arena);
    int64_t since_ms = 0;

    EACH(entry, host->history) {
        if (entry->tool)
            since_ms = MAX(since_ms, entry->ended_ms);
        add_once(arena, paths, entry->op.path);
    }
    EACH(file, files)
        if (file->kind >= EFFECT_CHANGES)
            add_once(arena, paths, file->path);
    JSON_EACH(path, paths) {
        int64_t time = modified_ms_of(&host->workspace, path->valuestring);

        if (time > since_ms)
            json_add_number(arena, saves, path->valuestring, (double)time);
    }
    return json_first(saves) ? saves : NULL;
}

struct file_view file_view_of(struct arena *arena, const struct host *host, const char *path,
                              struct str present)
{
    struct replay replay = { .arena = arena,
                             .workspace = &host->workspace,
                             .jobs = host->jobs,
                             .path = path,
                             .present = present,
                             .modified_ms = modified_ms_of(&host->workspace, path),
                             .text = buf_new(arena) };

    EACH(entry, host->history) {
        replay_saves(&replay, entry);
        if (entry->from_user)
            replay_user_message(&replay, entry);
        else if (same(entry->tool, "read") || same(entry->tool, "edit") ||
                 same(entry->tool, "write"))
            replay_file_tool(&replay, entry);
        else if (entry->tool)
            replay_other_tool(&replay, entry);
    }
    return (struct file_view){ .extent = replay.extent,
                               .text = buf_str(&replay.text),
                               .exact = replay.exact,
                               .last_change = last_change_of(&replay) };
}
