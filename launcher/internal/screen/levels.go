package screen

import (
	"maps"
	"slices"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// newLevels asks how to play a game: a level, a custom game or the daily.
func newLevels(a *app, game *registry.Game) view {
	p, options := a.Printer.For(game.Info), a.LastOptions(game)
	v := &listView{a: a}
	v.other = func(k key) bool {
		help := a.keys.Action(k.name) == keymap.Help
		if help {
			a.push(newRules(a, game))
		}
		return help
	}
	opened := false
	v.build = func() page {
		var rows []row
		unfinished, resumable := a.Unfinished(game)
		if resumable {
			rows = append(rows, row{
				key: a.firstKey(a.keys.Of(keymap.Continue)), tone: theme.Good, act: func() { a.start(a.Resume(unfinished.ID)) },
				columns: []string{p.Word("Continue"), a.join(a.describeRound(unfinished), text.Clock(unfinished.Elapsed))},
			}, row{})
		}
		first := len(rows)
		rows = append(rows, levelRows(a, game, options)...)
		if !opened && !resumable {
			// With no level that matches, the row after them is the custom game.
			v.selected = (slices.Index(game.LevelNames(), game.LevelName(options)) + len(game.Levels) + 1) % (len(game.Levels) + 1)
		}
		opened = true
		if slices.ContainsFunc(game.Options, registry.IsNumber) {
			rows = append(rows, row{
				key: strconv.Itoa(len(rows) - first + 1), columns: []string{p.Word("Custom...")},
				act: func() { a.push(newCustom(a, game, maps.Clone(options))) },
			})
		}
		done, _ := a.Dailies()
		daily := dailyRow(a, game, done)
		daily.key, daily.columns[0] = a.firstKey(a.keys.Of(keymap.Daily)), p.Word("Daily")
		rows = append(rows, daily)
		if switches := switchRows(a, game, options); len(switches) > 0 {
			rows = append(append(rows, row{}), switches...)
		}
		return page{
			title: p.Word(game.Name), detail: p.Word(game.Tagline), flexible: 1,
			tips: []tip{a.keyTip("enter", p.Word("play")), a.actionTip(a.keys, keymap.Help, p.Word("rules"))},
		}.with(rows)
	}
	return v
}

func levelRows(a *app, game *registry.Game, options games.Options) (rows []row) {
	p, bests := a.Printer.For(game.Info), a.Bests()
	levels := game.Levels
	if len(levels) == 0 {
		levels = []games.Level{{Name: p.Word("play")}}
	}
	for i, level := range levels {
		// Numbers belong to the level; the switches below the levels carry over.
		chosen := maps.Clone(options)
		for _, option := range game.Options {
			if game.SetByLevels(option) || registry.IsNumber(option) {
				chosen[option.Name] = option.Default
			}
		}
		maps.Copy(chosen, level.Options)
		sizes := a.join(game.Particulars(p, chosen, func(option games.Option) bool {
			value, ok := level.Options[option.Name]
			return ok && value != level.Name && (value != "false" || !option.IsSwitch())
		})...)
		record := p.Text(lobby.RecordText(game, lobby.BestFor(bests, game, game.RecordKey(chosen, ""))))
		if record != "" {
			record = p.Sprintf("best %s", record)
		}
		rows = append(rows, row{
			key: strconv.Itoa(i + 1), columns: []string{sentence(p.Word(level.Name)), sizes, record},
			act: func() { a.startChosen(game, chosen) },
		})
	}
	return rows
}

// switchRows lists the choices that hold for every level.
func switchRows(a *app, game *registry.Game, options games.Options) (rows []row) {
	for _, option := range game.Options {
		if !registry.IsNumber(option) && !game.SetByLevels(option) && len(option.Choices) != 1 {
			rows = append(rows, optionRow(a, game, option, options))
		}
	}
	return rows
}

func (a *app) startChosen(game *registry.Game, options games.Options) {
	r, err := a.Start(game, options)
	if err == nil {
		a.RememberChoice(game, r.Options)
	}
	a.start(r, game.OwnError(err))
}

// cycle returns the value so many steps on, going round the ends.
func cycle[T comparable](values []T, value T, step int) T {
	return values[(max(0, slices.Index(values, value))+step+len(values))%len(values)]
}

func (a *app) onOff(on bool) string {
	if on {
		return a.Printer.Word("on")
	}
	return a.Printer.Word("off")
}
