package plugin

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
)

// A grid carries what the functions of a [games.Grid] return. Its tiles may be
// only a window of it, which begins at From.
type grid struct {
	games.Grid
	From games.Cell
	tiling
	RowClues, ColClues [][]games.Span
}

// A tiling is rows of tiles.
type tiling struct {
	Legend map[string]games.Tile
	Tiles  [][]spot
}

// A spot is a name from the legend, a tile, or neither.
type spot struct {
	Name string
	Tile *games.Tile
}

// A window is a rectangle of cells.
type window struct {
	From       games.Cell
	Rows, Cols int
}

// windowSide is the size of the windows that the launcher asks for. Few boards are larger.
const windowSide = 64

func windowAround(cell games.Cell) window {
	return window{games.Cell{Row: cell.Row - cell.Row%windowSide, Col: cell.Col - cell.Col%windowSide}, windowSide, windowSide}
}

func wholeOf(g games.Grid) window { return window{Rows: g.Rows, Cols: g.Cols} }

// packGrid takes the part of a grid that a window shows, and all of its clues.
func packGrid(g games.Grid, w window) grid {
	packed := grid{Grid: g, From: w.From, RowClues: packClues(g.RowClues, g.Rows), ColClues: packClues(g.ColClues, g.Cols)}
	w.Rows, w.Cols = min(w.Rows, g.Rows-w.From.Row), min(w.Cols, g.Cols-w.From.Col)
	packed.tiling = packTiles(w, func(cell games.Cell) (games.Tile, bool) { return g.Tile(cell), true })
	return packed
}

func packClues(clues func(int) []games.Span, count int) (lines [][]games.Span) {
	for i := 0; clues != nil && i < count; i++ {
		lines = append(lines, clues(i))
	}
	return lines
}

// packTiles puts each tile in the legend once, since most boards have few kinds.
func packTiles(w window, tileAt func(games.Cell) (games.Tile, bool)) (t tiling) {
	if w.Rows <= 0 || w.Cols <= 0 {
		return t
	}
	t = tiling{Legend: map[string]games.Tile{}, Tiles: make([][]spot, w.Rows)}
	names := map[tileKey]string{}
	for row := range t.Tiles {
		t.Tiles[row] = make([]spot, w.Cols)
		for col := range w.Cols {
			tile, shown := tileAt(games.Cell{Row: w.From.Row + row, Col: w.From.Col + col})
			if !shown {
				continue
			}
			key := keyOf(tile)
			name, known := names[key]
			if !known {
				name = strconv.Itoa(len(names))
				names[key], t.Legend[name] = name, tile
			}
			t.Tiles[row][col].Name = name
		}
	}
	return t
}

// A tileKey is a tile in a form that == compares.
type tileKey struct {
	text, ascii, art, notes, words, key string
	disc                                games.Disc
	role                                games.Role
	ink, fill                           games.Color
	mark                                games.Mark
	undecided                           bool
}

func keyOf(t games.Tile) tileKey {
	return tileKey{t.Text, t.ASCII, strings.Join(t.Art, "\x00"), t.Notes, t.Words, t.Key, t.Disc, t.Role, t.Ink, t.Fill, t.Mark, t.Undecided}
}

// resolve looks up the names, and checks that the rows make a rectangle.
func (t *tiling) resolve() error {
	legend := make(map[string]*games.Tile, len(t.Legend))
	for name, tile := range t.Legend {
		legend[name] = &tile
	}
	for row, spots := range t.Tiles {
		if len(spots) != len(t.Tiles[0]) {
			return within(fmt.Sprintf(".tiles[%d]", row), flawf("this row has %d tiles, but the first has %d", len(spots), len(t.Tiles[0])))
		}
		for col, s := range spots {
			if s.Tile != nil {
				continue
			}
			spots[col].Tile = legend[s.Name]
			if spots[col].Tile == nil && s.Name != "" {
				return within(fmt.Sprintf(".tiles[%d][%d]", row, col), flawf(`%.40q is not in the legend; a tile of its own is written {"text": "x"}`, s.Name))
			}
		}
	}
	return nil
}

