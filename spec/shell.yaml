# yaml-language-server: $schema=../generated/schema.json#/definitions/shell
# Pieces of commands that several routes share. shellcheck reads the result, in generated/commands.sh.

snippets:
  # Exit status 1 means no match, which is a result; any other is an error.
  or_no_match: 2>&1 || [ $? = 1 ]
  first_matches: |
    awk 'NR <= 400 { print substr($0, 1, 500) } END { if (NR > 400) print "(cut at 400 lines of " NR ")"; if (!NR) print "No matches." }'
  # Only some builds of grep have -P.
  grep_mode: m=-E; echo | grep -qP '' 2>/dev/null && m=-P
  print_entry: -type d -exec printf '%s/\n' {} + -o -exec printf '%s\n' {} +
