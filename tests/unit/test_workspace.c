#include "support.h"
#include "workspace/clineignore.h"
#include "workspace/glob.h"

TEST(globs_match_as_in_git)
{
    static const struct {
        const char *pattern, *path;
        bool matches;
    } samples[] = {
        { "*.c", "a.c", true },
        { "*.c", "d/a.c", false },
        { "**/a", "a", true },
        { "**/a", "d/e/a", true },
        { "**/a", "d/a/b", false },
        { "d/**", "d/e/f", true },
        { "d/**", "d", false },
        { "a/**/b", "a/b", true },
        { "a/**/b/c", "a/b/b/c", true },
        { "a/**/b", "x/a/b", false },
        { "a**b/c", "axb/c", true },
        { "[a-c]?/*", "b1/x", true },
        { "**/**/**/**/**/**/x", "a/x", true },
    };

    for (size_t i = 0; i < COUNT(samples); i++)
        if (glob_matches(samples[i].pattern, samples[i].path) != samples[i].matches)
            fail_msg("%s on %s", samples[i].pattern, samples[i].path);
}

/* Trying every way to share the folders out would never end. */
TEST(many_double_stars_on_a_deep_path_end)
{
    struct buf pattern = buf_new(arena), path = buf_new(arena);

    for (int i = 0; i < 200; i++) {
        buf_puts(&pattern, i % 2 ? "**/" : "**/a/");
        buf_puts(&path, "a/a/");
    }
    buf_puts(&pattern, "x");
    buf_puts(&path, "y");
    assert_false(glob_matches(pattern.ptr, path.ptr));
    path.ptr[path.len - 1] = 'x';
    assert_true(glob_matches(pattern.ptr, path.ptr));
}

TEST(clineignore_holds_when_the_working_folder_is_the_root)
{
    struct workspace workspace = {
        .cwd = "/",
        .no_disk = true,
        .files = json_parse(arena, str("{\"/.clineignore\": \"/secrets/\"}")),
    };

    assert_non_null(clineignore_refusal(arena, &workspace, "secrets/key", false));
    assert_null(clineignore_refusal(arena, &workspace, "app/secrets/key", false));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(clineignore_holds_when_the_working_folder_is_the_root),
        ENTRY(globs_match_as_in_git),
        ENTRY(many_double_stars_on_a_deep_path_end),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
