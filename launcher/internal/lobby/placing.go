package lobby

import (
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// A Feat is somebody's value of a measure.
type Feat struct {
	Measure games.Measure
	Player  string
	Value   float64
}

// FeatOf returns a finished round's value of a measure, if it has one.
func FeatOf(record storage.Round, measure games.Measure) (Feat, bool) {
	value, has := report.Measures(record)[measure.Name]
	return Feat{measure, record.Player, value}, has
}

// Beats reports whether the feat is better than a value.
func (f Feat) Beats(value float64) bool {
	return f.Value != value && f.Measure.Lower == (f.Value < value)
}

// Text words a feat, as in "Moves 33".
func (f Feat) Text() games.Text {
	return games.Textf("%v %s", games.Text{Format: f.Measure.Label}, report.Value(f.Measure, f.Value))
}

// Feats words a list of them, which may be empty.
func Feats(feats []Feat) (list games.Text) {
	for i, feat := range feats {
		if i == 0 {
			list = feat.Text()
		} else {
			list = games.Textf("%v, %v", list, feat.Text())
		}
	}
	return list
}

// ranked reports whether a round takes part in the standings.
func ranked(record storage.Round) bool {
	return !record.Practice && !record.Late && record.Title == "" && record.Opponent == ""
}

// ToBeat returns what a round is up against: a friend's result, the player's own
// best in that puzzle, or the top of the standings.
func (l *Lobby) ToBeat(r *round.Round) (Feat, bool) {
	measure := r.Game.Ranking(r.Options)
	switch {
	case r.Rival != nil:
		return FeatOf(*r.Rival, measure)
	case ranked(r.Record):
		if standings := l.standings(r, r.Record.Daily); len(standings) > 0 {
			return Feat{measure, standings[0].Player, standings[0].Value}, true
		}
	case !r.Record.Assisted:
		if span, known := l.puzzleRanges(r)[measure.Name]; known {
			return Feat{measure, l.Player, best(span, measure).Value}, true
		}
	}
	return Feat{}, false
}

func (l *Lobby) standings(r *round.Round, daily string) (standings []storage.Standing) {
	measure := r.Game.Ranking(r.Options)
	l.query(func(db *storage.DB) (err error) {
		standings, err = db.Standings(storage.Contest{
			Game: r.Game.ID, Variant: r.Record.Variant, Daily: daily, Measure: measure.Name, Lower: measure.Lower,
		})
		return err
	})
	return standings
}

func (l *Lobby) puzzleRanges(r *round.Round) (ranges map[string]storage.Range) {
	if content := r.Record.Content; content != "" {
		l.query(func(db *storage.DB) error {
			all, err := db.PuzzleBests(l.Player, r.Game.ID, content)
			ranges = all[content]
			return err
		})
	}
	return ranges
}

func best(span storage.Range, measure games.Measure) storage.Mark {
	if measure.Lower {
		return span.Lowest
	}
	return span.Highest
}

// A Placing is how a finished round compares with others.
type Placing struct {
	Rank, Players int   // of the player, in the round's standings; 0 if it is in none
	Leader        Feat  // the best of the other players there, if there are any
	Earlier       *Feat // the player's own, if the rank is owed to that and not to this round

	Record   bool // there was a record, and the round broke it
	Personal bool // there was a best of the player's own, and the round broke that

	Bests []Feat // the player's own in this puzzle, if they have won it before
}

// Place compares a round that is finished and saved.
func (l *Lobby) Place(r *round.Round) (placing Placing) {
	switch {
	case r.Record.ID == 0 || r.Unsaved() || r.Record.Assisted || r.Versus():
	case ranked(r.Record):
		placing = l.placeInStandings(r)
	case r.Outcome() == storage.Won:
		placing = l.placeInPuzzle(r)
	}
	return placing
}

func (l *Lobby) placeInStandings(r *round.Round) (placing Placing) {
	result := r.Record
	if wonAt := r.WonAt(); wonAt > 0 {
		result.Elapsed = wonAt
	}
	feat, has := FeatOf(result, r.Game.Ranking(r.Options))
	if !has {
		return placing
	}
	isOwn := func(s storage.Standing) bool { return s.Player == l.Player }
	standings := l.standings(r, "")
	others := slices.DeleteFunc(slices.Clone(standings), isOwn)
	var earlier []storage.Mark
	l.query(func(db *storage.DB) (err error) {
		earlier, err = db.Series(l.Player, r.Game.ID, r.Record.Variant, feat.Measure.Name)
		return err
	})
	earlier = slices.DeleteFunc(earlier, func(m storage.Mark) bool { return m.Round == r.Record.ID })
	ownBest := !slices.ContainsFunc(earlier, func(m storage.Mark) bool { return !feat.Beats(m.Value) })
	placing.Personal = ownBest && len(earlier) > 0
	placing.Record = placing.Personal && len(others) == 0 || ownBest && len(others) > 0 && feat.Beats(others[0].Value)

	if r.Record.Daily != "" {
		standings = l.standings(r, r.Record.Daily)
	}
	for _, s := range slices.Backward(standings) {
		held := Feat{feat.Measure, s.Player, s.Value}
		if !isOwn(s) {
			placing.Leader = held
			continue
		}
		placing.Rank, placing.Players = s.Rank, len(standings)
		if held.Beats(feat.Value) {
			placing.Earlier = &held
		}
	}
	return placing
}

func (l *Lobby) placeInPuzzle(r *round.Round) (placing Placing) {
	ranges := l.puzzleRanges(r)
	bests := l.bestsOf(r.Game, r.Options, ranges)
	for _, feat := range bests {
		// Each end of a range belongs to the first round that reached it.
		span := ranges[feat.Measure.Name]
		if span.Lowest.Round != r.Record.ID || span.Highest.Round != r.Record.ID {
			placing.Bests = bests
			placing.Record = placing.Record || best(span, feat.Measure).Round == r.Record.ID
		}
	}
	return placing
}

// bestsOf picks a puzzle's bests: by the measure that makes a record, and by the game's own.
func (l *Lobby) bestsOf(game *registry.Game, options games.Options, ranges map[string]storage.Range) (bests []Feat) {
	if len(ranges) == 0 {
		return nil
	}
	for _, measure := range game.AllMeasures() {
		span, known := ranges[measure.Name]
		if known && (measure == game.Ranking(options) || slices.Contains(game.Measures, measure)) {
			bests = append(bests, Feat{measure, l.Player, best(span, measure).Value})
		}
	}
	return bests
}
