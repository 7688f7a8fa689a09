#!/bin/sh
# Root, at work in a kiosk's folder, leaves no file that the folder's owner cannot use.
set -eu
# shellcheck source=tests/support.sh
. "${srcdir:-.}/tests/support.sh"
[ "$(id -u)" = 0 ] || skip 'it needs root'
kiosk=$(mktemp -d) # the owner may have no way into the build folder
trap 'rm -rf "$work" "$kiosk"' EXIT
cp -R "$source/tests/fixtures/kiosk-1/." "$kiosk"
rm -f "$kiosk/lock"
chmod -R u+w "$kiosk"
chown -R 54321:54321 "$kiosk" 2>/dev/null || skip 'this root cannot give files away'

expect 0 'Scores removed' scores --data "$kiosk" --remove ann
expect 1 'needs a terminal' --kiosk --data "$kiosk" --player bob
[ -e "$kiosk/lock" ]
if find "$kiosk" ! -user 54321 | grep .; then exit 1; fi
