#include "base/bug.h"

#include <stdio.h>
#include <stdlib.h>

void bug_at(const char *file, int line, const char *what)
{
    fprintf(stderr, "pi-cline: BUG: %s:%d: %s\n", file, line, what);
    abort();
}

void out_of_memory(void)
{
    fputs("pi-cline: out of memory\n", stderr);
    abort();
}
