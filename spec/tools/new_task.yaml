# yaml-language-server: $schema=../../generated/schema.json
name: new_task
doc: Hand the work over to a fresh conversation.
params:
  - name: context
    type: prose
    required: true
    doc: All that the new conversation needs to know.
pi:
  - tool: new_task
    forward: true
fallback:
  new_session: context
  reply: |
    The context was shown to the user, but no new session was started.
    Carry on here.
examples:
  - call: <new_task><context>Tests are next.</context></new_task>
    tools: [new_task]
    pi: {tool: new_task, args: {context: Tests are next.}}
  - call: <new_task><context>Tests are next.</context></new_task>
    told: no new session was started
