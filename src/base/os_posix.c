#include "base/os_common.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#include "base/limits.h"
#include "base/path.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static struct os_stat stat_at(const char *path, int flags)
{
    struct stat info;

    if (fstatat(AT_FDCWD, path, &info, flags))
        return (struct os_stat){ .error = errno };
    return (struct os_stat){
        .is_file = S_ISREG(info.st_mode),
        .is_folder = S_ISDIR(info.st_mode),
        .size = info.st_size,
        .modified_ms = (int64_t)info.st_mtim.tv_sec * 1000 + info.st_mtim.tv_nsec / 1000000,
    };
}

struct os_stat os_stat(const char *path)
{
    return stat_at(path, 0);
}

struct os_stat os_lstat(const char *path)
{
    return stat_at(path, AT_SYMLINK_NOFOLLOW);
}

bool os_is_readable(const char *path)
{
    return !access(path, R_OK);
}

struct os_listing os_list_folder(struct arena *arena, const char *folder, size_t limit)
{
    struct os_listing listing = { 0 };
    DIR *dir = opendir(folder);

    if (!dir)
        return (struct os_listing){ .error = errno };
    for (const struct dirent *item; (item = readdir(dir));) {
        if (same(item->d_name, ".") || same(item->d_name, ".."))
            continue;
        if ((listing.cut = listing.len == limit))
            break;

        struct os_entry entry = { .name = str_dup(arena, str(item->d_name)),
                                  .is_folder = item->d_type == DT_DIR };

        if (item->d_type == DT_UNKNOWN)
            entry.is_folder = os_lstat(path_join(arena, folder, entry.name)).is_folder;
        PUSH(arena, listing, entry);
    }
    closedir(dir);
    os_sort_listing(&listing);
    return listing;
}

const char *os_real_path(struct arena *arena, const char *path)
{
    char real[PATH_MAX];

    return realpath(path, real) ? str_dup(arena, str(real)) : NULL;
}

int os_read_link(struct arena *arena, const char *path, const char **target)
{
    char text[PATH_MAX];
    ssize_t len = readlink(path, text, sizeof(text));

    if (len < 0)
        return errno;
    *target = str_dup(arena, (struct str){ text, len });
    return 0;
}

bool os_same_file(const char *a, const char *b)
{
    struct stat first, second;

    return !stat(a, &first) && !stat(b, &second) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

int os_read_file(const char *path, size_t limit, struct buf *out)
{
    /* Check the kind before opening, since merely opening a device can have effects. */
    int error = os_why_unreadable(os_stat(path), limit);

    if (error)
        return error;

    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);

    if (fd < 0)
        return errno;
    error = os_read_all(fd, limit, out);
    close(fd);
    return error;
}

/* Errors are ignored: if a folder cannot be made, opening the file reports it. */
static void make_parents(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
}

int os_replace_file(const char *path, struct str content)
{
    struct arena scratch = { 0 };
    char *draft = format(&scratch, "%s.%ld.tmp", path, (long)getpid());

    make_parents(draft);

    int fd = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
    int error = fd < 0 ? errno : os_write_all(fd, content);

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

int os_write_temporary(struct arena *arena, const char *name, struct str content, const char **path)
{
    const char *folder = os_variable("TMPDIR");

    *path = format(arena, "%.*s/%s",
                   STR_ARG(str_without_suffix(str(folder ? folder : "/tmp"), "/")), name);

    /* Rename a new file, since anyone may have put a link or a file of their own at `path`. */
    char *draft = format(arena, "%s.XXXXXX", *path);
    int fd = mkstemp(draft);

    if (fd < 0)
        return errno;

    int error = os_write_all(fd, content);

    if (close(fd) && !error)
        error = errno;
    if (!error && rename(draft, *path))
        error = errno;
    if (error)
        unlink(draft);
    return error;
}

int os_lock_folder(const char *folder)
{
    struct arena scratch = { 0 };

    make_parents(format(&scratch, "%s/", folder));
    arena_release(&scratch);

    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    while (fd >= 0 && flock(fd, LOCK_EX) && errno == EINTR)
        continue;
    return fd;
}

const char *os_find_program(struct arena *arena, const char *search_path, const char *program)
{
    struct str rest = str(search_path), folder;

    while (str_split(&rest, OS_PATH_LIST_SEPARATOR, &folder)) {
        const char *path = path_join(arena, str_dup(arena, folder), program);

        if (!access(path, X_OK) && os_stat(path).is_file)
            return path;
    }
    return NULL;
}

int os_open_log(const char *path, int *fd)
{
    *fd = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    return *fd < 0 ? errno : 0;
}

int os_watch_stdin(void *multi)
{
    (void)multi;
    return STDIN_FILENO;
}

bool os_take_stdin(struct buf *out)
{
    enum { READ_SIZE = 256 * 1024 };

    /* Ask the system, since only some versions of libcurl report a closed pipe in `revents`. */
    if (poll(&(struct pollfd){ .fd = STDIN_FILENO, .events = POLLIN }, 1, 0) <= 0)
        return true;

    ssize_t count = read(STDIN_FILENO, buf_reserve(out, READ_SIZE), READ_SIZE);

    if (count > 0)
        buf_resize(out, out->len + count);
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}

void os_unwatch_stdin(void)
{
}

void os_start(int *argc, char ***argv)
{
    (void)argc, (void)argv;
}

const char *os_variable(const char *name)
{
    const char *value = getenv(name);

    return value && *value ? value : NULL;
}

const char *os_home(void)
{
    return str(os_variable("HOME")).ptr;
}

void os_add_system_roots(struct buf *out)
{
    static const char *const bundles[] = {
        "/etc/ssl/certs/ca-certificates.crt", /* Debian, Arch, Alpine, NixOS */
        "/etc/pki/tls/certs/ca-bundle.crt",   /* Fedora, RHEL */
        "/etc/ssl/ca-bundle.pem",             /* SUSE */
        "/etc/ssl/cert.pem",                  /* macOS, the BSDs */
    };

    for (size_t i = 0; i < COUNT(bundles); i++)
        if (!os_read_file(bundles[i], MAX_FILE_BYTES, out))
            return;
}

const char *os_documents_folder(struct arena *arena)
{
    return path_join(arena, os_home(), "Documents");
}

const char *os_current_folder(struct arena *arena)
{
    char path[PATH_MAX];

    return getcwd(path, sizeof(path)) ? str_dup(arena, str(path)) : "/";
}

struct os_system os_system(struct arena *arena)
{
    struct utsname *names = NEW(arena, struct utsname);

    uname(names);
    return (struct os_system){ .name = names->sysname, .machine = names->machine };
}

static int64_t read_clock_ms(clockid_t clock)
{
    struct timespec now = { 0 };

    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int64_t os_monotonic_ms(void)
{
    return read_clock_ms(CLOCK_MONOTONIC);
}

int64_t os_time_ms(void)
{
    return read_clock_ms(CLOCK_REALTIME);
}

const char *os_local_time(struct arena *arena, int64_t ms)
{
    struct tm local;
    char text[64] = "";

    if (localtime_r(&(time_t){ ms / 1000 }, &local))
        strftime(text, sizeof(text), "%Y-%m-%d %H:%M (UTC%z)", &local);
    return str_dup(arena, str(text));
}

void os_ignore_interrupts(void)
{
    signal(SIGINT, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
}

void os_block_signals(void)
{
    sigset_t signals;

    sigfillset(&signals);
    sigprocmask(SIG_BLOCK, &signals, NULL);
}
