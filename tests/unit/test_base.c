#include "base/template.h"
#include "base/utf8.h"
#include "support.h"

static const char *round_trip(const char *json)
{
    const cJSON *value = json_parse(arena, str(json));

    return value ? json_print(arena, value) : "refused";
}

TEST(json_keeps_what_cjson_would_lose)
{
    assert_string_equal(round_trip("{\"a\\u0000b\":\"c\\u0000d\"}"),
                        "{\"a\\u0000b\":\"c\\u0000d\"}");
    assert_string_equal(round_trip("[9007199254740991,0.30000000000000004,1e999]"),
                        "[9007199254740991,0.30000000000000004,null]");
    assert_string_equal(round_trip("\"\\\\u0000 \\uZZZZ\""), "\"\\\\u0000 \\\\uZZZZ\"");
    assert_null(json_get(json_parse(arena, str("{\"Path\":1}")), "path"));
}

TEST(json_replaces_what_is_not_text)
{
    assert_string_equal(round_trip("\"\\ud83dx\\ude00\\ud83d\\ude00\""),
                        "\"" UTF8_REPLACEMENT "x" UTF8_REPLACEMENT "\xf0\x9f\x98\x80\"");
    assert_string_equal(round_trip("\"a\xff\xc0\x80z\""),
                        "\"a" UTF8_REPLACEMENT UTF8_REPLACEMENT UTF8_REPLACEMENT "z\"");
}

TEST(json_is_one_whole_value)
{
    assert_string_equal(round_trip("{} {}"), "refused");
    assert_string_equal(round_trip("\"\\d\""), "refused");
    assert_string_equal(json_parse_forgiving(arena, str("\"\\d\\n\""))->valuestring, "\\d\n");
    assert_int_equal(json_extent(str("{\"a\":\"}\\\"\"} x"), NULL), 11);
}

TEST(json_hash_ignores_only_the_order_of_keys)
{
    uint64_t hash = json_hash(json_parse(arena, str("{\"a\":[1,2],\"b\":true}")));

    assert_true(hash == json_hash(json_parse(arena, str("{\"b\":true,\"a\":[1.0,2]}"))));
    assert_true(hash != json_hash(json_parse(arena, str("{\"a\":[2,1],\"b\":true}"))));
    assert_true(hash != json_hash(json_parse(arena, str("{\"a\":[1,2],\"b\":false}"))));
}

TEST(a_buffer_is_always_terminated_and_keeps_to_its_ceiling)
{
    struct buf buf = buf_new(arena);

    for (size_t len = 0; len < 300; len++) {
        assert_int_equal(strlen(buf.ptr), len);
        assert_true(buf_add_within(&buf, str("x"), 300));
    }
    assert_false(buf_add_within(&buf, str("x"), 300));
    buf_drop_front(&buf, 298);
    buf_add_shell_word(&buf, str("it's"));
    assert_string_equal(buf.ptr, "xx'it'\\''s'");
    buf_release(&buf);
    assert_string_equal(buf.ptr, "");
}

TEST(one_line_is_printable_and_splits_no_character)
{
    assert_string_equal(utf8_one_line(arena, str(" a\n\x1b[0mb\xc2\x9b "), 99), "a [0mb");
    assert_string_equal(utf8_one_line(arena, str("a\xc3\xa9z"), 2), "a...");
}

TEST(templates_leave_other_braces_alone)
{
    assert_string_equal(FILL(arena, "{a} ${a} {{a}} { a } {a,b} {1}", "a", "{a}!"),
                        "{a}! ${a} {a} { a } {a,b} {1}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(json_keeps_what_cjson_would_lose),
        ENTRY(json_replaces_what_is_not_text),
        ENTRY(json_is_one_whole_value),
        ENTRY(json_hash_ignores_only_the_order_of_keys),
        ENTRY(a_buffer_is_always_terminated_and_keeps_to_its_ceiling),
        ENTRY(one_line_is_printable_and_splits_no_character),
        ENTRY(templates_leave_other_braces_alone),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
