package lobby

import (
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// Total returns the player's cumulative points, counting rounds that wait to be
// saved. Pass the round on show, if any, since it may be one of those.
func (l *Lobby) Total(current *round.Round) (total int) {
	l.query(func(db *storage.DB) (err error) {
		total, err = db.Total(l.Player)
		return err
	})
	for _, r := range l.waiting {
		if r != current && r.Record.Player == l.Player {
			total += r.UnsavedPoints()
		}
	}
	if current != nil {
		total += current.UnsavedPoints()
	}
	return total
}
