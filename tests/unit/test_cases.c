/*
 * Runs each case in the files named on the command line at every chunk size.
 * What needs a shell is judged by tests/e2e/cases.test.js, in real pi.
 */
#include <stdio.h>

#include "base/file.h"
#include "base/limits.h"
#include "replies.h"
#include "support.h"

static const cJSON *run(struct arena *memory, const cJSON *sample, size_t chunk, struct host *host)
{
    *host = memory_host(memory, json_get(sample, "files"));
    return translate(memory, host,
                     &(struct translation_input){
                         .text = str(json_get_string(sample, "reply")),
                         .reasoning = str(json_get_string(sample, "reasoning")),
                         .cut_short = same(json_get_string(sample, "finish"), "length"),
                         .chunk = chunk,
                     });
}

/* `wanted` is the content, null for no file, or a list of such. */
static bool allows(const cJSON *wanted, const char *content)
{
    JSON_EACH(choice, wanted)
        if (allows(choice, content))
            return true;
    return cJSON_IsNull(wanted) ? !content : same(content, wanted->valuestring);
}

static void check_files(const cJSON *sample, const struct host *host)
{
    JSON_EACH(wanted, json_get(sample, "after")) {
        const char *content = json_get_string(
            host->workspace.files, path_resolve(&host->workspace, arena, wanted->string));

        if (!allows(wanted, content))
            fail_msg("%s is %s", wanted->string, json_print(arena, json_string(arena, content)));
    }
}

static void check_case(void **state)
{
    const cJSON *sample = *state;
    struct host host;
    const cJSON *result = run(arena, sample, 0, &host);
    const char *whole = json_print(arena, result), *text = json_get_string(result, "text");
    cJSON *names = json_array(arena);

    JSON_EACH(call, json_get(result, "calls"))
        json_add(arena, names, NULL, json_get(call, "name"));
    if (!json_has_string(names, "bash"))
        check_files(sample, &host);
    if (json_get(sample, "pi_calls"))
        assert_string_equal(json_print(arena, names),
                            json_print(arena, json_get(sample, "pi_calls")));
    JSON_EACH(part, json_get(sample, "shown"))
        assert_has(text, part->valuestring);
    JSON_EACH(part, json_get(sample, "not_shown"))
        assert_false(str_has(str(text), part->valuestring));

    for (size_t chunk = 1; chunk < str(json_get_string(sample, "reply")).len; chunk++) {
        struct arena scratch = { 0 };

        assert_string_equal(json_print(&scratch, run(&scratch, sample, chunk, &host)), whole);
        arena_release(&scratch);
    }
}

int main(int argc, char **argv)
{
    struct arena memory = { 0 };
    VEC(struct CMUnitTest) tests = { 0 };

    for (int i = 1; i < argc; i++) {
        struct buf file = buf_new(&memory);
        struct str line;

        if (file_read(argv[i], MIB, &file)) {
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
