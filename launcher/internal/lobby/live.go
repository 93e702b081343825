package lobby

import (
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/hall"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// A Live is another player's play, as an onlooker may see it. It follows them from round to round.
type Live struct {
	Name string

	// Position is nil while there is nothing to see, and Instead then says why.
	Position *round.Position
	Instead  games.Text
	Record   storage.Round

	lobby  *Lobby
	sight  hall.Sight
	secret bool         // the round's puzzle is kept from this onlooker
	shown  []games.Move // the journal that Position has played
}

// WatchLive begins to watch a player. Call Look when the bell rings, and Close at the end.
func (l *Lobby) WatchLive(name string) (*Live, error) {
	live := &Live{Name: name, lobby: l}
	err := live.Look()
	return live, err
}

// Close ends the watching.
func (v *Live) Close() { v.lobby.Guest.StopWatching() }

// Look catches up with the player. An error means that the watching is over.
func (v *Live) Look() (err error) {
	l := v.lobby
	if v.sight, err = l.Guest.Watch(v.Name); err != nil {
		v.Close()
		return err
	}
	record, previous := v.sight.Record, v.Position
	if v.sight.Playing() && (record.Puzzle != v.Record.Puzzle || v.secret) {
		v.secret = l.keepsFrom(record) || record.Title != "" && l.spoils(record)
		if !v.secret && l.spoils(record) {
			// One who has given up a race may still have its board open in another window.
			l.markSeen(storage.Round{Puzzle: record.Puzzle})
		}
	}
	v.Position, v.Record = nil, record
	switch {
	case !v.sight.Playing():
		v.Instead = games.Textf("%s is between rounds.", v.Name)
	case v.sight.Covered:
		v.Instead = games.Textf("%s has paused.", v.Name)
	case v.secret:
		v.Instead = games.Textf("%s is playing a puzzle that you have yet to finish.", v.Name)
	default:
		v.Position, err = v.follow(previous)
	}
	return err
}

// follow plays only what is new, if the journal is still the same one.
func (v *Live) follow(position *round.Position) (_ *round.Position, err error) {
	journal, played := v.sight.Journal, len(v.shown)
	same := position != nil && 0 < played && played <= len(journal) && &journal[0] == &v.shown[0]
	v.shown = journal
	if !same {
		return round.Load(v.lobby.Games.ByID(v.Record.Game), v.Record.Options, journal)
	}
	for _, entry := range journal[played:] {
		if err := position.Apply(entry); err != nil {
			return nil, err
		}
	}
	return position, nil
}

// Detail says what sets the round apart in its game, such as its level.
func (v *Live) Detail() string {
	reporter := v.lobby.Reporter()
	reporter.Player = v.Name
	return reporter.Detail(v.Record)
}

// Seats says who is to move or who has won, since an onlooker cannot know who has which
// colour. It is empty in a game for one.
func (v *Live) Seats() games.Text {
	p := v.Position
	person := func(seat int) string {
		if seat == p.Seat() || p.Versus() {
			return p.Person(v.Record, seat)
		}
		return v.lobby.Printer.Word("The computer")
	}
	switch status := p.Status(); {
	case p.Seat() == 0:
	case p.Resigned() != 0:
		return games.Textf("%s (%v) resigned.", person(p.Resigned()), p.SeatName(p.Resigned()))
	case status.Phase == games.Won && status.Winner > 0:
		return games.Textf("%s (%v) has won.", person(status.Winner), p.SeatName(status.Winner))
	case status.Phase == games.Playing:
		return games.Textf("%s (%v) to move", person(status.Turn), p.SeatName(status.Turn))
	}
	return games.Text{}
}

// Elapsed returns the time on the player's clock, and whether it runs.
func (v *Live) Elapsed() (elapsed time.Duration, running bool) {
	if v.sight.Zero.IsZero() {
		return v.Record.Elapsed, false
	}
	return time.Since(v.sight.Zero), true
}

// Draw is [round.Position.Draw] for an onlooker, who sees no seat's secrets.
func (v *Live) Draw(canvas *games.Canvas, use func()) error {
	canvas.Viewer = 0
	return v.Position.Draw(canvas, use)
}
