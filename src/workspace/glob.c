#include "workspace/glob.h"

#include "base/os.h"

/* `path` past its first name, or NULL if that is its last. */
static const char *next_name(const char *path)
{
    const char *slash = strchr(path, '/');

    return slash ? slash + 1 : NULL;
}

static bool is_double_star(const char *pattern)
{
    return pattern && !strncmp(pattern, "**", 2) && (!pattern[2] || pattern[2] == '/');
}

static bool first_names_match(const char *pattern, const char *path)
{
    char wanted[4096], name[256];
    size_t wanted_len = strcspn(pattern, "/"), name_len = strcspn(path, "/");

    if (wanted_len >= sizeof(wanted) || name_len >= sizeof(name))
        return false;
    memcpy(wanted, pattern, wanted_len);
    memcpy(name, path, name_len);
    wanted[wanted_len] = name[name_len] = '\0';
    return os_fnmatch(wanted, name);
}

/* On a mismatch, backtrack only to the latest "**". That suffices, and is never exponential. */
bool glob_matches(const char *pattern, const char *path)
{
    const char *after_stars = NULL, *taken_until = NULL;

    while (path) {
        if (is_double_star(pattern)) {
            pattern = after_stars = next_name(pattern);
            taken_until = path;
            if (!pattern)
                return true;
        } else if (pattern && first_names_match(pattern, path)) {
            pattern = next_name(pattern);
            path = next_name(path);
        } else if (after_stars) {
            pattern = after_stars;
            path = taken_until = next_name(taken_until);
        } else {
            return false;
        }
    }
    return !pattern;
}
