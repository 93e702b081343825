package round

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

// A Seating fills the seats of a game that has them. The zero Seating has the
// player move first against the computer.
type Seating struct {
	Seat     int    // the player's, counted from 1
	Opponent string // the other person, if there is one
}

// Entries returns what a journal begins with, so that its moves tell the whole story.
func (s Seating) Entries() (entries []games.Move) {
	if s.Seat == 2 {
		entries = append(entries, games.Move{Text: entrySecond, By: games.ByLauncher})
	}
	if s.Opponent != "" {
		entries = append(entries, games.Move{Text: entryVersus, By: games.ByLauncher})
	}
	return entries
}

// IsSeating reports whether a journal's entry is one of [Seating.Entries].
func IsSeating(entry games.Move) bool {
	return entry.By == games.ByLauncher && (entry.Text == entrySecond || entry.Text == entryVersus)
}

// Seating returns how the round's seats are filled.
func (r *Round) Seating() Seating { return Seating{Seat: r.Seat(), Opponent: r.Record.Opponent} }

// Seat returns the player's seat, or 0 in a game without seats.
func (p *Position) Seat() int {
	switch {
	case len(p.Game.Seats) == 0:
		return 0
	case p.history.second:
		return 2
	}
	return 1
}

// Versus reports whether two people play.
func (p *Position) Versus() bool { return p.history.versus }

// OpponentsTurn reports whether the seat that is not the player's is to move.
func (p *Position) OpponentsTurn() bool {
	return p.Seat() != 0 && p.status.Phase == games.Playing && p.status.Turn != p.Seat()
}

// ComputersTurn reports whether the round waits for [Position.NextReply].
func (p *Position) ComputersTurn() bool { return p.OpponentsTurn() && !p.history.versus }

// Viewer returns the seat of the person who is looking: between people, the one to move.
func (p *Position) Viewer() int {
	if p.history.versus && p.OpponentsTurn() {
		return p.status.Turn
	}
	return p.Seat()
}

// Hides reports whether playing on shows the player something that they could
// not know: what the game hides, or what the computer will do.
func (p *Position) Hides() bool { return p.Game.Hidden || p.Seat() != 0 && !p.history.versus }

// Person returns who has a seat in a round between people.
func (p *Position) Person(record storage.Round, seat int) string {
	if seat == p.Seat() {
		return record.Player
	}
	return record.Opponent
}

// SeatName returns the game's name for a seat.
func (p *Position) SeatName(seat int) games.Text {
	if seat < 1 || seat > len(p.Game.Seats) {
		return games.Textf("%d", seat)
	}
	return games.Text{Format: p.Game.Seats[seat-1]}
}
