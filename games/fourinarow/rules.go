package fourinarow

import (
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/fourinarow/internal/board"
	"github.com/arcade/arcade/games/internal/duel"
)

// The seats.
const red, yellow = 1, 2

type round struct {
	duel.Setup
	position board.Position
	last     board.Set // the disc that was dropped last
	played   []byte    // the columns, as digits
	dealt    int       // discs that nobody chose
}

func (r *round) turn() int { return red + r.position.Discs()%2 }

func (r *round) Status() games.Status {
	switch {
	case r.Waiting:
		return games.Status{Phase: games.Dealing}
	case r.position.Lost():
		return r.Won(duel.Other(r.turn()))
	case r.position.Empty() == 0:
		return games.Status{Phase: games.Drawn}
	}
	return games.Status{Phase: games.Playing, Turn: r.turn()}
}

func (r *round) Play(move string) error {
	if r.Waiting {
		return r.open(move)
	}
	cell, err := r.landing(move)
	if err != nil {
		return err
	}
	r.position, r.last = r.position.Play(cell), cell
	r.played = append(r.played, moveOf(cell)...)
	return nil
}

// landing returns the cell in which a move, "drop 4" or "4", puts its disc.
func (r *round) landing(move string) (board.Set, error) {
	col, err := strconv.Atoi(strings.TrimPrefix(move, "drop "))
	switch {
	case err != nil:
		return 0, games.UnknownMove(move)
	case r.position.Over():
		return 0, games.Errorf("the game is already over")
	case col < 1 || col > board.Cols:
		return 0, games.Errorf("there is no column %d: columns go from 1 to 7", col)
	case r.position.Landing(col-1) == 0:
		return 0, games.Errorf("column %d is full", col)
	}
	return r.position.Landing(col - 1), nil
}

// open plays the deal: "opening", and then the columns of the first moves, as in "opening 4455".
func (r *round) open(deal string) error {
	verb, columns, _ := strings.Cut(deal, " ")
	if verb != "opening" {
		return games.UnknownMove(deal)
	}
	opened := round{Setup: r.Setup, dealt: len(columns)}
	opened.Waiting = false
	for i, col := range columns {
		if col < '0' || col > '9' {
			return games.Errorf("move %d: %v", i+1, games.Errorf("%q is not a column", string(col)))
		}
		if err := opened.Play(string(col)); err != nil {
			return games.Errorf("move %d: %v", i+1, err)
		}
	}
	*r = opened
	return nil
}

// columnOf returns a cell's column as a player counts it.
func columnOf(cell board.Set) int {
	col, _ := cell.First()
	return col + 1
}

func moveOf(cell board.Set) string { return strconv.Itoa(columnOf(cell)) }
