package pages

import (
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// set changes a setting for this run, and for good if the file can be written.
func (a *Arcade) set(name string, value any) {
	err := a.Settings.Set(name, value)
	if a.applySettings(); err != nil {
		a.Fail(games.Errorf("the setting holds for this run only: %v", err))
	}
}

func newSettings(a *Arcade) ui.View {
	return &ui.List{Win: a.Window, Build: func() ui.Page {
		p := a.Printer
		quiet := a.Settings.IsOn("quiet")
		rows := []ui.Row{
			{Columns: []string{p.Word("Language"), p.Name()}, Adjust: func(step int) {
				lang := cycle(i18n.Languages(), p.Lang(), step)
				if !a.lobby.Host.Env.Charset().Holds(i18n.New(lang).Name()) {
					a.Fail(games.Errorf("this terminal's locale cannot show that language: set LANG to one with UTF-8"))
					return
				}
				a.lobby.Printer = a.lobby.Printer.In(lang)
				a.set("language", lang)
			}},
			{Columns: []string{p.Word("Theme"), a.themeLabel()}, Adjust: func(step int) {
				a.lobby.Theme = cycle(theme.Names(), a.lobby.Theme, step)
				a.set("theme", a.lobby.Theme)
			}},
		}
		if a.offers(keymap.Players) {
			rows = append(rows, ui.Row{Columns: []string{p.Word("Player"), text.Clean(a.lobby.Player)}, Act: func() { a.Push(newPlayers(a)) }})
		}
		rows = append(rows,
			ui.Row{
				Columns: []string{p.Word("Quiet line mode"), a.onOff(quiet)}, Adjust: func(int) { a.set("quiet", !quiet) },
				Help: p.Word("For screen readers: line mode does not print the board after each move."),
			},
			repeatRow(a, keymap.RepeatDelay, p.Word("Repeat delay"), p.Word("How long a key is held before it repeats, in terminals that report releases.")),
			repeatRow(a, keymap.RepeatRate, p.Word("Repeat rate"), p.Word("The time between the moves of a held key, in terminals that report releases.")),
		)
		for _, game := range a.lobby.Games {
			for _, option := range game.Options {
				if option.Preference {
					r := optionRow(a, game, option, a.lobby.Preferences(game))
					r.Columns = append(r.Columns[:2], game.Title(p, game.ID))
					rows = append(rows, r)
				}
			}
		}
		rows = append(rows, ui.Row{}, ui.Row{Columns: []string{p.Word("Keys"), p.Word("all games")}, Act: func() { a.Push(newKeys(a, games.Info{})) }})
		for _, game := range a.lobby.Games {
			rows = append(rows, ui.Row{Columns: []string{p.Word("Keys"), game.Title(p, game.ID)}, Act: func() { a.Push(newKeys(a, game.Info)) }})
		}
		for _, fault := range a.Settings.Faults {
			cause := strings.TrimLeft(strings.TrimPrefix(p.Error(fault), a.Settings.Path), ",，: ")
			rows = append(rows, ui.Row{Columns: []string{p.Word("Mistake in the file"), cause}, Tone: theme.Bad, Help: cause, Act: func() { a.Fail(fault) }})
		}
		return ui.Page{Title: p.Word("Settings"), Detail: a.Settings.Path, Flexible: 1}.With(rows)
	}}
}

func (a *Arcade) themeLabel() string {
	word := a.Printer.Word
	return map[string]string{
		theme.Auto: word("automatic"), theme.Dark: word("dark"), theme.Light: word("light"), theme.Colorblind: word("colour-blind safe"),
		theme.Mono: word("monochrome"), theme.ASCII: "ASCII", theme.Original: word("original"),
	}[a.lobby.Theme]
}

// repeatRow sets one of the times of a held key, in steps of half a frame at 60 Hz.
func repeatRow(a *Arcade, name, label, help string) ui.Row {
	const stepSize = 8
	option, value := keymap.RepeatOption(name), int(keymap.RepeatTime(a.Settings, name).Milliseconds())
	return ui.Row{
		Columns: []string{label, a.Printer.Sprintf("%d ms", value)}, Help: help,
		Adjust: func(step int) { a.set(name, max(option.Min, min(value+step*stepSize, option.Max))) },
	}
}
