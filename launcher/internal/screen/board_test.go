package screen

import (
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
)

func TestMouseButtons(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.begin("minesweeper", expert, 1)
	p.mouseOn(2, 2, leftButton)
	equal(t, p.moves(), "") // opens on release
	p.mouseOn(8, 8, leftButton, 0)
	p.mouseOn(1, 1, rightButton, 0)
	p.mouseOn(8, 8, middleButton, 0, leftButton, rightButton, 0, 0)
	p.mouseOn(3, 3, leftButton)
	p.mouseAt(0, 5, leftButton, 0) // taken off the board
	equal(t, p.moves(), "open 8 8, flag 1 1, chord 8 8, chord 8 8")
}

func TestEveryCellOfEveryShapeIsHitWhereItIsDrawn(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	for _, game := range p.Games {
		v := p.begin(game.ID, nil, 1)
		for _, size := range [][2]int{{40, 14}, {80, 24}, {120, 40}, {200, 60}} {
			p.resize(size[0], size[1])
			l := &v.layout
			for i := range l.rows * l.cols {
				cell := games.Cell{Row: l.origin.Row + i/l.cols, Col: l.origin.Col + i%l.cols}
				area := l.place(cell)
				for _, corner := range [][2]int{{area.x, area.y}, {area.right() - 1, area.bottom() - 1}} {
					if hit, ok := l.cellAt(corner[0], corner[1]); !ok || hit != cell || !p.frame.holds(corner[0], corner[1]) {
						t.Fatalf("%s at %v: cell %v is drawn at %v, where a click finds %v", game.ID, size, cell, corner, hit)
					}
				}
			}
		}
	}
}

func TestEveryLevelFitsEightyByTwentyFour(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	for _, game := range p.Games {
		for _, level := range game.Levels {
			if p.begin(game.ID, level.Options, 1).layout.scrolls {
				t.Errorf("%s %s scrolls:\n%s", game.ID, level.Name, p.picture())
			}
		}
	}
}

func TestDragPaintsEveryCellOnTheWay(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.begin("nonogram", games.Options{"rows": "10", "cols": "10"}, 1)
	p.mouseOn(2, 1, leftButton)
	p.mouseOn(2, 4, leftButton, 0)
	p.press("down space shift-right shift-right")
	if moves := strings.Split(p.moves(), ", "); len(moves) != 7 || !strings.HasSuffix(moves[3], "2 1 2 4") || !strings.HasSuffix(moves[6], "3 4 3 6") {
		t.Errorf("the moves are %q", moves)
	}
}

func TestTypedMovesAndJumps(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	v := p.begin("minesweeper", expert, 1)
	p.press(":")
	p.typeText("17 1")
	p.sees("Row 17 is out of range")
	p.press(":")
	p.typeText("３，４")
	equal(t, p.moves(), "open 3 4")
	equal(t, v.cursor, games.Cell{Row: 2, Col: 3})
	p.press("tab")
	if !v.canvas.Grid.Tile(v.cursor).Undecided {
		t.Errorf("Tab stopped at %v", v.cursor)
	}
	p.press("end pgdn right down")
	equal(t, v.cursor, games.Cell{Row: 15, Col: 29})
	p.press("home pgup left up")
	equal(t, v.cursor, games.Cell{})
}

func TestLargeBoardScrollsWithCursorAndWheel(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	v := p.begin("minesweeper", games.Options{"rows": "1000", "cols": "1000", "mines": "1"}, 1)
	p.sees("▴", "▾", "◂", "▸", "At 500 500")
	p.press("end pgdn")
	p.sees("(?m)^\\s*1000", "At 1000 1000")
	if strings.ContainsAny(p.picture(), "▾▸") {
		t.Errorf("the last corner points to more:\n%s", p.picture())
	}
	for range 20 {
		p.mouseAt(40, 10, tcell.WheelUp)
	}
	equal(t, v.layout.origin.Row, 1000-v.layout.rows-60)
	equal(t, v.cursor.Row, v.layout.origin.Row+v.layout.rows-1)
	origin := v.layout.origin
	p.mouseOn(origin.Row+1, origin.Col+1, leftButton)
	equal(t, v.layout.origin, origin) // a press at the edge must not move the board
}

func TestResizingToOneCellAndBackGivesTheSameFrame(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	check := func() {
		t.Helper()
		before := slices.Clone(p.frame.cells)
		p.resize(1, 1)
		if p.resize(80, 24); !slices.Equal(before[80:], p.frame.cells[80:]) { // below the clock
			t.Fatalf("the frame changed:\n%s", p.picture())
		}
	}
	check()
	for _, game := range p.Games {
		p.begin(game.ID, nil, 1)
		check()
	}
	p.begin("minesweeper", games.Options{"rows": "100", "cols": "100"}, 1)
	p.press("down down down right right")
	check()
}
