# yaml-language-server: $schema=../../generated/schema.json
name: condense
doc: Replace the conversation with a summary.
params:
  - name: context
    type: prose
    required: true
    doc: The summary.
fallback:
  reply: |
    pi shortens the conversation itself when it must, or when the user types /compact, so nothing was cut.
    Carry on.
examples:
  - call: <condense><context>So far, a and b.</context></condense>
    told: nothing was cut
