package pages

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// The tabs of the leaderboard.
const (
	pointsTab = iota
	gamesTab
	dailiesTab
	matchesTab
)

// A leaderboardView ranks the players. Its filters hold from tab to tab.
type leaderboardView struct {
	ui.List
	a *Arcade

	game    *registry.Game
	level   int    // among those of [report.Reporter.Levels]
	measure string // empty is what makes a record
	period  report.Period
	date    string
	arena   *registry.Game // of the matches; nil is all
}

func newLeaderboard(a *Arcade) *leaderboardView {
	v := &leaderboardView{a: a, game: cmp.Or(a.lobby.LastGame(), a.lobby.Games[0]), date: a.lobby.Today()}
	v.List = ui.List{Win: a.Window, Wide: true, Build: v.buildPage}
	return v
}

// openLeaderboard shows a game's standings, or with a date those of its daily.
func (a *Arcade) openLeaderboard(game *registry.Game, date string) {
	v := newLeaderboard(a)
	v.game, v.Tab = game, gamesTab
	if date != "" {
		v.date, v.Tab = date, dailiesTab
	}
	a.Push(v)
}

func (v *leaderboardView) buildPage() ui.Page {
	a, p, reporter := v.a, v.a.Printer, v.a.lobby.Reporter()
	query, filters := v.query(reporter)
	board, err := reporter.Leaderboard(query)
	a.check(err)
	if query.Game != nil && v.Tab != matchesTab {
		filters = slices.Insert(filters, 2, a.measureFilter(v.game, board.Measure, &v.measure))
	}
	page := ui.Page{
		Title: p.Word("Leaderboard"), Detail: board.Title, Filters: filters, Tips: []ui.Tip{},
		Tabs:  []string{pointsTab: p.Word("Points"), gamesTab: p.Word("Games"), dailiesTab: p.Word("Dailies"), matchesTab: p.Word("Matches")},
		Empty: p.Word("Nobody has a place here yet."),
	}
	if own, placed := board.Place(a.lobby.Player); placed {
		page.Figures = []ui.Figure{{Label: p.Word("Rank"), Value: p.Sprintf("%d of %d", own.Rank, len(board.Standings)), Tone: theme.Accent}}
	}
	table := reporter.BoardTable(board, 0)
	rows := tableRows(&page, table, func(row report.Row) {
		if row.Round != 0 {
			a.watch(a.lobby.WatchLeader(row.Round))
		}
	})
	v.addBars(&page, rows, board)
	if board.OfMatches {
		v.addRivals(rows, board, query)
	} else if board.Game != nil {
		page.Tips = append(page.Tips, a.KeyTip("enter", p.Word("replay")))
	}
	return page.With(rows)
}

// addBars shows how near each player is to the leader, in place of the rounds' IDs.
func (v *leaderboardView) addBars(page *ui.Page, rows []ui.Row, board report.Board) {
	const longest = 24
	columns := len(page.Heading)
	if board.Game != nil && !board.OfMatches {
		columns--
	}
	page.Heading, page.Numeric = page.Heading[:columns], page.Numeric[:columns]
	for i, standing := range board.Standings {
		part, whole := standing.Value, board.Standings[0].Value
		if board.Measure.Lower {
			part, whole = whole, part
		}
		length := longest
		if part != whole {
			length = int(longest * max(0, part) / max(whole, math.SmallestNonzeroFloat64))
		}
		rows[i].Columns = append(rows[i].Columns[:columns], strings.Repeat(v.a.Theme.Thumb, length))
	}
	page.Flexible = columns
}

// addRivals says for each row of matches how the player has done against that person.
func (v *leaderboardView) addRivals(rows []ui.Row, board report.Board, query report.Query) {
	rivals, err := v.a.lobby.Reporter().Rivals(query)
	v.a.check(err)
	for i, standing := range board.Standings {
		if own, met := rivals[standing.Player]; met {
			rows[i].Help = v.a.Printer.Sprintf("You against %s: %d won, %d drawn, %d lost", rows[i].Columns[1], own.Won, own.Drawn, own.Lost)
		}
	}
}

// query returns what the tab and its filters ask for, and those filters but for the measure's.
func (v *leaderboardView) query(reporter report.Reporter) (report.Query, []ui.Filter) {
	a, p := v.a, v.a.Printer
	period := ui.Filter{Key: "p", Help: p.Word("period"), Value: v.period.Words(p), Step: func(step int) {
		v.period = cycle(report.Periods(), v.period, step)
	}}
	game := a.gameFilter(a.lobby.Games, &v.game, func() { v.level, v.measure = 0, "" })
	switch v.Tab {
	case gamesTab:
		levels, err := reporter.Levels(v.game)
		a.check(err)
		v.level = (v.level + len(levels)) % len(levels)
		level := a.levelFilter(v.game, levels[v.level], "", &v.level)
		return report.Query{Game: v.game, Options: levels[v.level], By: v.measure, Period: v.period}, []ui.Filter{game, level, period}
	case dailiesTab:
		day := ui.Filter{Key: "p", Help: p.Word("earlier day"), Value: v.date, Backward: true, Step: func(step int) { v.date = a.addDays(v.date, step) }}
		return report.Query{Game: v.game, Daily: v.date, By: v.measure}, []ui.Filter{game, day}
	case matchesTab:
		arenas := slices.DeleteFunc(slices.Clone(a.lobby.Games), func(game *registry.Game) bool { return len(game.Seats) == 0 })
		arena := a.gameFilter(slices.Insert(arenas, 0, nil), &v.arena, func() {})
		return report.Query{Game: v.arena, By: report.ByMatches, Period: v.period}, []ui.Filter{arena, period}
	}
	return report.Query{Period: v.period}, []ui.Filter{period}
}

// addDays goes no further than today.
func (a *Arcade) addDays(date string, days int) string {
	return min(parseDate(date).AddDate(0, 0, days).Format(time.DateOnly), a.lobby.Today())
}

// parseDate reads a date that the launcher has spelt.
func parseDate(date string) time.Time {
	day, _ := time.Parse(time.DateOnly, date)
	return day
}
