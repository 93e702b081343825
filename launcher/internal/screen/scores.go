package screen

import (
	"slices"
	"strconv"
	"time"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/storage"
)

type scoresTab int

const (
	historyTab scoresTab = iota
	recordsTab
	chartTab
)

const anyOutcome storage.Outcome = -1

// historyPage is how many rounds are read at a time.
const historyPage = 200

// A scoresView has the history, the records and the chart, as tabs.
type scoresView struct {
	listView
	tab     scoresTab
	game    string // "" is all
	outcome storage.Outcome

	rounds   []storage.Round
	more     bool
	earnings []int
}

func newScores(a *app) view {
	v := &scoresView{outcome: anyOutcome}
	v.listView = listView{a: a, wide: true, build: v.buildPage, banner: v.drawTabs, other: v.scoresKey}
	return v
}

func (v *scoresView) scoresKey(k key) bool {
	tabs := []scoresTab{historyTab, recordsTab, chartTab}
	switch action := v.a.menuAction(k); {
	case action == keymap.Next || action == keymap.Right:
		v.tab = cycle(tabs, v.tab, 1)
	case action == keymap.Previous || action == keymap.Left:
		v.tab = cycle(tabs, v.tab, -1)
	case k.name == "g":
		v.game = cycle(append([]string{""}, v.a.Games.IDs()...), v.game, 1)
	case k.name == "o" && v.tab == historyTab:
		v.outcome = cycle([]storage.Outcome{anyOutcome, storage.Won, storage.Lost, storage.Unfinished}, v.outcome, 1)
	default:
		return false
	}
	v.switchTo(v.tab)
	return true
}

func (v *scoresView) switchTo(tab scoresTab) {
	v.tab, v.selected, v.rounds = tab, 0, nil
	v.refresh()
}

func (v *scoresView) buildPage() page {
	a, p := v.a, v.a.Printer
	game := p.Word("all games")
	if v.game != "" {
		game = a.Games.ByID(v.game).Title(p, v.game)
	}
	pg := page{
		title: p.Word("Scores"), detail: a.Player, flexible: 2,
		figures: []figure{{p.Word("Points:"), strconv.Itoa(a.Total(nil)), theme.Accent}},
		empty:   p.Word("Nothing here yet. Play a round!"),
		tips:    []tip{a.actionTip(a.keys, keymap.Next, p.Word("next tab"))},
	}
	switch v.tab {
	case historyTab:
		pg.tips = append(pg.tips, a.keyTip("enter", p.Word("open")), a.keyTip("g", game), a.keyTip("o", v.outcomeLabel()))
		return v.history(pg)
	case recordsTab:
		pg.tips = append(pg.tips, a.keyTip("enter", p.Word("watch the best")), a.keyTip("g", game))
		return v.records(pg)
	}
	a.Read(func(db *storage.DB) (err error) {
		v.earnings, err = db.Earnings(a.Player, chartSamples)
		return err
	})
	pg.empty = p.Word("No points yet. Win a round!")
	return pg.with(nil)
}

func (v *scoresView) outcomeLabel() string {
	if v.outcome == anyOutcome {
		return v.a.Printer.Word("any outcome")
	}
	return lobby.OutcomeWord(v.a.Printer, v.outcome)
}

func (v *scoresView) history(pg page) page {
	word := v.a.Printer.Word
	loaded := max(len(v.rounds), historyPage)
	v.rounds = nil
	v.load(loaded)
	pg.heading = []string{word("When"), word("Game"), word("Level"), word("Result"), word("Time"), word("Points")}
	pg.count, pg.row = len(v.rounds), v.historyRow
	return pg
}

func (v *scoresView) load(count int) {
	filter := storage.Filter{Player: v.a.Player, Game: v.game, Limit: count, Offset: len(v.rounds)}
	if v.outcome != anyOutcome {
		filter.Outcome = &v.outcome
	}
	v.a.Read(func(db *storage.DB) error {
		for r, err := range db.Rounds(filter) {
			if err != nil {
				return err
			}
			v.rounds = append(v.rounds, r)
		}
		return nil
	})
	v.more = len(v.rounds) == filter.Offset+count
}

