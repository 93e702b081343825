package minesweeper

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"pgregory.net/rapid"
)

func TestInfoIsValid(t *testing.T) {
	if err := New().Info().Validate(); err != nil {
		t.Fatal(err)
	}
}

func TestRules(t *testing.T) {
	for _, test := range []struct {
		name, layout, moves, want string
		phase                     games.Phase
	}{
		{"a number opens alone", "*.. ... ..*", "open 2 2", "*** *2* ***", games.Playing},
		{"a flood crosses corners", "...* .... .... *...", "open 1 1", "001F 0011 1100 F100", games.Won},
		{"a flag protects", "*.. ... ...", "flag 1 1,open 1 1", "F** *** ***", games.Playing},
		{"a flood leaves a flag", "*.. ... ...", "flag 3 3,open 1 3", "*10 110 00F", games.Playing},
		{"a wrong flag can be lifted", "*... .... ....", "flag 3 4,open 1 4,flag 3 4,open 3 4", "F100 1100 0000", games.Won},
		{"flags win nothing", "*.", "flag 1 1", "F*", games.Playing},
		{"a question mark does not protect", "*..", "question 1 2,open 1 3", "F10", games.Won},
		{"an open cell takes no flag", "*..", "open 1 2,flag 1 2", "*1*", games.Playing},
		{"a chord needs its flags", "*..", "open 1 2,chord 1 2", "*1*", games.Playing},
		{"too many flags stop a chord", "*. ..", "open 2 2,flag 1 1,flag 1 2,chord 2 2", "FF *1", games.Playing},
		{"a chord opens", "*..", "open 1 2,flag 1 1,chord 1 2", "F10", games.Won},
		{"opening a number chords", "*..", "open 1 2,flag 1 1,open 1 2", "F10", games.Won},
		{"a tap does not chord", "*..", "open 1 2,flag 1 1,tap 1 2", "F1*", games.Playing},
		{"a covered cell does not chord", "*..", "flag 1 1,chord 1 2", "F**", games.Playing},
		{"a loss shows everything", "*.* *..", "flag 1 3,flag 2 3,open 1 1", "X*F M*!", games.Lost},
		{"a loss by a chord", "*..* ....", "open 2 2,flag 1 2,chord 2 2", "X!1M 111*", games.Lost},
	} {
		t.Run(test.name, func(t *testing.T) {
			r := roundOn(t, test.layout, strings.Split(test.moves, ",")...)
			if got := lineView(r); got != test.want || r.Status().Phase != test.phase {
				t.Errorf("got %q in phase %d, want %q in phase %d", got, r.Status().Phase, test.want, test.phase)
			}
		})
	}
}

func TestBadMovesAreRefused(t *testing.T) {
	r := roundOn(t, "*.. ...")
	for _, move := range []string{"", "open", "open 0 1", "open 1 0", "open 3 1", "flag 1 4", "open a b", "open 1 1 1", "dig 1 1", "deal a", "miss"} {
		if r.Play(move) == nil || r.clicks.total() > 0 {
			t.Errorf("%q was taken", move)
		}
	}
	playAll(t, r, "open 1 1")
	if r.Play("open 2 3") == nil {
		t.Error("a move was taken after the loss")
	}
}

func TestFlagStepsThroughTheMarks(t *testing.T) {
	for setting, want := range map[string]string{"false": "F0 *1 F0 ", "true": "F0 ?1 *1 "} {
		r, got := startRound(t, size{1, 2, 1}.options(), games.Options{"question-marks": setting}), ""
		for range 3 {
			playAll(t, r, "flag 1 1")
			var canvas games.Canvas
			r.Draw(&canvas)
			got += lineView(r)[:1] + canvas.Counters[0].Value + " "
		}
		if got != want {
			t.Errorf("question marks %s: got %q, want %q", setting, got, want)
		}
	}
}

