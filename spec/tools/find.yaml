# yaml-language-server: $schema=../../generated/schema.json
name: find
doc: Find files by name, as pi's own find tool spells it.
hidden: true
read_only: true
view: {kind: files, path: path, glob: pattern}
label: [find, "{pattern}", "in {path}"]
params:
  - name: pattern
    type: string
    required: true
    doc: A glob such as *.ts.
  - name: path
    type: path
    default: "."
    doc: The folder to search.
pi:
  - tool: find
    program: fd
    output: inside
    args: {pattern: "{pi_name}", path: "{path}", limit: 2000}
  - tool: bash
    output: plain
    args:
      command: {shell: "find -H {path} -mindepth 1 {@find_prune}{find_names} {@find_print}"}
      timeout: 60
  - tool: find
    output: inside
    args_of: find
  - tool: powershell
    output: plain
    args:
      command: {shell: "{@ps_walk} walk {path} 0; exit 0"}
      timeout: 60
fallback:
  reply: Finding files is switched off in this pi session.
examples:
  - call: <find><pattern>*.c</pattern></find>
    programs: [fd]
    pi: {tool: find, args: {pattern: "*.c", path: ., limit: 2000}}
  - call: <find><pattern>src/**/*.c</pattern></find>
    pi: {tool: bash, has: {command: "\\( -name '*.c' \\)"}}
  - call: <find><pattern>*.c</pattern></find>
    tools: [find]
    pi: {tool: find, has: {pattern: "*.c"}}
  - call: <find><pattern>*.c</pattern></find>
    tools: [read]
    told: switched off
  - call: <find><pattern>*.c</pattern></find>
    tools: [powershell]
    pi: {tool: powershell, has: {command: "walk '.' 0"}}
