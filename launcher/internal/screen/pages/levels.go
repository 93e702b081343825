package pages

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/play"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/storage"
)

// A levelsView asks how to play a game.
type levelsView struct {
	todayList
	a       *Arcade
	game    *registry.Game
	options games.Options // as picked last, with the switches as they stand
	seat    int           // the player's; 0 in a game without seats
}

func newLevels(a *Arcade, game *registry.Game) ui.View {
	v := &levelsView{a: a, game: game, options: a.lobby.LastOptions(game), seat: min(1, len(game.Seats))}
	v.todayList = todayList{now: a.lobby.Host.Today, List: &ui.List{Win: a.Window, Build: v.buildPage, Other: v.levelsKey}}
	return v
}

func (v *levelsView) levelsKey(k ui.Key) bool {
	switch v.a.Keys.Action(k.Name) {
	case keymap.Help:
		v.a.Push(play.NewRules(v.a.Window, v.game))
	case keymap.Leaders:
		v.a.openLeaderboard(v.game, "")
	default:
		return false
	}
	return true
}

func (v *levelsView) buildPage() ui.Page {
	a, game, p := v.a, v.game, v.a.Printer.For(v.game.Info)
	var rows []ui.Row
	if unfinished, found := a.lobby.Unfinished(game); found {
		rows = append(rows, a.continueRow(unfinished, ""), ui.Row{})
	} else if v.Row == nil {
		// With no level that matches, the row after them is the custom game.
		v.Selected = (slices.Index(game.LevelNames(), game.LevelName(v.options)) + len(game.Levels) + 1) % (len(game.Levels) + 1)
	}
	rows = slices.Concat(rows, v.levelRows(), v.otherWays())
	switches := switchRows(a, game, v.options)
	if v.seat > 0 {
		switches = append(v.seatRows(), switches...)
	}
	if len(switches) > 0 {
		rows = slices.Concat(rows, []ui.Row{{}}, switches)
	}
	return ui.Page{
		Title: p.Word(game.Name), Detail: p.Word(game.Tagline), Flexible: 1,
		Tips: []ui.Tip{a.KeyTip("enter", p.Word("play")), a.ActionTip(a.Keys, keymap.Help, p.Word("rules")), a.ActionTip(a.Keys, keymap.Leaders, "")},
	}.With(rows)
}

// continueRow resumes a round. The game's name may be left out.
func (a *Arcade) continueRow(unfinished storage.Round, game string) ui.Row {
	return ui.Row{
		Key: a.hotkey(keymap.Continue), Tone: theme.Good, Act: func() { a.start(a.lobby.Resume(unfinished.ID)) },
		Columns: []string{a.Printer.Word("Continue"), a.Join(game, describeRound(a.lobby.Reporter(), unfinished), text.Clock(unfinished.Elapsed))},
	}
}

// levelRows has the levels, and after them the custom game.
func (v *levelsView) levelRows() (rows []ui.Row) {
	a, game, p := v.a, v.game, v.a.Printer.For(v.game.Info)
	records, err := a.lobby.Reporter().Records(game.ID)
	a.check(err)
	levels := game.Levels
	if len(levels) == 0 {
		levels = []games.Level{{Name: p.Word("play")}}
	}
	for i, level := range levels {
		chosen := v.optionsOf(level)
		r := ui.Row{
			Key: strconv.Itoa(i + 1), Columns: []string{ui.Sentence(p.Word(level.Name)), v.particulars(level, chosen), ""},
			Act: func() { v.start(chosen) },
		}
		holds := func(record report.Record) bool {
			return record.Round != 0 && record.Variant == game.RecordKey(chosen, "")
		}
		if i := slices.IndexFunc(records, holds); i >= 0 {
			r.Columns[2] = p.Sprintf("best %s", a.lobby.Reporter().RecordText(records[i]))
		}
		rows = append(rows, r)
	}
	if slices.ContainsFunc(game.Options, registry.IsNumber) {
		rows = append(rows, ui.Row{
			Key: strconv.Itoa(len(rows) + 1), Columns: []string{p.Word("Custom...")},
			Act: func() { a.Push(newCustom(a, game, maps.Clone(v.options), v.start)) },
		})
	}
	return rows
}

// optionsOf gives a level its own numbers. The switches below the levels carry over.
func (v *levelsView) optionsOf(level games.Level) games.Options {
	chosen := maps.Clone(v.options)
	for _, option := range v.game.Options {
		if v.game.SetByLevels(option) || registry.IsNumber(option) {
			chosen[option.Name] = option.Default
		}
	}
	maps.Copy(chosen, level.Options)
	return chosen
}

// particulars says what a level sets, where its name does not.
func (v *levelsView) particulars(level games.Level, chosen games.Options) string {
	p := v.a.Printer.For(v.game.Info)
	parts := v.game.Particulars(p, chosen, func(option games.Option) bool {
		value, ok := level.Options[option.Name]
		return ok && value != level.Name && (value != "false" || !option.IsSwitch())
	})
	if slices.ContainsFunc(v.game.Options, func(option games.Option) bool { return option.Strength }) {
		parts = slices.Insert(parts, 0, p.Word("against the computer"))
	}
	return v.a.Join(parts...)
}

// otherWays has the daily, the game's own puzzles, and the player's mistakes.
func (v *levelsView) otherWays() []ui.Row {
	a, game, p := v.a, v.game, v.a.Printer
	today := a.lobby.Today()
	daily := dailyRow(a, game, today, a.lobby.DailiesOn(today)[game.ID])
	daily.Key, daily.Columns[0] = a.hotkey(keymap.Daily), p.Word("Daily")
	rows := []ui.Row{daily}
	if a.guide != nil {
		rows = append(rows, a.companyRow(game))
	}
	if sequence, err := a.lobby.Sequence(game); err == nil {
		solved := countSolved(a.lobby.Solved(sequence))
		rows = append(rows, ui.Row{
			Key: "p", Columns: []string{p.Word("Puzzles..."), p.Sprintf("%d of %d solved", solved, len(sequence.Puzzles))},
			Help: p.Word("A sequence that grows harder, one puzzle after another."), Act: func() { a.openCollection(sequence, 0) },
		})
	}
	for range a.lobby.Reporter().History(storage.Filter{Game: game.ID, Finished: true, Limit: 1}) {
		if lobby.CanPractise(game) {
			rows = append(rows, ui.Row{
				Key: "m", Columns: []string{p.Word("Practise"), p.Word("my mistakes")},
				Help: p.Word("The positions in which you went wrong, latest first."), Act: func() { a.openMistakes(game) },
			})
		}
	}
	return rows
}

func (v *levelsView) start(options games.Options) { v.startAgainst("", options) }

// startAgainst begins a round with a person in the other seat, or with "" the computer.
func (v *levelsView) startAgainst(opponent string, options games.Options) {
	a := v.a
	a.lobby.Seating = round.Seating{Seat: v.seat, Opponent: opponent}
	r, err := a.lobby.Start(v.game, options)
	if errors.Is(err, round.ErrNoComputer) && a.lobby.Host.House == nil {
		v.askOpponent(options)
		return
	}
	if err == nil {
		a.lobby.RememberChoice(v.game, r.Options)
	}
	a.start(r, v.game.OwnError(err))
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

func (a *Arcade) onOff(on bool) string {
	if on {
		return a.Printer.Word("on")
	}
	return a.Printer.Word("off")
}
