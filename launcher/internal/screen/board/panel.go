package board

import (
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
)

func (b *Board) measurePanel() {
	for _, spans := range b.Canvas.Panel {
		b.panelWidth = max(b.panelWidth, spansWidth(b.Printer, spans))
	}
}

func (b *Board) panelPart() part {
	return part{ui.Rect{W: b.panelWidth, H: len(b.Canvas.Panel)}, func(f *ui.Frame, area ui.Rect, sc Scene) {
		for i, spans := range b.Canvas.Panel {
			drawSpans(f, area.X, area.Y+i, b.Printer, spans, sc.PressSpan)
		}
	}}
}

func spansWidth(p i18n.Printer, spans []games.Span) (width int) {
	for _, span := range spans {
		width += text.Width(p.Text(span.Text))
	}
	return width
}

// drawSpans draws a line of a game's text. If press is set, it takes the clicks.
func drawSpans(f *ui.Frame, x, y int, p i18n.Printer, spans []games.Span, press func(games.Span)) {
	for _, span := range spans {
		shown := p.Text(span.Text)
		if f.Theme.ASCII {
			shown = strings.Map(shapeInASCII, shown)
		}
		end := f.Write(x, y, shown, f.Theme.Span(span))
		if span.Move != "" && press != nil {
			f.AddButton(ui.Rect{X: x, Y: y, W: end - x, H: 1}, func() { press(span) })
		}
		x = end
	}
}

// shapeInASCII keeps a small drawing, such as the next piece or a result's picture, in shape.
func shapeInASCII(char rune) rune {
	switch {
	case char == '·':
		return '.'
	case char == '○':
		return 'o'
	case '─' <= char && char <= '╿':
		return '-'
	case '▀' <= char && char <= '◿': // blocks and geometric shapes
		return '#'
	}
	return char
}
