package board

import (
	"math"
	"math/bits"
	"sync"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// drawDisc draws a cell of the Discs look.
func drawDisc(f *ui.Frame, area ui.Rect, tile *games.Tile, spot theme.Spot) {
	t := f.Theme
	style := t.Disc(tile, spot)
	ground := theme.Style{Fill: style.Fill} // an ink that is not used would cost bytes
	f.Fill(area, " ", ground)
	if tile.Disc == 0 || area.H == 1 {
		glyph := text.Truncate(tile.Text, area.W)
		if glyph == "" && !t.HasGrays() { // no shading shows the cells
			glyph, style = "·", t.Seam(style)
		}
		f.Write(area.X+(area.W-text.Width(glyph))/2, area.Y+(area.H-1)/2, glyph, style.With(theme.Bold))
		return
	}
	whole := discBlocks(discSize{games.WholeDisc, area.W, area.H})
	for i, b := range discBlocks(discSize{tile.Disc, area.W, area.H}) {
		x, y, style := area.X+i%area.W, area.Y+i/area.W, style
		if tile.Disc == games.SpottedDisc && b != whole[i] {
			style.Fill = t.SpotOn(style)
		}
		switch {
		case b.dots == ^uint64(0): // a full block leaves seams in some fonts
			f.Set(x, y, " ", theme.Style{Fill: style.Ink})
		case b.inverse:
			f.Set(x, y, b.glyph, theme.Style{Ink: style.Fill, Fill: style.Ink})
		case b.dots != 0:
			f.Set(x, y, b.glyph, style)
		default:
			f.Set(x, y, " ", theme.Style{Fill: style.Fill})
		}
	}
}

// asText stands in for a disc that cannot be drawn. A piece takes its colour as
// its fill, since an ink would be changed to suit the board.
func asText(t *theme.Theme, tile *games.Tile, width int) {
	if tile.Disc != games.WholeDisc && tile.Disc != games.SpottedDisc {
		return
	}
	tile.Fill, tile.Ink = tile.Ink, 0
	if marked := "(" + tile.ASCII + ")"; tile.Disc == games.SpottedDisc && t.ASCII && len(marked) <= width {
		tile.Text = marked
	}
}

// A block is a character as eight rows of eight dots.
type block struct {
	glyph   string
	inverse bool // ink and fill change places
	dots    uint64
}

// blocks lists what a disc can be made of.
func blocks() (list []block) {
	const everyRow, left, top = 0x0101010101010101, 0x0f0f0f0f0f0f0f0f, 0xffffffff
	add := func(glyph rune, dots uint64) {
		list = append(list, block{string(glyph), false, dots}, block{string(glyph), true, ^dots})
	}
	add(' ', 0)
	for eighths := 1; eighths < 8; eighths++ {
		add('▁'+rune(eighths-1), ^uint64(0)<<(64-8*eighths))
		add('▏'-rune(eighths-1), (1<<eighths-1)*everyRow)
	}
	add('▘', top&left)
	add('▝', top&^left)
	add('▖', left&^top)
	add('▗', ^uint64(top|left))
	return list
}

type discSize struct {
	disc games.Disc
	w, h int
}

var fittedDiscs sync.Map // discSize to []block

// discBlocks returns, line after line, the blocks that come closest to a disc.
func discBlocks(size discSize) []block {
	if fitted, ok := fittedDiscs.Load(size); ok {
		return fitted.([]block)
	}
	fitted := size.fit()
	if size.h == 2 && size.disc != games.WholeDisc && size.disc != games.Hole {
		fitted = size.touchUp()
	}
	fittedDiscs.Store(size, fitted)
	return fitted
}

// touchUp redraws the middle of a 4x2 cell, where the closest fit of a dot, a ring
// or a spot is a bar.
func (s discSize) touchUp() []block {
	cell := make([]block, s.w*s.h)
	if s.disc == games.SpottedDisc {
		cell = discSize{games.WholeDisc, s.w, s.h}.fit()
	}
	middle := map[games.Disc]string{games.SpottedDisc: "▛▜▙▟", games.Ring: "▄▄▀▀", games.Dot: "▗▖"}[s.disc]
	for i, glyph := range []rune(middle) {
		cell[[4]int{1, 2, 5, 6}[i]] = block{glyph: string(glyph), dots: 1}
	}
	return cell
}

func (s discSize) fit() []block {
	fitted, choices := make([]block, s.w*s.h), blocks()
	for i := range fitted {
		wanted := s.dots(i%s.w, i/s.w)
		// A tie goes to the smaller block, which keeps the disc symmetric.
		miss := func(b block) int { return 100*bits.OnesCount64(b.dots^wanted) + bits.OnesCount64(b.dots) }
		for _, b := range choices {
			if miss(b) < miss(fitted[i]) {
				fitted[i] = b
			}
		}
	}
	return fitted
}

// dots returns the part of the disc that lies in one character.
func (s discSize) dots(col, line int) (dots uint64) {
	inner, outer := 0.0, 0.84             // where 1 is the edge of the cell
	small := max(0.26, 0.84/float64(s.h)) // less would fall between the blocks
	switch s.disc {
	case games.SpottedDisc:
		inner = small
	case games.Ring:
		inner = 0.56
	case games.Dot:
		outer = small
	}
	for dot := range 64 {
		x := (float64(8*col+dot%8)+0.5)/float64(4*s.w) - 1
		y := (float64(8*line+dot/8)+0.5)/float64(4*s.h) - 1
		if radius := math.Hypot(x, y); inner <= radius && radius <= outer {
			dots |= 1 << dot
		}
	}
	return dots
}
