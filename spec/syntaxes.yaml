# yaml-language-server: $schema=../generated/schema.json#/definitions/syntaxes
# How a call can be written, besides Cline's own <tool><parameter>value</parameter></tool>.

shared_params:
  - name: task_progress
    type: checklist
    advisory: true
    doc: Markdown checklist.

json_name_keys: [name, tool, tool_name, function]
json_argument_keys: [arguments, parameters, args, input, params]
json_other_keys: [type, id, tool_call_id]

name_tags: [tool_name]
name_prefixes: [functions_, function_, default_api_, tool_, cline_]
noise: [']<]minimax[>[']
fence_labels: [tool_use, tool_code, tool_call, tool_calls, function_call, function_calls]

other_agents_tools:
  [search_and_replace, codebase_search, switch_mode, fetch_instructions, run_slash_command, generate_image,
   edit_file, create_file, delete_file, write_file, move_file, rename_file, view_file, str_replace, str_replace_editor,
   str_replace_based_edit_tool, run_terminal_cmd, run_shell_command, run_command, list_dir, list_directory,
   grep_search, file_search, todo_write, TodoWrite, MultiEdit]

syntaxes:
  - name: xml
    doc: Cline's own form. Parameters may also be attributes, and unknown tags around them are ignored.
    examples:
      - call: <read_file><args><file_path>a.txt</file_path></args></read_file>
        pi: {tool: read, args: {path: a.txt}}
      - call: <read_file path="a.txt" start_line="3"/>
        pi: {tool: read, args: {path: a.txt, offset: 3}}
      - call: <tool_name>read_file</tool_name><path>a.txt</path>
        pi: {tool: read, args: {path: a.txt}}

  - name: json
    doc: A JSON object, or a list of them, as the whole reply. After words it counts as quoted.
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
    wrappers: [<|tool_calls_section_begin|>, <|tool_call_begin|>]
    fillers: [<|tool_calls_section_end|>]
    examples:
      - call: |
          <|tool_calls_section_begin|><|tool_call_begin|>functions.read_file:0
          <|tool_call_argument_begin|>{"path": "a.txt"}<|tool_call_end|><|tool_calls_section_end|>
        pi: {tool: read, args: {path: a.txt}}

  - name: invoke
    doc: The invoke and parameter tags of MiniMax and others, in any wrapper.
    call_open: ['<invoke name = "{name}"{any}>', '<function> <name> {name} </name>']
    call_close: [</invoke>, </function>]
    wrappers: [<function_calls>, <minimax:tool_call>, <seed:tool_call>, <tool_use>]
    fillers: [</function_calls>, </minimax:tool_call>, </seed:tool_call>, </tool_use>]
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
    wrappers: ['<{variant} function_calls>', '<{variant} tool_calls>', '<{variant} calls>']
    fillers: ['</{variant} function_calls>', '</{variant} tool_calls>', '</{variant} calls>']
    examples:
      - call: |
          <|DSML|invoke name="read_file">
          <|DSML|parameter name="path" string="true">a.txt</|DSML|parameter>
          </|DSML|invoke>
        pi: {tool: read, args: {path: a.txt}}

  - name: kimi_k3
    doc: Kimi K3's open and close tokens.
    call_open: ['<|open|>call tool="{name}"{any}<|sep|>']
    call_close: ['<|close|>call<|sep|>']
    param_open: ['<|open|>argument key="{name}"{any}<|sep|>']
    param_close: ['<|close|>argument<|sep|>']
    thinking_open: ['<|open|>think<|sep|>']
    thinking_close: ['<|close|>think<|sep|>']
    wrappers: ['<|open|>tools<|sep|>']
    fillers:
      - '<|close|>tools<|sep|>'
      - '<|close|>message<|sep|>'
      - '<|open|>response<|sep|>'
      - '<|close|>response<|sep|>'
    examples:
      - call: |
          <|open|>tools<|sep|><|open|>call tool="read_file" index="1"<|sep|>
          <|open|>argument key="path" type="string"<|sep|>a.txt<|close|>argument<|sep|>
          <|close|>call<|sep|><|close|>tools<|sep|>
        pi: {tool: read, args: {path: a.txt}}

  - name: deepseek
    doc: DeepSeek V3 and V3.1.
    arguments: json
    call_open:
      - '<｜tool▁call▁begin｜> {name} <｜tool▁sep｜>'
      - '<｜tool▁call▁begin｜>function<｜tool▁sep｜> {name}'
      - '<｜tool▁call▁begin｜>function<｜tool▁sep｜> {name} ```json'
    call_close: ['<｜tool▁call▁end｜>']
    wrappers: ['<｜tool▁calls▁begin｜>', '<｜tool▁call▁begin｜>']
    fillers: ['<｜tool▁calls▁end｜>', '<｜end▁of▁sentence｜>']
    examples:
      - call: |
          <｜tool▁call▁begin｜>read_file<｜tool▁sep｜>{"path": "a.txt"}<｜tool▁call▁end｜>
        pi: {tool: read, args: {path: a.txt}}
      - call: |
          <｜tool▁call▁begin｜>function<｜tool▁sep｜>read_file
          ```json
          {"path": "a.txt"}
          ```<｜tool▁call▁end｜>
        pi: {tool: read, args: {path: a.txt}}

  - name: harmony
    doc: The channels of gpt-oss.
    arguments: json
    call_open:
      - '<|channel|>{any} to={name}{any}<|message|>'
      - '<|channel|>{any} to={name} <|constrain|>{any}<|message|>'
      - '<|start|>assistant to={name} <|channel|>{any}<|message|>'
      - '<|start|>assistant to={name} <|channel|>{any}<|constrain|>{any}<|message|>'
    call_close: ['<|call|>']
    thinking_open: ['<|channel|>analysis<|message|>']
    fillers:
      - '<|end|>'
      - '<|return|>'
      - '<|start|>assistant'
      - '<|channel|>final<|message|>'
      - '<|channel|>commentary<|message|>'
    examples:
      - call: |
          <|channel|>analysis<|message|>Look first.<|end|><|start|>assistant
          <|channel|>commentary to=functions.read_file <|constrain|>json<|message|>{"path": "a.txt"}<|call|>
        pi: {tool: read, args: {path: a.txt}}

  - name: gemma
    doc: Gemma 4, whose text stands between quote tokens.
    arguments: literal
    quote: '<|"|>'
    call_open: ['<|tool_call> call:{name}']
    call_close: ['<tool_call|>']
    thinking_open: ['<|channel>thought']
    thinking_close: ['<channel|>']
    wrappers: ['<|tool_call>']
    fillers: ['<turn|>', '<|tool_response>']
    examples:
      - call: |
          <|channel>thought
          <read_file><path>draft.txt</path></read_file><channel|>
          <|tool_call>call:read_file{path:<|"|>a.txt<|"|>}<tool_call|>
        pi: {tool: read, args: {path: a.txt}}

  - name: python
    doc: A call as Python writes it, in the tokens of LFM2.
    arguments: literal
    call_open: ['<|tool_call_start|> [{name}']
    call_close: ['<|tool_call_end|>']
    wrappers: ['<|tool_call_start|>']
    examples:
      - call: |
          <|tool_call_start|>[read_file(path='a.txt', start_line=None)]<|tool_call_end|>
        pi: {tool: read, args: {path: a.txt}}

  - name: mistral
    doc: Mistral's bracketed tokens. Nothing closes a call.
    arguments: json
    call_open:
      - '[TOOL_CALLS] {name} [ARGS]'
      - '[TOOL_CALLS] {name} [CALL_ID]{any}[ARGS]'
      - '[TOOL_CALLS] {name}'
      - '[TOOL_CALLS]'
    thinking_open: ['[THINK]']
    thinking_close: ['[/THINK]']
    examples:
      - call: |
          [THINK]<read_file><path>draft.txt</path></read_file>[/THINK]
          [TOOL_CALLS]read_file[ARGS]{"path": "a.txt"}
        pi: {tool: read, args: {path: a.txt}}
      - call: |
          [TOOL_CALLS] [{"name": "read_file", "arguments": {"path": "a.txt"}}]
        pi: {tool: read, args: {path: a.txt}}

  - name: longcat
    doc: LongCat's key and value pairs, or a JSON call.
    call_open: ['<longcat_tool_call> {name}', '<longcat_tool_call>']
    call_close: ['</longcat_tool_call>']
    param_open: ['<longcat_arg_key> {name} </longcat_arg_key> <longcat_arg_value>']
    param_close: ['</longcat_arg_value>']
    thinking_open: ['<longcat_think>']
    thinking_close: ['</longcat_think>']
    examples:
      - call: |
          <longcat_tool_call>read_file
          <longcat_arg_key>path</longcat_arg_key><longcat_arg_value>a.txt</longcat_arg_value>
          </longcat_tool_call>
        pi: {tool: read, args: {path: a.txt}}

  - name: hunyuan
    doc: Hunyuan's pairs, with a suffix on every tag.
    call_open: ['<tool_call:{any}> {name} <tool_sep:{any}>']
    call_close: ['</tool_call:{any}>']
    param_open: ['<arg_key:{any}> {name} </arg_key:{any}> <arg_value:{any}>']
    param_close: ['</arg_value:{any}>']
    thinking_open: ['<think:{any}>']
    thinking_close: ['</think:{any}>']
    wrappers: ['<tool_calls:{any}>']
    fillers: ['</tool_calls:{any}>']
    examples:
      - call: |
          <tool_call:opensource>read_file<tool_sep:opensource>
          <arg_key:opensource>path</arg_key:opensource><arg_value:opensource>a.txt</arg_value:opensource>
          </tool_call:opensource>
        pi: {tool: read, args: {path: a.txt}}

  - name: muse
    doc: Muse's invoke and parameter tags, which have a namespace.
    call_open: ['<atem:invoke name = "{name}"{any}>']
    call_close: ['</atem:invoke>']
    param_open: ['<atem:parameter name = "{name}"{any}>']
    param_close: ['</atem:parameter>']
    wrappers: ['<atem:function_calls>']
    fillers: ['</atem:function_calls>']
    examples:
      - call: |
          <atem:invoke name="read_file"><atem:parameter name="path">a.txt</atem:parameter></atem:invoke>
        pi: {tool: read, args: {path: a.txt}}

  - name: solar
    doc: Solar's tokens around an id, a name and JSON arguments.
    arguments: json
    call_open: ['<|tool_call:begin|>{any}<|tool_call:name|>{name}<|tool_call:args|>']
    call_close: ['<|tool_call:end|>']
    wrappers: ['<|tool_calls|>']
    examples:
      - call: |
          <|tool_call:begin|>c1<|tool_call:name|>read_file<|tool_call:args|>{"path": "a.txt"}<|tool_call:end|>
        pi: {tool: read, args: {path: a.txt}}

  - name: cohere
    doc: Cohere's list of actions.
    arguments: json
    call_open: ['<|START_ACTION|>']
    call_close: ['<|END_ACTION|>']
    thinking_open: ['<|START_THINKING|>']
    thinking_close: ['<|END_THINKING|>']
    fillers: ['<|START_RESPONSE|>', '<|END_RESPONSE|>']
    examples:
      - call: |
          <|START_THINKING|><read_file><path>draft.txt</path></read_file><|END_THINKING|>
          <|START_ACTION|>[{"tool_name": "read_file", "parameters": {"path": "a.txt"}}]<|END_ACTION|>
        pi: {tool: read, args: {path: a.txt}}

  - name: marked_json
    doc: JSON calls after the marker of MiniMax M1, Llama, Nemotron or Inkling.
    arguments: json
    call_open:
      - '<tool_calls>'
      - '<function_call>'
      - '<TOOLCALL>'
      - '<|python_tag|>'
      - '<|message_model|>{any}<|content_invoke_tool_json|>'
    call_close: ['</tool_calls>', '</function_call>', '</TOOLCALL>', '<|eom_id|>', '<|eot_id|>', '<|end_message|>']
    examples:
      - call: |
          <tool_calls>
          {"name": "read_file", "arguments": {"path": "a.txt"}}
          </tool_calls>
        pi: {tool: read, args: {path: a.txt}}
      - call: |
          <|python_tag|>{"name": "read_file", "arguments": {"path": "a.txt"}}
        pi: {tool: read, args: {path: a.txt}}

  - name: thinking
    doc: Tags around thinking. A call in there is a draft.
    thinking_open:
      [<thinking>, <think>, <thought>, <reasoning>, <|inner_prefix|>, <mm:think>, <seed:think>, ◁think▷, <|begin_of_thought|>]
    thinking_close:
      [</thinking>, </think>, </thought>, </reasoning>, <|inner_suffix|>, </mm:think>, </seed:think>, ◁/think▷, <|end_of_thought|>]
    examples:
      - call: |
          <think><read_file><path>draft.txt</path></read_file></think>
          <read_file><path>a.txt</path></read_file>
        pi: {tool: read, args: {path: a.txt}}
