package pages

import (
	"cmp"
	"strconv"
	"time"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/storage"
)

// noStreakMark stands for the check where a daily was finished late or with help.
const noStreakMark = "~"

// dailyRow plays a game's puzzle of a day, and says how the player's attempt went.
func dailyRow(a *Arcade, game *registry.Game, date string, attempt storage.Round) ui.Row {
	p := a.Printer
	options, _ := game.Resolve(game.Daily) // the registry has checked it
	r := ui.Row{Columns: []string{game.Title(p, game.ID), game.Describe(p, options)}, Act: func() { a.start(a.lobby.DailyOn(game, date)) }}
	switch result := a.lobby.Reporter().DailyResult(attempt); {
	case attempt.Outcome != storage.Unfinished && !report.KeepsStreak(attempt):
		r.Columns[1] = noStreakMark + " " + result
	case attempt.Outcome != storage.Unfinished:
		r.Tone, r.Columns[1] = theme.Good, a.Theme.Check+" "+result
	case result != "":
		r.Columns[1] = a.Join(r.Columns[1], result)
	}
	return r
}

// A dailiesView lists one day's puzzles beside the calendar of its month.
type dailiesView struct {
	todayList
	a        *Arcade
	earlier  string // the date on show; empty is today, whichever that is
	calendar report.Calendar
}

func newDailies(a *Arcade) ui.View {
	v := &dailiesView{a: a}
	v.todayList = todayList{now: a.lobby.Host.Today, List: &ui.List{Win: a.Window, Build: v.buildPage, Aside: v.drawCalendar, Other: v.dailiesKey}}
	return v
}

func (v *dailiesView) date() string { return cmp.Or(v.earlier, v.a.lobby.Today()) }

// turnTo shows a day, or today for any later one.
func (v *dailiesView) turnTo(date string) {
	v.earlier = date
	if date >= v.a.lobby.Today() {
		v.earlier = ""
	}
	v.Refresh()
}

// turnMonth keeps the day of the month, if the other month has it.
func (v *dailiesView) turnMonth(step int) {
	day := parseDate(v.date())
	last := time.Date(day.Year(), day.Month()+time.Month(step)+1, 0, 0, 0, 0, 0, time.UTC)
	v.turnTo(last.AddDate(0, 0, min(0, day.Day()-last.Day())).Format(time.DateOnly))
}

func (v *dailiesView) dailiesKey(k ui.Key) bool {
	a := v.a
	switch action := a.MenuAction(k); {
	case action == keymap.Left:
		v.turnTo(a.addDays(v.date(), -1))
	case action == keymap.Right:
		v.turnTo(a.addDays(v.date(), 1))
	case k.Name == "[":
		v.turnMonth(-1)
	case k.Name == "]":
		v.turnMonth(1)
	case action == keymap.Daily:
		v.turnTo("")
	case action == keymap.Leaders:
		a.openLeaderboard(a.lobby.Games[v.Selected], v.date())
	default:
		return false
	}
	return true
}

func (v *dailiesView) buildPage() ui.Page {
	a, p, date := v.a, v.a.Printer, v.date()
	calendar, err := a.lobby.Reporter().Calendar(parseDate(date))
	a.check(err)
	v.calendar = calendar
	help := p.Word("Everybody gets the same puzzles today. Finish one to keep the streak.")
	tips := []ui.Tip{
		a.KeyTip("enter", p.Word("play")), {Key: a.Arrows(a.Keys, keymap.Left, keymap.Right), Help: p.Word("day")},
		{Key: "[]", Help: p.Word("month")}, a.ActionTip(a.Keys, keymap.Leaders, ""),
	}
	if v.earlier != "" {
		help = p.Word("An earlier day's puzzle pays, but counts for no streak and no standings.")
		tips = append(tips, a.ActionTip(a.Keys, keymap.Daily, p.Word("today")))
	}
	var rows []ui.Row
	for i, game := range a.lobby.Games {
		r := dailyRow(a, game, date, calendar.Days[parseDate(date).Day()-1].Attempts[game.ID])
		r.Key, r.Help = strconv.Itoa(i+1), help
		rows = append(rows, r)
	}
	return ui.Page{Title: p.Word("Daily"), Detail: date, Flexible: 1, Tips: tips, Figures: []ui.Figure{
		{Label: p.Word("Streak"), Value: strconv.Itoa(calendar.Streak), Tone: theme.Accent},
		{Label: p.Word("Best"), Value: strconv.Itoa(calendar.BestStreak)},
	}}.With(rows)
}
