package pages

import (
	"maps"
	"slices"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/screen/play"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// newLevels asks how to play a game: a level, a custom game or the daily.
func newLevels(a *Arcade, game *registry.Game) ui.View {
	p, options := a.Printer.For(game.Info), a.lobby.LastOptions(game)
	v := &ui.List{Win: a.Window}
	v.Other = func(k ui.Key) bool {
		help := a.Keys.Action(k.Name) == keymap.Help
		if help {
			a.Push(play.NewRules(a.Window, game))
		}
		return help
	}
	opened := false
	v.Build = func() ui.Page {
		var rows []ui.Row
		unfinished, resumable := a.lobby.Unfinished(game)
		if resumable {
			rows = append(rows, ui.Row{
				Key: a.FirstKey(a.Keys.Of(keymap.Continue)), Tone: theme.Good, Act: func() { a.start(a.lobby.Resume(unfinished.ID)) },
				Columns: []string{p.Word("Continue"), a.Join(a.describeRound(unfinished), text.Clock(unfinished.Elapsed))},
			}, ui.Row{})
		}
		first := len(rows)
		rows = append(rows, levelRows(a, game, options)...)
		if !opened && !resumable {
			// With no level that matches, the row after them is the custom game.
			v.Selected = (slices.Index(game.LevelNames(), game.LevelName(options)) + len(game.Levels) + 1) % (len(game.Levels) + 1)
		}
		opened = true
		if slices.ContainsFunc(game.Options, registry.IsNumber) {
			rows = append(rows, ui.Row{
				Key: strconv.Itoa(len(rows) - first + 1), Columns: []string{p.Word("Custom...")},
				Act: func() { a.Push(newCustom(a, game, maps.Clone(options))) },
			})
		}
		done, _ := a.lobby.Dailies()
		daily := dailyRow(a, game, done)
		daily.Key, daily.Columns[0] = a.FirstKey(a.Keys.Of(keymap.Daily)), p.Word("Daily")
		rows = append(rows, daily)
		if switches := switchRows(a, game, options); len(switches) > 0 {
			rows = append(append(rows, ui.Row{}), switches...)
		}
		return ui.Page{
			Title: p.Word(game.Name), Detail: p.Word(game.Tagline), Flexible: 1,
			Tips: []ui.Tip{a.KeyTip("enter", p.Word("play")), a.ActionTip(a.Keys, keymap.Help, p.Word("rules"))},
		}.With(rows)
	}
	return &todayList{List: v, now: a.lobby.Now}
}

func levelRows(a *Arcade, game *registry.Game, options games.Options) (rows []ui.Row) {
	p, bests := a.Printer.For(game.Info), a.lobby.Bests()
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
		sizes := a.Join(game.Particulars(p, chosen, func(option games.Option) bool {
			value, ok := level.Options[option.Name]
			return ok && value != level.Name && (value != "false" || !option.IsSwitch())
		})...)
		record := p.Text(lobby.RecordText(game, lobby.BestFor(bests, game, game.RecordKey(chosen, ""))))
		if record != "" {
			record = p.Sprintf("best %s", record)
		}
		rows = append(rows, ui.Row{
			Key: strconv.Itoa(i + 1), Columns: []string{ui.Sentence(p.Word(level.Name)), sizes, record},
			Act: func() { a.startChosen(game, chosen) },
		})
	}
	return rows
}

// switchRows lists the choices that hold for every level.
func switchRows(a *Arcade, game *registry.Game, options games.Options) (rows []ui.Row) {
	for _, option := range game.Options {
		if !registry.IsNumber(option) && !game.SetByLevels(option) && len(option.Choices) != 1 {
			rows = append(rows, optionRow(a, game, option, options))
		}
	}
	return rows
}

func (a *Arcade) startChosen(game *registry.Game, options games.Options) {
	r, err := a.lobby.Start(game, options)
	if err == nil {
		a.lobby.RememberChoice(game, r.Options)
	}
	a.start(r, game.OwnError(err))
}

// cycle returns the value so many steps on, going round the ends.
func cycle[T comparable](values []T, value T, step int) T {
	return values[(max(0, slices.Index(values, value))+step+len(values))%len(values)]
}

func (a *Arcade) onOff(on bool) string {
	if on {
		return a.Printer.Word("on")
	}
	return a.Printer.Word("off")
}
