/* The part of os.h that is the same on every system. */
#include "base/os_common.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

int os_why_unreadable(struct os_stat info, size_t limit)
{
    if (info.error)
        return info.error;
    if (!info.is_file)
        return info.is_folder ? EISDIR : EINVAL;
    return info.size > limit ? EFBIG : 0;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const struct os_entry *)a)->name, ((const struct os_entry *)b)->name);
}

void os_sort_listing(struct os_listing *listing)
{
    if (listing->len)
        qsort(listing->at, listing->len, sizeof(struct os_entry), by_name);
}

int os_read_all(int fd, size_t limit, struct buf *out)
{
    enum { READ_SIZE = 65536 };

    for (size_t start = out->len; out->len - start <= limit;) {
        ssize_t count = read(fd, buf_reserve(out, READ_SIZE), READ_SIZE);

        if (count == 0)
            return 0;
        if (count > 0)
            buf_resize(out, out->len + count);
        else if (errno != EINTR)
            return errno;
    }
    return EFBIG;
}

int os_write_all(int fd, struct str bytes)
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

void os_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}
