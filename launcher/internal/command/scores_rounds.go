package command

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/output"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

const minuteLayout = "2006-01-02 15:04"

func (s scoreboard) printHistory() error {
	p := s.Printer
	l := listing[storage.Round]{
		items: listed[storage.Round](nil), key: "rounds", fields: s.roundFields, cells: s.roundCells,
		columns: []output.Column{
			right("ID"), left(p.Word("Started")), left(p.Word("Game")), left(p.Word("Level")), left(p.Word("Result")),
			right(p.Word("Time")), right(p.Word("Score")), right(p.Word("Points")), left(""),
		},
		none: p.Sprintf("No rounds yet. Start one with: %s", s.playCommand()),
	}
	if s.db != nil {
		l.items = s.db.Rounds(storage.Filter{Player: s.Player, Game: s.game, Limit: s.limit})
	}
	return l.print(s)
}

func (s scoreboard) playCommand() string { return strings.TrimSpace("arcade play " + s.game) }

func (s scoreboard) roundFields(r storage.Round) []games.Field {
	return []games.Field{
		{Key: "id", Value: int(r.ID)},
		{Key: "game", Value: r.Game},
		{Key: "level", Value: s.Games.ByID(r.Game).LevelName(r.Options)},
		{Key: "options", Value: object(r.Options)},
		{Key: "outcome", Value: r.Outcome.String()},
		{Key: "points", Value: r.Points},
		{Key: "score", Value: r.Score},
		{Key: "practice", Value: r.Practice},
		{Key: "seconds", Value: seconds(r.Elapsed)},
		{Key: "moves", Value: r.Moves},
		{Key: "started", Value: r.Started.UTC().Format(time.RFC3339)},
		{Key: "daily", Value: r.Daily},
		{Key: "title", Value: r.Title},
	}
}

// seconds has exactly the digits of the milliseconds that are stored.
func seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }

func (s scoreboard) roundCells(r storage.Round) []string {
	p, game := s.Printer, s.Games.ByID(r.Game)
	outcome, score := lobby.OutcomeWord(p, r.Outcome), ""
	if r.Score != 0 || game != nil && game.Scored {
		score = strconv.Itoa(r.Score)
	}
	var notes []string
	if r.Practice {
		notes = append(notes, p.Word("practice"))
	}
	if r.Daily != "" {
		notes = append(notes, p.Word("daily"))
	}
	if r.Title != "" {
		notes = append(notes, text.Truncate(text.Clean(r.Title), 40))
	}
	return []string{
		strconv.FormatInt(r.ID, 10), r.Started.Local().Format(minuteLayout), game.Title(p, r.Game), game.Describe(p, r.Options),
		outcome, text.Duration(r.Elapsed), score, strconv.Itoa(r.Points), strings.Join(notes, ", "),
	}
}

// A record is a best time or score with the round that holds it.
type record struct {
	storage.Round
	text games.Text
}

func (s scoreboard) printBests() error {
	p := s.Printer
	records, err := s.records()
	if err != nil {
		return err
	}
	return listing[record]{
		items:  listed(arrange(s, records, func(r record) variant { return variant{r.Game, r.Options} })),
		key:    "rounds",
		fields: func(r record) []games.Field { return s.roundFields(r.Round) },
		columns: []output.Column{
			left(p.Word("Game")), left(p.Word("Level")), right(p.Word("Record")), right("ID"), left(p.Word("Started")),
		},
		cells: func(r record) []string {
			game := s.Games.ByID(r.Game)
			return []string{
				game.Title(p, r.Game), game.DescribeRecord(p, r.Options, r.Variant), p.Text(r.text),
				strconv.FormatInt(r.ID, 10), r.Started.Local().Format(minuteLayout),
			}
		},
		none: p.Sprintf("No records yet. Win a round without help to set one: %s", s.playCommand()),
	}.print(s)
}

func (s scoreboard) records() (records []record, _ error) {
	if s.db == nil {
		return nil, nil
	}
	bests, err := s.db.Bests(s.Player)
	if err != nil {
		return nil, err
	}
	for _, best := range slices.DeleteFunc(bests, func(b storage.Best) bool { return s.game != "" && b.Game != s.game }) {
		game := s.Games.ByID(best.Game)
		id, text := best.TimeRound, lobby.RecordText(game, best)
		switch {
		case game == nil && id == 0:
			id, text = best.ScoreRound, games.Textf("%d", best.Score)
		case game != nil && game.Scored:
			id = best.ScoreRound
		}
		if id == 0 {
			continue
		}
		holder, err := s.db.Round(id)
		if err != nil {
			return nil, err
		}
		records = append(records, record{holder, text})
	}
	return records, nil
}
