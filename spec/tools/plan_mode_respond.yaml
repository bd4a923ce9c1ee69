# yaml-language-server: $schema=../../generated/schema.json
name: plan_mode_respond
doc: Present a plan that the user asked for, and wait.
params:
  - name: response
    type: prose
    required: true
    doc: The plan.
  - name: options
    type: list
    hidden: true
    doc: Choices for the user.
  - name: needs_more_exploration
    type: bool
    hidden: true
    advisory: true
    doc: Accepted and ignored; the turn ends all the same.
show: [response, options]
ends_turn: true
claims: true
examples:
  - call: <plan_mode_respond><response>First a, then b.</response></plan_mode_respond>
    shown: First a, then b.
