package round

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/toys"
)

func TestTakingBackAndRedoingALongLineCopiesNothing(t *testing.T) {
	var h history
	must(t, h.add(games.Move{Text: "left"}))
	for range 1000 {
		must(t, h.add(games.Move{Text: games.TickMove, By: games.ByLauncher}))
	}
	allocations := testing.AllocsPerRun(10, func() {
		for _, text := range []string{entryRestart, entryRedo, entryUndo, entryRedo} {
			must(t, h.add(games.Move{Text: text, By: games.ByLauncher}))
		}
	})
	if allocations > 0 || len(h.line) != 1001 {
		t.Errorf("%v allocations, and %d moves stand", allocations, len(h.line))
	}
}

func TestThePuzzleRunsThroughTheFirstDeals(t *testing.T) {
	for _, opening := range [][]string{{"step 1 1"}, {"mark 2 2", "mark 2 3", "step 1 1"}} {
		r := newDesk(t).start(t, toys.Pit{}, 1, nil)
		play(t, r, opening...)
		dealt := picture(t, r.Position)
		wantError(t, r.Undo(), "first move cannot be taken back")
		if len(r.Puzzle()) != len(opening)+1 || !slices.Equal(PuzzleOf(r.Tape().Moves), r.Puzzle()) {
			t.Errorf("after %q the puzzle is %v", opening, r.Puzzle())
		}
		for _, moves := range [][]string{{"step 1 2", "retry"}, {"step 3 3", "retry"}} {
			if play(t, r, moves...); picture(t, r.Position) != dealt {
				t.Errorf("after %q, %q leads to another board", opening, moves)
			}
		}
	}
}

func TestFirstMoveIsTheOneThatTheDealWaitsOn(t *testing.T) {
	d := newDesk(t)
	r := d.start(t, toys.Pit{}, 1, games.Options{"fussy": "true"})
	play(t, r, "mark 2 2")
	if move, ok := r.FirstMove(); ok {
		t.Errorf("no deal waits, but FirstMove = %q", move)
	}
	wantError(t, step(r, "step 1 2"), "no pit is good enough")
	if move, _ := r.FirstMove(); move != "step 1 2" {
		t.Errorf("FirstMove = %q", move)
	}
}

func TestPlayersCannotMoveForChanceOrTime(t *testing.T) {
	d := newDesk(t)
	dice := d.start(t, toys.Dice{}, 1, nil)
	must(t, dice.Play("roll"))
	wantError(t, dice.Play("die 1000"), "out of turn")
	wantError(t, d.start(t, toys.Drift{}, 1, nil).Play("tick"), "not a move")
	wantError(t, d.start(t, toys.Lamps{}, 1, nil).Tick(), "not a move")
	wantError(t, d.start(t, toys.Lamps{}, 1, nil).Play("undo"), "not a move")
}

func TestLoadRefusesAFaultyJournal(t *testing.T) {
	die, roll := games.Move{Text: "die 1", By: games.ByChance}, games.Move{Text: "roll"}
	command := func(text string) games.Move { return games.Move{Text: text, By: games.ByLauncher} }
	for want, journal := range map[string][]games.Move{
		`move 1: "roll" is out of turn`:    {roll},
		`move 2: "roll" is out of turn`:    {die, {Text: "roll", By: -1}},
		`move 4: "die 1" is out of turn`:   {die, roll, die, die},
		`move 2: "hop" is not a move`:      {die, {Text: "hop"}},
		`move 2: "cheat" is not a move`:    {die, command("cheat")},
		"move 2: there is nothing to undo": {die, command("undo")},
		"move 2: there is nothing to redo": {die, command("redo")},
		"move 3: the round is over":        {die, {Text: "fold"}, roll},
		"move 4: the round is over":        {die, roll, command("end"), die},
	} {
		_, err := Load(register(t, toys.Dice{}), nil, journal)
		wantError(t, err, want)
	}
}

func TestClock(t *testing.T) {
	d := newDesk(t)
	r := d.start(t, toys.Pit{}, 1, nil)
	want := func(when string, seconds time.Duration) {
		t.Helper()
		if d.pass(time.Second); r.Elapsed() != seconds*time.Second {
			t.Fatalf("%s the clock shows %v, want %d seconds", when, r.Elapsed(), seconds)
		}
	}
	want("before the first move", 0)
	play(t, r, "step 1 1")
	want("after it", 1)
	r.Pause(true)
	want("in a pause", 1)
	r.Pause(false)
	want("after the pause", 2)
	play(t, r, "step 1 2")
	d.pass(time.Hour)
	r = d.resume(t, r)
	want("in the next run", 3)
	play(t, r, "step 1 3")
	want("after the end", 3)
	if stored, _ := d.stored(t, r.Record.ID); stored.Elapsed != r.Elapsed() {
		t.Errorf("stored %v, shown %v", stored.Elapsed, r.Elapsed())
	}
	r = d.start(t, toys.Lamps{}, 1, nil)
	want("while an open puzzle is looked at", 1)
}

// Only a time that carries a monotonic reading is safe from changes of the system clock.
func TestClockIsMonotonic(t *testing.T) {
	r, err := New(newDesk(t), register(t, toys.Lamps{}), newDesk(t).start(t, toys.Lamps{}, 1, nil).Record, nil)
	must(t, err)
	must(t, r.Settle(t.Context()))
	if since := r.clock.since; since == since.Round(0) { //nolint:staticcheck // Equal would ignore the reading
		t.Error("the clock started from a wall-clock time")
	}
}

