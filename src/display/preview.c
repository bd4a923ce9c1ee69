#include "display/preview.h"

#include "parse/unwrap.h"
#include "parse/values.h"

#define LONGEST_PADDING 256

struct preview *preview_start(struct arena *arena, const struct host *host,
                              const struct reply *reply)
{
    struct preview *preview = NEW(arena, struct preview);
    const struct tool *tool = reply->frame.tool;
    struct frame head = reply->frame;
    struct bound_calls bounds = { 0 };
    struct calls calls = { 0 };

    *preview = (struct preview){ .param = frame_param(&head, head.body),
                                 .token = head.body + 1,
                                 .shown = buf_new(arena) };
    if (!tool || reply->calls.len)
        return preview;
    if (tool->show.len && same(tool->show.at[0], preview->param->name) &&
        preview->param->type == TYPE_PROSE)
        preview->kind = PREVIEW_TEXT;
    if (!TRAITS(preview->param).whole_file || host->no_calls)
        return preview;

    /* Bind the call as if its body were empty, to learn its route. */
    head.stop = head.body;
    head.closed = true;
    head.end = head.content_end = reply->lexer.tokens.at[head.body].start;
    values_read(&head, arena, false, &calls);
    json_add_string(arena, calls.at->args, preview->param->name, "");
    bind_call(arena, calls.at, 0, &bounds);
    if (!bounds.at[0].refusal && dispatch_preview(arena, host, &bounds.at[0], preview->param,
                                                  &preview->action, &preview->body_arg))
        preview->kind = PREVIEW_CALL;
    return preview;
}

struct str preview_sure_part(struct preview *preview, const struct reply *reply)
{
    const struct lexer *lexer = &reply->lexer;
    const struct frame *frame = &reply->frame;
    size_t start = lexer->tokens.at[frame->body].end, end = lexer->scanned;

    for (; preview->token < lexer->tokens.len; preview->token++) {
        const struct token *tag = &lexer->tokens.at[preview->token];

        if (tag->role == ROLE_PARAM_CLOSE || frame_is_closer(frame, preview->token) ||
            (preview->kind == PREVIEW_TEXT && frame_param(frame, preview->token)) ||
            (tag->role == ROLE_CLOSE &&
             tool_param(frame->tool, token_name(lexer, tag)) == preview->param)) {
            end = tag->start;
            break;
        }
    }
    if (!preview->start) {
        struct str body = str_slice(buf_str(&lexer->text), start, end);
        struct str opening =
            str_from(body, str_skip_space(str_slice(body, 0, MIN(body.len, LONGEST_PADDING)), 0));

        /* A wrapped value is shown once it is whole. */
        if (!opening.len || is_space(opening.ptr[0]) ||
            !strncmp(opening.ptr, CDATA_OPEN, MIN(opening.len, strlen(CDATA_OPEN))))
            return str("");
        preview->start = preview->sent = unwrap_value(preview->param, body).ptr - lexer->text.ptr;
    }
    return str_slice(buf_str(&lexer->text), preview->start, end);
}
