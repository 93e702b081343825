// Package hall is what the visitors of one server know of each other and no
// database keeps: who is here, what they are playing, and the races. It passes
// on copies and rings bells, so that no visitor ever waits for another.
package hall

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/arcade/arcade/games"
)

// A Hall is safe for any number of goroutines.
type Hall struct {
	mu      sync.Mutex
	guests  map[string][]*Guest // by name, latest last
	races   map[string]*Race    // each player's latest
	stirred bool                // the idle guests are about to be rung
}

// New returns an empty hall.
func New() *Hall { return &Hall{guests: map[string][]*Guest{}, races: map[string]*Race{}} }

// A Guest is one visit. A player may have several.
type Guest struct {
	hall *Hall
	name string
	bell chan struct{}

	private  bool
	sight    Sight
	watchers []*Guest
	watched  *Guest

	notices []games.Text
	mail    int
}

// Enter lets a player in, until [Guest.Leave].
func (h *Hall) Enter(name string, private bool) *Guest {
	h.mu.Lock()
	defer h.mu.Unlock()
	g := &Guest{hall: h, name: name, private: private, bell: make(chan struct{}, 1)}
	h.guests[name] = append(h.guests[name], g)
	h.ringOpponents(name)
	h.stir()
	return g
}

// Leave ends the visit. A race that has not started does not wait for the player.
func (g *Guest) Leave() {
	h := g.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	g.show(Sight{})
	g.stopWatching()
	h.guests[g.name] = without(h.guests[g.name], g)
	if len(h.guests[g.name]) == 0 {
		delete(h.guests, g.name)
		h.ringOpponents(g.name)
		if race := h.races[g.name]; race != nil && !race.Started() {
			h.quitRace(g.name)
		}
	}
	h.stir()
}

// ringOpponents is for those who sit at a match with a player who has come or gone.
func (h *Hall) ringOpponents(name string) {
	for _, visits := range h.guests {
		for _, g := range visits {
			if g.sight.Record.SeenBy(g.name).Opponent == name {
				g.ring()
			}
		}
	}
}

func without(guests []*Guest, gone *Guest) []*Guest {
	return slices.DeleteFunc(guests, func(g *Guest) bool { return g == gone })
}

// Bell says that something has changed that the guest may be looking at.
func (g *Guest) Bell() <-chan struct{} { return g.bell }

func (g *Guest) ring() {
	select {
	case g.bell <- struct{}{}:
	default: // it has yet to be answered
	}
}

// stir rings those who are not playing, and so may be looking at the lists. It
// gathers changes for a moment, since in a full hall there are always some.
func (h *Hall) stir() {
	const perGuest = 4 * time.Millisecond
	if h.stirred {
		return
	}
	h.stirred = true
	time.AfterFunc(time.Duration(len(h.guests))*perGuest, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.stirred = false
		for _, visits := range h.guests {
			for _, g := range visits {
				if !g.sight.Playing() {
					g.ring()
				}
			}
		}
	})
}

// Tell says that a player's matches or invitations have changed. The notice, if
// there is one, is for those of their visits that are not looking at that round.
func (g *Guest) Tell(name string, notice games.Text, round int64) {
	g.hall.mu.Lock()
	defer g.hall.mu.Unlock()
	g.hall.tell(name, notice, round)
}

func (h *Hall) tell(name string, notice games.Text, round int64) {
	const mostNotices = 8
	for _, g := range h.guests[name] {
		if notice.Format != "" && (round == 0 || g.sight.Record.ID != round) && len(g.notices) < mostNotices {
			g.notices = append(g.notices, notice)
		}
		g.mail++
		g.ring()
	}
}

// Notices returns what the guest has been told since the last call.
func (g *Guest) Notices() []games.Text {
	g.hall.mu.Lock()
	defer g.hall.mu.Unlock()
	notices := g.notices
	g.notices = nil
	return notices
}

// Mail counts the calls to [Guest.Tell] for this guest. While it stays the same,
// so does what the database says of their matches and invitations.
func (g *Guest) Mail() int {
	g.hall.mu.Lock()
	defer g.hall.mu.Unlock()
	return g.mail
}

// A Presence is somebody who is here.
type Presence struct {
	Name    string
	Game    string // empty if they are not playing, or keep that to themselves
	Private bool
}

// Others lists who else is here, by name.
func (g *Guest) Others() (others []Presence) {
	h := g.hall
	h.mu.Lock()
	for name := range h.guests {
		if name == g.name {
			continue
		}
		other := h.busiest(name)
		presence := Presence{Name: name, Private: other.private}
		if !other.private {
			presence.Game = other.sight.Record.Game
		}
		others = append(others, presence)
	}
	h.mu.Unlock()
	slices.SortFunc(others, func(a, b Presence) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return others
}

// IsHere reports whether a player has a visit under way.
func (g *Guest) IsHere(name string) bool {
	g.hall.mu.Lock()
	defer g.hall.mu.Unlock()
	return len(g.hall.guests[name]) > 0
}

// Count returns the number of [Guest.Others].
func (g *Guest) Count() int {
	g.hall.mu.Lock()
	defer g.hall.mu.Unlock()
	return len(g.hall.guests) - 1
}

// busiest returns the player's latest visit that has a round in play, or else any, or nil.
func (h *Hall) busiest(name string) (busiest *Guest) {
	for _, g := range h.guests[name] {
		if busiest == nil || g.sight.Playing() {
			busiest = g
		}
	}
	return busiest
}
