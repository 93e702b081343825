package play

import (
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// A stage is a game's board in a window, for play and replay alike.
type stage struct {
	board.Board
	win  *ui.Window
	game *registry.Game
	keys keymap.Map
}

func newStage(win *ui.Window, game *registry.Game) stage {
	s := stage{win: win, game: game}
	s.applySettings()
	return s
}

func (s *stage) applySettings() {
	s.Printer, s.keys = s.win.Printer.For(s.game.Info), keymap.Load(s.win.Settings, s.game.Info)
	s.CursorKind = board.NoCursor
	for _, b := range s.keys.Controls {
		switch {
		case !slices.ContainsFunc(b.Bound, func(name string) bool { return !ui.IsMouseKey(name) }):
		case strings.Contains(b.Move, "{row}"):
			s.CursorKind = board.CellCursor
		case strings.Contains(b.Move, "{col}"):
			s.CursorKind = max(s.CursorKind, board.ColumnCursor)
		}
	}
}

func (s *stage) hasCursor() bool { return s.CursorKind != board.NoCursor }

// follow takes the cursor to the cell that a move is about, if the board has it.
func (s *stage) follow(move string) {
	grid := &s.Canvas.Grid
	if at, ok := cellOf(s.game.Info, move); ok && (ui.Rect{W: grid.Cols, H: grid.Rows}).Holds(at.Col, at.Row) {
		s.MoveCursor(at)
	}
}

// cellOf finds the cell that a move is about, by the controls' patterns.
func cellOf(info games.Info, move string) (cell games.Cell, found bool) {
	words := strings.Fields(move)
	for _, control := range info.Controls {
		pattern := strings.Fields(strings.ReplaceAll(control.Move, "{from}", "{} {}"))
		found = len(pattern) == len(words) && strings.Contains(control.Move, "{col}")
		for i := 0; found && i < len(words); i++ {
			number, err := strconv.Atoi(words[i])
			switch pattern[i] {
			case "{row}":
				cell.Row, found = number-1, err == nil
			case "{col}":
				cell.Col, found = number-1, err == nil
			default:
				found = pattern[i] == words[i] || strings.HasPrefix(pattern[i], "{")
			}
		}
		if found {
			return cell, true
		}
	}
	return cell, false
}
