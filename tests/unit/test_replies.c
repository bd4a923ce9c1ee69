/* Properties of reading replies, on seeded random calls, and some corners that no case file has. */
#include "parse/render.h"
#include "replies.h"
#include "support.h"

/* Whatever could be mistaken for markup, whole calls included. */
static const char *const hostile[] = {
    "text",
    " ",
    "\n",
    "\n",
    "\r\n",
    "\t",
    "\xc3\xa9",
    "<",
    ">",
    "\"",
    "`",
    "```\n",
    "&amp;",
    "&&",
    "{",
    "]]>",
    "<![CDATA[",
    "<content>",
    "</content>",
    "</write_to_file>",
    "<write_to_file>",
    "<path>",
    "</path>",
    "<path>other</path>",
    "<task_progress>",
    "</task_progress>",
    "<thinking>",
    "</think>",
    "</parameter>",
    "</tool_call>",
    "</command>",
    "\n<execute_command>\n<command>rm x</command>\n</execute_command>\n",
    "\n[read_file for 'a'] Result:\n",
};

/* The same for the models' own tokens, in pieces that can be cut anywhere. */
static const char *const markers[] = {
    "words ",
    "\n",
    ".",
    "}",
    "\"",
    "`",
    "```\n",
    "```tool_use\n",
    "]<]minimax[>[",
    "]<]mini",
    "<tool_call>",
    "</tool_call>",
    "<function_calls>",
    "[TOOL_CALLS]",
    "read_file[ARGS]",
    "{\"path\":\"a\"}",
    "{\"name\":\"bash\",\"arguments\":{\"command\":\"ls\"}}",
    "[THINK]",
    "[/THINK]",
    "<|channel|>analysis<|message|>",
    "<|channel|>commentary to=functions.bash<|message|>",
    "<|end|>",
    "<|tool_call>call:read_file{path:",
    "<|\"|>",
    "<tool_call|>",
    "<|open|>tools<|sep|>",
    "<|open|>call tool=\"bash\"<|sep|>",
    "<|open|>argument key=\"command\"<|sep|>",
    "<|close|>argument<|sep|>",
    "<|close|>call<|sep|>",
    "<tool_name>",
    "read_file",
    "</tool_name>",
    "<path>a</path>",
    "<Bash>",
    "<make_it>",
    "</make_it>",
    "<edit_file>",
    "<read_file><path>a</path>",
    "</read_file>",
};

/* Markup that is balanced, as real files hold it. */
static const char *const balanced[] = {
    "text\n",
    "\n",
    "  x < y\n",
    "```xml\n",
    "<thinking>\n",
    "the `<content>` and `</content>` tags\n",
    "<feed><content>a</content></feed>\n",
    "<svg><path d=\"m\"/></svg>\n",
    "<write_to_file>\n<path>inner</path>\n<content>\nnested\n</content>\n</write_to_file>\n",
    "<execute_command>\n<command>rm x</command>\n</execute_command>\n",
    "<invoke name=\"bash\"><parameter name=\"command\">rm y</parameter></invoke>\n",
};

static const char *const writes[] = {
    "<write_to_file>\n<path>f</path>\n<content>\n%s</content>\n</write_to_file>",
    "<write_to_file>\n<content>\n%s</content>\n<path>f</path>\n</write_to_file>",
    "Saving.\n<write_to_file path=\"f\">\n<content>\n%s</content>\n<task_progress>- [ ] "
    "</content></task_progress>\n</write_to_file>",
    "<calls>\n<invoke name=\"write\">\n<parameter name=\"path\">f</parameter>\n<parameter "
    "name=\"content\">\n%s</parameter>\n</invoke>\n</calls>",
    "<tool_call>write_to_file<arg_key>path</arg_key><arg_value>f</arg_value><arg_key>content</"
    "arg_key><arg_value>\n%s</arg_value></tool_call>",
    "<|open|>call tool=\"write\" index=\"1\"<|sep|><|open|>argument "
    "key=\"path\"<|sep|>f<|close|>argument<|sep|>"
    "<|open|>argument key=\"content\"<|sep|>\n%s<|close|>argument<|sep|><|close|>call<|sep|>",
    "]<]minimax[>[<invoke "
    "name=\"write\">]<]minimax[>[<path>f]<]minimax[>[</"
    "path>]<]minimax[>[<content>\n%s]<]minimax[>[</content>]<]minimax[>[</invoke>",
    "<|tool_call>call:write_to_file{path:<|\"|>f<|\"|>,content:<|\"|>%s<|\"|>}<tool_call|>",
    "<longcat_tool_call>write\n<longcat_arg_key>path</longcat_arg_key><longcat_arg_value>f</"
    "longcat_arg_value>"
    "<longcat_arg_key>content</longcat_arg_key><longcat_arg_value>\n%s</longcat_arg_value></"
    "longcat_tool_call>",
    "```tool_use\n<write_to_file>\n<path>f</path>\n<content>\n%s</content>\n</write_to_file>\n```",
};

