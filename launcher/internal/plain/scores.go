package plain

import (
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// listedRows is the length of a list of rounds or of players.
const listedRows = 10

func (s *session) showScores() error {
	reporter := s.Reporter()
	var rows [][]string
	for stored, err := range reporter.History(storage.Filter{Limit: listedRows}) {
		if err != nil {
			return err
		}
		pay := s.p.Sprintf("%d points", stored.Points)
		if stored.Points == 0 && (stored.Practice || stored.Opponent != "") {
			pay = reporter.Unpaid(stored)
		}
		rows = append(rows, []string{
			strconv.FormatInt(stored.ID, 10), reporter.Name(stored), report.Outcome(s.p, stored.Outcome), text.Duration(stored.Elapsed), pay,
		})
	}
	if len(rows) == 0 {
		s.say("No rounds yet: pick a game to play one.")
		return nil
	}
	s.say("Latest rounds (arcade scores lists them all):")
	s.out.table(rows)
	return s.showRecords(reporter)
}

func (s *session) showRecords(reporter report.Reporter) error {
	records, err := reporter.Records("")
	var rows [][]string
	for _, record := range records {
		if game := s.Games.ByID(record.Game); record.Round != 0 {
			rows = append(rows, []string{
				game.Title(s.Printer, record.Game), game.DescribeRecord(s.Printer, record.Options, record.Variant),
				record.Text(), s.p.Sprintf("won %d of %d", record.Won, record.Played),
			})
		}
	}
	if len(rows) > 0 {
		s.say("Records:")
		s.out.table(rows)
	}
	return err
}

// showLeaderboard takes the rest of the line: a game, and then in any order a
// level or daily with its date, a measure and a period.
func (s *session) showLeaderboard() error {
	reporter := s.Reporter()
	var query report.Query
	for len(s.pending) > 0 {
		word := s.pending[0]
		s.pending = s.pending[1:]
		if err := s.narrow(&query, word); err != nil {
			return err
		}
	}
	board, err := reporter.Leaderboard(query)
	if err != nil {
		return err
	}
	s.out.line(board.Title)
	if len(board.Standings) == 0 {
		s.say("Nobody has a place here yet.")
		return nil
	}
	s.out.indented(reporter.BoardTable(board, listedRows).Lines())
	return nil
}

func (s *session) narrow(query *report.Query, word string) (err error) {
	if query.Game != nil {
		if level, unknown := query.Game.FindLevel(word); unknown == nil {
			query.Options, err = query.Game.Resolve(level.Options)
			return err
		}
	}
	period, unknown := report.ParsePeriod(word)
	switch {
	case unknown == nil:
		query.Period = period
	case query.Game != nil && s.is(word, "daily"):
		query.Daily, err = s.Reporter().ParseDate(s.takeDate())
	case query.Game != nil || word == report.ByMatches || word == report.ByPoints:
		query.By = word
	default:
		query.Game, err = s.findGame(word)
	}
	return err
}

func (s *session) shareLatest() error {
	for latest, err := range s.Reporter().History(storage.Filter{Finished: true, Limit: 1}) {
		if err != nil {
			return err
		}
		return s.printShare(s.ShareStored(latest), nil)
	}
	return games.Errorf("there is no finished round to share")
}

func (s *session) printShare(lines []string, err error) error {
	if err == nil {
		s.out.lines(strings.Join(lines, "\n"))
	}
	return err
}

// roundName needs no database, which a fresh round has not opened yet.
func (s *session) roundName(record storage.Round) string {
	return s.ReporterOf(nil).Name(record)
}
