/* Changes that would probably destroy something that the model did not mean to. */
#pragma once

#include "guard/guarded_call.h"

/*
 * The refusal of a suspect change, or NULL. `suspect` is then the record by which the same call is
 * recognized, and let through, if the model sends it again. A change that is never right has none.
 */
const char *lost_work_refusal(struct arena *arena, const struct host *host,
                              const struct guarded_call *call, struct file_op *suspect);
