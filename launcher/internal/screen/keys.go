package screen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// newKeys lists a game's keys, or for the zero Info the launcher's.
func newKeys(a *app, info games.Info) view {
	return &listView{a: a, build: func() page {
		p, keys := a.Printer.For(info), keymap.Load(a.Settings, info)
		bindings := keys.Controls
		if info.ID == "" {
			bindings = keys.Actions
		}
		var rows []row
		for _, b := range bindings {
			label := sentence(p.Word(cmp.Or(b.Help, b.Name)))
			r := row{columns: []string{label, a.allKeys(b)}, act: func() { a.push(&captureView{a: a, label: label, binding: b}) }}
			if _, rebound := a.Settings.Lookup(b.Setting); rebound {
				r.tone = theme.Good
			}
			if strings.Contains(b.Move, "{key}") {
				r.act = func() { a.editKeys(label, b) }
			}
			r.typed = func(k key) bool {
				switch k.name {
				case "e":
					a.editKeys(label, b)
				case "backspace", "delete":
					a.set(b.Setting, nil)
				default:
					return false
				}
				return true
			}
			rows = append(rows, r)
		}
		return page{title: p.Word("Keys"), detail: p.Word(info.Name), flexible: 1, tips: []tip{
			a.keyTip("enter", p.Word("press a new key")), a.keyTip("e", p.Word("edit the list")), a.keyTip("backspace", p.Word("default")),
		}}.with(rows)
	}}
}

func (a *app) editKeys(label string, b keymap.Binding) {
	a.push(&promptView{
		a: a, title: label, field: field{text: strings.Join(a.keyNames(b.Bound), " ")},
		help: a.Printer.Word("Keys with spaces between them, as in: f space ctrl-e f5 1-9 right-click"),
		accept: func(list string) (func(), error) {
			_, err := games.ParseKeys(list)
			return func() { a.rebind(b, strings.TrimSpace(list)) }, err
		},
	})
}

// rebind sets a binding's keys, and says what else wants one of them.
func (a *app) rebind(b keymap.Binding, list string) {
	wanted, _ := games.ParseKeys(list) // the caller has checked them
	var clashes []string
	note := func(p i18n.Printer, where string, bindings []keymap.Binding) {
		for _, other := range bindings {
			i := slices.IndexFunc(other.Bound, func(name string) bool { return slices.Contains(wanted, name) && !slices.Contains(b.Bound, name) })
			if i >= 0 && other.Setting != b.Setting && other.Mode == b.Mode {
				clashes = append(clashes, p.Sprintf("%s is also for: %s (%s)", a.keyLabel(other.Bound[i]), p.Word(cmp.Or(other.Help, other.Name)), where))
			}
		}
	}
	note(a.Printer, a.Printer.Word("all games"), a.keys.Actions)
	for _, game := range a.Games {
		if !strings.HasPrefix(b.Setting, "games.") || strings.HasPrefix(b.Setting, "games."+game.ID+".") {
			note(a.Printer.For(game.Info), game.Title(a.Printer, game.ID), keymap.Load(a.Settings, game.Info).Controls)
		}
	}
	a.say(a.join(clashes...), theme.Accent)
	a.set(b.Setting, list)
}

// A captureView binds the next key that is pressed. Mouse buttons stay as they are.
type captureView struct {
	a       *app
	label   string
	binding keymap.Binding
}

func (v *captureView) key(k key) {
	if k.name == keyEscape {
		v.a.pop()
		return
	}
	keys, err := games.ParseKeys(k.name)
	if err != nil || len(keys) != 1 {
		v.a.fail(games.Errorf("%q is not a key that can be bound", k.name))
		return
	}
	keys = append(keys, slices.DeleteFunc(slices.Clone(v.binding.Bound), func(name string) bool { return !isMouseKey(name) })...)
	v.a.rebind(v.binding, strings.Join(keys, " "))
	v.a.pop()
}

func (v *captureView) draw(f *frame) {
	p := v.a.Printer
	f.header(p.Word("Keys"), v.label)
	f.messages(wrapLines(f.w-2, line{p.Sprintf("Press the new key for: %s", v.label), theme.Accent}, v.a.notice), f.h/2+1)
	f.footer(nil, v.a.keyTip(keyEscape, p.Word("cancel")))
}
