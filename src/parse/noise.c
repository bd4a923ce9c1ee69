#include "parse/noise.h"

#include "spec/spec.h"

size_t noise_find(struct str text, size_t *len)
{
    size_t first = text.len;

    *len = 0;
    EACH(noise, spec_syntaxes.noise) {
        struct str token = str(*noise);

        for (const char *at = text.ptr; (at = memchr(at, token.ptr[0], text.ptr + first - at));
             at++) {
            size_t offset = at - text.ptr, room = text.len - offset;

            if (!memcmp(at, token.ptr, MIN(room, token.len))) {
                first = offset;
                *len = room < token.len ? 0 : token.len;
                break;
            }
        }
    }
    return first;
}

struct str noise_trim_end(struct str value)
{
    size_t len, at = noise_find(value, &len);

    return len && at && at + len == value.len ? str_slice(value, 0, at) : value;
}
