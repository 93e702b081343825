package report

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// Seconds has exactly the digits of the milliseconds that are stored.
func Seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }

// Value spells a measure's value.
func Value(measure games.Measure, value float64) string {
	if measure.Name == games.Seconds {
		return text.Duration(time.Duration(math.Round(value*1000)) * time.Millisecond)
	}
	return strconv.FormatFloat(value, 'f', measure.Decimals, 64) + text.Clean(measure.Unit)
}

// Label names a measure. The game may be nil.
func Label(p i18n.Printer, game *registry.Game, measure games.Measure) string {
	if game != nil {
		p = p.For(game.Info)
	}
	return text.Clean(p.Word(cmp.Or(measure.Label, measure.Name)))
}

// Labelled spells a value with its measure's name, as in "Moves 33".
func Labelled(p i18n.Printer, game *registry.Game, measure games.Measure, value float64) string {
	return Label(p, game, measure) + " " + Value(measure, value)
}

// FindMeasure returns the game's measure that a player typed, by name or label.
func FindMeasure(p i18n.Printer, game *registry.Game, typed string) (games.Measure, error) {
	for _, measure := range game.AllMeasures() {
		if strings.EqualFold(typed, measure.Name) || strings.EqualFold(typed, Label(p, game, measure)) {
			return measure, nil
		}
	}
	return games.Measure{}, games.Errorf("%s has no measure %.24q; its measures are %s", game.ID, typed, strings.Join(Rankings(game), ", "))
}

// Rankings names all that a game's standings can go by.
func Rankings(game *registry.Game) (names []string) {
	for _, measure := range game.AllMeasures() {
		names = append(names, measure.Name)
	}
	if len(game.Seats) > 0 {
		names = append(names, ByMatches)
	}
	return names
}

// A Chart is one measure over a player's rounds at one level, oldest first.
type Chart struct {
	Title   string // as in "Minesweeper (expert): 3BV/s"
	Measure games.Measure
	Marks   []storage.Mark
}

// Chart follows a measure through the rounds that one of [Reporter.Records] covers.
func (r Reporter) Chart(record Record, measure games.Measure) (chart Chart, err error) {
	label := Label(r.Printer, r.Games.ByID(record.Game), measure)
	chart = Chart{Title: r.Printer.Sprintf("%s: %s", r.levelName(record.Game, record.Options, record.Variant), label), Measure: measure}
	if r.DB != nil {
		chart.Marks, err = r.DB.Series(r.Player, record.Game, record.Variant, measure.Name)
	}
	return chart, err
}

// levelName names a game with the options under which its records are kept.
func (r Reporter) levelName(game string, options games.Options, variant string) string {
	level := r.Games.ByID(game).DescribeRecord(r.Printer, options, variant)
	if level == "" {
		return r.title(game)
	}
	return r.Printer.Sprintf("%s (%s)", r.title(game), level)
}
