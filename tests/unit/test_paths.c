/* The rules for paths of Windows and macOS, on whichever system runs the tests. */
#include "dispatch/blocking_call.h"
#include "dispatch/dispatch.h"
#include "guard/guard.h"
#include "host/shell.h"
#include "support.h"
#include "workspace/glob.h"
#include "workspace/mention_path.h"

static struct host host;
static struct toolset toolset;

static void start_in(enum path_style style, const char *cwd)
{
    path_style = style;
    toolset_init(&toolset, arena, toolset_declare(arena, "read,edit,write,bash"));
    host = (struct host){
        .toolset = &toolset,
        .workspace = { .home = style == PATHS_WINDOWS ? "C:/Users/me" : "/home/me",
                       .files = json_object(arena),
                       .no_disk = true },
    };
    workspace_set_cwd(&host.workspace, arena, cwd);
}

static const char *resolved(const char *path)
{
    return path_resolve(&host.workspace, arena, path);
}

static void add_file(const char *path, const char *content)
{
    json_add_string(arena, host.workspace.files, resolved(path), content);
}

/* The guard's refusal of a call of pi's `tool` on a path or with a command; "" if it may run. */
static const char *refusal_of(const char *tool, const char *argument)
{
    cJSON *args = json_object(arena);

    json_add_string(arena, args, shell_of_tool(tool) ? "command" : "path", argument);
    if (same(tool, "write"))
        json_add_string(arena, args, "content", "a = 1\n# ... rest of the code unchanged ...\n");

    struct guarded_call call = { .name = tool, .tool = tool, .args = args };

    return str(guard_judge(arena, &host, &call).refusal).ptr;
}

TEST(windows_paths_have_one_inner_form)
{
    static const char *const cases[][2] = {
        { "a\\b", "C:/work/a/b" },
        { ".\\a//b\\", "C:/work/a/b" },
        { "c:\\a", "C:/a" },
        { "c:a", "C:/work/a" },
        { "C:", "C:/work" },
        { "C:..", "C:/" },
        { "d:a", "D:/a" },
        { "\\a1", "C:/a1" },
        { "/tmp/a", "C:/tmp/a" },
        { "/d", "D:/" },
        { "/d/a", "D:/a" },
        { "\\d\\a", "C:/d/a" },
        { "/mnt/d/a", "D:/a" },
        { "/cygdrive/D/a", "D:/a" },
        { "/mnt/data", "C:/mnt/data" },
        { "~", "C:/Users/me" },
        { "~\\a", "C:/Users/me/a" },
        { "~a", "C:/work/~a" },
        { "a. \\b.txt. .", "C:/work/a/b.txt" },
        { " a b", "C:/work/ a b" },
        { "..\\..\\..\\a", "C:/a" },
        { "\\\\nas\\pub", "//nas/pub/" },
        { "//nas//pub/../../a", "//nas/pub/a" },
        { "//nas", "C:/nas" },
        { "///a/b", "C:/a/b" },
        { "\\\\?\\c:\\a", "C:/a" },
        { "\\\\.\\C:\\a", "C:/a" },
        { "\\\\?\\unc\\nas\\pub\\a", "//nas/pub/a" },
        { "\\\\localhost\\c$\\a", "C:/a" },
        { "file:///c:/a%20b", "C:/a b" },
        { "file://localhost/C|/a", "C:/a" },
        { "file://C:/a", "C:/a" },
        { "file://nas/pub/a", "//nas/pub/a" },
    };

    start_in(PATHS_WINDOWS, "c:\\work\\");
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_string_equal(resolved(cases[i][0]), cases[i][1]);
        assert_string_equal(path_opened_by(&host.workspace, arena, "read", cases[i][0]),
                            cases[i][1]);
    }
    start_in(PATHS_WINDOWS, "\\\\nas\\pub\\work");
    assert_string_equal(resolved("\\top"), "//nas/pub/top");
    assert_string_equal(resolved("c:a"), "C:/a");
    assert_string_equal(path_by_text(&host.workspace, arena, "A\\b."), "A/b");
    assert_string_equal(path_by_text(&host.workspace, arena, "d:b"), "D:/b");
}

