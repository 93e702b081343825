package logic

import "github.com/arcade/arcade/games/sudoku/internal/grid"

// Grade returns the lowest level whose techniques solve a puzzle that has one solution.
func Grade(puzzle *grid.Grid) Level {
	b := NewBoard(puzzle)
	if level, solved := b.Solve(Expert); solved {
		return level
	}
	return Beyond
}

// Solve takes the simplest step again and again, as far as the techniques up
// to ceiling go. It returns the highest level that it used.
func (b *Board) Solve(ceiling Level) (used Level, solved bool) {
	for {
		b.placeSingles()
		if !b.open.Any() {
			return used, true
		}
		step := b.next(Pointing, ceiling)
		if step == nil {
			return used, false
		}
		used = max(used, step.Technique.Level())
		b.Apply(step)
	}
}

// Open returns the empty cells.
func (b *Board) Open() grid.Cells { return b.open }

// placeSingles does what the steps of Easy do, but in sweeps and without
// explanations, because a generator spends most of its grading here.
func (b *Board) placeSingles() {
	var swept [10]grid.Cells
	for before := (grid.Cells{}); before != b.open; {
		before = b.open
		for cell := range b.open.All {
			if digits := b.candidates[cell]; digits.Len() == 1 {
				b.Place(cell, digits.First())
			}
		}
		for digit := range grid.AllDigits.All {
			if swept[digit] == b.places[digit] {
				continue
			}
			swept[digit] = b.places[digit]
			for house := range grid.Houses {
				if places := b.places[digit].And(house.Cells()); places.Len() == 1 {
					b.Place(places.First(), digit)
				}
			}
		}
	}
}
