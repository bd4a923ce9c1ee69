#include "base/utf8.h"
#include "edit/excerpt.h"
#include "edit/patch.h"
#include "support.h"

#define BLOCK(search, replace) "------- SEARCH\n" search "=======\n" replace "+++++++ REPLACE\n"

static struct edit open_edit(const char *content)
{
    struct document *doc = NEW(arena, struct document);

    doc_init(doc, arena, str(content));
    return edit_new(doc);
}

/* The file afterwards, or the refusal. */
static const char *result_of(struct edit *edit, bool resolved)
{
    return resolved && edit_settle(edit, "block") ? doc_apply(edit->doc, &edit->splices).ptr
                                                  : edit->error.ptr;
}

static const char *diffed(const char *content, const char *diff)
{
    struct edit edit = open_edit(content);

    return result_of(&edit, edit_add_diff(&edit, str(diff)));
}

static const char *patched(const char *content, const char *hunks)
{
    struct edit edit = open_edit(content);
    struct patch patch = { 0 };

    return result_of(&edit, patch_parse(arena, str(format(arena, "*** Update File: f\n%s", hunks)),
                                        &patch, &edit.error) &&
                                edit_add_hunks(&edit, patch.files.at));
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
    assert_has(diffed("max = 10\n", BLOCK("x = 1\n", "x = 2\n")), "block 1 does not match");
    assert_has(diffed("a\nb\nc\n", BLOCK("a\nB\nc\n", "")), "1 | a\n2 | b\n3 | c");
    assert_has(diffed("a\nb\n", BLOCK("1 | b\n", "c\n")), "does not match");
    assert_has(diffed("x\nx\nx\n", BLOCK("x\n", "1\n") BLOCK("x\n", "2\n")),
               "several places, at lines 1, 2, 3");
    assert_has(diffed("a\nb\nc\n", BLOCK("a\nb\n", "") BLOCK("b\nc\n", "")),
               "block 2 overlaps block 1");
    assert_has(diffed("<<<<<<< a\n1\n=======\n2\n>>>>>>> b\n",
                      BLOCK("<<<<<<< a\n1\n=======\n3\n>>>>>>> b\n", "1\n")),
               "unclear which");
    assert_has(patched("x\ny\nx\n", "-x\n+z\n"), "hunk 1 fits several places");
    assert_has(patched("x\n", "+z\n"), "does not say where");
}

TEST(a_patch_follows_its_anchors)
{
    assert_string_equal(patched("f:\n x\ng:\n x\n", "@@ g:\n- x\n+ y\n"), "f:\n x\ng:\n y\n");
    assert_string_equal(patched("x\ny\nx", "-x\n+z\n*** End of File\n"), "x\ny\nz");
    assert_string_equal(patched("a\n\nb\nc\n", "\n@@\n a\n\n-b\n\n@@\n-c\n+d\n"), "a\n\nd\n");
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

static const char *with_lf(struct str text)
{
    return str_replace(arena, text, "\r\n", "\n").ptr;
}

TEST(an_excerpt_occurs_once_and_gives_the_same_file)
{
    size_t excerpts = 0;

    for (int i = 0; i < 3000; i++, arena_release(arena)) {
        struct sample sample = random_sample();
        struct edit edit = open_edit(sample.content.ptr);
        const char *after = result_of(
            &edit,
            edit_add_diff(&edit, str(format(arena, BLOCK("%s", "new\n"), sample.search.ptr))));
        struct str before = str(with_lf(buf_str(&sample.content)));
        struct buf replaced = buf_new(arena);
        struct excerpt excerpt;

        if (!excerpt_for_pi(edit.doc, &edit.splices, &excerpt))
            continue;
        excerpts++;
        assert_false(str_has(str_from(before, str_find(before, excerpt.old_text) + 1),
                             excerpt.old_text.ptr));
        buf_add_replacing(&replaced, before, excerpt.old_text.ptr, excerpt.new_text.ptr);
        assert_string_equal(replaced.ptr, with_lf(str(after)));
    }
    assert_in_range(excerpts, 1500, 2900); /* files with mixed endings have none */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(matches_go_from_strict_to_loose),
        ENTRY(doubtful_matches_are_refused),
        ENTRY(a_patch_follows_its_anchors),
        ENTRY(an_edit_alters_only_its_match),
        ENTRY(an_excerpt_occurs_once_and_gives_the_same_file),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
