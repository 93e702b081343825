package hall

import (
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

// MaxWatchers bounds the frames that one player's move can cause.
const MaxWatchers = 30

// A Sight is a round in play, as it stood at its last change. Its journal holds
// what is hidden too, so only a picture of it may reach a visitor.
type Sight struct {
	Record  storage.Round
	Journal []games.Move // never changed, so it may be shared

	Covered bool      // its own player cannot see it either
	Zero    time.Time // when its clock read zero, unless that is stopped
}

// Playing reports whether there is a round.
func (s Sight) Playing() bool { return s.Record.Game != "" }

// Show says what the guest is playing. The zero Sight is nothing.
func (g *Guest) Show(sight Sight) {
	g.hall.mu.Lock()
	defer g.hall.mu.Unlock()
	g.show(sight)
}

func (g *Guest) show(sight Sight) {
	if sight.Record.Game != g.sight.Record.Game {
		g.hall.stir()
	}
	g.sight = sight
	for _, watcher := range g.watchers {
		watcher.ring()
	}
}

// SetPrivate turns watching off or on, for all of the player's visits and at once.
func (g *Guest) SetPrivate(private bool) {
	g.hall.mu.Lock()
	defer g.hall.mu.Unlock()
	for _, visit := range g.hall.guests[g.name] {
		visit.private = private
		visit.show(visit.sight)
	}
	g.hall.stir()
}

// Watch returns what another player is playing, and has the bell ring when that changes.
func (g *Guest) Watch(name string) (Sight, error) {
	h := g.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	other := h.busiest(name)
	if other != g.watched {
		g.stopWatching()
	}
	switch {
	case other == nil || name == g.name:
		return Sight{}, games.Errorf("%s is not here", name)
	case other.private || other.sight.Playing() && h.isPrivate(other.sight.Record.SeenBy(name).Opponent):
		return Sight{}, games.Errorf("%s is playing in private", name)
	case other == g.watched:
		return other.sight, nil
	case len(other.watchers) >= MaxWatchers:
		return Sight{}, games.Errorf("the limit is %d people watching one player", MaxWatchers)
	}
	g.watched, other.watchers = other, append(other.watchers, g)
	other.ring()
	return other.sight, nil
}

func (h *Hall) isPrivate(name string) bool {
	g := h.busiest(name)
	return g != nil && g.private
}

// StopWatching ends [Guest.Watch].
func (g *Guest) StopWatching() {
	g.hall.mu.Lock()
	defer g.hall.mu.Unlock()
	g.stopWatching()
}

func (g *Guest) stopWatching() {
	if g.watched != nil {
		g.watched.ring()
		g.watched.watchers, g.watched = without(g.watched.watchers, g), nil
	}
}

// Watchers returns how many are watching the guest.
func (g *Guest) Watchers() int {
	g.hall.mu.Lock()
	defer g.hall.mu.Unlock()
	return len(g.watchers)
}