TEST(each_system_has_its_own_same_files)
{
    static const struct {
        const char *a, *b;
        bool same_on[3]; /* Linux, macOS, Windows */
    } cases[] = {
        { "a/b", "./a//b", { true, true, true } },
        { "src/a.py", "SRC/A.PY", { false, true, true } },
        { "ÄŸȘỆΆЁԱＡ日本", "äÿșệάёաａ日本", { false, true, true } },
        { "a/b", "a\\b", { false, false, true } },
        { "a", "a. ", { false, false, true } },
        { "/c/a", "c:/a", { false, false, true } },
        { "a", ".a", { false, false, false } },
        { "a", "ä", { false, false, false } },
        { "a[", "a{", { false, false, false } },
        { "c:/a", "d:/a", { false, false, false } },
        { "//nas/one/a", "//nas/two/a", { false, false, false } },
    };

    for (enum path_style style = PATHS_POSIX; style <= PATHS_WINDOWS; style++) {
        start_in(style, style == PATHS_WINDOWS ? "C:/work" : "/work");
        for (size_t i = 0; i < COUNT(cases); i++)
            if (path_same(resolved(cases[i].a), resolved(cases[i].b)) != cases[i].same_on[style])
                fail_msg("%s and %s in style %d", cases[i].a, cases[i].b, style);
        assert_int_equal(glob_matches("Build/*.É", "build/a.é"), style != PATHS_POSIX);
        assert_int_equal(!path_inside("/Work", "/work/a"), style == PATHS_POSIX);
        assert_null(path_inside("/Work", "/works/a"));
    }
}

TEST(every_spelling_of_a_windows_path_is_the_same_file)
{
    static const char *const roots[] = {
        "C:\\work",        "c:/WORK",        "C:.", "\\work", ".", "~\\..\\..\\work",
        "\\\\?\\C:\\work", "file:///C:/work"
    };
    static const char *const names[][2] = {
        { "src", "SRC" }, { "a b", "A B" }, { "ёж", "ЁЖ" }, { "日本.txt", "日本.TXT" }
    };
    static const char *const separators[] = { "/", "\\", "\\\\", "/./", "\\x\\..\\" };
    static const char *const endings[] = { "", "", ".", " ", ". ." };

    start_in(PATHS_WINDOWS, "C:/work");
    for (int round = 0; round < 500; round++) {
        const char *plain = "C:/work", *spelled = PICK(roots);

        for (size_t depth = 1 + random_below(80); depth--;) {
            const char *const *name = PICK(names);

            plain = path_join(arena, plain, name[0]);
            spelled = format(arena, "%s%s%s%s", spelled, PICK(separators), name[random_below(2)],
                             PICK(endings));
        }
        if (!path_same(resolved(spelled), plain) ||
            !path_same(resolved(path_for_pi(arena, spelled)), plain) ||
            !path_same(resolved(path_for_shell(&host.workspace, arena, spelled)), plain))
            fail_msg("%s is not %s", spelled, plain);
    }
}

TEST(any_text_resolves_to_a_path_whose_parents_end_at_a_root)
{
    static const char *const pieces[] = { "/", "/", "\\", ".",   "..",  "c",       "d:",  ":",
                                          "?", " ", "~",  "UNC", "nas", "file://", "\xc3" };

    for (enum path_style style = PATHS_POSIX; style <= PATHS_WINDOWS; style++) {
        start_in(style, style == PATHS_WINDOWS ? "//nas/pub" : "/");
        for (int round = 0; round < 3000; round++) {
            const char *text = "";

            for (size_t count = random_below(9); count--;)
                text = format(arena, "%s%s", text, PICK(pieces));

            const char *path = path_real(&host.workspace, arena, resolved(text));

            for (int steps = 0; !path_is_root(path); path = path_parent(arena, path))
                if (++steps > 12)
                    fail_msg("%s has no root", text);
            assert_string_equal(path_parent(arena, path), path);
        }
    }
}

