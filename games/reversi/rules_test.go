package reversi

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
	"github.com/arcade/arcade/games/internal/duel/dueltest"
	"github.com/arcade/arcade/games/internal/playtest"
	"github.com/arcade/arcade/games/reversi/internal/board"
)

// setUp starts from the given rows. The middle rows are black's and full, and
// black is to move.
func setUp(tb testing.TB, top, bottom string) *playtest.Round {
	squares := top + strings.Repeat("x", 64-len(top)-len(bottom)) + bottom
	return playtest.Start(tb, New(), games.Options{"opening": "file"}, 1).Do("position " + squares + " x")
}

func TestEverySpellingOfAMove(t *testing.T) {
	for _, move := range []string{"f5", "5 6", "place f5", "place 5 6", "f 5", "place 5 f", "5f"} {
		r := playtest.Start(t, New(), nil, 1).Do(move)
		if got := r.Canvas().Grid.Tile(games.Cell{Row: 4, Col: 5}).Words; got != "black, the last move" || r.Status().Turn != white {
			t.Errorf("%s: f5 is %s", move, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	for move, want := range map[string]string{
		"d4": "d4 is taken", "a1": "a1 flips nothing", "pass": "you may not pass while you have a move",
		"9 1": "row 9 is out of range: rows go from 1 to 8", "i1": "expected a square from a1 to h8, or a row and a column",
	} {
		if err := playtest.Start(t, New(), nil, 1).Play(move); err == nil || err.Error() != want {
			t.Errorf("%s: %v", move, err)
		}
	}
}

func TestASideWithNoMovePassesUntilNeitherHasOne(t *testing.T) {
	r := setUp(t, "xo------", "xo------").Do("c1")
	if got := r.Status(); got != (games.Status{Turn: black}) || r.Canvas().Notice.String() != "White has no move and passes." {
		t.Fatalf("%+v, %v", got, r.Canvas().Notice)
	}
	if got := r.Do("c8").Status(); got != (games.Status{Phase: games.Won, Winner: black}) {
		t.Errorf("%+v", got)
	}
}

func TestResults(t *testing.T) {
	r := newRound(duel.Setup{Level: duel.Expert})
	if _, err := r.follow(wipeout); err != nil {
		t.Fatal(err)
	}
	if got := r.Status(); got != (games.Status{Phase: games.Won, Winner: black, Points: 400}) || r.Measure(0)[marginMeasure] != 64 {
		t.Errorf("%+v by %v", got, r.Measure(0))
	}
	if got := r.Summary(0).Note.String(); got != "Moves played: "+wipeout {
		t.Error(got)
	}
	if got := setUp(t, strings.Repeat("o", 32), "").Status(); got != (games.Status{Phase: games.Drawn}) {
		t.Errorf("%+v", got)
	}
}

func TestLegalMovesShowOnlyToTheSeatToMove(t *testing.T) {
	for viewer, want := range []string{"", black: "d3c4f5e6", white: ""} {
		canvas, got := games.Canvas{Viewer: viewer}, ""
		newRound(duel.Setup{}).Draw(&canvas)
		for square := range board.Square(64) {
			if canvas.Grid.Tile(cellOf(square)).Words == "playable" {
				got += square.String()
			}
		}
		if got != want {
			t.Errorf("seat %d sees %s", viewer, got)
		}
	}
}

// Wherever an endgame has both a winning and a losing move, the review blames the
// losing one, and following the hints wins by the margin that they promise.
func TestAdviceInEndgames(t *testing.T) {
	blamed, medium := 0, dueltest.Computer(duel.Medium)
	for seed := range uint64(20) {
		_, moves := dueltest.Play(t, New(), [2]*dueltest.Player{medium, medium}, [2]uint64{seed, seed}, 52)
		r := playtest.Start(t, New(), nil, 1).Do(moves...)
		seat, start, promise := r.Status().Turn, r.State.(*round).position, r.Hint().Reason.String()
		margin := perfectMargin(t, moves, seat)
		if margin > 0 && !strings.HasSuffix(promise, fmt.Sprintf("you win by %d.", margin)) {
			t.Errorf("%v: %s, but the margin is %d", moves, promise, margin)
		}
		for square := range start.Moves().All() {
			worse := cmp.Compare(perfectMargin(t, append(slices.Clone(moves), square.String()), seat), 0) < cmp.Compare(margin, 0)
			if review := dueltest.Review(t, r.State, square.String()); (review.Verdict == games.Blunder) != worse {
				t.Errorf("%v then %v: %v", moves, square, review)
			}
			if worse {
				blamed++
			}
		}
	}
	if blamed == 0 {
		t.Error("no endgame had a losing move")
	}
}

// perfectMargin plays a game out by its hints, and returns a seat's lead.
func perfectMargin(t *testing.T, moves []string, seat int) int {
	r := playtest.Start(t, New(), nil, 1).Do(moves...)
	for r.Status().Phase == games.Playing {
		r.Do(r.Hint().Moves...)
	}
	state := r.State.(*round)
	return board.Position{Own: state.discs(seat), Foe: state.discs(duel.Other(seat))}.Margin()
}

func TestLevelsRiseAndVary(t *testing.T) {
	for level := duel.Medium; level < duel.Expert; level++ {
		if score := dueltest.Match(t, New(), dueltest.Computer(level), dueltest.Computer(level-1), 30); score < 75 {
			t.Errorf("%v scores %.0f%% against the level below", level, score)
		}
		if repeats := dueltest.Repeats(t, New(), level, 20, 30); repeats > 10 {
			t.Errorf("%v repeats itself in %.0f%% of rounds", level, repeats)
		}
	}
}
