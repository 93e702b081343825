//go:build unix

package main

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	_ "github.com/mattn/go-sqlite3"

	"github.com/arcade/arcade/games"
)

// A home is a player's machine: a directory and an environment that owes
// nothing to the real one.
type home struct {
	testing.TB
	dir, db string
	env     []string
	program []string // the command line before the arguments
	user    *syscall.Credential
	limit   time.Duration // on a command's life
}

func newHome(t testing.TB) *home {
	dir, err := openTempDir()
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	h := &home{TB: t, dir: dir, db: filepath.Join(dir, "arcade.db"), program: []string{binary}, limit: 3 * patience}
	h.env = []string{
		"HOME=" + dir, "XDG_CONFIG_HOME=" + h.path("config"), "XDG_DATA_HOME=" + h.path("data"),
		"ARCADE_CONFIG=" + h.path("settings.toml"), "ARCADE_DB=" + h.db,
		"USER=ada", "LANG=en_US.UTF-8", "TERM=xterm-256color", "TZ=UTC", "PATH=" + os.Getenv("PATH"),
	}
	return h
}

// with returns the same home with more variables set.
func (h *home) with(env ...string) *home {
	changed := *h
	changed.env = slices.Concat(h.env, env)
	return &changed
}

// under returns the same home, where a shell script runs the program as "$@".
func (h *home) under(script string) *home {
	changed := *h
	changed.program = slices.Concat([]string{"/bin/sh", "-c", script, "sh"}, h.program)
	return &changed
}

func (h *home) path(name string) string { return filepath.Join(h.dir, name) }

func (h *home) write(name, content string) string {
	must(h, os.WriteFile(h.path(name), []byte(content), 0o644))
	return h.path(name)
}

func (h *home) read(path string) string {
	content, err := os.ReadFile(path)
	must(h, err)
	return string(content)
}

// command prepares a process with no controlling terminal, which cannot outlive the test.
func (h *home) command(args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), h.limit)
	h.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, h.program[0], slices.Concat(h.program[1:], args)...)
	cmd.Dir, cmd.Env = h.dir, h.env
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Credential: h.user}
	return cmd
}

type result struct {
	stdout, stderr string
	status         int
}

// try runs a command to its end, whatever that is.
func (h *home) try(input string, args ...string) result {
	h.Helper()
	var stdout, stderr strings.Builder
	cmd := h.command(args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &stdout, &stderr
	var exit *exec.ExitError
	if err := cmd.Run(); !errors.As(err, &exit) {
		must(h, err)
	}
	return result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// feed runs a command that must succeed, and returns its output.
func (h *home) feed(input string, args ...string) string {
	h.Helper()
	r := h.try(input, args...)
	if r.status != 0 || r.stderr != "" {
		h.Fatalf("arcade %q: status %d, %s\n%s", args, r.status, r.stderr, tail(r.stdout))
	}
	return r.stdout
}

func (h *home) run(args ...string) string {
	h.Helper()
	return h.feed("", args...)
}

// refused runs a command that must fail with one line, and returns that line.
func (h *home) refused(status int, args ...string) string {
	h.Helper()
	r := h.try("", args...)
	if r.status != status || r.stdout != "" || strings.Count(r.stderr, "\n") != 1 {
		h.Fatalf("arcade %q: want status %d and one line of error, got %+v", args, status, r)
	}
	return r.stderr
}

// A listing is what arcade scores prints as JSON.
type listing struct {
	Player string
	Total  int
	Rounds []listedRound
}

type listedRound struct {
	ID                                 int
	Game, Level, Outcome, Daily, Title string
	Points, Score, Moves               int
	Practice                           bool
	Seconds                            float64
}

func (h *home) scores(args ...string) (l listing) {
	h.Helper()
	must(h, json.Unmarshal([]byte(h.run(append([]string{"scores", "--format", "json", "--limit", "0"}, args...)...)), &l))
	return l
}

// onlyRound returns the one round that must be stored.
func (h *home) onlyRound() listedRound {
	h.Helper()
	l := h.scores()
	if len(l.Rounds) != 1 || l.Total != l.Rounds[0].Points {
		h.Fatalf("want one round, whose points are the total, got %+v", l)
	}
	return l.Rounds[0]
}

// An exportedRound is a line of arcade export.
type exportedRound struct {
	Version  int           `json:"arcade"`
	UID      string        `json:"uid"`
	Player   string        `json:"player"`
	Game     string        `json:"game"`
	Options  games.Options `json:"options"`
	Seed     uint64        `json:"seed,string"`
	Puzzle   string        `json:"puzzle"`
	Daily    string        `json:"daily,omitempty"`
	Title    string        `json:"title,omitempty"`
	Started  time.Time     `json:"started"`
	Outcome  string        `json:"outcome"`
	Points   int           `json:"points"`
	Score    int           `json:"score"`
	Practice bool          `json:"practice"`
	Moves    []string      `json:"moves"`
}

func parseExport(t testing.TB, export string) (rounds []exportedRound) {
	t.Helper()
	for line := range strings.Lines(export) {
		var r exportedRound
		must(t, json.Unmarshal([]byte(line), &r))
		rounds = append(rounds, r)
	}
	return rounds
}

func (h *home) export() []exportedRound {
	h.Helper()
	return parseExport(h, h.run("export"))
}

// sql opens the database as another program would.
func (h *home) sql() *sql.DB {
	db, err := sql.Open("sqlite3", h.db)
	must(h, err)
	db.SetMaxOpenConns(1)
	return db
}

func (h *home) edit(statements string) {
	h.Helper()
	db := h.sql()
	defer db.Close()
	_, err := db.Exec(statements)
	must(h, err)
}

func (h *home) checkIntegrity() {
	h.Helper()
	db := h.sql()
	defer db.Close()
	var verdict string
	must(h, db.QueryRow("PRAGMA integrity_check").Scan(&verdict))
	if verdict != "ok" {
		h.Fatalf("integrity_check: %s", verdict)
	}
}
