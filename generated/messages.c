/* Generated from spec/messages.yaml. Edit that and run `npm run generate`. */
#include "messages.h"

#include "base/template.h"

const char *msg_and_more(struct arena *arena, const char *list)
{
    return template_fill(arena,
        "{list} and more",
        (const char *[]){ "list", list, NULL });
}

const char *msg_bad_multi_block(struct arena *arena)
{
    return template_fill(arena,
        "PI_CLINE_MULTI_BLOCK must be edit or write; correct or unset it.",
        (const char *[]){ NULL });
}

const char *msg_cannot_save(struct arena *arena, const char *path, const char *reason)
{
    return template_fill(arena,
        "Cannot save {path}: {reason}.",
        (const char *[]){ "path", path, "reason", reason, NULL });
}

const char *msg_changed(struct arena *arena, const char *lines)
{
    return template_fill(arena,
        "Changed: {lines}.",
        (const char *[]){ "lines", lines, NULL });
}

const char *msg_changed_leniently(struct arena *arena, const char *lines, const char *how)
{
    return template_fill(arena,
        "Changed: {lines} ({how}).",
        (const char *[]){ "lines", lines, "how", how, NULL });
}

const char *msg_closest_at(struct arena *arena, const char *lines)
{
    return template_fill(arena,
        "The closest is at {lines}.",
        (const char *[]){ "lines", lines, NULL });
}

const char *msg_closest_follow(struct arena *arena, const char *lines)
{
    return template_fill(arena,
        "The closest is at {lines}; a read from there follows.",
        (const char *[]){ "lines", lines, NULL });
}

const char *msg_diff_form(struct arena *arena)
{
    return template_fill(arena,
        "Write each block as:\n"
        "------- SEARCH\n"
        "old lines\n"
        "=======\n"
        "new lines\n"
        "+++++++ REPLACE",
        (const char *[]){ NULL });
}

const char *msg_doctor_mended(struct arena *arena, const char *how)
{
    return template_fill(arena,
        "The service refused a request, which was mended: {how}.",
        (const char *[]){ "how", how, NULL });
}

const char *msg_doctor_probe(struct arena *arena)
{
    return template_fill(arena,
        "Reply with the word OK.",
        (const char *[]){ NULL });
}

const char *msg_doctor_thinking_off(struct arena *arena)
{
    return template_fill(arena,
        "thinking off",
        (const char *[]){ NULL });
}

const char *msg_empty_search(struct arena *arena, const char *part)
{
    return template_fill(arena,
        "{part} does not say where its lines go, which suits only an empty file.\n"
        "Give the lines next to which the new ones belong.",
        (const char *[]){ "part", part, NULL });
}

const char *msg_entry_elsewhere(struct arena *arena)
{
    return template_fill(arena,
        "an entry names another file; send a call for each file.",
        (const char *[]){ NULL });
}

const char *msg_file_empty(struct arena *arena)
{
    return template_fill(arena,
        "The file is empty.",
        (const char *[]){ NULL });
}

const char *msg_file_exists(struct arena *arena)
{
    return template_fill(arena,
        "it exists already, so it cannot be added.",
        (const char *[]){ NULL });
}

const char *msg_file_has_content(struct arena *arena)
{
    return template_fill(arena,
        "it exists, so give the text to replace or a line to insert at.",
        (const char *[]){ NULL });
}

const char *msg_file_may_exist(struct arena *arena)
{
    return template_fill(arena,
        "pi could not tell whether it exists already.\n"
        "If you mean to create or replace it, write it as a whole file.",
        (const char *[]){ NULL });
}

const char *msg_file_missing(struct arena *arena)
{
    return template_fill(arena,
        "there is no such file.",
        (const char *[]){ NULL });
}

const char *msg_file_not_regular(struct arena *arena)
{
    return template_fill(arena,
        "it is not a regular file.",
        (const char *[]){ NULL });
}

const char *msg_file_not_text(struct arena *arena)
{
    return template_fill(arena,
        "it is not UTF-8 text, and editing it here would damage it.\n"
        "Use a command instead.",
        (const char *[]){ NULL });
}

const char *msg_file_too_large(struct arena *arena, size_t mib)
{
    return template_fill(arena,
        "it is larger than the limit of {mib} MiB for edits.\n"
        "Use a command instead.",
        (const char *[]){ "mib", format(arena, "%zu", mib), NULL });
}

