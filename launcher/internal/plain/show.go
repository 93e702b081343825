package plain

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
)

// A frame is a position as it is told after a move.
type frame struct {
	text string
	seen snapshot // while quiet, when the text holds no board
}

// An undoRun counts the undos in a row. Each position that they lead to would
// take a replay of the whole round, so one replay draws many of them ahead.
type undoRun struct {
	count  int
	frames map[int]frame // by depth
	size   int           // of the last frame, in bytes
}

const (
	shortRun   = 3        // undos that draw nothing ahead
	aheadBytes = 32 << 20 // the most that is drawn ahead
)

// draw hands the round's picture to use, with any odds laid over it.
func (t *table) draw(use func(*games.Canvas)) error {
	var canvas games.Canvas
	return t.Draw(&canvas, func() {
		if plain, overlay := canvas.Grid.Tile, t.Odds.Tile; overlay != nil {
			canvas.Notice = t.Odds.Caption
			canvas.Grid.Tile = func(cell games.Cell) games.Tile {
				if tile, ok := overlay(cell); ok {
					return tile
				}
				return plain(cell)
			}
		}
		t.piles, t.lettered = t.pileNames(canvas.Piles), isLettered(canvas.Grid)
		use(&canvas)
	})
}

func (t *table) frame(canvas *games.Canvas) frame {
	if !t.quiet {
		return frame{text: t.out.capture(func() { t.printCanvas(canvas, t.view) })}
	}
	return frame{seen: t.snapshot(canvas), text: t.out.capture(func() {
		t.printCounters(canvas.Counters)
		t.printRemarks(canvas)
	})}
}

// show prints the position, or while quiet what is new in it.
func (t *table) show() error {
	depth := t.Round.Depth()
	if _, drawn := t.undos.frames[depth]; !drawn && t.undos.count > shortRun {
		t.drawAhead()
	}
	now, drawn := t.undos.frames[depth]
	if !drawn {
		if err := t.draw(func(canvas *games.Canvas) { now = t.frame(canvas) }); err != nil {
			return err
		}
	}
	if t.quiet {
		t.tellChanges(t.seen, now.seen)
	}
	t.out.write(now.text)
	t.seen, t.undos.size = now.seen, 1+len(now.text)+4*len(now.seen.cells)
	return nil
}

// drawAhead draws three times as many positions as the run has had, so that
// little is wasted if it ends. Any failure is met again when it is drawn in earnest.
func (t *table) drawAhead() {
	t.undos.frames = map[int]frame{}
	_ = t.Round.Retrace(min(3*t.undos.count, aheadBytes/t.undos.size), func(at *round.Position) {
		canvas := games.Canvas{Viewer: at.Viewer()}
		_ = at.Draw(&canvas, func() { t.undos.frames[at.Depth()] = t.frame(&canvas) })
	})
}
