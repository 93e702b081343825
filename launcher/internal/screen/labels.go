package screen

import (
	"strings"

	"github.com/arcade/arcade/launcher/internal/keymap"
)

// keyNames spells keys for the help, with runs such as 1 2 3 folded into 1-3.
func (a *app) keyNames(keys []string) []string {
	var names []string
	for i := 0; i < len(keys); i++ {
		run := i
		for run+1 < len(keys) && len(keys[run]) == 1 && len(keys[run+1]) == 1 && keys[run+1][0] == keys[run][0]+1 {
			run++
		}
		if run-i >= 2 {
			names, i = append(names, keys[i]+"-"+keys[run]), run
		} else {
			names = append(names, keys[i])
		}
	}
	return names
}

// keyLabel spells one key for the player.
func (a *app) keyLabel(name string) string {
	if arrow := strings.Index("up   down left right", name); !a.theme.ASCII && len(name) > 1 && arrow%5 == 0 {
		return string([]rune("↑↓←→")[arrow/5])
	}
	switch name {
	case "space":
		return a.Printer.Word("space")
	case "click":
		return a.Printer.Word("click")
	case "right-click":
		return a.Printer.Word("right-click")
	case "middle-click":
		return a.Printer.Word("middle-click")
	case "both-click":
		return a.Printer.Word("both buttons")
	case "drag":
		return a.Printer.Word("drag")
	case "right-drag":
		return a.Printer.Word("right-drag")
	case "backtab":
		return "shift-tab"
	}
	return name
}

// firstKey spells a binding's first keyboard key, or is empty if it has none.
func (a *app) firstKey(b keymap.Binding) string {
	for _, name := range a.keyNames(b.Bound) {
		if !isMouseKey(name) {
			return a.keyLabel(name)
		}
	}
	return ""
}

// allKeys spells every key of a binding.
func (a *app) allKeys(b keymap.Binding) string {
	names := a.keyNames(b.Bound)
	for i, name := range names {
		names[i] = a.keyLabel(name)
	}
	return strings.Join(names, "  ")
}
