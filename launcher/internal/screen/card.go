package screen

import (
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

const cardWidth = 24

// A card is the result of a round. It stands beside the board where there is
// room, and otherwise becomes two lines below it.
type card struct {
	title   line
	remark  line
	main    []figure
	figures []figure // the game's own
	note    string
}

// newCard describes how a position ended.
func newCard(p i18n.Printer, position *round.Position, elapsed time.Duration) (*card, error) {
	summary, err := position.Summary(elapsed)
	c := &card{title: line{p.Word("You win!"), theme.Good}, note: p.Text(summary.Note)}
	if position.Status().Phase == games.Lost {
		c.title = line{p.Word("Game over"), theme.Bad}
	}
	if position.Game.Scored {
		c.main = append(c.main, figure{label: p.Word("Score"), value: strconv.Itoa(position.Status().Score)})
	}
	c.main = append(c.main, figure{label: p.Word("Time"), value: text.Duration(elapsed)})
	for _, fig := range summary.Figures {
		c.figures = append(c.figures, figure{label: p.Word(fig.Label), value: fig.Value})
	}
	return c, err
}

// rows lists the card's inside; an empty figure is a blank line.
func (c *card) rows() []figure {
	rows := append([]figure{{}}, c.main...)
	if len(c.figures) > 0 {
		rows = append(append(rows, figure{}), c.figures...)
	}
	return append(rows, figure{})
}

func (c *card) height() int {
	if c.remark.text != "" {
		return len(c.rows()) + 3
	}
	return len(c.rows()) + 2
}

func (c *card) draw(f *frame, area rect) {
	t := f.theme
	inside := f.box(area, c.title.text, c.title.tone)
	for i, row := range c.rows() {
		value := text.Truncate(row.value, inside.w-text.Width(row.label)-1)
		f.write(inside.x, inside.y+i, row.label, t.UI(theme.Dim, theme.Page))
		f.write(inside.right()-text.Width(value), inside.y+i, value, t.UI(row.tone, theme.Page).With(theme.Bold))
	}
	f.center(inside, inside.bottom()-1, c.remark.text, t.UI(c.remark.tone, theme.Page).With(theme.Bold))
}

func (c *card) lines(a *app) []line {
	words := func(figures []figure) (joined string) {
		for _, fig := range figures {
			joined = a.join(joined, fig.label+" "+fig.value)
		}
		return joined
	}
	return []line{{a.join(c.title.text, words(c.main), c.remark.text), c.title.tone}, {words(c.figures), theme.Dim}}
}
