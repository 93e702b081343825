package round

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/toys"
	"github.com/arcade/arcade/storage"
)

type toy struct {
	game  games.Game
	moves []string
}

var anyToy = rapid.SampledFrom([]toy{
	{toys.Lamps{}, []string{"switch 1 1", "switch 1 2", "switch 2 1", "switch 2 2", "switch 9 9"}},
	{toys.Dice{}, []string{"roll", "roll", "roll", "more", "more", "fold", "die 1"}},
	{toys.Pit{}, []string{"step 1 1", "step 1 2", "step 3 3", "mark 2 2", "dig"}},
	{toys.Drift{}, []string{"paddle", "tick", "tick", "jump"}},
})

func drawAction(t *rapid.T, moves []string) string {
	if rapid.IntRange(0, 2).Draw(t, "kind") > 0 {
		return rapid.SampledFrom(moves).Draw(t, "move")
	}
	return rapid.SampledFrom([]string{"undo", "undo", "redo", "retry", "help"}).Draw(t, "command")
}

func TestAnyPlayReloadsToWhatWasShown(t *testing.T) {
	d, players := newDesk(t), 0
	rapid.Check(t, func(t *rapid.T) {
		players++
		d.player = fmt.Sprint(players)
		toy, seed := anyToy.Draw(t, "toy"), rapid.Uint64().Draw(t, "seed")
		r := d.start(t, toy.game, seed, nil)
		earlier := map[int64]storage.Round{}
		for range rapid.IntRange(1, 30).Draw(t, "steps") {
			d.pass(time.Duration(rapid.IntRange(0, 1500).Draw(t, "microseconds")) * time.Microsecond)
			switch rapid.IntRange(0, 11).Draw(t, "event") {
			case 10:
				r = d.start(t, toy.game, seed, nil)
			case 11:
				if r.Record.ID != 0 {
					r = d.resume(t, r)
				}
			default:
				before := picture(t, r.Position)
				if err := step(r, drawAction(t, toy.moves)); Fatal(err) || err != nil && picture(t, r.Position) != before {
					t.Fatalf("a refusal changed or ended the round: %v", err)
				}
			}
			d.Leave(r)
			checkReload(t, d, r)
			checkRows(t, d, r, earlier)
		}
	})
}

func checkReload(t *rapid.T, d *desk, r *Round) {
	if r.Record.ID == 0 {
		if r.Record.Moves > 0 {
			t.Fatalf("a round with moves is not stored")
		}
		return
	}
	stored, _ := d.stored(t, r.Record.ID)
	again := d.resume(t, r)
	if got, want := picture(t, again.Position), picture(t, r.Position); got != want {
		t.Fatalf("reloaded as %s, shown as %s", got, want)
	}
	if shown := fmt.Sprint(r.Record); fmt.Sprint(stored) != shown || fmt.Sprint(again.Record) != shown {
		t.Fatalf("shown    %+v\nstored   %+v\nreplayed %+v", r.Record, stored, again.Record)
	}
	if again.CanUndo() != r.CanUndo() || again.CanRetry() != r.CanRetry() {
		t.Fatalf("the reloaded round offers other commands")
	}
}

// checkRows holds the stored rounds, all of one puzzle, to the rules of points.
func checkRows(t *rapid.T, d *desk, r *Round, earlier map[int64]storage.Round) {
	sum, payers := 0, 0
	for i, row := range d.rows(t) {
		if old := earlier[row.ID]; row.Points < old.Points || old.Outcome != storage.Unfinished && row.Outcome != old.Outcome {
			t.Fatalf("a result was taken back: %+v became %+v", old, row)
		}
		if earlier[row.ID] = row; row.Points == 0 {
			continue
		}
		if sum, payers = sum+row.Points, payers+1; payers > 1 || row.Practice || r.Game.Hidden && i > 0 {
			t.Fatalf("round %d of the puzzle must not pay: %+v", i+1, row)
		}
	}
	if total, err := d.db.Total(d.player); err != nil || total != sum {
		t.Fatalf("total = %d, %v; the rounds add up to %d", total, err, sum)
	}
}

func TestUndoNeverRerollsChance(t *testing.T) {
	d := newDesk(t)
	d.broken = true // the database has no part in this
	rapid.Check(t, func(t *rapid.T) {
		r := d.start(t, toys.Dice{}, rapid.Uint64().Draw(t, "seed"), nil)
		scores := map[int]int{} // by the number of deals
		for range 40 {
			if score, seen := scores[r.deals]; seen && score != r.Status().Score {
				t.Fatalf("%d deals gave %d, and now give %d", r.deals, score, r.Status().Score)
			}
			scores[r.deals] = r.Status().Score
			_ = step(r, drawAction(t, []string{"roll", "roll", "q", "more", "fold"})) // many are refused
		}
	})
}

func TestRedoIsTheInverseOfUndo(t *testing.T) {
	d := newDesk(t)
	d.broken = true
	rapid.Check(t, func(t *rapid.T) {
		toy := anyToy.Draw(t, "toy")
		r := d.start(t, toy.game, 1, nil)
		for range 20 {
			_ = step(r, drawAction(t, toy.moves))
			if before := picture(t, r.Position); r.CanUndo() {
				if play(t, r, "undo", "redo"); picture(t, r.Position) != before {
					t.Fatalf("undo and redo led from %s to %s", before, picture(t, r.Position))
				}
			}
		}
	})
}

func TestPlaybackShowsWhatThePlayerSaw(t *testing.T) {
	d := newDesk(t)
	d.broken = true
	rapid.Check(t, func(t *rapid.T) {
		toy := anyToy.Draw(t, "toy")
		r := d.start(t, toy.game, 1, nil)
		seen := map[int]string{len(r.journal): picture(t, r.Position)}
		for i := 0; i < 20 && r.Record.Outcome == storage.Unfinished; i++ {
			d.pass(time.Second)
			_ = step(r, drawAction(t, toy.moves))
			seen[len(r.journal)] = picture(t, r.Position)
		}
		p, err := NewPlayback(r.Tape())
		must(t, err)
		if p.Finished != r.Status().Phase.Over() || p.Length() != r.Record.Elapsed {
			t.Fatalf("Finished = %v, Length = %v, for %+v", p.Finished, p.Length(), r.Record)
		}
		for range 20 {
			to := rapid.IntRange(-1, 25).Draw(t, "to")
			must(t, rapid.SampledFrom([]func() error{
				p.Step, p.Back, func() error { return p.Seek(to) }, func() error { return p.SeekTime(time.Duration(to) * time.Second) },
			}).Draw(t, "way")())
			if got := picture(t, p.Position); got != seen[p.Played()] || p.Done() != (p.Played() == len(r.journal)) {
				t.Fatalf("after %d entries it shows %s, but the player saw %s", p.Played(), got, seen[p.Played()])
			}
		}
	})
}
