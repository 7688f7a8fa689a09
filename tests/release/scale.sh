#!/bin/sh
# Prints what each kind of input costs at a usual size and at ten times that. Needs GNU time.
# Usage: tests/release/scale.sh RICOTTY
set -eu
ricotty=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset XDG_CONFIG_HOME XDG_DATA_HOME
export HOME="$work"

# Each of these makes an input of size $1, and prints the arguments that read it.
tiles() {
    awk -v rows="$(($1 / 250))" 'BEGIN { for (y = 0; y < rows; y++) for (x = 0; x < 250; x++)
        printf "%s%s", x + y == 0 ? "*" : x == 249 ? "G" : ".", x == 249 ? "\n" : "\t" }' >level.tsv
    echo check level.tsv
}

metadata() {
    { yes 'description	One more line.' | head -n "$1" && echo '*	G'; } >level.tsv
    echo check level.tsv
}

ini_lines() {
    yes 'bee.speed = 9' | head -n "$1" >tuning.ini
    echo tuning bee --tuning tuning.ini
}

files() {
    rm -rf pack
    mkdir pack
    for index in $(seq "$1"); do "$ricotty" new bricks >"pack/$index.tsv"; done
    echo check pack
}

sim_lines() {
    yes 'input 1 0
step 30
input -1 0
step 30' | head -n "$1" >script
    echo sim bricks --record run.replay
}

replay_seconds() {
    sim_lines $(($1 * 4)) >/dev/null
    "$ricotty" sim bricks --record run.replay <script
    echo replay --verify run.replay
}

scores() {
    awk -v count="$1" 'BEGIN { OFS = "\t"; print "ricotty-scores", 1
        print "game\tcourse\tdifficulty\tchoices\tunit\ttitle\tplayer\tvalue\tlevel\tdate\trun"
        for (i = 0; i < count; i++)
            print "bee", "c" int(i / 10), "easy", "", "ticks", "t", "p", i, 1, "", "r" i }' >scores.tsv
    echo scores --data .
}

: >script
for job in tiles:6250 metadata:100 ini_lines:7000 files:100 sim_lines:20000 replay_seconds:8000 \
    scores:10000; do
    printf '%-15s' "${job%:*}"
    for size in "${job#*:}" "${job#*:}0"; do
        arguments=$("${job%:*}" "$size")
        # shellcheck disable=SC2086 # one word for each argument
        env time -o cost -f '%e s %M KiB' "$ricotty" $arguments <script >/dev/null 2>&1
        printf '%8d: %-20s' "$size" "$(cat cost)"
    done
    echo
done
