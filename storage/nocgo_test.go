//go:build !cgo

package storage

import (
	"errors"
	"path/filepath"
	"testing"
)

func TestOpenSaysThatCgoIsMissing(t *testing.T) {
	_, err := Open(filepath.Join(t.TempDir(), "arcade.db"))
	if e, ok := errors.AsType[*Error](err); !ok || e.Cause != NoCgo {
		t.Fatalf("got %v", err)
	}
}