func (v *scoresView) historyRow(i int) row {
	a, p, r := v.a, v.a.Printer, v.rounds[i]
	game, points := a.Games.ByID(r.Game), "+"+strconv.Itoa(r.Points)
	if r.Practice {
		points = p.Word("practice")
	}
	shown := row{columns: []string{
		r.Started.Local().Format("01-02 15:04"), game.Title(p, r.Game), a.describeRound(r), lobby.OutcomeWord(p, r.Outcome), text.Duration(r.Elapsed), points,
	}}
	shown.help = a.join(p.Sprintf("Round %d", r.ID), r.Started.Local().Format(time.DateOnly), p.Sprintf("moves: %d", r.Moves))
	if game != nil && game.Scored {
		shown.help = a.join(shown.help, p.Sprintf("score %d", r.Score))
	}
	if r.Points > 0 {
		shown.tone = theme.Good
	}
	if r.Closed {
		shown.act, shown.help = func() { a.watchStored(r.ID) }, a.join(shown.help, p.Word("Enter replays it"))
	} else {
		shown.act, shown.help = func() { a.start(a.Resume(r.ID)) }, a.join(shown.help, p.Word("Enter resumes it"))
	}
	return shown
}

func (a *app) watchStored(id int64) {
	if _, tape, err := a.Load(id); err != nil {
		a.fail(err)
	} else {
		a.watch(tape)
	}
}

func (v *scoresView) records(pg page) page {
	a, p := v.a, v.a.Printer
	bests := slices.DeleteFunc(a.Bests(), func(best storage.Best) bool { return best.Played == 0 || v.game != "" && best.Game != v.game })
	rank := func(best storage.Best) int {
		game, place := a.Games.ByID(best.Game), slices.Index(a.Games.IDs(), best.Game)
		if game == nil {
			return 1 << 30
		}
		return place<<10 + slices.Index(game.LevelNames(), game.LevelName(best.Options))&0xff
	}
	slices.SortStableFunc(bests, func(x, y storage.Best) int { return rank(x) - rank(y) })
	var rows []row
	for _, best := range bests {
		game, holder := a.Games.ByID(best.Game), best.TimeRound
		if game != nil && game.Scored {
			holder = best.ScoreRound
		}
		rows = append(rows, row{
			columns: []string{game.Title(p, best.Game), game.DescribeRecord(p, best.Options, best.Variant), strconv.Itoa(best.Played), strconv.Itoa(best.Won), p.Text(lobby.RecordText(game, best))},
			act: func() {
				if holder != 0 {
					a.watchStored(holder)
				}
			},
		})
	}
	pg.heading, pg.flexible = []string{p.Word("Game"), p.Word("Level"), p.Word("Played"), p.Word("Won"), p.Word("Best")}, 1
	return pg.with(rows)
}

func (v *scoresView) draw(f *frame) {
	if v.tab == historyTab && v.more && v.selected+f.h > len(v.rounds) {
		v.load(historyPage)
		v.count = len(v.rounds)
	}
	if v.tab != chartTab || len(v.earnings) == 0 {
		v.listView.draw(f)
		return
	}
	v.empty = ""
	v.listView.draw(f)
	f.drawChart(rect{2, 4, f.w - 4, f.h - 7}.centered(120, 30), v.earnings, v.a.Printer.Word("Points so far, from your first round to your last"))
}

func (v *scoresView) drawTabs(f *frame, area rect) int {
	const height = 3
	if f == nil {
		return min(area.h, height)
	}
	word := v.a.Printer.Word
	labels := []string{historyTab: word("History"), recordsTab: word("Records"), chartTab: word("Chart")}
	width := 0
	for _, label := range labels {
		width = max(width, text.Width(label)+4)
	}
	for tab, label := range labels {
		place, style := rect{(area.w-len(labels)*(width+1))/2 + tab*(width+1), area.y + area.h/2, width, 1}, f.theme.UI(theme.Dim, theme.Card)
		if scoresTab(tab) == v.tab {
			style = f.theme.UI(theme.Plain, theme.Selected).With(theme.Bold)
		}
		f.fill(place, " ", style)
		f.center(place, place.y, label, style)
		f.addButton(place, func() { v.switchTo(scoresTab(tab)) })
	}
	return height
}
