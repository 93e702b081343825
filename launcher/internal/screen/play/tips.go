package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
)

// tips lists the footer's keys for the present state, and those that it always has room for.
func (v *View) tips() (tips, last []ui.Tip) {
	t, win, word := v.table, v.win, v.Printer.Word
	own := func(action keymap.Action) ui.Tip { return win.ActionTip(win.Keys, action, "") }
	last = []ui.Tip{win.ActionTip(v.keys, keymap.Help, ""), win.KeyTip(ui.KeyEscape, word("menu"))}
	switch {
	case t.Question != nil:
		return []ui.Tip{win.KeyTip("y", word("yes")), win.KeyTip("n", word("no"))}, nil
	case t.Piloting():
		return []ui.Tip{win.KeyTip("space", word("stop autoplay")), own(keymap.Faster), own(keymap.Slower)}, nil
	case t.Paused():
		return []ui.Tip{win.KeyTip("space", word("go on")), own(keymap.New), own(keymap.Back)}, last
	case v.ending != nil && v.companyTips() != nil:
		return v.companyTips(), []ui.Tip{own(keymap.Back)}
	case v.round.IsMatch():
		return slices.Concat(v.pileTips(), v.controlTips(), v.companyTips()), last
	case v.ending != nil:
		return v.resultTips(), []ui.Tip{own(keymap.Back)}
	case t.Advice.Nudges():
		tips = append(tips, v.commandTip(keymap.Hint, word("tell me more")))
	case len(t.Advice.Moves) > 0:
		tips = append(tips, v.commandTip(keymap.Hint, word("play the hint")))
	}
	offers := func(possible bool, action keymap.Action, help string) {
		if possible {
			tips = append(tips, v.commandTip(action, help))
		}
	}
	hinted := len(tips) > 0
	controls := v.controlTips()
	first := len(controls)
	if !t.RealTime() { // a game with many keys must not crowd out hint and undo
		first = min(first, 3)
	}
	tips = slices.Concat(tips, v.pileTips(), controls[:first])
	offers(t.Can(referee.Hint) && !hinted, keymap.Hint, "")
	offers(!t.RealTime(), keymap.Undo, "")
	offers(t.Can(referee.Check), keymap.Check, word("check"))
	tips = append(tips, controls[first:]...)
	return append(tips, v.commandTip(keymap.Pause, ""), v.commandTip(keymap.Retry, ""), v.commandTip(keymap.New, "")), last
}

// commandTip shows an action's key or, if the game has taken that, the way through the menu.
func (v *View) commandTip(action keymap.Action, help string) ui.Tip {
	tip := v.win.ActionTip(v.keys, action, help)
	if inMenu := v.win.ActionTip(v.win.Keys, action, help); tip.Key == "" && inMenu.Key != "" {
		return ui.Tip{Key: ui.KeyEscape + " " + inMenu.Key, Help: inMenu.Help, Press: func() { v.perform(action) }}
	}
	return tip
}

// controlTips lists the game's keys, with those arrows as one that are named after their controls.
func (v *View) controlTips() []ui.Tip {
	var tips []ui.Tip
	steering := slices.DeleteFunc([]keymap.Action{keymap.Left, keymap.Up, keymap.Down, keymap.Right}, func(way keymap.Action) bool {
		b, _ := v.keys.Control(string(way), v.Mode)
		return b.Name != string(way)
	})
	arrows := 0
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
		if len(steering) > 2 && slices.Contains(steering, keymap.Action(b.Name)) {
			arrows++
			if arrows > 1 {
				continue
			}
			t = ui.Tip{Key: v.win.Arrows(v.win.Keys, steering...), Help: v.Printer.Word("move")}
		}
		tips = append(tips, t)
	}
	return tips
}
