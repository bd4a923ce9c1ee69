#include "resume/task_list.h"

#include <stdlib.h>

#include "base/limits.h"
#include "base/os.h"
#include "base/template.h"
#include "base/utf8.h"
#include "generated/messages.h"
#include "net/date.h"
#include "resume/stored_text.h"
#include "workspace/cline_folders.h"

#define TITLE_BYTES 72

struct finder {
    struct arena *arena;
    const struct workspace *workspace;
    const char *id;
    struct buf *skipped;
    struct tasks tasks;
};

int64_t stored_time(struct arena *arena, const cJSON *value)
{
    struct str text = str(cJSON_GetStringValue(value));
    double ms = cJSON_IsNumber(value) ? value->valuedouble : 0;
    long long digits;

    if (str_to_int(text, &digits))
        ms = (double)digits;
    else if (text.len)
        ms = (double)date_parse(arena, text.ptr);
    return ms > 0 && ms < 1e14 ? (int64_t)ms : 0;
}

static const char *file_path(struct arena *arena, const struct task *task, const char *name)
{
    return path_join(arena, task->folder, FILL(arena, name, "id", task->id));
}

const cJSON *task_file(struct arena *arena, const struct task *task, const char *name, int type,
                       struct buf *skipped)
{
    const cJSON *json;
    failure_t failure = cline_file_read(arena, file_path(arena, task, name), type, &json);

    if (failure)
        buf_add_item(skipped, "\n", failure);
    return json;
}

/* Takes a missing title or `cwd` from the first message, and parses none of the others. */
static void read_first_message(struct arena *arena, struct task *task, const char *path)
{
    struct arena scratch = { 0 };
    struct buf file = buf_new(&scratch);
    struct passage around = spec_resume.task_folder;
    struct str rest = os_read_file(path, MAX_CLINE_FILE_BYTES, &file) ? str("") : buf_str(&file);
    struct str before;

    str_split(&rest, '[', &before);
    rest = str_trim(rest);
    rest.len = MIN(rest.len, json_extent(rest, NULL));

    const cJSON *content = json_get(json_parse(&scratch, rest), "content");

    JSON_EACH(block, content) {
        struct str text = str(json_get_string(block, "text"));
        size_t start = str_find(text, str(around.from));

        if (!task->title)
            task->title = str_dup(arena, text);
        if (task->cwd || start == NOT_FOUND)
            continue;
        text = str_from(text, start + strlen(around.from));
        if (str_has(text, around.through))
            task->cwd = str_dup(arena, str_slice(text, 0, str_find(text, str(around.through))));
    }
    arena_release(&scratch);
}

static bool is_in_project(const struct finder *finder, const char *cwd)
{
    const struct workspace *workspace = finder->workspace;

    return cwd && path_inside(path_real(workspace, finder->arena, workspace->root),
                              path_real(workspace, finder->arena, cwd));
}

static void add_task(struct finder *finder, struct task task, const char *messages_file)
{
    struct arena *arena = finder->arena;
    const char *path = file_path(arena, &task, messages_file);
    struct os_stat messages = os_stat(path);

    if (!messages.is_file)
        return;
    if (!task.cwd)
        read_first_message(arena, &task, path);
    if (task.cwd)
        task.cwd = path_resolve(finder->workspace, arena, task.cwd);
    if (!finder->id && !is_in_project(finder, task.cwd))
        return;
    if (!task.title)
        read_first_message(arena, &task, path);

    struct stored_text text = stored_text_split(arena, str(task.title), false);
    struct str title = text.wrapped ? text.typed : text.rest;

    task.title = title.len ? utf8_one_line(arena, title, TITLE_BYTES) : msg_resume_untitled(arena);
    if (!task.started_ms)
        task.started_ms = task.updated_ms ? task.updated_ms : messages.modified_ms;
    task.updated_ms = MAX(task.updated_ms, task.started_ms);
    PUSH(arena, finder->tasks, task);
}

