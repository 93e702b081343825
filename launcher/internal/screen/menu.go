package screen

import (
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/keymap"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
	"github.com/arcade/arcade/storage"
)

// A menuView is the first screen.
type menuView struct {
	listView
	total  int
	number string // typed so far, where there are ten games or more
}

func newMenu(a *app) *menuView {
	v := &menuView{}
	v.listView = listView{a: a, build: v.buildPage, banner: v.drawBanner, other: v.menuKey, quit: true}
	return v
}

// show puts off the queries until the menu is drawn: a round that the command
// line starts should not wait for them.
func (v *menuView) show(bool) { v.page = page{} }

func (v *menuView) ready() {
	if v.row == nil {
		v.a.Retry()
		v.selected = 0
		v.refresh()
	}
}

func (v *menuView) draw(f *frame) { v.ready(); v.listView.draw(f) }
func (v *menuView) key(k key)     { v.ready(); v.listView.key(k) }

func (v *menuView) buildPage() page {
	a, p := v.a, v.a.Printer
	v.total = a.Total(nil)
	bests := a.Bests()
	done, streak := a.Dailies()
	hotkey := func(action keymap.Action) string {
		if keys := a.keys.Of(action).Bound; len(keys) > 0 {
			return keys[0]
		}
		return ""
	}
	var rows []row
	unfinished, resumable := a.Unfinished(nil)
	if resumable {
		game := a.Games.ByID(unfinished.Game)
		rows = append(rows, row{
			key: hotkey(keymap.Continue), tone: theme.Good, act: func() { a.start(a.Resume(unfinished.ID)) },
			columns: []string{p.Word("Continue"), a.join(game.Title(p, game.ID), a.describeRound(unfinished), text.Clock(unfinished.Elapsed))},
		}, row{})
	}
	last := a.LastGame()
	for i, game := range a.Games {
		if game == last && !resumable {
			v.selected = len(rows)
		}
		tagline := p.For(game.Info).Word(game.Tagline)
		rows = append(rows, row{
			key: strconv.Itoa(i + 1), act: func() { a.push(newLevels(a, game)) }, help: a.recordLine(game, bests),
			columns: []string{game.Title(p, game.ID), tagline, a.gameRecord(game, bests)},
		})
	}
	dailies := p.Sprintf("%d of %d done today", len(done), len(a.Games))
	if streak > 0 {
		dailies = a.join(dailies, p.Sprintf("%d-day streak", streak))
	}
	recent := p.Word("Open a puzzle, a collection or a replay")
	if files := a.RecentFiles(); len(files) > 0 {
		recent = p.Sprintf("Recent: %s", recentNames(files))
	}
	entry := func(action keymap.Action, label, detail string, open func(*app) view) row {
		return row{key: hotkey(action), columns: []string{label, detail}, act: func() { a.push(open(a)) }}
	}
	rows = append(rows, row{},
		entry(keymap.Daily, p.Word("Daily"), dailies, newDailies),
		entry(keymap.Files, p.Word("Files"), recent, newFiles),
		entry(keymap.Scores, p.Word("Scores"), p.Word("History, replays, records and a chart"), newScores),
		entry(keymap.Players, p.Word("Player"), text.Truncate(text.Clean(a.Player), 30), newPlayers),
		entry(keymap.Settings, p.Word("Settings"), p.Word("Language, theme and keys"), newSettings),
	)
	return page{title: "arcade", flexible: 1}.with(rows)
}

// menuKey reads a game's number of several digits, and opens the help.
func (v *menuView) menuKey(k key) bool {
	a, typed := v.a, v.number
	v.number = ""
	switch {
	case a.keys.Action(k.name) == keymap.Help:
		a.push(newMenuHelp(a))
		return true
	case k.char < '0' || k.char > '9':
		return false
	}
	typed += k.name
	number, _ := strconv.Atoi(typed)
	if number < 1 || number > len(a.Games) {
		a.say(a.Printer.Sprintf("There is no game %s: the numbers go from 1 to %d.", typed, len(a.Games)), theme.Bad)
		return true
	}
	for v.selected = 0; v.current().key != strconv.Itoa(number); {
		v.selected++
	}
	if number*10 <= len(a.Games) {
		v.number = typed // another digit may follow, or Enter
	} else {
		v.activate(v.current())
	}
	return true
}

