#include "dispatch/blocking_call.h"

#include "dispatch/dispatch.h"
#include "dispatch/routing.h"

/* The files that a call is about, by its route. Empty if it may affect others too. */
static const cJSON *files_of(struct arena *arena, const struct host *host,
                             const struct bound_call *bound)
{
    struct arena scratch = { 0 };
    struct handling handling = route_call(&scratch, host, bound, 0);
    cJSON *paths = json_array(arena);

    EACH(file, handling.files)
        if (!bound->doubted)
            json_add_string(arena, paths, NULL, str_dup(arena, str(file->path)));
    arena_release(&scratch);
    return paths;
}

static bool are_apart(const cJSON *these, const cJSON *those)
{
    JSON_EACH(this, these)
        JSON_EACH(that, those)
            if (path_inside(this->valuestring, that->valuestring) ||
                path_inside(that->valuestring, this->valuestring))
                return false;
    return json_first(these) && json_first(those);
}

const struct bound_call *blocking_call(struct arena *arena, const struct host *host,
                                       const struct plan *plan, const struct bound_call *bound)
{
    const cJSON *files = NULL;

    /* A refused call is never blocked, so that the model hears its own refusal. */
    if (bound->refusal || bound->answer || (is_harmless(bound->tool) && !bound->tool->ends_turn))
        return NULL;
    for (const struct bound_call *earlier = plan->calls.at; earlier < bound; earlier++) {
        if (earlier->status && bound->tool->ends_turn)
            return earlier;

        /* In Plan mode no call depends on an earlier change, since none is made. */
        if (earlier->status < CALL_RUNNING || host->plan_mode)
            continue;
        files = files ? files : files_of(arena, host, bound);
        if (are_apart(files, files_of(arena, host, earlier)))
            continue;
        return dispatch(arena, host, bound, 0).forbidden ? NULL : earlier;
    }
    return NULL;
}