func TestUndecidedCellsBorderOnWhatIsKnown(t *testing.T) {
	r, got := roundOn(t, ".*.....*.", "open 1 1", "flag 1 5", "question 1 9"), []int{}
	for col := range r.cols {
		if r.tile(games.Cell{Col: col}).Undecided {
			got = append(got, col+1)
		}
	}
	if want := []int{2, 4, 6, 9}; !slices.Equal(got, want) {
		t.Errorf("got columns %v, want %v", got, want)
	}
}

func TestPoints(t *testing.T) {
	for s, want := range map[size]int{beginner: 47, intermediate: 180, expert: 432, {3, 3, 1}: 5, {30, 30, 899}: 10, {1, 1, 0}: 0, {100, 100, 0}: 10} {
		r := startRound(t, s.options())
		playAll(t, r, "open 1 1")
		dealTo(t, r, rand.New(rand.NewPCG(4, 4)))
		for i, mine := range r.layout {
			if !mine && r.view[i] == hidden {
				playAll(t, r, "open "+s.cell(i).String())
			}
		}
		if status := r.Status(); status.Phase != games.Won || status.Points != want {
			t.Errorf("%v: %+v, want %d points", s, status, want)
		}
	}
	if points := roundOn(t, "*..", "open 1 1").Status().Points; points != 0 {
		t.Errorf("a loss pays %d", points)
	}
}

func TestSummary(t *testing.T) {
	for moves, want := range map[string]string{
		"open 1 1,flag 1 3,open 1 1,open 1 4,open 1 6": "3 1.50 60% ..M.M.",
		"open 1 1,open 1 3":                            "1/3 0.50 50% ..M.M.",
	} {
		r := roundOn(t, "..*.*.", strings.Split(moves, ",")...)
		summary, got := r.Summary(2*time.Second), ""
		for _, figure := range summary.Figures {
			got += figure.Value + " "
		}
		for i := range r.cells() {
			got += summary.Map(r.cell(i)).String()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", moves, got, want)
		}
	}
}

// plainOpen is the flood fill as the rule book has it.
func plainOpen(s size, layout []bool, view []int8, row, col int) {
	inside := func(row, col int) bool { return row >= 0 && row < s.rows && col >= 0 && col < s.cols }
	if !inside(row, col) || view[row*s.cols+col] != hidden {
		return
	}
	var mines int8
	for n := range 9 {
		if y, x := row+n/3-1, col+n%3-1; inside(y, x) && layout[y*s.cols+x] {
			mines++
		}
	}
	if view[row*s.cols+col] = mines; mines == 0 {
		for n := range 9 {
			plainOpen(s, layout, view, row+n/3-1, col+n%3-1)
		}
	}
}

// TestPerfectPlay opens the zeros and then the rest, which takes 3BV clicks.
func TestPerfectPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSize(t, 25)
		layout := s.scatter(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), nil)
		r := newRound(s, firstGiven)
		view := slices.Clone(r.view)
		playAll(t, r, dealMove(layout, nil))
		for _, zeros := range []bool{true, false} {
			for i, mine := range layout {
				if !mine && view[i] == hidden && (r.counts[i] == 0) == zeros {
					playAll(t, r, "open "+s.cell(i).String())
					if plainOpen(s, layout, view, i/s.cols, i%s.cols); !slices.Equal(view, r.view) {
						t.Fatalf("got %v, want %v", r.view, view)
					}
				}
			}
		}
		if m := r.measure(); r.phase != games.Won || m.bbbv != r.clicks.left || m.cleared != m.bbbv {
			t.Fatalf("phase %d after %d clicks, %+v", r.phase, r.clicks.left, m)
		}
	})
}

func TestLargestBoardFloods(t *testing.T) {
	r := startRound(t, size{maxSide, maxSide, 1}.options())
	playAll(t, r, "open 1000 1000", "deal a")
	if status := r.Status(); status.Phase != games.Won || status.Points != 10 {
		t.Errorf("%+v", status)
	}
}
