package theme

import (
	"fmt"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/text"
)

const trueColor = 1 << 24

func eachColoredTheme(t *testing.T, test func(t *testing.T, theme *Theme, least func(float64) float64)) {
	for _, name := range Names() {
		for _, colors := range []int{trueColor, 256, 8} {
			if theme := New(name, Display{Colors: colors}); theme.Colored() {
				t.Run(fmt.Sprint(name, "/", colors), func(t *testing.T) {
					test(t, theme, func(wanted float64) float64 {
						if colors == 8 {
							return symbolContrast
						}
						return wanted
					})
				})
			}
		}
	}
}

func TestContrastOfKnownPairs(t *testing.T) {
	for _, c := range []struct {
		a, b Color
		want string
	}{{direct, direct | 0xffffff, "21.00"}, {direct | 0x777777, direct | 0xffffff, "4.48"}, {indexed | 196, indexed | 231, "4.00"}} {
		if got := fmt.Sprintf("%.2f", contrastOf(c.a, c.b)); got != c.want {
			t.Errorf("contrastOf(%06x, %06x) = %s, want %s", c.a.RGB(), c.b.RGB(), got, c.want)
		}
	}
}

func TestEveryPaletteColorIsItsOwnNearest(t *testing.T) {
	for index := Color(firstCube); index < 256; index++ {
		if got := nearest256((indexed | index).RGB()); got != indexed|index {
			t.Errorf("colour %d maps to %d", index, got&0xff)
		}
	}
}

func TestLauncherTextIsLegible(t *testing.T) {
	eachColoredTheme(t, func(t *testing.T, theme *Theme, least func(float64) float64) {
		for tone := range Line {
			for surface := range surfaceCount {
				if style := theme.UI(tone, surface); contrastOf(style.Ink, style.Fill) < least(textContrast) {
					t.Errorf("tone %d on surface %d has contrast %.2f", tone, surface, contrastOf(style.Ink, style.Fill))
				}
			}
		}
	})
}

func TestAnyInkIsLegibleOnAnyTile(t *testing.T) {
	eachColoredTheme(t, func(t *testing.T, theme *Theme, least func(float64) float64) {
		spots := []Spot{{}, {Ground: Odd | Lane}, {Ground: Lined}, {Ground: Raised}, {Cursor: true}}
		for combination := range 16 * 16 * 6 {
			tile := games.Tile{Text: "8", Ink: games.Color(combination % 16), Fill: games.Color(combination / 16 % 16), Mark: games.Mark(combination / 256)}
			wanted := textContrast
			if tile.Mark == games.Faint {
				wanted = symbolContrast
			}
			for tile.Role = range games.Void + 1 {
				if tile.Fill != 0 && tile.Role != games.Open {
					continue // a fill replaces the role's
				}
				for _, spot := range spots {
					if style, glyph := theme.Tile(&tile, spot); glyph != "☆" && contrastOf(style.Ink, style.Fill) < least(wanted) {
						t.Fatalf("%+v at %+v has contrast %.2f", tile, spot, contrastOf(style.Ink, style.Fill))
					}
				}
			}
		}
	})
}

// With or without colour, tiles that mean different things must look different,
// under the cursor too.
func TestRolesMarksAndTheCursorStayApart(t *testing.T) {
	type look struct {
		style Style
		glyph string
	}
	for _, name := range Names() {
		for _, colors := range []int{trueColor, 256, 8, 0} {
			theme := New(name, Display{Colors: colors})
			seen := map[look]string{}
			note := func(tile games.Tile, spot Spot) {
				style, glyph := theme.Tile(&tile, spot)
				if glyph == "" {
					style.Ink = 0
				}
				what := fmt.Sprintf("role %d, mark %d, cursor %t", tile.Role, tile.Mark, spot.Cursor)
				if other, ok := seen[look{style, glyph}]; ok {
					t.Errorf("%s in %d colours: %s looks like %s", name, colors, what, other)
				}
				seen[look{style, glyph}] = what
			}
			for _, role := range []games.Role{games.Blank, games.Covered, games.Solid} {
				note(games.Tile{Role: role}, Spot{})
				note(games.Tile{Role: role}, Spot{Cursor: true})
			}
			for _, mark := range []games.Mark{0, games.Related, games.Target, games.Wrong} {
				note(games.Tile{Text: "5", Mark: mark}, Spot{})
				if mark != games.Related { // whatever relates to the cursor, the cursor does
					note(games.Tile{Text: "5", Mark: mark}, Spot{Cursor: true})
				}
			}
		}
	}
}

