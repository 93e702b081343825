package screen

import (
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// newCustom is the form with every option of a game.
func newCustom(a *app, game *registry.Game, options games.Options) view {
	p := a.Printer.For(game.Info)
	start := func() { a.startChosen(game, options) }
	typing := "" // the number that the next digit goes on with; in any other it starts afresh
	return &listView{a: a, build: func() page {
		var rows []row
		for _, option := range game.Options {
			r := optionRow(a, game, option, options)
			if registry.IsNumber(option) {
				r.act, r.typed = start, func(k key) bool { return typeNumber(k, option, options, &typing) }
			} else {
				r.typed = func(k key) bool {
					if typing = ""; k.name == "enter" {
						start()
					}
					return k.name == "enter"
				}
			}
			rows = append(rows, r)
		}
		rows = append(rows, row{}, row{columns: []string{p.Word("Start")}, tone: theme.Good, act: start})
		return page{
			title: p.Word(game.Name), detail: p.Word(registry.Custom),
			tips: []tip{{key: "0-9", help: p.Word("type a number")}, a.keyTip("enter", p.Word("play"))},
		}.with(rows)
	}}
}

func typeNumber(k key, option games.Option, options games.Options, typing *string) bool {
	const mostDigits = 10
	value := options[option.Name]
	switch {
	case k.name == "backspace":
		value = value[:max(0, len(value)-1)]
	case (k.char < '0' || k.char > '9') && (k.char != '-' || option.Min >= 0):
		*typing = ""
		return false
	case *typing != option.Name:
		value = k.name
	case len(value) < mostDigits:
		value += k.name
	}
	options[option.Name], *typing = value, option.Name
	return true
}

// optionRow edits one option. A preference goes into the settings at once.
func optionRow(a *app, game *registry.Game, option games.Option, options games.Options) row {
	p, value := a.Printer.For(game.Info), options[option.Name]
	r := row{columns: []string{registry.Label(p, option), p.Word(value)}, help: sentence(p.Word(option.Help))}
	next := func(step int) string { return cycle(option.Choices, value, step) }
	switch {
	case option.IsSwitch():
		r.columns[1] = a.onOff(value == "true")
		next = func(int) string { return strconv.FormatBool(value != "true") }
	case registry.IsNumber(option):
		r.columns = append(r.columns, p.Sprintf("%d to %d", option.Min, option.Max))
		next = func(step int) string {
			return strconv.Itoa(max(option.Min, min(options.Int(option.Name)+step, option.Max)))
		}
	}
	r.adjust = func(step int) {
		options[option.Name] = next(step)
		if option.Preference && option.IsSwitch() {
			a.set(lobby.PreferenceSetting(game, option), options.Bool(option.Name))
		} else if option.Preference {
			a.set(lobby.PreferenceSetting(game, option), options[option.Name])
		}
	}
	return r
}
