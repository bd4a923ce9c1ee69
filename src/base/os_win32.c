/* os.h for Windows. Text is UTF-16 only here, and paths leave this file with forward slashes. */
#include "base/os_common.h"

#include <windows.h> /* before the other headers of Windows, which need it */

#include <curl/curl.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <shlobj.h>
#include <stdlib.h>
#include <wincrypt.h>
#include <winioctl.h>

#include "base/bug.h"
#include "base/path.h"

/* A FILETIME counts steps of 100 ns since 1601. */
#define TICKS_PER_MS 10000
#define TICKS_IN_1970 116444736000000000

/* What os_start() has converted: the arguments, and the variables as "NAME=value". */
static struct arena process_memory;
static VEC(const char *) variables;

static wchar_t *to_wide(struct arena *arena, const char *text)
{
    int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = NEW_ARRAY(arena, wchar_t, size + 1);

    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size);
    return wide;
}

static char *from_wide(struct arena *arena, const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = arena_alloc(arena, size + 1);

    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

/* `path` made absolute, with the prefix \\?\ that lifts the limit of 260 characters. */
static wchar_t *to_wide_path(struct arena *arena, const char *path)
{
    const wchar_t *given = to_wide(arena, path);
    DWORD size = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *full = NEW_ARRAY(arena, wchar_t, size + 1);

    GetFullPathNameW(given, size, full, NULL);

    const char *text = from_wide(arena, full);

    if (!*text || str_starts(str(text), "\\\\?\\") || str_starts(str(text), "\\\\.\\"))
        return full;
    if (str_starts(str(text), "\\\\"))
        return to_wide(arena, format(arena, "\\\\?\\UNC%s", text + 1));
    return to_wide(arena, format(arena, "\\\\?\\%s", text));
}

/* `path` as C:/a or //server/share/a. A link's target has \??\ in the place of \\?\. */
static const char *from_wide_path(struct arena *arena, const wchar_t *wide)
{
    const char *path = path_with_slashes(arena, from_wide(arena, wide));

    if (!str_starts(str(path), "//?/") && !str_starts(str(path), "/?\?/"))
        return path;
    path += strlen("//?/");
    return str_starts(str(path), "UNC/") ? format(arena, "/%s", path + strlen("UNC")) : path;
}

static int last_errno(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_CANT_RESOLVE_FILENAME:
        return ELOOP;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_DISK_FULL:
        return ENOSPC;
    default:
        return EIO;
    }
}

/* Opens a file or a folder, and leaves other programs free to read, write and delete it. */
static int open_handle(const char *path, DWORD access, DWORD creation, DWORD flags, HANDLE *handle)
{
    struct arena scratch = { 0 };

    *handle = CreateFileW(to_wide_path(&scratch, path), access,
                          FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, creation,
                          FILE_FLAG_BACKUP_SEMANTICS | flags, NULL);

    int error = *handle == INVALID_HANDLE_VALUE ? last_errno() : 0;

    arena_release(&scratch);
    return error;
}

static int open_fd(const char *path, DWORD access, DWORD creation, int *fd)
{
    HANDLE handle;
    int error = open_handle(path, access, creation, 0, &handle);

    *fd = error ? -1 : _open_osfhandle((intptr_t)handle, O_BINARY);
    return error;
}

/* EINVAL for a device or a pipe. */
static int describe(const char *path, DWORD flags, BY_HANDLE_FILE_INFORMATION *info)
{
    HANDLE handle;
    int error = open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, flags, &handle);

    if (error)
        return error;
    if (GetFileType(handle) != FILE_TYPE_DISK)
        error = EINVAL;
    else if (!GetFileInformationByHandle(handle, info))
        error = last_errno();
    CloseHandle(handle);
    return error;
}

