# yaml-language-server: $schema=../generated/schema.json#/definitions/setup
# What a Cline user has set up, and where. A place is relative to the project unless it starts with ~.

# CLINE_DIR stands in for this start of a place.
cline_folder: ~/.cline
endings: [.md, .markdown, .txt]

# Each is a file or a folder of files. Of two with one name, the later wins.
rules: [~/.agents/AGENTS.md, ~/.cline/rules, ~/Documents/Cline/Rules, ~/Cline/Rules, .clinerules, .cline/rules]
rule_bytes: 131072
all_rules_bytes: 524288
workflows: [.clinerules/workflows, ~/Documents/Cline/Workflows, ~/.cline/workflows, .cline/workflows]

# Of two with one name, the earlier wins.
skills: [.clinerules/skills, .cline/skills, .claude/skills, ~/.cline/skills]

# These are only named in a notice.
hooks: [.clinerules/hooks, .cline/hooks, ~/.cline/hooks, ~/Documents/Cline/Hooks]
mcp_settings: [~/.cline/data/settings/cline_mcp_settings.json]

slash_completions:
  [plan, act, approve, approve off, approve risky, approve all, web, web on, web off, org, dialect, dialect xml,
   dialect native, models, doctor, doctor --live]
compact_commands: [smol, newtask]
# pi does not list its own among the commands that it tells an extension of.
pi_commands:
  [bug, changelog, clone, compact, copy, debug, exit, export, fork, hotkeys, import, login, logout, model, name, new, quit,
   reload, resume, scoped-models, session, settings, share, thinking, tree, trust]

mode_shortcut: ctrl+alt+a

# Under /cline approve risky, a command that deletes or moves is asked about even if the model has not flagged it.
risky_programs: [rm, rmdir, unlink, shred, mv]
program_runners: [sudo, xargs, git, command, exec, env, then, do, else, -exec, -execdir]
risky_options: [-delete]
