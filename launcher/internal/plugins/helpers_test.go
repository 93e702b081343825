//go:build unix

package plugins

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/games/plugin"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// served, in the environment, turns the test binary into the built-in game of that ID.
const served = "ARCADE_TEST_PLUGIN"

func TestMain(m *testing.M) {
	for _, game := range builtin.Games() {
		if game.Info().ID == os.Getenv(served) {
			plugin.Serve(game)
			return
		}
	}
	m.Run()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func builtins(t testing.TB) registry.Registry {
	all, err := registry.New(builtin.Games()...)
	must(t, err)
	return all
}

func openShelf(t testing.TB, dataDir string, own registry.Registry) *Shelf {
	s := Open(&host.Host{DataDir: dataDir, Env: host.Process().Env}, own)
	t.Cleanup(s.Close)
	return s
}

// asPlugin writes a program that serves a built-in game.
func asPlugin(t testing.TB, id string) string {
	self, err := os.Executable()
	must(t, err)
	path := filepath.Join(t.TempDir(), id)
	must(t, os.WriteFile(path, fmt.Appendf(nil, "#!/bin/sh\n%s=%s exec '%s'\n", served, id, self), 0o700))
	return path
}

func try(t testing.TB, s *Shelf, path string) Plugin {
	t.Helper()
	p, err := s.Try(path, true)
	must(t, err)
	return p
}

// fromTemplate makes the game "pebbles", ready to run.
func fromTemplate(t testing.TB, s *Shelf, language string) string {
	dir := filepath.Join(t.TempDir(), "pebbles")
	id, err := s.New(dir, language)
	must(t, err)
	if language == Python {
		python, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
		if err != nil {
			t.Skip("there is no python3")
		}
		// A version manager's stand-in would take longer than the game.
		s.env["PATH"] = filepath.Dir(strings.TrimSpace(string(python))) + ":" + s.env["PATH"]
		return filepath.Join(dir, id)
	}
	repository, err := filepath.Abs("../../..")
	must(t, err)
	for _, args := range [][]string{{"work", "init", ".", repository}, {"build"}} {
		command := exec.Command("go", args...)
		command.Dir, command.Env = dir, append(os.Environ(), "CGO_ENABLED=0", "GOFLAGS=")
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("go %s: %v\n%s", args[0], err, output)
		}
	}
	return filepath.Join(dir, id)
}
