#!/bin/sh
# What users made or scripted with each release still works. store/fixture_test.c has the rest.
set -eu
# shellcheck source=tests/support.sh
. "${srcdir:-.}/tests/support.sh"

# One member of JSON to a line, so that a release may add members but not drop or change any.
members() {
    tr '[]{},' '[\n*]' <"$1" | sed '/^$/d'
}

# check_sim SCRIPT ANSWER ARG...
check_sim() {
    cp "$1" script
    answer=$2
    shift 2
    expect 0 '"objects"' sim "$@"
    members "$answer" >wanted
    if members out | diff wanted - | grep '^<'; then
        echo "^ sim $* no longer prints these"
        exit 1
    fi
}

check_replays() {
    for replay in replays/*; do
        hash=$(sed -n 's/^finish [0-9]* //p' "$replay" | tail -n 1)
        expect 0 "\"hash\":\"$hash\"" replay --verify "$replay"
    done
}

# A kit is a level with loose files of tuning and theme.
check_kits() {
    for kit in kits/*; do
        game=${kit#*/}
        expect 0 'level.tsv: ok' check "$kit"
        expect_no_warning
        expect 0 '^title: ' show "$kit/level.tsv" --tuning "$kit/tuning.ini" \
            --theme "$kit/theme.ini"
        check_sim "sim/$game.txt" "sim/$game.out" "$kit/level.tsv" --tuning "$kit/tuning.ini"
    done
}

check_courses() {
    for course in courses/*; do
        game=${course#*/}
        expect 0 "course.ini: ok ($game course" check "$course"
        expect_no_warning
        check_sim sim/one.txt "sim/$game.out" "$course"
        check_sim sim/two.txt "sim/$game-two.out" "$course" --players 2
    done
}

# Each row has what cksum says of a generated level, and the arguments that give it.
check_generated() {
    while IFS=$(printf '\t') read -r sum arguments; do
        # shellcheck disable=SC2086 # one word for each argument
        expect 0 '^game' new $arguments --random
        if [ "$(cksum <out)" != "$sum" ]; then
            echo "ricotty new $arguments --random no longer gives the same level"
            exit 1
        fi
    done <generated.tsv
}

# Each row has an exit status, a pattern of the output, and the arguments.
check_commands() {
    echo state >script
    while IFS=$(printf '\t') read -r code line arguments; do
        # shellcheck disable=SC2086 # one word for each argument
        expect "$code" "$line" $arguments
    done <commands.tsv
}

cp -R "$source/tests/fixtures/." .
chmod -R u+w,o-w .
for format in "$work"/format-*; do
    cd "$format"
    : >script
    check_replays
    [ ! -d kits ] || check_kits
    [ ! -d courses ] || check_courses
    [ ! -f generated.tsv ] || check_generated
    check_commands
done
