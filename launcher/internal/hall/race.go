package hall

import (
	"cmp"
	"slices"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

// The size of a race.
const (
	MinRacers = 2
	MaxRacers = 8
)

// A Race is one puzzle for several players at once.
type Race struct {
	Game    string
	Options games.Options
	Seed    uint64
	Puzzle  []games.Move // its first deals

	Racers []Racer   // in the order in which they joined; the first one starts it
	Starts time.Time // zero while it is open
}

// A Racer is how one player's race is going.
type Racer struct {
	Name    string
	Record  storage.Round // it stays as it was when they were Done
	Counter games.Figure  // the game's own word on their progress
	Done    bool          // they have a result, or have given up
	Took    time.Duration // from the start until they were Done
}

// Started reports whether the race is closed to newcomers.
func (r *Race) Started() bool { return !r.Starts.IsZero() }

// Racer returns a player's part in the race, or nil.
func (r *Race) Racer(name string) *Racer {
	if i := slices.IndexFunc(r.Racers, func(racer Racer) bool { return racer.Name == name }); i >= 0 {
		return &r.Racers[i]
	}
	return nil
}

func (r *Race) clone() *Race {
	clone := *r
	clone.Racers = slices.Clone(r.Racers)
	return &clone
}

// Race returns a copy of the player's latest race, or nil.
func (g *Guest) Race() *Race {
	g.hall.mu.Lock()
	defer g.hall.mu.Unlock()
	if race := g.hall.races[g.name]; race != nil {
		return race.clone()
	}
	return nil
}

// OpenRaces returns copies of the races that others have opened and not started.
func (g *Guest) OpenRaces() (open []*Race) {
	g.hall.mu.Lock()
	defer g.hall.mu.Unlock()
	for name, race := range g.hall.races {
		if !race.Started() && race.Racers[0].Name == name && race.Racer(g.name) == nil {
			open = append(open, race.clone())
		}
	}
	slices.SortFunc(open, func(a, b *Race) int { return cmp.Compare(a.Racers[0].Name, b.Racers[0].Name) })
	return open
}

// OpenRace puts the player in a new race, which others may join.
func (g *Guest) OpenRace(race Race) {
	g.hall.mu.Lock()
	defer g.hall.mu.Unlock()
	g.join(&race)
}

// JoinRace puts the player in the open race of another.
func (g *Guest) JoinRace(other string) error {
	g.hall.mu.Lock()
	defer g.hall.mu.Unlock()
	switch race := g.hall.races[other]; {
	case race == nil || race.Started():
		return games.Errorf("that race is no longer open")
	case race.Racer(g.name) != nil:
	case len(race.Racers) == MaxRacers:
		return games.Errorf("that race is full, with %d players", MaxRacers)
	default:
		g.join(race)
	}
	return nil
}

func (g *Guest) join(race *Race) {
	h := g.hall
	h.quitRace(g.name)
	race.Racers = append(race.Racers, Racer{Name: g.name})
	h.races[g.name] = race
	h.ringRacers(race)
	h.stir()
}

// StartRace closes the player's race and sets its start. The notice is for the others.
func (g *Guest) StartRace(at time.Time, notice games.Text) error {
	h := g.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	race := h.races[g.name]
	switch {
	case race == nil || race.Started() || race.Racers[0].Name != g.name:
		return games.Errorf("that race is no longer open")
	case len(race.Racers) < MinRacers:
		return games.Errorf("a race needs another player")
	}
	race.Starts = at
	for _, racer := range race.Racers[1:] {
		h.tell(racer.Name, notice, 0)
	}
	h.ringRacers(race)
	h.stir()
	return nil
}

// QuitRace takes the player out of their race. Once it has started, that is giving up.
func (g *Guest) QuitRace() {
	g.hall.mu.Lock()
	defer g.hall.mu.Unlock()
	g.hall.quitRace(g.name)
}

func (h *Hall) quitRace(name string) {
	race := h.races[name]
	if race == nil {
		return
	}
	delete(h.races, name)
	if race.Started() {
		race.Racer(name).Done = true
	} else {
		race.Racers = slices.DeleteFunc(race.Racers, func(racer Racer) bool { return racer.Name == name })
		h.stir()
	}
	h.ringRacers(race)
}

// Report says how the player's round of their race stands. Their first result is final.
func (g *Guest) Report(record storage.Round, counter games.Figure) {
	h := g.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	race := h.races[g.name]
	if race == nil || race.Seed != record.Seed || race.Racer(g.name).Done {
		return
	}
	racer := race.Racer(g.name)
	before := *racer
	racer.Record, racer.Counter = record, counter
	if record.Outcome != storage.Unfinished {
		racer.Done, racer.Took = true, time.Since(race.Starts)
	}
	if racer.Done || counter != before.Counter || record.Moves != before.Record.Moves || record.Assisted != before.Record.Assisted {
		h.ringRacers(race)
	}
}

func (h *Hall) ringRacers(race *Race) {
	for _, racer := range race.Racers {
		for _, g := range h.guests[racer.Name] {
			g.ring()
		}
	}
}
