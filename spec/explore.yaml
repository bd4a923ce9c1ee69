# yaml-language-server: $schema=../generated/schema.json#/definitions/explore
# Searches, listings and the scan for definitions: what goes into a command, and what is kept of its output.

result_bytes: 11000
line_bytes: 200
listed_entries: 200
context_matches: 10
blind_depth: 3

# Searches, listings and the file list of the first message never enter these folders.
skipped: [.git, node_modules, __pycache__, .venv]
# Commands name only the first two, to stay readable: {@skipped_glob} is {.git,node_modules}, and
# {@skipped_names} is -name .git -o -name node_modules. The others are dropped from the output.
skipped_in_commands: 2

# In lower case. A later glob wins over an earlier one.
secret_files:
  [.env, .env.*, .env-*, .env_*, "*.env", .envrc, .dev.vars, "!*example*", "!*sample*", "!*template*", "!*.dist", "!*.d.ts",
   .netrc, _netrc, .npmrc, .pypirc, .pgpass, .git-credentials, .htpasswd, credentials, credentials.json,
   id_rsa*, id_dsa*, id_ecdsa*, id_ed25519*, "*_rsa", "*_ecdsa", "*_ed25519", "!*.pub",
   ssh_host_*_key, "*.pem", "*.key", "*.p8", "*.ppk"]

search_programs: [rg, grep, egrep, fgrep, find, fd, ls, git grep, git ls-files, findstr, Select-String, Get-ChildItem]

nothing_found: [(no output), Command exited with code 1, No matches found, No files found matching pattern, (empty directory)]
limit_words: [Showing lines, Showing last, limit reached, bytes omitted]
complaints: ["rg: ", "grep: ", "find: ", Command exited, Command timed out, Command aborted, Command terminated]

# Each part is a placeholder for the routes of a tool with a `view`. Its `of` is one of these lists:
#   regex           the pattern, with any_case and literal worked in; for a scan, a language's `lines`
#   crlf_regex      the same, in which $ also matches before CRLF
#   powershell_regex  the same, without what PowerShell 5.1 mangles in an argument
#   posix_regex     the same for grep -E, and for CRLF
#   posix_any_case  "i", if that must ignore case
#   names           globs of which the name of each wanted file fits one; empty if any name may
#   name_glob       those as one glob
#   ignored         the first few large ignored folders, for a program that knows no ignore rules
#   depth           how deep a listing must go to be full; empty if all of it fits
#   clineignore     that file's name, if the working folder has one
#   git_excludes    git pathspecs that leave out what .clineignore lists. Any tool may use this one
#   windows         one empty item on Windows, and else none. Any tool may use this one too
parts:
  rust_regex: {of: regex}
  pi_regex: {of: crlf_regex}
  ps_regex: {of: powershell_regex}
  # Git Bash rewrites an argument that looks like a path, such as the pattern /api/users. The model's commands rely on that.
  msys_as_typed: {of: windows, before: "MSYS2_ARG_CONV_EXCL='*' "}
  rg_slashes: {of: windows, before: " --path-separator /"}
  grep_regex: {of: posix_regex}
  grep_case: {of: posix_any_case}
  # Filter by --type rather than --glob, since a glob makes rg search ignored files too.
  rg_names: {of: name_glob, before: " --type-add f:", after: " -tf"}
  rg_clineignore: {of: clineignore, before: " --ignore-file "}
  git_pathspecs: {of: git_excludes, before: " :/ ", between: " "}
  git_unignored:
    of: git_excludes
    before: " :/ "
    between: " "
    after: " && echo '(Files that match a pattern of .clineignore are left out.)'"
  pi_glob: {of: name_glob, otherwise: "!{@skipped_glob}"}
  pi_name: {of: name_glob, otherwise: "*"}
  find_names: {of: names, before: ' \( -name ', between: " -o -name ", after: ' \)'}
  find_ignored: {of: ignored, before: " -o -path ", between: " -o -path "}
  ps_ignored: {of: ignored, before: " -and $below -notin ", between: ", "}
  ps_depth: {of: depth, otherwise: "0"}
  ps_git_unignored: {of: git_excludes, before: " :/ ", between: " ", after: "; if ($?) { '(Files that match a pattern of .clineignore are left out.)' } else { exit 1 }"}
  find_depth: {of: depth, before: " -maxdepth "}

# The expressions are in the syntax that rg and grep -E share. `definitions` and `unless` cannot use \b.
any_lines: '\b(def|f[nu]|class|struct|enum|trait|type|impl|interface|mod|object|proto|extens)|=>|^[^=]*\w ?[(<]|\($|^\}.'

