/*
 * Runs each case in the files named on the command line: as a whole turn, and at every chunk size.
 */
#include <stdio.h>

#include "../rig/rig.h"
#include "base/limits.h"
#include "base/os.h"
#include "replies.h"
#include "support.h"

/* A longer reply is tried at the sizes up to this. */
#define MOST_CHUNK_SIZES 600

static const char *translate_case(struct arena *memory, const cJSON *sample, size_t chunk)
{
    struct host host = memory_host(memory, json_get(sample, "files"));
    const struct translation_input input = {
        .text = str(json_get_string(sample, "reply")),
        .reasoning = str(json_get_string(sample, "reasoning")),
        .cut_short = same(json_get_string(sample, "finish"), "length"),
        .chunk = chunk,
    };

    return json_print(memory, translate(memory, &host, &input));
}

static void check_chunk_sizes(const cJSON *sample)
{
    const char *whole = translate_case(arena, sample, 0);

    for (size_t chunk = 1; chunk < MIN(str(json_get_string(sample, "reply")).len, MOST_CHUNK_SIZES);
         chunk++) {
        struct arena scratch = { 0 };

        assert_string_equal(translate_case(&scratch, sample, chunk), whole);
        arena_release(&scratch);
    }
}

/* `wanted` is the content, null for no file, or a list of such. */
static bool allows(const cJSON *wanted, const char *content)
{
    JSON_EACH(choice, wanted)
        if (allows(choice, content))
            return true;
    return cJSON_IsNull(wanted) ? !content : same(content, wanted->valuestring);
}

static void check_text(const char *text, const cJSON *present, const cJSON *absent)
{
    JSON_EACH(part, present)
        assert_has(text, part->valuestring);
    JSON_EACH(part, absent)
        if (str_has(str(text), part->valuestring))
            fail_msg("\"%.200s\" is in: %.2000s", part->valuestring, text);
}

/* What the second request adds to the first, on the user's side. */
static const char *fed_back(const struct service *service)
{
    return service_messages(service, 1,
                            cJSON_GetArraySize(json_get(service_body(service, 0), "messages")) + 1);
}

static void check_outcome(const struct rig *rig, const cJSON *sample)
{
    JSON_EACH(wanted, json_get(sample, "after"))
        if (!allows(wanted, rig_read(rig, wanted->string)))
            fail_msg("%s is: %s", wanted->string, str(rig_read(rig, wanted->string)).ptr);
    if (json_get(sample, "pi_calls"))
        assert_string_equal(json_print(arena, rig->called),
                            json_print(arena, json_get(sample, "pi_calls")));
    if (json_get(sample, "requests"))
        assert_int_equal(rig->service.requests.len, json_get_count(sample, "requests"));
    check_text(fed_back(&rig->service), json_get(sample, "next_request_has"),
               json_get(sample, "next_request_lacks"));
    check_text(rig->shown.ptr, json_get(sample, "shown"), json_get(sample, "not_shown"));
    JSON_EACH(part, json_get(sample, "shown_once")) {
        const char *first = strstr(rig->shown.ptr, part->valuestring);

        assert_true(first && !strstr(first + 1, part->valuestring));
    }
    JSON_EACH(wanted, json_get(sample, "first_usage")) {
        const cJSON *actual = json_get(rig->first_usage, wanted->string);

        assert_true(cJSON_Compare(cJSON_IsObject(actual) ? json_get(actual, "total") : actual,
                                  wanted, true));
    }
}

static void check_case(void **state)
{
    const cJSON *sample = *state, *flags = json_get(sample, "flags");
    struct rig rig;

    rig_open(&rig, arena);
    JSON_EACH(file, json_get(sample, "files"))
        rig_write(&rig, file->string, file->valuestring);
    if (json_has_string(flags, "--tools"))
        rig.members =
            json_with(arena, rig.members, "tools",
                      toolset_declare(arena, cJSON_GetStringValue(cJSON_GetArrayItem(flags, 1))));
    JSON_EACH(step, json_get(sample, "script"))
        service_script_step(&rig.service, step);
    if (!json_get(sample, "script"))
        service_script_step(&rig.service, sample);
    rig_prompt(&rig, "Do the job.");
    check_outcome(&rig, sample);
    rig_close(&rig);
    check_chunk_sizes(sample);
}

int main(int argc, char **argv)
{
    struct arena memory = { 0 };
    VEC(struct CMUnitTest) tests = { 0 };

    for (int i = 1; i < argc; i++) {
        struct buf file = buf_new(&memory);
        struct str line;

        if (os_read_file(argv[i], MIB, &file)) {
            fprintf(stderr, "cannot read %s\n", argv[i]);
            return 1;
        }
        for (struct str rest = buf_str(&file); str_split(&rest, '\n', &line);) {
            cJSON *sample = json_parse(&memory, line);

            PUSH(&memory, tests,
                 (struct CMUnitTest){ json_get_string(sample, "name"), check_case, NULL,
                                      release_memory, sample });
        }
    }

    int failed = !tests.len || _cmocka_run_group_tests("cases", tests.at, tests.len, NULL, NULL);

    arena_release(&memory);
    return failed;
}
