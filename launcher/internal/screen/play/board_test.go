package play_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/term"
)

func TestMouseButtons(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Begin("minesweeper", expert, 1)
	p.MouseOn(2, 2, term.Left)
	equal(t, p.Moves(), "") // opens on release
	p.MouseOn(8, 8, term.Left, 0)
	p.MouseOn(1, 1, term.Right, 0)
	p.MouseOn(8, 8, term.Middle, 0, term.Left, term.Right, 0, 0)
	p.MouseOn(3, 3, term.Left)
	p.MouseAt(0, 5, term.Left, 0) // taken off the board
	equal(t, p.Moves(), "open 8 8, flag 1 1, chord 8 8, chord 8 8")
}

func TestEveryCellOfEveryShapeIsHitWhereItIsDrawn(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	for _, game := range p.Lobby.Games {
		v := p.Begin(game.ID, nil, 1)
		for _, size := range [][2]int{{40, 14}, {80, 24}, {120, 40}, {200, 60}} {
			p.Resize(size[0], size[1])
			l := &v.Layout
			for i := range l.Rows * l.Cols {
				cell := games.Cell{Row: l.Origin.Row + i/l.Cols, Col: l.Origin.Col + i%l.Cols}
				area := l.Place(cell)
				for _, corner := range [][2]int{{area.X, area.Y}, {area.Right() - 1, area.Bottom() - 1}} {
					if hit, ok := l.CellAt(corner[0], corner[1]); !ok || hit != cell || !p.Frame.Holds(corner[0], corner[1]) {
						t.Fatalf("%s at %v: cell %v is drawn at %v, where a click finds %v", game.ID, size, cell, corner, hit)
					}
				}
			}
		}
	}
}

func TestEveryLevelFitsEightyByTwentyFour(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	for _, game := range p.Lobby.Games {
		for _, level := range game.Levels {
			if p.Begin(game.ID, level.Options, 1).Layout.Scrolls {
				t.Errorf("%s %s scrolls:\n%s", game.ID, level.Name, p.Picture())
			}
		}
	}
}

func TestDragPaintsEveryCellOnTheWay(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Begin("nonogram", games.Options{"rows": "10", "cols": "10"}, 1)
	p.MouseOn(2, 1, term.Left)
	p.MouseOn(2, 4, term.Left, 0)
	p.Press("down space shift-right shift-right")
	if moves := strings.Split(p.Moves(), ", "); len(moves) != 7 || !strings.HasSuffix(moves[3], "2 1 2 4") || !strings.HasSuffix(moves[6], "3 4 3 6") {
		t.Errorf("the moves are %q", moves)
	}
}

func TestTypedMovesAndJumps(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	v := p.Begin("minesweeper", expert, 1)
	p.Press(":")
	p.TypeText("17 1")
	p.Sees("Row 17 is out of range")
	p.Press(":")
	p.TypeText("３，４")
	equal(t, p.Moves(), "open 3 4")
	equal(t, v.Cursor, games.Cell{Row: 2, Col: 3})
	p.Press("tab")
	if !v.Canvas.Grid.Tile(v.Cursor).Undecided {
		t.Errorf("Tab stopped at %v", v.Cursor)
	}
	p.Press("end pgdn right down")
	equal(t, v.Cursor, games.Cell{Row: 15, Col: 29})
	p.Press("home pgup left up")
	equal(t, v.Cursor, games.Cell{})
}

func TestLargeBoardScrollsWithCursorAndWheel(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	v := p.Begin("minesweeper", games.Options{"rows": "1000", "cols": "1000", "mines": "1"}, 1)
	p.Sees("▴", "▾", "◂", "▸", "At 500 500")
	p.Press("end pgdn")
	p.Sees("(?m)^\\s*1000", "At 1000 1000")
	if strings.ContainsAny(p.Picture(), "▾▸") {
		t.Errorf("the last corner points to more:\n%s", p.Picture())
	}
	for range 20 {
		p.Wheel(40, 10, -1)
	}
	equal(t, v.Layout.Origin.Row, 1000-v.Layout.Rows-60)
	equal(t, v.Cursor.Row, v.Layout.Origin.Row+v.Layout.Rows-1)
	origin := v.Layout.Origin
	p.MouseOn(origin.Row+1, origin.Col+1, term.Left)
	equal(t, v.Layout.Origin, origin) // a press at the edge must not move the board
}

func TestResizingToOneCellAndBackGivesTheSameFrame(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	check := func() {
		t.Helper()
		before := slices.Clone(p.Frame.Cells)
		p.Resize(1, 1)
		if p.Resize(80, 24); !slices.Equal(before[80:], p.Frame.Cells[80:]) { // below the clock
			t.Fatalf("the frame changed:\n%s", p.Picture())
		}
	}
	check()
	for _, game := range p.Lobby.Games {
		p.Begin(game.ID, nil, 1)
		check()
	}
	p.Begin("minesweeper", games.Options{"rows": "100", "cols": "100"}, 1)
	p.Press("down down down right right")
	check()
}
