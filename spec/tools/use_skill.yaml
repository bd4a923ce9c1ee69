# yaml-language-server: $schema=../../generated/schema.json
name: use_skill
doc: Load the instructions of one of the available skills.
aliases: [skills]
read_only: true
params:
  - name: skill_name
    type: string
    required: true
    aliases: [skill]
    doc: The skill's exact name.
pi:
  - tool: read
    handler: skill_lookup
    args: {name: "{skill_name}"}
fallback:
  reply: This pi session has no skills to load.
examples:
  - call: <use_skill><skill_name>review</skill_name></use_skill>
    system: <available_skills><skill><name>review</name><location>/skills/review/SKILL.md</location></skill></available_skills>
    pi: {tool: read, args: {path: /skills/review/SKILL.md}}
  - call: <use_skill><skill_name>review</skill_name></use_skill>
    told: no skills
