#!/bin/sh
# Generates each game's daily for a run of days, and has the solver win every level of them.
# Usage: tests/release/dailies.sh RICOTTY [DAYS [FIRST-DATE [GAME...]]]; 365 from today unless
# given. Needs GNU date.
set -eu
ricotty=$1 days=${2:-365} first=${3:-$(date -u +%F)}
shift $(($# < 3 ? $# : 3))
# shellcheck disable=SC2046 # a word for each game
[ $# -gt 0 ] ||
    set -- $("$ricotty" --help | sed -n 's/^GAME is \([^.]*\)\..*/\1/p' | sed 's/,//g; s/ or / /')
[ $# -gt 0 ] || { echo "dailies.sh: $ricotty names no games" >&2 && exit 1; }

status=0
for game; do
    # shellcheck disable=SC2016 # the inner shell expands them
    for ahead in $(seq 0 $((days - 1))); do
        date -u -d "$first + $ahead days" +%F
    done |
        xargs -P "$(getconf _NPROCESSORS_ONLN)" -I {} sh -c \
            '"$0" solve "$1" --course daily --date {} >/dev/null && echo proved || echo "$1 {}"' \
            "$ricotty" "$game" |
        awk -v game="$game" -v days="$days" '
            $0 == "proved" { proved++; next }
            { print "no win found:", $0 }
            END { print game ":", proved + 0, "of", days, "days proved"; exit proved != days }' ||
        status=1
done
exit $status
