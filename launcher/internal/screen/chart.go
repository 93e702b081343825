package screen

import (
	"slices"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// chartSamples is at least the columns of the widest chart.
const chartSamples = 120

// drawChart draws values that only grow as a filled curve, from zero to the last.
func (f *frame) drawChart(area rect, values []int, caption string) {
	t, top := f.theme, max(1, slices.Max(values))
	dim, margin := t.UI(theme.Dim, theme.Page), len(strconv.Itoa(top))+2
	plot := rect{area.x + margin, area.y, area.w - margin, area.h - 2}
	if plot.w < 1 || plot.h < 1 {
		return
	}
	for y, value := range map[int]int{plot.y: top, plot.y + plot.h/2: top * (plot.h - plot.h/2) / plot.h, plot.bottom(): 0} {
		f.write(area.x, y, text.PadLeft(strconv.Itoa(value), margin-2), dim)
	}
	f.fill(rect{plot.x - 1, plot.y, 1, plot.h}, t.Rail, t.UI(theme.Line, theme.Page))
	f.fill(rect{plot.x, plot.bottom(), plot.w, 1}, t.Track, t.UI(theme.Line, theme.Page))
	f.set(plot.x-1, plot.bottom(), t.Corners[2], t.UI(theme.Line, theme.Page))
	f.center(plot, plot.bottom()+1, caption, dim)
	bars := []rune(" ▁▂▃▄▅▆▇█")
	if t.ASCII {
		bars = []rune(" ___===##")
	}
	style := t.Span(games.Span{Ink: games.Teal})
	for x := range plot.w {
		eighths := values[((x+1)*len(values)-1)/plot.w] * plot.h * 8 / top
		for y := range plot.h {
			f.set(plot.x+x, plot.bottom()-1-y, string(bars[max(0, min(eighths-8*y, 8))]), style)
		}
	}
}
