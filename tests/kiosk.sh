#!/bin/sh
# The operator's commands, on a folder that release 1.0 wrote.
set -eu
# shellcheck source=tests/support.sh
. "${srcdir:-.}/tests/support.sh"

cp -R "$source/tests/fixtures/kiosk-1" arcade
chmod -R u+w,o-w arcade
kiosk() {
    wanted=$1 pattern=$2
    shift 2
    expect "$wanted" "$pattern" kiosk --data arcade "$@"
}

kiosk 2 "unknown action 'kik'.*kick" kik ann
kiosk 2 'that is: ricotty kiosk --data DIR rename OLD NEW' rename ann
expect 2 'that is: ricotty kiosk --data DIR who' kiosk who
expect 1 'no such folder' kiosk --data nowhere who
kiosk 0 'Nobody is here' who
kiosk 0 'Players: 2; keys: 0' check
grep -q '2 names are reserved but have no key' out
kiosk 1 "unknown player 'anm'.*ann" ban anm
kiosk 1 'ann is not here' kick ann

echo 'restrict,pty,command="exec ricotty --kiosk --data x --player ann" ssh-ed25519 AAAAann' >keys
kiosk 0 'Keys bound: 1; known already: 0' adopt keys
kiosk 0 'Keys bound: 0; known already: 1' adopt keys
echo 'publickey ssh-ed25519 AAAAann' >auth
export SSH_USER_AUTH=auth
expect 1 'needs a terminal' --kiosk --data arcade

kiosk 0 'Banned ann' ban ANN
expect 1 'you have been banned' --kiosk --data arcade
expect 1 'you have been banned' --kiosk --data arcade --player ann

cp arcade/bans.tsv bans
echo junk | cat - bans >arcade/bans.tsv
expect 1 'you have been banned' --kiosk --data arcade
expect 1 'needs a terminal' --kiosk --data arcade --player bob
cp bans arcade/bans.tsv
expect 1 "'ANN' has no scores.*ann" scores --data arcade --remove ANN

# A new name takes the keys, the folder, the ban, and the scores with their replays.
expect 0 'failed: 0; without a replay: 0' scores --data arcade --verify
cp out verified
kiosk 1 "the name 'BOB' is taken" rename ann BOB
kiosk 1 'a name is 1 to 24' rename ann ../x
kiosk 0 'ann is now anna' rename ann anna
[ -f arcade/players/anna/progress.tsv ]
[ ! -e arcade/players/ann ]
expect 0 anna scores --data arcade
if grep -w ann out; then exit 1; fi
expect 0 verified scores --data arcade --verify
cmp out verified
expect 1 'you have been banned' --kiosk --data arcade
expect 1 'you have been banned' --kiosk --data arcade --player ann
kiosk 0 'known already: 1' adopt keys
kiosk 0 'Banned anna' ban ann
kiosk 1 "the name 'ann' is taken" rename bob ann
kiosk 0 'anna may come in again' unban anna
kiosk 1 'anna is not banned' unban anna
expect 1 'needs a terminal' --kiosk --data arcade
# Nor does a second change bring the first name back to life.
kiosk 0 'anna is now Anna' rename anna Anna
kiosk 1 "ann is now called Anna" rename ann cy

kiosk 1 'outside' backup arcade/copy
kiosk 0 'Backed up' backup copy/
kiosk 1 'needs a new folder' backup copy
diff -r -x lock -x sessions arcade copy

echo nonsense >arcade/players/bob/progress.tsv
echo nonsense >>arcade/players/bob/last.replay
printf 'cy\tadopted\t\tcut\n' >>arcade/keys.tsv
printf '[limits]\nsesions = 3\n' >arcade/kiosk.ini
echo nonsense >>arcade/levels/hop.tsv
mkdir -p arcade/pending
: >arcade/matches
: >arcade/players/dee
echo nonsense >arcade/pending/0.tsv
kiosk 1 'progress.tsv:1:.*remove it to start it afresh' check
for said in 'last.replay:.*from a backup' 'keys.tsv:4:.*mend that' 'kiosk.ini:2:.*sessions' \
    'matches: error: .*should be a folder' 'dee: error: .*should be a folder' \
    'pending/0.tsv.*lose its one score' 'hop.tsv:.*ricotty check'; do
    grep -q -e "$said" out || { cat out && exit 1; }
done
expect 1 'kiosk.ini:2:.*sessions' check arcade/kiosk.ini
