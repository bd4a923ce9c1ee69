# yaml-language-server: $schema=../../generated/schema.json
name: execute_command
doc: Run a command in a fresh shell.
aliases: [bash, run_commands]
params:
  - name: command
    type: command
    required: true
    aliases: [cmd]
    doc: The command line.
  - name: timeout
    type: int
    advisory: true
    milliseconds_from: 5000
    doc: Seconds until it is stopped. Leave it out for a server.
  - name: requires_approval
    type: bool
    hidden: true
    advisory: true
    flags_risk: true
    doc: Give true if it deletes, overwrites, installs, publishes or reaches outside the project, and else false.
  - name: cwd
    type: path
    hidden: true
    default: "."
    aliases: [workdir, working_directory]
    doc: The folder to run it in.
  - name: args
    type: words
    hidden: true
    default: "[]"
    doc: Further words of the command.
  - name: commands
    type: batch
    hidden: true
    doc: Several commands, run in order.
pi:
  - tool: bash
    handler: patch_command
    args:
      command: "{command}"
      programs: apply_patch applypatch
      cwd: {param: cwd}
  - tool: bash
    when: cwd
    args:
      command: {shell: "CDPATH= cd -- {cwd} && eval {command}{args}"}
      timeout: {param: timeout}
  - tool: bash
    args:
      command: "{command}{args}"
      timeout: {param: timeout}
  - tool: powershell
    handler: patch_command
    args_of: bash
  - tool: powershell
    when: cwd
    args:
      command: {shell: "Set-Location -ErrorAction Stop -LiteralPath {cwd}; {command}{args}"}
      timeout: {param: timeout}
  - tool: powershell
    args:
      command: "{command}{args}"
      timeout: {param: timeout}
fallback:
  reply: Running commands is switched off in this pi session, so nothing was run.
examples:
  - files: {a.txt: "one\n"}
    call: |
      <execute_command><command>apply_patch <<'EOF'
      *** Begin Patch
      *** Update File: a.txt
      -one
      +1
      *** End Patch
      EOF</command></execute_command>
    pi: {tool: edit, args: {path: a.txt, edits: [{oldText: "one\n", newText: "1\n"}]}}
  - call: <execute_command><command>make</command><cwd>sub</cwd></execute_command>
    pi: {tool: bash, has: {command: "cd -- 'sub' && eval 'make'"}}
  - call: <execute_command><command>make test</command><timeout>90</timeout></execute_command>
    pi: {tool: bash, args: {command: make test, timeout: 90}}
  - call: <execute_command><command>make</command><timeout>120000</timeout></execute_command>
    pi: {tool: bash, args: {command: make, timeout: 120}}
  - call: <execute_command><command>make</command><timeout>7200</timeout></execute_command>
    pi: {tool: bash, args: {command: make, timeout: 7200}}
  - call: '<run_commands><commands>[{"command": "echo", "args": ["a b"]}]</commands></run_commands>'
    pi: {tool: bash, args: {command: "echo 'a b'"}}
  - call: <execute_command><command>make</command></execute_command>
    tools: [read]
    told: nothing was run
  - call: <execute_command><command>make</command><cwd>it's</cwd></execute_command>
    tools: [powershell]
    pi: {tool: powershell, has: {command: "-LiteralPath 'it''s'; make"}}
  - call: '<run_commands><commands>[{"command": "echo", "args": ["a’ $b"]}]</commands></run_commands>'
    tools: [powershell]
    pi: {tool: powershell, has: {command: "echo 'a’’ $b'"}}
  - files: {a.txt: "one\n"}
    call: "<execute_command><command>apply_patch <<'EOF'\n*** Delete File: a.txt\nEOF</command></execute_command>"
    tools: [edit, powershell]
    pi: {tool: powershell, args: {command: "Remove-Item -Force -LiteralPath 'a.txt'"}}
