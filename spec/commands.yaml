# yaml-language-server: $schema=../generated/schema.json#/definitions/commands
# What the programs of a shell command do. Plan mode runs those that only look or read, so leave out any in doubt.
# setup.yaml lists the programs that delete, and those that run another.

harmless_variables: [CDPATH=, IFS=, LC_ALL=C, LANG=C, NO_COLOR=1, PAGER=cat, GIT_PAGER=cat, MSYS2_ARG_CONV_EXCL=*]
streams: [/dev/null, /dev/stdin, /dev/stdout, /dev/stderr]

versioned:
  [node, npm, npx, pnpm, bun, deno, tsc, python, python3, pip, pip3, uv, poetry, ruby, gem, php, composer, perl,
   java, javac, dotnet, cargo, rustc, gcc, g++, cc, clang, make, cmake, meson, ninja, git, gh, docker, psql, curl]
exact_looks: [node -v, npm -v, pnpm -v, tsc -v, python -V, python3 -V, ruby -v, php -v, java -version]

programs:
  # The shell's own
  - {names: [cd, pushd, popd], does: looks, enters: true}
  - {names: [":", "true", "false", echo, pwd, exit, break, continue, case, type, sleep], does: looks}
  - {names: [printf], does: looks, skip: 1, unknown_words: ["-v*", "*%n*"]}
  # bash runs a substitution in the subscript of a name that it tests, and a variable such as PATH changes what runs.
  - {names: [test, "["], does: looks, unknown_words: [-v]}
  - {names: ["[["], does: looks, unknown_words: [-v, -eq, -ne, "-[lg][te]"]}
  - {names: [for], does: looks, unknown_words: ["[A-Z]*[A-Z]", '*\[*[$`]*']}
  - {names: [read], does: looks, unknown_words: ["*[!a-z_-]*"]}
  - {names: [set], does: looks, values: [-o], unknown_from: 1, unknown_with: [-k, -a], unknown_words: [keyword, allexport]}

  # Runners
  - {names: [sh, bash, dash, ash, zsh, ksh], does: looks, runs: script, script_options: [-c], values: [-o, -O], leading_options: [-c, -l, -e, -u, -x]}
  - {names: [cmd], does: looks, runs: cmd, script_options: [/c, //c, /k, //k], leading_options: [/d, /s, /q, //d, //s, //q]}
  - names: [powershell, pwsh]
    does: looks
    runs: powershell
    script_options: [-Command, -c, /Command, /c]
    values: [-ExecutionPolicy, -ep, -ex, -WindowStyle, -OutputFormat]
    leading_options: [-NoProfile, -nop, -NoLogo, -NonInteractive, -noni]
  - {names: [eval], does: looks, runs: words}
  - {names: [sudo, doas], values: [-u, -g, -h, -p, -C, -D, -R, -T, -U, --user, --group], folder_options: [-D]}
  - {names: [env], does: looks, values: [-u, -C, --unset, --chdir], folder_options: [-C, --chdir]}
  - {names: [command], does: looks, looks_with: [-v, -V], leading_options: [-v, -V]}
  - {names: [builtin, exec, busybox], does: looks, values: [-a]}
  - {names: [time], does: looks, values: [-f, -o], leading_options: [-p]}
  - {names: [timeout], does: looks, skip: 1, values: [-s, -k, --signal, --kill-after], leading_options: [-s, -k]}
  - {names: [nice, ionice, stdbuf], does: looks, values: [-n, -c, -i, -o, -e], leading_options: [-n, -i, -o, -e]}
  - {names: [watch, npx], values: [-n, -p, --package]}
  - names: [xargs]
    does: looks
    adds_words: true
    script_options: [-I]
    values: [-a, -d, -E, -I, -L, -n, -P, -s, --max-args, --max-procs, --delimiter, --arg-file]
    leading_options: ["-0", -d, -I, -L, -n, -P, -r, -t, --null, --no-run-if-empty, --max-args]

  # Names, sizes and facts
  - does: looks
    names:
      [ls, dir, wc, stat, du, df, basename, dirname, realpath, readlink, which, whereis, whoami, id, uname, nproc, uptime, free,
       ps, pgrep, where, tasklist, printenv, seq, tr, cmp, cksum, md5sum, sha1sum, sha256sum, shasum]
  - {names: [date], does: looks, unknown_with: [-s, --set], unknown_words: ["[0-9]*"]}
  - {names: [hostname], does: looks, unknown_from: 1, unknown_with: [-F, -b, --file, --boot]}
  - {names: [file], does: looks, unknown_with: [-C, --compile]}
  - {names: [tree], does: looks, unknown_with: [-o, -R, "--"]}
  - {names: [fd, fdfind], does: looks, values: [-e, -t, -d, -E], unknown_with: [-x, -X, --exec, --exec-batch]}
  - names: [find]
    does: looks
    files: none
    single_dash: true
    unknown_with: [-fprint, -fprint0, -fprintf, -fls]

  # Content
  - {names: [cat, tac, rev, comm, strings], does: reads}
  - {names: [less, more, bat, batcat], does: reads, unknown_words: ["[-+]*"]}
  - {names: [head, tail], does: reads, values: [-n, -c, --lines, --bytes]}
  - {names: [cut, paste], does: reads, values: [-b, -c, -d, -f]}
  - {names: [nl, fold, column, od, hexdump], does: reads, values: [-w, -N, -A]}
  - {names: [base64], does: reads, values: [-w], unknown_with: [-o, --output]}
  - {names: [uniq, xxd], does: reads, values: [-f, -s, -w, -l], unknown_from: 2}
  - {names: [sort], does: reads, values: [-k, -t, -S, -o], unknown_with: [-o, -T, --output, --compress-program, --temporary-directory]}
  - {names: [diff], does: reads, values: [-x, -I, -U, -C, --exclude], looks_with: [-q, --brief]}
  - {names: [findstr], does: reads}
  - {names: [jq], does: reads, skip: 1}
  - names: [grep, egrep, fgrep]
    does: reads
    skip: 1
    script_options: [-e, -f, --regexp, --file]
    values: [-e, -f, -m, -A, -B, -C, -d, -D, --regexp, --file, --include, --exclude, --exclude-dir, --max-count, --context]
    looks_with: [-l, -L, -c, -q, --files-with-matches, --files-without-match, --count, --quiet]
  - names: [rg]
    does: reads
    skip: 1
    script_options: [-e, -f, --regexp, --file]
    values:
      [-e, -f, -g, -t, -T, -m, -M, -A, -B, -C, -d, -j, -r, -E, --regexp, --file, --glob, --iglob, --type, --type-not, --type-add,
       --ignore-file, --max-count, --max-depth, --context, --color, --sort, --replace]
    looks_with: [-l, -c, -q, --files, --files-with-matches, --files-without-match, --count, --quiet]
    unknown_with: [--pre, --hostname-bin]
  - names: [sed]
    does: reads
    skip: 1
    sed_script: true
    script_options: [-e, -f, --expression, --file]
    values: [-e, -f, --expression, --file]
    changes_with: [-i, -I, --in-place]
    unknown_with: [-f, -l, --file, --line-length]
  - names: [awk, gawk, mawk]
    does: reads
    skip: 1
    values: [-F, -v]
    unknown_words: ["-[!Fv]*", "*system*", "*getline*", "*print*[>|]*", "*@*", "*ARGV*", "*\\\\\n*"]
    unknown_with: [-f]

  # Writers
  - {names: [tee, touch, mkdir, truncate], does: changes, values: [-m, -r, -s, -t, -d]}
  - {names: [cp, mv, ln], does: changes, files: target, unknown_with: [-t, --target-directory]}
  - {names: [rsync], files: none, deletes_with: [--delete, --delete-before, --delete-after, --remove-source-files]}

  # git
  - names: [git]
    subcommands: true
    values: [-C, -c, --git-dir, --work-tree]
    folder_options: [-C]
    leading_options: [-P, --no-pager, --no-optional-locks]
  - does: looks
    names:
      [git status, git ls-files, git ls-tree, git rev-parse, git merge-base, git describe, git show-ref, git for-each-ref,
       git check-ignore, git count-objects, git name-rev, git version, git worktree list, git remote get-url]
  - names: [git log, git shortlog, git rev-list, git reflog show, git stash list, git stash show]
    does: looks
    files: revisions
    values: [-n, -S, -G, -L]
    reads_with: [-p, -u, -L, --patch]
    unknown_with: [--output, --ext-diff, --show-signature]
  - names: [git diff, git show, git diff-tree, git blame, git cat-file]
    does: reads
    files: revisions
    values: [-S, -G, -L]
    looks_with: [--stat, --numstat, --shortstat, --name-only, --name-status, --quiet]
    reads_with: [-p, --patch]
    unknown_with: [--output, --ext-diff, --show-signature, --filters]
  - names: [git grep]
    does: reads
    files: revisions
    skip: 1
    script_options: [-e, -f]
    values: [-e, -f, -A, -B, -C, -m]
    looks_with: [-l, -L, -c, -q]
    unknown_with: [-O, --open-files-in-pager]
  - names: [git branch, git tag]
    does: looks
    files: none
    values: [--contains, --merged, --no-merged, --points-at, --sort, --format]
    looks_with: [-l, --list]
    unknown_from: 1
    deletes_with: [-D]
    unknown_with: [-d, -m, -M, -c, -C, -u, -f, --delete, --move, --copy, --set-upstream-to, --unset-upstream, --edit-description, --no-list]
  - names: [git config]
    does: looks
    options_first: true
    leading_options: [-l, --list, --get, --get-all, --get-regexp, --global, --local, --system, --show-origin]
    unknown_from: 2
    unknown_words: [edit]
  - {names: [git remote, git reflog], does: looks, subcommands: true, values: [-n], leading_options: [-v, -n, --verbose]}
  - {names: [git stash, git worktree], subcommands: true, values: [-m, --message]}
  - {names: [git clean], values: [-e, --exclude], looks_with: [-n, --dry-run], deletes_with: [--no-dry-run]}
  - {names: [git rm], keeps_with: [--cached]}
  - {names: [git mv], files: target}
  - {names: [git reset], files: none, deletes_with: [--hard]}
  - {names: [git switch, git push], files: none, deletes_with: [-f, --force, --discard-changes, --delete]}
  - {names: [git checkout], does: deletes, files: revisions, values: [-b, -B], deletes_with: ["--", -f, --force]}
  - {names: [git restore], does: deletes, values: [-s, --source], keeps_with: [-S, --staged], deletes_with: [-W, --worktree]}

  # Other programs whose subcommand is part of what a user allows
  - names: [npm ls, npm list, pip list, pip show, pip freeze, pip3 list, pip3 show, pip3 freeze, go version, docker ps, docker images]
    does: looks
    unknown_with: [--log, --log-file, --local-log, --python, --logs-dir, --cache]
  - subcommands: true
    names:
      [npm, npm run, pnpm, pnpm run, yarn, yarn run, bun, bun run, deno, pip, pip3, uv, uv run, poetry, poetry run, cargo, go,
       dotnet, docker, docker compose, kubectl, gh, gh pr, gh issue, gh repo, brew, apt, apt-get, systemctl, terraform]

# PowerShell and cmd. A name that both have gets the graver meaning.

cmdlet_paths: [-path, -literalpath, -filepath, -lp, -pspath]
cmdlet_targets: [-destination, -newname]
cmdlet_values: [-encoding, -erroraction, -ea, -exclude, -filter, -include, -value, -warningaction]

cmdlets:
  - {names: [Set-Location, cd, chdir, sl, Push-Location, pushd, Pop-Location, popd], does: looks, enters: true}
  - {names: [Invoke-Expression, iex], does: looks, runs: words, unknown_words: ["-*"]}
  # A cast can create a file.
  - {names: [Write-Output, echo, write, Write-Host, Out-Null, Out-Host, Get-Location, pwd, gl, Start-Sleep, sleep, exit], does: looks, unknown_words: [-as]}
  - {names: [Get-ChildItem, gci, dir, ls], does: looks}
  - does: looks
    names:
      [Get-Item, gi, Get-ItemProperty, gp, Test-Path, Resolve-Path, Split-Path, Join-Path, Get-FileHash, Get-Command, gcm, Get-Date,
       Get-Process, gps, ps, Get-Service, Get-NetTCPConnection, Get-Member, gm, ver]
  - does: looks
    names:
      [Select-Object, select, Where-Object, where, "?", Measure-Object, measure, Group-Object, group, Compare-Object, compare, Get-Unique,
       Format-Table, ft, Format-List, fl, Format-Wide, Out-String, ConvertFrom-Json, ConvertTo-Json, ConvertFrom-Csv, ConvertTo-Csv]
  # cmd's sort is a program, which can write.
  - {names: [Sort-Object, sort], does: looks, unknown_words: ["[-/]o*", "--*"]}
  # A word other than a script block names a method to call.
  - {names: [ForEach-Object, "%"], does: looks, unknown_words: ["[!{]*"]}
  - {names: [Get-Content, gc, cat, type], does: reads, values: [-totalcount, -head, -first, -tail, -last, -delimiter]}
  - {names: [Import-Csv, Format-Hex, more], does: reads}
  - {names: [Select-String, sls], does: reads, skip: 1, script_options: [-pattern], values: [-pattern, -context], looks_with: [-quiet]}
  - does: changes
    names: [Set-Content, sc, Add-Content, ac, Clear-Content, clc, Out-File, Tee-Object, tee, Export-Csv]
  - {names: [New-Item, ni, mkdir, md], does: changes, values: [-itemtype, -type]}
  - {names: [Copy-Item, cpi, cp, copy], does: changes, files: target}
  - {names: [Remove-Item, ri, rm, del, erase, rd, rmdir]}
  - {names: [Move-Item, mi, mv, move], files: target}
  - {names: [Rename-Item, rni, ren, rename], files: target}
  # This is not bash's set.
  - {names: [Set-Variable, set]}
