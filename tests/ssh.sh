#!/bin/sh
# The kiosk behind a real OpenSSH server on loopback. It is set up by the very commands of
# ricotty-kiosk(7), with the installed sshd.conf, on a private copy of /etc, so the machine is left
# as it was. Needs root, unshare, sshd, ssh, sftp, socat and tmux. Usage: tests/ssh.sh BUILD-FOLDER
set -eu
[ -n "${INSIDE:-}" ] || exec env INSIDE=1 unshare --mount "$0" "$@"
source=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
chmod 755 "$work"
data=/var/lib/ricotty
servers=
finish() {
    tmux -S "$work/tmux" kill-server 2>/dev/null || true
    # shellcheck disable=SC2086 # a list
    [ -z "$servers" ] || kill $servers
    rm -rf --one-file-system "$work"
}
trap finish EXIT

fail() {
    echo "ssh.sh: $1" >&2
    for guest in $(tmux -S "$work/tmux" list-sessions -F '#S'); do
        tmux -S "$work/tmux" capture-pane -p -t "$guest" >&2
    done
    tail -c 800 "$work/sshd.log" "$work/syslog" >&2
    exit 1
}

# await WHAT COMMAND...: its patience only bounds a failure.
await() {
    what=$1
    shift
    for _ in $(seq 200); do
        if "$@" >/dev/null 2>&1; then return; fi
        sleep 0.1
    done
    fail "never saw $what"
}

shows() {
    tmux -S "$work/tmux" capture-pane -p -t "$1" | grep -q -e "$2"
}

