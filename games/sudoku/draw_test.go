package sudoku

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
)

func draw(r *round, cursor *games.Cell) *games.Canvas {
	canvas := &games.Canvas{Cursor: cursor}
	r.Draw(canvas)
	return canvas
}

// buttons returns the panel's buttons by their moves at the cursor.
func buttons(canvas *games.Canvas) map[string]games.Span {
	found := map[string]games.Span{}
	for _, line := range canvas.Panel {
		for _, span := range line {
			found[games.Control{Move: span.Move}.Expand(*canvas.Cursor, games.Cell{}, "")] = span
		}
	}
	return found
}

func TestConflictsAndTheCursorsDigitAreMarked(t *testing.T) {
	canvas := draw(sampleRound(t, "set 1 1 9", "set 2 3 7", "note 2 1 34"), &games.Cell{Row: 1, Col: 2})
	for at, want := range map[games.Cell]games.Mark{
		{Row: 0, Col: 0}: games.Wrong, {Row: 0, Col: 5}: games.Wrong, {Row: 1, Col: 7}: 0, // nines
		{Row: 1, Col: 2}: games.Related, {Row: 4, Col: 0}: games.Related, // sevens
	} {
		if got := canvas.Grid.Tile(at).Mark; got != want {
			t.Errorf("%v has mark %d, want %d", at, got, want)
		}
	}
	if got := canvas.Notice.String(); got != "Conflict: row 1 has more than one 9." {
		t.Errorf("the notice is %q", got)
	}
	if got := canvas.Grid.Tile(games.Cell{Row: 1}).Notes; got != "  34     " {
		t.Errorf("the notes are %q", got)
	}
}

func TestThePadAloneWinsAndShowsFinishedDigits(t *testing.T) {
	r := sampleRound(t)
	for cell := range r.givens.With(0).All {
		at, digit := position(cell), sampleSolution[cell]-'0'
		pad := buttons(draw(r, &at))
		for other := uint8(1); other <= 9; other++ {
			button, ok := pad[setMove(cell, other)]
			if done := r.digits.With(other).Len() == 9; !ok || done == strings.Contains(button.Text.String(), "[") {
				t.Fatalf("%v: the button for %d is %q", r.digits, other, button.Text)
			}
		}
		play(t, r, setMove(cell, digit))
	}
	if r.Status().Phase != games.Won {
		t.Error("not won")
	}
}

func TestThePanelFitsBesideTheBoard(t *testing.T) {
	for _, line := range draw(sampleRound(t, "fill"), &games.Cell{}).Panel {
		text := ""
		for _, span := range line {
			text += span.Text.String()
		}
		if len(text) > 18 {
			t.Errorf("%q is too wide", text)
		}
	}
}

func TestAPrintedBoardTellsOfTheLastPencilMove(t *testing.T) {
	r := sampleRound(t, "note 1 2 48")
	if got := draw(r, nil).Notice.String(); got != "Pencil marks at row 1, column 2: 4 8" {
		t.Errorf("the notice is %q", got)
	}
	if play(t, r, "set 1 1 6"); draw(r, nil).Notice.Format != "" {
		t.Error("the notice outlived its move")
	}
}
