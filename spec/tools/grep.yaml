# yaml-language-server: $schema=../../generated/schema.json
name: grep
doc: Search files, as pi's own grep tool spells it.
hidden: true
read_only: true
subject: [pattern, glob]
params:
  - name: pattern
    type: snippet
    required: true
    aliases: [regex]
    doc: The expression.
  - name: path
    type: path
    default: "."
    doc: The folder or file.
  - name: glob
    type: string
    default: "*"
    doc: Search only files that fit this glob.
  - name: ignoreCase
    type: bool
    default: false
    doc: Ignore case.
  - name: literal
    type: bool
    default: false
    doc: Take the pattern as plain text.
  - name: context
    type: int
    default: 0
    doc: Lines to show around each match.
pi:
  - tool: grep
    args:
      pattern: "{pattern}"
      path: "{path}"
      glob: {param: glob}
      ignoreCase: {param: ignoreCase}
      literal: {param: literal}
      context: {param: context}
  - tool: bash
    args:
      command:
        shell: |-
          set -o pipefail; g={glob}; {@grep_mode}; {literal} && m=-F; {ignoreCase} && m=${m}i
          { grep -rnHI -C {context} $m --include="${g##*/}" --exclude-dir=.git --exclude-dir=node_modules -e {pattern} -- {path} {@or_no_match}; } | {@first_matches}
fallback:
  reply: Searching files is switched off in this pi session.
examples:
  - call: <grep><pattern>todo</pattern><ignoreCase>true</ignoreCase></grep>
    pi: {tool: grep, args: {pattern: todo, path: ., ignoreCase: true}}
  - call: <grep><pattern>todo</pattern></grep>
    tools: [bash]
    pi: {tool: bash, has: {command: "-e 'todo' -- '.'"}}
  - call: <grep><pattern>todo</pattern></grep>
    tools: [read]
    told: switched off
