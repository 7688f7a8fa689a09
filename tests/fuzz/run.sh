#!/bin/sh
# Runs libFuzzer on each target, or on those named, under ASan and UBSan. Needs clang and its
# runtime. Usage: tests/fuzz/run.sh SECONDS [TARGET...]
# It works in build-fuzz/, where the corpus grows from run to run and any finding is left. Once that
# is mended, copy it to tests/fuzz/cases/TARGET/, and `make check` keeps it mended.
set -eu
seconds=$1
shift
source=$(cd "$(dirname "$0")/../.." && pwd)
# Every target has cases.
# shellcheck disable=SC2046 # their names are single words
[ $# -gt 0 ] || set -- $(ls "$source/tests/fuzz/cases")
mkdir -p "$source/build-fuzz"
cd "$source/build-fuzz"
[ -f "$source/configure" ] || "$source/bootstrap"
# Tracing comparisons would take half of the time, mostly for UBSan's own. The formats are text, and
# their words come from the seeds and the dictionary.
[ -f Makefile ] || ../configure --quiet CC=clang \
    CFLAGS="-O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link \
        -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth"
make -s -j"$(getconf _NPROCESSORS_ONLN)" tests/fuzz/fuzzer

# seed TARGET HEADING FILE...: copies files into the corpus, each after a heading if there is one.
seeds=0
seed() {
    target=$1 heading=$2
    shift 2
    [ -d "corpus/$target" ] || mkdir -p "corpus/$target"
    for file; do
        seeds=$((seeds + 1))
        { [ -z "$heading" ] || echo "$heading"; cat "$file"; } >"corpus/$target/seed-$seeds"
    done
}

# seed_lines TARGET FILE: each of its lines.
seed_lines() {
    while read -r line; do
        printf %s "$line" >line
        seed "$1" '' line
    done <"$2"
}

fixtures=$source/tests/fixtures
seed level '' "$source"/levels/*/*/[0-9]*.tsv "$source"/levels/templates/*
seed match '' "$source"/levels/*/arcade/*.tsv "$source"/levels/*/versus/*.tsv
seed replay '' "$fixtures"/format-*/replays/* "$fixtures"/format-*/home/saved/*.replay
seed stored '' "$fixtures"/format-*/home/*.tsv "$fixtures"/format-*/home/config.ini \
    "$fixtures"/kiosk-*/*.tsv
seed kiosk '' "$fixtures"/kiosk-2/keys.tsv "$fixtures"/kiosk-2/kiosk.ini \
    "$fixtures"/kiosk-2/motd.txt
for file in "$source"/levels/brawl/classic/cast/*; do
    seed table "${file##*/}" "$file"
done
for file in "$source"/levels/brawl/arcade/cast/*; do
    seed table "arcade/${file##*/}" "$file"
done
for file in "$source"/levels/bricks/classic/*.ini; do
    seed course "${file##*/}" "$file"
done
printf '\033[A\033OB\033[<35;9;4M\033[M !!\033[97;2:3u\033[?11u\033[200~x\033[201~\033]0\a\033[O' \
    >keys
seed keys '' keys
down=
edition=$(sed -n 's/^PACKAGE_VERSION = //p' Makefile)
for classic in "$source"/levels/*/classic; do
    folder=${classic%/*}
    game=${folder##*/}
    seed tuning "$game" "$classic/tuning.ini" "$classic/hard.ini"
    seed tuning "$game arcade" "$folder/arcade/tuning.ini"
    seed tuning "$game arcade 2" "$folder/arcade/tuning.ini"
    seed theme "$game" "$classic/theme.ini" "$source/levels/common/theme.ini"
    [ ! -f "$folder/arcade/theme.ini" ] || seed theme "$game arcade" "$folder/arcade/theme.ini"
    seed generated "$game" /dev/null
    seed sim "$game" "$fixtures/format-2/sim/one.txt"
    seed sim "$game arcade" "$fixtures/format-2/sim/one.txt"
    seed sim "$game arcade 2" "$fixtures/format-2/sim/two.txt"
    printf '%s\r\rll k\tl\r z\033[<0;30;9M\177yGVKNPR\r?xpjj\rl\033\0qq' "$down" >keys
    seed screens '' keys
    down=j$down
    printf '%s\n' 'welcome 2 ann bob' 'game 2 7 1f Ash Jin' 'seat 1 player ann' 'step 40' live \
        'pulse playing Jin 1 0 0' 'seat 2 point 3.5 -2 a' 'step 9' next 'check 0' 'bye left' >lines
    seed peer "host $game" lines
    printf '%s\n' "hello $edition bob" 'pulse playing Jin 0 0 0' 'seat 2 input 1 -1 a b' \
        'pulse again - 0 0 0' 'pulse away - 0 0 0' 'bye replaced' >guest-lines
    seed peer "guest $game" guest-lines
done
cat guest-lines >>lines
printf '%s\n' 'replay 5' 'command revive' 'set ball.speed 3' "$edition ann bee * easy 0 0 arcade" \
    >>lines
seed_lines wire lines
printf '%s\n' "$edition ann 42 2027-01-05T18:30:00Z 2 bee Arcade, level 3" "$edition - 7 now -1 -" \
    >lines
seed_lines notice lines

# Every key, heading and tile of the shipped files.
find "$source/levels" -type f ! -name '*.txt' -exec sed '/^;/d; /^description/d' {} + |
    tr -cs '[:graph:]' '\n' | grep -v '[\"]' | cut -c 1-60 | sort -u | sed 's/.*/"&"/' >words

# Short stacks for each allocation, and little freed memory held back, which stays in the cache.
export ASAN_OPTIONS="${ASAN_OPTIONS-malloc_context_size=4:quarantine_size_mb=32}"
status=0
for target; do
    longest=32768
    case $target in
    generated) longest=20 ;;
    keys | screens) longest=200 ;;
    notice | wire) longest=255 ;;
    kiosk | peer | sim) longest=1000 ;;
    replay) longest=65536 ;;
    esac
    seed "$target" '' "$source/tests/fuzz/cases/$target"/*
    mkdir -p "found/$target"
    if FUZZ_TARGET=$target tests/fuzz/fuzzer -max_total_time="$seconds" -max_len=$longest \
        -dict=words -entropic=0 -print_funcs=0 -timeout=20 \
        -artifact_prefix="found/$target/" "corpus/$target" 2>"$target.log"; then
        echo "$target: $(tail -n 1 "$target.log")"
    else
        echo "$target: FAILED; see build-fuzz/$target.log"
        status=1
    fi
done
exit $status