const char *msg_file_unseen(struct arena *arena)
{
    return template_fill(arena,
        "pi could not read all of it, and this kind of edit needs that.\n"
        "Give the whole lines to replace instead.",
        (const char *[]){ NULL });
}

const char *msg_guest_call_unusable(struct arena *arena, const char *reason)
{
    return template_fill(arena,
        "The model's tool call cannot be used: {reason}",
        (const char *[]){ "reason", reason, NULL });
}

const char *msg_half_pair(struct arena *arena)
{
    return template_fill(arena,
        "each edit needs an oldText and a newText.",
        (const char *[]){ NULL });
}

const char *msg_lenient_anchor(struct arena *arena)
{
    return template_fill(arena,
        "an @@ line that is not in the file ignored",
        (const char *[]){ NULL });
}

const char *msg_lenient_blank_lines(struct arena *arena)
{
    return template_fill(arena,
        "matched ignoring blank lines",
        (const char *[]){ NULL });
}

const char *msg_lenient_bom(struct arena *arena)
{
    return template_fill(arena,
        "the file's BOM kept",
        (const char *[]){ NULL });
}

const char *msg_lenient_crlf(struct arena *arena)
{
    return template_fill(arena,
        "the file's CRLF line endings kept",
        (const char *[]){ NULL });
}

const char *msg_lenient_end_marker(struct arena *arena)
{
    return template_fill(arena,
        "a stray marker taken as the end of a block",
        (const char *[]){ NULL });
}

const char *msg_lenient_entities(struct arena *arena)
{
    return template_fill(arena,
        "XML entities decoded",
        (const char *[]){ NULL });
}

const char *msg_lenient_indentation(struct arena *arena)
{
    return template_fill(arena,
        "matched ignoring indentation",
        (const char *[]){ NULL });
}

const char *msg_lenient_line_hint(struct arena *arena)
{
    return template_fill(arena,
        "placed by its line number",
        (const char *[]){ NULL });
}

const char *msg_lenient_lookalikes(struct arena *arena)
{
    return template_fill(arena,
        "matched with look-alike quotes, dashes or spaces",
        (const char *[]){ NULL });
}

const char *msg_lenient_numbers(struct arena *arena)
{
    return template_fill(arena,
        "copied line numbers removed",
        (const char *[]){ NULL });
}

const char *msg_level_left_out(struct arena *arena)
{
    return template_fill(arena,
        "left to the model",
        (const char *[]){ NULL });
}

const char *msg_lines_after_end(struct arena *arena, const char *part)
{
    return template_fill(arena,
        "{part} has its new lines after its end marker.",
        (const char *[]){ "part", part, NULL });
}

const char *msg_needs_edit(struct arena *arena)
{
    return template_fill(arena,
        "pi's tools may work on another disk, and its edit tool is switched off or cannot make this change.\n"
        "Read the file and write it whole.",
        (const char *[]){ NULL });
}

const char *msg_needs_shell(struct arena *arena)
{
    return template_fill(arena,
        "deleting and moving need pi's bash tool, which is switched off.",
        (const char *[]){ NULL });
}

const char *msg_needs_write(struct arena *arena)
{
    return template_fill(arena,
        "this edit needs pi's write tool, which is switched off.",
        (const char *[]){ NULL });
}

const char *msg_no_block(struct arena *arena)
{
    return template_fill(arena,
        "the diff holds no block.",
        (const char *[]){ NULL });
}

const char *msg_no_change(struct arena *arena)
{
    return template_fill(arena,
        "the new text is the same as the old.",
        (const char *[]){ NULL });
}

const char *msg_no_divider(struct arena *arena, const char *part)
{
    return template_fill(arena,
        "{part} has no ======= line.",
        (const char *[]){ "part", part, NULL });
}

const char *msg_no_end_marker(struct arena *arena, const char *part)
{
    return template_fill(arena,
        "{part} has no proper end marker.",
        (const char *[]){ "part", part, NULL });
}

const char *msg_no_match(struct arena *arena, const char *part)
{
    return template_fill(arena,
        "{part} does not match the file.",
        (const char *[]){ "part", part, NULL });
}

const char *msg_no_match_below(struct arena *arena, const char *part, size_t line)
{
    return template_fill(arena,
        "{part} does not match the file from its @@ line, line {line}, down.",
        (const char *[]){ "part", part, "line", format(arena, "%zu", line), NULL });
}

const char *msg_no_new_text(struct arena *arena)
{
    return template_fill(arena,
        "the new text is missing.",
        (const char *[]){ NULL });
}

