/* What dispatch knows of the pi session that a call is for. */
#pragma once

#include "config/settings.h"
#include "host/file_history.h"
#include "spec/toolset.h"
#include "workspace/disk.h"
#include "workspace/rule_files.h"

struct host {
    const struct toolset *toolset;
    struct workspace workspace;
    const char *model;  /* its id, or NULL */
    const char *system; /* pi's system prompt, which lists the skills */
    const cJSON *env;   /* variables that win over the process's */
    bool no_task_lists; /* pi's Markdown would drop the boxes of a checklist */
    bool has_widgets;   /* checklists, options and waiting calls go out as events of their own */
    bool plan_mode;     /* nothing may be changed */
    enum approval approval;
    bool can_ask;  /* the extension puts a call's `ask` to the user before the call runs */
    bool no_rules; /* pi has context files switched off */
    bool no_calls; /* the reply must hand pi no call */
    bool keeps_mixed_endings; /* pi's edit does not give all lines the same ending */

    /* May be NULL. It is asked only when a file is about to change, since it reads all history. */
    struct file_history (*recall)(void *context);
    void *context;
};

static inline struct file_history host_file_history(const struct host *host)
{
    return host->recall ? host->recall(host->context) : (struct file_history){ 0 };
}

static inline struct rule_files host_rules(struct arena *arena, const struct host *host)
{
    return host->no_rules ? (struct rule_files){ 0 } : rule_files_load(arena, &host->workspace);
}

/* Whether `setting`, such as "NAME=value", holds. The value's case and padding do not count. */
bool host_has_setting(const struct host *host, const char *setting);
