# yaml-language-server: $schema=../../generated/schema.json
name: act_mode_respond
doc: Tell the user how the work is going, and carry on.
params:
  - name: response
    type: prose
    required: true
    doc: A short note.
show: [response]
examples:
  - call: <act_mode_respond><response>Halfway there.</response></act_mode_respond>
    shown: Halfway there.
