/* Generated from spec/messages.yaml and spec/prompt.yaml. Edit that and run `npm run generate`. */
#pragma once

#include "base/arena.h"

/* Pass values by name: msg_id(arena, .path = path, .line = 3). */

const char *msg_a_call(struct arena *arena);

struct msg_account_balance { const char *amount; };
const char *(msg_account_balance)(struct arena *arena, struct msg_account_balance values);
#define msg_account_balance(arena, with_amount) msg_account_balance(arena, (struct msg_account_balance){ with_amount })

const char *msg_account_balance_unknown(struct arena *arena);

const char *msg_account_five_hours(struct arena *arena);

const char *msg_account_no_pass(struct arena *arena);

struct msg_account_pass_resets { const char *time; const char *used; };
const char *(msg_account_pass_resets)(struct arena *arena, struct msg_account_pass_resets values);
#define msg_account_pass_resets(arena, with_time, with_used) msg_account_pass_resets(arena, (struct msg_account_pass_resets){ with_time, with_used })

const char *msg_account_pass_unknown(struct arena *arena);

struct msg_account_pass_used { const char *percent; const char *period; };
const char *(msg_account_pass_used)(struct arena *arena, struct msg_account_pass_used values);
#define msg_account_pass_used(arena, with_percent, with_period) msg_account_pass_used(arena, (struct msg_account_pass_used){ with_percent, with_period })

const char *msg_account_personal(struct arena *arena);

struct msg_account_user { const char *organization; const char *user; };
const char *(msg_account_user)(struct arena *arena, struct msg_account_user values);
#define msg_account_user(arena, with_organization, with_user) msg_account_user(arena, (struct msg_account_user){ with_organization, with_user })

const char *msg_always_changes(struct arena *arena);

const char *msg_always_deletes(struct arena *arena);

struct msg_and_more { const char *list; };
const char *(msg_and_more)(struct arena *arena, struct msg_and_more values);
#define msg_and_more(arena, with_list) msg_and_more(arena, (struct msg_and_more){ with_list })

struct msg_api_error_balance { const char *dollars; };
const char *(msg_api_error_balance)(struct arena *arena, struct msg_api_error_balance values);
#define msg_api_error_balance(arena, with_dollars) msg_api_error_balance(arena, (struct msg_api_error_balance){ with_dollars })

struct msg_api_error_unforeseen { const char *detail; const char *status; };
const char *(msg_api_error_unforeseen)(struct arena *arena, struct msg_api_error_unforeseen values);
#define msg_api_error_unforeseen(arena, with_detail, with_status) msg_api_error_unforeseen(arena, (struct msg_api_error_unforeseen){ with_detail, with_status })

const char *msg_api_error_unnamed_model(struct arena *arena);

struct msg_approve_always { const char *what; };
const char *(msg_approve_always)(struct arena *arena, struct msg_approve_always values);
#define msg_approve_always(arena, with_what) msg_approve_always(arena, (struct msg_approve_always){ with_what })

struct msg_approve_more_lines { size_t count; };
const char *(msg_approve_more_lines)(struct arena *arena, struct msg_approve_more_lines values);
#define msg_approve_more_lines(arena, with_count) msg_approve_more_lines(arena, (struct msg_approve_more_lines){ with_count })

struct msg_approve_title { const char *tool; };
const char *(msg_approve_title)(struct arena *arena, struct msg_approve_title values);
#define msg_approve_title(arena, with_tool) msg_approve_title(arena, (struct msg_approve_title){ with_tool })

struct msg_approve_title_in_plan { const char *tool; };
const char *(msg_approve_title_in_plan)(struct arena *arena, struct msg_approve_title_in_plan values);
#define msg_approve_title_in_plan(arena, with_tool) msg_approve_title_in_plan(arena, (struct msg_approve_title_in_plan){ with_tool })

const char *msg_ask_approve(struct arena *arena);

struct msg_ask_dialect { const char *model; };
const char *(msg_ask_dialect)(struct arena *arena, struct msg_ask_dialect values);
#define msg_ask_dialect(arena, with_model) msg_ask_dialect(arena, (struct msg_ask_dialect){ with_model })

struct msg_ask_for_secret { const char *path; };
const char *(msg_ask_for_secret)(struct arena *arena, struct msg_ask_for_secret values);
#define msg_ask_for_secret(arena, with_path) msg_ask_for_secret(arena, (struct msg_ask_for_secret){ with_path })

const char *msg_ask_job(struct arena *arena);

const char *msg_ask_mcp(struct arena *arena);

struct msg_ask_mode_model { const char *mode; };
const char *(msg_ask_mode_model)(struct arena *arena, struct msg_ask_mode_model values);
#define msg_ask_mode_model(arena, with_mode) msg_ask_mode_model(arena, (struct msg_ask_mode_model){ with_mode })

const char *msg_ask_organization(struct arena *arena);

const char *msg_ask_web(struct arena *arena);

const char *msg_bad_chat_request(struct arena *arena);

const char *msg_bad_credential(struct arena *arena);

const char *msg_bad_dialect_variable(struct arena *arena);

const char *msg_bad_header(struct arena *arena);

const char *msg_bad_multi_block(struct arena *arena);

struct msg_bad_origin { const char *variable; };
const char *(msg_bad_origin)(struct arena *arena, struct msg_bad_origin values);
#define msg_bad_origin(arena, with_variable) msg_bad_origin(arena, (struct msg_bad_origin){ with_variable })

const char *msg_bad_saved_dialect(struct arena *arena);

struct msg_bad_setting { const char *source; const char *values; };
const char *(msg_bad_setting)(struct arena *arena, struct msg_bad_setting values);
#define msg_bad_setting(arena, with_source, with_values) msg_bad_setting(arena, (struct msg_bad_setting){ with_source, with_values })

const char *msg_binary_or_utf16(struct arena *arena);

struct msg_ca_file_unreadable { const char *variable; };
const char *(msg_ca_file_unreadable)(struct arena *arena, struct msg_ca_file_unreadable values);
#define msg_ca_file_unreadable(arena, with_variable) msg_ca_file_unreadable(arena, (struct msg_ca_file_unreadable){ with_variable })

struct msg_call_for { const char *call; const char *subject; };
const char *(msg_call_for)(struct arena *arena, struct msg_call_for values);
#define msg_call_for(arena, with_call, with_subject) msg_call_for(arena, (struct msg_call_for){ with_call, with_subject })

struct msg_call_in { const char *call; const char *subject; };
const char *(msg_call_in)(struct arena *arena, struct msg_call_in values);
#define msg_call_in(arena, with_call, with_subject) msg_call_in(arena, (struct msg_call_in){ with_call, with_subject })

const char *msg_calls_repeat(struct arena *arena);

const char *msg_cancelled(struct arena *arena);

struct msg_cannot_save { const char *path; const char *reason; };
const char *(msg_cannot_save)(struct arena *arena, struct msg_cannot_save values);
#define msg_cannot_save(arena, with_path, with_reason) msg_cannot_save(arena, (struct msg_cannot_save){ with_path, with_reason })

const char *msg_catalog_odd(struct arena *arena);

struct msg_cause_failed { const char *call; };
const char *(msg_cause_failed)(struct arena *arena, struct msg_cause_failed values);
#define msg_cause_failed(arena, with_call) msg_cause_failed(arena, (struct msg_cause_failed){ with_call })

struct msg_cause_running { const char *call; };
const char *(msg_cause_running)(struct arena *arena, struct msg_cause_running values);
#define msg_cause_running(arena, with_call) msg_cause_running(arena, (struct msg_cause_running){ with_call })

struct msg_changed { const char *lines; };
const char *(msg_changed)(struct arena *arena, struct msg_changed values);
#define msg_changed(arena, with_lines) msg_changed(arena, (struct msg_changed){ with_lines })

struct msg_changed_leniently { const char *how; const char *lines; };
const char *(msg_changed_leniently)(struct arena *arena, struct msg_changed_leniently values);
#define msg_changed_leniently(arena, with_how, with_lines) msg_changed_leniently(arena, (struct msg_changed_leniently){ with_how, with_lines })

const char *msg_changed_while_waiting(struct arena *arena);

struct msg_choice_active { const char *choice; };
const char *(msg_choice_active)(struct arena *arena, struct msg_choice_active values);
#define msg_choice_active(arena, with_choice) msg_choice_active(arena, (struct msg_choice_active){ with_choice })

struct msg_choice_current { const char *choice; };
const char *(msg_choice_current)(struct arena *arena, struct msg_choice_current values);
#define msg_choice_current(arena, with_choice) msg_choice_current(arena, (struct msg_choice_current){ with_choice })

struct msg_claim_held { const char *tool; };
const char *(msg_claim_held)(struct arena *arena, struct msg_claim_held values);
#define msg_claim_held(arena, with_tool) msg_claim_held(arena, (struct msg_claim_held){ with_tool })

struct msg_cli_bad_cwd { const char *path; const char *reason; };
const char *(msg_cli_bad_cwd)(struct arena *arena, struct msg_cli_bad_cwd values);
#define msg_cli_bad_cwd(arena, with_path, with_reason) msg_cli_bad_cwd(arena, (struct msg_cli_bad_cwd){ with_path, with_reason })

const char *msg_cli_bad_dialect(struct arena *arena);

const char *msg_cli_bad_finish(struct arena *arena);

struct msg_cli_cannot_read { const char *path; const char *reason; };
const char *(msg_cli_cannot_read)(struct arena *arena, struct msg_cli_cannot_read values);
#define msg_cli_cannot_read(arena, with_path, with_reason) msg_cli_cannot_read(arena, (struct msg_cli_cannot_read){ with_path, with_reason })

struct msg_cli_cannot_read_input { const char *reason; };
const char *(msg_cli_cannot_read_input)(struct arena *arena, struct msg_cli_cannot_read_input values);
#define msg_cli_cannot_read_input(arena, with_reason) msg_cli_cannot_read_input(arena, (struct msg_cli_cannot_read_input){ with_reason })

