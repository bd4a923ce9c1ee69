#include "cline/model_ids.h"

#include "base/os.h"
#include "spec/model_options.h"

struct family model_family(const char *id)
{
    EACH(family, spec_models.families)
        if (model_id_has_any(id, family->ids))
            return *family;
    return (struct family){ 0 };
}

bool model_is_free(const char *id)
{
    EACH(pattern, spec_models.free_ids)
        if (id && os_fnmatch(*pattern, id))
            return true;
    return false;
}

bool model_is_pass(const char *id)
{
    return spec_models.pass_prefix && str_starts(str(id), spec_models.pass_prefix);
}

const char *model_short_name(const char *id)
{
    const char *slash = strrchr(id, '/');

    return slash ? slash + 1 : id;
}

static struct str without_ending(struct str name, const char *ending)
{
    size_t len = strlen(ending);

    if (name.len <= len)
        return name;
    for (size_t i = 0; i < len; i++) {
        char c = name.ptr[name.len - len + i];

        if (ending[i] == '#' ? !is_digit(c) : c != ending[i])
            return name;
    }
    return str_slice(name, 0, name.len - len);
}

/* How many parts (the vendor, then each ending) to drop until the ids are equal, or NOT_FOUND. */
static size_t distance_between(const char *id, const char *other)
{
    struct str a = str(model_short_name(id)), b = str(model_short_name(other));
    size_t distance = !same(id, other);

    EACH(ending, spec_models.id_endings) {
        if (str_eq(a, b))
            break;
        a = without_ending(a, *ending);
        b = without_ending(b, *ending);
        distance++;
    }
    return str_eq(a, b) ? distance : NOT_FOUND;
}

const cJSON *model_find_row(const cJSON *rows, const char *id)
{
    const cJSON *best = NULL;
    const char *best_name = "";
    size_t least = NOT_FOUND;

    JSON_EACH(row, rows) {
        const char *other = str(json_get_string(row, "id")).ptr;
        size_t distance = distance_between(id, other);

        /* On a tie take the greatest name, which has the latest date. */
        if (distance < least ||
            (best && distance == least && strcmp(model_short_name(other), best_name) > 0)) {
            best = row;
            best_name = model_short_name(other);
            least = distance;
        }
    }
    return best;
}
