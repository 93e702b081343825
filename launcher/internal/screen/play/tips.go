package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// tips lists the footer's keys for the present state.
func (v *View) tips() (tips []ui.Tip, help, back ui.Tip) {
	win, word := v.win, v.Printer.Word
	action := func(action keymap.Action) ui.Tip { return win.ActionTip(v.keys, action, "") }
	help, back = action(keymap.Help), win.KeyTip(ui.KeyEscape, word("menu"))
	switch {
	case v.question != nil:
		return []ui.Tip{win.KeyTip("y", word("yes")), win.KeyTip("n", word("no"))}, ui.Tip{}, ui.Tip{}
	case v.pilot != nil:
		return []ui.Tip{win.KeyTip("space", word("stop autoplay")), action(keymap.Faster), action(keymap.Slower)}, ui.Tip{}, ui.Tip{}
	case v.paused:
		return []ui.Tip{win.KeyTip("space", word("go on")), action(keymap.New), action(keymap.Back)}, help, back
	case v.over():
		return v.resultTips(), ui.Tip{}, win.ActionTip(win.Keys, keymap.Back, "")
	}
	if len(v.hinted) > 0 {
		tips = append(tips, win.ActionTip(v.keys, keymap.Hint, word("play the hint")))
	}
	tips = append(tips, v.controlTips()...)
	if v.round.CanHint() && len(v.hinted) == 0 {
		tips = append(tips, action(keymap.Hint))
	}
	if !v.realTime() {
		tips = append(tips, action(keymap.Undo))
	}
	return append(tips, action(keymap.Pause), action(keymap.Retry), action(keymap.New)), help, back
}

// controlTips lists the game's keys, with the arrows as one if all four steer.
func (v *View) controlTips() []ui.Tip {
	var tips []ui.Tip
	directions, arrows := []string{"up", "down", "left", "right"}, 0
	steers := !slices.ContainsFunc(directions, func(name string) bool {
		b, _ := v.keys.Control(name, v.Mode)
		return b.Name != name
	})
	for _, b := range v.keys.Controls {
		i := slices.IndexFunc(b.Bound, func(name string) bool { return !ui.IsMouseKey(name) })
		if i < 0 {
			continue
		}
		name := b.Bound[i]
		if inForce, _ := v.keys.Control(name, v.Mode); inForce.Name != b.Name {
			continue
		}
		t := ui.Tip{Key: v.win.FirstKey(b), Help: v.Printer.Word(cmp.Or(b.Help, b.Name))}
		if !strings.Contains(b.Move, "{key}") {
			t.Press = func() { v.Key(ui.Key{Name: name}) }
		}
		if b.Move == "" && v.Mode == b.Name {
			t.Help += " " + v.win.Theme.Check
		}
		if steers && slices.Contains(directions, b.Name) {
			if arrows++; arrows > 1 {
				continue
			}
			t = ui.Tip{Key: v.win.Arrows(v.win.Keys, keymap.Left, keymap.Up, keymap.Down, keymap.Right), Help: v.Printer.Word("move")}
		}
		tips = append(tips, t)
	}
	return tips
}
