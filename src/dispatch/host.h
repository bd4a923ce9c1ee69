/* What dispatch knows of the pi session that a call is for. */
#pragma once

#include "dispatch/sightings.h"
#include "spec/toolset.h"
#include "workspace/disk.h"

struct host {
    const struct toolset *toolset;
    struct workspace workspace;
    const char *model;  /* its id, or NULL */
    const char *system; /* pi's system prompt, which lists the skills */
    const cJSON *env;   /* variables that win over the process's */
    bool no_task_lists; /* pi's Markdown would drop the boxes of a checklist */
    bool has_widgets;   /* checklists, options and waiting calls go out as events of their own */
    bool no_calls;      /* the reply must hand pi no call */
    bool keeps_mixed_endings; /* pi's edit does not give all lines the same ending */

    /* May be NULL. It is asked only when a file is about to change, since it reads all history. */
    struct sightings (*recall)(void *context);
    void *context;
};

static inline struct sightings host_sightings(const struct host *host)
{
    return host->recall ? host->recall(host->context) : (struct sightings){ 0 };
}

/* Whether `setting`, such as "NAME=value", holds. The value's case and padding do not count. */
bool host_has_setting(const struct host *host, const char *setting);
