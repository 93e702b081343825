package pages

import (
	"cmp"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// newKeys lists a game's keys, or for the zero Info the launcher's.
func newKeys(a *Arcade, info games.Info) ui.View {
	return &ui.List{Win: a.Window, Build: func() ui.Page {
		p, keys := a.Printer.For(info), keymap.Load(a.Settings, info)
		bindings := keys.Controls
		if info.ID == "" {
			bindings = keys.Actions
		}
		var rows []ui.Row
		for _, b := range bindings {
			label := ui.Sentence(p.Word(cmp.Or(b.Help, b.Name)))
			r := ui.Row{Columns: []string{label, a.AllKeys(b)}, Act: func() { a.Push(&captureView{a: a, label: label, binding: b}) }}
			if _, rebound := a.Settings.Lookup(b.Setting); rebound {
				r.Tone = theme.Good
			}
			if strings.Contains(b.Move, "{key}") {
				r.Act = func() { a.editKeys(label, b) }
			}
			r.Typed = func(k ui.Key) bool {
				switch k.Name {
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
		return ui.Page{Title: p.Word("Keys"), Detail: p.Word(info.Name), Flexible: 1, Tips: []ui.Tip{
			a.KeyTip("enter", p.Word("press a new key")), a.KeyTip("e", p.Word("edit the list")), a.KeyTip("backspace", p.Word("default")),
		}}.With(rows)
	}}
}

func (a *Arcade) editKeys(label string, b keymap.Binding) {
	a.Push(&ui.Prompt{
		Win: a.Window, Title: label, Field: ui.Field{Text: strings.Join(a.KeyNames(b.Bound), " ")},
		Help: a.Printer.Word("Keys with spaces between them, as in: f space ctrl-e f5 1-9 right-click"),
		Accept: func(list string) (func(), error) {
			_, err := games.ParseKeys(list)
			return func() { a.rebind(b, strings.TrimSpace(list)) }, err
		},
	})
}

// rebind sets a binding's keys, and says what else wants one of them.
func (a *Arcade) rebind(b keymap.Binding, list string) {
	wanted, _ := games.ParseKeys(list) // the caller has checked them
	var clashes []string
	note := func(p i18n.Printer, where string, bindings []keymap.Binding) {
		for _, other := range bindings {
			i := slices.IndexFunc(other.Bound, func(name string) bool { return slices.Contains(wanted, name) && !slices.Contains(b.Bound, name) })
			if i >= 0 && other.Setting != b.Setting && other.Mode == b.Mode {
				clashes = append(clashes, p.Sprintf("%s is also for: %s (%s)", a.KeyLabel(other.Bound[i]), p.Word(cmp.Or(other.Help, other.Name)), where))
			}
		}
	}
	note(a.Printer, a.Printer.Word("all games"), a.Keys.Actions)
	for _, game := range a.lobby.Games {
		if !strings.HasPrefix(b.Setting, "games.") || strings.HasPrefix(b.Setting, "games."+game.ID+".") {
			note(a.Printer.For(game.Info), game.Title(a.Printer, game.ID), keymap.Load(a.Settings, game.Info).Controls)
		}
	}
	a.Say(a.Join(clashes...), theme.Accent)
	a.set(b.Setting, list)
}

// A captureView binds the next key that is pressed. Mouse buttons stay as they are.
type captureView struct {
	a       *Arcade
	label   string
	binding keymap.Binding
}

func (v *captureView) Key(k ui.Key) {
	if k.Name == ui.KeyEscape {
		v.a.Pop()
		return
	}
	keys, err := games.ParseKeys(k.Name)
	if err != nil || len(keys) != 1 {
		v.a.Fail(games.Errorf("%q is not a key that can be bound", k.Name))
		return
	}
	keys = append(keys, slices.DeleteFunc(slices.Clone(v.binding.Bound), func(name string) bool { return !ui.IsMouseKey(name) })...)
	v.a.rebind(v.binding, strings.Join(keys, " "))
	v.a.Pop()
}

func (v *captureView) Draw(f *ui.Frame) {
	p := v.a.Printer
	f.Header(p.Word("Keys"), v.label)
	f.Messages(ui.WrapLines(f.W-2, ui.Line{Text: p.Sprintf("Press the new key for: %s", v.label), Tone: theme.Accent}, v.a.Notice), f.H/2+1)
	f.Footer(nil, v.a.KeyTip(ui.KeyEscape, p.Word("cancel")))
}
