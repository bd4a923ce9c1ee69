# yaml-language-server: $schema=../../generated/schema.json
name: list_files
doc: List a folder, less ignored entries.
aliases: [ls]
read_only: true
view: {kind: listing, path: path, recursive: recursive}
label: [ls, "{path}", "({recursive})"]
params:
  - name: path
    type: path
    default: "."
    aliases: [directory, dir]
    doc: The folder.
  - name: recursive
    type: bool
    doc: Also list subfolders.
pi:
  # pi's find needs fd, and fails with the old one that Debian installs as fdfind.
  - tool: find
    when: recursive
    program: fd
    output: inside
    args: {pattern: "*", path: "{path}", limit: 2000}
  - tool: bash
    when: recursive
    output: plain
    args:
      command: {shell: "find -H {path} -mindepth 1{find_depth} {@find_prune} {@find_print}"}
      timeout: 60
  - tool: powershell
    when: recursive
    output: plain
    args:
      command: {shell: "{@ps_walk} walk {path} {ps_depth}; exit 0"}
      timeout: 60
  - tool: find
    when: recursive
    output: inside
    args_of: find
  - tool: ls
    output: inside
    args: {path: "{path}", limit: 2000}
  - tool: bash
    output: inside
    args:
      command: {shell: "ls -Ap {path}"}
  - tool: powershell
    output: plain
    args:
      command: {shell: "{@ps_walk} walk {path} 1; exit 0"}
  - tool: find
    output: inside
    args_of: find
fallback:
  reply: Listing files is switched off in this pi session.
examples:
  - call: <list_files><path>src</path><recursive>true</recursive></list_files>
    programs: [fd]
    pi: {tool: find, args: {pattern: "*", path: src, limit: 2000}}
  - call: <list_files><path>it's $(x)</path><recursive>true</recursive></list_files>
    pi: {tool: bash, has: {command: "find -H 'it'\\''s $(x)' -mindepth 1"}}
  - call: <list_files><path>src</path><recursive>true</recursive></list_files>
    tools: [read, grep, find, ls]
    pi: {tool: find, args: {pattern: "*", path: src, limit: 2000}}
  - call: <ls></ls>
    pi: {tool: ls, args: {path: ., limit: 2000}}
  - call: <list_files><path>-x</path></list_files>
    pi: {tool: bash, args: {command: "ls -Ap './-x'"}}
  - call: <list_files><path>src</path></list_files>
    tools: [find]
    pi: {tool: find, args: {pattern: "*", path: src, limit: 2000}}
  - call: <list_files><path>src</path></list_files>
    tools: [read]
    told: switched off
  - call: <list_files><path>[id]</path></list_files>
    tools: [powershell]
    pi: {tool: powershell, has: {command: "walk '[id]' 1"}}
  - call: <list_files><path>a" b</path><recursive>true</recursive></list_files>
    tools: [powershell]
    pi: {tool: powershell, has: {command: "walk 'a? b' 3"}}