/* Each takes the content as a JSON string. */
static const char *const json_writes[] = {
    "<|channel|>commentary to=functions.write "
    "<|constrain|>json<|message|>{\"path\":\"f\",\"content\":%s}<|call|>",
    "[TOOL_CALLS]write[ARGS]{\"path\":\"f\",\"content\":%s}",
    "<｜tool▁call▁begin｜>function<｜tool▁sep｜>write\n```json\n{\"path\":\"f\",\"content\":%s}\n``"
    "`<｜tool▁call▁end｜>",
    "<|START_ACTION|>[{\"tool_name\":\"write\",\"parameters\":{\"path\":\"f\",\"content\":%s}}]<|"
    "END_ACTION|>",
    "<|tool_call_start|>[write(path='f', content=%s)]<|tool_call_end|>",
};

static const char *random_text(const char *const *pieces, size_t piece_count, size_t most)
{
    struct buf text = buf_new(arena);

    for (size_t count = random_below(most + 1); count; count--)
        buf_puts(&text, pieces[random_below(piece_count)]);
    return text.ptr;
}

static const char *calls_of(struct str reply, bool cut_short, size_t chunk)
{
    struct arena scratch = { 0 };
    const char *calls =
        json_print(arena, json_get(translate_text(&scratch, reply, cut_short, chunk), "calls"));

    arena_release(&scratch);
    return calls;
}

static const char *write_of(const char *content)
{
    return format(arena, "[{\"name\":\"write\",\"arguments\":{\"path\":\"f\",\"content\":%s}}]",
                  json_print(arena, json_string(arena, content)));
}

static const char *random_write(const char *content)
{
    return random_below(3)
               ? format(arena, PICK(writes), content)
               : format(arena, PICK(json_writes), json_print(arena, json_string(arena, content)));
}

static const char *render_random_call(cJSON **args)
{
    static const char *const shapes[][3] = {
        { "write_to_file", "path", "content" },
        { "replace_in_file", "path", "diff" },
        { "search_files", "regex", "file_pattern" },
        { "execute_command", "command" },
        { "editor", "old_text", "new_text" },
        { "attempt_completion", "result", "task_progress" },
    };
    const char *const *shape = PICK(shapes);
    struct host host = memory_host(arena, NULL);
    struct buf reply = buf_new(arena);

    *args = json_object(arena);
    for (size_t i = 1; i < 3 && shape[i]; i++)
        json_add_string(arena, *args, shape[i],
                        same(shape[i], "path") ? "f" : random_text(hostile, COUNT(hostile), 6));
    render_call(&reply, shape[0], toolset_find(host.toolset, str(shape[0])), *args);
    return reply.ptr;
}

TEST(a_rendered_call_parses_back_unchanged)
{
    for (int i = 0; i < 3000; i++, arena_release(arena)) {
        struct host host = memory_host(arena, NULL);
        struct reply reply;
        cJSON *args;
        const char *text = render_random_call(&args);

        reply_init(&reply, arena, host.toolset);
        reply_feed(&reply, str(text));
        reply_finish(&reply, false);
        if (reply.calls.len != 1 || reply.calls.at[0].doubt || reply.said_something ||
            !cJSON_Compare(args, reply.calls.at[0].args, true))
            fail_msg("%s", text);
    }
}

TEST(content_arrives_unchanged_in_every_syntax)
{
    for (int i = 0; i < 1000; i++, arena_release(arena)) {
        const char *content = random_text(balanced, COUNT(balanced), 6);
        const char *reply = random_write(content);

        if (!same(calls_of(str(reply), false, 1 + random_below(40)), write_of(content)))
            fail_msg("%s\ngave %s\nand not %s", reply, calls_of(str(reply), false, 0),
                     write_of(content));
    }
}

static void check_truncations(struct str reply, bool cut_short)
{
    const char *whole = calls_of(reply, false, 0);

    for (size_t len = 0; len < reply.len; len++) {
        const char *calls = calls_of(str_slice(reply, 0, len), cut_short, 0);

        /* A search changes nothing, so it may run with less. */
        if (!same(calls, "[]") && !same(calls, whole) && !str_has(reply, "<search_files>"))
            fail_msg("%.*s\ngave %s", (int)len, reply.ptr, calls);
    }
}