# press GUEST PATTERN KEY...: types the keys, and waits for the pattern on that guest's screen.
press() {
    guest=$1 pattern=$2
    shift 2
    [ $# = 0 ] || tmux -S "$work/tmux" send-keys -t "$guest" "$@"
    await "'$pattern' on $guest's screen" shows "$guest" "$pattern"
}

# point GUEST LABEL: moves down the menu to that line.
point() {
    for _ in $(seq 40); do
        if shows "$1" "> $2"; then return; fi
        tmux -S "$work/tmux" send-keys -t "$1" Down
        sleep 0.1
    done
    fail "$1 has no line '$2'"
}

connect() {
    tmux -S "$work/tmux" kill-session -t "$1" 2>/dev/null || true
    tmux -S "$work/tmux" new-session -d -s "$1" -x "${3:-80}" -y "${4:-24}" \
        "$ssh -t -i $work/$1 arcade@127.0.0.1 'touch /home/arcade/escaped'; sleep 600"
    press "$1" "$2"
}

# A machine of its own, as far as files go.
make -s -C "$1" install DESTDIR="$work/root" >/dev/null
mount --bind "$work/root/usr/local" /usr/local
PATH=/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin
cp -a /etc "$work/etc"
mount --bind "$work/etc" /etc
for folder in /home /var/lib /var/log /run; do
    mount -t tmpfs -o mode=755 none $folder
done
mkdir /run/sshd "$work/dev"
mount -t tmpfs -o mode=755 none "$work/dev"
cp -a /dev/null /dev/zero /dev/tty /dev/urandom "$work/dev"
mkdir "$work/dev/pts"
ln -s pts/ptmx "$work/dev/ptmx"
mount -t devpts -o newinstance,ptmxmode=666,gid=5,mode=620 none "$work/dev/pts"
mount --rbind "$work/dev" /dev
umount -R "$work/dev"
socat -u UNIX-RECV:/dev/log,mode=666 "CREATE:$work/syslog" &
servers=$!

sed -n '/^useradd /,/^\.Ed/p' "$source/man/ricotty-kiosk.7" | sed '$d' >"$work/recipe"
EXAMPLES=/usr/local/share/doc/ricotty/examples sh -e "$work/recipe"

for key in host ann bob cy; do
    ssh-keygen -q -t ed25519 -N '' -f "$work/$key"
done
port=$((20000 + $$ % 20000))
echo "[127.0.0.1]:$port $(cat "$work/host.pub")" >"$work/known_hosts"
options="-F none -o Port=$port -o UserKnownHostsFile=$work/known_hosts -o IdentitiesOnly=yes -o BatchMode=yes"
ssh="ssh $options"
sed -i '/^ListenAddress/d' /etc/ssh/sshd_config
/usr/sbin/sshd -D -e -h "$work/host" -o "ListenAddress=127.0.0.1:$port" 2>"$work/sshd.log" &
sshd=$!
servers="$servers $sshd"
await 'the server' grep listening "$work/sshd.log"
tmux -S "$work/tmux" -f /dev/null new-session -d -s idle 'sleep 600'

echo 'ssh.sh: walking in'
echo 'Cup on Friday' >$data/motd.txt
connect ann 'call you'
press ann 'Cup on Friday' ann Enter
connect bob 'call you' 120 40
press bob 'is taken' ANN Enter
press bob 'you are bob' BSpace BSpace BSpace bob Enter

echo 'ssh.sh: playing, being watched, and losing the line'
press ann 'Play merge' Enter
press ann Firecracker Enter
press ann 'Space serve' Enter
press ann 'Score  *[1-9]' Space C-z
press bob 'ann  *bricks'
point bob ann
press bob 'Score  *[1-9]' Enter
press ann '1 watching'
pkill -KILL -P "$(tmux -S "$work/tmux" display-message -p -t ann '#{pane_pid}')"
press bob 'ann has left'
await 'the score in the table' sh -c "ricotty scores --data $data | grep ann"
connect ann 'you are ann'
press ann '> Continue' Enter
press ann Paused Enter
shows ann 'Score  *[1-9]' || fail 'the score was lost'
press ann 'Two players' q

echo 'ssh.sh: each game for two'
point ann 'Two players'
press ann 'another terminal' Enter Left Left Down
for game in bricks bee merge brawl; do
    press ann "< $game >"
    press ann 'Waiting for a second' Enter
    press bob 'Join ann'
    point bob 'Join ann'
    press bob 'press Enter' Enter
    press ann READY Enter
    press bob 'p pause' Enter
    sleep 2
    for key in Space Right Up Space Left Space; do
        press ann 'p pause' $key
        press bob 'p pause' $key
        sleep 0.2
    done
    press bob 'you are bob' q
    press ann 'bob has left'
    press ann "< $game >" q
    press ann Game Right
    for player in ann bob; do
        ricotty replay --verify $data/players/$player/last.replay >"$work/$player.state"
        grep -q "\"game\":\"$game\".*\"players\":2" "$work/$player.state" || fail "no match of $game"
    done
done

echo 'ssh.sh: nothing but the game'
$ssh -i "$work/cy" arcade@127.0.0.1 'touch /home/arcade/escaped' </dev/null 2>&1 |
    grep -q 'needs a terminal' || fail 'it ran without a terminal'
# shellcheck disable=SC2086 # a list
if echo ls | sftp $options -b - -i "$work/cy" arcade@127.0.0.1 2>/dev/null; then fail 'sftp ran'; fi
$ssh -i "$work/cy" -W "127.0.0.1:$port" arcade@127.0.0.1 </dev/null 2>&1 | grep -q prohibited ||
    fail 'a port was forwarded'
[ ! -e /home/arcade/escaped ] || fail "the client's command was run"

echo 'ssh.sh: the operator'
ricotty kiosk --data $data who | grep -q '^bob .*not playing' || fail 'who lacks bob'
ricotty kiosk --data $data backup "$work/backup"
ricotty scores --data "$work/backup" --verify
ricotty kiosk --data $data ban bob
press bob 'you have been banned'
connect bob 'you have been banned'
ricotty kiosk --data $data unban bob
ricotty kiosk --data $data rename bob rob
connect bob 'you are rob'
ricotty kiosk --data $data kick rob
press bob 'has ended your visit'
kill "$(ricotty kiosk --data $data who | awk '$1 == "ann" { print $2 }')"
press ann 'The arcade is closing. Your run is kept.'
ricotty kiosk --data $data check | grep 'All is well'
for line in 'ann: is a new name' 'ann: joined from 127.0.0.1' 'ann: scored' 'ann: left after' \
    'bob: refused: banned' 'operator: bob is now rob'; do
    grep -q -e "$line" "$work/syslog" || fail "the log lacks '$line'"
done

echo 'ssh.sh: a closed club'
sed -i '/^ *AuthorizedKeysCommand /d; s/#AuthorizedKeysCommand/AuthorizedKeysCommand/' \
    /etc/ssh/sshd_config.d/ricotty.conf
{
    cat "$work/ann.pub"
    echo "command=\"touch /home/arcade/escaped\" $(cat "$work/bob.pub")"
} >/etc/ssh/arcade_keys
: >"$work/sshd.log"
kill -HUP $sshd
await 'the server again' grep listening "$work/sshd.log"
connect cy 'Permission denied'
connect ann 'you are ann'
connect bob 'you are rob'
[ ! -e /home/arcade/escaped ] || fail "a key's own command was run"
echo 'ssh.sh: all is well'