TEST(no_spelling_gets_round_the_guards_on_windows)
{
    static const char *const listed[] = {
        "NEW.ENV",
        "k.env.",
        "k.env ",
        "secrets\\K",
        "Secrets.\\k",
        "c:secrets/k",
        "/c/WORK/k.env",
        "\\\\?\\C:\\work\\k.env",
        "file:///c:/work/k.env",
        "k.env::$DATA",
        "k.env.:x",
        "secrets::$INDEX_ALLOCATION\\k",
        "nul\\..\\k.env",
    };

    start_in(PATHS_WINDOWS, "c:\\Work");
    add_file(".clineignore", "*.env\r\nSecrets/\r\n");
    add_file("src/a.py", "a = 1\nb = 2\nc = 3\nd = 4\ne = 5\n");
    for (size_t i = 0; i < COUNT(listed); i++) {
        assert_says(refusal_of("read", listed[i]), "{{clineignored}}");
        assert_says(refusal_of("write", listed[i]), "{{clineignored}}");
        assert_says(refusal_of("bash", format(arena, "cat '%s'", listed[i])), "{{clineignored}}");
    }
    assert_string_equal(refusal_of("read", "D:\\work\\k.env"), "");
    assert_says(refusal_of("write", ".\\.ClineIgnore."), "{{clineignore_itself}}");
    assert_says(refusal_of("bash", "echo >'.clineignore::$DATA'"), "{{clineignore_itself}}");
    assert_says(refusal_of("write", "\\WORK\\SRC\\A.PY."), "{{not_changed}}");
}

TEST(devices_and_streams_are_refused_only_on_windows)
{
    static const char *const special[] = { "nul",   "src/CON", "aux.tar.gz",   "COM1 .txt", "lpt²",
                                           "prn/a", "a.txt:x", "a.txt::$DATA", "//./pipe/a" };
    static const char *const plain[] = { "null", "console.c", "com10", "a.nul", ".aux", "C:/a" };

    for (enum path_style style = PATHS_POSIX; style <= PATHS_WINDOWS; style++) {
        start_in(style, "/work");
        for (size_t i = 0; i < COUNT(special); i++)
            assert_int_equal(
                text_says(arena, refusal_of("read", special[i]), "{{device_or_stream}}"),
                style == PATHS_WINDOWS);
        for (size_t i = 0; i < COUNT(plain); i++)
            assert_string_equal(refusal_of("read", plain[i]), "");
        assert_string_equal(refusal_of("bash", "git log HEAD:a >/dev/null"), "");
    }
}

TEST(plan_mode_discards_output_on_every_system)
{
    for (enum path_style style = PATHS_POSIX; style <= PATHS_WINDOWS; style++) {
        start_in(style, style == PATHS_WINDOWS ? "C:/work" : "/work");
        host.plan_mode = true;
        assert_string_equal(refusal_of("bash", "git log 2>/dev/null | diff - <(cat a)"), "");
        assert_string_equal(refusal_of("powershell", "git log 2>$null; cmd /c 'dir 2>nul'"), "");
        assert_says(refusal_of("bash", "git log >dev/null"), "{{refused_in_plan}}");
    }
}

TEST(a_mention_takes_the_separators_of_the_system)
{
    start_in(PATHS_WINDOWS, "C:/work");
    assert_string_equal(path_without_mention(&host.workspace, arena, "@\\src\\a.py"), "src/a.py");
    assert_string_equal(path_without_mention(&host.workspace, arena, ".\\@\\a.py"), "a.py");
    assert_string_equal(path_without_mention(&host.workspace, arena, "@d:\\a.py"), "D:/a.py");
    assert_string_equal(path_without_mention(&host.workspace, arena, "@types\\a"), "@types\\a");
    assert_int_equal(mention_path_lead(str("..\\a")), 3);
    start_in(PATHS_POSIX, "/work");
    assert_int_equal(mention_path_lead(str("..\\a")), 0);
    assert_int_equal(mention_path_lead(str("d:/a")), 0);
}

