#include "workspace/glob.h"

#include "base/os.h"
#include "base/path.h"
#include "base/utf8.h"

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
    char wanted[4096], name[1024]; /* Windows and macOS allow 255 characters, not bytes */
    size_t wanted_len = strcspn(pattern, "/"), name_len = strcspn(path, "/");

    if (wanted_len >= sizeof(wanted) || name_len >= sizeof(name))
        return false;
    memcpy(wanted, pattern, wanted_len);
    memcpy(name, path, name_len);
    wanted[wanted_len] = name[name_len] = '\0';
    if (path_ignores_case()) {
        utf8_to_lower(wanted);
        utf8_to_lower(name);
    }
    return os_fnmatch(wanted, name);
}

struct glob_scan glob_scan_start(const char *pattern, const char *path, bool at_any_depth)
{
    return (struct glob_scan){ .pattern = pattern,
                               .path = path,
                               .after_stars = at_any_depth ? pattern : NULL,
                               .taken_until = path };
}

/* On a mismatch, backtrack only to the latest "**". That suffices, and is linear in the path. */
const char *glob_scan_next(struct glob_scan *scan)
{
    while (scan->path) {
        const char *name = scan->path;

        if (is_double_star(scan->pattern)) {
            const char *rest = next_name(scan->pattern);

            scan->pattern = scan->after_stars = rest ? rest : "*";
            scan->taken_until = name;
        } else if (scan->pattern && first_names_match(scan->pattern, name)) {
            scan->pattern = next_name(scan->pattern);
            scan->path = next_name(name);
            if (!scan->pattern)
                return name + strcspn(name, "/");
        } else if (scan->after_stars) {
            scan->pattern = scan->after_stars;
            scan->path = scan->taken_until = next_name(scan->taken_until);
        } else {
            break;
        }
    }
    return NULL;
}

bool glob_matches(const char *pattern, const char *path)
{
    struct glob_scan scan = glob_scan_start(pattern, path, false);

    for (const char *end; (end = glob_scan_next(&scan));)
        if (!*end)
            return true;
    return false;
}
