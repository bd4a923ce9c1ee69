#include "commands/slash_resume.h"

#include "base/os.h"
#include "base/utf8.h"
#include "commands/slash_parts.h"
#include "generated/messages.h"
#include "resume/compaction.h"
#include "resume/convert.h"

/* pi's menu does not scroll. */
#define TASKS_PER_PAGE 10
#define LONGEST_ID 80

struct task_menu {
    struct workspace workspace;
    struct tasks tasks; /* from the page that is shown on */
};

static const char *printable_id(struct arena *arena, const char *id)
{
    return utf8_one_line(arena, str(id), LONGEST_ID);
}

static const char *task_label(struct arena *arena, const struct task *task)
{
    return msg_resume_item(arena, .date = task_date(arena, task), .title = task->title,
                           .id = printable_id(arena, task->id));
}

static void open_task(struct job *job, const struct task *task)
{
    struct arena *arena = &job->arena;
    const struct command *command = job->state;
    struct buf skipped = buf_new(arena);
    cJSON *json = json_object(arena);
    const cJSON *messages = task_convert(arena, &command->task_menu->workspace, task,
                                         task_log_read(arena, task, &skipped));

    if (skipped.len)
        job_say(job, skipped.ptr);
    if (!messages) {
        job_fail(job, msg_resume_empty(arena, .id = printable_id(arena, task->id)));
        return;
    }
    json_add_string(arena, json, "name", task->title);
    json_add(arena, json, "messages", messages);
    json_add(arena, json, "compaction",
             task_compaction(arena, messages, json_get_count(command->request, "contextWindow")));
    job_done(job, NULL, json_member(arena, "task", json));
}

static void show_page(struct job *job);

static void on_task_chosen(struct job *job, const cJSON *answer)
{
    struct tasks *tasks = &((struct command *)job->state)->task_menu->tasks;
    size_t index = choice(job, answer, MIN(tasks->len, TASKS_PER_PAGE + 1));

    if (index == TASKS_PER_PAGE) {
        tasks->at += TASKS_PER_PAGE;
        tasks->len -= TASKS_PER_PAGE;
        show_page(job);
    } else if (index != NOT_FOUND) {
        open_task(job, &tasks->at[index]);
    }
}

static void show_page(struct job *job)
{
    struct arena *arena = &job->arena;
    struct tasks tasks = ((struct command *)job->state)->task_menu->tasks;
    cJSON *labels = json_array(arena);

    for (size_t i = 0; i < MIN(tasks.len, TASKS_PER_PAGE); i++)
        json_add_string(arena, labels, NULL, task_label(arena, &tasks.at[i]));
    if (tasks.len > TASKS_PER_PAGE)
        json_add_string(arena, labels, NULL, msg_resume_older(arena));
    select_one(job, msg_resume_ask(arena), labels, on_task_chosen);
}

void resume_task(struct job *job)
{
    struct arena *arena = &job->arena;
    struct command *command = job->state;
    struct task_menu *menu = command->task_menu = NEW(arena, struct task_menu);
    const char *cwd = json_get_string(command->request, "cwd"), *id = command->argument;
    struct buf skipped = buf_new(arena);

    menu->workspace = workspace_new(arena, &job->config, cwd ? cwd : os_current_folder(arena));
    menu->tasks = tasks_find(arena, &menu->workspace, id, &skipped);
    if (skipped.len)
        job_say(job, skipped.ptr);

    if (id && menu->tasks.len) {
        open_task(job, menu->tasks.at);
    } else if (id) {
        job_fail(job, msg_resume_unknown(arena, .id = printable_id(arena, id)));
    } else if (!menu->tasks.len) {
        end_with(job, msg_resume_none(arena, .folder = menu->workspace.root));
    } else if (json_get_bool(command->request, "hasScreen")) {
        show_page(job);
    } else {
        EACH(task, menu->tasks)
            job_say(job, task_label(arena, task));
        end_with(job, msg_resume_how(arena));
    }
}
