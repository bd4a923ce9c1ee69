#include "shapes.h"

#include "base/str.h"
#include "spec/handlers.h"
#include "spec/traits.h"

#define HANDLER_WORD(constant, name, ...) #name " "
#define HANDLER_INFO(constant, id, required, optional, tools, text)                                \
    { .name = #id,                                                                                 \
      .required_args = (required),                                                                 \
      .optional_args = (optional),                                                                 \
      .pi_tools = (tools),                                                                         \
      .doc = (text) },

#define TYPE_WORD(constant, name) #name " "

const struct handler_info *handler_named(const char *name)
{
    static const struct handler_info handlers[] = { HANDLERS(HANDLER_INFO) };

    for (size_t i = 0; i < COUNT(handlers); i++)
        if (same(handlers[i].name, name))
            return &handlers[i];
    return NULL;
}

/* The tables read best with one key to a row. */
/* clang-format off */

#define SHAPE(shape_name, bare, ...) { shape_name, bare, (const struct key[]){ __VA_ARGS__, { 0 } } }
#define WORDING(key, allowed, text) { key, KIND_PROSE, text, .required = true, .placeholders = (allowed) }

static const struct shape param = SHAPE("param", NULL,
    { "name", KIND_NAME, "The tag that holds the value.", .required = true },
    { "type", KIND_CHOICE, "How the value is read.", .required = true, .choices = TYPES(TYPE_WORD), .prefix = "TYPE_" },
    { "required", KIND_BOOL, "A call without it is sent back to the model." },
    { "choices", KIND_TEXT, "The values of an enum.", MANY, .may_be_empty = true },
    { "default", KIND_TEXT, "What a placeholder stands for when the value is left out.", .field = "preset", .may_be_empty = true },
    { "aliases", KIND_NAME, "Other tags that mean the same.", MANY },
    { "hidden", KIND_BOOL, "Accepted, but not described to the model." },
    { "advisory", KIND_BOOL, "The call does the same without it, so a call that lacks its closing tag may still run." },
    { "unsupported", KIND_BOOL, "Ignoring it would do harm, so a call that gives it is sent back." },
    { "flags_risk", KIND_BOOL, "If true, the call is asked about under /cline approve risky. Only then is it described." },
    { "names_server", KIND_BOOL, "It is an MCP server's name. Routes get pi's name for a server that was imported from Cline." },
    { "repeats", KIND_BOOL, "A second value asks for the same call once more, with that value." },
    { "milliseconds_from", KIND_NUMBER, "For seconds: a whole number of thousands from here on, or more than a day, is read as milliseconds." },
    { "complete_after", KIND_TEXT, "Endings that show the value to be whole when a closing tag is missing.", MANY },
    { "json_for", KIND_TEXT, "Where the call's path has one of these endings, a list or an object is taken as JSON text.", MANY },
    { "doc", KIND_PROSE, "For the model and for tools.md.", .required = true });

static const struct shape route_arg = SHAPE("route_arg", "text",
    { "text", KIND_TEXT, "Text in which a placeholder becomes the value as it is.", .may_be_empty = true },
    { "shell", KIND_TEXT, "A command in which a placeholder becomes one single-quoted word, for the shell of the route's tool." },
    { "script", KIND_TEXT, "JavaScript in which a placeholder becomes one JSON literal." },
    { "param", KIND_NAME, "A parameter to pass on; the argument is left out if the model gave none." });

static const struct shape route = SHAPE("route", NULL,
    { "tool", KIND_TEXT, "The pi tool that must be declared. A final * stands for any ending.", .required = true },
    { "when", KIND_NAME, "Take this route only if the parameter is given and not false." },
    { "program", KIND_TEXT, "Take this route only if the program is installed." },
    { "reaches", KIND_TEXT, "The undeclared tool or namespace that this route is a way to; pi must have it. It may end in a {parameter}." },
    { "prefer_if", KIND_TEXT, "NAME=value: while that variable has that value, this route is tried before the others." },
    { "handler", KIND_CHOICE, "An algorithm in C that receives the args and makes the pi call.", .choices = HANDLERS(HANDLER_WORD), .prefix = "HANDLER_" },
    { "output", KIND_CHOICE, "For the tool's view: lines under each file's name (grouped), each led by its path (plain) or by the path inside the folder (inside).", .choices = "raw grouped plain inside", .prefix = "OUTPUT_" },
    { "forward", KIND_BOOL, "Hand the call to pi's tool of the same name, fitted to its schema." },
    { "retry", KIND_BOOL, "This call only loads tools; afterwards the other routes are tried again." },
    { "args", KIND_OBJECT, "The arguments of the pi tool, or of the handler.", BY_NAME, .shape = &route_arg },
    { "args_of", KIND_TEXT, "In place of args: use those of the first earlier route to this pi tool.", .unlinked = true });

static const struct shape fallback = SHAPE("fallback", NULL,
    { "reply", KIND_PROSE, "What the model and the user are told.", .required = true },
    { "new_session", KIND_NAME, "The parameter that the user is shown. Where there is a screen, the turn then ends with the offer of a new session that starts from it." },
    { "instead", KIND_TEXT, "Tools of extensions that do the same job. If pi declares one, the model is told to call that, in place of the reply.", MANY });

static const struct shape pi_call = SHAPE("pi_call", NULL,
    { "tool", KIND_TEXT, "The pi tool.", .required = true },
    { "args", KIND_ANY, "All of its arguments.", BY_NAME },
    { "has", KIND_TEXT, "Text that these arguments must contain.", BY_NAME, .may_be_empty = true });

static const struct shape example = SHAPE("example", NULL,
    { "call", KIND_PROSE, "What the model writes.", .required = true },
    { "tools", KIND_TEXT, "The tools that pi declares; by default its active ones and the one expected.", MANY },
    { "programs", KIND_TEXT, "The programs that count as installed; by default none.", MANY },
    { "files", KIND_TEXT, "The files that exist, with their content.", BY_NAME, .may_be_empty = true },
    { "env", KIND_TEXT, "The variables that are set.", BY_NAME, .may_be_empty = true },
    { "os", KIND_CHOICE, "The system whose paths and commands are used; by default Linux.", .choices = "Linux Windows" },
    { "system", KIND_TEXT, "pi's system prompt.", .may_be_empty = true },
    { "pi", KIND_OBJECT, "The first call that pi must get.", .shape = &pi_call },
    { "shown", KIND_PROSE, "The text that the user must see." },
    { "told", KIND_PROSE, "Text that our own answer to the model must contain; `{{id}}` stands for that message." });

static const struct shape search_spec = SHAPE("search_spec", NULL,
    { "kind", KIND_CHOICE, "What the result is shaped into.", .required = true, .choices = "matches definitions listing files", .prefix = "SEARCH_" },
    { "path", KIND_NAME, "The parameter that names the folder or file.", .required = true },
    { "pattern", KIND_NAME, "The one with the regular expression." },
    { "glob", KIND_NAME, "The one with globs for the files." },
    { "any_case", KIND_NAME, "The one that makes the pattern ignore case." },
    { "literal", KIND_NAME, "The one that makes it plain text." },
    { "context", KIND_NAME, "The one that asks for context lines, which are then kept however many lines match." },
    { "recursive", KIND_NAME, "The one that makes a listing enter subfolders." });

