package minesweeper

import (
	"fmt"
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/sketch"
)

// measures tell how much work a layout takes.
type measures struct {
	openings int // connected groups of zeros
	islands  int // connected groups of numbers that touch no zero
	bbbv     int // 3BV: the openings, and the cells of the islands
	cleared  int // the part of the 3BV that the player has done
}

func (r *round) measure() measures {
	var m measures
	seen := make([]bool, r.cells())
	for i, count := range r.counts {
		if count != 0 || seen[i] {
			continue
		}
		seen[i] = true
		whole := r.view[i] != hidden
		r.spread(i, func(j int) bool {
			fresh := !seen[j] && r.counts[j] == 0
			seen[j] = true
			whole = whole && (!fresh || r.view[j] != hidden)
			return fresh
		})
		m.openings++
		if whole {
			m.cleared++
		}
	}
	m.bbbv = m.openings
	enterIsland := func(i int) bool {
		if seen[i] || r.layout[i] {
			return false
		}
		seen[i] = true
		m.bbbv++
		if r.view[i] != hidden {
			m.cleared++
		}
		return true
	}
	for i := range r.layout {
		if enterIsland(i) {
			m.islands++
			r.spread(i, enterIsland)
		}
	}
	return m
}

func (c clicks) total() int { return c.left + c.right + c.chord }

const (
	speedMeasure      = "3bv-s"
	efficiencyMeasure = "efficiency"

	shortestTimed = 10 * time.Millisecond // any less shows as 0.00 seconds
)

func (r *round) efficiency(cleared int) float64 {
	return 100 * float64(cleared) / float64(max(r.clicks.total(), 1))
}

// Measure leaves out a loss, where one lucky click would set every record.
func (r *round) Measure(elapsed time.Duration) map[string]float64 {
	if r.phase != games.Won {
		return nil
	}
	values := map[string]float64{efficiencyMeasure: r.efficiency(r.bbbv)}
	if elapsed >= shortestTimed {
		values[speedMeasure] = float64(r.bbbv) / elapsed.Seconds()
	}
	return values
}

// Summary rates a lost round by the part of the board that was cleared.
func (r *round) Summary(elapsed time.Duration) games.Summary {
	if r.layout == nil {
		return games.Summary{}
	}
	m := r.measure()
	bbbv, speed := strconv.Itoa(m.bbbv), "-"
	if r.phase != games.Won {
		bbbv = fmt.Sprintf("%d/%d", m.cleared, m.bbbv)
	}
	if elapsed >= shortestTimed {
		speed = fmt.Sprintf("%.2f", float64(m.cleared)/elapsed.Seconds())
	}
	return games.Summary{
		Figures: []games.Figure{
			{Label: "3BV", Value: bbbv},
			{Label: "3BV/s", Value: speed},
			{Label: "Efficiency", Value: fmt.Sprintf("%.0f%%", r.efficiency(m.cleared))},
		},
		Picture: [][]games.Span{sketch.Bar(m.cleared, m.bbbv, games.Green)},
		Map: func(cell games.Cell) games.Text {
			if r.layout[r.index(cell)] {
				return games.Textf("M")
			}
			return games.Textf(".")
		},
	}
}
