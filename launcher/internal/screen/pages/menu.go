package pages

import (
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/storage"
)

// A menuView is the first screen.
type menuView struct {
	todayList
	a      *Arcade
	total  int
	number string // typed so far, where there are ten games or more
}

func newMenu(a *Arcade) *menuView {
	v := &menuView{a: a}
	v.now = a.lobby.Now
	v.List = &ui.List{Win: a.Window, Build: v.buildPage, Banner: v.drawBanner, Other: v.menuKey, Quit: true}
	return v
}

// Show puts off the queries until the menu is drawn: a round that the command
// line starts should not wait for them.
func (v *menuView) Show(bool) { v.Page = ui.Page{} }

func (v *menuView) ready() {
	if v.Row == nil {
		v.a.lobby.Retry()
		v.Selected = 0
		v.Refresh()
	}
}

func (v *menuView) Draw(f *ui.Frame) { v.ready(); v.todayList.Draw(f) }
func (v *menuView) Key(k ui.Key)     { v.ready(); v.List.Key(k) }

func (v *menuView) buildPage() ui.Page {
	a, p := v.a, v.a.Printer
	v.total = a.lobby.Total(nil)
	bests := a.lobby.Bests()
	done, streak := a.lobby.Dailies()
	hotkey := func(action keymap.Action) string {
		if keys := a.Keys.Of(action).Bound; len(keys) > 0 {
			return keys[0]
		}
		return ""
	}
	var rows []ui.Row
	unfinished, resumable := a.lobby.Unfinished(nil)
	if resumable {
		game := a.lobby.Games.ByID(unfinished.Game)
		rows = append(rows, ui.Row{
			Key: hotkey(keymap.Continue), Tone: theme.Good, Act: func() { a.start(a.lobby.Resume(unfinished.ID)) },
			Columns: []string{p.Word("Continue"), a.Join(game.Title(p, game.ID), a.describeRound(unfinished), text.Clock(unfinished.Elapsed))},
		}, ui.Row{})
	}
	last := a.lobby.LastGame()
	for i, game := range a.lobby.Games {
		if game == last && !resumable {
			v.Selected = len(rows)
		}
		tagline := p.For(game.Info).Word(game.Tagline)
		rows = append(rows, ui.Row{
			Key: strconv.Itoa(i + 1), Act: func() { a.Push(newLevels(a, game)) }, Help: a.recordLine(game, bests),
			Columns: []string{game.Title(p, game.ID), tagline, a.gameRecord(game, bests)},
		})
	}
	dailies := p.Sprintf("%d of %d done today", len(done), len(a.lobby.Games))
	if streak > 0 {
		dailies = a.Join(dailies, p.Sprintf("%d-day streak", streak))
	}
	recent := p.Word("Open a puzzle, a collection or a replay")
	if files := a.lobby.RecentFiles(); len(files) > 0 {
		recent = p.Sprintf("Recent: %s", recentNames(files))
	}
	rows = append(rows, ui.Row{})
	entry := func(action keymap.Action, label, detail string, open func(*Arcade) ui.View) {
		if a.offers(action) {
			rows = append(rows, ui.Row{Key: hotkey(action), Columns: []string{label, detail}, Act: func() { a.Push(open(a)) }})
		}
	}
	entry(keymap.Daily, p.Word("Daily"), dailies, newDailies)
	entry(keymap.Files, p.Word("Files"), recent, newFiles)
	entry(keymap.Scores, p.Word("Scores"), p.Word("History, replays, records and a chart"), newScores)
	entry(keymap.Players, p.Word("Player"), text.Truncate(text.Clean(a.lobby.Player), 30), newPlayers)
	entry(keymap.Settings, p.Word("Settings"), p.Word("Language, theme and keys"), newSettings)
	return ui.Page{Title: "arcade", Flexible: 1}.With(rows)
}

// menuKey reads a game's number of several digits, and opens the help.
func (v *menuView) menuKey(k ui.Key) bool {
	a, typed := v.a, v.number
	v.number = ""
	switch {
	case a.Keys.Action(k.Name) == keymap.Help:
		a.Push(newMenuHelp(a))
		return true
	case k.Char < '0' || k.Char > '9':
		return false
	}
	typed += k.Name
	number, _ := strconv.Atoi(typed)
	if number < 1 || number > len(a.lobby.Games) {
		a.Say(a.Printer.Sprintf("There is no game %s: the numbers go from 1 to %d.", typed, len(a.lobby.Games)), theme.Bad)
		return true
	}
	for v.Selected = 0; v.Current().Key != strconv.Itoa(number); {
		v.Selected++
	}
	if number*10 <= len(a.lobby.Games) {
		v.number = typed // another digit may follow, or Enter
	} else {
		v.Activate(v.Current())
	}
	return true
}

