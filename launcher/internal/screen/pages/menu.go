package pages

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A menuView is the first screen. Its list has three parts: the rows about
// what waits for the player, the games by kind, and the other pages.
type menuView struct {
	todayList
	a *Arcade

	waiting int       // rows in the first part
	shelves []shelf   // the second part
	listed  []listing // the games, in the order of their rows
	places  []ui.Rect // of each row, as last drawn

	finder  finder
	preview preview
}

// secondDigit is how long the menu waits for one, so that 1 alone still opens the first game.
const secondDigit = 800 * time.Millisecond

// A shelf is the games of one kind.
type shelf struct {
	kind  string // translated
	games int
}

// A listing is a game with what the menu says of it.
type listing struct {
	game             *registry.Game
	summary, records string
}

func newMenu(a *Arcade) *menuView {
	v := &menuView{a: a, preview: preview{a: a}}
	v.now = a.lobby.Host.Today
	v.List = &ui.List{Win: a.Window, Build: v.buildPage, Other: v.menuKey, Quit: true, Patience: secondDigit, NoNumber: func(typed string) string {
		return a.Printer.Sprintf("There is no game %s: the numbers go from 1 to %d.", typed, len(a.lobby.Games))
	}}
	return v
}

// Show puts off the queries until the menu is drawn: a round that the command
// line starts should not wait for them.
func (v *menuView) Show(bool) {
	v.Page, v.finder = ui.Page{}, finder{}
	v.preview.stop()
}

// Close ends the work on a preview.
func (v *menuView) Close() { v.preview.stop() }

// ready builds the page, and selects the page that the player comes back from,
// or else the round to continue, or else the game picked last.
func (v *menuView) ready() {
	if v.Row != nil {
		return
	}
	page := v.Selected - v.waiting - len(v.listed)
	returning := v.listed != nil && page >= 0
	v.a.lobby.Retry()
	v.Refresh()
	last := v.a.lobby.LastGame()
	switch {
	case returning:
		v.Selected = v.waiting + len(v.listed) + page
	case v.Row(0).Tone == theme.Good:
		v.Selected = 0
	default:
		v.Selected = v.waiting + max(0, slices.IndexFunc(v.listed, func(l listing) bool { return l.game == last }))
	}
}

func (v *menuView) Draw(f *ui.Frame) {
	v.ready()
	v.todayList.Draw(f)
	if v.finder.open {
		v.drawFinder(f)
	}
}

func (v *menuView) Key(k ui.Key) {
	v.ready()
	if !v.HandOn(k) && !v.findKey(k) {
		v.List.Key(k)
	}
}

func (v *menuView) menuKey(k ui.Key) bool {
	switch v.a.MenuAction(k) {
	case keymap.Help:
		v.a.Push(newMenuHelp(v.a))
	case keymap.Find:
		v.find("")
	case keymap.Left:
		v.moveAcross(-1)
	case keymap.Right:
		v.moveAcross(1)
	default:
		return false
	}
	return true
}

// selectedGame is nil on the other rows.
func (v *menuView) selectedGame() *registry.Game {
	if i := v.Selected - v.waiting; 0 <= i && i < len(v.listed) {
		return v.listed[i].game
	}
	return nil
}

func (v *menuView) buildPage() ui.Page {
	a, p := v.a, v.a.Printer
	waiting := v.waitingRows()
	v.waiting = len(waiting)
	v.shelve()
	rows := slices.Concat(waiting, v.gameRows(), v.pageRows())
	page := ui.Page{
		Title: "arcade", Detail: p.Sprintf("Welcome, %s", text.Truncate(text.Clean(a.lobby.Player), 24)), Figures: a.pointFigures(), Body: v.drawBody,
		Tips: []ui.Tip{a.KeyTip("enter", p.Word("select")), a.ActionTip(a.Keys, keymap.Find, ""), a.ActionTip(a.Keys, keymap.Help, "")},
	}
	page.Count, page.Row = len(rows), func(i int) ui.Row {
		if a.guide != nil && i == v.waiting-1 {
			rows[i] = a.togetherRow() // it changes with what other people do
		}
		return v.unlessPassedOver(i, rows[i])
	}
	return page
}

// pointFigures has the player's points, and their rank if there are others.
func (a *Arcade) pointFigures() (figures []ui.Figure) {
	p := a.Printer
	rank, players, err := a.lobby.Reporter().Rank()
	if a.check(err) && players > 1 {
		figures = append(figures, ui.Figure{Label: p.Word("Rank"), Value: p.Sprintf("%d of %d", rank, players)})
	}
	return append(figures, ui.Figure{Value: p.Sprintf("Points: %d", a.lobby.Total(nil)), Tone: theme.Accent})
}

