package minesweeper

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
)

// fataler is what the helpers need of a test, a benchmark or a property.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func startRound(t fataler, layers ...games.Options) *round {
	t.Helper()
	options, err := New().Info().Resolve(layers...)
	if err != nil {
		t.Fatalf("%v", err)
	}
	state, err := New().Start(options)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return state.(*round)
}

// roundOn starts on a layout whose rows are separated by spaces, * for a mine.
func roundOn(t fataler, picture string, moves ...string) *round {
	t.Helper()
	rows := strings.Fields(picture)
	var layout []bool
	for _, char := range strings.Join(rows, "") {
		layout = append(layout, char == '*')
	}
	s := size{len(rows), len(rows[0]), strings.Count(picture, "*")}
	r := startRound(t, s.options(), games.Options{"first-click": firstGiven})
	playAll(t, r, dealMove(layout, nil))
	playAll(t, r, moves...)
	return r
}

func playAll(t fataler, r *round, moves ...string) {
	t.Helper()
	for _, move := range moves {
		if err := r.Play(move); err != nil {
			t.Fatalf("%s: %v", move, err)
		}
	}
}

func dealTo(t *testing.T, r *round, rng *rand.Rand) {
	t.Helper()
	move, err := r.Deal(t.Context(), rng)
	if err != nil {
		t.Fatal(err)
	}
	playAll(t, r, move)
}

// lineView is the board as line mode shows it, with spaces between the rows.
func lineView(r *round) string {
	var canvas games.Canvas
	r.Draw(&canvas)
	var text strings.Builder
	for i := range r.cells() {
		if i > 0 && i%r.cols == 0 {
			text.WriteByte(' ')
		}
		tile := canvas.Grid.Tile(r.cell(i))
		if tile.ASCII == "" {
			tile.ASCII = tile.Text
		}
		text.WriteString(tile.ASCII)
	}
	return text.String()
}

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

func TestFirstClickIsSafeEverywhere(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, rule := range []string{firstOpening, firstSafe} {
		for _, mines := range []int{0, 5, 20 - 9, 20 - 8, 20 - 4, 20 - 3, 20 - 1} {
			s := size{4, 5, mines}
			for i := range s.cells() {
				r := startRound(t, s.options(), games.Options{"first-click": rule})
				playAll(t, r, "open "+s.cell(i).String())
				dealTo(t, r, rng)
				room := s.cells()
				for range s.block(i) {
					room--
				}
				if r.view[i] == hidden || rule == firstOpening && mines <= room && r.view[i] != 0 {
					t.Errorf("%s, %d mines, cell %v: %s", rule, mines, s.cell(i), lineView(r))
				}
			}
		}
	}
}
