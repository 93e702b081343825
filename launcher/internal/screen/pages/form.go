package pages

import (
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// newCustom is the form with every option of a game.
func newCustom(a *Arcade, game *registry.Game, options games.Options, begin func(games.Options)) ui.View {
	p := a.Printer.For(game.Info)
	start := func() { begin(options) }
	typing := "" // the number that the next digit goes on with; in any other it starts afresh
	return &ui.List{Win: a.Window, Build: func() ui.Page {
		var rows []ui.Row
		for _, option := range game.Options {
			r := optionRow(a, game, option, options)
			if registry.IsNumber(option) {
				r.Act, r.Typed = start, func(k ui.Key) bool { return typeNumber(k, option, options, &typing) }
			} else {
				r.Typed = func(k ui.Key) bool {
					if typing = ""; k.Name == "enter" {
						start()
					}
					return k.Name == "enter"
				}
			}
			rows = append(rows, r)
		}
		rows = append(rows, ui.Row{}, ui.Row{Columns: []string{p.Word("Start")}, Tone: theme.Good, Act: start})
		return ui.Page{
			Title: p.Word(game.Name), Detail: p.Word(registry.Custom),
			Tips: []ui.Tip{{Key: "0-9", Help: p.Word("type a number")}, a.KeyTip("enter", p.Word("play"))},
		}.With(rows)
	}}
}

func typeNumber(k ui.Key, option games.Option, options games.Options, typing *string) bool {
	const mostDigits = 10
	value := options[option.Name]
	switch {
	case k.Name == "backspace":
		value = value[:max(0, len(value)-1)]
	case (k.Char < '0' || k.Char > '9') && (k.Char != '-' || option.Min >= 0):
		*typing = ""
		return false
	case *typing != option.Name:
		value = k.Name
	case len(value) < mostDigits:
		value += k.Name
	}
	options[option.Name], *typing = value, option.Name
	return true
}

// optionRow edits one option. A preference goes into the settings at once.
func optionRow(a *Arcade, game *registry.Game, option games.Option, options games.Options) ui.Row {
	p, value := a.Printer.For(game.Info), options[option.Name]
	r := ui.Row{Columns: []string{registry.Label(p, option), p.Word(value)}, Help: ui.Sentence(p.Word(option.Help))}
	next := func(step int) string { return cycle(option.Choices, value, step) }
	switch {
	case option.IsSwitch():
		r.Columns[1] = a.onOff(value == "true")
		next = func(int) string { return strconv.FormatBool(value != "true") }
	case registry.IsNumber(option):
		r.Columns = append(r.Columns, p.Sprintf("%d to %d", option.Min, option.Max))
		next = func(step int) string {
			return strconv.Itoa(max(option.Min, min(options.Int(option.Name)+step, option.Max)))
		}
	}
	r.Adjust = func(step int) {
		options[option.Name] = next(step)
		if option.Preference && option.IsSwitch() {
			a.set(lobby.PreferenceSetting(game, option), options.Bool(option.Name))
		} else if option.Preference {
			a.set(lobby.PreferenceSetting(game, option), options[option.Name])
		}
	}
	return r
}
