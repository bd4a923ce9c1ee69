/* Any input to the subprocess. The loop is never turned, so no request leaves the process. */
#include <errno.h>
#include <fcntl.h>

#include "commands/serve.h"
#include "target.h"

/* Takes the place of os_replace_file(), so that no input can write a file. */
int refuse_to_write(const char *path, struct str content) __asm__("__wrap_os_replace_file");

int refuse_to_write(const char *path, struct str content)
{
    (void)path, (void)content;
    return EROFS;
}

int refuse_temporary(struct arena *arena, const char *name, struct str content,
                     const char **path) __asm__("__wrap_os_write_temporary");

int refuse_temporary(struct arena *arena, const char *name, struct str content, const char **path)
{
    (void)arena, (void)path;
    return refuse_to_write(name, content);
}

/* Takes the place of os_lock_folder(), which would make the folder. */
int refuse_to_lock(const char *folder) __asm__("__wrap_os_lock_folder");

int refuse_to_lock(const char *folder)
{
    (void)folder;
    return -1;
}

static void fuzz(struct arena *arena, struct str bytes)
{
    static int output;
    struct server server;

    (void)arena;
    output = output ? output : open("/dev/null", O_WRONLY);
    server_init(&server, served_operations, output);
    server_feed(&server, str_slice(bytes, 0, bytes.len / 2));
    server_feed(&server, str_from(bytes, bytes.len / 2));
    server_feed(&server, str("\n"));
    server_release(&server);
}
