package pages

import (
	"strconv"
	"time"

	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/storage"
)

const anyOutcome storage.Outcome = -1

// historyPage is how many rounds are read at a time.
const historyPage = 200

// A history lists the player's rounds, newest first.
type history struct {
	a        *Arcade
	game     string
	outcome  storage.Outcome
	finished bool // rounds that were begun and left are hidden

	reporter report.Reporter
	rounds   []storage.Round
	more     bool
}

// fill reads the rounds afresh, as far as the selected one and beyond.
func (h *history) fill(page ui.Page, game string, selected int) ui.Page {
	a, word := h.a, h.a.Printer.Word
	h.game, h.reporter, h.rounds = game, a.lobby.Reporter(), nil
	outcome, left := word("any outcome"), word("all rounds")
	if h.outcome != anyOutcome {
		outcome = report.Outcome(a.Printer, h.outcome)
	}
	if h.finished {
		left = word("finished only")
	}
	page.Filters = append(page.Filters,
		ui.Filter{Key: "o", Help: word("outcome"), Value: outcome, Step: func(step int) {
			h.outcome = cycle([]storage.Outcome{anyOutcome, storage.Won, storage.Lost, storage.Unfinished, storage.Drawn, storage.Ended}, h.outcome, step)
			h.finished = h.finished && h.outcome != storage.Unfinished
		}},
		ui.Filter{Key: "u", Help: word("finished"), Value: left, Step: func(int) { h.finished = !h.finished }})
	page.Heading = []string{word("When"), word("Game"), word("Level"), word("Result"), word("Time"), word("Points")}
	page.Numeric, page.Flexible = []bool{4: true, 5: true}, 2
	page.Tips = []ui.Tip{a.KeyTip("enter", word("open"))}
	page.Count, page.Row = h.load(selected+historyPage), h.row
	return page
}

// load reads further rounds, and returns how many there are then.
func (h *history) load(count int) int {
	filter := storage.Filter{Game: h.game, Finished: h.finished, Limit: count, Offset: len(h.rounds)}
	if h.outcome != anyOutcome {
		filter.Outcome = &h.outcome
	}
	for r, err := range h.reporter.History(filter) {
		if h.a.check(err) {
			h.rounds = append(h.rounds, r)
		}
	}
	h.more = len(h.rounds) == filter.Offset+count
	return len(h.rounds)
}

// describeRound is [report.Reporter.Detail], shortened for a column.
func describeRound(reporter report.Reporter, r storage.Round) string {
	if r.Daily != "" {
		return reporter.Printer.Sprintf("daily %s", r.Daily)
	}
	return reporter.Detail(r)
}

func (h *history) row(i int) ui.Row {
	a, p, r := h.a, h.a.Printer, h.rounds[i]
	game, points, started := a.lobby.Games.ByID(r.Game), "+"+strconv.Itoa(r.Points), a.lobby.Host.Local(r.Started)
	if r.Practice {
		points = h.reporter.Unpaid(r)
	}
	shown := ui.Row{Columns: []string{
		started.Format("01-02 15:04"), game.Title(p, r.Game), describeRound(h.reporter, r), report.Outcome(p, r.Outcome), text.Duration(r.Elapsed), points,
	}}
	shown.Help = a.Join(p.Sprintf("Round %d", r.ID), started.Format(time.DateOnly), p.Sprintf("moves: %d", r.Moves))
	if game != nil && game.Scored {
		shown.Help = a.Join(shown.Help, p.Sprintf("score %d", r.Score))
	}
	if r.Points > 0 {
		shown.Tone = theme.Good
	} else if r.Outcome == storage.Unfinished {
		shown.Tone = theme.Dim
	}
	if r.Closed {
		shown.Act, shown.Help = func() { a.watch(a.lobby.Watch(r.ID)) }, a.Join(shown.Help, p.Word("Enter replays it"))
	} else {
		shown.Act, shown.Help = func() { a.start(a.lobby.Resume(r.ID)) }, a.Join(shown.Help, p.Word("Enter resumes it"))
	}
	return shown
}
