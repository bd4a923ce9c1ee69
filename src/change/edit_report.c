#include "change/edit_report.h"

#include <errno.h>

#include "base/limits.h"
#include "base/utf8.h"
#include "generated/messages.h"

#define MOST_SPANS_LISTED 8
#define LONGEST_QUOTE 100

typedef const char *sentence(struct arena *arena);

const char *report_lines(struct arena *arena, struct spans lines)
{
    struct buf list = buf_new(arena);
    bool several = lines.len > 1;

    for (size_t i = 0; i < MIN(lines.len, MOST_SPANS_LISTED); i++) {
        buf_separate(&list, ", ");
        buf_printf(&list, "%zu", lines.at[i].start + 1);
        if (lines.at[i].end > lines.at[i].start + 1) {
            buf_printf(&list, "-%zu", lines.at[i].end);
            several = true;
        }
    }
    if (lines.len > MOST_SPANS_LISTED)
        return msg_several_lines(arena, .list = msg_and_more(arena, .list = list.ptr));
    return several ? msg_several_lines(arena, .list = list.ptr)
                   : msg_one_line(arena, .list = list.ptr);
}

const char *report_unreadable(struct arena *arena, int error)
{
    switch (error) {
    case ENOENT:
        return msg_file_missing(arena);
    case EILSEQ:
        return msg_file_not_text(arena);
    case EFBIG:
        return msg_file_too_large(arena, .mib = MAX_FILE_BYTES / MIB);
    case EISDIR:
    case EINVAL:
        return msg_file_not_regular(arena);
    default:
        return strerror(error);
    }
}

static const char *name_part(struct arena *arena, enum change_form form, size_t number)
{
    if (form == FORM_BLOCK)
        return msg_part_block(arena, .number = number);
    return form == FORM_HUNK ? msg_part_hunk(arena, .number = number)
                             : msg_part_edit(arena, .number = number);
}

static const char *with_form(struct arena *arena, const char *reason)
{
    return format(arena, "%s\n%s", reason, msg_diff_form(arena));
}

const char *report_edit_error(struct arena *arena, const struct edit_error *error)
{
    const char *part = name_part(arena, error->form, error->number);

    switch (error->code) {
    case EDIT_ERROR_NO_BLOCK:
        return with_form(arena, msg_no_block(arena));
    case EDIT_ERROR_NO_DIVIDER:
        return with_form(arena, msg_no_divider(arena, .part = part));
    case EDIT_ERROR_NO_END_MARKER:
        return with_form(arena, msg_no_end_marker(arena, .part = part));
    case EDIT_ERROR_LINES_AFTER_END:
        return with_form(arena, msg_lines_after_end(arena, .part = part));
    case EDIT_ERROR_STRAY_MARKER:
        return with_form(arena, msg_stray_marker(arena, .line = error->line));
    case EDIT_ERROR_ENVELOPE:
        return msg_patch_envelope(arena);
    case EDIT_ERROR_NO_FILE:
        return msg_patch_no_file(arena);
    case EDIT_ERROR_NO_PATH:
        return msg_patch_no_path(arena, .line = error->line);
    case EDIT_ERROR_UNKNOWN_HEADER:
        return msg_patch_unknown_header(arena, .line = error->line);
    case EDIT_ERROR_STRAY_LINE:
        return msg_patch_stray_line(arena, .line = error->line);
    case EDIT_ERROR_NEEDS_PLUS:
        return msg_patch_needs_plus(arena, .line = error->line);
    case EDIT_ERROR_OTHER_FILE:
        return msg_other_file(arena);
    case EDIT_ERROR_UNCLEAR_DIVIDER:
        return msg_unclear_divider(arena, .part = part);
    case EDIT_ERROR_NO_MATCH:
        return msg_no_match(arena, .part = part);
    case EDIT_ERROR_NO_MATCH_BELOW:
        return msg_no_match_below(arena, .part = part, .line = error->line);
    case EDIT_ERROR_SEVERAL_PLACES:
        return msg_several_places(arena, .part = part, .lines = report_lines(arena, error->places));
    case EDIT_ERROR_EMPTY_SEARCH:
        return msg_empty_search(arena, .part = part);
    case EDIT_ERROR_NO_SUCH_LINE:
        return msg_no_such_line(arena, .count = error->line);
    case EDIT_ERROR_OVERLAP:
        return msg_overlap(arena, .part = part,
                           .other = name_part(arena, error->form, error->other),
                           .line = error->line);
    case EDIT_ERROR_TOO_MANY:
        return msg_too_many_changes(arena, .limit = MAX_CHANGES);
    case EDIT_ERROR_NO_CHANGE:
    case EDIT_ERROR_NONE:
        break;
    }
    return msg_no_change(arena);
}

