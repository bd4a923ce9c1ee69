/*
 * Plays the fixtures named on the command line. tests/turns/README.md describes their sections.
 * A new kind of section is a function here and a row in `kinds`.
 */
#include <stdlib.h>

#include "../rig/fixture.h"
#include "../rig/rig.h"
#include "base/limits.h"
#include "base/os.h"
#include "pattern.h"
#include "replies.h"
#include "spec/toolset.h"
#include "support.h"

/* A longer reply is tried at the chunk sizes up to this. */
#define MOST_CHUNK_SIZES 600

struct player {
    struct rig rig;
    const char *prompt;   /* waits until the replies to it have been scripted */
    const cJSON *request; /* likewise */
    cJSON *step;          /* the reply that is being put together, for service_script_step() */
    cJSON *files;         /* of the `file` sections so far, by path */

    /* The section that is being played. */
    const char *place, *argument;
    struct str body;
};

static const char *text_of(const struct player *player)
{
    return fixture_expand(arena, player->body, false);
}

static cJSON *parse(const char *text)
{
    cJSON *json = json_parse(arena, str(text));

    if (!json)
        fail_msg("this is not JSON: %s", text);
    return json;
}

/* Sections that arrange. */

static void write_file(struct player *player)
{
    const char *content = fixture_expand_file(arena, player->body, false);

    rig_write(&player->rig, player->argument, content);
    player->files = json_with(arena, player->files, player->argument, json_string(arena, content));
}

static void set_members(struct player *player)
{
    JSON_EACH(member, parse(text_of(player)))
        player->rig.members = json_with(arena, player->rig.members, member->string, member);
}

static void set_tools(struct player *player)
{
    player->rig.members =
        json_with(arena, player->rig.members, "tools", toolset_declare(arena, player->argument));
}

static void add_messages(struct player *player)
{
    struct buf sample = buf_new(arena);

    if (*player->argument) {
        assert_int_equal(os_read_file(player->argument, MIB, &sample), 0);
        player->rig.messages = json_get(parse(sample.ptr), "messages");
        return;
    }
    JSON_EACH(message, parse(text_of(player)))
        json_add(arena, player->rig.messages, NULL, message);
}

static void set_pause(struct player *player)
{
    player->rig.pause_ms = strtoll(player->argument, NULL, 10) * 60000;
}

static void set_answers(struct player *player)
{
    player->rig.answers = parse(text_of(player));
}

static void set_prompt(struct player *player)
{
    player->prompt = text_of(player);
}

static void set_request(struct player *player)
{
    player->request = parse(text_of(player));
}

/* Sections that script the service. */

static const char *translate_step(struct arena *memory, const struct player *player, size_t chunk)
{
    struct host host = memory_host(memory, player->files);
    const struct translation_input input = {
        .text = str(json_get_string(player->step, "reply")),
        .reasoning = str(json_get_string(player->step, "reasoning")),
        .cut_short = same(json_get_string(player->step, "finish"), "length"),
        .chunk = chunk,
    };

    return json_print(memory, translate(memory, &host, &input));
}

/* A reply must mean the same wherever the stream cuts it. */
static void check_chunk_sizes(const struct player *player)
{
    const char *whole = translate_step(arena, player, 0);
    size_t sizes = MIN(str(json_get_string(player->step, "reply")).len, MOST_CHUNK_SIZES);

    for (size_t chunk = 1; chunk < sizes; chunk++) {
        struct arena scratch = { 0 };

        assert_string_equal(translate_step(&scratch, player, chunk), whole);
        arena_release(&scratch);
    }
}

static void end_step(struct player *player)
{
    if (!player->step)
        return;
    check_chunk_sizes(player);
    service_script_step(&player->rig.service, player->step);
    player->step = NULL;
}

static void script_reasoning(struct player *player)
{
    end_step(player);
    player->step = json_with(arena, NULL, "reasoning", json_string(arena, text_of(player)));
}

static void script_reply(struct player *player)
{
    if (json_get(player->step, "reply"))
        end_step(player);
    player->step = json_with(arena, player->step, "reply", json_string(arena, text_of(player)));
    if (*player->argument)
        json_add_string(arena, player->step, "finish", player->argument);
}

static cJSON *open_step(const struct player *player)
{
    if (!json_get(player->step, "reply"))
        fail_msg("%s: this section must follow a reply", player->place);
    return player->step;
}

static void script_call(struct player *player)
{
    if (!json_get(open_step(player), "calls"))
        json_add_array(arena, player->step, "calls");

    cJSON *call = json_add_array(arena, json_get(player->step, "calls"), NULL);

    json_add_string(arena, call, NULL, player->argument);
    json_add_string(arena, call, NULL, text_of(player));
}

