package twenty48

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/compass"
	"github.com/arcade/arcade/games/twenty48/internal/board"
)

type state struct {
	board   board.Board
	score   int
	slides  int
	owed    int  // new tiles still to be dealt
	goingOn bool // past the goal
	stopped bool

	fresh, merged board.Set // by the last move
}

// stakes returns the tile that wins, and the score that is worth one point.
// A larger board scores far more for the same skill.
func stakes(size int) (goal board.Rank, scorePerPoint int) {
	switch size {
	case 3:
		return 8, 10
	case 4:
		return 11, 50
	case 5:
		return 12, 250
	default:
		return 13, 2000
	}
}

// What blind play gets: on 3x3 a score of some 300 in a few seconds, and on 6x6
// the goal and as much more as it has patience for.
const (
	blindScore3x3 = 300
	mostPoints6x6 = 50
)

func (s *state) points() (now, formerly int) {
	_, scorePerPoint := stakes(s.board.Size)
	byScore := s.score / scorePerPoint
	switch s.board.Size {
	case 3:
		return max(s.score-blindScore3x3, 0) / scorePerPoint, byScore
	case 6:
		return min(byScore, mostPoints6x6), byScore
	}
	return byScore, 0
}

func (s *state) Status() games.Status {
	status := games.Status{Score: s.score}
	status.Points, status.FormerPoints = s.points()
	goal, _ := stakes(s.board.Size)
	reached := s.board.Highest() >= goal
	switch {
	case s.owed > 0:
		status.Phase = games.Dealing
	case s.stopped || s.board.Stuck():
		status.Phase = games.Lost
		if reached {
			status.Phase = games.Won
		}
	case reached && !s.goingOn:
		status.Phase, status.Encore = games.Won, "continue"
	}
	return status
}

func (s *state) Play(move string) error {
	verb, rest, _ := strings.Cut(move, " ")
	way, isWay := compass.Parse(move)
	switch status := s.Status(); {
	case status.Phase == games.Dealing:
		return s.addTile(move)
	case status.Encore != "" && move == status.Encore:
		s.goingOn = true
	case status.Phase.Over():
		return games.Errorf("the round is over")
	case move == "stop" && s.score == 0:
		return games.Errorf("there is nothing to score yet")
	case move == "stop":
		s.stopped = true
	case isWay:
		return s.slide(way)
	case verb == "swipe":
		return s.swipe(rest)
	default:
		return games.UnknownMove(move)
	}
	return nil
}

func (s *state) slide(way compass.Direction) error {
	after, merged, gain := s.board.Slide(way)
	if after == s.board {
		return games.Errorf("nothing can move that way")
	}
	s.board, s.merged, s.fresh = after, merged, 0
	s.score += gain
	s.slides++
	s.owed = 1
	return nil
}

// Deal puts a 2, or one time in ten a 4, on any empty place.
func (s *state) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	empty := s.board.Empty()
	place, value := empty[rng.IntN(len(empty))], 2
	if rng.IntN(10) == 0 {
		value = 4
	}
	return fmt.Sprintf("tile %d %v", value, games.Cell{Row: place / s.board.Size, Col: place % s.board.Size}), ctx.Err()
}

func (s *state) addTile(move string) error {
	tile := board.Rank(1)
	where, ok := strings.CutPrefix(move, "tile 2 ")
	if !ok {
		tile = 2
		if where, ok = strings.CutPrefix(move, "tile 4 "); !ok {
			return games.UnknownMove(move)
		}
	}
	cell, err := games.ParseCell(where, s.board.Size, s.board.Size)
	if err != nil {
		return err
	}
	place := s.place(cell)
	if s.board.Tiles[place] != 0 {
		return games.Errorf("a new tile needs an empty place")
	}
	s.board.Tiles[place] = tile
	s.fresh |= 1 << place
	s.owed--
	return nil
}

func (s *state) place(cell games.Cell) int { return cell.Row*s.board.Size + cell.Col }
