/*
 * Which new text is refused as suspect. A wrong refusal costs too, so honest text weighs the same.
 */
#include "base/utf8.h"
#include "editing.h"

#define JS                                                                                         \
    "import a from 'a';\nfunction one() {\n  return 1;\n}\nfunction two() {\n  return 2;\n}\n"
#define PY                                                                                         \
    "import os\ndef one():\n    return 1\ndef two():\n    return 2\ndef three():\n    return 3\n"
#define HTML                                                                                       \
    "<html>\n<head>\n<title>T</title>\n</head>\n<body>\n<p>a</p>\n<p>b</p>\n</body>\n</html>\n"
#define SQL                                                                                        \
    "CREATE TABLE a (x int);\nCREATE TABLE b (y int);\nCREATE TABLE c (z int);\nDROP TABLE d;\n"
#define MD "# Title\n\nFirst part.\n\n## Use\n\nSecond part.\n\n## More\n\nThird part.\n"

struct rewrite {
    const char *path, *before, *after;
    const char *reason; /* NULL for an honest one */
};

#define LEFT_OUT "{{suspect_placeholder}}"
#define ESCAPED "{{suspect_entities}}"
#define FIELDS "const f = (p) => ({\n  a: p.a,\n  b: p.b,\n  c: p.c,\n  d: p.d,\n});\n"
#define CLASS "class A {\n  a() {}\n  b() {}\n}\n"
#define GROWN(comment) "class B {\n  x() {}\n  y() {}\n  z() {}\n  " comment "\n}\n"
#define EXAMPLE(code) "# Title\n\nFirst part.\n\n```js\n" code "```\n\n## More\n\nThird part.\n"

static const struct rewrite suspect[] = {
    { "a.js", JS, "import b from 'b';\n// ... rest of the file unchanged\n", LEFT_OUT },
    { "a.js", JS, "import b from 'b';\n/* existing code */\n", LEFT_OUT },
    { "a.js", JS, "import b from 'b';\n// ...\n", LEFT_OUT },
    { "a.jsx", JS, "import b from 'b';\n{/* other components remain the same */}\n", LEFT_OUT },
    { "a.py", PY, "import sys\n# (previous functions omitted for brevity)\n", LEFT_OUT },
    { "a.py", PY, "import sys\n# 其余代码保持不变\n", LEFT_OUT },
    { "a.py", PY, "import sys\n# Остальной код без изменений\n", LEFT_OUT },
    { "a.js", JS, "import b from 'b';\n// 以下のコードは変更なし\n", LEFT_OUT },
    { "a.js", JS, "import b from 'b';\n// 나머지 코드는 동일\n", LEFT_OUT },
    { "a.js", JS, "import b from 'b';\n// El resto del código sin cambios\n", LEFT_OUT },
    { "a.js", JS, "import b from 'b';\n// Restlicher Code bleibt unverändert\n", LEFT_OUT },
    { "a.html", HTML, "<html>\n<!-- rest of the content stays the same -->\n</html>\n", LEFT_OUT },
    { "a.sql", SQL, "CREATE TABLE a (w int);\n-- remaining definitions unchanged\n", LEFT_OUT },
    { "a.md", MD, "# New title\n\n[Rest of the document unchanged]\n", LEFT_OUT },
    { "a.txt", "a\nb\nc\n", "A\n\n[Showing lines 1-1 of 3. Use offset=2 to continue.]\n",
      "{{suspect_cut_notice}}" },
    { "a.txt", "a\nb\nc\n", "A\n\n[2 more lines in file. Use offset=2 to continue.]",
      "{{suspect_cut_notice}}" },
    { "a.py", NULL, "import os\\nimport sys\\n\\ndef f():\\n    return 1\\n",
      "{{suspect_backslashes}}" },
    { "a.js", NULL, "if (a &lt; b &amp;&amp; c &gt; d) {\n  f(() =&gt; 1);\n}\n", ESCAPED },
    { "a.ts", NULL, "// A Map<K, V>.\nlet m: Map&lt;K, V&gt;;\n",
      "{{suspect_entities line=let m: Map&lt;K, V&gt;;}}" },
    { "a.c", NULL, "#include <stdio.h>\nint f(void) {\n  return p-&gt;x;\n}\n", ESCAPED },
    { "a.py", NULL, "def f(a) -> bool:\n    \"\"\"It's a < 1.\"\"\"\n    return a &lt; 1\n",
      ESCAPED },
    { "a.rs", NULL, "fn f(a: &amp;str) -> Vec<u8> {}\n", ESCAPED },
    { "a.jsx", NULL, "const a = b && c > 1 ? &lt;b>x&lt;/b> : null;\n", ESCAPED },
    { "a.jsx", NULL, "const a = <p>It's <b onClick={() =&gt; 1}>on</b></p>;\n", ESCAPED },
    { "a.jsx", NULL, "const a = <p>x<br /></p>;\nconst b = c &amp;&amp; d;\n", ESCAPED },
    { "a.jsx", NULL, "const a = (\n  <p>\n    &lt;b>x&lt;/b>\n  </p>\n);\n", ESCAPED },
    { "a.html", NULL, "&lt;html>\n&lt;p>x&lt;/p>\n&lt;/html>\n", ESCAPED },
    { "a.html", NULL, "<body>\n&lt;p&gt;x&lt;/p&gt;\n</body>\n", ESCAPED },
    { "a.html", NULL, "<p>x</p>\n<script>\nif (a &lt; b) f();\n</script>\n", ESCAPED },
    { "a.xml", NULL, "<?xml version=\"1.0\"?>\n&lt;a&gt;x&lt;/a&gt;\n", ESCAPED },
    { "requirements.txt", NULL, "flask&gt;=2\n", ESCAPED },
    { "a.js", CLASS, GROWN("// ... other methods"), LEFT_OUT },
    { "a.js", CLASS, GROWN("// ... other methods (add, remove)"), LEFT_OUT },
    { "a.js", CLASS, GROWN("// Add your existing methods here..."), LEFT_OUT },
    { "a.js", JS, "import b from 'b';\n// Add other functions here...\n", LEFT_OUT },
    { "a.js", "a();\nb();\n", "try {\n  // ... other code\n} catch (e) {\n  log(e);\n}\n",
      LEFT_OUT },
    { "a.js", FIELDS, "const f = (p) => ({\n  ...oldFields // other fields stay\n});\n", LEFT_OUT },
    { "a.js", FIELDS, "const f = (p) => ({\n  a: 1, // other fields stay\n});\n", LEFT_OUT },
    { "a.js", FIELDS, "const f = (p) => ({\n  // ... existing fields\n  ...p.e,\n});\n", LEFT_OUT },
    { "a.md", EXAMPLE("a();\nb();\nc();\n"), EXAMPLE("z();\n// ... rest unchanged\n"), LEFT_OUT },
    { "a.md", MD, "# Title\n\n```js\nz();\n```\n\n<!-- ... rest unchanged -->\n", LEFT_OUT },
    { "a.js", JS, "import b from 'b';\n=======\nimport c from 'c';\n", "{{suspect_markup}}" },
    { "a.js", JS, JS "</diff>\n", "{{suspect_markup}}" },
    { "a.js", JS, JS ">>>>>>> REPLACE\n", "{{suspect_markup}}" },
    { "a.js", JS, ":start_line:3\n" JS, "{{suspect_markup}}" },
};

