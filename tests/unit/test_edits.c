#include "base/utf8.h"
#include "editing.h"

static const char *diffed(const char *content, const char *diff)
{
    return outcome_of(content, json_call("replace_in_file", "f", "diff", diff));
}

static const char *patched(const char *content, const char *hunks)
{
    return outcome_of(content, json_call("apply_patch", NULL, "input",
                                         format(arena, "*** Update File: f\n%s", hunks)));
}

static const char *text_edited(const char *content, const char *members)
{
    return outcome_of(content, format(arena, "<editor>{\"path\": \"f\", %s}</editor>", members));
}

TEST(matches_go_from_strict_to_loose)
{
    assert_string_equal(diffed("  a\na\n", BLOCK("a\n", "b\n")), "  a\nb\n");
    assert_string_equal(diffed("f(x, y)\n", BLOCK("x, y\n", "y\n")), "f(y)\n");
    assert_string_equal(
        diffed("\tif a:\n\t\tb\n", BLOCK("if a:\n    b\n", "if a:\n    b\n    c\n")),
        "\tif a:\n\t\tb\n\t\tc\n");
    assert_string_equal(diffed("a\na\n", BLOCK("2 | a\n", "2 | b\n")), "a\nb\n");
    assert_string_equal(diffed("x\nx\n", BLOCK("x\n", "1\n") BLOCK("x\n", "2\n")), "1\n2\n");
}

TEST(doubtful_matches_are_refused)
{
    assert_says(diffed("max = 10\n", BLOCK("x = 1\n", "x = 2\n")),
                "{{no_match part={{part_block number=1}}}}");
    assert_says(diffed("a\nb\nc\n", BLOCK("a\nB\nc\n", "")),
                "{{closest_follow lines={{several_lines list=1-3}}}}");
    assert_says(diffed("a\nb\n", BLOCK("1 | b\n", "c\n")), "{{no_match}}");
    assert_says(diffed("x\nx\nx\n", BLOCK("x\n", "1\n") BLOCK("x\n", "2\n")),
                "{{several_places lines={{several_lines list=1, 2, 3}}}}");
    assert_says(diffed("a\nb\nc\n", BLOCK("a\nb\n", "") BLOCK("b\nc\n", "")),
                "{{overlap part={{part_block number=2}} other={{part_block number=1}}}}");
    assert_says(diffed("<<<<<<< a\n1\n=======\n2\n>>>>>>> b\n",
                       BLOCK("<<<<<<< a\n1\n=======\n3\n>>>>>>> b\n", "1\n")),
                "{{unclear_divider}}");
    assert_says(patched("x\ny\nx\n", "-x\n+z\n"), "{{several_places part={{part_hunk number=1}}}}");
    assert_says(patched("x\n", "+z\n"), "{{empty_search}}");
}

TEST(a_block_is_placed_by_both_its_neighbours)
{
#define A BLOCK("a\n", "A\n")
#define B BLOCK("b\n", "B\n")
#define X BLOCK("x\n", "X\n")
    assert_string_equal(diffed("x\na\nx\nb\nx\n", A X B), "x\nA\nX\nB\nx\n");
    assert_string_equal(diffed("x\na\nx\nx\nb\n", A X BLOCK("x\n", "Y\n") B), "x\nA\nX\nY\nB\n");
    assert_string_equal(diffed("f(x)\r\na\r\ng(x)\r\nb\r\n", A X B), "f(x)\r\nA\r\ng(X)\r\nB\r\n");
    assert_says(diffed("x\na\nx\nx\nb\n", A X B), "{{several_places}}");
    assert_says(diffed("x\na\nb\nx\n", A X B), "{{several_places}}");
    assert_says(diffed("x\na\nx\n", A X), "{{several_places}}");
    assert_says(diffed("x\na\nx\nb\n", B X A), "{{several_places}}");
    assert_says(diffed("c\nx\na\nx\nb\n", A X B BLOCK("c\n", "")), "{{several_places}}");
}

