#include "base/os.h"
#include "shell/effects.h"
#include "shell/script.h"
#include "support.h"

static struct effects effects_of(const char *command)
{
    struct workspace workspace = {
        .cwd = "/p",
        .home = "/home",
        .no_disk = true,
        .files = json_parse(arena, str("{\"/p/a\": \"\", \"/p/d/b\": \"\", \"/p/.git\": \"\"}")),
    };
    struct effects effects = { 0 };

    shell_effects(arena, &workspace, SHELL_BASH, command, &effects);
    return effects;
}

static enum effect_kind worst_of(const char *command)
{
    struct effects effects = effects_of(command);
    enum effect_kind worst = EFFECT_READS;

    EACH(effect, effects)
        worst = MAX(worst, effect->kind);
    return worst;
}

static void assert_worst(enum effect_kind kind, const char *const *commands, size_t count)
{
    size_t wrong = 0;

    for (size_t i = 0; i < count; i++) {
        if (worst_of(commands[i]) != kind) {
            print_error("kind %d: %s\n", worst_of(commands[i]), commands[i]);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

/* clang-format off */
static const char *const looks[] = {
    "", "ls -la", "pwd && ls", "cd d && ls | head -20", "git log --oneline -10", "git -C d --no-pager diff HEAD~1 -- '*.c'",
    "git status --short; git branch -a", "git branch --list 'f*'", "git branch --contains abc", "git tag", "git remote -v",
    "git stash list", "git show HEAD@{1}", "git config user.name", "git config --global --list", "git clean -nd",
    "git log --format='%h > %s'", "git diff -- \"$f\"", "git --version", "node -v && npm --version", "go version",
    "cat a 2>/dev/null || echo none", "ls >/dev/null 2>&1", "ls &>/dev/null", "echo no >&2", "cat \\\n a",
    "echo 'rm is a word'", "echo rm -rf x", "echo \"a; rm b\"", "echo a\\;rm b", "echo '$(rm a)'", "echo \"\\$(rm a)\"",
    "echo $'it\\'s; rm a'", "ls # ; rm a", "echo -delete", "grep -e -delete a", "grep -rn -exec d", "grep 'a$\\|b' a",
    "cat <<'E'\n$(rm a)\nrm b\nE", "cat <<-E\n\trm a\n\tE\nls", "cat <<< 'rm a'", "command -v rm", "which rm", "type mv",
    "rg --pretty a", "rg -e --pre d", "rg -g \"$g\" a", "rg a src/*.c", "sort -rn -k2 -to a | uniq -c", "uniq -f 1 a",
    "sed -n 1,20p a", "sed -n '/we/,/e$/p' a", "sed -E 's/[^/]*\\/w//g;5q' a", "sed -e 's|e|w|' -e 1d a",
    "awk -F: 'NR>=2 {print $1}' a", "find . -name '*.c' -not -path './x/*'", "find . -type f -exec wc -l {} +",
    "find . -exec grep -e -delete {} \\;", "find . -print0 | xargs -0 grep -l a", "ls | xargs -I{} cat {}", "tree -L 2",
    "timeout 5 cat a", "time ls", "LC_ALL=C sort a", "env", "bash -lc 'ls | wc -l'", "eval ls", "diff <(ls) <(ls d)",
    "echo $(pwd) `pwd` ${HOME} ${f%.c} ${x:-y}", "(cd d; ls) | cat", "{ ls; pwd; }", "! grep -q a b", "ls {a,b}",
    "if [ -f a ]; then cat a; else ls; fi", "[[ -d d ]] && ls", "for f in *.c; do echo \"$f\"; head -1 \"$f\"; done",
    "ls | while read -r f; do wc \"$f\"; done", "case $x in rm|mv) ls;; (*) pwd;; esac", "printf '%s\\n' a", "date +%F",
};

static const char *const unknowns[] = {
    "make", "npm rm x", "docker rm x", "git commit -m 'rm a'", "git stash", "git stash -- list", "git stash -k list",
    "git branch x", "git tag v1", "git branch --form -l x", "git branch -m x", "git remote add a b", "git reflog expire",
    "git config a.b c", "git config a.b -l", "git config --unset a.b", "git checkout main", "git checkout -b d",
    "git reset HEAD~1", "git rm --cached a", "git restore --staged a", "git -c core.pager=x log", "git diff --output=x",
    "git diff --outp x", "git log --grep -- --output=x", "git diff --ext-diff", "git grep -Ovi a", "git diff $x", "git $x",
    "npm --prefix ls install", "node -v x.js", "./x --version", "x --version", "./ls", "/bin/ls", "'git log'", "$x", "l*",
    "PATH=. ls", "PATH=.; ls", "env PATH=. ls", "env -S x", "for PATH in .; do ls; done", "read PATH", "printf -v PATH .",
    "sudo ls", "nohup ls", "time -o x ls", "sort -o x a", "sort -ro x a", "sort --out=x a", "sort *", "sort {-o,x}",
    "sort $'\\x2do' x", "sort a$x", "sort \"$x\"", "ls | xargs sort", "uniq a b", "uniq d/*", "tree -ao x", "date -s now",
    "rg --pre x a", "fd -x ls", "find . -fprint x", "find . -exec make \\;", "find $x", "find . -lname -name -exec x \\;",
    "find . -exec sh -c 'cat {}' \\;", "xargs -I@ sh -c 'cat @'", "xargs env", "sed 'w x' a", "sed s/a/b/e a",
    "sed -n -e p -e 'w x' a", "sed --expr='w x' a", "sed -f x a", "sed \"$x\" a", "sed 's/[/]/p;s/w x/y/' a",
    "awk '{print > \"x\"}'", "awk 'BEGIN{system(\"x\")}'", "awk -f x", "sh x.sh", "cat a | sh", "bash -c \"$x\"", "source x",
    "echo $(make)", "echo \"`make`\"", "cat <(make)", "cat <(ls)#; make", "echo a#; make", "cat <<E\n$(make)\nE",
    "cat <<E\nE\\\n\nmake\nE", "echo $$'\\'; make; '\\'", "echo \"$\\\n(make)\"", "echo ${x:=y}", "echo ${x@P}", "echo $((x))",
    "echo 'open", "echo $(ls", "ls )", "ls <", "ls() { ls; }", "[[ a || make ]]", "ls & make", "ls\r\n",
};

static const char *const deletions[] = {
    "rm a", "/bin/rm a", "\\rm a", "r''m a", "\"rm\" a", "r\\\nm a", "X=1 rm a", "2>&1 rm a", "ls;rm a", "ls&&rm a", "ls|rm a",
    "# don't\nrm a\necho 'done'", "sh -c 'rm a'", "bash -euo pipefail -c \"sh -c 'rm a'\"", "eval 'rm a'", "sh <<E\nrm a\nE",
    "sudo bash <<< 'rm a' 2>/dev/null", "cat <<E\nx\nE\nrm a", "cat <<E; rm a\nx\nE", "echo a | xargs -n 1 rm",
    "timeout -s KILL 5 rm a", "sudo -u x env A=b nice -n 5 nohup rm a", "busybox rm a", "command rm a", "npx rimraf d",
    "if rm a; then ls; fi", "while :; do rm a; done", "for f do rm $f; done", "case a in a) rm a;; esac", "! rm a", "(rm a)",
    "f() { rm a; }", "function f { rm a; }", "echo \"$(rm a)\"", "echo `rm a`", "echo ${x:-$(rm a)}", "echo $((1<<2))\nrm a",
    "echo \"$(cat <<'E'\n)'\nE\n)\"; rm a", "find . -delete", "find . -exec rm {} +", "find . -exec ls {} \\; -delete",
    "mv a b", "git rm a", "git mv a b", "git -C d clean -fd", "git clean -e -n -f", "git reset --hard", "git reset --har",
    "git checkout -- x", "git checkout a", "git restore .", "git restore -SW a", "git stash drop", "git worktree remove x", "git branch -D x",
    "rsync -a --delete a b",
};
/* clang-format on */

TEST(everyday_looks_only_read)
{
    assert_worst(EFFECT_READS, looks, COUNT(looks));
}

TEST(what_may_write_or_run_is_unknown)
{
    assert_worst(EFFECT_UNKNOWN, unknowns, COUNT(unknowns));
}

TEST(deletions_are_found)
{
    assert_worst(EFFECT_DELETES, deletions, COUNT(deletions));
}

static const char *described(struct effects effects)
{
    static const char *const kinds[] = { "reads", "runs", "changes", "deletes" };
    struct buf text = buf_new(arena);

    EACH(effect, effects) {
        const char *subject = effect->kind == EFFECT_UNKNOWN ? effect->program : effect->path;

        buf_separate(&text, ", ");
        buf_printf(&text, "%s %s", kinds[effect->kind], subject ? subject : "?");
    }
    return text.ptr;
}

TEST(effects_name_their_paths_and_programs)
{
    static const char *const samples[][2] = {
        { "ls a; wc a; test -f a; grep -l x a; git diff --stat a; cat - /dev/null", "" },
        { "head -n 5 a 'b c' ~/e '~/f'", "reads /p/a, reads /p/b c, reads /home/e, reads /p/~/f" },
        { "grep -A 2 x a; grep -e x -- -b; rg x", "reads /p/a, reads /p/-b" },
        { "sed -n 1p a; awk 1 b; tr x y < c", "reads /p/a, reads /p/b, reads /p/c" },
        { "cat $x; cat *.c; cd $x; cat a /b", "reads ?, reads ?, reads ?, reads /b" },
        { "cd d && cat b ../a", "reads /p/d/b, reads /p/a" },
        { "(cd d; cat b); cd d | ls; echo $(cd d); cat a", "reads /p/d/b, reads /p/a" },
        { "cd d; sh -c 'cat b; cd ..'; cat b", "reads /p/d/b, reads /p/d/b" },
        { "cd d; git show HEAD:a HEAD:./b", "reads /p/a, reads /p/d/b" },
        { "git diff main a -- x; git log a; git blame a", "reads /p/a, reads /p/x, reads /p/a" },
        { "git -C d diff b > o", "reads /p/d/b, changes /p/o" },
        { "ls >a 2>>b &>c >|e >&f",
          "changes /p/a, changes /p/b, changes /p/c, changes /p/e, changes /p/f" },
        { "{ ls; } > a; timeout 1 ls > $x", "changes /p/a, changes ?" },
        { "tee -a a; sed -ni s/x/y/ b; cp a c", "changes /p/a, changes /p/b, changes /p/c" },
        { "mv a b; rm -rf -- d; ls | xargs rm",
          "deletes /p/a, changes /p/b, deletes /p/d, deletes ?" },
        { "npm test -- x; npm run build; git commit -m x",
          "runs npm test, runs npm run build, runs git commit" },
        { "sudo make install; $x", "runs make, runs sudo, runs ?" },
        { "./ls; ./gradlew test", "runs ./ls, runs ./gradlew" },
    };

    for (size_t i = 0; i < COUNT(samples); i++)
        assert_string_equal(described(effects_of(samples[i][0])), samples[i][1]);
}

TEST(globs_are_expanded_on_our_disk)
{
    const char *cwd = os_current_folder(arena);
    struct workspace workspace = { .cwd = cwd, .home = cwd };
    struct effects effects = { 0 };
    const char *expected = format(arena, "reads %s/unit/test_shell.c", cwd);

    shell_effects(arena, &workspace, SHELL_BASH, "sort u*/test_sh[e]ll.?", &effects);
    shell_effects(arena, &workspace, SHELL_BASH, "cat ~/'unit'/*_shell.c", &effects);
    assert_string_equal(described(effects), format(arena, "%s, %s", expected, expected));
    effects.len = 0;
    shell_effects(arena, &workspace, SHELL_BASH, "cat 'u*'/test_shell.?", &effects);
    assert_string_equal(described(effects), format(arena, "reads %s/u*/test_shell.?", cwd));
    effects.len = 0;
    shell_effects(arena, &workspace, SHELL_BASH, "cp meson.b* unit", &effects);
    assert_string_equal(described(effects), format(arena, "changes %s/unit/meson.build", cwd));
}

TEST(our_own_searches_only_look)
{
    struct buf file = buf_new(arena);
    size_t searches = 0;

    assert_int_equal(os_read_file("../generated/commands.sh", SIZE_MAX, &file), 0);
    for (struct str rest = str_replace(arena, buf_str(&file), "\"$1\"", "1"), line;
         str_split(&rest, '\n', &line);) {
        if (str_starts(line, "rg ") || str_starts(line, "find ") || str_starts(line, "git ")) {
            assert_int_equal(worst_of(str_dup(arena, line)), EFFECT_READS);
            searches++;
        }
    }
    assert_true(searches > 0);
}

TEST(commands_keep_their_joins_and_here_documents)
{
    struct shell_script script =
        shell_parse(arena, SHELL_BASH, str("a <<'E' | b && c || d & e\n$x\nE"));
    const enum shell_join joins[] = { SHELL_PIPE, SHELL_AND, SHELL_OR, SHELL_BACKGROUND,
                                      SHELL_THEN };

    assert_int_equal(script.len, COUNT(joins));
    for (size_t i = 0; i < COUNT(joins); i++)
        assert_int_equal(script.at[i].join, joins[i]);
    assert_string_equal(script.at[0].redirects.at[0]->word.text, "$x\n");
}

TEST(deep_nesting_is_unknown)
{
    static const char *const openers[] = { "( ",   "$(",      "\"$(",        "${x:-$(", "eval ",
                                           "env ", "eval $(", "find -exec ", "sh <<E\n" };

    for (size_t i = 0; i < COUNT(openers); i++) {
        struct buf command = buf_new(arena);

        while (command.len < 20000)
            buf_puts(&command, openers[i]);
        assert_int_equal(worst_of(command.ptr), EFFECT_UNKNOWN);
    }
}

/* Quoted, any text is a harmless word. Run by a shell, it does no less than by itself. */
TEST(quoting_keeps_the_meaning_of_random_commands)
{
    static const char *const pieces[] = { " ",      " ",     "\n",  ";",   "|",   "&",    "(",
                                          ")",      "$(",    "${",  "}",   "`",   "'",    "\"",
                                          "\\",     "$",     "#",   "<",   ">",   "<<",   "E",
                                          "-",      "*",     "rm ", "ls ", "cd ", "sed ", "git ",
                                          "xargs ", "case ", " in " };

    for (int round = 0; round < 5000; round++) {
        struct buf command = buf_new(arena), word = buf_new(arena);

        for (size_t count = random_below(12); count; count--)
            buf_puts(&command, PICK(pieces));
        buf_add_shell_word(&word, buf_str(&command));
        assert_int_equal(effects_of(format(arena, "echo %s", word.ptr)).len, 0);
        if (command.ptr[0] != '-' &&
            worst_of(format(arena, "sh -c %s", word.ptr)) != worst_of(command.ptr))
            fail_msg("%s", command.ptr);
        arena_release(arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(everyday_looks_only_read),
        ENTRY(what_may_write_or_run_is_unknown),
        ENTRY(deletions_are_found),
        ENTRY(effects_name_their_paths_and_programs),
        ENTRY(globs_are_expanded_on_our_disk),
        ENTRY(our_own_searches_only_look),
        ENTRY(commands_keep_their_joins_and_here_documents),
        ENTRY(deep_nesting_is_unknown),
        ENTRY(quoting_keeps_the_meaning_of_random_commands),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
