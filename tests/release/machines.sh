#!/bin/sh
# The same game everywhere: builds for each compiler and processor below, and has each build verify
# the pinned replays and a win of every shipped level. All must print the same last states.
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

# verify NAME [EMULATOR]
verify() {
    for replay in "$source"/tests/fixtures/format-*/replays/* wins/*; do
        ${2-} "$1/ricotty" replay --verify "$replay"
    done >"$1.states"
    cmp gcc-O2.states "$1.states"
    echo "$1: $(wc -l <"$1.states") replays verified, checksum $(cksum <"$1.states")"
}

for compiler in gcc clang; do
    for level in O0 O2; do
        build "$compiler-$level" CC=$compiler CFLAGS=-$level >/dev/null
    done
done
cross_build i386 i686-linux-gnu i386-linux-gnu >/dev/null
cross_build s390x s390x-linux-gnu s390x-linux-gnu >/dev/null

mkdir -p wins
for level in "$source"/levels/*/*/[0-9]*.tsv; do
    game=$(basename "$(dirname "$level")")
    gcc-O2/ricotty solve "$level" --record "wins/$game-$(basename "$level" .tsv)" >/dev/null
done
for name in gcc-O2 gcc-O0 clang-O2 clang-O0; do
    verify $name
done
verify i386 qemu-i386
verify s390x qemu-s390x
