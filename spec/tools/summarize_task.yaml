# yaml-language-server: $schema=../../generated/schema.json
name: summarize_task
doc: Summarize the work before the context runs out.
params:
  - name: context
    type: prose
    required: true
    doc: The summary.
fallback:
  reply: |
    pi shortens the conversation itself when it must, so nothing was cut.
    Carry on.
examples:
  - call: <summarize_task><context>So far, a and b.</context></summarize_task>
    told: nothing was cut
