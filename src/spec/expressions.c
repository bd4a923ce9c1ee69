#include "spec/expressions.h"

#include "base/bug.h"

const char *expressions_joined(struct arena *arena, struct strings expressions)
{
    struct buf any = buf_new(arena);

    EACH(expression, expressions)
        buf_add_item(&any, "|", *expression);
    return format(arena, "(%s)", any.ptr);
}

/* The leading ^.* makes regexec() read a text once, instead of once from each of its bytes. */
void expressions_compile(struct arena *arena, struct strings expressions, regex_t *compiled)
{
    const char *any = format(arena, "^.*%s", expressions_joined(arena, expressions));

    if (!regex_compile(arena, any, compiled))
        BUG("an expression of the spec does not compile");
}

bool matches_any(struct arena *arena, const char *text, struct strings expressions)
{
    regex_t compiled;

    expressions_compile(arena, expressions, &compiled);

    bool matches = !regexec(&compiled, text, 0, NULL, 0);

    regfree(&compiled);
    return matches;
}