const struct shape tool_shape = SHAPE("tool", NULL,
    { "name", KIND_NAME, "The tag of the call.", .required = true },
    { "doc", KIND_PROSE, "For the model and for tools.md.", .required = true },
    { "aliases", KIND_NAME, "Other names that mean this tool.", MANY },
    { "read_only", KIND_BOOL, "It changes nothing, so it may run beside other reads, and even if the model may only have quoted the call." },
    { "hidden", KIND_BOOL, "Accepted, but not described to the model." },
    { "models", KIND_TEXT, "It is described only to models whose id holds one of these. gpt-5+ stands for that version or a later one.", MANY },
    { "view", KIND_OBJECT, "It explores files: its routes may use the parts of explore.yaml, and their output is shaped.", .field = "search", .shape = &search_spec },
    { "for_folder", KIND_NAME, "The tool that is called in its place when its path is a folder." },
    { "subject", KIND_NAME, "The parameters named above its result; by default the first, if that is short.", MANY },
    { "label", KIND_TEXT, "What pi's screen shows in place of a command or script that a route builds: a title, a subject, and further words. One whose {parameter} is empty or false is left out; a true one stands for its name.", MANY },
    { "params", KIND_OBJECT, "Its parameters, in the order they are described.", MANY, .shape = &param },
    { "pi", KIND_OBJECT, "Its routes. The first that applies is taken.", MANY, .field = "routes", .shape = &route },
    { "routes_of", KIND_NAME, "In place of pi: use the routes of this other tool. Their placeholders then refer to this tool's parameters and snippets.", .unlinked = true },
    { "snippets", KIND_PROSE, "By name: text that {@name} stands for in any argument of this tool's routes. It wins over a snippet of shell.yaml.", BY_NAME, .unlinked = true },
    { "fallback", KIND_OBJECT, "What happens when no route applies.", .shape = &fallback },
    { "show", KIND_NAME, "In place of routes: the parameters that are shown to the user.", MANY, .needs_item = true },
    { "ends_turn", KIND_BOOL, "After showing, wait for the user." },
    { "claims", KIND_BOOL, "It reports results, so it is held back beside a call whose result the model has not seen." },
    { "answer_tag", KIND_NAME, "The tag around what the user says next." },
    { "examples", KIND_OBJECT, "Run as tests, and shown in tools.md.", MANY, .unlinked = true, .shape = &example });

#define PATTERNS(key, text) { key, KIND_TEXT, text, MANY, .unlinked = true, .placeholders = "name any variant" }

static const struct shape syntax = SHAPE("syntax", NULL,
    { "name", KIND_NAME, "Shown by translate --explain.", .required = true },
    { "doc", KIND_PROSE, "For tools.md.", .required = true, .unlinked = true },
    { "arguments", KIND_CHOICE, "Their form: tags (the default, with one JSON object accepted in their place), json, or literal: {key: value} or (key=value).", .choices = "tags json literal", .prefix = "ARGUMENTS_" },
    { "quote", KIND_TEXT, "In a literal, stands on both sides of text that has no escapes." },
    { "variants", KIND_TEXT, "Spellings that {variant} stands for.", MANY, .unlinked = true, .may_be_empty = true },
    PATTERNS("call_open", "Starts a call. Without {name}, a JSON call must follow."),
    { "call_close", KIND_TEXT, "Ends a call. Without any, a call ends with its JSON.", MANY, .placeholders = "name any variant" },
    PATTERNS("param_open", "Starts the value of the parameter {name}."),
    PATTERNS("param_close", "Ends a value."),
    PATTERNS("thinking_open", "Starts thinking."),
    PATTERNS("thinking_close", "Ends thinking."),
    PATTERNS("wrappers", "Hidden when next to a call. One that leads to no call is answered as a call that cannot be read."),
    PATTERNS("fillers", "Hidden wherever they are not quoted. One also ends thinking of its own syntax."),
    { "examples", KIND_OBJECT, "Run as tests, and shown in tools.md.", MANY, .unlinked = true, .shape = &example });

static const struct shape syntax_table = SHAPE("syntax_table", NULL,
    { "shared_params", KIND_OBJECT, "Parameters that every tool takes.", MANY, .shape = &param },
    { "json_name_keys", KIND_TEXT, "Keys that name the tool in a JSON call.", MANY },
    { "json_argument_keys", KIND_TEXT, "Keys that hold its arguments.", MANY },
    { "json_other_keys", KIND_TEXT, "Further keys that a JSON call may start with.", MANY },
    { "name_tags", KIND_NAME, "Parameter tags that, outside a call, hold the name of a tool and start its call.", MANY },
    { "name_prefixes", KIND_TEXT, "Dropped from the start of an unknown tool name, as is anything up to a dot, colon or slash.", MANY },
    { "noise", KIND_TEXT, "Tokens that a model strews anywhere, and that are removed before the reply is read.", MANY },
    { "fence_labels", KIND_TEXT, "A code fence with one of these labels holds calls that are meant.", MANY },
    { "other_agents_tools", KIND_NAME, "Elements that are answered as unknown tools wherever they start a line.", MANY },
    { "syntaxes", KIND_OBJECT, "The ways to write a call; 64 at most.", MANY, .required = true, .shape = &syntax });

static const struct shape builtin_arg = SHAPE("builtin_arg", "type",
    { "type", KIND_CHOICE, "Its type.", .required = true, .choices = TYPES(TYPE_WORD), .prefix = "TYPE_" },
    { "required", KIND_BOOL, "pi refuses a call without it." });

static const struct shape builtin = SHAPE("builtin", NULL,
    { "name", KIND_NAME, "pi's name for it.", .required = true },
    { "active", KIND_BOOL, "pi declares it by default." },
    { "shell", KIND_CHOICE, "The language of its command, which sets the quoting in routes to it.", .choices = "none bash powershell", .prefix = "SHELL_" },
    { "changes", KIND_BOOL, "Every call of it changes a file." },
    { "args", KIND_OBJECT, "Its arguments.", BY_NAME, .required = true, .shape = &builtin_arg });

static const struct shape line_block = SHAPE("line_block", NULL,
    { "from", KIND_TEXT, "How its first line starts.", .required = true },
    { "through", KIND_TEXT, "How its last line starts.", .required = true });

static const struct shape stock_prompt = SHAPE("stock_prompt", NULL,
    { "starts", KIND_TEXT, "How the first line of pi's stock text starts.", MANY, .required = true },
    { "ends", KIND_TEXT, "How the first line after it starts.", MANY, .required = true },
    { "drop_blocks", KIND_OBJECT, "Runs of lines to leave out in between.", MANY, .shape = &line_block },
    { "drop_lines", KIND_TEXT, "How single lines to leave out start.", MANY });

static const struct shape hint = SHAPE("hint", NULL,
    { "tool", KIND_NAME, "pi's tool.", .required = true },
    { "from", KIND_TEXT, "Its words, in an error or in the notice that ends a result.", .required = true },
    { "to", KIND_TEXT, "The same in the model's own names.", .required = true, .may_be_empty = true });

