package pages

import (
	"slices"
	"strconv"
	"time"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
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
	ui.List
	a       *Arcade
	tab     scoresTab
	game    string // "" is all
	outcome storage.Outcome

	rounds   []storage.Round
	more     bool
	earnings []int
}

func newScores(a *Arcade) ui.View {
	v := &scoresView{a: a, outcome: anyOutcome}
	v.List = ui.List{Win: a.Window, Wide: true, Build: v.buildPage, Banner: v.drawTabs, Other: v.scoresKey}
	return v
}

func (v *scoresView) scoresKey(k ui.Key) bool {
	tabs := []scoresTab{historyTab, recordsTab, chartTab}
	switch action := v.a.MenuAction(k); {
	case action == keymap.Next || action == keymap.Right:
		v.tab = cycle(tabs, v.tab, 1)
	case action == keymap.Previous || action == keymap.Left:
		v.tab = cycle(tabs, v.tab, -1)
	case k.Name == "g":
		v.game = cycle(append([]string{""}, v.a.lobby.Games.IDs()...), v.game, 1)
	case k.Name == "o" && v.tab == historyTab:
		v.outcome = cycle([]storage.Outcome{anyOutcome, storage.Won, storage.Lost, storage.Unfinished}, v.outcome, 1)
	default:
		return false
	}
	v.switchTo(v.tab)
	return true
}

func (v *scoresView) switchTo(tab scoresTab) {
	v.tab, v.Selected, v.rounds = tab, 0, nil
	v.Refresh()
}

func (v *scoresView) buildPage() ui.Page {
	a, p := v.a, v.a.Printer
	game := p.Word("all games")
	if v.game != "" {
		game = a.lobby.Games.ByID(v.game).Title(p, v.game)
	}
	pg := ui.Page{
		Title: p.Word("Scores"), Detail: a.lobby.Player, Flexible: 2,
		Figures: []ui.Figure{{Label: p.Word("Points:"), Value: strconv.Itoa(a.lobby.Total(nil)), Tone: theme.Accent}},
		Empty:   p.Word("Nothing here yet. Play a round!"),
		Tips:    []ui.Tip{a.ActionTip(a.Keys, keymap.Next, p.Word("next tab"))},
	}
	switch v.tab {
	case historyTab:
		pg.Tips = append(pg.Tips, a.KeyTip("enter", p.Word("open")), a.KeyTip("g", game), a.KeyTip("o", v.outcomeLabel()))
		return v.history(pg)
	case recordsTab:
		pg.Tips = append(pg.Tips, a.KeyTip("enter", p.Word("watch the best")), a.KeyTip("g", game))
		return v.records(pg)
	}
	a.lobby.Read(func(db *storage.DB) (err error) {
		v.earnings, err = db.Earnings(a.lobby.Player, chartSamples)
		return err
	})
	pg.Empty = p.Word("No points yet. Win a round!")
	return pg.With(nil)
}

func (v *scoresView) outcomeLabel() string {
	if v.outcome == anyOutcome {
		return v.a.Printer.Word("any outcome")
	}
	return lobby.OutcomeWord(v.a.Printer, v.outcome)
}

func (v *scoresView) history(pg ui.Page) ui.Page {
	word := v.a.Printer.Word
	loaded := max(len(v.rounds), historyPage)
	v.rounds = nil
	v.load(loaded)
	pg.Heading = []string{word("When"), word("Game"), word("Level"), word("Result"), word("Time"), word("Points")}
	pg.Count, pg.Row = len(v.rounds), v.historyRow
	return pg
}

