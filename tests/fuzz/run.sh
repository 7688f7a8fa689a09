#!/bin/sh
# Runs libFuzzer on each target, or on those named, under ASan and UBSan. Needs clang and its
# runtime. Usage: tests/fuzz/run.sh SECONDS [TARGET...]
# It works in build-fuzz/, where the corpus grows from run to run and any finding is left. Once that
# is mended, copy it to tests/fuzz/cases/TARGET/, and `make check` keeps it mended.
set -eu
seconds=$1
shift
[ $# -gt 0 ] || set -- level table tuning theme replay stored keys screens sim course \
    brkrs lbreakout tiled wire peer
source=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "$source/build-fuzz"
cd "$source/build-fuzz"
[ -f "$source/configure" ] || "$source/bootstrap"
[ -f Makefile ] || ../configure --quiet CC=clang \
    CFLAGS='-O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all'
make -s -j"$(getconf _NPROCESSORS_ONLN)" tests/fuzz/fuzzer

# seed TARGET HEADING FILE...: copies files into the corpus, each after a heading if there is one.
seed() {
    target=$1 heading=$2
    shift 2
    mkdir -p "corpus/$target"
    for file; do
        { [ -z "$heading" ] || echo "$heading"; cat "$file"; } \
            >"corpus/$target/seed-$heading-$(cksum <"$file" | cut -d' ' -f1)"
    done
}

fixtures=$source/tests/fixtures/format-1
seed level '' "$source"/levels/*/*/*.tsv
seed replay '' "$fixtures"/replays/*
seed stored '' "$fixtures"/home/*.tsv "$fixtures"/home/config.ini
for file in "$source"/levels/brawl/classic/cast/*; do
    seed table "$(basename "$file")" "$file"
done
for file in "$source"/levels/bricks/classic/*.ini; do
    seed course "$(basename "$file")" "$file"
done
printf '\033[A\033OB\033[<35;9;4M\033[M !!\033[97;2:3u\033[?11u\033[200~x\033[201~\033]0\a\033[O' >keys
seed keys '' keys
down=
edition=$(sed -n 's/^PACKAGE_VERSION = //p' Makefile)
for game in bricks bee merge brawl; do
    seed tuning $game "$source/levels/$game/classic/tuning.ini" "$source/levels/$game/classic/hard.ini"
    seed theme $game "$source/levels/$game/classic/theme.ini" "$source/levels/common/theme.ini"
    seed sim $game "$fixtures/sim/$game.txt"
    printf '%s\r\rll k\tl\r z\033[<0;30;9M\177yGVKNPR\r?xpjj\rl\033\0qq' "$down" >keys
    seed screens '' keys
    down=j$down
    printf '%s\n' 'welcome 2 ann bob' 'game 2 7 1f Ash Jin' 'seat 1 player ann' 'step 40' live \
        'pulse playing Jin 1 0 0' 'seat 2 point 3.5 -2 a' 'step 9' next 'check 0' 'bye left' >lines
    seed peer "host $game" lines
    printf '%s\n' "hello $edition bob" 'pulse playing Jin 0 0 0' 'seat 2 input 1 -1 a b' \
        'pulse again - 0 0 0' 'pulse away - 0 0 0' 'bye replaced' >lines.$game
    seed peer "guest $game" lines.$game
done
cat lines lines.bee >all
printf '%s\n' 'replay 5' 'command revive' 'set ball.speed 3' "$edition ann bee * easy 0 0 arcade" >>all
while read -r line; do
    printf %s "$line" >line
    seed wire '' line
done <all

status=0
for target; do
    longest=32768
    case $target in keys | screens) longest=200 ;; sim | peer) longest=1000 ;; wire) longest=255 ;; esac
    seed "$target" '' "$source/tests/fuzz/cases/$target"/*
    mkdir -p "found/$target"
    if FUZZ_TARGET=$target tests/fuzz/fuzzer -max_total_time="$seconds" -max_len=$longest \
        -timeout=20 -artifact_prefix="found/$target/" "corpus/$target" 2>"$target.log"; then
        echo "$target: $(tail -n 1 "$target.log")"
    else
        echo "$target: FAILED; see build-fuzz/$target.log"
        status=1
    fi
done
exit $status
