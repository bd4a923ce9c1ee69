# yaml-language-server: $schema=../../generated/schema.json
name: replace_in_file
doc: >
  Change parts of a file with one or more blocks. Give each SEARCH just enough lines to be unique. All blocks match the
  file as it was before the call, and must not overlap.
aliases: [apply_diff]
params:
  - name: path
    type: path
    required: true
    aliases: [file_path, filePath, absolutePath, filename]
    doc: The file.
  - name: diff
    type: diff
    required: true
    complete_after: [REPLACE, REPLACE>]
    doc: |
      ------- SEARCH
      whole lines, exactly as in the file now, without line numbers
      =======
      new lines (none, to delete)
      +++++++ REPLACE
pi:
  - tool: edit
    handler: search_replace
    args: {path: "{path}", diff: "{diff}"}
  - tool: write
    prefer_if: PI_CLINE_MULTI_BLOCK=write
    handler: search_replace
    args_of: edit
fallback:
  reply: Editing files is switched off in this pi session, so nothing was changed.
examples:
  - files: {a.py: "max = 1\nx = 1\n"}
    call: |
      <replace_in_file>
      <path>a.py</path>
      <diff>
      ------- SEARCH
      x = 1
      =======
      x = 2
      +++++++ REPLACE
      </diff>
      </replace_in_file>
    pi:
      tool: edit
      args: {path: a.py, edits: [{oldText: "\nx = 1\n", newText: "\nx = 2\n"}]}
  - files: {a.txt: "a\nb\nc\n"}
    env: {PI_CLINE_MULTI_BLOCK: write}
    call: |
      <replace_in_file>
      <path>a.txt</path>
      <diff>
      ------- SEARCH
      c
      =======
      C
      +++++++ REPLACE
      ------- SEARCH
      a
      =======
      +++++++ REPLACE
      </diff>
      </replace_in_file>
    pi: {tool: write, args: {path: a.txt, content: "b\nC\n"}}
  - call: <replace_in_file><path>a</path><diff>b</diff></replace_in_file>
    tools: [read]
    told: nothing was changed
