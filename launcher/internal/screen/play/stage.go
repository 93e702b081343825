package play

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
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

// A card is a result, with the game's closing note.
type card struct {
	board.Card
	note string
}

// newCard describes how a position ended.
func newCard(p i18n.Printer, position *round.Position, elapsed time.Duration) (*card, error) {
	summary, err := position.Summary(elapsed)
	c := &card{note: p.Text(summary.Note), Card: board.Card{Title: ui.Line{Text: p.Word("You win!"), Tone: theme.Good}, Won: position.Status().Phase == games.Won, Picture: summary.Picture}}
	if position.Status().Phase == games.Lost {
		c.Title = ui.Line{Text: p.Word("Game over"), Tone: theme.Bad}
	}
	if position.Game.Scored {
		c.Main = append(c.Main, ui.Figure{Label: p.Word("Score"), Value: strconv.Itoa(position.Status().Score)})
	}
	c.Main = append(c.Main, ui.Figure{Label: p.Word("Time"), Value: text.Duration(elapsed)})
	for _, fig := range summary.Figures {
		c.Figures = append(c.Figures, ui.Figure{Label: p.Word(fig.Label), Value: fig.Value})
	}
	return c, err
}
