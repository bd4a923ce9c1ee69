# yaml-language-server: $schema=../../generated/schema.json
name: apply_patch
doc: Add, change, move or delete several files at once. Nothing is applied unless every hunk fits exactly one place and no new path exists yet.
models: [gpt-4.1, gpt-5+, ~openai/gpt, gpt-chat-latest, gpt-oss, codex]
params:
  - name: input
    type: diff
    required: true
    aliases: [patch]
    complete_after: [End Patch]
    doc: |
      A patch of this form, without line numbers:
      *** Begin Patch
      *** Add File: new/path
      +each line
      *** Update File: old/path
      *** Move to: optional/new/path
      @@ optional line above the change
       unchanged line
      -removed line
      +added line
      *** Delete File: some/path
      *** End Patch
pi:
  - tool: edit
    handler: patch
    args: {input: "{input}"}
  - tool: write
    prefer_if: PI_CLINE_MULTI_BLOCK=write
    handler: patch
    args_of: edit
fallback:
  reply: Writing files is switched off in this pi session, so the patch was not applied.
examples:
  - files: {a.txt: "one\ntwo\n"}
    call: |
      <apply_patch>
      <input>
      *** Begin Patch
      *** Update File: a.txt
      @@
       one
      -two
      +2
      *** End Patch
      </input>
      </apply_patch>
    pi: {tool: edit, args: {path: a.txt, edits: [{oldText: "one\ntwo\n", newText: "one\n2\n"}]}}
  - files: {a.txt: "one\ntwo\n"}
    env: {PI_CLINE_MULTI_BLOCK: write}
    call: "<apply_patch><input>--- a/a.txt\n+++ b/a.txt\n@@ -2 +2 @@\n-two\n+2\n</input></apply_patch>"
    pi: {tool: write, args: {path: a.txt, content: "one\n2\n"}}
  - files: {old.txt: "x\n"}
    call: "<apply_patch><input>*** Delete File: old.txt</input></apply_patch>"
    pi: {tool: bash, args: {command: "rm -- 'old.txt'"}}
  - call: "<apply_patch><input>*** Delete File: old.txt</input></apply_patch>"
    tools: [read]
    told: not applied
