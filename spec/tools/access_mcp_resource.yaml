# yaml-language-server: $schema=../../generated/schema.json
name: access_mcp_resource
doc: Read a resource of a connected MCP server.
read_only: true
params:
  - name: server_name
    type: string
    required: true
    aliases: [server]
    names_server: true
    doc: The server.
  - name: uri
    type: string
    required: true
    doc: The resource's URI.
pi:
  - tool: access_mcp_resource
    forward: true
  - tool: read_mcp_resource
    args: {server: "{server_name}", uri: "{uri}"}
  - tool: codemode
    reaches: read_mcp_resource
    args:
      code:
        script: "return await tools.read_mcp_resource({ server: {server_name}, uri: {uri} });"
  - tool: tool_search
    reaches: read_mcp_resource
    retry: true
    args: {query: read_mcp_resource}
fallback:
  reply: No MCP server with resources is connected to this pi session, so nothing was read.
  # pi-mcp-adapter reads a resource by a tool that is named after it, not by its URI.
  instead: [mcp]
examples:
  - call: <access_mcp_resource><server_name>s</server_name><uri>x://y</uri></access_mcp_resource>
    tools: [access_mcp_resource]
    pi: {tool: access_mcp_resource, args: {server_name: s, uri: "x://y"}}
  - call: <access_mcp_resource><server_name>s</server_name><uri>x://y</uri></access_mcp_resource>
    tools: [read_mcp_resource]
    pi: {tool: read_mcp_resource, args: {server: s, uri: "x://y"}}
  - call: <access_mcp_resource><server_name>s</server_name><uri>x://y</uri></access_mcp_resource>
    tools: [codemode]
    pi: {tool: codemode, has: {code: '{ server: "s", uri: "x://y" }'}}
  - call: <access_mcp_resource><server_name>s</server_name><uri>x://y</uri></access_mcp_resource>
    tools: [tool_search]
    pi: {tool: tool_search, args: {query: read_mcp_resource}}
  - call: <access_mcp_resource><server_name>s</server_name><uri>x://y</uri></access_mcp_resource>
    told: nothing was read