TEST(a_patch_follows_its_anchors)
{
    assert_string_equal(patched("f:\n x\ng:\n x\n", "@@ g:\n- x\n+ y\n"), "f:\n x\ng:\n y\n");
    assert_string_equal(patched("x\ny\nx", "-x\n+z\n*** End of File\n"), "x\ny\nz");
    assert_string_equal(patched("a\n\nb\nc\n", "\n@@\n a\n\n-b\n\n@@\n-c\n+d\n"), "a\n\nd\n");
}

TEST(an_anchor_may_be_part_of_a_line)
{
    assert_string_equal(patched("def f(a):\n x\ndef g(b):\n x\n", "@@ def g\n- x\n+ y\n"),
                        "def f(a):\n x\ndef g(b):\n y\n");
    assert_string_equal(patched("f\nx\ng\nx\n", "@@ g\n-g\n+h\n x\n"), "f\nx\nh\nx\n");
    assert_says(patched("f\nx\ng\ny\n", "@@ g\n-x\n+z\n"), "{{no_match_below line=3}}");
}

TEST(no_match_lies_inside_a_word)
{
    assert_says(diffed("общаясумма = 1\n", BLOCK("сумма = 1\n", "сумма = 2\n")), "{{no_match}}");
    assert_says(text_edited("größe\n", "\"old\": \"gr\", \"new\": \"x\""), "{{no_match}}");
    assert_string_equal(diffed("这是一个测试\n", BLOCK("一个\n", "两个\n")), "这是两个测试\n");
}

TEST(one_misindented_line_shifts_no_other)
{
    assert_string_equal(
        diffed("  a\n  b\n  c\n", BLOCK("      a\n  b\n", "      A\n  b\n  if x:\n    y\n")),
        "  A\n  b\n  if x:\n    y\n  c\n");
    assert_string_equal(diffed("  a\n    b\n", BLOCK("a\nb\n", "c\nd\n")), "  c\n  d\n");
}

TEST(every_form_refuses_the_same_ambiguity)
{
    const char *file = "x = 1\ny\nx = 1\n",
               *refusal = "{{several_places lines={{several_lines list=1, 3}}}}";

    assert_says(diffed(file, BLOCK("x = 1\n", "x = 2\n")), refusal);
    assert_says(patched(file, "-x = 1\n+x = 2\n"), refusal);
    assert_says(text_edited(file, "\"old\": \"x = 1\", \"new\": \"x = 2\""), refusal);
    assert_says(diffed("say(“a”)\nsay(„a“)\n", BLOCK("say(\"a\")\n", "")), "{{several_places}}");
}

TEST(a_search_with_one_reading_is_accepted)
{
    assert_string_equal(diffed("a – “b”\nc\n", BLOCK("a - \"b\"\nc\n", "a - \"b\"\nC\n")),
                        "a – “b”\nC\n");
    assert_string_equal(diffed("a\n\n\nb\nc\n", BLOCK("a\nb\nc\n", "a\nb\nC\n")), "a\n\n\nb\nC\n");
    assert_string_equal(diffed("a < b\n", BLOCK("a &lt; b\n", "a &gt; b\n")), "a > b\n");
    assert_string_equal(diffed("a &lt; b\n", BLOCK("a &lt; b\n", "<i>&gt;\n")), "<i>&gt;\n");
    assert_string_equal(diffed("x\nx\n", BLOCK(":start_line:2\n-------\nx\n", "y\n")), "x\ny\n");
    assert_string_equal(diffed("a\n", "------- SEARCH\na\n=======\nb\n=======\n"), "b\n");
    assert_string_equal(diffed("a\n", "------- SEARCH\na\n=======\nb\n</diff>\n"), "b\n");
    assert_says(diffed("one\ntwo\nthree\n", BLOCK("one\ntoo\nthree\n", "")), "{{no_match}}");
}

