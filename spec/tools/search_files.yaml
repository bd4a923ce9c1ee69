# yaml-language-server: $schema=../../generated/schema.json
name: search_files
doc: Search the files below a folder for a regular expression. Matches come with line numbers and context.
aliases: [search_codebase]
read_only: true
subject: [regex, file_pattern]
params:
  - name: path
    type: path
    default: "."
    aliases: [directory, dir]
    doc: The folder or file; by default the working directory.
  - name: regex
    type: snippet
    required: true
    aliases: [pattern, query]
    doc: The expression, in Rust syntax.
  - name: file_pattern
    type: string
    default: "*"
    aliases: [glob]
    doc: Search only files that fit this glob, such as *.ts.
  - name: queries
    type: batch
    hidden: true
    doc: Several expressions, each a search of its own.
# Exit status 1 means no match, which is a result; any other is an error.
pi:
  # In rg a glob overrides the ignore rules, so the worst folders are shut out again.
  - tool: bash
    when: file_pattern
    program: rg
    args:
      command:
        shell: |-
          set -o pipefail; { rg --no-config -nH -C1 -M500 -g {file_pattern} -g '!.git' -g '!node_modules' -e {regex} -- {path} {@or_no_match}; } | {@first_matches}
  - tool: bash
    program: rg
    args:
      command:
        shell: |-
          set -o pipefail; { rg --no-config -nH -C1 -M500 -e {regex} -- {path} {@or_no_match}; } | {@first_matches}
  # grep knows neither folders nor {a,b} in a glob, and only some builds have -P.
  - tool: bash
    args:
      command:
        shell: |-
          set -f -o pipefail; g={file_pattern}; g=${g##*/}; set -- "--include=$g"; {@grep_mode}
          case $g in *\{*\}*) a=${g#*\{}; IFS=,; for x in ${a%%\}*}; do set -- "$@" "--include=${g%%\{*}$x${g#*\}}"; done ;; esac
          { grep -rnHI -C1 $m "$@" --exclude-dir=.git --exclude-dir=node_modules -e {regex} -- {path} {@or_no_match}; } | {@first_matches}
  - tool: grep
    args:
      pattern: "{regex}"
      path: "{path}"
      glob: {param: file_pattern}
      context: 1
fallback:
  reply: Searching files is switched off in this pi session.
examples:
  - call: <search_files><regex>TODO</regex><file_pattern>*.c</file_pattern></search_files>
    programs: [rg]
    pi: {tool: bash, has: {command: "-g '*.c'"}}
  - call: <search_files><path>src</path><regex>-x\w+</regex></search_files>
    programs: [rg]
    pi: {tool: bash, has: {command: "-M500 -e '-x\\w+' -- 'src'"}}
  - call: <search_files><regex>TODO</regex><file_pattern>*.c</file_pattern></search_files>
    pi: {tool: bash, has: {command: "grep -rnHI"}}
  - call: <search_files><regex>TODO</regex><file_pattern>*.c</file_pattern></search_files>
    tools: [read, grep, find, ls]
    pi: {tool: grep, args: {pattern: TODO, path: ., glob: "*.c", context: 1}}
  - call: <search_files><regex>TODO</regex></search_files>
    tools: [read]
    told: switched off
