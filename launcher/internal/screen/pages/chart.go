package pages

import (
	"slices"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// chartSamples is at least the columns of the widest chart.
const chartSamples = 120

// drawChart draws values that only grow as a filled curve that rises from zero.
func drawChart(f *ui.Frame, area ui.Rect, values []int, caption string) {
	t, step := f.Theme, roundStep(slices.Max(values))
	steps := max(1, (slices.Max(values)+step-1)/step)
	dim, margin := t.UI(theme.Dim, theme.Page), len(strconv.Itoa(steps*step))+2
	perStep := (area.H - 2) / steps // lines
	plot := ui.Rect{X: area.X + margin, Y: area.Bottom() - 2 - steps*perStep, W: area.W - margin, H: steps * perStep}
	if plot.W < 1 || plot.H < 1 {
		return
	}
	rule := t.UI(theme.Line, theme.Page)
	f.Fill(ui.Rect{X: plot.X - 1, Y: plot.Y, W: 1, H: plot.H}, t.Rail, rule)
	for i := range steps + 1 {
		y := plot.Bottom() - i*perStep
		f.Write(area.X, y, text.PadLeft(strconv.Itoa(i*step), margin-2), dim)
		f.Fill(ui.Rect{X: plot.X, Y: y, W: plot.W, H: 1}, t.Track, rule)
	}
	f.Set(plot.X-1, plot.Bottom(), t.Corners[2], rule)
	f.Center(plot, plot.Bottom()+1, caption, dim)
	bars := []rune("▁▂▃▄▅▆▇█")
	if t.ASCII {
		bars = []rune("___===##")
	}
	style := t.Span(games.Span{Ink: games.Teal})
	values = append([]int{0}, values...)
	for x := range plot.W {
		// Between two rounds the curve is a straight line.
		i, part := (x+1)*(len(values)-1)/plot.W, (x+1)*(len(values)-1)%plot.W
		value := values[i]*plot.W + (values[min(i+1, len(values)-1)]-values[i])*part
		eighths := value * perStep * 8 / step / plot.W
		for y := 0; 8*y < eighths; y++ {
			f.Set(plot.X+x, plot.Bottom()-1-y, string(bars[min(eighths-8*y, 8)-1]), style)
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
