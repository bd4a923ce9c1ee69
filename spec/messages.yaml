# yaml-language-server: $schema=../generated/schema.json#/definitions/messages
# Sentences by id. Reword `say` freely; `texts` and `numbers` name the values that the code passes, in any order.
# The user sees only the first line of a message to the model.

messages:
  # A change that was refused. Each reason below is inserted into one of the first two messages.
  not_changed:
    texts: [path, reason]
    say: "{path} was not changed: {reason}"
  patch_not_applied:
    texts: [reason]
    say: "The patch was not applied: {reason}"
  no_part_applied:
    texts: [refusal]
    say: |
      {refusal}
      No part of the patch was applied.

  # What the model calls one part of a change, and places in a file.
  part_block: {numbers: [number], say: "block {number}"}
  part_hunk: {numbers: [number], say: "hunk {number}"}
  part_edit: {numbers: [number], say: "edit {number}"}
  one_line: {texts: [list], say: "line {list}"}
  several_lines: {texts: [list], say: "lines {list}"}
  and_more: {texts: [list], say: "{list} and more"}

  # Reasons that lie in the file or the session.
  file_missing: there is no such file.
  file_not_regular: it is not a regular file.
  file_not_text: |
    it is not UTF-8 text, and editing it here would damage it.
    Use a command instead.
  file_too_large:
    numbers: [mib]
    say: |
      it is larger than the limit of {mib} MiB for edits.
      Use a command instead.
  file_exists: it exists already, so it cannot be added.
  file_has_content: it exists, so give the text to replace or a line to insert at.
  file_may_exist: |
    pi could not tell whether it exists already.
    If you mean to create or replace it, write it as a whole file.
  file_unseen: |
    pi could not read all of it, and this kind of edit needs that.
    Give the whole lines to replace instead.
  target_exists: {texts: [target], say: "{target} exists already."}
  needs_write: this edit needs pi's write tool, which is switched off.
  needs_edit: |
    pi's tools may work on another disk, and its edit tool is switched off or cannot make this change.
    Read the file and write it whole.
  needs_shell: deleting and moving need pi's bash or powershell tool, and both are switched off.

  # The shell, for the system prompt.
  shell_git_bash: Git Bash (bash syntax, not cmd or PowerShell; write paths with /)
  shell_wsl: bash in WSL (Linux programs; C:\ is /mnt/c there, so use relative paths in commands)
  shell_powershell: PowerShell (may be 5.1, so join commands with ; and not &&)

  # Reasons that lie in how the change is written.
  diff_form: |
    Write each block as:
    ------- SEARCH
    old lines
    =======
    new lines
    +++++++ REPLACE
  no_block: the diff holds no block.
  no_divider: {texts: [part], say: "{part} has no ======= line."}
  no_end_marker: {texts: [part], say: "{part} has no proper end marker."}
  lines_after_end: {texts: [part], say: "{part} has its new lines after its end marker."}
  stray_marker: {numbers: [line], say: "line {line} of the diff is a marker outside any block."}
  unclear_divider:
    texts: [part]
    say: |
      it is unclear which ======= line divides {part}.
      Copy the old lines exactly, and use one divider.
  too_many_changes:
    numbers: [limit]
    say: |
      it makes more than {limit} changes to one file.
      Send it in parts, or use a command.
  other_file: |
    the diff is a patch that does more than update one file.
    Send it as a patch.
  half_pair: each edit needs an oldText and a newText.
  entry_elsewhere: |
    an entry names another file.
    Send a call for each file.
  no_new_text: the new text is missing.
  text_and_line: give either text to replace or a line to insert at, not both.
  patch_envelope: it needs one *** Begin Patch line and, after it, one *** End Patch line.
  patch_no_file: |
    it names no file.
    Start each with *** Add File:, *** Update File: or *** Delete File:
  patch_no_path: {numbers: [line], say: "its line {line} names no file."}
  patch_unknown_header: {numbers: [line], say: "its line {line} is not a known header."}
  patch_stray_line: {numbers: [line], say: "its line {line} belongs to no added or updated file."}
  patch_needs_plus:
    numbers: [line]
    say: its line {line} is part of an added file, so it must start with +.
  patch_too_many_files: {numbers: [limit], say: "it has more than {limit} files."}
  patch_path_twice: {texts: [path], say: "it names {path} twice."}
  patch_path_controls: {texts: [path], say: "it names {path} with control characters."}
  patch_with_commands: |
    it shares a command with other steps, so none of them was run.
    Send the patch by itself, and the other steps after it.

  # Reasons that lie in where the change belongs.
  no_match: {texts: [part], say: "{part} does not match the file."}
  no_match_below:
    texts: [part]
    numbers: [line]
    say: "{part} does not match the file from its @@ line, line {line}, down."
  closest_follow:
    texts: [lines]
    say: The closest is at {lines}; a read from there follows.
  closest_at: {texts: [lines], say: "The closest is at {lines}."}
  file_empty: The file is empty.
  several_places:
    texts: [part, lines]
    say: |
      {part} fits several places, at {lines}.
      Add neighbouring lines until it fits only the one you mean.
  empty_search:
    texts: [part]
    say: |
      {part} does not say where its lines go, which suits only an empty file.
      Give the lines next to which the new ones belong.
  overlap:
    texts: [part, other]
    numbers: [line]
    say: |
      {part} overlaps {other} at line {line}.
      Merge them into one.
  no_such_line:
    numbers: [count]
    say: it has {count} lines, so nothing can be inserted at the line given.
  no_change: the new text is the same as the old.

  # A suspect change (docs/edits.md). The model gets each reason that applies, then how to confirm the change.
  suspect:
    texts: [reasons]
    say: |
      {reasons}
      If it is just what you mean, send the same call again unchanged, and it will run.
  suspect_placeholder:
    texts: [comment]
    say: |
      "{comment}" seems to stand for text that was left out, and that text would be lost.
      Write it all out, or edit only the lines that change.
  suspect_cut_notice:
    texts: [notice]
    say: |
      the text ends in pi's notice "{notice}", so it comes from a view that was cut short.
      Edit only the lines that change, or read the rest first.
  suspect_lost_bytes: |
    it is binary or not UTF-8, and the write would replace it with UTF-8 text.
    Change it with a command that keeps its format and encoding, or write to another path.
  suspect_unchecked:
    texts: [reason]
    say: |
      what the write would destroy cannot be checked: {reason}
      Write to another path, unless all that the file holds may go.
  suspect_notebook: |
    the notebook would no longer be valid JSON.
    Each line of a cell is a JSON string: escape its quotes and line breaks, and mind the commas.
  suspect_pictures: |
    this would drop pictures that the notebook holds, and that you were not shown.
    Edit only the lines that change, unless the outputs are to be cleared.
  saves_stand_in: |
    the text holds a stand-in from a read, which would be saved in place of a picture.
    Edit only the lines that change. To drop a picture, leave out its whole output or attachment.
  suspect_unseen:
    texts: [lines]
    say: |
      you have seen only a part of it, and this would drop {lines}, which you were not shown.
      Edit only the lines that change, or read the rest first.
  rest_of_file: the rest
  suspect_changed: |
    someone else has changed it since you could last see it, and this would undo that.
    Read it again, or edit only the lines that change.
  suspect_stale:
    texts: [lines]
    say: |
      it has changed since you last saw it, at {lines}, and this would undo that.
      Read it again, or edit only the lines that change.
  changed_while_waiting: |
    someone else changed it while this call waited, and the write would undo that.
    Read it again, or edit only the lines that change.
  suspect_unread: |
    this reply also asks to read it, so the text was written before the result was known.
    Look at that result first.
  suspect_backslashes: |
    the text is one line with \n in place of line breaks.
    Send it with real line breaks, and without escapes.
  suspect_entities:
    texts: [line]
    say: |
      the text is escaped as XML, as in `{line}`, and the entities would be saved as they are.
      Send it with plain <, > and &.
  suspect_noise:
    texts: [token]
    say: |
      "{token}" looks like a model's control token, and would be saved in the file.
      Send it without that token.
  suspect_markup:
    texts: [marker]
    say: |
      the line "{marker}" looks like markup of a diff, and would be saved in the file.
      Send it without that line.

  # What follows pi's result of a change, on the same line.
  changed: {texts: [lines], say: "Changed: {lines}."}
  changed_leniently: {texts: [lines, how], say: "Changed: {lines} ({how})."}
  unchanged: It holds what it held before.
  sent_unchecked: The file could not be checked first, so your text was matched as written.
  lenient_indentation: matched ignoring indentation
  lenient_numbers: copied line numbers removed
  lenient_lookalikes: matched with look-alike quotes, dashes or spaces
  lenient_blank_lines: matched ignoring blank lines
  lenient_entities: XML entities decoded
  lenient_line_hint: placed by its line number
  lenient_neighbours: a block that fits several places put between the blocks around it
  lenient_end_marker: a stray marker taken as the end of a block
  lenient_anchor: an @@ line that is not in the file ignored
  lenient_crlf: the file's CRLF line endings kept
  lenient_bom: the file's BOM kept

  bad_multi_block: PI_CLINE_MULTI_BLOCK must be edit or write; correct or unset it.
  no_such_skill:
    texts: [name, known]
    say: |
      There is no skill named '{name}'.
      The skills are: {known}.

  # Reads (docs/results.md). The first three stand inside a JSON string, before a ].
  picture_at: {numbers: [line], say: "picture, line {line}"}
  picture_over: {numbers: [first, last], say: "picture, lines {first}-{last}"}
  long_line_at: {numbers: [line], say: "line {line}, a picture or other text so long that only a command can print it"}
  file_is: {texts: [path, what], say: "{path} is {what}."}
  one_line_notebook: a notebook on one line, too long for a read
  binary_or_utf16: a binary file, or text in UTF-16
  other_encoding: text in another encoding than UTF-8, or a binary file
  extract_with: {texts: [command], say: "To see what it holds, run: {command}"}
  install_first: {texts: [advice, program], say: "{program} is not installed here. {advice}"}
  convert_with:
    texts: [path, encoding]
    say: "`file {path}` tells more. If it is text, run: iconv -f {encoding} -t UTF-8 {path}"
  its_encoding: ENCODING
  some_not_utf8:
    texts: [advice]
    say: "(This file is not all UTF-8, so \uFFFD stands for some of its bytes. {advice})"

  # Refused requests and their retries.
  level_left_out: left to the model
  cannot_save: {texts: [path, reason], say: "Cannot save {path}: {reason}."}
  external_call_unusable:
    texts: [reason]
    say: "The model's tool call cannot be used: {reason}"
  doctor_retried: {texts: [how], say: "The service refused a request, which was mended: {how}."}
  doctor_thinking_off: thinking off
  doctor_probe: Reply with the word OK.

  # What a value must be, to follow "must be".
  expect_text: text
  expect_int: a whole number
  expect_number: a number
  expect_bool: true or false
  expect_json: valid JSON
  expect_array: a JSON array
  expect_object: one JSON object
  expect_single: a single value, not a list or an object
  expect_path: one path, without line breaks or control characters
  expect_choice: {texts: [choices], say: "one of {choices}"}

  # What is wrong with JSON, to follow "it is".
  json_invalid: not valid JSON
  json_too_deep: {numbers: [limit], say: "nested deeper than the limit of {limit} levels"}
  too_many_values: too many
  not_a_named_object: not one object with a name

  # Parts of the prompt. prompt.yaml has the rest.
  details:
    texts: [sections]
    say: |
      <environment_details>
      {sections}
      </environment_details>
  details_time:
    texts: [time]
    say: |
      # Current Time
      {time}
  details_workspace:
    texts: [cwd, files, programs]
    say: |
      # Current Working Directory ({cwd}) Files
      {files}

      # Detected CLI Tools
      {programs}
  details_usage:
    numbers: [used, thousands, percent]
    say: |
      # Context Window Usage
      {used} / {thousands}K tokens used ({percent}%)
  files_not_listed: (not listed)
  more_files: (There are more files than these.)
  no_files: (no files)
  no_programs: (none)
  foreign_parameters: For the following tools, write arrays and objects as JSON.
  foreign_definitions: {texts: [json], say: "Definitions: {json}"}
  use_instead:
    texts: [tool, other]
    say: |
      {tool} was not run: this session has the tool {other} for that job.
      Call {other} with its own parameters.
  params_ignored: {texts: [params], say: "(This tool has no {params}, so that was ignored.)"}
  mcp_tools:
    texts: [tool, lookup]
    say: |
      MCP TOOLS

      Call these with {tool}, by the server's and the tool's name. {lookup}
  mcp_lookup_script: 'To learn the arguments, run the codemode script: return await api("server.tool")'
  mcp_lookup_search: To learn the arguments, load the tool with tool_search.
  mcp_server: {texts: [name], say: "Server {name}:"}
  mcp_more: {numbers: [count], say: "and {count} more"}
  kind_schema: {texts: [json], say: "schema {json}"}
  later_calls: "[the later calls of that reply]"
  result_pruned: The call was made. Its result has since been removed from the context.
  the_call: The call
  call_for: {texts: [call, subject], say: "{call} for '{subject}'"}
  call_in: {texts: [call, subject], say: "{call} in '{subject}'"}

  # While a turn runs.
  receiving: {texts: [tool, size], say: "Receiving {tool} ({size} kB)"}
  a_call: a call
  pause: {texts: [seconds], say: "Cline asks for a pause of {seconds} s"}

  # Errors that end a turn. errors.yaml has those of the service.
  no_credential:
    then: final
    say: There is no Cline credential; run /login and choose Cline, or set CLINE_API_KEY to a key from https://app.cline.bot (Settings, API Keys).
  bad_credential:
    then: final
    say: The Cline API key holds control characters, spaces or other characters that no key has; copy it again into /login or CLINE_API_KEY.
  images_dropped:
    numbers: [count]
    say: "Cline does not take so many or such images, so the model no longer sees {count} of them. The session keeps them all."
  login_ended: {then: final, say: "Your Cline sign-in has ended; run /login to sign in again."}
  login_not_renewed: {texts: [fault], say: "Your Cline sign-in could not be renewed just now, and is kept. {fault}"}
  bad_origin:
    texts: [variable]
    then: final
    say: "{variable} must be an https:// origin without a user name; plain HTTP is allowed only for loopback. Correct or unset it."
  bad_header:
    then: final
    say: A header configured for Cline in pi has control characters or a bad name; correct it in models.json or in the extension that adds it.
  ca_file_unreadable:
    texts: [variable]
    then: final
    say: "{variable} names a CA file that cannot be read; correct or unset it."
  bad_dialect_variable: {then: final, say: "PI_CLINE_DIALECT must be xml or native; correct or unset it."}
  bad_saved_dialect: {then: final, say: "The saved dialect must be xml or native; choose one with /cline dialect."}
  settings_newer:
    texts: [file]
    then: final
    say: pi-cline/{file} in pi's agent folder is from a newer pi-cline; update pi-cline, or delete the file.
  cline_file_skipped: {texts: [path, reason], say: "Cline's file {path} was skipped: {reason}."}
  cline_file_damaged: it is not the JSON that Cline writes, in UTF-8 and with no comment or trailing comma
  cline_file_too_large: {numbers: [mib], say: "it is larger than {mib} MiB"}
  settings_unreadable:
    texts: [file, reason]
    then: final
    say: pi-cline/{file} in pi's agent folder cannot be read ({reason}); mend or delete it.
  settings_malformed:
    texts: [file]
    numbers: [version]
    then: final
    say: "pi-cline/{file} in pi's agent folder is not JSON with \"version\": {version}; mend or delete it."
  pause_too_long:
    texts: [seconds]
    then: final
    say: Cline asks for a pause of {seconds} s, longer than pi waits; try again then, or pick another model with /model.
  request_too_large:
    numbers: [mib]
    then: final
    say: The conversation is larger than pi-cline's limit of {mib} MiB for a request; run /compact or /new.
  stuck_thinking:
    then: final
    say: "Stopped: the model sent only thinking and no answer, even after a nudge. Tell it how to go on, or pick another model with /model."
  stuck_refusals:
    numbers: [count]
    then: final
    say: Stopped after {count} mistakes in a row in the model's tool calls. Tell it how to go on, or pick another model with /model.
  stuck_idle:
    numbers: [count]
    then: final
    say: "Stopped: {count} rounds in a row changed nothing and brought nothing new. Tell the model how to go on, or pick another with /model."
  stuck_repeats:
    numbers: [count]
    then: final
    say: "Stopped: the model repeated the same call with the same result {count} times. Tell it how to go on, or pick another model with /model."

  # Parts of the messages in errors.yaml.
  api_error_unforeseen: {texts: [status, detail], say: "The request to Cline did not work{status}{detail}."}
  api_error_unnamed_model: {say: "the model"}
  api_error_balance: {texts: [dollars], say: " (balance {dollars})"}
  resets_in: {texts: [time], say: " and resets in {time}"}
  resets_at: {texts: [time], say: " and resets at {time}"}
  request_id: {texts: [id], say: " [request {id}]"}
  timed_out: {texts: [seconds], say: "timed out after {seconds} s"}
  event_is: {texts: [flaw], say: "an event is {flaw}"}
  limit_reply: {numbers: [mib], say: "{mib} MiB for a reply"}
  limit_event: {numbers: [mib], say: "{mib} MiB for one event"}
  limit_calls: {numbers: [count], say: "{count} calls in a reply"}

  # For programs that speak the protocol.
  cancelled: Cancelled.
  unknown_op: The request has no known op; rebuild pi-cline so that its two halves agree.
  id_in_use: A second request came with this one's id.
  request_unreadable: {texts: [flaw], say: "pi-cline cannot read the request: it is {flaw}."}
  bad_chat_request: A chat request needs a model with an id, messages and an absolute cwd.

  # Signing in.
  login_confirm: {texts: [code], say: "Confirm the code {code} there. Any device with a browser will do."}
  login_refused: {texts: [reason], say: "The sign-in was refused ({reason}); run /login again, or use an API key."}
  login_denied: The sign-in was denied in the browser; run /login to try again.
  login_expired: The sign-in code expired before it was confirmed; run /login for a new one.
  key_refused: Cline did not accept that API key; copy it again from https://app.cline.bot.

  # Commands that go on in the background.
  job_serving:
    texts: [access]
    say: |
      [Still running in the background, as a server or watcher. It ends with pi.
      {access}]
  job_unfinished:
    texts: [access]
    say: |
      [NOT FINISHED: it goes on in the background, so do not start it again. You will be told when it ends; to wait, run sleep.
      {access}]
  job_access:
    texts: [log, stop]
    say: |
      Further output goes to {log}
      To stop it, run: {stop}
  job_keeps_timeout: {texts: [access], say: "Its timeout still holds. {access}"}
  details_jobs:
    texts: [jobs]
    say: |
      # Background Commands
      {jobs}
  job_runs: {texts: [command, log, stop], say: "`{command}` still runs. Output: {log} To stop it: {stop}"}
  job_exited: {texts: [command, status, log], say: "`{command}` has ended with status {status}. Output: {log}"}
  job_killed: {texts: [command, log], say: "`{command}` was stopped, or reached its timeout. Output: {log}"}
  jobs_none: No command is running in the background.
  job_listed: {numbers: [number], texts: [command, log], say: "{number}. {command}  ({log})"}
  ask_job: Stop which command? Esc leaves them running
  jobs_all: All of them
  job_stopped: {texts: [command], say: "Stopped: {command}"}
  jobs_footer: {numbers: [count], extension: true, say: "{count} running (/cline jobs)"}
  git_has_no_editor: No editor can be opened here. Pass the text with -m or -F, keep it with --no-edit, or set GIT_EDITOR or GIT_SEQUENCE_EDITOR to a command such as true or sed.

  # /cline.
  menu_jobs: List and stop commands that still run
  slash_usage: Use /cline, or /cline with plan, act, resume [id], list [text], approve [off|risky|all], web [on|off], mcp [on|off], plan-model [id|off], act-model [id|off], handover, jobs [stop], org [name], dialect [xml|native|default], models or doctor [--live].
  menu_resume: Go on with a task from Cline
  resume_ask: Go on with which task?
  resume_older: Older tasks
  resume_item: {texts: [date, title, id], say: "{date}  {title}  ({id})"}
  resume_untitled: Untitled task
  resume_how: Go on with one by /cline resume ID.
  resume_none: {texts: [folder], say: "Cline has no task for {folder}."}
  resume_unknown: {texts: [id], say: "Cline has no task {id}. /cline resume lists those of this project."}
  resume_empty: {texts: [id], say: "Cline's task {id} has no messages to go on with."}
  resume_note:
    texts: [date]
    say: The conversation above is a task from Cline, of {date}. Files may have changed since.
  resume_note_elsewhere:
    texts: [note, folder, cwd]
    say: "{note} It ran in {folder}; the working directory is now {cwd}."
  resume_no_result: No result is on record. The call may not have run, and was not run again.
  resume_shared_result: See the result of the call before.
  resume_truncated: {numbers: [count], say: "Cline removed {count} messages here to save room."}
  resume_digest:
    texts: [said, files]
    say: |
      The start of this task was too long to keep. What was said in it, without the calls and their results:

      {said}

      Files changed in it: {files}
  resume_digest_user: {texts: [text], say: "User: {text}"}
  resume_digest_model: {texts: [text], say: "Assistant: {text}"}
  resume_digest_gap: (Some messages are left out here.)
  menu_plan: "Plan: look and plan, but change nothing"
  menu_act: "Act: make changes"
  menu_list: List the rules, workflows and skills (/cline list)
  menu_more: "More: organization, settings, jobs and checks"
  menu_org: Switch organization
  menu_dialect: Choose how this model calls tools
  menu_models: Refresh the model list
  menu_doctor: Check the setup
  choice_active: {texts: [choice], say: "{choice} (active)"}
  choice_current: {texts: [choice], say: "{choice} (current)"}
  account_user:
    texts: [user, organization]
    say: |
      Signed in as {user}
      Organization: {organization}
  account_personal: Personal
  account_balance: {texts: [amount], say: "Balance: {amount}"}
  account_balance_unknown: "Balance: not available just now"
  account_five_hours: five hours
  account_pass_used: {texts: [period, percent], say: "ClinePass, {period}: {percent}% used"}
  account_pass_resets: {texts: [used, time], say: "{used}, resets at {time}"}
  account_pass_unknown: "ClinePass: not available just now"
  account_no_pass: "ClinePass: no limits reported"
  ask_organization: Bill which account? This also applies to your other Cline apps.
  no_such_organization: {texts: [names], say: "You have no organization of that name; there are {names}."}
  ask_dialect: {texts: [model], say: "How should {model} call tools?"}
  dialect_xml: "xml: tags in the reply"
  dialect_native: "native: JSON functions"
  dialect_default: "default: whichever suits the model"
  dialect_in_use: {texts: [model, dialect, reason], say: "{model} uses the {dialect} dialect, {reason}."}
  dialect_usual: which is the default
  dialect_by_variable: as PI_CLINE_DIALECT says, which wins over a saved choice
  dialect_by_choice: by your saved choice; /cline dialect default undoes that
  dialect_of_family: the default for its family
  dialect_tools_unlisted: since the catalog does not say that it takes tools
  dialect_tools_refused: since the service refused JSON functions for it; /cline dialect default tries them again
  dialect_saved: {texts: [in_use], say: "Saved. {in_use}"}
  dialect_needs_model: The dialect is saved for a model; pick a Cline model with /model first.
  live_needs_model: The live check uses the current model; pick a Cline model with /model first.
  models_listed: {numbers: [count], say: "Cline lists {count} models."}
  catalog_odd: Cline sent an empty or odd model list, so the last good one stays.
  model_free_label: free; may be reserved for Cline's own apps
  model_pass: {texts: [name], say: "{name} (ClinePass)"}

  # The doctor.
  doctor_build:
    texts: [version, system, machine, cjson, curl, tls]
    say: pi-cline {version} on {system} {machine}, cJSON {cjson}, libcurl {curl}, {tls}
  doctor_no_tls: which has no TLS; install one that has, and rebuild
  spec_stale: >-
    pi-cline's spec/ has changed since the program was built, so the change has no effect yet.
    Run `npm run generate` in pi-cline's folder, then restart pi.
  doctor_installed: installed
  doctor_no_rg: not found, so searches use grep and ignore no files; install ripgrep
  doctor_bad_proxy: {texts: [variable], say: "{variable} is not a URL; set it like http://host:port"}
  doctor_no_proxy: "none"
  doctor_from: {texts: [variables], say: "from {variables}"}
  doctor_unreadable: {texts: [variable], say: "{variable} names nothing readable; correct or unset it"}
  doctor_system_certificates: the system's
  doctor_reachable: reachable
  doctor_reachable_elsewhere: reachable, at CLINE_API_BASE_URL
  doctor_not_checked: not checked, since the service cannot be reached
  doctor_accepted: accepted
  doctor_credential_in_pi: "note  credential: only pi can renew or resolve the stored one; run /cline doctor there"
  doctor_bad_settings: {texts: [fault], say: "FAIL  settings: {fault}"}
  doctor_models: {numbers: [count], say: "{count} models"}
  doctor_no_catalog: {texts: [fault], say: "{fault} Any model still works with --model."}
  doctor_spends:
    texts: [model]
    say: "The live check now spends credits: a few small requests to {model} in each dialect."
  live_check_task: Read greeting.txt, then edit it to correct the one misspelled word, then finish.
  live_check_report: {texts: [model, kind, steps, dollars], say: "{model}, {kind}: {steps}; {dollars}"}
  live_check_dialect: {texts: [dialect], say: "{dialect} dialect"}
  live_check_no_calls: no calls
  live_check_notice: {texts: [summary], say: "notice \"{summary}\""}
  live_check_failed: {texts: [tool], say: "{tool} (failed)"}
  live_check_answer: answer
  live_check_wrong_file:
    texts: [text]
    say: The file ended as "{text}". Try the other dialect with /cline dialect, and report this with a PI_CLINE_LOG.
  live_check_unfinished: The model did not finish. Try the other dialect with /cline dialect.
  simulated_saved: Saved.
  simulated_failed: There is no such file or tool here.

  # The command line.
  cli_usage: |
    usage: pi-cline COMMAND [OPTION...]

    Commands:
      translate  read a model's reply, or a PI_CLINE_LOG file, on stdin and print
                 the text and the pi calls as JSON; nothing is run or changed
      prompt     print the system prompt, and its size on stderr
      tools      print which pi tool each Cline tool goes to
      doctor     check the setup and print a fix for each failure
      documents  print the Documents folder, in which Cline keeps rules
      serve      speak JSON Lines on stdin and stdout, for pi's extension

    Options:
      --cwd DIR        translate, prompt: the working directory
      --tools A,B      translate, prompt, tools: the tools that pi declares
                       (default: read,write,edit,bash)
      --system FILE    translate, prompt: pi's own system prompt
      --explain        translate: say which syntax, route and match were taken
      --finish REASON  translate: stop (default) or length
      --dialect NAME   prompt: xml (default) or native
      --model ID       prompt: the model that it is for
      --live --model ID
                       doctor: also try a small task with a model; spends credits
      -h, --help       print this help
      -V, --version    print the version

    Exit status: 0 on success, 1 on failure, 2 for a wrong command line.
  cli_see_help: {texts: [fault], say: "{fault}; see pi-cline --help"}
  cli_no_command: no command given
  cli_unknown_command: {texts: [name], say: "unknown command {name}"}
  cli_unknown_option: {texts: [option], say: "unknown option {option}"}
  cli_needs_value: {texts: [option], say: "{option} needs a value"}
  cli_extra_argument: {texts: [word], say: "unexpected argument {word}"}
  cli_option_not_taken: {texts: [command, option], say: "{command} does not take --{option}"}
  cli_bad_finish: "--finish takes stop or length"
  cli_bad_dialect: "--dialect takes xml or native"
  cli_live_needs_model: "--live and --model go together, as in --live --model anthropic/claude-haiku-4.5"
  cli_cannot_write: {texts: [reason], say: "cannot write the output: {reason}"}
  cli_cannot_read: {texts: [path, reason], say: "cannot read {path}: {reason}"}
  cli_cannot_read_input: {texts: [reason], say: "cannot read the input: {reason}"}
  cli_input_too_large:
    numbers: [reply_mib, log_mib]
    say: the input is over the limit of {reply_mib} MiB for a reply, or {log_mib} MiB for a log
  cli_bad_cwd: {texts: [path, reason], say: "cannot use {path} as --cwd: {reason}"}
  cli_log_line_skipped: {texts: [flaw], numbers: [line], say: "line {line} of the log is {flaw}; skipped"}
  cli_log_without_reply: the log holds no reply; record a turn with PI_CLINE_LOG set
  cli_prompt_size: {numbers: [bytes], say: "{bytes} bytes"}
  cli_own_prompt_size: {numbers: [bytes], say: "{bytes} bytes, without pi's own part"}
  cli_tools_heading: CLINE TOOL                   OFFERED  GOES TO
  cli_shown_ends: shown; ends the turn
  cli_shown_goes_on: shown; the model carries on
  cli_fallback: the fallback
  cli_else_fallback: {texts: [tools], say: "{tools}else the fallback"}
  cli_pis_own_tool: pi's tool of this name

  # translate --explain.
  why_no_call: no call was found, so the reply is a final answer
  why_call: {texts: [name, syntax], numbers: [number], say: "call {number}: {name}, in the {syntax} syntax"}
  why_alias: {texts: [call, tool], say: "{call}, an alias of {tool}"}
  why_lenient: {texts: [names], say: "read leniently: {names}"}
  why_dropped: {texts: [header], say: "{header} is dropped"}
  why_route: {texts: [tool, outcome], numbers: [number], say: "route {number} ({tool}): {outcome}"}
  why_taken: taken
  why_undeclared: pi does not declare it
  why_no_program: its program is not installed
  why_no_skills: pi lists no skills
  why_needs: {texts: [param], say: "it needs {param}"}
  why_unfit: it has other parameters
  why_unreachable: pi has no such server or tool
  why_tried: it has been tried
  why_handler_declined: its handler found nothing
  why_fallback: no route applies, so the fallback answers
  why_forwarded: pi declares a tool of this name, so the call is forwarded
  why_fetch: {texts: [path], say: "{path} may be on another disk, so pi reads it first"}
  why_lines: {numbers: [number, line], say: "change {number}: whole lines, at line {line}"}
  why_part: {numbers: [number, line], say: "change {number}: part of a line, at line {line}"}

  # Said by the extension.
  pi_too_old:
    texts: [found, oldest]
    extension: true
    say: pi-cline needs pi {oldest} or later, and this is pi {found}; install @earendil-works/pi-coding-agent with npm to get the latest.
  binary_cannot_start:
    texts: [code]
    then: final
    extension: true
    say: Cannot start the pi-cline binary ({code}); rebuild it, or correct PI_CLINE_BIN.
  binary_did_not_start:
    texts: [said]
    then: final
    extension: true
    say: The pi-cline binary did not start ({said}); rebuild it, or correct PI_CLINE_BIN.
  binary_other_version:
    texts: [found, wanted]
    then: final
    extension: true
    say: The pi-cline binary is version {found}, but the extension is {wanted}; unset PI_CLINE_BIN or rebuild that binary, and restart pi.
  binary_unreadable:
    then: final
    extension: true
    say: The binary does not answer as pi-cline does; rebuild it, or correct PI_CLINE_BIN.
  binary_terminated:
    texts: [said]
    then: retry
    extension: true
    say: The pi-cline subprocess terminated ({said}); try again.
  binary_no_credentials: {extension: true, say: "The pi-cline binary returned no credentials; rebuild it."}
  build_failed:
    texts: [log]
    then: final
    extension: true
    say: pi-cline could not be built; the compiler's output is in {log}
  build_waiting: {extension: true, say: "Waiting for another pi to build pi-cline"}
  building: {extension: true, say: "Building pi-cline, once"}
  building_at: {numbers: [percent], extension: true, say: "Building pi-cline, once: {percent}%"}
  request_cancelled: {extension: true, say: "Cancelled."}
  session_closed: {extension: true, say: "The session was closed."}
  login_starting: {extension: true, say: "Asking Cline for a sign-in code..."}
  login_checking_key: {extension: true, say: "Checking the key..."}
  login_fetching_models: {extension: true, say: "Signed in. Fetching Cline's models..."}
  login_open_or_paste: {extension: true, say: "Press Enter to open the browser, or paste an API key:"}
  login_paste_instead:
    texts: [fault]
    extension: true
    say: |
      {fault}
      You can paste an API key instead:
  slash_description: {extension: true, say: "Cline account, Plan and Act, approval, web, dialect and doctor"}
  notice_description: {extension: true, say: "Shows a notice from the Cline provider. Not for models to call."}
  notice_carry_on: {extension: true, say: "Carry on."}

  # Calls that do not run. The user sees the first line of each.
  unread: |
    A tool call could not be read, so it was not run.
    Write it as a tag with the tool's name, and inside that one tag for each parameter.
  calls_repeat: |
    The reply began to repeat its calls, so they ran only once and the rest was dropped.
    Go on from the results above.
  text_repeats: |
    The reply began to repeat itself, so it was cut off and none of its calls ran.
    Take the next step now, briefly.
  external_text_repeats: {then: retry, say: "The model began to repeat itself, so its reply was terminated."}
  claim_held:
    texts: [tool]
    say: |
      {tool} was held back until the model has seen the results.
      Read them, then go on with the work or send it again.
  only_announced: |
    The reply announced a step but made no call.
    Take that step now, or give your final answer.
  cause_failed: {texts: [call], say: "{call} did not succeed"}
  cause_running: {texts: [call], say: "{call} had not ended"}
  dropped_after:
    texts: [call, cause]
    say: "{call} was dropped, because {cause}."
  left_after_turn: {texts: [calls], say: "(Not run, because the turn ends here: {calls})"}
  not_run_turn_ended: Not run, because the turn had ended before it. Send it again if it is still needed.
  not_run_after:
    texts: [cause]
    say: Not run, because {cause}. Send it again if it is still needed.
  not_run_surplus: Not run, because the reply repeated its calls or held too many.
  why_announces: it announces a step, so after a tool round the model would be nudged

  # Folded logs
  log_gap: {numbers: [from, to], say: "[lines {from}-{to} left out]"}
  log_gap_in_line: {numbers: [line], say: "[text of line {line} left out]"}
  log_gap_warnings: {numbers: [from, to, count], say: "[lines {from}-{to} left out; warnings among them: {count}]"}
  log_gap_failures:
    numbers: [from, to, count, first]
    say: "[lines {from}-{to} left out; more failure lines among them: {count}, the first at line {first}]"
  mention_left_out: {texts: [subject, reason], say: "Not attached: {subject}. {reason}"}
  mention_missing: There is no such file or folder.
  mention_over_limit: The message mentions more than is sent at once.
  mention_not_taken: Of a folder, only a limited amount of plain text is sent, and no links or files of secrets.
  mention_needs_shell: This pi session cannot run git.
  log_folded: {texts: [path], say: "[Log shortened. Full output: {path}]"}
  log_folded_after_cut: {texts: [path], say: "[Log shortened. Its start had already been cut off; all the rest: {path}]"}
  log_folded_from_ends:
    texts: [path]
    say: "[Log shortened. It is so large that only its start and end were searched for failures, and later line numbers are too low. Full output: {path}]"

  # Searches and listings. {path}, {glob} and {pattern} are the names of the parameters.
  no_matches: No matches.
  no_definitions: No definitions found.
  nothing_listed: No files found.
  search_shown_of: {numbers: [shown, count], say: "({shown} of {count})"}
  search_more_files: {numbers: [count], say: "and {count} more files"}
  no_matches_or_files: {texts: [glob], say: "No matches, or no file fits the {glob}."}
  glob_selects_nothing:
    texts: [glob, path]
    say: "Nothing was searched: no file below the {path} fits the {glob}, or all that do are ignored."
  search_secret: {numbers: [count], say: "({count} matching, not quoted: it may hold secrets)"}
  ask_for_secret: {texts: [path], say: "If the task needs those lines, give that file as {path}."}
  search_cut:
    numbers: [matches, files]
    say: ({matches} matches in {files} files; not all are shown.)
  search_cut_blindly:
    numbers: [matches, files]
    say: "(The output was cut: at least {matches} matches in at least {files} files.)"
  narrow_search: {texts: [path, glob, pattern], say: "Narrow the search with {path}, {glob} or a stricter {pattern}."}
  search_failed: {texts: [pattern, path], say: "Check the {pattern} and the {path}."}
  search_cut_by_extension: {extension: true, say: "(Another extension has cut this result, so not all of it is shown.)"}
  search_withheld:
    extension: true
    say: The output is withheld, since pi-cline could not remove ignored files from it. Try the call again.
  definitions_cut: (Not all definitions are shown.)
  narrow_definitions: {texts: [path], say: "Give one file as {path} for all of its own."}
  listing_cut: {numbers: [count], say: "(These are the {count} shallowest entries.)"}
  listing_cut_blindly: (The output was cut, so entries are missing at any depth.)
  narrow_listing: {texts: [path], say: "Give a subfolder as {path} for more."}
  listing_ignored: {numbers: [count], say: "(Ignored entries left out: {count})"}
  regex_not_posix: |
    The search was not run: rg is not installed, and grep cannot read this expression.
    Check its brackets, and write it without look-around, inline flags, line breaks, or nested or Unicode classes.

  # The screen.
  footer: {texts: [figure], say: "Cline {figure}"}
  footer_low: {texts: [figure], say: "Cline {figure}, running low"}
  footer_pass: {texts: [percent, period], say: "quota {percent}% used ({period})"}
  picker_title: {extension: true, say: "Pick an answer, or just type one"}
  widget_more: {numbers: [count], extension: true, say: "… and {count} more"}
  widget_done: {numbers: [count], extension: true, say: "✓ {count} done"}
  upcoming_call: {texts: [call], extension: true, say: "▸ {call}"}

  # A Cline user's set-up: rules, .clineignore, Plan and Act, approval and the web.
  rules_heading: The user's rules follow. Where two disagree, the later one holds.
  rule_heading: {texts: [path], say: "# Rule: {path}"}
  rule_for_paths: {texts: [path, globs], say: "# Rule: {path} (only for files that match {globs})"}
  not_utf8: it seems to be UTF-16 or binary; save it as UTF-8
  device_or_stream:
    texts: [path]
    say: |
      {path} is not a plain file on Windows, so it was left alone.
      A colon in a name starts a stream, and nul, con, aux, prn, com1 and lpt1 are devices with any ending. Use another name.
  clineignored:
    texts: [path]
    say: |
      {path} is listed in .clineignore, so it was left alone.
      Go on without it, or ask the user. Do not reach it by a command.
  listed_left_out: (Lines of files that .clineignore lists are left out.)
  clineignore_itself: ".clineignore was not changed: only the user edits it."
  clineignore_lifted:
    texts: [path]
    say: |
      {path} was not changed: .clineignore depends on it, and only the user lifts a rule.
      A file that .clineignore includes may gain patterns, but no line that starts with "!", and may lose none.
  clineignore_unreadable: {texts: [path, reason], say: "No file tool runs while {path} cannot be read: {reason}."}
  details_plan: |
    # Current Mode
    PLAN MODE: read, search and run commands that only look, such as git log; changes are refused. Present your plan with plan_mode_respond. Only the user can switch to Act.
  details_act: |
    # Current Mode
    ACT MODE: all tools work again.
  unknown_in_plan:
    texts: [tool]
    say: |
      {tool} was not run: this is Plan mode, and it is not known only to look.
      Use commands that only look, such as git log or ls, or leave this step for the plan.
  refused_in_plan:
    texts: [tool]
    say: |
      {tool} was not run: this is Plan mode, in which nothing is changed.
      Read and search as you need, then present your plan. Only the user can switch to Act, with /cline act.
  teach_risk_flag:
    texts: [tool, param, doc]
    say: Every {tool} needs the parameter {param}. {doc} The user is then asked first.
  approve_title: {texts: [tool], say: "Allow {tool}?"}
  approve_title_in_plan: {texts: [tool], say: "Allow {tool} in Plan mode? It may change things."}
  approve_always: {texts: [what], say: "Always allow {what} in this session"}
  always_changes: changes to files
  always_deletes: deleting and moving files
  approve_more_lines: {numbers: [count], say: "({count} more lines)"}
  nobody_to_ask:
    texts: [tool]
    say: |
      {tool} was not run: it needs the user's approval, and there is no screen to ask on.
      Go on without it, or say what is left to do. The user decides this with /cline approve or PI_CLINE_APPROVE.
  bad_setting: {texts: [source, values], then: final, say: "{source} must be one of: {values}."}
  setting_in_file: {texts: [name, file], say: "\"{name}\" in pi-cline/{file}"}
  setting_is: {texts: [name, value], say: "{name}: {value}"}
  setting_overruled: {texts: [saved, variable], say: "Saved {saved}, but {variable} is set and wins."}
  menu_approve: Choose what needs approval
  menu_web: Switch web search on or off
  ask_approve: "Ask before: nothing (off), flagged commands, deletes and moves (risky), or every change (all)"
  ask_web: Let the model search and fetch through Cline? What that costs is not published
  menu_mcp: Use Cline's MCP servers, or stop
  ask_mcp: Start the MCP servers that you have set up in Cline, in every pi session?
  mcp_offer: {numbers: [count], say: "MCP servers set up in Cline: {count}. They are not started; /cline mcp on hands them to pi."}
  mcp_count_off: {numbers: [count], say: "MCP servers: {count} not started (/cline mcp)"}
  mcp_in_use: {texts: [names], extension: true, say: "From Cline: {names}. /mcp shows how they fare."}
  mcp_none: {extension: true, say: No MCP server of Cline's is in use.}
  mcp_refused: {texts: [name, reason], extension: true, say: "pi does not take Cline's MCP server {name}: {reason}"}
  mcp_left_out: {texts: [name, reason], say: "Cline's MCP server {name} is left out: {reason}. Correct or disable it in Cline."}
  mcp_without_transport: it needs a command with the type stdio, or a url
  mcp_not_streamable: pi cannot speak SSE, which is also what a url without a type means; it needs the type streamableHttp
  mcp_needs_sign_in: {texts: [name], say: "Cline's OAuth sign-in for the MCP server {name} stays with Cline. If pi asks for one, sign in under /mcp."}
  menu_plan_model: Choose a model for Plan
  menu_act_model: Choose a model for Act
  ask_mode_model: {texts: [mode], say: "The model for {mode}. For one that is not listed: /cline {mode}-model ID"}
  mode_model_none: None of its own
  mode_model_is: {texts: [mode, model], say: "{mode} model: {model}"}
  mode_model_unknown: {texts: [model], say: "pi has no model {model} that you are signed in for. /model lists them; give a Cline model's id, or provider/id."}
  model_unavailable: {texts: [model], extension: true, say: "The model stays as it is, since {model} is not available. Sign in for it, or choose another."}
  new_session_title: {extension: true, say: "Go on in a fresh session that starts from this context? This one is kept"}
  new_session_yes: {extension: true, say: Start the new session}
  new_session_no: {extension: true, say: Stay here}
  new_session_later: {extension: true, say: "No new session was started. /cline handover still starts one from this context."}
  new_session_none: {extension: true, say: There is no context to hand over. /newtask writes one.}
  web_no_results: Nothing was found.
  web_cut: {numbers: [limit], say: "(Cut at {limit} kB.)"}
  web_page_status:
    texts: [text]
    numbers: [status]
    say: |
      The page answered with status {status}.
      {text}
  web_default_prompt: Give the main content of this page.
  web_tool_description: {extension: true, say: "Used by pi-cline for the model's web calls."}
  approve_yes: {extension: true, say: "Yes"}
  approve_no: {extension: true, say: "No"}
  approve_no_because: {extension: true, say: "No, and tell the model why"}
  approve_words: {extension: true, say: "What should the model do instead?"}
  not_approved_because:
    texts: [words]
    extension: true
    say: "The user did not approve this, so it was not run. They say: {words}"
  not_approved:
    extension: true
    say: |
      The user did not approve this, so it was not run.
      Ask what they would like instead.
  mode_description: {extension: true, say: "Switch Cline between Plan and Act"}
  mode_footer: {texts: [mode], extension: true, say: "Cline mode: {mode}"}
  mode_set: {texts: [mode], extension: true, say: "Mode: {mode}. It holds in this session."}
  mode_overruled: {extension: true, say: "PI_CLINE_MODE is set, and wins over the choice made here."}
  plan_title: {extension: true, say: "Pick what comes next, or type to go on planning"}
  plan_go_on: {extension: true, say: "Carry it out in Act mode"}
  plan_approved: {extension: true, say: "Go ahead with the plan."}
  compact_description: {extension: true, say: "Compact the conversation, as /compact does"}
  workflow_description: {texts: [path], extension: true, say: "Cline workflow from {path}"}
  skill_description: {texts: [path], extension: true, say: "Cline skill from {path}"}
  skill_folder: {texts: [folder], extension: true, say: "This skill's relative paths start at {folder}."}
  skill_pointer:
    texts: [path]
    extension: true
    say: This skill's instructions are in {path}. Read that file and follow it. Its relative paths start at its own folder.
  title_rules: {extension: true, say: Rules}
  title_workflows: {extension: true, say: Workflows}
  title_skills: {extension: true, say: Skills}
  title_hooks: {extension: true, say: Hooks}
  count_loaded: {numbers: [count], extension: true, say: "{count} loaded"}
  count_switched_off: {numbers: [count], extension: true, say: "{count} off"}
  count_left_out: {numbers: [count], extension: true, say: "{count} left out"}
  count_flawed: {numbers: [count], extension: true, say: "{count} to check"}
  more_warnings: {numbers: [count], extension: true, say: "… and {count} more; see /cline list"}
  list_empty: {extension: true, say: "No such rule, workflow, skill or hook was found."}
  command_loaded: {texts: [name, path], extension: true, say: "/{name} from {path}"}
  file_toggled_off: {texts: [path], extension: true, say: "{path} is switched off in Cline"}
  file_disabled: {texts: [path], extension: true, say: "{path} is switched off in its front matter"}
  front_matter_damaged: {texts: [path], extension: true, say: "{path} has front matter that is not valid YAML, so that is sent as text; correct it"}
  file_other_encoding: {texts: [path], extension: true, say: "{path} is not in UTF-8, so some of its letters are lost; save it as UTF-8"}
  toggles_damaged: {texts: [path], extension: true, say: "Cline's file {path} is damaged or unreadable, so what it switches off is loaded"}
  file_left_out: {texts: [path, reason], extension: true, say: "{path} is left out: {reason}"}
  file_not_utf8: {extension: true, say: "it seems to be UTF-16 or binary; save it as UTF-8"}
  file_links_to_secret: {extension: true, say: it is a link to a file that usually holds secrets}
  file_links_out: {extension: true, say: it is a link to something outside the project that is no Markdown or text file}
  file_over_limit: {numbers: [limit], extension: true, say: "it is larger than {limit} kB; split it"}
  file_not_plain: {extension: true, say: it is no plain file}
  file_without_text: {extension: true, say: it has no text}
  file_hidden: {extension: true, say: its name starts with a dot}
  file_ending: {texts: [endings], extension: true, say: "its name does not end in {endings}"}
  folder_too_large: {numbers: [limit], extension: true, say: "only {limit} files and folders are read from one place, and these come later"}
  folder_loops: {extension: true, say: it is a link to a folder that holds it or that is read already}
  folder_links_out: {extension: true, say: it is a folder outside the project; link to its files one by one}
  folder_not_rules: {extension: true, say: a folder of that name holds no rules}
  name_taken: {extension: true, say: its name is taken in pi}
  name_taken_by: {texts: [other], extension: true, say: "its name is taken by {other}"}
  project_declined: {extension: true, say: pi does not trust this project}
  rule_is_copy: {texts: [other], extension: true, say: "{other} has the same text"}
  rule_in_prompt: {extension: true, say: pi sends the same text already}
  rules_too_large: {numbers: [limit], extension: true, say: "all rules together are larger than {limit} kB; switch some off"}
  skill_without_file: {extension: true, say: it is no folder with a readable SKILL.md}
  hook_never_runs: {extension: true, say: pi-cline runs no hooks}
  hooks_found: {texts: [folders, manual], extension: true, say: "pi-cline does not run Cline's hooks in {folders}. See {manual}"}

  # Choosing the binary.
  binary_account: {texts: [path, why], extension: true, say: "binary: {path} ({why})"}
  binary_why_variable: {extension: true, say: "named by PI_CLINE_BIN"}
  binary_why_local: {extension: true, say: "built here from the present sources"}
  binary_why_shipped: {extension: true, say: "shipped, and made from these very sources"}
  binary_why_built: {extension: true, say: "just built, since no other would do"}
  binary_stale: {texts: [path], extension: true, say: "{path} is older than the sources"}
  binary_edited: {extension: true, say: "the sources differ from those of the shipped binary"}
  binary_none_shipped: {texts: [platform], extension: true, say: "none is shipped for {platform}"}
  binary_passed_over: {texts: [path, said], extension: true, say: "{path} does not start: {said}"}
  windows_needs_package:
    then: final
    extension: true
    say: 'This copy of pi-cline has no pi-cline.exe that matches it, and Windows cannot build one. Take it out with "pi remove", and install the release package: "pi install npm:pi-cline", or "pi install" with the folder that its .tgz unpacks to.'
  windows_blocks_binary:
    texts: [said]
    then: final
    extension: true
    say: "Windows did not start pi-cline.exe ({said}); allow it in your virus scanner or application control, or install pi-cline again."
  needs_libcurl:
    texts: [command]
    then: final
    extension: true
    say: "pi-cline needs libcurl. Run this, then try again: {command}"
  build_disk_full:
    then: final
    extension: true
    say: "pi-cline could not be built: the disk is full. Free some space, then try again."
  package_changed:
    texts: [detail]
    then: final
    extension: true
    say: The files of pi-cline have changed or cannot be used ({detail}). Run /reload, or restart pi.
