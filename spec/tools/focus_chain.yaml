# yaml-language-server: $schema=../../generated/schema.json
name: focus_chain
doc: Update the checklist and do nothing else.
hidden: true
show: [task_progress]
examples:
  - call: <focus_chain><task_progress>- [x] Read the code</task_progress></focus_chain>
    shown: "- [x] Read the code"
