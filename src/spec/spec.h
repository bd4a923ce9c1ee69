/*
 * The spec as the runtime sees it. The tables are in generated/; the meaning of
 * each field is that of the YAML key of the same name, in codegen/shapes.c.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "spec/handlers.h"
#include "spec/traits.h"

#define LIST(type)                                                                                 \
    struct {                                                                                       \
        __typeof__(type) const *at;                                                                \
        size_t len;                                                                                \
    }

struct strings {
    const char *const *at;
    size_t len;
};

/* spec/tools/ */

struct param {
    const char *name, *doc, *preset;
    enum type type;
    bool required, hidden, advisory, unsupported, repeats, flags_risk, names_server;
    double milliseconds_from;
    struct strings aliases, choices, complete_after, json_for;
};

/* Exactly one of the sources is set. */
struct route_arg {
    const char *name;
    const char *text, *shell, *script, *param;
};

/* No route has OUTPUT_COUNTS, but sessions of 0.1.0 do. */
enum output { OUTPUT_RAW, OUTPUT_GROUPED, OUTPUT_PLAIN, OUTPUT_INSIDE, OUTPUT_COUNTS };

struct route {
    const char *tool, *when, *program, *prefer_if, *reaches;
    enum handler handler;
    enum output output;
    bool forward, retry;
    LIST(struct route_arg) args;
};

struct fallback {
    const char *reply, *new_session;
    struct strings instead;
};

enum search_kind { SEARCH_NONE, SEARCH_MATCHES, SEARCH_DEFINITIONS, SEARCH_LISTING, SEARCH_FILES };

struct search_spec {
    enum search_kind kind;
    const char *path, *pattern, *glob, *any_case, *literal, *context, *recursive;
};

struct tool {
    const char *name, *doc, *answer_tag, *for_folder;
    const char *prompt; /* the description in the system prompt, less the heading */
    struct strings aliases, subject, label, show, models;
    struct search_spec search;
    bool read_only, hidden, ends_turn, claims;
    LIST(struct param) params;
    LIST(struct route) routes;
    struct fallback fallback;
    const struct cJSON *schema; /* set instead of routes for a tool of pi's own: see toolset.h */
};

struct tool_table {
    const struct tool *at;
    size_t len;
};

/* spec/syntaxes.yaml */

enum role {
    ROLE_OPEN,  /* <name>, for a tool or a parameter */
    ROLE_CLOSE, /* </name> */
    ROLE_CALL_OPEN,
    ROLE_CALL_CLOSE,
    ROLE_PARAM_OPEN,
    ROLE_PARAM_CLOSE,
    ROLE_THINKING_OPEN,
    ROLE_THINKING_CLOSE,
    ROLE_WRAPPER,
    ROLE_FILLER,
};

struct marker {
    const char *pattern;
    enum role role;
    uint64_t syntaxes; /* a bit for each entry of `syntaxes` that has this marker */
};

/*
 * A state of a radix tree. One tree holds the names that may follow "<" or "</", the other the
 * fixed starts of the markers. State 0 is the root; the states that follow one lie side by side.
 */
struct tag_state {
    const char *label;
    const char *next; /* the first byte of each following state's label, or NULL */
    uint16_t first_next;
    bool names_tool, names_param;
    LIST(struct marker) markers;
};

enum argument_form { ARGUMENTS_TAGS, ARGUMENTS_JSON, ARGUMENTS_LITERAL };

struct syntax {
    const char *name, *quote;
    enum argument_form arguments;
    struct strings call_close;
};

struct syntax_table {
    LIST(struct param) shared_params;
    LIST(struct syntax) syntaxes;
    struct strings json_name_keys, json_argument_keys, json_other_keys;
    struct strings name_tags, name_prefixes, noise, fence_labels, other_agents_tools;
};

/* spec/pi.yaml */

struct builtin_arg {
    const char *name;
    enum type type;
    bool required;
};

/* The language of a command line. No tool of pi's takes cmd's, but a command may start cmd. */
enum shell { SHELL_NONE, SHELL_BASH, SHELL_POWERSHELL, SHELL_CMD };

struct builtin {
    const char *name;
    enum shell shell;
    bool active, changes;
    LIST(struct builtin_arg) args;
};

struct line_block {
    const char *from, *through;
};

struct stock_prompt {
    struct strings starts, ends, drop_lines;
    LIST(struct line_block) drop_blocks;
};

struct hint {
    const char *tool, *from, *to;
};

struct pi_facts {
    LIST(struct hint) hints;
    LIST(struct builtin) tools;
    struct stock_prompt stock_prompt;
    struct strings read_only_tools, script_tools;
    const char *attachment_start, *attachment_end, *no_output, *user_command_start;
    struct strings cwd_after, wsl_folders, cut_notices, missing_words;
    struct strings retry_words, sure_retry_words, veto_words, overflow_words;
};

