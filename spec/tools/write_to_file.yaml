# yaml-language-server: $schema=../../generated/schema.json
name: write_to_file
doc: Create a file and its folders, or rewrite all of it.
aliases: [write]
params:
  - name: path
    type: path
    required: true
    aliases: [file_path, filePath, absolutePath, filename]
    doc: The file.
  - name: content
    type: text
    required: true
    aliases: [contents, file_text]
    json_for: [.json, .jsonc, .ipynb, .webmanifest]
    doc: |
      The entire content, saved exactly as written.
      Never a placeholder for unchanged parts.
  - name: append
    type: bool
    hidden: true
    unsupported: true
    doc: Refused, since the file would be overwritten instead.
pi:
  - tool: write
    handler: whole_file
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
  - files: {run.bat: "echo 1\r\n"}
    call: "<write_to_file><path>run.bat</path><content>\necho 2\n</content></write_to_file>"
    pi: {tool: write, args: {path: run.bat, content: "echo 2\r\n"}}
  - files: {a.py: "a = 1\nb = 2\nc = 3\n"}
    call: "<write_to_file><path>a.py</path><content>\na = 0\n# ... rest unchanged\n</content></write_to_file>"
    told: "{{suspect_placeholder}}"
  - call: <write_to_file><path>a</path><content>b</content></write_to_file>
    tools: [read]
    told: nothing was written
