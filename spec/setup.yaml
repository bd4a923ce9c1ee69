# yaml-language-server: $schema=../generated/schema.json#/definitions/setup
# What a Cline user has set up, and where. A relative path is looked for in each folder from the top of the repository
# down to the working folder.

# If CLINE_DIR is set, it replaces this prefix in the paths below.
cline_folder: ~/.cline
# Cline's data folder: the first of these whose $VARIABLE is set. In a list of this kind, <data> stands for it.
data_folder: [$CLINE_DATA_DIR, $CLINE_DIR/data, ~/.cline/data]
# The extension's older storage is editor_storage below each of these that exists. A name may be a shell pattern.
# On macOS the editors are named, since a look into other programs' folders there makes the system ask the user.
editor_folders:
  - $XDG_CONFIG_HOME/*
  - ~/.config/*
  - $APPDATA/*
  - ~/Library/Application Support/Code*
  - ~/Library/Application Support/VSCodium*
  - ~/Library/Application Support/Cursor*
  - ~/Library/Application Support/Windsurf*
  - ~/Library/Application Support/Trae*
  - ~/Library/Application Support/Antigravity
  - ~/Library/Application Support/Kiro
  - ~/Library/Application Support/Positron
  - ~/Library/Application Support/Void
  - ~/.*-server*/data  # remote servers: .vscode-server, .cursor-server, .vscode-server-insiders
  - ~/.vscode-remote/data
  - ~/.local/share/code-server
  - ~/.var/app/*/config/*  # Flatpak
  - $VSCODE_PORTABLE/user-data
editor_storage: User/globalStorage/saoudrizwan.claude-dev

# An organization's folders are those that have this file. <managed> stands for each of them.
managed_marker: .cline/*/managed.json
endings: [.md, .markdown, .txt, .mdc]

