/* Generated from spec/messages.yaml. Edit that and run `npm run generate`. */
export const say = {
  approve_no: (): string => "No",
  approve_yes: (): string => "Yes",
  binary_cannot_start: (code: string): string => "Cannot start the pi-cline binary (" + String(code) + "); rebuild it, or correct PI_CLINE_BIN.",
  binary_did_not_start: (said: string): string => "The pi-cline binary did not start (" + String(said) + "); rebuild it, or correct PI_CLINE_BIN.",
  binary_no_credentials: (): string => "The pi-cline binary returned no credentials; rebuild it.",
  binary_other_protocol: (version: number): string => "The pi-cline binary does not speak protocol version " + String(version) + "; rebuild it, or correct PI_CLINE_BIN.",
  binary_terminated: (said: string): string => "The pi-cline subprocess terminated (" + String(said) + "); try again.",
  build_failed: (log: string): string => "pi-cline could not be built; the compiler's output is in " + String(log),
  build_waiting: (): string => "Waiting for another pi to build pi-cline",
  building: (): string => "Building pi-cline, once",
  building_at: (percent: number): string => "Building pi-cline, once: " + String(percent) + "%",
  compact_description: (): string => "Compact the conversation, as /compact does",
  file_left_out: (path: string, reason: string): string => String(path) + " is left out: " + String(reason),
  file_not_utf8: (): string => "it seems to be UTF-16 or binary; save it as UTF-8",
  file_over_limit: (limit: number): string => "it is larger than " + String(limit) + " kB; split it",
  hooks_found: (path: string): string => "hooks in " + String(path),
  login_open_or_paste: (): string => "Press Enter to open the browser, or paste an API key:",
  login_paste_instead: (fault: string): string => String(fault) + "\nYou can paste an API key instead:",
  mcp_found: (path: string): string => "MCP servers in " + String(path),
  mode_description: (): string => "Switch Cline between Plan and Act",
  mode_footer: (mode: string): string => "Cline mode: " + String(mode),
  mode_overruled: (): string => "PI_CLINE_MODE is set, and wins over the choice made here.",
  mode_set: (mode: string): string => "Mode: " + String(mode) + ". It holds for Cline models in this session.",
  name_taken: (path: string): string => "Left out, since its name is taken: " + String(path),
  not_approved: (): string => "The user did not approve this, so it was not run. Ask what they would like instead.",
  not_carried: (things: string, manual: string): string => "pi-cline does not run Cline's " + String(things) + ". See " + String(manual),
  notice_carry_on: (): string => "Carry on.",
  notice_description: (): string => "Shows a notice from the Cline provider. Not for models to call.",
  picker_title: (): string => "Pick an answer, or just type one",
  plan_approved: (): string => "Go ahead with the plan.",
  plan_go_on: (): string => "Carry it out in Act mode",
  plan_title: (): string => "Pick what comes next, or type to go on planning",
  request_cancelled: (): string => "Cancelled.",
  session_closed: (): string => "The session was closed.",
  skill_loaded: (name: string, path: string): string => "Skill " + String(name) + ": " + String(path),
  skill_pointer: (path: string): string => "This skill's instructions are in " + String(path) + ". Read that file and follow it. Its relative paths start at its own folder.",
  slash_description: (): string => "Cline account, Plan and Act, approval, web, dialect and doctor",
  upcoming_call: (call: string): string => "▸ " + String(call),
  web_tool_description: (): string => "Used by pi-cline for the model's web calls.",
  widget_done: (count: number): string => "✓ " + String(count) + " done",
  widget_more: (count: number): string => "… and " + String(count) + " more",
  workflow_description: (path: string): string => "Cline workflow from " + String(path),
  workflow_loaded: (name: string, path: string): string => "Workflow /" + String(name) + ": " + String(path),
};

/* spec/setup.yaml */
export const setup = {
  "cline_folder": "~/.cline",
  "endings": [
    ".md",
    ".markdown",
    ".txt"
  ],
  "rules": [
    "~/.agents/AGENTS.md",
    "~/.cline/rules",
    "~/Documents/Cline/Rules",
    "~/Cline/Rules",
    ".clinerules",
    ".cline/rules"
  ],
  "rule_bytes": "131072",
  "all_rules_bytes": "524288",
  "workflows": [
    ".clinerules/workflows",
    "~/Documents/Cline/Workflows",
    "~/.cline/workflows",
    ".cline/workflows"
  ],
  "skills": [
    ".clinerules/skills",
    ".cline/skills",
    ".claude/skills",
    "~/.cline/skills"
  ],
  "hooks": [
    ".clinerules/hooks",
    ".cline/hooks",
    "~/.cline/hooks",
    "~/Documents/Cline/Hooks"
  ],
  "mcp_settings": [
    "~/.cline/data/settings/cline_mcp_settings.json"
  ],
  "compact_commands": [
    "smol",
    "newtask"
  ],
  "pi_commands": [
    "bug",
    "changelog",
    "clone",
    "compact",
    "copy",
    "debug",
    "exit",
    "export",
    "fork",
    "hotkeys",
    "import",
    "login",
    "logout",
    "model",
    "name",
    "new",
    "quit",
    "reload",
    "resume",
    "scoped-models",
    "session",
    "settings",
    "share",
    "thinking",
    "tree",
    "trust"
  ],
  "mode_shortcut": "ctrl+alt+a",
  "risky_programs": [
    "rm",
    "rmdir",
    "unlink",
    "shred",
    "mv"
  ],
  "program_runners": [
    "sudo",
    "xargs",
    "git",
    "command",
    "exec",
    "env",
    "then",
    "do",
    "else",
    "-exec",
    "-execdir"
  ],
  "risky_options": [
    "-delete"
  ]
}
