#include <sys/wait.h>
#include <unistd.h>

#include "../rig/rig.h"
#include "config/settings.h"
#include "support.h"
#include "workspace/clineignore.h"
#include "workspace/file_list.h"
#include "workspace/glob.h"

static struct rig rig;

static int remove_folder(void **state)
{
    rig_close(&rig);
    return release_memory(state);
}

#define ON_DISK(name) cmocka_unit_test_teardown(name, remove_folder)

static const char *run(const char *command)
{
    const cJSON *result =
        rig_run_tool(&rig, "bash", json_with(arena, NULL, "command", json_string(arena, command)));
    const char *output = json_get_string(result, "text");

    if (json_get_bool(result, "failed"))
        fail_msg("%s: %s", command, output);
    return output;
}

/* Runs `script` at the top of a new repository, and starts in its subfolder `cwd`. */
static struct workspace arrange(const char *cwd, const char *script)
{
    rig_open(&rig, arena);
    run(format(arena, "set -e; %s", script));
    return workspace_new(arena, &(struct config){ 0 }, path_join(arena, rig.work, cwd));
}

enum use { READ, CHANGE };

/* `refused` and `allowed` are paths with spaces between them. */
static void assert_refuses(const struct workspace *workspace, enum use use, const char *refused,
                           const char *allowed)
{
    for (struct str rest = str(refused), path; str_split(&rest, ' ', &path);)
        if (!clineignore_refusal(arena, workspace, str_dup(arena, path),
                                 CHECK_LISTED | (use == CHANGE ? CHECK_ITSELF : 0)))
            fail_msg("%.*s is allowed", STR_ARG(path));
    for (struct str rest = str(allowed), path; str_split(&rest, ' ', &path);)
        if (clineignore_refusal(arena, workspace, str_dup(arena, path),
                                CHECK_LISTED | (use == CHANGE ? CHECK_ITSELF : 0)))
            fail_msg("%.*s is refused", STR_ARG(path));
}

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
        .root = "/",
        .no_disk = true,
        .files = json_parse(arena, str("{\"/.clineignore\": \"/secrets/\"}")),
    };

    assert_non_null(clineignore_refusal(arena, &workspace, "secrets/key", CHECK_LISTED));
    assert_null(clineignore_refusal(arena, &workspace, "app/secrets/key", CHECK_LISTED));
}

TEST(each_pi_opens_its_own_spelling)
{
    static const struct {
        const char *tool, *path, *in_1_11, *in_1_10;
    } samples[] = {
        { "write", "@a", "@a", "a" },
        { "edit", "w\u3000x", "w\u3000x", "w x" },
        { "edit", "p\u00a0q", "p q", "p q" },
        { "write", "p\u00a0q", "p\u00a0q", "p q" },
        { "read", "A's", "A\u2019s", "A\u2019s" },
        { "grep", "A's", "A\u2019s", "A's" },
        { "write", "A's", "A's", "A's" },
        { "read", "B's", "B's", "B\u2019s" },
        { "read", "1 pm.png", "1\u202fpm.png", "1\u202fpm.png" },
        { "read", "l'\u00e9", "l\u2019e\u0301", "l\u2019e\u0301" },
        { "read", "l'\u00e8", "l'\u00e8", "l'\u00e8" },
        { "read", "\ud55c", "\u1112\u1161\u11ab", "\u1112\u1161\u11ab" },
        { "ls", "~/work/gone/../A's", "A\u2019s", "A's" },
    };
    struct workspace workspace =
        arrange("", "touch 'w\u3000x' 'w x' 'p q' A\u2019s B\u2019s 1\u202fpm.png l\u2019e\u0301 "
                    "\u1112\u1161\u11ab; ln -s gone \"B's\"");

    workspace.decompositions = "\u00e8e\u0300 \u00e9e\u0301 ";
    for (int old = 0; old <= 1; old++) {
        workspace.rewrites_paths = old;
        for (size_t i = 0; i < COUNT(samples); i++)
            assert_string_equal(
                path_opened_by(&workspace, arena, samples[i].tool, samples[i].path),
                path_join(arena, rig.work, old ? samples[i].in_1_10 : samples[i].in_1_11));
        assert_string_equal(
            path_opened_by(&workspace, arena, "write", "file://localhost/a\\%62\t?c"), "/a/b");
    }
}

TEST(links_are_followed_even_to_nowhere)
{
    struct workspace workspace = arrange("", "mkdir -p a/b; ln -s a/b in; ln -s ../new a/b/up; ln "
                                             "-s \"$PWD/in/up\" far; ln -s loop loop");
    const char *work = path_real(&workspace, arena, rig.work);

    assert_string_equal(path_real(&workspace, arena, path_join(arena, work, "far/x")),
                        path_join(arena, work, "a/new/x"));
    assert_string_equal(path_real(&workspace, arena, path_join(arena, work, "loop")),
                        path_join(arena, work, "loop"));
}

TEST(clineignore_holds_from_the_root_down_to_the_working_folder)
{
    struct workspace workspace =
        arrange("api", "rm -r .git; touch .git; mkdir api; echo '*.cfg' >../.clineignore;"
                       "printf '.env\\n/api/key\\n/top\\n' >.clineignore; printf '!.env\\n/own\\n' "
                       ">api/.clineignore;"
                       "touch api/.env api/key api/own api/top");
    struct buf files = buf_new(arena);

    assert_string_equal(workspace.root, rig.work);
    assert_refuses(&workspace, READ, ".env key own ../top", "top ../own a.cfg ../.clineignore");
    assert_refuses(&workspace, CHANGE, ".clineignore ../.clineignore .git .git/HEAD ../.git",
                   ".gitignore b/.clineignore");
    file_list_write(&files, &workspace);
    assert_string_equal(files.ptr, "./: .clineignore top");

    run("rm .git");
    workspace_set_cwd(&workspace, arena, workspace.cwd);
    assert_refuses(&workspace, READ, "own", ".env key a.cfg");
}

