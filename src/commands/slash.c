#include "commands/slash.h"

#include "cline/account.h"
#include "cline/catalog.h"
#include "commands/doctor.h"
#include "config/settings.h"

#define USAGE                                                                                      \
    "Use /cline, /cline org [name], /cline dialect [xml|native], /cline models or /cline doctor "  \
    "[--live]."

struct command {
    const cJSON *request;
    const char *argument; /* what follows the subcommand, or NULL */
    const cJSON *organizations;
};

typedef void subcommand(struct job *job);

static subcommand choose_organization, choose_dialect, refresh_models, run_doctor;

static const struct {
    const char *name, *label;
    subcommand *run;
} subcommands[] = {
    { "org", "Switch organization", choose_organization },
    { "dialect", "Choose how this model calls tools", choose_dialect },
    { "models", "Refresh the model list", refresh_models },
    { "doctor", "Check the setup", run_doctor },
};

static void end_with(struct job *job, const char *text)
{
    if (text)
        job_say(job, text);
    job_finish(job, json_typed(&job->arena, "done"));
}

/* The answer is the index of the choice. */
static void select_one(struct job *job, const char *title, const cJSON *options,
                       void (*on_answer)(struct job *job, const cJSON *answer))
{
    cJSON *event = json_typed(&job->arena, "select");

    json_add_string(&job->arena, event, "title", title);
    json_add(&job->arena, event, "options", options);
    job_ask(job, event, str(""), on_answer);
}

/* The chosen index; if there is none, ends the job and returns NOT_FOUND. */
static size_t choice(struct job *job, const cJSON *answer, size_t count)
{
    if (cJSON_IsNumber(answer) && answer->valuedouble >= 0 && answer->valuedouble < (double)count)
        return (size_t)answer->valuedouble;
    end_with(job, NULL);
    return NOT_FOUND;
}

static void pass_up(struct job *child, const cJSON *event, struct str attachment)
{
    (void)attachment;
    if (child->finished)
        job_finish(child->parent, event);
    else
        job_emit(child->parent, event);
}

static void show_result(struct job *child, const cJSON *event, struct str attachment)
{
    const char *text = json_get_string(event, "text");

    if (json_get(event, "count"))
        text = format(&child->arena, "Cline lists %zu models.", json_get_count(event, "count"));
    if (text)
        job_say(child->parent, text);
    pass_up(child, event, attachment);
}

static void on_switched(struct job *child, const cJSON *event, struct str attachment)
{
    if (event_is(event, "done"))
        job_spawn(child->parent, account_show, NULL, show_result);
    else
        pass_up(child, event, attachment);
}

static void switch_to(struct job *job, const cJSON *organization)
{
    cJSON *request = json_object(&job->arena);

    json_add(&job->arena, request, "organization", json_get(organization, "id"));
    job_spawn(job, account_switch, request, on_switched);
}

static void on_organization_chosen(struct job *job, const cJSON *answer)
{
    const cJSON *organizations = ((struct command *)job->state)->organizations;
    size_t index = choice(job, answer, cJSON_GetArraySize(organizations));

    if (index != NOT_FOUND)
        switch_to(job, cJSON_GetArrayItem(organizations, (int)index));
}

static void on_organizations(struct job *child, const cJSON *event, struct str attachment)
{
    struct job *job = child->parent;
    struct arena *arena = &job->arena;
    struct command *command = job->state;
    cJSON *labels = json_array(arena);

    if (!event_is(event, "done")) {
        pass_up(child, event, attachment);
        return;
    }
    command->organizations =
        json_parse(arena, str(json_print(arena, json_get(event, "organizations"))));
    JSON_EACH(organization, command->organizations) {
        const char *name = json_get_string(organization, "name");

        if (command->argument && (str_is_nocase(str(command->argument), name) ||
                                  same(command->argument, json_get_string(organization, "id")))) {
            switch_to(job, organization);
            return;
        }
        json_add_string(
            arena, labels, NULL,
            format(arena, "%s%s", name, json_get_bool(organization, "active") ? " (active)" : ""));
    }
    if (command->argument)
        job_fail(job, format(arena, "You have no organization of that name; there are %s.",
                             json_print(arena, labels)));
    else
        select_one(job, "Bill which account? This also applies to your other Cline apps.", labels,
                   on_organization_chosen);
}

