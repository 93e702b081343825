package gametest

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
)

func (c *checker) checkStatus(state games.State, s games.Status) {
	_, timed := games.As[games.Timer](state)
	switch {
	case s.Phase < games.Playing || s.Phase > games.Ended || min(s.Points, s.FormerPoints) < 0 || min(s.Tick, s.Due) < 0:
		c.failf("the Status is out of range: %+v", s)
	case s.Due > 0 && s.Phase == games.Playing && (!timed || s.Tick == 0):
		c.failf("the Status has a Due, which needs a Tick too and a state that is a Timer")
	}
	c.checkSeats(s)
	c.reached.phases[s.Phase] = true
}

func (c *checker) measure(state games.State, elapsed time.Duration) (measures map[string]float64) {
	measurer, ok := games.As[games.Measurer](state)
	if !ok {
		if len(c.info.Measures) > 0 {
			c.failf("Info lists Measures, but the state is no Measurer")
		}
		return nil
	}
	c.call(fmt.Sprintf("Measure(%v)", elapsed), func() { measures = maps.Clone(measurer.Measure(elapsed)) })
	for name, value := range measures {
		switch {
		case !slices.ContainsFunc(c.info.Measures, func(m games.Measure) bool { return m.Name == name }):
			c.failf("Measure gives %q, which Info.Measures does not list", name)
		case math.IsNaN(value) || math.IsInf(value, 0):
			c.failf("Measure(%v) gives %q the value %v", elapsed, name, value)
		}
		c.reached.measures[name] = true
	}
	return measures
}

func (c *checker) figures(figures []games.Figure) []games.Figure {
	for _, f := range figures {
		if !printable(f.Label+f.Value) || strings.Contains(f.Value, "NaN") || strings.Contains(f.Value, "+Inf") {
			c.failf("the figure %q has the value %q", f.Label, f.Value)
		}
	}
	return slices.Clone(figures)
}

func (c *checker) summary(s games.Summarizer, elapsed time.Duration, cells []games.Cell) (texts []string) {
	c.call(fmt.Sprintf("Summary(%v)", elapsed), func() {
		summary := s.Summary(elapsed)
		texts = append(texts, fmt.Sprint(c.figures(summary.Figures)), c.checkFormat("the Summary", summary.Note))
		for _, line := range summary.Picture {
			texts = append(texts, fmt.Sprint(c.spans("the Summary's Picture", line)))
		}
		if summary.Map != nil {
			for _, cell := range cells {
				texts = append(texts, c.line("the Summary's Map", summary.Map(cell)))
			}
		}
	})
	return texts
}
