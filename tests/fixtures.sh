#!/bin/sh
# What users made or scripted with each release still works. store/fixture_test.c has the rest.
set -eu
# shellcheck source=tests/support.sh
. "${srcdir:-.}/tests/support.sh"

# One member of JSON to a line, so that a release may add members but not drop or change any.
members() {
    tr '[]{},' '[\n*]' <"$1" | sed '/^$/d'
}

check_sim() {
    cp "sim/$1.txt" script
    expect 0 '"objects"' sim "kits/$1/level.tsv" --tuning "kits/$1/tuning.ini"
    members "sim/$1.out" >wanted
    if members out | diff wanted - | grep '^<'; then
        echo "^ sim $1 no longer prints these"
        exit 1
    fi
}

# Each row has an exit status, a pattern of the output, and the arguments.
check_commands() {
    echo state >script
    while IFS=$(printf '\t') read -r code line arguments; do
        # shellcheck disable=SC2086 # one word for each argument
        expect "$code" "$line" $arguments
    done <commands.tsv
}

for format in "$source"/tests/fixtures/format-*; do
    cd "$work"
    cp -R "$format" .
    chmod -R u+w .
    cd "$(basename "$format")"
    : >script
    for replay in replays/*; do
        hash=$(sed -n 's/^finish [0-9]* //p' "$replay" | tail -n 1)
        expect 0 "\"hash\":\"$hash\"" replay --verify "$replay"
    done
    for kit in kits/*; do
        expect 0 'level.tsv: ok' check "$kit"
        expect_no_warning
        expect 0 '^title: ' show "$kit/level.tsv" --tuning "$kit/tuning.ini" --theme "$kit/theme.ini"
        check_sim "$(basename "$kit")"
    done
    check_commands
done
