# yaml-language-server: $schema=../../generated/schema.json
name: list_code_definition_names
doc: List the classes, functions and types defined in the source files directly inside a folder, with line numbers.
read_only: true
params:
  - name: path
    type: path
    required: true
    aliases: [directory, dir, file_path]
    doc: The folder, or one source file.
pi:
  # One `scan` line for each language: its file endings, then what a definition looks like.
  # Patterns must suit both rg and grep -E; $s is a blank and $w a word character.
  - tool: bash
    args:
      command:
        shell: |-
          p={path}; s='[[:blank:]]'; w='[[:alnum:]_]'; m="^$s*(@?[a-z]+(\([a-z]+\))?$s+)*"
          scan() { for e in $1; do for f in "${p%/}"/*."$e" "$p"; do case $f in *."$e") [ -f "$f" ] && $g -nH -e "$2" -- "$f" ;; esac; done; done; }
          g='grep -IE'; command -v rg >/dev/null && g='rg --no-config'
          ls -d -- "$p" >/dev/null && {
          scan 'js jsx mjs cjs ts tsx' "$m(function[* ]|(class|interface|enum|namespace)$s+$w|type$s+$w+.*=|(const|let|var)$s+$w+[^=]*=$s*(async$s*)?(function|(<.*>)?\(.*\).*=>|\($|$w+$s*=>))|^$s+([a-z]+$s+)*[#*]?$w+(<.*>)?\([^'\"]*\)(:.*)?$s*\{"
          scan 'py' "^$s*(async$s+)?(def|class)$s+$w"
          scan 'rs' "$m(\"C\"$s+)?(fn|struct|enum|trait|impl|mod|type|union|macro_rules!)[< ]"
          scan 'go' "^(func|type)$s"
          scan 'c h cc cpp hpp' "^[[:alpha:]_][^;=(]*\(([^;]*$|[^;]*\{|.*\);)|^$s*(typedef$s+)?(struct|class|enum|union|namespace)$s+${w}[^;(=]*$|^typedef$s|^}$s*$w+;|^$s+($w+[*&:<> ]+)+$w+\([^;]*\)[a-z ]*\{"
          scan 'cs java' "$m(class|interface|enum|record|struct|namespace)$s+$w|^$s*(public|protected|private|internal|static|void)${s}[^=;]*\("
          scan 'rb' "^$s*(def|class|module)$s"
          scan 'php' "$m(function|class|interface|trait|enum)$s+&?$w"
          scan 'swift kt' "$m(func|fun|class|struct|enum|protocol|extension|interface|object|typealias|init)[ (<]"
          } | grep -vE ":[0-9]+:$s*(if|else|for|while|switch|catch|return)[ (]" | awk 'NR <= 400 { print substr($0, 1, 240) } END { if (NR > 400) print "(cut at 400 definitions of " NR ")"; if (!NR) print "No definitions found." }'
  - tool: grep
    args:
      pattern: '^\s*(\w+\s+)*(function|class|interface|enum|struct|trait|impl|module|type|def|fn|func|fun)\s+[\w(]|^[A-Za-z_][^;=(]*\([^;]*$|^(export\s+)?const\s.*=>'
      path: "{path}"
      glob: "*.{js,jsx,ts,tsx,py,rs,go,c,h,cpp,hpp,cs,rb,java,php,swift,kt}"
      limit: 400
fallback:
  reply: Searching files is switched off in this pi session.
examples:
  - call: <list_code_definition_names><path>src</path></list_code_definition_names>
    pi: {tool: bash, has: {command: "p='src';"}}
  - call: <list_code_definition_names><path>src</path></list_code_definition_names>
    tools: [read, grep, find, ls]
    pi: {tool: grep, has: {path: src}}
  - call: <list_code_definition_names><path>src</path></list_code_definition_names>
    tools: [read]
    told: switched off