// gameRecord sums up the player's rounds of a game in a few columns.
func (a *Arcade) gameRecord(game *registry.Game, bests []storage.Best) string {
	played, won, score := 0, 0, 0
	for _, best := range bests {
		if best.Game == game.ID {
			played, won, score = played+best.Played, won+best.Won, max(score, best.Score)
		}
	}
	switch {
	case played == 0:
		return ""
	case game.Scored:
		return a.Printer.Sprintf("best %d", score)
	}
	return a.Printer.Sprintf("won %d of %d", won, played)
}

// recordLine lists a game's records by level.
func (a *Arcade) recordLine(game *registry.Game, bests []storage.Best) (records string) {
	const most = 4
	bests = slices.DeleteFunc(slices.Clone(bests), func(best storage.Best) bool {
		return best.Game != game.ID || lobby.RecordText(game, best).Format == ""
	})
	slices.SortStableFunc(bests, func(x, y storage.Best) int { return y.Played - x.Played })
	for _, best := range bests[:min(most, len(bests))] {
		records = a.Join(records, game.DescribeRecord(a.Printer, best.Options, best.Variant)+" "+a.Printer.Text(lobby.RecordText(game, best)))
	}
	if records == "" {
		return ""
	}
	return a.Printer.Sprintf("Records: %s", records)
}

// describeRound names a stored round's puzzle.
func (a *Arcade) describeRound(r storage.Round) string {
	switch {
	case r.Daily != "":
		return a.Printer.Sprintf("daily %s", r.Daily)
	case r.Title != "":
		return text.Clean(r.Title)
	}
	return a.lobby.Games.ByID(r.Game).Describe(a.Printer, r.Options)
}

// logo spells ARCADE, a letter to each element and a line to each word.
var logo = [...]string{
	"▄█▀▀█▄ ██▄▄██ ██..██", "██▀▀█▄ ██▄▄█▀ ██.▀█▄", "▄█▀▀▀█ ██.... ▀█▄▄▄█",
	"▄█▀▀█▄ ██▄▄██ ██..██", "██▀▀█▄ ██..██ ██▄▄█▀", "██▀▀▀▀ ██▀▀▀. ██▄▄▄▄",
}

func (v *menuView) drawBanner(f *ui.Frame, area ui.Rect) int {
	const logoWidth, logoHeight = 6*8 - 2, 3
	a, height := v.a, min(area.H, 2)
	withLogo := area.H >= logoHeight+3 && area.W >= logoWidth
	if withLogo {
		height = min(area.H, logoHeight+4)
	}
	if f == nil || height == 0 {
		return height
	}
	if withLogo {
		inks := [...]games.Color{games.Red, games.Orange, games.Yellow, games.Green, games.Blue, games.Purple}
		at := ui.Rect{X: (area.W - logoWidth) / 2, Y: area.Bottom() - logoHeight - 3, W: logoWidth, H: logoHeight}
		for i, letter := range logo {
			style := f.Theme.Span(games.Span{Ink: inks[i]})
			if f.Theme.ASCII {
				f.Box(ui.Rect{X: at.X + i*8, Y: at.Y, W: 5, H: logoHeight}, "", theme.Plain)
				f.Set(at.X+i*8+2, at.Y+1, "ARCADE"[i:i+1], style.With(theme.Bold))
				continue
			}
			for y, pixels := range strings.Fields(letter) {
				f.Write(at.X+i*8, at.Y+y, strings.ReplaceAll(pixels, ".", " "), style)
			}
		}
	}
	welcome := a.Printer.Sprintf("Welcome, %s", text.Truncate(text.Clean(a.lobby.Player), 24))
	points := a.Printer.Sprintf("Points: %d", v.total)
	welcome = text.Truncate(welcome, area.W-text.Width(points)-4) + " " + f.Theme.Dot + " "
	y := max(area.Y, area.Bottom()-2)
	x := f.Write(max(0, area.W-text.Width(welcome+points))/2, y, welcome, f.Theme.UI(theme.Plain, theme.Page))
	f.Write(x, y, points, f.Theme.UI(theme.Accent, theme.Page).With(theme.Bold))
	return height
}
