# yaml-language-server: $schema=../../generated/schema.json
name: find
doc: Find files by name, as pi's own find tool spells it.
hidden: true
read_only: true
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
    args: {pattern: "{pattern}", path: "{path}"}
  - tool: bash
    args:
      command:
        shell: |-
          p={pattern}; find {path} \( -name .git -o -name node_modules \) -prune -o -name "${p##*/}" -print | awk 'NR > 200 { print "(cut at 200 entries)"; exit } 1; END { if (!NR) print "No files found." }'
      timeout: 60
fallback:
  reply: Finding files is switched off in this pi session.
examples:
  - call: <find><pattern>*.c</pattern></find>
    tools: [find]
    pi: {tool: find, args: {pattern: "*.c", path: .}}
  - call: <find><pattern>*.c</pattern><path>src</path></find>
    pi: {tool: bash, has: {command: "p='*.c'; find 'src'"}}
  - call: <find><pattern>*.c</pattern></find>
    tools: [read]
    told: switched off