static const struct shape pi_facts = SHAPE("pi_facts", NULL,
    { "tools", KIND_OBJECT, "pi's built-in tools.", MANY, .required = true, .shape = &builtin },
    { "other_tools", KIND_TEXT, "Tools of extensions that routes go to. Only a name near a known one must be listed.", MANY, .unlinked = true },
    { "read_only_tools", KIND_TEXT, "Tools of extensions that change nothing, though they do not declare it.", MANY },
    { "script_tools", KIND_TEXT, "Tools that act only by calling other tools. The guard judges those calls instead.", MANY },
    { "stock_prompt", KIND_OBJECT, "The part of pi's system prompt that would contradict ours.", .required = true, .shape = &stock_prompt },
    { "hints", KIND_OBJECT, "Rewordings of what pi's tools tell the model.", MANY, .shape = &hint },
    { "cwd_after", KIND_TEXT, "In pi's system prompt, the working directory is the rest of the line after the last of these.", MANY },
    { "wsl_folders", KIND_TEXT, "On Windows, a bash whose path has one of these, in lower case, is that of WSL.", MANY },
    { "attachment_start", KIND_TEXT, "In a user's message, precedes the path of an attached file.", .required = true },
    { "attachment_end", KIND_TEXT, "Follows the content of that file.", .required = true },
    { "no_output", KIND_TEXT, "The result of a command that printed nothing.", .required = true },
    { "user_command_start", KIND_TEXT, "Starts the message about a command that the user ran with !.", .required = true },
    { "cut_notices", KIND_TEXT, "Shell patterns for the last line of a result that pi has cut short.", MANY },
    { "missing_words", KIND_TEXT, "Words in the error of a read that mean there is no such file.", MANY },
    { "retry_words", KIND_TEXT, "Words in an error that make pi retry. Outside text in a final error is kept from matching them.", MANY },
    { "sure_retry_words", KIND_TEXT, "Those on which every supported pi retries. A message that is to be retried needs one.", MANY, .required = true },
    { "veto_words", KIND_TEXT, "Words that stop pi from retrying; likewise kept out of an error that should be retried.", MANY },
    { "overflow_words", KIND_TEXT, "Words that make pi compact; likewise kept out of both.", MANY });

static const struct shape prompt_sections = SHAPE("prompt_sections", NULL,
    WORDING("intro", "", "Opens the system prompt."),
    WORDING("xml_calls", "", "How to call tools in the XML dialect."),
    WORDING("native_calls", "", "How to call tools in the native dialect."),
    WORDING("guest_calls", "", "How to call tools in the XML dialect, after the prompt of another extension's request."),
    WORDING("tools", "", "Heads the tool descriptions."),
    WORDING("rules", "", "Heads the rules."),
    WORDING("system", "os shell home cwd", "Describes the machine."),
    WORDING("user", "", "Heads what is kept of pi's system prompt."));

static const struct shape tool_words = SHAPE("tool_words", NULL,
    WORDING("optional", "", "Marks a parameter that is not required."),
    { "bool_hint", KIND_PROSE, "Names the type bool.", .required = true, .unlinked = true, .placeholders = "" },
    { "int_hint", KIND_PROSE, "Names the type int.", .required = true, .unlinked = true, .placeholders = "" },
    { "list_hint", KIND_PROSE, "Names the type list.", .required = true, .unlinked = true, .placeholders = "" },
    { "json_hint", KIND_PROSE, "Names the type json.", .required = true, .unlinked = true, .placeholders = "" });

static const struct shape prompt_rule = SHAPE("prompt_rule", "text",
    { "text", KIND_PROSE, "The rule.", .required = true },
    { "with", KIND_NAME, "Give it only when this tool is offered." });

static const struct shape details_after = SHAPE("details_after", NULL,
    { "minutes", KIND_NUMBER, "The time that has passed.", .required = true },
    { "context_percent", KIND_NUMBER, "The change in context use, in percent of the window.", .required = true });

static const struct shape prompt_turns = SHAPE("prompt_turns", NULL,
    WORDING("resumption", "cwd", "Leads the first message after a session is resumed."),
    WORDING("result", "header", "Heads a result. A reply that goes on with such a line has made a result up."),
    { "result_lookalikes", KIND_TEXT, "Other lines by which a made-up result is known.", MANY, .placeholders = "header" },
    WORDING("json_call", "call", "How history shows a call that tags cannot carry. Some syntax must read it."),
    WORDING("failure", "error", "Wraps a failed result."),
    WORDING("no_output", "", "Stands for an empty result or message."),
    WORDING("no_reply", "", "Stands for a reply without text."),
    WORDING("dropped_image", "", "Stands for an image that was left out after the service refused a request."),
    WORDING("no_images", "", "Stands for an image that the model cannot take."),
    WORDING("not_run", "", "The result of a call that was still waiting when the user stepped in."),
    WORDING("partly_run", "", "Follows the results of a call that was stopped midway."),
    WORDING("no_result", "", "The result of a call that pi never answered."),
    WORDING("shown", "", "The result of a tool that only shows text."),
    WORDING("no_calls", "", "Ends the user's turn when pi's toolChoice is none."),
    WORDING("after_results", "", "The reply that a family with reply_after_results gets."));

const struct shape mistakes_shape = SHAPE("prompt_mistakes", NULL,
    WORDING("unknown_tool", "tool", "No tool has the name."),
    WORDING("missing", "tool param", "A required parameter is missing."),
    WORDING("bad_value", "tool param expected", "A value does not fit its type."),
    WORDING("repeated", "tool param", "A parameter has two values."),
    WORDING("malformed", "tool problem", "JSON arguments cannot be read."),
    WORDING("cut", "tool", "The reply ends inside the call."),
    WORDING("unclosed", "tool param", "A value has no clear end."),
    WORDING("quoted", "tool", "A change may be only an example."),
    WORDING("in_thinking", "tool", "A change appears only in thinking."),
    WORDING("half_escaped", "tool param", "A command is partly escaped as XML."),
    WORDING("unsupported", "tool param", "A parameter cannot be honoured."),
    WORDING("invented", "", "The reply makes up a result."),
    WORDING("only_thinking", "", "The reply has thinking and nothing else."),
    WORDING("too_many", "limit", "The reply has too many calls."));

static const struct shape announcements = SHAPE("announcements", NULL,
    { "leads", KIND_TEXT, "The last sentence holds one of these, in any case.", MANY },
    { "unless", KIND_TEXT, "The last paragraph holds none of these.", MANY });

