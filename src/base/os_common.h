/* What os_posix.c and os_win32.c share. No other file includes this. */
#pragma once

#include "base/os.h"

/* Why os_read_file() must not open the file that `info` describes, or 0. */
int os_why_unreadable(struct os_stat info, size_t limit);

void os_sort_listing(struct os_listing *listing);
