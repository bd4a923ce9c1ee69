/* What the subcommands of /cline share. Each gets a job whose `state` is a `struct command`. */
#pragma once

#include "config/settings.h"
#include "net/event.h"

/* Stands between the items of the overview, which shares its lines so as to fit one screen. */
#define SEPARATOR " | "

struct command {
    const cJSON *request;
    const char *argument; /* what follows the subcommand, or NULL */
    bool more;            /* the menu shown is the second */
    const cJSON *organizations;
    const struct setting *setting;
    struct task_menu *task_menu;
    const char *mode;    /* whose model is being chosen */
    const cJSON *models; /* those that are offered for it */
};

static inline const char *model_id(const struct job *job)
{
    return json_get_string(json_get(((struct command *)job->state)->request, "model"), "id");
}

static inline void end_with(struct job *job, const char *text)
{
    if (text)
        job_say(job, text);
    job_done(job, NULL, NULL);
}

/* Ends with the name of what was `saved`, so that the extension can apply it at once. */
static inline void end_saved(struct job *job, const char *text, const char *saved)
{
    job_say(job, text);
    job_done(job, NULL, json_member(&job->arena, "saved", json_string(&job->arena, saved)));
}

/* The answer is the index of the choice. */
static inline void select_one(struct job *job, const char *title, const cJSON *options,
                              void (*on_answer)(struct job *job, const cJSON *answer))
{
    job_ask(job,
            &(struct event){ EVENT_SELECT, title, json_member(&job->arena, "options", options) },
            on_answer);
}

/* The chosen index; if there is none, ends the job and returns NOT_FOUND. */
static inline size_t choice(struct job *job, const cJSON *answer, size_t count)
{
    if (cJSON_IsNumber(answer) && answer->valuedouble >= 0 && answer->valuedouble < (double)count)
        return (size_t)answer->valuedouble;
    end_with(job, NULL);
    return NOT_FOUND;
}
