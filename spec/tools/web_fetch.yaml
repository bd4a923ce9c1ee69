# yaml-language-server: $schema=../../generated/schema.json
name: web_fetch
doc: Fetch a web page.
aliases: [fetch_web_content]
read_only: true
params:
  - name: url
    type: string
    required: true
    doc: The page's address.
  - name: prompt
    type: prose
    doc: What to look for in it.
  - name: requests
    type: batch
    hidden: true
    doc: Several pages at once.
pi:
  - tool: web_fetch
    forward: true
  - tool: cline_web_fetch
    args: {url: "{url}", prompt: {param: prompt}}
  # pi-web-access
  - tool: fetch_content
    args: {url: "{url}", prompt: {param: prompt}}
fallback:
  instead: [fetch_content, webfetch, fetch_url, fetch]
  reply: |
    This pi session has no tool for web pages, so nothing was fetched; /cline web on adds one.
    If you can run commands, try curl.
examples:
  - call: <web_fetch><url>https://example.com</url></web_fetch>
    pi: {tool: cline_web_fetch, args: {url: "https://example.com"}}
  - call: <web_fetch><url>https://example.com</url></web_fetch>
    tools: [web_fetch]
    pi: {tool: web_fetch, args: {url: "https://example.com"}}
  - call: <web_fetch><url>https://example.com</url></web_fetch>
    tools: [fetch_content]
    pi: {tool: fetch_content, args: {url: "https://example.com"}}
  - call: <web_fetch><url>https://example.com</url></web_fetch>
    told: nothing was fetched
