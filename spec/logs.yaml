# yaml-language-server: $schema=../generated/schema.json#/definitions/logs
# How the long output of a command is folded. docs/results.md explains the rules.

fold_from_bytes: 8192
start_bytes: 600
end_bytes: 1500
block_bytes: 4000
failure_bytes: 14000
mention_bytes: 2000
warning_bytes: 1500

exit_statuses: [Command exited with code]
interruptions: [Command timed out after, Command aborted, Command terminated without]

# A command shows content if one of its programs looks or reads by commands.yaml, or if it is listed here.
content_commands:
  ["* --help *", "* -help *", "* -h ", "* help *", "help *", "man *", "info *", "pydoc* *", "go doc *", "* --list *",
   "curl *", "wget *", "http *", "lynx *", "w3m *", "bat *", "batcat *", "less *", "more *", "ag *", "ack *", "yq *", "xmllint *",
   "zcat *", "bzcat *", "xzcat *", "zgrep *", "g*zip -*c* *", "unzip -[plc]* *", "tar t* *", "tar -t* *", "tar -*O* *", "iconv *",
   "pdftotext *", "pandoc *", "docx2txt *", "antiword *", "xlsx2csv *", "in2csv *", "* --cat *", "* --stdout *",
   "nm *", "objdump *", "readelf *", "javap *", "lsof *", "netstat *", "ss *",
   "psql *", "mysql *", "sqlite3 *", "duckdb *", "mongosh *", "redis-cli *", "aws *", "az *",
   "python* -c *", "python* - *", "python* -m json.tool *", "python* -m pydoc *", "node -[ep] *", "node - *", "ruby -e *",
   "perl -*e *", "php -r *", "invoke-restmethod *", "invoke-webrequest *", "irm *", "iwr *", "get-* *",
   "git range-diff *", "git format-patch *", "git whatchanged *", "git config *", "[hs][gv]* diff *", "[hs][gv]* log *",
   "gh api *", "gh search *", "gh [pi]* view *", "gh repo view *", "gh * diff *", "gh * list *",
   "kubectl get *", "kubectl describe *", "kubectl explain *", "helm template *", "docker inspect *", "docker compose config *",
   "terraform plan *", "terraform show *", "npm view *", "npm info *", "*npm ls *", "*npm list *", "cargo tree *",
   "cargo metadata *", "cargo expand *", "go list *"]
brief_programs:
  [cd, pushd, popd, ":", "true", "false", echo, printf, pwd, exit, break, continue, case, type, sleep, test, "[", "[[", for,
   read, set, seq, date, which, whoami, id, uname, nproc, hostname, basename, dirname, realpath, readlink, wc, tr, git rev-parse,
   Set-Location, Write-Output, ForEach-Object]
pass_through: [cat, head, tail, Select-Object]

# An expression meets a line without its indentation, and with one space at each end. The first list that fits decides.

passes:
  - '^ (ok|OK|PASS|PASSED|SKIP|SKIPPED|Passed|✔|✓|√|--- (PASS|SKIP):|=== (RUN|PAUSE|CONT)|# Subtest:) '
  - '^ \[ *(RUN|OK|PASSED|SKIPPED) *\] '
  - ' \.\.\. (ok|ignored|skipped|expected failure)[ ,]'
  - '::\S+ (PASSED|SKIPPED|XFAIL) '
  - ' (OK|Passed) +[0-9.]+ ?s(ec)? $'

quotes:
  - '^ >? ?\d* ?\| '

failures:
  - '[ :(\[](error|Error|ERROR|fatal|Fatal|FATAL|panic|PANIC|CRITICAL|SEVERE)( ?:[^:]|\]|\[\w+\]| [A-Z]+\d+)'
  - '[ :*\[](FAIL|FAILED|FAILURE|ERROR|FATAL|CRITICAL|TIMEOUT|ERR!)[ :!\]]'
  - '\w(Error|Exception|Failure)(:| \[| $)'
  - '^ (not ok|Bail out!|✖|✗|✘|×|✕|❌|●|E  |e:|Failed|Failure|Caused by:|npm error|Exception in|Unhandled|Uncaught)[ :/]'
  - '^ \d+\) '
  - '^ (___+ .* ___+|---- .* ----) $'
  - '^ \d+:\d+ +error '
  - '^ \S+:\d+:\d+: [EF]\d+ '
  - '\*\*\* ?(\[|No rule|Failed|Exception|Timeout)'
  - '(level=|"level": ?")(error|fatal|ERROR|FATAL)'
  - 'Traceback \(most|panicked at|undefined reference|Undefined symbol|multiple definition of|CMake Error|Sanitizer:'
  - 'Segmentation fault|core dumped|command not found|is not recognized as|Assertion .* failed|SIG(SEGV|ABRT)|DATA RACE|: Failure '

warnings:
  - '[ :(\[](warning|Warning|WARNING|warn|WARN)[ :\[\]]'
  - '\wWarning:'

progress:
  - '^ \[ *\d+(/\d+|%)\] '
  - '^ (Compiling|Checking|Building|Downloading|Downloaded|Installing|Collecting|Fetching|Linking|CC|CXX|LD|AR) '
  - '^ \[(INFO|DEBUG)\] (Running|Download|Tests run:)'

mentions:
  - '[ \[("]([Ee]rrors?|[Ff]ail(s|ed|ing|ures?)?|[Ff]atal|[Ee]xception|[Aa]bort(ed|ing)?|[Cc]rash(ed)?|[Kk]illed)[ :;,.!)\]"]'
  - ' ([Cc]annot|[Cc]an.t|[Cc]ould ?n.t|[Uu]nable to|[Nn]ot found|No such|denied|refused|timed out|[Uu]ndefined|[Ii]nvalid)[ :;,.]'
  - ' ([Uu]ne|[Ee])xpected[ :]| (E[A-Z]{4,}|[Mm]issing|[Mm]ismatch|Fehler|erreur|ошибка)[ :]|错误|失败|エラー'
  - '^ \S+\.\w+:\d+(:\d+)?: '
