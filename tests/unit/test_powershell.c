/* Commands of PowerShell and cmd, and those of Git Bash that start programs for Windows. */
#include "host/background.h"
#include "shell/content.h"
#include "shell/effects.h"
#include "shell/lifetime.h"
#include "shell/quote.h"
#include "shell/script.h"
#include "shell/status.h"
#include "support.h"

#define EACH_LINE(line, text)                                                                      \
    for (struct str rest = str(text), (line); str_split(&rest, '\n', &(line));)

static struct effects effects_of(enum shell shell, struct str command)
{
    struct workspace workspace = { .cwd = "/p", .home = "/home", .no_disk = true };
    struct effects effects = { 0 };

    shell_effects(arena, &workspace, shell, str_dup(arena, command), &effects);
    return effects;
}

static void assert_worst(enum shell shell, enum effect_kind wanted, const char *commands)
{
    size_t wrong = 0;

    EACH_LINE(command, commands)
    {
        struct effects effects = effects_of(shell, command);
        enum effect_kind worst = EFFECT_READS;

        EACH(effect, effects)
            worst = MAX(worst, effect->kind);
        if (worst != wanted) {
            print_error("kind %d: %.*s\n", worst, STR_ARG(command));
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

TEST(some_commands_only_look)
{
    assert_worst(
        SHELL_POWERSHELL, EFFECT_READS,
        "Get-ChildItem -Recurse -Filter *.cs | Select-String 'rm a' | Select-Object -First 5\n"
        "DIR C:\\a\\; GC .\\a -Tail 5; type C#\\b\n"
        "gci | ? { $_.Length -gt 1kb } | % { $_.FullName } | sort Name, Length\n"
        "(Get-Content a).Count\n"
        "if (Test-Path a) { cat a } else { 'none' }\n"
        "git status 2>&1; Git.exe log -3 2>$null; rg 'a*' src *> $null\n"
        "echo 'it''s; del a' \"b`\"; del a\" c`;del\n"
        "echo 'it’’s; del a' # ; del a\n"
        "ls <# del a #> \"$env:USERPROFILE\\a\"\n"
        "cmd /c dir /s /b\n"
        "cmd /c 'echo a ^& del b 2>nul'\n"
        "& git diff");
    assert_worst(SHELL_BASH, EFFECT_READS,
                 "powershell.exe -NoProfile -ExecutionPolicy Bypass -Command 'gci | measure'\n"
                 "cmd //c 'cd /d a && type b'\n"
                 "MSYS2_ARG_CONV_EXCL='*' rg.exe /api");
}

TEST(deletes_and_moves_are_found_wherever_they_stand)
{
    assert_worst(
        SHELL_POWERSHELL, EFFECT_DELETES,
        "Remove-Item -Recurse -Force a\nri a\nDEL a\nerase a\nrd a\nrmdir a\nrm.exe a\n"
        "Move-Item a b\nren a b\ngci | remove-item\ngci | % { del $_ }\n"
        "echo \"a\\\"; del b\necho a\\; del b\nls\rdel a\nls # a\rdel b\n"
        "echo 'a’; del b; echo ‘c'\necho “$(del a)”\necho (del a)\n"
        "if (Test-Path a) { ls } del a\nforeach ($f in gci) { ri $f }\n$x = del a\n$x=del a\n"
        "& 'del' a\nRe`move-Item a\niex 'del a'\nls;; del a\n"
        "Microsoft.PowerShell.Management\\Remove-Item a\n"
        "cmd /c del/q a\ncmd.exe /C \"if exist a rd /s /q a\"\n"
        "cmd /c 'for %f in (*) do del %f'\nbash -c 'rm a'");
    assert_worst(SHELL_BASH, EFFECT_DELETES,
                 "rm.exe a\nRM.EXE a\ncmd //c \"echo it's & del a\"\npwsh -c 'ri a'\n"
                 "powershell Remove-Item a\npowershell -Command \"cmd /c move a b\"");
}

TEST(writes_are_changes)
{
    assert_worst(SHELL_POWERSHELL, EFFECT_CHANGES,
                 "gci > a\ngci *>> a\n'x' | Out-File a\nSet-Content -Path a -Value b\nmkdir a\n"
                 "gci | % { $_ > a }\nCopy-Item a -Dest b\ncmd /c 'dir>a'\n"
                 "gci >(Join-Path a b)\ncmd /c 'dir >(a)'");
}

TEST(what_may_write_is_unknown)
{
    assert_worst(SHELL_POWERSHELL, EFFECT_UNKNOWN,
                 "gci | % { $_.Delete() }\ngci | % Delete\ngci | foreach Delete\n(gi a).Delete()\n"
                 "[IO.File]::Delete('a')\n[IO.StreamWriter]'a'\n'a' -as 'IO.StreamWriter'\n"
                 "gci | ? { $_.IsReadOnly = 1 }\n$env:PATH = 'a'; ls\n& $x\n. .\\a.ps1\n.\\ls.exe\n"
                 "echo 'a\necho ${C:\\a}\ngit log @options\ngit log --% a\n7z x a\n"
                 "powershell -EncodedCommand bABzAA==\npwsh -e bABzAA==\npwsh -File ls\n"
                 "cmd /c 'echo %x%'\ncmd /c sort /o a\ncmd");
}

TEST(the_files_that_a_cmdlet_prints_are_known)
{
    EACH_LINE(command, "gc d\\a\nGet-Content -Tail 5 -Path .\\d\\a\ncat -LiteralPath:d\\a\n"
                       "sls x d\\a\nsls -Path d\\a x\nSelect-String -Patt x d\\a -Context 1\n"
                       "cd d; type a\ncmd /c type d\\a")
    {
        struct effects effects = effects_of(SHELL_POWERSHELL, command);

        if (effects.len != 1 || !same(effects.at[0].path, "/p/d/a"))
            fail_msg("%.*s", STR_ARG(command));
    }
}

TEST(any_command_is_read_to_its_end)
{
    static const char *const pieces[] = { "a", " ", "\n", "\r", "(",  ")",   "{",
                                          "}", "<", ">",  "&",  "|",  ";",   ",",
                                          "=", "$", "@",  "'",  "\"", "`",   "\\",
                                          "#", "*", "/",  "%",  "2",  "if ", "case a in " };

    for (int round = 0; round < 20000; round++) {
        const char *command = "";

        for (size_t count = random_below(8); count--;)
            command = format(arena, "%s%s", command, PICK(pieces));
        for (enum shell shell = SHELL_BASH; shell <= SHELL_CMD; shell++)
            assert_true(shell_parse(arena, shell, str(command)).len <= strlen(command));
        arena_release(arena);
    }
}

TEST(a_quoted_word_reads_back_as_it_was)
{
    EACH_LINE(text, "it's\n‘a’ ‚b‛ “c”\n$(del a) `n \\\n'';#")
    {
        struct buf command = buf_new(arena);

        buf_puts(&command, "echo ");
        shell_add_word(&command, SHELL_POWERSHELL, str_dup(arena, text));

        struct shell_script script = shell_parse(arena, SHELL_POWERSHELL, buf_str(&command));

        assert_int_equal(script.len, 1);
        assert_string_equal(LAST(script.at[0].words).text, str_dup(arena, text));
    }
}

TEST(servers_and_content_are_known)
{
    EACH_LINE(command, "cd .\\web\\; $env:PORT=1; npm.cmd run dev\ncmd /c \"npm start\"\n"
                       ".\\gradlew.bat bootRun\ngc log -Wait\npython.exe -m http.server")
    if (shell_lifetime(arena, SHELL_POWERSHELL, str_dup(arena, command)) != LIFETIME_SERVER)
        fail_msg("%.*s", STR_ARG(command));
    assert_true(shell_shows_content(arena, SHELL_POWERSHELL, "type a | select -First 900"));
    assert_false(shell_shows_content(arena, SHELL_POWERSHELL, "cd a; npm test | select -Last 900"));
}

TEST(status_one_is_no_match_only_without_an_error)
{
    assert_true(shell_status_is_answer(arena, SHELL_POWERSHELL, "rg a | select -First 1", str("")));
    assert_true(shell_status_is_answer(arena, SHELL_POWERSHELL, "findstr a b", str("")));
    assert_false(shell_status_is_answer(arena, SHELL_POWERSHELL, "rg '('", str("rg: regex parse")));
    assert_false(shell_status_is_answer(arena, SHELL_POWERSHELL, "npm test | findstr a", str("")));
    assert_false(shell_status_is_answer(arena, SHELL_POWERSHELL, "sls a b", str("")));
}

TEST(a_stop_command_is_for_the_shell_of_the_job)
{
    const cJSON *json = json_parse(arena, str("{\"tool\":\"powershell\",\"stopFile\":\"O'Neil\"}"));

    assert_true(str_has(str(background_job_read(arena, json).stop), "-LiteralPath 'O''Neil'"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(some_commands_only_look),
        ENTRY(deletes_and_moves_are_found_wherever_they_stand),
        ENTRY(writes_are_changes),
        ENTRY(what_may_write_is_unknown),
        ENTRY(the_files_that_a_cmdlet_prints_are_known),
        ENTRY(any_command_is_read_to_its_end),
        ENTRY(a_quoted_word_reads_back_as_it_was),
        ENTRY(servers_and_content_are_known),
        ENTRY(status_one_is_no_match_only_without_an_error),
        ENTRY(a_stop_command_is_for_the_shell_of_the_job),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