const char *msg_no_part_applied(struct arena *arena, const char *refusal)
{
    return template_fill(arena,
        "{refusal}\n"
        "No part of the patch was applied.",
        (const char *[]){ "refusal", refusal, NULL });
}

const char *msg_no_such_line(struct arena *arena, size_t count)
{
    return template_fill(arena,
        "it has {count} lines, so nothing can be inserted at the line given.",
        (const char *[]){ "count", format(arena, "%zu", count), NULL });
}

const char *msg_no_such_skill(struct arena *arena, const char *name, const char *known)
{
    return template_fill(arena,
        "There is no skill named '{name}'.\n"
        "The skills are: {known}.",
        (const char *[]){ "name", name, "known", known, NULL });
}

const char *msg_not_changed(struct arena *arena, const char *path, const char *reason)
{
    return template_fill(arena,
        "{path} was not changed: {reason}",
        (const char *[]){ "path", path, "reason", reason, NULL });
}

const char *msg_one_line(struct arena *arena, const char *list)
{
    return template_fill(arena,
        "line {list}",
        (const char *[]){ "list", list, NULL });
}

const char *msg_other_file(struct arena *arena)
{
    return template_fill(arena,
        "the diff is a patch that does more than update one file.\n"
        "Send it as a patch.",
        (const char *[]){ NULL });
}

const char *msg_overlap(struct arena *arena, const char *part, const char *other, size_t line)
{
    return template_fill(arena,
        "{part} overlaps {other} at line {line}.\n"
        "Merge them into one.",
        (const char *[]){ "part", part, "other", other, "line", format(arena, "%zu", line), NULL });
}

const char *msg_part_block(struct arena *arena, size_t number)
{
    return template_fill(arena,
        "block {number}",
        (const char *[]){ "number", format(arena, "%zu", number), NULL });
}

const char *msg_part_edit(struct arena *arena, size_t number)
{
    return template_fill(arena,
        "edit {number}",
        (const char *[]){ "number", format(arena, "%zu", number), NULL });
}

const char *msg_part_hunk(struct arena *arena, size_t number)
{
    return template_fill(arena,
        "hunk {number}",
        (const char *[]){ "number", format(arena, "%zu", number), NULL });
}

const char *msg_patch_envelope(struct arena *arena)
{
    return template_fill(arena,
        "it needs one *** Begin Patch line and, after it, one *** End Patch line.",
        (const char *[]){ NULL });
}

const char *msg_patch_needs_plus(struct arena *arena, size_t line)
{
    return template_fill(arena,
        "its line {line} is part of an added file, so it must start with +.",
        (const char *[]){ "line", format(arena, "%zu", line), NULL });
}

const char *msg_patch_no_file(struct arena *arena)
{
    return template_fill(arena,
        "it names no file.\n"
        "Start each with *** Add File:, *** Update File: or *** Delete File:",
        (const char *[]){ NULL });
}

const char *msg_patch_no_path(struct arena *arena, size_t line)
{
    return template_fill(arena,
        "its line {line} names no file.",
        (const char *[]){ "line", format(arena, "%zu", line), NULL });
}

const char *msg_patch_not_applied(struct arena *arena, const char *reason)
{
    return template_fill(arena,
        "The patch was not applied: {reason}",
        (const char *[]){ "reason", reason, NULL });
}

const char *msg_patch_path_controls(struct arena *arena, const char *path)
{
    return template_fill(arena,
        "it names {path} with control characters.",
        (const char *[]){ "path", path, NULL });
}

const char *msg_patch_path_twice(struct arena *arena, const char *path)
{
    return template_fill(arena,
        "it names {path} twice.",
        (const char *[]){ "path", path, NULL });
}

const char *msg_patch_stray_line(struct arena *arena, size_t line)
{
    return template_fill(arena,
        "its line {line} belongs to no added or updated file.",
        (const char *[]){ "line", format(arena, "%zu", line), NULL });
}

const char *msg_patch_too_many_files(struct arena *arena, size_t limit)
{
    return template_fill(arena,
        "it has more than {limit} files.",
        (const char *[]){ "limit", format(arena, "%zu", limit), NULL });
}

const char *msg_patch_unknown_header(struct arena *arena, size_t line)
{
    return template_fill(arena,
        "its line {line} is not a known header.",
        (const char *[]){ "line", format(arena, "%zu", line), NULL });
}

const char *msg_patch_with_commands(struct arena *arena)
{
    return template_fill(arena,
        "it shares a command with other steps, so none of them was run.\n"
        "Send the patch by itself, and the other steps after it.",
        (const char *[]){ NULL });
}

