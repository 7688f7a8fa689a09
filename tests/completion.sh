#!/bin/sh
# What bash offers at a Tab.
set -eu
# shellcheck source=tests/support.sh
. "${srcdir:-.}/tests/support.sh"
bash -c 'type mapfile compgen' >/dev/null 2>&1 || skip 'no bash with completion'
mkdir kit
: >'my level.tsv'

# offers WANTED WORD...: the last word is the one being typed.
offers() {
    wanted=$1
    shift
    # shellcheck disable=SC2016 # for bash to expand
    found=$(bash -c '. "$0"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _ricotty
        IFS=,; echo "${COMPREPLY[*]}"' "$source/completion/ricotty.bash" "$ricotty" "$@")
    if [ "$found" != "$wanted" ]; then
        echo "ricotty $*: wanted '$wanted', but got '$found'"
        exit 1
    fi
}

offers solve so
offers bricks,brawl br
offers bricks,bee,merge,brawl new ''
offers 'merge,my level.tsv' play m
offers 'my level.tsv' check m
offers 'my level.tsv' edit m
offers 'my level.tsv' import m
offers merge import --game m
offers --budget solve --b
offers '' show --b
offers hard bee --difficulty h
offers easy,normal,hard bee --difficulty =
offers kit new bee --into ''
offers '' bee --seed ''
offers bee play --watch be
offers --bot bricks --b
