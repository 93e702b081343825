package plain

import (
	"strconv"

	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

func (s *session) showScores() {
	const most = 10
	var rounds, records [][]string
	s.Read(func(db *storage.DB) error {
		for stored, err := range db.Rounds(storage.Filter{Player: s.Player, Limit: most}) {
			if err != nil {
				return err
			}
			pay := s.p.Sprintf("%d points", stored.Points)
			if stored.Practice && stored.Points == 0 {
				pay = s.p.Word("practice")
			}
			rounds = append(rounds, []string{
				strconv.FormatInt(stored.ID, 10), s.roundName(stored), lobby.OutcomeWord(s.p, stored.Outcome), text.Duration(stored.Elapsed), pay,
			})
		}
		return nil
	})
	if len(rounds) == 0 {
		s.say("No rounds yet: pick a game to play one.")
		return
	}
	s.say("Latest rounds (arcade scores lists them all):")
	s.out.table(rounds)
	for _, best := range s.Bests() {
		if record := lobby.RecordText(s.Games.ByID(best.Game), best); record.Format != "" {
			game := s.Games.ByID(best.Game)
			records = append(records, []string{
				game.Title(s.Printer, best.Game), game.DescribeRecord(s.Printer, best.Options, best.Variant),
				s.p.Text(record), s.p.Sprintf("won %d of %d", best.Won, best.Played),
			})
		}
	}
	if len(records) > 0 {
		s.say("Records:")
		s.out.table(records)
	}
}

// roundName names a round by its game and by what sets it apart.
func (s *session) roundName(record storage.Round) string {
	game := s.Games.ByID(record.Game)
	name, detail := game.Title(s.Printer, record.Game), game.Describe(s.Printer, record.Options)
	switch {
	case record.Title != "":
		detail = text.Truncate(text.Clean(record.Title), pageWidth/2)
	case record.Daily != "":
		detail = s.p.Sprintf("the daily of %s", record.Daily)
	case detail == "":
		return name
	}
	return s.p.Sprintf("%s (%s)", name, detail)
}
