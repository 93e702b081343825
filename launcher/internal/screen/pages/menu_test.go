package pages_test

import (
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/screentest"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// A named toy counts how often it is started.
type named struct {
	screentest.Toy
	id, name, kind string
	starts         *atomic.Int32
}

func (g named) Info() games.Info {
	info := g.Toy.Info()
	info.ID, info.Name, info.Kind, info.Rules = g.id, g.name, g.kind, "Poke it until it gives in."
	return info
}

func (g named) Start(options games.Options) (games.State, error) {
	if g.starts != nil {
		g.starts.Add(1)
	}
	return g.Toy.Start(options)
}

// A remote toy says that it stands in for one elsewhere, as a plug-in does.
type remote struct{ named }

func (remote) Has(string) bool     { return false }
func (remote) Expect([]games.Move) {}

// manyGames fills up the built-in games to a number.
func manyGames(count int) []games.Game {
	all := builtin.Games()
	kinds := []string{games.Puzzles, games.Action, games.CardGames, games.BoardGames, "Dice", ""}
	for i := len(all); i < count; i++ {
		all = append(all, named{id: fmt.Sprint("extra-", i+1), name: fmt.Sprint("Extra Game ", i+1), kind: kinds[i%len(kinds)]})
	}
	return all
}

// awaitPreview lets the picture that is on its way arrive.
func awaitPreview(p *screentest.Player) {
	apply := <-p.Finished()
	apply()
	p.Render()
}

func TestTheMenuIsWhole(t *testing.T) {
	for _, count := range []int{13, 30} {
		for _, lang := range []string{"en", "zh"} {
			p := screentest.New(t, lobby.Choices{Lang: lang}, manyGames(count)...)
			p.Begin("2048", nil, 1)
			p.Press("left up q") // so that there is a round to continue
			for _, size := range [][2]int{{80, 24}, {100, 30}, {160, 48}} {
				p.Resize(size[0], size[1])
				for i, game := range p.Lobby.Games {
					p.Sees(fmt.Sprint(" ", i+1, " ", game.Title(p.Printer, game.ID)))
				}
				p.Sees(" c ", " y ", " # ", " i ", " f ", " @ ", " , ")
			}
		}
	}
}

func TestALongDetailLosesWholeParts(t *testing.T) {
	p := screentest.New(t, lobby.Choices{}, builtin.Games()...)
	p.Begin("blocks", nil, 1)
	p.Press("left q")
	p.Resize(80, 24)
	p.Sees(`Continue Falling Blocks · marathon │`)
}

func TestGamesStandUnderTheirKind(t *testing.T) {
	p := screentest.New(t, lobby.Choices{}, named{id: "a", name: "Aa", kind: "Dice"}, named{id: "b", name: "Bb"}, named{id: "c", name: "Cc", kind: "Dice"})
	p.Sees(`Dice.*\n.* 1 Aa.*\n.* 3 Cc.*\n.*\n.*Other.*\n.* 2 Bb`)
}

func TestEveryGameCanBeReachedInAnyWindow(t *testing.T) {
	p := screentest.New(t, lobby.Choices{}, manyGames(100)...)
	selected := regexp.MustCompile(`▸ *(\d+) \S`)
	for _, size := range [][2]int{{80, 24}, {40, 12}} {
		p.Resize(size[0], size[1])
		seen := map[string]bool{}
		for range 110 {
			p.Press("down")
			if found := selected.FindStringSubmatch(p.Picture()); found != nil {
				seen[found[1]] = true
			}
		}
		equal(t, len(seen), 100)
	}
}

func TestWaysToPickAGame(t *testing.T) {
	for keys, want := range map[string]string{
		"2": "2048", "1 2": "Four in a Row", "1 enter": "Minesweeper", "right enter": "Klondike", "right left down enter": "2048",
		"m i n e enter": "Minesweeper", "s u d enter": "Sudoku", "k l o n enter": "Klondike", "down j j r e v enter": "Reversi",
		"f r e e enter": "FreeCell", "f i enter": "Five Letters", "b l o c k s enter": "Falling Blocks", "N o enter": "Nonogram",
		"/ 2 0 enter": "2048", "/ c a r d s down enter": "FreeCell", "/ r o w enter": "Four in a Row", "/ s z backspace p enter": "Spider",
		"1 4": "Minesweeper", "1 down enter": "Minesweeper", "/ s esc 5": "Nonogram", "/ backspace 5": "Nonogram",
	} {
		p := screentest.New(t, lobby.Choices{}, builtin.Games()[:13]...)
		p.Press(keys)
		if !strings.HasPrefix(p.Picture(), " "+want+" ") {
			t.Errorf("%s does not open %s:\n%s", keys, want, p.Picture())
		}
	}
}

func TestOneAloneOpensTheFirstGameAfterAMoment(t *testing.T) {
	p := screentest.New(t, lobby.Choices{}, manyGames(13)...)
	p.Press("1")
	p.Sees("another digit")
	p.Wait()
	p.Sees("▸ 1 Beginner")
}

func TestFindingInChineseAndFindingNothing(t *testing.T) {
	p := newPlayer(t, lobby.Choices{Lang: "zh"})
	p.TypeText("数独")
	p.Sees("^ 数独")
	p = newPlayer(t, lobby.Choices{})
	p.Press("/ q q")
	p.Sees("No game has that name", "Find: qq")
	p.Press("enter")
	p.Sees("Find: qq")
}

func TestThePreviewFollowsTheCursorAndStoresNothing(t *testing.T) {
	starts := new(atomic.Int32)
	p := screentest.New(t, lobby.Choices{}, named{id: "a", name: "Aa"}, named{id: "b", name: "Bb", starts: starts})
	p.Sees("─ Aa ─")
	equal(t, strings.Count(p.Picture(), "@"), 1) // the key of the players' page, and no tile yet
	awaitPreview(p)
	equal(t, strings.Count(p.Picture(), "@"), 10)
	equal(t, starts.Load(), 0)
	p.Press("down")
	p.Sees("─ Aa ─")
	awaitPreview(p)
	p.Sees("─ Bb ─")
	equal(t, p.Stored(), "")
	p.ClickText("─ Bb")
	p.Sees("▸ 1 Play")
}

func TestAPreviewStartsNoPlugIn(t *testing.T) {
	starts := new(atomic.Int32)
	p := screentest.New(t, lobby.Choices{}, remote{named{id: "far", name: "Far", starts: starts}})
	awaitPreview(p)
	p.Sees("Poke it until it gives in")
	p.Press("y q # tab tab tab q i tab tab g q")
	equal(t, starts.Load(), 0)
}

func TestEveryGameHasAPictureThatKeepsToItsBox(t *testing.T) {
	p := screentest.New(t, lobby.Choices{Theme: theme.ASCII}, builtin.Games()...)
	for _, game := range p.Lobby.Games {
		p.Press("/")
		p.Press(strings.Join(strings.Split(game.ID, ""), " ") + " esc")
		for awaitPreview(p); !strings.Contains(p.Picture(), "- "+game.Name+" -"); {
			awaitPreview(p)
		}
		if picture := p.Picture(); strings.Contains(picture, "| "+game.Rules[:15]) || !text.IsASCII(strings.ReplaceAll(picture, "\n", "")) {
			t.Errorf("%s has no picture:\n%s", game.ID, picture)
		}
		p.Sees(`\A(.*\n){3}(.{48}\|.{29}\|.\n){12}`)
	}
}

func TestAVisitorIsOfferedNoFilesAndNoOtherName(t *testing.T) {
	p := screentest.New(t, lobby.Choices{}, builtin.Games()...)
	p.Lobby.Host.May, p.Lobby.Host.House = host.Rights{}, &host.House{MaxCells: 1000, Zone: time.UTC}
	p.Open(lobby.Opening{})
	lacks(t, p, "Files", "Player")
	p.Press("1 3")
	p.Sees("Seat")
	lacks(t, p, "Two people")
}

func BenchmarkMenuFrame(b *testing.B) {
	p := screentest.New(b, lobby.Choices{}, manyGames(30)...)
	p.Resize(160, 48)
	awaitPreview(p)
	for b.Loop() {
		p.Render()
	}
}
