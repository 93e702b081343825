package minesweeper

import (
	"fmt"
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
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
	if elapsed >= 10*time.Millisecond { // any less shows as 0.00 seconds
		speed = fmt.Sprintf("%.2f", float64(m.cleared)/elapsed.Seconds())
	}
	return games.Summary{
		Figures: []games.Figure{
			{Label: "3BV", Value: bbbv},
			{Label: "3BV/s", Value: speed},
			{Label: "Efficiency", Value: fmt.Sprintf("%.0f%%", 100*float64(m.cleared)/float64(max(r.clicks.total(), 1)))},
		},
		Map: func(cell games.Cell) games.Text {
			if r.layout[r.index(cell)] {
				return games.Textf("M")
			}
			return games.Textf(".")
		},
	}
}
