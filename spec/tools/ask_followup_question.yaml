# yaml-language-server: $schema=../../generated/schema.json
name: ask_followup_question
doc: Ask the user what your tools cannot find out, and wait.
aliases: [ask_question]
subject: [question]
params:
  - name: question
    type: prose
    required: true
    doc: One clear question.
  - name: options
    type: list
    aliases: [follow_up]
    doc: Two to five possible answers.
show: [question, options]
ends_turn: true
answer_tag: answer
examples:
  - call: |
      <ask_followup_question>
      <question>Which port?</question>
      <options>["80", "8443"]</options>
      </ask_followup_question>
    shown: "Which port?\n\n1. 80\n2. 8443"
  - call: |
      <ask_followup_question>
      <question>Which port?</question>
      <follow_up><suggest>80</suggest><suggest mode="code">8443, if a < b</suggest></follow_up>
      </ask_followup_question>
    shown: "Which port?\n\n1. 80\n2. 8443, if a < b"
