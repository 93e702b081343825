package referee

import (
	"context"
	"time"

	"github.com/arcade/arcade/games"
)

// Turn says who is to move in a game with seats, or is empty.
func (t *Table) Turn() games.Text {
	r := t.Round
	seat := r.SeatName(r.Status().Turn)
	switch {
	case r.Seat() == 0 || r.Status().Phase != games.Playing:
		return games.Text{}
	case r.ComputersTurn():
		return games.Textf("The computer (%v) is thinking...", seat)
	case r.AwaitsOther() && !t.lobby.Guest.IsHere(t.person(r.Status().Turn)):
		return games.Textf("Waiting for %s (%v), who is away. The match is kept if you leave.", t.person(r.Status().Turn), seat)
	case r.AwaitsOther():
		return games.Textf("Waiting for %s (%v)", t.person(r.Status().Turn), seat)
	case r.Versus() && !r.IsMatch():
		return games.Textf("%s (%v) to move", t.person(r.Status().Turn), seat)
	}
	return games.Textf("Your move (%v)", seat)
}

func (t *Table) person(seat int) string { return t.Round.Person(t.Round.Record, seat) }

// replyPause lets the player see their own move before the computer's.
const replyPause = 400 * time.Millisecond

func (t *Table) reply() {
	position, seed := t.Round.Position, t.Round.Record.Seed // a save may write the record meanwhile
	t.start(Replying, func(ctx context.Context) func() error {
		move, err := position.NextReply(ctx, seed)
		return func() error {
			if err != nil {
				return t.giveUp(err)
			}
			return t.Round.Replied(move)
		}
	})
	if t.style == Screen && t.pilot == nil {
		t.task.pause = replyPause
	}
}
