#!/bin/sh
# Runs each fuzz target in turn, since go test takes one at a time.
# Usage: .scripts/fuzz.sh TIME
set -eu
go=${GO:-go}
time=$1

# A package's line follows the names of its targets.
listing=$("$go" test -list '^Fuzz' ./...) || {
  echo "$listing" >&2
  exit 1
}
targets=$(echo "$listing" | awk '
  /^Fuzz/ { names[++n] = $1 }
  /^ok/ { for (i = 1; i <= n; i++) print $2 ":" names[i]; n = 0 }')

failed=
for target in $targets; do
  echo "== $target"
  "$go" test "${target%:*}" -run '^$' -fuzz "^${target#*:}\$" -fuzztime "$time" || failed="$failed $target"
done
if [ -n "$failed" ]; then
  echo "Failed:$failed" >&2
  exit 1
fi
