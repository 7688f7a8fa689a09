#!/bin/sh
# Input past each stated limit is refused by name, and the worst within it fits in little memory.
set -eu
# shellcheck source=tests/support.sh
. "${srcdir:-.}/tests/support.sh"
# shellcheck disable=SC3045 # where the shell lacks it, this skips
{ (ulimit -v 131072 && "$ricotty" --version) >/dev/null 2>&1 && ulimit -v 131072; } ||
    skip 'memory cannot be limited here, or not with this build'

# repeat COUNT TEXT: the text may hold \t and \n, and %d for the count so far.
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { for (i = 0; i < count; i++) printf text, i }'
}

# refuses PATTERN: the level on standard input.
refuses() {
    cat >level.tsv
    expect 1 "$1" check level.tsv
}

# A file with no end shows that reading stops at the limit.
ln -s /dev/zero endless.tsv
ln -s /dev/zero endless.ini
expect 1 'limit of 1 MiB' check endless.tsv
expect 1 'limit of 1 MiB' check endless.ini
expect 1 'limit of 1 MiB' show bee --theme endless.ini
expect 1 'limit of 16 MiB' replay --verify endless.tsv
mkdir arcade
ln -s /dev/zero arcade/scores.tsv
expect 1 'limit of 64 MiB' scores --data arcade

repeat 257 '#\t' | refuses 'wider than the 256'
repeat 257 '#\n' | refuses 'taller than the 256'
repeat 500000 '#\t' | refuses 'wider than the 256'
repeat 1048576 '\n' | refuses 'no start'
repeat 500000 'x\n' | refuses 'at most 1000 rows above'
repeat 100000 'game\tbee\n' | refuses 'at most 1000 rows above'
printf 'size\t2000000000\t2000000000\n*\tG\n' | refuses '1 to 256'
{ printf '*\tG\n' && repeat 17 "$(repeat 256 'M\t')\\n"; } | refuses 'at most 4096 missile'
{ printf '*\tG\n' && repeat 17 "$(repeat 256 'L\t')\\n"; } | refuses 'at most 4096 lasers'
{ printf 'game\tbricks\n' && repeat 21 '20\n'; } | refuses 'taller than the 20'
{ printf 'game\tmerge\n' && repeat 31 '.\t'; } | refuses 'wider than the 30'
{ printf 'game\tmerge\n*\t|\n' && repeat 19 "$(repeat 30 '1\t')\\n"; } | refuses 'at most 319 spheres'
{ printf 'game\tmerge\nqueue' && repeat 65 '\t1'; } | refuses 'takes 64 values'
street='game\tbrawl\nsize\t99\t9\n'
repeat 1 'game\tbrawl\nsize\t2049\t9\n' | refuses '1 to 2048'
{ repeat 1 "$street" && repeat 65 'wave\t9\tlock\tthug\n'; } | refuses 'at most 64 waves'
{ repeat 1 "${street}wave\t9\tlock" && repeat 17 '\tthug'; } | refuses '1 to 16 enemies'
{ repeat 1 "$street" && repeat 97 'place\tcrate\t9\t1\n'; } | refuses 'at most 96 pickups'
{ repeat 1 "$street" && repeat 49 'ice\t9\t1\t5\t1\n'; } | refuses 'at most 48 hazards'

"$ricotty" new brawl --into kit >/dev/null
repeat 193 'p%d\tfood\to\t1\n' >>kit/cast/pickups.tsv
expect 1 'at most 192 rows' check kit/level.tsv
for name in $(repeat 200 '%d '); do : >"kit/cast/$name.txt"; done
expect 1 'at most 200 files' check kit/level.tsv

repeat 198 x >long.ini
expect 1 'limit is 197 bytes' check long.ini
repeat 100000 'glyph.x=1\n' >many.ini
expect 1 'more than 1000 errors' check many.ini
repeat 1001 x >script
expect 1 'at most 1000 bytes' sim bee
echo 'step 5184001' >script
expect 1 '0 to 5184000' sim bee

echo 'step 1' >script
"$ricotty" sim bee --record short.replay <script
sed 's/^input 1 /input 5184000 0 0\
input 1 /' short.replay >long.replay
expect 1 'limit of 24 hours' replay --verify long.replay
{ sed '/^input/,$d' short.replay && repeat 1390000 'input 1 0 0\n'; } >long.replay
expect 1 'cut short' replay --verify long.replay
{ sed '/^tuning/,$d' short.replay && repeat 1001 'file %d\n'; } >long.replay
expect 1 'at most 999 files' replay --verify long.replay