static void script_usage(struct player *player)
{
    json_add(arena, open_step(player), "usage", parse(text_of(player)));
}

static void script_http(struct player *player)
{
    const char *body = fixture_expand_file(arena, player->body, false);

    end_step(player);
    if (str_ends(str(body), "\n")) /* a blank line ends the last event of a stream */
        body = format(arena, "%s\n", body);
    service_script_http(&player->rig.service, (int)strtol(player->argument, NULL, 10), body);
}

/* Sections that check. */

/* Prints the texts itself, since cmocka cuts a message at 1 kB. */
static void fail_with(const struct player *player, struct str wanted, struct str actual)
{
    fprintf(stderr, "%s\n%.*s\nbut it was:\n%.*s\n", player->place, STR_ARG(wanted),
            STR_ARG(actual));
    fail();
}

static void expect_exactly(const struct player *player, struct str actual, const char *pattern)
{
    if (!pattern_matches(actual, str(pattern)))
        fail_with(player, str_replace(arena, str(pattern), PATTERN_GAP, "…"), actual);
}

/* The body describes all of `actual`, apart from white space at its end. */
static void expect(const struct player *player, const char *actual)
{
    expect_exactly(player, str_trim_end(str(actual)), fixture_expand(arena, player->body, true));
}

/* Each line of the body is somewhere in `actual`, or with `wanted` false, nowhere. */
static void expect_lines(const struct player *player, const char *actual, bool wanted)
{
    if (!player->body.len)
        fail_msg("%s: this section needs a body", player->place);
    for (struct str rest = player->body, line; str_split(&rest, '\n', &line);)
        if (line.len && text_says(arena, actual, str_dup(arena, line)) != wanted)
            fail_with(player, line, str(actual));
}

/* The index of the request that the heading numbers, by default the second. */
static size_t request_index(const struct player *player)
{
    size_t number = *player->argument ? strtoul(player->argument, NULL, 10) : 2;

    if (!number || number > player->rig.service.requests.len)
        fail_msg("%s: there was no such request", player->place);
    return number - 1;
}

/* The messages that the request adds to the one before it, less the first `skipped` of them. */
static const char *added_messages(const struct player *player, int skipped)
{
    const struct service *service = &player->rig.service;
    size_t index = request_index(player);
    int known = 1; /* the system prompt */

    if (index)
        known = cJSON_GetArraySize(json_get(service_body(service, index - 1), "messages"));
    return service_messages(service, index, known + skipped);
}

static void check_events(struct player *player)
{
    expect(player, player->rig.log.ptr);
    buf_resize(&player->rig.log, 0);
}

static void check_file(struct player *player)
{
    const char *content = rig_read(&player->rig, player->argument);

    expect_exactly(player, str(content ? content : "(no file)\n"),
                   fixture_expand_file(arena, player->body, true));
}

static void check_request_count(struct player *player)
{
    expect_exactly(player, str(format(arena, "%zu", player->rig.service.requests.len)),
                   player->argument);
}

static void check_added(struct player *player)
{
    expect(player, added_messages(player, 0));
}

static void check_sent(struct player *player)
{
    expect(player, service_messages(&player->rig.service, request_index(player), 0));
}

static void check_wire(struct player *player)
{
    const char *request = player->rig.service.requests.at[request_index(player)];

    expect(player, str_replace(arena, str(request), "\r", "").ptr);
}

static void check_never(struct player *player)
{
    expect_lines(player, player->rig.service.requests.at[request_index(player)], false);
}

/* The first message that a request adds is the model's own reply, which it is not told. */
static void check_told(struct player *player)
{
    expect_lines(player, added_messages(player, 1), true);
}

static void check_not_told(struct player *player)
{
    expect_lines(player, added_messages(player, 1), false);
}

static void check_shown(struct player *player)
{
    expect_lines(player, player->rig.shown.ptr, true);
}

static void check_not_shown(struct player *player)
{
    expect_lines(player, player->rig.shown.ptr, false);
}

static void check_shown_once(struct player *player)
{
    const char *text = text_of(player), *first = strstr(player->rig.shown.ptr, text);

    if (!first || strstr(first + 1, text))
        fail_with(player, str(text), buf_str(&player->rig.shown));
}

static void check_pi_calls(struct player *player)
{
    struct buf names = buf_new(arena);

    JSON_EACH(name, player->rig.called) {
        buf_separate(&names, ", ");
        buf_puts(&names, name->valuestring);
    }
    expect(player, names.len ? names.ptr : "(none)");
}

