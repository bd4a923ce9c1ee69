/* The matchers that ISO C lacks. They make no system call, so a port can link musl's copies. */
#include <fnmatch.h>

#include "base/os.h"

const char *os_memmem(struct str text, struct str needle)
{
    return memmem(text.ptr, text.len, needle.ptr, needle.len);
}

bool os_fnmatch(const char *pattern, const char *text)
{
    return !fnmatch(pattern, text, 0);
}
