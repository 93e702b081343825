package plain

import (
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// finish prints the result, and reports whether the player goes on after a win.
func (t *table) finish() (bool, error) {
	r, result := t.Round, t.Result()
	if err := t.showEnd(r.Position, t.view, t.p.Text(result.Headline), r.Elapsed()); err != nil {
		return false, t.Abort(err)
	}
	if review := t.NextTask(); review != nil {
		_ = t.out.flush() // the result need not wait; a failure stays for the next question
		review.Run(t.ctx)
		err := t.Finish(review)
		t.tellReview(r.Position, t.Advice.Text, err)
	}
	t.tellResult(result)
	t.warn()
	encore := r.Status().Encore
	if encore == "" || !result.Won || t.Closed() {
		return false, nil
	}
	if yes, err := t.confirm(t.p.Word("Keep playing? The win and its points stay. (y/n)"), encore); !yes {
		return false, err
	}
	t.changed = true
	return true, t.Play(encore)
}

func (t *table) tellResult(result *referee.Result) {
	record := t.Round.Record
	if record.Outcome == storage.Won && !result.Won {
		t.say("Your win stands.")
	}
	switch {
	case !result.Paying:
	case t.Round.IsRepeat():
		t.say("A repeat earns 0 points. Your total is %d.", result.Total)
	case record.Practice && result.Points == 0:
		t.say("Practice earns 0 points. Your total is %d.", result.Total)
	default:
		t.say("You earn %d points. Your total is %d.", result.Points, result.Total)
	}
	if result.Record {
		t.say("A new record!")
	}
	for _, remark := range result.Remarks {
		t.tell(remark)
	}
	if next := result.NextDaily; next != nil {
		t.say("The next daily is %s.", next.Title(t.Printer, next.ID))
	}
}

// showEnd prints the last position of a round or a replay, and how it ended.
func (s *session) showEnd(position *round.Position, v view, outcome string, elapsed time.Duration) error {
	summary, err := position.Summary(elapsed)
	if err != nil {
		return err
	}
	canvas := games.Canvas{Viewer: position.Viewer()}
	if err := position.Draw(&canvas, func() { s.printLastBoard(&canvas, v, summary) }); err != nil {
		return err
	}
	s.say("%s Time: %s", outcome, text.Duration(elapsed))
	s.printCounters(summary.Figures)
	if summary.Note.Format != "" {
		s.out.lines(s.p.Text(summary.Note))
	}
	return nil
}

// tellReview tells of the move that lost. The result is stored already, so a failure ends nothing.
func (s *session) tellReview(position *round.Position, reason games.Text, err error) {
	switch {
	case err != nil:
		s.say("No review: %v", err)
	case reason.Format == "":
	case position.Seat() != 0:
		s.tell(reason)
	default:
		s.say("The last move: %v", reason)
	}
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
