/* Folding logs. Each fixture is cut from a real log: what its tool repeats, and one failure. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/limits.h"
#include "base/os.h"
#include "base/utf8.h"
#include "results/log.h"
#include "results/log_fold.h"
#include "shell/content.h"
#include "support.h"

#define STATUS "\n\nCommand exited with code 2"
#define NOTICE "\n\n[Showing lines 9-99 of 99. Full output: /pi/raw.log]"

static const char *repeated(const char *text, size_t bytes)
{
    struct buf out = buf_new(arena);

    while (out.len < bytes)
        buf_puts(&out, text);
    return out.ptr;
}

static const char *amid(const char *noise, const char *middle)
{
    noise = repeated(noise, 20000);
    return format(arena, "%s%s%s", noise, middle, noise);
}

static const char *fold(const char *log)
{
    return log_fold(arena, str(log)).ptr;
}

static const char *contents(const char *path)
{
    struct buf file = buf_new(arena);

    assert_int_equal(os_read_file(path, MAX_FILE_BYTES, &file), 0);
    return file.ptr;
}

TEST(real_tools_lose_no_failure)
{
    struct os_listing fixtures = os_list_folder(arena, "fixtures/logs", 100);

    assert_true(fixtures.len >= 6);
    EACH(entry, fixtures) {
        struct str file = str(contents(path_join(arena, "fixtures/logs", entry->name)));
        size_t at = str_find(file, str("--- failure\n")), found = 0;
        const char *failure = file.ptr + at + strlen("--- failure\n");
        const char *middle = amid(str_dup(arena, str_slice(file, 0, at)), failure);
        const char *folded =
            format(arena, "%s\n", fold(format(arena, "%s%s%s", failure, middle, failure)));

        for (const char *rest = folded; (rest = strstr(rest, failure)); rest++)
            found++;
        if (found != 3 || strlen(folded) > 7000)
            fail_msg("%s: %zu of 3 failures in:\n%s", entry->name, found, folded);
    }
}

TEST(look_alikes_do_not_crowd_out_a_failure)
{
    static const char *const noises[] = {
        "ok 12 - handles Error: FAILED\n",
        "   Compiling thiserror v1.0.69\n",
        "part.c: 0 errors\n",
        "cc -Werror -c error.c\n",
        "a.c:1:1: warning: unused\n",
        "test error::tests::fails ... ok\n",
        "  7 | puts(\"error: no\");\n",
        "ERROR retrying request 7\n",
    };

    for (size_t i = 0; i < COUNT(noises); i++)
        assert_has(fold(amid(noises[i], "b.c:2:1: error: no type\n  here\n")),
                   "error: no type\n  here\n");
}

TEST(a_failure_in_an_unknown_form_is_kept_with_its_neighbours)
{
    assert_has(fold(amid("step done\n", "before\nCould not reach the database\nafter\n")),
               "before\nCould not reach the database\nafter\n");
}

TEST(many_failures_are_bounded_and_counted)
{
    struct buf log = buf_new(arena);

    for (int i = 1; i <= 9000; i++)
        buf_printf(
            &log, i == 5000 ? "f%d.c:1: error: out of the ordinary\n" : "f%d.c:1: error: no type\n",
            i);

    const char *folded = fold(log.ptr);

    assert_true(strlen(folded) < 20000);
    assert_has(folded, "f100.c:1: error");
    assert_has(folded, "out of the ordinary");
    assert_says(folded, "{{log_gap_failures}}");
}

TEST(long_blocks_do_not_crowd_out_later_failures)
{
    struct buf log = buf_new(arena);

    for (int i = 0; i < 100; i++)
        buf_printf(&log, "not ok %d - case\n%s", i, repeated("    at frame\n", 1000));

    const char *folded = fold(log.ptr);

    for (int i = 0; i < 100; i++)
        assert_has(folded, format(arena, "not ok %d -", i));
}

TEST(a_terminal_s_view_is_kept)
{
    assert_string_equal(fold("\033[1;31mred\033(B\033[m \033]8;;file:///a\033\\link\033]8;;\a\n"),
                        "red link");
    assert_string_equal(fold("a\r\033]0;title\a\nb\r\r\n\r\nc\r"), "a\nb\n\nc");
    assert_string_equal(fold("10%\r50%\r\033[Kdone\n1\033[1G2\n"), "done\n2");
    assert_string_equal(fold("top\na 1\nb 1\n\033[2Aa 2\nb 2\n"), "top\na 2\nb 2");
    assert_string_equal(fold("error: kept\r50%\n\033[9Aend\033["), "error: kept\nend");
}

TEST(one_huge_line_is_bounded_and_valid)
{
    struct str folded = str(fold(amid("é€", " error: in the middle ")));

    assert_true(folded.len < 8000);
    assert_int_equal(utf8_valid_prefix(folded), folded.len);
    assert_has(folded.ptr, "error: in the middle");
}

TEST(no_part_of_a_key_is_kept)
{
    const char *folded = fold(
        amid("step\n", "error: bad key\n-----BEGIN KEY-----\nc2VjcmV0\n-----END KEY-----\nnext\n"));

    assert_false(str_has(str(folded), "c2VjcmV0"));
    assert_has(folded, "next");
}

TEST(content_is_told_from_logs)
{
    static const char *const contents[] = {
        "cat a",
        "cd x && cat a 2>/dev/null",
        "git -C x diff",
        "git log | head -500",
        "curl -s x | tee y",
        "sed -n 1,900p a",
        "./gen | jq .",
        "make; tail -n 900 out",
        "sudo ls -R",
        "gcc --help",
        "cat < a",
        "sh -c 'grep x a'",
        "echo \"$(cat a)\"",
        "env",
        "python3 -c 'print(1)'",
        "(cat a)",
        "pdftotext a.pdf -",
    };
    static const char *const logs[] = {
        "make",
        "npm test | cat",
        "make 2>&1 | tee log",
        "sh run.sh",
        "cd x && echo go && timeout 9 make | tail -n 900",
        "make -j$(nproc)",
        "cc $(find . -name '*.c')",
        "cat > t.py <<E\nx\nE\npytest",
        "sed -i s/a/b/ c && make",
        "bash -c 'cargo test'",
        "git push",
        "for i in $(seq 9); do echo $i; done",
    };

    for (size_t i = 0; i < COUNT(contents); i++)
        if (!shell_shows_content(arena, SHELL_BASH, contents[i]))
            fail_msg("taken for a log: %s", contents[i]);
    for (size_t i = 0; i < COUNT(logs); i++)
        if (shell_shows_content(arena, SHELL_BASH, logs[i]))
            fail_msg("taken for content: %s", logs[i]);
}

static const char *shape(struct tool_result result)
{
    result.args = json_with(arena, NULL, "command", json_string(arena, "make"));
    result.failed = true;

    struct shaped_result shaped = log_shape(arena, &(struct workspace){ 0 }, &result);

    return shaped_content(arena, &shaped);
}

/* Reads and removes the file of ours that `text` names. */
static const char *take_saved(const char *text)
{
    const char *start = strstr(text, " /"), *end = strstr(text, ".log");
    struct stat info;

    assert_true(start && end);

    const char *path = str_dup(arena, (struct str){ start + 1, end + strlen(".log") - start - 1 });
    const char *saved = contents(path);

    assert_int_equal(stat(path, &info), 0);
    assert_int_equal(info.st_mode & 0777, 0600);
    unlink(path);
    return saved;
}

