package lobby

import (
	"os"
	"slices"
	"testing"

	"github.com/arcade/arcade/launcher/internal/puzzles"
	"github.com/arcade/arcade/launcher/internal/round"
)

const lampFile = "lamps\n1 First\n111 Broken\n10/01\n0 Dark\n"

func (h *home) collection(l *Lobby, name, content string) *puzzles.Collection {
	c, err := puzzles.Open(l.Games, nil, h.write(name, content), "play")
	h.must(err)
	return c
}

func (h *home) puzzle(l *Lobby, c *puzzles.Collection, number int) *round.Round {
	h.Helper()
	prepared, err := Prepare(h.Context(), c, number)
	h.must(err)
	return h.dealt(l.StartPuzzle(prepared))
}

func TestProgressBelongsToThePuzzlesContent(t *testing.T) {
	h := newHome(t)
	l := h.open()
	c := h.collection(l, "one.txt", lampFile)
	h.play(h.puzzle(l, c, 1), "switch 1 1")
	begun := h.play(h.puzzle(l, c, 3), "switch 1 1")
	h.must(os.Remove(c.Path))
	if r := h.dealt(l.Resume(begun.Record.ID)); r.Record.Title != "one.txt #3" {
		t.Errorf("the title is %q", r.Record.Title)
	}

	moved := h.collection(l, "two.txt", "lamps\r\n10/01 Renamed\r\n1\r\n")
	if got := l.Solved(moved); !slices.Equal(got, []bool{false, true}) {
		t.Errorf("solved = %v", got)
	}
	h.play(h.puzzle(l, moved, 1), "switch 2 2")
	h.play(h.puzzle(l, moved, 2), "switch 1 1")
	h.wantTotal(l, 50)
	if got := l.RecentFiles(); !slices.Equal(got, []RecentFile{{moved.Path, "lamps"}, {c.Path, "lamps"}}) {
		t.Errorf("recent files = %v", got)
	}
}

func TestAPuzzleFromAFileTakesNoLevelsRecord(t *testing.T) {
	h := newHome(t)
	l := h.open()
	r := h.play(h.puzzle(l, h.collection(l, "one.txt", lampFile), 1), "switch 1 1")
	if best := h.record(l, r.Game, r.Game.RecordKey(r.Options, "")); best.Played != 0 || l.Place(r).Record {
		t.Errorf("the level's record is %+v, and the files' record is set: %t", best, l.Place(r).Record)
	}
	if got := r.Game.DescribeRecord(l.Printer, r.Options, r.Record.Variant); got != "tiny (files)" {
		t.Errorf("the record is described as %q", got)
	}
}

func TestPrepare(t *testing.T) {
	h := newHome(t)
	l := h.open()
	c := h.collection(l, "one.txt", lampFile)
	if prepared, err := Prepare(t.Context(), c, 1); err != nil || prepared.Warning.String() != "every lamp is lit" {
		t.Errorf("warning = %v, %v", prepared.Warning, err)
	}
	for number, want := range map[int]string{2: "puzzle 2: line 3", 4: "puzzle 4: no lamp is lit", 5: "there is no puzzle 5"} {
		_, err := Prepare(t.Context(), c, number)
		h.wantError(err, want)
	}
	r := h.puzzle(l, c, 3)
	if again := h.dealt(l.Again(r, nil)); r.Options["source"] != "file" || again.Options["source"] != "chance" || again.Options["size"] != "2" {
		t.Errorf("the puzzle has %v, and the round after it %v", r.Options, again.Options)
	}
}

func TestAReadersWarningYieldsToAPreparers(t *testing.T) {
	h := newHome(t)
	c := h.collection(h.open(), "doubts.txt", "lamps\n10/01 Mine?\n1 Yours?\n10/01 Ours\n")
	for i, want := range []string{"the title is in doubt", "every lamp is lit", ""} {
		if prepared, err := Prepare(t.Context(), c, i+1); err != nil || prepared.Warning.String() != want {
			t.Errorf("puzzle %d: got %q, %v; want %q", i+1, prepared.Warning, err, want)
		}
	}
}

func TestNextUnsolved(t *testing.T) {
	h := newHome(t)
	c := h.collection(h.open(), "one.txt", lampFile)
	for after, want := range []int{1, 4, 4, 4, 1} {
		if got := NextUnsolved(c, []bool{false, false, true, false}, after); got != want {
			t.Errorf("after %d comes %d, want %d", after, got, want)
		}
	}
	if got := NextUnsolved(c, []bool{true, false, true, true}, 0); got != 0 {
		t.Errorf("with only a broken one left, it is %d", got)
	}
}
