/* The user's saved choices, in settings.json. */
#pragma once

#include "config/config.h"

#define DIALECT_VARIABLE "PI_CLINE_DIALECT"

struct dialect {
    bool native;
    enum dialect_reason {
        DIALECT_USUAL,
        DIALECT_BY_VARIABLE,
        DIALECT_SAVED,
        DIALECT_OF_FAMILY,
        DIALECT_TOOLS_UNLISTED, /* the family is native, but the catalog lists no tools */
        DIALECT_TOOLS_REFUSED,
    } reason;
};

/* The user's choice for `model`: the variable, else the saved one, else DIALECT_USUAL. */
MAY_FAIL failure_t settings_dialect(struct arena *arena, const struct config *config,
                                    const char *model, struct dialect *dialect);

/* Checks the variables that only the spec's routes read. */
MAY_FAIL failure_t settings_check(struct arena *arena, const struct config *config);

/* Saves `dialect` for `model`, or forgets the choice if that is NULL. */
MAY_FAIL failure_t settings_save_dialect(struct arena *arena, const struct config *config,
                                         const char *model, const char *dialect);

/* The model that is saved for `mode`, as "provider/id", or NULL. */
const char *settings_mode_model(struct arena *arena, const struct config *config, const char *mode);

/* NULL `model` leaves the mode without one. */
MAY_FAIL failure_t settings_save_mode_model(struct arena *arena, const struct config *config,
                                            const char *mode, const char *model);

/* A choice among a few words, the first of which is the default. */
struct setting {
    const char *name, *variable;
    size_t count;
    const char *values[3];
};

enum approval { APPROVE_OFF, APPROVE_RISKY, APPROVE_ALL };

extern const struct setting setting_approve, setting_web, setting_mcp, setting_mode;

/* Finds `text` in `setting->values`; NULL gives the default. A failure names `source`. */
MAY_FAIL failure_t setting_parse(struct arena *arena, const struct setting *setting,
                                 const char *source, const char *text, size_t *value);

/* Reads the setting's variable, else its member of `choices`. NULL `choices` means the file. */
MAY_FAIL failure_t setting_read(struct arena *arena, const struct config *config,
                                const struct setting *setting, const cJSON *choices, size_t *value);

MAY_FAIL failure_t setting_save(struct arena *arena, const struct config *config,
                                const struct setting *setting, size_t value);
