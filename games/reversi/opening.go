package reversi

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
	"github.com/arcade/arcade/games/reversi/internal/board"
	"github.com/arcade/arcade/games/reversi/internal/engine"
)

// open plays the deal, which is "opening" and a transcript, as in "opening f5d6",
// or "position", the 64 squares from a1 as x, o or -, and the side to move.
func (r *round) open(deal string) (err error) {
	opened := newRound(r.Setup)
	opened.Waiting = false
	switch verb, rest, _ := strings.Cut(deal, " "); verb {
	case "opening":
		_, err = opened.follow(rest)
	case "position":
		err = opened.setUp(rest)
	default:
		err = games.UnknownMove(deal)
	}
	if err == nil {
		*r = *opened
	}
	return err
}

// follow plays a transcript, and returns it as a recorded game.
func (r *round) follow(transcript string) ([]games.Move, error) {
	moves := duel.Dealt("opening")
	for i := 0; i < len(transcript); i += 2 {
		move := transcript[i:min(i+2, len(transcript))]
		moves = duel.Recorded(moves, move, r.turn)
		if err := r.Play(move); err != nil {
			return nil, games.Errorf("move %d: %v", i/2+1, err)
		}
	}
	return moves, nil
}

func (r *round) setUp(position string) error {
	const centre board.Set = 0x0000001818000000
	squares, side, _ := strings.Cut(position, " ")
	var p board.Position
	for i, c := range squares {
		switch c {
		case 'x':
			p.Own |= board.Square(i).Set()
		case 'o':
			p.Foe |= board.Square(i).Set()
		case '-':
		default:
			return games.Errorf("square %d is %q, not X, O or -", i+1, string(c))
		}
	}
	switch {
	case len(squares) != board.Size*board.Size:
		return games.Errorf("a board has 64 squares, not %d", len(squares))
	case p.Empty()&centre != 0:
		return games.Errorf("%s is empty, but the middle squares never are", (p.Empty() & centre).First().String())
	case side == "x":
		r.position, r.turn = p, black
	case side == "o":
		r.position, r.turn = p.Pass(), white
	default:
		return games.Errorf("the side to move, X or O, must follow the board")
	}
	r.passIfStuck()
	return nil
}

func (r *round) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	transcript, err := dealOpening(ctx, rng)
	return "opening " + transcript, err
}

func (game) Generate(ctx context.Context, _ games.Options, rng *rand.Rand, _ int) (string, error) {
	transcript, err := dealOpening(ctx, rng)
	return transcript + "\n", err
}

// dealOpening plays eight moves at random, until they leave an even game.
func dealOpening(ctx context.Context, rng *rand.Rand) (string, error) {
	const length, even = 8, 2 * engine.Disc
	for {
		p, transcript := board.Start(), ""
		for range length { // nobody can be without a move so early
			moves := slices.Collect(p.Moves().All())
			move := moves[rng.IntN(len(moves))]
			p, transcript = p.Play(move), transcript+move.String()
		}
		if p.Moves() == 0 {
			continue
		}
		choice, err := engine.Choose(ctx, p, engine.Skill{Depth: 6, Positions: 1e6}, nil)
		if err != nil || -even <= choice.Score && choice.Score <= even {
			return transcript, err
		}
	}
}
