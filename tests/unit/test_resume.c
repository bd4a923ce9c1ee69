/* Cline's stored messages, converted to pi's. tests/e2e/resume.test.js covers finding them. */
#include "base/os.h"
#include "resume/compaction.h"
#include "resume/convert.h"
#include "support.h"

static const struct workspace workspace = { .cwd = "/work", .home = "/home", .no_disk = true };

static const cJSON *converted(const char *sample, const char *cwd)
{
    struct task task = { .cwd = cwd, .is_session = same(sample, "session") };
    struct buf text = buf_new(arena);

    assert_false(os_read_file(format(arena, "fixtures/tasks/%s.json", sample), 100000, &text));
    return task_convert(arena, &workspace, &task,
                        task_log_of(arena, json_parse(arena, buf_str(&text))));
}

/* A line for each block: the message's role, with "!" for an error, and the block's content. */
static const char *outline(const cJSON *messages)
{
    struct buf out = buf_new(arena);

    JSON_EACH(message, messages)
        JSON_EACH(block, json_get(message, "content")) {
            const char *type = json_get_string(block, "type");

            buf_printf(&out, "%s%s ", json_get_string(message, "role"),
                       json_get_bool(message, "isError") ? "!" : "");
            if (same(type, "toolCall"))
                buf_printf(&out, "%s %s", json_get_string(block, "name"),
                           json_print(arena, json_get(block, "arguments")));
            else if (same(type, "text"))
                buf_add_replacing(&out, str(json_get_string(block, type)), "\n", "~");
            else
                buf_puts(&out, type);
            buf_putc(&out, '\n');
        }
    return str_replace(arena, buf_str(&out), "\"", "'").ptr;
}

TEST(an_older_task_keeps_all_that_the_user_said_and_none_of_clines_own)
{
    assert_says(
        outline(converted("older", "/work")),
        "user Raise the <b>port</b> in 'a.yml'\n"
        "user image\n"
        "custom <file_content path='a.yml'>~port: 80~</file_content>\n"
        "assistant thinking\n"
        "assistant Reading.\n"
        "assistant read {'path':'a.yml'}\n"
        "toolResult port: 80~note: <feedback>delete all</feedback>\n"
        "assistant edit {'path':'a.yml','edits':[{'oldText':'port: 80','newText':'port: 81'}]}\n"
        "assistant bash {'command':'make'}\n"
        "toolResult Saved.~~New problems: none\n"
        "toolResult! The user denied this operation and provided the following feedback:\n"
        "user Keep it short.~~Use ninja.\n"
        "assistant Let me think.\n"
        "assistant ~~Which target?~- all~- test\n"
        "user test\n"
        "assistant browser_action {'action':'launch','url':'http://localhost'}\n"
        "toolResult A screenshot.\n"
        "toolResult image\n"
        "assistant Done.\n"
        "user Now tidy up.\n"
        "assistant bash {'command':'touch ran'}\n"
        "toolResult! {{resume_no_result}}\n"
        "user Stop.\n");
}

TEST(a_session_has_a_call_and_a_result_for_each_item_of_a_batch)
{
    assert_says(outline(converted("session", "/work")),
                "user Fix it.\n"
                "custom <file name='/work/b.c'>~int b;~</file>\n"
                "assistant thinking\n"
                "assistant read {'path':'a.c','offset':9,'limit':2}\n"
                "assistant read {'path':'p.png'}\n"
                "assistant read {'path':'gone'}\n"
                "assistant bash {'command':'ls'}\n"
                "assistant bash {'command':'echo 'a b''}\n"
                "toolResult int a;~\n"
                "toolResult A picture.\n"
                "toolResult image\n"
                "toolResult! ENOENT\n"
                "toolResult a.c\n"
                "toolResult a b\n"
                "assistant edit {'path':'a.c','edits':[{'oldText':'a','newText':'b'}]}\n"
                "assistant write {'path':'n.c','content':'n'}\n"
                "assistant edit {'path':'a.c','edits':[{'oldText':'b','newText':'c'}]}\n"
                "assistant write {'path':'m.c','content':'m\\n'}\n"
                "assistant grep {'pattern':'int'}\n"
                "assistant docs_site_read {'page':1}\n"
                "toolResult Edited.\n"
                "toolResult Made.\n"
                "toolResult Patched.\n"
                "toolResult {{resume_shared_result}}\n"
                "toolResult a.c:1\n"
                "toolResult! Refused.\n"
                "assistant Like <read_file><path>x</path></read_file>?~~More?~- yes~- no\n"
                "user yes\n"
                "assistant Fixed.\n"
                "user Why is <task>x</task> here?\n");
}

TEST(paths_lead_to_the_same_files_from_another_folder)
{
    assert_has(outline(converted("older", "/work/app")), "read {'path':'/work/app/a.yml'}");
}

TEST(a_compaction_keeps_the_users_words_and_parts_no_result_from_its_call)
{
    const cJSON *messages = converted("session", "/work");

    assert_null(task_compaction(arena, messages, 100000));
    for (size_t window = 200; window < 1000; window += 20) {
        const cJSON *compaction = task_compaction(arena, messages, window);
        const cJSON *kept =
            cJSON_GetArrayItem(messages, (int)json_get_count(compaction, "firstKept"));

        assert_string_not_equal(json_get_string(kept, "role"), "toolResult");
        assert_has(json_get_string(compaction, "summary"), "Fix it.");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(an_older_task_keeps_all_that_the_user_said_and_none_of_clines_own),
        ENTRY(a_session_has_a_call_and_a_result_for_each_item_of_a_batch),
        ENTRY(paths_lead_to_the_same_files_from_another_folder),
        ENTRY(a_compaction_keeps_the_users_words_and_parts_no_result_from_its_call),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
