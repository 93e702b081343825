package reversi

import (
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
	"github.com/arcade/arcade/games/reversi/internal/board"
)

// The seats.
const black, white = 1, 2

type round struct {
	duel.Setup
	position board.Position // as the seat whose turn it is sees it
	turn     int

	played []board.Square // since the first position
	passed bool           // the other seat had no move
}

func newRound(setup duel.Setup) *round {
	return &round{Setup: setup, position: board.Start(), turn: black}
}

func (r *round) Status() games.Status {
	switch margin := r.position.Margin(); {
	case r.Waiting:
		return games.Status{Phase: games.Dealing}
	case !r.position.Over():
		return games.Status{Phase: games.Playing, Turn: r.turn}
	case margin > 0:
		return r.Won(r.turn)
	case margin < 0:
		return r.Won(duel.Other(r.turn))
	}
	return games.Status{Phase: games.Drawn}
}

func (r *round) Play(move string) error {
	if r.Waiting {
		return r.open(move)
	}
	square, err := r.legalSquare(move)
	if err != nil {
		return err
	}
	r.played = append(r.played, square)
	r.position, r.turn = r.position.Play(square), duel.Other(r.turn)
	r.passIfStuck()
	return nil
}

func (r *round) passIfStuck() {
	r.passed = r.position.Moves() == 0 && !r.position.Over()
	if r.passed {
		r.position, r.turn = r.position.Pass(), duel.Other(r.turn)
	}
}

func (r *round) legalSquare(move string) (board.Square, error) {
	square, err := parseMove(move)
	switch {
	case err != nil:
		return 0, err
	case r.position.Over():
		return 0, games.Errorf("the game is already over")
	case !r.position.Empty().Has(square):
		return 0, games.Errorf("%s is taken", square.String())
	case !r.position.Moves().Has(square):
		return 0, games.Errorf("%s flips nothing", square.String())
	}
	return square, nil
}

// parseMove reads "f5" or "5 6", with or without "place" before it. The board's
// columns are lettered, so a row and a column may also be "5 f".
func parseMove(move string) (board.Square, error) {
	place := strings.TrimPrefix(move, "place ")
	if name := strings.Replace(place, " ", "", 1); len(name) == 2 {
		for _, spelling := range []string{name, name[1:] + name[:1]} {
			if square, ok := board.ParseSquare(spelling); ok {
				return square, nil
			}
		}
	}
	switch {
	case place == "pass":
		return 0, games.Errorf("you may not pass while you have a move")
	case !strings.Contains(place, " "):
		return 0, games.Errorf("expected a square from a1 to h8, or a row and a column")
	}
	cell, err := games.ParseCell(place, board.Size, board.Size)
	return squareOf(cell), err
}

// discs returns the squares that a seat holds.
func (r *round) discs(seat int) board.Set {
	if seat == r.turn {
		return r.position.Own
	}
	return r.position.Foe
}
