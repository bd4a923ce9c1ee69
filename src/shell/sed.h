/* The scripts of sed. */
#pragma once

#include <stdbool.h>

/* Whether `script` only selects, substitutes and prints lines, so that it opens and runs nothing.
 */
bool sed_only_prints(const char *script);
