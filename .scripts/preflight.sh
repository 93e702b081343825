#!/bin/sh
# Says in one line what a build lacks, or that it will be a slow one.
set -eu
go=${GO:-go}

fail() {
  echo "$1" >&2
  exit 1
}

command -v "$go" >/dev/null || fail "Building the arcade needs Go 1.26 or later, and $go is not on the PATH."
cc=$("$go" env CC)
command -v "${cc%% *}" >/dev/null ||
  fail "Building the arcade needs a C compiler for SQLite, and $cc is not on the PATH: install gcc or clang (macOS: xcode-select --install)."
[ "$("$go" env CGO_ENABLED)" = 1 ] || fail "Building the arcade needs cgo for SQLite: set CGO_ENABLED=1."

stale=$("$go" list -f '{{.Stale}}' github.com/mattn/go-sqlite3)
if [ "$stale" = true ]; then
  echo "The first build compiles SQLite, which takes about a minute. Later ones take seconds." >&2
fi
