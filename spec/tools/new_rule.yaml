# yaml-language-server: $schema=../../generated/schema.json
name: new_rule
doc: Save a rule file, which the next request loads.
hidden: true
params:
  - name: path
    type: path
    required: true
    aliases: [absolutePath]
    doc: The file, usually under .clinerules/.
  - name: content
    type: text
    required: true
    doc: The rule, in Markdown.
routes_of: write_to_file
fallback:
  reply: Writing files is switched off in this pi session, so no rule was saved.
examples:
  - call: <new_rule><path>.clinerules/style.md</path><content>Use tabs.</content></new_rule>
    pi: {tool: write, args: {path: .clinerules/style.md, content: Use tabs.}}
  - call: <new_rule><path>a.md</path><content>b</content></new_rule>
    tools: [read]
    told: no rule was saved
