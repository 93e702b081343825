package minetest

import (
	"slices"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// A rule says that so many of some cells are mines.
type rule struct {
	cells []int
	mines int
}

// PlainlyClears plays a board from a first click and reports whether it never
// had to guess. It shares no code with the solver, and looks at the layout only
// by opening cells.
func PlainlyClears(b Board, first int) bool {
	flags := make([]bool, len(b.Cells))
	for proved := map[int]bool{first: false}; len(proved) > 0; {
		for i, mine := range proved {
			if flags[i] = mine; !mine && !b.Open(i) {
				return false
			}
		}
		rules, all := rulesOf(b.View, flags)
		if proved = bySingles(append(rules, all)); len(proved) == 0 {
			proved = byPairs(rules)
		}
		if len(proved) == 0 {
			proved = byTrial(rules, all)
		}
	}
	return b.Cleared()
}

// rulesOf returns the rule of each number, and that of the count of mines.
func rulesOf(v solver.View, flags []bool) (rules []rule, all rule) {
	all.mines = v.Mines
	for i, shown := range v.Cells {
		switch {
		case flags[i]:
			all.mines--
		case shown == solver.Covered:
			all.cells = append(all.cells, i)
		case shown > 0:
			r := rule{mines: int(shown)}
			for _, j := range Neighbours(v.Rows, v.Cols, i) {
				if flags[j] {
					r.mines--
				} else if v.Cells[j] == solver.Covered {
					r.cells = append(r.cells, j)
				}
			}
			if len(r.cells) > 0 {
				rules = append(rules, r)
			}
		}
	}
	return rules, all
}

func bySingles(rules []rule) map[int]bool {
	proved := map[int]bool{}
	for _, r := range rules {
		if r.mines == 0 || r.mines == len(r.cells) {
			for _, i := range r.cells {
				proved[i] = r.mines > 0
			}
		}
	}
	return proved
}

func byCell(rules []rule) map[int][]rule {
	touching := map[int][]rule{}
	for _, r := range rules {
		for _, i := range r.cells {
			touching[i] = append(touching[i], r)
		}
	}
	return touching
}

func byPairs(rules []rule) map[int]bool {
	without := func(a, b rule) []int {
		return slices.DeleteFunc(slices.Clone(a.cells), func(i int) bool { return slices.Contains(b.cells, i) })
	}
	var found []rule
	for _, touching := range byCell(rules) {
		for _, a := range touching {
			for _, b := range touching {
				if onlyA := without(a, b); a.mines-b.mines == len(onlyA) {
					found = append(found, rule{onlyA, len(onlyA)}, rule{without(b, a), 0})
				}
			}
		}
	}
	return bySingles(found)
}

// A part is some cells that rules tie together. For each number of mines that
// it can hold, seen has the values that each cell then takes: 1 safe, 2 mine.
type part struct {
	cells []int
	seen  map[int][]int
}

// byTrial tries every layout of each part, and keeps those whose number of
// mines the other parts can make up to the total.
func byTrial(rules []rule, all rule) map[int]bool {
	touching := byCell(rules)
	var parts []part
	loose := part{seen: map[int][]int{}}
	taken := map[int]bool{}
	for _, i := range all.cells {
		if touching[i] == nil {
			loose.cells = append(loose.cells, i)
		} else if !taken[i] {
			parts = append(parts, tryPart(i, touching, taken))
		}
	}
	for mines := range len(loose.cells) + 1 {
		values := min(len(loose.cells)-mines, 1) + 2*min(mines, 1)
		loose.seen[mines] = slices.Repeat([]int{values}, len(loose.cells))
	}
	parts = append(parts, loose)

	proved := map[int]bool{}
	for n, p := range parts {
		others := totals(slices.Delete(slices.Clone(parts), n, n+1))
		values := make([]int, len(p.cells))
		for mines, seen := range p.seen {
			for k := 0; others[all.mines-mines] && k < len(seen); k++ {
				values[k] |= seen[k]
			}
		}
		for k, i := range p.cells {
			if values[k] != 3 {
				proved[i] = values[k] == 2
			}
		}
	}
	return proved
}

func totals(parts []part) map[int]bool {
	sums := map[int]bool{0: true}
	for _, p := range parts {
		next := map[int]bool{}
		for sum := range sums {
			for mines := range p.seen {
				next[sum+mines] = true
			}
		}
		sums = next
	}
	return sums
}

func tryPart(start int, touching map[int][]rule, taken map[int]bool) part {
	p := part{seen: map[int][]int{}}
	grow := func(i int) {
		if !taken[i] {
			taken[i], p.cells = true, append(p.cells, i)
		}
	}
	grow(start)
	for k := 0; k < len(p.cells); k++ {
		for _, r := range touching[p.cells[k]] {
			for _, i := range r.cells {
				grow(i)
			}
		}
	}
	values := make([]int, slices.Max(p.cells)+1) // 0 while untried
	broken := func(r rule) bool {
		var counts [3]int
		for _, i := range r.cells {
			counts[values[i]]++
		}
		return counts[2] > r.mines || counts[2]+counts[0] < r.mines
	}
	var try func(k, mines int)
	try = func(k, mines int) {
		if k == len(p.cells) {
			if p.seen[mines] == nil {
				p.seen[mines] = make([]int, k)
			}
			for k, i := range p.cells {
				p.seen[mines][k] |= values[i]
			}
			return
		}
		for mine := range 2 {
			if values[p.cells[k]] = 1 + mine; !slices.ContainsFunc(touching[p.cells[k]], broken) {
				try(k+1, mines+mine)
			}
		}
		values[p.cells[k]] = 0
	}
	try(0, 0)
	return p
}
