package gametest

import (
	"slices"

	"github.com/arcade/arcade/games"
)

// checkCursors draws with the cursor in each corner, in every mode.
func (r *round) checkCursors() {
	rows, cols := r.view.shape.rows, r.view.shape.cols
	if rows == 0 || cols == 0 {
		return
	}
	modes := []string{""}
	for _, control := range r.info.Controls {
		if control.Move == "" {
			modes = append(modes, control.Name)
		}
	}
	for _, mode := range modes {
		for _, cursor := range []games.Cell{{}, {Col: cols - 1}, {Row: rows - 1}, {Row: rows - 1, Col: cols - 1}} {
			r.lookWith(r.state, games.Canvas{Cursor: &cursor, Mode: mode})
		}
	}
	r.checkUnchanged("Draw")
}

// checkViewers draws for each seat, and with all that the launcher may hold unfinished.
func (r *round) checkViewers() {
	for seat := range r.info.Seats {
		r.lookWith(r.state, games.Canvas{Viewer: seat + 1})
	}
	draft := []rune(r.draft())
	for length := range draft {
		r.lookWith(r.state, games.Canvas{Draft: string(draft[:length+1])})
	}
	if len(r.view.cells) > 0 {
		r.lookWith(r.state, games.Canvas{Pending: r.expand(pick(r, r.info.Controls))})
	}
	r.checkUnchanged("Draw")
}

func (c *checker) copyInset(inset games.Inset) (v view) {
	c.copyGrid(&v, inset.Grid)
	v.shape.side, v.notice = inset.Side, inset.Title
	if inset.Side < games.Right || inset.Side > games.Below || !printable(inset.Title) {
		c.failf("the inset %q has a side that does not exist, or a control character in its Title", inset.Title)
	}
	for _, t := range v.tiles {
		binds := func(control games.Control) bool {
			keys, _ := games.ParseKeys(control.Keys) // Validate has checked them
			return slices.Contains(keys, t.key)
		}
		if t.key != "" && t.key != "backspace" && !slices.ContainsFunc(c.info.Controls, binds) {
			c.failf("a tile of the inset %q acts as the key %q, which no control has", inset.Title, t.key)
		}
	}
	return v
}

// checkFit checks that a real-time level can be played in the usual window,
// since the launcher pauses one that it cannot show whole.
func (r *round) checkFit() {
	const columns, lines = 80, 20
	width := 2 * r.view.shape.cols
	if r.view.shape.look == games.Cards {
		width = 7 * r.view.shape.cols
	}
	if r.view.status.Tick > 0 && (width > columns || r.view.shape.rows > lines) {
		r.failf("the grid takes %d columns and %d lines, but a real-time game has only %d and %d in a window of 80x24",
			width, r.view.shape.rows, columns, lines)
	}
}