static int64_t to_ms(FILETIME time)
{
    int64_t ticks = (int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;

    return (ticks - TICKS_IN_1970) / TICKS_PER_MS;
}

struct os_stat os_stat(const char *path)
{
    BY_HANDLE_FILE_INFORMATION info;
    int error = describe(path, 0, &info);

    if (error)
        return (struct os_stat){ .error = error == EINVAL ? 0 : error };
    return (struct os_stat){
        .is_file = !(info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY),
        .is_folder = info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY,
        .size = (uint64_t)info.nFileSizeHigh << 32 | info.nFileSizeLow,
        .modified_ms = to_ms(info.ftLastWriteTime),
    };
}

struct os_stat os_lstat(const char *path)
{
    struct arena scratch = { 0 };
    const char *target;
    bool is_link = !os_read_link(&scratch, path, &target);

    arena_release(&scratch);
    return is_link ? (struct os_stat){ 0 } : os_stat(path);
}

bool os_is_readable(const char *path)
{
    HANDLE handle;

    return !open_handle(path, GENERIC_READ, OPEN_EXISTING, 0, &handle) && CloseHandle(handle);
}

struct os_listing os_list_folder(struct arena *arena, const char *folder, size_t limit)
{
    struct os_listing listing = { 0 };
    WIN32_FIND_DATAW item;
    HANDLE search = FindFirstFileW(to_wide_path(arena, path_join(arena, folder, "*")), &item);

    if (search == INVALID_HANDLE_VALUE) {
        int error = last_errno();

        return (struct os_listing){ .error = os_stat(folder).is_file ? ENOTDIR : error };
    }
    do {
        struct os_entry entry = { .name = from_wide(arena, item.cFileName),
                                  .is_folder = item.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY };

        if (same(entry.name, ".") || same(entry.name, ".."))
            continue;
        if ((listing.cut = listing.len == limit))
            break;
        if (entry.is_folder && item.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)
            entry.is_folder = os_lstat(path_join(arena, folder, entry.name)).is_folder;
        PUSH(arena, listing, entry);
    } while (FindNextFileW(search, &item));
    FindClose(search);
    os_sort_listing(&listing);
    return listing;
}

const char *os_real_path(struct arena *arena, const char *path)
{
    HANDLE handle;

    if (open_handle(path, 0, OPEN_EXISTING, 0, &handle))
        return NULL;

    DWORD size = GetFinalPathNameByHandleW(handle, NULL, 0, FILE_NAME_NORMALIZED) + 1;
    wchar_t *real = NEW_ARRAY(arena, wchar_t, size);

    GetFinalPathNameByHandleW(handle, real, size, FILE_NAME_NORMALIZED);
    CloseHandle(handle);
    return *real ? from_wide_path(arena, real) : NULL;
}

/*
 * Of the reparse points, only symbolic links and junctions are links. OneDrive's files are not,
 * and nor is a folder on which a volume is mounted.
 */
int os_read_link(struct arena *arena, const char *path, const char **target)
{
    struct { /* REPARSE_DATA_BUFFER, which only the headers for drivers declare */
        DWORD tag;
        WORD size, reserved, target_offset, target_size, label_offset, label_size;
        wchar_t names[MAXIMUM_REPARSE_DATA_BUFFER_SIZE / sizeof(wchar_t)];
    } point;
    HANDLE handle;
    int error = open_handle(path, 0, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT, &handle);

    if (error)
        return error;
    if (!DeviceIoControl(handle, FSCTL_GET_REPARSE_POINT, NULL, 0, &point,
                         MAXIMUM_REPARSE_DATA_BUFFER_SIZE, &(DWORD){ 0 }, NULL))
        point.tag = 0;
    CloseHandle(handle);
    if (point.tag != IO_REPARSE_TAG_SYMLINK && point.tag != IO_REPARSE_TAG_MOUNT_POINT)
        return EINVAL;

    /* A symbolic link has a DWORD of flags before its names. */
    size_t start = point.target_offset + (point.tag == IO_REPARSE_TAG_SYMLINK ? sizeof(DWORD) : 0);
    wchar_t *name = point.names + start / sizeof(wchar_t);

    name[point.target_size / sizeof(wchar_t)] = L'\0';
    *target = from_wide_path(arena, name);
    return str_starts(str(*target), "Volume{") ? EINVAL : 0;
}

bool os_same_file(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION first, second;

    /* Some network drives give every file the index 0. */
    return !describe(a, 0, &first) && !describe(b, 0, &second) &&
           (first.nFileIndexHigh || first.nFileIndexLow) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

int os_read_file(const char *path, size_t limit, struct buf *out)
{
    int fd, error = os_why_unreadable(os_stat(path), limit);

    if (error || (error = open_fd(path, GENERIC_READ, OPEN_EXISTING, &fd)))
        return error;
    error = os_read_all(fd, limit, out);
    close(fd);
    return error;
}

/* Errors are ignored: if a folder cannot be made, opening the file reports it. */
static void make_parents(struct arena *arena, const char *path)
{
    wchar_t *wide = to_wide_path(arena, path);

    for (wchar_t *slash = wide; (slash = wcschr(slash, L'\\')); slash++) {
        *slash = L'\0';
        CreateDirectoryW(wide, NULL);
        *slash = L'\\';
    }
}

/* A file cannot be replaced while it is open, as in a virus scanner, so retry for two seconds. */
static int move_over(const wchar_t *from, const wchar_t *to)
{
    for (int tries = 1; !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING); tries++) {
        int error = last_errno();

        if (tries == 40 || (error != EACCES && error != EBUSY))
            return error;
        Sleep(50);
    }
    return 0;
}

int os_replace_file(const char *path, struct str content)
{
    struct arena scratch = { 0 };
    const char *draft = format(&scratch, "%s.%lu.tmp", path, GetCurrentProcessId());

    make_parents(&scratch, draft);

    int fd, error = open_fd(draft, GENERIC_WRITE, CREATE_ALWAYS, &fd);

    if (!error)
        error = os_write_all(fd, content);
    if (!error && _commit(fd))
        error = errno;
    if (fd >= 0 && close(fd) && !error)
        error = errno;
    if (!error)
        error = move_over(to_wide_path(&scratch, draft), to_wide_path(&scratch, path));
    if (error)
        DeleteFileW(to_wide_path(&scratch, draft));
    arena_release(&scratch);
    return error;
}

/* The temporary folder is the user's own. */
int os_write_temporary(struct arena *arena, const char *name, struct str content, const char **path)
{
    wchar_t folder[MAX_PATH + 1] = L"";

    if (!GetTempPathW(COUNT(folder), folder))
        return last_errno();
    *path = path_join(arena, from_wide_path(arena, folder), name);
    return os_replace_file(*path, content);
}

/* Windows cannot lock a folder, so lock an empty file in it. */
int os_lock_folder(const char *folder)
{
    struct arena scratch = { 0 };
    const char *path = path_join(&scratch, folder, ".lock");
    int fd;

    make_parents(&scratch, path);
    if (!open_fd(path, GENERIC_READ, OPEN_ALWAYS, &fd))
        LockFileEx((HANDLE)_get_osfhandle(fd), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0,
                   &(OVERLAPPED){ 0 });
    arena_release(&scratch);
    return fd;
}

const char *os_find_program(struct arena *arena, const char *search_path, const char *program)
{
    const char *endings = os_variable("PATHEXT") ? os_variable("PATHEXT") : ".COM;.EXE;.BAT;.CMD";
    struct str folders = str_replace(arena, str(search_path), "\"", ""), folder;

    /* A name such as rg.exe is also tried as it is. */
    if (strchr(program, '.'))
        endings = format(arena, ";%s", endings);
    while (str_split(&folders, OS_PATH_LIST_SEPARATOR, &folder)) {
        const char *stem =
            path_join(arena, path_with_slashes(arena, str_dup(arena, folder)), program);

        for (struct str rest = str(endings), ending; str_split(&rest, ';', &ending);) {
            const char *path = format(arena, "%s%.*s", stem, STR_ARG(ending));

            if (folder.len && os_stat(path).is_file)
                return path;
        }
    }
    return NULL;
}

int os_open_log(const char *path, int *fd)
{
    return open_fd(path, FILE_APPEND_DATA, OPEN_ALWAYS, fd);
}

/* libcurl can wait only on sockets here, so a thread reads standard input and wakes it. */
static struct {
    SRWLOCK lock; /* over the other fields */
    CURLM *multi;
    struct arena arena;
    struct buf arrived;
    bool ended;
} input;

static DWORD WINAPI read_input(void *handle)
{
    static char bytes[65536];

    for (bool more = true; more;) {
        DWORD count = 0;

        /* A pipe ends with an error. An empty read of it only means that the write was empty. */
        more = ReadFile(handle, bytes, sizeof(bytes), &count, NULL) &&
               (count || GetFileType(handle) == FILE_TYPE_PIPE);
        AcquireSRWLockExclusive(&input.lock);
        buf_add(&input.arrived, (struct str){ bytes, count });
        input.ended = !more;
        if (input.multi)
            curl_multi_wakeup(input.multi);
        ReleaseSRWLockExclusive(&input.lock);
    }
    return 0;
}

int os_watch_stdin(void *multi)
{
    input.multi = multi;
    input.arrived = buf_new(&input.arena);
    if (!CreateThread(NULL, 0, read_input, GetStdHandle(STD_INPUT_HANDLE), 0, NULL))
        out_of_memory();
    return -1;
}

bool os_take_stdin(struct buf *out)
{
    AcquireSRWLockExclusive(&input.lock);

    bool more = !input.ended;

    buf_add(out, buf_str(&input.arrived));
    buf_release(&input.arrived);
    ReleaseSRWLockExclusive(&input.lock);
    return more;
}

void os_unwatch_stdin(void)
{
    AcquireSRWLockExclusive(&input.lock);
    input.multi = NULL;
    ReleaseSRWLockExclusive(&input.lock);
}

static UINT console_code_page;

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(console_code_page);
}

