package lobby

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
)

// WatchLeader is [Lobby.Watch] for a round that is picked from the standings,
// where a slip must not cost the player a daily that they have yet to finish.
func (l *Lobby) WatchLeader(id int64) (*round.Playback, error) {
	record, _, err := l.Load(id)
	if err != nil {
		return nil, err
	}
	if record.Daily != "" && l.spoils(record) {
		return nil, games.Errorf("round %d is a daily that you have yet to finish", id)
	}
	return l.Watch(id)
}
