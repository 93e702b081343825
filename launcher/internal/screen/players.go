package screen

import (
	"slices"
	"strconv"

	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/storage"
)

// newPlayers switches between the players of this database.
func newPlayers(a *app) view {
	choose := func(name string) {
		a.Player = name
		a.set("player", name)
		a.popTo(1)
	}
	v := &listView{a: a}
	v.build = func() page {
		p := a.Printer
		var rows []row
		a.Read(func(db *storage.DB) error {
			names, err := db.Players()
			if !slices.Contains(names, a.Player) {
				names = append(names, a.Player)
			}
			for i, name := range names {
				total, _ := db.Total(name) // a failure shows as soon as that player is chosen
				r := row{key: strconv.Itoa(i + 1), columns: []string{text.Clean(name), p.Sprintf("Points: %d", total)}, act: func() { choose(name) }}
				if name == a.Player {
					r.tone, v.selected = theme.Good, i
				}
				rows = append(rows, r)
			}
			return err
		})
		rows = append(rows, row{}, row{key: "n", columns: []string{p.Word("New player...")}, act: func() {
			a.push(&promptView{a: a, title: p.Word("Player"), help: p.Word("Each player has their own points, records and rounds."),
				accept: func(typed string) (func(), error) {
					name, err := lobby.ParsePlayer(typed)
					return func() { choose(name) }, err
				}})
		}})
		return page{title: p.Word("Player")}.with(rows)
	}
	return v
}
