/*
 * Works out the facts from which the parts of spec/explore.yaml build a search command. Our disk
 * is looked at only to make the command cheaper; all that the model gets comes from pi.
 */
#pragma once

#include "host/host.h"
#include "plan/bind.h"
#include "search/search.h"

struct prepared_search {
    struct search search;
    struct globs facts[FACT_CLINEIGNORE + 1];
};

/* `bound` is a call of a tool that has a `view` in the spec. */
struct prepared_search *search_prepare(struct arena *arena, const struct host *host,
                                       const struct bound_call *bound);

/*
 * Appends the part of that name, with its items quoted for `shell`, if there is one. A tool without
 * a `view` has no `prepared`, and only parts of FACT_GIT_EXCLUDES and FACT_WINDOWS.
 */
void search_add_part(struct buf *out, const struct workspace *workspace,
                     const struct prepared_search *prepared, struct str name, enum shell shell);

/* Whether the route needs a POSIX form of the pattern, and there is none. */
bool search_lacks_regex(const struct prepared_search *prepared, const struct route *route);
