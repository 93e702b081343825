package fourinarow

import (
	"context"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/fourinarow/internal/board"
	"github.com/arcade/arcade/games/fourinarow/internal/engine"
)

// judge is quicker than the expert, since a review goes through a whole game.
var judge = engine.Skill{Depth: 12, Positions: 2e5, SolveFrom: 7, SolvePositions: 3e6}

// Review calls a move a blunder if it is proven to throw away a win or a draw.
// Early in the game such proof is out of reach, and it goes by lesser signs.
func (r *round) Review(ctx context.Context, move string) (games.Review, error) {
	cell, err := r.landing(move)
	if err != nil || r.Waiting {
		return games.Review{}, ctx.Err()
	}
	best, err := engine.Choose(ctx, r.position, judge, nil)
	if err != nil || best.Move == cell {
		return games.Review{}, err
	}
	reply, err := engine.Choose(ctx, r.position.Play(cell), judge, nil)
	if err != nil {
		return games.Review{}, err
	}
	verdict, reason := compare(r.position, cell, best, reply)
	if verdict == games.Sound {
		return games.Review{}, nil
	}
	marks := map[games.Cell]games.Mark{cellOf(cell): games.Wrong, cellOf(best.Move): games.Target}
	return games.Review{Verdict: verdict, Reason: games.Textf("%v %v", reason, alternative(r.position, best)), Marks: marks}, nil
}

// compare judges a move by the best move in its place and the best reply to it.
func compare(p board.Position, move board.Set, best, reply engine.Choice) (games.Verdict, games.Text) {
	const (
		early    = 10 // discs
		doubtful = 14 // rating lost
		hasty    = 3  // moves by which a loss comes sooner
	)
	col, moves := columnOf(move), engine.MovesToWin(p.Play(move), reply.Lower)
	loses := games.Textf("Column %d loses: the other side can force a win within %d moves.", col, moves)
	if moves == 1 {
		loses = games.Textf("Column %d loses at once, to column %d.", col, columnOf(reply.Move))
	}
	switch lostBefore := best.Upper < 0; {
	case lostBefore && reply.Lower+best.Lower < hasty:
		return games.Sound, games.Text{}
	case lostBefore && p.Discs() > early:
		return games.Guess, loses
	case reply.Lower > 0:
		return games.Blunder, loses
	case reply.Lower == 0 && best.Lower > 0:
		return games.Blunder, games.Textf("Column %d gives up the win.", col)
	case reply.Upper > 0 && best.Rating+reply.Rating >= doubtful:
		return games.Blunder, games.Textf("Column %d looks like a mistake, though it is too early to prove.", col)
	}
	return games.Sound, games.Text{}
}

func alternative(p board.Position, best engine.Choice) games.Text {
	switch col := columnOf(best.Move); {
	case p.Wins() != 0:
		return games.Textf("Column %d made four in a row.", col)
	case best.Lower > 0:
		return games.Textf("Column %d would have won by force.", col)
	case best.Lower == 0:
		return games.Textf("Column %d would have held the draw.", col)
	case best.Upper < 0:
		return games.Textf("Column %d would have held out longer.", col)
	default:
		return games.Textf("Column %d was better.", col)
	}
}