static const struct shape prompt = SHAPE("prompt", NULL,
    { "sections", KIND_OBJECT, "The parts of the system prompt.", .required = true, .shape = &prompt_sections },
    { "tool_words", KIND_OBJECT, "The words around a tool's description.", .required = true, .shape = &tool_words },
    { "rules", KIND_OBJECT, "The rules in it.", MANY, .shape = &prompt_rule },
    { "details_after", KIND_OBJECT, "How much must change before environment details are sent again amid a turn.", .required = true, .shape = &details_after },
    { "turns", KIND_OBJECT, "The wording of user turns.", .required = true, .shape = &prompt_turns },
    { "mistakes", KIND_OBJECT, "Answers to a call that cannot run.", .required = true, .unlinked = true, .shape = &mistakes_shape },
    { "announcements", KIND_OBJECT, "How a reply that announces a step and stops is known, besides by a final colon.", .shape = &announcements },
    { "cli_tools", KIND_TEXT, "Programs that the model is told of, if installed.", MANY },
    { "skipped_folders", KIND_TEXT, "Folders that the file list in the first message names but does not enter, besides hidden ones and those in skipped of explore.yaml. Searches are not affected.", MANY });

static const struct shape error_rule = SHAPE("error_rule", NULL,
    { "name", KIND_NAME, "Shown in the debug log.", .required = true },
    { "cause", KIND_CHOICE, "What went wrong; by default the service said so itself.", .choices = "service network tls stall cut empty garbled html redirect too_large finish refusal", .prefix = "CAUSE_" },
    { "statuses", KIND_TEXT, "HTTP statuses, such as 429, 5xx or none. An upstream status counts in place of the outer one.", MANY },
    { "upstream", KIND_BOOL, "Only for a refusal that Cline passes on from the model's maker." },
    { "any", KIND_TEXT, "The body must hold one of these, in any case.", MANY },
    { "all", KIND_TEXT, "The body must hold all of these.", MANY },
    { "unless", KIND_TEXT, "The body must hold none of these.", MANY },
    { "then", KIND_CHOICE, "What pi should do; final by default. The wording must agree. renew is final, unless a new token of the account helps.", .choices = "final retry compact renew", .prefix = "VERDICT_" },
    WORDING("say", "model status detail reset balance", "One sentence. All placeholders but {model} bring their own punctuation, or are empty."));

static const struct shape finish_reasons = SHAPE("finish_reasons", NULL,
    { "clean", KIND_TEXT, "The model has said all that it meant to.", MANY, .required = true },
    { "cut", KIND_TEXT, "The reply ran into its output limit.", MANY, .required = true, .needs_item = true });

static const struct shape retry_rule = SHAPE("retry_rule", NULL,
    { "name", KIND_NAME, "Shown in the debug log.", .required = true },
    { "member", KIND_CHOICE, "What is corrected.", .required = true, .prefix = "FIX_",
      .choices = "reasoning output_limit limit_name window signatures earlier_reasoning missing_reasoning cache_marks images tools body_size image_count image_size image_data" },
    { "statuses", KIND_TEXT, "In place of the statuses of all rules. An HTML page then counts too.", MANY },
    { "any", KIND_TEXT, "The service's reason must hold one of these, in any case.", MANY },
    { "all", KIND_TEXT, "It must hold all of these.", MANY },
    { "unless", KIND_TEXT, "It must hold none of these.", MANY },
    { "number_after", KIND_TEXT, "For window: words that the size of the window follows.", MANY },
    WORDING("say", "value", "For the debug log and the doctor. {value} is the new limit or level."));

static const struct shape retry_rules = SHAPE("retry_rules", NULL,
    { "statuses", KIND_TEXT, "The statuses of a refusal after which the request may be corrected and retried.", MANY, .required = true },
    { "days", KIND_NUMBER, "How long a correction is remembered for a model.", .required = true },
    { "rules", KIND_OBJECT, "The first that fits and changes the request is taken.", MANY, .shape = &retry_rule });

static const struct shape errors = SHAPE("errors", NULL,
    { "rules", KIND_OBJECT, "The first that fits is taken.", MANY, .required = true, .shape = &error_rule },
    { "tls_words", KIND_TEXT, "Words of a TLS library for a handshake that was refused, not cut.", MANY },
    { "reset_after", KIND_TEXT, "Words that the time until a limit resets follows.", MANY },
    { "finish", KIND_OBJECT, "Finish reasons, in any case. Any other is a fault with the cause finish.", .required = true, .shape = &finish_reasons },
    { "mend", KIND_OBJECT, "Refusals after which the request is corrected and sent again.", .required = true, .shape = &retry_rules });

static const struct shape price = SHAPE("price", NULL,
    { "input", KIND_NUMBER, "Fresh input.", .required = true },
    { "output", KIND_NUMBER, "Output.", .required = true },
    { "cache_read", KIND_NUMBER, "Input read from the cache." },
    { "cache_write", KIND_NUMBER, "Input written to the cache." });

static const struct shape model = SHAPE("model", NULL,
    { "id", KIND_TEXT, "Cline's id for it.", .required = true },
    { "name", KIND_TEXT, "Shown in /model.", .required = true },
    { "context", KIND_NUMBER, "Its context window, in tokens.", .required = true, .least = 1 },
    { "max_tokens", KIND_NUMBER, "Its longest reply.", .required = true, .least = 1 },
    { "images", KIND_BOOL, "It takes images." },
    { "reasoning", KIND_BOOL, "It can think." },
    { "efforts", KIND_TEXT, "The thinking levels that it takes, with none if thinking can be switched off.", MANY, .unlinked = true },
    { "price", KIND_OBJECT, "Dollars for a million tokens.", .required = true, .shape = &price });

static const struct shape cache_seconds = SHAPE("cache_seconds", NULL,
    { "short", KIND_NUMBER, "By default.", .required = true, .field = "short_tier" },
    { "long", KIND_NUMBER, "Under pi's long retention, which is then asked for.", .field = "long_tier" });

static const struct shape family = SHAPE("family", NULL,
    { "ids", KIND_TEXT, "The model's id holds one of these. gpt-5+ stands for that version or a later one.", MANY, .required = true },
    { "cache_parts", KIND_BOOL, "Mark the system message and the last two user messages with cache_control." },
    { "cache_request", KIND_BOOL, "Send cache_control at the top level too." },
    { "cache_automatic", KIND_BOOL, "That is known to cache a request which ends in tool messages. Otherwise cache_parts makes each request end in a user message, to hold the mark." },
    { "max_completion_tokens", KIND_BOOL, "Send this in place of max_tokens." },
    { "thinking_switch", KIND_BOOL, "Switch thinking off with the thinking field as well." },
    { "off", KIND_CHOICE, "How thinking is switched off: by reasoning.enabled (the default), reasoning_effort or reasoning.exclude.", .choices = "enabled_false effort_none exclude", .prefix = "OFF_" },
    { "allow_fallbacks", KIND_BOOL, "Let the gateway turn to another host of the model." },
    { "cache_seconds", KIND_OBJECT, "How long the prompt cache lasts, so that pi can keep it warm.", .shape = &cache_seconds },
    { "pad_reasoning", KIND_BOOL, "A reply with native calls needs reasoning_content, if only a blank." },
    { "bound_reasoning", KIND_BOOL, "Encrypted reasoning, like a signature, holds only for the history it was made with." },
    { "short_call_ids", KIND_BOOL, "A call id is nine letters or digits." },
    { "reply_after_results", KIND_BOOL, "No user message may come straight after a tool message." });

