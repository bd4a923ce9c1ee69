/* pi's four tools, as far as the tests depend on them. */
#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/bug.h"
#include "base/limits.h"
#include "base/os.h"
#include "base/path.h"
#include "base/utf8.h"
#include "edit/entries.h"
#include "rig.h"
#include "spec/toolset.h"
#include "workspace/paths.h"

#define MOST_LINES 2000
#define MOST_BYTES 51200

/* The file that pi's tools take `path` for. */
static const char *resolve(const struct rig *rig, const char *path)
{
    return path_resolve(&(struct workspace){ rig->work, rig->root }, rig->arena, str(path).ptr);
}

static const char *in_scratch(const struct rig *rig, const char *path)
{
    return path_is_absolute(path) ? path : path_join(rig->arena, rig->work, path);
}

void rig_write(const struct rig *rig, const char *path, const char *content)
{
    BUG_ON(os_replace_file(in_scratch(rig, path), str(content)));
}

const char *rig_read(const struct rig *rig, const char *path)
{
    struct buf content = buf_new(rig->arena);

    return os_read_file(in_scratch(rig, path), MAX_FILE_BYTES, &content) ? NULL : content.ptr;
}

static bool run_read(const struct rig *rig, const cJSON *args, const char **output)
{
    size_t first = MAX(json_get_count(args, "offset"), 1), limit = json_get_count(args, "limit");
    struct buf content = buf_new(rig->arena), lines = buf_new(rig->arena);
    int error = os_read_file(resolve(rig, json_get_string(args, "path")), MAX_FILE_BYTES, &content);
    struct str rest = utf8_repaired(rig->arena, buf_str(&content)), line;

    for (size_t number = 1; str_split(&rest, '\n', &line); number++)
        if (number >= first && number - first < (limit ? limit : MOST_LINES))
            buf_add(&lines, (struct str){ line.ptr, line.len + (line.ptr[line.len] == '\n') });
    *output = !error            ? lines.ptr
              : error == ENOENT ? "ENOENT: no such file"
                                : "EISDIR: illegal operation on a directory";
    return !error;
}

static bool run_edit(const struct rig *rig, const cJSON *args)
{
    const char *path = resolve(rig, json_get_string(args, "path"));
    struct str text = str(rig_read(rig, path));

    if (!rig_read(rig, path) || !entries_apply(rig->arena, json_get(args, "edits"), &text))
        return false;
    rig_write(rig, path, text.ptr);
    return true;
}

static bool run_bash(const struct rig *rig, const char *command, const char **output)
{
    struct buf bytes = buf_new(rig->arena);
    int ends[2], status = 0;

    BUG_ON(pipe(ends));

    pid_t child = fork();

    if (!child) {
        if (!chdir(rig->work) && dup2(ends[1], STDOUT_FILENO) >= 0 &&
            dup2(ends[1], STDERR_FILENO) >= 0 && freopen("/dev/null", "r", stdin))
            execlp("bash", "bash", "-c", command, NULL);
        _exit(127);
    }
    close(ends[1]);
    BUG_ON(os_read_all(ends[0], MAX_FILE_BYTES, &bytes) || waitpid(child, &status, 0) != child);
    close(ends[0]);
    buf_drop_front(&bytes, bytes.len - MIN(bytes.len, MOST_BYTES));
    if (status)
        buf_printf(&bytes, "\n\nCommand exited with code %d", WEXITSTATUS(status));
    *output =
        bytes.len ? str_dup(rig->arena, utf8_repaired(rig->arena, buf_str(&bytes))) : "(no output)";
    return !status;
}

bool rig_run_tool(const struct rig *rig, const char *name, const cJSON *args, const char **output)
{
    *output = "Done.";
    if (same(name, "read"))
        return run_read(rig, args, output);
    if (same(name, "edit"))
        return run_edit(rig, args);
    if (same(name, "bash"))
        return run_bash(rig, str(json_get_string(args, "command")).ptr, output);
    if (same(name, "write"))
        rig_write(rig, resolve(rig, json_get_string(args, "path")),
                  json_get_string(args, "content"));
    return !same(name, NOTICE_TOOL) || !json_get_bool(args, "failed");
}
