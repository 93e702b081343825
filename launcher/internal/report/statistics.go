package report

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// A Statistic describes the player's rounds in one game and set of options.
type Statistic struct {
	storage.Stats
	Drawn  int
	Left   int // begun and not finished; they are not among those played
	Record Record
}

// WinRate is from 0 to 1.
func (s Statistic) WinRate() float64 { return float64(s.Won) / float64(max(1, s.Played)) }

// Statistics returns those of one game, or with "" of all, in the order of the
// menu and its levels.
func (r Reporter) Statistics(game string) (all []Statistic, _ error) {
	if r.DB == nil {
		return nil, nil
	}
	records, err := r.Records(game)
	if err != nil {
		return nil, err
	}
	stats, err := r.DB.Stats(r.Player, game)
	if err != nil {
		return nil, err
	}
	undecided, err := r.DB.Undecided(r.Player)
	if err != nil {
		return nil, err
	}
	places := map[[2]string]int{}
	find := func(game, variant string, options map[string]string) *Statistic {
		key := [2]string{game, variant}
		if _, known := places[key]; !known {
			places[key] = len(all)
			all = append(all, Statistic{
				Stats:  storage.Stats{Game: game, Variant: variant, Options: options},
				Record: Record{Best: storage.Best{Game: game, Variant: variant, Options: options}},
			})
		}
		return &all[places[key]]
	}
	for _, record := range records {
		find(record.Game, record.Variant, record.Options).Record = record
	}
	for _, s := range stats {
		find(s.Game, s.Variant, s.Options).Stats = s
	}
	for _, u := range undecided {
		if game == "" || u.Game == game {
			s := find(u.Game, u.Variant, u.Options)
			s.Drawn, s.Left = u.Drawn, u.Left
		}
	}
	slices.SortStableFunc(all, func(a, b Statistic) int { return r.compareLevels(a.Record.Best, b.Record.Best) })
	return all, nil
}

// StatisticTable has a row for each statistic. Draws and rounds that were left
// have a column only if there are any.
func (r Reporter) StatisticTable(all []Statistic) Table {
	p := r.Printer
	t := Table{Columns: []output.Column{
		left(p.Word("Game")), left(p.Word("Level")), right(p.Word("Played")), right(p.Word("Wins")), right(p.Word("Draws")), right(p.Word("Left")),
		right(p.Word("Win rate")), right(p.Word("Streak/best")), right(p.Word("Record")), right(p.Word("Median")), left(p.Word("Latest")),
	}}
	for _, s := range all {
		game := r.Games.ByID(s.Game)
		rate, median := "-", "-"
		if s.Played > 0 {
			rate = fmt.Sprintf("%.0f%%", 100*s.WinRate())
		}
		if s.Won > 0 {
			median = text.Duration(s.MedianTime)
		}
		t.Rows = append(t.Rows, Row{Round: s.Record.Round, Cells: []string{
			r.title(s.Game), game.DescribeRecord(p, s.Options, s.Variant), strconv.Itoa(s.Played), strconv.Itoa(s.Won), unlessZero(s.Drawn), unlessZero(s.Left),
			rate, fmt.Sprintf("%d/%d", s.Streak, s.BestStreak), r.RecordText(s.Record), median, sparkline(s.Recent, game != nil && game.Scored, r.ASCII),
		}})
	}
	t.dropEmpty(5)
	t.dropEmpty(4)
	return t
}

func unlessZero(count int) string {
	if count == 0 {
		return ""
	}
	return strconv.Itoa(count)
}

// sparkline draws the latest scores, or else the latest times with x for no win.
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