static void choose_organization(struct job *job)
{
    job_spawn(job, account_show, NULL, on_organizations);
}

static const char *model_id(const struct job *job)
{
    return json_get_string(json_get(((struct command *)job->state)->request, "model"), "id");
}

static void save_dialect(struct job *job, const char *dialect)
{
    const char *problem = settings_save_dialect(&job->arena, &job->config, model_id(job), dialect);

    if (problem)
        job_fail(job, problem);
    else
        end_with(job,
                 format(&job->arena, "Saved: %s uses the %s dialect%s.", model_id(job), dialect,
                        config_env(&job->config, "PI_CLINE_DIALECT")
                            ? " once PI_CLINE_DIALECT is unset"
                            : ""));
}

static void on_dialect_chosen(struct job *job, const cJSON *answer)
{
    size_t index = choice(job, answer, 2);

    if (index != NOT_FOUND)
        save_dialect(job, index ? "native" : "xml");
}

static void choose_dialect(struct job *job)
{
    struct arena *arena = &job->arena;
    const char *wanted = ((struct command *)job->state)->argument;
    cJSON *labels = json_array(arena);
    bool native = false;

    if (!model_id(job)) {
        job_fail(job, "The dialect is saved for a model; pick a Cline model with /model first.");
    } else if (same(wanted, "xml") || same(wanted, "native")) {
        save_dialect(job, wanted);
    } else if (wanted) {
        job_fail(job, USAGE);
    } else {
        settings_dialect(arena, &job->config, model_id(job), &native);
        json_add_string(arena, labels, NULL,
                        format(arena, "xml: tags in the reply%s", native ? "" : " (current)"));
        json_add_string(arena, labels, NULL,
                        format(arena, "native: JSON functions%s", native ? " (current)" : ""));
        select_one(job, format(arena, "How should %s call tools?", model_id(job)), labels,
                   on_dialect_chosen);
    }
}

static void refresh_models(struct job *job)
{
    job_spawn(job, catalog_refresh, NULL, show_result);
}

static void run_doctor(struct job *job)
{
    const struct command *command = job->state;
    bool live = same(command->argument, "--live");
    cJSON *request = json_object(&job->arena);

    json_add_string(&job->arena, request, "live", live ? model_id(job) : NULL);
    if (json_get(json_get(command->request, "model"), "maxTokens"))
        json_add(&job->arena, request, "model", json_get(command->request, "model"));
    if (command->argument && !live)
        job_fail(job, USAGE);
    else if (live && !model_id(job))
        job_fail(job,
                 "The live check uses the current model; pick a Cline model with /model first.");
    else
        job_spawn(job, doctor_start, request, pass_up);
}

static void on_menu_chosen(struct job *job, const cJSON *answer)
{
    size_t index = choice(job, answer, COUNT(subcommands));

    if (index != NOT_FOUND)
        subcommands[index].run(job);
}

/* The menu is offered even without an account, since the doctor is on it. */
static void on_account(struct job *child, const cJSON *event, struct str attachment)
{
    struct job *job = child->parent;
    cJSON *labels = json_array(&job->arena);

    (void)attachment;
    job_say(job, json_get_string(event, event_is(event, "done") ? "text" : "message"));
    for (size_t i = 0; i < COUNT(subcommands); i++)
        json_add_string(&job->arena, labels, NULL, subcommands[i].label);
    select_one(job, "Cline", labels, on_menu_chosen);
}

void slash_start(struct job *job, const cJSON *request)
{
    struct command *command = job->state = NEW(&job->arena, struct command);
    struct str rest = str_trim(str(json_get_string(request, "args"))), name;

    command->request = request;
    if (!str_split(&rest, ' ', &name)) {
        job_spawn(job, account_show, NULL, on_account);
        return;
    }
    command->argument = rest.len ? str_dup(&job->arena, str_trim(rest)) : NULL;
    for (size_t i = 0; i < COUNT(subcommands); i++) {
        if (str_is(name, subcommands[i].name)) {
            subcommands[i].run(job);
            return;
        }
    }
    job_fail(job, USAGE);
}
