/*
 * The only door to the operating system; all other files keep to ISO C and our libraries.
 * Paths and variables are UTF-8. An `int` result is 0 or an errno value, unless its comment
 * differs. On Windows, a junction counts as a symbolic link, and a path that is returned has
 * forward slashes.
 */
#pragma once

#include "base/buf.h"

#ifdef _WIN32
#define OS_PATH_LIST_SEPARATOR ';'
#else
#define OS_PATH_LIST_SEPARATOR ':'
#endif

enum { OS_STDIN, OS_STDOUT };

struct os_stat {
    int error; /* if set, the other fields are zero */
    bool is_file, is_folder;
    uint64_t size;
    int64_t modified_ms; /* since 1970 */
};

struct os_entry {
    const char *name;
    bool is_folder; /* false for a link to a folder */
};

struct os_listing {
    struct os_entry *at; /* sorted by strcmp(), without "." and ".." */
    size_t len, cap;
    bool cut; /* the folder has more entries */
    int error;
};

struct os_system {
    const char *name, *machine; /* such as "Darwin" and "arm64" */
};

/* Call this first. It makes the arguments UTF-8, and the standard streams binary. */
void os_start(int *argc, char ***argv);

/* os_stat() follows a symbolic link at the end of `path`; os_lstat() describes the link. */
struct os_stat os_stat(const char *path);
struct os_stat os_lstat(const char *path);

bool os_is_readable(const char *path);

/* Reads at most `limit` entries of `folder`. */
struct os_listing os_list_folder(struct arena *arena, const char *folder, size_t limit);

/* `path` with links resolved, or NULL if missing. On Windows: long names, in their true case. */
const char *os_real_path(struct arena *arena, const char *path);

/* The text of the symbolic link `path`. EINVAL if `path` exists and is no link. */
int os_read_link(struct arena *arena, const char *path, const char **target);

/* Whether both paths lead to one existing file, by symbolic or hard links. */
bool os_same_file(const char *a, const char *b);

/* The path of `program` on a PATH-style list, or NULL. */
const char *os_find_program(struct arena *arena, const char *search_path, const char *program);

/*
 * Appends a regular file to `out`. EFBIG if it is over `limit` bytes, EISDIR
 * for a folder, and EINVAL for a pipe, device or socket, which is never read.
 */
int os_read_file(const char *path, size_t limit, struct buf *out);

/* Replaces `path` in one step, making its folders. A failure leaves the old file whole. */
int os_replace_file(const char *path, struct str content);

/* Writes the file `name` in the system's temporary folder, readable by its owner alone. */
int os_write_temporary(struct arena *arena, const char *name, struct str content,
                       const char **path);

/*
 * Makes `folder` and waits until no other process has locked it. Returns a handle for os_unlock(),
 * which also takes the -1 of a failure. The lock ends with the process, so it is never stale.
 */
int os_lock_folder(const char *folder);
void os_unlock(int lock);

/* Opens `path` for appending. A new file is readable by its owner alone. */
int os_open_log(const char *path, int *fd);

/* Appends all that `fd` yields; EFBIG past `limit` bytes. */
int os_read_all(int fd, size_t limit, struct buf *out);

int os_write_all(int fd, struct str bytes);

/*
 * Has standard input end the waits of libcurl's handle `multi`, until os_unwatch_stdin(). Returns
 * the descriptor to give to curl_multi_poll() for that, or -1 if none is needed.
 */
int os_watch_stdin(void *multi);
void os_unwatch_stdin(void);

/* Appends what has arrived on the watched input, without waiting. False once the input has ended.
 */
bool os_take_stdin(struct buf *out);

/* The value of an environment variable, or NULL if it is unset or empty. */
const char *os_variable(const char *name);

/* The user's home folder, or "" if it is unknown. */
const char *os_home(void);

/* Appends the certificates that the system trusts, as PEM. */
void os_add_system_roots(struct buf *out);

/* The user's Documents folder. On Windows it may be anywhere, and OneDrive moves it. */
const char *os_documents_folder(struct arena *arena);

const char *os_current_folder(struct arena *arena);
struct os_system os_system(struct arena *arena);

/* For durations: this clock never jumps. */
int64_t os_monotonic_ms(void);

/* Since 1970. */
int64_t os_time_ms(void);

/* A result of os_time_ms() in the local zone, as "2025-01-31 14:05 (UTC+0100)". */
const char *os_local_time(struct arena *arena, int64_t ms);

/* Keeps the process alive through Ctrl-C, a terminal hang-up and a write to a closed pipe. */
void os_ignore_interrupts(void);

/* Holds back every signal for the rest of the process's life. Only the generator has this. */
void os_block_signals(void);

/* memmem(), and whether fnmatch() without flags matches. ISO C has neither. */
const char *os_memmem(struct str text, struct str needle);
bool os_fnmatch(const char *pattern, const char *text);
