package pages

import (
	"maps"
	"slices"
	"strconv"

	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// newPlayers switches between the players of this database.
func newPlayers(a *Arcade) ui.View {
	choose := func(name string) {
		a.lobby.Player = name
		a.set("player", name)
		a.PopTo(1)
	}
	v := &ui.List{Win: a.Window}
	v.Build = func() ui.Page {
		p := a.Printer
		var rows []ui.Row
		board, err := a.lobby.Reporter().Leaderboard(report.Query{})
		a.check(err)
		totals := map[string]int{}
		for _, standing := range board.Standings {
			totals[standing.Player] = int(standing.Value)
		}
		names := slices.Sorted(maps.Keys(totals))
		if !slices.Contains(names, a.lobby.Player) {
			names = append(names, a.lobby.Player)
		}
		for i, name := range names {
			r := ui.Row{Key: strconv.Itoa(i + 1), Columns: []string{text.Clean(name), p.Sprintf("Points: %d", totals[name])}, Act: func() { choose(name) }}
			if name == a.lobby.Player {
				r.Tone, v.Selected = theme.Good, i
			}
			rows = append(rows, r)
		}
		rows = append(rows, ui.Row{}, ui.Row{Key: "n", Columns: []string{p.Word("New player...")}, Act: func() {
			a.Push(&ui.Prompt{Win: a.Window, Title: p.Word("Player"), Help: p.Word("Each player has their own points, records and rounds."),
				Accept: func(typed string) (func(), error) {
					name, err := lobby.ParsePlayer(typed)
					return func() { choose(name) }, err
				}})
		}})
		return ui.Page{Title: p.Word("Player")}.With(rows)
	}
	return v
}
