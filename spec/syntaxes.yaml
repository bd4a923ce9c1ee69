# yaml-language-server: $schema=../generated/schema.json#/definitions/syntaxes
# How a call can be written, besides Cline's own <tool><parameter>value</parameter></tool>.

shared_params:
  - name: task_progress
    type: checklist
    advisory: true
    doc: Your whole plan as a Markdown checklist, shown to the user.

json_name_keys: [name, tool, tool_name, function]
json_argument_keys: [arguments, parameters, args, input, params]
json_other_keys: [type, id]

syntaxes:
  - name: xml
    doc: Cline's own form. Parameters may also be attributes, and unknown tags around them are ignored.
    examples:
      - call: <read_file><args><file_path>a.txt</file_path></args></read_file>
        pi: {tool: read, args: {path: a.txt}}
      - call: <read_file path="a.txt" start_line="3"/>
        pi: {tool: read, args: {path: a.txt, offset: 3}}

  - name: json
    doc: A JSON object, or a list of them, as the whole reply.
    examples:
      - call: '{"name": "read_file", "arguments": {"path": "a.txt"}}'
        pi: {tool: read, args: {path: a.txt}}

  - name: function
    doc: Qwen's function and parameter tags.
    call_open: ['<function="{name}">']
    call_close: [</function>]
    param_open: ['<parameter="{name}">']
    param_close: [</parameter>]
    examples:
      - call: |
          <tool_call>
          <function=read_file>
          <parameter=path>
          a.txt
          </parameter>
          </function>
          </tool_call>
        pi: {tool: read, args: {path: a.txt}}

  - name: tool_call
    doc: GLM's key and value pairs, or a JSON call, inside a tool_call tag.
    call_open: ['<tool_call> {name}', <tool_call>]
    call_close: [</tool_call>]
    param_open: ['<arg_key> {name} </arg_key> <arg_value>']
    param_close: [</arg_value>]
    examples:
      - call: <tool_call>read_file<arg_key>path</arg_key><arg_value>a.txt</arg_value></tool_call>
        pi: {tool: read, args: {path: a.txt}}
      - call: '<tool_call>{"name": "read_file", "arguments": {"path": "a.txt"}}</tool_call>'
        pi: {tool: read, args: {path: a.txt}}

  - name: kimi
    doc: Kimi's section tokens around JSON arguments.
    arguments: json
    call_open: ['<|tool_call_begin|> {name}{any} <|tool_call_argument_begin|>']
    call_close: [<|tool_call_end|>]
    wrappers: [<|tool_calls_section_begin|>, <|tool_calls_section_end|>]
    examples:
      - call: |
          <|tool_calls_section_begin|><|tool_call_begin|>functions.read_file:0
          <|tool_call_argument_begin|>{"path": "a.txt"}<|tool_call_end|><|tool_calls_section_end|>
        pi: {tool: read, args: {path: a.txt}}

  - name: invoke
    doc: The invoke and parameter tags of MiniMax and others, in any wrapper.
    call_open: ['<invoke name = "{name}"{any}>']
    call_close: [</invoke>]
    param_open: ['<parameter name = "{name}"{any}>']
    param_close: [</parameter>]
    examples:
      - call: |
          <function_calls>
          <invoke name="read_file"><parameter name="path">a.txt</parameter></invoke>
          </function_calls>
        pi: {tool: read, args: {path: a.txt}}

  - name: dsml
    doc: DeepSeek's DSML, with single, doubled or ASCII bars.
    variants: [｜DSML｜, ｜｜DSML｜｜, '|DSML|', '||DSML||']
    call_open: ['<{variant} invoke name = "{name}"{any}>']
    call_close: ['</{variant} invoke>']
    param_open: ['<{variant} parameter name = "{name}"{any}>']
    param_close: ['</{variant} parameter>']
    examples:
      - call: |
          <|DSML|invoke name="read_file">
          <|DSML|parameter name="path" string="true">a.txt</|DSML|parameter>
          </|DSML|invoke>
        pi: {tool: read, args: {path: a.txt}}

  - name: thinking
    doc: Tags around thinking. A call in there is a draft.
    thinking_open: [<thinking>, <think>]
    thinking_close: [</thinking>, </think>]
    examples:
      - call: |
          <think><read_file><path>draft.txt</path></read_file></think>
          <read_file><path>a.txt</path></read_file>
        pi: {tool: read, args: {path: a.txt}}