struct msg_cli_cannot_write { const char *reason; };
const char *(msg_cli_cannot_write)(struct arena *arena, struct msg_cli_cannot_write values);
#define msg_cli_cannot_write(arena, with_reason) msg_cli_cannot_write(arena, (struct msg_cli_cannot_write){ with_reason })

struct msg_cli_else_fallback { const char *tools; };
const char *(msg_cli_else_fallback)(struct arena *arena, struct msg_cli_else_fallback values);
#define msg_cli_else_fallback(arena, with_tools) msg_cli_else_fallback(arena, (struct msg_cli_else_fallback){ with_tools })

struct msg_cli_extra_argument { const char *word; };
const char *(msg_cli_extra_argument)(struct arena *arena, struct msg_cli_extra_argument values);
#define msg_cli_extra_argument(arena, with_word) msg_cli_extra_argument(arena, (struct msg_cli_extra_argument){ with_word })

const char *msg_cli_fallback(struct arena *arena);

struct msg_cli_input_too_large { size_t log_mib; size_t reply_mib; };
const char *(msg_cli_input_too_large)(struct arena *arena, struct msg_cli_input_too_large values);
#define msg_cli_input_too_large(arena, with_log_mib, with_reply_mib) msg_cli_input_too_large(arena, (struct msg_cli_input_too_large){ with_log_mib, with_reply_mib })

const char *msg_cli_live_needs_model(struct arena *arena);

struct msg_cli_log_line_skipped { const char *flaw; size_t line; };
const char *(msg_cli_log_line_skipped)(struct arena *arena, struct msg_cli_log_line_skipped values);
#define msg_cli_log_line_skipped(arena, with_flaw, with_line) msg_cli_log_line_skipped(arena, (struct msg_cli_log_line_skipped){ with_flaw, with_line })

const char *msg_cli_log_without_reply(struct arena *arena);

struct msg_cli_needs_value { const char *option; };
const char *(msg_cli_needs_value)(struct arena *arena, struct msg_cli_needs_value values);
#define msg_cli_needs_value(arena, with_option) msg_cli_needs_value(arena, (struct msg_cli_needs_value){ with_option })

const char *msg_cli_no_command(struct arena *arena);

struct msg_cli_option_not_taken { const char *command; const char *option; };
const char *(msg_cli_option_not_taken)(struct arena *arena, struct msg_cli_option_not_taken values);
#define msg_cli_option_not_taken(arena, with_command, with_option) msg_cli_option_not_taken(arena, (struct msg_cli_option_not_taken){ with_command, with_option })

struct msg_cli_own_prompt_size { size_t bytes; };
const char *(msg_cli_own_prompt_size)(struct arena *arena, struct msg_cli_own_prompt_size values);
#define msg_cli_own_prompt_size(arena, with_bytes) msg_cli_own_prompt_size(arena, (struct msg_cli_own_prompt_size){ with_bytes })

const char *msg_cli_pis_own_tool(struct arena *arena);

struct msg_cli_prompt_size { size_t bytes; };
const char *(msg_cli_prompt_size)(struct arena *arena, struct msg_cli_prompt_size values);
#define msg_cli_prompt_size(arena, with_bytes) msg_cli_prompt_size(arena, (struct msg_cli_prompt_size){ with_bytes })

struct msg_cli_see_help { const char *fault; };
const char *(msg_cli_see_help)(struct arena *arena, struct msg_cli_see_help values);
#define msg_cli_see_help(arena, with_fault) msg_cli_see_help(arena, (struct msg_cli_see_help){ with_fault })

const char *msg_cli_shown_ends(struct arena *arena);

const char *msg_cli_shown_goes_on(struct arena *arena);

const char *msg_cli_tools_heading(struct arena *arena);

struct msg_cli_unknown_command { const char *name; };
const char *(msg_cli_unknown_command)(struct arena *arena, struct msg_cli_unknown_command values);
#define msg_cli_unknown_command(arena, with_name) msg_cli_unknown_command(arena, (struct msg_cli_unknown_command){ with_name })

struct msg_cli_unknown_option { const char *option; };
const char *(msg_cli_unknown_option)(struct arena *arena, struct msg_cli_unknown_option values);
#define msg_cli_unknown_option(arena, with_option) msg_cli_unknown_option(arena, (struct msg_cli_unknown_option){ with_option })

const char *msg_cli_usage(struct arena *arena);

const char *msg_cline_file_damaged(struct arena *arena);

struct msg_cline_file_skipped { const char *path; const char *reason; };
const char *(msg_cline_file_skipped)(struct arena *arena, struct msg_cline_file_skipped values);
#define msg_cline_file_skipped(arena, with_path, with_reason) msg_cline_file_skipped(arena, (struct msg_cline_file_skipped){ with_path, with_reason })

struct msg_cline_file_too_large { size_t mib; };
const char *(msg_cline_file_too_large)(struct arena *arena, struct msg_cline_file_too_large values);
#define msg_cline_file_too_large(arena, with_mib) msg_cline_file_too_large(arena, (struct msg_cline_file_too_large){ with_mib })

const char *msg_clineignore_itself(struct arena *arena);

struct msg_clineignore_lifted { const char *path; };
const char *(msg_clineignore_lifted)(struct arena *arena, struct msg_clineignore_lifted values);
#define msg_clineignore_lifted(arena, with_path) msg_clineignore_lifted(arena, (struct msg_clineignore_lifted){ with_path })

struct msg_clineignore_unreadable { const char *path; const char *reason; };
const char *(msg_clineignore_unreadable)(struct arena *arena, struct msg_clineignore_unreadable values);
#define msg_clineignore_unreadable(arena, with_path, with_reason) msg_clineignore_unreadable(arena, (struct msg_clineignore_unreadable){ with_path, with_reason })

struct msg_clineignored { const char *path; };
const char *(msg_clineignored)(struct arena *arena, struct msg_clineignored values);
#define msg_clineignored(arena, with_path) msg_clineignored(arena, (struct msg_clineignored){ with_path })

struct msg_closest_at { const char *lines; };
const char *(msg_closest_at)(struct arena *arena, struct msg_closest_at values);
#define msg_closest_at(arena, with_lines) msg_closest_at(arena, (struct msg_closest_at){ with_lines })

struct msg_closest_follow { const char *lines; };
const char *(msg_closest_follow)(struct arena *arena, struct msg_closest_follow values);
#define msg_closest_follow(arena, with_lines) msg_closest_follow(arena, (struct msg_closest_follow){ with_lines })

struct msg_convert_with { const char *encoding; const char *path; };
const char *(msg_convert_with)(struct arena *arena, struct msg_convert_with values);
#define msg_convert_with(arena, with_encoding, with_path) msg_convert_with(arena, (struct msg_convert_with){ with_encoding, with_path })

const char *msg_definitions_cut(struct arena *arena);

struct msg_details { const char *sections; };
const char *(msg_details)(struct arena *arena, struct msg_details values);
#define msg_details(arena, with_sections) msg_details(arena, (struct msg_details){ with_sections })

const char *msg_details_act(struct arena *arena);

struct msg_details_jobs { const char *jobs; };
const char *(msg_details_jobs)(struct arena *arena, struct msg_details_jobs values);
#define msg_details_jobs(arena, with_jobs) msg_details_jobs(arena, (struct msg_details_jobs){ with_jobs })

const char *msg_details_plan(struct arena *arena);

struct msg_details_time { const char *time; };
const char *(msg_details_time)(struct arena *arena, struct msg_details_time values);
#define msg_details_time(arena, with_time) msg_details_time(arena, (struct msg_details_time){ with_time })

struct msg_details_usage { size_t percent; size_t thousands; size_t used; };
const char *(msg_details_usage)(struct arena *arena, struct msg_details_usage values);
#define msg_details_usage(arena, with_percent, with_thousands, with_used) msg_details_usage(arena, (struct msg_details_usage){ with_percent, with_thousands, with_used })

struct msg_details_workspace { const char *cwd; const char *files; const char *programs; };
const char *(msg_details_workspace)(struct arena *arena, struct msg_details_workspace values);
#define msg_details_workspace(arena, with_cwd, with_files, with_programs) msg_details_workspace(arena, (struct msg_details_workspace){ with_cwd, with_files, with_programs })

struct msg_device_or_stream { const char *path; };
const char *(msg_device_or_stream)(struct arena *arena, struct msg_device_or_stream values);
#define msg_device_or_stream(arena, with_path) msg_device_or_stream(arena, (struct msg_device_or_stream){ with_path })

const char *msg_dialect_by_choice(struct arena *arena);

const char *msg_dialect_by_variable(struct arena *arena);

const char *msg_dialect_default(struct arena *arena);

struct msg_dialect_in_use { const char *dialect; const char *model; const char *reason; };
const char *(msg_dialect_in_use)(struct arena *arena, struct msg_dialect_in_use values);
#define msg_dialect_in_use(arena, with_dialect, with_model, with_reason) msg_dialect_in_use(arena, (struct msg_dialect_in_use){ with_dialect, with_model, with_reason })

const char *msg_dialect_native(struct arena *arena);

const char *msg_dialect_needs_model(struct arena *arena);

const char *msg_dialect_of_family(struct arena *arena);

struct msg_dialect_saved { const char *in_use; };
const char *(msg_dialect_saved)(struct arena *arena, struct msg_dialect_saved values);
#define msg_dialect_saved(arena, with_in_use) msg_dialect_saved(arena, (struct msg_dialect_saved){ with_in_use })

const char *msg_dialect_tools_refused(struct arena *arena);

const char *msg_dialect_tools_unlisted(struct arena *arena);

const char *msg_dialect_usual(struct arena *arena);

const char *msg_dialect_xml(struct arena *arena);

