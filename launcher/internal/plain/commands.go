package plain

import (
	"maps"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
)

// command runs one of the launcher's words, and reports false for any other.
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
	case t.is(word, "quit"):
		t.r.Shelve()
		return true, errLeave
	case t.is(word, "help"):
		t.help()
	case t.is(word, "clear"):
		t.out.clear()
		if !t.quiet {
			return true, t.show()
		}
	case t.is(word, "quiet"):
		t.odds = games.Odds{} // their going would count as a change
		if t.toggleQuiet(); t.quiet {
			return true, t.draw(func(canvas *games.Canvas) { t.seen = t.seen.next(canvas.Grid) })
		}
	case t.is(word, "undo"):
		return true, t.rewind(t.r.Undo, t.p.Word("Move taken back."))
	case t.is(word, "redo"):
		return true, t.rewind(t.r.Redo, t.p.Word("Move made again."))
	case t.is(word, "retry"):
		return true, t.rewind(t.r.Retry, t.p.Word("Back at the start."))
	case t.is(word, "hint"):
		return true, t.hint()
	case t.is(word, "odds"):
		return true, t.showOdds()
	case t.is(word, "new"):
		r, err := t.Again(t.r, nil)
		if err != nil {
			return true, t.refuse(err)
		}
		t.r.Shelve()
		t.seat(r)
		return true, t.begin()
	case word == games.TickMove && t.r.Status().Tick > 0:
		return true, t.move("")
	default:
		return false, nil
	}
	return true, nil
}

func (t *table) rewind(step func() error, done string) error {
	if err := step(); err != nil {
		return t.refuse(err)
	}
	t.out.line(done)
	return t.changed()
}

// takeHelp makes the round practice, unless the game lacks the help asked for.
func (t *table) takeHelp(available bool) error {
	if !available {
		return nil
	}
	err := t.r.TakeHelp()
	t.tellPractice()
	return err
}

func (t *table) hint() error {
	if err := t.takeHelp(t.r.CanHint()); err != nil {
		return err
	}
	hint, err := t.r.Hint(t.ctx)
	if err != nil {
		return t.refuse(err)
	}
	if hint.Reason.Format != "" {
		t.say("Hint: %v", hint.Reason)
	}
	t.tellMarks(hint.Marks, len(hint.Moves) == 0)
	if len(hint.Moves) > 0 {
		t.say("Suggested: %s", t.list(hint.Moves))
	}
	return nil
}

// tellMarks names the cells that the screen would light up.
func (s *session) tellMarks(marks map[games.Cell]games.Mark, withTargets bool) {
	byMark := map[games.Mark][]games.Cell{}
	for _, cell := range slices.SortedFunc(maps.Keys(marks), readingOrder) {
		byMark[marks[cell]] = append(byMark[marks[cell]], cell)
	}
	if cells := byMark[games.Target]; len(cells) > 0 && withTargets {
		s.say("Where to act: %s", s.cellList(cells))
	}
	if cells := byMark[games.Wrong]; len(cells) > 0 {
		s.say("Wrong: %s", s.cellList(cells))
	}
	if cells := slices.Concat(byMark[games.Strong], byMark[games.Related]); len(cells) > 0 {
		s.say("Cells to look at: %s", s.cellList(cells))
	}
}

func (t *table) showOdds() (err error) {
	if err := t.takeHelp(t.r.CanShowOdds()); err != nil {
		return err
	}
	if t.odds, err = t.r.Odds(t.ctx); err != nil {
		return t.refuse(err)
	}
	if t.quiet {
		t.out.line(t.p.Text(t.odds.Caption))
		t.say("Until the next move, look, near, row, column and board give the odds.")
		return nil
	}
	return t.show()
}

func (t *table) board(args []string) error {
	return t.describe(args, func(canvas *games.Canvas, args []string) error {
		v := t.view
		if v.whole = len(args) == 1 && t.is(args[0], "all"); !v.whole && len(args) > 0 {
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
	return t.refuse(bad)
}

// draw hands the round's picture to use, with any odds laid over it.
func (t *table) draw(use func(*games.Canvas)) error {
	var canvas games.Canvas
	return t.r.Draw(&canvas, func() {
		if plain, overlay := canvas.Grid.Tile, t.odds.Tile; overlay != nil {
			canvas.Notice = t.odds.Caption
			canvas.Grid.Tile = func(cell games.Cell) games.Tile {
				if tile, ok := overlay(cell); ok {
					return tile
				}
				return plain(cell)
			}
		}
		use(&canvas)
	})
}

// show prints the position, or while quiet what is new in it.
func (t *table) show() error {
	return t.draw(func(canvas *games.Canvas) {
		if !t.quiet {
			t.printCanvas(canvas, t.view)
			return
		}
		now := t.seen.next(canvas.Grid)
		t.tellChanges(t.seen, now)
		t.seen = now
		t.printCounters(canvas.Counters)
		t.printRemarks(canvas)
	})
}
