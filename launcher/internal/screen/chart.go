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

// drawChart draws values that only grow as a filled curve that rises from zero.
func (f *frame) drawChart(area rect, values []int, caption string) {
	t, step := f.theme, roundStep(slices.Max(values))
	steps := max(1, (slices.Max(values)+step-1)/step)
	dim, margin := t.UI(theme.Dim, theme.Page), len(strconv.Itoa(steps*step))+2
	perStep := (area.h - 2) / steps // lines
	plot := rect{area.x + margin, area.bottom() - 2 - steps*perStep, area.w - margin, steps * perStep}
	if plot.w < 1 || plot.h < 1 {
		return
	}
	rule := t.UI(theme.Line, theme.Page)
	f.fill(rect{plot.x - 1, plot.y, 1, plot.h}, t.Rail, rule)
	for i := range steps + 1 {
		y := plot.bottom() - i*perStep
		f.write(area.x, y, text.PadLeft(strconv.Itoa(i*step), margin-2), dim)
		f.fill(rect{plot.x, y, plot.w, 1}, t.Track, rule)
	}
	f.set(plot.x-1, plot.bottom(), t.Corners[2], rule)
	f.center(plot, plot.bottom()+1, caption, dim)
	bars := []rune("▁▂▃▄▅▆▇█")
	if t.ASCII {
		bars = []rune("___===##")
	}
	style := t.Span(games.Span{Ink: games.Teal})
	values = append([]int{0}, values...)
	for x := range plot.w {
		// Between two rounds the curve is a straight line.
		i, part := (x+1)*(len(values)-1)/plot.w, (x+1)*(len(values)-1)%plot.w
		value := values[i]*plot.w + (values[min(i+1, len(values)-1)]-values[i])*part
		eighths := value * perStep * 8 / step / plot.w
		for y := 0; 8*y < eighths; y++ {
			f.set(plot.x+x, plot.bottom()-1-y, string(bars[min(eighths-8*y, 8)-1]), style)
		}
	}
}

// roundStep returns the least of 1, 2, 5, 10, 20... of which five reach the top.
func roundStep(top int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if 5*step >= top {
				return step
			}
		}
	}
}