func TestAFailedSaveIsRetried(t *testing.T) {
	d := newDesk(t)
	r := d.start(t, toys.Pit{}, 1, nil)
	d.broken = true
	play(t, r, "step 1 1", "step 1 2", "step 1 3")
	d.wantRows(t)
	if !r.Unsaved() || r.UnsavedPoints() != 30 {
		t.Errorf("Unsaved = %v with %d points", r.Unsaved(), r.UnsavedPoints())
	}
	d.broken = false
	must(t, r.Save())
	d.wantRows(t, "won 30")
	if _, journal := d.stored(t, r.Record.ID); r.UnsavedPoints() != 0 || !slices.Equal(journal, r.Tape().Moves) {
		t.Errorf("stored %v, with %d points unsaved", journal, r.UnsavedPoints())
	}
}

func TestTicksAreSavedInBatches(t *testing.T) {
	for _, broken := range []bool{false, true} {
		d := newDesk(t)
		r := d.start(t, toys.Drift{}, 1, nil)
		play(t, r, "paddle")
		d.broken, d.saves = broken, 0
		for range 55 {
			d.pass(100 * time.Millisecond)
			play(t, r, "tick")
		}
		if d.saves != 5 {
			t.Errorf("broken = %v: %d saves in 5.5 seconds, want 5", broken, d.saves)
		}
		d.broken = false
		play(t, r, "jump")
		d.wantRows(t, "lost 55")
	}
}

func TestOfTwoHoldersOneGoesOn(t *testing.T) {
	d := newDesk(t)
	first := d.start(t, toys.Pit{}, 1, nil)
	play(t, first, "step 1 1")
	second := d.resume(t, first)
	play(t, second, "step 1 2")
	for range 2 {
		if err := first.Play("step 3 3"); !errors.Is(err, ErrTaken) || !Fatal(err) {
			t.Fatalf("the loser got %v", err)
		}
	}
	d.Leave(first)
	play(t, second, "step 1 3")
	d.wantRows(t, "won 30")
}

func TestAPanicEndsOnlyTheRound(t *testing.T) {
	d := newDesk(t)
	r := d.start(t, toys.Dice{}, 1, nil)
	play(t, r, "roll", "smudge")
	for cause, err := range map[string]error{"loaded dice": r.Play("boom"), "smudged dice": r.Draw(&games.Canvas{}, func() {})} {
		if wantError(t, err, cause); !errors.Is(err, registry.ErrCrash) || !Fatal(err) {
			t.Errorf("%v is not a crash", err)
		}
	}
	must(t, r.End())
	if again := d.resume(t, r); !again.Record.Closed || again.Record.Moves != 2 {
		t.Errorf("stored %+v", again.Record)
	}
}

// fickle starts only once, so undo cannot rebuild its position.
type fickle struct {
	toys.Drift
	starts *int
}

func (f fickle) Start(options games.Options) (games.State, error) {
	if *f.starts++; *f.starts > 1 {
		return nil, errors.New("not again")
	}
	return f.Drift.Start(options)
}

func TestAFailedUndoChangesNothing(t *testing.T) {
	d := newDesk(t)
	r := d.start(t, fickle{starts: new(int)}, 1, nil)
	play(t, r, "paddle", "tick")
	wantError(t, r.Undo(), "not again")
	play(t, r, "jump")
	d.wantRows(t, "lost 1")
}

func TestSettleStopsOnCancel(t *testing.T) {
	r := newDesk(t).start(t, toys.Dice{}, 1, nil)
	must(t, r.Play("roll"))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := r.Settle(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("Settle = %v", err)
	}
}

func TestMissingAbilitiesAreRefused(t *testing.T) {
	r := newDesk(t).start(t, toys.Drift{}, 1, nil)
	if r.CanHint() || r.CanShowOdds() || r.CanReview() || r.CanAutoplay() {
		t.Error("an ability is claimed")
	}
	_, err := r.Hint(t.Context())
	wantError(t, err, "no hints")
	_, err = r.Odds(t.Context())
	wantError(t, err, "no odds")
	_, err = r.NextDeal(t.Context(), 1)
	wantError(t, err, "no Deal method")
}

func TestReviewLastJudgesFromBeforeTheMove(t *testing.T) {
	r := newDesk(t).start(t, toys.Pit{}, 1, nil)
	for _, turn := range []struct {
		move string
		want games.Verdict
	}{{"step 1 1", games.Sound}, {"step 1 2", games.Guess}, {"step 3 3", games.Blunder}} {
		play(t, r, turn.move)
		if review, err := r.ReviewLast(t.Context()); err != nil || review.Verdict != turn.want {
			t.Errorf("%s: %v, %v", turn.move, review, err)
		}
	}
}

func TestShelvingKeepsTheTimeSinceTheLastMove(t *testing.T) {
	d := newDesk(t)
	r := d.start(t, toys.Pit{}, 1, nil)
	play(t, r, "step 1 1")
	d.pass(7 * time.Second)
	r.Shelve()
	d.pass(time.Hour)
	if r = d.resume(t, r); r.Elapsed() != 7*time.Second || r.Record.Practice || r.Record.Moves != 1 {
		t.Errorf("resumed at %v as %+v", r.Elapsed(), r.Record)
	}
}
