/* Plays the fixtures named on the command line. tests/turns/README.md describes their sections. */
#include <stdlib.h>

#include "../rig/rig.h"
#include "base/limits.h"
#include "base/os.h"
#include "base/utf8.h"
#include "spec/toolset.h"
#include "support.h"

struct player {
    struct rig rig;
    const char *prompt;   /* waits until the replies to it have been scripted */
    const cJSON *request; /* likewise */
    size_t checks;
};

/* `wanted` is all of `text`, except that an ellipsis in it stands for anything. */
static bool matches(struct str text, struct str wanted)
{
    size_t gap = str_find(wanted, str(UTF8_ELLIPSIS));

    if (gap == NOT_FOUND)
        return str_eq(text, wanted);
    if (text.len < gap || !str_eq(str_slice(text, 0, gap), str_slice(wanted, 0, gap)))
        return false;
    wanted = str_from(wanted, gap + strlen(UTF8_ELLIPSIS));
    for (size_t at = gap; at <= text.len; at++)
        if (matches(str_from(text, at), wanted))
            return true;
    return false;
}

static void expect(const char *heading, const char *actual, const char *wanted)
{
    if (!matches(str_trim_end(str(actual)), str_trim_end(str(wanted))))
        fail_msg("--- %s\n%s\nbut it was:\n%s", heading, wanted, actual);
}

static const cJSON *read_json(const char *text)
{
    const cJSON *json = json_parse(arena, str(text));

    if (!json)
        fail_msg("this is not JSON: %s", text);
    return json;
}

static void run_what_waits(struct player *player)
{
    if (player->prompt)
        rig_prompt(&player->rig, player->prompt);
    if (player->request)
        rig_request(&player->rig, player->request);
    player->prompt = NULL;
    player->request = NULL;
}

static void load_messages(struct rig *rig, const char *path)
{
    struct buf text = buf_new(arena);

    assert_int_equal(os_read_file(path, MIB, &text), 0);
    rig->messages = json_get(read_json(text.ptr), "messages");
}

/* False if the section is of another kind. */
static bool script(struct service *service, struct str kind, const char *argument, const char *body)
{
    cJSON *step = json_object(arena);

    json_add_string(arena, step, "reply", str_dup(arena, str_trim_end(str(body))));
    json_add_string(arena, step, "finish", *argument ? argument : NULL);
    if (str_is(kind, "http"))
        service_script_http(service, (int)strtol(argument, NULL, 10), format(arena, "%s\n", body));
    else if (str_is(kind, "reply") || str_is(kind, "step"))
        service_script_step(service, str_is(kind, "step") ? read_json(body) : step);
    else
        return false;
    return true;
}

static bool arrange(struct player *player, struct str kind, const char *argument, const char *body)
{
    struct rig *rig = &player->rig;

    if (str_is(kind, "file"))
        rig_write(rig, argument, body);
    else if (str_is(kind, "with"))
        JSON_EACH(member, read_json(body))
            rig->members = json_with(arena, rig->members, member->string, member);
    else if (str_is(kind, "tools"))
        rig->members = json_with(arena, rig->members, "tools", toolset_declare(arena, argument));
    else if (str_is(kind, "messages") && *argument)
        load_messages(rig, argument);
    else if (str_is(kind, "messages"))
        JSON_EACH(message, read_json(body))
            json_add(arena, rig->messages, NULL, message);
    else if (str_is(kind, "answers"))
        rig->answers = (cJSON *)read_json(body);
    else if (str_is(kind, "user"))
        player->prompt = str_dup(arena, str_trim_end(str(body)));
    else if (str_is(kind, "op"))
        player->request = read_json(body);
    else
        return false;
    return true;
}

static const char *added_by(const struct service *service, size_t index)
{
    const cJSON *before = index ? json_get(service_body(service, index - 1), "messages") : NULL;

    return service_messages(service, index, before ? cJSON_GetArraySize(before) : 1);
}

static void check(struct rig *rig, struct str kind, const char *heading, const char *argument,
                  const char *body)
{
    const struct service *service = &rig->service;
    size_t number = strtoul(argument, NULL, 10);

    if (str_is(kind, "events")) {
        expect(heading, rig->log.ptr, body);
        buf_resize(&rig->log, 0);
    } else if (str_is(kind, "after")) {
        expect(heading, rig_read(rig, argument) ? rig_read(rig, argument) : "(no file)", body);
    } else if (str_is(kind, "requests")) {
        assert_int_equal(service->requests.len, number);
    } else if (!number || number > service->requests.len) {
        fail_msg("--- %s: there is no such section, or no such request", heading);
    } else if (str_is(kind, "never")) {
        for (struct str rest = str(body), line; str_split(&rest, '\n', &line);)
            if (line.len && str_find(str(service->requests.at[number - 1]), line) != NOT_FOUND)
                fail_msg("request %zu holds: %.*s", number, STR_ARG(line));
    } else {
        expect(heading,
               str_is(kind, "added") ? added_by(service, number - 1)
               : str_is(kind, "sent")
                   ? service_messages(service, number - 1, 0)
                   : str_replace(arena, str(service->requests.at[number - 1]), "\r", "").ptr,
               body);
    }
}

/* Moves the text before the next line that starts with `mark` out of `rest`. */
static struct str take_until(struct str *rest, const char *mark)
{
    size_t end =
        str_starts(*rest, mark + 1) ? 0 : MIN(str_find(*rest, str(mark)), rest->len - 1) + 1;
    struct str taken = str_slice(*rest, 0, MIN(end, rest->len));

    *rest = str_from(*rest, taken.len);
    return taken;
}

static void play(void **state)
{
    struct player player = { 0 };
    struct str rest = str(*state), heading, kind;

    rig_open(&player.rig, arena);
    take_until(&rest, "\n--- ");
    while (str_split(&rest, '\n', &heading)) {
        struct str argument = heading = str_from(heading, strlen("--- "));
        const char *body = str_dup(arena, take_until(&rest, "\n--- "));

        assert_true(str_split(&argument, ' ', &kind));
        if (script(&player.rig.service, kind, str_dup(arena, argument), body))
            continue;
        run_what_waits(&player);
        if (arrange(&player, kind, str_dup(arena, argument), body))
            continue;
        check(&player.rig, kind, str_dup(arena, heading), str_dup(arena, argument), body);
        player.checks++;
    }
    rig_close(&player.rig);
    assert_true(player.checks && !player.prompt && !player.request);
}

int main(int argc, char **argv)
{
    struct arena memory = { 0 };
    VEC(struct CMUnitTest) tests = { 0 };

    for (int i = 1; i < argc; i++) {
        struct buf file = buf_new(&memory);

        if (os_read_file(argv[i], MIB, &file))
            return fprintf(stderr, "cannot read %s\n", argv[i]);

        struct str rest = buf_str(&file), name;

        for (take_until(&rest, "\n=== "); str_split(&rest, '\n', &name);)
            PUSH(&memory, tests,
                 (struct CMUnitTest){ str_dup(&memory, str_from(name, strlen("=== "))), play, NULL,
                                      release_memory,
                                      str_dup(&memory, take_until(&rest, "\n=== ")) });
    }

    int failed = !tests.len || _cmocka_run_group_tests("turns", tests.at, tests.len, NULL, NULL);

    arena_release(&memory);
    return failed;
}