static const struct rewrite honest[] = {
    { "a.js", JS, "import b from 'b';\n" },
    { "a.js", JS, "// Entry point.\nexport default 1;\n" },
    { "a.js", JS, JS "// The rest of the file is generated.\n" },
    { "a.js", NULL, "// ... rest of the file unchanged\n" },
    { "a.js", "// existing code\n" JS, "// existing code\nimport b from 'b';\n" },
    { "a.js", JS,
      "// Return the same value if the input is unchanged\nexport const f = (x) => x;\n" },
    { "a.js", JS, "// Keep the timer alive until the socket closes\nsetInterval(f, 9);\n" },
    { "a.js", JS, "const { a, ...rest } = props;\n" },
    { "a.js", JS, "const note = \"// ... rest unchanged\";\n" },
    { "a.js", JS, "// TODO: add more tests\nexport {};\n" },
    { "a.py", PY, "class A:\n    ...\n" },
    { "a.py", PY, "# 如果输入不变，直接返回缓存\ncache = {}\n" },
    { "a.py", PY, "# Загружаем настройки\nsettings = {}\n" },
    { "a.md", MD,
      "# Title\n\nThe rest of this guide assumes Linux, and that you have read the first.\n" },
    { "a.md", MD, "Summary\n=======\n\nText.\n" },
    { "a.rst", NULL, "=======\nSummary\n=======\n" },
    { "a.txt", "a\n", "[Showing lines 1-1 of 3. Use offset=2 to continue.]\nis what pi prints.\n" },
    { "a.json", NULL, "{\"motd\":\"a\\nb\\nc\\nd\"}" },
    { "a.sh", NULL, "printf 'a\\nb\\nc\\nd\\n'\n" },
    { "a.html", NULL, "<p>a &lt; b &amp;&amp; c &gt; d</p>\n" },
    { "a.js", NULL, "const map = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };\n" },
    { "a.js", NULL, "s = s.replace(/&lt;/g, '<');\nt = `\\`\n&lt;b&gt;\n${s}`;\n" },
    { "A.java", NULL, "/**\n * A List&lt;T&gt;.\n */\nclass A {} // or &lt;B&gt;\n" },
    { "a.py", NULL, "PAGE = '''\n1 &lt; 2\n'''\n" },
    { "a.sh", NULL, "sed s/\\</\\&lt\\;/g <<E\n<p>1 &lt; 2</p>\nE\n" },
    { "a.jsx", NULL,
      "const a = (\n  <p>\n    &lt; Back {b} &gt; {c.map((d) => <i>&quot;{d}&quot;</i>)}\n  "
      "</p>\n);\n" },
    { "a.jsx", NULL, "const a = <p>Write &lt;b&gt; and &lt;/b&gt;</p>;\n" },
    { "a.html", NULL, "<pre>\n&lt;p>x&lt;/p>\nif (a) { b &amp;&amp; c }\n</pre>\n" },
    { "a.svg", NULL, "<svg><script>if (a &lt; b) f();</script></svg>\n" },
    { "a.md", NULL, "# Tags\n\n&lt;b&gt;\n\nUse List&lt;T&gt;.\n" },
    { "a.txt", NULL, "Write &lt; for <.\n" },
    { "a.js", "class A {\n  x(a) {}\n  y(b) {}\n}\n", GROWN("// Add more methods as needed...") },
    { "a.js", "const a = 1;\nconst b = 2;\n", GROWN("// ... other methods") },
    { "a.js", FIELDS, "const f = (p) => ({\n  ...p, // all other fields stay\n});\n" },
    { "a.js", FIELDS, "const f = (p) => ({\n  // Keep the existing fields\n  ...p,\n});\n" },
    { "a.py", "def f(p):\n  return {\n    'a': 1,\n    'b': 2,\n    'c': 3,\n  }\n",
      "def f(p):\n  return {**p}  # existing fields unchanged\n" },
    { "a.md", MD, EXAMPLE("z();\n// ... rest of your code\n") },
    { "a.xml", NULL, "<diff>\n<add/>\n</diff>\n" },
    { "a.txt", "a\n", "lost: " UTF8_REPLACEMENT "\n" },
};

