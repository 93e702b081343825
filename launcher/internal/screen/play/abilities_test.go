package play_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/screentest"
	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A sketch accepts any move and draws what it is given.
type sketch struct {
	bench
	draw func(*games.Canvas)
}

func (s sketch) Start(games.Options) (games.State, error) { return s, nil }
func (s sketch) Draw(c *games.Canvas)                     { s.draw(c) }

// gridOf reads a picture in which a space is Void.
func gridOf(rows ...string) games.Grid {
	return games.Grid{Rows: len(rows), Cols: len(rows[0]), Tile: func(at games.Cell) games.Tile {
		if char := rows[at.Row][at.Col : at.Col+1]; char != " " {
			return games.Tile{Text: char, Key: strings.ToLower(char)}
		}
		return games.Tile{Role: games.Void}
	}}
}

var poke = bench{{Name: "poke", Keys: "space click", Move: "poke {row} {col}"}}

func TestTheCursorPassesOverVoid(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, sketch{poke, func(c *games.Canvas) { c.Grid = gridOf(" o   ", "oo o ", "    o") }})
	v := p.Begin("bench", nil, 1)
	equal(t, v.Cursor, games.Cell{Row: 1, Col: 1})
	p.Press("right space right space right space up home space")
	equal(t, p.Moves(), "poke 2 4, poke 3 5, poke 3 5, poke 2 1")
}

func TestLabels(t *testing.T) {
	for labels, want := range map[games.Labels]string{games.Numbered: "1 2 3 1 o", games.Lettered: "a b c 1 o", games.Unlabelled: "Time 0:00 o o o"} {
		p := newPlayer(t, lobby.Choices{Theme: "ascii"}, sketch{poke, func(c *games.Canvas) {
			c.Grid = gridOf("ooo")
			c.Grid.Labels = labels
		}})
		p.Begin("bench", nil, 1)
		p.Sees(strings.ReplaceAll(want, " ", `\s+`))
	}
}

func TestAColumnCursorFollowsArrowsDigitsAndClicksOnLabels(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, sketch{
		bench{{Name: "drop", Keys: "space click", Move: "drop {col}"}, {Name: "column", Keys: "1-3", Move: "drop {key}"}},
		func(c *games.Canvas) { c.Grid = gridOf("ooo", "ooo") },
	})
	v := p.Begin("bench", nil, 1)
	p.Press("right space 1 space")
	p.ClickText("2")
	equal(t, p.Moves(), "drop 3, drop 1, drop 1, drop 2")
	fill := func(row, col int) theme.Color {
		area := v.Layout.Place(games.Cell{Row: row, Col: col})
		return p.Frame.At(area.X, area.Y).Style.Fill
	}
	if fill(0, 1) != fill(1, 1) || fill(0, 1) == fill(0, 0) {
		t.Error("the column is not marked as a whole")
	}
}

func TestInsetsStandOnTheirSidesAtEverySize(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, sketch{poke, func(c *games.Canvas) {
		c.Grid = gridOf(slices.Repeat([]string{"ooo"}, 7)...)
		c.Insets = []games.Inset{{Side: games.Left, Grid: gridOf("L")}, {Title: "Next", Grid: gridOf("R")}, {Side: games.Below, Grid: gridOf("U")}}
	}})
	v := p.Begin("bench", nil, 1)
	find := func(char string) (x, y int) {
		i := slices.IndexFunc(p.Frame.Cells, func(cell term.Cell) bool { return cell.Text == char })
		return i % p.Frame.W, i / p.Frame.W
	}
	for size, below := range map[[2]int]bool{{160, 48}: true, {80, 24}: true, {60, 12}: false} {
		p.Resize(size[0], size[1])
		first, last := v.Layout.Place(games.Cell{}), v.Layout.Place(games.Cell{Row: 6, Col: 2})
		left, _ := find("L")
		right, _ := find("R")
		x, y := find("U")
		if left >= first.X || right < last.Right() || (y >= last.Bottom()) != below || (x >= last.Right()) == below {
			t.Errorf("at %v:\n%s", size, p.Picture())
		}
	}
}

func typist() sketch {
	return sketch{
		bench{{Name: "letter", Keys: "a-z", Move: "{key}", Draft: 3}, {Name: "guess", Keys: "enter", Move: "guess {draft}"}},
		func(c *games.Canvas) {
			c.Grid, c.Notice = gridOf("..."), games.Textf("<%s>", c.Draft)
			c.Insets = []games.Inset{{Grid: gridOf("Z")}}
		},
	}
}

func TestADraftIsTypedClickedErasedAndOnlyThenAMove(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, typist())
	equal(t, p.Settings.Set("games.bench.keys.letter", "a-y"), nil)
	p.Begin("bench", nil, 1)
	p.Press("backspace q u backspace I")
	p.ClickText("Z") // as the key does by default
	p.Press("x")
	p.Sees("<qiz>")
	equal(t, p.Moves(), "")
	p.Press("enter")
	equal(t, p.Moves(), "guess qiz")
	p.Sees("<>")
}