/* A task, with only `id` and `folder`, for each entry of `parent` that may be wanted. */
static struct tasks task_folders(const struct finder *finder, const char *parent)
{
    struct os_listing listing = os_list_folder(finder->arena, parent, SIZE_MAX);
    struct tasks tasks = { 0 };

    EACH(entry, listing)
        if (!finder->id || same(finder->id, entry->name))
            PUSH(finder->arena, tasks,
                 (struct task){ .id = entry->name,
                                .folder = path_join(finder->arena, parent, entry->name) });
    return tasks;
}

static const char *either(const char *first, const char *second)
{
    return str(first).len ? first : second;
}

static void add_sessions(struct finder *finder, const char *parent)
{
    struct arena *arena = finder->arena;
    struct tasks tasks = task_folders(finder, parent);

    EACH(task, tasks) {
        const cJSON *manifest =
            task_file(arena, task, spec_resume.manifest_file, cJSON_Object, finder->skipped);

        task->is_session = true;
        task->title = either(json_get_string(json_get(manifest, "metadata"), "title"),
                             json_get_string(manifest, "prompt"));
        task->cwd =
            either(json_get_string(manifest, "cwd"), json_get_string(manifest, "workspace_root"));
        task->started_ms = stored_time(arena, json_get(manifest, "started_at"));
        task->updated_ms = stored_time(arena, json_get(manifest, "ended_at"));
        add_task(finder, *task, spec_resume.messages_file);
    }
}

/* Goes by the folders and not by the index, which early versions kept in the editor's database. */
static void add_older_tasks(struct finder *finder, const char *storage)
{
    struct arena *arena = finder->arena;
    struct tasks tasks = task_folders(finder, path_join(arena, storage, spec_resume.tasks));
    const cJSON *index = NULL;

    if (tasks.len || !finder->id)
        index = task_file(arena, &(struct task){ .folder = storage }, spec_resume.task_index,
                          cJSON_Array, finder->skipped);
    EACH(task, tasks) {
        const cJSON *item = json_first(index);

        while (item && !same(json_get_string(item, "id"), task->id))
            item = item->next;
        task->title = json_get_string(item, "task");
        task->cwd = json_get_string(item, "cwdOnTaskInitialization");
        task->updated_ms = stored_time(arena, json_get(item, "ts"));
        task->deleted_range = json_get(item, "conversationHistoryDeletedRange");

        /* The id is the time at which the task began. */
        task->started_ms = stored_time(arena, json_string(arena, task->id));
        add_task(finder, *task, spec_resume.history_file);
    }
}

static int newest_first(const void *left, const void *right)
{
    const struct task *a = left, *b = right;

    if (a->updated_ms != b->updated_ms)
        return a->updated_ms > b->updated_ms ? -1 : 1;
    return strcmp(a->folder, b->folder);
}

/* Cline keeps the old copy of a task that it has migrated, so only the newest of an id counts. */
static struct tasks without_copies(struct arena *arena, struct tasks tasks)
{
    struct tasks kept = { 0 };

    EACH(task, tasks) {
        bool is_copy = false;

        EACH(newer, kept)
            is_copy |= same(newer->id, task->id);
        if (!is_copy)
            PUSH(arena, kept, *task);
    }
    return kept;
}

struct tasks tasks_find(struct arena *arena, const struct workspace *workspace, const char *id,
                        struct buf *skipped)
{
    struct finder finder = { .arena = arena, .workspace = workspace, .id = id, .skipped = skipped };
    const char *sessions = cline_place(arena, workspace, spec_resume.sessions);
    const char *data = cline_place(arena, workspace, spec_setup.data_folder);
    struct strings editors = cline_editor_folders(arena, workspace);

    if (sessions)
        add_sessions(&finder, sessions);
    if (data)
        add_older_tasks(&finder, data);
    EACH(editor, editors)
        add_older_tasks(&finder, *editor);
    if (finder.tasks.len)
        qsort(finder.tasks.at, finder.tasks.len, sizeof(struct task), newest_first);
    return without_copies(arena, finder.tasks);
}
