#include "fixture.h"

#include <setjmp.h>
#include <stddef.h>

#include <cmocka.h>

#include "base/limits.h"
#include "base/os.h"
#include "pattern.h"

#define NAME_MARK "=== "
#define SECTION_MARK "--- "
#define NO_NEWLINE "{{no newline}}"

bool fixtures_read(struct arena *arena, const char *path, struct fixtures *fixtures)
{
    struct buf file = buf_new(arena);
    struct fixture *fixture = NULL;
    struct section *section = NULL;
    size_t number = 0;

    if (os_read_file(path, MIB, &file))
        return false;
    for (struct str rest = buf_str(&file), line; str_split(&rest, '\n', &line);) {
        number++;
        if (str_starts(line, NAME_MARK)) {
            PUSH(arena, fixtures->all,
                 (struct fixture){ .name = str_dup(arena, str_from(line, strlen(NAME_MARK))),
                                   .path = path });
            fixture = &LAST(fixtures->all);
            section = NULL;
        } else if (str_starts(line, SECTION_MARK)) {
            if (!fixture)
                return false;
            PUSH(arena, fixture->sections,
                 (struct section){ .heading = str_dup(arena, str_from(line, strlen(SECTION_MARK))),
                                   .body = str_slice(rest, 0, 0),
                                   .line = number });
            section = &LAST(fixture->sections);
        } else if (section && line.len) {
            section->body.len = line.ptr + line.len - section->body.ptr;
        }
    }
    return true;
}

static const struct spec *loaded_spec(void)
{
    static struct arena memory;
    static struct spec spec;

    if (!spec.parts[PART_MESSAGES])
        spec_load(&(struct diag){ .arena = &memory }, "../spec", &spec);
    if (!spec.parts[PART_MESSAGES])
        fail_msg("cannot load ../spec; run this program in tests/");
    return &spec;
}

const char *fixture_expand(struct arena *arena, struct str text, bool gaps)
{
    const char *problem, *expanded = pattern_expand(arena, loaded_spec(), text, gaps, &problem);

    if (!expanded)
        fail_msg("%s, in: %.*s", problem, STR_ARG(text));
    return expanded;
}

const char *fixture_expand_file(struct arena *arena, struct str body, bool gaps)
{
    if (str_ends(body, NO_NEWLINE))
        return fixture_expand(arena, str_slice(body, 0, body.len - strlen(NO_NEWLINE)), gaps);
    return body.len ? format(arena, "%s\n", fixture_expand(arena, body, gaps)) : "";
}

bool text_says(struct arena *arena, const char *text, const char *pattern)
{
    return pattern_occurs(arena, str(text), fixture_expand(arena, str(pattern), true));
}
