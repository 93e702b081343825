package sudoku

import (
	"fmt"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
)

// panel lays out two pads of buttons, one for digits and one for pencil marks,
// so that the mouse needs no mode. An arrow shows which one the keys work.
func (r *round) panel(cursor int, pencil bool, clashes grid.Cells) [][]games.Span {
	lines := [][]games.Span{heading(games.Textf("Digits"), !pencil)}
	lines = append(lines, pad(func(digit uint8) games.Span { return r.digitButton(digit, clashes) })...)
	lines = append(lines, nil, heading(games.Textf("Pencil marks"), pencil))
	lines = append(lines, pad(func(digit uint8) games.Span { return markButton(digit, r.marks(cursor)) })...)
	return append(lines, nil,
		[]games.Span{{Text: games.Textf("[ Erase         ]"), Move: "erase {row} {col}"}},
		[]games.Span{{Text: games.Textf("[ Fill marks    ]"), Move: "fill"}},
		[]games.Span{{Text: games.Textf("[ Wipe marks    ]"), Move: "wipe"}},
	)
}

func heading(title games.Text, active bool) []games.Span {
	if active {
		return []games.Span{{Text: games.Textf("%s", "> "), Mark: games.Strong}, {Text: title, Mark: games.Strong}}
	}
	return []games.Span{{Text: games.Textf("%s", "  ")}, {Text: title, Mark: games.Faint}}
}

func pad(button func(digit uint8) games.Span) (lines [][]games.Span) {
	gap := games.Span{Text: games.Textf("%s", " ")}
	for first := uint8(1); first <= 9; first += 3 {
		lines = append(lines, []games.Span{button(first), gap, button(first + 1), gap, button(first + 2)})
	}
	return lines
}

// digitButton loses its brackets once the digit stands nine times with no conflict.
func (r *round) digitButton(digit uint8, clashes grid.Cells) games.Span {
	button := games.Span{Text: padLabel("[ %d ]", digit), Ink: games.Blue, Move: fmt.Sprint("set {row} {col} ", digit)}
	if r.digits.With(digit).Without(clashes).Len() == 9 {
		button.Text, button.Ink, button.Mark = padLabel("  %d  ", digit), 0, games.Faint
	}
	return button
}

// markButton shows whether the cursor's cell has the mark, which a small cell
// may have no room to show.
func markButton(digit uint8, marks grid.Digits) games.Span {
	button := games.Span{Text: padLabel("( %d )", digit), Mark: games.Faint, Move: fmt.Sprint("note {row} {col} ", digit)}
	if marks.Has(digit) {
		button.Text, button.Ink, button.Mark = padLabel("(*%d*)", digit), games.Orange, games.Strong
	}
	return button
}

func padLabel(shape string, digit uint8) games.Text {
	return games.Textf("%s", fmt.Sprintf(shape, digit))
}
