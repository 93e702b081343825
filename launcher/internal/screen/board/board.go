// Package board lays out a game's canvas in the window. It knows no round.
package board

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A Source is a position that can be drawn. It calls use while a panic in the
// game is still caught, since the canvas's functions belong to the game.
type Source interface {
	Draw(canvas *games.Canvas, use func()) error
}

// A Board is a canvas in the window, with the cursor and what is laid over it.
type Board struct {
	Printer i18n.Printer

	CursorKind CursorKind
	Cursor     games.Cell
	Mode       string
	Pending    string
	Marks      map[games.Cell]games.Mark
	Advised    []string // the moves of a hint
	Odds       games.Odds
	Hand       Hand // at a card table, in place of the Cursor

	Canvas games.Canvas // as last drawn
	Layout Layout

	showsHand  bool
	placed     bool       // the cursor has been put on the grid
	origin     games.Cell // where the player has scrolled to; a resize alone does not move it
	pinned     bool       // the mouse placed the cursor, so the board must not move away under it
	panelWidth int        // the most so far, so that the board stays put
	occupied   []ui.Rect  // by what was last drawn, besides the board
}

// inspect has the game describe its picture, and calls use while a panic in the
// grid's functions is still caught.
func (b *Board) inspect(position Source, cursor bool, use func()) error {
	b.Canvas = games.Canvas{Mode: b.Mode, Pending: b.Pending}
	if at := b.Cursor; cursor && b.CursorKind != NoCursor && b.placed {
		b.Canvas.Cursor = &at
	}
	return position.Draw(&b.Canvas, func() {
		if isEmpty(b.Canvas.Grid) {
			b.Canvas.Grid = games.Grid{}
		}
		b.showsHand = cursor
		b.settleHand()
		use()
	})
}

func isEmpty(grid games.Grid) bool { return grid.Rows < 1 || grid.Cols < 1 || grid.Tile == nil }

// fitCentre lays out the board itself, as large as the room allows. The zero
// Layout says that there is none.
func (b *Board) fitCentre(t *theme.Theme, w, h int, clues clueRoom) Layout {
	if len(b.Canvas.Piles) > 0 {
		return fitTable(b.Canvas.Piles, w, h)
	}
	grid := &b.Canvas.Grid
	if grid.Rows == 0 {
		return Layout{}
	}
	return fit(grid, w, h, t, clues, b.labels())
}

// drawCentre draws the board itself, into the layout's outer rectangle.
func (b *Board) drawCentre(f *ui.Frame) {
	if len(b.Canvas.Piles) > 0 {
		b.drawTable(f)
	}
	grid := &b.Canvas.Grid
	if grid.Rows == 0 {
		return
	}
	focus := grid.Focus
	if b.CursorKind != NoCursor {
		focus = b.Cursor
	}
	b.Layout.follow(b.origin, focus, grid, b.pinned)
	b.drawCells(f)
	b.drawMargins(f)
}

// Preview draws a position alone in the area, if it fits, and reports whether it did.
func Preview(f *ui.Frame, area ui.Rect, p i18n.Printer, position Source) (drawn bool) {
	b := Board{Printer: p}
	err := b.inspect(position, false, func() {
		l := b.fitCentre(f.Theme, area.W-2, area.H, b.measureClues(f.Theme))
		if !l.Scrolls && l.outer.W > 0 {
			l.outer = area.Centered(l.outer.W, l.outer.H)
			b.Layout = l
			b.drawCentre(f)
			drawn = true
		}
	})
	return drawn && err == nil
}