static const struct shape output_rule = SHAPE("output_rule", NULL,
    { "percent", KIND_NUMBER, "This share of the model's longest reply.", .required = true, .most = 100 },
    { "least", KIND_NUMBER, "But this many tokens, if the model allows them.", .required = true },
    { "most", KIND_NUMBER, "And never more than this.", .required = true, .least = 1 });

static const struct shape models = SHAPE("models", NULL,
    { "fallback", KIND_OBJECT, "Offered until Cline's list has been fetched, and their limits hold where that list gives none.", MANY, .required = true, .shape = &model },
    { "default_model", KIND_TEXT, "For a user who has chosen none, until Cline's list recommends one." },
    { "native_families", KIND_TEXT, "A model whose id holds one of these, as in a family, defaults to the native dialect if it takes tools.", MANY },
    { "output_limit", KIND_OBJECT, "What is asked for unless the user says otherwise.", .required = true, .shape = &output_rule },
    { "pass_prefix", KIND_TEXT, "Starts the id of a ClinePass model, which costs no credits and for which the footer shows the quota." },
    { "low_dollars", KIND_NUMBER, "The footer warns of a balance below this." },
    { "low_percent", KIND_NUMBER, "And of a quota of which this much is used.", .most = 100 },
    { "free_ids", KIND_TEXT, "Shell patterns for the ids of models that cost no credits.", MANY },
    { "id_endings", KIND_TEXT, "Endings by which a featured id may differ from its catalog row, least telling first. # is a digit.", MANY },
    { "families", KIND_OBJECT, "Request details that depend on the model.", MANY, .shape = &family });

static const struct shape suspect_switches = SHAPE("suspect_switches", NULL,
    { "placeholder", KIND_BOOL, "A new comment stands for omitted text while old lines vanish." },
    { "cut_notice", KIND_BOOL, "The text ends in one of pi's cut_notices." },
    { "lost_bytes", KIND_BOOL, "Text is written over a file that is binary or not UTF-8." },
    { "unchecked", KIND_BOOL, "The file that a write replaces is too large to check, or unreadable." },
    { "notebook", KIND_BOOL, "A valid notebook would become invalid JSON." },
    { "pictures", KIND_BOOL, "A whole write would drop pictures from a notebook." },
    { "unseen", KIND_BOOL, "The model has seen a part of the file, and the write would drop other lines." },
    { "stale", KIND_BOOL, "The file has changed since the model saw it, and the write would undo that." },
    { "unread", KIND_BOOL, "The same reply has only just asked to read the path." },
    { "escaped", KIND_BOOL, "The text is escaped throughout, with backslashes or as XML." },
    { "markup", KIND_BOOL, "Markers of a diff would land in the file." });

static const struct shape placeholder_words = SHAPE("placeholder_words", NULL,
    { "comments", KIND_TEXT, "What starts a comment on a line of its own. The first that fits is taken.", MANY },
    { "inline_comments", KIND_TEXT, "What starts a comment after code.", MANY },
    { "ellipsis_is_code", KIND_TEXT, "Endings of files in which a bare ... is code.", MANY },
    { "same", KIND_TEXT, "Phrases that say something is as it was, or left out. In any case; a final * stands for any ending.", MANY },
    { "here", KIND_TEXT, "Phrases that mark a gap, for old text or for new. They weigh as much as those of `same`.", MANY },
    { "rest", KIND_TEXT, "Phrases that point at the rest of the old text.", MANY },
    { "more", KIND_TEXT, "Phrases that point at further text, old or yet to be written. They weigh as much as those of `rest`.", MANY },
    { "things", KIND_TEXT, "Names for the parts of a file.", MANY },
    { "unless", KIND_TEXT, "Phrases of a comment that explains something. They count only where it has no ellipsis.", MANY },
    { "invitations", KIND_TEXT, "Phrases that ask the reader to extend the code.", MANY },
    { "spreads", KIND_TEXT, "Operators that copy all members of the value that is named after them.", MANY });

static const struct shape file_commands = SHAPE("file_commands", NULL,
    WORDING("remove", "path", "Deletes one file. Each placeholder becomes one single-quoted word."),
    WORDING("move", "path target folder taken", "Moves a file into {folder}, which may not exist yet. If {target} exists, it prints {taken} and fails."));

static const struct shape edit_rules = SHAPE("edit_rules", NULL,
    { "suspect", KIND_OBJECT, "The kinds of change that are refused once.", .required = true, .shape = &suspect_switches },
    { "placeholders", KIND_OBJECT, "How a comment that stands for omitted text is known.", .required = true, .shape = &placeholder_words },
    { "prose_files", KIND_TEXT, "Endings of files that have underlined headings, and may quote a diff.", MANY },
    { "entity_files", KIND_TEXT, "Endings of files in which XML entities are usual.", MANY },
    { "code_files", KIND_TEXT, "Endings of source files. One entity in the place of syntax is suspect there; other files must be escaped throughout.", MANY },
    { "example_tags", KIND_TEXT, "Elements that show code, and so may hold any entity.", MANY },
    { "whole_printers", KIND_TEXT, "Programs that print all of a file that they are given.", MANY },
    { "diff_tags", KIND_NAME, "Tags around a diff. A closing one is taken as the end marker of a block that has none.", MANY },
    { "path_tags", KIND_TEXT, "Between two blocks, one of these starts the diff of another file, so the call is refused.", MANY },
    { "commands", KIND_OBJECT, "The bash commands for a patch.", .required = true, .shape = &file_commands },
    { "powershell_commands", KIND_OBJECT, "The same for PowerShell.", .required = true, .shape = &file_commands });

static const struct shape command_part = SHAPE("command_part", NULL,
    { "of", KIND_CHOICE, "The list that is worked out for the call; explore.yaml describes each.", .required = true, .prefix = "FACT_",
      .choices = "regex crlf_regex powershell_regex posix_regex posix_any_case names name_glob ignored depth clineignore git_excludes windows" },
    { "before", KIND_TEXT, "Leads the items, each of which is one shell word.", .may_be_empty = true },
    { "between", KIND_TEXT, "Stands between them.", .may_be_empty = true },
    { "after", KIND_TEXT, "Follows them.", .may_be_empty = true },
    { "otherwise", KIND_TEXT, "Stands for an empty list.", .may_be_empty = true });

static const struct shape language = SHAPE("language", NULL,
    { "endings", KIND_TEXT, "Of its files.", MANY, .required = true },
    { "lines", KIND_TEXT, "A short expression for the command, which finds every line that may be a definition.", .required = true },
    { "definitions", KIND_TEXT, "Of those lines, a definition fits one of these.", MANY, .required = true },
    { "unless", KIND_TEXT, "And none of these.", MANY });