const char *msg_diff_form(struct arena *arena);

const char *msg_doctor_accepted(struct arena *arena);

struct msg_doctor_bad_proxy { const char *variable; };
const char *(msg_doctor_bad_proxy)(struct arena *arena, struct msg_doctor_bad_proxy values);
#define msg_doctor_bad_proxy(arena, with_variable) msg_doctor_bad_proxy(arena, (struct msg_doctor_bad_proxy){ with_variable })

struct msg_doctor_bad_settings { const char *fault; };
const char *(msg_doctor_bad_settings)(struct arena *arena, struct msg_doctor_bad_settings values);
#define msg_doctor_bad_settings(arena, with_fault) msg_doctor_bad_settings(arena, (struct msg_doctor_bad_settings){ with_fault })

struct msg_doctor_build { const char *cjson; const char *curl; const char *machine; const char *system; const char *tls; const char *version; };
const char *(msg_doctor_build)(struct arena *arena, struct msg_doctor_build values);
#define msg_doctor_build(arena, with_cjson, with_curl, with_machine, with_system, with_tls, with_version) msg_doctor_build(arena, (struct msg_doctor_build){ with_cjson, with_curl, with_machine, with_system, with_tls, with_version })

const char *msg_doctor_credential_in_pi(struct arena *arena);

struct msg_doctor_from { const char *variables; };
const char *(msg_doctor_from)(struct arena *arena, struct msg_doctor_from values);
#define msg_doctor_from(arena, with_variables) msg_doctor_from(arena, (struct msg_doctor_from){ with_variables })

const char *msg_doctor_installed(struct arena *arena);

struct msg_doctor_models { size_t count; };
const char *(msg_doctor_models)(struct arena *arena, struct msg_doctor_models values);
#define msg_doctor_models(arena, with_count) msg_doctor_models(arena, (struct msg_doctor_models){ with_count })

struct msg_doctor_no_catalog { const char *fault; };
const char *(msg_doctor_no_catalog)(struct arena *arena, struct msg_doctor_no_catalog values);
#define msg_doctor_no_catalog(arena, with_fault) msg_doctor_no_catalog(arena, (struct msg_doctor_no_catalog){ with_fault })

const char *msg_doctor_no_proxy(struct arena *arena);

const char *msg_doctor_no_rg(struct arena *arena);

const char *msg_doctor_no_tls(struct arena *arena);

const char *msg_doctor_not_checked(struct arena *arena);

const char *msg_doctor_probe(struct arena *arena);

const char *msg_doctor_reachable(struct arena *arena);

const char *msg_doctor_reachable_elsewhere(struct arena *arena);

struct msg_doctor_retried { const char *how; };
const char *(msg_doctor_retried)(struct arena *arena, struct msg_doctor_retried values);
#define msg_doctor_retried(arena, with_how) msg_doctor_retried(arena, (struct msg_doctor_retried){ with_how })

struct msg_doctor_spends { const char *model; };
const char *(msg_doctor_spends)(struct arena *arena, struct msg_doctor_spends values);
#define msg_doctor_spends(arena, with_model) msg_doctor_spends(arena, (struct msg_doctor_spends){ with_model })

const char *msg_doctor_system_certificates(struct arena *arena);

const char *msg_doctor_thinking_off(struct arena *arena);

struct msg_doctor_unreadable { const char *variable; };
const char *(msg_doctor_unreadable)(struct arena *arena, struct msg_doctor_unreadable values);
#define msg_doctor_unreadable(arena, with_variable) msg_doctor_unreadable(arena, (struct msg_doctor_unreadable){ with_variable })

struct msg_dropped_after { const char *call; const char *cause; };
const char *(msg_dropped_after)(struct arena *arena, struct msg_dropped_after values);
#define msg_dropped_after(arena, with_call, with_cause) msg_dropped_after(arena, (struct msg_dropped_after){ with_call, with_cause })

struct msg_empty_search { const char *part; };
const char *(msg_empty_search)(struct arena *arena, struct msg_empty_search values);
#define msg_empty_search(arena, with_part) msg_empty_search(arena, (struct msg_empty_search){ with_part })

const char *msg_entry_elsewhere(struct arena *arena);

struct msg_event_is { const char *flaw; };
const char *(msg_event_is)(struct arena *arena, struct msg_event_is values);
#define msg_event_is(arena, with_flaw) msg_event_is(arena, (struct msg_event_is){ with_flaw })

const char *msg_expect_array(struct arena *arena);

const char *msg_expect_bool(struct arena *arena);

struct msg_expect_choice { const char *choices; };
const char *(msg_expect_choice)(struct arena *arena, struct msg_expect_choice values);
#define msg_expect_choice(arena, with_choices) msg_expect_choice(arena, (struct msg_expect_choice){ with_choices })

const char *msg_expect_int(struct arena *arena);

const char *msg_expect_json(struct arena *arena);

const char *msg_expect_number(struct arena *arena);

const char *msg_expect_object(struct arena *arena);

const char *msg_expect_path(struct arena *arena);

const char *msg_expect_single(struct arena *arena);

const char *msg_expect_text(struct arena *arena);

struct msg_external_call_unusable { const char *reason; };
const char *(msg_external_call_unusable)(struct arena *arena, struct msg_external_call_unusable values);
#define msg_external_call_unusable(arena, with_reason) msg_external_call_unusable(arena, (struct msg_external_call_unusable){ with_reason })

const char *msg_external_text_repeats(struct arena *arena);

struct msg_extract_with { const char *command; };
const char *(msg_extract_with)(struct arena *arena, struct msg_extract_with values);
#define msg_extract_with(arena, with_command) msg_extract_with(arena, (struct msg_extract_with){ with_command })

const char *msg_file_empty(struct arena *arena);

const char *msg_file_exists(struct arena *arena);

const char *msg_file_has_content(struct arena *arena);

struct msg_file_is { const char *path; const char *what; };
const char *(msg_file_is)(struct arena *arena, struct msg_file_is values);
#define msg_file_is(arena, with_path, with_what) msg_file_is(arena, (struct msg_file_is){ with_path, with_what })

const char *msg_file_may_exist(struct arena *arena);

const char *msg_file_missing(struct arena *arena);

const char *msg_file_not_regular(struct arena *arena);

const char *msg_file_not_text(struct arena *arena);

struct msg_file_too_large { size_t mib; };
const char *(msg_file_too_large)(struct arena *arena, struct msg_file_too_large values);
#define msg_file_too_large(arena, with_mib) msg_file_too_large(arena, (struct msg_file_too_large){ with_mib })

const char *msg_file_unseen(struct arena *arena);

const char *msg_files_not_listed(struct arena *arena);

struct msg_footer { const char *figure; };
const char *(msg_footer)(struct arena *arena, struct msg_footer values);
#define msg_footer(arena, with_figure) msg_footer(arena, (struct msg_footer){ with_figure })

struct msg_footer_low { const char *figure; };
const char *(msg_footer_low)(struct arena *arena, struct msg_footer_low values);
#define msg_footer_low(arena, with_figure) msg_footer_low(arena, (struct msg_footer_low){ with_figure })

struct msg_footer_pass { const char *percent; const char *period; };
const char *(msg_footer_pass)(struct arena *arena, struct msg_footer_pass values);
#define msg_footer_pass(arena, with_percent, with_period) msg_footer_pass(arena, (struct msg_footer_pass){ with_percent, with_period })

struct msg_foreign_definitions { const char *json; };
const char *(msg_foreign_definitions)(struct arena *arena, struct msg_foreign_definitions values);
#define msg_foreign_definitions(arena, with_json) msg_foreign_definitions(arena, (struct msg_foreign_definitions){ with_json })

const char *msg_foreign_parameters(struct arena *arena);

const char *msg_git_has_no_editor(struct arena *arena);

struct msg_glob_selects_nothing { const char *glob; const char *path; };
const char *(msg_glob_selects_nothing)(struct arena *arena, struct msg_glob_selects_nothing values);
#define msg_glob_selects_nothing(arena, with_glob, with_path) msg_glob_selects_nothing(arena, (struct msg_glob_selects_nothing){ with_glob, with_path })

const char *msg_half_pair(struct arena *arena);

const char *msg_id_in_use(struct arena *arena);

struct msg_images_dropped { size_t count; };
const char *(msg_images_dropped)(struct arena *arena, struct msg_images_dropped values);
#define msg_images_dropped(arena, with_count) msg_images_dropped(arena, (struct msg_images_dropped){ with_count })

struct msg_install_first { const char *advice; const char *program; };
const char *(msg_install_first)(struct arena *arena, struct msg_install_first values);
#define msg_install_first(arena, with_advice, with_program) msg_install_first(arena, (struct msg_install_first){ with_advice, with_program })

const char *msg_its_encoding(struct arena *arena);

struct msg_job_access { const char *log; const char *stop; };
const char *(msg_job_access)(struct arena *arena, struct msg_job_access values);
#define msg_job_access(arena, with_log, with_stop) msg_job_access(arena, (struct msg_job_access){ with_log, with_stop })

struct msg_job_exited { const char *command; const char *log; const char *status; };
const char *(msg_job_exited)(struct arena *arena, struct msg_job_exited values);
#define msg_job_exited(arena, with_command, with_log, with_status) msg_job_exited(arena, (struct msg_job_exited){ with_command, with_log, with_status })

struct msg_job_keeps_timeout { const char *access; };
const char *(msg_job_keeps_timeout)(struct arena *arena, struct msg_job_keeps_timeout values);
#define msg_job_keeps_timeout(arena, with_access) msg_job_keeps_timeout(arena, (struct msg_job_keeps_timeout){ with_access })

struct msg_job_killed { const char *command; const char *log; };
const char *(msg_job_killed)(struct arena *arena, struct msg_job_killed values);
#define msg_job_killed(arena, with_command, with_log) msg_job_killed(arena, (struct msg_job_killed){ with_command, with_log })

