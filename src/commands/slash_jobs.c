#include "commands/slash_jobs.h"

#include "commands/slash_parts.h"
#include "generated/messages.h"
#include "host/background.h"

static struct background_jobs running_jobs(struct job *job)
{
    const struct command *command = job->state;

    return background_jobs_read(&job->arena, json_get(command->request, "jobs"));
}

/* An `index` past the last job stands for all. */
static void stop_jobs(struct job *job, struct background_jobs running, size_t index)
{
    struct arena *arena = &job->arena;
    cJSON *ids = json_array(arena);

    for (size_t i = 0; i < running.len; i++) {
        if (i != index && index < running.len)
            continue;
        json_add_string(arena, ids, NULL, running.at[i].call_id);
        job_say(job, msg_job_stopped(arena, .command = running.at[i].command));
    }
    job_done(job, NULL, json_member(arena, "stopJobs", ids));
}

static void on_job_chosen(struct job *job, const cJSON *answer)
{
    struct background_jobs running = running_jobs(job);
    size_t index = choice(job, answer, running.len + 1);

    if (index != NOT_FOUND)
        stop_jobs(job, running, index);
}

static void offer_jobs(struct job *job, struct background_jobs running)
{
    struct arena *arena = &job->arena;
    cJSON *labels = json_array(arena);

    for (size_t i = 0; i < running.len; i++)
        json_add_string(arena, labels, NULL,
                        msg_job_listed(arena, .number = i + 1, .command = running.at[i].command,
                                       .log = running.at[i].log));
    if (running.len > 1)
        json_add_string(arena, labels, NULL, msg_jobs_all(arena));
    select_one(job, msg_ask_job(arena), labels, on_job_chosen);
}

void choose_job(struct job *job)
{
    const struct command *command = job->state;
    struct background_jobs running = running_jobs(job);

    if (command->argument && !same(command->argument, "stop"))
        job_fail(job, msg_slash_usage(&job->arena));
    else if (!running.len)
        end_with(job, msg_jobs_none(&job->arena));
    else if (command->argument)
        stop_jobs(job, running, running.len);
    else
        offer_jobs(job, running);
}
