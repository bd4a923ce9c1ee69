# yaml-language-server: $schema=../../generated/schema.json
name: editor
doc: Replace or insert text in a file, as today's Cline and pi's own edit tool spell it.
aliases: [edit]
hidden: true
params:
  - name: path
    type: path
    required: true
    aliases: [file_path, filePath, absolutePath]
    doc: The file to change, or to create if nothing is to be replaced.
  - name: old_text
    type: snippet
    aliases: [oldText, old_string, oldString, old_str, oldStr, old, search]
    doc: Text that occurs once in the file.
  - name: new_text
    type: snippet
    aliases: [newText, new_string, newString, new_str, newStr, new, replace]
    doc: The text to put in.
  - name: replace_all
    type: bool
    aliases: [replaceAll, allow_multiple]
    doc: Replace the text wherever it occurs.
  - name: insert_line
    type: int
    doc: Insert before this line.
  - name: edits
    type: json
    doc: A list of replacements, or just one, each with the parameters above.
pi:
  - tool: edit
    handler: text_edit
    args:
      path: "{path}"
      old: {param: old_text}
      new: {param: new_text}
      all: {param: replace_all}
      line: {param: insert_line}
      edits: {param: edits}
  - tool: write
    prefer_if: PI_CLINE_MULTI_BLOCK=write
    handler: text_edit
    args_of: edit
fallback:
  reply: Editing files is switched off in this pi session, so nothing was changed.
examples:
  - files: {a: "one two\n"}
    call: '<edit><path>a</path><edits>[{"oldText": "two", "newText": "2"}]</edits></edit>'
    pi: {tool: edit, args: {path: a, edits: [{oldText: two, newText: "2"}]}}
  - files: {a: "one\nthree\n"}
    tools: [write]
    call: <editor><path>a</path><new_text>two</new_text><insert_line>2</insert_line></editor>
    pi: {tool: write, args: {path: a, content: "one\ntwo\nthree\n"}}
  - call: <editor><path>a</path><new_text>b</new_text></editor>
    tools: [read]
    told: nothing was changed
