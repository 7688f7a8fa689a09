# Completion for ricotty(6), in fish 3. Commands, games, options and what each takes come from the
# program's own --help.

function __ricotty_help --description 'The help, or that of one command'
    set -l program (string replace -r '^~/' "$HOME/" -- (commandline -opc)[1])
    type -q -- $program; and $program $argv --help 2>/dev/null
end

function __ricotty_operand_of --description 'What NAME takes, by the lines of help that follow'
    set -l name (string escape --style=regex -- $argv[1])
    string replace -rf -- "^ +$name ([\[A-Z]\S*).*" '$1' $argv[2..-1]
end

function __ricotty_offer_lines --description 'The lines of help that start with PATTERN'
    string replace -rf -- "^$argv[1](\S+)(?: [\[A-Z]\S*)* +" '$1\t' $argv[2..-1]
end

function __ricotty_offer_kind --description 'Offers for an OPERAND such as FILE|DIR' -a kind word
    if string match -qr 'GAME|TARGET' -- "$kind"
        __ricotty_help | string replace -rf '^GAME is ([^.]*).*' '$1' |
            string replace ' or ' ', ' | string split ', '
    end
    if string match -qr 'FILE|TARGET' -- "$kind"
        # A command with no completion of its own gets fish's for files.
        complete -C"__ricotty_no_command $word"
    else if string match -q '*DIR*' -- "$kind"
        __fish_complete_directories "$word"
    end
end

function __ricotty_offer_values -a option word
    switch $option
        case --as --bot
            printf '%s\n' novice ordinary expert
        case --course
            printf '%s\n' arcade classic daily endless versus
        case --difficulty
            printf '%s\n' easy normal hard
        case --look
            printf '%s\n' ascii blocks
        case --players
            printf '%s\n' 1 2
        case --theme
            printf '%s\n' default colourblind
    end
    set -l kind (__ricotty_operand_of $option (__ricotty_help))
    __ricotty_offer_kind "$kind" "$word"
end

function __ricotty_offer_operands --description 'Offers after COMMAND and the operands so far'
    set -l kind (__ricotty_operand_of $argv[1] (__ricotty_help))
    switch "$kind "(count $argv)
        case 'ACTION 1'
            __ricotty_offer_lines ' {4}' (__ricotty_help $argv[1])
        case 'ACTION 2'
            set kind (__ricotty_operand_of $argv[2] (__ricotty_help $argv[1]))
            __ricotty_offer_kind "$kind" (commandline -ct)
        case '* 1' '*... *'
            __ricotty_offer_kind "$kind" (commandline -ct)
    end
end

function __ricotty_offer
    set -l help (__ricotty_help)
    set -l word (commandline -ct)
    set -l line (commandline -opc)
    set -e line[1]
    set -l option
    set -l operands # which start with the command
    for typed in $line
        if set -q option[1]
            set option
        else if not string match -q -- '-*' $typed
            set -q operands[1]; or __ricotty_operand_of $typed $help >/dev/null
            or set operands play
            set -a operands $typed
        else if __ricotty_operand_of $typed $help >/dev/null
            set option $typed
        end
    end

    if set -q option[1]
        __ricotty_offer_values $option "$word"
    else if string match -q -- '--*=*' "$word"
        set -l parts (string split -m 1 = -- $word)
        string join \n -- $parts[1]=(__ricotty_offer_values $parts)
    else if string match -q -- '-*' "$word"
        __ricotty_offer_lines '  (?=--)' (__ricotty_help $operands[1])
    else if set -q operands[1]
        __ricotty_offer_operands $operands
    else
        __ricotty_offer_lines '  (?=[a-z])' $help
        __ricotty_offer_kind TARGET "$word"
    end
end

# It is installed under the program's name, whatever that was made at configure time.
complete -c (basename (status filename) .fish) -f -a '(__ricotty_offer)'