static struct edited rewrite(const struct rewrite *sample)
{
    return edit_file(sample->path, sample->before,
                     json_call("write_to_file", sample->path, "content", sample->after));
}

TEST(a_suspect_rewrite_is_refused_with_its_reason)
{
    for (size_t i = 0; i < COUNT(suspect); i++) {
        struct edited edited = rewrite(&suspect[i]);

        if (!text_says(arena, edited.refusal, suspect[i].reason))
            fail_msg("not refused for \"%s\": %s", suspect[i].reason, suspect[i].after);
        assert_says(edited.refusal, "{{suspect}}");
        assert_null(json_first(edited.calls));
    }
}

TEST(an_honest_rewrite_is_saved)
{
    for (size_t i = 0; i < COUNT(honest); i++) {
        struct edited edited = rewrite(&honest[i]);

        if (edited.refusal)
            fail_msg("%s", edited.refusal);
        assert_string_equal(edited.file, honest[i].after);
    }
}

TEST(a_replacement_is_judged_like_a_file)
{
    const char *body = "function two() {\n  const a = 1;\n  const b = 2;\n  return a + b;\n}\n";
    const char *elided = "function two(c) {\n  // ... existing code ...\n}\n";
    const char *commented = "function two(c) {\n  // Both are constant.\n  return 3;\n}\n";

    assert_says(outcome_of(body, json_call("replace_in_file", "f", "diff",
                                           format(arena, BLOCK("%s", "%s"), body, elided))),
                LEFT_OUT);
    assert_string_equal(
        outcome_of(body, json_call("replace_in_file", "f", "diff",
                                   format(arena, BLOCK("%s", "%s"), body, commented))),
        commented);
}

TEST(a_replacement_is_judged_at_its_place)
{
    const char *call = json_call("replace_in_file", "a.jsx", "diff", BLOCK("old\n", "a &lt; b\n"));

    assert_null(edit_file("a.jsx", "f(<p>\nold\n</p>);\n", call).refusal);
    assert_null(edit_file("a.jsx", "/*\nold\n*/\n", call).refusal);
    assert_says(edit_file("a.jsx", "f(<p />,\nold\n);\n", call).refusal, ESCAPED);
}

TEST(a_write_waits_for_the_read_beside_it)
{
    const char *write = json_call("write_to_file", "f", "content", "new\n");

    assert_says(
        outcome_of("old\n", format(arena, "<read_file><path>./f</path></read_file>%s", write)),
        "{{suspect_unread}}");
    assert_says(outcome_of(NULL, format(arena, "<read_file><path>f</path></read_file>%s", write)),
                "{{suspect_unread}}");
    assert_string_equal(
        outcome_of("old\n", format(arena, "<read_file><path>g</path></read_file>%s", write)),
        "new\n");
}

TEST(a_rewrite_keeps_the_bom_and_uniform_crlf)
{
    const char *write = json_call("write_to_file", "f", "content", "x\ny\n");

    assert_string_equal(outcome_of(UTF8_BOM "a\r\nb\r\n", write), UTF8_BOM "x\r\ny\r\n");
    assert_string_equal(outcome_of("a\r\nb\n", write), "x\ny\n");
    assert_string_equal(outcome_of("x\r\ny\r\n", write), "x\ny\n"); /* asked for nothing else */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(a_suspect_rewrite_is_refused_with_its_reason),
        ENTRY(an_honest_rewrite_is_saved),
        ENTRY(a_replacement_is_judged_like_a_file),
        ENTRY(a_replacement_is_judged_at_its_place),
        ENTRY(a_write_waits_for_the_read_beside_it),
        ENTRY(a_rewrite_keeps_the_bom_and_uniform_crlf),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
