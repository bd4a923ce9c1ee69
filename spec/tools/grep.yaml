# yaml-language-server: $schema=../../generated/schema.json
name: grep
doc: Search files, as pi's own grep tool spells it.
hidden: true
read_only: true
subject: [pattern, glob]
view: {kind: matches, path: path, pattern: pattern, glob: glob, any_case: ignoreCase, literal: literal, context: context}
label: [grep, "/{pattern}/", "in {path}", "({glob})", "({ignoreCase})"]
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
    doc: Search only files that fit this glob.
  - name: ignoreCase
    type: bool
    doc: Ignore case.
  - name: literal
    type: bool
    doc: Take the pattern as plain text.
  - name: context
    type: int
    default: 0
    doc: Lines to show around each match.
routes_of: search_files
snippets: {context_lines: "{context}"}
fallback:
  reply: Searching files is switched off in this pi session.
examples:
  - call: <grep><pattern>todo</pattern><ignoreCase>true</ignoreCase></grep>
    programs: [rg]
    pi: {tool: grep, has: {pattern: (?i)todo}}
  - call: <grep><pattern>a.b</pattern><literal>true</literal></grep>
    programs: [rg]
    pi: {tool: bash, has: {command: "rg -e 'a\\.b' '.'"}}
  - call: <grep><pattern>todo</pattern></grep>
    pi: {tool: bash, has: {command: "-e 'todo'"}}
  - call: <grep><pattern>todo</pattern></grep>
    tools: [grep]
    pi: {tool: grep, has: {pattern: todo}}
  - call: <grep><pattern>todo</pattern></grep>
    tools: [read]
    told: switched off
  - call: <grep><pattern>--%</pattern></grep>
    tools: [powershell]
    programs: [rg]
    pi: {tool: powershell, has: {command: "rg -e '(?:--%)'"}}
  - call: <grep><pattern>a</pattern><context>2</context></grep>
    tools: [powershell]
    pi: {tool: powershell, has: {command: "-Context '2'"}}
