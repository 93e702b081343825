package play

import (
	"strings"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// commands lists the launcher's actions that make sense in this round now.
func (v *View) commands() []keymap.Action {
	var actions []keymap.Action
	add := func(possible bool, more ...keymap.Action) {
		if possible {
			actions = append(actions, more...)
		}
	}
	playing := !v.table.Over()
	alone := !v.round.IsMatch()
	add(alone, keymap.Undo, keymap.Redo)
	add(v.table.Can(referee.Hint), keymap.Hint)
	add(v.table.Can(referee.Check), keymap.Check)
	add(v.table.Can(referee.Odds), keymap.Odds)
	add(v.table.Can(referee.Autoplay), keymap.Autoplay)
	add(playing, keymap.Type, keymap.Pause)
	add(!playing, keymap.Watch, keymap.Share)
	add(v.table.Can(referee.Resign), keymap.Resign)
	add(alone, keymap.Retry)
	add(v.table.Can(referee.New), keymap.New)
	add(true, keymap.Help, keymap.Back)
	return actions
}

// newCommands is the menu behind Esc. It reaches every command, whatever keys
// the game or the player has taken.
func newCommands(from *View) ui.View {
	win := from.win
	return &ui.List{Win: win, OverRound: true, Build: func() ui.Page {
		p := win.Printer
		rows := []ui.Row{{Columns: []string{p.Word("Back to the round")}, Tone: theme.Good, Act: func() {
			win.Pop()
			from.table.Pause(false)
		}}}
		for _, action := range from.commands() {
			b := win.Keys.Of(action) // the game's keys do not reach into the menu
			label := ui.Sentence(p.Word(b.Help))
			if action == keymap.Back {
				label = p.Word("Leave the round (it is kept)")
			}
			hotkey, _, _ := strings.Cut(strings.Join(b.Bound, " "), " ")
			rows = append(rows, ui.Row{Key: hotkey, Columns: []string{label}, Act: func() {
				win.Pop()
				from.table.Pause(false)
				from.perform(action)
			}})
		}
		rows = append(rows,
			ui.Row{Columns: []string{p.Word("Settings")}, Act: from.setup.Settings},
			ui.Row{Columns: []string{p.Word("Quit")}, Act: win.CloseViews})
		return ui.Page{Title: from.game.Title(p, from.game.ID), Detail: p.Word("Paused")}.With(rows)
	}}
}
