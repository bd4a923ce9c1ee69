#include "guard/question.h"

#include "base/utf8.h"
#include "change/target.h"
#include "edit/compare.h"
#include "generated/messages.h"
#include "guard/effects.h"

#define MOST_LINES_SHOWN 24
#define LONGEST_LINE_SHOWN 400

struct excerpt {
    struct buf *out;
    size_t room, hidden; /* in lines */
};

static void add_lines(struct excerpt *excerpt, const char *sign, struct lines lines,
                      struct span span)
{
    for (size_t i = span.start; i < span.end; i++) {
        if (!excerpt->room) {
            excerpt->hidden++;
            continue;
        }
        excerpt->room--;
        buf_printf(excerpt->out, "\n%s", sign);
        utf8_add_printable(excerpt->out, utf8_cut(lines.at[i], LONGEST_LINE_SHOWN));
    }
}

static void add_differences(struct excerpt *excerpt, struct str before, struct str after)
{
    struct arena scratch = { 0 };
    struct lines old = split_lines(&scratch, before), new = split_lines(&scratch, after);
    struct differences differences = compare_lines(&scratch, old, new);

    EACH(difference, differences) {
        add_lines(excerpt, "- ", old, difference->old);
        add_lines(excerpt, "+ ", new, difference->new);
    }
    arena_release(&scratch);
}

static void add_change(struct excerpt *excerpt, const struct host *host,
                       const struct guarded_call *call)
{
    const char *content = call_argument(call, TYPE_TEXT);

    if (content) {
        struct arena scratch = { 0 };
        struct target target =
            target_open(&scratch, host, call->tool, call_argument(call, TYPE_PATH));

        add_differences(excerpt, target_known_text(&scratch, host, &target), str(content));
        arena_release(&scratch);
    }
    JSON_EACH(edit, json_get(call->args, "edits"))
        add_differences(excerpt, str(json_get_string(edit, "oldText")),
                        str(json_get_string(edit, "newText")));
}

static void add_arguments(struct excerpt *excerpt, const cJSON *args)
{
    struct arena *arena = excerpt->out->arena;

    JSON_EACH(arg, args) {
        struct lines lines =
            split_lines(arena, str(format(arena, "%s: %s", arg->string, json_as_text(arena, arg))));

        add_lines(excerpt, "", lines, (struct span){ 0, lines.len });
    }
}

void question_add_call(struct buf *out, const struct host *host, const struct guarded_call *call,
                       size_t most_lines)
{
    const char *command = call_argument(call, TYPE_COMMAND), *path = call_argument(call, TYPE_PATH);
    struct excerpt excerpt = { out, .room = most_lines };

    if (command || path) {
        buf_putc(out, '\n');
        utf8_add_printable(out, str(command ? command : path));
    } else {
        add_arguments(&excerpt, call->args);
    }
    if (path && most_lines)
        add_change(&excerpt, host, call);
    if (excerpt.hidden)
        buf_printf(out, "\n%s", msg_approve_more_lines(out->arena, .count = excerpt.hidden));
}

const char *question_for(struct arena *arena, const struct host *host,
                         const struct guarded_call *call, bool is_drawn)
{
    const char *name = utf8_one_line(arena, str(call->name), LONGEST_LINE_SHOWN);
    struct buf text = buf_new(arena);

    buf_puts(&text, host->plan_mode ? msg_approve_title_in_plan(arena, .tool = name)
                                    : msg_approve_title(arena, .tool = name));
    question_add_call(&text, host, call,
                      is_drawn && call_argument(call, TYPE_PATH) ? 0 : MOST_LINES_SHOWN);
    buf_puts(&text, str(call->later_text).ptr);
    return text.ptr;
}
