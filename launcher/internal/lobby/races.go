package lobby

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/hall"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// DealRace makes a fresh puzzle for a race, so that nobody waits for it at the
// start. It may take long, and may run on any goroutine.
func (l *Lobby) DealRace(ctx context.Context, game *registry.Game, chosen games.Options) (hall.Race, error) {
	// A value that is reserved for the daily is what makes one seed the same puzzle for all.
	alike := games.Options{}
	for _, option := range game.Options {
		if value := game.Daily[option.Name]; slices.Contains(option.Reserved, value) {
			alike[option.Name] = value
		}
	}
	race := hall.Race{Game: game.ID, Seed: rand.Uint64()}
	options, err := game.Check(chosen, alike)
	if err != nil {
		return race, err
	}
	ctx, done := l.Host.Ration(ctx, host.Play.Of(game.ID, game.LevelName(options)))
	defer done()
	position, err := round.Load(game, options, nil)
	for err == nil && position.Status().Phase == games.Dealing {
		deal := games.Move{By: games.ByChance}
		if deal.Text, err = position.NextDeal(ctx, race.Seed); err == nil {
			race.Puzzle = append(race.Puzzle, deal)
			err = cmp.Or(position.Apply(deal), ctx.Err())
		}
	}
	race.Options = options
	return race, game.OwnError(err)
}

// StartRace starts the player's race, after a countdown.
func (l *Lobby) StartRace() error {
	const countdown = 3 * time.Second
	return l.Guest.StartRace(time.Now().Add(countdown), games.Textf("%s has started the race.", l.Player))
}

// EnterRace begins the player's round of a race that is under way, or takes it up again.
func (l *Lobby) EnterRace(race *hall.Race) (*round.Round, error) {
	game := l.Games.ByID(race.Game)
	if r := l.resumeNewest(storage.Filter{Game: game.ID, Puzzle: round.SeedKey(game, race.Options, race.Seed)}); r != nil {
		return r, nil
	}
	r, err := l.begin(game, storage.Round{Options: race.Options, Seed: race.Seed}, slices.Clone(race.Puzzle), false)
	if err == nil {
		r.Chosen = true // though not by the player, so it counts
		r.Recall()
	}
	return r, err
}

// RaceOf returns the race that a round of the player's is run in, or nil.
func (l *Lobby) RaceOf(record storage.Round) *hall.Race {
	if l.Guest == nil {
		return nil
	}
	if race := l.Guest.Race(); race != nil && race.Started() && race.Seed == record.Seed {
		return race
	}
	return nil
}

// stillRaces reports whether the player has yet to finish the race that somebody's round is run in.
func (l *Lobby) stillRaces(record storage.Round) bool {
	race := l.RaceOf(record)
	return race != nil && !race.Racer(l.Player).Done
}

func (l *Lobby) reportRace(r *round.Round) {
	if !l.stillRaces(r.Record) {
		return
	}
	var canvas games.Canvas
	_ = r.Draw(&canvas, func() {}) // the front end meets the same fault, and tells of it
	l.Guest.Report(r.Record, telling(canvas.Counters))
}

// telling picks the counter that says most of how far a round is: a part of a whole, or else the first.
func telling(counters []games.Figure) (counter games.Figure) {
	if len(counters) == 0 {
		return counter
	}
	return counters[max(0, slices.IndexFunc(counters, func(c games.Figure) bool { return strings.Contains(c.Value, "/") }))]
}

// A Standing is a racer's place, and a few words on how far they are.
type Standing struct {
	Place    int // 0 for one who is out, or has no figure yet
	Name     string
	Done     bool
	Progress games.Text
}

// Standings ranks a race by the game's own measure, and then by the time since
// the start, which no pause stops.
func (l *Lobby) Standings(race *hall.Race) []Standing {
	game := l.Games.ByID(race.Game)
	runs := make([]run, len(race.Racers))
	for i, racer := range race.Racers {
		runs[i] = judgeRun(game, game.Ranking(race.Options), racer)
	}
	slices.SortStableFunc(runs, run.compare)
	standings := make([]Standing, len(runs))
	for i, r := range runs {
		switch {
		case r.class != measured:
		case i > 0 && r.compare(runs[i-1]) == 0:
			r.Place = standings[i-1].Place
		default:
			r.Place = i + 1
		}
		standings[i] = r.Standing
	}
	return standings
}

// A run is a standing with what sorts it. Less is better throughout.
type run struct {
	Standing
	class int
	value float64
	took  time.Duration
}

// The classes of run.
const (
	measured = iota
	underWay
	out
)

func (r run) compare(other run) int {
	return cmp.Or(cmp.Compare(r.class, other.class), cmp.Compare(r.value, other.value), cmp.Compare(r.took, other.took))
}

func judgeRun(game *registry.Game, measure games.Measure, racer hall.Racer) run {
	r := run{Standing: Standing{Name: racer.Name, Done: racer.Done}, class: out}
	feat, has := FeatOf(racer.Record, measure)
	if measure.Name == games.Score && racer.Record.Moves > 0 { // a score counts while it grows
		feat, has = Feat{Measure: measure, Value: float64(racer.Record.Score)}, true
	}
	switch {
	case racer.Record.Assisted:
		r.Progress = games.Textf("with help")
	case has && measure.Name == games.Seconds:
		r.class, r.took, r.Progress = measured, racer.Took, games.Textf("%s", text.Duration(racer.Took))
	case has:
		r.class, r.value, r.took, r.Progress = measured, feat.Value, racer.Took, game.Own(feat.Text())
		if !measure.Lower {
			r.value = -feat.Value
		}
	case racer.Done && racer.Record.Outcome == storage.Unfinished:
		r.Progress = games.Textf("gave up")
	case racer.Done:
		r.Progress = games.Textf("lost")
	case racer.Counter.Label != "":
		r.class, r.Progress = underWay, game.Own(games.Textf("%v %s", games.Text{Format: racer.Counter.Label}, racer.Counter.Value))
	default:
		r.class, r.Progress = underWay, games.Textf("%d moves", racer.Record.Moves)
	}
	return r
}
