package storage

import (
	"encoding/json"
	"maps"
	"math"
	"time"
)

// The measures that every game has, beside those in [Round.Measures].
const (
	Seconds = "seconds" // the time of a win
	Score   = "score"   // a Score that is not 0
)

// measures returns all the figures of a result, given the game's own.
func (r Result) measures(own map[string]float64) map[string]float64 {
	all := map[string]float64{}
	maps.Copy(all, own)
	if r.Won {
		all[Seconds] = float64(r.Elapsed.Milliseconds()) / 1000
	}
	if r.Score != 0 {
		all[Score] = float64(r.Score)
	}
	return all
}

// mark enters a result's measures under its record, for charts and standings.
func (c *conn) mark(record int64, r Round, result Result) error {
	ranked := r.Title == "" && !r.Late // a puzzle from a file may be as easy as it likes
	for name, value := range result.measures(r.Measures) {
		err := c.exec("REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?)", record, name, r.Started.UnixMilli(), r.ID, value, ranked)
		if err != nil {
			return err
		}
	}
	return nil
}

// A Mark is the value of one measure in one round.
type Mark struct {
	Round   int64
	Started time.Time
	Value   float64
}

const marksOfRecord = ` FROM marks WHERE record = (SELECT id FROM records WHERE player = ? AND game = ? AND variant = ?) AND measure = ?`

// Series returns a measure over the rounds that the player's records cover in
// one variant of a game, oldest first.
func (db *DB) Series(player, game, variant, measure string) (series []Mark, err error) {
	var m Mark
	var started int64
	err = db.survey(func(c *conn) error {
		return c.each("SELECT round, started, value"+marksOfRecord+" ORDER BY started, round",
			[]any{player, game, variant, measure}, []any{&m.Round, &started, &m.Value}, func() {
				m.Started = time.UnixMilli(started)
				series = append(series, m)
			})
	})
	return series, err
}

// Peak returns the first of the highest marks in a [DB.Series], or of the lowest.
// It is zero if there is none.
func (db *DB) Peak(player, game, variant, measure string, lowest bool) (peak Mark, err error) {
	var started int64
	err = db.use(func(c *conn) error {
		return c.each("SELECT round, started, "+bestValue(lowest)+marksOfRecord+" HAVING count(*)",
			[]any{player, game, variant, measure}, []any{&peak.Round, &started, &peak.Value}, func() { peak.Started = time.UnixMilli(started) })
	})
	return peak, err
}

// bestValue is an aggregate beside which SQLite gives the other columns of the
// first row that attains it.
func bestValue(lowest bool) string {
	if lowest {
		return "min(value)"
	}
	return "max(value)"
}

// A Range holds the first rounds to reach the two extremes of a measure.
type Range struct{ Lowest, Highest Mark }

// PuzzleBests returns the range of each measure, by puzzle and then by name, over
// the player's unassisted wins in a game. A puzzle won again counts, though it
// is practice. Puzzles go by their Content; one that is not empty selects that alone.
func (db *DB) PuzzleBests(player, game, content string) (map[string]map[string]Range, error) {
	bests := map[string]map[string]Range{}
	for r, err := range db.Rounds(Filter{Player: player, Game: game, Content: content, Outcome: new(Won), OldestFirst: true}) {
		if err != nil {
			return nil, err
		}
		if r.Assisted || r.Content == "" || r.Opponent != "" {
			continue
		}
		if bests[r.Content] == nil {
			bests[r.Content] = map[string]Range{}
		}
		for name, value := range (Result{true, r.Elapsed, r.Score}).measures(r.Measures) {
			span, known := bests[r.Content][name]
			if !known || value < span.Lowest.Value {
				span.Lowest = Mark{r.ID, r.Started, value}
			}
			if !known || value > span.Highest.Value {
				span.Highest = Mark{r.ID, r.Started, value}
			}
			bests[r.Content][name] = span
		}
	}
	return bests, nil
}

// finite returns a copy without the values that JSON cannot hold, such as a rate
// over no time. It is nil if that leaves none.
func finite(measures map[string]float64) map[string]float64 {
	kept := maps.Clone(measures)
	maps.DeleteFunc(kept, func(_ string, value float64) bool { return math.IsNaN(value) || math.IsInf(value, 0) })
	if len(kept) == 0 {
		return nil
	}
	return kept
}

func encodeMeasures(measures map[string]float64) string {
	kept := finite(measures)
	if kept == nil {
		return "{}"
	}
	text, _ := json.Marshal(kept) // finite numbers always encode
	return string(text)
}

// decodeMeasures gives none for a round that awaits them, or was spoilt by hand.
func decodeMeasures(text string) (measures map[string]float64) {
	if len(text) <= len("{}") || json.Unmarshal([]byte(text), &measures) != nil {
		return nil
	}
	return measures
}
