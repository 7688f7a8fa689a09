#!/bin/sh
# Holds the rules of src/README: which folder may include which, how a game's files stack, and
# what the core may not use.
set -eu
cd "${srcdir:-.}/src"
status=0

# forbid WHY PATTERN FILE...
forbid() {
    why=$1 pattern=$2
    shift 2
    if grep -nE "$pattern" "$@" /dev/null | grep -vE '^[^:]*:[0-9]*: *(/\*|\* |//)'; then
        echo "^ $why"
        status=1
    fi
}

# allow FOLDER PATTERN: the folder includes only itself and what the pattern matches.
allow() {
    if grep -rnE --include='*.[ch]' "#include (\"|<($folders)/)" "$1" |
        grep -vE "#include \"($1|$2)/"; then
        echo "^ $1 may include only $2"
        status=1
    fi
}

# stack GAME: its modules, of which x.c and x.h are one, include each other in no circle, and only
# its table and what is in its draw/ know of drawing.
stack() {
    if ! grep -r --include='*.[ch]' "#include \"games/$1/" "games/$1" |
        sed 's/\.[ch]:[^"]*"/ /; s/\.h".*//' | tsort >/dev/null; then
        echo "^ a circle of includes in games/$1"
        status=1
    fi
    if grep -rnE --include='*.[ch]' '#include "(.*/)?draw/' "games/$1" |
        grep -vE "^games/$1/(draw/|$1\.c:)"; then
        echo "^ the rules of $1 may not include drawing"
        status=1
    fi
}

folders='base|physics|data|rules|draw|games|run|import|edit|store|peer|kiosk|ui|term|cli'
shared='base|physics|data|rules|draw'
allow base base
allow physics base
allow data base
allow rules 'base|physics|data'
allow draw 'base|physics|data|rules'
for folder in games/*/; do
    allow "${folder%/}" "$shared"
    stack "$(basename "$folder")"
done
allow run "$shared"
allow import "$shared|run|games/bricks"
allow edit "$shared"
allow store "$shared|run|edit"
allow peer "$shared|run|store"
allow kiosk "$shared|run|store|peer"
allow ui "$shared|run|edit|store|peer|kiosk"
allow term "$shared|run|store|peer|ui"

set -- base/*.[ch] physics/*.[ch] data/*.[ch] rules/*.[ch] draw/*.[ch] games/*.[ch] \
    games/*/*.[ch] games/*/*/*.[ch] run/*.[ch] import/*.[ch] edit/*.[ch]
forbid 'floating point in the core' '(^|[^a-z_"])(float|double)[ *)]|<math\.h>|strto[df]' "$@"
forbid 'a fraction in the core' '^[^"/]*[^a-z_0-9"/.][0-9]+\.[0-9]' "$@"
# The one exception is the way out when memory has run out.
for file; do
    shift
    [ "$file" = base/memory.c ] || set -- "$@" "$file"
done
calls='s?rand|random|getenv|fopen|fread|fwrite|f?printf|f?puts|f?getc|getchar|putchar'
forbid 'clock, chance or I/O in the core' \
    "<(time|unistd|fcntl|locale|sys/.*)\\.h>|(^|[^a-z_.>])($calls)\\(" "$@"
if grep -nE '^( *static |[a-z])([^(]*|[^(]*\(\*[a-z_]*\).*)(=|;$)' "$@" |
    grep -vE ':( *static |extern )?const |:(typedef|enum [a-z_ ]*\{|struct [a-z_]*;)'; then
    echo '^ a writable static in the core'
    status=1
fi
forbid 'curses outside term/' 'curses\.h' "$@" store/*.[ch] peer/*.[ch] kiosk/*.[ch] \
    ui/*.[ch] ui/*/*.[ch] cli/*.[ch]
exit "$status"
