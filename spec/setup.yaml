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

# Hooks and MCP settings are not used; if they exist, the user is told so.
hooks: [.clinerules/hooks, .cline/hooks, ~/.cline/hooks, ~/Documents/Cline/Hooks]
hook_events:
  [TaskStart, TaskResume, TaskCancel, TaskComplete, TaskError, PreToolUse, PostToolUse, UserPromptSubmit, PreCompact,
   SessionShutdown, Notification]
hook_endings: [sh, bash, zsh, js, mjs, cjs, ts, mts, cts, py, ps1]
mcp_settings: [~/.cline/data/settings/cline_mcp_settings.json]

slash_completions:
  [plan, act, resume, list, approve, approve off, approve risky, approve all, web, web on, web off, jobs, jobs stop,
   org, dialect, dialect xml, dialect native, dialect default, models, doctor, doctor --live]
compact_commands: [smol, newtask]
# pi's built-in commands, which a workflow must not shadow. pi's API does not list them.
pi_commands:
  [bug, changelog, clone, compact, copy, debug, exit, export, fork, hotkeys, import, login, logout, model, name, new, quit,
   reload, resume, scoped-models, session, settings, share, thinking, tree, trust]

mode_shortcut: ctrl+alt+a

# Under /cline approve risky, a command that deletes or moves is asked about even if the model has not flagged it.
# commands.yaml has the options of these programs.
risky_programs: [rm, rmdir, unlink, shred, mv, rimraf, git rm, git mv, git clean, git stash drop, git stash clear]
program_runners:
  [sudo, doas, xargs, command, builtin, exec, env, time, timeout, nice, ionice, nohup, setsid, stdbuf, busybox, watch, npx,
   -exec, -execdir, -ok, -okdir]
risky_options: [-delete]