static const struct shape exploring = SHAPE("exploring", NULL,
    { "result_bytes", KIND_NUMBER, "The most that the model gets of one result.", .required = true, .least = 500 },
    { "line_bytes", KIND_NUMBER, "And of one line.", .required = true, .least = 1 },
    { "listed_entries", KIND_NUMBER, "The most entries in a listing.", .required = true, .least = 1 },
    { "context_matches", KIND_NUMBER, "With more matches than this, context lines are left out." },
    { "blind_depth", KIND_NUMBER, "How deep a listing goes where the shell works on another disk.", .required = true, .least = 1 },
    { "skipped", KIND_TEXT, "Names of folders that searches, listings and the first file list treat as ignored, whatever the ignore files say.", MANY },
    { "skipped_in_commands", KIND_NUMBER, "How many of the skipped folders, from the first on, {@skipped_glob} and {@skipped_names} name; by default all.", .unlinked = true, .least = 1 },
    { "secret_files", KIND_TEXT, "Globs for the names of files that a search names but does not quote, unless it asks for them. No rule may link to one. A leading ! makes an exception.", MANY },
    { "search_programs", KIND_TEXT, "Programs whose output names files. The lines of what .clineignore lists are dropped from it.", MANY },
    { "nothing_found", KIND_TEXT, "What pi's tools say in place of an empty result.", MANY },
    { "limit_words", KIND_TEXT, "Words in the bracketed last line of a result that pi has cut.", MANY },
    { "complaints", KIND_TEXT, "How a line starts that reports an error, or says how the command ended.", MANY },
    { "parts", KIND_OBJECT, "By name: placeholders for the routes of tools with a view.", BY_NAME, .shape = &command_part },
    { "any_lines", KIND_TEXT, "As a language's lines, for a folder that has several or cannot be seen.", .required = true },
    { "languages", KIND_OBJECT, "By name: what a definition looks like.", BY_NAME, .shape = &language });

#define FOR_EXTENSION(key, text) { key, KIND_TEXT, text, MANY, .required = true, .unlinked = true }

static const struct shape command = SHAPE("command", NULL,
    { "name", KIND_TEXT, "What the user types after the slash.", .required = true },
    { "description", KIND_PROSE, "Shown while pi completes the name.", .required = true },
    { "prompt", KIND_PROSE, "What the model gets, before the words that follow the name.", .required = true },
    { "new_session", KIND_BOOL, "The user is offered a new session that starts from the model's answer." });

static const struct shape setup = SHAPE("setup", NULL,
    { "cline_folder", KIND_TEXT, "The start of a place that CLINE_DIR replaces.", .required = true, .unlinked = true },
    { "data_folder", KIND_TEXT, "Cline's data folder: the first place whose variable is set.", MANY },
    { "editor_folders", KIND_TEXT, "Patterns for the folders in which editors keep their users' data.", MANY },
    { "editor_storage", KIND_TEXT, "The folder of Cline's extension below each of those." },
    { "managed_marker", KIND_TEXT, "The file that marks a folder as an organization's; * stands for that folder.", .unlinked = true },
    FOR_EXTENSION("endings", "Of the files of rules and workflows."),
    FOR_EXTENSION("rules", "Places of rules."),
    { "rule_bytes", KIND_NUMBER, "A larger rule or workflow is left out, with a message.", .required = true, .unlinked = true },
    { "all_rules_bytes", KIND_NUMBER, "And so are the rules that would pass this together, the weakest first.", .required = true, .unlinked = true },
    { "other_front_matter", KIND_TEXT, "Keys that pi-cline does not use, but that mark front matter as such.", MANY, .unlinked = true },
    { "toggle_files", KIND_TEXT, "The files in which Cline's extension keeps its switches.", MANY, .unlinked = true },
    { "rule_toggles", KIND_TEXT, "The keys in those files that switch rules.", MANY, .unlinked = true },
    { "workflow_toggles", KIND_TEXT, "Those that switch workflows.", MANY, .unlinked = true },
    { "skill_toggles", KIND_TEXT, "Those that switch skills.", MANY, .unlinked = true },
    FOR_EXTENSION("workflows", "Folders of workflows."),
    FOR_EXTENSION("skills", "Folders that hold a folder for each skill."),
    FOR_EXTENSION("hooks", "Folders of hooks, which never run."),
    { "hook_events", KIND_TEXT, "The names of hooks, in any case.", MANY, .unlinked = true },
    { "hook_endings", KIND_TEXT, "The endings that such a name may have.", MANY, .unlinked = true },
    { "mcp_settings", KIND_TEXT, "The file that lists MCP servers: the first place whose variable is set.", MANY },
    { "mcp_editor_settings", KIND_TEXT, "An older such file, below editor_storage." },
    { "mcp_older_settings", KIND_TEXT, "The oldest such file: the first place whose variable is set.", MANY },
    { "mcp_merge_file", KIND_TEXT, "Where Cline notes which older files it has merged into today's.", MANY },
    { "mcp_merge_key", KIND_TEXT, "The key of that note.", .required = true },
    { "mcp_http_types", KIND_TEXT, "The types of a server that speaks streamable HTTP.", MANY },
    { "commands", KIND_OBJECT, "Cline's own commands, which work as workflows do.", MANY, .unlinked = true, .shape = &command },
    FOR_EXTENSION("compact_commands", "Commands that compact the conversation."),
    { "slash_completions", KIND_TEXT, "What pi offers after /cline.", MANY, .unlinked = true },
    FOR_EXTENSION("pi_commands", "Names that no workflow may take."),
    { "mode_shortcut", KIND_TEXT, "The key that switches between Plan and Act.", .required = true, .unlinked = true },
    { "risky_programs", KIND_TEXT, "Programs that delete or move, each with its subcommand if it has one.", MANY },
    { "program_runners", KIND_TEXT, "Programs and options after which a program's name may stand.", MANY },
    { "risky_options", KIND_TEXT, "Options that delete.", MANY });

static const struct shape program = SHAPE("program", NULL,
    { "names", KIND_TEXT, "Each a program, or one with its subcommand.", MANY, .required = true },
    { "does", KIND_CHOICE, "It only looks; it also prints its files (reads); it changes them; it deletes them; or, by default, that is unknown.", .choices = "unknown looks reads changes deletes", .prefix = "DOES_" },
    { "files", KIND_CHOICE, "Which operands are files: all (the default); the last, which may be a folder for the others (target); those among git's revisions; or none.", .choices = "all target revisions none", .prefix = "FILES_" },
    { "skip", KIND_NUMBER, "So many operands, such as a pattern or a duration, come before its files or its command." },
    { "script_options", KIND_TEXT, "Options that give what `skip` counts. For a shell, those that make its operand a script; with adds_words, those that name a placeholder.", MANY },
    { "values", KIND_TEXT, "Options that always take a value.", MANY },
    { "single_dash", KIND_BOOL, "Its long options have one dash, and none are bundled." },
    { "folder_options", KIND_TEXT, "Those of `values` that name its working folder.", MANY },
    { "enters", KIND_BOOL, "Its operand becomes the shell's working folder." },
    { "subcommands", KIND_BOOL, "Its first operand is part of its name. The row then holds only where there is none." },
    { "options_first", KIND_BOOL, "Its first operand ends its options, as for a runner." },
    { "leading_options", KIND_TEXT, "The options that are harmless before a subcommand, a command, a script or such an operand.", MANY },
    { "runs", KIND_CHOICE, "It reads as shell commands its script or here-document, or all its words; or as commands of PowerShell or cmd its words after one of `script_options`.", .choices = "nothing script words powershell cmd", .prefix = "RUNS_" },
    { "adds_words", KIND_BOOL, "A runner that gives the command further words." },
    { "sed_script", KIND_BOOL, "What `skip` counts is a script of sed, which must only print." },
    { "looks_with", KIND_TEXT, "Options with which it only looks, and prints no file.", MANY },
    { "reads_with", KIND_TEXT, "Options with which it prints its files.", MANY },
    { "changes_with", KIND_TEXT, "Options with which it changes them.", MANY },
    { "deletes_with", KIND_TEXT, "Options with which it deletes them.", MANY },
    { "keeps_with", KIND_TEXT, "Options with which it does not delete them after all.", MANY },
    { "unknown_with", KIND_TEXT, "Options with which it may write or run anything.", MANY },
    { "unknown_words", KIND_TEXT, "Shell patterns for words with which it may.", MANY },
    { "unknown_from", KIND_NUMBER, "And so it may with this many operands, unless it has one of looks_with." });