struct msg_job_listed { const char *command; const char *log; size_t number; };
const char *(msg_job_listed)(struct arena *arena, struct msg_job_listed values);
#define msg_job_listed(arena, with_command, with_log, with_number) msg_job_listed(arena, (struct msg_job_listed){ with_command, with_log, with_number })

struct msg_job_runs { const char *command; const char *log; const char *stop; };
const char *(msg_job_runs)(struct arena *arena, struct msg_job_runs values);
#define msg_job_runs(arena, with_command, with_log, with_stop) msg_job_runs(arena, (struct msg_job_runs){ with_command, with_log, with_stop })

struct msg_job_serving { const char *access; };
const char *(msg_job_serving)(struct arena *arena, struct msg_job_serving values);
#define msg_job_serving(arena, with_access) msg_job_serving(arena, (struct msg_job_serving){ with_access })

struct msg_job_stopped { const char *command; };
const char *(msg_job_stopped)(struct arena *arena, struct msg_job_stopped values);
#define msg_job_stopped(arena, with_command) msg_job_stopped(arena, (struct msg_job_stopped){ with_command })

struct msg_job_unfinished { const char *access; };
const char *(msg_job_unfinished)(struct arena *arena, struct msg_job_unfinished values);
#define msg_job_unfinished(arena, with_access) msg_job_unfinished(arena, (struct msg_job_unfinished){ with_access })

const char *msg_jobs_all(struct arena *arena);

const char *msg_jobs_none(struct arena *arena);

const char *msg_json_invalid(struct arena *arena);

struct msg_json_too_deep { size_t limit; };
const char *(msg_json_too_deep)(struct arena *arena, struct msg_json_too_deep values);
#define msg_json_too_deep(arena, with_limit) msg_json_too_deep(arena, (struct msg_json_too_deep){ with_limit })

const char *msg_key_refused(struct arena *arena);

struct msg_kind_schema { const char *json; };
const char *(msg_kind_schema)(struct arena *arena, struct msg_kind_schema values);
#define msg_kind_schema(arena, with_json) msg_kind_schema(arena, (struct msg_kind_schema){ with_json })

const char *msg_later_calls(struct arena *arena);

struct msg_left_after_turn { const char *calls; };
const char *(msg_left_after_turn)(struct arena *arena, struct msg_left_after_turn values);
#define msg_left_after_turn(arena, with_calls) msg_left_after_turn(arena, (struct msg_left_after_turn){ with_calls })

const char *msg_lenient_anchor(struct arena *arena);

const char *msg_lenient_blank_lines(struct arena *arena);

const char *msg_lenient_bom(struct arena *arena);

const char *msg_lenient_crlf(struct arena *arena);

const char *msg_lenient_end_marker(struct arena *arena);

const char *msg_lenient_entities(struct arena *arena);

const char *msg_lenient_indentation(struct arena *arena);

const char *msg_lenient_line_hint(struct arena *arena);

const char *msg_lenient_lookalikes(struct arena *arena);

const char *msg_lenient_neighbours(struct arena *arena);

const char *msg_lenient_numbers(struct arena *arena);

const char *msg_level_left_out(struct arena *arena);

struct msg_limit_calls { size_t count; };
const char *(msg_limit_calls)(struct arena *arena, struct msg_limit_calls values);
#define msg_limit_calls(arena, with_count) msg_limit_calls(arena, (struct msg_limit_calls){ with_count })

struct msg_limit_event { size_t mib; };
const char *(msg_limit_event)(struct arena *arena, struct msg_limit_event values);
#define msg_limit_event(arena, with_mib) msg_limit_event(arena, (struct msg_limit_event){ with_mib })

struct msg_limit_reply { size_t mib; };
const char *(msg_limit_reply)(struct arena *arena, struct msg_limit_reply values);
#define msg_limit_reply(arena, with_mib) msg_limit_reply(arena, (struct msg_limit_reply){ with_mib })

struct msg_lines_after_end { const char *part; };
const char *(msg_lines_after_end)(struct arena *arena, struct msg_lines_after_end values);
#define msg_lines_after_end(arena, with_part) msg_lines_after_end(arena, (struct msg_lines_after_end){ with_part })

const char *msg_listed_left_out(struct arena *arena);

struct msg_listing_cut { size_t count; };
const char *(msg_listing_cut)(struct arena *arena, struct msg_listing_cut values);
#define msg_listing_cut(arena, with_count) msg_listing_cut(arena, (struct msg_listing_cut){ with_count })

const char *msg_listing_cut_blindly(struct arena *arena);

struct msg_listing_ignored { size_t count; };
const char *(msg_listing_ignored)(struct arena *arena, struct msg_listing_ignored values);
#define msg_listing_ignored(arena, with_count) msg_listing_ignored(arena, (struct msg_listing_ignored){ with_count })

const char *msg_live_check_answer(struct arena *arena);

struct msg_live_check_dialect { const char *dialect; };
const char *(msg_live_check_dialect)(struct arena *arena, struct msg_live_check_dialect values);
#define msg_live_check_dialect(arena, with_dialect) msg_live_check_dialect(arena, (struct msg_live_check_dialect){ with_dialect })

struct msg_live_check_failed { const char *tool; };
const char *(msg_live_check_failed)(struct arena *arena, struct msg_live_check_failed values);
#define msg_live_check_failed(arena, with_tool) msg_live_check_failed(arena, (struct msg_live_check_failed){ with_tool })

const char *msg_live_check_no_calls(struct arena *arena);

struct msg_live_check_notice { const char *summary; };
const char *(msg_live_check_notice)(struct arena *arena, struct msg_live_check_notice values);
#define msg_live_check_notice(arena, with_summary) msg_live_check_notice(arena, (struct msg_live_check_notice){ with_summary })

struct msg_live_check_report { const char *dollars; const char *kind; const char *model; const char *steps; };
const char *(msg_live_check_report)(struct arena *arena, struct msg_live_check_report values);
#define msg_live_check_report(arena, with_dollars, with_kind, with_model, with_steps) msg_live_check_report(arena, (struct msg_live_check_report){ with_dollars, with_kind, with_model, with_steps })

const char *msg_live_check_task(struct arena *arena);

const char *msg_live_check_unfinished(struct arena *arena);

struct msg_live_check_wrong_file { const char *text; };
const char *(msg_live_check_wrong_file)(struct arena *arena, struct msg_live_check_wrong_file values);
#define msg_live_check_wrong_file(arena, with_text) msg_live_check_wrong_file(arena, (struct msg_live_check_wrong_file){ with_text })

const char *msg_live_needs_model(struct arena *arena);

struct msg_log_folded { const char *path; };
const char *(msg_log_folded)(struct arena *arena, struct msg_log_folded values);
#define msg_log_folded(arena, with_path) msg_log_folded(arena, (struct msg_log_folded){ with_path })

struct msg_log_folded_after_cut { const char *path; };
const char *(msg_log_folded_after_cut)(struct arena *arena, struct msg_log_folded_after_cut values);
#define msg_log_folded_after_cut(arena, with_path) msg_log_folded_after_cut(arena, (struct msg_log_folded_after_cut){ with_path })

struct msg_log_folded_from_ends { const char *path; };
const char *(msg_log_folded_from_ends)(struct arena *arena, struct msg_log_folded_from_ends values);
#define msg_log_folded_from_ends(arena, with_path) msg_log_folded_from_ends(arena, (struct msg_log_folded_from_ends){ with_path })

struct msg_log_gap { size_t from; size_t to; };
const char *(msg_log_gap)(struct arena *arena, struct msg_log_gap values);
#define msg_log_gap(arena, with_from, with_to) msg_log_gap(arena, (struct msg_log_gap){ with_from, with_to })

struct msg_log_gap_failures { size_t count; size_t first; size_t from; size_t to; };
const char *(msg_log_gap_failures)(struct arena *arena, struct msg_log_gap_failures values);
#define msg_log_gap_failures(arena, with_count, with_first, with_from, with_to) msg_log_gap_failures(arena, (struct msg_log_gap_failures){ with_count, with_first, with_from, with_to })

struct msg_log_gap_in_line { size_t line; };
const char *(msg_log_gap_in_line)(struct arena *arena, struct msg_log_gap_in_line values);
#define msg_log_gap_in_line(arena, with_line) msg_log_gap_in_line(arena, (struct msg_log_gap_in_line){ with_line })

struct msg_log_gap_warnings { size_t count; size_t from; size_t to; };
const char *(msg_log_gap_warnings)(struct arena *arena, struct msg_log_gap_warnings values);
#define msg_log_gap_warnings(arena, with_count, with_from, with_to) msg_log_gap_warnings(arena, (struct msg_log_gap_warnings){ with_count, with_from, with_to })

struct msg_login_confirm { const char *code; };
const char *(msg_login_confirm)(struct arena *arena, struct msg_login_confirm values);
#define msg_login_confirm(arena, with_code) msg_login_confirm(arena, (struct msg_login_confirm){ with_code })

const char *msg_login_denied(struct arena *arena);

const char *msg_login_ended(struct arena *arena);

const char *msg_login_expired(struct arena *arena);

struct msg_login_not_renewed { const char *fault; };
const char *(msg_login_not_renewed)(struct arena *arena, struct msg_login_not_renewed values);
#define msg_login_not_renewed(arena, with_fault) msg_login_not_renewed(arena, (struct msg_login_not_renewed){ with_fault })

struct msg_login_refused { const char *reason; };
const char *(msg_login_refused)(struct arena *arena, struct msg_login_refused values);
#define msg_login_refused(arena, with_reason) msg_login_refused(arena, (struct msg_login_refused){ with_reason })

struct msg_long_line_at { size_t line; };
const char *(msg_long_line_at)(struct arena *arena, struct msg_long_line_at values);
#define msg_long_line_at(arena, with_line) msg_long_line_at(arena, (struct msg_long_line_at){ with_line })

