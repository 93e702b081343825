//go:build unix

package main

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/arcade/arcade/games"
)

var makeFixture = flag.String("make-fixture", "", "play rounds of every game, and keep them in testdata/`NAME`")

// TestMakeFixture records what this release writes, for later ones to read:
//
//	go test ./cmd/arcade -run Fixture -make-fixture release2
//
// The fixture of a published release is never made again.
func TestMakeFixture(t *testing.T) {
	if *makeFixture == "" {
		t.Skip("needs -make-fixture")
	}
	h := newHome(t)
	for _, id := range gameIDs {
		h.playEveryKind(id)
	}
	// Real time counts only on the screen, which also remembers what was picked.
	h.start().atMenu().send("64").atBoard().send(up).see("Game over").quit()
	// A 2048 round that goes on after its win.
	w, args := firstWin(h, "2048", 100)
	h.feed(lines(w.moves...)+lines("y", "left", "down", "right"), args...)

	dir := filepath.Join("testdata", *makeFixture)
	must(t, os.MkdirAll(dir, 0o755))
	must(t, os.WriteFile(filepath.Join(dir, "rounds.jsonl"), []byte(h.run("export")), 0o644))
	must(t, os.WriteFile(filepath.Join(dir, "arcade.db"), []byte(h.read(h.db)), 0o644))
}

func (h *home) playEveryKind(id string) {
	second := h.with("ARCADE_PLAYER=李雷")
	w, args := firstWin(h, id, 0)
	h.feed(lines(w.moves...), args...)

	w, args = seeded(h, id, shortRounds[id], 200)
	second.feed(lines(w.followHints(3)...), args...)

	w, args = seeded(h, id, shortRounds[id], 201)
	moves := w.followHints(2)
	h.feed(lines(moves...)+lines("undo", "redo", "undo"), args...)

	w, args = seeded(h, id, shortRounds[id], 202)
	second.feed("hint\n"+lines(w.followHints(1000)...), args...)

	second.followHints(40, "play", id, "--daily")
	if _, generates := gameByID(id).(games.Generator); generates {
		h.followHints(1000, "play", id, "--file", h.write(id+".txt", h.run("generate", id, "--seed=203")))
	}

	w, args = seeded(h, id, shortRounds[id], 204)
	switch id {
	case "minesweeper":
		w.play("open 5 5")
		h.feed(lines("5 5", w.mines()[0].String()), args...)
	case "2048":
		h.feed(lines(slices.Repeat([]string{"left", "down", "right", "up"}, 100)...), args...)
	case "snake":
		h.feed(lines("up", "", "", ""), args...)
	}
}

// firstWin finds the first seed after the given one whose hints lead to a win.
func firstWin(t testing.TB, id string, seed uint64) (*twin, []string) {
	for {
		seed++
		w, args := seeded(t, id, shortRounds[id], seed)
		if w.followHints(1000); w.Status().Phase == games.Won {
			return w, args
		}
	}
}

// followHints plays a round that has no seed to tell, with hints taken in another home.
func (h *home) followHints(limit int, args ...string) {
	other := newHome(h)
	// The first hint may only be a nudge.
	first := regexp.MustCompile(`(?s).*Suggested: ([^,\n]+)`).FindStringSubmatch(other.feed("hint\nhint\n", args...))[1]
	other.feed(lines(first), args...)
	h.feed(lines(first)+lines(other.twinOfLatest().followHints(limit)...), args...)
}