TEST(other_forms_of_patch_are_accepted)
{
    const char *git =
        "diff --git a/f b/f\nindex 1..2 100644\n--- a/f\n+++ b/f\n@@ -1,2 +1,2 @@\n a\n-b\n+c\n";
    const char *shell =
        "apply_patch <<'EOF'\n*** Begin Patch\n*** Update File: f\n-b\n+$c\n*** End Patch\nEOF";

    assert_string_equal(diffed("a\nb\n", git), "a\nc\n");
    assert_string_equal(outcome_of("a\nb\n", json_call("apply_patch", NULL, "input", git)),
                        "a\nc\n");
    assert_string_equal(
        outcome_of(
            "b\n",
            json_call("apply_patch", NULL, "input",
                      " *** Begin Patch \n  *** Update File: f \n-b\n+c\n*** End Patch  \n")),
        "c\n");
    assert_string_equal(outcome_of("b\n", json_call("execute_command", NULL, "command", shell)),
                        "$c\n");
    assert_string_equal(
        edit_file("d/f", "b\n",
                  json_call("execute_command", NULL, "command", format(arena, "cd d && %s", shell)))
            .file,
        "$c\n");
    assert_says(outcome_of("b\n", json_call("execute_command", NULL, "command",
                                            format(arena, "%s\nmake", shell))),
                "{{patch_with_commands}}");
    assert_string_equal(outcome_of("b\n", json_call("execute_command", NULL, "command",
                                                    format(arena, "cat <<X\n%s\nX", shell))),
                        "b\n");
}

TEST(other_forms_of_text_edit_are_accepted)
{
    assert_string_equal(text_edited("a b\n", "\"edits\": {\"old_str\": \"a\", \"new_str\": \"c\"}"),
                        "c b\n");
    assert_string_equal(
        text_edited("a ab a\n",
                    "\"old_string\": \"a\", \"new_string\": \"c\", \"replace_all\": true"),
        "c ab c\n");
    assert_says(text_edited("a\n", "\"edits\": [{\"oldText\": \"a\"}]"), "{{half_pair}}");
    assert_says(
        text_edited("a\n", "\"edits\": [{\"path\": \"g\", \"old\": \"a\", \"new\": \"b\"}]"),
        "{{entry_elsewhere}}");
    assert_string_equal(
        edit_file(
            "a.json", NULL,
            "<write_to_file>{\"content\": {\"a\": [1, {}]}, \"path\": \"a.json\"}</write_to_file>")
            .file,
        "{\n  \"a\": [\n    1,\n    {}\n  ]\n}\n");
    assert_says(
        outcome_of(NULL,
                   "<write_to_file>{\"path\": \"f\", \"content\": {\"a\": 1}}</write_to_file>"),
        "{{expect_single}}");
}

TEST(a_call_is_the_size_of_its_change)
{
    static const char *const separators[] = { "\n", " " };

    for (size_t i = 0; i < COUNT(separators); i++) {
        struct buf file = buf_new(arena);

        for (int n = 0; n < 5000; n++)
            buf_printf(&file, "let v%d = f(%d);%s", n, n, separators[i]);

        struct edited edited = edit_file("f", file.ptr,
                                         json_call("replace_in_file", "f", "diff",
                                                   BLOCK("let v7 = f(7);\n", "A\n")
                                                       BLOCK("let v4000 = f(4000);\n", "B\n")));

        assert_has(edited.file, format(arena, "f(3999);%sB%slet", separators[i], separators[i]));
        assert_in_range(strlen(json_print(arena, edited.calls)), 100, 300);
    }
}

/*
 * A file of distinct lines with random endings, of which the
 * run from `first` to `end` is replaced.
 */
struct sample {
    struct buf content, search, before, after, hunk;
};

