#include "request/dialect.h"

#include "spec/model_options.h"

failure_t dialect_choose(struct arena *arena, const struct config *config, const cJSON *model,
                         struct model_quirks quirks, struct dialect *dialect)
{
    const char *id = json_get_string(model, "id");
    failure_t failure = settings_dialect(arena, config, id, dialect);

    if (failure || dialect->reason != DIALECT_USUAL ||
        !model_id_has_any(id, spec_models.native_families))
        return failure;
    if (!json_get_bool(model, "tools"))
        dialect->reason = DIALECT_TOOLS_UNLISTED;
    else if (quirks.no_tools)
        dialect->reason = DIALECT_TOOLS_REFUSED;
    else
        *dialect = (struct dialect){ .native = true, .reason = DIALECT_OF_FAMILY };
    return NULL;
}