struct msg_mcp_count_off { size_t count; };
const char *(msg_mcp_count_off)(struct arena *arena, struct msg_mcp_count_off values);
#define msg_mcp_count_off(arena, with_count) msg_mcp_count_off(arena, (struct msg_mcp_count_off){ with_count })

struct msg_mcp_left_out { const char *name; const char *reason; };
const char *(msg_mcp_left_out)(struct arena *arena, struct msg_mcp_left_out values);
#define msg_mcp_left_out(arena, with_name, with_reason) msg_mcp_left_out(arena, (struct msg_mcp_left_out){ with_name, with_reason })

const char *msg_mcp_lookup_script(struct arena *arena);

const char *msg_mcp_lookup_search(struct arena *arena);

struct msg_mcp_more { size_t count; };
const char *(msg_mcp_more)(struct arena *arena, struct msg_mcp_more values);
#define msg_mcp_more(arena, with_count) msg_mcp_more(arena, (struct msg_mcp_more){ with_count })

struct msg_mcp_needs_sign_in { const char *name; };
const char *(msg_mcp_needs_sign_in)(struct arena *arena, struct msg_mcp_needs_sign_in values);
#define msg_mcp_needs_sign_in(arena, with_name) msg_mcp_needs_sign_in(arena, (struct msg_mcp_needs_sign_in){ with_name })

const char *msg_mcp_not_streamable(struct arena *arena);

struct msg_mcp_offer { size_t count; };
const char *(msg_mcp_offer)(struct arena *arena, struct msg_mcp_offer values);
#define msg_mcp_offer(arena, with_count) msg_mcp_offer(arena, (struct msg_mcp_offer){ with_count })

struct msg_mcp_server { const char *name; };
const char *(msg_mcp_server)(struct arena *arena, struct msg_mcp_server values);
#define msg_mcp_server(arena, with_name) msg_mcp_server(arena, (struct msg_mcp_server){ with_name })

struct msg_mcp_tools { const char *lookup; const char *tool; };
const char *(msg_mcp_tools)(struct arena *arena, struct msg_mcp_tools values);
#define msg_mcp_tools(arena, with_lookup, with_tool) msg_mcp_tools(arena, (struct msg_mcp_tools){ with_lookup, with_tool })

const char *msg_mcp_without_transport(struct arena *arena);

struct msg_mention_left_out { const char *reason; const char *subject; };
const char *(msg_mention_left_out)(struct arena *arena, struct msg_mention_left_out values);
#define msg_mention_left_out(arena, with_reason, with_subject) msg_mention_left_out(arena, (struct msg_mention_left_out){ with_reason, with_subject })

const char *msg_mention_missing(struct arena *arena);

const char *msg_mention_needs_shell(struct arena *arena);

const char *msg_mention_not_taken(struct arena *arena);

const char *msg_mention_over_limit(struct arena *arena);

const char *msg_menu_act(struct arena *arena);

const char *msg_menu_act_model(struct arena *arena);

const char *msg_menu_approve(struct arena *arena);

const char *msg_menu_dialect(struct arena *arena);

const char *msg_menu_doctor(struct arena *arena);

const char *msg_menu_jobs(struct arena *arena);

const char *msg_menu_list(struct arena *arena);

const char *msg_menu_mcp(struct arena *arena);

const char *msg_menu_models(struct arena *arena);

const char *msg_menu_more(struct arena *arena);

const char *msg_menu_org(struct arena *arena);

const char *msg_menu_plan(struct arena *arena);

const char *msg_menu_plan_model(struct arena *arena);

const char *msg_menu_resume(struct arena *arena);

const char *msg_menu_web(struct arena *arena);

struct msg_mode_model_is { const char *mode; const char *model; };
const char *(msg_mode_model_is)(struct arena *arena, struct msg_mode_model_is values);
#define msg_mode_model_is(arena, with_mode, with_model) msg_mode_model_is(arena, (struct msg_mode_model_is){ with_mode, with_model })

const char *msg_mode_model_none(struct arena *arena);

struct msg_mode_model_unknown { const char *model; };
const char *(msg_mode_model_unknown)(struct arena *arena, struct msg_mode_model_unknown values);
#define msg_mode_model_unknown(arena, with_model) msg_mode_model_unknown(arena, (struct msg_mode_model_unknown){ with_model })

const char *msg_model_free_label(struct arena *arena);

struct msg_model_pass { const char *name; };
const char *(msg_model_pass)(struct arena *arena, struct msg_model_pass values);
#define msg_model_pass(arena, with_name) msg_model_pass(arena, (struct msg_model_pass){ with_name })

struct msg_models_listed { size_t count; };
const char *(msg_models_listed)(struct arena *arena, struct msg_models_listed values);
#define msg_models_listed(arena, with_count) msg_models_listed(arena, (struct msg_models_listed){ with_count })

const char *msg_more_files(struct arena *arena);

struct msg_narrow_definitions { const char *path; };
const char *(msg_narrow_definitions)(struct arena *arena, struct msg_narrow_definitions values);
#define msg_narrow_definitions(arena, with_path) msg_narrow_definitions(arena, (struct msg_narrow_definitions){ with_path })

struct msg_narrow_listing { const char *path; };
const char *(msg_narrow_listing)(struct arena *arena, struct msg_narrow_listing values);
#define msg_narrow_listing(arena, with_path) msg_narrow_listing(arena, (struct msg_narrow_listing){ with_path })

struct msg_narrow_search { const char *glob; const char *path; const char *pattern; };
const char *(msg_narrow_search)(struct arena *arena, struct msg_narrow_search values);
#define msg_narrow_search(arena, with_glob, with_path, with_pattern) msg_narrow_search(arena, (struct msg_narrow_search){ with_glob, with_path, with_pattern })

const char *msg_needs_edit(struct arena *arena);

const char *msg_needs_shell(struct arena *arena);

const char *msg_needs_write(struct arena *arena);

const char *msg_no_block(struct arena *arena);

const char *msg_no_change(struct arena *arena);

const char *msg_no_credential(struct arena *arena);

const char *msg_no_definitions(struct arena *arena);

struct msg_no_divider { const char *part; };
const char *(msg_no_divider)(struct arena *arena, struct msg_no_divider values);
#define msg_no_divider(arena, with_part) msg_no_divider(arena, (struct msg_no_divider){ with_part })

struct msg_no_end_marker { const char *part; };
const char *(msg_no_end_marker)(struct arena *arena, struct msg_no_end_marker values);
#define msg_no_end_marker(arena, with_part) msg_no_end_marker(arena, (struct msg_no_end_marker){ with_part })

const char *msg_no_files(struct arena *arena);

struct msg_no_match { const char *part; };
const char *(msg_no_match)(struct arena *arena, struct msg_no_match values);
#define msg_no_match(arena, with_part) msg_no_match(arena, (struct msg_no_match){ with_part })

struct msg_no_match_below { size_t line; const char *part; };
const char *(msg_no_match_below)(struct arena *arena, struct msg_no_match_below values);
#define msg_no_match_below(arena, with_line, with_part) msg_no_match_below(arena, (struct msg_no_match_below){ with_line, with_part })

const char *msg_no_matches(struct arena *arena);

struct msg_no_matches_or_files { const char *glob; };
const char *(msg_no_matches_or_files)(struct arena *arena, struct msg_no_matches_or_files values);
#define msg_no_matches_or_files(arena, with_glob) msg_no_matches_or_files(arena, (struct msg_no_matches_or_files){ with_glob })

const char *msg_no_new_text(struct arena *arena);

struct msg_no_part_applied { const char *refusal; };
const char *(msg_no_part_applied)(struct arena *arena, struct msg_no_part_applied values);
#define msg_no_part_applied(arena, with_refusal) msg_no_part_applied(arena, (struct msg_no_part_applied){ with_refusal })

const char *msg_no_programs(struct arena *arena);

struct msg_no_such_line { size_t count; };
const char *(msg_no_such_line)(struct arena *arena, struct msg_no_such_line values);
#define msg_no_such_line(arena, with_count) msg_no_such_line(arena, (struct msg_no_such_line){ with_count })

struct msg_no_such_organization { const char *names; };
const char *(msg_no_such_organization)(struct arena *arena, struct msg_no_such_organization values);
#define msg_no_such_organization(arena, with_names) msg_no_such_organization(arena, (struct msg_no_such_organization){ with_names })

struct msg_no_such_skill { const char *known; const char *name; };
const char *(msg_no_such_skill)(struct arena *arena, struct msg_no_such_skill values);
#define msg_no_such_skill(arena, with_known, with_name) msg_no_such_skill(arena, (struct msg_no_such_skill){ with_known, with_name })

struct msg_nobody_to_ask { const char *tool; };
const char *(msg_nobody_to_ask)(struct arena *arena, struct msg_nobody_to_ask values);
#define msg_nobody_to_ask(arena, with_tool) msg_nobody_to_ask(arena, (struct msg_nobody_to_ask){ with_tool })

const char *msg_not_a_named_object(struct arena *arena);

struct msg_not_changed { const char *path; const char *reason; };
const char *(msg_not_changed)(struct arena *arena, struct msg_not_changed values);
#define msg_not_changed(arena, with_path, with_reason) msg_not_changed(arena, (struct msg_not_changed){ with_path, with_reason })

struct msg_not_run_after { const char *cause; };
const char *(msg_not_run_after)(struct arena *arena, struct msg_not_run_after values);
#define msg_not_run_after(arena, with_cause) msg_not_run_after(arena, (struct msg_not_run_after){ with_cause })

const char *msg_not_run_surplus(struct arena *arena);

const char *msg_not_run_turn_ended(struct arena *arena);

const char *msg_not_utf8(struct arena *arena);

