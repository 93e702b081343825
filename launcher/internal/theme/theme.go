// Package theme chooses the colours and characters for what games and views
// describe. It keeps every ink legible on its fill, at any colour depth.
package theme

import "github.com/arcade/arcade/games"

// A Style is how a character looks.
type Style struct {
	Ink, Fill Color
	Attr      Attr
}

// Attr is a set of character attributes.
type Attr uint8

// The attributes.
const (
	Bold Attr = 1 << iota
	Faint
	Underline
	Reverse
)

// With returns the style with more attributes.
func (s Style) With(attr Attr) Style { s.Attr |= attr; return s }

// Without returns the style with fewer attributes.
func (s Style) Without(attr Attr) Style { s.Attr &^= attr; return s }

// A Tone is the purpose of a text.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Dim
	Accent
	Good
	Bad
	Line // rules and frames, which need not be read
	toneCount
)

// A Surface is what a text stands on.
type Surface uint8

// The surfaces.
const (
	Page Surface = iota
	Bar
	Card
	Selected
	surfaceCount
)

// The least contrasts, as in WCAG 2.
const (
	textContrast   = 4.5
	symbolContrast = 3.0 // for shapes, and for text that is done with
)

// A Theme is a palette fitted to one terminal.
type Theme struct {
	Glyphs
	ASCII bool // only ASCII may be drawn

	name    string
	colors  int
	palette palette
	ui      [toneCount][surfaceCount]Style
	tiles   map[tileKey]Style
}

// A Display says what a terminal can show.
type Display struct {
	Colors    int // 0 for none
	ASCIIOnly bool

	// Light is a guess at its background. Themes paint their own, so a wrong one stays legible.
	Light bool
}

// New fits the named theme to a terminal.
func New(name string, display Display) *Theme {
	colors := display.Colors
	if name == Mono || colors < 8 {
		colors = 0
	}
	t := &Theme{ASCII: display.ASCIIOnly || name == ASCII, name: name, colors: colors, tiles: map[tileKey]Style{}}
	t.Glyphs = glyphs(t.ASCII)
	switch {
	case name == Colorblind:
		t.palette = colorblind()
	case name == Original:
		t.palette = original()
	case name == Light || name != Dark && display.Light:
		t.palette = light()
	default:
		t.palette = dark()
	}
	for tone := range toneCount {
		for surface := range surfaceCount {
			t.ui[tone][surface] = t.chrome(tone, surface)
		}
	}
	return t
}

// Colored reports whether there is any colour.
func (t *Theme) Colored() bool { return t.colors > 0 }

// Shaded reports whether fills alone can show where one cell ends and the next begins.
func (t *Theme) Shaded() bool { return t.HasGrays() && t.name != Original }

// HasGrays reports whether text can be dimmed by its ink, without the Faint attribute.
func (t *Theme) HasGrays() bool { return t.colors >= 256 }

// HalfBlocks reports whether a fill can end half-way down a character.
func (t *Theme) HalfBlocks() bool { return t.Colored() && !t.ASCII }

// UI returns the style for the launcher's own text.
func (t *Theme) UI(tone Tone, surface Surface) Style { return t.ui[tone][surface] }

func (t *Theme) chrome(tone Tone, surface Surface) Style {
	if !t.Colored() {
		style := Style{Attr: [toneCount]Attr{Accent: Bold, Good: Bold, Bad: Bold, Line: Faint}[tone]}
		if surface == Selected {
			style.Attr |= Reverse
		}
		return style
	}
	contrast := textContrast
	if tone == Line {
		contrast = 1
	}
	return t.paint(t.palette.tones[tone], t.palette.surfaces[surface], contrast)
}

func (t *Theme) paint(ink, fill shade, contrast float64) Style {
	if t.colors < 256 {
		contrast = min(contrast, symbolContrast) // eight colours leave little choice, and terminals differ
	}
	style := Style{Fill: fill.at(t.colors)}
	style.Ink = legible(ink, style.Fill, t.colors, contrast)
	return style
}

// Span returns the style for a game's text outside the grid.
func (t *Theme) Span(span games.Span) Style {
	return t.style(tileKey{role: uint8(games.Void), ink: uint8(span.Ink), fill: uint8(span.Fill), mark: uint8(span.Mark)})
}

// Lit returns a colour with so many percent of the cursor's light on it. Eight
// colours cannot mix, and stay as they are.
func (t *Theme) Lit(color Color, percent int) Color {
	if !t.HasGrays() || percent == 0 || color == 0 {
		return color
	}
	return shade{rgb: color.RGB()}.toward(t.palette.cursor, percent).at(t.colors)
}

// Seam returns the style of a line that is drawn on a fill.
func (t *Theme) Seam(on Style) Style {
	if t.Colored() {
		on.Ink = legible(t.palette.tones[Accent], on.Fill, t.colors, symbolContrast)
	}
	return on
}
