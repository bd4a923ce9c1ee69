# yaml-language-server: $schema=../generated/schema.json#/definitions/jobs
# When the turn stops waiting for a command, and what a command's status means. docs/commands.md explains the rules.

server_seconds: 7
server_ready_seconds: 2
ready_seconds: 6
other_seconds: 600

# These expressions meet one program with its words, each followed by a space.

launchers:
  - '(uv|poetry|pipenv|pdm|hatch|conda) run |bundle exec |(npm|pnpm|yarn) (exec|dlx) |(pnpm|yarn|bunx) '
  - '(python[0-9.]*|py) (-[uB] )?(-m )?|(ruby|php) '

servers:
  - '(npm|pnpm|yarn|bun|deno|turbo|nx|make|just|task) (\S+ )*(dev|develop|start|serve|server|preview|storybook|(\S+:)?watch)(:\S+)? '
  - 'vite(@\S+)? (-|dev |serve |preview |$)'
  - '(next|nuxt|nuxi|astro|remix|gatsby|expo|react-scripts|react-native|wrangler|netlify|vercel|storybook|tauri) (dev|develop|start|preview) '
  - '(ng|webpack|vue-cli-service|hugo|jekyll|mkdocs|mdbook|trunk|artisan|ollama|rails) (serve|server|s) '
  - '(nodemon|ts-node-dev|webpack-dev-server|http-server|live-server|serve|json-server|browser-sync|watchexec|air|ngrok) '
  - '(http\.server|uvicorn|gunicorn|hypercorn|daphne|puma|redis-server|mongod|jupyter[ -](lab|notebook)) '
  - '(\S*manage\.py|django-admin) runserver |(flask|streamlit|fastapi) (\S+ )*(run|dev) |php -S |mix phx\.server '
  - '(cargo|dotnet|tsx) watch |(mvnw?|gradlew?) (\S+ )*(spring-boot:run|quarkus:dev|bootRun) '
  - 'docker[ -]compose (\S+ )*up |kubectl port-forward '
  - '(tail|journalctl|(docker|kubectl) (\S+ )?logs) (\S+ )*(-[fF]|--follow) '
  - 'Get-Content (\S+ )*-[Ww]ait '
  - '(tsc|rollup|sass|tailwindcss) (\S+ )*-w |(\S+ )+--watch(All)?(=true)? '

not_servers:
  - ' (--help|--version|--check|--detach|--wait|--abort-on-container-exit|--exit-code-from|--watch(All)?=false) '
  - '^docker.* -d |^gh |^\S+ (i|install|add|remove|uninstall|update|view|info|ci) '

finite:
  - '[ /:_.-](tests?|specs?|e2e|checks?|lint|install|ci|bench|verify)[ /:_.-]|[ /:_.-](build|compile|package)[ :_.-]'
  - '^(\S+ ){0,2}(pytest|unittest|tox|nox|jest|vitest|mocha|ctest|rspec|phpunit|playwright|cypress|tsc|ninja|cmake) '
  - '^(tests?|build|check)[_.-]|^make (-\S+ |all )*$|^(curl|wget|kill|pkill|cat|head|tail|grep|rg|git|gh|Get-Content|Select-String) '

# These meet a line of output in lower case, without its indentation, and with one space at each end.

listening:
  - ' (listening|serving)[.:!]* |(running|started|available|ready|live|up) (on|at):? +(https?://|port |localhost|\S*:\d)'
  - '(server|app|application) (is |has )?(now )?(running|started|ready)|accept(ing)? connections|startup complete'
  - ' local: | ready in \d|(press|hit|use|with) (ctrl|control).c|started \S+ in [0-9.]+ seconds'

watching:
  - ' (watching|waiting) (for )?(\S+ ){0,2}(changes|modifications)| watching( files| path| for|[.: ]*$)|watch (mode|usage)'
  - 'is watching|press \S+ to (quit|exit)'

working:
  - '^ (ok|not ok|pass|passed|fail|skip|--- (pass|fail):|=== run|# subtest:) |^ (✔|✓|√|✖|✗) .*(test|should|\d ?ms\))| \.\.\. ok | passed $'
  - '^ (running )?(test|case|step|suite)s?[ :_]|^ \[ *(\d+(/\d+|%)|run|ok) *\]|^ (compiling|building|linking|downloading|installing) '

# Waiting

waits: ['sleep|Sleep|wait|Wait|watch|poll|[Tt]imeout [0-9]|setTimeout|--retry']
wait_seconds: 1

# Status 1

answers:
  - '^([ef]?grep|rg|ag|ack|findstr|where|fc|git grep|diff|cmp|test|\[|\[\[|which|type|command -[vV]|pgrep|pidof|lsof|git check-ignore) '
  - '^git (diff (\S+ )*--(exit-code|quiet|no-index)|merge-base --is-ancestor|config --get\S*) '
bystanders: [cd, pushd, echo, printf, pwd, cat, head, tail, ls, wc, sleep, "true", ":"]
complaints: ["sh: line ", "o such file or directory", ": Permission denied", ": Not a directory", ": Is a directory", "sudo: "]
powershell_complaints: [CategoryInfo, is not recognized as, "fatal: ", "error:", "ERROR:", "(os error ", "Line |"]
early_exits: ['(^|[ ;&|({]|\s)(set|exit|else|elif|case|trap)(\s|;|$)']

# git

editors:
  - {key: core.editor, unless: ['core\.editor|(^|\W)(EDITOR|VISUAL)=']}
  - {key: sequence.editor, unless: ['(core|sequence)\.editor|(^|\W)(GIT_EDITOR|EDITOR|VISUAL)=']}
editor_variables: [GIT_EDITOR, GIT_SEQUENCE_EDITOR]
accepts_message: [--continue, --autosquash]
