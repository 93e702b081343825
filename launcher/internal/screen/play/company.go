package play

import (
	"slices"
	"strconv"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// Hear catches up with the other people of a match or a race.
func (v *View) Hear() { v.proceed(v.table.Hear()) }

// addCompany puts on the scene who is watching, and how a race stands.
func (v *View) addCompany(sc *board.Scene) {
	if watchers := v.table.Watchers(); watchers > 0 {
		sc.Figures = append(sc.Figures, ui.Figure{Label: v.Printer.Word("Watching"), Value: strconv.Itoa(watchers)})
	}
	entries, own := v.table.Field()
	var field []string
	for _, entry := range entries {
		field = append(field, v.Printer.Text(entry))
	}
	if len(field) > 0 {
		sc.Prompt = ui.Line{Text: fitField(field, own, v.win.Frame.W-2, v.win.Join), Tone: theme.Accent}
	}
}

// fitField keeps a race to one line, since more would cover the board's foot. It
// shows the leaders and the player's own entry, and counts the rest.
func fitField(field []string, own, width int, join func(...string) string) string {
	line := join(field...)
	for leaders := len(field) - 1; leaders >= 0 && text.Width(line) > width; leaders-- {
		shown := slices.Clone(field[:leaders])
		if own >= leaders {
			shown = append(shown, field[own])
		}
		line = join(append(shown, "+"+strconv.Itoa(len(field)-len(shown)))...)
	}
	return line
}

// companyTips stands in for the tips about the launcher's commands, in a match or
// after a race. It is nil in any other round.
func (v *View) companyTips() []ui.Tip {
	win, word := v.win, v.Printer.Word
	afterwards := []ui.Tip{win.ActionTip(win.Keys, keymap.Share, ""), win.ActionTip(win.Keys, keymap.Watch, "")}
	switch {
	case v.table.Can(referee.Resign):
		return []ui.Tip{v.commandTip(keymap.Resign, "")}
	case v.round.IsMatch():
		return append([]ui.Tip{win.KeyTip("enter", word("rematch"))}, afterwards...)
	case v.table.Over() && v.table.Racing():
		return append([]ui.Tip{win.KeyTip("enter", word("standings"))}, afterwards...)
	}
	return nil
}
