package board

import (
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

const cardWidth = 24

// A Card is the result of a round. It stands beside the board where there is
// room, and otherwise becomes two lines below it.
type Card struct {
	Title   ui.Line
	Remark  ui.Line
	Main    []ui.Figure
	Figures []ui.Figure // the game's own
	Note    string
}

// rows lists the card's inside; an empty figure is a blank line.
func (c *Card) rows() []ui.Figure {
	rows := append([]ui.Figure{{}}, c.Main...)
	if len(c.Figures) > 0 {
		rows = append(append(rows, ui.Figure{}), c.Figures...)
	}
	return append(rows, ui.Figure{})
}

func (c *Card) height() int {
	if c.Remark.Text != "" {
		return len(c.rows()) + 3
	}
	return len(c.rows()) + 2
}

func (c *Card) Draw(f *ui.Frame, area ui.Rect) {
	t := f.Theme
	inside := f.Box(area, c.Title.Text, c.Title.Tone)
	for i, row := range c.rows() {
		value := text.Truncate(row.Value, inside.W-text.Width(row.Label)-1)
		f.Write(inside.X, inside.Y+i, row.Label, t.UI(theme.Dim, theme.Page))
		f.Write(inside.Right()-text.Width(value), inside.Y+i, value, t.UI(row.Tone, theme.Page).With(theme.Bold))
	}
	f.Center(inside, inside.Bottom()-1, c.Remark.Text, t.UI(c.Remark.Tone, theme.Page).With(theme.Bold))
}

func (c *Card) lines(t *theme.Theme) []ui.Line {
	words := func(figures []ui.Figure) (joined string) {
		for _, fig := range figures {
			joined = t.Join(joined, fig.Label+" "+fig.Value)
		}
		return joined
	}
	return []ui.Line{{Text: t.Join(c.Title.Text, words(c.Main), c.Remark.Text), Tone: c.Title.Tone}, {Text: words(c.Figures), Tone: theme.Dim}}
}