# Each is a file, or a folder with its subfolders. If two files have the same name, the later path wins.
rules:
  [~/.agents/AGENTS.md, ~/.cline/rules, ~/Documents/Cline/Rules, ~/Cline/Rules, .windsurfrules, .cursorrules,
   .cursor/rules/*.mdc, .clinerules, .cline/rules, <managed>/rules.md]
rule_bytes: 131072
all_rules_bytes: 524288
workflows: [.clinerules/workflows, ~/Documents/Cline/Workflows, ~/.cline/workflows, .cline/workflows, <managed>/workflows]

# If two skills have the same name, the earlier path wins.
skills: [<managed>/skills, ~/.cline/skills, .claude/skills, .cline/skills, .clinerules/skills]

# Text between two --- lines is front matter only if it has a key that pi-cline uses, or one of these.
other_front_matter:
  [alwaysApply, trigger, title, author, version, tags, license, metadata, allowed-tools, argument-hint,
   disable-model-invocation]

# Each toggle maps a file's path, or an organization's name for it, to true or false. <hash> stands for the workspace.
toggle_files:
  [<data>/globalState.json, <data>/workspaces/<hash>/workspaceState.json, $WORKSPACE_STORAGE_DIR/workspaceState.json]
rule_toggles: [globalClineRulesToggles, localClineRulesToggles, localCursorRulesToggles, localWindsurfRulesToggles]
workflow_toggles: [globalWorkflowToggles, workflowToggles, remoteWorkflowToggles]
skill_toggles: [globalSkillsToggles, localSkillsToggles, remoteSkillsToggles]

# Hooks never run; if there are any, the user is told so.
hooks: [.clinerules/hooks, .cline/hooks, ~/.cline/hooks, ~/Documents/Cline/Hooks]
hook_events:
  [TaskStart, TaskResume, TaskCancel, TaskComplete, TaskError, PreToolUse, PostToolUse, UserPromptSubmit, PreCompact,
   SessionShutdown, Notification]
hook_endings: [sh, bash, zsh, js, mjs, cjs, ts, mts, cts, py, ps1]

# Of two MCP servers with one name, that of the earlier file counts, even if it is disabled.
mcp_settings: [$CLINE_MCP_SETTINGS_PATH, <data>/settings/cline_mcp_settings.json]
mcp_editor_settings: settings/cline_mcp_settings.json
mcp_older_settings: [~/Documents/Cline/MCP/cline_mcp_settings.json]
# An older file that Cline has merged into today's is not read: it still lists the servers that were deleted since.
mcp_merge_file: [<data>/globalState.json]
mcp_merge_key: __vscodeLegacyMcpSettingsMigration
# To Cline, a url without a type means SSE, which pi does not speak.
mcp_http_types: [streamableHttp, streamable-http, http]

slash_completions:
  [plan, act, resume, list, approve, approve off, approve risky, approve all, web, web on, web off, jobs, jobs stop,
   mcp, mcp on, mcp off, plan-model, act-model, handover,
   org, dialect, dialect xml, dialect native, dialect default, models, doctor, doctor --live]
compact_commands: [smol]
# These serve every provider, so they name no tool. A workflow or skill of the same name wins.
commands:
  - name: deep-planning
    description: Study the code, ask what is unclear, and write a plan for approval
    prompt: |
      Prepare a thorough plan for the task that follows, or, if none follows, for the one that we have been discussing.
      If there is no task yet, ask for it. Do not start on the work itself.

      1. Study. Read the code that the task touches, its callers, its tests and the project's conventions, until you could
         name every place that has to change. Keep commentary to a minimum meanwhile.
      2. Ask. If the code cannot settle something that would change the plan, ask me, in a few pointed questions.
      3. Write the plan, for a reader who has not seen this conversation: the goal and the approach; each file, type and
         function to add, change or remove; dependencies; risks; how the result is tested; and numbered steps, in an order
         that keeps the project working. Save it as implementation_plan.md. If you may not write files, or that file holds
         another plan, give it in your reply.
      4. Stop. Sum up the plan, and wait for my approval.
  - name: newrule
    description: Save what this conversation has taught as a rule in .clinerules
    prompt: |
      Write a rule file, so that later sessions in this project work the way that I want. Its subject is what follows, or,
      if nothing follows, the preferences and corrections that I have given in this conversation. If there are none, ask me
      what the rule should say.

      Make it a new Markdown file in the folder .clinerules at the top of the project, with a short hyphenated name. If
      .clinerules is a file, use the folder .cline/rules. Replace no existing rule. Open with a line on when the rule
      applies, and go on with brief, concrete instructions under headings. Put in only what I have said or shown and what
      will hold for other tasks too; do not retell the conversation. Then tell me the file's path.
  - name: newtask
    description: Sum up the work, and go on with it in a fresh session
    new_session: true
    prompt: |
      I want to go on in a fresh session, which will see nothing of this one but your next reply. Write that reply as its
      opening message: the goal and my requirements; what is done and what was decided, with the reasons; the files, names
      and commands that matter; what was tried and failed; and what comes next. If words of mine follow, they say what the
      new session is for. Use no tool, and add no remarks to me.
# pi's built-in commands, which a workflow must not shadow. pi's API does not list them.
pi_commands:
  [bug, changelog, clone, compact, copy, debug, exit, export, fork, hotkeys, import, login, logout, model, name, new, quit,
   reload, resume, scoped-models, session, settings, share, thinking, tree, trust]

mode_shortcut: ctrl+alt+a

# Under /cline approve risky, a command that deletes or moves is asked about even if the model has not flagged it.
# commands.yaml has the options of these programs.
risky_programs:
  [rm, rmdir, unlink, shred, mv, rimraf, git rm, git mv, git clean, git stash drop, git stash clear,
   git worktree remove, Remove-Item, Move-Item, Rename-Item]
program_runners:
  [sudo, doas, xargs, command, builtin, exec, env, time, timeout, nice, ionice, nohup, setsid, stdbuf, busybox, watch, npx,
   -exec, -execdir, -ok, -okdir]
risky_options: [-delete]
