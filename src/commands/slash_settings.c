#include "commands/slash_settings.h"

#include "commands/slash_parts.h"
#include "commands/user_state.h"
#include "generated/messages.h"
#include "request/dialect.h"
#include "request/model_quirks.h"

/* Says which dialect the current model gets, and why. */
static const char *describe_dialect(struct job *job)
{
    static const char *(*const reasons[])(struct arena * arena) = {
        [DIALECT_USUAL] = msg_dialect_usual,
        [DIALECT_BY_VARIABLE] = msg_dialect_by_variable,
        [DIALECT_SAVED] = msg_dialect_by_choice,
        [DIALECT_OF_FAMILY] = msg_dialect_of_family,
        [DIALECT_TOOLS_UNLISTED] = msg_dialect_tools_unlisted,
        [DIALECT_TOOLS_REFUSED] = msg_dialect_tools_refused,
    };
    struct arena *arena = &job->arena;
    const cJSON *model = json_get(((struct command *)job->state)->request, "model");
    struct dialect dialect;
    failure_t failure =
        dialect_choose(arena, &job->config, model,
                       model_quirks_load(arena, &job->config, model_id(job)), &dialect);

    if (failure)
        return failure;
    return msg_dialect_in_use(arena, .model = model_id(job),
                              .dialect = dialect.native ? "native" : "xml",
                              .reason = reasons[dialect.reason](arena));
}

/* NULL goes back to the default, and gives a model that has refused functions another try. */
static void save_dialect(struct job *job, const char *dialect)
{
    struct arena *arena = &job->arena;
    struct model_quirks quirks = model_quirks_load(arena, &job->config, model_id(job));

    if (job_failed(job, settings_save_dialect(arena, &job->config, model_id(job), dialect)))
        return;
    if (!dialect && quirks.no_tools) {
        quirks.no_tools = false;
        model_quirks_save(arena, &job->config, model_id(job), &quirks);
    }
    end_with(job, msg_dialect_saved(arena, .in_use = describe_dialect(job)));
}

static void on_dialect_chosen(struct job *job, const cJSON *answer)
{
    static const char *const dialects[] = { "xml", "native", NULL };
    size_t index = choice(job, answer, COUNT(dialects));

    if (index != NOT_FOUND)
        save_dialect(job, dialects[index]);
}

void choose_dialect(struct job *job)
{
    struct arena *arena = &job->arena;
    const char *wanted = ((struct command *)job->state)->argument;
    cJSON *labels = json_array(arena);

    if (!model_id(job)) {
        job_fail(job, msg_dialect_needs_model(arena));
    } else if (same(wanted, "xml") || same(wanted, "native")) {
        save_dialect(job, wanted);
    } else if (same(wanted, "default")) {
        save_dialect(job, NULL);
    } else if (wanted) {
        job_fail(job, msg_slash_usage(arena));
    } else {
        job_say(job, describe_dialect(job));
        json_add_string(arena, labels, NULL, msg_dialect_xml(arena));
        json_add_string(arena, labels, NULL, msg_dialect_native(arena));
        json_add_string(arena, labels, NULL, msg_dialect_default(arena));
        select_one(job, msg_ask_dialect(arena, .model = model_id(job)), labels, on_dialect_chosen);
    }
}

static void save_setting(struct job *job, size_t value)
{
    const struct setting *setting = ((struct command *)job->state)->setting;
    const char *saved =
        msg_setting_is(&job->arena, .name = setting->name, .value = setting->values[value]);

    if (job_failed(job, setting_save(&job->arena, &job->config, setting, value)))
        return;
    if (config_env(&job->config, setting->variable))
        saved = msg_setting_overruled(&job->arena, .saved = saved, .variable = setting->variable);
    end_saved(job, saved, setting->name);
}

static void on_setting_chosen(struct job *job, const cJSON *answer)
{
    size_t index = choice(job, answer, ((struct command *)job->state)->setting->count);

    if (index != NOT_FOUND)
        save_setting(job, index);
}

static void choose_setting(struct job *job, const struct setting *setting, const char *question)
{
    struct arena *arena = &job->arena;
    struct command *command = job->state;
    cJSON *labels = json_array(arena);
    size_t value;

    command->setting = setting;
    if (command->argument) {
        if (!job_failed(job,
                        setting_parse(arena, setting, format(arena, "/cline %s", setting->name),
                                      command->argument, &value)))
            save_setting(job, value);
        return;
    }
    if (setting_read(arena, &job->config, setting, NULL, &value))
        value = NOT_FOUND;
    for (size_t i = 0; i < setting->count; i++)
        json_add_string(arena, labels, NULL,
                        i == value ? msg_choice_current(arena, .choice = setting->values[i])
                                   : setting->values[i]);
    select_one(job, question, labels, on_setting_chosen);
}

void choose_approval(struct job *job)
{
    choose_setting(job, &setting_approve, msg_ask_approve(&job->arena));
}

void choose_web(struct job *job)
{
    choose_setting(job, &setting_web, msg_ask_web(&job->arena));
}

void choose_mcp(struct job *job)
{
    choose_setting(job, &setting_mcp, msg_ask_mcp(&job->arena));
}

static void add_setting(struct job *job, struct buf *line, const struct setting *setting,
                        const cJSON *choices)
{
    size_t value;
    failure_t failure = setting_read(&job->arena, &job->config, setting, choices, &value);

    if (failure)
        job_say(job, failure);
    else if (value)
        buf_add_item(
            line, SEPARATOR,
            msg_setting_is(&job->arena, .name = setting->name, .value = setting->values[value]));
}

void tell_setup(struct job *job)
{
    const cJSON *request = ((struct command *)job->state)->request;
    struct buf line = buf_new(&job->arena);
    size_t servers = user_state_unused_servers(job);

    add_setting(job, &line, &setting_mode, request);
    add_setting(job, &line, &setting_approve, NULL);
    add_setting(job, &line, &setting_web, NULL);
    add_setting(job, &line, &setting_mcp, NULL);
    for (size_t i = 0; i < setting_mode.count; i++) {
        const char *mode = setting_mode.values[i];
        const char *model = settings_mode_model(&job->arena, &job->config, mode);

        if (model)
            buf_add_item(&line, SEPARATOR,
                         msg_mode_model_is(&job->arena, .mode = mode, .model = model));
    }
    if (servers)
        buf_add_item(&line, SEPARATOR, msg_mcp_count_off(&job->arena, .count = servers));
    JSON_EACH(counts, json_get(request, "counts"))
        buf_add_item(&line, SEPARATOR, cJSON_GetStringValue(counts));
    if (line.len)
        job_say(job, line.ptr);
    if (model_id(job))
        job_say(job, describe_dialect(job));
}
