package pages

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// logo spells ARCADE, a letter to each element and a line to each word.
var logo = [...]string{
	"▄█▀▀█▄ ██▄▄██ ██..██", "██▀▀█▄ ██▄▄█▀ ██.▀█▄", "▄█▀▀▀█ ██.... ▀█▄▄▄█",
	"▄█▀▀█▄ ██▄▄██ ██..██", "██▀▀█▄ ██..██ ██▄▄█▀", "██▀▀▀▀ ██▀▀▀. ██▄▄▄▄",
}

const (
	letterWidth           = 7
	logoWidth, logoHeight = len(logo)*letterWidth - 1, 3
)

// rainbow colours the letters of the logo, and the shelves.
var rainbow = [...]games.Color{games.Red, games.Orange, games.Yellow, games.Green, games.Blue, games.Purple}

func drawLogo(f *ui.Frame, area ui.Rect) {
	at := area.Centered(logoWidth, logoHeight)
	for i, letter := range logo {
		x, style := at.X+i*letterWidth, f.Theme.Span(games.Span{Ink: rainbow[i]})
		if f.Theme.ASCII {
			f.Box(ui.Rect{X: x, Y: at.Y, W: 5, H: logoHeight}, "", theme.Plain)
			f.Set(x+2, at.Y+1, "ARCADE"[i:i+1], style.With(theme.Bold))
			continue
		}
		for y, pixels := range strings.Fields(letter) {
			f.Write(x, at.Y+y, strings.ReplaceAll(pixels, ".", " "), style)
		}
	}
}

func (v *menuView) drawBody(f *ui.Frame, area ui.Rect) {
	area.H = f.H - 3 // a long note covers the foot, since nothing should move with the cursor
	v.places = make([]ui.Rect, v.Count)
	plan := v.plan(area)
	first := v.placeRows(plan)
	if plan.logo.H > 0 {
		drawLogo(f, plan.logo)
	}
	for i := range v.waiting {
		v.drawRow(f, i, rowIndent, text.Width(v.Row(i).Columns[0]))
	}
	v.drawShelves(f, plan, first)
	for i := v.waiting + len(v.listed); i < v.Count; i++ {
		v.drawRow(f, i, text.Width(v.Row(i).Key)+4, f.W)
	}
	if plan.preview.W > 0 {
		v.preview.draw(f, plan.preview, v.selectedGame())
	}
}

func (v *menuView) drawShelves(f *ui.Frame, plan menuPlan, first int) {
	t, shown := f.Theme, plan.games.W/plan.columnWidth
	for x, column := range plan.columns[first:min(first+shown, len(plan.columns))] {
		for y, line := range column {
			if line.row >= 0 {
				v.drawRow(f, line.row, rowIndent, plan.nameWidth)
			} else if line.heading != "" {
				place := plan.linePlace(x, y)
				ink := rainbow[slices.IndexFunc(v.shelves, func(s shelf) bool { return s.kind == line.heading })%len(rainbow)]
				end := f.Write(place.X+3, place.Y, text.Truncate(line.heading, place.W-4), t.Span(games.Span{Ink: ink}).With(theme.Bold))
				f.Fill(ui.Rect{X: end + 1, Y: place.Y, W: place.Right() - end - 2, H: 1}, t.Track, t.UI(theme.Line, theme.Page))
			}
		}
	}
	if plan.pages.Y > plan.games.Bottom() {
		f.Scrollbar(ui.Rect{X: plan.games.X + 3, Y: plan.games.Bottom(), W: plan.games.W - 4, H: 1}, first, shown, len(plan.columns))
	}
}

// drawRow draws a row's key and label, and what there is room for of its second
// column and, at the right, its third.
func (v *menuView) drawRow(f *ui.Frame, i, indent, labelWidth int) {
	const leastDetail = 20
	t, r, place := f.Theme, v.Row(i), v.places[i]
	surface := v.PlaceRow(f, place, i)
	key, label, detail := t.UI(theme.Accent, surface).With(theme.Bold), t.UI(r.Tone, surface), t.UI(theme.Dim, surface)
	if surface == theme.Selected {
		label = label.With(theme.Bold)
	} else if r.Act == nil {
		key, detail = label, label
	}
	x, end := place.X+indent, place.Right()-1
	f.Write(x-1-text.Width(r.Key), place.Y, r.Key, key)
	f.Write(x, place.Y, text.Truncate(r.Columns[0], min(labelWidth, end-x)), label)
	x += labelWidth + 2
	if len(r.Columns) > 2 && x+text.Width(r.Columns[2]) <= end {
		end -= text.Width(r.Columns[2])
		f.Write(end, place.Y, r.Columns[2], detail)
		end -= 2
	}
	// A game's tagline also shows under the menu, so it is not worth cutting short.
	if len(r.Columns) == 2 || len(r.Columns) > 2 && place.Right()-x >= 2*leastDetail {
		f.Write(x, place.Y, shorten(t, r.Columns[1], end-x), detail)
	}
}

// shorten drops whole parts from the end of a joined text before it cuts into one.
func shorten(t *theme.Theme, joined string, width int) string {
	parts := strings.Split(joined, " "+t.Dot+" ")
	for len(parts) > 1 && text.Width(t.Join(parts...)) > width {
		parts = parts[:len(parts)-1]
	}
	return text.Truncate(t.Join(parts...), width)
}
