# yaml-language-server: $schema=../../generated/schema.json
name: insert_content
doc: Insert lines into a file, as Roo Code spells it.
hidden: true
params:
  - name: path
    type: path
    required: true
    aliases: [file_path]
    doc: The file to change.
  - name: line
    type: int
    required: true
    doc: Insert before this line, or with 0 at the end.
  - name: content
    type: text
    required: true
    doc: The lines to put in.
pi:
  - tool: edit
    handler: text_edit
    args: {path: "{path}", new: "{content}", line: {param: line}, append: "0"}
  - tool: write
    prefer_if: PI_CLINE_MULTI_BLOCK=write
    handler: text_edit
    args_of: edit
fallback:
  reply: Editing files is switched off in this pi session, so nothing was changed.
examples:
  - files: {a: "one\nthree\n"}
    tools: [write]
    call: "<insert_content><path>a</path><line>2</line><content>\ntwo\n</content></insert_content>"
    pi: {tool: write, args: {path: a, content: "one\ntwo\nthree\n"}}
  - files: {a: "one\n"}
    tools: [write]
    call: "<insert_content><path>a</path><line>0</line><content>\ntwo\n</content></insert_content>"
    pi: {tool: write, args: {path: a, content: "one\ntwo\n"}}
  - files: {a: "one\n"}
    call: <insert_content><path>a</path><line>1</line><content>zero</content></insert_content>
    pi: {tool: edit, args: {path: a, edits: [{oldText: "one\n", newText: "zero\none\n"}]}}
  - call: <insert_content><path>a</path><line>1</line><content>b</content></insert_content>
    tools: [read]
    told: nothing was changed