// at returns the tile of a cell, if it has one.
func (t *tiling) at(cell games.Cell) (games.Tile, bool) {
	if s := itemAt(itemAt(t.Tiles, cell.Row), cell.Col); s.Tile != nil {
		return *s.Tile, true
	}
	return games.Tile{}, false
}

// itemAt returns the zero value beyond the ends of a list.
func itemAt[T any](list []T, i int) (item T) {
	if 0 <= i && i < len(list) {
		return list[i]
	}
	return item
}

// resolve checks a grid that must hold at least a window's tiles, and gives it its functions.
func (g *grid) resolve(w window) error {
	if err := g.tiling.resolve(); err != nil {
		return err
	}
	rows, cols := len(g.Tiles), len(itemAt(g.Tiles, 0))
	g.Rows, g.Cols = cmp.Or(g.Rows, rows), cmp.Or(g.Cols, cols)
	last := games.Cell{Row: min(w.From.Row+w.Rows, g.Rows) - 1, Col: min(w.From.Col+w.Cols, g.Cols) - 1}
	switch {
	case min(g.Rows, g.Cols, g.BlockRows, g.BlockCols) < 0 || max(g.Rows, g.Cols) > longestSide:
		return flawf("rows and cols go from 0 to %d, and blocks are not negative", longestSide)
	case g.Rows == 0 || g.Cols == 0:
		return nil
	case last.Row >= w.From.Row && last.Col >= w.From.Col && (!g.holds(w.From) || !g.holds(last)):
		return flawf("it has %d rows and %d cols, but tiles for %d and %d", g.Rows, g.Cols, rows, cols)
	}
	g.Tile = g.tile
	g.Grid.RowClues, g.Grid.ColClues = unpackClues(g.RowClues), unpackClues(g.ColClues)
	return nil
}

func (g *grid) tile(cell games.Cell) games.Tile {
	tile, _ := g.at(games.Cell{Row: cell.Row - g.From.Row, Col: cell.Col - g.From.Col})
	return tile
}

func (g *grid) holds(cell games.Cell) bool {
	row, col := cell.Row-g.From.Row, cell.Col-g.From.Col
	return 0 <= col && col < len(itemAt(g.Tiles, row))
}

func unpackClues(lines [][]games.Span) func(int) []games.Span {
	if len(lines) == 0 {
		return nil
	}
	return func(i int) []games.Span { return itemAt(lines, i) }
}

func packPicture(canvas games.Canvas, w window) picture {
	p := picture{Canvas: canvas, Grid: packGrid(canvas.Grid, w)}
	viewpoint{}.set(&p.Canvas)
	for _, i := range canvas.Insets {
		p.Insets = append(p.Insets, inset{i, packGrid(i.Grid, wholeOf(i.Grid))})
	}
	return p
}

// resolve completes the picture's Canvas.
func (p *picture) resolve(w window) error {
	if err := p.err(); err != nil {
		return flawf("a picture cannot be refused: %v", err)
	}
	if err := p.Grid.resolve(w); err != nil {
		return within(".grid", err)
	}
	p.Canvas.Grid = p.Grid.Grid
	for n := range p.Insets {
		i := &p.Insets[n]
		if err := i.Grid.resolve(window{Rows: longestSide, Cols: longestSide}); err != nil {
			return within(fmt.Sprintf(".insets[%d].grid", n), err)
		}
		i.Inset.Grid = i.Grid.Grid
		p.Canvas.Insets = append(p.Canvas.Insets, i.Inset)
	}
	return nil
}

func viewpointOf(c *games.Canvas) viewpoint {
	v := viewpoint{Mode: c.Mode, Draft: c.Draft, Pending: c.Pending, Viewer: c.Viewer}
	if c.Cursor != nil {
		v.Cursor = new(*c.Cursor)
	}
	return v
}

func (v viewpoint) set(c *games.Canvas) {
	c.Cursor, c.Mode, c.Draft, c.Pending, c.Viewer = v.Cursor, v.Mode, v.Draft, v.Pending, v.Viewer
}
