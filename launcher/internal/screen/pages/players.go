package pages

import (
	"slices"
	"strconv"

	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/storage"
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
		a.lobby.Read(func(db *storage.DB) error {
			names, err := db.Players()
			if !slices.Contains(names, a.lobby.Player) {
				names = append(names, a.lobby.Player)
			}
			for i, name := range names {
				total, _ := db.Total(name) // a failure shows as soon as that player is chosen
				r := ui.Row{Key: strconv.Itoa(i + 1), Columns: []string{text.Clean(name), p.Sprintf("Points: %d", total)}, Act: func() { choose(name) }}
				if name == a.lobby.Player {
					r.Tone, v.Selected = theme.Good, i
				}
				rows = append(rows, r)
			}
			return err
		})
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
