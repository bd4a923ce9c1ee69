# yaml-language-server: $schema=../../generated/schema.json
name: use_mcp_tool
doc: Call a tool of a connected MCP server.
label: [mcp, "{server_name}/{tool_name}", "{arguments}"]
params:
  - name: server_name
    type: string
    required: true
    aliases: [server]
    names_server: true
    doc: The server.
  - name: tool_name
    type: string
    required: true
    aliases: [tool]
    doc: The tool, as the server names it.
  - name: arguments
    type: json
    default: "{}"
    doc: The tool's arguments, as one object.
pi:
  - tool: use_mcp_tool
    forward: true
  - tool: mcp__*
    handler: mcp_lookup
    args: {server: "{server_name}", tool: "{tool_name}", arguments: "{arguments}"}
  # pi cuts a long name to 55 characters and adds a hash.
  - tool: codemode
    reaches: mcp__{server_name}
    args:
      code:
        script: |-
          const name = ("mcp__" + {server_name}.replace(/^mcp__/, "") + "__" + {tool_name}).replace(/\W/g, "_");
          const cut = ALL_TOOLS.filter((t) => name.length > 64 && t.name.startsWith(name.slice(0, 55)));
          const result = await tools[cut.length === 1 ? cut[0].name : name]({arguments});
          for (const part of result.content ?? [result]) part.type === "image" ? image(part) : text(part.text ?? part);
          if (result.isError) throw new Error("The MCP tool reported a failure.");
  - tool: tool_search
    reaches: mcp__{server_name}
    retry: true
    args: {query: "{server_name} {tool_name}"}
  # The gateway of pi-mcp-adapter.
  - tool: mcp
    args: {server: "{server_name}", tool: "{tool_name}", args: "{arguments}"}
  # Its tool for one server, where the gateway is switched off.
  - tool: mcp__*
    handler: mcp_proxy
    args_of: mcp
fallback:
  reply: No such MCP tool is connected to this pi session, so nothing was called.
  instead: [mcp]
examples:
  - call: <use_mcp_tool><server_name>s</server_name><tool_name>t</tool_name></use_mcp_tool>
    tools: [use_mcp_tool]
    pi: {tool: use_mcp_tool, args: {server_name: s, tool_name: t}}
  - call: |
      <use_mcp_tool>
      <server_name>my-srv</server_name>
      <tool_name>get.weather</tool_name>
      <arguments>{"city": "Oslo"}</arguments>
      </use_mcp_tool>
    tools: [mcp__my_srv__get_weather]
    pi: {tool: mcp__my_srv__get_weather, args: {city: Oslo}}
  - call: <use_mcp_tool><server_name>s"</server_name><tool_name>t</tool_name></use_mcp_tool>
    tools: [codemode]
    pi: {tool: codemode, has: {code: '"mcp__" + "s\"".replace(/^mcp__/, "") + "__" + "t"'}}
  - call: <use_mcp_tool><server_name>s</server_name><tool_name>t</tool_name></use_mcp_tool>
    tools: [tool_search]
    pi: {tool: tool_search, args: {query: s t}}
  - call: <use_mcp_tool><server_name>s</server_name><tool_name>t</tool_name></use_mcp_tool>
    tools: [mcp, mcp__s]
    pi: {tool: mcp, args: {server: s, tool: t, args: {}}}
  - call: <use_mcp_tool><server_name>s</server_name><tool_name>t</tool_name></use_mcp_tool>
    tools: [mcp__s]
    pi: {tool: mcp__s, has: {tool: t}}
  - call: <use_mcp_tool><server_name>s</server_name><tool_name>t</tool_name></use_mcp_tool>
    told: nothing was called