// gameRecord sums up the player's rounds of a game in a few columns.
func (a *app) gameRecord(game *registry.Game, bests []storage.Best) string {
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
func (a *app) recordLine(game *registry.Game, bests []storage.Best) (records string) {
	const most = 4
	bests = slices.DeleteFunc(slices.Clone(bests), func(best storage.Best) bool {
		return best.Game != game.ID || lobby.RecordText(game, best).Format == ""
	})
	slices.SortStableFunc(bests, func(x, y storage.Best) int { return y.Played - x.Played })
	for _, best := range bests[:min(most, len(bests))] {
		records = a.join(records, game.DescribeRecord(a.Printer, best.Options, best.Variant)+" "+a.Printer.Text(lobby.RecordText(game, best)))
	}
	if records == "" {
		return ""
	}
	return a.Printer.Sprintf("Records: %s", records)
}

// describeRound names a stored round's puzzle.
func (a *app) describeRound(r storage.Round) string {
	switch {
	case r.Daily != "":
		return a.Printer.Sprintf("daily %s", r.Daily)
	case r.Title != "":
		return text.Clean(r.Title)
	}
	return a.Games.ByID(r.Game).Describe(a.Printer, r.Options)
}

// logo spells ARCADE, a letter to each element and a line to each word.
var logo = [...]string{
	"▄█▀▀█▄ ██▄▄██ ██..██", "██▀▀█▄ ██▄▄█▀ ██.▀█▄", "▄█▀▀▀█ ██.... ▀█▄▄▄█",
	"▄█▀▀█▄ ██▄▄██ ██..██", "██▀▀█▄ ██..██ ██▄▄█▀", "██▀▀▀▀ ██▀▀▀. ██▄▄▄▄",
}

func (v *menuView) drawBanner(f *frame, area rect) int {
	const logoWidth, logoHeight = 6*8 - 2, 3
	a, height := v.a, min(area.h, 2)
	withLogo := area.h >= logoHeight+3 && area.w >= logoWidth
	if withLogo {
		height = min(area.h, logoHeight+4)
	}
	if f == nil || height == 0 {
		return height
	}
	if withLogo {
		inks := [...]games.Color{games.Red, games.Orange, games.Yellow, games.Green, games.Blue, games.Purple}
		at := rect{(area.w - logoWidth) / 2, area.bottom() - logoHeight - 3, logoWidth, logoHeight}
		for i, letter := range logo {
			style := f.theme.Span(games.Span{Ink: inks[i]})
			if f.theme.ASCII {
				f.box(rect{at.x + i*8, at.y, 5, logoHeight}, "", theme.Plain)
				f.set(at.x+i*8+2, at.y+1, "ARCADE"[i:i+1], style.With(theme.Bold))
				continue
			}
			for y, pixels := range strings.Fields(letter) {
				f.write(at.x+i*8, at.y+y, strings.ReplaceAll(pixels, ".", " "), style)
			}
		}
	}
	welcome := a.Printer.Sprintf("Welcome, %s", text.Truncate(text.Clean(a.Player), 24))
	points := a.Printer.Sprintf("Points: %d", v.total)
	welcome = text.Truncate(welcome, area.w-text.Width(points)-4) + " " + f.theme.Dot + " "
	y := max(area.y, area.bottom()-2)
	x := f.write(max(0, area.w-text.Width(welcome+points))/2, y, welcome, f.theme.UI(theme.Plain, theme.Page))
	f.write(x, y, points, f.theme.UI(theme.Accent, theme.Page).With(theme.Bold))
	return height
}
