/* Generated from spec/messages.yaml and spec/prompt.yaml. Edit that and run `npm run generate`. */
#include "messages.h"

#include "base/template.h"

const char *msg_a_call(struct arena *arena)
{
    return template_fill(arena,
        "a call",
        (const char *[]){ NULL });
}

const char *(msg_account_balance)(struct arena *arena, struct msg_account_balance values)
{
    return template_fill(arena,
        "Balance: {amount}",
        (const char *[]){ "amount", values.amount, NULL });
}

const char *msg_account_balance_unknown(struct arena *arena)
{
    return template_fill(arena,
        "Balance: not available just now",
        (const char *[]){ NULL });
}

const char *msg_account_five_hours(struct arena *arena)
{
    return template_fill(arena,
        "five hours",
        (const char *[]){ NULL });
}

const char *msg_account_no_pass(struct arena *arena)
{
    return template_fill(arena,
        "ClinePass: no limits reported",
        (const char *[]){ NULL });
}

const char *(msg_account_pass_resets)(struct arena *arena, struct msg_account_pass_resets values)
{
    return template_fill(arena,
        "{used}, resets at {time}",
        (const char *[]){ "time", values.time, "used", values.used, NULL });
}

const char *msg_account_pass_unknown(struct arena *arena)
{
    return template_fill(arena,
        "ClinePass: not available just now",
        (const char *[]){ NULL });
}

const char *(msg_account_pass_used)(struct arena *arena, struct msg_account_pass_used values)
{
    return template_fill(arena,
        "ClinePass, {period}: {percent}% used",
        (const char *[]){ "percent", values.percent, "period", values.period, NULL });
}

const char *msg_account_personal(struct arena *arena)
{
    return template_fill(arena,
        "Personal",
        (const char *[]){ NULL });
}

const char *(msg_account_user)(struct arena *arena, struct msg_account_user values)
{
    return template_fill(arena,
        "Signed in as {user}\n"
        "Organization: {organization}",
        (const char *[]){ "organization", values.organization, "user", values.user, NULL });
}

const char *msg_always_changes(struct arena *arena)
{
    return template_fill(arena,
        "changes to files",
        (const char *[]){ NULL });
}

const char *msg_always_deletes(struct arena *arena)
{
    return template_fill(arena,
        "deleting and moving files",
        (const char *[]){ NULL });
}

const char *(msg_and_more)(struct arena *arena, struct msg_and_more values)
{
    return template_fill(arena,
        "{list} and more",
        (const char *[]){ "list", values.list, NULL });
}

const char *(msg_api_error_balance)(struct arena *arena, struct msg_api_error_balance values)
{
    return template_fill(arena,
        " (balance {dollars})",
        (const char *[]){ "dollars", values.dollars, NULL });
}

const char *(msg_api_error_unforeseen)(struct arena *arena, struct msg_api_error_unforeseen values)
{
    return template_fill(arena,
        "The request to Cline did not work{status}{detail}.",
        (const char *[]){ "detail", values.detail, "status", values.status, NULL });
}

const char *msg_api_error_unnamed_model(struct arena *arena)
{
    return template_fill(arena,
        "the model",
        (const char *[]){ NULL });
}

const char *(msg_approve_always)(struct arena *arena, struct msg_approve_always values)
{
    return template_fill(arena,
        "Always allow {what} in this session",
        (const char *[]){ "what", values.what, NULL });
}

