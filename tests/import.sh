#!/bin/sh
# `import` on the disk, and what the other commands say of its files.
set -eu
# shellcheck source=tests/support.sh
. "${srcdir:-.}/tests/support.sh"
samples=$source/tests/fuzz/cases
cp "$samples/brkrs/sample" one.ron
sed 1d "$samples/lbreakout/sample" >Set

expect 2 'import needs --into DIR' import Set
expect 2 "unknown game 'pong'" import Set --game pong --into out-of-it
expect 0 '^Set: 2 levels in new/levels/set$' import Set one.ron --into new/levels
expect 0 'set/001-vault.tsv: ok' check new/levels
if grep -v ': ok' out; then exit 1; fi
expect 0 'set/002-bare.tsv: won' solve new/levels/set
expect 0 '"Bare"' show new/levels/set --level 2

for sample in "$samples"/tiled/*; do
    game=${sample##*/}
    sed 1d "$sample" >"$game.csv"
    expect 0 "1 level in maps/$game.tsv" import "$game.csv" --game "$game" --into maps
    expect 0 "ok ($game level" check "maps/$game.tsv"
done

# A stand-in is reported once for all the files, and a bad file does not stop the rest.
cp Set Cast
echo '(matrix: [[' >bad.ron
expect 1 '^Cast: 2 levels in two/cast-set$' import Set bad.ron missing Cast --into two
[ "$(grep -c "the brick 'v'" out)" = 1 ]
grep -q '^bad.ron:2:1: error' out
[ ! -e two/bad.tsv ]

# Nothing is overwritten, not through a link either.
echo mine >new/levels/one.tsv
echo mine >new/levels/set/001-vault.tsv
expect 1 'levels/set: error: it exists' import Set one.ron --into new/levels
grep -q 'one.tsv: error: it exists' out
[ "$(cat new/levels/one.tsv new/levels/set/001-vault.tsv | uniq)" = mine ]
mkdir linked
ln -s ../elsewhere linked/one.tsv
expect 1 'it exists' import one.ron --into linked
[ ! -e elsewhere ]

# A course that cannot be written whole leaves nothing in the way of another try.
(trap '' XFSZ && ulimit -f 0 && "$ricotty" import Set --into full 2>&1) | grep 'cannot write'
[ ! -e full/set ]

for command in play demo replay check show solve playtest sim tuning ''; do
    for file in Set one.ron bee.csv; do
        expect 1 "^$file: error: this is .*'ricotty import FILE" $command $file
        [ "$(wc -l <out)" = 1 ]
    done
done
expect 1 'maps/bee.tsv: ok' check Set maps/bee.tsv

# What is a level or a game as it stands stays one.
printf '#,#,#\n*,,G\n' >bare.csv
expect 0 'ok (bee level' check bare.csv
printf 'Level:\n*\tG\n' >prose.tsv
expect 0 'ok (bee level' check prose.tsv
mkdir cast
printf 'id,points\ncrate,-1\n' >cast/pickups.csv
"$ricotty" check cast/pickups.csv >out 2>&1 || :
if grep 'ricotty import' out; then exit 1; fi
cp Set bricks
expect 0 '^\[ball\]' tuning bricks
"$ricotty" new bee | "$ricotty" check /dev/stdin | grep -q ok
