/* What we know of the pi session that a reply's calls are for. */
#pragma once

#include "config/settings.h"
#include "host/background.h"
#include "host/file_history.h"
#include "spec/toolset.h"
#include "workspace/disk.h"

struct host {
    const struct toolset *toolset;
    struct workspace workspace;
    const char *model;  /* the model's id, or NULL */
    const char *system; /* pi's system prompt, which lists the skills */
    const char *bash;   /* the path of the program behind pi's bash tool, or NULL if not known */
    const cJSON *env;   /* variables that win over the process's */
    bool plan_mode;     /* the session is in Plan mode, so no call may change anything */
    enum approval approval;
    bool has_hook; /* the extension has the guard judge each call again just before it runs */
    bool can_ask;  /* it does, and has a screen on which to ask the user */
    const cJSON *annotations; /* by tool name: what the tool declares, such as readOnlyHint */
    /*
     * Each namespace that pi has, and each tool without one: the descriptions, by name, of the
     * tools in it that are not declared. NULL if that is not known.
     */
    const cJSON *indirect_tools;
    const cJSON *remembered; /* strings that the guard has had the extension keep for the session */
    const cJSON *rules;      /* the user's, weakest first, each with `path`, `globs` and `text` */
    bool no_calls;           /* the reply must hand pi no call */
    struct file_history history;
    struct background_jobs jobs;
};

/* Whether `setting`, such as "NAME=value", holds. The value's case and padding do not count. */
bool host_has_setting(const struct host *host, const char *setting);
