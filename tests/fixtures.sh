#!/bin/sh
# What users made with each released format still opens. store/fixture_test.c has the rest.
set -eu
# shellcheck source=tests/support.sh
. "${srcdir:-.}/tests/support.sh"

for format in "$source"/tests/fixtures/format-*; do
    for replay in "$format"/replays/*; do
        hash=$(sed -n 's/^finish [0-9]* //p' "$replay" | tail -n 1)
        expect 0 "\"hash\":\"$hash\"" replay --verify "$replay"
    done
    for lines in "$format"/sim/*; do
        cp "$lines" script
        expect 0 '"objects":\[{"kind"' sim "$(basename "$lines" .txt)"
    done
    for kit in "$format"/kits/*; do
        expect 0 'level.tsv: ok' check "$kit"
        expect_no_warning
        expect 0 '^title: ' show "$kit/level.tsv" --tuning "$kit/tuning.ini" --theme "$kit/theme.ini"
    done
    expect 0 'failed: 0; without a replay: 0' scores --data "$format/home" --verify
done