void os_start(int *argc, char ***argv)
{
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), argc);

    if (!words)
        out_of_memory();
    *argv = NEW_ARRAY(&process_memory, char *, *argc + 1);
    for (int i = 0; i < *argc; i++)
        (*argv)[i] = from_wide(&process_memory, words[i]);
    (*argv)[0] = (char *)path_with_slashes(&process_memory, (*argv)[0]);
    for (const wchar_t *entry = GetEnvironmentStringsW(); *entry; entry += wcslen(entry) + 1)
        PUSH(&process_memory, variables, from_wide(&process_memory, entry));
    for (int fd = 0; fd <= 2; fd++)
        _setmode(fd, O_BINARY);
    console_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

const char *os_variable(const char *name)
{
    EACH(variable, variables) {
        struct str value = str(*variable), key;

        if (str_split(&value, '=', &key) && str_is_nocase(key, name))
            return value.len ? value.ptr : NULL;
    }
    return NULL;
}

const char *os_home(void)
{
    static const char *home;

    if (!home)
        home = path_with_slashes(&process_memory, os_variable("USERPROFILE"));
    return home;
}

const char *os_documents_folder(struct arena *arena)
{
    wchar_t *wide = NULL;
    const char *folder = SHGetKnownFolderPath(&FOLDERID_Documents, 0, NULL, &wide) == S_OK
                             ? from_wide_path(arena, wide)
                             : path_join(arena, os_home(), "Documents");

    CoTaskMemFree(wide);
    return folder;
}

