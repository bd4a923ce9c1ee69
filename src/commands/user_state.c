#include "commands/user_state.h"

#include "base/os.h"
#include "cline/web.h"
#include "config/settings.h"
#include "generated/messages.h"
#include "workspace/cline_mcp.h"

#define NOTICES_FILE "noticed.json"
#define NOTICES_VERSION 1

/*
 * The model to switch to with `mode`, or NULL. A mode without its own gets back the model that was
 * in use before the other mode's, unless the user has chosen a third since.
 */
static const char *model_for(struct job *job, const cJSON *request, size_t mode)
{
    const char *own = settings_mode_model(&job->arena, &job->config, setting_mode.values[mode]);
    const char *other = settings_mode_model(&job->arena, &job->config, setting_mode.values[!mode]);

    if (!own && same(other, json_get_string(request, "modelInUse")))
        return json_get_string(request, "modelBefore");
    return own;
}

/* An invalid setting counts as unset here. The chat or /cline reports it. */
void user_state_settings(struct job *job, const cJSON *request)
{
    struct arena *arena = &job->arena;
    cJSON *settings = json_object(arena);
    bool fixed = config_env(&job->config, setting_mode.variable);
    size_t mode, web;

    if ((fixed || json_get(request, setting_mode.name)) &&
        !setting_read(arena, &job->config, &setting_mode, request, &mode)) {
        json_add_string(arena, settings, "mode", setting_mode.values[mode]);
        json_add_string(arena, settings, "model", fixed ? NULL : model_for(job, request, mode));
    }
    json_add_flag(arena, settings, "modeFixed", fixed);
    if (!setting_read(arena, &job->config, &setting_web, NULL, &web) && web)
        json_add(arena, settings, "webTools", web_tools(arena));
    job_done(job, NULL, json_member(arena, "settings", settings));
}

/* Adds `item` to `list` in noticed.json. False if it was there already. */
static bool is_first_notice(struct job *job, const char *list, const char *item)
{
    struct arena *arena = &job->arena;
    int lock = config_files_lock(arena, &job->config);
    cJSON *items = json_array(arena);
    const cJSON *file;

    config_file_load(arena, &job->config, NOTICES_FILE, NOTICES_VERSION, &file);
    if (!file)
        file = json_member(arena, "version", json_number(arena, NOTICES_VERSION));
    JSON_EACH(earlier, json_get(file, list))
        json_add(arena, items, NULL, earlier);

    bool is_first = !json_has_string(items, item);

    if (is_first) {
        json_add_string(arena, items, NULL, item);

        /* Tell the user even if the file cannot be saved. The notice then comes again next time. */
        failure_t unsaved = config_file_save(arena, &job->config, NOTICES_FILE,
                                             json_with(arena, file, list, items));

        (void)unsaved;
    }
    os_unlock(lock);
    return is_first;
}

void user_state_notice(struct job *job, const cJSON *request)
{
    bool is_first = is_first_notice(job, "projects", str(json_get_string(request, "cwd")).ptr);

    job_done(job, NULL, json_member(&job->arena, "firstNotice", json_bool(&job->arena, is_first)));
}

static struct cline_mcp read_servers(struct job *job)
{
    struct workspace workspace =
        workspace_new(&job->arena, &job->config, os_current_folder(&job->arena));

    return cline_mcp_read(&job->arena, &workspace);
}

size_t user_state_unused_servers(struct job *job)
{
    size_t on;

    if (setting_read(&job->arena, &job->config, &setting_mcp, NULL, &on) || on)
        return 0;
    return cJSON_GetArraySize(read_servers(job).servers);
}

void user_state_mcp_offer(struct job *job, const cJSON *request)
{
    size_t count = user_state_unused_servers(job);

    (void)request;
    if (count && !config_env(&job->config, setting_mcp.variable) &&
        is_first_notice(job, "offers", setting_mcp.name))
        job_say(job, msg_mcp_offer(&job->arena, .count = count));
    job_done(job, NULL, NULL);
}

void user_state_mcp(struct job *job, const cJSON *request)
{
    struct cline_mcp mcp = { 0 };
    size_t on;

    (void)request;
    if (job_failed(job, setting_read(&job->arena, &job->config, &setting_mcp, NULL, &on)))
        return;
    if (on)
        mcp = read_servers(job);
    if (mcp.warnings.len)
        job_say(job, mcp.warnings.ptr);
    job_done(job, NULL, json_member(&job->arena, "servers", mcp.servers));
}
