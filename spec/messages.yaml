# yaml-language-server: $schema=../generated/schema.json#/definitions/messages
# Sentences by id. Reword `say` freely; `texts` and `numbers` are what the code passes.
# Of an answer to the model, the user sees the first line.

messages:
  # A change that was refused. Each reason continues one of the first two.
  not_changed:
    texts: [path, reason]
    say: "{path} was not changed: {reason}"
  patch_not_applied:
    texts: [reason]
    say: "The patch was not applied: {reason}"
  no_part_applied:
    texts: [refusal]
    say: |
      {refusal}
      No part of the patch was applied.

  # What the model calls one part of a change, and places in a file.
  part_block: {numbers: [number], say: "block {number}"}
  part_hunk: {numbers: [number], say: "hunk {number}"}
  part_edit: {numbers: [number], say: "edit {number}"}
  one_line: {texts: [list], say: "line {list}"}
  several_lines: {texts: [list], say: "lines {list}"}
  and_more: {texts: [list], say: "{list} and more"}

  # Reasons that lie in the file or the session.
  file_missing: there is no such file.
  file_not_regular: it is not a regular file.
  file_not_text: |
    it is not UTF-8 text, and editing it here would damage it.
    Use a command instead.
  file_too_large:
    numbers: [mib]
    say: |
      it is larger than the limit of {mib} MiB for edits.
      Use a command instead.
  file_exists: it exists already, so it cannot be added.
  file_has_content: it exists, so give the text to replace or a line to insert at.
  file_may_exist: |
    pi could not tell whether it exists already.
    If you mean to create or replace it, write it as a whole file.
  file_unseen: |
    pi could not read all of it, and this kind of edit needs that.
    Give the whole lines to replace instead.
  target_exists: {texts: [target], say: "{target} exists already."}
  needs_write: this edit needs pi's write tool, which is switched off.
  needs_edit: |
    pi's tools may work on another disk, and its edit tool is switched off or cannot make this change.
    Read the file and write it whole.
  needs_shell: deleting and moving need pi's bash tool, which is switched off.

  # Reasons that lie in how the change is written.
  diff_form: |
    Write each block as:
    ------- SEARCH
    old lines
    =======
    new lines
    +++++++ REPLACE
  no_block: the diff holds no block.
  no_divider: {texts: [part], say: "{part} has no ======= line."}
  no_end_marker: {texts: [part], say: "{part} has no proper end marker."}
  lines_after_end: {texts: [part], say: "{part} has its new lines after its end marker."}
  stray_marker: {numbers: [line], say: "line {line} of the diff is a marker outside any block."}
  unclear_divider:
    texts: [part]
    say: |
      it is unclear which ======= line divides {part}.
      Copy the old lines exactly, and use one divider.
  too_many_changes:
    numbers: [limit]
    say: |
      it makes more than {limit} changes to one file.
      Send it in parts, or use a command.
  other_file: |
    the diff is a patch that does more than update one file.
    Send it as a patch.
  half_pair: each edit needs an oldText and a newText.
  entry_elsewhere: an entry names another file; send a call for each file.
  no_new_text: the new text is missing.
  text_and_line: give either text to replace or a line to insert at, not both.
  patch_envelope: it needs one *** Begin Patch line and, after it, one *** End Patch line.
  patch_no_file: |
    it names no file.
    Start each with *** Add File:, *** Update File: or *** Delete File:
  patch_no_path: {numbers: [line], say: "its line {line} names no file."}
  patch_unknown_header: {numbers: [line], say: "its line {line} is not a known header."}
  patch_stray_line: {numbers: [line], say: "its line {line} belongs to no added or updated file."}
  patch_needs_plus:
    numbers: [line]
    say: its line {line} is part of an added file, so it must start with +.
  patch_too_many_files: {numbers: [limit], say: "it has more than {limit} files."}
  patch_path_twice: {texts: [path], say: "it names {path} twice."}
  patch_path_controls: {texts: [path], say: "it names {path} with control characters."}
  patch_with_commands: |
    it shares a command with other steps, so none of them was run.
    Send the patch by itself, and the other steps after it.

  # Reasons that lie in where the change belongs.
  no_match: {texts: [part], say: "{part} does not match the file."}
  no_match_below:
    texts: [part]
    numbers: [line]
    say: "{part} does not match the file from its @@ line, line {line}, down."
  closest_follow:
    texts: [lines]
    say: The closest is at {lines}; a read from there follows.
  closest_at: {texts: [lines], say: "The closest is at {lines}."}
  file_empty: The file is empty.
  several_places:
    texts: [part, lines]
    say: |
      {part} fits several places, at {lines}.
      Add neighbouring lines until it fits only the one you mean.
  empty_search:
    texts: [part]
    say: |
      {part} does not say where its lines go, which suits only an empty file.
      Give the lines next to which the new ones belong.
  overlap:
    texts: [part, other]
    numbers: [line]
    say: |
      {part} overlaps {other} at line {line}.
      Merge them into one.
  no_such_line:
    numbers: [count]
    say: it has {count} lines, so nothing can be inserted at the line given.
  no_change: the new text is the same as the old.

  # A suspect change: its reasons, each with its way out, and then this.
  suspect:
    texts: [reasons]
    say: |
      {reasons}
      If it is just what you mean, send the same call again unchanged, and it will run.
  suspect_placeholder:
    texts: [comment]
    say: |
      "{comment}" seems to stand for text that was left out, and that text would be lost.
      Write it all out, or edit only the lines that change.
  suspect_cut_notice:
    texts: [notice]
    say: |
      the text ends in pi's notice "{notice}", so it comes from a view that was cut short.
      Edit only the lines that change, or read the rest first.
  suspect_lost_bytes: |
    it is not UTF-8, and the U+FFFD in your text would replace the bytes that a read could not show.
    Change it with a command that keeps its encoding.
  suspect_stale:
    texts: [lines]
    say: |
      it has changed since you last saw it, at {lines}, and this would undo that.
      Read it again, or edit only the lines that change.
  suspect_unread: |
    this reply also asks to read it, so the text was written before the result was known.
    Look at that result first.
  suspect_backslashes: |
    the text is one line with \n in place of line breaks.
    Send it with real line breaks, and without escapes.
  suspect_entities: |
    the text is escaped as XML throughout, and the entities would be saved as they are.
    Send it with plain <, > and &.
  suspect_markup:
    texts: [marker]
    say: |
      the line "{marker}" looks like markup of a diff, and would be saved in the file.
      Send it without that line.

  # What follows pi's result of a change, on the same line.
  changed: {texts: [lines], say: "Changed: {lines}."}
  changed_leniently: {texts: [lines, how], say: "Changed: {lines} ({how})."}
  unchanged: It holds what it held before.
  sent_unchecked: The file could not be checked first, so your text was matched as written.
  lenient_indentation: matched ignoring indentation
  lenient_numbers: copied line numbers removed
  lenient_lookalikes: matched with look-alike quotes, dashes or spaces
  lenient_blank_lines: matched ignoring blank lines
  lenient_entities: XML entities decoded
  lenient_line_hint: placed by its line number
  lenient_end_marker: a stray marker taken as the end of a block
  lenient_anchor: an @@ line that is not in the file ignored
  lenient_crlf: the file's CRLF line endings kept
  lenient_bom: the file's BOM kept

  bad_multi_block: PI_CLINE_MULTI_BLOCK must be edit or write; correct or unset it.
  no_such_skill:
    texts: [name, known]
    say: |
      There is no skill named '{name}'.
      The skills are: {known}.

  # The request and its mending.
  level_left_out: left to the model
  cannot_save: {texts: [path, reason], say: "Cannot save {path}: {reason}."}
  guest_call_unusable:
    texts: [reason]
    say: "The model's tool call cannot be used: {reason}"
  doctor_mended: {texts: [how], say: "The service refused a request, which was mended: {how}."}
  doctor_thinking_off: thinking off
  doctor_probe: Reply with the word OK.
