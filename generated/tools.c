/* Generated from spec/tools/. Edit that and run `npm run generate`. */
#include "spec/spec.h"

enum {
    TOOL_ACCESS_MCP_RESOURCE,
    TOOL_ACT_MODE_RESPOND,
    TOOL_APPLY_PATCH,
    TOOL_ASK_FOLLOWUP_QUESTION,
    TOOL_ATTEMPT_COMPLETION,
    TOOL_BROWSER_ACTION,
    TOOL_CONDENSE,
    TOOL_EDITOR,
    TOOL_EXECUTE_COMMAND,
    TOOL_FIND,
    TOOL_FOCUS_CHAIN,
    TOOL_GENERATE_EXPLANATION,
    TOOL_GREP,
    TOOL_INSERT_CONTENT,
    TOOL_LIST_CODE_DEFINITION_NAMES,
    TOOL_LIST_FILES,
    TOOL_LOAD_MCP_DOCUMENTATION,
    TOOL_NEW_RULE,
    TOOL_NEW_TASK,
    TOOL_PLAN_MODE_RESPOND,
    TOOL_READ_FILE,
    TOOL_REPLACE_IN_FILE,
    TOOL_REPORT_BUG,
    TOOL_SEARCH_FILES,
    TOOL_SUMMARIZE_TASK,
    TOOL_UPDATE_TODO_LIST,
    TOOL_USE_MCP_TOOL,
    TOOL_USE_SKILL,
    TOOL_USE_SUBAGENTS,
    TOOL_WEB_FETCH,
    TOOL_WEB_SEARCH,
    TOOL_WRITE_TO_FILE,
};