func TestAGameThatTakesEveryLetterLeavesTheCommandsBehindEsc(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, typist())
	v := p.Begin("bench", nil, 1)
	p.Sees("esc u undo", "esc p pause")
	p.Press("a enter esc u")
	equal(t, v.Round().CanUndo(), false)
	p.Press("esc p")
	p.Sees("Paused")
	p.Press("p ?")
	p.Sees("esc r retry")
	p.Press("esc esc q")
	p.Sees("Welcome")
}

func TestAHeldButtonShowsItsPendingMove(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, sketch{poke, func(c *games.Canvas) { c.Grid, c.Notice = gridOf("ooo"), games.Textf("<%s>", c.Pending) }})
	p.Begin("bench", nil, 1)
	p.MouseOn(1, 1, term.Left)
	p.Sees("<poke 1 1>")
	p.MouseAt(0, 5, term.Left)
	p.Sees("<>")
	p.MouseOn(1, 3, term.Left)
	p.Sees("<poke 1 3>")
	p.MouseOn(1, 3, 0)
	p.Sees("<>")
	equal(t, p.Moves(), "poke 1 3")
}

func TestAKeyActsAsTheOneInItsPlaceOrGetsALine(t *testing.T) {
	p := newPlayer(t, lobby.Choices{}, screentest.Toy{})
	p.Begin("toy", nil, 1)
	p.Press("A space")
	p.Window.Press(ui.Key{Name: "ц", Char: 'ц', Place: "w"})
	p.Press("space Z")
	equal(t, p.Moves(), "poke 2 1, poke 1 1")
	p.Sees("The key Z does nothing here")
}

func TestOddsNeverRunIntoAClue(t *testing.T) {
	for _, name := range theme.Names() {
		p := newPlayer(t, lobby.Choices{Theme: name})
		v := p.Begin("minesweeper", expert, 1)
		p.Press("space o y")
		p.Sees("percent", "²¹| 21")
		top := v.Layout.Place(v.Layout.Origin).Y
		rows := strings.Split(p.Picture(), "\n")[top : top+v.Layout.Rows]
		if regexp.MustCompile(`\d{3}`).MatchString(strings.Join(rows, "\n")) {
			t.Errorf("in %s:\n%s", name, p.Picture())
		}
	}
}

func TestBlocksHaveALineBetweenThem(t *testing.T) {
	for _, name := range theme.Names() {
		p := newPlayer(t, lobby.Choices{Theme: name})
		l := p.Begin("nonogram", games.Options{"rows": "15", "cols": "15"}, 1).Layout
		for i := range 15 {
			right, below := l.Place(games.Cell{Col: i}), l.Place(games.Cell{Row: i})
			edge := p.Frame.At(right.Right()-1, right.Y).Text
			equal(t, edge == "▕" || edge == "|", i == 4 || i == 9)
			equal(t, p.Frame.At(below.X, below.Y).Style.Attr&theme.Underline != 0, i == 4 || i == 9)
		}
	}
}

func TestARefusedDraftIsExplainedOnce(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Begin("words", nil, 1)
	p.Press("x x x x x enter")
	equal(t, strings.Count(p.Picture(), "not in the word list"), 1)
}

func TestInASCIIPiecesKeepTheirColoursAndTheLastIsMarked(t *testing.T) {
	p := newPlayer(t, lobby.Choices{Theme: "ascii"})
	p.Lobby.Seating = round.Seating{Seat: 1, Opponent: "bob"}
	v := p.Begin("fourinarow", nil, 1)
	p.Press("1 2 right right")
	p.Sees(`X \(O\)`)
	fills := map[theme.Color]bool{}
	for col := range 3 {
		area := v.Layout.Place(games.Cell{Row: 5, Col: col})
		fills[p.Frame.At(area.X, area.Y).Style.Fill] = true
	}
	equal(t, len(fills), 3)
}

func TestTheFooterKeepsRoomForWhatMatters(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Begin("sudoku", nil, 1)
	p.Sees("t hint", "u undo")
	p.Begin("blocks", nil, 1)
	p.Sees("←↓→ move", "↑ turn", "space drop", "c hold")
}

func TestSudokuNudgesBeforeItTellsAndChecksOnOneKey(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	v := p.Begin("sudoku", nil, 1)
	p.Press("t y")
	p.Sees("t tell me more")
	equal(t, len(v.Table().Advice.Moves), 0)
	p.Press("t")
	p.Sees("t play the hint")
	right := v.Table().Advice.Moves[0]
	p.Press(string('1' + (right[len(right)-1]-'0')%9))
	p.Press("!")
	equal(t, v.Marks[v.Cursor], games.Wrong)
}
