package play

import (
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A card is a result, with the game's closing note.
type card struct {
	board.Card
	note string
}

// newCard describes how a position ended, as an onlooker would.
func newCard(p i18n.Printer, position *round.Position, elapsed time.Duration) (card, error) {
	summary, err := position.Summary(elapsed)
	c, status := card{note: p.Text(summary.Note)}, position.Status()
	c.Won, c.Picture = status.Phase == games.Won, summary.Picture
	switch {
	case c.Won && status.Winner > 0:
		c.Title = ui.Line{Text: p.Sprintf("%s wins!", p.Text(position.SeatName(status.Winner))), Tone: theme.Good}
	case c.Won:
		c.Title = ui.Line{Text: p.Word("Won"), Tone: theme.Good}
	case status.Phase == games.Drawn:
		c.Title = ui.Line{Text: p.Word("A draw"), Tone: theme.Accent}
	case status.Phase == games.Ended:
		c.Title = ui.Line{Text: p.Word("Finished"), Tone: theme.Accent}
	default:
		c.Title = ui.Line{Text: p.Word("Game over"), Tone: theme.Bad}
	}
	if position.Game.Scored {
		c.Main = append(c.Main, ui.Figure{Label: p.Word("Score"), Value: strconv.Itoa(status.Score)})
	}
	c.Main = append(c.Main, ui.Figure{Label: p.Word("Time"), Value: text.Duration(elapsed)})
	for _, figure := range summary.Figures {
		c.Figures = append(c.Figures, ui.Figure{Label: p.Word(figure.Label), Value: figure.Value})
	}
	return c, err
}

// add puts on the card what the result means to those who played.
func (c *card) add(p i18n.Printer, r *round.Round, result *referee.Result, label games.Text) {
	switch {
	case r.IsMatch() && c.Won && !result.Won:
		c.Title = ui.Line{Text: p.Text(result.Headline), Tone: theme.Bad}
	case r.Versus() && result.Won:
		c.Title.Text = p.Text(result.Headline)
	case result.Won:
		c.Title.Text = p.Word("You win!")
	case c.Won:
		c.Title = ui.Line{Text: p.Word("The computer wins"), Tone: theme.Bad}
	}
	if result.Paying {
		points := ui.Figure{Label: p.Word("Points"), Value: "+" + strconv.Itoa(result.Points)}
		if result.Points > 0 {
			points.Tone = theme.Good
		}
		c.Main = append(c.Main, points, ui.Figure{Label: p.Word("Total"), Value: strconv.Itoa(result.Total), Tone: theme.Accent})
	}
	c.Remarks = []ui.Line{{Text: p.Text(label), Tone: theme.Dim}}
	if result.Record {
		c.Remarks = append(c.Remarks, ui.Line{Text: p.Word("New record!"), Tone: theme.Accent})
	}
	for _, remark := range result.Remarks {
		c.Remarks = append(c.Remarks, ui.Line{Text: p.Text(remark)})
	}
}
