# yaml-language-server: $schema=../../generated/schema.json
name: search_files
doc: Search file contents. Skips ignored files, .git and node_modules unless path is in them.
aliases: [search_codebase]
read_only: true
subject: [regex, file_pattern]
view: {kind: matches, path: path, pattern: regex, glob: file_pattern}
label: [grep, "/{regex}/", "in {path}", "({file_pattern})"]
params:
  - name: path
    type: path
    default: "."
    aliases: [directory, dir]
    doc: A folder or file.
  - name: regex
    type: snippet
    required: true
    aliases: [pattern, query]
    doc: A regex in Rust syntax.
  - name: file_pattern
    type: string
    aliases: [glob]
    doc: A glob relative to path, such as *.{ts,js}.
  - name: queries
    type: batch
    hidden: true
    doc: Several expressions, each a search of its own.
# grep.yaml uses these routes too, with its own context_lines.
snippets: {context_lines: "1"}
pi:
  - tool: grep
    program: rg
    output: inside
    args: {pattern: "{pi_regex}", path: "{path}", glob: "{pi_glob}", context: "{@context_lines}", limit: 1000}
  - tool: bash
    program: rg
    output: grouped
    args:
      command: {shell: "{msys_as_typed}rg -e {rust_regex} {path}{rg_slashes} -nH --heading -C{@context_lines} -M500 --crlf {@rg_files}"}
  - tool: bash
    output: plain
    args:
      command: {shell: "{@find_grep} -n -C{@context_lines} -e {grep_regex} {} +"}
  - tool: powershell
    program: rg
    output: grouped
    args:
      command: {shell: "rg -e {ps_regex} {path}{rg_slashes} -nH --heading -C {@context_lines} -M500 --crlf {@rg_files}; exit $LASTEXITCODE"}
  # Without bash, use pi's grep even if rg is not installed, since pi then downloads it.
  - tool: grep
    output: inside
    args_of: grep
  - tool: powershell
    output: plain
    args:
      command: {shell: "{@ps_walk} {@ps_check_regex} walk {path} 0 | {@ps_grep}"}
      timeout: 120
fallback:
  reply: Searching files is switched off in this pi session.
examples:
  - call: <search_files><regex>TODO</regex><file_pattern>*.c</file_pattern></search_files>
    tools: [read, bash, grep]
    programs: [rg]
    pi: {tool: grep, args: {pattern: TODO, path: ., glob: "*.c", context: 1, limit: 1000}}
  - call: <search_files><path>src</path><regex>-x\w+</regex><file_pattern>a/*.c</file_pattern></search_files>
    programs: [rg]
    pi: {tool: bash, has: {command: "rg -e '-x\\w+' 'src' -nH"}}
  - call: <search_files><regex>(?i)todo\d</regex><file_pattern>*.{c,h}</file_pattern></search_files>
    pi: {tool: bash, has: {command: "-name '*.h' \\) -exec grep -IEHi -n -C1 -e 'todo[0-9]'"}}
  - call: <search_files><regex>TODO</regex></search_files>
    tools: [read, grep, find, ls]
    pi: {tool: grep, has: {pattern: TODO}}
  - call: <search_files><regex>TODO</regex></search_files>
    tools: [read]
    told: switched off
  - call: <search_files><regex>/api/users</regex></search_files>
    os: Windows
    programs: [rg]
    pi: {tool: bash, has: {command: "MSYS2_ARG_CONV_EXCL='*' rg -e '/api/users' '.' --path-separator / "}}
  - call: <search_files><regex>a</regex><file_pattern>*.Py3</file_pattern></search_files>
    os: Windows
    programs: [rg]
    pi: {tool: bash, has: {command: "f:'*.[pP][yY]3'"}}
  - call: <search_files><regex>[$]a\$;$</regex></search_files>
    tools: [grep]
    pi: {tool: grep, has: {pattern: '[$]a\$;\r?$'}}
  - call: <search_files><regex>it’s "a" \\</regex></search_files>
    tools: [powershell]
    programs: [rg]
    pi: {tool: powershell, has: {command: "rg -e 'it’’s \\x22a\\x22 \\x5C' '.'"}}
  - call: <search_files><regex>it's $(x)</regex></search_files>
    tools: [powershell]
    pi: {tool: powershell, has: {command: "-Pattern 'it''s $(x)'"}}
