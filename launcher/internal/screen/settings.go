package screen

import (
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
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
			cause := strings.TrimLeft(strings.TrimPrefix(p.Error(fault), a.Settings.Path), ",，: ")
			rows = append(rows, row{columns: []string{p.Word("Mistake in the file"), cause}, tone: theme.Bad, help: cause, act: func() { a.fail(fault) }})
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
