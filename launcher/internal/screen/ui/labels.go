package ui

import (
	"strings"

	"github.com/arcade/arcade/launcher/internal/keymap"
)

// KeyNames spells keys for the help, with runs such as 1 2 3 folded into 1-3.
func (win *Window) KeyNames(keys []string) []string {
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

var arrows = map[string]string{"up": "↑", "down": "↓", "left": "←", "right": "→"}

// KeyLabel spells one key for the player.
func (win *Window) KeyLabel(name string) string {
	if arrow, is := arrows[name]; is && !win.Theme.ASCII {
		return arrow
	}
	switch name {
	case "space":
		return win.Printer.Word("space")
	case "click":
		return win.Printer.Word("click")
	case "right-click":
		return win.Printer.Word("right-click")
	case "middle-click":
		return win.Printer.Word("middle-click")
	case "both-click":
		return win.Printer.Word("both buttons")
	case "drag":
		return win.Printer.Word("drag")
	case "right-drag":
		return win.Printer.Word("right-drag")
	case "backtab":
		return "shift-tab"
	}
	return name
}

// FirstKey spells a binding's first keyboard key, or is empty if it has none.
func (win *Window) FirstKey(b keymap.Binding) string {
	for _, name := range win.KeyNames(b.Bound) {
		if !IsMouseKey(name) {
			return win.KeyLabel(name)
		}
	}
	return ""
}

// AllKeys spells every key of a binding.
func (win *Window) AllKeys(b keymap.Binding) string {
	names := win.KeyNames(b.Bound)
	for i, name := range names {
		names[i] = win.KeyLabel(name)
	}
	return strings.Join(names, "  ")
}
