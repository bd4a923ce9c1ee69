# yaml-language-server: $schema=../../generated/schema.json
name: browser_action
doc: Control a web browser.
params:
  - name: action
    type: string
    required: true
    doc: One of launch, click, type, scroll_down, scroll_up and close.
  - name: url
    type: string
    doc: The page to launch.
  - name: coordinate
    type: string
    doc: Where to click, as x,y.
  - name: text
    type: snippet
    doc: What to type.
pi:
  - tool: browser_action
    forward: true
fallback:
  reply: This pi session has no browser, so nothing was done.
examples:
  - call: <browser_action><action>close</action></browser_action>
    tools: [browser_action]
    pi: {tool: browser_action, args: {action: close}}
  - call: <browser_action><action>close</action></browser_action>
    told: no browser
