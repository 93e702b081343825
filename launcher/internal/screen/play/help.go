package play

import (
	"cmp"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// NewRules shows a game's rules and its own keys.
func NewRules(win *ui.Window, game *registry.Game) *ui.Reading {
	p := win.Printer.For(game.Info)
	v := &ui.Reading{Win: win, Title: p.Word(game.Name)}
	v.Heading(p.Word("Rules"))
	v.Paragraph(strings.Join(strings.FieldsFunc(p.Word(game.Rules), func(r rune) bool { return r == '\n' }), "\n\n"))
	v.Heading(p.Word("Keys"))
	for _, b := range keymap.Load(win.Settings, game.Info).Controls {
		typed := games.Control{Move: b.Move}.Expand(games.Cell{Row: 2, Col: 3}, games.Cell{Row: 2}, "1")
		v.Entry(cmp.Or(win.AllKeys(b), ":"+typed), p.Word(cmp.Or(b.Help, b.Name)))
	}
	return v
}

// newHelp adds the launcher's keys for a round, and its full closing note.
func newHelp(from *View) ui.View {
	win := from.win
	v := NewRules(win, from.game)
	if result := from.ending; result != nil && result.note != "" {
		v.Passages = append([]ui.Passage{{Text: result.Title.Text, Tone: result.Title.Tone}, {Text: result.note}, {}}, v.Passages...)
	}
	if from.hasCursor() {
		v.Actions(from.keys, keymap.Up, keymap.Down, keymap.Left, keymap.Right,
			keymap.RowStart, keymap.RowEnd, keymap.Top, keymap.Bottom, keymap.Next, keymap.Previous)
		if _, drags := from.keys.Control("drag", ""); drags {
			v.Entry(win.Printer.Word("shift with an arrow"), win.Printer.Word("drag"))
		}
	}
	from.pileHelp(v)
	if from.drafts() {
		v.Entry("backspace", win.Printer.Word("erase"))
	}
	for _, action := range from.commands() {
		tip := from.commandTip(action, "")
		v.Entry(cmp.Or(win.AllKeys(from.keys.Of(action)), tip.Key), tip.Help)
	}
	v.Entry(ui.KeyEscape, win.Printer.Word("a menu with every command"))
	v.TerminalKeys()
	v.Heading(win.Printer.Word("Points"))
	for _, cost := range from.table.Costs() {
		v.Paragraph(win.Printer.Text(cost))
	}
	return v
}

func newReplayHelp(win *ui.Window) ui.View {
	word := win.Printer.Word
	v := &ui.Reading{Win: win, Title: ui.Sentence(word("replay"))}
	keys := func(actions ...keymap.Action) (all string) {
		for _, action := range actions {
			all += win.FirstKey(win.Keys.Of(action)) + "  "
		}
		return all
	}
	v.Heading(word("Keys"))
	v.Entry(win.KeyLabel("space"), word("play/pause"))
	v.Entry(keys(keymap.Left, keymap.Right), word("one move back or on"))
	v.Entry(keys(keymap.Top, keymap.Bottom), word("a tenth back or on"))
	v.Entry(keys(keymap.RowStart, keymap.RowEnd), word("the start or the end"))
	v.Entry("0-9", word("so many tenths in; a click on the timeline seeks too"))
	v.Entry(keys(keymap.Next, keymap.Previous), word("the next or the last risk: ? marks a guess, ! a needless risk"))
	v.Actions(win.Keys, keymap.Faster, keymap.Slower, keymap.Back)
	return v
}
