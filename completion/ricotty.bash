# shellcheck shell=bash
# Completion for ricotty(6), in bash 3.2 and later. Commands, games, options and what each takes
# come from the program's own --help. The functions share the locals of _ricotty.

_ricotty_offer() {
    local line
    while IFS= read -r line; do
        COMPREPLY+=("$line")
    done < <(compgen "$@" -- "$word")
}

_ricotty_offer_paths() {
    compopt -o filenames 2>/dev/null
    _ricotty_offer "$1"
}

# _ricotty_offer_kind OPERAND: as --help spells it, such as FILE|DIR.
_ricotty_offer_kind() {
    case $1 in
    *GAME* | *TARGET*)
        _ricotty_offer -W "$(sed -n 's/^GAME is \([^.]*\)\..*/\1/p' <<<"$help" |
            sed 's/,//g; s/ or / /')"
        ;;
    esac
    case $1 in
    *FILE* | *TARGET*) _ricotty_offer_paths -f ;;
    *DIR*) _ricotty_offer_paths -d ;;
    esac
}

# _ricotty_operand_of NAME HELP: what that command, action or option takes. Fails if it takes none.
_ricotty_operand_of() {
    local pattern=$'\n'" +$1 ([[A-Z][^ ]*)"
    [[ $1 != *[!a-z-]* && $2 =~ $pattern ]] && echo "${BASH_REMATCH[1]}"
}

_ricotty_offer_values() {
    case $1 in
    --as | --bot) _ricotty_offer -W 'novice ordinary expert' ;;
    --course) _ricotty_offer -W 'arcade classic daily endless versus' ;;
    --difficulty) _ricotty_offer -W 'easy normal hard' ;;
    --look) _ricotty_offer -W 'ascii blocks' ;;
    --players) _ricotty_offer -W '1 2' ;;
    --theme) _ricotty_offer -W 'default colourblind' ;;
    esac
    _ricotty_offer_kind "$(_ricotty_operand_of "$1" "$help")"
}

# _ricotty_offer_operands COMMAND [OPERAND...]: those that have been typed.
_ricotty_offer_operands() {
    local kind
    kind=$(_ricotty_operand_of "$1" "$help")
    if [[ $kind == ACTION ]]; then
        help=$("$program" "$1" --help 2>/dev/null)
        shift
        [[ $# -gt 0 ]] || _ricotty_offer -W "$(sed -n 's/^    \([a-z][a-z]*\) .*/\1/p' <<<"$help")"
        [[ $# -ne 1 ]] || _ricotty_offer_kind "$(_ricotty_operand_of "$1" "$help")"
    elif [[ $# -eq 1 || $kind == *... ]]; then
        _ricotty_offer_kind "$kind"
    fi
}

# Sets `operands`, which start with the command, and `option` if a value is being typed.
_ricotty_read_line() {
    local index typed
    for ((index = 1; index < COMP_CWORD; index++)); do
        typed=${COMP_WORDS[index]}
        if [[ $typed == = ]]; then
            # bash 4 splits --option=value into three words, and --set's value again.
            option=${option:---set}
        elif [[ -n $option ]]; then
            option=
        elif [[ $typed != -* ]]; then
            [[ -n ${operands[0]-} ]] || _ricotty_operand_of "$typed" "$help" >/dev/null ||
                operands=(play)
            operands+=("$typed")
        elif _ricotty_operand_of "$typed" "$help" >/dev/null; then
            option=$typed
        fi
    done
    case $word in
    =) option=${option:---set} word= ;;
    --*=*) option=${word%%=*} word=${word#*=} ;;
    esac
}

_ricotty() {
    local program=${COMP_WORDS[0]/#\~/$HOME} word=${COMP_WORDS[COMP_CWORD]} option='' help operands
    operands=()
    help=$("$program" --help 2>/dev/null)
    _ricotty_read_line

    COMPREPLY=()
    if [[ -n $option ]]; then
        _ricotty_offer_values "$option"
    elif [[ $word == -* ]]; then
        _ricotty_offer -W "$("$program" ${operands[0]:+"${operands[0]}"} --help 2>/dev/null |
            sed -n 's/^  \(--[a-z-]*\).*/\1/p')"
    elif [[ -n ${operands[0]-} ]]; then
        _ricotty_offer_operands "${operands[@]}"
    else
        _ricotty_offer -W "$(sed -n 's/^  \([a-z][a-z]*\) .*/\1/p' <<<"$help")"
        _ricotty_offer_kind TARGET
    fi
}

# It is installed under the program's name, whatever that was made at configure time.
_ricotty_name=${BASH_SOURCE[0]##*/}
if type compopt >/dev/null 2>&1; then
    complete -F _ricotty "${_ricotty_name%.bash}"
else
    # Before bash 4, whether to quote the offers as file names cannot be said at each Tab.
    complete -o filenames -F _ricotty "${_ricotty_name%.bash}"
fi
unset _ricotty_name
