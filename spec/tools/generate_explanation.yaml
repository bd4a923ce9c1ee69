# yaml-language-server: $schema=../../generated/schema.json
name: generate_explanation
doc: Fetch the changes between two git revisions, to explain them in the reply.
hidden: true
read_only: true
params:
  - name: title
    type: string
    advisory: true
    doc: What the changes are about.
  - name: from_ref
    type: string
    required: true
    doc: The earlier revision.
  - name: to_ref
    type: string
    default: ""
    doc: The later revision; by default the working tree.
pi:
  - tool: bash
    when: to_ref
    args:
      command: {shell: "{msys_as_typed}git --no-pager diff --end-of-options {from_ref} {to_ref} --{git_unignored}"}
  - tool: bash
    args:
      command: {shell: "{msys_as_typed}git --no-pager diff --end-of-options {from_ref} --{git_unignored}"}
  - tool: powershell
    when: to_ref
    args:
      command: {shell: "git --no-pager diff --end-of-options {from_ref} {to_ref} '--'{ps_git_unignored}"}
  - tool: powershell
    args:
      command: {shell: "git --no-pager diff --end-of-options {from_ref} '--'{ps_git_unignored}"}
fallback:
  reply: |
    This pi session cannot run git, so there is no diff to show.
    Explain the changes in your reply.
examples:
  - call: <generate_explanation><from_ref>v1</from_ref><to_ref>v2</to_ref></generate_explanation>
    pi: {tool: bash, args: {command: "git --no-pager diff --end-of-options 'v1' 'v2' --"}}
  - call: <generate_explanation><from_ref>HEAD</from_ref></generate_explanation>
    pi: {tool: bash, args: {command: "git --no-pager diff --end-of-options 'HEAD' --"}}
  - call: <generate_explanation><from_ref>HEAD</from_ref></generate_explanation>
    tools: [read]
    told: cannot run git
  - call: <generate_explanation><from_ref>v1</from_ref><to_ref>v2</to_ref></generate_explanation>
    tools: [powershell]
    pi: {tool: powershell, has: {command: "'v1' 'v2' '--'"}}
  - call: <generate_explanation><from_ref>HEAD</from_ref></generate_explanation>
    tools: [powershell]
    pi: {tool: powershell, has: {command: "'HEAD' '--'"}}
