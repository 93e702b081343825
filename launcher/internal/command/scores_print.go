package command

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

func (s scoreboard) printHistory(finished bool) error {
	rounds := s.report.History(storage.Filter{Game: s.game, Limit: s.limit, Finished: finished})
	if s.format != asTable {
		return printScores(s, "rounds", rounds, s.roundFields, firstRoundFields)
	}
	out := bufio.NewWriter(s.stdout)
	table, empty := output.NewTable(s.Host.Env.Charset().Writer(out), s.report.HistoryColumns()...), true
	for stored, err := range rounds {
		if err == nil {
			err = table.Row(s.report.HistoryRow(stored).Cells...)
		}
		if err != nil {
			return err
		}
		empty = false
	}
	if empty {
		return s.printTable(report.Table{}, s.Printer.Sprintf("No rounds yet. Start one with: %s", s.playCommand()))
	}
	_ = table.Flush() // the buffer keeps its error
	if err := out.Flush(); err != nil {
		return err
	}
	return s.printLines("", s.totalLine())
}

func (s scoreboard) printBests() error {
	records, err := s.report.Records(s.game)
	if err != nil {
		return err
	}
	records = firstOf(slices.DeleteFunc(records, func(r report.Record) bool { return r.Round == 0 }), s.limit)
	if s.format != asTable {
		holders := func(yield func(storage.Round, error) bool) {
			for _, record := range records {
				if !yield(s.db.Round(record.Round)) {
					return
				}
			}
		}
		return printScores(s, "rounds", holders, s.roundFields, firstRoundFields)
	}
	table, err := s.report.RecordTable(records)
	if err != nil {
		return err
	}
	return s.printTable(table, s.Printer.Sprintf("No records yet. Win a round without help to set one: %s", s.playCommand()))
}

func (s scoreboard) printStats() error {
	stats, err := s.report.Statistics(s.game)
	if err != nil {
		return err
	}
	stats = firstOf(stats, s.limit)
	if s.format != asTable {
		return printScores(s, "stats", s.withBests(stats), s.statsFields, firstStatsFields)
	}
	none := s.Printer.Sprintf("No statistics yet. Finish a round without help to start them: %s", s.playCommand())
	return s.printTable(s.report.StatisticTable(stats), none)
}

// printTable prints none in place of a table that has no rows.
func (s scoreboard) printTable(table report.Table, none string) error {
	lines := table.Lines()
	if len(table.Rows) == 0 {
		lines = []string{none}
		if others := s.otherPlayers(); others != "" {
			lines = append(lines, s.Printer.Sprintf("Others who have played here (choose with --player): %s", others))
		}
	}
	return s.printLines(append(lines, "", s.totalLine())...)
}

func (s scoreboard) totalLine() string {
	return s.Printer.Sprintf("Points: %d in total for %s", s.total, s.Player)
}

func (s scoreboard) playCommand() string {
	return strings.TrimSpace(fmt.Sprintf("%s play %s", s.program.Name, s.game))
}

// otherPlayers helps somebody whose rounds are under another name.
func (s scoreboard) otherPlayers() string {
	if !s.Host.May.SwitchPlayer {
		return ""
	}
	players, err := s.report.Players()
	if err != nil || slices.Contains(players, s.Player) {
		return ""
	}
	return text.Truncate(strings.Join(players, ", "), 200)
}
