#!/bin/sh
# Prints C that holds the named files, for src/data/shipped.h.
# Usage: embed.sh SOURCE_DIR levels/GAME/FILE...
# It runs no compiled program, so that cross builds work.
set -eu
export LC_ALL=C
cd "$1"
shift
files=$(printf '%s\n' "$@" | sort)

echo '/* Generated from levels/ by build-aux/embed.sh. */'
echo '#include "data/shipped.h"'
index=0
for file in $files; do
    test -r "$file" || { echo "$0: cannot read $file" >&2; exit 1; }
    echo "static const unsigned char file_${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done

echo 'const struct source shipped_files[] = {'
index=0
for file in $files; do
    echo "    {\"${file#levels/}\", (const char *)file_$index, sizeof file_$index - 1},"
    index=$((index + 1))
done
echo '    {0},'
echo '};'