void os_add_system_roots(struct buf *out)
{
    HCERTSTORE store = CertOpenSystemStoreW(0, L"ROOT");

    if (!store)
        return;
    for (const CERT_CONTEXT *root = NULL; (root = CertEnumCertificatesInStore(store, root));) {
        DWORD size = 2 * root->cbCertEncoded + 128; /* more than its PEM takes */
        char *pem = buf_reserve(out, size);

        if (CryptBinaryToStringA(root->pbCertEncoded, root->cbCertEncoded,
                                 CRYPT_STRING_BASE64HEADER, pem, &size))
            buf_resize(out, out->len + strlen(pem));
    }
    CertCloseStore(store, 0);
}

const char *os_current_folder(struct arena *arena)
{
    return from_wide_path(arena, to_wide_path(arena, "."));
}

struct os_system os_system(struct arena *arena)
{
    (void)arena;
    return (struct os_system){ .name = "Windows", .machine = "x86_64" };
}

int64_t os_monotonic_ms(void)
{
    return (int64_t)GetTickCount64();
}

int64_t os_time_ms(void)
{
    FILETIME now;

    GetSystemTimeAsFileTime(&now);
    return to_ms(now);
}

/* Not by localtime(), which misreads a TZ such as Europe/Berlin. */
const char *os_local_time(struct arena *arena, int64_t ms)
{
    uint64_t ticks = ms * TICKS_PER_MS + TICKS_IN_1970;
    FILETIME time = { .dwLowDateTime = (DWORD)ticks, .dwHighDateTime = ticks >> 32 };
    SYSTEMTIME utc, local;

    if (!FileTimeToSystemTime(&time, &utc) ||
        !SystemTimeToTzSpecificLocalTime(NULL, &utc, &local) ||
        !SystemTimeToFileTime(&local, &time))
        return "";

    int minutes = (int)((to_ms(time) - ms) / 60000);

    return format(arena, "%d-%02d-%02d %02d:%02d (UTC%+05d)", local.wYear, local.wMonth, local.wDay,
                  local.wHour, local.wMinute, minutes / 60 * 100 + minutes % 60);
}

void os_ignore_interrupts(void)
{
    SetConsoleCtrlHandler(NULL, TRUE);
}
