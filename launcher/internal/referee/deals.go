package referee

import (
	"context"
	"errors"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
)

func (t *Table) deal() {
	position, seed := t.Round.Position, t.Round.Record.Seed
	t.start(Dealing, func(ctx context.Context) func() error {
		move, err := position.NextDeal(ctx, seed)
		return func() error {
			if err != nil {
				return t.dealFailed(err)
			}
			if err := t.Round.Dealt(move); err != nil {
				return err
			}
			return t.avoidRepeat()
		}
	})
}

// giveUp closes the table, since the round waits for something that will not come.
func (t *Table) giveUp(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		t.Close() // it may go better another time
	} else {
		_ = t.Abort(err) // the caller words it
	}
	return err
}

// avoidRepeat deals again if chance has brought a puzzle that the player has had,
// as it does where a game has few.
func (t *Table) avoidRepeat() error {
	const tries = 8
	r := t.Round
	if r.Chosen || !r.Record.Practice || r.Record.Moves > 0 || t.redeals == tries {
		return nil
	}
	t.redeals++
	fresh, err := t.lobby.Again(r, nil)
	if err == nil {
		*r = *fresh
	}
	return err
}

// dealFailed offers the round that the game can deal instead, if there is one.
func (t *Table) dealFailed(err error) error {
	refusal, ok := errors.AsType[*games.Error](err)
	if !ok || refusal.Instead == nil {
		return t.giveUp(err)
	}
	cause := t.Round.Game.OwnError(err)
	t.ask(&Question{
		Text: games.Textf("%v. Play an ordinary round instead?", cause), Cause: cause, Instead: refusal.Instead,
		yes: func() error { return t.acceptOffer(refusal.Instead) },
		no:  func() error { t.Close(); return nil },
	})
	return nil
}

func (t *Table) acceptOffer(instead games.Options) error {
	failed := t.Round
	first, made := failed.FirstMove()
	if err := t.again(instead); err != nil {
		t.Close()
		return err
	}
	if !made {
		return nil
	}
	// The move may not fit the other round, which then waits for a new one.
	if err := t.Play(first); round.Fatal(err) {
		return err
	}
	t.LastMove = first
	return nil
}
