/*
 * Shapes one of pi's results before pi stores it, so that the screen, the session, a compaction
 * and the next provider all hold what the model gets.
 */
#pragma once

#include "search/search.h"
#include "workspace/paths.h"

struct tool_result {
    const char *tool; /* pi's */
    const cJSON *args;
    const struct search *search; /* if a route made the call for a search or a listing */
    struct str text;             /* what pi would store, with its notices and status line */
    bool failed;
    size_t printed_lines; /* of a search command, less empty ones, as pi saw them; or 0 */
    bool nested;          /* a script made the call, and expects the tool's own form */
    bool fetched;         /* it is a read that we made for our own use */
    bool in_picture;      /* it is a read that starts inside a notebook's picture */
    enum shell shell;     /* of a read: the one for which a suggested command is quoted */

    /*
     * Whether `text` is known to be pi's own. If not, another extension may have redacted it, so
     * the members below are unset and the text must not be taken from anywhere else.
     */
    bool is_original;
    struct str output;       /* of a command: all of it, without notices */
    bool output_is_cut;      /* it passed 1 MiB, so a line of pi's stands for its middle */
    const char *output_path; /* pi's file with all of the output; NULL if `text` has it all */
    int exit_code;
};

struct shaped_result {
    const char *text;   /* NULL if the result stays as it is */
    const char *advice; /* follows it, and is only for the model, so the screen omits it */
    const char *status; /* pi's last paragraph on how a command ended, or NULL */
    bool failed;        /* counts only with a `text` */
};

struct shaped_result result_shape(struct arena *arena, const struct workspace *workspace,
                                  const struct tool_result *result);

/* `text`, `advice` and `status` together, as pi stores them. NULL if the result stays as it is. */
const char *shaped_content(struct arena *arena, const struct shaped_result *shaped);
