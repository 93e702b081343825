package minesweeper

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/minesweeper/internal/minetest"
)

// roundSeeing starts in mid-round from rows separated by spaces: o is an open
// cell, . a covered one, * a mine, F a flagged mine and f a wrong flag.
func roundSeeing(t fataler, picture string) *round {
	t.Helper()
	r := roundOn(t, strings.ReplaceAll(picture, "F", "*"))
	for i, char := range strings.ReplaceAll(picture, " ", "") {
		switch char {
		case 'o':
			r.show(i)
		case 'F', 'f':
			r.flag(i)
		}
	}
	return r
}

func TestHintsGiveTheSimplestReason(t *testing.T) {
	for _, test := range []struct{ picture, reason, moves string }{
		{"oFo..*", "The 1 at row 1, column 3 already touches its mine, so row 1, column 4 is safe.", "open 1 4"},
		{"o*o..*", "The 1 at row 1, column 3 already touches its mine, so row 1, column 4 is safe. The 1 at row 1, column 1 shows that row 1, column 2 is a mine.", "open 1 4"},
		{"o*of.*", "The flag at row 1, column 4 is wrong: the marked numbers leave no room for a mine there.", "unflag 1 4,open 1 4"},
		{"oo.* *...", "The 1 at row 1, column 1 forces enough mines beside the 1 at row 1, column 2 to complete it, so row 1, column 3 is safe.", "open 1 3"},
		{"o*..", "Count the mines: every one is accounted for, so row 1, column 3 is safe.", "open 1 3"},
		{"*o..", "Count the mines: the marked numbers need all that are left (1), so row 1, column 4 is safe.", "open 1 4"},
		{".o*o.", "Count the mines: with 1 left to find, a mine at row 1, column 1 would make the total come out wrong, so it is safe.", "open 1 1"},
		{"oo *.", "No cell is certainly safe. The best guess is row 2, column 1: its chance of a mine is 50%.", "open 2 1"},
		// A flag proves nothing, be it right or wrong.
		{"oo .F", "No cell is certainly safe. The best guess is row 2, column 1: its chance of a mine is 50%.", "open 2 1"},
		{"oo f*", "No cell is certainly safe. The best guess is row 2, column 1: its chance of a mine is 50%.", "unflag 2 1,open 2 1"},
	} {
		hint, err := roundSeeing(t, test.picture).Hint(t.Context())
		if err != nil || hint.Reason.String() != test.reason || strings.Join(hint.Moves, ",") != test.moves {
			t.Errorf("%s: got %q, %q, %v", test.picture, hint.Reason, hint.Moves, err)
		}
	}
}

func TestHintMarksItsGrounds(t *testing.T) {
	hint, _ := roundSeeing(t, "o*o..*").Hint(t.Context())
	want := map[games.Cell]games.Mark{{Col: 1}: games.Related, {Col: 2}: games.Related, {Col: 3}: games.Target}
	if !maps.Equal(hint.Marks, want) {
		t.Errorf("got %v, want %v", hint.Marks, want)
	}
}

// playBy plays a round to its end, with the deal that a seed gives.
func playBy(t fataler, r *round, seed uint64, next func(context.Context) ([]string, error)) {
	t.Helper()
	for turns := 0; !r.phase.Over(); turns++ {
		var moves []string
		var err error
		if r.phase == games.Dealing {
			moves = []string{""}
			moves[0], err = r.Deal(context.Background(), rand.New(rand.NewPCG(seed, 0)))
		} else {
			moves, err = next(context.Background())
		}
		if err != nil || turns > 3*r.cells() {
			t.Fatalf("turn %d: %v", turns, err)
		}
		for _, move := range moves {
			if !r.phase.Over() {
				playAll(t, r, move)
			}
		}
	}
}

func TestAdviceClearsNoGuessBoardsDespiteStrayMarks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := startRound(t, size{10, 12, 26}.options(), games.Options{"no-guess": "true", "first-click": firstMade})
		byHints := rapid.Bool().Draw(t, "by hints")
		strays := rapid.SliceOfN(rapid.IntRange(0, r.cells()-1), 0, 20).Draw(t, "strays")
		playBy(t, r, rapid.Uint64().Draw(t, "seed"), func(ctx context.Context) ([]string, error) {
			for n, i := range strays {
				r.setMark(i, []mark{flagged, questioned}[n%2])
			}
			if strays = nil; !byHints {
				return r.Autoplay(ctx)
			}
			hint, err := r.Hint(ctx)
			if strings.Contains(hint.Reason.Format, "guess") || len(hint.Reason.String()) > 156 {
				t.Fatalf("the hint is %q", hint.Reason)
			}
			return hint.Moves, err
		})
		if r.phase != games.Won {
			t.Fatalf("the round was lost")
		}
	})
}

