# yaml-language-server: $schema=../generated/schema.json#/definitions/mentions
# What the user can name with @ in a message, and how it is fetched. docs/mentions.md explains the rules.

most_mentions: 20
most_folder_files: 20
all_bytes: 200000
file_bytes: 51200
listing_bytes: 2000
unknown_bytes: 20000

# So an import, a decorator's argument and curl's name=@file hold no mention.
not_after: "'\"/\\@=.-+"
punctuation: [".", ",", ";", ":", "!", "?", ")", "]", "}", ">", "'", '"', "`", "*", "#", "…", "’", "”", "»", "。", "，", "、", "；", "：", "！", "？", "）", "」"]
interruptions: [Operation aborted, Command aborted]

# A kind's name is stored in sessions.
kinds:
  file: {form: file, tag: file_content, attribute: path, tool: read_file}
  folder: {form: folder, tag: folder_content, attribute: path, tool: list_files}
  url: {form: url, starts: ["https://", "http://"], tag: url_content, attribute: url, tool: web_fetch}
  # Both commands print their summary last, since pi keeps the end of a long output.
  git-changes:
    form: name
    tag: git_working_state
    label: [git, changes]
    command: >-
      git rev-parse --git-dir >/dev/null &&
      git --no-pager diff --no-color --no-ext-diff --cached --{git_pathspecs} &&
      git --no-pager diff --no-color --no-ext-diff --{git_pathspecs} &&
      git --no-optional-locks status --short --branch --{git_unignored}
    powershell_command: >-
      git rev-parse --git-dir >$null; if (!$?) { exit 1 };
      git --no-pager diff --no-color --no-ext-diff --cached '--'{git_pathspecs};
      git --no-pager diff --no-color --no-ext-diff '--'{git_pathspecs};
      git --no-optional-locks status --short --branch '--'{ps_git_unignored}
  commit:
    form: hash
    tag: git_commit
    attribute: hash
    label: [git, commit, "{subject}"]
    command: >-
      git cat-file -e {subject}'^{{commit}}' 2>/dev/null || exit 0;
      git --no-pager show --no-color --no-ext-diff --format= {subject} --{git_pathspecs} &&
      git --no-pager log --no-color -1 --format=medium {subject} -- &&
      git --no-pager show --no-color --format= --stat {subject} --{git_unignored}
    powershell_command: >-
      git cat-file -e ({subject} + '^{{commit}}') 2>$null; if ($LASTEXITCODE) { exit 0 };
      git --no-pager show --no-color --no-ext-diff --format= {subject} '--'{git_pathspecs};
      git --no-pager log --no-color -1 --format=medium {subject} '--';
      git --no-pager show --no-color --format= --stat {subject} '--'{ps_git_unignored}
  problems: {form: name, reply: pi has no list of an editor's problems. Running the compiler or linter shows them.}
  terminal: {form: name, reply: "pi has no editor's terminal. A command that the user runs with ! is shown."}
