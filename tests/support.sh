# shellcheck shell=sh
# What the scripts that run the program share. Each works in a folder of its own, with no HOME.
ricotty=$PWD/ricotty
# shellcheck disable=SC2034 # for the scripts
source=$(cd "${srcdir:-.}" && pwd)
# Every game has a template.
# shellcheck disable=SC2034
games=$(cd "$source/levels/templates" && printf '%s\n' *.tsv | sed 's/\.tsv$//')
work=$(mktemp -d "$PWD/sandbox-XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
unset HOME XDG_CONFIG_HOME XDG_DATA_HOME TERM
: >script

skip() {
    echo "skipped: $1"
    exit 77
}

# expect STATUS PATTERN ARG...: runs ricotty on the input in `script`, leaves all that it prints in
# `out`, and looks for the pattern there.
expect() {
    wanted=$1 pattern=$2
    shift 2
    status=0
    "$ricotty" "$@" >out 2>&1 <script || status=$?
    if [ "$status" != "$wanted" ] || ! grep -q -e "$pattern" out; then
        echo "ricotty $*: wanted status $wanted and '$pattern', but got $status and:"
        head -n 20 out
        exit 1
    fi
}

# The last run must have had nothing to warn of.
expect_no_warning() {
    if grep warning out; then exit 1; fi
}