static void check_error(struct player *player)
{
    const cJSON *messages = player->rig.messages;
    const char *error = json_get_string(
        cJSON_GetArrayItem(messages, cJSON_GetArraySize(messages) - 1), "errorMessage");

    if (!error)
        fail_msg("%s: the turn ended without an error", player->place);
    expect(player, error);
}

static void check_counted(struct player *player)
{
    JSON_EACH(wanted, parse(text_of(player))) {
        const cJSON *actual = json_get(player->rig.first_usage, wanted->string);

        if (cJSON_IsObject(actual))
            actual = json_get(actual, "total");
        expect_exactly(player, str(json_print(arena, actual)), json_print(arena, wanted));
    }
}

enum section_role { ARRANGES, SCRIPTS, CHECKS };

/* The first row that fits a heading is taken, so "shown once" precedes "shown". */
static const struct section_kind {
    const char *name;
    enum section_role role;
    void (*play)(struct player *player);
} kinds[] = {
    { "file", ARRANGES, write_file },
    { "with", ARRANGES, set_members },
    { "tools", ARRANGES, set_tools },
    { "messages", ARRANGES, add_messages },
    { "minutes", ARRANGES, set_pause },
    { "answers", ARRANGES, set_answers },
    { "user", ARRANGES, set_prompt },
    { "op", ARRANGES, set_request },

    { "reasoning", SCRIPTS, script_reasoning },
    { "reply", SCRIPTS, script_reply },
    { "call", SCRIPTS, script_call },
    { "usage", SCRIPTS, script_usage },
    { "http", SCRIPTS, script_http },

    { "after", CHECKS, check_file },
    { "told", CHECKS, check_told },
    { "not told", CHECKS, check_not_told },
    { "shown once", CHECKS, check_shown_once },
    { "shown", CHECKS, check_shown },
    { "not shown", CHECKS, check_not_shown },
    { "pi calls", CHECKS, check_pi_calls },
    { "requests", CHECKS, check_request_count },
    { "error", CHECKS, check_error },
    { "counted", CHECKS, check_counted },
    { "events", CHECKS, check_events },
    { "added", CHECKS, check_added },
    { "sent", CHECKS, check_sent },
    { "wire", CHECKS, check_wire },
    { "never", CHECKS, check_never },
};

/* NULL if the heading is of no known kind. */
static const struct section_kind *kind_of(const char *heading)
{
    for (const struct section_kind *kind = kinds; kind < kinds + COUNT(kinds); kind++)
        if (same(heading, kind->name) || str_starts(str(heading), format(arena, "%s ", kind->name)))
            return kind;
    return NULL;
}

static void run_what_waits(struct player *player)
{
    end_step(player);
    if (player->prompt)
        rig_prompt(&player->rig, player->prompt);
    if (player->request)
        rig_request(&player->rig, player->request);
    player->prompt = NULL;
    player->request = NULL;
}

static void play(void **state)
{
    const struct fixture *fixture = *state;
    struct player player = { 0 };
    bool checked = false;

    rig_open(&player.rig, arena);
    EACH(section, fixture->sections) {
        const struct section_kind *kind = kind_of(section->heading);

        player.place =
            format(arena, "%s:%zu: --- %s", fixture->path, section->line, section->heading);
        if (!kind) {
            fail_msg("%s: there is no such section", player.place);
            return;
        }
        player.argument = str_dup(arena, str_trim(str(section->heading + strlen(kind->name))));
        player.body = section->body;
        if (kind->role != SCRIPTS)
            run_what_waits(&player);
        kind->play(&player);
        checked = kind->role == CHECKS;
    }
    rig_close(&player.rig);
    if (!checked)
        fail_msg("%s: \"%s\" must end in a check", fixture->path, fixture->name);
}

int main(int argc, char **argv)
{
    struct arena memory = { 0 };
    struct fixtures fixtures = { 0 };
    VEC(struct CMUnitTest) tests = { 0 };

    for (int i = 1; i < argc; i++) {
        if (!fixtures_read(&memory, argv[i], &fixtures)) {
            fprintf(stderr, "cannot read %s as fixtures\n", argv[i]);
            return 1;
        }
    }
    EACH(fixture, fixtures.all)
        PUSH(&memory, tests,
             (struct CMUnitTest){ .name = fixture->name,
                                  .test_func = play,
                                  .teardown_func = release_memory,
                                  .initial_state = fixture });

    int failed = !tests.len || _cmocka_run_group_tests("turns", tests.at, tests.len, NULL, NULL);

    arena_release(&memory);
    return failed;
}
