package board

import (
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Card is the result of a round. It stands beside the board where there is
// room, and otherwise becomes lines below it.
type Card struct {
	Title   ui.Line
	Won     bool
	Main    []ui.Figure
	Figures []ui.Figure // the game's own
	Picture [][]games.Span
	Remarks []ui.Line
}

// A cardRow is one line of a card. The zero cardRow is blank.
type cardRow struct {
	figure  ui.Figure
	remark  ui.Line
	picture []games.Span
}

// part fits the card into the room. In a low window it does without the blank
// lines, and then without the picture.
func (c *Card) part(p i18n.Printer, w, h int) (_ part, fits bool) {
	const narrowest, widest, rim = 24, 32, 4
	width, pictureWidth := max(narrowest, min(w-2, widest)), 0
	for _, spans := range c.Picture {
		pictureWidth = max(pictureWidth, spansWidth(p, spans))
	}
	withPicture := pictureWidth <= width-rim
	rows := c.rows(width-rim, withPicture, true)
	if len(rows)+2 > h {
		rows = c.rows(width-rim, withPicture, false)
	}
	if len(rows)+2 > h {
		rows = c.rows(width-rim, false, false)
	}
	return part{ui.Rect{W: width, H: len(rows) + 2}, func(f *ui.Frame, area ui.Rect, _ Scene) {
		t, inside := f.Theme, f.Box(area, c.Title.Text, c.Title.Tone)
		for i, row := range rows {
			y, label := inside.Y+i, row.figure.Label
			value := text.Truncate(row.figure.Value, inside.W-text.Width(label)-1)
			f.Write(inside.X, y, label, t.UI(theme.Dim, theme.Page))
			f.Write(inside.Right()-text.Width(value), y, value, t.UI(row.figure.Tone, theme.Page).With(theme.Bold))
			f.Center(inside, y, row.remark.Text, t.UI(row.remark.Tone, theme.Page))
			drawSpans(f, inside.X+(inside.W-pictureWidth)/2, y, p, row.picture, nil)
		}
	}}, width <= w && len(rows)+2 <= h
}

var sentenceALine = strings.NewReplacer(". ", ".\n", "。", "。\n")

func (c *Card) rows(width int, withPicture, spaced bool) (rows []cardRow) {
	var groups [4][]cardRow
	for i, figures := range [][]ui.Figure{c.Main, c.Figures} {
		for _, figure := range figures {
			groups[i] = append(groups[i], cardRow{figure: figure})
		}
	}
	for i := 0; withPicture && i < len(c.Picture); i++ {
		groups[2] = append(groups[2], cardRow{picture: c.Picture[i]})
	}
	for _, remark := range c.Remarks {
		if text.Width(remark.Text) > width {
			remark.Text = strings.TrimSpace(sentenceALine.Replace(remark.Text))
		}
		for _, line := range ui.WrapLines(width, remark) {
			groups[3] = append(groups[3], cardRow{remark: line})
		}
	}
	for _, group := range groups {
		if spaced && len(group) > 0 {
			rows = append(rows, cardRow{})
		}
		rows = append(rows, group...)
	}
	if spaced {
		rows = append(rows, cardRow{})
	}
	return rows
}

// lines words the card for the room below the board.
func (c *Card) lines(t *theme.Theme) []ui.Line {
	words := func(figures []ui.Figure) (joined string) {
		for _, figure := range figures {
			joined = t.Join(joined, figure.Label+" "+figure.Value)
		}
		return joined
	}
	remarks := ui.Line{Tone: theme.Accent}
	for _, remark := range c.Remarks {
		remarks.Text = t.Join(remarks.Text, remark.Text)
	}
	return []ui.Line{{Text: t.Join(c.Title.Text, words(c.Main)), Tone: c.Title.Tone}, {Text: words(c.Figures), Tone: theme.Dim}, remarks}
}
