#include "commands/slash.h"

#include "cline/account.h"
#include "cline/catalog.h"
#include "commands/doctor.h"
#include "commands/slash_jobs.h"
#include "commands/slash_mode_model.h"
#include "commands/slash_parts.h"
#include "commands/slash_resume.h"
#include "commands/slash_settings.h"
#include "generated/messages.h"

typedef void subcommand(struct job *job);

static subcommand choose_organization, refresh_models, run_doctor, show_menu;

static const struct {
    const char *name;
    const char *(*label)(struct arena *arena);
    subcommand *run; /* NULL if the extension runs it */
    bool first_menu; /* the others are under "More", so that the overview stays on the screen */
} subcommands[] = {
    { "plan", msg_menu_plan, .first_menu = true },
    { "act", msg_menu_act, .first_menu = true },
    { "resume", msg_menu_resume, resume_task, .first_menu = true },
    { "list", msg_menu_list, .first_menu = true },
    { "org", msg_menu_org, choose_organization },
    { "dialect", msg_menu_dialect, choose_dialect },
    { "models", msg_menu_models, refresh_models },
    { "doctor", msg_menu_doctor, run_doctor },
    { "approve", msg_menu_approve, choose_approval },
    { "web", msg_menu_web, choose_web },
    { "jobs", msg_menu_jobs, choose_job },
    { "mcp", msg_menu_mcp, choose_mcp },
    { "plan-model", msg_menu_plan_model, choose_plan_model },
    { "act-model", msg_menu_act_model, choose_act_model },
};

/* Forwards a child's events. The text that the child ends with is said to the user. */
static void pass_up(struct job *child, const struct event *event)
{
    if (event->type == EVENT_DONE)
        end_with(child->parent, event->text);
    else if (event->type == EVENT_ERROR)
        job_finish(child->parent, event);
    else
        job_emit(child->parent, event);
}

static void on_switched(struct job *child, const struct event *event)
{
    if (event->type == EVENT_DONE)
        job_spawn(child->parent, account_show, NULL, pass_up);
    else
        pass_up(child, event);
}

static void switch_to(struct job *job, const cJSON *organization)
{
    cJSON *request = json_member(&job->arena, "organization", json_get(organization, "id"));

    job_spawn(job, account_switch, request, on_switched);
}

static void on_organization_chosen(struct job *job, const cJSON *answer)
{
    const cJSON *organizations = ((struct command *)job->state)->organizations;
    size_t index = choice(job, answer, cJSON_GetArraySize(organizations));

    if (index != NOT_FOUND)
        switch_to(job, cJSON_GetArrayItem(organizations, (int)index));
}

static void on_organizations(struct job *child, const struct event *event)
{
    struct job *job = child->parent;
    struct arena *arena = &job->arena;
    struct command *command = job->state;
    cJSON *labels = json_array(arena);

    if (event->type != EVENT_DONE) {
        pass_up(child, event);
        return;
    }
    command->organizations = json_copy(arena, json_get(event->members, "organizations"));
    JSON_EACH(organization, command->organizations) {
        const char *name = json_get_string(organization, "name");

        if (command->argument && (str_is_nocase(str(command->argument), name) ||
                                  same(command->argument, json_get_string(organization, "id")))) {
            switch_to(job, organization);
            return;
        }
        json_add_string(arena, labels, NULL,
                        json_get_bool(organization, "active")
                            ? msg_choice_active(arena, .choice = name)
                            : name);
    }
    if (command->argument)
        job_fail(job, msg_no_such_organization(arena, .names = json_print(arena, labels)));
    else
        select_one(job, msg_ask_organization(arena), labels, on_organization_chosen);
}

static void choose_organization(struct job *job)
{
    job_spawn(job, account_show, NULL, on_organizations);
}

static void refresh_models(struct job *job)
{
    job_spawn(job, catalog_refresh, NULL, pass_up);
}

static void run_doctor(struct job *job)
{
    const struct command *command = job->state;
    bool live = same(command->argument, "--live");
    cJSON *request = json_object(&job->arena);

    json_add_string(&job->arena, request, "live", live ? model_id(job) : NULL);
    if (json_get(json_get(command->request, "model"), "maxTokens"))
        json_add(&job->arena, request, "model", json_get(command->request, "model"));
    if (json_get_string(command->request, "binary"))
        job_say(job, json_get_string(command->request, "binary"));
    if (command->argument && !live)
        job_fail(job, msg_slash_usage(&job->arena));
    else if (live && !model_id(job))
        job_fail(job, msg_live_needs_model(&job->arena));
    else
        job_spawn(job, doctor_start, request, pass_up);
}

static void run(struct job *job, size_t index)
{
    struct arena *arena = &job->arena;

    if (subcommands[index].run)
        subcommands[index].run(job);
    else
        job_done(job, NULL,
                 json_member(arena, "chosen", json_string(arena, subcommands[index].name)));
}

static void on_menu_chosen(struct job *job, const cJSON *answer)
{
    struct command *command = job->state;
    size_t index = choice(job, answer, COUNT(subcommands) + 1), row = 0;

    if (index == NOT_FOUND)
        return;
    for (size_t i = 0; i < COUNT(subcommands); i++) {
        if (subcommands[i].first_menu != command->more && row++ == index) {
            run(job, i);
            return;
        }
    }
    command->more = true;
    show_menu(job);
}

static void show_menu(struct job *job)
{
    const struct command *command = job->state;
    struct arena *arena = &job->arena;
    cJSON *labels = json_array(arena);

    for (size_t i = 0; i < COUNT(subcommands); i++)
        if (subcommands[i].first_menu != command->more)
            json_add_string(arena, labels, NULL, subcommands[i].label(arena));
    if (!command->more)
        json_add_string(arena, labels, NULL, msg_menu_more(arena));
    select_one(job, "Cline", labels, on_menu_chosen);
}

/* The menu is offered even without an account, since the doctor is on it. */
static void on_account(struct job *child, const struct event *event)
{
    struct job *job = child->parent;

    job_say(job, str_replace(&job->arena, str_trim(str(event->text)), "\n", SEPARATOR).ptr);
    tell_setup(job);
    show_menu(job);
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
        if (subcommands[i].run && str_is(name, subcommands[i].name)) {
            subcommands[i].run(job);
            return;
        }
    }
    job_fail(job, msg_slash_usage(&job->arena));
}
