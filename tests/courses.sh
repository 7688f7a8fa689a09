#!/bin/sh
# Folders as the commands see them.
set -eu
# shellcheck source=tests/support.sh
. "${srcdir:-.}/tests/support.sh"

# level FILE [ROW...]: a small level of bricks.
level() {
    file=$1
    shift
    mkdir -p "$(dirname "$file")"
    printf '%b\n' 'game\tbricks' "$@" grid '.\t.\t20' >"$file"
}

# The last run printed these files' results, in this order.
expect_order() {
    [ "$(sed -n 's/: \(ok\|won\) .*//p' out | xargs)" = "$*" ] || { cat out && exit 1; }
}

level pack/10.tsv 'title\tTen'
level pack/2.tsv 'title\tTwo'
level pack/z.tsv 'title\tNumbered' 'number\t1'
level pack/inner/a.tsv
printf '[ball]\nradius = 0.2\nspeed = 9\n' >pack/tuning.ini

# Without a course.ini it is a course all the same, but its INI files are inert, and check and solve
# go through it as through any folder.
expect 0 '^title: *Numbered' show pack
expect 0 '^title: *Two' show pack --level 2
expect 0 '^title: *Ten' show pack/ --level 3
expect 2 'takes 1 to 3' show pack --level 4
expect 0 '^radius = 0.3$' tuning pack
expect 0 'tuning.ini: note: .* no course.ini' check pack
expect_no_warning
expect_order pack/10.tsv pack/2.tsv pack/inner/a.tsv pack/tuning.ini pack/z.tsv
expect 0 'won' solve pack
expect_order pack/10.tsv pack/2.tsv pack/inner/a.tsv pack/z.tsv

# With one, the layers go: base, the course, the difficulty, then the player's own.
printf '[course]\ntitle = My Pack\nbase = arcade\n' >pack/course.ini
printf 'ball.speed = 30\n' >pack/hard.ini
expect 0 '^radius = 0.2$' tuning pack
expect 0 '^radius = 0.2$' tuning pack/2.tsv
expect 0 '^speed = 30$' tuning pack --difficulty hard
expect 0 '^speed = 31$' tuning pack --difficulty hard --set ball.speed=31
"$ricotty" new bricks --course arcade >on-base.tsv
expect 0 "^$("$ricotty" tuning on-base.tsv --difficulty easy | grep -m 1 '^speed')$" \
    tuning pack --difficulty easy
expect 0 'tuning.ini:3:1: note: on easy, the base makes ball.speed' check pack
grep -q 'course.ini: ok (bricks course, 3 levels)' out
expect 0 'won' solve pack
expect_order pack/z.tsv pack/2.tsv pack/10.tsv pack/inner/a.tsv
expect 0 'won' solve pack --level 3 --record won.replay
grep -q '^tuning ball.radius 0.2$' won.replay

printf 'cheat G\nnext\nstate\n' >script
expect 0 '"level":2,"levels":3,' sim pack
: >script

# An installed course goes by its folder's name. Nothing but --course moves a script off classic.
mkdir -p share/ricotty/levels
cp -R pack share/ricotty/levels/mine
(
    export XDG_DATA_DIRS="$work/share"
    expect 0 '^course: *My Pack' show bricks --course mine
    expect 0 '^title: *First Wall' show bricks
    expect 2 "unknown bricks course 'mien'; .* 'mine'" show bricks --course mien
    expect 2 "unknown bee course 'mine'" show bee --course mine
    expect 0 'No scores yet' scores --course mine
    expect 1 'needs a terminal' --course mine
)
expect 0 '^bricks/02-diamond.tsv: won' solve bricks --course classic --level 2
expect 2 "goes with a game's name" show pack --course classic

# Faults are told once, where they are.
printf '[ball]\nradius = huge\n' >pack/tuning.ini
expect 1 '^pack/tuning.ini:2:10: error: ' check pack
[ "$(grep -c error: out)" -eq 1 ]
rm pack/tuning.ini
printf '[course]\nbase = arcad\ntitel = x\n' >pack/course.ini
expect 1 "^pack/course.ini:2:8: error: unknown base 'arcad'" show pack
expect 1 "^pack/course.ini:3:1: error: .* 'course.title'" check pack
printf 'title = Set #1\ndescription = Short; sharp\nlicense = CC0 ; free\n' >pack/course.ini
expect 0 '^course: *Set$' show pack
expect 0 "^pack/course.ini:1:9: warning: '#1' is read as a comment" check pack
[ "$(grep -c warning: out)" -eq 2 ]
printf '[course]\nname = x\n' >pack/course.ini
expect 1 "did you mean 'course.title'" check pack
: >pack/course.ini
level pack/3.tsv 'base\tnone'
expect 1 "^pack/3.tsv:2:2: error: cell B2: unknown base 'none'" sim pack
"$ricotty" new bee >pack/3.tsv
expect 1 '^pack/3.tsv:1:2: error: .* must be bricks' check pack
rm pack/course.ini
expect 1 'levels of both bricks and bee' sim pack
expect 1 'needs a terminal' play pack
expect 0 '3.tsv: ok' check pack