static const struct shape commands = SHAPE("commands", NULL,
    { "harmless_variables", KIND_TEXT, "Assignments that may lead a command which only looks.", MANY },
    { "streams", KIND_TEXT, "Paths that are no files, so that nothing is read or changed through them.", MANY },
    { "versioned", KIND_TEXT, "Programs that only look when their one word is --version.", MANY },
    { "exact_looks", KIND_TEXT, "Other commands that only look, of a program and one word.", MANY },
    { "programs", KIND_OBJECT, "What is known of each program. The first row that names it counts.", MANY, .shape = &program },
    { "cmdlets", KIND_OBJECT, "The same for the commands that PowerShell and cmd have built in, which win there. The first name stands for the others. Case does not count; write options and patterns in lower case.", MANY, .shape = &program },
    { "cmdlet_values", KIND_TEXT, "Options of every cmdlet that take a value.", MANY },
    { "cmdlet_paths", KIND_TEXT, "Those whose value is its first file.", MANY },
    { "cmdlet_targets", KIND_TEXT, "And its last.", MANY });

#define LOG_BYTES(key, text) { key, KIND_NUMBER, text, .required = true, .least = 1 }
#define EXPRESSIONS(key, text) { key, KIND_TEXT, text, MANY, .required = true, .needs_item = true }

static const struct shape logs = SHAPE("logs", NULL,
    LOG_BYTES("fold_from_bytes", "A longer log is folded."),
    LOG_BYTES("start_bytes", "The most that is kept of its start."),
    LOG_BYTES("end_bytes", "And of its end."),
    LOG_BYTES("block_bytes", "And after one failure. Half as much is kept before it."),
    LOG_BYTES("failure_bytes", "And of all failures together."),
    LOG_BYTES("mention_bytes", "And of the mentions."),
    LOG_BYTES("warning_bytes", "And of the warnings."),
    { "exit_statuses", KIND_TEXT, "How pi's last line starts for a command that failed.", MANY },
    { "interruptions", KIND_TEXT, "And for one that was stopped.", MANY },
    { "content_commands", KIND_TEXT, "Shell patterns for a program and its words, each followed by a space. Its output is never folded.", MANY },
    { "brief_programs", KIND_TEXT, "Programs that only look, but show no content.", MANY },
    { "pass_through", KIND_TEXT, "Programs that, without a file, hand on a log as a log.", MANY },
    EXPRESSIONS("passes", "Expressions for a test that did not fail, whatever its name says."),
    EXPRESSIONS("quotes", "For source code that a diagnostic quotes."),
    EXPRESSIONS("failures", "For a line that reports a failure."),
    EXPRESSIONS("warnings", "For a warning."),
    EXPRESSIONS("progress", "For a step of a build. Like a passed test, it ends the block of a failure."),
    EXPRESSIONS("mentions", "For words that may tell of a failure in a form that is not listed."));

static const struct shape file_format = SHAPE("file_format", NULL,
    { "what", KIND_TEXT, "Its name, to follow `is`.", .required = true },
    { "endings", KIND_TEXT, "Of its files. An ending decides before a signature.", MANY },
    { "signature", KIND_TEXT, "How such a file starts, with U+FFFD for each byte that is not UTF-8." },
    { "commands", KIND_TEXT, "Commands that extract or convert it. The first whose program is installed is suggested.", MANY, .required = true, .needs_item = true, .placeholders = "path" });

static const struct shape reads = SHAPE("reads", NULL,
    { "notebook_files", KIND_TEXT, "Endings of Jupyter notebooks.", MANY },
    { "notebook_bytes", KIND_NUMBER, "A notebook that pi cuts is read on until the model has this much.", .required = true },
    { "picture_types", KIND_TEXT, "How the keys start whose values are left out of a notebook.", MANY },
    { "stand_in", KIND_TEXT, "Starts the text in their place, which ends at the next ].", .required = true },
    { "print_notebook", KIND_TEXT, "A command that prints a notebook of one long line, less its pictures.", .required = true, .placeholders = "path" },
    { "skipped_line", KIND_TEXT, "The notice after a line that is too long for pi's read.", .required = true, .placeholders = "line next" },
    { "not_shown", KIND_TEXT, "The notice in place of a file that is no text.", .required = true, .placeholders = "advice" },
    { "formats", KIND_OBJECT, "The binary formats that are named to the model.", MANY, .shape = &file_format });

#define SECONDS(key, text) { key, KIND_NUMBER, text, .required = true }

static const struct shape git_editor = SHAPE("git_editor", NULL,
    { "key", KIND_TEXT, "The setting of git that names an editor.", .required = true },
    EXPRESSIONS("unless", "Expressions for a command line that chooses this editor itself."));

static const struct shape jobs = SHAPE("jobs", NULL,
    SECONDS("server_seconds", "The longest wait for a known server."),
    SECONDS("server_ready_seconds", "The wait after it has said that it is ready, in case it then fails."),
    SECONDS("ready_seconds", "The same for any other command."),
    SECONDS("other_seconds", "The longest wait for a command without a timeout."),
    EXPRESSIONS("launchers", "Expressions for what may stand before a server's name."),
    EXPRESSIONS("servers", "For the start of a program that does not end."),
    EXPRESSIONS("not_servers", "For words with which it ends after all."),
    EXPRESSIONS("finite", "For a test, a build or another program that ends even if it prints a `listening` line."),
    EXPRESSIONS("listening", "For a line by which a server says that it is ready."),
    EXPRESSIONS("watching", "And by which a watcher does."),
    EXPRESSIONS("working", "For a line which shows that such words came in passing."),
    EXPRESSIONS("waits", "For a call, as its tool's name and arguments, that waits on purpose."),
    SECONDS("wait_seconds", "Such a call is no loop if it took this long."),
    EXPRESSIONS("answers", "For a program whose status 1 means no, and is no failure."),
    { "bystanders", KIND_TEXT, "Programs that fail only with one of the `complaints`.", MANY },
    { "complaints", KIND_TEXT, "Output with which status 1 is always a failure.", MANY },
    { "powershell_complaints", KIND_TEXT, "More of that for PowerShell, which reports every failure as status 1.", MANY },
    EXPRESSIONS("early_exits", "For a command line whose status may be that of any of its programs."),
    { "editors", KIND_OBJECT, "The editors of git that are replaced by one which fails at once.", MANY, .shape = &git_editor },
    { "editor_variables", KIND_TEXT, "Variables that a command does not inherit, since they would win over `editors`.", MANY },
    { "accepts_message", KIND_TEXT, "Options with which the editor accepts the text that git has prepared.", MANY });

