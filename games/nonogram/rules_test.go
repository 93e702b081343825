package nonogram

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/gametest"
	"github.com/arcade/arcade/games/internal/playtest"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

func TestConformance(t *testing.T) {
	if err := gametest.Check(New()); err != nil {
		t.Fatal(err)
	}
}

func sized(rows, cols int) games.Options {
	return games.Options{"rows": strconv.Itoa(rows), "cols": strconv.Itoa(cols), "subject": "mixed"}
}

// withClues starts a round with the clues of a picture.
func withClues(t *testing.T, rows string) *playtest.Round {
	grid := puzzle.FromStrings(strings.Fields(rows))
	return playtest.Start(t, New(), sized(grid.Rows, grid.Cols), 1).Do(dealOf(puzzle.Of(grid)))
}

func marks(r *playtest.Round) string {
	grid, text := r.Canvas().Grid, ""
	for cell := range between(games.Cell{}, games.Cell{Row: grid.Rows - 1, Col: grid.Cols - 1}) {
		if cell.Col == 0 && cell.Row > 0 {
			text += " "
		}
		text += (grid.Tile(cell).ASCII + ".")[:1]
	}
	return text
}

func TestGridIsJudgedByItsClues(t *testing.T) {
	for moves, want := range map[string]games.Phase{
		"fill 1 1,fill 2 2":           games.Won,
		"fill 1 2,cross 1 1,fill 2 1": games.Won,
		"fill 1 1,fill 2 1":           games.Playing,
		"fill 1 1 2 2":                games.Playing,
	} {
		if got := withClues(t, "#. .#").Do(strings.Split(moves, ",")...).Status().Phase; got != want {
			t.Errorf("%s: phase %d, want %d", moves, got, want)
		}
	}
}

func TestMarkingAndDragging(t *testing.T) {
	for name, test := range map[string]struct{ moves, want string }{
		"a second fill erases":         {"fill 1 1,fill 1 2,fill 1 1", ".#.. .... ...."},
		"a stretch overwrites":         {"x 1 2,f 1 1,fill 1 3 1 1", "###. .... ...."},
		"a drag keeps to its line":     {"fill 1 1,paint 1 1 1 2,paint 1 1 2 3,paint 1 1 2 4", "#### .... ...."},
		"a drag leaves other marks":    {"fill 1 2,cross 1 3,fill 1 1,paint 1 1 1 4", "##x# .... ...."},
		"a right-drag crosses":         {"cross 3 2,paint 3 2 1 2", ".x.. .x.. .x.."},
		"erasing takes its own kind":   {"fill 1 1 1 4,cross 1 3,fill 1 1,paint 1 1 1 4", "..x. .... ...."},
		"a drag can be drawn back":     {"fill 1 1,paint 1 1 1 4,paint 1 1 1 2", "##.. .... ...."},
		"a slip leaves no trace":       {"fill 1 1,paint 1 1 2 1,paint 1 1 2 2,paint 1 1 2 3", "###. .... ...."},
		"an erasing drag stays one":    {"fill 1 1 2 2,fill 1 1,paint 1 1 2 1,paint 1 1 1 2", ".... .#.. ...."},
		"shift and an arrow fill":      {"paint 2 1 2 2", ".... ##.. ...."},
		"two strokes can share a cell": {"paint 1 1 1 2,paint 1 1 1 3,paint 1 1 2 1", "###. #... ...."},
	} {
		if got := marks(withClues(t, "#.#. .#.# ####").Do(strings.Split(test.moves, ",")...)); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestClueMarks(t *testing.T) {
	for moves, want := range map[string][]games.Mark{
		"fill 1 1 1 2":           {games.Related, games.Related},
		"fill 1 1 1 2,cross 1 3": {games.Faint, games.Related},
		"fill 1 6,cross 1 5":     {games.Related, games.Faint},
		"fill 1 2 1 3,fill 1 5":  {games.Faint, games.Faint},
		"fill 1 1 1 3":           {games.Wrong, games.Wrong},
	} {
		canvas := games.Canvas{Cursor: &games.Cell{}}
		withClues(t, "##..#. ######").Do(strings.Split(moves, ",")...).Draw(&canvas)
		spans := canvas.Grid.RowClues(0)
		if got := []games.Mark{spans[0].Mark, spans[1].Mark}; !slices.Equal(got, want) || canvas.Grid.RowClues(1)[0].Mark != 0 {
			t.Errorf("%s: got %v, want %v", moves, got, want)
		}
	}
}

func TestRunsAtTheCursorAreCounted(t *testing.T) {
	canvas := games.Canvas{Cursor: &games.Cell{Col: 3}}
	withClues(t, "##..#. ######").Do("fill 1 1", "fill 1 3 1 5", "fill 2 4").Draw(&canvas)
	want := []games.Figure{{Label: "Across", Value: "3"}, {Label: "Down", Value: "2"}, {Label: "Filled", Value: "5/9"}}
	if !slices.Equal(canvas.Counters, want) {
		t.Errorf("got %v", canvas.Counters)
	}
}

func TestPoints(t *testing.T) {
	for level, want := range []int{49, 181, 399} {
		for seed := range uint64(5) {
			r := playtest.Start(t, New(), New().Info().Levels[level].Options, seed).Deal()
			if got := followHints(t, r).Status().Points; got != want {
				t.Errorf("level %d, seed %d: %d points, want %d", level, seed, got, want)
			}
		}
	}
	full := strings.Repeat(strings.Repeat("#", 50)+" ", 50)
	if got := withClues(t, full).Do("fill 1 1 50 50").Status(); got.Phase != games.Won || got.Points != 1 {
		t.Errorf("a full grid: %+v", got)
	}
}

func followHints(t *testing.T, r *playtest.Round) *playtest.Round {
	for r.Status().Phase == games.Playing {
		hint := r.Hint()
		if len(hint.Moves) == 0 {
			t.Fatalf("stuck at %s: %v", marks(r), hint.Reason)
		}
		r.Do(hint.Moves...)
	}
	return r
}

func TestHints(t *testing.T) {
	const house = "..#.. .###. ##### .#.#. .#.#."
	for _, test := range []struct{ picture, moves, reason, move string }{
		{house, "erase 1 1", "In row 3, every way to place 5 covers", "fill 3 1 3 5"},
		{house, "fill 1 1", "Row 1, column 1 should not be filled.", "cross 1 1"},
		{house, "cross 2 3,fill 5 5", "Row 2, column 3 should not be crossed. It is one of 2", "fill 2 3"},
		{"#. .#", "erase 1 1", "No single line gives more.", "fill 1 1"},
		{"#. .#", "fill 1 2", "The clue of row 1 is met", "cross 1 1"},
	} {
		hint := withClues(t, test.picture).Do(strings.Split(test.moves, ",")...).Hint()
		if !strings.HasPrefix(hint.Reason.String(), test.reason) || !slices.Equal(hint.Moves, []string{test.move}) {
			t.Errorf("after %s: %v %q", test.moves, hint.Reason, hint.Moves)
		}
	}
}

func TestPicturesAreNamedOnAWin(t *testing.T) {
	for _, p := range pictures() {
		s := followHints(t, withClues(t, p.rows)).State.(*state)
		if note := s.Summary(0).Note.String(); !strings.Contains(note, p.name.String()) {
			t.Errorf("%v is revealed as %q", p.name, note)
		}
	}
}
