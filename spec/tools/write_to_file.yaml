# yaml-language-server: $schema=../../generated/schema.json
name: write_to_file
doc: Create a file, or replace all of it. Missing folders are made.
aliases: [write]
params:
  - name: path
    type: path
    required: true
    aliases: [file_path, filePath, absolutePath, filename]
    doc: The file to write.
  - name: content
    type: text
    required: true
    aliases: [contents, file_text]
    doc: The complete content, saved exactly as written.
  - name: append
    type: bool
    hidden: true
    unsupported: true
    doc: Refused, since the file would be overwritten instead.
pi:
  - tool: write
    args:
      path: "{path}"
      content: "{content}"
fallback:
  reply: Writing files is switched off in this pi session, so nothing was written.
examples:
  - call: |
      <write_to_file>
      <path>notes.txt</path>
      <content>
        a < b
      </content>
      </write_to_file>
    pi: {tool: write, args: {path: notes.txt, content: "  a < b\n"}}
  - call: <write_to_file><path>a</path><content>b</content></write_to_file>
    tools: [read]
    told: nothing was written