languages:
  javascript:
    endings: [.js, .jsx, .mjs, .cjs, .ts, .tsx, .mts, .cts]
    lines: '\b(function|class|interface|enum|type|namespace)\b|=>|\): |\($|^[^=]+[(<].*[{},]$'
    definitions:
      - '^\s*([a-z]+\s+)*(function[\s*(<]|(class|interface|enum|namespace)\s+[\w$]|class\s*\{|type\s+\w+.*[=<])'
      - '^[\w\s$.#\[\]''"-]+(:[^=]+=|[=:])\s*([\w$.]+\s*=\s*)*(async\s*)?(function[\s*(]|class[\s{]|(<.*>)?\(.*\)(:.*)?\s*=>|[\w$]+\s*=>|\(\{?$)'
      - '^\s*([a-z]+\s+)*[*#]?\s*[\w$]+\??\s*(<.*>)?\([^()]*(\([^()]*\)[^()]*)*\)(\s*\{|:)'
      - '^\s*((public|private|protected|static|async|get|set|abstract|override)\s+)+[*#]?[\w$]+\s*[(<]'
      - '^[^*/]*[\s(]function\s+[\w$]+\s*\('
      - '^(  |    |\t)[\w$#]+\s*(<.*>)?\($'
    unless: ['^\s*(if|else|for|while|switch|catch|with|return|await|new|throw|super|import|case)[\s(]']
  python:
    endings: [.py, .pyi]
    lines: '^\s*(async +)?(def|class) '
    definitions: ['^\s*(async\s+)?(def|class)\s+[^\s]+\s*[(:\[]']
  rust:
    endings: [.rs]
    lines: '\b(fn|struct|enum|trait|impl|mod|type|union|macro_rules)\b'
    definitions: ['^\s*(#\[.*\]\s*)?([a-z]+(\([a-z: ]+\))?\s+|"C"\s+)*(fn|struct|enum|trait|impl|mod|type|union|macro_rules!)[<\s]']
  go:
    endings: [.go]
    lines: '^\s*(func|type) |^\s+\w+ +(struct|interface) \{|^\s+[A-Z]\w*\(.*\) '
    definitions: ['^func\s', '^\s*type\s', '^\t\w+\s+(struct|interface) \{', '^\t[A-Z]\w*\([^"]*\) [\w(*\[]']
  c:
    endings: [.c, .h, .cc, .cpp, .cxx, .hh, .hpp]
    lines: '^(\w|\} *\w)|^\s*(struct|class|enum|union|namespace)[^;]*$|^\s+([\w:<>,*&]+ +)+[^ (]+\(|^\s+~?[A-Z]\w*[a-z]\('
    definitions:
      - '^[A-Za-z_][^;=("]*(=+\s*)?\('
      - '^\s*(template\s*<.*>\s*)?(typedef\s+)?(struct|class|enum|union|namespace)\s+\w[^;(=]*($|\{)'
      - '^typedef\s|^\}\s*\w+;'
      - '^\s+([\w:<>,*&\[\]]+\s+)+[*&]*(~?[\w:]+|operator\s*[^\s]+)\s?\('
      - '^\s+~?[A-Z]\w*[a-z]\w*\(.*\)\s*(:|[\w\s]*\{)'
    unless: ['^\s*(if|else|for|while|switch|catch|return|case|new|throw|delete|do)[\s(]', '^\s*(\*|<<|&&|:)']
  java:
    endings: [.java, .cs]
    lines: '\b(class|interface|enum|record|struct|namespace)\b|^[^=(]+[]>\w] +[.\w<>]+ ?\(|operator|^\s*~?[A-Z]\w*\([^;]*$'
    definitions:
      - '^\s*(@?\w+\s+)*(class|@?interface|enum|record|struct|namespace)\s+\w'
      - '^\s*(@\w+(\(.*\))?\s+)*([\w.<>,?\[\]@]+\s+)+([\w.]+(<.*>)?|operator\s*[^\s]+)\s?\('
      - '^\s*~?[A-Z]\w*\([^;]*\)\s*\{?$'
    unless: ['^\s*(if|else|for|foreach|while|switch|catch|return|new|throw|await|using|case|yield|assert|\?)[\s(]']
  ruby:
    endings: [.rb]
    lines: '\b(def|class|module) '
    definitions: ['^\s*([a-z_]+\s+)?(def|class|module)\s']
  php:
    endings: [.php]
    lines: '\b(function|class|interface|trait|enum) '
    definitions: ['^\s*([a-z]+\s+)*(function|class|interface|trait|enum)\s+&?\w']
  kotlin:
    endings: [.kt, .kts]
    lines: '\b(fun|class|interface|object|typealias) '
    definitions: ['^\s*(@?\w+(\(.*\))?\s+)*(fun|class|interface|object|typealias)\s']
  swift:
    endings: [.swift]
    lines: '\b(func|class|struct|enum|protocol|extension|actor|typealias|init)\b'
    definitions: ['^\s*(@?\w+(\(.*\))?\s+)*((func|class|struct|enum|protocol|extension|actor|typealias)\s|init[(?<])']
