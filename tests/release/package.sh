#!/bin/sh
# What a packager does with the tarball of the last commit, ending in a throwaway Debian package.
# Run it as a plain user, on Debian, with: git clang debhelper fakeroot lintian
# desktop-file-utils, and what ./bootstrap check installs.
# Usage: tests/release/package.sh EMPTY-DIR
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "$1"
cd "$1"
work=$PWD
jobs=-j$(nproc)

# step TITLE FUNCTION
step() {
    printf '%s: ' "$1"
    # Not in a condition, where the shell would pass over the function's failures.
    set +e
    (set -e && $2) >"$work/$2.log" 2>&1 </dev/null
    status=$?
    set -e
    [ $status = 0 ] || { echo "FAILED; see $work/$2.log" && exit 1; }
    echo ok
}

enter_tarball() {
    mkdir "$1"
    cd "$1"
    tar -xzf "$work"/clone/ricotty-*.tar.gz --strip-components=1
}

distcheck() {
    git clone "file://$source" clone
    cd clone
    ./bootstrap
    ./configure
    make "$jobs" distcheck
}

check_renamed_files() (
    cd "$1"
    ls man/man6/x-ricotty.6 bash-completion/completions/x-ricotty \
        fish/vendor_completions.d/x-ricotty.fish icons/hicolor/scalable/apps/x-ricotty.svg
    grep -x '#compdef x-ricotty' zsh/site-functions/_x-ricotty
    grep -x Exec=/usr/games/x-ricotty applications/x-ricotty.desktop
    grep -x Icon=x-ricotty applications/x-ricotty.desktop
    desktop-file-validate applications/x-ricotty.desktop
)

bare_clang_build() {
    mkdir traps
    for tool in aclocal aclocal-1.16 autoconf autoheader automake automake-1.16 autoreconf; do
        ln -s /bin/false "traps/$tool"
    done
    enter_tarball bare
    mkdir out
    cd out
    bare="setsid -w env -i PATH=$work/traps:/usr/bin:/bin"
    $bare ../configure CC=clang CFLAGS='-O2 -DMARK' LDFLAGS=-Wl,--as-needed,-z,now --prefix=/usr \
        --bindir=/usr/games --program-prefix=x-
    $bare make "$jobs" check V=1 >made
    grep -q -e -DMARK made
    $bare make install DESTDIR="$work/stage"
    readelf -d "$work/stage/usr/games/x-ricotty" | grep NOW
    check_renamed_files "$work/stage/usr/share"
    "$work/stage/usr/games/x-ricotty" check "$work/stage/usr/share/doc/ricotty/examples"
    $bare make uninstall DESTDIR="$work/stage"
    [ -z "$(find "$work/stage" ! -type d -o -path '*ricotty*')" ]
}

debianize() {
    maintainer='Packager <packager@example.org>'
    mkdir debian
    cp COPYING debian/copyright
    version=$(./configure --version | sed -n '1s/.* //p')
    printf 'ricotty (%s-1) unstable; urgency=low\n\n  * Trial.\n\n -- %s  %s\n' "$version" \
        "$maintainer" 'Thu, 01 Jan 2026 00:00:00 +0000' >debian/changelog
    cat >debian/control <<END
Source: ricotty
Section: games
Priority: optional
Maintainer: $maintainer
Build-Depends: debhelper-compat (= 13), check, libinih-dev, libncurses-dev, pkg-config
Standards-Version: 4.6.2
Rules-Requires-Root: no

Package: ricotty
Architecture: any
Depends: \${shlibs:Depends}, \${misc:Depends}
Description: real-time ASCII arcade for the terminal
 Four games on one physics core, made to be played over SSH.
END
    cat >debian/rules <<'END'
#!/usr/bin/make -f
export DEB_BUILD_MAINT_OPTIONS = hardening=+all
%: ; dh $@
override_dh_auto_configure: ; dh_auto_configure -- --bindir=/usr/games \
    --with-zsh-completion-dir=/usr/share/zsh/vendor-completions
END
    chmod +x debian/rules
}

debian_package() (
    mkdir deb
    cd deb
    enter_tarball source
    debianize
    dpkg-buildpackage -b -us -uc
    dpkg-deb --contents ../ricotty_*.deb | grep zsh/vendor-completions/_ricotty
    lintian --fail-on error ../*.changes
)

same_package_again() {
    mkdir -p elsewhere/deeper
    cd elsewhere/deeper
    enter_tarball other-name
    debianize
    TZ=Asia/Tokyo LC_ALL=C.UTF-8 DEB_BUILD_OPTIONS=nocheck dpkg-buildpackage -b -us -uc
    cmp ../ricotty_*.deb "$work"/deb/ricotty_*.deb
}

step 'make distcheck, in a clone' distcheck
step 'clang, out of tree, renamed, with no autotools, HOME or terminal' bare_clang_build
step 'a hardened Debian package, under lintian' debian_package
step 'the same bytes from another folder' same_package_again
