package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/storage"
)

// A Record is the player's best in one game and set of options.
type Record struct {
	storage.Best
	Measure games.Measure // by which it is ranked
	Value   float64
	Round   int64 // the one that holds it; 0 if none does yet
}

// Text spells the record's value, or is empty.
func (r Record) Text() string {
	if r.Round == 0 {
		return ""
	}
	return Value(r.Measure, r.Value)
}

// Records returns those in one game, or with "" in all, in the order of the menu
// and its levels. A level that was played and never won is among them.
func (r Reporter) Records(game string) (records []Record, _ error) {
	if r.DB == nil {
		return nil, nil
	}
	bests, err := r.DB.Bests(r.Player)
	if err != nil {
		return nil, err
	}
	for _, best := range bests {
		if game != "" && best.Game != game {
			continue
		}
		record, err := r.Record(best)
		if err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	slices.SortStableFunc(records, func(a, b Record) int { return r.compareLevels(a.Best, b.Best) })
	return records, nil
}

// Record ranks one of the player's bests as its game does.
func (r Reporter) Record(best storage.Best) (Record, error) {
	game := r.Games.ByID(best.Game)
	measure := game.Ranking(best.Options)
	if game == nil && best.TimeRound == 0 {
		measure = games.Measure{Name: games.Score}
	}
	return r.recordBy(best, measure)
}

func (r Reporter) recordBy(best storage.Best, measure games.Measure) (Record, error) {
	switch {
	case measure.Name == games.Seconds:
		return Record{best, measure, Seconds(best.Time), best.TimeRound}, nil
	case measure.Name == games.Score:
		return Record{best, measure, float64(best.Score), best.ScoreRound}, nil
	case r.DB == nil:
		return Record{Best: best, Measure: measure}, nil
	}
	peak, err := r.DB.Peak(r.Player, best.Game, best.Variant, measure.Name, measure.Lower)
	return Record{best, measure, peak.Value, peak.Round}, err
}

// AllRecords returns a record for each of the game's measures that has one.
func (r Reporter) AllRecords(best storage.Best) (records []Record, _ error) {
	for _, measure := range r.Games.ByID(best.Game).AllMeasures() {
		record, err := r.recordBy(best, measure)
		if err != nil {
			return nil, err
		}
		if record.Round != 0 {
			records = append(records, record)
		}
	}
	return records, nil
}

// compareLevels orders by the menu and its levels. Unknown ones go last.
func (r Reporter) compareLevels(a, b storage.Best) int {
	place := func(names []string, name string) uint { return uint(slices.Index(names, name)) }
	game := r.Games.ByID(a.Game)
	if a.Game != b.Game || game == nil {
		ids := r.Games.IDs()
		return cmp.Or(cmp.Compare(place(ids, a.Game), place(ids, b.Game)), cmp.Compare(a.Game, b.Game))
	}
	levels := game.LevelNames()
	return cmp.Compare(place(levels, game.LevelName(a.Options)), place(levels, game.LevelName(b.Options)))
}

// RecordTable lists the records that a round holds, and beside each the player's
// bests by the game's other measures.
func (r Reporter) RecordTable(records []Record) (Table, error) {
	p := r.Printer
	t := Table{Columns: []output.Column{
		left(p.Word("Game")), left(p.Word("Level")), right(p.Word("Record")), right("ID"), left(p.Word("Started")), left(p.Word("Other bests")),
	}}
	for _, record := range records {
		if record.Round == 0 {
			continue
		}
		holder, err := r.DB.Round(record.Round)
		if err != nil {
			return t, err
		}
		others, err := r.otherBests(record)
		if err != nil {
			return t, err
		}
		t.Rows = append(t.Rows, Row{Round: record.Round, Cells: []string{
			r.title(record.Game), r.Games.ByID(record.Game).DescribeRecord(p, record.Options, record.Variant),
			r.RecordText(record), strconv.FormatInt(record.Round, 10), r.When(holder.Started), others,
		}})
	}
	t.dropEmpty(5)
	return t, nil
}

// RecordText spells a record, with its measure unless that goes without saying.
func (r Reporter) RecordText(record Record) string {
	if name := record.Measure.Name; record.Round == 0 || name == games.Seconds || name == games.Score {
		return cmp.Or(record.Text(), "-")
	}
	return Labelled(r.Printer, r.Games.ByID(record.Game), record.Measure, record.Value)
}

func (r Reporter) otherBests(record Record) (string, error) {
	game := r.Games.ByID(record.Game)
	all, err := r.AllRecords(record.Best)
	var others []string
	for _, other := range all {
		if other.Measure.Name != record.Measure.Name && game != nil {
			others = append(others, Labelled(r.Printer, game, other.Measure, other.Value))
		}
	}
	return strings.Join(others, ", "), err
}