TEST(the_shell_is_named_and_given_paths_as_what_it_is)
{
    start_in(PATHS_POSIX, "/work");
    host_set_bash(arena, &host, "/opt/system32/zsh");
    assert_string_equal(host_describe_shell(arena, &host), "zsh");

    start_in(PATHS_WINDOWS, "C:/work");
    host_set_bash(arena, &host, "C:\\Program Files\\Git\\bin\\Bash.exe");
    assert_says(host_describe_shell(arena, &host), "{{shell_git_bash}}");
    assert_string_equal(path_for_shell(&host.workspace, arena, "d:\\a"), "D:/a");
    host_set_bash(arena, &host, "C:\\WINDOWS\\System32\\bash.exe");
    assert_says(host_describe_shell(arena, &host), "{{shell_wsl}}");
    assert_string_equal(path_for_shell(&host.workspace, arena, "d:\\a"), "/mnt/d/a");

    toolset_init(&toolset, arena, toolset_declare(arena, "read,powershell"));
    assert_says(host_describe_shell(arena, &host), "{{shell_powershell}}");
}

static struct plan plan_of(const char *calls)
{
    struct reply *reply = NEW(arena, struct reply);

    reply_init(reply, arena, &toolset);
    reply_feed(reply, str(calls));
    reply_finish(reply, false);
    return plan_make(arena, reply, &(struct plan_source){ .reasoning = str("") });
}

TEST(a_reply_knows_a_file_by_any_case_where_the_system_does)
{
    for (enum path_style style = PATHS_POSIX; style <= PATHS_WINDOWS; style++) {
        start_in(style, "/work");

        struct plan plan = plan_of(
            "<write_to_file><path>a.txt</path><content>\n1\n</content></write_to_file>\n"
            "<write_to_file><path>A.TXT</path><content>\n2\n</content></write_to_file>\n"
            "<apply_patch><input>\n*** Begin Patch\n*** Add File: b\n+1\n*** Add File: B\n+2\n"
            "*** End Patch\n</input></apply_patch>");
        struct action patch = dispatch(arena, &host, &plan.calls.at[2], 0);

        assert_int_equal(text_says(arena, str(patch.text).ptr, "{{patch_path_twice}}"),
                         style != PATHS_POSIX);
        plan.calls.at[0].status = CALL_FAILED;
        assert_int_equal(!blocking_call(arena, &host, &plan, &plan.calls.at[1]),
                         style == PATHS_POSIX);
    }
}

TEST(pi_is_given_the_file_that_was_judged)
{
    start_in(PATHS_WINDOWS, "C:/work");

    struct plan plan =
        plan_of("<write_to_file><path>src.\\a.txt.</path><content>\n1\n</content></write_to_file>\n"
                "<write_to_file><path>a.txt:x</path><content>\n1\n</content></write_to_file>");

    assert_string_equal(json_get_string(dispatch(arena, &host, plan.calls.at, 0).args, "path"),
                        "src\\a.txt");
    assert_says(dispatch(arena, &host, &plan.calls.at[1], 0).text, "{{device_or_stream}}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(windows_paths_have_one_inner_form),
        ENTRY(each_system_has_its_own_same_files),
        ENTRY(every_spelling_of_a_windows_path_is_the_same_file),
        ENTRY(any_text_resolves_to_a_path_whose_parents_end_at_a_root),
        ENTRY(no_spelling_gets_round_the_guards_on_windows),
        ENTRY(devices_and_streams_are_refused_only_on_windows),
        ENTRY(plan_mode_discards_output_on_every_system),
        ENTRY(a_mention_takes_the_separators_of_the_system),
        ENTRY(the_shell_is_named_and_given_paths_as_what_it_is),
        ENTRY(a_reply_knows_a_file_by_any_case_where_the_system_does),
        ENTRY(pi_is_given_the_file_that_was_judged),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
