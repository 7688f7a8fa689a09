#!/bin/sh
# Each game must look through real mosh, on loopback, and through GNU screen as it does on a direct
# terminal, which tmux plays. Needs those three. Usage: tests/terminals.sh RICOTTY
set -eu
ricotty=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
games=$(cd "$(dirname "$0")/../levels/templates" && printf '%s\n' *.tsv | sed 's/\.tsv$//')
work=$(mktemp -d)
export HOME="$work" SCREENDIR="$work/screens" LC_ALL=C.UTF-8
unset XDG_CONFIG_HOME XDG_DATA_HOME NO_COLOR TMUX STY
finish() {
    # mosh and screen outlive their terminals, and end with the game.
    for file in "$work"/*.pid; do
        [ ! -e "$file" ] || kill "$(cat "$file")" 2>/dev/null || true
    done
    terminal kill-server 2>/dev/null || true
    rm -rf "$work"
}
trap finish EXIT

terminal() {
    tmux -S "$work/tmux" -f /dev/null "$@"
}

# await WHAT COMMAND...: its patience only bounds a failure.
await() {
    what=$1
    shift
    for _ in $(seq 200); do
        if "$@" >"$work/log" 2>&1; then return; fi
        sleep 0.1
    done
    echo "terminals.sh: never saw $what" >&2
    cat "$work/log" >&2
    exit 1
}

rows_of() {
    terminal capture-pane -p -t "$1:" | sed 's/ *$//'
}

# all_show TEXT: the direct terminal shows it, and no row of another differs.
all_show() {
    rows_of direct | tee "$work/direct" | grep -q -e "$1" &&
        rows_of mosh | diff "$work/direct" - &&
        rows_of screen | diff "$work/direct" -
}

type_and_see() {
    for way in direct mosh screen; do
        terminal send-keys -t "$way:" "$1"
    done
    await "'$2' alike in $case" all_show "$2"
}

# play WAY LOCALE ARGUMENT...
cat >"$work/play" <<END
#!/bin/sh
export HOME="$work/\$1" LC_ALL="\$2"
echo \$\$ >"$work/\$1.pid"
shift 2
exec "$ricotty" "\$@"
END
chmod +x "$work/play"

# start COLUMNS ROWS LOCALE ARGUMENT...
start() {
    case=$*
    size="-x $1 -y $2"
    shift 2
    # shellcheck disable=SC2086 # the size is four words
    {
        terminal new-session -d -s direct $size "$work/play" direct "$@"
        terminal new-session -d -s mosh $size \
            mosh --local --bind-server=127.0.0.1 --predict=never 127.0.0.1 -- "$work/play" mosh "$@"
        terminal new-session -d -s screen $size \
            screen -c /dev/null -T screen-256color "$work/play" screen "$@"
    }
}

is_closed() {
    ! terminal has-session -t "$1"
}

stop() {
    for way in direct mosh screen; do
        terminal send-keys -t "$way:" C-c
        await "the end of $way in $case" is_closed "$way"
        rm -rf "${work:?}/$way" "$work/$way.pid"
    done
}

terminal new-session -d -s keeper 'sleep 600'
for setting in '80 24 C' '132 43 C.UTF-8'; do
    for game in $games; do
        # shellcheck disable=SC2086 # the setting is three words
        start $setting "$game" --seed 1
        await "the start alike in $case" all_show 'help'
        type_and_see p Paused
        type_and_see '?' 'back'
        type_and_see q Paused
        stop
    done
done

# What moves and scrolls is drawn by changes, so any that went wrong is still there at the end.
printf 'input 1 0 a\nstep 150\n' >"$work/script"
for game in $games; do
    "$ricotty" sim "$game" --record "$work/$game.replay" <"$work/script"
    start 80 24 C replay "$work/$game.replay"
    await "the end alike in $case" all_show 'END 0:'
    stop
done
echo 'terminals.sh: no row differs through mosh or screen'
