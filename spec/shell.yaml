# yaml-language-server: $schema=../generated/schema.json#/definitions/shell
# Pieces of commands that several routes share. shellcheck reads the result, in generated/commands.sh.

snippets:
  # Exit status 1 means no match, which is a result; any other is an error.
  or_no_match: "|| [ $? = 1 ]"
  rg_files: --no-config --hidden --no-require-git -g '!{.git,node_modules}'{rg_names}{rg_clineignore}
  find_prune: \( -name .git -o -name node_modules{find_ignored} \) -prune -o
  # find cannot tell grep's "no match" from an error, so its status is dropped. BusyBox has all of these options.
  find_grep: find -H {path} \( -name .git -o -name node_modules{find_ignored} \) -prune -o -type f{find_names} -exec grep -IEH{grep_case}
