# yaml-language-server: $schema=../../generated/schema.json
name: load_mcp_documentation
doc: Load a guide to writing MCP servers.
read_only: true
pi:
  - tool: load_mcp_documentation
    forward: true
fallback:
  reply: No MCP guide comes with this pi session, so nothing was loaded. pi's own documentation says how it connects to servers.
examples:
  - call: <load_mcp_documentation></load_mcp_documentation>
    tools: [load_mcp_documentation]
    pi: {tool: load_mcp_documentation, args: {}}
  - call: <load_mcp_documentation></load_mcp_documentation>
    told: nothing was loaded
