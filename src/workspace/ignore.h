/* The rules of .gitignore files, chained from a folder up to the top of its repository. */
#pragma once

#include "base/buf.h"

#define CLINEIGNORE ".clineignore"

struct ignore_rule {
    const char *pattern; /* a glob, without the "!" and the slashes at its ends */
    bool negated, only_folders, anchored;
};

struct ignore_rules {
    struct ignore_rule *at;
    size_t len, cap;
};

/* Appends the rules in `text`, which has the syntax of .gitignore. */
void ignore_rules_add(struct arena *arena, struct ignore_rules *rules, struct str text);

/* Whether the relative path `inside`, or a folder on the way to it, is ignored. Linear in it. */
bool ignore_rules_hide(struct ignore_rules rules, const char *inside, bool is_folder);

struct ignore;

/* `outer`, the parents' rules, plus those of `folder`'s ignore files. NULL means no rules. */
const struct ignore *ignore_enter(struct arena *arena, const struct ignore *outer,
                                  const char *folder);

/* The rules of the absolute `folder`'s parents, up to the top of its repository. */
const struct ignore *ignore_around(struct arena *arena, const char *folder);

/* `path` is absolute, and directly inside the folder that `ignore` was made for. */
bool ignore_matches(const struct ignore *ignore, const char *path, bool is_folder);

struct ignore_level {
    const char *folder;
    const struct ignore *rules;
};

/* Tests paths below one folder. It caches the last path's folders, so sorted input is fastest. */
struct ignore_trail {
    struct arena *arena;
    VEC(struct ignore_level) levels;
};

struct ignore_trail ignore_trail_start(struct arena *arena, const char *folder);

/* Whether `inside`, a path relative to that folder, or a folder on the way to it is ignored. */
bool ignore_trail_hides(struct ignore_trail *trail, struct str inside, bool is_folder);
