package screen

import (
	"strconv"

	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/storage"
)

func dailyRow(a *app, game *registry.Game, done map[string]storage.Outcome) row {
	p := a.Printer
	options, _ := game.Resolve(game.Daily) // the registry has checked it
	r := row{columns: []string{game.Title(p, game.ID), game.Describe(p, options), ""}, act: func() { a.start(a.Daily(game)) }}
	switch done[game.ID] {
	case storage.Won:
		r.columns[2] = a.theme.Check + " " + p.Word("won")
	case storage.Lost:
		r.columns[2] = a.theme.Check + " " + p.Word("played")
	}
	return r
}

// newDailies lists today's puzzles.
func newDailies(a *app) view {
	return &listView{a: a, build: func() page {
		p := a.Printer
		done, streak := a.Dailies()
		var rows []row
		for i, game := range a.Games {
			r := dailyRow(a, game, done)
			r.key, r.help = strconv.Itoa(i+1), p.Word("Everybody gets the same puzzles today. Finish one to keep the streak.")
			rows = append(rows, r)
		}
		return page{title: p.Word("Daily"), detail: a.Today(), flexible: 1, figures: []figure{{p.Word("Streak"), strconv.Itoa(streak), theme.Accent}}}.with(rows)
	}}
}
