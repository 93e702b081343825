package command

import (
	"iter"
	"slices"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/storage"
)

// Scripts may count CSV's columns, so those of the first release keep their
// places: its fields, and then the player. Later fields follow.
const (
	firstRoundFields = 13
	firstStatsFields = 12
)

func printScores[T any](s scoreboard, key string, items iter.Seq2[T, error], fields func(T) []games.Field, playerColumn int) error {
	player := games.Field{Key: "player", Value: s.Player}
	return listing[T]{
		about: []games.Field{player, {Key: "total", Value: s.total}}, key: key, items: items, fields: fields,
		columns: func(item T) []games.Field { return slices.Insert(fields(item), playerColumn, player) },
	}.print(s.app, s.format)
}

func (s scoreboard) roundFields(r storage.Round) []games.Field {
	return []games.Field{
		{Key: "id", Value: r.ID},
		{Key: "game", Value: r.Game},
		{Key: "level", Value: s.Games.ByID(r.Game).LevelName(r.Options)},
		{Key: "options", Value: object(r.Options)},
		{Key: "outcome", Value: r.Outcome.String()},
		{Key: "points", Value: r.Points},
		{Key: "score", Value: r.Score},
		{Key: "practice", Value: r.Practice},
		{Key: "seconds", Value: report.Seconds(r.Elapsed)},
		{Key: "moves", Value: r.Moves},
		{Key: "started", Value: r.Started.UTC().Format(time.RFC3339)},
		{Key: "daily", Value: r.Daily},
		{Key: "title", Value: r.Title},
		{Key: "measures", Value: object(r.Measures)},
		{Key: "assisted", Value: r.Assisted},
		{Key: "late", Value: r.Late},
		{Key: "seat", Value: r.Seat},
		{Key: "opponent", Value: r.Opponent},
	}
}

// A statistic has the player's best by each of the game's own measures beside it.
type statistic struct {
	report.Statistic
	bests map[string]float64
}

func (s scoreboard) withBests(all []report.Statistic) iter.Seq2[statistic, error] {
	return func(yield func(statistic, error) bool) {
		for _, stats := range all {
			records, err := s.report.AllRecords(stats.Record.Best)
			bests := map[string]float64{}
			for _, record := range records {
				if name := record.Measure.Name; name != games.Seconds && name != games.Score {
					bests[name] = record.Value
				}
			}
			if !yield(statistic{stats, bests}, err) {
				return
			}
		}
	}
}

func (s scoreboard) statsFields(stats statistic) []games.Field {
	var best, median any
	if stats.Won > 0 {
		best, median = report.Seconds(stats.BestTime), report.Seconds(stats.MedianTime)
	}
	return []games.Field{
		{Key: "game", Value: stats.Game},
		{Key: "level", Value: s.Games.ByID(stats.Game).LevelName(stats.Options)},
		{Key: "options", Value: object(stats.Options)},
		{Key: "files", Value: registry.IsFileKey(stats.Variant)},
		{Key: "played", Value: stats.Played},
		{Key: "won", Value: stats.Won},
		{Key: "win_rate", Value: rounded(stats.WinRate())},
		{Key: "streak", Value: stats.Streak},
		{Key: "best_streak", Value: stats.BestStreak},
		{Key: "best_seconds", Value: best},
		{Key: "median_seconds", Value: median},
		{Key: "best_score", Value: stats.BestScore},
		{Key: "drawn", Value: stats.Drawn},
		{Key: "left", Value: stats.Left},
		{Key: "best_measures", Value: stats.bests},
	}
}