// waitingRows run across the columns of games, and so have room for a detail.
func (v *menuView) waitingRows() (rows []ui.Row) {
	a, p := v.a, v.a.Printer
	if unfinished, found := a.lobby.Unfinished(nil); found {
		rows = append(rows, a.continueRow(unfinished, a.lobby.Games.ByID(unfinished.Game).Title(p, unfinished.Game)))
	}
	done, streak := a.lobby.Dailies()
	dailies := p.Sprintf("%d of %d done today", len(done), len(a.lobby.Games))
	if streak > 0 {
		dailies = a.Join(dailies, p.Sprintf("%d-day streak", streak))
	}
	rows = append(rows, ui.Row{
		Key: a.hotkey(keymap.Daily), Columns: []string{p.Word("Daily"), dailies}, Act: func() { a.Push(newDailies(a)) },
		Help: p.Word("Everybody gets the same puzzles today. Finish one to keep the streak."),
	})
	if a.guide != nil {
		rows = append(rows, a.togetherRow())
	}
	return rows
}

// shelve groups the games. Kinds stand in the order of their first games.
func (v *menuView) shelve() {
	a := v.a
	records, err := a.lobby.Reporter().Records("")
	a.check(err)
	var kinds []string
	byKind := map[string][]listing{}
	for _, game := range a.lobby.Games {
		kind := cmp.Or(game.Kind, "Other")
		if byKind[kind] == nil {
			kinds = append(kinds, kind)
		}
		own := slices.DeleteFunc(slices.Clone(records), func(record report.Record) bool { return record.Game != game.ID })
		byKind[kind] = append(byKind[kind], listing{game, a.gameSummary(game, own), a.recordLine(game, own)})
	}
	v.shelves, v.listed = nil, nil
	for _, kind := range kinds {
		v.shelves = append(v.shelves, shelf{a.kindName(byKind[kind][0].game), len(byKind[kind])})
		v.listed = append(v.listed, byKind[kind]...)
	}
}

func (a *Arcade) kindName(game *registry.Game) string {
	if game.Kind == "" {
		return a.Printer.Word("Other")
	}
	return a.Printer.For(game.Info).Word(game.Kind)
}

func (v *menuView) gameRows() (rows []ui.Row) {
	a, p := v.a, v.a.Printer
	for _, l := range v.listed {
		tagline := p.For(l.game.Info).Word(l.game.Tagline)
		rows = append(rows, ui.Row{
			Key: strconv.Itoa(slices.Index(a.lobby.Games, l.game) + 1), Columns: []string{l.game.Title(p, l.game.ID), tagline, l.summary},
			Help: a.Join(cmp.Or(l.records, tagline), l.summary), Act: func() { a.Push(newLevels(a, l.game)) },
		})
	}
	return rows
}

func (v *menuView) pageRows() (rows []ui.Row) {
	a, p := v.a, v.a.Printer
	add := func(action keymap.Action, label, help string, open func() ui.View) {
		if a.offers(action) {
			rows = append(rows, ui.Row{Key: a.hotkey(action), Columns: []string{label}, Help: help, Act: func() { a.Push(open()) }})
		}
	}
	recent := p.Word("Open a puzzle, a collection or a replay")
	if files := a.lobby.RecentFiles(); len(files) > 0 {
		recent = p.Sprintf("Recent: %s", recentNames(files))
	}
	add(keymap.Leaders, p.Word("Leaderboard"), p.Word("Who leads in points, in each game and in the dailies"), func() ui.View { return newLeaderboard(a) })
	add(keymap.Scores, p.Word("Scores"), p.Word("History, replays, records and a chart"), func() ui.View { return newScores(a) })
	add(keymap.Files, p.Word("Files"), recent, func() ui.View { return v.spellOn(a.hotkey(keymap.Files), newFiles(a)) })
	add(keymap.Players, p.Word("Player"), p.Word("Each player has their own points, records and rounds."), func() ui.View { return newPlayers(a) })
	add(keymap.Settings, p.Word("Settings"), p.Word("Language, theme and keys"), func() ui.View { return newSettings(a) })
	return rows
}

// gameSummary sums up the player's rounds of a game in a few columns.
func (a *Arcade) gameSummary(game *registry.Game, records []report.Record) string {
	played, won, score := 0, 0, 0
	for _, record := range records {
		played, won, score = played+record.Played, won+record.Won, max(score, record.Score)
	}
	switch {
	case played == 0:
		return ""
	case game.Scored:
		return a.Printer.Sprintf("best %d", score)
	}
	return a.Printer.Sprintf("won %d of %d", won, played)
}

// recordLine lists a game's records at the levels played most.
func (a *Arcade) recordLine(game *registry.Game, records []report.Record) (line string) {
	const most, longestLevel = 2, 15 // so that the line fits under the least menu
	records = slices.DeleteFunc(slices.Clone(records), func(record report.Record) bool { return record.Round == 0 })
	slices.SortStableFunc(records, func(x, y report.Record) int { return y.Played - x.Played })
	for _, record := range records[:min(most, len(records))] {
		level := text.Truncate(game.DescribeRecord(a.Printer, record.Options, record.Variant), longestLevel)
		line = a.Join(line, strings.TrimSpace(level+" "+record.Text()))
	}
	if line == "" {
		return ""
	}
	return a.Printer.Sprintf("Records: %s", line)
}
