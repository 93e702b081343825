#!/bin/sh
# Makes the word lists from SCOWL, as Debian's package scowl installs it.
# Usage: games/words/lists/make.sh [FOLDER]
set -eu
export LC_ALL=C
scowl=$(cd "${1:-/usr/share/dict/scowl}" && pwd)
cd "$(dirname "$0")"

# words SIZE SPELLING... prints the words of every size up to SIZE.
words() {
  most=$1
  shift
  for spelling; do
    for file in "$scowl/$spelling"-words.*; do
      if [ "${file##*.}" -le "$most" ]; then cat "$file"; fi
    done
  done
}

five() { grep -x '[a-z]\{5\}'; }

# Stored rounds hold guesses, so the old list is always part of the new one.
words 80 english american british british_z variant_1 variant_2 | five | sort -u -o guesses.txt - guesses.txt

# An answer is a common word that is not unfit, and not another word with -s or -ed.
{
  grep -v '^#' unfit.txt | tr ' ' '\n' | sed 's/^/unfit /'
  words 50 english american | sed 's/^/stem /'
  words 35 english american | five | sed 's/^/common /'
} | awk '
  function stem(letters, ending) { return (substr($2, 1, letters) ending) in stems }
  $1 == "unfit" { unfit[$2]; next }
  $1 == "stem" { stems[$2]; next }
  $2 in unfit { next }
  /[^s]s$/ && stem(4) || /es$/ && stem(3) || /ie[sd]$/ && stem(2, "y") || /[^e]ed$/ && (stem(4) || stem(3)) { next }
  { print $2 }
' | sort -u >answers.txt
