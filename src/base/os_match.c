/* The matchers that ISO C lacks. Windows has none, so the release links musl's there. */
#include <fnmatch.h>

#include "base/os.h"

#ifdef _WIN32
void *memmem(const void *text, size_t text_len, const void *needle, size_t needle_len);
#endif

const char *os_memmem(struct str text, struct str needle)
{
    return memmem(text.ptr, text.len, needle.ptr, needle.len);
}

bool os_fnmatch(const char *pattern, const char *text)
{
    return !fnmatch(pattern, text, 0);
}
