//go:build unix

// These tests run the real binary, as a player would: on a pseudo-terminal, or
// through pipes. They wait for conditions and assert no speeds.

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/launcher"
)

// patience is how long a wait may last before it counts as a hang.
const patience = 60 * time.Second

// binary is the program under test.
var binary string

func TestMain(m *testing.M) {
	if os.Getenv(faultyMain) != "" {
		launcher.Main(faultyGame{})
	}
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	dir, err := openTempDir()
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "arcade")
	if err := build(binary); err != nil {
		return err
	}
	m.Run()
	return nil
}

// build takes no flags, since most of them would compile SQLite again.
func build(path string, env ...string) error {
	cmd := exec.Command("go", "build", "-o", path, ".")
	cmd.Env = append(os.Environ(), env...)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	return nil
}

// openTempDir makes a directory that other users may enter, as one test is another user.
func openTempDir() (string, error) {
	dir, err := os.MkdirTemp("", "arcade")
	if err != nil {
		return "", err
	}
	return dir, os.Chmod(dir, 0o755)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually polls a condition that gives no signal of its own.
func eventually(t testing.TB, what string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// squeeze makes texts comparable whatever their spacing and line breaks.
func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// missing returns the first phrase that a text lacks, or "".
func missing(text string, phrases ...string) string {
	text = squeeze(text) + " "
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			return phrase
		}
	}
	return ""
}

func expect(t testing.TB, text string, phrases ...string) {
	t.Helper()
	if phrase := missing(text, phrases...); phrase != "" {
		t.Fatalf("no %q in:\n%s", phrase, tail(text))
	}
}

func tail(text string) string { return text[max(0, len(text)-4000):] }
