/* The searches, against the slow and plain way of doing each. */
#include "edit/locate.h"
#include "support.h"

/* Stretches of a repeated piece, so that matches overlap and some pages lack what others hold. */
static struct str random_text(size_t size)
{
    static const char *const pieces[] = {
        "a", "ab ", "aab", "a\n", " a\n", "b \r\n", "\n", "a\nb\n"
    };
    struct buf text = buf_new(arena);

    while (text.len < size) {
        const char *piece =
            random_below(4) ? PICK(pieces) : format(arena, "%zu", random_below(9999));

        for (size_t n = 1 + random_below(random_below(20) ? 4 : 900); n && text.len < size; n--)
            buf_puts(&text, piece);
    }
    return buf_str(&text);
}

static struct str random_part(struct str text)
{
    size_t start = random_below(text.len), len = 1 + random_below(random_below(8) ? 24 : 6000);
    char *part = str_dup(arena, str_slice(text, start, MIN(start + len, text.len)));

    if (!random_below(4))
        part[random_below(strlen(part))] = 'b';
    return str(part);
}

static bool inside_word(struct str text, size_t at)
{
    return at && at < text.len && is_word(text.ptr[at - 1]) && is_word(text.ptr[at]);
}

static void expect_place(const struct places *places, size_t *seen, size_t start)
{
    assert_true(*seen < places->starts.len && places->starts.at[(*seen)++] == start);
}

TEST(text_is_found_wherever_it_stands)
{

    for (int round = 0; round < 30; round++, arena_release(arena)) {
        struct document doc = *doc_new(arena, random_text(1 + random_below(30000)));

        for (int i = 0; i < 40; i++) {
            struct str part = random_part(doc.text);
            struct places places = locate_text(&doc, part, 0, SIZE_MAX);
            size_t seen = 0;

            for (size_t at = 0; at + part.len <= doc.text.len; at++)
                if (doc.text.ptr[at] == part.ptr[0] &&
                    !memcmp(doc.text.ptr + at, part.ptr, part.len) && !inside_word(doc.text, at) &&
                    !inside_word(doc.text, at + part.len))
                    expect_place(&places, &seen, at);
            assert_int_equal(seen, places.starts.len);
        }
    }
}

TEST(lines_are_found_exactly_or_else_loosely)
{
    size_t outcomes[MATCH_LOOSE + 1] = { 0 };

    for (int round = 0; round < 3000; round++, arena_release(arena)) {
        struct document doc = *doc_new(arena, random_text(1 + random_below(400)));
        struct lines search = split_lines(arena, random_part(doc.text));
        size_t from = random_below(2) ? 0 : random_below(doc.line_count), seen = 0;
        struct places places = locate_lines(&doc, search, from, SIZE_MAX);
        bool exactly = false;

        for (size_t line = from; line < doc.line_count; line++)
            exactly |= lines_stand_at(&doc, search, line, true);
        for (size_t line = from; line < doc.line_count; line++)
            if (lines_stand_at(&doc, search, line, exactly))
                expect_place(&places, &seen, line);
        assert_int_equal(seen, places.starts.len);
        assert_int_equal(places.match, exactly ? MATCH_EXACT : seen ? MATCH_LOOSE : MATCH_NONE);
        outcomes[places.match]++;
    }
    assert_true(outcomes[MATCH_EXACT] > 50 && outcomes[MATCH_LOOSE] > 50 &&
                outcomes[MATCH_NONE] > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(text_is_found_wherever_it_stands),
        ENTRY(lines_are_found_exactly_or_else_loosely),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
