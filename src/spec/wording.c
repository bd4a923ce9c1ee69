#include "spec/wording.h"

#include "base/json.h"
#include "base/limits.h"
#include "generated/messages.h"

const char *word_json_refusal(struct arena *arena, struct str text)
{
    return json_is_too_deep(text) ? msg_json_too_deep(arena, .limit = MAX_JSON_DEPTH)
                                  : msg_json_invalid(arena);
}
