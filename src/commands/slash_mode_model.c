#include "commands/slash_mode_model.h"

#include "commands/slash_parts.h"
#include "generated/messages.h"

#define OUR_PROVIDER "cline/"
/* pi's menu does not scroll. */
#define MOST_OFFERED 10

static void save_model(struct job *job, const char *model)
{
    struct arena *arena = &job->arena;
    const char *mode = ((struct command *)job->state)->mode;
    const char *shown = model ? model : msg_mode_model_none(arena);

    if (!job_failed(job, settings_save_mode_model(arena, &job->config, mode, model)))
        end_saved(job, msg_mode_model_is(arena, .mode = mode, .model = shown), mode);
}

/* The choice after the last model is "none". */
static void on_model_chosen(struct job *job, const cJSON *answer)
{
    const cJSON *models = ((struct command *)job->state)->models;
    size_t index = choice(job, answer, cJSON_GetArraySize(models) + 1);

    if (index != NOT_FOUND)
        save_model(job, cJSON_GetStringValue(cJSON_GetArrayItem(models, (int)index)));
}

static void offer(struct arena *arena, cJSON *models, const char *model)
{
    if (model && !json_has_string(models, model) && cJSON_GetArraySize(models) < MOST_OFFERED)
        json_add_string(arena, models, NULL, model);
}

/* Offers the saved model, the one in use, and the first of Cline's. */
static void show_models(struct job *job)
{
    struct arena *arena = &job->arena;
    struct command *command = job->state;
    const char *saved = settings_mode_model(arena, &job->config, command->mode);
    cJSON *models = json_array(arena), *labels = json_array(arena);

    offer(arena, models, saved);
    offer(arena, models, json_get_string(command->request, "modelInUse"));
    JSON_EACH(model, json_get(command->request, "available"))
        if (str_starts(str(model->valuestring), OUR_PROVIDER))
            offer(arena, models, model->valuestring);
    JSON_EACH(model, models)
        json_add_string(arena, labels, NULL,
                        same(model->valuestring, saved) ? msg_choice_current(arena, .choice = saved)
                                                        : model->valuestring);
    json_add_string(arena, labels, NULL, msg_mode_model_none(arena));
    command->models = models;
    select_one(job, msg_ask_mode_model(arena, .mode = command->mode), labels, on_model_chosen);
}

static void choose_model(struct job *job, const char *mode)
{
    struct command *command = job->state;
    const cJSON *available = json_get(command->request, "available");
    const char *wanted = command->argument;
    /* A Cline model's id, such as anthropic/x, also reads as provider/id. Cline's wins. */
    const char *ours = format(&job->arena, OUR_PROVIDER "%s", str(wanted).ptr);

    command->mode = mode;
    if (!wanted)
        show_models(job);
    else if (str_is_nocase(str(wanted), "off"))
        save_model(job, NULL);
    else if (json_has_string(available, ours))
        save_model(job, ours);
    else if (json_has_string(available, wanted))
        save_model(job, wanted);
    else
        job_fail(job, msg_mode_model_unknown(&job->arena, .model = wanted));
}

void choose_plan_model(struct job *job)
{
    choose_model(job, "plan");
}

void choose_act_model(struct job *job)
{
    choose_model(job, "act");
}
