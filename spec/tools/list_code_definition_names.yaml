# yaml-language-server: $schema=../../generated/schema.json
name: list_code_definition_names
doc: List classes, functions and types, with line numbers.
read_only: true
view: {kind: definitions, path: path}
label: [definitions, "{path}"]
params:
  - name: path
    type: path
    required: true
    aliases: [directory, dir, file_path]
    doc: A file, or a folder (not its subfolders).
snippets: {context_lines: "0"}
# The command finds the lines that may be definitions, and explore.yaml says which of them are.
pi:
  - tool: grep
    program: rg
    output: inside
    args: {pattern: "{pi_regex}", path: "{path}", glob: "!*/", limit: 2000}
  - tool: bash
    program: rg
    output: grouped
    args:
      command: {shell: "{msys_as_typed}rg -e {rust_regex} {path}{rg_slashes} -nH --heading -M500 --crlf --no-config -g '!*/'{rg_names}"}
  - tool: bash
    output: plain
    args:
      command: {shell: "{msys_as_typed}find -H {path} -maxdepth 1 -type f{find_names} -exec grep -IEHn -e {grep_regex} {} +"}
  - tool: powershell
    program: rg
    output: grouped
    args:
      command: {shell: "rg -e {ps_regex} {path}{rg_slashes} -nH --heading -M500 --crlf --no-config -g '!*/'{rg_names}; exit $LASTEXITCODE"}
  - tool: grep
    output: inside
    args_of: grep
  - tool: powershell
    output: plain
    args:
      command: {shell: "{@ps_walk} walk {path} 1 | {@ps_grep}"}
fallback:
  reply: Searching files is switched off in this pi session.
examples:
  - call: <list_code_definition_names><path>src</path></list_code_definition_names>
    programs: [rg]
    pi: {tool: grep, has: {path: src}}
  - files: {a.py: ""}
    call: <list_code_definition_names><path>a.py</path></list_code_definition_names>
    programs: [rg]
    pi: {tool: bash, has: {command: "(def|class) ' 'a.py'"}}
  - call: <list_code_definition_names><path>src</path></list_code_definition_names>
    pi: {tool: bash, has: {command: "find -H 'src' -maxdepth 1"}}
  - call: <list_code_definition_names><path>src</path></list_code_definition_names>
    tools: [read, grep, find, ls]
    pi: {tool: grep, has: {path: src}}
  - call: <list_code_definition_names><path>src</path></list_code_definition_names>
    tools: [read]
    told: switched off
  - call: <list_code_definition_names><path>src</path></list_code_definition_names>
    tools: [powershell]
    programs: [rg]
    pi: {tool: powershell, has: {command: " 'src' -nH"}}
  - call: <list_code_definition_names><path>src</path></list_code_definition_names>
    tools: [powershell]
    pi: {tool: powershell, has: {command: "walk 'src' 1 |"}}
