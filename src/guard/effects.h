/* The effects of a pi call: the paths that it reads, changes or deletes, and what it runs. */
#pragma once

#include "guard/guarded_call.h"

/*
 * The effects of the pi call, from its own arguments and for the paths that pi will open, followed
 * by the call's `files`.
 */
struct effects call_effects(struct arena *arena, const struct host *host,
                            const struct guarded_call *call);

/* The gravest kind among `effects`; EFFECT_READS if there are none. */
enum effect_kind gravest_effect(struct effects effects);

/* The argument of the pi call that has `type` in spec/pi.yaml, such as its command; or NULL. */
const char *call_argument(const struct guarded_call *call, enum type type);

/* The content of the file after a call of pi's write or edit, going by our disk. */
struct str call_new_content(struct arena *arena, const struct host *host,
                            const struct guarded_call *call);