const char *(msg_approve_more_lines)(struct arena *arena, struct msg_approve_more_lines values)
{
    return template_fill(arena,
        "({count} more lines)",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *(msg_approve_title)(struct arena *arena, struct msg_approve_title values)
{
    return template_fill(arena,
        "Allow {tool}?",
        (const char *[]){ "tool", values.tool, NULL });
}

const char *(msg_approve_title_in_plan)(struct arena *arena, struct msg_approve_title_in_plan values)
{
    return template_fill(arena,
        "Allow {tool} in Plan mode? It may change things.",
        (const char *[]){ "tool", values.tool, NULL });
}

const char *msg_ask_approve(struct arena *arena)
{
    return template_fill(arena,
        "Ask before: nothing (off), flagged commands, deletes and moves (risky), or every change (all)",
        (const char *[]){ NULL });
}

const char *(msg_ask_dialect)(struct arena *arena, struct msg_ask_dialect values)
{
    return template_fill(arena,
        "How should {model} call tools?",
        (const char *[]){ "model", values.model, NULL });
}

const char *(msg_ask_for_secret)(struct arena *arena, struct msg_ask_for_secret values)
{
    return template_fill(arena,
        "If the task needs those lines, give that file as {path}.",
        (const char *[]){ "path", values.path, NULL });
}

const char *msg_ask_job(struct arena *arena)
{
    return template_fill(arena,
        "Stop which command? Esc leaves them running",
        (const char *[]){ NULL });
}

const char *msg_ask_mcp(struct arena *arena)
{
    return template_fill(arena,
        "Start the MCP servers that you have set up in Cline, in every pi session?",
        (const char *[]){ NULL });
}

const char *(msg_ask_mode_model)(struct arena *arena, struct msg_ask_mode_model values)
{
    return template_fill(arena,
        "The model for {mode}. For one that is not listed: /cline {mode}-model ID",
        (const char *[]){ "mode", values.mode, NULL });
}

const char *msg_ask_organization(struct arena *arena)
{
    return template_fill(arena,
        "Bill which account? This also applies to your other Cline apps.",
        (const char *[]){ NULL });
}

const char *msg_ask_web(struct arena *arena)
{
    return template_fill(arena,
        "Let the model search and fetch through Cline? What that costs is not published",
        (const char *[]){ NULL });
}

const char *msg_bad_chat_request(struct arena *arena)
{
    return template_fill(arena,
        "A chat request needs a model with an id, messages and an absolute cwd.",
        (const char *[]){ NULL });
}

const char *msg_bad_credential(struct arena *arena)
{
    return template_fill(arena,
        "The Cline API key holds control characters, spaces or other characters that no key has; copy it again into /login or CLINE_API_KEY.",
        (const char *[]){ NULL });
}

const char *msg_bad_dialect_variable(struct arena *arena)
{
    return template_fill(arena,
        "PI_CLINE_DIALECT must be xml or native; correct or unset it.",
        (const char *[]){ NULL });
}

const char *msg_bad_header(struct arena *arena)
{
    return template_fill(arena,
        "A header configured for Cline in pi has control characters or a bad name; correct it in models.json or in the extension that adds it.",
        (const char *[]){ NULL });
}

const char *msg_bad_multi_block(struct arena *arena)
{
    return template_fill(arena,
        "PI_CLINE_MULTI_BLOCK must be edit or write; correct or unset it.",
        (const char *[]){ NULL });
}

const char *(msg_bad_origin)(struct arena *arena, struct msg_bad_origin values)
{
    return template_fill(arena,
        "{variable} must be an https:// origin without a user name; plain HTTP is allowed only for loopback. Correct or unset it.",
        (const char *[]){ "variable", values.variable, NULL });
}

const char *msg_bad_saved_dialect(struct arena *arena)
{
    return template_fill(arena,
        "The saved dialect must be xml or native; choose one with /cline dialect.",
        (const char *[]){ NULL });
}

const char *(msg_bad_setting)(struct arena *arena, struct msg_bad_setting values)
{
    return template_fill(arena,
        "{source} must be one of: {values}.",
        (const char *[]){ "source", values.source, "values", values.values, NULL });
}

const char *msg_binary_or_utf16(struct arena *arena)
{
    return template_fill(arena,
        "a binary file, or text in UTF-16",
        (const char *[]){ NULL });
}

const char *(msg_ca_file_unreadable)(struct arena *arena, struct msg_ca_file_unreadable values)
{
    return template_fill(arena,
        "{variable} names a CA file that cannot be read; correct or unset it.",
        (const char *[]){ "variable", values.variable, NULL });
}

const char *(msg_call_for)(struct arena *arena, struct msg_call_for values)
{
    return template_fill(arena,
        "{call} for '{subject}'",
        (const char *[]){ "call", values.call, "subject", values.subject, NULL });
}

const char *(msg_call_in)(struct arena *arena, struct msg_call_in values)
{
    return template_fill(arena,
        "{call} in '{subject}'",
        (const char *[]){ "call", values.call, "subject", values.subject, NULL });
}

const char *msg_calls_repeat(struct arena *arena)
{
    return template_fill(arena,
        "The reply began to repeat its calls, so they ran only once and the rest was dropped.\n"
        "Go on from the results above.",
        (const char *[]){ NULL });
}

const char *msg_cancelled(struct arena *arena)
{
    return template_fill(arena,
        "Cancelled.",
        (const char *[]){ NULL });
}

const char *(msg_cannot_save)(struct arena *arena, struct msg_cannot_save values)
{
    return template_fill(arena,
        "Cannot save {path}: {reason}.",
        (const char *[]){ "path", values.path, "reason", values.reason, NULL });
}

const char *msg_catalog_odd(struct arena *arena)
{
    return template_fill(arena,
        "Cline sent an empty or odd model list, so the last good one stays.",
        (const char *[]){ NULL });
}

const char *(msg_cause_failed)(struct arena *arena, struct msg_cause_failed values)
{
    return template_fill(arena,
        "{call} did not succeed",
        (const char *[]){ "call", values.call, NULL });
}

const char *(msg_cause_running)(struct arena *arena, struct msg_cause_running values)
{
    return template_fill(arena,
        "{call} had not ended",
        (const char *[]){ "call", values.call, NULL });
}

const char *(msg_changed)(struct arena *arena, struct msg_changed values)
{
    return template_fill(arena,
        "Changed: {lines}.",
        (const char *[]){ "lines", values.lines, NULL });
}

const char *(msg_changed_leniently)(struct arena *arena, struct msg_changed_leniently values)
{
    return template_fill(arena,
        "Changed: {lines} ({how}).",
        (const char *[]){ "how", values.how, "lines", values.lines, NULL });
}

const char *msg_changed_while_waiting(struct arena *arena)
{
    return template_fill(arena,
        "someone else changed it while this call waited, and the write would undo that.\n"
        "Read it again, or edit only the lines that change.",
        (const char *[]){ NULL });
}

const char *(msg_choice_active)(struct arena *arena, struct msg_choice_active values)
{
    return template_fill(arena,
        "{choice} (active)",
        (const char *[]){ "choice", values.choice, NULL });
}

const char *(msg_choice_current)(struct arena *arena, struct msg_choice_current values)
{
    return template_fill(arena,
        "{choice} (current)",
        (const char *[]){ "choice", values.choice, NULL });
}

const char *(msg_claim_held)(struct arena *arena, struct msg_claim_held values)
{
    return template_fill(arena,
        "{tool} was held back until the model has seen the results.\n"
        "Read them, then go on with the work or send it again.",
        (const char *[]){ "tool", values.tool, NULL });
}

const char *(msg_cli_bad_cwd)(struct arena *arena, struct msg_cli_bad_cwd values)
{
    return template_fill(arena,
        "cannot use {path} as --cwd: {reason}",
        (const char *[]){ "path", values.path, "reason", values.reason, NULL });
}

const char *msg_cli_bad_dialect(struct arena *arena)
{
    return template_fill(arena,
        "--dialect takes xml or native",
        (const char *[]){ NULL });
}

const char *msg_cli_bad_finish(struct arena *arena)
{
    return template_fill(arena,
        "--finish takes stop or length",
        (const char *[]){ NULL });
}

const char *(msg_cli_cannot_read)(struct arena *arena, struct msg_cli_cannot_read values)
{
    return template_fill(arena,
        "cannot read {path}: {reason}",
        (const char *[]){ "path", values.path, "reason", values.reason, NULL });
}

const char *(msg_cli_cannot_read_input)(struct arena *arena, struct msg_cli_cannot_read_input values)
{
    return template_fill(arena,
        "cannot read the input: {reason}",
        (const char *[]){ "reason", values.reason, NULL });
}

const char *(msg_cli_cannot_write)(struct arena *arena, struct msg_cli_cannot_write values)
{
    return template_fill(arena,
        "cannot write the output: {reason}",
        (const char *[]){ "reason", values.reason, NULL });
}

const char *(msg_cli_else_fallback)(struct arena *arena, struct msg_cli_else_fallback values)
{
    return template_fill(arena,
        "{tools}else the fallback",
        (const char *[]){ "tools", values.tools, NULL });
}

const char *(msg_cli_extra_argument)(struct arena *arena, struct msg_cli_extra_argument values)
{
    return template_fill(arena,
        "unexpected argument {word}",
        (const char *[]){ "word", values.word, NULL });
}

const char *msg_cli_fallback(struct arena *arena)
{
    return template_fill(arena,
        "the fallback",
        (const char *[]){ NULL });
}

const char *(msg_cli_input_too_large)(struct arena *arena, struct msg_cli_input_too_large values)
{
    return template_fill(arena,
        "the input is over the limit of {reply_mib} MiB for a reply, or {log_mib} MiB for a log",
        (const char *[]){ "log_mib", format(arena, "%zu", values.log_mib), "reply_mib", format(arena, "%zu", values.reply_mib), NULL });
}

const char *msg_cli_live_needs_model(struct arena *arena)
{
    return template_fill(arena,
        "--live and --model go together, as in --live --model anthropic/claude-haiku-4.5",
        (const char *[]){ NULL });
}

const char *(msg_cli_log_line_skipped)(struct arena *arena, struct msg_cli_log_line_skipped values)
{
    return template_fill(arena,
        "line {line} of the log is {flaw}; skipped",
        (const char *[]){ "flaw", values.flaw, "line", format(arena, "%zu", values.line), NULL });
}

const char *msg_cli_log_without_reply(struct arena *arena)
{
    return template_fill(arena,
        "the log holds no reply; record a turn with PI_CLINE_LOG set",
        (const char *[]){ NULL });
}

const char *(msg_cli_needs_value)(struct arena *arena, struct msg_cli_needs_value values)
{
    return template_fill(arena,
        "{option} needs a value",
        (const char *[]){ "option", values.option, NULL });
}

const char *msg_cli_no_command(struct arena *arena)
{
    return template_fill(arena,
        "no command given",
        (const char *[]){ NULL });
}

const char *(msg_cli_option_not_taken)(struct arena *arena, struct msg_cli_option_not_taken values)
{
    return template_fill(arena,
        "{command} does not take --{option}",
        (const char *[]){ "command", values.command, "option", values.option, NULL });
}

const char *(msg_cli_own_prompt_size)(struct arena *arena, struct msg_cli_own_prompt_size values)
{
    return template_fill(arena,
        "{bytes} bytes, without pi's own part",
        (const char *[]){ "bytes", format(arena, "%zu", values.bytes), NULL });
}

const char *msg_cli_pis_own_tool(struct arena *arena)
{
    return template_fill(arena,
        "pi's tool of this name",
        (const char *[]){ NULL });
}

const char *(msg_cli_prompt_size)(struct arena *arena, struct msg_cli_prompt_size values)
{
    return template_fill(arena,
        "{bytes} bytes",
        (const char *[]){ "bytes", format(arena, "%zu", values.bytes), NULL });
}

const char *(msg_cli_see_help)(struct arena *arena, struct msg_cli_see_help values)
{
    return template_fill(arena,
        "{fault}; see pi-cline --help",
        (const char *[]){ "fault", values.fault, NULL });
}

const char *msg_cli_shown_ends(struct arena *arena)
{
    return template_fill(arena,
        "shown; ends the turn",
        (const char *[]){ NULL });
}

const char *msg_cli_shown_goes_on(struct arena *arena)
{
    return template_fill(arena,
        "shown; the model carries on",
        (const char *[]){ NULL });
}

const char *msg_cli_tools_heading(struct arena *arena)
{
    return template_fill(arena,
        "CLINE TOOL                   OFFERED  GOES TO",
        (const char *[]){ NULL });
}

const char *(msg_cli_unknown_command)(struct arena *arena, struct msg_cli_unknown_command values)
{
    return template_fill(arena,
        "unknown command {name}",
        (const char *[]){ "name", values.name, NULL });
}

const char *(msg_cli_unknown_option)(struct arena *arena, struct msg_cli_unknown_option values)
{
    return template_fill(arena,
        "unknown option {option}",
        (const char *[]){ "option", values.option, NULL });
}

const char *msg_cli_usage(struct arena *arena)
{
    return template_fill(arena,
        "usage: pi-cline COMMAND [OPTION...]\n"
        "\n"
        "Commands:\n"
        "  translate  read a model's reply, or a PI_CLINE_LOG file, on stdin and print\n"
        "             the text and the pi calls as JSON; nothing is run or changed\n"
        "  prompt     print the system prompt, and its size on stderr\n"
        "  tools      print which pi tool each Cline tool goes to\n"
        "  doctor     check the setup and print a fix for each failure\n"
        "  documents  print the Documents folder, in which Cline keeps rules\n"
        "  serve      speak JSON Lines on stdin and stdout, for pi's extension\n"
        "\n"
        "Options:\n"
        "  --cwd DIR        translate, prompt: the working directory\n"
        "  --tools A,B      translate, prompt, tools: the tools that pi declares\n"
        "                   (default: read,write,edit,bash)\n"
        "  --system FILE    translate, prompt: pi's own system prompt\n"
        "  --explain        translate: say which syntax, route and match were taken\n"
        "  --finish REASON  translate: stop (default) or length\n"
        "  --dialect NAME   prompt: xml (default) or native\n"
        "  --model ID       prompt: the model that it is for\n"
        "  --live --model ID\n"
        "                   doctor: also try a small task with a model; spends credits\n"
        "  -h, --help       print this help\n"
        "  -V, --version    print the version\n"
        "\n"
        "Exit status: 0 on success, 1 on failure, 2 for a wrong command line.",
        (const char *[]){ NULL });
}

const char *msg_cline_file_damaged(struct arena *arena)
{
    return template_fill(arena,
        "it is not the JSON that Cline writes, in UTF-8 and with no comment or trailing comma",
        (const char *[]){ NULL });
}

const char *(msg_cline_file_skipped)(struct arena *arena, struct msg_cline_file_skipped values)
{
    return template_fill(arena,
        "Cline's file {path} was skipped: {reason}.",
        (const char *[]){ "path", values.path, "reason", values.reason, NULL });
}

const char *(msg_cline_file_too_large)(struct arena *arena, struct msg_cline_file_too_large values)
{
    return template_fill(arena,
        "it is larger than {mib} MiB",
        (const char *[]){ "mib", format(arena, "%zu", values.mib), NULL });
}

const char *msg_clineignore_itself(struct arena *arena)
{
    return template_fill(arena,
        ".clineignore was not changed: only the user edits it.",
        (const char *[]){ NULL });
}

const char *(msg_clineignore_lifted)(struct arena *arena, struct msg_clineignore_lifted values)
{
    return template_fill(arena,
        "{path} was not changed: .clineignore depends on it, and only the user lifts a rule.\n"
        "A file that .clineignore includes may gain patterns, but no line that starts with \"!\", and may lose none.",
        (const char *[]){ "path", values.path, NULL });
}

const char *(msg_clineignore_unreadable)(struct arena *arena, struct msg_clineignore_unreadable values)
{
    return template_fill(arena,
        "No file tool runs while {path} cannot be read: {reason}.",
        (const char *[]){ "path", values.path, "reason", values.reason, NULL });
}

const char *(msg_clineignored)(struct arena *arena, struct msg_clineignored values)
{
    return template_fill(arena,
        "{path} is listed in .clineignore, so it was left alone.\n"
        "Go on without it, or ask the user. Do not reach it by a command.",
        (const char *[]){ "path", values.path, NULL });
}

const char *(msg_closest_at)(struct arena *arena, struct msg_closest_at values)
{
    return template_fill(arena,
        "The closest is at {lines}.",
        (const char *[]){ "lines", values.lines, NULL });
}

const char *(msg_closest_follow)(struct arena *arena, struct msg_closest_follow values)
{
    return template_fill(arena,
        "The closest is at {lines}; a read from there follows.",
        (const char *[]){ "lines", values.lines, NULL });
}

const char *(msg_convert_with)(struct arena *arena, struct msg_convert_with values)
{
    return template_fill(arena,
        "`file {path}` tells more. If it is text, run: iconv -f {encoding} -t UTF-8 {path}",
        (const char *[]){ "encoding", values.encoding, "path", values.path, NULL });
}

const char *msg_definitions_cut(struct arena *arena)
{
    return template_fill(arena,
        "(Not all definitions are shown.)",
        (const char *[]){ NULL });
}

const char *(msg_details)(struct arena *arena, struct msg_details values)
{
    return template_fill(arena,
        "<environment_details>\n"
        "{sections}\n"
        "</environment_details>",
        (const char *[]){ "sections", values.sections, NULL });
}

const char *msg_details_act(struct arena *arena)
{
    return template_fill(arena,
        "# Current Mode\n"
        "ACT MODE: all tools work again.",
        (const char *[]){ NULL });
}

const char *(msg_details_jobs)(struct arena *arena, struct msg_details_jobs values)
{
    return template_fill(arena,
        "# Background Commands\n"
        "{jobs}",
        (const char *[]){ "jobs", values.jobs, NULL });
}

const char *msg_details_plan(struct arena *arena)
{
    return template_fill(arena,
        "# Current Mode\n"
        "PLAN MODE: read, search and run commands that only look, such as git log; changes are refused. Present your plan with plan_mode_respond. Only the user can switch to Act.",
        (const char *[]){ NULL });
}

const char *(msg_details_time)(struct arena *arena, struct msg_details_time values)
{
    return template_fill(arena,
        "# Current Time\n"
        "{time}",
        (const char *[]){ "time", values.time, NULL });
}

const char *(msg_details_usage)(struct arena *arena, struct msg_details_usage values)
{
    return template_fill(arena,
        "# Context Window Usage\n"
        "{used} / {thousands}K tokens used ({percent}%)",
        (const char *[]){ "percent", format(arena, "%zu", values.percent), "thousands", format(arena, "%zu", values.thousands), "used", format(arena, "%zu", values.used), NULL });
}

const char *(msg_details_workspace)(struct arena *arena, struct msg_details_workspace values)
{
    return template_fill(arena,
        "# Current Working Directory ({cwd}) Files\n"
        "{files}\n"
        "\n"
        "# Detected CLI Tools\n"
        "{programs}",
        (const char *[]){ "cwd", values.cwd, "files", values.files, "programs", values.programs, NULL });
}

const char *(msg_device_or_stream)(struct arena *arena, struct msg_device_or_stream values)
{
    return template_fill(arena,
        "{path} is not a plain file on Windows, so it was left alone.\n"
        "A colon in a name starts a stream, and nul, con, aux, prn, com1 and lpt1 are devices with any ending. Use another name.",
        (const char *[]){ "path", values.path, NULL });
}

const char *msg_dialect_by_choice(struct arena *arena)
{
    return template_fill(arena,
        "by your saved choice; /cline dialect default undoes that",
        (const char *[]){ NULL });
}

const char *msg_dialect_by_variable(struct arena *arena)
{
    return template_fill(arena,
        "as PI_CLINE_DIALECT says, which wins over a saved choice",
        (const char *[]){ NULL });
}

const char *msg_dialect_default(struct arena *arena)
{
    return template_fill(arena,
        "default: whichever suits the model",
        (const char *[]){ NULL });
}

const char *(msg_dialect_in_use)(struct arena *arena, struct msg_dialect_in_use values)
{
    return template_fill(arena,
        "{model} uses the {dialect} dialect, {reason}.",
        (const char *[]){ "dialect", values.dialect, "model", values.model, "reason", values.reason, NULL });
}

const char *msg_dialect_native(struct arena *arena)
{
    return template_fill(arena,
        "native: JSON functions",
        (const char *[]){ NULL });
}

const char *msg_dialect_needs_model(struct arena *arena)
{
    return template_fill(arena,
        "The dialect is saved for a model; pick a Cline model with /model first.",
        (const char *[]){ NULL });
}

const char *msg_dialect_of_family(struct arena *arena)
{
    return template_fill(arena,
        "the default for its family",
        (const char *[]){ NULL });
}

const char *(msg_dialect_saved)(struct arena *arena, struct msg_dialect_saved values)
{
    return template_fill(arena,
        "Saved. {in_use}",
        (const char *[]){ "in_use", values.in_use, NULL });
}

const char *msg_dialect_tools_refused(struct arena *arena)
{
    return template_fill(arena,
        "since the service refused JSON functions for it; /cline dialect default tries them again",
        (const char *[]){ NULL });
}

const char *msg_dialect_tools_unlisted(struct arena *arena)
{
    return template_fill(arena,
        "since the catalog does not say that it takes tools",
        (const char *[]){ NULL });
}

const char *msg_dialect_usual(struct arena *arena)
{
    return template_fill(arena,
        "which is the default",
        (const char *[]){ NULL });
}

const char *msg_dialect_xml(struct arena *arena)
{
    return template_fill(arena,
        "xml: tags in the reply",
        (const char *[]){ NULL });
}

const char *msg_diff_form(struct arena *arena)
{
    return template_fill(arena,
        "Write each block as:\n"
        "------- SEARCH\n"
        "old lines\n"
        "=======\n"
        "new lines\n"
        "+++++++ REPLACE",
        (const char *[]){ NULL });
}

const char *msg_doctor_accepted(struct arena *arena)
{
    return template_fill(arena,
        "accepted",
        (const char *[]){ NULL });
}

const char *(msg_doctor_bad_proxy)(struct arena *arena, struct msg_doctor_bad_proxy values)
{
    return template_fill(arena,
        "{variable} is not a URL; set it like http://host:port",
        (const char *[]){ "variable", values.variable, NULL });
}

const char *(msg_doctor_bad_settings)(struct arena *arena, struct msg_doctor_bad_settings values)
{
    return template_fill(arena,
        "FAIL  settings: {fault}",
        (const char *[]){ "fault", values.fault, NULL });
}

const char *(msg_doctor_build)(struct arena *arena, struct msg_doctor_build values)
{
    return template_fill(arena,
        "pi-cline {version} on {system} {machine}, cJSON {cjson}, libcurl {curl}, {tls}",
        (const char *[]){ "cjson", values.cjson, "curl", values.curl, "machine", values.machine, "system", values.system, "tls", values.tls, "version", values.version, NULL });
}

const char *msg_doctor_credential_in_pi(struct arena *arena)
{
    return template_fill(arena,
        "note  credential: only pi can renew or resolve the stored one; run /cline doctor there",
        (const char *[]){ NULL });
}

const char *(msg_doctor_from)(struct arena *arena, struct msg_doctor_from values)
{
    return template_fill(arena,
        "from {variables}",
        (const char *[]){ "variables", values.variables, NULL });
}

const char *msg_doctor_installed(struct arena *arena)
{
    return template_fill(arena,
        "installed",
        (const char *[]){ NULL });
}

const char *(msg_doctor_models)(struct arena *arena, struct msg_doctor_models values)
{
    return template_fill(arena,
        "{count} models",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *(msg_doctor_no_catalog)(struct arena *arena, struct msg_doctor_no_catalog values)
{
    return template_fill(arena,
        "{fault} Any model still works with --model.",
        (const char *[]){ "fault", values.fault, NULL });
}

const char *msg_doctor_no_proxy(struct arena *arena)
{
    return template_fill(arena,
        "none",
        (const char *[]){ NULL });
}

const char *msg_doctor_no_rg(struct arena *arena)
{
    return template_fill(arena,
        "not found, so searches use grep and ignore no files; install ripgrep",
        (const char *[]){ NULL });
}

const char *msg_doctor_no_tls(struct arena *arena)
{
    return template_fill(arena,
        "which has no TLS; install one that has, and rebuild",
        (const char *[]){ NULL });
}

const char *msg_doctor_not_checked(struct arena *arena)
{
    return template_fill(arena,
        "not checked, since the service cannot be reached",
        (const char *[]){ NULL });
}

const char *msg_doctor_probe(struct arena *arena)
{
    return template_fill(arena,
        "Reply with the word OK.",
        (const char *[]){ NULL });
}

const char *msg_doctor_reachable(struct arena *arena)
{
    return template_fill(arena,
        "reachable",
        (const char *[]){ NULL });
}

const char *msg_doctor_reachable_elsewhere(struct arena *arena)
{
    return template_fill(arena,
        "reachable, at CLINE_API_BASE_URL",
        (const char *[]){ NULL });
}

const char *(msg_doctor_retried)(struct arena *arena, struct msg_doctor_retried values)
{
    return template_fill(arena,
        "The service refused a request, which was mended: {how}.",
        (const char *[]){ "how", values.how, NULL });
}

const char *(msg_doctor_spends)(struct arena *arena, struct msg_doctor_spends values)
{
    return template_fill(arena,
        "The live check now spends credits: a few small requests to {model} in each dialect.",
        (const char *[]){ "model", values.model, NULL });
}

const char *msg_doctor_system_certificates(struct arena *arena)
{
    return template_fill(arena,
        "the system's",
        (const char *[]){ NULL });
}

const char *msg_doctor_thinking_off(struct arena *arena)
{
    return template_fill(arena,
        "thinking off",
        (const char *[]){ NULL });
}

const char *(msg_doctor_unreadable)(struct arena *arena, struct msg_doctor_unreadable values)
{
    return template_fill(arena,
        "{variable} names nothing readable; correct or unset it",
        (const char *[]){ "variable", values.variable, NULL });
}

const char *(msg_dropped_after)(struct arena *arena, struct msg_dropped_after values)
{
    return template_fill(arena,
        "{call} was dropped, because {cause}.",
        (const char *[]){ "call", values.call, "cause", values.cause, NULL });
}

const char *(msg_empty_search)(struct arena *arena, struct msg_empty_search values)
{
    return template_fill(arena,
        "{part} does not say where its lines go, which suits only an empty file.\n"
        "Give the lines next to which the new ones belong.",
        (const char *[]){ "part", values.part, NULL });
}

const char *msg_entry_elsewhere(struct arena *arena)
{
    return template_fill(arena,
        "an entry names another file.\n"
        "Send a call for each file.",
        (const char *[]){ NULL });
}

const char *(msg_event_is)(struct arena *arena, struct msg_event_is values)
{
    return template_fill(arena,
        "an event is {flaw}",
        (const char *[]){ "flaw", values.flaw, NULL });
}

const char *msg_expect_array(struct arena *arena)
{
    return template_fill(arena,
        "a JSON array",
        (const char *[]){ NULL });
}

const char *msg_expect_bool(struct arena *arena)
{
    return template_fill(arena,
        "true or false",
        (const char *[]){ NULL });
}

const char *(msg_expect_choice)(struct arena *arena, struct msg_expect_choice values)
{
    return template_fill(arena,
        "one of {choices}",
        (const char *[]){ "choices", values.choices, NULL });
}

const char *msg_expect_int(struct arena *arena)
{
    return template_fill(arena,
        "a whole number",
        (const char *[]){ NULL });
}

const char *msg_expect_json(struct arena *arena)
{
    return template_fill(arena,
        "valid JSON",
        (const char *[]){ NULL });
}

const char *msg_expect_number(struct arena *arena)
{
    return template_fill(arena,
        "a number",
        (const char *[]){ NULL });
}

const char *msg_expect_object(struct arena *arena)
{
    return template_fill(arena,
        "one JSON object",
        (const char *[]){ NULL });
}

const char *msg_expect_path(struct arena *arena)
{
    return template_fill(arena,
        "one path, without line breaks or control characters",
        (const char *[]){ NULL });
}

const char *msg_expect_single(struct arena *arena)
{
    return template_fill(arena,
        "a single value, not a list or an object",
        (const char *[]){ NULL });
}

const char *msg_expect_text(struct arena *arena)
{
    return template_fill(arena,
        "text",
        (const char *[]){ NULL });
}

const char *(msg_external_call_unusable)(struct arena *arena, struct msg_external_call_unusable values)
{
    return template_fill(arena,
        "The model's tool call cannot be used: {reason}",
        (const char *[]){ "reason", values.reason, NULL });
}

const char *msg_external_text_repeats(struct arena *arena)
{
    return template_fill(arena,
        "The model began to repeat itself, so its reply was terminated.",
        (const char *[]){ NULL });
}

const char *(msg_extract_with)(struct arena *arena, struct msg_extract_with values)
{
    return template_fill(arena,
        "To see what it holds, run: {command}",
        (const char *[]){ "command", values.command, NULL });
}

const char *msg_file_empty(struct arena *arena)
{
    return template_fill(arena,
        "The file is empty.",
        (const char *[]){ NULL });
}

const char *msg_file_exists(struct arena *arena)
{
    return template_fill(arena,
        "it exists already, so it cannot be added.",
        (const char *[]){ NULL });
}

const char *msg_file_has_content(struct arena *arena)
{
    return template_fill(arena,
        "it exists, so give the text to replace or a line to insert at.",
        (const char *[]){ NULL });
}

const char *(msg_file_is)(struct arena *arena, struct msg_file_is values)
{
    return template_fill(arena,
        "{path} is {what}.",
        (const char *[]){ "path", values.path, "what", values.what, NULL });
}

const char *msg_file_may_exist(struct arena *arena)
{
    return template_fill(arena,
        "pi could not tell whether it exists already.\n"
        "If you mean to create or replace it, write it as a whole file.",
        (const char *[]){ NULL });
}

const char *msg_file_missing(struct arena *arena)
{
    return template_fill(arena,
        "there is no such file.",
        (const char *[]){ NULL });
}

const char *msg_file_not_regular(struct arena *arena)
{
    return template_fill(arena,
        "it is not a regular file.",
        (const char *[]){ NULL });
}

const char *msg_file_not_text(struct arena *arena)
{
    return template_fill(arena,
        "it is not UTF-8 text, and editing it here would damage it.\n"
        "Use a command instead.",
        (const char *[]){ NULL });
}

const char *(msg_file_too_large)(struct arena *arena, struct msg_file_too_large values)
{
    return template_fill(arena,
        "it is larger than the limit of {mib} MiB for edits.\n"
        "Use a command instead.",
        (const char *[]){ "mib", format(arena, "%zu", values.mib), NULL });
}

const char *msg_file_unseen(struct arena *arena)
{
    return template_fill(arena,
        "pi could not read all of it, and this kind of edit needs that.\n"
        "Give the whole lines to replace instead.",
        (const char *[]){ NULL });
}

const char *msg_files_not_listed(struct arena *arena)
{
    return template_fill(arena,
        "(not listed)",
        (const char *[]){ NULL });
}

const char *(msg_footer)(struct arena *arena, struct msg_footer values)
{
    return template_fill(arena,
        "Cline {figure}",
        (const char *[]){ "figure", values.figure, NULL });
}

const char *(msg_footer_low)(struct arena *arena, struct msg_footer_low values)
{
    return template_fill(arena,
        "Cline {figure}, running low",
        (const char *[]){ "figure", values.figure, NULL });
}

const char *(msg_footer_pass)(struct arena *arena, struct msg_footer_pass values)
{
    return template_fill(arena,
        "quota {percent}% used ({period})",
        (const char *[]){ "percent", values.percent, "period", values.period, NULL });
}

const char *(msg_foreign_definitions)(struct arena *arena, struct msg_foreign_definitions values)
{
    return template_fill(arena,
        "Definitions: {json}",
        (const char *[]){ "json", values.json, NULL });
}

const char *msg_foreign_parameters(struct arena *arena)
{
    return template_fill(arena,
        "For the following tools, write arrays and objects as JSON.",
        (const char *[]){ NULL });
}

const char *msg_git_has_no_editor(struct arena *arena)
{
    return template_fill(arena,
        "No editor can be opened here. Pass the text with -m or -F, keep it with --no-edit, or set GIT_EDITOR or GIT_SEQUENCE_EDITOR to a command such as true or sed.",
        (const char *[]){ NULL });
}

const char *(msg_glob_selects_nothing)(struct arena *arena, struct msg_glob_selects_nothing values)
{
    return template_fill(arena,
        "Nothing was searched: no file below the {path} fits the {glob}, or all that do are ignored.",
        (const char *[]){ "glob", values.glob, "path", values.path, NULL });
}

const char *msg_half_pair(struct arena *arena)
{
    return template_fill(arena,
        "each edit needs an oldText and a newText.",
        (const char *[]){ NULL });
}

const char *msg_id_in_use(struct arena *arena)
{
    return template_fill(arena,
        "A second request came with this one's id.",
        (const char *[]){ NULL });
}

const char *(msg_images_dropped)(struct arena *arena, struct msg_images_dropped values)
{
    return template_fill(arena,
        "Cline does not take so many or such images, so the model no longer sees {count} of them. The session keeps them all.",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *(msg_install_first)(struct arena *arena, struct msg_install_first values)
{
    return template_fill(arena,
        "{program} is not installed here. {advice}",
        (const char *[]){ "advice", values.advice, "program", values.program, NULL });
}

const char *msg_its_encoding(struct arena *arena)
{
    return template_fill(arena,
        "ENCODING",
        (const char *[]){ NULL });
}

const char *(msg_job_access)(struct arena *arena, struct msg_job_access values)
{
    return template_fill(arena,
        "Further output goes to {log}\n"
        "To stop it, run: {stop}",
        (const char *[]){ "log", values.log, "stop", values.stop, NULL });
}

const char *(msg_job_exited)(struct arena *arena, struct msg_job_exited values)
{
    return template_fill(arena,
        "`{command}` has ended with status {status}. Output: {log}",
        (const char *[]){ "command", values.command, "log", values.log, "status", values.status, NULL });
}

const char *(msg_job_keeps_timeout)(struct arena *arena, struct msg_job_keeps_timeout values)
{
    return template_fill(arena,
        "Its timeout still holds. {access}",
        (const char *[]){ "access", values.access, NULL });
}

const char *(msg_job_killed)(struct arena *arena, struct msg_job_killed values)
{
    return template_fill(arena,
        "`{command}` was stopped, or reached its timeout. Output: {log}",
        (const char *[]){ "command", values.command, "log", values.log, NULL });
}

const char *(msg_job_listed)(struct arena *arena, struct msg_job_listed values)
{
    return template_fill(arena,
        "{number}. {command}  ({log})",
        (const char *[]){ "command", values.command, "log", values.log, "number", format(arena, "%zu", values.number), NULL });
}

const char *(msg_job_runs)(struct arena *arena, struct msg_job_runs values)
{
    return template_fill(arena,
        "`{command}` still runs. Output: {log} To stop it: {stop}",
        (const char *[]){ "command", values.command, "log", values.log, "stop", values.stop, NULL });
}

const char *(msg_job_serving)(struct arena *arena, struct msg_job_serving values)
{
    return template_fill(arena,
        "[Still running in the background, as a server or watcher. It ends with pi.\n"
        "{access}]",
        (const char *[]){ "access", values.access, NULL });
}

const char *(msg_job_stopped)(struct arena *arena, struct msg_job_stopped values)
{
    return template_fill(arena,
        "Stopped: {command}",
        (const char *[]){ "command", values.command, NULL });
}

const char *(msg_job_unfinished)(struct arena *arena, struct msg_job_unfinished values)
{
    return template_fill(arena,
        "[NOT FINISHED: it goes on in the background, so do not start it again. You will be told when it ends; to wait, run sleep.\n"
        "{access}]",
        (const char *[]){ "access", values.access, NULL });
}

const char *msg_jobs_all(struct arena *arena)
{
    return template_fill(arena,
        "All of them",
        (const char *[]){ NULL });
}

const char *msg_jobs_none(struct arena *arena)
{
    return template_fill(arena,
        "No command is running in the background.",
        (const char *[]){ NULL });
}

const char *msg_json_invalid(struct arena *arena)
{
    return template_fill(arena,
        "not valid JSON",
        (const char *[]){ NULL });
}

const char *(msg_json_too_deep)(struct arena *arena, struct msg_json_too_deep values)
{
    return template_fill(arena,
        "nested deeper than the limit of {limit} levels",
        (const char *[]){ "limit", format(arena, "%zu", values.limit), NULL });
}

const char *msg_key_refused(struct arena *arena)
{
    return template_fill(arena,
        "Cline did not accept that API key; copy it again from https://app.cline.bot.",
        (const char *[]){ NULL });
}

const char *(msg_kind_schema)(struct arena *arena, struct msg_kind_schema values)
{
    return template_fill(arena,
        "schema {json}",
        (const char *[]){ "json", values.json, NULL });
}

const char *msg_later_calls(struct arena *arena)
{
    return template_fill(arena,
        "[the later calls of that reply]",
        (const char *[]){ NULL });
}

const char *(msg_left_after_turn)(struct arena *arena, struct msg_left_after_turn values)
{
    return template_fill(arena,
        "(Not run, because the turn ends here: {calls})",
        (const char *[]){ "calls", values.calls, NULL });
}

const char *msg_lenient_anchor(struct arena *arena)
{
    return template_fill(arena,
        "an @@ line that is not in the file ignored",
        (const char *[]){ NULL });
}

const char *msg_lenient_blank_lines(struct arena *arena)
{
    return template_fill(arena,
        "matched ignoring blank lines",
        (const char *[]){ NULL });
}

const char *msg_lenient_bom(struct arena *arena)
{
    return template_fill(arena,
        "the file's BOM kept",
        (const char *[]){ NULL });
}

const char *msg_lenient_crlf(struct arena *arena)
{
    return template_fill(arena,
        "the file's CRLF line endings kept",
        (const char *[]){ NULL });
}

const char *msg_lenient_end_marker(struct arena *arena)
{
    return template_fill(arena,
        "a stray marker taken as the end of a block",
        (const char *[]){ NULL });
}

const char *msg_lenient_entities(struct arena *arena)
{
    return template_fill(arena,
        "XML entities decoded",
        (const char *[]){ NULL });
}

const char *msg_lenient_indentation(struct arena *arena)
{
    return template_fill(arena,
        "matched ignoring indentation",
        (const char *[]){ NULL });
}

const char *msg_lenient_line_hint(struct arena *arena)
{
    return template_fill(arena,
        "placed by its line number",
        (const char *[]){ NULL });
}

const char *msg_lenient_lookalikes(struct arena *arena)
{
    return template_fill(arena,
        "matched with look-alike quotes, dashes or spaces",
        (const char *[]){ NULL });
}

const char *msg_lenient_neighbours(struct arena *arena)
{
    return template_fill(arena,
        "a block that fits several places put between the blocks around it",
        (const char *[]){ NULL });
}

const char *msg_lenient_numbers(struct arena *arena)
{
    return template_fill(arena,
        "copied line numbers removed",
        (const char *[]){ NULL });
}

const char *msg_level_left_out(struct arena *arena)
{
    return template_fill(arena,
        "left to the model",
        (const char *[]){ NULL });
}

const char *(msg_limit_calls)(struct arena *arena, struct msg_limit_calls values)
{
    return template_fill(arena,
        "{count} calls in a reply",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *(msg_limit_event)(struct arena *arena, struct msg_limit_event values)
{
    return template_fill(arena,
        "{mib} MiB for one event",
        (const char *[]){ "mib", format(arena, "%zu", values.mib), NULL });
}

const char *(msg_limit_reply)(struct arena *arena, struct msg_limit_reply values)
{
    return template_fill(arena,
        "{mib} MiB for a reply",
        (const char *[]){ "mib", format(arena, "%zu", values.mib), NULL });
}

const char *(msg_lines_after_end)(struct arena *arena, struct msg_lines_after_end values)
{
    return template_fill(arena,
        "{part} has its new lines after its end marker.",
        (const char *[]){ "part", values.part, NULL });
}

const char *msg_listed_left_out(struct arena *arena)
{
    return template_fill(arena,
        "(Lines of files that .clineignore lists are left out.)",
        (const char *[]){ NULL });
}

const char *(msg_listing_cut)(struct arena *arena, struct msg_listing_cut values)
{
    return template_fill(arena,
        "(These are the {count} shallowest entries.)",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *msg_listing_cut_blindly(struct arena *arena)
{
    return template_fill(arena,
        "(The output was cut, so entries are missing at any depth.)",
        (const char *[]){ NULL });
}

const char *(msg_listing_ignored)(struct arena *arena, struct msg_listing_ignored values)
{
    return template_fill(arena,
        "(Ignored entries left out: {count})",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *msg_live_check_answer(struct arena *arena)
{
    return template_fill(arena,
        "answer",
        (const char *[]){ NULL });
}

const char *(msg_live_check_dialect)(struct arena *arena, struct msg_live_check_dialect values)
{
    return template_fill(arena,
        "{dialect} dialect",
        (const char *[]){ "dialect", values.dialect, NULL });
}

const char *(msg_live_check_failed)(struct arena *arena, struct msg_live_check_failed values)
{
    return template_fill(arena,
        "{tool} (failed)",
        (const char *[]){ "tool", values.tool, NULL });
}

const char *msg_live_check_no_calls(struct arena *arena)
{
    return template_fill(arena,
        "no calls",
        (const char *[]){ NULL });
}

const char *(msg_live_check_notice)(struct arena *arena, struct msg_live_check_notice values)
{
    return template_fill(arena,
        "notice \"{summary}\"",
        (const char *[]){ "summary", values.summary, NULL });
}

const char *(msg_live_check_report)(struct arena *arena, struct msg_live_check_report values)
{
    return template_fill(arena,
        "{model}, {kind}: {steps}; {dollars}",
        (const char *[]){ "dollars", values.dollars, "kind", values.kind, "model", values.model, "steps", values.steps, NULL });
}

const char *msg_live_check_task(struct arena *arena)
{
    return template_fill(arena,
        "Read greeting.txt, then edit it to correct the one misspelled word, then finish.",
        (const char *[]){ NULL });
}

const char *msg_live_check_unfinished(struct arena *arena)
{
    return template_fill(arena,
        "The model did not finish. Try the other dialect with /cline dialect.",
        (const char *[]){ NULL });
}

const char *(msg_live_check_wrong_file)(struct arena *arena, struct msg_live_check_wrong_file values)
{
    return template_fill(arena,
        "The file ended as \"{text}\". Try the other dialect with /cline dialect, and report this with a PI_CLINE_LOG.",
        (const char *[]){ "text", values.text, NULL });
}

const char *msg_live_needs_model(struct arena *arena)
{
    return template_fill(arena,
        "The live check uses the current model; pick a Cline model with /model first.",
        (const char *[]){ NULL });
}

const char *(msg_log_folded)(struct arena *arena, struct msg_log_folded values)
{
    return template_fill(arena,
        "[Log shortened. Full output: {path}]",
        (const char *[]){ "path", values.path, NULL });
}

const char *(msg_log_folded_after_cut)(struct arena *arena, struct msg_log_folded_after_cut values)
{
    return template_fill(arena,
        "[Log shortened. Its start had already been cut off; all the rest: {path}]",
        (const char *[]){ "path", values.path, NULL });
}

const char *(msg_log_folded_from_ends)(struct arena *arena, struct msg_log_folded_from_ends values)
{
    return template_fill(arena,
        "[Log shortened. It is so large that only its start and end were searched for failures, and later line numbers are too low. Full output: {path}]",
        (const char *[]){ "path", values.path, NULL });
}

const char *(msg_log_gap)(struct arena *arena, struct msg_log_gap values)
{
    return template_fill(arena,
        "[lines {from}-{to} left out]",
        (const char *[]){ "from", format(arena, "%zu", values.from), "to", format(arena, "%zu", values.to), NULL });
}

const char *(msg_log_gap_failures)(struct arena *arena, struct msg_log_gap_failures values)
{
    return template_fill(arena,
        "[lines {from}-{to} left out; more failure lines among them: {count}, the first at line {first}]",
        (const char *[]){ "count", format(arena, "%zu", values.count), "first", format(arena, "%zu", values.first), "from", format(arena, "%zu", values.from), "to", format(arena, "%zu", values.to), NULL });
}

const char *(msg_log_gap_in_line)(struct arena *arena, struct msg_log_gap_in_line values)
{
    return template_fill(arena,
        "[text of line {line} left out]",
        (const char *[]){ "line", format(arena, "%zu", values.line), NULL });
}

const char *(msg_log_gap_warnings)(struct arena *arena, struct msg_log_gap_warnings values)
{
    return template_fill(arena,
        "[lines {from}-{to} left out; warnings among them: {count}]",
        (const char *[]){ "count", format(arena, "%zu", values.count), "from", format(arena, "%zu", values.from), "to", format(arena, "%zu", values.to), NULL });
}

const char *(msg_login_confirm)(struct arena *arena, struct msg_login_confirm values)
{
    return template_fill(arena,
        "Confirm the code {code} there. Any device with a browser will do.",
        (const char *[]){ "code", values.code, NULL });
}

const char *msg_login_denied(struct arena *arena)
{
    return template_fill(arena,
        "The sign-in was denied in the browser; run /login to try again.",
        (const char *[]){ NULL });
}

const char *msg_login_ended(struct arena *arena)
{
    return template_fill(arena,
        "Your Cline sign-in has ended; run /login to sign in again.",
        (const char *[]){ NULL });
}

const char *msg_login_expired(struct arena *arena)
{
    return template_fill(arena,
        "The sign-in code expired before it was confirmed; run /login for a new one.",
        (const char *[]){ NULL });
}

const char *(msg_login_not_renewed)(struct arena *arena, struct msg_login_not_renewed values)
{
    return template_fill(arena,
        "Your Cline sign-in could not be renewed just now, and is kept. {fault}",
        (const char *[]){ "fault", values.fault, NULL });
}

const char *(msg_login_refused)(struct arena *arena, struct msg_login_refused values)
{
    return template_fill(arena,
        "The sign-in was refused ({reason}); run /login again, or use an API key.",
        (const char *[]){ "reason", values.reason, NULL });
}

const char *(msg_long_line_at)(struct arena *arena, struct msg_long_line_at values)
{
    return template_fill(arena,
        "line {line}, a picture or other text so long that only a command can print it",
        (const char *[]){ "line", format(arena, "%zu", values.line), NULL });
}

const char *(msg_mcp_count_off)(struct arena *arena, struct msg_mcp_count_off values)
{
    return template_fill(arena,
        "MCP servers: {count} not started (/cline mcp)",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *(msg_mcp_left_out)(struct arena *arena, struct msg_mcp_left_out values)
{
    return template_fill(arena,
        "Cline's MCP server {name} is left out: {reason}. Correct or disable it in Cline.",
        (const char *[]){ "name", values.name, "reason", values.reason, NULL });
}

const char *msg_mcp_lookup_script(struct arena *arena)
{
    return template_fill(arena,
        "To learn the arguments, run the codemode script: return await api(\"server.tool\")",
        (const char *[]){ NULL });
}

const char *msg_mcp_lookup_search(struct arena *arena)
{
    return template_fill(arena,
        "To learn the arguments, load the tool with tool_search.",
        (const char *[]){ NULL });
}

const char *(msg_mcp_more)(struct arena *arena, struct msg_mcp_more values)
{
    return template_fill(arena,
        "and {count} more",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *(msg_mcp_needs_sign_in)(struct arena *arena, struct msg_mcp_needs_sign_in values)
{
    return template_fill(arena,
        "Cline's OAuth sign-in for the MCP server {name} stays with Cline. If pi asks for one, sign in under /mcp.",
        (const char *[]){ "name", values.name, NULL });
}

const char *msg_mcp_not_streamable(struct arena *arena)
{
    return template_fill(arena,
        "pi cannot speak SSE, which is also what a url without a type means; it needs the type streamableHttp",
        (const char *[]){ NULL });
}

const char *(msg_mcp_offer)(struct arena *arena, struct msg_mcp_offer values)
{
    return template_fill(arena,
        "MCP servers set up in Cline: {count}. They are not started; /cline mcp on hands them to pi.",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *(msg_mcp_server)(struct arena *arena, struct msg_mcp_server values)
{
    return template_fill(arena,
        "Server {name}:",
        (const char *[]){ "name", values.name, NULL });
}

const char *(msg_mcp_tools)(struct arena *arena, struct msg_mcp_tools values)
{
    return template_fill(arena,
        "MCP TOOLS\n"
        "\n"
        "Call these with {tool}, by the server's and the tool's name. {lookup}",
        (const char *[]){ "lookup", values.lookup, "tool", values.tool, NULL });
}

const char *msg_mcp_without_transport(struct arena *arena)
{
    return template_fill(arena,
        "it needs a command with the type stdio, or a url",
        (const char *[]){ NULL });
}

const char *(msg_mention_left_out)(struct arena *arena, struct msg_mention_left_out values)
{
    return template_fill(arena,
        "Not attached: {subject}. {reason}",
        (const char *[]){ "reason", values.reason, "subject", values.subject, NULL });
}

const char *msg_mention_missing(struct arena *arena)
{
    return template_fill(arena,
        "There is no such file or folder.",
        (const char *[]){ NULL });
}

const char *msg_mention_needs_shell(struct arena *arena)
{
    return template_fill(arena,
        "This pi session cannot run git.",
        (const char *[]){ NULL });
}

const char *msg_mention_not_taken(struct arena *arena)
{
    return template_fill(arena,
        "Of a folder, only a limited amount of plain text is sent, and no links or files of secrets.",
        (const char *[]){ NULL });
}

const char *msg_mention_over_limit(struct arena *arena)
{
    return template_fill(arena,
        "The message mentions more than is sent at once.",
        (const char *[]){ NULL });
}

const char *msg_menu_act(struct arena *arena)
{
    return template_fill(arena,
        "Act: make changes",
        (const char *[]){ NULL });
}

const char *msg_menu_act_model(struct arena *arena)
{
    return template_fill(arena,
        "Choose a model for Act",
        (const char *[]){ NULL });
}

const char *msg_menu_approve(struct arena *arena)
{
    return template_fill(arena,
        "Choose what needs approval",
        (const char *[]){ NULL });
}

const char *msg_menu_dialect(struct arena *arena)
{
    return template_fill(arena,
        "Choose how this model calls tools",
        (const char *[]){ NULL });
}

const char *msg_menu_doctor(struct arena *arena)
{
    return template_fill(arena,
        "Check the setup",
        (const char *[]){ NULL });
}

const char *msg_menu_jobs(struct arena *arena)
{
    return template_fill(arena,
        "List and stop commands that still run",
        (const char *[]){ NULL });
}

const char *msg_menu_list(struct arena *arena)
{
    return template_fill(arena,
        "List the rules, workflows and skills (/cline list)",
        (const char *[]){ NULL });
}

const char *msg_menu_mcp(struct arena *arena)
{
    return template_fill(arena,
        "Use Cline's MCP servers, or stop",
        (const char *[]){ NULL });
}

const char *msg_menu_models(struct arena *arena)
{
    return template_fill(arena,
        "Refresh the model list",
        (const char *[]){ NULL });
}

const char *msg_menu_more(struct arena *arena)
{
    return template_fill(arena,
        "More: organization, settings, jobs and checks",
        (const char *[]){ NULL });
}

const char *msg_menu_org(struct arena *arena)
{
    return template_fill(arena,
        "Switch organization",
        (const char *[]){ NULL });
}

const char *msg_menu_plan(struct arena *arena)
{
    return template_fill(arena,
        "Plan: look and plan, but change nothing",
        (const char *[]){ NULL });
}

const char *msg_menu_plan_model(struct arena *arena)
{
    return template_fill(arena,
        "Choose a model for Plan",
        (const char *[]){ NULL });
}

const char *msg_menu_resume(struct arena *arena)
{
    return template_fill(arena,
        "Go on with a task from Cline",
        (const char *[]){ NULL });
}

const char *msg_menu_web(struct arena *arena)
{
    return template_fill(arena,
        "Switch web search on or off",
        (const char *[]){ NULL });
}

const char *(msg_mode_model_is)(struct arena *arena, struct msg_mode_model_is values)
{
    return template_fill(arena,
        "{mode} model: {model}",
        (const char *[]){ "mode", values.mode, "model", values.model, NULL });
}

const char *msg_mode_model_none(struct arena *arena)
{
    return template_fill(arena,
        "None of its own",
        (const char *[]){ NULL });
}

const char *(msg_mode_model_unknown)(struct arena *arena, struct msg_mode_model_unknown values)
{
    return template_fill(arena,
        "pi has no model {model} that you are signed in for. /model lists them; give a Cline model's id, or provider/id.",
        (const char *[]){ "model", values.model, NULL });
}

const char *msg_model_free_label(struct arena *arena)
{
    return template_fill(arena,
        "free; may be reserved for Cline's own apps",
        (const char *[]){ NULL });
}

const char *(msg_model_pass)(struct arena *arena, struct msg_model_pass values)
{
    return template_fill(arena,
        "{name} (ClinePass)",
        (const char *[]){ "name", values.name, NULL });
}

const char *(msg_models_listed)(struct arena *arena, struct msg_models_listed values)
{
    return template_fill(arena,
        "Cline lists {count} models.",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *msg_more_files(struct arena *arena)
{
    return template_fill(arena,
        "(There are more files than these.)",
        (const char *[]){ NULL });
}

const char *(msg_narrow_definitions)(struct arena *arena, struct msg_narrow_definitions values)
{
    return template_fill(arena,
        "Give one file as {path} for all of its own.",
        (const char *[]){ "path", values.path, NULL });
}

const char *(msg_narrow_listing)(struct arena *arena, struct msg_narrow_listing values)
{
    return template_fill(arena,
        "Give a subfolder as {path} for more.",
        (const char *[]){ "path", values.path, NULL });
}

const char *(msg_narrow_search)(struct arena *arena, struct msg_narrow_search values)
{
    return template_fill(arena,
        "Narrow the search with {path}, {glob} or a stricter {pattern}.",
        (const char *[]){ "glob", values.glob, "path", values.path, "pattern", values.pattern, NULL });
}

const char *msg_needs_edit(struct arena *arena)
{
    return template_fill(arena,
        "pi's tools may work on another disk, and its edit tool is switched off or cannot make this change.\n"
        "Read the file and write it whole.",
        (const char *[]){ NULL });
}

const char *msg_needs_shell(struct arena *arena)
{
    return template_fill(arena,
        "deleting and moving need pi's bash or powershell tool, and both are switched off.",
        (const char *[]){ NULL });
}

const char *msg_needs_write(struct arena *arena)
{
    return template_fill(arena,
        "this edit needs pi's write tool, which is switched off.",
        (const char *[]){ NULL });
}

const char *msg_no_block(struct arena *arena)
{
    return template_fill(arena,
        "the diff holds no block.",
        (const char *[]){ NULL });
}

const char *msg_no_change(struct arena *arena)
{
    return template_fill(arena,
        "the new text is the same as the old.",
        (const char *[]){ NULL });
}

const char *msg_no_credential(struct arena *arena)
{
    return template_fill(arena,
        "There is no Cline credential; run /login and choose Cline, or set CLINE_API_KEY to a key from https://app.cline.bot (Settings, API Keys).",
        (const char *[]){ NULL });
}

const char *msg_no_definitions(struct arena *arena)
{
    return template_fill(arena,
        "No definitions found.",
        (const char *[]){ NULL });
}

const char *(msg_no_divider)(struct arena *arena, struct msg_no_divider values)
{
    return template_fill(arena,
        "{part} has no ======= line.",
        (const char *[]){ "part", values.part, NULL });
}

const char *(msg_no_end_marker)(struct arena *arena, struct msg_no_end_marker values)
{
    return template_fill(arena,
        "{part} has no proper end marker.",
        (const char *[]){ "part", values.part, NULL });
}

const char *msg_no_files(struct arena *arena)
{
    return template_fill(arena,
        "(no files)",
        (const char *[]){ NULL });
}

const char *(msg_no_match)(struct arena *arena, struct msg_no_match values)
{
    return template_fill(arena,
        "{part} does not match the file.",
        (const char *[]){ "part", values.part, NULL });
}

const char *(msg_no_match_below)(struct arena *arena, struct msg_no_match_below values)
{
    return template_fill(arena,
        "{part} does not match the file from its @@ line, line {line}, down.",
        (const char *[]){ "line", format(arena, "%zu", values.line), "part", values.part, NULL });
}

const char *msg_no_matches(struct arena *arena)
{
    return template_fill(arena,
        "No matches.",
        (const char *[]){ NULL });
}

const char *(msg_no_matches_or_files)(struct arena *arena, struct msg_no_matches_or_files values)
{
    return template_fill(arena,
        "No matches, or no file fits the {glob}.",
        (const char *[]){ "glob", values.glob, NULL });
}

const char *msg_no_new_text(struct arena *arena)
{
    return template_fill(arena,
        "the new text is missing.",
        (const char *[]){ NULL });
}

const char *(msg_no_part_applied)(struct arena *arena, struct msg_no_part_applied values)
{
    return template_fill(arena,
        "{refusal}\n"
        "No part of the patch was applied.",
        (const char *[]){ "refusal", values.refusal, NULL });
}

const char *msg_no_programs(struct arena *arena)
{
    return template_fill(arena,
        "(none)",
        (const char *[]){ NULL });
}

const char *(msg_no_such_line)(struct arena *arena, struct msg_no_such_line values)
{
    return template_fill(arena,
        "it has {count} lines, so nothing can be inserted at the line given.",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *(msg_no_such_organization)(struct arena *arena, struct msg_no_such_organization values)
{
    return template_fill(arena,
        "You have no organization of that name; there are {names}.",
        (const char *[]){ "names", values.names, NULL });
}

const char *(msg_no_such_skill)(struct arena *arena, struct msg_no_such_skill values)
{
    return template_fill(arena,
        "There is no skill named '{name}'.\n"
        "The skills are: {known}.",
        (const char *[]){ "known", values.known, "name", values.name, NULL });
}

const char *(msg_nobody_to_ask)(struct arena *arena, struct msg_nobody_to_ask values)
{
    return template_fill(arena,
        "{tool} was not run: it needs the user's approval, and there is no screen to ask on.\n"
        "Go on without it, or say what is left to do. The user decides this with /cline approve or PI_CLINE_APPROVE.",
        (const char *[]){ "tool", values.tool, NULL });
}

const char *msg_not_a_named_object(struct arena *arena)
{
    return template_fill(arena,
        "not one object with a name",
        (const char *[]){ NULL });
}

const char *(msg_not_changed)(struct arena *arena, struct msg_not_changed values)
{
    return template_fill(arena,
        "{path} was not changed: {reason}",
        (const char *[]){ "path", values.path, "reason", values.reason, NULL });
}

const char *(msg_not_run_after)(struct arena *arena, struct msg_not_run_after values)
{
    return template_fill(arena,
        "Not run, because {cause}. Send it again if it is still needed.",
        (const char *[]){ "cause", values.cause, NULL });
}

const char *msg_not_run_surplus(struct arena *arena)
{
    return template_fill(arena,
        "Not run, because the reply repeated its calls or held too many.",
        (const char *[]){ NULL });
}

const char *msg_not_run_turn_ended(struct arena *arena)
{
    return template_fill(arena,
        "Not run, because the turn had ended before it. Send it again if it is still needed.",
        (const char *[]){ NULL });
}

const char *msg_not_utf8(struct arena *arena)
{
    return template_fill(arena,
        "it seems to be UTF-16 or binary; save it as UTF-8",
        (const char *[]){ NULL });
}

const char *msg_nothing_listed(struct arena *arena)
{
    return template_fill(arena,
        "No files found.",
        (const char *[]){ NULL });
}

const char *(msg_one_line)(struct arena *arena, struct msg_one_line values)
{
    return template_fill(arena,
        "line {list}",
        (const char *[]){ "list", values.list, NULL });
}

const char *msg_one_line_notebook(struct arena *arena)
{
    return template_fill(arena,
        "a notebook on one line, too long for a read",
        (const char *[]){ NULL });
}

const char *msg_only_announced(struct arena *arena)
{
    return template_fill(arena,
        "The reply announced a step but made no call.\n"
        "Take that step now, or give your final answer.",
        (const char *[]){ NULL });
}

const char *msg_other_encoding(struct arena *arena)
{
    return template_fill(arena,
        "text in another encoding than UTF-8, or a binary file",
        (const char *[]){ NULL });
}

const char *msg_other_file(struct arena *arena)
{
    return template_fill(arena,
        "the diff is a patch that does more than update one file.\n"
        "Send it as a patch.",
        (const char *[]){ NULL });
}

const char *(msg_overlap)(struct arena *arena, struct msg_overlap values)
{
    return template_fill(arena,
        "{part} overlaps {other} at line {line}.\n"
        "Merge them into one.",
        (const char *[]){ "line", format(arena, "%zu", values.line), "other", values.other, "part", values.part, NULL });
}

const char *(msg_params_ignored)(struct arena *arena, struct msg_params_ignored values)
{
    return template_fill(arena,
        "(This tool has no {params}, so that was ignored.)",
        (const char *[]){ "params", values.params, NULL });
}

const char *(msg_part_block)(struct arena *arena, struct msg_part_block values)
{
    return template_fill(arena,
        "block {number}",
        (const char *[]){ "number", format(arena, "%zu", values.number), NULL });
}

const char *(msg_part_edit)(struct arena *arena, struct msg_part_edit values)
{
    return template_fill(arena,
        "edit {number}",
        (const char *[]){ "number", format(arena, "%zu", values.number), NULL });
}

const char *(msg_part_hunk)(struct arena *arena, struct msg_part_hunk values)
{
    return template_fill(arena,
        "hunk {number}",
        (const char *[]){ "number", format(arena, "%zu", values.number), NULL });
}

const char *msg_patch_envelope(struct arena *arena)
{
    return template_fill(arena,
        "it needs one *** Begin Patch line and, after it, one *** End Patch line.",
        (const char *[]){ NULL });
}

const char *(msg_patch_needs_plus)(struct arena *arena, struct msg_patch_needs_plus values)
{
    return template_fill(arena,
        "its line {line} is part of an added file, so it must start with +.",
        (const char *[]){ "line", format(arena, "%zu", values.line), NULL });
}

const char *msg_patch_no_file(struct arena *arena)
{
    return template_fill(arena,
        "it names no file.\n"
        "Start each with *** Add File:, *** Update File: or *** Delete File:",
        (const char *[]){ NULL });
}

const char *(msg_patch_no_path)(struct arena *arena, struct msg_patch_no_path values)
{
    return template_fill(arena,
        "its line {line} names no file.",
        (const char *[]){ "line", format(arena, "%zu", values.line), NULL });
}

const char *(msg_patch_not_applied)(struct arena *arena, struct msg_patch_not_applied values)
{
    return template_fill(arena,
        "The patch was not applied: {reason}",
        (const char *[]){ "reason", values.reason, NULL });
}

const char *(msg_patch_path_controls)(struct arena *arena, struct msg_patch_path_controls values)
{
    return template_fill(arena,
        "it names {path} with control characters.",
        (const char *[]){ "path", values.path, NULL });
}

const char *(msg_patch_path_twice)(struct arena *arena, struct msg_patch_path_twice values)
{
    return template_fill(arena,
        "it names {path} twice.",
        (const char *[]){ "path", values.path, NULL });
}

const char *(msg_patch_stray_line)(struct arena *arena, struct msg_patch_stray_line values)
{
    return template_fill(arena,
        "its line {line} belongs to no added or updated file.",
        (const char *[]){ "line", format(arena, "%zu", values.line), NULL });
}

const char *(msg_patch_too_many_files)(struct arena *arena, struct msg_patch_too_many_files values)
{
    return template_fill(arena,
        "it has more than {limit} files.",
        (const char *[]){ "limit", format(arena, "%zu", values.limit), NULL });
}

const char *(msg_patch_unknown_header)(struct arena *arena, struct msg_patch_unknown_header values)
{
    return template_fill(arena,
        "its line {line} is not a known header.",
        (const char *[]){ "line", format(arena, "%zu", values.line), NULL });
}

const char *msg_patch_with_commands(struct arena *arena)
{
    return template_fill(arena,
        "it shares a command with other steps, so none of them was run.\n"
        "Send the patch by itself, and the other steps after it.",
        (const char *[]){ NULL });
}

const char *(msg_pause)(struct arena *arena, struct msg_pause values)
{
    return template_fill(arena,
        "Cline asks for a pause of {seconds} s",
        (const char *[]){ "seconds", values.seconds, NULL });
}

const char *(msg_pause_too_long)(struct arena *arena, struct msg_pause_too_long values)
{
    return template_fill(arena,
        "Cline asks for a pause of {seconds} s, longer than pi waits; try again then, or pick another model with /model.",
        (const char *[]){ "seconds", values.seconds, NULL });
}

const char *(msg_picture_at)(struct arena *arena, struct msg_picture_at values)
{
    return template_fill(arena,
        "picture, line {line}",
        (const char *[]){ "line", format(arena, "%zu", values.line), NULL });
}

const char *(msg_picture_over)(struct arena *arena, struct msg_picture_over values)
{
    return template_fill(arena,
        "picture, lines {first}-{last}",
        (const char *[]){ "first", format(arena, "%zu", values.first), "last", format(arena, "%zu", values.last), NULL });
}

const char *(msg_receiving)(struct arena *arena, struct msg_receiving values)
{
    return template_fill(arena,
        "Receiving {tool} ({size} kB)",
        (const char *[]){ "size", values.size, "tool", values.tool, NULL });
}

const char *(msg_refused_in_plan)(struct arena *arena, struct msg_refused_in_plan values)
{
    return template_fill(arena,
        "{tool} was not run: this is Plan mode, in which nothing is changed.\n"
        "Read and search as you need, then present your plan. Only the user can switch to Act, with /cline act.",
        (const char *[]){ "tool", values.tool, NULL });
}

const char *msg_regex_not_posix(struct arena *arena)
{
    return template_fill(arena,
        "The search was not run: rg is not installed, and grep cannot read this expression.\n"
        "Check its brackets, and write it without look-around, inline flags, line breaks, or nested or Unicode classes.",
        (const char *[]){ NULL });
}

const char *(msg_request_id)(struct arena *arena, struct msg_request_id values)
{
    return template_fill(arena,
        " [request {id}]",
        (const char *[]){ "id", values.id, NULL });
}

const char *(msg_request_too_large)(struct arena *arena, struct msg_request_too_large values)
{
    return template_fill(arena,
        "The conversation is larger than pi-cline's limit of {mib} MiB for a request; run /compact or /new.",
        (const char *[]){ "mib", format(arena, "%zu", values.mib), NULL });
}

const char *(msg_request_unreadable)(struct arena *arena, struct msg_request_unreadable values)
{
    return template_fill(arena,
        "pi-cline cannot read the request: it is {flaw}.",
        (const char *[]){ "flaw", values.flaw, NULL });
}

const char *(msg_resets_at)(struct arena *arena, struct msg_resets_at values)
{
    return template_fill(arena,
        " and resets at {time}",
        (const char *[]){ "time", values.time, NULL });
}

const char *(msg_resets_in)(struct arena *arena, struct msg_resets_in values)
{
    return template_fill(arena,
        " and resets in {time}",
        (const char *[]){ "time", values.time, NULL });
}

const char *msg_rest_of_file(struct arena *arena)
{
    return template_fill(arena,
        "the rest",
        (const char *[]){ NULL });
}

const char *msg_result_pruned(struct arena *arena)
{
    return template_fill(arena,
        "The call was made. Its result has since been removed from the context.",
        (const char *[]){ NULL });
}

const char *msg_resume_ask(struct arena *arena)
{
    return template_fill(arena,
        "Go on with which task?",
        (const char *[]){ NULL });
}

const char *(msg_resume_digest)(struct arena *arena, struct msg_resume_digest values)
{
    return template_fill(arena,
        "The start of this task was too long to keep. What was said in it, without the calls and their results:\n"
        "\n"
        "{said}\n"
        "\n"
        "Files changed in it: {files}",
        (const char *[]){ "files", values.files, "said", values.said, NULL });
}

const char *msg_resume_digest_gap(struct arena *arena)
{
    return template_fill(arena,
        "(Some messages are left out here.)",
        (const char *[]){ NULL });
}

const char *(msg_resume_digest_model)(struct arena *arena, struct msg_resume_digest_model values)
{
    return template_fill(arena,
        "Assistant: {text}",
        (const char *[]){ "text", values.text, NULL });
}

const char *(msg_resume_digest_user)(struct arena *arena, struct msg_resume_digest_user values)
{
    return template_fill(arena,
        "User: {text}",
        (const char *[]){ "text", values.text, NULL });
}

const char *(msg_resume_empty)(struct arena *arena, struct msg_resume_empty values)
{
    return template_fill(arena,
        "Cline's task {id} has no messages to go on with.",
        (const char *[]){ "id", values.id, NULL });
}

const char *msg_resume_how(struct arena *arena)
{
    return template_fill(arena,
        "Go on with one by /cline resume ID.",
        (const char *[]){ NULL });
}

const char *(msg_resume_item)(struct arena *arena, struct msg_resume_item values)
{
    return template_fill(arena,
        "{date}  {title}  ({id})",
        (const char *[]){ "date", values.date, "id", values.id, "title", values.title, NULL });
}

const char *msg_resume_no_result(struct arena *arena)
{
    return template_fill(arena,
        "No result is on record. The call may not have run, and was not run again.",
        (const char *[]){ NULL });
}

const char *(msg_resume_none)(struct arena *arena, struct msg_resume_none values)
{
    return template_fill(arena,
        "Cline has no task for {folder}.",
        (const char *[]){ "folder", values.folder, NULL });
}

const char *(msg_resume_note)(struct arena *arena, struct msg_resume_note values)
{
    return template_fill(arena,
        "The conversation above is a task from Cline, of {date}. Files may have changed since.",
        (const char *[]){ "date", values.date, NULL });
}

const char *(msg_resume_note_elsewhere)(struct arena *arena, struct msg_resume_note_elsewhere values)
{
    return template_fill(arena,
        "{note} It ran in {folder}; the working directory is now {cwd}.",
        (const char *[]){ "cwd", values.cwd, "folder", values.folder, "note", values.note, NULL });
}

const char *msg_resume_older(struct arena *arena)
{
    return template_fill(arena,
        "Older tasks",
        (const char *[]){ NULL });
}

const char *msg_resume_shared_result(struct arena *arena)
{
    return template_fill(arena,
        "See the result of the call before.",
        (const char *[]){ NULL });
}

const char *(msg_resume_truncated)(struct arena *arena, struct msg_resume_truncated values)
{
    return template_fill(arena,
        "Cline removed {count} messages here to save room.",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *(msg_resume_unknown)(struct arena *arena, struct msg_resume_unknown values)
{
    return template_fill(arena,
        "Cline has no task {id}. /cline resume lists those of this project.",
        (const char *[]){ "id", values.id, NULL });
}

const char *msg_resume_untitled(struct arena *arena)
{
    return template_fill(arena,
        "Untitled task",
        (const char *[]){ NULL });
}

const char *(msg_rule_for_paths)(struct arena *arena, struct msg_rule_for_paths values)
{
    return template_fill(arena,
        "# Rule: {path} (only for files that match {globs})",
        (const char *[]){ "globs", values.globs, "path", values.path, NULL });
}

const char *(msg_rule_heading)(struct arena *arena, struct msg_rule_heading values)
{
    return template_fill(arena,
        "# Rule: {path}",
        (const char *[]){ "path", values.path, NULL });
}

const char *msg_rules_heading(struct arena *arena)
{
    return template_fill(arena,
        "The user's rules follow. Where two disagree, the later one holds.",
        (const char *[]){ NULL });
}

const char *msg_saves_stand_in(struct arena *arena)
{
    return template_fill(arena,
        "the text holds a stand-in from a read, which would be saved in place of a picture.\n"
        "Edit only the lines that change. To drop a picture, leave out its whole output or attachment.",
        (const char *[]){ NULL });
}

const char *(msg_search_cut)(struct arena *arena, struct msg_search_cut values)
{
    return template_fill(arena,
        "({matches} matches in {files} files; not all are shown.)",
        (const char *[]){ "files", format(arena, "%zu", values.files), "matches", format(arena, "%zu", values.matches), NULL });
}

const char *(msg_search_cut_blindly)(struct arena *arena, struct msg_search_cut_blindly values)
{
    return template_fill(arena,
        "(The output was cut: at least {matches} matches in at least {files} files.)",
        (const char *[]){ "files", format(arena, "%zu", values.files), "matches", format(arena, "%zu", values.matches), NULL });
}

const char *(msg_search_failed)(struct arena *arena, struct msg_search_failed values)
{
    return template_fill(arena,
        "Check the {pattern} and the {path}.",
        (const char *[]){ "path", values.path, "pattern", values.pattern, NULL });
}

const char *(msg_search_more_files)(struct arena *arena, struct msg_search_more_files values)
{
    return template_fill(arena,
        "and {count} more files",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *(msg_search_secret)(struct arena *arena, struct msg_search_secret values)
{
    return template_fill(arena,
        "({count} matching, not quoted: it may hold secrets)",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *(msg_search_shown_of)(struct arena *arena, struct msg_search_shown_of values)
{
    return template_fill(arena,
        "({shown} of {count})",
        (const char *[]){ "count", format(arena, "%zu", values.count), "shown", format(arena, "%zu", values.shown), NULL });
}

const char *msg_sent_unchecked(struct arena *arena)
{
    return template_fill(arena,
        "The file could not be checked first, so your text was matched as written.",
        (const char *[]){ NULL });
}

const char *(msg_setting_in_file)(struct arena *arena, struct msg_setting_in_file values)
{
    return template_fill(arena,
        "\"{name}\" in pi-cline/{file}",
        (const char *[]){ "file", values.file, "name", values.name, NULL });
}

const char *(msg_setting_is)(struct arena *arena, struct msg_setting_is values)
{
    return template_fill(arena,
        "{name}: {value}",
        (const char *[]){ "name", values.name, "value", values.value, NULL });
}

const char *(msg_setting_overruled)(struct arena *arena, struct msg_setting_overruled values)
{
    return template_fill(arena,
        "Saved {saved}, but {variable} is set and wins.",
        (const char *[]){ "saved", values.saved, "variable", values.variable, NULL });
}

const char *(msg_settings_malformed)(struct arena *arena, struct msg_settings_malformed values)
{
    return template_fill(arena,
        "pi-cline/{file} in pi's agent folder is not JSON with \"version\": {version}; mend or delete it.",
        (const char *[]){ "file", values.file, "version", format(arena, "%zu", values.version), NULL });
}

const char *(msg_settings_newer)(struct arena *arena, struct msg_settings_newer values)
{
    return template_fill(arena,
        "pi-cline/{file} in pi's agent folder is from a newer pi-cline; update pi-cline, or delete the file.",
        (const char *[]){ "file", values.file, NULL });
}

const char *(msg_settings_unreadable)(struct arena *arena, struct msg_settings_unreadable values)
{
    return template_fill(arena,
        "pi-cline/{file} in pi's agent folder cannot be read ({reason}); mend or delete it.",
        (const char *[]){ "file", values.file, "reason", values.reason, NULL });
}

const char *(msg_several_lines)(struct arena *arena, struct msg_several_lines values)
{
    return template_fill(arena,
        "lines {list}",
        (const char *[]){ "list", values.list, NULL });
}

const char *(msg_several_places)(struct arena *arena, struct msg_several_places values)
{
    return template_fill(arena,
        "{part} fits several places, at {lines}.\n"
        "Add neighbouring lines until it fits only the one you mean.",
        (const char *[]){ "lines", values.lines, "part", values.part, NULL });
}

const char *msg_shell_git_bash(struct arena *arena)
{
    return template_fill(arena,
        "Git Bash (bash syntax, not cmd or PowerShell; write paths with /)",
        (const char *[]){ NULL });
}

const char *msg_shell_powershell(struct arena *arena)
{
    return template_fill(arena,
        "PowerShell (may be 5.1, so join commands with ; and not &&)",
        (const char *[]){ NULL });
}

const char *msg_shell_wsl(struct arena *arena)
{
    return template_fill(arena,
        "bash in WSL (Linux programs; C:\\ is /mnt/c there, so use relative paths in commands)",
        (const char *[]){ NULL });
}

const char *msg_simulated_failed(struct arena *arena)
{
    return template_fill(arena,
        "There is no such file or tool here.",
        (const char *[]){ NULL });
}

const char *msg_simulated_saved(struct arena *arena)
{
    return template_fill(arena,
        "Saved.",
        (const char *[]){ NULL });
}

const char *msg_slash_usage(struct arena *arena)
{
    return template_fill(arena,
        "Use /cline, or /cline with plan, act, resume [id], list [text], approve [off|risky|all], web [on|off], mcp [on|off], plan-model [id|off], act-model [id|off], handover, jobs [stop], org [name], dialect [xml|native|default], models or doctor [--live].",
        (const char *[]){ NULL });
}

const char *(msg_some_not_utf8)(struct arena *arena, struct msg_some_not_utf8 values)
{
    return template_fill(arena,
        "(This file is not all UTF-8, so \357\277\275 stands for some of its bytes. {advice})",
        (const char *[]){ "advice", values.advice, NULL });
}

const char *msg_spec_stale(struct arena *arena)
{
    return template_fill(arena,
        "pi-cline's spec/ has changed since the program was built, so the change has no effect yet. Run `npm run generate` in pi-cline's folder, then restart pi.",
        (const char *[]){ NULL });
}

const char *(msg_stray_marker)(struct arena *arena, struct msg_stray_marker values)
{
    return template_fill(arena,
        "line {line} of the diff is a marker outside any block.",
        (const char *[]){ "line", format(arena, "%zu", values.line), NULL });
}

const char *(msg_stuck_idle)(struct arena *arena, struct msg_stuck_idle values)
{
    return template_fill(arena,
        "Stopped: {count} rounds in a row changed nothing and brought nothing new. Tell the model how to go on, or pick another with /model.",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *(msg_stuck_refusals)(struct arena *arena, struct msg_stuck_refusals values)
{
    return template_fill(arena,
        "Stopped after {count} mistakes in a row in the model's tool calls. Tell it how to go on, or pick another model with /model.",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *(msg_stuck_repeats)(struct arena *arena, struct msg_stuck_repeats values)
{
    return template_fill(arena,
        "Stopped: the model repeated the same call with the same result {count} times. Tell it how to go on, or pick another model with /model.",
        (const char *[]){ "count", format(arena, "%zu", values.count), NULL });
}

const char *msg_stuck_thinking(struct arena *arena)
{
    return template_fill(arena,
        "Stopped: the model sent only thinking and no answer, even after a nudge. Tell it how to go on, or pick another model with /model.",
        (const char *[]){ NULL });
}

const char *(msg_suspect)(struct arena *arena, struct msg_suspect values)
{
    return template_fill(arena,
        "{reasons}\n"
        "If it is just what you mean, send the same call again unchanged, and it will run.",
        (const char *[]){ "reasons", values.reasons, NULL });
}

const char *msg_suspect_backslashes(struct arena *arena)
{
    return template_fill(arena,
        "the text is one line with \\n in place of line breaks.\n"
        "Send it with real line breaks, and without escapes.",
        (const char *[]){ NULL });
}

const char *msg_suspect_changed(struct arena *arena)
{
    return template_fill(arena,
        "someone else has changed it since you could last see it, and this would undo that.\n"
        "Read it again, or edit only the lines that change.",
        (const char *[]){ NULL });
}

const char *(msg_suspect_cut_notice)(struct arena *arena, struct msg_suspect_cut_notice values)
{
    return template_fill(arena,
        "the text ends in pi's notice \"{notice}\", so it comes from a view that was cut short.\n"
        "Edit only the lines that change, or read the rest first.",
        (const char *[]){ "notice", values.notice, NULL });
}

const char *(msg_suspect_entities)(struct arena *arena, struct msg_suspect_entities values)
{
    return template_fill(arena,
        "the text is escaped as XML, as in `{line}`, and the entities would be saved as they are.\n"
        "Send it with plain <, > and &.",
        (const char *[]){ "line", values.line, NULL });
}

const char *msg_suspect_lost_bytes(struct arena *arena)
{
    return template_fill(arena,
        "it is binary or not UTF-8, and the write would replace it with UTF-8 text.\n"
        "Change it with a command that keeps its format and encoding, or write to another path.",
        (const char *[]){ NULL });
}

const char *(msg_suspect_markup)(struct arena *arena, struct msg_suspect_markup values)
{
    return template_fill(arena,
        "the line \"{marker}\" looks like markup of a diff, and would be saved in the file.\n"
        "Send it without that line.",
        (const char *[]){ "marker", values.marker, NULL });
}

const char *(msg_suspect_noise)(struct arena *arena, struct msg_suspect_noise values)
{
    return template_fill(arena,
        "\"{token}\" looks like a model's control token, and would be saved in the file.\n"
        "Send it without that token.",
        (const char *[]){ "token", values.token, NULL });
}

const char *msg_suspect_notebook(struct arena *arena)
{
    return template_fill(arena,
        "the notebook would no longer be valid JSON.\n"
        "Each line of a cell is a JSON string: escape its quotes and line breaks, and mind the commas.",
        (const char *[]){ NULL });
}

const char *msg_suspect_pictures(struct arena *arena)
{
    return template_fill(arena,
        "this would drop pictures that the notebook holds, and that you were not shown.\n"
        "Edit only the lines that change, unless the outputs are to be cleared.",
        (const char *[]){ NULL });
}

const char *(msg_suspect_placeholder)(struct arena *arena, struct msg_suspect_placeholder values)
{
    return template_fill(arena,
        "\"{comment}\" seems to stand for text that was left out, and that text would be lost.\n"
        "Write it all out, or edit only the lines that change.",
        (const char *[]){ "comment", values.comment, NULL });
}

const char *(msg_suspect_stale)(struct arena *arena, struct msg_suspect_stale values)
{
    return template_fill(arena,
        "it has changed since you last saw it, at {lines}, and this would undo that.\n"
        "Read it again, or edit only the lines that change.",
        (const char *[]){ "lines", values.lines, NULL });
}

const char *(msg_suspect_unchecked)(struct arena *arena, struct msg_suspect_unchecked values)
{
    return template_fill(arena,
        "what the write would destroy cannot be checked: {reason}\n"
        "Write to another path, unless all that the file holds may go.",
        (const char *[]){ "reason", values.reason, NULL });
}

const char *msg_suspect_unread(struct arena *arena)
{
    return template_fill(arena,
        "this reply also asks to read it, so the text was written before the result was known.\n"
        "Look at that result first.",
        (const char *[]){ NULL });
}

const char *(msg_suspect_unseen)(struct arena *arena, struct msg_suspect_unseen values)
{
    return template_fill(arena,
        "you have seen only a part of it, and this would drop {lines}, which you were not shown.\n"
        "Edit only the lines that change, or read the rest first.",
        (const char *[]){ "lines", values.lines, NULL });
}

const char *(msg_target_exists)(struct arena *arena, struct msg_target_exists values)
{
    return template_fill(arena,
        "{target} exists already.",
        (const char *[]){ "target", values.target, NULL });
}

const char *(msg_teach_risk_flag)(struct arena *arena, struct msg_teach_risk_flag values)
{
    return template_fill(arena,
        "Every {tool} needs the parameter {param}. {doc} The user is then asked first.",
        (const char *[]){ "doc", values.doc, "param", values.param, "tool", values.tool, NULL });
}

const char *msg_text_and_line(struct arena *arena)
{
    return template_fill(arena,
        "give either text to replace or a line to insert at, not both.",
        (const char *[]){ NULL });
}

const char *msg_text_repeats(struct arena *arena)
{
    return template_fill(arena,
        "The reply began to repeat itself, so it was cut off and none of its calls ran.\n"
        "Take the next step now, briefly.",
        (const char *[]){ NULL });
}

const char *msg_the_call(struct arena *arena)
{
    return template_fill(arena,
        "The call",
        (const char *[]){ NULL });
}

const char *(msg_timed_out)(struct arena *arena, struct msg_timed_out values)
{
    return template_fill(arena,
        "timed out after {seconds} s",
        (const char *[]){ "seconds", values.seconds, NULL });
}

const char *(msg_too_many_changes)(struct arena *arena, struct msg_too_many_changes values)
{
    return template_fill(arena,
        "it makes more than {limit} changes to one file.\n"
        "Send it in parts, or use a command.",
        (const char *[]){ "limit", format(arena, "%zu", values.limit), NULL });
}

const char *msg_too_many_values(struct arena *arena)
{
    return template_fill(arena,
        "too many",
        (const char *[]){ NULL });
}

const char *msg_unchanged(struct arena *arena)
{
    return template_fill(arena,
        "It holds what it held before.",
        (const char *[]){ NULL });
}

const char *(msg_unclear_divider)(struct arena *arena, struct msg_unclear_divider values)
{
    return template_fill(arena,
        "it is unclear which ======= line divides {part}.\n"
        "Copy the old lines exactly, and use one divider.",
        (const char *[]){ "part", values.part, NULL });
}

const char *(msg_unknown_in_plan)(struct arena *arena, struct msg_unknown_in_plan values)
{
    return template_fill(arena,
        "{tool} was not run: this is Plan mode, and it is not known only to look.\n"
        "Use commands that only look, such as git log or ls, or leave this step for the plan.",
        (const char *[]){ "tool", values.tool, NULL });
}

const char *msg_unknown_op(struct arena *arena)
{
    return template_fill(arena,
        "The request has no known op; rebuild pi-cline so that its two halves agree.",
        (const char *[]){ NULL });
}

const char *msg_unread(struct arena *arena)
{
    return template_fill(arena,
        "A tool call could not be read, so it was not run.\n"
        "Write it as a tag with the tool's name, and inside that one tag for each parameter.",
        (const char *[]){ NULL });
}

const char *(msg_use_instead)(struct arena *arena, struct msg_use_instead values)
{
    return template_fill(arena,
        "{tool} was not run: this session has the tool {other} for that job.\n"
        "Call {other} with its own parameters.",
        (const char *[]){ "other", values.other, "tool", values.tool, NULL });
}

const char *(msg_web_cut)(struct arena *arena, struct msg_web_cut values)
{
    return template_fill(arena,
        "(Cut at {limit} kB.)",
        (const char *[]){ "limit", format(arena, "%zu", values.limit), NULL });
}

const char *msg_web_default_prompt(struct arena *arena)
{
    return template_fill(arena,
        "Give the main content of this page.",
        (const char *[]){ NULL });
}

const char *msg_web_no_results(struct arena *arena)
{
    return template_fill(arena,
        "Nothing was found.",
        (const char *[]){ NULL });
}

const char *(msg_web_page_status)(struct arena *arena, struct msg_web_page_status values)
{
    return template_fill(arena,
        "The page answered with status {status}.\n"
        "{text}",
        (const char *[]){ "status", format(arena, "%zu", values.status), "text", values.text, NULL });
}

const char *(msg_why_alias)(struct arena *arena, struct msg_why_alias values)
{
    return template_fill(arena,
        "{call}, an alias of {tool}",
        (const char *[]){ "call", values.call, "tool", values.tool, NULL });
}

const char *msg_why_announces(struct arena *arena)
{
    return template_fill(arena,
        "it announces a step, so after a tool round the model would be nudged",
        (const char *[]){ NULL });
}

const char *(msg_why_call)(struct arena *arena, struct msg_why_call values)
{
    return template_fill(arena,
        "call {number}: {name}, in the {syntax} syntax",
        (const char *[]){ "name", values.name, "number", format(arena, "%zu", values.number), "syntax", values.syntax, NULL });
}

const char *(msg_why_dropped)(struct arena *arena, struct msg_why_dropped values)
{
    return template_fill(arena,
        "{header} is dropped",
        (const char *[]){ "header", values.header, NULL });
}

const char *msg_why_fallback(struct arena *arena)
{
    return template_fill(arena,
        "no route applies, so the fallback answers",
        (const char *[]){ NULL });
}

const char *(msg_why_fetch)(struct arena *arena, struct msg_why_fetch values)
{
    return template_fill(arena,
        "{path} may be on another disk, so pi reads it first",
        (const char *[]){ "path", values.path, NULL });
}

const char *msg_why_forwarded(struct arena *arena)
{
    return template_fill(arena,
        "pi declares a tool of this name, so the call is forwarded",
        (const char *[]){ NULL });
}

const char *msg_why_handler_declined(struct arena *arena)
{
    return template_fill(arena,
        "its handler found nothing",
        (const char *[]){ NULL });
}

const char *(msg_why_lenient)(struct arena *arena, struct msg_why_lenient values)
{
    return template_fill(arena,
        "read leniently: {names}",
        (const char *[]){ "names", values.names, NULL });
}

const char *(msg_why_lines)(struct arena *arena, struct msg_why_lines values)
{
    return template_fill(arena,
        "change {number}: whole lines, at line {line}",
        (const char *[]){ "line", format(arena, "%zu", values.line), "number", format(arena, "%zu", values.number), NULL });
}

const char *(msg_why_needs)(struct arena *arena, struct msg_why_needs values)
{
    return template_fill(arena,
        "it needs {param}",
        (const char *[]){ "param", values.param, NULL });
}

const char *msg_why_no_call(struct arena *arena)
{
    return template_fill(arena,
        "no call was found, so the reply is a final answer",
        (const char *[]){ NULL });
}

const char *msg_why_no_program(struct arena *arena)
{
    return template_fill(arena,
        "its program is not installed",
        (const char *[]){ NULL });
}

const char *msg_why_no_skills(struct arena *arena)
{
    return template_fill(arena,
        "pi lists no skills",
        (const char *[]){ NULL });
}

const char *(msg_why_part)(struct arena *arena, struct msg_why_part values)
{
    return template_fill(arena,
        "change {number}: part of a line, at line {line}",
        (const char *[]){ "line", format(arena, "%zu", values.line), "number", format(arena, "%zu", values.number), NULL });
}

const char *(msg_why_route)(struct arena *arena, struct msg_why_route values)
{
    return template_fill(arena,
        "route {number} ({tool}): {outcome}",
        (const char *[]){ "number", format(arena, "%zu", values.number), "outcome", values.outcome, "tool", values.tool, NULL });
}

const char *msg_why_taken(struct arena *arena)
{
    return template_fill(arena,
        "taken",
        (const char *[]){ NULL });
}

const char *msg_why_tried(struct arena *arena)
{
    return template_fill(arena,
        "it has been tried",
        (const char *[]){ NULL });
}

const char *msg_why_undeclared(struct arena *arena)
{
    return template_fill(arena,
        "pi does not declare it",
        (const char *[]){ NULL });
}

const char *msg_why_unfit(struct arena *arena)
{
    return template_fill(arena,
        "it has other parameters",
        (const char *[]){ NULL });
}

const char *msg_why_unreachable(struct arena *arena)
{
    return template_fill(arena,
        "pi has no such server or tool",
        (const char *[]){ NULL });
}

const char *(msg_mistake_unknown_tool)(struct arena *arena, struct msg_mistake_unknown_tool values)
{
    return template_fill(arena,
        "There is no tool named '{tool}'.\n"
        "Use one of the tools you were given, each parameter in a tag of its own. If this was text for the user, send it again in a code fence.",
        (const char *[]){ "tool", values.tool, NULL });
}

const char *(msg_mistake_missing)(struct arena *arena, struct msg_mistake_missing values)
{
    return template_fill(arena,
        "{tool} was not run: it lacks the parameter '{param}'.\n"
        "Send the call again with every required parameter.",
        (const char *[]){ "param", values.param, "tool", values.tool, NULL });
}

const char *(msg_mistake_bad_value)(struct arena *arena, struct msg_mistake_bad_value values)
{
    return template_fill(arena,
        "{tool} was not run: '{param}' must be {expected}.\n"
        "Correct the value and send the call again.",
        (const char *[]){ "expected", values.expected, "param", values.param, "tool", values.tool, NULL });
}

const char *(msg_mistake_repeated)(struct arena *arena, struct msg_mistake_repeated values)
{
    return template_fill(arena,
        "{tool} was not run: '{param}' was given twice.\n"
        "Send one call for each value.",
        (const char *[]){ "param", values.param, "tool", values.tool, NULL });
}

const char *(msg_mistake_malformed)(struct arena *arena, struct msg_mistake_malformed values)
{
    return template_fill(arena,
        "{tool} was not run: its arguments are {problem}.\n"
        "Send the call again with one JSON object of arguments.",
        (const char *[]){ "problem", values.problem, "tool", values.tool, NULL });
}

const char *(msg_mistake_cut)(struct arena *arena, struct msg_mistake_cut values)
{
    return template_fill(arena,
        "{tool} was not run: the call was cut off, so nothing was changed.\n"
        "Send it again whole. If it is long, write a first part and add the rest with further edits. If a value holds unmatched tool tags, send the call as <tool_call>{\"name\": \"{tool}\", \"arguments\": {...}}</tool_call>.",
        (const char *[]){ "tool", values.tool, NULL });
}

const char *(msg_mistake_unclosed)(struct arena *arena, struct msg_mistake_unclosed values)
{
    return template_fill(arena,
        "{tool} was not run: it is unclear where '{param}' ends, so nothing was changed.\n"
        "Send it again, closing the parameter and then the call, with no text between the closing tags.",
        (const char *[]){ "param", values.param, "tool", values.tool, NULL });
}

const char *(msg_mistake_quoted)(struct arena *arena, struct msg_mistake_quoted values)
{
    return template_fill(arena,
        "{tool} was not run: it may have been meant as an example.\n"
        "To run it, send it again on lines of its own, outside any code fence. Otherwise answer without it, or with words after its fence.",
        (const char *[]){ "tool", values.tool, NULL });
}

const char *(msg_mistake_in_thinking)(struct arena *arena, struct msg_mistake_in_thinking values)
{
    return template_fill(arena,
        "{tool} was not run: it appeared only in thinking.\n"
        "To run it, send it again in your reply.",
        (const char *[]){ "tool", values.tool, NULL });
}

const char *(msg_mistake_half_escaped)(struct arena *arena, struct msg_mistake_half_escaped values)
{
    return template_fill(arena,
        "{tool} was not run: '{param}' mixes XML entities with raw <, > or &.\n"
        "Send it again exactly as the shell should see it, with no escaping.",
        (const char *[]){ "param", values.param, "tool", values.tool, NULL });
}

const char *(msg_mistake_unsupported)(struct arena *arena, struct msg_mistake_unsupported values)
{
    return template_fill(arena,
        "{tool} was not run: it does not support '{param}'.\n"
        "Do the same another way.",
        (const char *[]){ "param", values.param, "tool", values.tool, NULL });
}

const char *msg_mistake_invented(struct arena *arena)
{
    return template_fill(arena,
        "The reply made up a tool result, so everything from there on was ignored.\n"
        "Go on from the real results above.",
        (const char *[]){ NULL });
}

const char *msg_mistake_only_thinking(struct arena *arena)
{
    return template_fill(arena,
        "The reply held only thinking.\n"
        "Go on now with a tool call or your answer.",
        (const char *[]){ NULL });
}

const char *(msg_mistake_too_many)(struct arena *arena, struct msg_mistake_too_many values)
{
    return template_fill(arena,
        "The reply held more than {limit} calls; the rest were not read.\n"
        "Send them again in smaller groups.",
        (const char *[]){ "limit", values.limit, NULL });
}
