# yaml-language-server: $schema=../generated/schema.json#/definitions/resume
# How Cline stores its tasks, for /cline resume.

# Today's sessions: the first of these places that applies has a folder for each, with these files.
sessions: [$CLINE_SESSION_DATA_DIR, <data>/sessions]
manifest_file: "{id}.json"
messages_file: "{id}.messages.json"
compaction_file: "{id}.compaction.json"

# Older tasks: below the data folder and each editor's storage (see setup.yaml), a list and a folder for each task.
task_index: state/taskHistory.json
tasks: tasks
history_file: api_conversation_history.json
screen_file: ui_messages.json
# Where the first message names the project, for a task that the list lacks.
task_folder: {from: "# Current Working Directory (", through: ") Files"}

# What the user typed stands in one of these elements.
user_tags: [task, user_input, user_command, user_message, feedback, answer]
# A text that starts with one of these is Cline's own, and only what the user typed is kept of it.
boilerplate:
  - "[TASK RESUMPTION]"
  - "[ERROR] You did not use a tool"
  - "[The user has switched to ACT MODE"
  - "(The user did not provide a new message."
  - New instructions for task continuation
  - New message to respond to with
  - You seem to be having trouble proceeding.
  - The user provided the following feedback
  - The user provided additional content
  - The user has provided feedback on the
  - Skipping tool [
  - Tool [
  - "# TODO LIST UPDATE REQUIRED"
  - "# TODO LIST CREATION REQUIRED"
  - "# TODO LIST RECOMMENDED"
  - "# Todo List (Optional"
  - "# task_progress"
# A text that starts with one of these is kept, and may end with what the user typed.
before_user_text:
  - <explicit_instructions
  - The user denied this operation
  - Command is still running in the user's terminal.
# Left out at the start of a text, and at its end.
notes:
  - {from: <environment_details>, through: </environment_details>}
  - {from: <mode_notice>, through: </mode_notice>}
  - {from: <explicit_instructions type="summarize_task">, through: </explicit_instructions>}
  - {from: <explicit_instructions type="condense">, through: </explicit_instructions>}
  - {from: <explicit_instructions type="new_task">, through: </explicit_instructions>}
  - {from: <explicit_instructions type="new_rule">, through: </explicit_instructions>}
  - {from: <explicit_instructions type="report_bug">, through: </explicit_instructions>}
  - {from: "[Response interrupted by ", through: "]"}
  - {from: "(File has ", through: " lines total.)"}

# The header of a result starts with "[" and the tool's name, and ends with this.
header_end: "] Result:"
failures: [The tool execution failed, The user denied this operation]
# Left out of the result of an edit or a write.
echoes:
  - {from: <final_file_content, through: </final_file_content>}
  - {from: <file_content, through: </file_content>}
  - {from: "Here is the full, updated content", through: "saved:"}
  - {from: "Please note:\n1. You do not need", through: to ensure accuracy.}
  - {from: "IMPORTANT: For any future changes", through: to ensure accuracy.}
  - {from: Now that you have the latest state, through: as a fallback.)}

# A task that would fill more than `most` percent of the model's window is compacted to its latest `kept` percent,
# and a digest of at most `digest` percent.
window: {most: 85, kept: 40, digest: 15}
