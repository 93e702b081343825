package plain

import (
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// finish prints the result, and reports whether the player goes on after a win.
func (t *table) finish() (bool, error) {
	if err := t.showEnd(t.r.Position, t.view, t.r.Elapsed()); err != nil {
		return false, err
	}
	record := t.r.Record
	if record.Outcome == storage.Won && t.r.Status().Phase == games.Lost {
		t.say("Your win stands.")
	}
	switch {
	case record.Practice && record.Points == 0:
		t.say("Practice earns 0 points. Your total is %d.", t.Total(t.r))
	case record.Points == 1:
		t.say("You earn 1 point. Your total is %d.", t.Total(t.r))
	default:
		t.say("You earn %d points. Your total is %d.", record.Points, t.Total(t.r))
	}
	if !record.Practice && t.SetRecord(t.r) {
		t.say("A new record!")
	}
	t.warn()
	encore := t.r.Status().Encore
	if encore == "" || t.r.Status().Phase != games.Won {
		return false, nil
	}
	if yes, err := t.confirm(t.p.Word("Keep playing? The win and its points stay. (y/n)"), encore); !yes {
		return false, err
	}
	if err := t.r.Play(encore); err != nil {
		return false, err
	}
	return true, t.changed()
}

// showEnd prints the last position of a round or a replay, and how it ended.
func (s *session) showEnd(position *round.Position, v view, elapsed time.Duration) error {
	summary, err := position.Summary(elapsed)
	if err != nil {
		return err
	}
	var canvas games.Canvas
	if err := position.Draw(&canvas, func() { s.printLastBoard(&canvas, v, summary) }); err != nil {
		return err
	}
	phase := position.Status().Phase
	switch {
	case s.playing == nil: // a replay, perhaps of somebody else's round
		s.say("Result: %s. Time: %s", lobby.OutcomeWord(s.p, position.Outcome()), text.Duration(elapsed))
	case phase == games.Won:
		s.say("You won! Time: %s", text.Duration(elapsed))
	default:
		s.say("You lost. Time: %s", text.Duration(elapsed))
	}
	s.printCounters(summary.Figures)
	if summary.Note.Format != "" {
		s.out.lines(s.p.Text(summary.Note))
	}
	if phase != games.Lost {
		return nil
	}
	review, err := position.ReviewLast(s.ctx)
	if err != nil {
		// The result is stored already, and must still be told.
		s.say("No review: %v", err)
	} else if review.Reason.Format != "" {
		s.say("The last move: %v", review.Reason)
	}
	return nil
}

func (s *session) printLastBoard(canvas *games.Canvas, v view, summary games.Summary) {
	if s.quiet {
		s.printCounters(canvas.Counters)
		s.printRemarks(canvas)
		return
	}
	s.printCanvas(canvas, v)
	if grid := canvas.Grid; summary.Map != nil && hasCells(grid) {
		s.say("The map:")
		v.whole = s.out.width() == 0 // a million cells would flood a terminal
		worded := map[string]string{}
		s.printGrid(games.Grid{Rows: grid.Rows, Cols: grid.Cols, Focus: grid.Focus}, v, func(cell games.Cell) string {
			symbol := summary.Map(cell)
			if _, known := worded[symbol.Format]; !known || len(symbol.Args) > 0 {
				worded[symbol.Format] = s.p.Text(symbol)
			}
			return worded[symbol.Format]
		}, nil)
	}
}
