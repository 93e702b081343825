//go:build unix

package main

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// A fixture is a database and its export, as an earlier release wrote them.
type fixture struct {
	db, export string
	rounds     []exportedRound
}

func eachFixture(t *testing.T, test func(*home, fixture)) {
	dirs, err := filepath.Glob("testdata/release*")
	if must(t, err); len(dirs) == 0 {
		t.Fatal("no fixture")
	}
	t.Parallel()
	for _, dir := range dirs {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			h := newHome(t)
			export := h.read(filepath.Join(dir, "rounds.jsonl"))
			test(h, fixture{h.read(filepath.Join(dir, "arcade.db")), export, parseExport(t, export)})
		})
	}
}

// check wants the fixture's rounds exported and listed, and returns their IDs.
func (f fixture) check(h *home) (ids []int) {
	h.Helper()
	if exported := h.export(); !reflect.DeepEqual(exported, f.rounds) {
		h.Fatalf("the export differs from the fixture's:\n%s", tail(h.run("export")))
	}
	listings, totals := map[string]*listing{}, map[string]int{}
	for _, r := range f.rounds {
		if listings[r.Player] == nil {
			listings[r.Player] = new(h.scores("--player", r.Player))
			slices.Reverse(listings[r.Player].Rounds)
		}
		l := listings[r.Player]
		got := l.Rounds[0]
		want := got
		want.Game, want.Outcome, want.Points, want.Score, want.Practice, want.Daily, want.Title = r.Game, r.Outcome, r.Points, r.Score, r.Practice, r.Daily, r.Title
		if got != want {
			h.Errorf("listed %+v, want %+v", got, want)
		}
		l.Rounds, ids = l.Rounds[1:], append(ids, got.ID)
		totals[r.Player] += r.Points
	}
	for player, l := range listings {
		if l.Total != totals[player] || len(l.Rounds) > 0 {
			h.Errorf("%s has %d points and %d rounds too many, want %d points", player, l.Total, len(l.Rounds), totals[player])
		}
	}
	return ids
}

func TestAFixtureHoldsEveryKindOfRound(t *testing.T) {
	eachFixture(t, func(h *home, f fixture) {
		kinds := map[string]bool{}
		for _, r := range f.rounds {
			undone := slices.ContainsFunc(r.Moves, func(entry string) bool { return strings.HasSuffix(entry, " l undo") })
			for kind, is := range map[string]bool{r.Outcome: true, r.Player: true, "undo": undone, "practice": r.Practice, "daily": r.Daily != "", "file": r.Title != ""} {
				kinds[r.Game+" "+kind] = kinds[r.Game+" "+kind] || is
			}
		}
		for id, own := range map[string]string{"minesweeper": "lost file", "2048": "lost", "sudoku": "file", "sokoban": "file", "nonogram": "file", "snake": "lost"} {
			for kind := range strings.FieldsSeq("won unfinished undo practice daily ada 李雷 " + own) {
				if !kinds[id+" "+kind] {
					h.Errorf("no round of %s is: %s", id, kind)
				}
			}
		}
	})
}

func TestAFixtureDatabaseOpensReplaysAndResumes(t *testing.T) {
	eachFixture(t, func(h *home, f fixture) {
		h.write("arcade.db", f.db)
		ids := f.check(h)
		expect(h, h.feed(f.export, "import", "-"), fmt.Sprint("added: 0, continued: 0, already here: ", len(f.rounds)))
		h.start().see(pointsLine(h.scores().Total), "Continue").atMenu().send("i").see("History", "Snake").quit()

		for i, r := range f.rounds {
			id := fmt.Sprint(ids[i])
			expect(h, h.run("replay", id), "Result: "+r.Outcome)
			if r.Outcome == "unfinished" {
				output := h.feed("hint\n", "play", "--resume", id, "--player", r.Player)
				expect(h, output, "Continuing", "Suggested:", "The round is kept")
			}
			// The keys by which a puzzle pays once must not change either.
			if r.Points > 0 && r.Daily == "" && r.Title == "" {
				_, args := seeded(h, r.Game, r.Options, r.Seed)
				expect(h, h.run(append(args, "--player", r.Player)...), "You know this puzzle already")
			}
		}
		h.checkIntegrity()
	})
}

func TestAFixtureExportImportsToTheSameResults(t *testing.T) {
	eachFixture(t, func(h *home, f fixture) {
		// Import replays each round, and refuses one that comes to another result.
		expect(h, h.run("import", h.write("rounds.jsonl", f.export)), fmt.Sprint("added: ", len(f.rounds), ","))
		f.check(h)

		original := newHome(h)
		original.write("arcade.db", f.db)
		for _, view := range []string{"--best", "--stats"} {
			if got, want := h.run("scores", view), original.run("scores", view); got != want {
				h.Errorf("scores %s after the import:\n%s\nand in the database:\n%s", view, got, want)
			}
		}
	})
}
