package main

import (
	"image"
	"image/color"
	"testing"
)

var white, navy = color.RGBA{255, 255, 255, 255}, color.RGBA{0, 0, 128, 255}

func TestInterpretPlacesAndColoursCharacters(t *testing.T) {
	shown := interpret([]byte("\x1b[?1049h\x1b]2;title\x1b\\\x1b[H\x1b[2J\x1b[2;3H\x1b[1m\x1b[38;2;255;255;255;48;2;0;0;128m⚑\x1b(B\x1b[mx"))
	for i, want := range []cell{{char: ' '}, {'⚑', style{ink: white, ground: navy, bold: true}}, {char: 'x'}, {char: ' '}} {
		if got := shown[1][i+1]; got != want {
			t.Errorf("column %d is %v, want %v", i+2, got, want)
		}
	}
}

func TestLinesJoinAndAMissingGlyphIsAnError(t *testing.T) {
	p, err := newPainter(3*cellWidth, cellHeight)
	if err != nil {
		t.Fatal(err)
	}
	for i, char := range []rune("─┼━") {
		if err := p.glyph(image.Pt(i*cellWidth, 0), cell{char, style{ink: white}}); err != nil {
			t.Fatal(err)
		}
	}
	for x := range 3 * cellWidth {
		if p.RGBAAt(x, cellHeight/2) != white {
			t.Errorf("the line has a gap at pixel %d", x)
		}
	}
	if p.glyph(image.Point{}, cell{char: '雷'}) == nil {
		t.Error("a character that the font lacks was painted")
	}
}
