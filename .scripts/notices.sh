#!/bin/sh
# Prints the licence notices of everything that is linked into a static binary.
# Usage: .scripts/notices.sh BINARY
set -eu
go=${GO:-go}
binary=$1

fail() {
  echo "notices: $1" >&2
  exit 1
}

heading() {
  rule=------------------------------------------------------------------------
  printf '\n%s\n%s\n%s\n\n' $rule "$1" $rule
}

# notices NAME FOLDER prints the notices at the top of a source tree.
notices() {
  found=
  for file in "$2"/LICEN[CS]E* "$2"/COPYING* "$2"/NOTICE* "$2"/PATENTS*; do
    [ -f "$file" ] || continue
    heading "$1: ${file##*/}"
    cat "$file"
    found=yes
  done
  [ -n "$found" ] || fail "$1 has no licence file in $2"
}

folder() { "$go" list -m -f '{{.Dir}}' "$1"; }

echo "The arcade program contains the following software, under the terms below."

# Homebrew and some distributions keep Go's licence above GOROOT.
root=$("$go" env GOROOT)
[ -f "$root/LICENSE" ] || root=$root/..
notices "Go $("$go" env GOVERSION)" "$root"

# The binary itself says which modules it holds.
modules=$("$go" version -m "$binary" | awk '$1 == "dep" { print $2 "@" $3 }')
[ -n "$modules" ] || fail "$binary lists no modules"
for module in $modules; do
  notices "${module%@*} ${module#*@}" "$(folder "$module")"
done

notices "SCOWL, the word lists of Five Letters" "$(dirname "$0")/../games/words/lists"

header=$(folder github.com/mattn/go-sqlite3)/sqlite3-binding.h
blessing=$(sed -n '/disclaims copyright/,/never taking more/{s/^\*\* \{0,1\}//p;/never taking more/q;}' "$header")
[ -n "$blessing" ] || fail "SQLite's notice is not in $header"
heading "SQLite $(sed -n 's/^#define SQLITE_VERSION  *"\(.*\)"/\1/p' "$header") (public domain)"
echo "$blessing"

# A static binary holds parts of the C library too. These are Debian's places for its terms.
libc=${LIBC_NOTICES:-/usr/share/doc/libc6/copyright /usr/share/common-licenses/LGPL-2.1}
for file in $libc; do
  [ -f "$file" ] || fail "there is no $file: set LIBC_NOTICES to the licence files of your C library"
  heading "The C library ($(getconf GNU_LIBC_VERSION 2>/dev/null || echo static)): ${file##*/}"
  cat "$file"
done