const char *msg_nothing_listed(struct arena *arena);

struct msg_one_line { const char *list; };
const char *(msg_one_line)(struct arena *arena, struct msg_one_line values);
#define msg_one_line(arena, with_list) msg_one_line(arena, (struct msg_one_line){ with_list })

const char *msg_one_line_notebook(struct arena *arena);

const char *msg_only_announced(struct arena *arena);

const char *msg_other_encoding(struct arena *arena);

const char *msg_other_file(struct arena *arena);

struct msg_overlap { size_t line; const char *other; const char *part; };
const char *(msg_overlap)(struct arena *arena, struct msg_overlap values);
#define msg_overlap(arena, with_line, with_other, with_part) msg_overlap(arena, (struct msg_overlap){ with_line, with_other, with_part })

struct msg_params_ignored { const char *params; };
const char *(msg_params_ignored)(struct arena *arena, struct msg_params_ignored values);
#define msg_params_ignored(arena, with_params) msg_params_ignored(arena, (struct msg_params_ignored){ with_params })

struct msg_part_block { size_t number; };
const char *(msg_part_block)(struct arena *arena, struct msg_part_block values);
#define msg_part_block(arena, with_number) msg_part_block(arena, (struct msg_part_block){ with_number })

struct msg_part_edit { size_t number; };
const char *(msg_part_edit)(struct arena *arena, struct msg_part_edit values);
#define msg_part_edit(arena, with_number) msg_part_edit(arena, (struct msg_part_edit){ with_number })

struct msg_part_hunk { size_t number; };
const char *(msg_part_hunk)(struct arena *arena, struct msg_part_hunk values);
#define msg_part_hunk(arena, with_number) msg_part_hunk(arena, (struct msg_part_hunk){ with_number })

const char *msg_patch_envelope(struct arena *arena);

struct msg_patch_needs_plus { size_t line; };
const char *(msg_patch_needs_plus)(struct arena *arena, struct msg_patch_needs_plus values);
#define msg_patch_needs_plus(arena, with_line) msg_patch_needs_plus(arena, (struct msg_patch_needs_plus){ with_line })

const char *msg_patch_no_file(struct arena *arena);

struct msg_patch_no_path { size_t line; };
const char *(msg_patch_no_path)(struct arena *arena, struct msg_patch_no_path values);
#define msg_patch_no_path(arena, with_line) msg_patch_no_path(arena, (struct msg_patch_no_path){ with_line })

struct msg_patch_not_applied { const char *reason; };
const char *(msg_patch_not_applied)(struct arena *arena, struct msg_patch_not_applied values);
#define msg_patch_not_applied(arena, with_reason) msg_patch_not_applied(arena, (struct msg_patch_not_applied){ with_reason })

struct msg_patch_path_controls { const char *path; };
const char *(msg_patch_path_controls)(struct arena *arena, struct msg_patch_path_controls values);
#define msg_patch_path_controls(arena, with_path) msg_patch_path_controls(arena, (struct msg_patch_path_controls){ with_path })

struct msg_patch_path_twice { const char *path; };
const char *(msg_patch_path_twice)(struct arena *arena, struct msg_patch_path_twice values);
#define msg_patch_path_twice(arena, with_path) msg_patch_path_twice(arena, (struct msg_patch_path_twice){ with_path })

struct msg_patch_stray_line { size_t line; };
const char *(msg_patch_stray_line)(struct arena *arena, struct msg_patch_stray_line values);
#define msg_patch_stray_line(arena, with_line) msg_patch_stray_line(arena, (struct msg_patch_stray_line){ with_line })

struct msg_patch_too_many_files { size_t limit; };
const char *(msg_patch_too_many_files)(struct arena *arena, struct msg_patch_too_many_files values);
#define msg_patch_too_many_files(arena, with_limit) msg_patch_too_many_files(arena, (struct msg_patch_too_many_files){ with_limit })

struct msg_patch_unknown_header { size_t line; };
const char *(msg_patch_unknown_header)(struct arena *arena, struct msg_patch_unknown_header values);
#define msg_patch_unknown_header(arena, with_line) msg_patch_unknown_header(arena, (struct msg_patch_unknown_header){ with_line })

const char *msg_patch_with_commands(struct arena *arena);

struct msg_pause { const char *seconds; };
const char *(msg_pause)(struct arena *arena, struct msg_pause values);
#define msg_pause(arena, with_seconds) msg_pause(arena, (struct msg_pause){ with_seconds })

struct msg_pause_too_long { const char *seconds; };
const char *(msg_pause_too_long)(struct arena *arena, struct msg_pause_too_long values);
#define msg_pause_too_long(arena, with_seconds) msg_pause_too_long(arena, (struct msg_pause_too_long){ with_seconds })

struct msg_picture_at { size_t line; };
const char *(msg_picture_at)(struct arena *arena, struct msg_picture_at values);
#define msg_picture_at(arena, with_line) msg_picture_at(arena, (struct msg_picture_at){ with_line })

struct msg_picture_over { size_t first; size_t last; };
const char *(msg_picture_over)(struct arena *arena, struct msg_picture_over values);
#define msg_picture_over(arena, with_first, with_last) msg_picture_over(arena, (struct msg_picture_over){ with_first, with_last })

struct msg_receiving { const char *size; const char *tool; };
const char *(msg_receiving)(struct arena *arena, struct msg_receiving values);
#define msg_receiving(arena, with_size, with_tool) msg_receiving(arena, (struct msg_receiving){ with_size, with_tool })

struct msg_refused_in_plan { const char *tool; };
const char *(msg_refused_in_plan)(struct arena *arena, struct msg_refused_in_plan values);
#define msg_refused_in_plan(arena, with_tool) msg_refused_in_plan(arena, (struct msg_refused_in_plan){ with_tool })

const char *msg_regex_not_posix(struct arena *arena);

struct msg_request_id { const char *id; };
const char *(msg_request_id)(struct arena *arena, struct msg_request_id values);
#define msg_request_id(arena, with_id) msg_request_id(arena, (struct msg_request_id){ with_id })

struct msg_request_too_large { size_t mib; };
const char *(msg_request_too_large)(struct arena *arena, struct msg_request_too_large values);
#define msg_request_too_large(arena, with_mib) msg_request_too_large(arena, (struct msg_request_too_large){ with_mib })

struct msg_request_unreadable { const char *flaw; };
const char *(msg_request_unreadable)(struct arena *arena, struct msg_request_unreadable values);
#define msg_request_unreadable(arena, with_flaw) msg_request_unreadable(arena, (struct msg_request_unreadable){ with_flaw })

struct msg_resets_at { const char *time; };
const char *(msg_resets_at)(struct arena *arena, struct msg_resets_at values);
#define msg_resets_at(arena, with_time) msg_resets_at(arena, (struct msg_resets_at){ with_time })

struct msg_resets_in { const char *time; };
const char *(msg_resets_in)(struct arena *arena, struct msg_resets_in values);
#define msg_resets_in(arena, with_time) msg_resets_in(arena, (struct msg_resets_in){ with_time })

const char *msg_rest_of_file(struct arena *arena);

const char *msg_result_pruned(struct arena *arena);

const char *msg_resume_ask(struct arena *arena);

struct msg_resume_digest { const char *files; const char *said; };
const char *(msg_resume_digest)(struct arena *arena, struct msg_resume_digest values);
#define msg_resume_digest(arena, with_files, with_said) msg_resume_digest(arena, (struct msg_resume_digest){ with_files, with_said })

const char *msg_resume_digest_gap(struct arena *arena);

struct msg_resume_digest_model { const char *text; };
const char *(msg_resume_digest_model)(struct arena *arena, struct msg_resume_digest_model values);
#define msg_resume_digest_model(arena, with_text) msg_resume_digest_model(arena, (struct msg_resume_digest_model){ with_text })

struct msg_resume_digest_user { const char *text; };
const char *(msg_resume_digest_user)(struct arena *arena, struct msg_resume_digest_user values);
#define msg_resume_digest_user(arena, with_text) msg_resume_digest_user(arena, (struct msg_resume_digest_user){ with_text })

struct msg_resume_empty { const char *id; };
const char *(msg_resume_empty)(struct arena *arena, struct msg_resume_empty values);
#define msg_resume_empty(arena, with_id) msg_resume_empty(arena, (struct msg_resume_empty){ with_id })

const char *msg_resume_how(struct arena *arena);

struct msg_resume_item { const char *date; const char *id; const char *title; };
const char *(msg_resume_item)(struct arena *arena, struct msg_resume_item values);
#define msg_resume_item(arena, with_date, with_id, with_title) msg_resume_item(arena, (struct msg_resume_item){ with_date, with_id, with_title })

const char *msg_resume_no_result(struct arena *arena);

struct msg_resume_none { const char *folder; };
const char *(msg_resume_none)(struct arena *arena, struct msg_resume_none values);
#define msg_resume_none(arena, with_folder) msg_resume_none(arena, (struct msg_resume_none){ with_folder })

struct msg_resume_note { const char *date; };
const char *(msg_resume_note)(struct arena *arena, struct msg_resume_note values);
#define msg_resume_note(arena, with_date) msg_resume_note(arena, (struct msg_resume_note){ with_date })

struct msg_resume_note_elsewhere { const char *cwd; const char *folder; const char *note; };
const char *(msg_resume_note_elsewhere)(struct arena *arena, struct msg_resume_note_elsewhere values);
#define msg_resume_note_elsewhere(arena, with_cwd, with_folder, with_note) msg_resume_note_elsewhere(arena, (struct msg_resume_note_elsewhere){ with_cwd, with_folder, with_note })

const char *msg_resume_older(struct arena *arena);

const char *msg_resume_shared_result(struct arena *arena);

struct msg_resume_truncated { size_t count; };
const char *(msg_resume_truncated)(struct arena *arena, struct msg_resume_truncated values);
#define msg_resume_truncated(arena, with_count) msg_resume_truncated(arena, (struct msg_resume_truncated){ with_count })

