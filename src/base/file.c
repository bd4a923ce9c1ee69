#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

int file_read_fd(int fd, size_t limit, struct buf *out)
{
    enum { STRETCH = 65536 };

    for (size_t start = out->len; out->len - start <= limit;) {
        ssize_t count = read(fd, buf_reserve(out, STRETCH), STRETCH);

        if (count == 0)
            return 0;
        if (count > 0)
            buf_resize(out, out->len + count);
        else if (errno != EINTR)
            return errno;
    }
    return EFBIG;
}

int file_read(const char *path, size_t limit, struct buf *out)
{
    struct stat info;

    /* Looked at first, since merely opening a device can have effects. */
    if (stat(path, &info))
        return errno;
    if (!S_ISREG(info.st_mode))
        return S_ISDIR(info.st_mode) ? EISDIR : EINVAL;
    if ((uintmax_t)info.st_size > limit)
        return EFBIG;

    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);

    if (fd < 0)
        return errno;

    int error = file_read_fd(fd, limit, out);

    close(fd);
    return error;
}

int file_write_fd(int fd, struct str bytes)
{
    while (bytes.len) {
        ssize_t count = write(fd, bytes.ptr, bytes.len);

        if (count >= 0)
            bytes = str_from(bytes, count);
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

/* A folder that cannot be made shows as the error of opening the file. */
static void make_parents(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
}

int file_replace(const char *path, struct str content)
{
    struct arena scratch = { 0 };
    char *draft = format(&scratch, "%s.%ld.tmp", path, (long)getpid());

    make_parents(draft);

    int fd = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
    int error = fd < 0 ? errno : file_write_fd(fd, content);

    if (!error && fsync(fd))
        error = errno;
    if (fd >= 0 && close(fd) && !error)
        error = errno;
    if (!error && rename(draft, path))
        error = errno;
    if (error)
        unlink(draft);
    arena_release(&scratch);
    return error;
}

const char *file_find_program(struct arena *arena, const char *search_path, const char *program)
{
    struct str rest = str(search_path), folder;
    struct stat info;

    while (str_split(&rest, ':', &folder)) {
        const char *path = format(arena, "%.*s/%s", STR_ARG(folder), program);

        if (!access(path, X_OK) && !stat(path, &info) && S_ISREG(info.st_mode))
            return path;
    }
    return NULL;
}
