package screen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/storage"
)

// set changes a setting for this run, and for good if the file can be written.
func (a *app) set(name string, value any) {
	err := a.Settings.Set(name, value)
	if a.applySettings(); err != nil {
		a.fail(games.Errorf("the setting holds for this run only: %v", err))
	}
}

func newSettings(a *app) view {
	return &listView{a: a, build: func() page {
		p := a.Printer
		languages := map[string]string{i18n.English: "English", i18n.Chinese: "简体中文"}
		quiet := a.Settings.Get("quiet") == "true"
		rows := []row{
			{columns: []string{p.Word("Language"), languages[p.Lang()]}, adjust: func(step int) {
				lang := cycle([]string{i18n.English, i18n.Chinese}, p.Lang(), step)
				if !a.term.showsChinese() {
					a.fail(games.Errorf("this terminal's locale cannot show Chinese: set LANG to one with UTF-8 or GBK"))
					return
				}
				a.Printer = i18n.New(lang)
				a.set("language", lang)
			}},
			{columns: []string{p.Word("Theme"), a.themeLabel()}, adjust: func(step int) {
				a.Theme = cycle(theme.Names(), a.Theme, step)
				a.set("theme", a.Theme)
			}},
			{columns: []string{p.Word("Player"), text.Clean(a.Player)}, act: func() { a.push(newPlayers(a)) }},
			{
				columns: []string{p.Word("Quiet line mode"), a.onOff(quiet)}, adjust: func(int) { a.set("quiet", !quiet) },
				help: p.Word("For screen readers: line mode does not print the board after each move."),
			},
		}
		for _, game := range a.Games {
			for _, option := range game.Options {
				if option.Preference {
					r := optionRow(a, game, option, a.Preferences(game))
					r.columns = append(r.columns[:2], game.Title(p, game.ID))
					rows = append(rows, r)
				}
			}
		}
		rows = append(rows, row{}, row{columns: []string{p.Word("Keys"), p.Word("all games")}, act: func() { a.push(newKeys(a, games.Info{})) }})
		for _, game := range a.Games {
			rows = append(rows, row{columns: []string{p.Word("Keys"), game.Title(p, game.ID)}, act: func() { a.push(newKeys(a, game.Info)) }})
		}
		for _, fault := range a.Settings.Faults {
			rows = append(rows, row{columns: []string{p.Word("Mistake in the file"), ""}, tone: theme.Bad, help: p.Error(fault), act: func() { a.fail(fault) }})
		}
		return page{title: p.Word("Settings"), detail: a.Settings.Path, flexible: 1}.with(rows)
	}}
}

func (a *app) themeLabel() string {
	word := a.Printer.Word
	return map[string]string{
		theme.Auto: word("automatic"), theme.Dark: word("dark"), theme.Light: word("light"), theme.Colorblind: word("colour-blind safe"),
		theme.Mono: word("monochrome"), theme.ASCII: "ASCII", theme.Original: word("original"),
	}[a.Theme]
}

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
			return func() { a.set(b.Setting, strings.TrimSpace(list)) }, err
		},
	})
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
	v.a.set(v.binding.Setting, strings.Join(keys, " "))
	v.a.pop()
}

func (v *captureView) draw(f *frame) {
	p := v.a.Printer
	f.header(p.Word("Keys"), v.label)
	f.messages(wrapLines(f.w-2, line{p.Sprintf("Press the new key for: %s", v.label), theme.Accent}, v.a.notice), f.h/2+1)
	f.footer(nil, v.a.keyTip(keyEscape, p.Word("cancel")))
}

// newPlayers switches between the players of this database.
func newPlayers(a *app) view {
	choose := func(name string) {
		a.Player = name
		a.set("player", name)
		a.popTo(1)
	}
	v := &listView{a: a}
	v.build = func() page {
		p := a.Printer
		var rows []row
		a.Read(func(db *storage.DB) error {
			names, err := db.Players()
			if !slices.Contains(names, a.Player) {
				names = append(names, a.Player)
			}
			for i, name := range names {
				total, _ := db.Total(name) // a failure shows as soon as that player is chosen
				r := row{key: strconv.Itoa(i + 1), columns: []string{text.Clean(name), p.Sprintf("Points: %d", total)}, act: func() { choose(name) }}
				if name == a.Player {
					r.tone, v.selected = theme.Good, i
				}
				rows = append(rows, r)
			}
			return err
		})
		rows = append(rows, row{}, row{key: "n", columns: []string{p.Word("New player...")}, act: func() {
			a.push(&promptView{a: a, title: p.Word("Player"), help: p.Word("Each player has their own points, records and rounds."),
				accept: func(typed string) (func(), error) {
					name, err := lobby.ParsePlayer(typed)
					return func() { choose(name) }, err
				}})
		}})
		return page{title: p.Word("Player")}.with(rows)
	}
	return v
}
