package pages

import (
	"slices"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
)

// seatRows choose the player's seat, and a person in place of the computer.
func (v *levelsView) seatRows() []ui.Row {
	a, p := v.a, v.a.Printer.For(v.game.Info)
	order := []string{p.Word("you move first"), p.Word("you move second")}
	rows := []ui.Row{{
		Key: "x", Columns: []string{p.Word("Seat"), p.Word(v.game.Seats[v.seat-1]), order[v.seat-1]}, Adjust: func(int) { v.seat = 3 - v.seat },
	}}
	if a.lobby.Host.House != nil {
		return rows // everyone has a connection of their own
	}
	return slices.Insert(rows, 0, ui.Row{
		Key: "v", Columns: []string{p.Word("Two people..."), p.Word("at this keyboard")}, Act: func() { v.askOpponent(v.options) },
		Help: p.Word("A match between people pays no points. It counts as a win, a draw or a loss."),
	})
}

// askOpponent starts a match once the other person is named.
func (v *levelsView) askOpponent(options games.Options) {
	a, p := v.a, v.a.Printer
	title := p.Word("The other player")
	a.Push(&ui.List{Win: a.Window, Build: func() ui.Page {
		names, err := a.lobby.Reporter().Players()
		a.check(err)
		var rows []ui.Row
		for _, name := range names {
			if _, err := a.lobby.ParseOpponent(name); err == nil {
				rows = append(rows, ui.Row{Key: strconv.Itoa(len(rows) + 1), Columns: []string{text.Clean(name)}, Act: func() { v.startAgainst(name, options) }})
			}
		}
		guest := p.Word("guest")
		if _, err := a.lobby.ParseOpponent(guest); err == nil && !slices.Contains(names, guest) {
			rows = append(rows, ui.Row{Key: strconv.Itoa(len(rows) + 1), Columns: []string{guest}, Act: func() { v.startAgainst(guest, options) }})
		}
		rows = append(rows, ui.Row{}, ui.Row{Key: "n", Columns: []string{p.Word("New player...")}, Act: func() {
			a.Push(&ui.Prompt{Win: a.Window, Title: title, Accept: func(typed string) (func(), error) {
				name, err := a.lobby.ParseOpponent(typed)
				return func() { v.startAgainst(name, options) }, err
			}})
		}})
		return ui.Page{Title: title, Detail: v.game.Title(p, v.game.ID)}.With(rows)
	}})
}
