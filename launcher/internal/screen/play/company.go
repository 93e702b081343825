package play

import (
	"strconv"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// Hear catches up with the other people of a match or a race.
func (v *View) Hear() { v.proceed(v.table.Hear()) }

// addCompany puts on the scene who is watching, and how a race stands.
func (v *View) addCompany(sc *board.Scene) {
	if watchers := v.table.Watchers(); watchers > 0 {
		sc.Figures = append(sc.Figures, ui.Figure{Label: v.Printer.Word("Watching"), Value: strconv.Itoa(watchers)})
	}
	var field string
	for _, entry := range v.table.Field() {
		field = v.win.Join(field, v.Printer.Text(entry))
	}
	if field != "" {
		sc.Prompt = ui.Line{Text: field, Tone: theme.Accent}
	}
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