func (v *scoresView) load(count int) {
	filter := storage.Filter{Player: v.a.lobby.Player, Game: v.game, Limit: count, Offset: len(v.rounds)}
	if v.outcome != anyOutcome {
		filter.Outcome = &v.outcome
	}
	v.a.lobby.Read(func(db *storage.DB) error {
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

func (v *scoresView) historyRow(i int) ui.Row {
	a, p, r := v.a, v.a.Printer, v.rounds[i]
	game, points := a.lobby.Games.ByID(r.Game), "+"+strconv.Itoa(r.Points)
	if r.Practice {
		points = p.Word("practice")
	}
	shown := ui.Row{Columns: []string{
		r.Started.Local().Format("01-02 15:04"), game.Title(p, r.Game), a.describeRound(r), lobby.OutcomeWord(p, r.Outcome), text.Duration(r.Elapsed), points,
	}}
	shown.Help = a.Join(p.Sprintf("Round %d", r.ID), r.Started.Local().Format(time.DateOnly), p.Sprintf("moves: %d", r.Moves))
	if game != nil && game.Scored {
		shown.Help = a.Join(shown.Help, p.Sprintf("score %d", r.Score))
	}
	if r.Points > 0 {
		shown.Tone = theme.Good
	}
	if r.Closed {
		shown.Act, shown.Help = func() { a.watch(a.lobby.Watch(r.ID)) }, a.Join(shown.Help, p.Word("Enter replays it"))
	} else {
		shown.Act, shown.Help = func() { a.start(a.lobby.Resume(r.ID)) }, a.Join(shown.Help, p.Word("Enter resumes it"))
	}
	return shown
}

func (v *scoresView) records(pg ui.Page) ui.Page {
	a, p := v.a, v.a.Printer
	bests := slices.DeleteFunc(a.lobby.Bests(), func(best storage.Best) bool { return best.Played == 0 || v.game != "" && best.Game != v.game })
	rank := func(best storage.Best) int {
		game, place := a.lobby.Games.ByID(best.Game), slices.Index(a.lobby.Games.IDs(), best.Game)
		if game == nil {
			return 1 << 30
		}
		return place<<10 + slices.Index(game.LevelNames(), game.LevelName(best.Options))&0xff
	}
	slices.SortStableFunc(bests, func(x, y storage.Best) int { return rank(x) - rank(y) })
	var rows []ui.Row
	for _, best := range bests {
		game, holder := a.lobby.Games.ByID(best.Game), best.TimeRound
		if game != nil && game.Scored {
			holder = best.ScoreRound
		}
		rows = append(rows, ui.Row{
			Columns: []string{game.Title(p, best.Game), game.DescribeRecord(p, best.Options, best.Variant), strconv.Itoa(best.Played), strconv.Itoa(best.Won), p.Text(lobby.RecordText(game, best))},
			Act: func() {
				if holder != 0 {
					a.watch(a.lobby.Watch(holder))
				}
			},
		})
	}
	pg.Heading, pg.Flexible = []string{p.Word("Game"), p.Word("Level"), p.Word("Played"), p.Word("Won"), p.Word("Best")}, 1
	return pg.With(rows)
}

func (v *scoresView) Draw(f *ui.Frame) {
	if v.tab == historyTab && v.more && v.Selected+f.H > len(v.rounds) {
		v.load(historyPage)
		v.Count = len(v.rounds)
	}
	if v.tab != chartTab || len(v.earnings) == 0 {
		v.List.Draw(f)
		return
	}
	v.Empty = ""
	v.List.Draw(f)
	drawChart(f, ui.Rect{X: 2, Y: 4, W: f.W - 4, H: f.H - 7}.Centered(120, 30), v.earnings, v.a.Printer.Word("Points so far, from your first round to your last"))
}

func (v *scoresView) drawTabs(f *ui.Frame, area ui.Rect) int {
	const height = 3
	if f == nil {
		return min(area.H, height)
	}
	word := v.a.Printer.Word
	labels := []string{historyTab: word("History"), recordsTab: word("Records"), chartTab: word("Chart")}
	width := 0
	for _, label := range labels {
		width = max(width, text.Width(label)+4)
	}
	for tab, label := range labels {
		place, style := ui.Rect{X: (area.W-len(labels)*(width+1))/2 + tab*(width+1), Y: area.Y + area.H/2, W: width, H: 1}, f.Theme.UI(theme.Dim, theme.Card)
		if scoresTab(tab) == v.tab {
			style = f.Theme.UI(theme.Plain, theme.Selected).With(theme.Bold)
		}
		f.Fill(place, " ", style)
		f.Center(place, place.Y, label, style)
		f.AddButton(place, func() { v.switchTo(scoresTab(tab)) })
	}
	return height
}
