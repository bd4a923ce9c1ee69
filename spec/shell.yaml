# yaml-language-server: $schema=../generated/schema.json#/definitions/shell
# Pieces of commands that several routes share. shellcheck reads the result, in generated/commands.sh.
# The generator adds {@skipped_glob}, {@skipped_list} and {@skipped_names}, made from `skipped` in explore.yaml.

snippets:
  rg_files: --no-config --hidden --no-require-git -g '!{@skipped_glob}'{rg_names}{rg_clineignore}
  find_prune: \( {@skipped_names}{find_ignored} \) -prune -o
  # Folders are printed twice: only GNU find can mark them otherwise without -exec.
  find_print: -print -type d -print
  # BusyBox has all of these options.
  find_grep: "{msys_as_typed}find -H {path} {@find_prune} -type f{find_names} -exec grep -IEH{grep_case}"

  # For PowerShell, 5.1 included. `walk FOLDER DEPTH` prints paths as find does, each folder with a final slash.
  ps_walk: >-
    trap { "find: $_"; exit 2 }; $null = Get-Item -Force -ErrorAction Stop -LiteralPath {path};
    function walk($path, $depth) {
    if (Test-Path -PathType Leaf -LiteralPath $path) { return $path };
    foreach ($entry in Get-ChildItem -Force -ErrorAction Ignore -LiteralPath $path) {
    $below = $path.TrimEnd('/') + '/' + $entry.Name;
    if (!$entry.PSIsContainer) { $below; continue }; "$below/";
    if ($depth -ne 1 -and !$entry.LinkType -and $entry.Name -notin {@skipped_list}{ps_ignored}) { walk $below ($depth - 1) } } };
  # Prints as grep -nH does. A line with a NUL is from a binary file.
  ps_grep: >-
    Where-Object { $_ -notlike '*/' } | ForEach-Object { $file = $_;
    foreach ($found in Select-String -CaseSensitive -Encoding UTF8 -Context {@context_lines} -ErrorAction Ignore
    -LiteralPath $file -Pattern {ps_regex} | Where-Object Line -notmatch '\x00') {
    $n = $found.LineNumber - $found.Context.PreContext.Count;
    foreach ($line in $found.Context.PreContext) { "$file-$n-$line"; $n++ }; $file + ':' + $n + ':' + $found.Line;
    foreach ($line in $found.Context.PostContext) { $n++; "$file-$n-$line" } } }; exit 0
  # Select-String would report a bad pattern for each file, or for none.
  ps_check_regex: $null = [regex]({ps_regex});
