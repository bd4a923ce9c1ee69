/* What a whole-file write would destroy of the file that is there. */
#pragma once

#include "change/target.h"

/* Adds the suspicions against replacing `target` by `content` that depend on the file. */
void suspect_whole_write(struct arena *arena, const struct host *host, const struct target *target,
                         struct str content, struct suspicions *found);