TEST(clineignore_ignores_case_and_follows_includes)
{
    struct workspace workspace =
        arrange("", "printf '/inc*/\\n!include/\\n !include list \\r\\n!include "
                    "gone\\n!b.key\\nPriv/\\n!priv/a\\n\u0401\u0141\\n' >.clineignore;"
                    "printf '\\357\\273\\277*.key\\r\\n!include more' >list; echo deep >more");

    assert_refuses(&workspace, READ, "a.key A.KEY PRIV/a incs/a \u0451\u0142",
                   "include/a B.key deep priv list");
    run("printf 'a\\0' >list");
    assert_refuses(&workspace, READ, "deep", "");
}

TEST(clineignore_cannot_be_changed_through_a_link)
{
    struct workspace workspace = arrange(
        "", "mkdir conf; echo priv/ >conf/rules; ln -s conf/rules .clineignore; ln -s .clineignore "
            "soft;"
            "ln conf/rules hard; ln -s . here; ln -s priv/new dangling; cp conf/rules copy");

    assert_refuses(&workspace, CHANGE,
                   "soft hard conf/rules here/.clineignore .ClineIgnore dangling",
                   "copy conf/other .clineignore.md");
    assert_refuses(&workspace, READ, "here/priv/a", "soft hard");
}

TEST(an_included_file_may_only_gain_rules)
{
    struct workspace workspace =
        arrange("", "printf '!include conf/list\\n!include gone\\n' >.clineignore; mkdir conf; "
                    "printf 'a*\\n!ab\\n' >conf/list; ln -s conf/list link");
    static const struct {
        const char *path, *after;
        bool refused;
    } samples[] = {
        { "conf/list", "# new\r\nc\r\na*\r\n!ab\r\nd", false },
        { "conf/list", "!ab\n", true },
        { "conf/list", "a*/\n!ab\n", true },
        { "conf/list", "a*\n!ab\n!ac\n", true },
        { "link", "", true },
        { "conf/list", NULL, true },
        { "conf", NULL, true },
        { "gone", "c\n", false },
        { "gone", "!ac\n", true },
        { "conf/other", NULL, false },
    };

    for (size_t i = 0; i < COUNT(samples); i++)
        if (samples[i].refused !=
            !!clineignore_include_refusal(arena, &workspace, samples[i].path, samples[i].after))
            fail_msg("sample %zu", i);
}

/* If each folder on the way were matched by itself, this would take minutes. */
TEST(a_path_of_very_many_folders_is_judged)
{
    struct workspace workspace = arrange("", "echo '**/a/**/x/' >.clineignore");
    struct buf path = buf_new(arena);

    for (int i = 0; i < 30000; i++)
        buf_puts(&path, "a/b/../");
    assert_refuses(&workspace, CHANGE, format(arena, "%sx/y", path.ptr),
                   format(arena, "%sx", path.ptr));
}

TEST(git_leaves_out_what_clineignore_lists)
{
    struct workspace workspace = arrange(
        "a[1]",
        "rm -r .git; git init -q; mkdir -p 'a[1]/priv' b/priv; printf 'PRIV/\\n!include list\\n' "
        ">.clineignore;"
        "echo '/b/*.key' >list; echo /own >'a[1]/.clineignore';"
        "touch 'a[1]/priv/k' 'a[1]/own' 'a[1]/x.key' b/priv/k b/x.key own priv; git add -A");
    struct strings pathspecs = clineignore_git_pathspecs(arena, &workspace);
    struct buf command = buf_new(arena);

    buf_puts(&command, "git -C 'a[1]' diff --cached --name-only -- :/");
    EACH(pathspec, pathspecs) {
        buf_putc(&command, ' ');
        buf_add_shell_word(&command, str(*pathspec));
    }
    assert_string_equal(run(command.ptr),
                        ".clineignore\na[1]/.clineignore\na[1]/x.key\nlist\nown\npriv\n");
}

TEST(processes_that_save_at_once_lose_no_choice)
{
    enum { PROCESSES = 4, SAVES = 10 };

    rig_open(&rig, arena);

    struct config config = { .agent_dir = path_join(arena, rig.root, "agent") };
    struct dialect dialect;

    for (int process = 0; process < PROCESSES; process++) {
        if (fork())
            continue;
        for (int i = process * SAVES; i < (process + 1) * SAVES; i++)
            if (settings_save_dialect(arena, &config, format(arena, "m%d", i), "native"))
                break;
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    for (int i = 0; i < PROCESSES * SAVES; i++) {
        assert_null(settings_dialect(arena, &config, format(arena, "m%d", i), &dialect));
        assert_true(dialect.native);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(clineignore_holds_when_the_working_folder_is_the_root),
        ENTRY(globs_match_as_in_git),
        ENTRY(many_double_stars_on_a_deep_path_end),
        ON_DISK(each_pi_opens_its_own_spelling),
        ON_DISK(links_are_followed_even_to_nowhere),
        ON_DISK(clineignore_holds_from_the_root_down_to_the_working_folder),
        ON_DISK(clineignore_ignores_case_and_follows_includes),
        ON_DISK(clineignore_cannot_be_changed_through_a_link),
        ON_DISK(an_included_file_may_only_gain_rules),
        ON_DISK(a_path_of_very_many_folders_is_judged),
        ON_DISK(git_leaves_out_what_clineignore_lists),
        ON_DISK(processes_that_save_at_once_lose_no_choice),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
