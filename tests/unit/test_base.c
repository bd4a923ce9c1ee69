#include "base/path.h"
#include "base/posix_regex.h"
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

TEST(json_escapes_every_character_at_any_offset)
{
    for (unsigned code = 0; code < 0x100; code++) {
        const char *escape = code == '\n'                  ? "\\n"
                             : code == '\t'                ? "\\t"
                             : code == '\r'                ? "\\r"
                             : code < ' '                  ? format(arena, "\\u%04x", code)
                             : code == '"' || code == '\\' ? format(arena, "\\%c", code)
                             : code < 0x80
                                 ? format(arena, "%c", code)
                                 : format(arena, "%c%c", 0xc0 | code >> 6, 0x80 | (code & 0x3f));

        for (int before = 0; before <= 17; before++) {
            const char *form = "\"%.*s%s%.*s\"", *filler = "! #![] ! #![] ! #";

            assert_string_equal(
                round_trip(format(arena, form, before, filler, format(arena, "\\u%04x", code),
                                  17 - before, filler)),
                format(arena, form, before, filler, escape, 17 - before, filler));
        }
    }
}

TEST(utf8_is_exactly_the_shortest_forms_of_the_scalar_values)
{
    static const uint32_t smallest[] = { [2] = 0x80, [3] = 0x800, [4] = 0x10000 };

    for (size_t len = 2; len <= 4; len++) {
        for (uint32_t code = 0, decoded; code < 1U << (5 * len + 1);
             code += code < 0x20000 ? 1 : 0x40) {
            bool valid = code >= smallest[len] && code <= 0x10ffff && code >> 11 != 0xd800 >> 11;
            char bytes[4] = { (char)(0xff00 >> len | code >> 6 * (len - 1)) };

            for (size_t i = 1; i < len; i++)
                bytes[i] = (char)(0x80 | (code >> 6 * (len - 1 - i) & 0x3f));
            assert_int_equal(utf8_decode((struct str){ bytes, len }, &decoded), valid ? len : 0);
            assert_true(!valid || decoded == code);
            assert_int_equal(utf8_valid_prefix((struct str){ bytes, len - 1 }), 0);
            bytes[1 + code % (len - 1)] = 'a';
            assert_int_equal(utf8_valid_prefix((struct str){ bytes, len }), 0);
        }
    }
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

TEST(paths_join_and_split_also_at_the_root)
{
    assert_string_equal(path_join(arena, "/", "a"), "/a");
    assert_string_equal(path_join(arena, "/a", "b"), "/a/b");
    assert_string_equal(path_join(arena, "a/", "b"), "a/b");
    assert_string_equal(path_join(arena, "/a", ""), "/a");
    assert_string_equal(path_parent(arena, "/a/b"), "/a");
    assert_string_equal(path_parent(arena, "/a"), "/");
    assert_string_equal(path_parent(arena, "a"), ".");
    assert_string_equal(path_name("/a/b"), "b");
    assert_string_equal(path_name("b"), "b");
    assert_string_equal(path_expand_home(arena, "/h", "~/a"), "/h/a");
    assert_string_equal(path_expand_home(arena, "/h", "~a"), "~a");
}

TEST(a_path_is_inside_a_folder_by_whole_names)
{
    assert_string_equal(path_inside("/a", "/a/b/c"), "b/c");
    assert_string_equal(path_inside("/a", "/a"), "");
    assert_string_equal(path_inside("/", "/a"), "a");
    assert_null(path_inside("/a", "/ab"));
    assert_null(path_inside("/a/b", "/a"));
}

TEST(an_expression_keeps_its_meaning_in_posix)
{
    static const struct {
        const char *pattern, *fits, *misses;
    } cases[] = {
        { "a[^\\n]*b [0-9]", "a x b 1", "a x b" },
        { "a[^\\n,]b", "anb", "a,b" },
        { "a[\\^]b", "a^b", "axb" },
        { "a[\\^\\-]b", "a-b", "axb" },
        { "a[\\^c-]b", "a^b", "adb" },
        { "a[-c\\]]b", "a]b", "a_b" },
        { "a[\\[.]b", "a[b", "axb" },
        { "a[]c-e\\d]b", "adb", "a-b" },
        { "^a}?b", "ab", "b" },
        { "^a{2}?b", "aab", "b" },
    };
    regex_t regex;

    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_true(regex_compile(arena, cases[i].pattern, &regex));
        assert_int_equal(regexec(&regex, cases[i].fits, 0, NULL, 0), 0);
        assert_int_equal(regexec(&regex, cases[i].misses, 0, NULL, 0), REG_NOMATCH);
        regfree(&regex);
    }
}

TEST(an_expression_that_posix_cannot_say_is_refused)
{
    static const char *const patterns[] = { "[\\n]",   "a\nb", "[a-z&&[^b]]", "[a[b]]", "[a--b]",
                                            "[+-\\]]", "\\R",  "[\\w-.]",     "[a",     "(?=a)" };
    bool any_case;

    for (size_t i = 0; i < COUNT(patterns); i++)
        assert_null(regex_to_posix(arena, str(patterns[i]), &any_case));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(json_keeps_what_cjson_would_lose),
        ENTRY(json_replaces_what_is_not_text),
        ENTRY(json_escapes_every_character_at_any_offset),
        ENTRY(utf8_is_exactly_the_shortest_forms_of_the_scalar_values),
        ENTRY(json_is_one_whole_value),
        ENTRY(json_hash_ignores_only_the_order_of_keys),
        ENTRY(a_buffer_is_always_terminated_and_keeps_to_its_ceiling),
        ENTRY(one_line_is_printable_and_splits_no_character),
        ENTRY(paths_join_and_split_also_at_the_root),
        ENTRY(a_path_is_inside_a_folder_by_whole_names),
        ENTRY(an_expression_keeps_its_meaning_in_posix),
        ENTRY(an_expression_that_posix_cannot_say_is_refused),
        ENTRY(templates_leave_other_braces_alone),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
