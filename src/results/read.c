#include "results/read.h"

#include <errno.h>
#include <stdlib.h>

#include "base/template.h"
#include "base/utf8.h"
#include "edit/suspect.h"
#include "generated/messages.h"
#include "results/notebook.h"
#include "shell/quote.h"
#include "spec/string_list.h"
#include "workspace/disk.h"

#define MOST_NOTEBOOK_READS 400
#define SAMPLE_BYTES 8192
#define NEXT_OFFSET "offset="

/* Text is noise from this many odd bytes on, if they are also this dense. */
#define FEWEST_ODD_BYTES 4
#define MOST_BYTES_PER_ODD 20

struct reading {
    struct arena *arena;
    const struct workspace *workspace;
    const struct tool_result *result;
    const char *path, *quoted_path;
    size_t first_line;
    struct str lines, notice;
};

struct str read_lines(struct arena *arena, struct str text)
{
    struct str notice = cut_notice_of(arena, text);

    return notice.len ? str_without_suffix(str_slice(text, 0, notice.ptr - text.ptr), "\n\n")
                      : text;
}

static size_t first_line_of(const cJSON *args)
{
    return MAX(json_get_count(args, "offset"), 1);
}

/* pi answers with nothing but a notice if the first line asked for is over its limit. */
static bool is_long_line(struct str lines, struct str notice)
{
    return !lines.len && notice.len && !str_has(notice, NEXT_OFFSET);
}

static struct shaped_result withhold(const struct reading *reading, const char *what,
                                     const char *advice)
{
    return (struct shaped_result){
        .text = msg_file_is(reading->arena, .path = reading->path, .what = what),
        .advice = FILL(reading->arena, spec_reads.not_shown, "advice", advice),
    };
}

static const char *suggest(const struct reading *reading, const char *command)
{
    return msg_extract_with(reading->arena,
                            .command = FILL(reading->arena, command, "path", reading->quoted_path));
}

static struct shaped_result shape_notebook(const struct reading *reading)
{
    struct arena *arena = reading->arena;
    size_t line = reading->first_line;
    const char *notice = reading->notice.len ? str_dup(arena, reading->notice) : NULL, *shown;

    if (!is_long_line(reading->lines, reading->notice)) {
        struct notebook_page page = { reading->lines, line, reading->result->in_picture };

        shown = notebook_shown(arena, page).ptr;
    } else if (line > 1) {
        shown = notebook_long_line(arena, line);
        notice = FILL(arena, spec_reads.skipped_line, "line", format(arena, "%zu", line), "next",
                      format(arena, "%zu", line + 1));
    } else {
        return withhold(reading, msg_one_line_notebook(arena),
                        suggest(reading, spec_reads.print_notebook));
    }
    return (struct shaped_result){ notice ? format(arena, "%s\n", shown) : shown, notice };
}

void notebook_progress_add(struct arena *arena, struct notebook_progress *progress,
                           const cJSON *args, struct str text)
{
    struct str lines = read_lines(arena, text), notice = cut_notice_of(arena, text);
    size_t first = first_line_of(args), limit = json_get_count(args, "limit"), next = 0;
    size_t at = str_find(notice, str(NEXT_OFFSET));

    if (at != NOT_FOUND)
        next = strtoul(notice.ptr + at + strlen(NEXT_OFFSET), NULL, 10);
    else if (is_long_line(lines, notice) && first > 1)
        next = first + 1;
    progress->reads++;
    progress->bytes_shown += notebook_shown(arena, (struct notebook_page){ lines, first }).len;

    bool is_wanted = next > first && (!limit || next < first + limit);
    bool has_room = (double)progress->bytes_shown < spec_reads.notebook_bytes &&
                    progress->reads < MOST_NOTEBOOK_READS;

    progress->next_line = is_wanted && has_room ? next : 0;
}

/* The bytes of a text that no editor would show. */
struct odd_bytes {
    size_t nuls, controls, invalid;
};

static struct odd_bytes count_odd_bytes(struct str text)
{
    struct odd_bytes odd = { 0 };

    for (size_t i = 0; i < text.len; i++) {
        char byte = text.ptr[i];

        odd.nuls += byte == UTF8_NUL[0];
        odd.controls += (unsigned char)byte < ' ' && !strchr("\b\t\n\v\f\r\x1b", byte);
        odd.invalid += str_starts(str_from(text, i), UTF8_REPLACEMENT);
    }
    return odd;
}

