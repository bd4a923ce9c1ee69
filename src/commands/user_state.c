#include "commands/user_state.h"

#include "base/os.h"
#include "cline/web.h"
#include "config/settings.h"

#define NOTICES_FILE "noticed.json"
#define NOTICES_VERSION 1

/* An invalid setting counts as unset here. The chat or /cline reports it. */
void user_state_settings(struct job *job, const cJSON *request)
{
    struct arena *arena = &job->arena;
    cJSON *settings = json_object(arena);
    bool fixed = config_env(&job->config, setting_mode.variable);
    size_t mode, web;

    if ((fixed || json_get(request, setting_mode.name)) &&
        !setting_read(arena, &job->config, &setting_mode, request, &mode))
        json_add_string(arena, settings, "mode", setting_mode.values[mode]);
    json_add_flag(arena, settings, "modeFixed", fixed);
    if (!setting_read(arena, &job->config, &setting_web, NULL, &web) && web)
        json_add(arena, settings, "webTools", web_tools(arena));
    job_done(job, NULL, json_member(arena, "settings", settings));
}

static void record_notice(struct job *job, const cJSON *request)
{
    struct arena *arena = &job->arena;
    const char *cwd = str(json_get_string(request, "cwd")).ptr;
    cJSON *file = json_object(arena);
    const cJSON *old;

    config_file_load(arena, &job->config, NOTICES_FILE, NOTICES_VERSION, &old);
    if (json_has_string(json_get(old, "projects"), cwd)) {
        job_done(job, NULL, NULL);
        return;
    }
    json_add_number(arena, file, "version", NOTICES_VERSION);

    cJSON *projects = json_add_array(arena, file, "projects");

    JSON_EACH(project, json_get(old, "projects"))
        json_add(arena, projects, NULL, project);
    json_add_string(arena, projects, NULL, cwd);

    /* Warn even if the file cannot be saved. The warning then comes again next time. */
    failure_t unsaved = config_file_save(arena, &job->config, NOTICES_FILE, file);

    (void)unsaved;
    job_done(job, NULL, json_member(arena, "firstNotice", json_bool(arena, true)));
}

void user_state_notice(struct job *job, const cJSON *request)
{
    int lock = config_files_lock(&job->arena, &job->config);

    record_notice(job, request);
    os_unlock(lock);
}