func TestShadedGroundsDiffer(t *testing.T) {
	eachColoredTheme(t, func(t *testing.T, theme *Theme, _ func(float64) float64) {
		for _, role := range []games.Role{games.Open, games.Covered} {
			even, _ := theme.Tile(&games.Tile{Role: role}, Spot{})
			odd, _ := theme.Tile(&games.Tile{Role: role}, Spot{Ground: Odd})
			if theme.Shaded() && (even.Fill == odd.Fill || even.Fill == theme.UI(Plain, Page).Fill) {
				t.Errorf("cells of role %d run together", role)
			}
		}
	})
}

func TestOriginalAndASCIIGlyphs(t *testing.T) {
	covered, zero := games.Tile{ASCII: "*", Role: games.Covered}, games.Tile{ASCII: "0", Role: games.Blank}
	mine := games.Tile{Text: "✱", ASCII: "M", Role: games.Hazard}
	var got string
	for _, tile := range []games.Tile{covered, zero, mine} {
		_, glyph := New(Original, Display{Colors: 256}).Tile(&tile, Spot{})
		got += "[" + glyph + "]"
		for _, theme := range []*Theme{New(ASCII, Display{Colors: 256}), New(Original, Display{Colors: 8, ASCIIOnly: true})} {
			if _, glyph := theme.Tile(&tile, Spot{Cursor: true}); !text.IsASCII(glyph) {
				t.Errorf("%q is not ASCII", glyph)
			}
		}
	}
	if got != "[■][][☆]" {
		t.Errorf("the original theme shows %s", got)
	}
}

func TestAutoFollowsTheTerminal(t *testing.T) {
	for hint, want := range map[string]string{"": Dark, "15;0": Dark, "0;15": Light, "0;default;7": Light} {
		if New(Auto, Display{Colors: 256, Light: host.Env{"COLORFGBG": hint}.LightBackground()}).UI(Plain, Page) != New(want, Display{Colors: 256}).UI(Plain, Page) {
			t.Errorf("COLORFGBG=%s does not give the %s theme", hint, want)
		}
	}
}

func TestParse(t *testing.T) {
	for spelling, want := range map[string]string{"Colour-blind": Colorblind, "colorblind-safe": Colorblind, "MONOCHROME": Mono, "ASCII": ASCII} {
		if got, err := Parse(spelling); got != want || err != nil {
			t.Errorf("Parse(%q) = %q, %v", spelling, got, err)
		}
	}
	if _, err := Parse("neon"); err == nil {
		t.Error("an unknown theme was accepted")
	}
}

func TestTheCursorShowsOnEveryFill(t *testing.T) {
	eachColoredTheme(t, func(t *testing.T, theme *Theme, _ func(float64) float64) {
		for fill := games.Red; fill <= games.Black && theme.Shaded(); fill++ { // the others draw brackets
			tile := games.Tile{Text: "5", Fill: fill}
			without, _ := theme.Tile(&tile, Spot{})
			with, _ := theme.Tile(&tile, Spot{Cursor: true})
			if distance(with.Fill.RGB(), without.Fill.RGB()) < 40*40 {
				t.Errorf("fill %d is %06x, and %06x under the cursor", fill, without.Fill.RGB(), with.Fill.RGB())
			}
		}
	})
}

func TestASCIIThatExtendsTheTextStandsInForColor(t *testing.T) {
	letter := games.Tile{Text: "A", ASCII: "A?", Fill: games.Yellow}
	box := games.Tile{Text: "[]", ASCII: "$", Fill: games.Orange}
	for colors, want := range map[int]string{0: "A? []", 256: "A []"} {
		theme := New(Dark, Display{Colors: colors})
		_, first := theme.Tile(&letter, Spot{})
		_, second := theme.Tile(&box, Spot{})
		if got := first + " " + second; got != want {
			t.Errorf("in %d colours the tiles show %q, want %q", colors, got, want)
		}
	}
}
