# shellcheck shell=bash
# Completion for ricotty(6). Commands, games and options come from the program's own --help.

_ricotty_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@" -- "$word")
}

_ricotty_offer_files() {
    compopt -o filenames 2>/dev/null
    _ricotty_offer "$@"
}

_ricotty() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} command='' typed
    local program=${COMP_WORDS[0]/#\~/$HOME} help commands games
    help=$("$program" --help 2>/dev/null)
    commands=$(sed -n 's/^  \([a-z][a-z]*\) .*/\1/p' <<<"$help")
    games=$(sed -n 's/^GAME is \([^.]*\)\..*/\1/p' <<<"$help" | sed 's/,\| or / /g')
    for typed in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && $'\n'$commands$'\n' == *$'\n'"$typed"$'\n'* ]] && command=$typed
    done
    [[ -z $command && $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} != -* ]] && command=play
    # bash splits --option=value at the sign.
    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word == = ]] && word=

    COMPREPLY=()
    if [[ $option == --* && $help == *"  $option "[A-Z]* ]]; then
        case $option in
        --as | --bot) _ricotty_offer -W 'novice ordinary expert' ;;
        --course) _ricotty_offer -W 'arcade classic daily endless versus' ;;
        --difficulty) _ricotty_offer -W 'easy normal hard' ;;
        --game) _ricotty_offer -W "$games" ;;
        --look) _ricotty_offer -W 'ascii blocks' ;;
        --players) _ricotty_offer -W '1 2' ;;
        --theme) _ricotty_offer -W 'default colourblind' && _ricotty_offer_files -f ;;
        --tuning | --record) _ricotty_offer_files -f ;;
        --into | --data) _ricotty_offer_files -d ;;
        esac
    elif [[ $word == -* ]]; then
        _ricotty_offer -W "$("$program" ${command:+"$command"} --help 2>/dev/null |
            sed -n 's/^  \(--[a-z-]*\).*/\1/p')"
    elif [[ $command == kiosk ]]; then
        [[ $option == adopt || $option == backup ]] && _ricotty_offer_files -f && return
        _ricotty_offer -W "$("$program" kiosk --help 2>/dev/null | sed -n 's/^    \([a-z]*\) .*/\1/p')"
    else
        [[ -n $command ]] || _ricotty_offer -W "$commands"
        [[ $command =~ ^(check|edit|import|replay)$ ]] || _ricotty_offer -W "$games"
        [[ $command == new || $command == scores ]] || _ricotty_offer_files -f
    fi
}

# It is installed under the program's name, whatever that was made at configure time.
_ricotty_name=${BASH_SOURCE[0]##*/}
complete -F _ricotty "${_ricotty_name%.bash}"
unset _ricotty_name