static struct sample random_sample(void)
{
    static const char *const indents[] = { "", "  ", "\t" }, *const tails[] = { "", "", " ",
                                                                                "\xc3\xa9", "\"" };
    static const char *const styles[][2] = { { "\n", "\n" }, { "\r\n", "\r\n" }, { "\n", "\r\n" } };
    struct sample sample = { buf_new(arena), buf_new(arena), buf_new(arena), buf_new(arena),
                             buf_new(arena) };
    size_t count = 1 + random_below(12), first = random_below(count),
           end = first + 1 + random_below(count - first);
    const char *const *endings = PICK(styles);

    buf_puts(&sample.before, random_below(4) ? "" : UTF8_BOM);
    buf_puts(&sample.content, sample.before.ptr);
    for (size_t i = 0; i < count; i++) {
        const char *line = format(arena, "%sline%zu%s", PICK(indents), i, PICK(tails));
        const char *ending = i + 1 == count && !random_below(3) ? "" : endings[random_below(2)];

        buf_printf(&sample.content, "%s%s", line, ending);
        if (i < first || i >= end) {
            buf_printf(i < first ? &sample.before : &sample.after, "%s%s", line, ending);
        } else {
            buf_printf(&sample.search, "%s\n", line);
            buf_printf(&sample.hunk, "-%s\n", line);
        }
    }
    return sample;
}

static void check_only_match_changed(const struct sample *sample, const char *result)
{
    struct str text = str(result);

    assert_true(str_starts(text, sample->before.ptr) && str_ends(text, sample->after.ptr));
    text = str_slice(text, sample->before.len, text.len - sample->after.len);
    assert_true(str_is(str_trim_end(text), "new"));
    assert_int_equal(str_ends(str(result), "\n"), str_ends(buf_str(&sample->content), "\n"));
}

TEST(an_edit_alters_only_its_match)
{
    for (int i = 0; i < 3000; i++, arena_release(arena)) {
        struct sample sample = random_sample();

        check_only_match_changed(
            &sample,
            diffed(sample.content.ptr, format(arena, BLOCK("%s", "new\n"), sample.search.ptr)));
        check_only_match_changed(
            &sample, patched(sample.content.ptr, format(arena, "%s+new\n", sample.hunk.ptr)));
    }
}

TEST(each_entry_occurs_once)
{
    size_t entries = 0;

    for (int i = 0; i < 3000; i++, arena_release(arena)) {
        struct sample sample = random_sample();
        struct edited edited =
            edit_file("f", sample.content.ptr,
                      json_call("replace_in_file", "f", "diff",
                                format(arena, BLOCK("%s", "new\n"), sample.search.ptr)));
        struct str before = with_lf(arena, buf_str(&sample.content));

        JSON_EACH(entry, json_get(json_get(json_first(edited.calls), "arguments"), "edits")) {
            const char *old_text = json_get_string(entry, "oldText");

            assert_has(before.ptr, old_text);
            assert_false(str_has(str_from(before, str_find(before, str(old_text)) + 1), old_text));
            entries++;
        }
    }
    assert_int_equal(entries, 3000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(matches_go_from_strict_to_loose),
        ENTRY(doubtful_matches_are_refused),
        ENTRY(a_block_is_placed_by_both_its_neighbours),
        ENTRY(a_patch_follows_its_anchors),
        ENTRY(an_anchor_may_be_part_of_a_line),
        ENTRY(no_match_lies_inside_a_word),
        ENTRY(one_misindented_line_shifts_no_other),
        ENTRY(every_form_refuses_the_same_ambiguity),
        ENTRY(a_search_with_one_reading_is_accepted),
        ENTRY(other_forms_of_patch_are_accepted),
        ENTRY(other_forms_of_text_edit_are_accepted),
        ENTRY(a_call_is_the_size_of_its_change),
        ENTRY(an_edit_alters_only_its_match),
        ENTRY(each_entry_occurs_once),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
