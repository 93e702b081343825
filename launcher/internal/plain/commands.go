package plain

import (
	"maps"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/referee"
)

// command runs one of line mode's own words, and reports false for any other.
func (t *table) command(word string, args []string) (bool, error) {
	switch {
	case t.is(word, "board"):
		return true, t.board(args)
	case t.is(word, "look"):
		return true, t.describe(args, t.look)
	case t.is(word, "near"):
		return true, t.describe(args, t.near)
	case t.is(word, "row"):
		return true, t.describe(args, t.row)
	case t.is(word, "column"):
		return true, t.describe(args, t.column)
	case len(args) > 0:
		return false, nil // "clear 3 4" may well be a game's move
	case t.is(word, "clear"):
		t.out.clear()
		t.changed = !t.quiet
	case t.is(word, "quiet"):
		t.Odds = games.Odds{} // their going would count as a change
		t.toggleQuiet()
		return true, t.draw(func(canvas *games.Canvas) { t.seen = t.frame(canvas).seen })
	default:
		return false, nil
	}
	return true, nil
}

func (t *table) tellAdvice(asked referee.Command) error {
	if err := t.settle(); err != nil {
		return err
	}
	advice := t.Advice
	if asked == referee.Hint && advice.Text.Format != "" {
		advice.Text = games.Textf("Hint: %v", advice.Text)
	}
	t.tell(advice.Text)
	t.tellMarks(advice.Marks, len(advice.Moves) == 0)
	if advice.Nudges() {
		t.say("Type hint again for the move.")
		advice.Moves = []string{string(referee.Hint)} // for a script that types what is suggested
	}
	if len(advice.Moves) > 0 {
		t.say("Suggested: %s", t.list(advice.Moves))
	}
	return nil
}

// tellMarks names the cells or piles that the screen would light up.
func (t *table) tellMarks(marks map[games.Cell]games.Mark, withTargets bool) {
	byMark := map[games.Mark][]games.Cell{}
	for _, cell := range slices.SortedFunc(maps.Keys(marks), readingOrder) {
		byMark[marks[cell]] = append(byMark[marks[cell]], cell)
	}
	list := func(cells []games.Cell) string { return t.cellList(cells, t.lettered) }
	if t.piles != nil {
		list = t.pileList
	}
	if cells := byMark[games.Target]; len(cells) > 0 && withTargets {
		t.say("Where to act: %s", list(cells))
	}
	if cells := byMark[games.Wrong]; len(cells) > 0 {
		t.say("Wrong: %s", list(cells))
	}
	if cells := slices.Concat(byMark[games.Strong], byMark[games.Related]); len(cells) > 0 && t.piles == nil {
		t.say("Cells to look at: %s", list(cells))
	}
}

func (t *table) tellOdds() error {
	if err := t.settle(); err != nil {
		return err
	}
	t.changed = !t.quiet
	if t.quiet {
		t.tell(t.Odds.Caption)
		t.say("Until the next move, look, near, row, column and board give the odds.")
	}
	return nil
}

func (t *table) board(args []string) error {
	return t.describe(args, func(canvas *games.Canvas, args []string) error {
		v := t.view
		v.whole = len(args) == 1 && t.is(args[0], "all")
		if !v.whole && len(args) > 0 {
			cell, err := games.ParseCell(strings.Join(args, " "), canvas.Grid.Rows, canvas.Grid.Cols)
			if err != nil {
				return err
			}
			t.focus, v.focus = &cell, &cell
		}
		t.printCanvas(canvas, v)
		return nil
	})
}

// describe runs a command that reads the board.
func (t *table) describe(args []string, tell func(*games.Canvas, []string) error) error {
	var bad error
	if err := t.draw(func(canvas *games.Canvas) { bad = tell(canvas, args) }); err != nil {
		return err
	}
	return bad
}
