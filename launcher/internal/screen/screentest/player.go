// Package screentest drives the full-screen views for their tests, with no terminal.
package screentest

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/screen/pages"
	"github.com/arcade/arcade/launcher/internal/screen/play"
	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/storage"
)

// A Player drives the views as the event loop does, one event at a time.
type Player struct {
	*ui.Window
	Lobby    *lobby.Lobby
	Terminal *Terminal

	t      testing.TB
	arcade *pages.Arcade
	held   term.Button
}

// New seats "ada" at the menu of an arcade with these games, at 80x24.
func New(t testing.TB, choices lobby.Choices, list ...games.Game) *Player {
	t.Helper()
	dir := t.TempDir()
	all, err := registry.New(list...)
	if err != nil {
		t.Fatal(err)
	}
	l := lobby.Open(&host.Host{Env: host.Env{"LANG": "C.UTF-8"}, SettingsPath: filepath.Join(dir, "settings.toml"), May: host.Owner()}, all)
	choices.DB, choices.Lang = cmp.Or(choices.DB, filepath.Join(dir, "arcade.db")), cmp.Or(choices.Lang, "en")
	choices.Player = cmp.Or(choices.Player, "ada")
	if err := l.Choose(choices); err != nil {
		t.Fatal(err)
	}
	p := &Player{Lobby: l, Terminal: &Terminal{}, t: t}
	p.Window = ui.NewWindow(t.Context(), p.Terminal)
	t.Cleanup(func() { p.CloseViews(); _ = l.Close() })
	p.arcade = pages.New(p.Window, l)
	p.arcade.Open(lobby.Opening{})
	p.Resize(80, 24)
	return p
}

// Begin starts a round as the command line would.
func (p *Player) Begin(id string, options games.Options, seed uint64) *play.View {
	p.t.Helper()
	r, err := p.Lobby.StartSeed(p.Lobby.Games.ByID(id), options, seed)
	if err != nil {
		p.t.Fatal(err)
	}
	p.Open(lobby.Opening{Round: r})
	return p.Playing()
}

// Open starts afresh where the command line would send the player.
func (p *Player) Open(opening lobby.Opening) {
	p.CloseViews()
	p.Done = false
	p.arcade.Open(opening)
	p.Settle()
}

// Settle waits for the jobs, and draws.
func (p *Player) Settle() {
	for p.Busy() && !p.Done {
		apply := <-p.Finished()
		apply()
	}
	p.Render()
}

// Key returns the key of that name, which may begin with "shift-".
func Key(name string) (k ui.Key) {
	k.Name, k.Shift = strings.CutPrefix(name, "shift-")
	k.Place = strings.ToLower(k.Name)
	if chars := []rune(k.Name); len(chars) == 1 {
		k.Char = chars[0]
	} else if k.Name == "space" {
		k.Char = ' '
	}
	return k
}

// Press sends keys by name, with spaces between them.
func (p *Player) Press(names string) {
	for name := range strings.FieldsSeq(names) {
		p.Window.Press(Key(name))
		p.Settle()
	}
}

// TypeText types a line, and Enter.
func (p *Player) TypeText(s string) {
	for _, char := range s {
		p.Window.Press(ui.Key{Name: string(char), Char: char})
	}
	p.Press("enter")
}

// MouseAt holds each of the buttons in turn, at one place. 0 lets go.
func (p *Player) MouseAt(x, y int, states ...term.Button) {
	for _, buttons := range states {
		pointer := ui.Pointer{X: x, Y: y, Gesture: term.Dragged, Button: p.held}
		if buttons == 0 {
			pointer.Gesture, p.held = term.Released, 0
		} else if fresh := buttons &^ p.held; fresh != 0 {
			pointer.Gesture, pointer.Button, p.held = term.Pressed, fresh, p.held|buttons
		}
		p.Point(pointer)
		p.Settle()
	}
}

// Wheel turns the wheel by so many notches down.
func (p *Player) Wheel(x, y, notches int) {
	p.Point(ui.Pointer{X: x, Y: y, Gesture: term.Wheeled, DY: notches})
	p.Settle()
}

// Resize changes the window's size.
func (p *Player) Resize(w, h int) {
	p.Window.Resize(w, h)
	p.Settle()
}

// Playing returns the round on show.
func (p *Player) Playing() *play.View {
	p.t.Helper()
	v, ok := p.Top().(*play.View)
	if !ok {
		p.t.Fatalf("no round is on show:\n%s", p.Picture())
	}
	return v
}

// MouseOn is MouseAt on a cell of the board, counted from 1.
func (p *Player) MouseOn(row, col int, states ...term.Button) {
	area := p.Playing().Layout.Place(games.Cell{Row: row - 1, Col: col - 1})
	p.MouseAt(area.X, area.Y, states...)
}

// ClickText clicks on the first place where the screen has the text.
func (p *Player) ClickText(label string) {
	p.t.Helper()
	for y, line := range strings.Split(p.Picture(), "\n") {
		if before, _, found := strings.Cut(line, label); found {
			p.MouseAt(text.Width(before), y, term.Left, 0)
			return
		}
	}
	p.t.Fatalf("no %q to click:\n%s", label, p.Picture())
}

// Picture returns the screen as text.
func (p *Player) Picture() string {
	var picture strings.Builder
	for i, c := range p.Frame.Cells {
		if picture.WriteString(c.Text); (i+1)%p.Frame.W == 0 {
			picture.WriteByte('\n')
		}
	}
	return picture.String()
}

// Sees checks the screen against patterns, in which a space is any run of spaces.
func (p *Player) Sees(patterns ...string) {
	p.t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(strings.ReplaceAll(pattern, " ", " +")).MatchString(p.Picture()) {
			p.t.Fatalf("the screen lacks %q:\n%s", pattern, p.Picture())
		}
	}
}

// Moves returns the player's moves in the round on show.
func (p *Player) Moves() string {
	var moves []string
	for _, move := range p.Playing().Round().Tape().Moves {
		if move.By == games.ByPlayer {
			moves = append(moves, move.Text)
		}
	}
	return strings.Join(moves, ", ")
}

// Stored sums up the database's rounds, oldest first.
func (p *Player) Stored() string {
	p.t.Helper()
	db, err := p.Lobby.DB()
	if err != nil {
		p.t.Fatal(err)
	}
	var rounds []string
	for r, err := range db.Rounds(storage.Filter{OldestFirst: true}) {
		if err != nil {
			p.t.Fatal(err)
		}
		rounds = append(rounds, fmt.Sprintf("%s %d", r.Outcome, r.Points))
	}
	return strings.Join(rounds, ", ")
}

// Wait sleeps until the top view has something to do, and lets it.
func (p *Player) Wait() {
	time.Sleep(time.Until(p.Due()))
	p.Wake()
	p.Settle()
}
