# yaml-language-server: $schema=../../generated/schema.json
name: list_files
doc: List a folder, up to 200 entries, shallow ones first.
aliases: [ls]
read_only: true
params:
  - name: path
    type: path
    default: "."
    aliases: [directory, dir]
    doc: The folder; by default the working directory.
  - name: recursive
    type: bool
    doc: Also list subfolders, except those of dependencies and version control.
pi:
  # One level at a time, so that a huge tree is left as soon as there are enough entries.
  - tool: bash
    when: recursive
    args:
      command:
        shell: |-
          CDPATH= cd -- {path} && d=1 && while find . -maxdepth "$d" -type d \( -name .git -o -name .hg -o -name .svn -o -name node_modules -o -name __pycache__ -o -name venv -o -name .venv -o -name vendor -o -name Pods \) -prune -o {@print_entry} | awk -F/ -v d="$d" 'NF - ($NF == "") == d + 1' | cut -c3- | sort | grep '' 2>/dev/null; do d=$((d + 1)); done | awk 'NR > 200 { print "(cut at 200 entries; list a subfolder for more)"; exit } 1; END { if (!NR) print "No files found." }'
      timeout: 60
  - tool: bash
    args:
      command:
        shell: |-
          CDPATH= cd -- {path} && find . -mindepth 1 -maxdepth 1 {@print_entry} | cut -c3- | sort | awk 'NR <= 200; END { if (NR > 200) print "(cut at 200 entries of " NR ")"; if (!NR) print "No files found." }'
  - tool: find
    when: recursive
    args: {pattern: "*", path: "{path}", limit: 200}
  - tool: ls
    args: {path: "{path}", limit: 200}
  - tool: find
    args: {pattern: "*", path: "{path}", limit: 200}
fallback:
  reply: Listing files is switched off in this pi session.
examples:
  - call: <list_files><path>it's $(x)</path><recursive>true</recursive></list_files>
    pi: {tool: bash, has: {command: "cd -- 'it'\\''s $(x)' && d=1"}}
  - call: <list_files><path>-x</path></list_files>
    pi: {tool: bash, has: {command: "cd -- './-x' && find . -mindepth 1 -maxdepth 1"}}
  - call: <list_files><path>src</path><recursive>true</recursive></list_files>
    tools: [read, grep, find, ls]
    pi: {tool: find, args: {pattern: "*", path: src, limit: 200}}
  - call: <ls></ls>
    tools: [read, grep, find, ls]
    pi: {tool: ls, args: {path: ., limit: 200}}
  - call: <list_files><path>src</path></list_files>
    tools: [find]
    pi: {tool: find, args: {pattern: "*", path: src, limit: 200}}
  - call: <list_files><path>src</path></list_files>
    tools: [read]
    told: switched off
