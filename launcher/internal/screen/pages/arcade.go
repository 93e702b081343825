// Package pages holds the views around a round: the menu, levels, dailies,
// leaderboard, scores, files and settings.
package pages

import (
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/i18n"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/referee"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/play"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/launcher/internal/together"
)

// An Arcade is what the pages share.
type Arcade struct {
	*ui.Window
	lobby *lobby.Lobby
	guide *together.Guide // nil on one's own machine
}

// New dresses the window as the lobby's settings say.
func New(window *ui.Window, l *lobby.Lobby) *Arcade {
	a := &Arcade{Window: window, lobby: l, guide: together.New(l)}
	a.Settings, a.Trouble = l.Settings, l.Trouble
	a.applySettings()
	return a
}

func (a *Arcade) applySettings() {
	if !a.lobby.Host.Env.Charset().Holds(a.lobby.Printer.Name()) {
		a.lobby.Printer = a.lobby.Printer.In(i18n.English)
	}
	a.Printer = a.lobby.Printer
	a.Theme = theme.New(a.lobby.Theme, theme.Display{Colors: a.Terminal.Colors(), ASCIIOnly: a.Terminal.ASCIIOnly(), Light: a.lobby.Host.Env.LightBackground()})
	a.Keys = keymap.Load(a.Settings, games.Info{})
}

// play opens a round. If next is set, it leads on to the puzzle after this one.
func (a *Arcade) play(r *round.Round, next func()) *play.View {
	return play.Open(a.Window, referee.Open(a.lobby, r, referee.Screen), play.Setup{
		Settings: func() { a.Push(newSettings(a)) },
		Daily:    func(game *registry.Game) { a.start(a.lobby.Daily(game)) },
		Next:     next,
		Share:    a.lobby.ShareRound,
	})
}

// start opens a new round, or says why there is none.
func (a *Arcade) start(r *round.Round, err error) {
	if err != nil {
		a.Fail(err)
		return
	}
	a.PopTo(1)
	a.play(r, nil)
}

// Open shows the first view.
func (a *Arcade) Open(opening lobby.Opening) {
	if opening.Playback != nil {
		a.Push(play.NewReplay(a.Window, opening.Playback))
		return
	}
	a.Push(newMenu(a))
	switch {
	case opening.Round != nil:
		a.play(opening.Round, nil)
	case opening.File != nil:
		a.openCollection(opening.File, opening.Number)
	case opening.Mistakes != nil:
		a.practise(opening.Mistakes)
	case opening.Game != nil:
		a.Push(newLevels(a, opening.Game))
	}
	if opening.Notice != nil {
		a.Fail(opening.Notice)
	} else if faults := a.Settings.Faults; len(faults) > 0 && a.Notice.Text == "" {
		a.Fail(faults[0])
		if len(faults) > 1 {
			a.Notice.Text += "\n" + a.Printer.Sprintf("The settings list all %d mistakes.", len(faults))
		}
	}
}

func newMenuHelp(a *Arcade) ui.View {
	word := a.Printer.Word
	v := &ui.Reading{Win: a.Window, Title: ui.Sentence(word("help"))}
	v.Heading("arcade")
	v.Paragraph(word("Pick a game by its number, by typing its name, with the arrows or with the mouse. Every move is saved, so you can leave at any time and continue later. Wins pay points, which add up across all games."))
	v.Heading(word("Keys"))
	actions := []keymap.Action{keymap.Up, keymap.Down, keymap.Left, keymap.Right, keymap.Find,
		keymap.Continue, keymap.Daily, keymap.Leaders, keymap.Files, keymap.Scores, keymap.Players, keymap.Settings, keymap.Back}
	v.Actions(a.Keys, slices.DeleteFunc(actions, func(action keymap.Action) bool { return !a.offers(action) })...)
	v.TerminalKeys()
	return v
}

// watch opens a replay, or says why there is none.
func (a *Arcade) watch(playback *round.Playback, err error) {
	if err != nil {
		a.Fail(err)
		return
	}
	a.Push(play.NewReplay(a.Window, playback))
}

// check shows the failure of a query, whose page goes on with what it has.
func (a *Arcade) check(err error) bool {
	if err != nil {
		a.Fail(err)
	}
	return err == nil
}

// hotkey returns the key that picks an action's row, if it has one.
func (a *Arcade) hotkey(action keymap.Action) string {
	if keys := a.Keys.Of(action).Bound; len(keys) > 0 {
		return keys[0]
	}
	return ""
}

// offers reports whether the host has the right to one of the menu's pages.
func (a *Arcade) offers(action keymap.Action) bool {
	may := a.lobby.Host.May
	return (action != keymap.Files || may.Files) && (action != keymap.Players || may.SwitchPlayer)
}
