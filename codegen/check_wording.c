/* Checks of the messages whose exact words pi or the parser acts on. */
#include "check.h"
#include "spec/string_list.h"

/* The first of pi's words under `key` that `text` holds, or NULL. */
static const char *find_word(const struct spec *spec, const char *key, const char *text)
{
    EACH_NODE(word, spec->parts[PART_PI], key)
        for (const char *at = text; *at && word->kind == NODE_SCALAR; at++)
            if (starts_with_word(at, word->text))
                return word->text;
    return NULL;
}

/* pi decides from an error's words alone whether to retry, or to compact. */
static void check_verdict(struct diag *diag, const struct spec *spec, const struct node *error)
{
    const char *say = node_text(error, "say"), *then = node_text(error, "then"), *word;
    struct place place = node_get(error, "say")->place;

    if (!say || !spec->parts[PART_PI] || node_get(error, "then")->reported)
        return;
    if (same(then, "compact")) {
        if (!find_word(spec, "overflow_words", say))
            diag_error(diag, place,
                       "pi would not compact on this message; add `context_length_exceeded`");
    } else if ((word = find_word(spec, "overflow_words", say))) {
        diag_error(diag, place, "pi would compact on `%s`; reword it, or write `then: compact`",
                   word);
    } else if (!same(then, "retry")) {
        if ((word = find_word(spec, "retry_words", say)))
            diag_error(diag, place, "pi would retry on `%s`; reword it, or write `then: retry`",
                       word);
    } else if ((word = find_word(spec, "veto_words", say))) {
        diag_error(diag, place, "pi would not retry this message, since it holds `%s`; reword it",
                   word);
    } else if (!find_word(spec, "sure_retry_words", say)) {
        diag_error(diag, place,
                   "pi would not retry this message; add one of `sure_retry_words` in pi.yaml, "
                   "such as `server error`");
    }
}

static void require_placeholder(struct diag *diag, const struct node *text, const char *placeholder)
{
    if (text->kind == NODE_SCALAR && !str_has(str(text->text), placeholder))
        diag_error(diag, text->place, "this text lacks `%s`; add it", placeholder);
}

void check_wording(struct diag *diag, const struct spec *spec)
{
    const struct node *turns = node_get(spec->parts[PART_PROMPT], "turns");

    EACH_NODE(rule, spec->parts[PART_ERRORS], "rules")
        check_verdict(diag, spec, rule);
    EACH_NODE(message, spec->parts[PART_MESSAGES], "messages")
        if (node_has(message, "then"))
            check_verdict(diag, spec, message);
    require_placeholder(diag, node_get(turns, "json_call"), "{call}");
    require_placeholder(diag, node_get(turns, "result"), "{header}");
    EACH_NODE(form, turns, "result_lookalikes")
        require_placeholder(diag, form, "{header}");
}
