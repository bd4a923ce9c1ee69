#!/bin/bash
# Generated from spec/, for shellcheck. Each placeholder stands as "$1".

execute_command_route_2() {
CDPATH= cd -- "$1" && set --"$1" && eval "$1"${1+' "$@"'}
}

find_route_2() {
p="$1"; find "$1" \( -name .git -o -name node_modules \) -prune -o -name "${p##*/}" -print | awk 'NR > 200 { print "(cut at 200 entries)"; exit } 1; END { if (!NR) print "No files found." }'
}

generate_explanation_route_1() {
git --no-pager diff --end-of-options "$1" "$1" --
}

generate_explanation_route_2() {
git --no-pager diff --end-of-options "$1" --
}

grep_route_2() {
set -o pipefail; g="$1"; m=-E; echo | grep -qP '' 2>/dev/null && m=-P; "$1" && m=-F; "$1" && m=${m}i
{ grep -rnHI -C "$1" $m --include="${g##*/}" --exclude-dir=.git --exclude-dir=node_modules -e "$1" -- "$1" 2>&1 || [ $? = 1 ]; } | awk 'NR <= 400 { print substr($0, 1, 500) } END { if (NR > 400) print "(cut at 400 lines of " NR ")"; if (!NR) print "No matches." }'
}

list_code_definition_names_route_1() {
p="$1"; s='[[:blank:]]'; w='[[:alnum:]_]'; m="^$s*(@?[a-z]+(\([a-z]+\))?$s+)*"
scan() { for e in $1; do for f in "${p%/}"/*."$e" "$p"; do case $f in *."$e") [ -f "$f" ] && $g -nH -e "$2" -- "$f" ;; esac; done; done; }
g='grep -IE'; command -v rg >/dev/null && g='rg --no-config'
ls -d -- "$p" >/dev/null && {
scan 'js jsx mjs cjs ts tsx' "$m(function[* ]|(class|interface|enum|namespace)$s+$w|type$s+$w+.*=|(const|let|var)$s+$w+[^=]*=$s*(async$s*)?(function|(<.*>)?\(.*\).*=>|\($|$w+$s*=>))|^$s+([a-z]+$s+)*[#*]?$w+(<.*>)?\([^'\"]*\)(:.*)?$s*\{"
scan 'py' "^$s*(async$s+)?(def|class)$s+$w"
scan 'rs' "$m(\"C\"$s+)?(fn|struct|enum|trait|impl|mod|type|union|macro_rules!)[< ]"
scan 'go' "^(func|type)$s"
scan 'c h cc cpp hpp' "^[[:alpha:]_][^;=(]*\(([^;]*$|[^;]*\{|.*\);)|^$s*(typedef$s+)?(struct|class|enum|union|namespace)$s+${w}[^;(=]*$|^typedef$s|^}$s*$w+;|^$s+($w+[*&:<> ]+)+$w+\([^;]*\)[a-z ]*\{"
scan 'cs java' "$m(class|interface|enum|record|struct|namespace)$s+$w|^$s*(public|protected|private|internal|static|void)${s}[^=;]*\("
scan 'rb' "^$s*(def|class|module)$s"
scan 'php' "$m(function|class|interface|trait|enum)$s+&?$w"
scan 'swift kt' "$m(func|fun|class|struct|enum|protocol|extension|interface|object|typealias|init)[ (<]"
} | grep -vE ":[0-9]+:$s*(if|else|for|while|switch|catch|return)[ (]" | awk 'NR <= 400 { print substr($0, 1, 240) } END { if (NR > 400) print "(cut at 400 definitions of " NR ")"; if (!NR) print "No definitions found." }'
}

list_files_route_1() {
CDPATH= cd -- "$1" && d=1 && while find . -maxdepth "$d" -type d \( -name .git -o -name .hg -o -name .svn -o -name node_modules -o -name __pycache__ -o -name venv -o -name .venv -o -name vendor -o -name Pods \) -prune -o -type d -exec printf '%s/\n' {} + -o -exec printf '%s\n' {} + | awk -F/ -v d="$d" 'NF - ($NF == "") == d + 1' | cut -c3- | sort | grep '' 2>/dev/null; do d=$((d + 1)); done | awk 'NR > 200 { print "(cut at 200 entries; list a subfolder for more)"; exit } 1; END { if (!NR) print "No files found." }'
}

list_files_route_2() {
CDPATH= cd -- "$1" && find . -mindepth 1 -maxdepth 1 -type d -exec printf '%s/\n' {} + -o -exec printf '%s\n' {} + | cut -c3- | sort | awk 'NR <= 200; END { if (NR > 200) print "(cut at 200 entries of " NR ")"; if (!NR) print "No files found." }'
}

search_files_route_1() {
set -o pipefail; { rg --no-config -nH -C1 -M500 -g "$1" -g '!.git' -g '!node_modules' -e "$1" -- "$1" 2>&1 || [ $? = 1 ]; } | awk 'NR <= 400 { print substr($0, 1, 500) } END { if (NR > 400) print "(cut at 400 lines of " NR ")"; if (!NR) print "No matches." }'
}

search_files_route_2() {
set -o pipefail; { rg --no-config -nH -C1 -M500 -e "$1" -- "$1" 2>&1 || [ $? = 1 ]; } | awk 'NR <= 400 { print substr($0, 1, 500) } END { if (NR > 400) print "(cut at 400 lines of " NR ")"; if (!NR) print "No matches." }'
}

search_files_route_3() {
set -f -o pipefail; g="$1"; g=${g##*/}; set -- "--include=$g"; m=-E; echo | grep -qP '' 2>/dev/null && m=-P
case $g in *\{*\}*) a=${g#*\{}; IFS=,; for x in ${a%%\}*}; do set -- "$@" "--include=${g%%\{*}$x${g#*\}}"; done ;; esac
{ grep -rnHI -C1 $m "$@" --exclude-dir=.git --exclude-dir=node_modules -e "$1" -- "$1" 2>&1 || [ $? = 1 ]; } | awk 'NR <= 400 { print substr($0, 1, 500) } END { if (NR > 400) print "(cut at 400 lines of " NR ")"; if (!NR) print "No matches." }'
}

patch_remove() {
rm -- "$1"
}

patch_move() {
if [ -e "$1" ] || [ -L "$1" ]; then echo "$1" >&2; false; else mkdir -p -- "$1" && mv -n -- "$1" "$1"; fi
}
