#include "display/upcoming.h"

#include "base/limits.h"
#include "base/utf8.h"

#define LONGEST_SUBJECT 300

static const struct param *subject_param(const struct tool *tool)
{
    struct strings names = subject_params(tool);

    return names.len ? tool_param(tool, str(names.at[0])) : NULL;
}

static void add_line(struct arena *arena, cJSON *lines, const struct tool *tool, struct str subject)
{
    if (tool && !tool->show.len)
        json_add_string(arena, lines, NULL,
                        format(arena, "%s %s", tool->name,
                               utf8_one_line(arena, str_trim(utf8_cut(subject, LONGEST_TAG)),
                                             LONGEST_SUBJECT)));
}

/* The subject in JSON that may be unfinished, with its escapes as they are. */
static struct str subject_in_json(struct arena *arena, const struct tool *tool, struct str json)
{
    const struct param *param = tool ? subject_param(tool) : NULL;
    struct str rest = utf8_cut(json, LONGEST_TAG), before;
    size_t at = param ? str_find(rest, str(format(arena, "\"%s\"", param->name))) : NOT_FOUND,
           len = 0;

    if (at == NOT_FOUND)
        return str("");
    rest = str_from(rest, at + strlen(param->name) + 2);
    str_split(&rest, '"', &before);
    while (len < rest.len && rest.ptr[len] != '"')
        len += 1 + (rest.ptr[len] == '\\');
    return str_slice(rest, 0, MIN(len, rest.len));
}

/* Takes the next token into the last partial call. False if the token cannot be judged yet. */
static bool take_token(struct upcoming *upcoming, struct arena *arena, const struct lexer *lexer)
{
    const struct token *token = &lexer->tokens.at[upcoming->token];

    if (!upcoming->in_call) {
        enum answer opens = frame_open(&upcoming->frame, lexer, upcoming->token);

        upcoming->in_call = opens == YES && upcoming->calls.len < MAX_CALLS_PER_REPLY;
        if (upcoming->in_call)
            PUSH(arena, upcoming->calls, (struct partial_call){ upcoming->frame.tool });
        return opens != NOT_YET;
    }

    struct partial_call *call = &LAST(upcoming->calls);

    if (call->start && !call->end && token->role != ROLE_OPEN)
        call->end = token->start;
    if (!call->start && call->tool && subject_param(call->tool) &&
        frame_param(&upcoming->frame, upcoming->token) == subject_param(call->tool))
        call->start = token->end;
    upcoming->in_call = !frame_is_closer(&upcoming->frame, upcoming->token);
    return true;
}

/* Scans the tokens from the reply's open call on. Earlier calls are in `reply->calls` already. */
static void follow_tokens(struct upcoming *upcoming, struct arena *arena, const struct reply *reply)
{
    if (reply->state != IN_CALL || upcoming->settled != reply->calls.len || !upcoming->calls.len) {
        upcoming->calls.len = 0;
        upcoming->settled = reply->calls.len;
        upcoming->token = reply->frame.open;
        upcoming->in_call = false;
    }
    while (reply->state == IN_CALL && upcoming->token < reply->lexer.tokens.len &&
           take_token(upcoming, arena, &reply->lexer))
        upcoming->token++;
}

static struct str subject_of_call(const struct call *call)
{
    JSON_EACH(arg, call->tool && cJSON_IsObject(call->args) ? call->args : NULL)
        if (tool_param(call->tool, str(arg->string)) == subject_param(call->tool))
            return str(cJSON_GetStringValue(arg));
    return str("");
}

void upcoming_follow(struct upcoming *upcoming, struct presenter *presenter,
                     const struct reply *reply, const struct fragments *native)
{
    struct str text = str_slice(buf_str(&reply->lexer.text), 0, reply->lexer.scanned);
    struct arena scratch = { 0 };
    uint64_t hash = 0;

    follow_tokens(upcoming, presenter->arena, reply);
    if (!reply->calls.len && !upcoming->calls.len && !native->len)
        return;

    cJSON *lines = json_array(&scratch);

    EACH(call, reply->calls)
        add_line(&scratch, lines, call->tool, subject_of_call(call));
    EACH(call, upcoming->calls)
        add_line(&scratch, lines, call->tool,
                 call->start ? str_slice(text, call->start, call->end ? call->end : text.len)
                 : call == upcoming->calls.at
                     ? subject_in_json(&scratch, call->tool, str_from(text, reply->at))
                     : str(""));
    EACH(call, *native) {
        const struct tool *tool = toolset_find_loosely(reply->lexer.toolset, str(call->name));

        add_line(&scratch, lines, tool, subject_in_json(&scratch, tool, buf_str(&call->text)));
    }
    JSON_EACH(line, lines)
        hash = str_hash(str(line->valuestring), hash);
    if (hash != upcoming->shown)
        presenter_widget(presenter, EVENT_UPCOMING, lines);
    upcoming->shown = hash;
    arena_release(&scratch);
}

void upcoming_show_waiting(struct presenter *presenter, const struct plan *plan, size_t first)
{
    cJSON *lines = json_array(presenter->arena);

    for (size_t i = first; i < plan->calls.len; i++) {
        const struct bound_call *bound = &plan->calls.at[i];

        add_line(presenter->arena, lines, bound->tool,
                 subject_of_call(&(struct call){ bound->tool, .args = bound->values }));
    }
    presenter_widget(presenter, EVENT_UPCOMING, lines);
}
