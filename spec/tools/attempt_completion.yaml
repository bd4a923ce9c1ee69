# yaml-language-server: $schema=../../generated/schema.json
name: attempt_completion
doc: End your turn with your final answer.
aliases: [submit_and_exit]
params:
  - name: result
    type: prose
    required: true
    aliases: [response, summary]
    doc: What you did or found, in Markdown. Do not repeat it outside the call.
  - name: command
    type: command
    hidden: true
    doc: A command that shows off the result. It is shown, never run.
show: [result, command]
ends_turn: true
claims: true
answer_tag: feedback
examples:
  - call: <attempt_completion><result>All tests pass.</result></attempt_completion>
    shown: All tests pass.
  - call: <attempt_completion><result>Built.</result><command>./app</command></attempt_completion>
    shown: "Built.\n\n```sh\n./app\n```"