static const struct tool tools[] = {
    [TOOL_ACCESS_MCP_RESOURCE] = {
        .name = "access_mcp_resource",
        .doc = "Read a resource of a connected MCP server.",
        .read_only = true,
        .params = { .len = 2, .at = (const struct param[]){
            {
                .name = "server_name",
                .type = TYPE_STRING,
                .required = true,
                .aliases = { .len = 1, .at = (const char *const[]){
                    "server",
                } },
                .names_server = true,
                .doc = "The server.",
            },
            {
                .name = "uri",
                .type = TYPE_STRING,
                .required = true,
                .doc = "The resource's URI.",
            },
        } },
        .routes = { .len = 4, .at = (const struct route[]){
            {
                .tool = "access_mcp_resource",
                .forward = true,
            },
            {
                .tool = "read_mcp_resource",
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "server",
                        .text = "{server_name}",
                    },
                    {
                        .name = "uri",
                        .text = "{uri}",
                    },
                } },
            },
            {
                .tool = "codemode",
                .reaches = "read_mcp_resource",
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "code",
                        .script = "return await tools.read_mcp_resource({ server: {server_name}, uri: {uri} });",
                    },
                } },
            },
            {
                .tool = "tool_search",
                .reaches = "read_mcp_resource",
                .retry = true,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "query",
                        .text = "read_mcp_resource",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "No MCP server with resources is connected to this pi session, so nothing was read.",
            .instead = { .len = 1, .at = (const char *const[]){
                "mcp",
            } },
        },
        .prompt = "Read a resource of a connected MCP server.\n"
            "<access_mcp_resource>\n"
            "<server_name>The server.</server_name>\n"
            "<uri>The resource's URI.</uri>\n"
            "</access_mcp_resource>\n",
    },
    [TOOL_ACT_MODE_RESPOND] = {
        .name = "act_mode_respond",
        .doc = "Report progress without ending your turn.",
        .params = { .len = 1, .at = (const struct param[]){
            {
                .name = "response",
                .type = TYPE_PROSE,
                .required = true,
                .doc = "A short note.",
            },
        } },
        .show = { .len = 1, .at = (const char *const[]){
            "response",
        } },
        .prompt = "Report progress without ending your turn.\n"
            "<act_mode_respond>\n"
            "<response>A short note.</response>\n"
            "</act_mode_respond>\n",
    },
    [TOOL_APPLY_PATCH] = {
        .name = "apply_patch",
        .doc = "Add, change, move or delete several files at once. Nothing is applied unless every hunk fits exactly one place and no new path exists yet.",
        .models = { .len = 6, .at = (const char *const[]){
            "gpt-4.1",
            "gpt-5+",
            "~openai/gpt",
            "gpt-chat-latest",
            "gpt-oss",
            "codex",
        } },
        .params = { .len = 1, .at = (const struct param[]){
            {
                .name = "input",
                .type = TYPE_DIFF,
                .required = true,
                .aliases = { .len = 1, .at = (const char *const[]){
                    "patch",
                } },
                .complete_after = { .len = 1, .at = (const char *const[]){
                    "End Patch",
                } },
                .doc = "A patch of this form, without line numbers:\n"
                    "*** Begin Patch\n"
                    "*** Add File: new/path\n"
                    "+each line\n"
                    "*** Update File: old/path\n"
                    "*** Move to: optional/new/path\n"
                    "@@ optional line above the change\n"
                    " unchanged line\n"
                    "-removed line\n"
                    "+added line\n"
                    "*** Delete File: some/path\n"
                    "*** End Patch",
            },
        } },
        .routes = { .len = 2, .at = (const struct route[]){
            {
                .tool = "edit",
                .handler = HANDLER_PATCH,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "input",
                        .text = "{input}",
                    },
                } },
            },
            {
                .tool = "write",
                .prefer_if = "PI_CLINE_MULTI_BLOCK=write",
                .handler = HANDLER_PATCH,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "input",
                        .text = "{input}",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "Writing files is switched off in this pi session, so the patch was not applied.",
        },
        .prompt = "Add, change, move or delete several files at once. Nothing is applied unless every hunk fits exactly one place and no new path exists yet.\n"
            "<apply_patch>\n"
            "<input>\n"
            "A patch of this form, without line numbers:\n"
            "*** Begin Patch\n"
            "*** Add File: new/path\n"
            "+each line\n"
            "*** Update File: old/path\n"
            "*** Move to: optional/new/path\n"
            "@@ optional line above the change\n"
            " unchanged line\n"
            "-removed line\n"
            "+added line\n"
            "*** Delete File: some/path\n"
            "*** End Patch\n"
            "</input>\n"
            "</apply_patch>\n",
    },
    [TOOL_ASK_FOLLOWUP_QUESTION] = {
        .name = "ask_followup_question",
        .doc = "Ask the user what your tools cannot find out, and wait.",
        .aliases = { .len = 1, .at = (const char *const[]){
            "ask_question",
        } },
        .subject = { .len = 1, .at = (const char *const[]){
            "question",
        } },
        .params = { .len = 2, .at = (const struct param[]){
            {
                .name = "question",
                .type = TYPE_PROSE,
                .required = true,
                .doc = "One clear question.",
            },
            {
                .name = "options",
                .type = TYPE_LIST,
                .aliases = { .len = 1, .at = (const char *const[]){
                    "follow_up",
                } },
                .doc = "Two to five possible answers.",
            },
        } },
        .show = { .len = 2, .at = (const char *const[]){
            "question",
            "options",
        } },
        .ends_turn = true,
        .answer_tag = "answer",
        .prompt = "Ask the user what your tools cannot find out, and wait.\n"
            "<ask_followup_question>\n"
            "<question>One clear question.</question>\n"
            "<options>(optional, JSON array) Two to five possible answers.</options>\n"
            "</ask_followup_question>\n",
    },
    [TOOL_ATTEMPT_COMPLETION] = {
        .name = "attempt_completion",
        .doc = "End your turn with your final answer.",
        .aliases = { .len = 1, .at = (const char *const[]){
            "submit_and_exit",
        } },
        .params = { .len = 2, .at = (const struct param[]){
            {
                .name = "result",
                .type = TYPE_PROSE,
                .required = true,
                .aliases = { .len = 2, .at = (const char *const[]){
                    "response",
                    "summary",
                } },
                .doc = "What you did or found, in Markdown. Do not repeat it outside the call.",
            },
            {
                .name = "command",
                .type = TYPE_COMMAND,
                .hidden = true,
                .doc = "A command that shows off the result. It is shown, never run.",
            },
        } },
        .show = { .len = 2, .at = (const char *const[]){
            "result",
            "command",
        } },
        .ends_turn = true,
        .claims = true,
        .answer_tag = "feedback",
        .prompt = "End your turn with your final answer.\n"
            "<attempt_completion>\n"
            "<result>What you did or found, in Markdown. Do not repeat it outside the call.</result>\n"
            "</attempt_completion>\n",
    },
    [TOOL_BROWSER_ACTION] = {
        .name = "browser_action",
        .doc = "Control a web browser.",
        .params = { .len = 4, .at = (const struct param[]){
            {
                .name = "action",
                .type = TYPE_STRING,
                .required = true,
                .doc = "One of launch, click, type, scroll_down, scroll_up and close.",
            },
            {
                .name = "url",
                .type = TYPE_STRING,
                .doc = "The page to launch.",
            },
            {
                .name = "coordinate",
                .type = TYPE_STRING,
                .doc = "Where to click, as x,y.",
            },
            {
                .name = "text",
                .type = TYPE_SNIPPET,
                .doc = "What to type.",
            },
        } },
        .routes = { .len = 1, .at = (const struct route[]){
            {
                .tool = "browser_action",
                .forward = true,
            },
        } },
        .fallback = {
            .reply = "This pi session has no browser, so nothing was done.",
        },
        .prompt = "Control a web browser.\n"
            "<browser_action>\n"
            "<action>One of launch, click, type, scroll_down, scroll_up and close.</action>\n"
            "<url>(optional) The page to launch.</url>\n"
            "<coordinate>(optional) Where to click, as x,y.</coordinate>\n"
            "<text>(optional) What to type.</text>\n"
            "</browser_action>\n",
    },
    [TOOL_CONDENSE] = {
        .name = "condense",
        .doc = "Replace the conversation with a summary.",
        .params = { .len = 1, .at = (const struct param[]){
            {
                .name = "context",
                .type = TYPE_PROSE,
                .required = true,
                .doc = "The summary.",
            },
        } },
        .fallback = {
            .reply = "pi shortens the conversation itself when it must, or when the user types /compact, so nothing was cut.\n"
                "Carry on.",
        },
        .prompt = "Replace the conversation with a summary.\n"
            "<condense>\n"
            "<context>The summary.</context>\n"
            "</condense>\n",
    },
    [TOOL_EDITOR] = {
        .name = "editor",
        .doc = "Replace or insert text in a file, as today's Cline and pi's own edit tool spell it.",
        .aliases = { .len = 1, .at = (const char *const[]){
            "edit",
        } },
        .hidden = true,
        .params = { .len = 6, .at = (const struct param[]){
            {
                .name = "path",
                .type = TYPE_PATH,
                .required = true,
                .aliases = { .len = 3, .at = (const char *const[]){
                    "file_path",
                    "filePath",
                    "absolutePath",
                } },
                .doc = "The file to change, or to create if nothing is to be replaced.",
            },
            {
                .name = "old_text",
                .type = TYPE_SNIPPET,
                .aliases = { .len = 7, .at = (const char *const[]){
                    "oldText",
                    "old_string",
                    "oldString",
                    "old_str",
                    "oldStr",
                    "old",
                    "search",
                } },
                .doc = "Text that occurs once in the file.",
            },
            {
                .name = "new_text",
                .type = TYPE_SNIPPET,
                .aliases = { .len = 7, .at = (const char *const[]){
                    "newText",
                    "new_string",
                    "newString",
                    "new_str",
                    "newStr",
                    "new",
                    "replace",
                } },
                .doc = "The text to put in.",
            },
            {
                .name = "replace_all",
                .type = TYPE_BOOL,
                .aliases = { .len = 2, .at = (const char *const[]){
                    "replaceAll",
                    "allow_multiple",
                } },
                .doc = "Replace the text wherever it occurs.",
            },
            {
                .name = "insert_line",
                .type = TYPE_INT,
                .doc = "Insert before this line.",
            },
            {
                .name = "edits",
                .type = TYPE_JSON,
                .doc = "A list of replacements, or just one, each with the parameters above.",
            },
        } },
        .routes = { .len = 2, .at = (const struct route[]){
            {
                .tool = "edit",
                .handler = HANDLER_TEXT_EDIT,
                .args = { .len = 6, .at = (const struct route_arg[]){
                    {
                        .name = "all",
                        .param = "replace_all",
                    },
                    {
                        .name = "edits",
                        .param = "edits",
                    },
                    {
                        .name = "line",
                        .param = "insert_line",
                    },
                    {
                        .name = "new",
                        .param = "new_text",
                    },
                    {
                        .name = "old",
                        .param = "old_text",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                } },
            },
            {
                .tool = "write",
                .prefer_if = "PI_CLINE_MULTI_BLOCK=write",
                .handler = HANDLER_TEXT_EDIT,
                .args = { .len = 6, .at = (const struct route_arg[]){
                    {
                        .name = "all",
                        .param = "replace_all",
                    },
                    {
                        .name = "edits",
                        .param = "edits",
                    },
                    {
                        .name = "line",
                        .param = "insert_line",
                    },
                    {
                        .name = "new",
                        .param = "new_text",
                    },
                    {
                        .name = "old",
                        .param = "old_text",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "Editing files is switched off in this pi session, so nothing was changed.",
        },
    },
    [TOOL_EXECUTE_COMMAND] = {
        .name = "execute_command",
        .doc = "Run a command in a fresh shell.",
        .aliases = { .len = 2, .at = (const char *const[]){
            "bash",
            "run_commands",
        } },
        .params = { .len = 6, .at = (const struct param[]){
            {
                .name = "command",
                .type = TYPE_COMMAND,
                .required = true,
                .aliases = { .len = 1, .at = (const char *const[]){
                    "cmd",
                } },
                .doc = "The command line.",
            },
            {
                .name = "timeout",
                .type = TYPE_INT,
                .advisory = true,
                .milliseconds_from = 5000,
                .doc = "Seconds until it is stopped. Leave it out for a server.",
            },
            {
                .name = "requires_approval",
                .type = TYPE_BOOL,
                .hidden = true,
                .advisory = true,
                .flags_risk = true,
                .doc = "Give true if it deletes, overwrites, installs, publishes or reaches outside the project, and else false.",
            },
            {
                .name = "cwd",
                .type = TYPE_PATH,
                .preset = ".",
                .aliases = { .len = 2, .at = (const char *const[]){
                    "workdir",
                    "working_directory",
                } },
                .hidden = true,
                .doc = "The folder to run it in.",
            },
            {
                .name = "args",
                .type = TYPE_WORDS,
                .preset = "[]",
                .hidden = true,
                .doc = "Further words of the command.",
            },
            {
                .name = "commands",
                .type = TYPE_BATCH,
                .hidden = true,
                .doc = "Several commands, run in order.",
            },
        } },
        .routes = { .len = 6, .at = (const struct route[]){
            {
                .tool = "bash",
                .handler = HANDLER_PATCH_COMMAND,
                .args = { .len = 3, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .text = "{command}",
                    },
                    {
                        .name = "cwd",
                        .param = "cwd",
                    },
                    {
                        .name = "programs",
                        .text = "apply_patch applypatch",
                    },
                } },
            },
            {
                .tool = "bash",
                .when = "cwd",
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "CDPATH= cd -- {cwd} && eval {command}{args}",
                    },
                    {
                        .name = "timeout",
                        .param = "timeout",
                    },
                } },
            },
            {
                .tool = "bash",
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .text = "{command}{args}",
                    },
                    {
                        .name = "timeout",
                        .param = "timeout",
                    },
                } },
            },
            {
                .tool = "powershell",
                .handler = HANDLER_PATCH_COMMAND,
                .args = { .len = 3, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .text = "{command}",
                    },
                    {
                        .name = "cwd",
                        .param = "cwd",
                    },
                    {
                        .name = "programs",
                        .text = "apply_patch applypatch",
                    },
                } },
            },
            {
                .tool = "powershell",
                .when = "cwd",
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "Set-Location -ErrorAction Stop -LiteralPath {cwd}; {command}{args}",
                    },
                    {
                        .name = "timeout",
                        .param = "timeout",
                    },
                } },
            },
            {
                .tool = "powershell",
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .text = "{command}{args}",
                    },
                    {
                        .name = "timeout",
                        .param = "timeout",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "Running commands is switched off in this pi session, so nothing was run.",
        },
        .prompt = "Run a command in a fresh shell.\n"
            "<execute_command>\n"
            "<command>The command line.</command>\n"
            "<timeout>(optional, integer) Seconds until it is stopped. Leave it out for a server.</timeout>\n"
            "</execute_command>\n",
    },
    [TOOL_FIND] = {
        .name = "find",
        .doc = "Find files by name, as pi's own find tool spells it.",
        .read_only = true,
        .hidden = true,
        .search = {
            .kind = SEARCH_FILES,
            .path = "path",
            .glob = "pattern",
        },
        .label = { .len = 3, .at = (const char *const[]){
            "find",
            "{pattern}",
            "in {path}",
        } },
        .params = { .len = 2, .at = (const struct param[]){
            {
                .name = "pattern",
                .type = TYPE_STRING,
                .required = true,
                .doc = "A glob such as *.ts.",
            },
            {
                .name = "path",
                .type = TYPE_PATH,
                .preset = ".",
                .doc = "The folder to search.",
            },
        } },
        .routes = { .len = 4, .at = (const struct route[]){
            {
                .tool = "find",
                .program = "fd",
                .output = OUTPUT_INSIDE,
                .args = { .len = 3, .at = (const struct route_arg[]){
                    {
                        .name = "limit",
                        .text = "2000",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                    {
                        .name = "pattern",
                        .text = "{pi_name}",
                    },
                } },
            },
            {
                .tool = "bash",
                .output = OUTPUT_PLAIN,
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "find -H {path} -mindepth 1 \\( -name .git -o -name node_modules{find_ignored} \\) -prune -o{find_names} -print -type d -print",
                    },
                    {
                        .name = "timeout",
                        .text = "60",
                    },
                } },
            },
            {
                .tool = "find",
                .output = OUTPUT_INSIDE,
                .args = { .len = 3, .at = (const struct route_arg[]){
                    {
                        .name = "limit",
                        .text = "2000",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                    {
                        .name = "pattern",
                        .text = "{pi_name}",
                    },
                } },
            },
            {
                .tool = "powershell",
                .output = OUTPUT_PLAIN,
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "trap { \"find: $_\"; exit 2 }; $null = Get-Item -Force -ErrorAction Stop -LiteralPath {path}; function walk($path, $depth) { if (Test-Path -PathType Leaf -LiteralPath $path) { return $path }; foreach ($entry in Get-ChildItem -Force -ErrorAction Ignore -LiteralPath $path) { $below = $path.TrimEnd('/') + '/' + $entry.Name; if (!$entry.PSIsContainer) { $below; continue }; \"$below/\"; if ($depth -ne 1 -and !$entry.LinkType -and $entry.Name -notin '.git', 'node_modules'{ps_ignored}) { walk $below ($depth - 1) } } }; walk {path} 0; exit 0",
                    },
                    {
                        .name = "timeout",
                        .text = "60",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "Finding files is switched off in this pi session.",
        },
    },
    [TOOL_FOCUS_CHAIN] = {
        .name = "focus_chain",
        .doc = "Update the checklist and do nothing else.",
        .hidden = true,
        .show = { .len = 1, .at = (const char *const[]){
            "task_progress",
        } },
    },
    [TOOL_GENERATE_EXPLANATION] = {
        .name = "generate_explanation",
        .doc = "Fetch the changes between two git revisions, to explain them in the reply.",
        .read_only = true,
        .hidden = true,
        .params = { .len = 3, .at = (const struct param[]){
            {
                .name = "title",
                .type = TYPE_STRING,
                .advisory = true,
                .doc = "What the changes are about.",
            },
            {
                .name = "from_ref",
                .type = TYPE_STRING,
                .required = true,
                .doc = "The earlier revision.",
            },
            {
                .name = "to_ref",
                .type = TYPE_STRING,
                .preset = "",
                .doc = "The later revision; by default the working tree.",
            },
        } },
        .routes = { .len = 4, .at = (const struct route[]){
            {
                .tool = "bash",
                .when = "to_ref",
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "{msys_as_typed}git --no-pager diff --end-of-options {from_ref} {to_ref} --{git_unignored}",
                    },
                } },
            },
            {
                .tool = "bash",
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "{msys_as_typed}git --no-pager diff --end-of-options {from_ref} --{git_unignored}",
                    },
                } },
            },
            {
                .tool = "powershell",
                .when = "to_ref",
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "git --no-pager diff --end-of-options {from_ref} {to_ref} '--'{ps_git_unignored}",
                    },
                } },
            },
            {
                .tool = "powershell",
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "git --no-pager diff --end-of-options {from_ref} '--'{ps_git_unignored}",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "This pi session cannot run git, so there is no diff to show.\n"
                "Explain the changes in your reply.",
        },
    },
    [TOOL_GREP] = {
        .name = "grep",
        .doc = "Search files, as pi's own grep tool spells it.",
        .read_only = true,
        .hidden = true,
        .search = {
            .kind = SEARCH_MATCHES,
            .path = "path",
            .pattern = "pattern",
            .glob = "glob",
            .any_case = "ignoreCase",
            .literal = "literal",
            .context = "context",
        },
        .subject = { .len = 2, .at = (const char *const[]){
            "pattern",
            "glob",
        } },
        .label = { .len = 5, .at = (const char *const[]){
            "grep",
            "/{pattern}/",
            "in {path}",
            "({glob})",
            "({ignoreCase})",
        } },
        .params = { .len = 6, .at = (const struct param[]){
            {
                .name = "pattern",
                .type = TYPE_SNIPPET,
                .required = true,
                .aliases = { .len = 1, .at = (const char *const[]){
                    "regex",
                } },
                .doc = "The expression.",
            },
            {
                .name = "path",
                .type = TYPE_PATH,
                .preset = ".",
                .doc = "The folder or file.",
            },
            {
                .name = "glob",
                .type = TYPE_STRING,
                .doc = "Search only files that fit this glob.",
            },
            {
                .name = "ignoreCase",
                .type = TYPE_BOOL,
                .doc = "Ignore case.",
            },
            {
                .name = "literal",
                .type = TYPE_BOOL,
                .doc = "Take the pattern as plain text.",
            },
            {
                .name = "context",
                .type = TYPE_INT,
                .preset = "0",
                .doc = "Lines to show around each match.",
            },
        } },
        .routes = { .len = 6, .at = (const struct route[]){
            {
                .tool = "grep",
                .program = "rg",
                .output = OUTPUT_INSIDE,
                .args = { .len = 5, .at = (const struct route_arg[]){
                    {
                        .name = "context",
                        .text = "{context}",
                    },
                    {
                        .name = "glob",
                        .text = "{pi_glob}",
                    },
                    {
                        .name = "limit",
                        .text = "1000",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                    {
                        .name = "pattern",
                        .text = "{pi_regex}",
                    },
                } },
            },
            {
                .tool = "bash",
                .program = "rg",
                .output = OUTPUT_GROUPED,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "{msys_as_typed}rg -e {rust_regex} {path}{rg_slashes} -nH --heading -C{context} -M500 --crlf --no-config --hidden --no-require-git -g '!{.git,node_modules}'{rg_names}{rg_clineignore}",
                    },
                } },
            },
            {
                .tool = "bash",
                .output = OUTPUT_PLAIN,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "{msys_as_typed}find -H {path} \\( -name .git -o -name node_modules{find_ignored} \\) -prune -o -type f{find_names} -exec grep -IEH{grep_case} -n -C{context} -e {grep_regex} {} +",
                    },
                } },
            },
            {
                .tool = "powershell",
                .program = "rg",
                .output = OUTPUT_GROUPED,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "rg -e {ps_regex} {path}{rg_slashes} -nH --heading -C {context} -M500 --crlf --no-config --hidden --no-require-git -g '!{.git,node_modules}'{rg_names}{rg_clineignore}; exit $LASTEXITCODE",
                    },
                } },
            },
            {
                .tool = "grep",
                .output = OUTPUT_INSIDE,
                .args = { .len = 5, .at = (const struct route_arg[]){
                    {
                        .name = "context",
                        .text = "{context}",
                    },
                    {
                        .name = "glob",
                        .text = "{pi_glob}",
                    },
                    {
                        .name = "limit",
                        .text = "1000",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                    {
                        .name = "pattern",
                        .text = "{pi_regex}",
                    },
                } },
            },
            {
                .tool = "powershell",
                .output = OUTPUT_PLAIN,
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "trap { \"find: $_\"; exit 2 }; $null = Get-Item -Force -ErrorAction Stop -LiteralPath {path}; function walk($path, $depth) { if (Test-Path -PathType Leaf -LiteralPath $path) { return $path }; foreach ($entry in Get-ChildItem -Force -ErrorAction Ignore -LiteralPath $path) { $below = $path.TrimEnd('/') + '/' + $entry.Name; if (!$entry.PSIsContainer) { $below; continue }; \"$below/\"; if ($depth -ne 1 -and !$entry.LinkType -and $entry.Name -notin '.git', 'node_modules'{ps_ignored}) { walk $below ($depth - 1) } } }; $null = [regex]({ps_regex}); walk {path} 0 | Where-Object { $_ -notlike '*/' } | ForEach-Object { $file = $_; foreach ($found in Select-String -CaseSensitive -Encoding UTF8 -Context {context} -ErrorAction Ignore -LiteralPath $file -Pattern {ps_regex} | Where-Object Line -notmatch '\\x00') { $n = $found.LineNumber - $found.Context.PreContext.Count; foreach ($line in $found.Context.PreContext) { \"$file-$n-$line\"; $n++ }; $file + ':' + $n + ':' + $found.Line; foreach ($line in $found.Context.PostContext) { $n++; \"$file-$n-$line\" } } }; exit 0",
                    },
                    {
                        .name = "timeout",
                        .text = "120",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "Searching files is switched off in this pi session.",
        },
    },
    [TOOL_INSERT_CONTENT] = {
        .name = "insert_content",
        .doc = "Insert lines into a file, as Roo Code spells it.",
        .hidden = true,
        .params = { .len = 3, .at = (const struct param[]){
            {
                .name = "path",
                .type = TYPE_PATH,
                .required = true,
                .aliases = { .len = 1, .at = (const char *const[]){
                    "file_path",
                } },
                .doc = "The file to change.",
            },
            {
                .name = "line",
                .type = TYPE_INT,
                .required = true,
                .doc = "Insert before this line, or with 0 at the end.",
            },
            {
                .name = "content",
                .type = TYPE_TEXT,
                .required = true,
                .doc = "The lines to put in.",
            },
        } },
        .routes = { .len = 2, .at = (const struct route[]){
            {
                .tool = "edit",
                .handler = HANDLER_TEXT_EDIT,
                .args = { .len = 4, .at = (const struct route_arg[]){
                    {
                        .name = "append",
                        .text = "0",
                    },
                    {
                        .name = "line",
                        .param = "line",
                    },
                    {
                        .name = "new",
                        .text = "{content}",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                } },
            },
            {
                .tool = "write",
                .prefer_if = "PI_CLINE_MULTI_BLOCK=write",
                .handler = HANDLER_TEXT_EDIT,
                .args = { .len = 4, .at = (const struct route_arg[]){
                    {
                        .name = "append",
                        .text = "0",
                    },
                    {
                        .name = "line",
                        .param = "line",
                    },
                    {
                        .name = "new",
                        .text = "{content}",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "Editing files is switched off in this pi session, so nothing was changed.",
        },
    },
    [TOOL_LIST_CODE_DEFINITION_NAMES] = {
        .name = "list_code_definition_names",
        .doc = "List classes, functions and types, with line numbers.",
        .read_only = true,
        .search = {
            .kind = SEARCH_DEFINITIONS,
            .path = "path",
        },
        .label = { .len = 2, .at = (const char *const[]){
            "definitions",
            "{path}",
        } },
        .params = { .len = 1, .at = (const struct param[]){
            {
                .name = "path",
                .type = TYPE_PATH,
                .required = true,
                .aliases = { .len = 3, .at = (const char *const[]){
                    "directory",
                    "dir",
                    "file_path",
                } },
                .doc = "A file, or a folder (not its subfolders).",
            },
        } },
        .routes = { .len = 6, .at = (const struct route[]){
            {
                .tool = "grep",
                .program = "rg",
                .output = OUTPUT_INSIDE,
                .args = { .len = 4, .at = (const struct route_arg[]){
                    {
                        .name = "glob",
                        .text = "!*/",
                    },
                    {
                        .name = "limit",
                        .text = "2000",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                    {
                        .name = "pattern",
                        .text = "{pi_regex}",
                    },
                } },
            },
            {
                .tool = "bash",
                .program = "rg",
                .output = OUTPUT_GROUPED,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "{msys_as_typed}rg -e {rust_regex} {path}{rg_slashes} -nH --heading -M500 --crlf --no-config -g '!*/'{rg_names}",
                    },
                } },
            },
            {
                .tool = "bash",
                .output = OUTPUT_PLAIN,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "{msys_as_typed}find -H {path} -maxdepth 1 -type f{find_names} -exec grep -IEHn -e {grep_regex} {} +",
                    },
                } },
            },
            {
                .tool = "powershell",
                .program = "rg",
                .output = OUTPUT_GROUPED,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "rg -e {ps_regex} {path}{rg_slashes} -nH --heading -M500 --crlf --no-config -g '!*/'{rg_names}; exit $LASTEXITCODE",
                    },
                } },
            },
            {
                .tool = "grep",
                .output = OUTPUT_INSIDE,
                .args = { .len = 4, .at = (const struct route_arg[]){
                    {
                        .name = "glob",
                        .text = "!*/",
                    },
                    {
                        .name = "limit",
                        .text = "2000",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                    {
                        .name = "pattern",
                        .text = "{pi_regex}",
                    },
                } },
            },
            {
                .tool = "powershell",
                .output = OUTPUT_PLAIN,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "trap { \"find: $_\"; exit 2 }; $null = Get-Item -Force -ErrorAction Stop -LiteralPath {path}; function walk($path, $depth) { if (Test-Path -PathType Leaf -LiteralPath $path) { return $path }; foreach ($entry in Get-ChildItem -Force -ErrorAction Ignore -LiteralPath $path) { $below = $path.TrimEnd('/') + '/' + $entry.Name; if (!$entry.PSIsContainer) { $below; continue }; \"$below/\"; if ($depth -ne 1 -and !$entry.LinkType -and $entry.Name -notin '.git', 'node_modules'{ps_ignored}) { walk $below ($depth - 1) } } }; walk {path} 1 | Where-Object { $_ -notlike '*/' } | ForEach-Object { $file = $_; foreach ($found in Select-String -CaseSensitive -Encoding UTF8 -Context 0 -ErrorAction Ignore -LiteralPath $file -Pattern {ps_regex} | Where-Object Line -notmatch '\\x00') { $n = $found.LineNumber - $found.Context.PreContext.Count; foreach ($line in $found.Context.PreContext) { \"$file-$n-$line\"; $n++ }; $file + ':' + $n + ':' + $found.Line; foreach ($line in $found.Context.PostContext) { $n++; \"$file-$n-$line\" } } }; exit 0",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "Searching files is switched off in this pi session.",
        },
        .prompt = "List classes, functions and types, with line numbers.\n"
            "<list_code_definition_names>\n"
            "<path>A file, or a folder (not its subfolders).</path>\n"
            "</list_code_definition_names>\n",
    },
    [TOOL_LIST_FILES] = {
        .name = "list_files",
        .doc = "List a folder, less ignored entries.",
        .aliases = { .len = 1, .at = (const char *const[]){
            "ls",
        } },
        .read_only = true,
        .search = {
            .kind = SEARCH_LISTING,
            .path = "path",
            .recursive = "recursive",
        },
        .label = { .len = 3, .at = (const char *const[]){
            "ls",
            "{path}",
            "({recursive})",
        } },
        .params = { .len = 2, .at = (const struct param[]){
            {
                .name = "path",
                .type = TYPE_PATH,
                .preset = ".",
                .aliases = { .len = 2, .at = (const char *const[]){
                    "directory",
                    "dir",
                } },
                .doc = "The folder.",
            },
            {
                .name = "recursive",
                .type = TYPE_BOOL,
                .doc = "Also list subfolders.",
            },
        } },
        .routes = { .len = 8, .at = (const struct route[]){
            {
                .tool = "find",
                .when = "recursive",
                .program = "fd",
                .output = OUTPUT_INSIDE,
                .args = { .len = 3, .at = (const struct route_arg[]){
                    {
                        .name = "limit",
                        .text = "2000",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                    {
                        .name = "pattern",
                        .text = "*",
                    },
                } },
            },
            {
                .tool = "bash",
                .when = "recursive",
                .output = OUTPUT_PLAIN,
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "find -H {path} -mindepth 1{find_depth} \\( -name .git -o -name node_modules{find_ignored} \\) -prune -o -print -type d -print",
                    },
                    {
                        .name = "timeout",
                        .text = "60",
                    },
                } },
            },
            {
                .tool = "powershell",
                .when = "recursive",
                .output = OUTPUT_PLAIN,
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "trap { \"find: $_\"; exit 2 }; $null = Get-Item -Force -ErrorAction Stop -LiteralPath {path}; function walk($path, $depth) { if (Test-Path -PathType Leaf -LiteralPath $path) { return $path }; foreach ($entry in Get-ChildItem -Force -ErrorAction Ignore -LiteralPath $path) { $below = $path.TrimEnd('/') + '/' + $entry.Name; if (!$entry.PSIsContainer) { $below; continue }; \"$below/\"; if ($depth -ne 1 -and !$entry.LinkType -and $entry.Name -notin '.git', 'node_modules'{ps_ignored}) { walk $below ($depth - 1) } } }; walk {path} {ps_depth}; exit 0",
                    },
                    {
                        .name = "timeout",
                        .text = "60",
                    },
                } },
            },
            {
                .tool = "find",
                .when = "recursive",
                .output = OUTPUT_INSIDE,
                .args = { .len = 3, .at = (const struct route_arg[]){
                    {
                        .name = "limit",
                        .text = "2000",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                    {
                        .name = "pattern",
                        .text = "*",
                    },
                } },
            },
            {
                .tool = "ls",
                .output = OUTPUT_INSIDE,
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "limit",
                        .text = "2000",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                } },
            },
            {
                .tool = "bash",
                .output = OUTPUT_INSIDE,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "ls -Ap {path}",
                    },
                } },
            },
            {
                .tool = "powershell",
                .output = OUTPUT_PLAIN,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "trap { \"find: $_\"; exit 2 }; $null = Get-Item -Force -ErrorAction Stop -LiteralPath {path}; function walk($path, $depth) { if (Test-Path -PathType Leaf -LiteralPath $path) { return $path }; foreach ($entry in Get-ChildItem -Force -ErrorAction Ignore -LiteralPath $path) { $below = $path.TrimEnd('/') + '/' + $entry.Name; if (!$entry.PSIsContainer) { $below; continue }; \"$below/\"; if ($depth -ne 1 -and !$entry.LinkType -and $entry.Name -notin '.git', 'node_modules'{ps_ignored}) { walk $below ($depth - 1) } } }; walk {path} 1; exit 0",
                    },
                } },
            },
            {
                .tool = "find",
                .output = OUTPUT_INSIDE,
                .args = { .len = 3, .at = (const struct route_arg[]){
                    {
                        .name = "limit",
                        .text = "2000",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                    {
                        .name = "pattern",
                        .text = "*",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "Listing files is switched off in this pi session.",
        },
        .prompt = "List a folder, less ignored entries.\n"
            "<list_files>\n"
            "<path>(optional) The folder.</path>\n"
            "<recursive>(optional, true or false) Also list subfolders.</recursive>\n"
            "</list_files>\n",
    },
    [TOOL_LOAD_MCP_DOCUMENTATION] = {
        .name = "load_mcp_documentation",
        .doc = "Load a guide to writing MCP servers.",
        .read_only = true,
        .routes = { .len = 1, .at = (const struct route[]){
            {
                .tool = "load_mcp_documentation",
                .forward = true,
            },
        } },
        .fallback = {
            .reply = "No MCP guide comes with this pi session, so nothing was loaded. pi's own documentation says how it connects to servers.",
        },
        .prompt = "Load a guide to writing MCP servers.\n"
            "<load_mcp_documentation>\n"
            "</load_mcp_documentation>\n",
    },
    [TOOL_NEW_RULE] = {
        .name = "new_rule",
        .doc = "Save a rule file, which the next request loads.",
        .hidden = true,
        .params = { .len = 2, .at = (const struct param[]){
            {
                .name = "path",
                .type = TYPE_PATH,
                .required = true,
                .aliases = { .len = 1, .at = (const char *const[]){
                    "absolutePath",
                } },
                .doc = "The file, usually under .clinerules/.",
            },
            {
                .name = "content",
                .type = TYPE_TEXT,
                .required = true,
                .doc = "The rule, in Markdown.",
            },
        } },
        .routes = { .len = 1, .at = (const struct route[]){
            {
                .tool = "write",
                .handler = HANDLER_WHOLE_FILE,
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "content",
                        .text = "{content}",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "Writing files is switched off in this pi session, so no rule was saved.",
        },
    },
    [TOOL_NEW_TASK] = {
        .name = "new_task",
        .doc = "Hand the work over to a fresh conversation.",
        .params = { .len = 1, .at = (const struct param[]){
            {
                .name = "context",
                .type = TYPE_PROSE,
                .required = true,
                .doc = "All that the new conversation needs to know.",
            },
        } },
        .routes = { .len = 1, .at = (const struct route[]){
            {
                .tool = "new_task",
                .forward = true,
            },
        } },
        .fallback = {
            .reply = "The context was shown to the user, but no new session was started.\n"
                "Carry on here.",
            .new_session = "context",
        },
        .prompt = "Hand the work over to a fresh conversation.\n"
            "<new_task>\n"
            "<context>All that the new conversation needs to know.</context>\n"
            "</new_task>\n",
    },
    [TOOL_PLAN_MODE_RESPOND] = {
        .name = "plan_mode_respond",
        .doc = "Present a plan that the user asked for, and wait.",
        .params = { .len = 3, .at = (const struct param[]){
            {
                .name = "response",
                .type = TYPE_PROSE,
                .required = true,
                .doc = "The plan.",
            },
            {
                .name = "options",
                .type = TYPE_LIST,
                .hidden = true,
                .doc = "Choices for the user.",
            },
            {
                .name = "needs_more_exploration",
                .type = TYPE_BOOL,
                .hidden = true,
                .advisory = true,
                .doc = "Accepted and ignored; the turn ends all the same.",
            },
        } },
        .show = { .len = 2, .at = (const char *const[]){
            "response",
            "options",
        } },
        .ends_turn = true,
        .claims = true,
        .prompt = "Present a plan that the user asked for, and wait.\n"
            "<plan_mode_respond>\n"
            "<response>The plan.</response>\n"
            "</plan_mode_respond>\n",
    },
    [TOOL_READ_FILE] = {
        .name = "read_file",
        .doc = "Read a text file or an image.",
        .aliases = { .len = 2, .at = (const char *const[]){
            "read",
            "read_files",
        } },
        .read_only = true,
        .for_folder = "list_files",
        .params = { .len = 6, .at = (const struct param[]){
            {
                .name = "path",
                .type = TYPE_PATH,
                .required = true,
                .aliases = { .len = 4, .at = (const char *const[]){
                    "file_path",
                    "filePath",
                    "absolutePath",
                    "filename",
                } },
                .doc = "The file.",
            },
            {
                .name = "start_line",
                .type = TYPE_INT,
                .aliases = { .len = 1, .at = (const char *const[]){
                    "offset",
                } },
                .doc = "First line, from 1.",
            },
            {
                .name = "end_line",
                .type = TYPE_INT,
                .doc = "Last line.",
            },
            {
                .name = "limit",
                .type = TYPE_INT,
                .hidden = true,
                .doc = "The number of lines, in place of end_line.",
            },
            {
                .name = "line_range",
                .type = TYPE_STRING,
                .hidden = true,
                .repeats = true,
                .doc = "The first and the last line, as in 10-20.",
            },
            {
                .name = "files",
                .type = TYPE_BATCH,
                .aliases = { .len = 2, .at = (const char *const[]){
                    "paths",
                    "file_paths",
                } },
                .hidden = true,
                .doc = "Several files at once.",
            },
        } },
        .routes = { .len = 1, .at = (const struct route[]){
            {
                .tool = "read",
                .handler = HANDLER_LINE_RANGE,
                .args = { .len = 5, .at = (const struct route_arg[]){
                    {
                        .name = "count",
                        .param = "limit",
                    },
                    {
                        .name = "first",
                        .param = "start_line",
                    },
                    {
                        .name = "last",
                        .param = "end_line",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                    {
                        .name = "range",
                        .param = "line_range",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "Reading files is switched off in this pi session.",
        },
        .prompt = "Read a text file or an image.\n"
            "<read_file>\n"
            "<path>The file.</path>\n"
            "<start_line>(optional, integer) First line, from 1.</start_line>\n"
            "<end_line>(optional, integer) Last line.</end_line>\n"
            "</read_file>\n",
    },
    [TOOL_REPLACE_IN_FILE] = {
        .name = "replace_in_file",
        .doc = "Change parts of a file with one or more blocks. Give each SEARCH just enough lines to be unique. All blocks match the file as it was before the call, and must not overlap.",
        .aliases = { .len = 1, .at = (const char *const[]){
            "apply_diff",
        } },
        .params = { .len = 2, .at = (const struct param[]){
            {
                .name = "path",
                .type = TYPE_PATH,
                .required = true,
                .aliases = { .len = 4, .at = (const char *const[]){
                    "file_path",
                    "filePath",
                    "absolutePath",
                    "filename",
                } },
                .doc = "The file.",
            },
            {
                .name = "diff",
                .type = TYPE_DIFF,
                .required = true,
                .complete_after = { .len = 2, .at = (const char *const[]){
                    "REPLACE",
                    "REPLACE>",
                } },
                .doc = "------- SEARCH\n"
                    "whole lines, exactly as in the file now, without line numbers\n"
                    "=======\n"
                    "new lines (none, to delete)\n"
                    "+++++++ REPLACE",
            },
        } },
        .routes = { .len = 2, .at = (const struct route[]){
            {
                .tool = "edit",
                .handler = HANDLER_SEARCH_REPLACE,
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "diff",
                        .text = "{diff}",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                } },
            },
            {
                .tool = "write",
                .prefer_if = "PI_CLINE_MULTI_BLOCK=write",
                .handler = HANDLER_SEARCH_REPLACE,
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "diff",
                        .text = "{diff}",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "Editing files is switched off in this pi session, so nothing was changed.",
        },
        .prompt = "Change parts of a file with one or more blocks. Give each SEARCH just enough lines to be unique. All blocks match the file as it was before the call, and must not overlap.\n"
            "<replace_in_file>\n"
            "<path>The file.</path>\n"
            "<diff>\n"
            "------- SEARCH\n"
            "whole lines, exactly as in the file now, without line numbers\n"
            "=======\n"
            "new lines (none, to delete)\n"
            "+++++++ REPLACE\n"
            "</diff>\n"
            "</replace_in_file>\n",
    },
    [TOOL_REPORT_BUG] = {
        .name = "report_bug",
        .doc = "Report a bug in Cline.",
        .params = { .len = 5, .at = (const struct param[]){
            {
                .name = "title",
                .type = TYPE_STRING,
                .required = true,
                .doc = "A short title.",
            },
            {
                .name = "what_happened",
                .type = TYPE_PROSE,
                .doc = "What went wrong.",
            },
            {
                .name = "steps_to_reproduce",
                .type = TYPE_PROSE,
                .doc = "How to see it again.",
            },
            {
                .name = "api_request_output",
                .type = TYPE_PROSE,
                .doc = "What the service answered.",
            },
            {
                .name = "additional_context",
                .type = TYPE_PROSE,
                .doc = "Anything else.",
            },
        } },
        .fallback = {
            .reply = "Bug reports cannot be filed from pi, so none was sent.\n"
                "Give the user the report in your reply.",
        },
        .prompt = "Report a bug in Cline.\n"
            "<report_bug>\n"
            "<title>A short title.</title>\n"
            "<what_happened>(optional) What went wrong.</what_happened>\n"
            "<steps_to_reproduce>(optional) How to see it again.</steps_to_reproduce>\n"
            "<api_request_output>(optional) What the service answered.</api_request_output>\n"
            "<additional_context>(optional) Anything else.</additional_context>\n"
            "</report_bug>\n",
    },
    [TOOL_SEARCH_FILES] = {
        .name = "search_files",
        .doc = "Search file contents. Skips ignored files, .git and node_modules unless path is in them.",
        .aliases = { .len = 1, .at = (const char *const[]){
            "search_codebase",
        } },
        .read_only = true,
        .search = {
            .kind = SEARCH_MATCHES,
            .path = "path",
            .pattern = "regex",
            .glob = "file_pattern",
        },
        .subject = { .len = 2, .at = (const char *const[]){
            "regex",
            "file_pattern",
        } },
        .label = { .len = 4, .at = (const char *const[]){
            "grep",
            "/{regex}/",
            "in {path}",
            "({file_pattern})",
        } },
        .params = { .len = 4, .at = (const struct param[]){
            {
                .name = "path",
                .type = TYPE_PATH,
                .preset = ".",
                .aliases = { .len = 2, .at = (const char *const[]){
                    "directory",
                    "dir",
                } },
                .doc = "A folder or file.",
            },
            {
                .name = "regex",
                .type = TYPE_SNIPPET,
                .required = true,
                .aliases = { .len = 2, .at = (const char *const[]){
                    "pattern",
                    "query",
                } },
                .doc = "A regex in Rust syntax.",
            },
            {
                .name = "file_pattern",
                .type = TYPE_STRING,
                .aliases = { .len = 1, .at = (const char *const[]){
                    "glob",
                } },
                .doc = "A glob relative to path, such as *.{ts,js}.",
            },
            {
                .name = "queries",
                .type = TYPE_BATCH,
                .hidden = true,
                .doc = "Several expressions, each a search of its own.",
            },
        } },
        .routes = { .len = 6, .at = (const struct route[]){
            {
                .tool = "grep",
                .program = "rg",
                .output = OUTPUT_INSIDE,
                .args = { .len = 5, .at = (const struct route_arg[]){
                    {
                        .name = "context",
                        .text = "1",
                    },
                    {
                        .name = "glob",
                        .text = "{pi_glob}",
                    },
                    {
                        .name = "limit",
                        .text = "1000",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                    {
                        .name = "pattern",
                        .text = "{pi_regex}",
                    },
                } },
            },
            {
                .tool = "bash",
                .program = "rg",
                .output = OUTPUT_GROUPED,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "{msys_as_typed}rg -e {rust_regex} {path}{rg_slashes} -nH --heading -C1 -M500 --crlf --no-config --hidden --no-require-git -g '!{.git,node_modules}'{rg_names}{rg_clineignore}",
                    },
                } },
            },
            {
                .tool = "bash",
                .output = OUTPUT_PLAIN,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "{msys_as_typed}find -H {path} \\( -name .git -o -name node_modules{find_ignored} \\) -prune -o -type f{find_names} -exec grep -IEH{grep_case} -n -C1 -e {grep_regex} {} +",
                    },
                } },
            },
            {
                .tool = "powershell",
                .program = "rg",
                .output = OUTPUT_GROUPED,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "rg -e {ps_regex} {path}{rg_slashes} -nH --heading -C 1 -M500 --crlf --no-config --hidden --no-require-git -g '!{.git,node_modules}'{rg_names}{rg_clineignore}; exit $LASTEXITCODE",
                    },
                } },
            },
            {
                .tool = "grep",
                .output = OUTPUT_INSIDE,
                .args = { .len = 5, .at = (const struct route_arg[]){
                    {
                        .name = "context",
                        .text = "1",
                    },
                    {
                        .name = "glob",
                        .text = "{pi_glob}",
                    },
                    {
                        .name = "limit",
                        .text = "1000",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                    {
                        .name = "pattern",
                        .text = "{pi_regex}",
                    },
                } },
            },
            {
                .tool = "powershell",
                .output = OUTPUT_PLAIN,
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "command",
                        .shell = "trap { \"find: $_\"; exit 2 }; $null = Get-Item -Force -ErrorAction Stop -LiteralPath {path}; function walk($path, $depth) { if (Test-Path -PathType Leaf -LiteralPath $path) { return $path }; foreach ($entry in Get-ChildItem -Force -ErrorAction Ignore -LiteralPath $path) { $below = $path.TrimEnd('/') + '/' + $entry.Name; if (!$entry.PSIsContainer) { $below; continue }; \"$below/\"; if ($depth -ne 1 -and !$entry.LinkType -and $entry.Name -notin '.git', 'node_modules'{ps_ignored}) { walk $below ($depth - 1) } } }; $null = [regex]({ps_regex}); walk {path} 0 | Where-Object { $_ -notlike '*/' } | ForEach-Object { $file = $_; foreach ($found in Select-String -CaseSensitive -Encoding UTF8 -Context 1 -ErrorAction Ignore -LiteralPath $file -Pattern {ps_regex} | Where-Object Line -notmatch '\\x00') { $n = $found.LineNumber - $found.Context.PreContext.Count; foreach ($line in $found.Context.PreContext) { \"$file-$n-$line\"; $n++ }; $file + ':' + $n + ':' + $found.Line; foreach ($line in $found.Context.PostContext) { $n++; \"$file-$n-$line\" } } }; exit 0",
                    },
                    {
                        .name = "timeout",
                        .text = "120",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "Searching files is switched off in this pi session.",
        },
        .prompt = "Search file contents. Skips ignored files, .git and node_modules unless path is in them.\n"
            "<search_files>\n"
            "<path>(optional) A folder or file.</path>\n"
            "<regex>A regex in Rust syntax.</regex>\n"
            "<file_pattern>(optional) A glob relative to path, such as *.{ts,js}.</file_pattern>\n"
            "</search_files>\n",
    },
    [TOOL_SUMMARIZE_TASK] = {
        .name = "summarize_task",
        .doc = "Summarize the work before the context runs out.",
        .params = { .len = 1, .at = (const struct param[]){
            {
                .name = "context",
                .type = TYPE_PROSE,
                .required = true,
                .doc = "The summary.",
            },
        } },
        .fallback = {
            .reply = "pi shortens the conversation itself when it must, so nothing was cut.\n"
                "Carry on.",
        },
        .prompt = "Summarize the work before the context runs out.\n"
            "<summarize_task>\n"
            "<context>The summary.</context>\n"
            "</summarize_task>\n",
    },
    [TOOL_UPDATE_TODO_LIST] = {
        .name = "update_todo_list",
        .doc = "Update the checklist, as Roo Code spells it.",
        .hidden = true,
        .params = { .len = 1, .at = (const struct param[]){
            {
                .name = "todos",
                .type = TYPE_CHECKLIST,
                .doc = "The whole list, one item to a line.",
            },
        } },
        .show = { .len = 1, .at = (const char *const[]){
            "todos",
        } },
    },
    [TOOL_USE_MCP_TOOL] = {
        .name = "use_mcp_tool",
        .doc = "Call a tool of a connected MCP server.",
        .label = { .len = 3, .at = (const char *const[]){
            "mcp",
            "{server_name}/{tool_name}",
            "{arguments}",
        } },
        .params = { .len = 3, .at = (const struct param[]){
            {
                .name = "server_name",
                .type = TYPE_STRING,
                .required = true,
                .aliases = { .len = 1, .at = (const char *const[]){
                    "server",
                } },
                .names_server = true,
                .doc = "The server.",
            },
            {
                .name = "tool_name",
                .type = TYPE_STRING,
                .required = true,
                .aliases = { .len = 1, .at = (const char *const[]){
                    "tool",
                } },
                .doc = "The tool, as the server names it.",
            },
            {
                .name = "arguments",
                .type = TYPE_JSON,
                .preset = "{}",
                .doc = "The tool's arguments, as one object.",
            },
        } },
        .routes = { .len = 6, .at = (const struct route[]){
            {
                .tool = "use_mcp_tool",
                .forward = true,
            },
            {
                .tool = "mcp__*",
                .handler = HANDLER_MCP_LOOKUP,
                .args = { .len = 3, .at = (const struct route_arg[]){
                    {
                        .name = "arguments",
                        .text = "{arguments}",
                    },
                    {
                        .name = "server",
                        .text = "{server_name}",
                    },
                    {
                        .name = "tool",
                        .text = "{tool_name}",
                    },
                } },
            },
            {
                .tool = "codemode",
                .reaches = "mcp__{server_name}",
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "code",
                        .script = "const name = (\"mcp__\" + {server_name}.replace(/^mcp__/, \"\") + \"__\" + {tool_name}).replace(/\\W/g, \"_\");\n"
                            "const cut = ALL_TOOLS.filter((t) => name.length > 64 && t.name.startsWith(name.slice(0, 55)));\n"
                            "const result = await tools[cut.length === 1 ? cut[0].name : name]({arguments});\n"
                            "for (const part of result.content ?\? [result]) part.type === \"image\" ? image(part) : text(part.text ?\? part);\n"
                            "if (result.isError) throw new Error(\"The MCP tool reported a failure.\");",
                    },
                } },
            },
            {
                .tool = "tool_search",
                .reaches = "mcp__{server_name}",
                .retry = true,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "query",
                        .text = "{server_name} {tool_name}",
                    },
                } },
            },
            {
                .tool = "mcp",
                .args = { .len = 3, .at = (const struct route_arg[]){
                    {
                        .name = "args",
                        .text = "{arguments}",
                    },
                    {
                        .name = "server",
                        .text = "{server_name}",
                    },
                    {
                        .name = "tool",
                        .text = "{tool_name}",
                    },
                } },
            },
            {
                .tool = "mcp__*",
                .handler = HANDLER_MCP_PROXY,
                .args = { .len = 3, .at = (const struct route_arg[]){
                    {
                        .name = "args",
                        .text = "{arguments}",
                    },
                    {
                        .name = "server",
                        .text = "{server_name}",
                    },
                    {
                        .name = "tool",
                        .text = "{tool_name}",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "No such MCP tool is connected to this pi session, so nothing was called.",
            .instead = { .len = 1, .at = (const char *const[]){
                "mcp",
            } },
        },
        .prompt = "Call a tool of a connected MCP server.\n"
            "<use_mcp_tool>\n"
            "<server_name>The server.</server_name>\n"
            "<tool_name>The tool, as the server names it.</tool_name>\n"
            "<arguments>(optional, JSON) The tool's arguments, as one object.</arguments>\n"
            "</use_mcp_tool>\n",
    },
    [TOOL_USE_SKILL] = {
        .name = "use_skill",
        .doc = "Load the instructions of one of the available skills.",
        .aliases = { .len = 1, .at = (const char *const[]){
            "skills",
        } },
        .read_only = true,
        .params = { .len = 1, .at = (const struct param[]){
            {
                .name = "skill_name",
                .type = TYPE_STRING,
                .required = true,
                .aliases = { .len = 1, .at = (const char *const[]){
                    "skill",
                } },
                .doc = "The skill's exact name.",
            },
        } },
        .routes = { .len = 1, .at = (const struct route[]){
            {
                .tool = "read",
                .handler = HANDLER_SKILL_LOOKUP,
                .args = { .len = 1, .at = (const struct route_arg[]){
                    {
                        .name = "name",
                        .text = "{skill_name}",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "This pi session has no skills to load.",
        },
        .prompt = "Load the instructions of one of the available skills.\n"
            "<use_skill>\n"
            "<skill_name>The skill's exact name.</skill_name>\n"
            "</use_skill>\n",
    },
    [TOOL_USE_SUBAGENTS] = {
        .name = "use_subagents",
        .doc = "Give research tasks to other agents.",
        .aliases = { .len = 1, .at = (const char *const[]){
            "spawn_agent",
        } },
        .params = { .len = 5, .at = (const struct param[]){
            {
                .name = "prompt_1",
                .type = TYPE_PROSE,
                .required = true,
                .aliases = { .len = 1, .at = (const char *const[]){
                    "task",
                } },
                .doc = "The first task.",
            },
            {
                .name = "prompt_2",
                .type = TYPE_PROSE,
                .doc = "The second task.",
            },
            {
                .name = "prompt_3",
                .type = TYPE_PROSE,
                .doc = "The third task.",
            },
            {
                .name = "prompt_4",
                .type = TYPE_PROSE,
                .doc = "The fourth task.",
            },
            {
                .name = "prompt_5",
                .type = TYPE_PROSE,
                .doc = "The fifth task.",
            },
        } },
        .routes = { .len = 1, .at = (const struct route[]){
            {
                .tool = "use_subagents",
                .forward = true,
            },
        } },
        .fallback = {
            .reply = "This pi session has no subagents under that name, so none was started.\n"
                "Do the work yourself.",
            .instead = { .len = 3, .at = (const char *const[]){
                "subagent",
                "subagents_enable",
                "Agent",
            } },
        },
        .prompt = "Give research tasks to other agents.\n"
            "<use_subagents>\n"
            "<prompt_1>The first task.</prompt_1>\n"
            "<prompt_2>(optional) The second task.</prompt_2>\n"
            "<prompt_3>(optional) The third task.</prompt_3>\n"
            "<prompt_4>(optional) The fourth task.</prompt_4>\n"
            "<prompt_5>(optional) The fifth task.</prompt_5>\n"
            "</use_subagents>\n",
    },
    [TOOL_WEB_FETCH] = {
        .name = "web_fetch",
        .doc = "Fetch a web page.",
        .aliases = { .len = 1, .at = (const char *const[]){
            "fetch_web_content",
        } },
        .read_only = true,
        .params = { .len = 3, .at = (const struct param[]){
            {
                .name = "url",
                .type = TYPE_STRING,
                .required = true,
                .doc = "The page's address.",
            },
            {
                .name = "prompt",
                .type = TYPE_PROSE,
                .doc = "What to look for in it.",
            },
            {
                .name = "requests",
                .type = TYPE_BATCH,
                .hidden = true,
                .doc = "Several pages at once.",
            },
        } },
        .routes = { .len = 3, .at = (const struct route[]){
            {
                .tool = "web_fetch",
                .forward = true,
            },
            {
                .tool = "cline_web_fetch",
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "prompt",
                        .param = "prompt",
                    },
                    {
                        .name = "url",
                        .text = "{url}",
                    },
                } },
            },
            {
                .tool = "fetch_content",
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "prompt",
                        .param = "prompt",
                    },
                    {
                        .name = "url",
                        .text = "{url}",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "This pi session has no tool for web pages, so nothing was fetched; /cline web on adds one.\n"
                "If you can run commands, try curl.",
            .instead = { .len = 4, .at = (const char *const[]){
                "fetch_content",
                "webfetch",
                "fetch_url",
                "fetch",
            } },
        },
        .prompt = "Fetch a web page.\n"
            "<web_fetch>\n"
            "<url>The page's address.</url>\n"
            "<prompt>(optional) What to look for in it.</prompt>\n"
            "</web_fetch>\n",
    },
    [TOOL_WEB_SEARCH] = {
        .name = "web_search",
        .doc = "Search the web.",
        .read_only = true,
        .params = { .len = 3, .at = (const struct param[]){
            {
                .name = "query",
                .type = TYPE_STRING,
                .required = true,
                .doc = "What to search for.",
            },
            {
                .name = "allowed_domains",
                .type = TYPE_LIST,
                .doc = "Search only these domains.",
            },
            {
                .name = "blocked_domains",
                .type = TYPE_LIST,
                .doc = "Leave out these domains.",
            },
        } },
        .routes = { .len = 2, .at = (const struct route[]){
            {
                .tool = "web_search",
                .forward = true,
            },
            {
                .tool = "cline_web_search",
                .args = { .len = 3, .at = (const struct route_arg[]){
                    {
                        .name = "allowed_domains",
                        .param = "allowed_domains",
                    },
                    {
                        .name = "blocked_domains",
                        .param = "blocked_domains",
                    },
                    {
                        .name = "query",
                        .text = "{query}",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "This pi session has no web search, so nothing was searched. The user can switch one on with /cline web.",
            .instead = { .len = 2, .at = (const char *const[]){
                "websearch",
                "search_web",
            } },
        },
        .prompt = "Search the web.\n"
            "<web_search>\n"
            "<query>What to search for.</query>\n"
            "<allowed_domains>(optional, JSON array) Search only these domains.</allowed_domains>\n"
            "<blocked_domains>(optional, JSON array) Leave out these domains.</blocked_domains>\n"
            "</web_search>\n",
    },
    [TOOL_WRITE_TO_FILE] = {
        .name = "write_to_file",
        .doc = "Create a file and its folders, or rewrite all of it.",
        .aliases = { .len = 1, .at = (const char *const[]){
            "write",
        } },
        .params = { .len = 3, .at = (const struct param[]){
            {
                .name = "path",
                .type = TYPE_PATH,
                .required = true,
                .aliases = { .len = 4, .at = (const char *const[]){
                    "file_path",
                    "filePath",
                    "absolutePath",
                    "filename",
                } },
                .doc = "The file.",
            },
            {
                .name = "content",
                .type = TYPE_TEXT,
                .required = true,
                .aliases = { .len = 2, .at = (const char *const[]){
                    "contents",
                    "file_text",
                } },
                .json_for = { .len = 4, .at = (const char *const[]){
                    ".json",
                    ".jsonc",
                    ".ipynb",
                    ".webmanifest",
                } },
                .doc = "The entire content, saved exactly as written.\n"
                    "Never a placeholder for unchanged parts.",
            },
            {
                .name = "append",
                .type = TYPE_BOOL,
                .hidden = true,
                .unsupported = true,
                .doc = "Refused, since the file would be overwritten instead.",
            },
        } },
        .routes = { .len = 1, .at = (const struct route[]){
            {
                .tool = "write",
                .handler = HANDLER_WHOLE_FILE,
                .args = { .len = 2, .at = (const struct route_arg[]){
                    {
                        .name = "content",
                        .text = "{content}",
                    },
                    {
                        .name = "path",
                        .text = "{path}",
                    },
                } },
            },
        } },
        .fallback = {
            .reply = "Writing files is switched off in this pi session, so nothing was written.",
        },
        .prompt = "Create a file and its folders, or rewrite all of it.\n"
            "<write_to_file>\n"
            "<path>The file.</path>\n"
            "<content>\n"
            "The entire content, saved exactly as written.\n"
            "Never a placeholder for unchanged parts.\n"
            "</content>\n"
            "</write_to_file>\n",
    },
};

const struct tool_table spec_tools = { .len = 32, .at = tools };
