#!/bin/bash
# Generated from spec/, for shellcheck. Each placeholder stands as "$1".

execute_command_route_2() {
CDPATH= cd -- "$1" && eval "$1""$1"
}

find_route_2() {
find -H "$1" -mindepth 1 \( -name .git -o -name node_modules -o -path "$1" \) -prune -o \( -name "$1" \) -print -type d -print
}

generate_explanation_route_1() {
MSYS2_ARG_CONV_EXCL='*' git --no-pager diff --end-of-options "$1" "$1" -- :/ "$1" && echo '(Files that match a pattern of .clineignore are left out.)'
}

generate_explanation_route_2() {
MSYS2_ARG_CONV_EXCL='*' git --no-pager diff --end-of-options "$1" -- :/ "$1" && echo '(Files that match a pattern of .clineignore are left out.)'
}

grep_route_2() {
MSYS2_ARG_CONV_EXCL='*' rg -e "$1" "$1" --path-separator / -nH --heading -C"$1" -M500 --crlf --no-config --hidden --no-require-git -g '!{.git,node_modules}' --type-add f:"$1" -tf --ignore-file "$1"
}

grep_route_3() {
MSYS2_ARG_CONV_EXCL='*' find -H "$1" \( -name .git -o -name node_modules -o -path "$1" \) -prune -o -type f \( -name "$1" \) -exec grep -IEH"$1" -n -C"$1" -e "$1" {} +
}

list_code_definition_names_route_2() {
MSYS2_ARG_CONV_EXCL='*' rg -e "$1" "$1" --path-separator / -nH --heading -M500 --crlf --no-config -g '!*/' --type-add f:"$1" -tf
}

list_code_definition_names_route_3() {
MSYS2_ARG_CONV_EXCL='*' find -H "$1" -maxdepth 1 -type f \( -name "$1" \) -exec grep -IEHn -e "$1" {} +
}

list_files_route_2() {
find -H "$1" -mindepth 1 -maxdepth "$1" \( -name .git -o -name node_modules -o -path "$1" \) -prune -o -print -type d -print
}

list_files_route_6() {
ls -Ap "$1"
}

search_files_route_2() {
MSYS2_ARG_CONV_EXCL='*' rg -e "$1" "$1" --path-separator / -nH --heading -C1 -M500 --crlf --no-config --hidden --no-require-git -g '!{.git,node_modules}' --type-add f:"$1" -tf --ignore-file "$1"
}

search_files_route_3() {
MSYS2_ARG_CONV_EXCL='*' find -H "$1" \( -name .git -o -name node_modules -o -path "$1" \) -prune -o -type f \( -name "$1" \) -exec grep -IEH"$1" -n -C1 -e "$1" {} +
}

mention_commit() {
git cat-file -e "$1"'^{commit}' 2>/dev/null || exit 0; git --no-pager show --no-color --no-ext-diff --format= "$1" -- :/ "$1" && git --no-pager log --no-color -1 --format=medium "$1" -- && git --no-pager show --no-color --format= --stat "$1" -- :/ "$1" && echo '(Files that match a pattern of .clineignore are left out.)'
}

mention_git-changes() {
git rev-parse --git-dir >/dev/null && git --no-pager diff --no-color --no-ext-diff --cached -- :/ "$1" && git --no-pager diff --no-color --no-ext-diff -- :/ "$1" && git --no-optional-locks status --short --branch -- :/ "$1" && echo '(Files that match a pattern of .clineignore are left out.)'
}

patch_remove() {
rm -- "$1"
}

patch_move() {
if [ -e "$1" ] || [ -L "$1" ]; then echo "$1" >&2; false; else mkdir -p -- "$1" && mv -n -- "$1" "$1"; fi
}
