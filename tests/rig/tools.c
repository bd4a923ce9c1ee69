/* pi's four tools, as far as the tests depend on them. */
#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/bug.h"
#include "base/limits.h"
#include "base/os.h"
#include "base/path.h"
#include "base/utf8.h"
#include "edit/document.h"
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

    size_t number = 1, last = first - 1 + (limit ? MIN(limit, MOST_LINES) : MOST_LINES);

    for (; number <= last && str_split(&rest, '\n', &line); number++) {
        if (number < first)
            continue;
        if (lines.len + line.len > MOST_BYTES) {
            rest = (struct str){ line.ptr, rest.ptr + rest.len - line.ptr };
            break;
        }
        buf_add(&lines, (struct str){ line.ptr, line.len + (line.ptr[line.len] == '\n') });
    }
    if (rest.len && !lines.len)
        buf_printf(&lines, "[Line %zu exceeds 50.0KB limit.]", number);
    else if (rest.len)
        buf_printf(&lines, "\n[%zu more lines in file. Use offset=%zu to continue.]",
                   split_lines(rig->arena, rest).len, number);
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

/* The end of `output` that pi shows, with its notice if that is not all. */
static struct buf tail_of(const struct rig *rig, struct str output, cJSON *original)
{
    struct buf text = buf_new(rig->arena);
    size_t start = output.len, shown = 0, lines = 0;

    for (size_t at = output.len; at--;) {
        if (at && output.ptr[at - 1] != '\n')
            continue;
        if (++lines <= MOST_LINES && output.len - at <= MOST_BYTES) {
            start = at;
            shown = lines;
        }
    }
    buf_add(&text, str_from(output, start));
    if (start) {
        const char *path = path_join(rig->arena, rig->root, "pi-bash.log");

        rig_write(rig, path, output.ptr);
        json_add_string(rig->arena, original, "path", path);
        buf_printf(&text, "\n\n[Showing lines %zu-%zu of %zu. Full output: %s]", lines - shown + 1,
                   lines, lines, path);
    }
    return text;
}

static bool run_bash(const struct rig *rig, const char *command, const char **output,
                     cJSON *original)
{
    struct buf bytes = buf_new(rig->arena);
    int ends[2], status = 0;

    BUG_ON(pipe(ends));

    pid_t child = fork();

    if (!child) {
        if (!chdir(rig->work) && dup2(ends[1], STDOUT_FILENO) >= 0 &&
            dup2(ends[1], STDERR_FILENO) >= 0 && !close(ends[1]) &&
            freopen("/dev/null", "r", stdin))
            execlp("bash", "bash", "-c", command, NULL);
        _exit(127);
    }
    close(ends[1]);
    BUG_ON(os_read_all(ends[0], MAX_FILE_BYTES, &bytes) || waitpid(child, &status, 0) != child);
    close(ends[0]);

    struct str whole = utf8_repaired(rig->arena, buf_str(&bytes));
    struct buf text = tail_of(rig, whole, original);

    json_add_string(rig->arena, original, "output", whole.ptr);
    json_add_number(rig->arena, original, "exitCode", WEXITSTATUS(status));
    if (!text.len)
        buf_puts(&text, "(no output)");
    if (status)
        buf_printf(&text, "\n\nCommand exited with code %d", WEXITSTATUS(status));
    *output = text.ptr;
    return !status;
}

cJSON *rig_run_tool(const struct rig *rig, const char *name, const cJSON *args)
{
    cJSON *result = json_object(rig->arena);
    cJSON *original = json_add_object(rig->arena, result, "original");
    const char *text = "Done.";
    bool done = !same(name, NOTICE_TOOL) || !json_get_bool(args, "failed");

    if (same(name, "read"))
        done = run_read(rig, args, &text);
    else if (same(name, "edit"))
        done = run_edit(rig, args);
    else if (same(name, "bash"))
        done = run_bash(rig, str(json_get_string(args, "command")).ptr, &text, original);
    else if (same(name, "write"))
        rig_write(rig, resolve(rig, json_get_string(args, "path")),
                  json_get_string(args, "content"));
    json_add_string(rig->arena, result, "text", text);
    json_add_flag(rig->arena, result, "failed", !done);
    return result;
}
