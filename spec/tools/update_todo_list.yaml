# yaml-language-server: $schema=../../generated/schema.json
name: update_todo_list
doc: Update the checklist, as Roo Code spells it.
hidden: true
params:
  - name: todos
    type: checklist
    doc: The whole list, one item to a line.
show: [todos]
examples:
  - call: "<update_todo_list><todos>[x] Read\n[-] Write\n[ ] Test</todos></update_todo_list>"
    shown: "- [x] Read\n- [ ] Write\n- [ ] Test"
