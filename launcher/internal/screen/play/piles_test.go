package play_test

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/screen/board"
	"github.com/arcade/arcade/launcher/internal/screen/screentest"
	"github.com/arcade/arcade/launcher/internal/screen/term"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// deal617 has these cards on top of its columns: J♦ K♠ K♣ 4♥ J♣ 6♣ J♥ Q♥.
func deal617(t *testing.T, choices lobby.Choices) *screentest.Player {
	p := newPlayer(t, choices)
	p.Begin("freecell", games.Options{"deal": "617"}, 1)
	return p
}

// mouseOnPile is MouseAt on the top card of a pile.
func mouseOnPile(p *screentest.Player, name string, states ...term.Button) {
	v := p.Playing()
	pile := v.PileNamed(name)
	area := v.Area(board.Spot{Pile: pile, Card: len(v.Canvas.Piles[pile].Cards) - 1})
	p.MouseAt(area.X+1, area.Y, states...)
}

func TestCardsByKeyboard(t *testing.T) {
	for keys, want := range map[string]string{
		"space":                                "",
		"8 2":                                  "8 2 1",
		"left space right right space":         "8 2 1",
		"end space tab enter":                  "8 2 1",
		"end enter":                            "8 2 1",
		"8 8":                                  "8 2 1",
		"1 c c b":                              "1 c 1, c b 1",
		"space up right space":                 "1 b 1",
		"tab tab enter":                        "3 a 1",
		"8 esc 2":                              "",
		"8 backspace 2":                        "",
		"8 space 2":                            "",
		"8 2 2 3":                              "8 2 1, 2 3 1", // only the queen of the run fits
		"8 2 5 2 2 3":                          "8 2 1, 5 2 1, 2 3 2",
		"8 2 5 2 home right J down down enter": "8 2 1, 5 2 1, 2 a 1",
	} {
		p := deal617(t, lobby.Choices{})
		p.Press(keys)
		if got := p.Moves(); got != want {
			t.Errorf("%s plays %q, want %q", keys, got, want)
		}
	}
}

func TestALabelTwiceSendsTheTopOfARunHome(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Begin("freecell", games.Options{"deal": "26", "auto-home": "false"}, 1)
	p.Press("4 8 8 8") // an ace on a two, which together would fit column 6
	equal(t, p.Moves(), "4 8 1, 8 h 1")
}

func TestCardsByMouse(t *testing.T) {
	click := []term.Button{term.Left, 0}
	for name, gesture := range map[string]func(p *screentest.Player){
		"click and click": func(p *screentest.Player) { mouseOnPile(p, "8", click...); mouseOnPile(p, "2", click...) },
		"drag":            func(p *screentest.Player) { mouseOnPile(p, "8", term.Left); mouseOnPile(p, "2", click...) },
		"right click":     func(p *screentest.Player) { mouseOnPile(p, "8", term.Right, 0) },
		"drag with another card in the hand": func(p *screentest.Player) {
			mouseOnPile(p, "1", click...)
			mouseOnPile(p, "8", term.Left)
			mouseOnPile(p, "2", click...)
		},
		"after a drop off the table": func(p *screentest.Player) {
			mouseOnPile(p, "1", term.Left)
			p.MouseAt(40, 21, click...)
			mouseOnPile(p, "8", term.Right, 0)
		},
		"double click": func(p *screentest.Player) {
			area := p.Playing().Area(p.Playing().Deepest(7))
			for _, gesture := range []term.Gesture{term.Pressed, term.Released, term.Pressed, term.Released} {
				p.Playing().Point(term.Pointer{X: area.X, Y: area.Y, Button: term.Left, Gesture: gesture})
			}
		},
	} {
		p := deal617(t, lobby.Choices{})
		gesture(p)
		if got := p.Moves(); got != "8 2 1" {
			t.Errorf("%s plays %q", name, got)
		}
	}
}

func TestARefusedDropSaysWhyAndEmptiesTheHand(t *testing.T) {
	p := deal617(t, lobby.Choices{})
	p.Press("1 2")
	p.Sees("one higher and of the other colour", "space pick up")
}

func TestUndoLeavesNoCardInTheHand(t *testing.T) {
	p := deal617(t, lobby.Choices{})
	p.Press("1 a a")
	p.Sees("put down")
	p.Press("u")
	p.Sees("pick up", "Moves 0")
}

func TestTheStockTakesAClickOrAKey(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Begin("spider", nil, 1)
	mouseOnPile(p, "s", term.Left, 0)
	p.Press("d s space")
	equal(t, p.Moves(), "draw, draw, draw, draw")
}

// The cursor goes to the hinted card, so dropping it where the hint points must be the hint.
func TestADealIsWonByDraggingWhatHintsMark(t *testing.T) {
	p := deal617(t, lobby.Choices{})
	p.Press("t y")
	v := p.Playing()
	for turn := 0; v.Round().Status().Phase == games.Playing && turn < 300; turn++ {
		from := v.Area(v.Hand.Cursor)
		p.MouseAt(from.X, from.Y, term.Left)
		for at, mark := range v.Marks {
			if mark == games.Related {
				to := v.Area(v.Deepest(v.PileAt(at)))
				p.MouseAt(to.X+1, to.Y, term.Left, 0)
			}
		}
		if v.Round().Status().Phase == games.Playing {
			p.Press("t")
		}
	}
	p.Wait()
	p.Sees("You win!")
}

// BenchmarkCardKey times a cursor key and its frame on a full Spider table.
func BenchmarkCardKey(b *testing.B) {
	p := newPlayer(b, lobby.Choices{})
	p.Begin("spider", games.Options{"suits": "4"}, 1)
	p.Press("d d d d")
	p.Resize(160, 48)
	for b.Loop() {
		p.Press("right")
	}
}

func TestEveryThemeShowsTheCardsAtEverySize(t *testing.T) {
	for _, name := range []string{theme.Dark, theme.Light, theme.Colorblind, theme.Original, theme.Mono, theme.ASCII} {
		p := deal617(t, lobby.Choices{Theme: name})
		p.Press("8")
		for _, size := range [][2]int{{80, 24}, {100, 30}, {120, 40}, {160, 48}} {
			p.Resize(size[0], size[1])
			picture := p.Picture()
			for _, pile := range p.Playing().Canvas.Piles {
				for _, card := range pile.Cards {
					if !strings.Contains(picture, card.Rank+p.Theme.SuitSign(card.Suit)) {
						t.Fatalf("%s lacks %+v:\n%s", name, card, picture)
					}
				}
			}
			if name == theme.ASCII && !text.IsASCII(strings.ReplaceAll(picture, "\n", "")) {
				t.Errorf("not ASCII:\n%s", picture)
			}
		}
		for size := range 30 {
			p.Resize(2*size+1, size/2+1)
			p.Press("right")
			p.MouseAt(size, size/4, term.Left, 0)
		}
	}
}
