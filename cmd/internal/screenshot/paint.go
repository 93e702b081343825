package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Sizes in pixels. Go Mono advances 0.6 of its size.
const (
	cellWidth, cellHeight = 9, 18
	fontSize, baseline    = 15, 14
	titleHeight, margin   = 28, 14
	across                = 2 // windows
)

var (
	frameColor = color.RGBA{0x39, 0x40, 0x50, 255}
	titleColor = color.RGBA{0xd5, 0xda, 0xe4, 255}
)

// A window is a screen under the command that led to it.
type window struct {
	title string
	shown *screen
}

type painter struct {
	*image.RGBA
	faces map[bool]font.Face // by boldness
}

// paint sets the windows out on a clear ground, which suits light and dark pages.
func paint(windows []window) (image.Image, error) {
	size := image.Pt(cols*cellWidth+2, titleHeight+rows*cellHeight+1)
	pitch, down := size.Add(image.Pt(margin, margin)), (len(windows)+across-1)/across
	p, err := newPainter(across*pitch.X-margin, down*pitch.Y-margin)
	if err != nil {
		return nil, err
	}
	for i, w := range windows {
		corner := image.Pt(i%across*pitch.X, i/across*pitch.Y)
		p.fill(image.Rectangle{corner, corner.Add(size)}, frameColor)
		for x, char := range []rune(w.title) {
			at := corner.Add(image.Pt((x+1)*cellWidth, (titleHeight-cellHeight)/2))
			if err := p.glyph(at, cell{char, style{ink: titleColor}}); err != nil {
				return nil, err
			}
		}
		if err := p.screen(corner.Add(image.Pt(1, titleHeight)), w.shown); err != nil {
			return nil, fmt.Errorf("%s: %w", w.title, err)
		}
	}
	return p.RGBA, nil
}

func newPainter(width, height int) (painter, error) {
	p := painter{image.NewRGBA(image.Rect(0, 0, width, height)), map[bool]font.Face{}}
	for bold, file := range map[bool][]byte{false: gomono.TTF, true: gomonobold.TTF} {
		parsed, err := opentype.Parse(file)
		if err != nil {
			return p, err
		}
		if p.faces[bold], err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72}); err != nil {
			return p, err
		}
	}
	return p, nil
}

func (p painter) screen(corner image.Point, shown *screen) error {
	place := func(i int) (image.Point, cell) {
		return corner.Add(image.Pt(i%cols*cellWidth, i/cols*cellHeight)), shown[i/cols][i%cols]
	}
	// The grounds come first, since a glyph may overhang its cell.
	for i := range rows * cols {
		at, c := place(i)
		if c.ground.A == 0 || c.ink.A == 0 && c.char != ' ' {
			return fmt.Errorf("row %d, column %d is not in true colour", i/cols+1, i%cols+1)
		}
		p.fill(image.Rect(0, 0, cellWidth, cellHeight).Add(at), c.ground)
	}
	for i := range rows * cols {
		if err := p.glyph(place(i)); err != nil {
			return err
		}
	}
	return nil
}

func (p painter) fill(area image.Rectangle, shade color.RGBA) {
	draw.Draw(p.RGBA, area, image.NewUniform(shade), image.Point{}, draw.Src)
}

func (p painter) glyph(at image.Point, c cell) error {
	if c.underline {
		p.fill(image.Rect(0, baseline+2, cellWidth, baseline+3).Add(at), c.ink)
	}
	if p.block(at, c) || p.lines(at, c) || p.symbol(at, c) {
		return nil
	}
	area, mask, from, _, ok := p.faces[c.bold].Glyph(fixed.P(at.X, at.Y+baseline), c.char)
	if !ok {
		return fmt.Errorf("the font lacks %q (%U): add it to shapes.go", c.char, c.char)
	}
	draw.DrawMask(p.RGBA, area, image.NewUniform(c.ink), image.Point{}, mask, from, draw.Over)
	return nil
}