/* spec/prompt.yaml */

struct prompt_rule {
    const char *text, *with;
};

struct prompt_sections {
    const char *intro, *xml_calls, *native_calls, *guest_calls, *tools, *rules, *system, *user;
};

struct prompt_turns {
    const char *resumption, *result, *failure, *no_output, *no_reply, *no_images, *dropped_image,
        *not_run, *partly_run, *no_result, *shown, *no_calls, *after_results, *json_call;
    struct strings result_lookalikes;
};

struct tool_words {
    const char *optional;
};

struct announcements {
    struct strings leads, unless;
};

struct details_after {
    double minutes, context_percent;
};

struct prompt {
    struct tool_words tool_words;
    struct prompt_sections sections;
    LIST(struct prompt_rule) rules;
    struct details_after details_after;
    struct prompt_turns turns;
    struct announcements announcements;
    struct strings cli_tools, skipped_folders;
};

/* spec/errors.yaml */

enum cause {
    CAUSE_SERVICE,
    CAUSE_NETWORK,
    CAUSE_TLS,
    CAUSE_STALL,
    CAUSE_CUT,
    CAUSE_EMPTY,
    CAUSE_GARBLED,
    CAUSE_HTML,
    CAUSE_REDIRECT,
    CAUSE_TOO_LARGE,
    CAUSE_FINISH,
    CAUSE_REFUSAL,
};

enum verdict { VERDICT_FINAL, VERDICT_RETRY, VERDICT_COMPACT, VERDICT_RENEW };

struct error_rule {
    const char *name, *say;
    enum cause cause;
    enum verdict then;
    bool upstream;
    struct strings statuses, any, all, unless;
};

enum retry_fix {
    FIX_REASONING,
    FIX_OUTPUT_LIMIT,
    FIX_LIMIT_NAME,
    FIX_WINDOW,
    FIX_SIGNATURES,
    FIX_EARLIER_REASONING,
    FIX_MISSING_REASONING,
    FIX_CACHE_MARKS,
    FIX_IMAGES,
    FIX_TOOLS,
    FIX_BODY_SIZE,
    FIX_IMAGE_COUNT,
    FIX_IMAGE_SIZE,
    FIX_IMAGE_DATA,
};

struct retry_rule {
    const char *name, *say;
    enum retry_fix member;
    struct strings statuses, any, all, unless, number_after;
};

struct retry_rules {
    struct strings statuses;
    double days;
    LIST(struct retry_rule) rules;
};

struct finish_reasons {
    struct strings clean, cut;
};

struct errors {
    LIST(struct error_rule) rules;
    struct strings reset_after, tls_words;
    struct finish_reasons finish;
    struct retry_rules mend;
};

/* spec/models.yaml */

enum off_switch { OFF_ENABLED_FALSE, OFF_EFFORT_NONE, OFF_EXCLUDE };

struct cache_seconds {
    double short_tier, long_tier;
};

struct family {
    struct strings ids;
    bool cache_parts, cache_request, cache_automatic, max_completion_tokens, thinking_switch,
        allow_fallbacks;
    bool pad_reasoning, bound_reasoning, short_call_ids, reply_after_results;
    enum off_switch off;
    struct cache_seconds cache_seconds;
};

struct output_rule {
    double least, percent, most;
};

struct price {
    double input, output, cache_read, cache_write;
};

struct model {
    const char *id, *name;
    double context, max_tokens;
    bool images, reasoning;
    struct price price;
};

struct models {
    LIST(struct model) fallback;
    LIST(struct family) families;
    struct output_rule output_limit;
    const char *pass_prefix, *default_model;
    double low_dollars, low_percent;
    struct strings free_ids, id_endings, native_families;
};

/* spec/edits.yaml */

struct suspect_switches {
    bool placeholder, cut_notice, lost_bytes, unchecked, notebook, pictures, unseen, stale, unread,
        escaped, markup;
};

struct placeholder_words {
    struct strings comments, inline_comments, ellipsis_is_code;
    struct strings same, here, rest, more, things, unless, invitations, spreads;
};

struct file_commands {
    const char *remove, *move;
};

struct edit_rules {
    struct suspect_switches suspect;
    struct placeholder_words placeholders;
    struct strings prose_files, entity_files, code_files, example_tags;
    struct strings whole_printers, diff_tags, path_tags;
    struct file_commands commands, powershell_commands;
};

/* spec/explore.yaml */

enum fact {
    FACT_REGEX,
    FACT_CRLF_REGEX,
    FACT_POWERSHELL_REGEX,
    FACT_POSIX_REGEX,
    FACT_POSIX_ANY_CASE,
    FACT_NAMES,
    FACT_NAME_GLOB,
    FACT_IGNORED,
    FACT_DEPTH,
    FACT_CLINEIGNORE,
    FACT_GIT_EXCLUDES,
    FACT_WINDOWS,
};

