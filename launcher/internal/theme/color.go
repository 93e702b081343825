package theme

import (
	"math"
	"sync"
)

// A Color is a terminal colour: the terminal's default (zero), an index into
// its palette, or red, green and blue.
type Color uint32

const (
	indexed Color = 1 << 24
	direct  Color = 2 << 24
)

// Index returns the colour's place in the terminal's palette, if it has one.
func (c Color) Index() (int, bool) { return int(c & 0xff), c&indexed != 0 }

// RGB returns the colour as 0xRRGGBB. For a palette colour that is what xterm shows.
func (c Color) RGB() int {
	index, ok := c.Index()
	switch {
	case !ok:
		return int(c & 0xffffff)
	case index < 8:
		return [...]int{0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5}[index]
	case index >= firstGray:
		return (8 + 10*(index-firstGray)) * 0x010101
	}
	index -= firstCube
	return cubeLevels[index/36]<<16 | cubeLevels[index/6%6]<<8 | cubeLevels[index%6]
}

// The 256-colour palette is 16 named colours, a 6x6x6 cube and 24 grays.
const (
	firstCube = 16
	firstGray = 232
)

var cubeLevels = [...]int{0, 95, 135, 175, 215, 255}

// The eight colours that every colour terminal has.
const (
	ansiBlack = iota
	ansiRed
	ansiGreen
	ansiYellow
	ansiBlue
	ansiMagenta
	ansiCyan
	ansiWhite
)

// A shade is one colour of a theme, with its stand-ins on poorer terminals.
type shade struct {
	rgb   int
	of256 uint8 // 0 takes the nearest
	of8   uint8
}

var (
	white = shade{0xffffff, 231, ansiWhite}
	black = shade{0x000000, 16, ansiBlack}
)

// at returns the shade as a terminal with so many colours can show it.
func (s shade) at(colors int) Color {
	switch {
	case colors > 256:
		return direct | Color(s.rgb)
	case colors < 256:
		return indexed | Color(s.of8)
	case s.of256 != 0:
		return indexed | Color(s.of256)
	}
	return nearest256(s.rgb)
}

func channels(rgb int) [3]int { return [3]int{rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff} }

func nearest256(rgb int) Color {
	cube, sum := 0, 0
	for _, value := range channels(rgb) {
		level := 0
		for level < 5 && 2*value > cubeLevels[level]+cubeLevels[level+1] {
			level++
		}
		cube, sum = cube*6+level, sum+value
	}
	inCube, gray := indexed|Color(firstCube+cube), indexed|Color(firstGray+min(23, max(0, sum/3-3)/10))
	if distance(gray.RGB(), rgb) < distance(inCube.RGB(), rgb) {
		return gray
	}
	return inCube
}

func distance(a, b int) (squared int) {
	for i, value := range channels(a) {
		difference := value - channels(b)[i]
		squared += difference * difference
	}
	return squared
}

// toward mixes so many percent of another shade in. Eight colours cannot mix,
// so there the larger part wins.
func (s shade) toward(other shade, percent int) shade {
	mixed := shade{of8: s.of8}
	if percent > 50 {
		mixed.of8 = other.of8
	}
	if percent >= 80 { // the nearest of 256 colours would be of another hue
		mixed.of256 = other.of256
	}
	for i, value := range channels(s.rgb) {
		mixed.rgb = mixed.rgb<<8 | (value*(100-percent)+channels(other.rgb)[i]*percent)/100
	}
	return mixed
}

// contrastOf returns the ratio that WCAG 2 defines, from 1 to 21.
func contrastOf(a, b Color) float64 {
	x, y := luminance(a.RGB())+0.05, luminance(b.RGB())+0.05
	return max(x/y, y/x)
}

func luminance(rgb int) (sum float64) {
	for i, value := range channels(rgb) {
		sum += [...]float64{0.2126, 0.7152, 0.0722}[i] * linear()[value]
	}
	return sum
}

// linear holds the light of each value of a channel, which every card needs in every frame.
var linear = sync.OnceValue(func() []float64 {
	light := make([]float64, 256)
	for value := range light {
		light[value] = float64(value) / 255 / 12.92
		if value > 10 {
			light[value] = math.Pow((float64(value)/255+0.055)/1.055, 2.4)
		}
	}
	return light
})

// legible lightens or darkens an ink until it has the contrast on the fill.
func legible(ink shade, fill Color, colors int, contrast float64) Color {
	extreme := white
	if contrastOf(black.at(colors), fill) > contrastOf(white.at(colors), fill) {
		extreme = black
	}
	color := ink.at(colors)
	for percent := 10; percent <= 100 && contrastOf(color, fill) < contrast; percent += 10 {
		color = ink.toward(extreme, percent).at(colors)
	}
	return color
}