static const struct shape passage = SHAPE("passage", NULL,
    { "from", KIND_TEXT, "Its first words.", .required = true },
    { "through", KIND_TEXT, "Its last words.", .required = true });

static const struct shape window_shares = SHAPE("window_shares", NULL,
    { "most", KIND_NUMBER, "A task that fills more than this percentage is compacted.", .required = true, .least = 1 },
    { "kept", KIND_NUMBER, "The percentage for its latest messages.", .required = true, .least = 1 },
    { "digest", KIND_NUMBER, "The percentage for a digest of the others.", .required = true, .least = 1 });

#define SESSION_FILE(key, text) { key, KIND_TEXT, text, .required = true, .placeholders = "id" }

static const struct shape resume = SHAPE("resume", NULL,
    { "sessions", KIND_TEXT, "The folder of Cline's sessions: the first place whose variable is set.", MANY },
    SESSION_FILE("manifest_file", "In a session's folder: its project, title and dates."),
    SESSION_FILE("messages_file", "Its messages."),
    SESSION_FILE("compaction_file", "What stands for its first messages after a compaction."),
    { "task_index", KIND_TEXT, "The list of older tasks.", .required = true },
    { "tasks", KIND_TEXT, "The folder that has a folder for each of them.", .required = true },
    { "history_file", KIND_TEXT, "In a task's folder: its messages.", .required = true },
    { "screen_file", KIND_TEXT, "What Cline showed of them, with the times.", .required = true },
    { "task_folder", KIND_OBJECT, "Surrounds the project's path in a task's first message.", .required = true, .shape = &passage },
    { "user_tags", KIND_NAME, "Elements that hold what the user typed.", MANY },
    { "boilerplate", KIND_TEXT, "How a text of Cline's own starts, which is left out.", MANY },
    { "before_user_text", KIND_TEXT, "How a text starts that is kept, and may end with what the user typed.", MANY },
    { "notes", KIND_OBJECT, "Left out at the start and the end of a text.", MANY, .shape = &passage },
    { "header_end", KIND_TEXT, "Ends the header of a result.", .required = true },
    { "failures", KIND_TEXT, "How the result of a call starts that failed or was denied.", MANY },
    { "echoes", KIND_OBJECT, "Left out of the result of an edit or a write.", MANY, .shape = &passage },
    { "window", KIND_OBJECT, "Shares of the model's context window.", .required = true, .shape = &window_shares });

static const struct shape mention_kind = SHAPE("mention_kind", NULL,
    { "form", KIND_CHOICE, "What follows the @: the path of a file or folder, a URL, a commit's hash, or the kind's own name.", .required = true, .choices = "file folder url hash name", .prefix = "FORM_" },
    { "starts", KIND_TEXT, "How such a URL starts.", MANY },
    { "tool", KIND_NAME, "The read-only tool that fetches it. Its first parameter gets the path or URL." },
    { "command", KIND_TEXT, "In place of a tool: a command that changes nothing. For a hash that is no commit, it prints nothing.", .placeholders = "subject git_pathspecs git_unignored" },
    { "powershell_command", KIND_TEXT, "The same for a pi that has PowerShell and no bash.", .placeholders = "subject git_pathspecs ps_git_unignored" },
    { "label", KIND_TEXT, "What pi's screen shows in place of that command.", MANY, .placeholders = "subject" },
    { "reply", KIND_PROSE, "In place of both: why there is nothing to fetch." },
    { "tag", KIND_NAME, "The element around what was fetched." },
    { "attribute", KIND_NAME, "Its attribute for the path, URL or hash." });

static const struct shape mentions = SHAPE("mention_rules", NULL,
    { "most_mentions", KIND_NUMBER, "How many mentions of one message are fetched.", .required = true, .least = 1 },
    { "most_folder_files", KIND_NUMBER, "And how many files of its folders.", .required = true },
    { "all_bytes", KIND_NUMBER, "The room for them all; or a byte for each token of the model's window, if that is less.", .required = true },
    { "file_bytes", KIND_NUMBER, "The most that pi reads of a file. A larger one in a folder is left out.", .required = true },
    { "listing_bytes", KIND_NUMBER, "What a folder's listing counts as.", .required = true },
    { "unknown_bytes", KIND_NUMBER, "And anything else whose size is not known beforehand.", .required = true },
    { "not_after", KIND_TEXT, "An @ starts no mention after one of these characters, or after a letter or digit.", .required = true },
    { "punctuation", KIND_TEXT, "Ends a mention, unless a file has it in its name. A dot does so only at the end of a word.", MANY },
    { "interruptions", KIND_TEXT, "Words in the error of a call that the user stopped. It is made again with the next message.", MANY },
    { "kinds", KIND_OBJECT, "By name: what can be mentioned.", BY_NAME, .required = true, .shape = &mention_kind });

static const struct shape snippet_list = SHAPE("snippet_list", NULL,
    { "snippets", KIND_PROSE, "By name. {@name} in a shell argument stands for the snippet, which may hold placeholders.", BY_NAME });

static const struct shape message = SHAPE("message", "say",
    { "texts", KIND_NAME, "The texts that the code passes by name, in any order. Each may be used as a placeholder.", MANY },
    { "numbers", KIND_NAME, "The numbers that the code passes, likewise.", MANY },
    { "then", KIND_CHOICE, "Marks an error that ends a turn, for the manual's table, and says what pi should do. The wording must agree.", .choices = "final retry" },
    { "extension", KIND_BOOL, "The TypeScript says it, as say.<id>()." },
    { "say", KIND_PROSE, "The wording.", .required = true });

static const struct shape message_list = SHAPE("message_list", NULL,
    { "messages", KIND_OBJECT, "By id. The code calls each as msg_<id>().", BY_NAME, .required = true, .shape = &message });

/* clang-format on */

const struct part_file part_files[PART_COUNT] = {
    [PART_SYNTAXES] = { "syntaxes", &syntax_table },
    [PART_PI] = { "pi", &pi_facts },
    [PART_PROMPT] = { "prompt", &prompt },
    [PART_ERRORS] = { "errors", &errors },
    [PART_MODELS] = { "models", &models },
    [PART_EDITS] = { "edits", &edit_rules },
    [PART_EXPLORE] = { "explore", &exploring },
    [PART_SETUP] = { "setup", &setup },
    [PART_COMMANDS] = { "commands", &commands },
    [PART_SHELL] = { "shell", &snippet_list },
    [PART_MENTIONS] = { "mentions", &mentions },
    [PART_READS] = { "reads", &reads },
    [PART_MESSAGES] = { "messages", &message_list },
    [PART_LOGS] = { "logs", &logs },
    [PART_JOBS] = { "jobs", &jobs },
    [PART_RESUME] = { "resume", &resume },
};
