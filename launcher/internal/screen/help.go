package screen

import (
	"cmp"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/registry"
)

func (v *textView) actions(keys keymap.Map, actions ...keymap.Action) {
	for _, action := range actions {
		v.entry(v.a.allKeys(keys.Of(action)), v.a.Printer.Word(keys.Of(action).Help))
	}
}

func (v *textView) terminalKeys() {
	word := v.a.Printer.Word
	v.entry("ctrl-c", word("leave at once; the round is kept"))
	v.entry("ctrl-z", word("suspend"))
	v.entry("ctrl-l", word("redraw"))
}

// newRules shows a game's rules and its own keys.
func newRules(a *app, game *registry.Game) *textView {
	p := a.Printer.For(game.Info)
	v := &textView{a: a, title: p.Word(game.Name)}
	v.heading(p.Word("Rules"))
	v.paragraph(strings.Join(strings.FieldsFunc(p.Word(game.Rules), func(r rune) bool { return r == '\n' }), "\n\n"))
	v.heading(p.Word("Keys"))
	for _, b := range keymap.Load(a.Settings, game.Info).Controls {
		typed := games.Control{Move: b.Move}.Expand(games.Cell{Row: 2, Col: 3}, games.Cell{Row: 2}, "1")
		v.entry(cmp.Or(a.allKeys(b), ":"+typed), p.Word(cmp.Or(b.Help, b.Name)))
	}
	return v
}

// newHelp adds the launcher's keys for a round, and its full closing note.
func newHelp(play *playView) view {
	a := play.a
	v := newRules(a, play.game)
	if result := play.result; result != nil && result.note != "" {
		v.passages = append([]passage{result.title.passage(), {text: result.note}, {}}, v.passages...)
	}
	if play.hasCursor {
		v.actions(play.keys, keymap.Up, keymap.Down, keymap.Left, keymap.Right,
			keymap.RowStart, keymap.RowEnd, keymap.Top, keymap.Bottom, keymap.Next, keymap.Previous)
		if _, drags := play.keys.Control("drag", ""); drags {
			v.entry(a.Printer.Word("shift with an arrow"), a.Printer.Word("drag"))
		}
	}
	v.actions(play.keys, play.commands()...)
	v.entry(keyEscape, a.Printer.Word("a menu with every command"))
	v.terminalKeys()
	v.heading(a.Printer.Word("Points"))
	if play.game.Hidden {
		v.paragraph(a.Printer.Word("Only the first attempt at a puzzle pays. Undo, retry or any help makes the round practice: no points and no record."))
	} else {
		v.paragraph(a.Printer.Word("The first win of a puzzle pays. Undo and retry are free; any help makes the round practice: no points and no record."))
	}
	return v
}

func (l line) passage() passage { return passage{text: l.text, tone: l.tone} }

func newMenuHelp(a *app) view {
	word := a.Printer.Word
	v := &textView{a: a, title: sentence(word("help"))}
	v.heading("arcade")
	v.paragraph(word("Pick a game by its number, with the arrows or with the mouse. Every move is saved, so you can leave at any time and continue later. Wins pay points, which add up across all games."))
	v.heading(word("Keys"))
	v.actions(a.keys, keymap.Up, keymap.Down, keymap.Continue, keymap.Daily, keymap.Files, keymap.Scores, keymap.Players, keymap.Settings, keymap.Back)
	v.terminalKeys()
	return v
}

func newReplayHelp(a *app) view {
	word := a.Printer.Word
	v := &textView{a: a, title: sentence(word("replay"))}
	keys := func(actions ...keymap.Action) (all string) {
		for _, action := range actions {
			all += a.firstKey(a.keys.Of(action)) + "  "
		}
		return all
	}
	v.heading(word("Keys"))
	v.entry(a.keyLabel("space"), word("play/pause"))
	v.entry(keys(keymap.Left, keymap.Right), word("one move back or on"))
	v.entry(keys(keymap.Top, keymap.Bottom), word("a tenth back or on"))
	v.entry(keys(keymap.RowStart, keymap.RowEnd), word("the start or the end"))
	v.entry("0-9", word("so many tenths in; a click on the timeline seeks too"))
	v.entry(keys(keymap.Next, keymap.Previous), word("the next or the last risk: ? marks a guess, ! a needless risk"))
	v.actions(a.keys, keymap.Faster, keymap.Slower, keymap.Back)
	return v
}
