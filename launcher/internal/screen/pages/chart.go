package pages

import (
	"math"
	"slices"
	"strconv"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/report"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

const widestChart, tallestChart = 120, 30

// A plot is the inside of a chart, with the values at its foot and its top.
type plot struct {
	ui.Rect
	low, high float64
}

// drawAxes rules an area for values from zero, or from below it, at round steps.
// It reports false if there is no room.
func drawAxes(f *ui.Frame, area ui.Rect, low, high float64, decimals int, unit string) (plot, bool) {
	area = area.Centered(min(area.W-4, widestChart), min(area.H, tallestChart))
	low, high = min(low, 0), max(high, 0)
	step, places := roundStep(high-low, decimals)
	first := math.Floor(low / step)
	steps := max(1, int(math.Ceil(high/step)-first))
	label := func(i int) string { return strconv.FormatFloat((first+float64(i))*step, 'f', places, 64) + unit }
	margin, perStep := max(len(label(0)), len(label(steps)))+2, (area.H-3)/steps
	inside := ui.Rect{X: area.X + margin, Y: area.Y + 1, W: area.W - margin, H: steps * perStep}
	if inside.W < 1 || inside.H < 1 {
		return plot{}, false
	}
	t := f.Theme
	rule := t.UI(theme.Line, theme.Page)
	f.Fill(ui.Rect{X: inside.X - 1, Y: inside.Y, W: 1, H: inside.H}, t.Rail, rule)
	for i := range steps + 1 {
		y := inside.Bottom() - i*perStep
		f.Write(area.X, y, text.PadLeft(label(i), margin-2), t.UI(theme.Dim, theme.Page))
		f.Fill(ui.Rect{X: inside.X, Y: y, W: inside.W, H: 1}, t.Track, rule)
	}
	f.Set(inside.X-1, inside.Bottom(), t.Corners[2], rule)
	return plot{inside, first * step, (first + float64(steps)) * step}, true
}

// roundStep returns the least of 1, 2, 5, 10, 20... of which five cover a span,
// and the decimal places that it takes. It has no more than so many.
func roundStep(span float64, decimals int) (step float64, places int) {
	for power := -decimals; ; power++ {
		for _, digit := range []float64{1, 2, 5} {
			if step := digit * math.Pow10(power); 5*step >= span {
				return step, max(0, -power)
			}
		}
	}
}

// drawColumn fills a column of the plot up to a value.
func (p plot) drawColumn(f *ui.Frame, x int, value float64, ink games.Color) {
	bars := []rune("▁▂▃▄▅▆▇█")
	if f.Theme.ASCII {
		bars = []rune("___===##")
	}
	eighths := max(1, int(math.Round((value-p.low)/(p.high-p.low)*float64(8*p.H))))
	for y := 0; 8*y < eighths; y++ {
		f.Set(p.X+x, p.Bottom()-1-y, string(bars[min(eighths-8*y, 8)-1]), f.Theme.Span(games.Span{Ink: ink}))
	}
}

// drawCurve draws values that only grow as a filled curve that rises from zero.
func drawCurve(f *ui.Frame, area ui.Rect, values []int, caption string) {
	p, fits := drawAxes(f, area, 0, float64(slices.Max(values)), 0, "")
	if !fits {
		return
	}
	f.Center(p.Rect, p.Bottom()+1, caption, f.Theme.UI(theme.Dim, theme.Page))
	values = append([]int{0}, values...)
	for x := range p.W {
		// Between two rounds the curve is a straight line.
		i, part := (x+1)*(len(values)-1)/p.W, (x+1)*(len(values)-1)%p.W
		rise := values[min(i+1, len(values)-1)] - values[i]
		p.drawColumn(f, x, float64(values[i])+float64(rise*part)/float64(p.W), games.Teal)
	}
}

// drawBars draws a bar for each round, or for the mean of several if they are
// many. A bar with a round that broke the player's record stands out.
func drawBars(f *ui.Frame, area ui.Rect, chart report.Chart, reporter report.Reporter) {
	const widestBar = 6
	marks := chart.Marks
	low, high := 0.0, 0.0
	for _, mark := range marks {
		low, high = min(low, mark.Value), max(high, mark.Value)
	}
	p, fits := drawAxes(f, area, low, high, chart.Measure.Decimals, text.Clean(chart.Measure.Unit))
	if !fits {
		return
	}
	bars := min(len(marks), p.W)
	best := marks[0].Value
	for bar := range bars {
		own, sum, ink := marks[bar*len(marks)/bars:(bar+1)*len(marks)/bars], 0.0, games.Teal
		for _, mark := range own {
			sum += mark.Value
			if (lobby.Feat{Measure: chart.Measure, Value: mark.Value}).Beats(best) {
				best, ink = mark.Value, games.Yellow
			}
		}
		from, to := bar*p.W/bars, (bar+1)*p.W/bars
		if p.W >= 2*bars {
			width := min(widestBar, p.W/bars-1)
			from += (to - from - width) / 2
			to = from + width
		}
		for x := from; x < to; x++ {
			p.drawColumn(f, x, sum/float64(len(own)), ink)
		}
	}
	dim, y := f.Theme.UI(theme.Dim, theme.Page), p.Bottom()+1
	caption := f.Theme.Join(reporter.Printer.Sprintf("rounds: %d", len(marks)), reporter.Printer.Sprintf("best %s", report.Value(chart.Measure, best)))
	first, last := reporter.When(marks[0].Started), reporter.When(marks[len(marks)-1].Started)
	if p.W > text.Width(first+caption+last)+4 {
		f.Write(p.X, y, first, dim)
		f.Write(p.Right()-len(last), y, last, dim)
	}
	f.Center(p.Rect, y, caption, f.Theme.UI(theme.Plain, theme.Page))
}
