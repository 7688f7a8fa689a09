#compdef ricotty
# Completion for ricotty(6). Commands, games, options and what each takes come from the program's
# own --help. The functions share the locals of _ricotty_complete.

# _ricotty_read_help [COMMAND]
_ricotty_read_help() {
    help=(${(f)"$($program $1 --help 2>/dev/null)"})
}

# _ricotty_operand_of NAME: prints what that command, action or option takes, or else fails.
_ricotty_operand_of() {
    local -a fields=(${=help[(r) ##${(b)1} [\[A-Z]*]})
    (($#fields)) && print -r -- $fields[2]
}

# _ricotty_offer_lines TAG TITLE PATTERN: the lines of the help that start so, with their summaries.
_ricotty_offer_lines() {
    local line
    local -a offers
    for line in ${(M)help:#$~3*}; do
        offers+=("${${=line}[1]}:${line## ##[^ ]##( [\[A-Z][^ ]#)# ##}")
    done
    _describe -t $1 $2 offers
}

# _ricotty_offer_kind OPERAND: as --help spells it, such as FILE|DIR.
_ricotty_offer_kind() {
    local games=${${help[(r)GAME is *]#GAME is }%%.*}
    [[ $1 != *(GAME|TARGET)* ]] || _wanted games expl game compadd -- ${=games//(,| or )/ }
    case $1 in
    *(FILE|TARGET)*) _files ;;
    *DIR*) _wanted directories expl folder _path_files -/ ;;
    esac
}

_ricotty_offer_values() {
    local -a values
    case $1 in
    --as | --bot) values=(novice ordinary expert) ;;
    --course) values=(arcade classic daily endless versus) ;;
    --difficulty) values=(easy normal hard) ;;
    --look) values=(ascii blocks) ;;
    --players) values=(1 2) ;;
    --theme) values=(default colourblind) ;;
    esac
    _wanted values expl ${1#--} compadd -a values
    _ricotty_offer_kind "$(_ricotty_operand_of $1)"
}

# _ricotty_offer_operands COMMAND [OPERAND...]: those that have been typed.
_ricotty_offer_operands() {
    local kind=$(_ricotty_operand_of $1)
    if [[ $kind == ACTION ]]; then
        _ricotty_read_help $1
        (($# != 1)) || _ricotty_offer_lines actions action '    [a-z]'
        (($# != 2)) || _ricotty_offer_kind "$(_ricotty_operand_of $2)"
    elif [[ $# == 1 || $kind == *... ]]; then
        _ricotty_offer_kind "$kind"
    fi
}

# Sets `operands`, which start with the command, and `option` if a value is being typed.
_ricotty_read_line() {
    local typed
    for typed in ${words[2,CURRENT-1]}; do
        if [[ -n $option ]]; then
            option=
        elif [[ $typed != -* ]]; then
            (($#operands)) || _ricotty_operand_of $typed >/dev/null || operands=(play)
            operands+=($typed)
        elif _ricotty_operand_of $typed >/dev/null; then
            option=$typed
        fi
    done
}

_ricotty_complete() {
    local program=${${(Q)words[1]}/#\~\//$HOME/} option
    local -a help operands expl
    local -i before=$compstate[nmatches]
    _ricotty_read_help
    _ricotty_read_line
    # Not in that function, as zsh would undo it on the way out.
    compset -P 1 '[-]-*=' && option=${IPREFIX%=}

    if [[ -n $option ]]; then
        _ricotty_offer_values $option
    elif [[ $PREFIX == -* ]]; then
        _ricotty_read_help $operands[1]
        _ricotty_offer_lines options option '  --'
    elif (($#operands)); then
        _ricotty_offer_operands $operands
    else
        _ricotty_offer_lines commands command '  [a-z]'
        _ricotty_offer_kind TARGET
    fi
    ((compstate[nmatches] > before))
}

_ricotty_complete