static const char *report_suspicion(struct arena *arena, const struct suspicions *suspicions,
                                    enum suspicion_kind kind)
{
    struct str line = suspicions->quotes[kind];
    const char *quote = line.len ? utf8_one_line(arena, str_trim(line), LONGEST_QUOTE) : "";
    const char *lines =
        suspicions->lost_lines.len ? report_lines(arena, suspicions->lost_lines) : NULL;

    switch (kind) {
    case SUSPECT_PLACEHOLDER:
        return msg_suspect_placeholder(arena, .comment = quote);
    case SUSPECT_CUT_NOTICE:
        return msg_suspect_cut_notice(arena, .notice = quote);
    case SUSPECT_BACKSLASHES:
        return msg_suspect_backslashes(arena);
    case SUSPECT_ENTITIES:
        return msg_suspect_entities(arena, .line = quote);
    case SUSPECT_NOISE:
        return msg_suspect_noise(arena, .token = quote);
    case SUSPECT_MARKUP:
        return msg_suspect_markup(arena, .marker = quote);
    case SUSPECT_LOST_BYTES:
        return msg_suspect_lost_bytes(arena);
    case SUSPECT_UNCHECKED:
        return msg_suspect_unchecked(arena,
                                     .reason = report_unreadable(arena, suspicions->read_error));
    case SUSPECT_NOTEBOOK:
        return msg_suspect_notebook(arena);
    case SUSPECT_PICTURES:
        return msg_suspect_pictures(arena);
    case SUSPECT_UNSEEN:
        return msg_suspect_unseen(arena, .lines = lines ? lines : msg_rest_of_file(arena));
    case SUSPECT_STALE:
        if (!lines || suspicions->of[SUSPECT_UNSEEN])
            return msg_suspect_changed(arena);
        return msg_suspect_stale(arena, .lines = lines);
    case SUSPECT_UNREAD:
    case SUSPECT_KINDS:
        break;
    }
    return msg_suspect_unread(arena);
}

const char *report_suspicions(struct arena *arena, const struct suspicions *suspicions)
{
    struct buf reasons = buf_new(arena);

    for (enum suspicion_kind kind = 0; kind < SUSPECT_KINDS; kind++) {
        if (suspicions->of[kind]) {
            buf_separate(&reasons, "\n");
            buf_puts(&reasons, report_suspicion(arena, suspicions, kind));
        }
    }
    return reasons.len ? msg_suspect(arena, .reasons = reasons.ptr) : NULL;
}

const char *report_change(struct arena *arena, struct spans lines, unsigned leniencies)
{
    static const struct {
        enum edit_leniency leniency;
        sentence *say;
    } names[] = {
        { EDIT_LENIENT_INDENTATION, msg_lenient_indentation },
        { EDIT_LENIENT_NUMBERS, msg_lenient_numbers },
        { EDIT_LENIENT_LOOKALIKES, msg_lenient_lookalikes },
        { EDIT_LENIENT_BLANK_LINES, msg_lenient_blank_lines },
        { EDIT_LENIENT_ENTITIES, msg_lenient_entities },
        { EDIT_LENIENT_LINE_HINT, msg_lenient_line_hint },
        { EDIT_LENIENT_NEIGHBOURS, msg_lenient_neighbours },
        { EDIT_LENIENT_END_MARKER, msg_lenient_end_marker },
        { EDIT_LENIENT_ANCHOR, msg_lenient_anchor },
        { EDIT_LENIENT_CRLF, msg_lenient_crlf },
        { EDIT_LENIENT_BOM, msg_lenient_bom },
    };
    struct buf how = buf_new(arena);

    if (!lines.len)
        return msg_unchanged(arena);
    for (size_t i = 0; i < COUNT(names); i++) {
        if (leniencies & names[i].leniency) {
            buf_separate(&how, "; ");
            buf_puts(&how, names[i].say(arena));
        }
    }
    return how.len
               ? msg_changed_leniently(arena, .lines = report_lines(arena, lines), .how = how.ptr)
               : msg_changed(arena, .lines = report_lines(arena, lines));
}
