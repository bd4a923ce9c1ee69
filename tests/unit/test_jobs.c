/* When the turn stops waiting for a command, and what its status means. The clock is an argument.
 */
#include "results/release.h"
#include "shell/lifetime.h"
#include "shell/status.h"
#include "spec/spec.h"
#include "support.h"

static void assert_lifetimes(enum lifetime wanted, const char *commands)
{
    for (struct str rest = str(commands), line; str_split(&rest, '\n', &line);) {
        enum lifetime found = shell_lifetime(arena, SHELL_BASH, str_dup(arena, line));

        if (found != wanted)
            fail_msg("%.*s has lifetime %d", STR_ARG(line), found);
    }
}

TEST(servers_are_known_behind_other_words)
{
    assert_lifetimes(LIFETIME_SERVER, "npm run dev\n"
                                      "cd web && PORT=1 npm start 2>&1 | tee log\n"
                                      "CDPATH= cd -- 'a' && eval 'pnpm dev'\n"
                                      "env A=1 npx -y vite --port 1\n"
                                      "npm --prefix web run dev:api\n"
                                      ". .venv/bin/activate; python3 -u -m http.server\n"
                                      "uv run uvicorn app:app\n"
                                      "python manage.py runserver\n"
                                      "./node_modules/.bin/tsc -w\n"
                                      "npm test -- --watch\n"
                                      "docker compose up\n"
                                      "tail -f log | grep error\n");
    assert_lifetimes(LIFETIME_SERVER_AFTER_WORK, "npm ci && npm start\n");
}

TEST(look_alikes_are_no_servers)
{
    assert_lifetimes(LIFETIME_FINITE, "npx vite build\n"
                                      "npm install serve\n"
                                      "pip install uvicorn\n"
                                      "npm test -- --watch=false\n"
                                      "python -m pytest | tail\n"
                                      "sh build.sh\n"
                                      "make -j4\n"
                                      "git commit -m 'npm run dev'\n"
                                      "npm run dev | tee log & sleep 20\n"
                                      "node a.js & sleep 20; curl localhost\n");
    assert_lifetimes(LIFETIME_UNKNOWN, "docker compose up -d\n"
                                       "echo npm run dev\n"
                                       "npm run build && node build/index.js\n"
                                       "sh serve.sh\n");
}

/* The decision at `now`, if the command printed `first` after one second, and `second` after two.
 */
static enum release after(const char *command, const char *first, const char *second, double now)
{
    struct running_command running = {
        .shell = SHELL_BASH, .command = command, .now = 1, .output_at = 1
    };

    assert_int_equal(release_decide(arena, &running, str(first)), RELEASE_NOT_YET);
    running.now = 2;
    assert_int_equal(release_decide(arena, &running, str(second)), RELEASE_NOT_YET);
    running.now = now;
    return release_decide(arena, &running, str(""));
}

TEST(a_server_is_released_within_ten_seconds)
{
    assert_int_equal(after("npm run dev", "", "", 9), RELEASE_SERVING);
    assert_int_equal(after("npm run dev", "  \033[1mLocal\033[0m: http://a\n", "", 4),
                     RELEASE_SERVING);
    assert_int_equal(after("./app", "Listening on :80\n", "GET / 200\n", 9), RELEASE_SERVING);
    assert_int_equal(after("./app", " * Running on http://a\n", "", 9), RELEASE_SERVING);
    assert_int_equal(after("npm test", "ok 1\nWaiting for file changes...\n", "", 9),
                     RELEASE_SERVING);
    assert_int_equal(after("make && npm start", "", "listening", 9), RELEASE_SERVING);
    assert_int_equal(after("make && npm start", "", "", 9), RELEASE_UNFINISHED);
}

TEST(words_in_passing_release_nothing)
{
    assert_int_equal(after("npm test", "Listening on :80\n", "", 500), RELEASE_NOT_YET);
    assert_int_equal(after("./run", "Listening on :80\n", "test 1 passed\n", 500), RELEASE_NOT_YET);
    assert_int_equal(after("./run", "ok 3 - is watching for changes\n", "", 500), RELEASE_NOT_YET);
    assert_int_equal(after("./run", "cc listening.c\n", "", 500), RELEASE_NOT_YET);
}

TEST(any_command_is_released_in_the_end_or_when_the_user_types)
{
    struct running_command running = {
        .shell = SHELL_BASH, .command = "make", .now = 5000, .has_timeout = true
    };

    assert_int_equal(after("make", "", "", spec_jobs.other_seconds), RELEASE_UNFINISHED);
    assert_int_equal(release_decide(arena, &running, str("")), RELEASE_NOT_YET);
    running.user_typed = true;
    assert_int_equal(release_decide(arena, &running, str("")), RELEASE_UNFINISHED);
}

static void assert_answers(bool wanted, const char *commands)
{
    for (struct str rest = str(commands), line; str_split(&rest, '\n', &line);)
        if (shell_status_is_answer(arena, SHELL_BASH, str_dup(arena, line), str("")) != wanted)
            fail_msg("status 1 is misread for %.*s", STR_ARG(line));
}

TEST(status_one_is_an_answer_only_if_nothing_else_can_have_failed)
{
    assert_answers(true, "rg x\n"
                         "cd a && grep x f && echo found\n"
                         "CDPATH= cd -- 'a' && eval 'grep x f'\n"
                         "make 2>&1 | grep error\n"
                         "make > log; grep error log\n"
                         "git -C a diff --exit-code\n"
                         "command -v cc\n"
                         "[ -f a ]\n");
    assert_answers(false, "grep x f && make\n"
                          "make && grep x $(ls)\n"
                          "make > log && grep x log\n"
                          "grep x f | sh check.sh\n"
                          "grep x f || exit 1\n"
                          "set -o pipefail; make | grep x\n"
                          "if true; then make; else grep x f; fi\n"
                          "git diff\n"
                          "cat f\n");
    assert_false(shell_status_is_answer(arena, SHELL_BASH, "cd a && grep x f",
                                        str("bash: line 1: cd: a: No such file or directory")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(servers_are_known_behind_other_words),
        ENTRY(look_alikes_are_no_servers),
        ENTRY(a_server_is_released_within_ten_seconds),
        ENTRY(words_in_passing_release_nothing),
        ENTRY(any_command_is_released_in_the_end_or_when_the_user_types),
        ENTRY(status_one_is_an_answer_only_if_nothing_else_can_have_failed),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
