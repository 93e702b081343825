package command

import (
	"fmt"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/storage"
)

func (s scoreboard) printStats() (err error) {
	p := s.Printer
	var stats []storage.Stats
	if s.db != nil {
		if stats, err = s.db.Stats(s.Player, s.game); err != nil {
			return err
		}
	}
	return listing[storage.Stats]{
		items: listed(arrange(s, stats, func(s storage.Stats) variant { return variant{s.Game, s.Options} })),
		key:   "stats", fields: s.statsFields, cells: s.statsCells,
		columns: []output.Column{
			left(p.Word("Game")), left(p.Word("Level")), right(p.Word("Played")), right(p.Word("Wins")), right(p.Word("Win rate")),
			right(p.Word("Streak/best")), right(p.Word("Record")), right(p.Word("Median")), left(p.Word("Latest")),
		},
		none: p.Sprintf("No statistics yet. Finish a round without help to start them: %s", s.playCommand()),
	}.print(s)
}

func (s scoreboard) statsFields(stats storage.Stats) []games.Field {
	var best, median any
	if stats.Won > 0 {
		best, median = seconds(stats.BestTime), seconds(stats.MedianTime)
	}
	return []games.Field{
		{Key: "game", Value: stats.Game},
		{Key: "level", Value: s.Games.ByID(stats.Game).LevelName(stats.Options)},
		{Key: "options", Value: object(stats.Options)},
		{Key: "files", Value: registry.IsFileKey(stats.Variant)},
		{Key: "played", Value: stats.Played},
		{Key: "won", Value: stats.Won},
		{Key: "win_rate", Value: rounded(winRate(stats))},
		{Key: "streak", Value: stats.Streak},
		{Key: "best_streak", Value: stats.BestStreak},
		{Key: "best_seconds", Value: best},
		{Key: "median_seconds", Value: median},
		{Key: "best_score", Value: stats.BestScore},
	}
}

func winRate(stats storage.Stats) float64 { return float64(stats.Won) / float64(max(1, stats.Played)) }

func (s scoreboard) statsCells(stats storage.Stats) []string {
	p, game := s.Printer, s.Games.ByID(stats.Game)
	scored := game != nil && game.Scored
	best, median := "-", "-"
	if stats.Won > 0 {
		best, median = text.Duration(stats.BestTime), text.Duration(stats.MedianTime)
	}
	if scored {
		best = strconv.Itoa(stats.BestScore)
	}
	return []string{
		game.Title(p, stats.Game), game.DescribeRecord(p, stats.Options, stats.Variant), strconv.Itoa(stats.Played), strconv.Itoa(stats.Won),
		fmt.Sprintf("%.0f%%", 100*winRate(stats)), fmt.Sprintf("%d/%d", stats.Streak, stats.BestStreak), best, median,
		sparkline(stats.Recent, scored, s.Theme == theme.ASCII || i18n.Charset() != "UTF-8"),
	}
}

// sparkline draws the latest scores, or else the latest times with x for a loss.
func sparkline(results []storage.Result, scored, ascii bool) string {
	values := make([]int, len(results))
	for i, result := range results {
		if scored {
			values[i] = result.Score
		} else if result.Won {
			values[i] = int(result.Elapsed.Milliseconds())
		}
	}
	bars := []rune(text.Sparkline(values, ascii))
	for i, result := range results {
		if !scored && !result.Won {
			bars[i] = 'x'
		}
	}
	return string(bars)
}