struct command_part {
    const char *name, *before, *between, *after, *otherwise;
    enum fact of;
};

struct language {
    const char *name, *lines;
    struct strings endings, definitions, unless;
};

struct exploring {
    double result_bytes, line_bytes, listed_entries, context_matches, blind_depth;
    struct strings skipped, secret_files, search_programs, nothing_found, limit_words, complaints;
    LIST(struct command_part) parts;
    const char *any_lines;
    LIST(struct language) languages;
};

/* spec/setup.yaml */

struct setup {
    struct strings data_folder, editor_folders;
    const char *editor_storage, *mcp_editor_settings, *mcp_merge_key;
    struct strings mcp_settings, mcp_older_settings, mcp_merge_file, mcp_http_types;
    struct strings risky_programs, program_runners, risky_options;
};

/* spec/commands.yaml */

enum does { DOES_UNKNOWN, DOES_LOOKS, DOES_READS, DOES_CHANGES, DOES_DELETES };

struct program {
    struct strings names, script_options, values, folder_options, leading_options;
    struct strings looks_with, reads_with, changes_with, deletes_with, keeps_with;
    struct strings unknown_with, unknown_words;
    double skip, unknown_from;
    enum does does;
    enum { FILES_ALL, FILES_TARGET, FILES_REVISIONS, FILES_NONE } files;
    enum { RUNS_NOTHING, RUNS_SCRIPT, RUNS_WORDS, RUNS_POWERSHELL, RUNS_CMD } runs;
    bool single_dash, enters, subcommands, options_first, adds_words, sed_script;
};

struct commands {
    struct strings harmless_variables, streams, versioned, exact_looks;
    struct strings cmdlet_values, cmdlet_paths, cmdlet_targets;
    LIST(struct program) programs, cmdlets;
};

/* spec/resume.yaml */

struct passage {
    const char *from, *through;
};

struct window_shares {
    double most, kept, digest;
};

struct resume {
    const char *manifest_file, *messages_file, *compaction_file;
    const char *task_index, *tasks, *history_file, *screen_file, *header_end;
    struct strings sessions, user_tags, boilerplate, before_user_text, failures;
    struct passage task_folder;
    LIST(struct passage) notes, echoes;
    struct window_shares window;
};

extern const struct resume spec_resume;

/* spec/logs.yaml */

struct logs {
    double fold_from_bytes, start_bytes, end_bytes, block_bytes;
    double failure_bytes, mention_bytes, warning_bytes;
    struct strings exit_statuses, interruptions, content_commands, brief_programs, pass_through;
    struct strings passes, quotes, failures, warnings, progress, mentions;
};

/* spec/jobs.yaml */

struct git_editor {
    const char *key;
    struct strings unless;
};

struct jobs {
    double server_seconds, server_ready_seconds, ready_seconds, other_seconds, wait_seconds;
    struct strings launchers, servers, not_servers, finite, listening, watching, working, waits;
    struct strings answers, bystanders, complaints, powershell_complaints, early_exits;
    LIST(struct git_editor) editors;
    struct strings editor_variables, accepts_message;
};

extern const struct jobs spec_jobs;
extern const struct logs spec_logs;

/* spec/mentions.yaml */

enum mention_form { FORM_FILE, FORM_FOLDER, FORM_URL, FORM_HASH, FORM_NAME };

struct mention_kind {
    const char *name, *tool, *command, *powershell_command, *reply, *tag, *attribute;
    enum mention_form form;
    struct strings starts, label;
};

struct mention_rules {
    double most_mentions, most_folder_files, all_bytes, file_bytes, listing_bytes, unknown_bytes;
    const char *not_after;
    struct strings punctuation, interruptions;
    LIST(struct mention_kind) kinds;
};

extern const struct mention_rules spec_mentions;

/* spec/reads.yaml */

struct file_format {
    const char *what, *signature;
    struct strings endings, commands;
};

struct reads {
    struct strings notebook_files, picture_types;
    double notebook_bytes;
    const char *stand_in, *print_notebook, *skipped_line, *not_shown;
    LIST(struct file_format) formats;
};

extern const struct reads spec_reads;
extern const struct commands spec_commands;
extern const struct setup spec_setup;
extern const struct exploring spec_explore;
extern const struct tool_table spec_tools;
extern const struct tag_state spec_name_states[], spec_marker_states[];
extern const char spec_tag_starts[]; /* every byte with which a tag or a marker starts */
extern const struct syntax_table spec_syntaxes;
extern const struct pi_facts spec_pi;
extern const struct prompt spec_prompt;
extern const struct errors spec_errors;
extern const struct models spec_models;
extern const struct edit_rules spec_edits;
