# yaml-language-server: $schema=../generated/schema.json#/definitions/shell
# Pieces of commands that several routes share. shellcheck reads the result, in generated/commands.sh.
# The generator adds {@skipped_glob} and {@skipped_names}, made from `skipped` in explore.yaml.

snippets:
  rg_files: --no-config --hidden --no-require-git -g '!{@skipped_glob}'{rg_names}{rg_clineignore}
  find_prune: \( {@skipped_names}{find_ignored} \) -prune -o
  # Folders are printed twice: only GNU find can mark them otherwise without -exec.
  find_print: -print -type d -print
  # BusyBox has all of these options.
  find_grep: find -H {path} {@find_prune} -type f{find_names} -exec grep -IEH{grep_case}
