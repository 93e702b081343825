package reversi

import (
	"context"
	"fmt"
	"math"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
	"github.com/arcade/arcade/games/reversi/internal/board"
	"github.com/arcade/arcade/games/reversi/internal/engine"
)

// judge is quick, since a review goes through a whole game and the odds through every move.
var judge = engine.Skill{Depth: 8, Positions: 1e5, SolveFrom: 16, SolvePositions: 10e6}

func inDiscs(score int) int { return int(math.Round(float64(score) / engine.Disc)) }

func (r *round) Hint(ctx context.Context) (games.Hint, error) {
	if r.Status().Phase != games.Playing {
		return games.Hint{}, duel.ErrOver()
	}
	best, err := engine.Choose(ctx, r.position, skills[duel.Expert], nil)
	if err != nil {
		return games.Hint{}, err
	}
	marks := map[games.Cell]games.Mark{cellOf(best.Move): games.Target}
	for square := range r.position.Flips(best.Move).All() {
		marks[cellOf(square)] = games.Related
	}
	reason := games.Textf("%v %v", purpose(r.position, best.Move), outlook(best))
	return games.Hint{Moves: []string{best.Move.String()}, Reason: reason, Marks: marks}, nil
}

// purpose says what is to be seen in favour of a good move.
func purpose(p board.Position, move board.Square) games.Text {
	name, next := move.String(), p.Play(move)
	replies, others := next.Moves(), p.Moves()&^move.Set()
	fewest, cornerAtStake := true, false
	for other := range others.All() {
		theirs := p.Play(other).Moves()
		fewest = fewest && theirs.Len() >= replies.Len()
		cornerAtStake = cornerAtStake || theirs&board.Corners != 0
	}
	switch {
	case others == 0:
		return games.Textf("%s is your only move.", name)
	case board.Corners.Has(move):
		return games.Textf("%s takes a corner, which can never be flipped.", name)
	case replies == 0:
		return games.Textf("%s leaves the other side no move.", name)
	case next.Pass().Moves()&^p.Moves()&board.Corners != 0:
		return games.Textf("%s opens your way to a corner.", name)
	case fewest:
		return games.Textf("%s leaves the other side the fewest moves: %d.", name, replies.Len())
	case cornerAtStake && replies&board.Corners == 0:
		return games.Textf("%s gives no corner away.", name)
	case p.Flips(move)&next.Empty().Spread() == 0:
		return games.Textf("%s is quiet: it flips only discs in the interior.", name)
	}
	return games.Textf("%s comes out best in the long run.", name)
}

func outlook(best engine.Choice) games.Text {
	switch margin := inDiscs(best.Score); {
	case best.Exact && margin > 0:
		return games.Textf("With perfect play you win by %d.", margin)
	case best.Exact && margin < 0:
		return games.Textf("With perfect play you lose by %d.", -margin)
	case best.Exact:
		return games.Textf("With perfect play it is a draw.")
	case margin > 1:
		return games.Textf("You are heading for a win by about %d.", margin)
	case margin < -1:
		return games.Textf("You are heading for a loss by about %d.", -margin)
	}
	return games.Textf("The game is even.")
}

// rate scores a move for the side that makes it.
func rate(ctx context.Context, p board.Position, move board.Square) (engine.Choice, error) {
	reply, err := engine.Choose(ctx, p.Play(move), judge, nil)
	return engine.Choice{Move: move, Score: -reply.Score, Exact: reply.Exact}, err
}

// Review calls a move a blunder if it turns the result for the worse. An estimate
// is rough, so there a side counts as losing only once it is well behind.
func (r *round) Review(ctx context.Context, move string) (games.Review, error) {
	const wellBehind, costly = -4, 6 // discs
	square, err := r.legalSquare(move)
	if err != nil || r.Waiting {
		return games.Review{}, ctx.Err()
	}
	best, err := engine.Choose(ctx, r.position, judge, nil)
	if err != nil || best.Move == square {
		return games.Review{}, err
	}
	played, err := rate(ctx, r.position, square)
	if err == nil && !best.Exact { // estimates compare only at one depth
		best, err = rate(ctx, r.position, best.Move)
	}
	if err != nil {
		return games.Review{}, err
	}
	got, could := inDiscs(played.Score), inDiscs(best.Score)
	name, better, exact := square.String(), best.Move.String(), played.Exact && best.Exact
	review := games.Review{Verdict: games.Blunder, Marks: map[games.Cell]games.Mark{cellOf(square): games.Wrong, cellOf(best.Move): games.Target}}
	switch {
	case exact && got < 0 && could > 0:
		review.Reason = games.Textf("%s loses by %d, where %s would have won by %d.", name, -got, better, could)
	case exact && got < 0 && could == 0:
		review.Reason = games.Textf("%s loses by %d, where %s would have drawn.", name, -got, better)
	case exact && got == 0 && could > 0:
		review.Reason = games.Textf("%s only draws, where %s would have won by %d.", name, better, could)
	case !exact && got <= wellBehind && could > wellBehind && could-got > 1:
		review.Reason = games.Textf("%s heads for a loss by about %d; %s was about %d discs better.", name, -got, better, could-got)
	case could-got >= costly:
		review.Verdict = games.Guess
		review.Reason = games.Textf("%s costs about %d discs; %s was better.", name, could-got, better)
	default:
		return games.Review{}, nil
	}
	return review, nil
}

// Odds shows the final margin that each move promises.
func (r *round) Odds(ctx context.Context) (games.Odds, error) {
	if r.Status().Phase != games.Playing {
		return games.Odds{}, duel.ErrOver()
	}
	caption := games.Textf("Your final lead in discs after each move, with perfect play")
	tiles := map[games.Cell]games.Tile{}
	for square := range r.position.Moves().All() {
		choice, err := rate(ctx, r.position, square)
		if err != nil {
			return games.Odds{}, err
		}
		tile := games.Tile{Text: fmt.Sprintf("%+d", inDiscs(choice.Score)), Words: "lead", Fill: felt, Ink: games.White}
		if inDiscs(choice.Score) < 0 {
			tile.Ink = games.Black
		}
		if !choice.Exact {
			caption = games.Textf("Your likely final lead in discs after each move")
		}
		tiles[cellOf(square)] = tile
	}
	return duel.Overlay(caption, tiles), nil
}
