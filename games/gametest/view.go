package gametest

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
)

// A view is a copy of all that a state shows, or of a sample of a large board.
type view struct {
	status   games.Status
	shape    shape
	cells    []games.Cell
	tiles    []tile // of the cells
	clues    [][]span
	panel    [][]span
	insets   []view
	piles    []games.Pile
	counters []games.Figure
	notice   string
	summary  []string
	measures map[string]float64
}

type shape struct {
	rows, cols, blockRows, blockCols int
	look                             games.Look
	focus                            games.Cell
	labels                           games.Labels
	side                             games.Side // of an inset
}

// tile and span are their namesakes in a form that == compares.
type tile struct {
	text, ascii, art, notes, words, key string
	role                                games.Role
	style
	undecided bool
}

type span struct {
	text, words, move string
	style
}

type style struct {
	ink, fill games.Color
	mark      games.Mark
}

// difference names a part in which two views differ, or returns "".
func (v view) difference(w view) string {
	switch {
	case v.status != w.status:
		return fmt.Sprintf("the Status (%+v, then %+v)", v.status, w.status)
	case v.shape != w.shape:
		return "the Grid's shape or Focus"
	case !slices.Equal(v.counters, w.counters):
		return fmt.Sprintf("the Counters (%v, then %v)", v.counters, w.counters)
	case v.notice != w.notice:
		return fmt.Sprintf("the Notice (%q, then %q)", v.notice, w.notice)
	case !reflect.DeepEqual(v.panel, w.panel):
		return "the Panel"
	case !slices.EqualFunc(v.clues, w.clues, slices.Equal):
		return "the clues"
	case !slices.Equal(v.summary, w.summary):
		return "the Summary"
	case !maps.Equal(v.measures, w.measures):
		return fmt.Sprintf("the measures (%v, then %v)", v.measures, w.measures)
	case !reflect.DeepEqual(v.insets, w.insets):
		return "the Insets"
	case !reflect.DeepEqual(v.piles, w.piles):
		return "the Piles"
	}
	for i, cell := range v.cells {
		if v.tiles[i] != w.tiles[i] {
			return fmt.Sprintf("the tile at %v", cell)
		}
	}
	return ""
}

// look checks and copies what a state shows in line mode.
func (c *checker) look(state games.State) view { return c.lookWith(state, games.Canvas{}) }

func (c *checker) lookWith(state games.State, canvas games.Canvas) (v view) {
	c.call("Status", func() { v.status = state.Status() })
	c.checkStatus(state, v.status)
	what := "Draw"
	if canvas.Cursor != nil {
		what = fmt.Sprintf("Draw with the cursor at %v and mode %q", canvas.Cursor, canvas.Mode)
	} else if canvas.Viewer != 0 || canvas.Draft != "" || canvas.Pending != "" {
		what = fmt.Sprintf("Draw for viewer %d, with the draft %q and %q pending,", canvas.Viewer, canvas.Draft, canvas.Pending)
	}
	c.call(what, func() {
		state.Draw(&canvas)
		c.copyGrid(&v, canvas.Grid)
		for _, inset := range canvas.Insets {
			v.insets = append(v.insets, c.copyInset(inset))
		}
	})
	c.copyPiles(&v, canvas.Piles)
	v.counters, v.notice = c.figures(canvas.Counters), c.line("the Notice", canvas.Notice)
	for _, line := range canvas.Panel {
		v.panel = append(v.panel, c.spans("the Panel", line))
	}
	if summarizer, ok := games.As[games.Summarizer](state); ok && v.status.Phase.Over() {
		c.summary(summarizer, 0, nil) // a round can end on its first move
		v.summary = c.summary(summarizer, time.Minute, v.cells)
	}
	if v.status.Phase.Over() {
		c.measure(state, 0)
		v.measures = c.measure(state, time.Minute)
	}
	return v
}

func (c *checker) copyGrid(v *view, grid games.Grid) {
	v.shape = shape{grid.Rows, grid.Cols, grid.BlockRows, grid.BlockCols, grid.Look, grid.Focus, grid.Labels, 0}
	switch {
	case min(grid.Rows, grid.Cols, grid.BlockRows, grid.BlockCols) < 0 || grid.Look < games.Checkered || grid.Look > games.Discs,
		grid.Labels < games.Numbered || grid.Labels > games.Unlabelled:
		c.failf("the Grid is out of range: %+v", v.shape)
	case grid.Rows == 0 || grid.Cols == 0:
		return
	case grid.Tile == nil:
		c.failf("the Grid has cells but no Tile function")
	case !v.shape.contains(grid.Focus):
		c.failf("the Focus, %v, is off the board", grid.Focus)
	}
	rows, cols := c.sample(grid.Rows), c.sample(grid.Cols)
	v.cells, v.tiles = make([]games.Cell, 0, len(rows)*len(cols)), make([]tile, 0, len(rows)*len(cols))
	for _, row := range rows {
		for _, col := range cols {
			cell := games.Cell{Row: row, Col: col}
			v.cells, v.tiles = append(v.cells, cell), append(v.tiles, c.tile(cell, grid.Tile(cell)))
		}
		if grid.RowClues != nil {
			v.clues = append(v.clues, c.spans("a clue", grid.RowClues(row)))
		}
	}
	if grid.ColClues != nil {
		for _, col := range cols {
			v.clues = append(v.clues, c.spans("a clue", grid.ColClues(col)))
		}
	}
}

func (s shape) contains(cell games.Cell) bool {
	return 0 <= cell.Row && cell.Row < s.rows && 0 <= cell.Col && cell.Col < s.cols
}

// sample spreads up to 32 indexes over a length, both ends included.
func (c *checker) sample(length int) []int {
	count := min(length, 32)
	if _, remote := c.game.(games.Proxy); remote && length > 64 {
		count = 2 // each cell of such a board may bring thousands of others with it
	}
	indexes := make([]int, count)
	for i := 1; i < len(indexes); i++ {
		indexes[i] = i * (length - 1) / (len(indexes) - 1)
	}
	return indexes
}

func (c *checker) tile(cell games.Cell, t games.Tile) tile {
	copied := tile{t.Text, t.ASCII, strings.Join(t.Art, "\n\n"), t.Notes, t.Words, t.Key, t.Role, style{t.Ink, t.Fill, t.Mark}, t.Undecided}
	plain := t.ASCII
	if plain == "" {
		plain = t.Text
	}
	switch {
	case !printable(t.Text) || !printable(t.Notes) || !printable(t.Words) || !printableLines(copied.art):
		c.failf("the tile at %v holds a control character: %#v", cell, t)
	case strings.ContainsFunc(plain, func(r rune) bool { return r < ' ' || r > '~' }):
		c.failf("the tile at %v has no ASCII form: it shows %q", cell, plain)
	case t.Role < games.Open || t.Role > games.Void || !copied.valid():
		c.failf("the tile at %v has a role, colour or mark that does not exist: %+v", cell, t)
	}
	return copied
}

func (s style) valid() bool {
	return min(s.ink, s.fill) >= 0 && max(s.ink, s.fill) <= games.Black && 0 <= s.mark && s.mark <= games.Wrong
}

func (c *checker) spans(what string, spans []games.Span) (copied []span) {
	for _, s := range spans {
		one := span{c.line(what, s.Text), c.line(what, s.Words), s.Move, style{s.Ink, s.Fill, s.Mark}}
		if !one.valid() {
			c.failf("%s has a colour or mark that does not exist: %+v", what, s)
		}
		copied = append(copied, one)
	}
	return copied
}
