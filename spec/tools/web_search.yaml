# yaml-language-server: $schema=../../generated/schema.json
name: web_search
doc: Search the web.
read_only: true
params:
  - name: query
    type: string
    required: true
    doc: What to search for.
  - name: allowed_domains
    type: list
    doc: Search only these domains.
  - name: blocked_domains
    type: list
    doc: Leave out these domains.
pi:
  - tool: web_search
    forward: true
  - tool: cline_web_search
    args: {query: "{query}", allowed_domains: {param: allowed_domains}, blocked_domains: {param: blocked_domains}}
fallback:
  instead: [websearch, search_web]
  reply: This pi session has no web search, so nothing was searched. The user can switch one on with /cline web.
examples:
  - call: <web_search><query>meson</query><allowed_domains>["a.org"]</allowed_domains></web_search>
    pi: {tool: cline_web_search, args: {query: meson, allowed_domains: [a.org]}}
  - call: <web_search><query>meson wraps</query></web_search>
    tools: [web_search]
    pi: {tool: web_search, args: {query: meson wraps}}
  - call: <web_search><query>meson wraps</query></web_search>
    told: no web search
