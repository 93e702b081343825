package screen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arcade/arcade/launcher/internal/keymap"
)

// tips lists the footer's keys for the present state.
func (v *playView) tips() (tips []tip, help, back tip) {
	a, word := v.a, v.printer.Word
	action := func(action keymap.Action) tip { return a.actionTip(v.keys, action, "") }
	help, back = action(keymap.Help), a.keyTip(keyEscape, word("menu"))
	switch {
	case v.question != nil:
		return []tip{a.keyTip("y", word("yes")), a.keyTip("n", word("no"))}, tip{}, tip{}
	case v.pilot != nil:
		return []tip{a.keyTip("space", word("stop autoplay")), action(keymap.Faster), action(keymap.Slower)}, tip{}, tip{}
	case v.paused:
		return []tip{a.keyTip("space", word("go on")), action(keymap.New), action(keymap.Back)}, help, back
	case v.over():
		return v.resultTips(), tip{}, a.actionTip(a.keys, keymap.Back, "")
	}
	if len(v.hinted) > 0 {
		tips = append(tips, a.actionTip(v.keys, keymap.Hint, word("play the hint")))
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
func (v *playView) controlTips() []tip {
	var tips []tip
	directions, arrows := []string{"up", "down", "left", "right"}, 0
	steers := !slices.ContainsFunc(directions, func(name string) bool {
		b, _ := v.keys.Control(name, v.mode)
		return b.Name != name
	})
	for _, b := range v.keys.Controls {
		i := slices.IndexFunc(b.Bound, func(name string) bool { return !isMouseKey(name) })
		if i < 0 {
			continue
		}
		name := b.Bound[i]
		if inForce, _ := v.keys.Control(name, v.mode); inForce.Name != b.Name {
			continue
		}
		t := tip{key: v.a.firstKey(b), help: v.printer.Word(cmp.Or(b.Help, b.Name))}
		if !strings.Contains(b.Move, "{key}") {
			t.press = func() { v.key(key{name: name}) }
		}
		if b.Move == "" && v.mode == b.Name {
			t.help += " " + v.a.theme.Check
		}
		if steers && slices.Contains(directions, b.Name) {
			if arrows++; arrows > 1 {
				continue
			}
			t = tip{key: v.a.arrows(v.a.keys, keymap.Left, keymap.Up, keymap.Down, keymap.Right), help: v.printer.Word("move")}
		}
		tips = append(tips, t)
	}
	return tips
}
