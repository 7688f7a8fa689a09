#!/bin/sh
# The same game everywhere: builds for each compiler and processor below. Each build verifies the
# pinned replays, a win of every shipped level and of some generated ones, and matches; generates
# levels; and has two bots play a match of each game. All must print the same.
# For Debian on x86-64, with: clang gcc-i686-linux-gnu gcc-s390x-linux-gnu libc6-dev-i386-cross
# libc6-dev-s390x-cross qemu-user. It needs no root, and works in build-machines/.
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)
[ -f "$source/configure" ] || "$source/bootstrap"
mkdir -p "$source/build-machines"
cd "$source/build-machines"
work=$PWD
unset XDG_CONFIG_HOME XDG_DATA_HOME
export HOME="$work"
games=$(for classic in "$source"/levels/*/classic; do basename "$(dirname "$classic")"; done)
# The last is past the end of a 32-bit time_t.
dates='2027-01-05 2028-02-29 2040-07-01'

# unpack ARCHITECTURE: its libraries, into a folder. Installing them would tie their versions to
# those of the machine's own.
unpack() (
    [ ! -d "$1-root" ] || exit 0
    mkdir -p "$1-apt/partial"
    cd "$1-apt"
    apt="apt-get -qq -o Dir::State::Lists=$PWD -o Dir::Cache=$PWD -o Dir::State::Status=/dev/null
        -o APT::Architecture=$1 -o APT::Architectures=$1"
    $apt update
    $apt download libinih-dev libncurses-dev
    for package in *.deb; do dpkg-deb -x "$package" "../$1-root"; done
)

# build NAME CONFIGURE-ARG...
build() (
    mkdir -p "$1"
    cd "$1"
    shift
    [ -f Makefile ] || "$source/configure" --quiet "$@"
    make -s -j"$(nproc)" ricotty
)

# cross_build ARCHITECTURE HOST LIBRARY-FOLDER
cross_build() {
    unpack "$1"
    build "$1" --host="$2" LDFLAGS=-static PKG_CONFIG="env PKG_CONFIG_SYSROOT_DIR=$work/$1-root \
        PKG_CONFIG_LIBDIR=$work/$1-root/usr/lib/$3/pkgconfig pkg-config --static" \
        CPPFLAGS="-I$work/$1-root/usr/include"
}

# Both seats press keys at random for half a minute. The same on every awk, which rand() is not.
write_match_script() {
    awk 'function draw(n) { seed = (seed * 75 + 74) % 65537; return seed % n }
        BEGIN { for (turn = 0; turn < 200; turn++)
            printf "seat %d\ninput %d %d %s\nstep 9\n", turn % 2 + 1, draw(3) - 1, draw(3) - 1,
                substr("aabc", draw(6) + 1, 1) }'
}

# record GAME: into played/, with the first build.
record() {
    for level in "$source/levels/$1"/*/[0-9]*.tsv; do
        course=$(basename "$(dirname "$level")")
        file=$(basename "$level" .tsv)
        if [ "$course" != versus ]; then
            gcc-O2/ricotty solve "$level" --record "played/$1-$course-$file"
        fi
        if [ "$course" != classic ]; then
            gcc-O2/ricotty sim "$1" --players 2 --course "$course" --level "${file%%-*}" \
                --record "played/$1-match-$course-$file" <match.txt
        fi
    done
    for date in $dates; do
        gcc-O2/ricotty solve "$1" --course daily --date "$date" --level 1 \
            --record "played/$1-daily-$date"
    done
    for difficulty in easy normal hard; do
        gcc-O2/ricotty new "$1" --random --seed 1 --difficulty $difficulty >random.tsv
        gcc-O2/ricotty solve random.tsv --record "played/$1-random-$difficulty"
    done
    gcc-O2/ricotty sim "$1" --course endless --players 2 --record "played/$1-endless" <match.txt
}

# generate GAME COMMAND...
generate() {
    game=$1
    shift
    for seed in 1 2 3 4294967296 18446744073709551615; do
        for difficulty in easy normal hard; do
            "$@" new "$game" --random --seed $seed --difficulty $difficulty
        done
        "$@" new "$game" --random --course endless --seed $seed
    done
    for date in $dates; do
        "$@" new "$game" --random --course daily --date "$date"
    done
}

# verify NAME [EMULATOR]
verify() {
    name=$1
    set -- ${2+"$2"} "$name/ricotty"
    for replay in "$source"/tests/fixtures/format-*/replays/* played/*; do
        "$@" replay --verify "$replay"
    done >"$name.states"
    for game in $games; do
        generate "$game" "$@"
        "$@" playtest "$game" --players 2 --level 1 --runs 1
    done >"$name.text"
    cmp gcc-O2.states "$name.states"
    cmp gcc-O2.text "$name.text"
    echo "$name: $(wc -l <"$name.states") replays verified," \
        "$(grep -c '^game[[:space:]]' "$name.text") levels generated," \
        "checksum $(cat "$name.states" "$name.text" | cksum)"
}

for compiler in gcc clang; do
    for level in O0 O2; do
        build "$compiler-$level" CC=$compiler CFLAGS=-$level >/dev/null
    done
done
cross_build i386 i686-linux-gnu i386-linux-gnu >/dev/null
cross_build s390x s390x-linux-gnu s390x-linux-gnu >/dev/null

rm -rf played
mkdir played
write_match_script >match.txt
for game in $games; do
    record "$game" >/dev/null
done
for name in gcc-O2 gcc-O0 clang-O2 clang-O0; do
    verify $name
done
verify i386 qemu-i386
verify s390x qemu-s390x