struct msg_resume_unknown { const char *id; };
const char *(msg_resume_unknown)(struct arena *arena, struct msg_resume_unknown values);
#define msg_resume_unknown(arena, with_id) msg_resume_unknown(arena, (struct msg_resume_unknown){ with_id })

const char *msg_resume_untitled(struct arena *arena);

struct msg_rule_for_paths { const char *globs; const char *path; };
const char *(msg_rule_for_paths)(struct arena *arena, struct msg_rule_for_paths values);
#define msg_rule_for_paths(arena, with_globs, with_path) msg_rule_for_paths(arena, (struct msg_rule_for_paths){ with_globs, with_path })

struct msg_rule_heading { const char *path; };
const char *(msg_rule_heading)(struct arena *arena, struct msg_rule_heading values);
#define msg_rule_heading(arena, with_path) msg_rule_heading(arena, (struct msg_rule_heading){ with_path })

const char *msg_rules_heading(struct arena *arena);

const char *msg_saves_stand_in(struct arena *arena);

struct msg_search_cut { size_t files; size_t matches; };
const char *(msg_search_cut)(struct arena *arena, struct msg_search_cut values);
#define msg_search_cut(arena, with_files, with_matches) msg_search_cut(arena, (struct msg_search_cut){ with_files, with_matches })

struct msg_search_cut_blindly { size_t files; size_t matches; };
const char *(msg_search_cut_blindly)(struct arena *arena, struct msg_search_cut_blindly values);
#define msg_search_cut_blindly(arena, with_files, with_matches) msg_search_cut_blindly(arena, (struct msg_search_cut_blindly){ with_files, with_matches })

struct msg_search_failed { const char *path; const char *pattern; };
const char *(msg_search_failed)(struct arena *arena, struct msg_search_failed values);
#define msg_search_failed(arena, with_path, with_pattern) msg_search_failed(arena, (struct msg_search_failed){ with_path, with_pattern })

struct msg_search_more_files { size_t count; };
const char *(msg_search_more_files)(struct arena *arena, struct msg_search_more_files values);
#define msg_search_more_files(arena, with_count) msg_search_more_files(arena, (struct msg_search_more_files){ with_count })

struct msg_search_secret { size_t count; };
const char *(msg_search_secret)(struct arena *arena, struct msg_search_secret values);
#define msg_search_secret(arena, with_count) msg_search_secret(arena, (struct msg_search_secret){ with_count })

struct msg_search_shown_of { size_t count; size_t shown; };
const char *(msg_search_shown_of)(struct arena *arena, struct msg_search_shown_of values);
#define msg_search_shown_of(arena, with_count, with_shown) msg_search_shown_of(arena, (struct msg_search_shown_of){ with_count, with_shown })

const char *msg_sent_unchecked(struct arena *arena);

struct msg_setting_in_file { const char *file; const char *name; };
const char *(msg_setting_in_file)(struct arena *arena, struct msg_setting_in_file values);
#define msg_setting_in_file(arena, with_file, with_name) msg_setting_in_file(arena, (struct msg_setting_in_file){ with_file, with_name })

struct msg_setting_is { const char *name; const char *value; };
const char *(msg_setting_is)(struct arena *arena, struct msg_setting_is values);
#define msg_setting_is(arena, with_name, with_value) msg_setting_is(arena, (struct msg_setting_is){ with_name, with_value })

struct msg_setting_overruled { const char *saved; const char *variable; };
const char *(msg_setting_overruled)(struct arena *arena, struct msg_setting_overruled values);
#define msg_setting_overruled(arena, with_saved, with_variable) msg_setting_overruled(arena, (struct msg_setting_overruled){ with_saved, with_variable })

struct msg_settings_malformed { const char *file; size_t version; };
const char *(msg_settings_malformed)(struct arena *arena, struct msg_settings_malformed values);
#define msg_settings_malformed(arena, with_file, with_version) msg_settings_malformed(arena, (struct msg_settings_malformed){ with_file, with_version })

struct msg_settings_newer { const char *file; };
const char *(msg_settings_newer)(struct arena *arena, struct msg_settings_newer values);
#define msg_settings_newer(arena, with_file) msg_settings_newer(arena, (struct msg_settings_newer){ with_file })

struct msg_settings_unreadable { const char *file; const char *reason; };
const char *(msg_settings_unreadable)(struct arena *arena, struct msg_settings_unreadable values);
#define msg_settings_unreadable(arena, with_file, with_reason) msg_settings_unreadable(arena, (struct msg_settings_unreadable){ with_file, with_reason })

struct msg_several_lines { const char *list; };
const char *(msg_several_lines)(struct arena *arena, struct msg_several_lines values);
#define msg_several_lines(arena, with_list) msg_several_lines(arena, (struct msg_several_lines){ with_list })

struct msg_several_places { const char *lines; const char *part; };
const char *(msg_several_places)(struct arena *arena, struct msg_several_places values);
#define msg_several_places(arena, with_lines, with_part) msg_several_places(arena, (struct msg_several_places){ with_lines, with_part })

const char *msg_shell_git_bash(struct arena *arena);

const char *msg_shell_powershell(struct arena *arena);

const char *msg_shell_wsl(struct arena *arena);

const char *msg_simulated_failed(struct arena *arena);

const char *msg_simulated_saved(struct arena *arena);

const char *msg_slash_usage(struct arena *arena);

struct msg_some_not_utf8 { const char *advice; };
const char *(msg_some_not_utf8)(struct arena *arena, struct msg_some_not_utf8 values);
#define msg_some_not_utf8(arena, with_advice) msg_some_not_utf8(arena, (struct msg_some_not_utf8){ with_advice })

const char *msg_spec_stale(struct arena *arena);

struct msg_stray_marker { size_t line; };
const char *(msg_stray_marker)(struct arena *arena, struct msg_stray_marker values);
#define msg_stray_marker(arena, with_line) msg_stray_marker(arena, (struct msg_stray_marker){ with_line })

struct msg_stuck_idle { size_t count; };
const char *(msg_stuck_idle)(struct arena *arena, struct msg_stuck_idle values);
#define msg_stuck_idle(arena, with_count) msg_stuck_idle(arena, (struct msg_stuck_idle){ with_count })

struct msg_stuck_refusals { size_t count; };
const char *(msg_stuck_refusals)(struct arena *arena, struct msg_stuck_refusals values);
#define msg_stuck_refusals(arena, with_count) msg_stuck_refusals(arena, (struct msg_stuck_refusals){ with_count })

struct msg_stuck_repeats { size_t count; };
const char *(msg_stuck_repeats)(struct arena *arena, struct msg_stuck_repeats values);
#define msg_stuck_repeats(arena, with_count) msg_stuck_repeats(arena, (struct msg_stuck_repeats){ with_count })

const char *msg_stuck_thinking(struct arena *arena);

struct msg_suspect { const char *reasons; };
const char *(msg_suspect)(struct arena *arena, struct msg_suspect values);
#define msg_suspect(arena, with_reasons) msg_suspect(arena, (struct msg_suspect){ with_reasons })

const char *msg_suspect_backslashes(struct arena *arena);

const char *msg_suspect_changed(struct arena *arena);

struct msg_suspect_cut_notice { const char *notice; };
const char *(msg_suspect_cut_notice)(struct arena *arena, struct msg_suspect_cut_notice values);
#define msg_suspect_cut_notice(arena, with_notice) msg_suspect_cut_notice(arena, (struct msg_suspect_cut_notice){ with_notice })

struct msg_suspect_entities { const char *line; };
const char *(msg_suspect_entities)(struct arena *arena, struct msg_suspect_entities values);
#define msg_suspect_entities(arena, with_line) msg_suspect_entities(arena, (struct msg_suspect_entities){ with_line })

const char *msg_suspect_lost_bytes(struct arena *arena);

struct msg_suspect_markup { const char *marker; };
const char *(msg_suspect_markup)(struct arena *arena, struct msg_suspect_markup values);
#define msg_suspect_markup(arena, with_marker) msg_suspect_markup(arena, (struct msg_suspect_markup){ with_marker })

struct msg_suspect_noise { const char *token; };
const char *(msg_suspect_noise)(struct arena *arena, struct msg_suspect_noise values);
#define msg_suspect_noise(arena, with_token) msg_suspect_noise(arena, (struct msg_suspect_noise){ with_token })

const char *msg_suspect_notebook(struct arena *arena);

const char *msg_suspect_pictures(struct arena *arena);

struct msg_suspect_placeholder { const char *comment; };
const char *(msg_suspect_placeholder)(struct arena *arena, struct msg_suspect_placeholder values);
#define msg_suspect_placeholder(arena, with_comment) msg_suspect_placeholder(arena, (struct msg_suspect_placeholder){ with_comment })

struct msg_suspect_stale { const char *lines; };
const char *(msg_suspect_stale)(struct arena *arena, struct msg_suspect_stale values);
#define msg_suspect_stale(arena, with_lines) msg_suspect_stale(arena, (struct msg_suspect_stale){ with_lines })

struct msg_suspect_unchecked { const char *reason; };
const char *(msg_suspect_unchecked)(struct arena *arena, struct msg_suspect_unchecked values);
#define msg_suspect_unchecked(arena, with_reason) msg_suspect_unchecked(arena, (struct msg_suspect_unchecked){ with_reason })

const char *msg_suspect_unread(struct arena *arena);

struct msg_suspect_unseen { const char *lines; };
const char *(msg_suspect_unseen)(struct arena *arena, struct msg_suspect_unseen values);
#define msg_suspect_unseen(arena, with_lines) msg_suspect_unseen(arena, (struct msg_suspect_unseen){ with_lines })