func TestAdviceIgnoresWhereTheMinesAre(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := minetest.Small(t, 12)
		if b.Cleared() {
			return
		}
		var advice []string
		for _, layout := range [][]bool{b.Layout, rapid.SampledFrom(minetest.Layouts(b.View)).Draw(t, "twin")} {
			r := newRound(size{b.Rows, b.Cols, b.Mines}, firstGiven)
			playAll(t, r, dealMove(layout, nil))
			for i, shown := range b.Cells {
				if shown != hidden {
					r.show(i)
				}
			}
			hint, hintErr := r.Hint(context.Background())
			moves, err := r.Autoplay(context.Background())
			if err := errors.Join(hintErr, err); err != nil {
				t.Fatal(err)
			}
			advice = append(advice, hint.Reason.String()+strings.Join(moves, ","))
		}
		if advice[0] != advice[1] {
			t.Fatalf("one view gave %q", advice)
		}
	})
}

func TestOddsFitTwoColumns(t *testing.T) {
	for picture, want := range map[string]string{
		"o*o..*.":        "- ✱ - ✓ 33 33 33",
		"oFof.*.":        "- - - ✓ 33 33 33",
		"*o.*..........": "50 - 50 9% 9% 9% 9% 9% 9% 9% 9% 9% 9% 9%",
	} {
		r := roundSeeing(t, picture)
		odds, err := r.Odds(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		texts := slices.Repeat([]string{"-"}, r.cells())
		for i := range texts {
			if tile, ok := odds.Tile(r.cell(i)); ok && utf8.RuneCountInString(tile.Text) <= 2 {
				texts[i] = tile.Text
			}
		}
		if got := strings.Join(texts, " "); got != want {
			t.Errorf("%s: got %s, want %s", picture, got, want)
		}
	}
	if low, high := percent(1e-9), percent(1-1e-9); low != 1 || high != 99 {
		t.Errorf("near certainties round to %d and %d", low, high)
	}
}

func TestALargeInteriorGoesInTheCaption(t *testing.T) {
	odds, _ := roundSeeing(t, "*o.**"+strings.Repeat(".", 38)).Odds(t.Context())
	if _, shown := odds.Tile(games.Cell{Col: 3}); shown || !strings.HasSuffix(odds.Caption.String(), "Cells with no figure: 5%.") {
		t.Errorf("shown: %v, caption %q", shown, odds.Caption)
	}
}

func TestReviews(t *testing.T) {
	for _, test := range []struct {
		picture, move string
		verdict       games.Verdict
		reason        string
	}{
		{"o*o..*.", "open 1 4", games.Sound, ""},
		{"o*o..*.", "flag 1 5", games.Sound, ""},
		{"oFo..*.", "open 1 2", games.Sound, ""},
		{"oFo..*.", "chord 1 3", games.Sound, ""},
		{"o*o..*.", "open 1 5", games.Blunder, "A needless risk: the chance of a mine was 33%, and row 1, column 4 was safe."},
		{"o*of.*.", "open 1 3", games.Blunder, "A needless risk: this was certain to hit a mine, and row 1, column 4 was safe."},
		{"o*.*", "tap 1 2", games.Blunder, "A needless risk: this was certain to hit a mine. The best guess was row 1, column 3, at 50%."},
		{"oo *.", "open 2 2", games.Guess, "A forced guess: the chance of a mine was 50%, and no cell was certainly safe."},
		{"of *.", "chord 1 1", games.Guess, "A guess was forced, but the chance of a mine was 67%. The best guess was row 1, column 2, at 33%."},
	} {
		review, err := roundSeeing(t, test.picture).Review(t.Context(), test.move)
		if err != nil || review.Verdict != test.verdict || review.Reason.String() != test.reason {
			t.Errorf("%s, %s: got %v, %q, %v", test.picture, test.move, review.Verdict, review.Reason, err)
		}
	}
}

func TestAdvicePastTheBudgetIsLabelledAndCancellable(t *testing.T) {
	b := minetest.Sprinkled(rand.New(rand.NewPCG(1, 0)), 120, 120, 5000, 0.45)
	r := newRound(size{b.Rows, b.Cols, b.Mines}, firstGiven)
	playAll(t, r, dealMove(b.Layout, nil))
	r.view, r.opened = b.Cells, 1
	if odds, err := r.Odds(t.Context()); err != nil || !strings.HasPrefix(odds.Caption.String(), "Estimated") {
		t.Errorf("got %q, %v", odds.Caption, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, hintErr := r.Hint(ctx)
	_, oddsErr := r.Odds(ctx)
	_, playErr := r.Autoplay(ctx)
	_, reviewErr := r.Review(ctx, "open "+r.cell(slices.Index(b.Layout, true)).String())
	for _, err := range []error{hintErr, oddsErr, playErr, reviewErr} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("after a cancel: %v", err)
		}
	}
}