static bool is_noise(struct odd_bytes odd, size_t len)
{
    size_t count = odd.nuls + odd.controls + odd.invalid;

    /* Control characters alone may be the separators of a text format. */
    return count >= FEWEST_ODD_BYTES && len / count <= MOST_BYTES_PER_ODD &&
           odd.nuls + odd.invalid > 1;
}

/* A file's ending counts only for noise, or with the format's signature: text may have any name. */
static const struct file_format *format_of(const char *path, struct str start, bool noisy)
{
    const struct file_format *by_signature = NULL;

    EACH(format, spec_reads.formats) {
        bool is_signed = format->signature && str_starts(start, format->signature);

        if ((noisy || is_signed) && path_ends_in(path, format->endings))
            return format;
        if (noisy && is_signed && !by_signature)
            by_signature = format;
    }
    return by_signature;
}

static const char *program_of(struct arena *arena, const char *command)
{
    return str_dup(arena, (struct str){ command, strcspn(command, " ") });
}

static const char *advice_for(const struct reading *reading, const struct file_format *format)
{
    struct arena *arena = reading->arena;
    const char *first = format->commands.at[0];

    if (reading->workspace->files_elsewhere)
        return suggest(reading, first);
    EACH(command, format->commands)
        if (disk_has_program(reading->workspace, program_of(arena, *command)))
            return suggest(reading, *command);
    return msg_install_first(arena, .program = program_of(arena, first),
                             .advice = suggest(reading, first));
}

/* Reads our copy of the file, if pi's result is of just that. Returns as disk_read() does. */
static int read_own_copy(const struct reading *reading, struct str *content)
{
    const struct workspace *workspace = reading->workspace;

    *content = str("");
    if (!reading->result->is_original || workspace->files_elsewhere)
        return -1;
    return disk_read(workspace, reading->arena,
                     path_opened_by(workspace, reading->arena, "read", reading->path), content);
}

static struct shaped_result shape_other_file(const struct reading *reading)
{
    struct arena *arena = reading->arena;
    struct str sample = reading->lines, content;

    /* A binary file may go on for 50 kB without a line break. */
    if (reading->notice.len && sample.len < SAMPLE_BYTES && reading->first_line == 1 &&
        !json_get(reading->result->args, "limit")) {
        int error = read_own_copy(reading, &content);

        if (error == EILSEQ)
            sample = utf8_repaired(arena, str_slice(content, 0, MIN(content.len, SAMPLE_BYTES)));
        else if (!error)
            sample = utf8_cut(content, SAMPLE_BYTES);
    }

    struct odd_bytes odd = count_odd_bytes(sample);

    /* In a file that is valid UTF-8, U+FFFD is a character like any other. */
    if (odd.invalid && read_own_copy(reading, &content) == 0)
        odd.invalid = 0;

    bool noisy = is_noise(odd, sample.len);
    const struct file_format *known = format_of(reading->path, sample, noisy);
    const char *convert =
        msg_convert_with(arena, .path = reading->quoted_path,
                         .encoding = noisy && odd.nuls ? "UTF-16" : msg_its_encoding(arena));

    if (known)
        return withhold(reading, known->what, advice_for(reading, known));
    if (noisy)
        return withhold(reading, odd.nuls ? msg_binary_or_utf16(arena) : msg_other_encoding(arena),
                        convert);
    if (!odd.invalid)
        return (struct shaped_result){ 0 };
    return (struct shaped_result){
        .text = str_dup(arena, reading->lines),
        .advice = format(arena, "%s%s%.*s", msg_some_not_utf8(arena, .advice = convert),
                         reading->notice.len ? "\n\n" : "", STR_ARG(reading->notice)),
    };
}

struct shaped_result read_shape(struct arena *arena, const struct workspace *workspace,
                                const struct tool_result *result)
{
    const char *path = json_get_string(result->args, "path");
    struct buf quoted = buf_new(arena);

    if (!path || result->failed)
        return (struct shaped_result){ 0 };
    shell_add_name(&quoted, result->shell, path_for_shell(workspace, arena, path));

    struct reading reading = { .arena = arena,
                               .workspace = workspace,
                               .result = result,
                               .path = path,
                               .quoted_path = quoted.ptr,
                               .first_line = first_line_of(result->args),
                               .lines = read_lines(arena, result->text),
                               .notice = cut_notice_of(arena, result->text) };

    if (is_notebook(path) && !is_noise(count_odd_bytes(reading.lines), reading.lines.len))
        return shape_notebook(&reading);
    return shape_other_file(&reading);
}
