# yaml-language-server: $schema=../../generated/schema.json
name: use_subagents
doc: Give research tasks to other agents.
aliases: [spawn_agent]
params:
  - name: prompt_1
    type: prose
    required: true
    aliases: [task]
    doc: The first task.
  - name: prompt_2
    type: prose
    doc: The second task.
  - name: prompt_3
    type: prose
    doc: The third task.
  - name: prompt_4
    type: prose
    doc: The fourth task.
  - name: prompt_5
    type: prose
    doc: The fifth task.
pi:
  - tool: use_subagents
    forward: true
fallback:
  # pi-subagents wants the name of an agent, which only the model can choose. It may declare `subagent` only after a call
  # of `subagents_enable`.
  instead: [subagent, subagents_enable, Agent]
  reply: |
    This pi session has no subagents under that name, so none was started.
    Do the work yourself.
examples:
  - call: <use_subagents><prompt_1>Map the parser.</prompt_1></use_subagents>
    tools: [use_subagents]
    pi: {tool: use_subagents, args: {prompt_1: Map the parser.}}
  - call: <use_subagents><prompt_1>Map the parser.</prompt_1></use_subagents>
    told: none was started
