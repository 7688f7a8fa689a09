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
rm -r "$kiosk/lock" "$kiosk/sessions"
expect 0 'Backed up' kiosk --data "$kiosk" backup copy
expect 0 'Banned' kiosk --data "$kiosk" ban ann
if find copy ! -user 54321 | grep .; then exit 1; fi
if find "$kiosk" ! -user 54321 | grep .; then exit 1; fi

# What root has left there by other means is named, with the cure, and no file that is not there is.
chown 0:0 "$kiosk/players"
chmod 700 "$kiosk/players"
expect 0 "players: warning: .*chown -R 54321" scores --data "$kiosk" --verify
expect 1 "players: error: .*chown -R 54321" kiosk --data "$kiosk" check
expect 1 'trouble with its disk' --kiosk --data "$kiosk" --player bob
if grep -F "$kiosk" out; then exit 1; fi
if grep -e '\.ini' -e '\.tsv' out; then exit 1; fi

# A folder that root shares with a group.
rm -rf "$kiosk/players" "$kiosk/lock"
chown -R 0:54321 "$kiosk"
chmod -R g+rwX "$kiosk"
umask 077
expect 0 'Scores removed' scores --data "$kiosk" --remove bob
expect_no_warning
expect 1 'needs a terminal' --kiosk --data "$kiosk" --player cy
[ -d "$kiosk/players/cy" ]
if find "$kiosk" ! -group 54321 -o ! -perm -g=rw | grep .; then exit 1; fi
