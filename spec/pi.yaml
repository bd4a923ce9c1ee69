# yaml-language-server: $schema=../generated/schema.json#/definitions/pi
# What we know of pi itself.

tools:
  - name: read
    active: true
    args:
      path: {type: path, required: true}
      offset: int
      limit: int
  - name: write
    active: true
    changes: true
    args:
      path: {type: path, required: true}
      content: {type: text, required: true}
  - name: edit
    active: true
    changes: true
    args:
      path: {type: path, required: true}
      edits: {type: json, required: true}
  # The first of the shells that pi has gets the model's commands.
  - name: bash
    active: true
    shell: bash
    args:
      command: {type: command, required: true}
      timeout: int
  - name: powershell
    shell: powershell
    args:
      command: {type: command, required: true}
      timeout: int
  - name: grep
    args:
      pattern: {type: string, required: true}
      path: path
      glob: string
      ignoreCase: bool
      literal: bool
      context: int
      limit: int
  - name: find
    args:
      pattern: {type: string, required: true}
      path: path
      limit: int
  - name: ls
    args:
      path: path
      limit: int
  # The extension adds these two tools to pi while /cline web is on.
  - name: cline_web_search
    args:
      query: {type: string, required: true}
      allowed_domains: json
      blocked_domains: json
  - name: cline_web_fetch
    args:
      url: {type: string, required: true}
      prompt: string

other_tools: [mcp, fetch_content, codemode, tool_search, read_mcp_resource, subagent]
read_only_tools: [cline_notice, tool_search, read_mcp_resource, list_mcp_resources, list_mcp_resource_templates]
script_tools: [codemode]

stock_prompt:
  starts:
    - You are a coding assistant running inside pi
    - You are an expert coding assistant operating inside pi
  ends: [Pi documentation (read only]
  drop_blocks:
    - {from: <tools>, through: </tools>}
    - {from: "Available tools:", through: In addition to the tools above}
  drop_lines:
    - "- Use bash for file operations"
    - "- Use bash or PowerShell for file operations"
    - "- Use PowerShell for file operations"
    - "- Prefer grep/find/ls"
    - "- Use read to examine"
    - "- Use edit for"
    - "- Use write only"
    - "- Each edits[]"
    - "- Keep edits[]"
    - "- When changing multiple separate locations"

hints:
  - {tool: read, from: Use offset=, to: Use start_line=}
  - {tool: read, from: "Offset ", to: "start_line "}
  - {tool: read, from: "Use bash: ", to: "Use execute_command: "}
  - {tool: read, from: illegal operation on a directory, to: "this is a folder, for list_files to"}
  - {tool: edit, from: oldText, to: SEARCH text}

cwd_after: ["<cwd>\n", "\nCurrent working directory: "]

wsl_folders: [/system32/, /sysnative/, /windowsapps/]

attachment_start: '<file name="'
attachment_end: </file>
no_output: (no output)
user_command_start: "Ran `"

cut_notices:
  - '\[Not shown. *\]'
  - '\[Showing lines [0-9]*\]'
  - '\[Showing last [0-9]*\]'
  - '\[[0-9]* more lines in file.*\]'
  - '\[Line [0-9]* exceeds * limit.*\]'

# The last entry is the error that pi's ssh example extension gives for a missing file.
missing_words: [ENOENT, no such file, not found, does not exist, "SSH failed (1)"]

# A space in these stands for any one character, or none, as in pi's own patterns.
retry_words:
  ["429", "500", "502", "503", "504", "520", "524", "525", overloaded, server busy, currently busy,
   high demand, at capacity, admission ceiling, rate limit, too many requests, too quickly,
   unavailable, server error, internal error, api error, provider returned, network error,
   connection error, connection refused, connection lost, connection closed, connection reset,
   connection was closed, provider was reset, websocket, other side closed, fetch failed,
   "failed, reason", upstream connect, upstream request failed, forward upstream, retrying upstream,
   stream read error, stream failed, stream was interrupted, stream ended, stream disconnected,
   stream has been canceled, reset before headers, socket hang up, getaddrinfo, ECONN, ETIMEDOUT,
   EPIPE, ENOTFOUND, EAI_AGAIN, time out, timed out, terminated, ended without, ended the response,
   http2 request, provider finish, provider stopped, stopped before completing, empty response,
   cut short after, reported a failure, retry delay, retry your request, your request again,
   repeat the request, ResourceExhausted]
sure_retry_words: [network error, server error, rate limit, terminated, timed out, overloaded]
veto_words:
  [billing, quota exceeded, insufficient quota, out of budget, available balance, usage limit,
   reached your monthly, reached today]
overflow_words:
  [context length, context window, context size, too long, request too large, too many tokens,
   token limit exceeded, exceeds the limit, exceeds the maximum, maximum prompt, reduce the length]