const char *msg_sent_unchecked(struct arena *arena)
{
    return template_fill(arena,
        "The file could not be checked first, so your text was matched as written.",
        (const char *[]){ NULL });
}

const char *msg_several_lines(struct arena *arena, const char *list)
{
    return template_fill(arena,
        "lines {list}",
        (const char *[]){ "list", list, NULL });
}

const char *msg_several_places(struct arena *arena, const char *part, const char *lines)
{
    return template_fill(arena,
        "{part} fits several places, at {lines}.\n"
        "Add neighbouring lines until it fits only the one you mean.",
        (const char *[]){ "part", part, "lines", lines, NULL });
}

const char *msg_stray_marker(struct arena *arena, size_t line)
{
    return template_fill(arena,
        "line {line} of the diff is a marker outside any block.",
        (const char *[]){ "line", format(arena, "%zu", line), NULL });
}

const char *msg_suspect(struct arena *arena, const char *reasons)
{
    return template_fill(arena,
        "{reasons}\n"
        "If it is just what you mean, send the same call again unchanged, and it will run.",
        (const char *[]){ "reasons", reasons, NULL });
}

const char *msg_suspect_backslashes(struct arena *arena)
{
    return template_fill(arena,
        "the text is one line with \\n in place of line breaks.\n"
        "Send it with real line breaks, and without escapes.",
        (const char *[]){ NULL });
}

const char *msg_suspect_cut_notice(struct arena *arena, const char *notice)
{
    return template_fill(arena,
        "the text ends in pi's notice \"{notice}\", so it comes from a view that was cut short.\n"
        "Edit only the lines that change, or read the rest first.",
        (const char *[]){ "notice", notice, NULL });
}

const char *msg_suspect_entities(struct arena *arena)
{
    return template_fill(arena,
        "the text is escaped as XML throughout, and the entities would be saved as they are.\n"
        "Send it with plain <, > and &.",
        (const char *[]){ NULL });
}

const char *msg_suspect_lost_bytes(struct arena *arena)
{
    return template_fill(arena,
        "it is not UTF-8, and the U+FFFD in your text would replace the bytes that a read could not show.\n"
        "Change it with a command that keeps its encoding.",
        (const char *[]){ NULL });
}

const char *msg_suspect_markup(struct arena *arena, const char *marker)
{
    return template_fill(arena,
        "the line \"{marker}\" looks like markup of a diff, and would be saved in the file.\n"
        "Send it without that line.",
        (const char *[]){ "marker", marker, NULL });
}

const char *msg_suspect_placeholder(struct arena *arena, const char *comment)
{
    return template_fill(arena,
        "\"{comment}\" seems to stand for text that was left out, and that text would be lost.\n"
        "Write it all out, or edit only the lines that change.",
        (const char *[]){ "comment", comment, NULL });
}

const char *msg_suspect_stale(struct arena *arena, const char *lines)
{
    return template_fill(arena,
        "it has changed since you last saw it, at {lines}, and this would undo that.\n"
        "Read it again, or edit only the lines that change.",
        (const char *[]){ "lines", lines, NULL });
}

const char *msg_suspect_unread(struct arena *arena)
{
    return template_fill(arena,
        "this reply also asks to read it, so the text was written before the result was known.\n"
        "Look at that result first.",
        (const char *[]){ NULL });
}

const char *msg_target_exists(struct arena *arena, const char *target)
{
    return template_fill(arena,
        "{target} exists already.",
        (const char *[]){ "target", target, NULL });
}

const char *msg_text_and_line(struct arena *arena)
{
    return template_fill(arena,
        "give either text to replace or a line to insert at, not both.",
        (const char *[]){ NULL });
}

const char *msg_too_many_changes(struct arena *arena, size_t limit)
{
    return template_fill(arena,
        "it makes more than {limit} changes to one file.\n"
        "Send it in parts, or use a command.",
        (const char *[]){ "limit", format(arena, "%zu", limit), NULL });
}

const char *msg_unchanged(struct arena *arena)
{
    return template_fill(arena,
        "It holds what it held before.",
        (const char *[]){ NULL });
}

const char *msg_unclear_divider(struct arena *arena, const char *part)
{
    return template_fill(arena,
        "it is unclear which ======= line divides {part}.\n"
        "Copy the old lines exactly, and use one divider.",
        (const char *[]){ "part", part, NULL });
}