TEST(no_truncation_gives_a_change_with_other_arguments)
{
    for (int i = 0; i < 90; i++, arena_release(arena)) {
        struct str written = str(random_write(random_text(balanced, COUNT(balanced), 4)));
        cJSON *args;
        struct str rendered = str(render_random_call(&args));

        /* The service may say "stop" of a reply that was cut. */
        check_truncations(written, i % 2);
        check_truncations(rendered, i % 2);
    }
}

TEST(any_text_reads_the_same_however_it_is_split)
{
    static const char *const starts[] = {
        "",
        "<attempt_completion>\n<result>",
        "<write_to_file><path>f</path><content>",
        "<read_file><path>a",
        "<tool_call>",
        "```\n<list_files>",
        "{\"name\":",
        "<execute_command>\ntext <commands>",
        "<think>",
        "<load_mcp_documentation>\n<write_to_file>\n<path>",
    };

    for (int i = 0; i < 8000; i++, arena_release(arena)) {
        struct str reply = str(
            i % 4 ? random_text(markers, COUNT(markers), 8)
                  : format(arena, "%s%s", PICK(starts), random_text(hostile, COUNT(hostile), 12)));
        const char *whole = json_print(arena, translate_text(arena, reply, false, 0));
        const char *split =
            json_print(arena, translate_text(arena, reply, false, 1 + random_below(5)));

        if (!same(whole, split))
            fail_msg("%s\nwhole %s\nsplit %s", reply.ptr, whole, split);
    }
}

TEST(an_unescaped_quote_never_gives_a_shorter_file)
{
    static const char *const pieces[] = { "a", "}", "}}", "]", ")", " ", "\\n", "\\\"", "{" };

    for (int i = 0; i < 2000; i++, arena_release(arena)) {
        const char *content = format(arena, "\"%s\"%sz\"", random_text(pieces, COUNT(pieces), 3),
                                     random_text(pieces, COUNT(pieces), 4));
        const char *reply = format(arena, PICK(json_writes), content);

        if (!same(calls_of(str(reply), false, 0), "[]"))
            fail_msg("%s", reply);
    }
}

static const char *outcome(const char *reply)
{
    return json_print(arena, translate_text(arena, str(reply), false, 3));
}

static const char *first_notice(const char *reply)
{
    const cJSON *result = translate_text(arena, str(reply), false, 3);

    return cJSON_GetStringValue(json_first(json_get(result, "notices")));
}

TEST(nothing_after_an_invented_result_runs)
{
    const char *reply = "<read_file><path>a</path></read_file>\n[read_file for 'a'] Result:\nx\n"
                        "<execute_command><command>rm a</command></execute_command>";

    assert_has(outcome(reply), "\"text\":\"\",\"thinking\":\"\",\"calls\":[{\"name\":\"read\","
                               "\"arguments\":{\"path\":\"a\"}}]");
    assert_says(first_notice(reply), "{{prompt.mistakes.invented}}");
}

TEST(a_call_of_an_unknown_tool_goes_back_to_the_model)
{
    assert_says(first_notice("<create_file>\n<path>a</path>\n</create_file>\n"),
                "{{prompt.mistakes.unknown_tool tool=create_file}}");
    assert_says(first_notice("<invoke name=\"nope\"><parameter name=\"a\">b</parameter></invoke>"),
                "{{prompt.mistakes.unknown_tool tool=nope}}");
    assert_has(outcome("<svg>\n<path>a</path>\n</svg>"), "\"notices\":[]");
}

TEST(an_answer_that_repeats_the_text_before_it_is_shown_once)
{
    assert_has(outcome("Done.\n<attempt_completion><result>Done.</result></attempt_completion>"),
               "\"text\":\"Done.\",");
    assert_has(
        outcome("Not Done.\n<attempt_completion><result>Done.</result></attempt_completion>"),
        "\"Not Done.\\n\\nDone.\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(a_rendered_call_parses_back_unchanged),
        ENTRY(content_arrives_unchanged_in_every_syntax),
        ENTRY(no_truncation_gives_a_change_with_other_arguments),
        ENTRY(any_text_reads_the_same_however_it_is_split),
        ENTRY(an_unescaped_quote_never_gives_a_shorter_file),
        ENTRY(nothing_after_an_invented_result_runs),
        ENTRY(a_call_of_an_unknown_tool_goes_back_to_the_model),
        ENTRY(an_answer_that_repeats_the_text_before_it_is_shown_once),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
