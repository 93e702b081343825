package round

import (
	"context"
	"errors"
	"time"

	"github.com/arcade/arcade/games"
)

// Reviews are stored nowhere, so unlike deals they can be bounded by time.
const (
	reviewBudget = 2 * time.Second // for all the moves of a replay
	searchBudget = 4 * time.Second // for finding the move that lost, where there are seats
)

// ErrTooSlow says that work was given up at the end of its time.
var ErrTooSlow = games.Errorf("it would take too long")

// ReviewLast judges the player's last move, from the position before it.
func (p *Position) ReviewLast(ctx context.Context) (games.Review, error) {
	last := p.history.lastChoice(p.length)
	if last < 0 || !p.CanReview() {
		return games.Review{}, nil
	}
	return p.reviewAt(ctx, last)
}

func (p *Position) reviewAt(ctx context.Context, index int) (games.Review, error) {
	before, err := p.replay(index, func(*Position) {})
	if err != nil {
		return games.Review{}, err
	}
	return before.Review(ctx, p.history.line[index].Text)
}

// HasLoser reports whether the round is over, and lost by a person.
func (p *Position) HasLoser() bool {
	return p.status.Phase == games.Lost || p.status.Phase == games.Won && (!p.won || p.history.versus)
}

// ReviewLoss judges the move that lost the round: the last one or, where there
// are seats, the loser's last blunder, which its reason then names.
func (p *Position) ReviewLoss(ctx context.Context) (games.Review, error) {
	if !p.HasLoser() || !p.CanReview() {
		return games.Review{}, nil
	}
	if p.Seat() == 0 {
		return p.ReviewLast(ctx)
	}
	loser := games.ByPlayer
	if p.won {
		loser = games.ByOpponent
	}
	var moves []int
	for i, move := range p.history.line {
		if move.By == loser {
			moves = append(moves, i)
		}
	}
	limited, cancel := context.WithTimeout(ctx, searchBudget)
	defer cancel()
	for number := len(moves); number > 0 && limited.Err() == nil; number-- {
		index := moves[number-1]
		review, err := p.reviewAt(limited, index)
		if err != nil && limited.Err() == nil {
			return games.Review{}, err
		}
		if err == nil && review.Verdict == games.Blunder {
			seat := p.SeatName(3 - p.status.Winner)
			review.Reason = games.Textf("%v lost the game with move %d. %v", seat, number, review.Reason)
			return review, nil
		}
	}
	return games.Review{}, ctx.Err()
}

// ReviewEntry winds the tape to just before one of its entries, and judges it.
// All such reviews share one budget, of which none may take more than an eighth
// of what is left, so that a few hard positions do not starve the rest.
func (p *Playback) ReviewEntry(ctx context.Context, index int) (games.Review, error) {
	entry := p.Tape.Moves[index]
	if !p.Finished || !p.CanReview() || !p.history.byPerson(entry) {
		return games.Review{}, nil
	}
	share := (reviewBudget - p.reviewed) / 8
	if share < time.Millisecond {
		return games.Review{}, ErrTooSlow
	}
	if p.Tape.Ration != nil {
		rationed, done := p.Tape.Ration(ctx)
		defer done()
		ctx = rationed
	}
	began := time.Now()
	defer func() { p.reviewed += time.Since(began) }()
	if err := p.Seek(index); err != nil {
		return games.Review{}, err
	}
	limited, cancel := context.WithTimeout(ctx, share)
	defer cancel()
	review, err := p.Review(limited, entry.Text)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		err = ErrTooSlow
	}
	return review, err
}

// SetUp returns the moves that set the present position as another round's puzzle.
func (p *Position) SetUp() []games.Move { return asSetUp(p.history.line) }
