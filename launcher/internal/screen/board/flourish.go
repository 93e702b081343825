package board

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// Flourish celebrates a win over what was last drawn: a wave of light crosses
// the board and confetti bursts from it, or cards bounce off their table. Progress
// runs from 0 to 1. No text is covered, so the result can be read at once.
func (b *Board) Flourish(f *ui.Frame, progress float64) {
	if len(b.Canvas.Piles) > 0 {
		b.drawCascade(f, progress)
		return
	}
	b.drawWave(f, progress)
	b.drawConfetti(f, progress)
}

func (b *Board) drawWave(f *ui.Frame, progress float64) {
	const share, halfWidth = 0.6, 10.0 // of the time, and in columns
	area, page := b.Layout.outer, f.Theme.UI(theme.Plain, theme.Page).Fill
	crest := progress/share*(float64(area.W+2*area.H)+2*halfWidth) - halfWidth
	f.Restyle(area, func(x, y int, style theme.Style) theme.Style {
		light := 1 - math.Abs(float64(x-area.X+2*(y-area.Y))-crest)/halfWidth
		percent := int(max(0, light)*4) * 15 // in few steps, since each change costs bytes
		style.Ink = f.Theme.Lit(style.Ink, percent)
		if style.Fill != page {
			style.Fill = f.Theme.Lit(style.Fill, percent)
		}
		return style
	})
}

func (b *Board) drawConfetti(f *ui.Frame, progress float64) {
	inks := [...]games.Color{games.Red, games.Orange, games.Yellow, games.Green, games.Teal, games.Blue, games.Pink}
	pieces := []rune("▪•▴◆*·")
	if f.Theme.ASCII {
		pieces = []rune("*+o'*.")
	}
	body, chance := ui.Rect{Y: 1, W: f.W, H: f.H - 2}, rand.New(rand.NewPCG(1, 1)) // the same pieces in every frame
	left := 1 - progress
	for i := range f.W * f.H / 16 {
		angle, speed, life := chance.Float64()*2*math.Pi, 0.25+0.4*chance.Float64(), 0.6+0.4*chance.Float64()
		flown := speed * (1 - left*left*left) // the air brakes it
		x := int(float64(f.W) * (0.5 + flown*math.Cos(angle)))
		y := int(float64(f.H) * (0.4 + flown*math.Sin(angle) + 0.35*progress*progress))
		covers := func(area ui.Rect) bool { return area.Holds(x, y) }
		if progress < life && covers(body) && f.At(x, y) == f.Blank && !covers(b.Layout.outer) && !slices.ContainsFunc(b.occupied, covers) {
			f.Set(x, y, string(pieces[i%len(pieces)]), f.Theme.Span(games.Span{Ink: inks[i%len(inks)]}))
		}
	}
}
