package lobby

import (
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/hall"
	"github.com/arcade/arcade/launcher/internal/round"
)

const privateMemo = "private"

// Enter makes the player one of those who are here, until leave is called.
func (l *Lobby) Enter(h *hall.Hall) (leave func()) {
	l.Guest = h.Enter(l.Player, l.Private())
	return l.Guest.Leave
}

// Bell rings when other people have done something. On one's own machine it never does.
func (l *Lobby) Bell() <-chan struct{} {
	if l.Guest == nil {
		return nil
	}
	return l.Guest.Bell()
}

// Private reports whether the player has turned watching off.
func (l *Lobby) Private() (private bool) {
	l.recall(privateMemo, &private)
	return private
}

// SetPrivate turns watching off or on, for good.
func (l *Lobby) SetPrivate(private bool) {
	l.remember(privateMemo, private)
	l.Guest.SetPrivate(private)
}

// Show lets those who watch, and the others in a race, see how the player's round
// stands. A nil round is none.
func (l *Lobby) Show(r *round.Round, covered bool) {
	switch {
	case l.Guest == nil:
	case r == nil:
		l.Guest.Show(hall.Sight{})
	default:
		sight := hall.Sight{Record: r.Record, Journal: r.Journal(), Covered: covered}
		if r.Running() {
			sight.Zero = time.Now().Add(-r.Elapsed())
		}
		l.Guest.Show(sight)
		l.reportRace(r)
	}
}

// gameName is for a notice, which is worded in its reader's language.
func (l *Lobby) gameName(id string) games.Text {
	if game := l.Games.ByID(id); game != nil {
		return game.Own(games.Text{Format: game.Name})
	}
	return games.Textf("%s", id)
}
