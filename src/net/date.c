#include "net/date.h"

#include <curl/curl.h>
#include <stdio.h>

int64_t date_parse(struct arena *arena, const char *text)
{
    char year[5], month[3], day[3], clock[9];
    int len = 0;

    if (sscanf(str(text).ptr, "%4[0-9]-%2[0-9]-%2[0-9]T%8[0-9:]%n", year, month, day, clock,
               &len) != 4)
        return 0;

    const char *zone = text + len + strspn(text + len, ".0123456789");

    /* curl_getdate() reads the form "20250131 14:05:00 +0100". */
    zone = *zone == '+' || *zone == '-'
               ? format(arena, "%s00", str_replace(arena, str(zone), ":", "").ptr)
               : "GMT";

    int64_t seconds =
        curl_getdate(format(arena, "%s%s%s %s %.5s", year, month, day, clock, zone), NULL);

    return MAX(seconds, 0) * 1000;
}
