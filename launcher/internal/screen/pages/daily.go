package pages

import (
	"strconv"

	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/storage"
)

func dailyRow(a *Arcade, game *registry.Game, done map[string]storage.Outcome) ui.Row {
	p := a.Printer
	options, _ := game.Resolve(game.Daily) // the registry has checked it
	r := ui.Row{Columns: []string{game.Title(p, game.ID), game.Describe(p, options), ""}, Act: func() { a.start(a.lobby.Daily(game)) }}
	switch done[game.ID] {
	case storage.Won:
		r.Columns[2] = a.Theme.Check + " " + p.Word("won")
	case storage.Lost:
		r.Columns[2] = a.Theme.Check + " " + p.Word("played")
	}
	return r
}

// newDailies lists today's puzzles.
func newDailies(a *Arcade) ui.View {
	return &todayList{now: a.lobby.Now, List: &ui.List{Win: a.Window, Build: func() ui.Page {
		p := a.Printer
		done, streak := a.lobby.Dailies()
		var rows []ui.Row
		for i, game := range a.lobby.Games {
			r := dailyRow(a, game, done)
			r.Key, r.Help = strconv.Itoa(i+1), p.Word("Everybody gets the same puzzles today. Finish one to keep the streak.")
			rows = append(rows, r)
		}
		return ui.Page{Title: p.Word("Daily"), Detail: a.lobby.Today(), Flexible: 1, Figures: []ui.Figure{{Label: p.Word("Streak"), Value: strconv.Itoa(streak), Tone: theme.Accent}}}.With(rows)
	}}}
}
