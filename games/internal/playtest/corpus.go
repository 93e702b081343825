package playtest

import (
	"os"
	"testing"
)

// Corpus returns the folder of other people's files, which the repository does
// not hold. It skips the test unless $ARCADE_CORPUS names one.
func Corpus(tb testing.TB) string {
	tb.Helper()
	dir := os.Getenv("ARCADE_CORPUS")
	if dir == "" {
		tb.Skip("ARCADE_CORPUS is not set")
	}
	return dir
}
