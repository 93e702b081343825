package nonogram

import (
	"slices"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
	"github.com/arcade/arcade/games/nonogram/internal/solver"
)

// looks counts the times that a line gives something new, to a player who goes
// through the rows and then the columns again and again.
func looks(p puzzle.Puzzle) (count int) {
	grid, liner := puzzle.NewGrid(p.Size), new(solver.Liner)
	for before := -1; before < count; {
		before = count
		for line, clue := range p.Clues {
			cells := grid.AppendLine(nil, line)
			if liner.Settle(clue, cells); slices.Equal(cells, grid.AppendLine(nil, line)) {
				continue
			}
			count++
			first, step, _ := p.Walk(line)
			for i, cell := range cells {
				grid.Cells[first+i*step] = cell
			}
		}
	}
	return count
}

func TestTheSequenceRisesAndIsSolvedByLines(t *testing.T) {
	seen := map[string]bool{}
	for _, p := range pictures() {
		seen[p.name.Format], seen[dealOf(puzzle.Of(p.grid()))] = true, true
	}
	number, hardest := 0, 0
	for record, err := range (game{}).Read(game{}.Sequence()) {
		if err != nil {
			t.Fatal(err)
		}
		drawn, deal := gallery()[number], record.Moves[0].Text
		number++
		p := puzzle.Of(drawn.grid())
		if _, solved := solver.ByLines(p); !solved || deal != dealOf(p) || record.Title != "" {
			t.Fatalf("%d, %v: solved by lines: %v; read as %+v", number, drawn.name, solved, record)
		}
		if seen[deal] || seen[drawn.name.Format] || galleryZh()[drawn.name.Format] == "" {
			t.Errorf("%d, %v, is a repeat or has no Chinese name", number, drawn.name)
		}
		seen[deal], seen[drawn.name.Format] = true, true
		if looks(p) < hardest {
			t.Errorf("%d, %v, takes %d looks, after one that takes %d", number, drawn.name, looks(p), hardest)
		}
		hardest = looks(p)
		const linesAt80x24 = 19
		if depth := len(slices.MaxFunc(p.Clues[p.Rows:], func(a, b puzzle.Clue) int { return len(a) - len(b) })); p.Rows+depth > linesAt80x24 {
			t.Errorf("%d, %v, has %d rows below %d lines of clues", number, drawn.name, p.Rows, depth)
		}
		r := followHints(t, playtest.Start(t, New(), record.Options, 1).Do(deal))
		note := r.State.(games.Summarizer).Summary(0).Note.String()
		if note != "The picture is "+drawn.name.String()+"." || r.Status().Points <= 1 {
			t.Errorf("%d, %v: %q, %+v", number, drawn.name, note, r.Status())
		}
	}
	if number < 50 {
		t.Errorf("the sequence has %d puzzles", number)
	}
}