TEST(a_log_that_pi_did_not_save_gets_a_file)
{
    const char *log = amid("\033[1mstep\r\n", "");
    struct tool_result result = { .text = str(format(arena, "%s" STATUS, log)),
                                  .is_original = true,
                                  .output = str(log) };
    const char *text = shape(result);

    assert_true(str_ends(str(text), STATUS));
    assert_string_equal(shape(result), text);
    assert_string_equal(take_saved(text), log);
    assert_null(shape((struct tool_result){ .text = str("\033[1mshort" STATUS) }));
}

TEST(the_middle_of_a_huge_log_comes_from_pi_s_file)
{
    const char *path, *log = amid("step\n", "error: deep\n");

    assert_int_equal(
        os_write_temporary(arena, format(arena, "pi-%d.log", getpid()), str(log), &path), 0);

    struct tool_result result = { .text = str("step" NOTICE),
                                  .is_original = true,
                                  .output = str("step"),
                                  .output_is_cut = true,
                                  .output_path = path };
    const char *text = shape(result);

    assert_has(text, "error: deep");
    assert_string_equal(take_saved(text), log);
    assert_says(shape(result), "{{log_folded_from_ends}}");
}

TEST(a_replaced_result_leads_only_to_what_was_left)
{
    const char *left = format(arena, "%s" NOTICE STATUS, amid("step\n", "error: ***\n"));
    const char *text = shape((struct tool_result){ .text = str(left) });

    assert_has(text, "error: ***");
    assert_false(str_has(str(text), "raw.log"));
    assert_string_equal(take_saved(text), left);
}

TEST(a_stopped_command_keeps_pi_s_lines)
{
    const char *end = NOTICE "\n\nCommand timed out after 5 seconds";
    const char *text =
        shape((struct tool_result){ .text = str(format(arena, "%s%s", amid("step\n", ""), end)) });

    assert_true(str_ends(str(text), end + 1));
    take_saved(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(real_tools_lose_no_failure),
        ENTRY(look_alikes_do_not_crowd_out_a_failure),
        ENTRY(a_failure_in_an_unknown_form_is_kept_with_its_neighbours),
        ENTRY(many_failures_are_bounded_and_counted),
        ENTRY(long_blocks_do_not_crowd_out_later_failures),
        ENTRY(a_terminal_s_view_is_kept),
        ENTRY(one_huge_line_is_bounded_and_valid),
        ENTRY(no_part_of_a_key_is_kept),
        ENTRY(content_is_told_from_logs),
        ENTRY(a_log_that_pi_did_not_save_gets_a_file),
        ENTRY(the_middle_of_a_huge_log_comes_from_pi_s_file),
        ENTRY(a_replaced_result_leads_only_to_what_was_left),
        ENTRY(a_stopped_command_keeps_pi_s_lines),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