struct msg_target_exists { const char *target; };
const char *(msg_target_exists)(struct arena *arena, struct msg_target_exists values);
#define msg_target_exists(arena, with_target) msg_target_exists(arena, (struct msg_target_exists){ with_target })

struct msg_teach_risk_flag { const char *doc; const char *param; const char *tool; };
const char *(msg_teach_risk_flag)(struct arena *arena, struct msg_teach_risk_flag values);
#define msg_teach_risk_flag(arena, with_doc, with_param, with_tool) msg_teach_risk_flag(arena, (struct msg_teach_risk_flag){ with_doc, with_param, with_tool })

const char *msg_text_and_line(struct arena *arena);

const char *msg_text_repeats(struct arena *arena);

const char *msg_the_call(struct arena *arena);

struct msg_timed_out { const char *seconds; };
const char *(msg_timed_out)(struct arena *arena, struct msg_timed_out values);
#define msg_timed_out(arena, with_seconds) msg_timed_out(arena, (struct msg_timed_out){ with_seconds })

struct msg_too_many_changes { size_t limit; };
const char *(msg_too_many_changes)(struct arena *arena, struct msg_too_many_changes values);
#define msg_too_many_changes(arena, with_limit) msg_too_many_changes(arena, (struct msg_too_many_changes){ with_limit })

const char *msg_too_many_values(struct arena *arena);

const char *msg_unchanged(struct arena *arena);

struct msg_unclear_divider { const char *part; };
const char *(msg_unclear_divider)(struct arena *arena, struct msg_unclear_divider values);
#define msg_unclear_divider(arena, with_part) msg_unclear_divider(arena, (struct msg_unclear_divider){ with_part })

struct msg_unknown_in_plan { const char *tool; };
const char *(msg_unknown_in_plan)(struct arena *arena, struct msg_unknown_in_plan values);
#define msg_unknown_in_plan(arena, with_tool) msg_unknown_in_plan(arena, (struct msg_unknown_in_plan){ with_tool })

const char *msg_unknown_op(struct arena *arena);

const char *msg_unread(struct arena *arena);

struct msg_use_instead { const char *other; const char *tool; };
const char *(msg_use_instead)(struct arena *arena, struct msg_use_instead values);
#define msg_use_instead(arena, with_other, with_tool) msg_use_instead(arena, (struct msg_use_instead){ with_other, with_tool })

struct msg_web_cut { size_t limit; };
const char *(msg_web_cut)(struct arena *arena, struct msg_web_cut values);
#define msg_web_cut(arena, with_limit) msg_web_cut(arena, (struct msg_web_cut){ with_limit })

const char *msg_web_default_prompt(struct arena *arena);

const char *msg_web_no_results(struct arena *arena);

struct msg_web_page_status { size_t status; const char *text; };
const char *(msg_web_page_status)(struct arena *arena, struct msg_web_page_status values);
#define msg_web_page_status(arena, with_status, with_text) msg_web_page_status(arena, (struct msg_web_page_status){ with_status, with_text })

struct msg_why_alias { const char *call; const char *tool; };
const char *(msg_why_alias)(struct arena *arena, struct msg_why_alias values);
#define msg_why_alias(arena, with_call, with_tool) msg_why_alias(arena, (struct msg_why_alias){ with_call, with_tool })

const char *msg_why_announces(struct arena *arena);

struct msg_why_call { const char *name; size_t number; const char *syntax; };
const char *(msg_why_call)(struct arena *arena, struct msg_why_call values);
#define msg_why_call(arena, with_name, with_number, with_syntax) msg_why_call(arena, (struct msg_why_call){ with_name, with_number, with_syntax })

struct msg_why_dropped { const char *header; };
const char *(msg_why_dropped)(struct arena *arena, struct msg_why_dropped values);
#define msg_why_dropped(arena, with_header) msg_why_dropped(arena, (struct msg_why_dropped){ with_header })

const char *msg_why_fallback(struct arena *arena);

struct msg_why_fetch { const char *path; };
const char *(msg_why_fetch)(struct arena *arena, struct msg_why_fetch values);
#define msg_why_fetch(arena, with_path) msg_why_fetch(arena, (struct msg_why_fetch){ with_path })

const char *msg_why_forwarded(struct arena *arena);

const char *msg_why_handler_declined(struct arena *arena);

struct msg_why_lenient { const char *names; };
const char *(msg_why_lenient)(struct arena *arena, struct msg_why_lenient values);
#define msg_why_lenient(arena, with_names) msg_why_lenient(arena, (struct msg_why_lenient){ with_names })

struct msg_why_lines { size_t line; size_t number; };
const char *(msg_why_lines)(struct arena *arena, struct msg_why_lines values);
#define msg_why_lines(arena, with_line, with_number) msg_why_lines(arena, (struct msg_why_lines){ with_line, with_number })

struct msg_why_needs { const char *param; };
const char *(msg_why_needs)(struct arena *arena, struct msg_why_needs values);
#define msg_why_needs(arena, with_param) msg_why_needs(arena, (struct msg_why_needs){ with_param })

const char *msg_why_no_call(struct arena *arena);

const char *msg_why_no_program(struct arena *arena);

const char *msg_why_no_skills(struct arena *arena);

struct msg_why_part { size_t line; size_t number; };
const char *(msg_why_part)(struct arena *arena, struct msg_why_part values);
#define msg_why_part(arena, with_line, with_number) msg_why_part(arena, (struct msg_why_part){ with_line, with_number })

struct msg_why_route { size_t number; const char *outcome; const char *tool; };
const char *(msg_why_route)(struct arena *arena, struct msg_why_route values);
#define msg_why_route(arena, with_number, with_outcome, with_tool) msg_why_route(arena, (struct msg_why_route){ with_number, with_outcome, with_tool })

const char *msg_why_taken(struct arena *arena);

const char *msg_why_tried(struct arena *arena);

const char *msg_why_undeclared(struct arena *arena);

const char *msg_why_unfit(struct arena *arena);

const char *msg_why_unreachable(struct arena *arena);

struct msg_mistake_unknown_tool { const char *tool; };
const char *(msg_mistake_unknown_tool)(struct arena *arena, struct msg_mistake_unknown_tool values);
#define msg_mistake_unknown_tool(arena, with_tool) msg_mistake_unknown_tool(arena, (struct msg_mistake_unknown_tool){ with_tool })

struct msg_mistake_missing { const char *param; const char *tool; };
const char *(msg_mistake_missing)(struct arena *arena, struct msg_mistake_missing values);
#define msg_mistake_missing(arena, with_param, with_tool) msg_mistake_missing(arena, (struct msg_mistake_missing){ with_param, with_tool })

struct msg_mistake_bad_value { const char *expected; const char *param; const char *tool; };
const char *(msg_mistake_bad_value)(struct arena *arena, struct msg_mistake_bad_value values);
#define msg_mistake_bad_value(arena, with_expected, with_param, with_tool) msg_mistake_bad_value(arena, (struct msg_mistake_bad_value){ with_expected, with_param, with_tool })

struct msg_mistake_repeated { const char *param; const char *tool; };
const char *(msg_mistake_repeated)(struct arena *arena, struct msg_mistake_repeated values);
#define msg_mistake_repeated(arena, with_param, with_tool) msg_mistake_repeated(arena, (struct msg_mistake_repeated){ with_param, with_tool })

struct msg_mistake_malformed { const char *problem; const char *tool; };
const char *(msg_mistake_malformed)(struct arena *arena, struct msg_mistake_malformed values);
#define msg_mistake_malformed(arena, with_problem, with_tool) msg_mistake_malformed(arena, (struct msg_mistake_malformed){ with_problem, with_tool })

struct msg_mistake_cut { const char *tool; };
const char *(msg_mistake_cut)(struct arena *arena, struct msg_mistake_cut values);
#define msg_mistake_cut(arena, with_tool) msg_mistake_cut(arena, (struct msg_mistake_cut){ with_tool })

struct msg_mistake_unclosed { const char *param; const char *tool; };
const char *(msg_mistake_unclosed)(struct arena *arena, struct msg_mistake_unclosed values);
#define msg_mistake_unclosed(arena, with_param, with_tool) msg_mistake_unclosed(arena, (struct msg_mistake_unclosed){ with_param, with_tool })

struct msg_mistake_quoted { const char *tool; };
const char *(msg_mistake_quoted)(struct arena *arena, struct msg_mistake_quoted values);
#define msg_mistake_quoted(arena, with_tool) msg_mistake_quoted(arena, (struct msg_mistake_quoted){ with_tool })

struct msg_mistake_in_thinking { const char *tool; };
const char *(msg_mistake_in_thinking)(struct arena *arena, struct msg_mistake_in_thinking values);
#define msg_mistake_in_thinking(arena, with_tool) msg_mistake_in_thinking(arena, (struct msg_mistake_in_thinking){ with_tool })

struct msg_mistake_half_escaped { const char *param; const char *tool; };
const char *(msg_mistake_half_escaped)(struct arena *arena, struct msg_mistake_half_escaped values);
#define msg_mistake_half_escaped(arena, with_param, with_tool) msg_mistake_half_escaped(arena, (struct msg_mistake_half_escaped){ with_param, with_tool })

struct msg_mistake_unsupported { const char *param; const char *tool; };
const char *(msg_mistake_unsupported)(struct arena *arena, struct msg_mistake_unsupported values);
#define msg_mistake_unsupported(arena, with_param, with_tool) msg_mistake_unsupported(arena, (struct msg_mistake_unsupported){ with_param, with_tool })

const char *msg_mistake_invented(struct arena *arena);

const char *msg_mistake_only_thinking(struct arena *arena);

struct msg_mistake_too_many { const char *limit; };
const char *(msg_mistake_too_many)(struct arena *arena, struct msg_mistake_too_many values);
#define msg_mistake_too_many(arena, with_limit) msg_mistake_too_many(arena, (struct msg_mistake_too_many){ with_limit })
