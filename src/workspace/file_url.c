/* file:// URLs, as Node reads them. */
#include <curl/curl.h>

#include "workspace/paths.h"

/* Where a URL, from its host on, leads on Windows: /C:/a and C|/a to a drive, host/a to a share. */
static const char *on_drive_or_share(struct arena *arena, struct str url)
{
    if (str_find_nocase(url, "localhost/") == 0)
        url = str_from(url, strlen("localhost"));

    struct str path = str_without_prefix(url, "/");

    if (path.len >= 2 && strchr(":|", path.ptr[1]))
        return format(arena, "%c:%s", path.ptr[0], path.ptr + 2);
    return format(arena, "//%s", url.ptr);
}

const char *path_from_url(struct arena *arena, const char *path)
{
    if (!str_starts(str(path), "file://"))
        return path;

    /* Node drops white space in a URL but for inner spaces, and reads a backslash as a slash. */
    struct buf url = buf_new(arena);
    struct str text = str_replace(arena, str_trim_end(str(path + strlen("file://"))), "\\", "/");

    for (size_t i = 0; i < text.len && !strchr("?#", text.ptr[i]); i++)
        if (!strchr("\t\r\n", text.ptr[i]))
            buf_putc(&url, text.ptr[i]);

    size_t host_len = path_style == PATHS_WINDOWS ? 0 : strcspn(url.ptr, "/");
    char *decoded = curl_easy_unescape(NULL, url.ptr + host_len, 0, NULL);

    path = path_style == PATHS_WINDOWS ? on_drive_or_share(arena, str(decoded))
                                       : format(arena, "/%s", str(decoded).ptr);
    curl_free(decoded);
    return path;
}
