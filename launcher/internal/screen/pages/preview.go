package pages

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/selfplay"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// previewRest is how long the cursor rests on a game before the preview follows,
// so that neither the first frame nor a cursor move waits for a picture.
const previewRest = 80 * time.Millisecond

// A preview is the menu's picture of a game.
type preview struct {
	a             *Arcade
	shown, wanted *registry.Game
	samples       map[*registry.Game]*round.Position // nil for a game that has none
	cancel        context.CancelFunc
}

func (v *preview) stop() {
	if v.cancel != nil {
		v.cancel()
	}
	v.wanted = nil
}

// follow has the preview turn to a game soon.
func (v *preview) follow(game *registry.Game) {
	v.stop()
	ctx, cancel := context.WithCancel(context.Background())
	v.wanted, v.cancel = game, cancel
	sample, known := v.samples[game]
	if known && game == v.shown {
		return
	}
	// A plug-in's process is not started until somebody picks its game.
	_, elsewhere := game.Impl.(games.Proxy)
	time.AfterFunc(previewRest, func() {
		if !known && !elsewhere && ctx.Err() == nil {
			sample, _ = selfplay.Sample(ctx, game) // without one, the rules show
		}
		v.a.Post(ctx, func() { v.shown, v.samples[game] = game, sample })
	})
}

// draw shows a game in play or, failing that, how its rules begin. With
// no game selected it stays on the last one.
func (v *preview) draw(f *ui.Frame, area ui.Rect, selected *registry.Game) {
	a := v.a
	if v.shown == nil {
		v.shown, v.samples = cmp.Or(selected, a.lobby.LastGame(), a.lobby.Games[0]), map[*registry.Game]*round.Position{}
	}
	if game := cmp.Or(selected, v.wanted, v.shown); game != v.wanted {
		v.follow(game)
	}
	game, p := v.shown, a.Printer.For(v.shown.Info)
	inside := f.Box(area, game.Title(p, game.ID), theme.Plain)
	f.AddButton(area, func() { a.Push(newLevels(a, game)) })
	sample, known := v.samples[game]
	if known && (sample == nil || !drawSample(f, inside, p, sample)) {
		drawRules(f, inside, p.Word(game.Rules))
	}
}

// drawSample draws a position whole, or else a part of it as the least window shows it.
func drawSample(f *ui.Frame, inside ui.Rect, p i18n.Printer, sample *round.Position) bool {
	const sheetWidth, sheetHeight = 80, 22
	withMargin := ui.Rect{X: inside.X - 1, Y: inside.Y, W: inside.W + 2, H: inside.H}
	return board.Preview(f, withMargin, p, sample) || f.Excerpt(withMargin, sheetWidth, sheetHeight, func(sheet *ui.Frame) bool {
		return board.Preview(sheet, sheet.Rect, p, sample)
	})
}

func drawRules(f *ui.Frame, inside ui.Rect, rules string) {
	rules, _, _ = strings.Cut(rules, "\n")
	width := min(inside.W, 56)
	lines := text.Wrap(rules, width)
	if len(lines) > inside.H {
		lines[inside.H-1] = text.Truncate(lines[inside.H-1]+" "+lines[inside.H], width)
		lines = lines[:inside.H]
	}
	place := inside.Centered(width, len(lines))
	for i, line := range lines {
		f.Write(place.X, place.Y+i, line, f.Theme.UI(theme.Dim, theme.Page))
	}
}
