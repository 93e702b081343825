package minesweeper

import (
	"bytes"
	"encoding/json"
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

type object = map[string]any

func readOne(t *testing.T, data []byte) games.Record {
	t.Helper()
	file := games.NewFile(data)
	if _, ok := (game{}).Recognize(file); !ok {
		t.Fatalf("not recognized: %.40q", data)
	}
	var records []games.Record
	for record, err := range (game{}).Read(file) {
		if err != nil {
			t.Fatal(err)
		}
		records = append(records, record)
	}
	if len(records) != 1 {
		t.Fatalf("got %d records, want 1", len(records))
	}
	return records[0]
}

// checkAnalysis compares the fields that want has, as JSON would show them.
func checkAnalysis(t *testing.T, data []byte, want object) {
	t.Helper()
	analysis, err := game{}.Analyze(t.Context(), readOne(t, data), false)
	if err != nil {
		t.Fatal(err)
	}
	got := object{}
	for _, field := range analysis.Fields {
		got[field.Key] = field.Value
	}
	for key := range want {
		gotJSON, _ := json.Marshal(got[key])
		wantJSON, _ := json.Marshal(want[key])
		if !bytes.Equal(gotJSON, wantJSON) {
			t.Errorf("%s = %s, want %s", key, gotJSON, wantJSON)
		}
	}
}
