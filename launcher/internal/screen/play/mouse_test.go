package play_test

import (
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/screentest"
	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// clickKeys types on the keyboard of Five Letters, which stands right of the board.
func clickKeys(p *screentest.Player, keys string) {
	edge := p.Playing().Layout.Place(games.Cell{Col: 4}).Right()
	for _, key := range keys {
		for i, cell := range p.Frame.Cells {
			if x, y := i%p.Frame.W, i/p.Frame.W; cell.Text == string(key) && x >= edge && y > 0 {
				p.MouseAt(x, y, term.Left, 0)
				break
			}
		}
	}
}

func TestFiveLettersAndItsResultNeedOnlyTheMouse(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Begin("words", nil, 1)
	clickKeys(p, "CRAB←NE↵")
	equal(t, p.Moves(), "guess crane")
	p.ClickText("undo")
	p.ClickText("yes")
	clickKeys(p, "FJORD↵BUMPY↵VIXEN↵WALTZ↵JUMPY↵FUZZY↵")
	p.Sees("Game over", "The word was")
	for _, choice := range []string{"share", "replay"} {
		p.ClickText(choice)
		p.Sees("(?i)^ (Five Letters )?" + choice)
		p.ClickText("q back")
	}
	p.ClickText("play again")
	p.Sees("Guess 1/6")
	p.ClickText("menu")
	p.ClickText("Leave the round")
	p.Sees("Welcome")
}

func TestTheBoardGamesNeedOnlyTheMouse(t *testing.T) {
	for _, id := range []string{"fourinarow", "reversi"} {
		p := newPlayer(t, lobby.Choices{})
		p.Lobby.Seating = round.Seating{Seat: 1, Opponent: "bob"}
		v := p.Begin(id, nil, 1)
		rows, cols := v.Layout.Rows, v.Layout.Cols
		for i := 0; !v.Over() && i < 60*rows*cols; i++ {
			p.MouseOn(1+i/cols%rows, 1+i%cols, term.Left, 0)
		}
		p.Sees("Wins so far")
		p.ClickText("play again")
		p.Sees("to move")
	}
}

func TestADrawIsNobodysWin(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Lobby.Seating = round.Seating{Seat: 2, Opponent: "bob"}
	p.Begin("fourinarow", nil, 1)
	p.Sees(`bob \(Red\) to move`)
	for _, column := range "121212212121343434434343565656656565777777" {
		p.MouseOn(1, int(column-'0'), term.Left, 0)
	}
	p.Sees("A draw", "Draws: 1")
	equal(t, p.Due().IsZero(), true) // no flourish
}

func TestAClickSteersTheSnakeOnThePress(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Begin("snake", nil, 1)
	p.MouseOn(2, 9, term.Left)
	equal(t, p.Moves(), "toward 2 9")
}

func TestAHeldChordPressesItsNeighbours(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	v := p.Begin("minesweeper", nil, 1)
	fill := func(row, col int) theme.Color {
		area := v.Layout.Place(games.Cell{Row: row - 1, Col: col - 1})
		return p.Frame.At(area.X, area.Y).Style.Fill
	}
	near, far := fill(1, 1), fill(1, 4)
	p.MouseOn(2, 2, term.Middle)
	equal(t, fill(1, 1) != near && fill(1, 4) == far, true)
	p.MouseAt(0, 5, term.Middle, 0)
	equal(t, fill(1, 1), near)
}
