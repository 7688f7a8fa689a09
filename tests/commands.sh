#!/bin/sh
# The commands as a script sees them: output, diagnostics and exit status.
set -eu
# shellcheck source=tests/support.sh
. "${srcdir:-.}/tests/support.sh"

expect 0 '^ricotty [0-9]' --version
expect 0 'solve TARGET' --help
expect 0 '--budget' solve --help
expect 2 "did you mean 'bricks'" brick
expect 2 "unknown option '--fast'" bricks --fast
expect 2 "unknown option '--diff'" bricks --diff easy
expect 2 'takes default, colourblind or a file' bricks --theme colorblind
expect 0 '--budget' help solve
(export POSIXLY_CORRECT=1 && expect 0 '^par: *5.8$' show bee --level=2)
expect 2 'does not apply' show bricks --watch
expect 0 '^par: *5.8$' show bee --level 2
printf 'game bricks\npaddle free\ngrid\n20 20\n' >typed.tsv
expect 0 '^paddle: *free$' show typed.tsv
expect 0 '^; Tuning of bricks on normal' tuning bricks --course daily --difficulty hard
expect 2 '--level takes 1 to' sim bricks --level 99
expect 2 'takes 2 to 100' sim bricks --set ball.speed=0
expect 1 'needs a terminal' bricks
expect 1 'missing.tsv: error: cannot read it' check missing.tsv
expect 0 'No scores yet' scores
expect 2 'go together' --kiosk --player ann
expect 2 'letter or digit first' --kiosk --data arcade --player ../ann
expect 2 'does not apply' bricks --kiosk --data arcade --player ann
expect 1 'no such folder' scores --data arcade --verify
mkdir arcade
expect 1 'has no scores' scores --data arcade --remove ann
mkdir arcade/pending
cp "$source/tests/fixtures/kiosk-1/scores.tsv" arcade/pending/0.tsv
echo 'my notes' >arcade/scores.tsv
expect 1 ' ann$' scores --data arcade
expect 0 'first-wall.tsv: ok' check "$source/levels"
expect_no_warning

printf 'game\tbricks\n20\t77\n' >bad.tsv
for command in check show sim solve play demo; do
    expect 1 '^bad.tsv:2:2: error: cell B2: unknown tile' "$command" bad.tsv
done
printf '[ball]\nspeed = fast\n' >bad.ini
expect 1 '^bad.ini:2:9: error: ' check bad.ini
expect 1 '^bad.ini:2:9: error: ' bricks --tuning bad.ini
dd if=/dev/zero of=big.tsv bs=1024 count=1025 2>/dev/null
expect 1 'limit of 1 MiB' check big.tsv
expect 1 'no win found' solve bricks --level 1 --budget 10
printf 'game\tbee\ngrid\n#\t#\t#\t#\t#\t#\t#\n#\t*\t.\t.\t#\tG\t#\n#\t#\t#\t#\t#\t#\t#\n' >walled.tsv
expect 1 'of its best try, .* near [B-D]4' solve walled.tsv --budget 20000 --record tried.replay
expect 0 '"outcome":"playing"' replay --verify tried.replay
expect 2 "unknown game 'chess'" edit new.tsv --game chess
expect 1 'not a replay, so it is not written over' solve bricks --level 1 --record bad.tsv

expect 1 'not a replay, so it is not written over' sim bricks --record bad.tsv

printf '[colors]\nball = red\n' >near.ini
expect 1 "^near.ini:2:1: error: .* did you mean 'colour.ball'" check near.ini
printf "[glyph]\nbrick_20 = '~~~'\n" >near.ini
expect 0 "^near.ini:2:12: warning: the quotes of '~~~' are part" check near.ini
printf "[glyph]\nbrick_20 = \"'~'\"\nbrick_10 = ''\n" >near.ini
expect 0 'ok' check near.ini
expect_no_warning

# A folder is walked once however its links run, and a cast ends at its own folder.
mkdir -p pack/1/2/3/4/5/6/7/8/9 pack/cast/old
"$ricotty" new brawl >pack/street.tsv
"$ricotty" new bee >pack/1/2/3/4/5/6/7/8/9/deep.tsv
ln -s . pack/loop
expect 0 'deep.tsv: ok' check pack
[ "$(wc -l <out)" -eq 2 ]
echo broken >pack/cast/old/enemies.tsv
expect 0 'street.tsv: ok' check pack/street.tsv
expect 1 'is no level' solve pack/cast/enemies.tsv

# An author's round for each game: make, check, solve, and verify with the files gone.
for template in "$source"/levels/templates/*.tsv; do
    game=$(basename "$template" .tsv)
    "$ricotty" new "$game" --into kit >mine.tsv
    expect 0 'mine.tsv: ok' check mine.tsv kit
    expect 0 '^size: ' show mine.tsv
    "$ricotty" tuning "$game" --difficulty easy >easy.ini
    expect 0 '^mine.tsv: won in [0-9]*\.[0-9] s$' solve mine.tsv --tuning easy.ini --record won.replay
    rm -r mine.tsv easy.ini kit
    expect 0 "^{\"game\":\"$game\".*\"outcome\":\"won\"" replay --verify won.replay
    sed '$d' won.replay >cut.replay
    expect 1 'cut short' replay --verify cut.replay
done

printf 'input 1 0 a\r\nstep 30\nstate\njump\n' >script
expect 1 '^<stdin>:4:1: error: ' sim bricks
grep -q '"tick":30,' out

# Each example in the manual that is marked as a file must load without a word of complaint.
mkdir -p example-den/cast
awk '/^\.\\" file: / { name = "example-" $3; next }
     /^\.Ed/ { name = "" }
     name && !/^\.Bd/ { sub(/^\\&/, ""); print >name }' "$source"/man/*
expect 0 'example-.*tsv: ok' check example-*
expect_no_warning
expect 0 'won in' solve example-*.tsv
expect 0 'won in' solve example-den

# playtest says the same every time, and names its players.
expect 0 '^ 1 Firecracker  *3/3 ' playtest bricks --course arcade --level 1 --runs 3
mv out first
expect 0 ' medals [0-9]* [0-9]* [0-9]* [0-9]*' playtest bricks --course arcade --level 1 --runs 3
cmp first out
expect 0 'bottom x[0-9]* near [A-T][0-9]' playtest bricks --level 1 --runs 2 --as still
expect 2 'takes novice, ordinary, expert, still or sweep in bricks' playtest bricks --as nobody
