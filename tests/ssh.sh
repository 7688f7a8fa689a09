#!/bin/sh
# The kiosk behind a real OpenSSH server on loopback, set up as ricotty-kiosk(7) says: play, lose
# the line, come back and continue. Needs root, sshd, ssh and tmux. Usage: tests/ssh.sh RICOTTY
set -eu
ricotty=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
work=$(mktemp -d)
server=
finish() {
    tmux -S "$work/tmux" kill-server 2>/dev/null || true
    [ -z "$server" ] || kill "$server"
    # Games that have lost their line are still saving into it.
    for _ in $(seq 50); do
        pgrep -f -- "--data $work/arcade" >/dev/null || break
        sleep 0.1
    done
    rm -rf "$work"
}
trap finish EXIT

fail() {
    echo "ssh.sh: $1" >&2
    tmux -S "$work/tmux" capture-pane -p >&2 || true
    cat "$work/log" >&2
    exit 1
}

# await WHAT COMMAND...: its patience only bounds a failure.
await() {
    what=$1
    shift
    for _ in $(seq 300); do
        if "$@" >/dev/null 2>&1; then return; fi
        sleep 0.1
    done
    fail "never saw $what"
}

shows() {
    tmux -S "$work/tmux" capture-pane -p | grep -q -e "$1"
}

type_and_see() {
    tmux -S "$work/tmux" send-keys "$1"
    await "'$2'" shows "$2"
}

for key in host ann bob; do
    ssh-keygen -q -t ed25519 -N '' -f "$work/$key"
done
for player in ann bob; do
    echo "restrict,pty,command=\"exec $ricotty --kiosk --data $work/arcade --player $player --seed 2\"" \
        "$(cat "$work/$player.pub")"
done >"$work/authorized_keys"
port=$((20000 + $$ % 20000))
cat >"$work/sshd_config" <<END
ListenAddress 127.0.0.1:$port
HostKey $work/host
PidFile none
AuthorizedKeysFile $work/authorized_keys
AuthenticationMethods publickey
StrictModes no
UsePAM yes
DisableForwarding yes
PermitUserRC no
ClientAliveInterval 10
ClientAliveCountMax 3
END
mkdir -p /run/sshd
/usr/sbin/sshd -D -e -f "$work/sshd_config" 2>"$work/log" &
server=$!
await 'the server' grep listening "$work/log"
echo "[127.0.0.1]:$port $(cat "$work/host.pub")" >"$work/known_hosts"
ssh="ssh -F none -p $port -o UserKnownHostsFile=$work/known_hosts -o IdentitiesOnly=yes -o BatchMode=yes"

tmux -S "$work/tmux" -f /dev/null new-session -d -x 80 -y 24 'sleep 600'
connect() {
    tmux -S "$work/tmux" new-window "exec $ssh -t -i $work/$1 127.0.0.1 'touch $work/escaped'"
    await 'the menu' shows 'Play merge'
}

connect ann
type_and_see Enter 'Firecracker'
type_and_see Enter 'Space serve'
tmux -S "$work/tmux" send-keys Space C-z
await 'a score' shows 'Score  *[1-9]'
kill -9 "$(tmux -S "$work/tmux" display-message -p '#{pane_pid}')"
await 'the score in the table' sh -c "$ricotty scores --data $work/arcade | grep ann"

connect bob
if shows Continue; then fail "bob was offered ann's run"; fi
connect ann
await 'Continue' shows '> Continue'
type_and_see Enter Paused
shows 'Score  *[1-9]' || fail 'the score was lost'

$ssh -i "$work/ann" 127.0.0.1 "touch $work/escaped" </dev/null 2>&1 | grep -q 'needs a terminal' ||
    fail 'it ran without a terminal'
[ ! -e "$work/escaped" ] || fail "the client's command was run"
"$ricotty" scores --data "$work/arcade" --verify
echo 'ssh.sh: played, dropped the line, and continued'
