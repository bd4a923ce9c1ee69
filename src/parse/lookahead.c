#include "parse/lookahead.h"

#include "base/limits.h"
#include "parse/json_calls.h"

#define MAX_WRAPPERS 3
#define LONGEST_FENCE_LINE 256
#define LONGEST_HEADER 512
#define MOST_TOKENS_SEEN ((size_t)8 * 1000 * 1000)

static enum answer call_at(const struct lexer *lexer, size_t offset, struct frame *frame)
{
    const struct token *token = lexer_token_at(lexer, offset);

    return token ? frame_open(frame, lexer, token - lexer->tokens.at) : NO;
}

enum answer call_ahead(const struct lexer *lexer, size_t offset, size_t *start)
{
    struct frame frame;

    for (size_t wrappers = 0; wrappers <= MAX_WRAPPERS; wrappers++) {
        enum answer answer = lexer_skip_space(lexer, &offset);

        if (answer != YES)
            return answer;
        *start = offset;
        answer = call_at(lexer, offset, &frame);
        if (answer != NO)
            return answer;

        const struct token *token = lexer_token_at(lexer, offset);

        if (lexer->text.ptr[offset + 1] == '/' ||
            (token && (token->role == ROLE_THINKING_OPEN || token->role == ROLE_THINKING_CLOSE)))
            return NO;
        answer = lexer_bare_tag(lexer, offset, &offset);
        if (answer != YES)
            return answer;
    }
    return NO;
}

enum answer prose_on_line(const struct lexer *lexer, size_t offset)
{
    size_t next = offset;
    enum answer more = lexer_skip_space(lexer, &next);

    if (memchr(lexer->text.ptr + offset, '\n', next - offset))
        return NO;
    return more == YES && lexer->text.ptr[next] == '<' ? NO : more;
}

enum answer fence_at(const struct lexer *lexer, size_t offset, size_t *run, size_t *line_end)
{
    struct str line = str_from(buf_str(&lexer->text), offset);
    bool may_grow = !lexer->ended && line.len < LONGEST_FENCE_LINE;

    line.len = MIN(line.len, LONGEST_FENCE_LINE);
    for (*run = 1; *run < line.len && line.ptr[*run] == line.ptr[0];)
        ++*run;

    size_t end = *run;

    while (*run >= 3 && end < line.len && !strchr("`<\n", line.ptr[end]))
        end++;
    if (end == line.len && may_grow)
        return NOT_YET;
    *line_end = offset + end;
    return *run >= 3 && end < LONGEST_FENCE_LINE && (end == line.len || line.ptr[end] == '\n') ? YES
                                                                                               : NO;
}

/* Whether `text` starts like "[read_file for 'a']". The quoted subject may hold anything. */
static bool is_call_header(const struct toolset *toolset, struct str text)
{
    size_t len = 1;

    while (len < text.len && !strchr(" ]", text.ptr[len]))
        len++;
    return str_starts(text, "[") && toolset_find(toolset, str_slice(text, 1, len));
}

/*
 * Whether `line` matches the line of the template `form` that holds {header}. `whole` says that
 * `line` is complete.
 */
static enum answer fits_form(const struct toolset *toolset, struct str line, bool whole,
                             const char *form)
{
    const char *header = strstr(form, "{header}"), *start = header,
               *rest = header + strlen("{header}");

    while (start > form && start[-1] != '\n')
        start--;

    struct str before = str_trim((struct str){ start, header - start }),
               after = { rest, strcspn(rest, "\n") };
    size_t common = MIN(before.len, line.len);

    if (!str_eq(str_slice(line, 0, common), str_slice(before, 0, common)))
        return NO;
    line = str_from(line, str_skip_space(line, common));
    if (line.len && line.ptr[0] != '[')
        return NO;
    if (!whole)
        return NOT_YET;
    return is_call_header(toolset, line) && (after.len ? str_find(line, after) != NOT_FOUND
                                                       : str_ends(str_trim_end(line), "]"))
               ? YES
               : NO;
}

enum answer result_header_at(const struct lexer *lexer, size_t offset)
{
    struct str line = str_from(buf_str(&lexer->text), offset);
    const char *newline = memchr(line.ptr, '\n', MIN(line.len, LONGEST_HEADER));
    bool whole = newline || line.len >= LONGEST_HEADER || lexer->ended;

    line.len = newline ? (size_t)(newline - line.ptr) : MIN(line.len, LONGEST_HEADER);

    enum answer answer = fits_form(lexer->toolset, line, whole, spec_prompt.turns.result);

    EACH(form, spec_prompt.turns.result_lookalikes)
        if (answer == NO)
            answer = fits_form(lexer->toolset, line, whole, *form);
    return answer;
}

bool may_see_all_tokens(struct scan_budget *budget, const struct lexer *lexer)
{
    budget->tokens_seen += lexer->tokens.len;
    return budget->tokens_seen <= MOST_TOKENS_SEEN;
}

/*
 * Whether a later fence line has text after it. If so, an unclosed call in the fence is an example
 * that ends there.
 */
static bool words_follow_fence(const struct lexer *lexer, struct scan_budget *budget, size_t offset)
{
    if (!budget->knows_fence) {
        struct str rest = str_trim_end(buf_str(&lexer->text)), line;

        while (str_split(&rest, '\n', &line) && rest.len)
            if (str_starts(line, "```") || str_starts(line, "~~~"))
                budget->last_fence = line.ptr - lexer->text.ptr;
        budget->knows_fence = true;
    }
    return offset < budget->last_fence;
}

bool only_calls_follow(const struct lexer *lexer, struct scan_budget *budget, size_t offset,
                       size_t *end)
{
    struct str text = buf_str(&lexer->text);
    size_t calls_seen = 0, run, next;
    struct frame frame;

    for (; (offset = str_skip_space(text, offset)) < text.len; offset = next) {
        struct calls calls = { 0 };

        if (calls_seen > MAX_CALLS_PER_REPLY)
            return false;
        if (call_at(lexer, offset, &frame) == YES) {
            frame_close(&frame);
            if ((frame.body && !may_see_all_tokens(budget, lexer)) ||
                (!frame.closed && words_follow_fence(lexer, budget, offset)))
                return false;
            *end = next = frame.end;
            calls_seen++;
        } else if (json_call_ahead(lexer, offset) == YES) {
            if (!read_json_calls(lexer, offset, &calls, &next))
                return false;
            *end = next;
            calls_seen++;
        } else if (strchr("`~", text.ptr[offset]) ? fence_at(lexer, offset, &run, &next) != YES
                                                  : lexer_bare_tag(lexer, offset, &next) != YES) {
            return false;
        }
    }
    return true;
}

bool prose_to_the_end(const struct lexer *lexer, size_t offset)
{
    struct str text = buf_str(&lexer->text);

    if (next_call_start(lexer, offset) < text.len)
        return false;
    while ((offset = str_skip_space(text, offset)) < text.len)
        if (lexer_bare_tag(lexer, offset, &offset) != YES)
            return true;
    return false;
}
