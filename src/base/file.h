/* Whole files. Functions return 0 or an errno value. */
#pragma once

#include "base/buf.h"

/*
 * Appends a regular file to `out`. EFBIG if it is over `limit` bytes, EISDIR
 * for a folder, and EINVAL for a pipe, device or socket, which is never read.
 */
int file_read(const char *path, size_t limit, struct buf *out);

/* Appends all that `fd` yields; EFBIG past `limit` bytes. */
int file_read_fd(int fd, size_t limit, struct buf *out);

int file_write_fd(int fd, struct str bytes);

/* Replaces `path` in one step, making its folders. A failure leaves the old file whole. */
int file_replace(const char *path, struct str content);

/* The path of `program` on a PATH-style list, or NULL. */
const char *file_find_program(struct arena *arena, const char *search_path, const char *program);
