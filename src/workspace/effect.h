/* What a pi call does to the workspace. */
#pragma once

#include <stddef.h>

enum effect_kind { EFFECT_READS, EFFECT_UNKNOWN, EFFECT_CHANGES, EFFECT_DELETES };

struct effect {
    enum effect_kind kind;
    const char *path;    /* absolute, and possibly a folder; NULL if it is not known */
    const char *program; /* such as "rm" or "git commit"; NULL if it is not known */
};

struct effects {
    struct effect *at;
    size_t len, cap;
};
