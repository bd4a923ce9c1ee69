/* A folded log is bounded, valid and free of control characters; any command can be classified. */
#include "results/log_fold.h"
#include "shell/content.h"
#include "spec/spec.h"
#include "target.h"

static void fuzz(struct arena *arena, struct str bytes)
{
    struct str text = as_text(arena, bytes);
    struct buf log = buf_new(arena), printable = buf_new(arena);

    while (text.len && log.len < 2 * (size_t)spec_logs.fold_from_bytes)
        buf_add(&log, text);

    struct str folded = log_fold(arena, buf_str(&log));

    utf8_add_printable(&printable, folded);
    require(printable.len == folded.len && utf8_valid_prefix(folded) == folded.len);
    require(folded.len < 50000);
    shell_shows_content(arena, SHELL_BASH, text.ptr);
}
