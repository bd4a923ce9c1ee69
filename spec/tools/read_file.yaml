# yaml-language-server: $schema=../../generated/schema.json
name: read_file
doc: Read a text file or an image.
aliases: [read, read_files]
read_only: true
for_folder: list_files
params:
  - name: path
    type: path
    required: true
    aliases: [file_path, filePath, absolutePath, filename]
    doc: The file.
  - name: start_line
    type: int
    aliases: [offset]
    doc: First line, from 1.
  - name: end_line
    type: int
    doc: Last line.
  - name: limit
    type: int
    hidden: true
    doc: The number of lines, in place of end_line.
  - name: line_range
    type: string
    hidden: true
    repeats: true
    doc: The first and the last line, as in 10-20.
  - name: files
    type: batch
    hidden: true
    aliases: [paths, file_paths]
    doc: Several files at once.
pi:
  - tool: read
    handler: line_range
    args:
      path: "{path}"
      first: {param: start_line}
      last: {param: end_line}
      count: {param: limit}
      range: {param: line_range}
fallback:
  reply: Reading files is switched off in this pi session.
examples:
  - call: <read_file><path>src/main.c</path></read_file>
    pi: {tool: read, args: {path: src/main.c}}
  - call: <read_file><path>@a</path><start_line>10</start_line><end_line>14</end_line></read_file>
    pi: {tool: read, args: {path: ./@a, offset: 10, limit: 5}}
  - call: <read_file><path>a</path><line_range>645-655</line_range></read_file>
    pi: {tool: read, args: {path: a, offset: 645, limit: 11}}
  - call: '<read_files><files>[{"path": "a", "end_line": 3}, "b"]</files></read_files>'
    pi: {tool: read, args: {path: a, limit: 3}}
  - call: <read_file><path>a</path></read_file>
    tools: [bash]
    told: switched off
