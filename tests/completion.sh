#!/bin/sh
# What bash, zsh and fish offer at a Tab. Each that is installed gets the same lines.
set -eu
# shellcheck source=tests/support.sh
. "${srcdir:-.}/tests/support.sh"
export HOME="$work" LC_ALL=C
mkdir bin functions files files/kit
ln -s "$ricotty" bin/ricotty
PATH=$work/bin:$PATH
cp "$source/completion/ricotty.zsh" functions/_ricotty
cd files
: >'my level.tsv'

# Each ask_SHELL LINE prints the offers for the line's last word, one to a line.

ask_bash() {
    # shellcheck disable=SC2016 # for bash to expand
    bash -c "${2-}"'
        . "$0"
        read -ra COMP_WORDS <<<"$1"
        [[ $1 != *" " ]] || COMP_WORDS+=("")
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _ricotty
        printf "%s\n" "${COMPREPLY[@]}"' "$source/completion/ricotty.bash" "$1"
}

# bash 4 and later make a word of each '='.
ask_new_bash() {
    ask_bash "$(echo "$1" | sed 's/=$/ =/; s/=\(.\)/ = \1/g')"
}

# As near to bash 3.2 as a later one comes: its rules, and none of the builtins that came after.
ask_old_bash() {
    ask_bash "$1" 'shopt -s compat32 2>/dev/null; enable -n compopt mapfile readarray 2>/dev/null'
}

# zsh completes only at a terminal. There Tab puts every offer on the line, and Ctrl-T tells them.
cat >"$work/.zshrc" <<'END'
fpath=(~/functions $fpath)
autoload compinit && compinit -u
take_all() { offer_count=$compstate[nmatches] compstate[insert]=all }
complete_all() { local -a comppostfuncs=(take_all); _main_complete }
tell() {
    local -a typed=(${(Q)${(z)BUFFER}})
    ((offer_count)) && print -rl -- $typed[word_count,-1] >~/offers
    exit
}
zle -C complete_all complete-word complete_all
zle -N tell
bindkey -e '^I' complete_all '^T' tell
PS1='ready> '
END
ask_zsh() {
    : >"$work/offers"
    # shellcheck disable=SC2016 # for zsh to expand
    TERM=vt100 ZDOTDIR=$work zsh -fc '
        typed=(${=:-$1.})
        export word_count=$#typed
        zmodload zsh/zpty
        zpty shell zsh -d -i
        zpty -r shell seen "*ready> *"
        zpty -wn shell "$1$2"
        zpty -r shell' zsh "$1" "$(printf '\t\024')" >"$work/screen" || true
    grep -a '_ricotty[a-z_]*:' "$work/screen" || true
    cat "$work/offers"
}

ask_fish() {
    # shellcheck disable=SC2016 # for fish to expand
    TERM=dumb fish -c 'source $argv[1]; complete -C"$argv[2]"' "$source/completion/ricotty.fish" \
        "$1" | cut -f 1
}

# The offers in order, with commas, and without what only some shells add.
ask() {
    "ask_$shell" "ricotty $1" 2>&1 | sed '/^$/d; s/^--[a-z]*=//; s|/$||' | sort -u | paste -s -d , -
}

# offers WANTED LINE
offers() {
    found=$(ask "$2")
    if [ "$found" != "$1" ]; then
        echo "$shell, 'ricotty $2': wanted '$1', but got '$found'"
        exit 1
    fi
}

# accepts LINE: the words that it offers there are not in --help as a list, so try each of them.
accepts() {
    values=$(ask "$1 ")
    [ -n "$values" ] || { echo "$shell offers nothing after 'ricotty $1'" && exit 1; }
    for value in $(echo "$values" | tr , ' '); do
        # shellcheck disable=SC2086 # the line is several words
        "$ricotty" $1 "$value" >/dev/null || { echo "$shell offers '$1 $value'" && exit 1; }
    done
}

game_list=$(echo "$games" | paste -s -d , -)

check_operands() {
    offers solve so
    offers bricks bri
    offers "$game_list" 'new '
    offers "$game_list" 'scores '
    offers "$(echo "$game_list,kit,my level.tsv" | tr , '\n' | sort | paste -s -d , -)" 'play '
    offers 'my level.tsv' 'check m'
    offers 'my level.tsv' 'edit m'
    offers 'my level.tsv' 'import one.ron m'
    offers bee 'play --watch bee'
    offers bricks '--seed 3 demo bri'
    offers bricks 'solve --set ball.speed=3 bri'
    offers '' 'play bee '
}

check_options() {
    offers --budget 'solve --bu'
    offers '' 'show --bu'
    offers --bot 'bricks --bo'
    offers merge 'import --game mer'
    offers hard 'bee --difficulty h'
    offers hard 'bee --difficulty=h'
    offers easy,hard,normal 'bee --difficulty='
    offers arcade,classic,daily,endless,versus 'bee --course '
    offers expert,novice,ordinary 'bee --bot '
    offers 'colourblind,default,kit,my level.tsv' 'bee --theme '
    offers 'my level.tsv' 'bee --tuning=my'
    offers kit 'new bee --into '
    offers '' 'bee --seed '
    accepts 'show bee --look'
    accepts 'show bee --players'
    accepts 'show bee --difficulty'
}

check_kiosk() {
    offers backup,ban 'kiosk ba'
    offers who 'kiosk --data kit wh'
    offers kit 'kiosk --data '
    offers 'my level.tsv' 'kiosk adopt m'
    offers kit 'kiosk backup '
    offers '' 'kiosk ban '
    offers '' 'kiosk check '
}

shells=
! bash -c 'type compgen' >/dev/null 2>&1 || shells='new_bash old_bash'
! zsh -fc 'zmodload zsh/zpty && zpty probe true' 2>/dev/null || shells="$shells zsh"
! command -v fish >/dev/null || shells="$shells fish"
[ -n "$shells" ] || skip 'no bash, zsh or fish'
for shell in $shells; do
    check_operands
    check_options
    check_kiosk
    echo "$shell: ok"
done
