package screen

import (
	"strings"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// commands lists the launcher's actions that make sense in this round now.
func (v *playView) commands() []keymap.Action {
	var actions []keymap.Action
	add := func(possible bool, more ...keymap.Action) {
		if possible {
			actions = append(actions, more...)
		}
	}
	playing := !v.over()
	add(true, keymap.Undo, keymap.Redo)
	add(playing && v.round.CanHint(), keymap.Hint)
	add(playing && v.round.CanShowOdds(), keymap.Odds)
	add(playing && v.round.CanAutoplay(), keymap.Autoplay)
	add(playing, keymap.Type, keymap.Pause)
	add(!playing, keymap.Watch)
	add(true, keymap.Retry, keymap.New, keymap.Help, keymap.Back)
	return actions
}

// newCommands is the menu behind Esc. It reaches every command, whatever keys
// the game or the player has taken.
func newCommands(play *playView) view {
	a := play.a
	return &listView{a: a, overRound: true, build: func() page {
		p := a.Printer
		rows := []row{{columns: []string{p.Word("Back to the round")}, tone: theme.Good, act: a.pop}}
		for _, action := range play.commands() {
			b := play.keys.Of(action)
			label := sentence(p.Word(b.Help))
			if action == keymap.Back {
				label = p.Word("Leave the round (it is kept)")
			}
			hotkey, _, _ := strings.Cut(strings.Join(b.Bound, " "), " ")
			rows = append(rows, row{key: hotkey, columns: []string{label}, act: func() {
				a.pop()
				play.pause(false)
				play.perform(action)
			}})
		}
		rows = append(rows,
			row{columns: []string{p.Word("Settings")}, act: func() { a.push(newSettings(a)) }},
			row{columns: []string{p.Word("Quit")}, act: func() { play.round.Shelve(); a.closeViews() }})
		return page{title: play.game.Title(p, play.game.ID), detail: p.Word("Paused")}.with(rows)
	}}
}
