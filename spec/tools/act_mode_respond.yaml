# yaml-language-server: $schema=../../generated/schema.json
name: act_mode_respond
doc: Report progress without ending your turn.
params:
  - name: response
    type: prose
    required: true
    doc: A short note.
show: [response]
examples:
  - call: <act_mode_respond><response>Halfway there.</response></act_mode_respond>
    shown: Halfway there.