# A replay needs nothing of its folder.
rm -r pack share
expect 0 '"outcome":"won"' replay --verify won.replay

# Excel saves levels and tables as .txt. Notes and art have that ending too.
level excel/a.tsv
level excel/b.txt 'title\tSaved'
printf 'Game over\nMy notes:\n\ngame bricks\n20 20\n' >excel/notes.txt
printf '#####\n#*.G#\n#####\n' >excel/sketch.txt
cp excel/a.tsv excel/a.txt
expect 0 '^title: *Saved' show excel --level 2
expect 0 '^excel/a.txt: warning: .* left out, as a.tsv' check excel
expect_order excel/a.tsv excel/b.txt
expect 0 '^excel/b.txt: won' solve excel
level mixed/a.txt
"$ricotty" new bee >mixed/b.txt
expect 1 'needs a terminal' play mixed
level share/ricotty/levels/saved/only.txt
XDG_DATA_DIRS="$work/share" expect 0 '^title: *only' show bricks --course saved
level excel/b.txt 'title\tCaf\0351'
expect 1 '^excel/b.txt:2:2: error: .* not UTF-8' check excel
printf 'title\tCaf\351\ngame\tbricks\n20\n' >excel/b.txt
expect 1 '^excel/b.txt:1:2: error: .* not UTF-8' check excel

mkdir -p den/cast
printf 'game brawl\nsize 40 5\nwave 0 lock ogre\n' >den/street.txt
printf 'id\thealth\r\nogre\t1\r\n' >den/cast/enemies.txt
echo 'Give the ogre a club.' >den/cast/moves.txt
expect 0 '^den/cast/enemies.txt: ok (brawl cast)' check den
expect_order den/cast/enemies.txt den/street.txt
expect 0 'won' solve den/street.txt --record won.replay
expect 0 '"outcome":"won"' replay --verify won.replay
# A recording's own .txt is never a table: format 1 kept those without reading them.
sed 's/^file enemies.tsv$/file enemies.txt/' won.replay >art.replay
expect 1 'unknown enemy' replay --verify art.replay

# A table's faults are found however its folder is reached.
printf 'id\thealth\nogre\tlots\n' >den/cast/enemies.txt
expect 1 "^den/cast/enemies.txt:2:2: error: cell B2: 'lots'" check den/street.txt
mv den/cast/enemies.txt den/cast/enemys.tsv
expect 1 "unknown table 'enemys.tsv'" check den/street.txt
[ "$(grep -c error: out)" -eq 1 ]
rm den/cast/enemys.tsv
printf 'id\thelth\nogre\t1\n' >den/cast/enemies.tsv
expect 1 "unknown column 'helth'" check den/street.txt
[ "$(grep -c error: out)" -eq 1 ]
printf 'id\thealth\nogre\tlots\n' >den/cast/enemies.tsv
level den/cast/stray.csv
(
    cd den/cast
    : >script
    expect 1 "^enemies.tsv:2:2: error: cell B2: 'lots'" check enemies.tsv
    expect 0 '^stray.csv: ok (bricks level' check stray.csv
)
mv den/cast den/Cast
expect 1 "^den/Cast/enemies.tsv:2:2: error: cell B2: 'lots'" check den
[ -d den/cast ] || grep -q "^den/Cast: warning: no level uses this folder" out

# A new course follows its base until it is edited.
for game in $games; do
    expect 0 '^base.arcade$' new "$game" --course arcade --into "new-$game"
    expect 0 "course.ini: ok ($game course, 1 level)" check "new-$game"
    expect_no_warning
    expect 0 'won' solve "new-$game"
    if grep -q '^[a-z]' "new-$game/tuning.ini"; then exit 1; fi
done
expect 2 "unknown base 'mine'" new bricks --course mine
expect 1 'it has levels of bricks' new bee --course arcade --into new-bricks
expect 0 '^course: *new-bee' show new-bee
: >new-bee/tunning.ini
echo junk >new-bee/~\$level.csv
expect 0 'tunning.ini: note: the course does not use it' check new-bee

# Our own courses are folders like any other.
printf 'input 1 0 a\nstep 300\nstate\n' >script
for game in $games; do
    expect 0 "$("$ricotty" sim "$game" --level 3 <script | grep -o '"hash":"[0-9a-f]*"')" \
        sim "$source/levels/$game/classic" --level 3
done
