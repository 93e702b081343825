// Package solver solves nonograms: line by line as a person does, and by trial
// where that is not enough.
package solver

import (
	"slices"

	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

// A Liner reasons about one line at a time, and reuses its memory. The zero
// Liner is ready.
type Liner struct {
	work  int // table entries visited, as a measure that every machine shares
	table []visit
}

type visit uint8

const (
	deadEnd visit = iota
	finishes
	reached // from the start, and finishes too
)

// Settle decides every cell on which all the placings of the clue agree. It
// reports false, and changes nothing, if the clue cannot be placed.
//
// A placing is a path through a table. Entry (j, shift) says that j runs, each
// with the gap after it, lie behind, and that shift cells of the slack are used
// up. A path goes on by leaving a cell empty or by laying the next run.
func (l *Liner) Settle(clue puzzle.Clue, line []puzzle.Cell) bool {
	n := len(line)
	if len(clue) == 0 {
		return settleBlank(line)
	}
	width := n - clue.Span() + 1
	if width < 1 {
		return false
	}
	size := (len(clue) + 1) * width
	l.work += size + n
	l.table = slices.Grow(l.table[:0], size)[:size]
	table := l.table

	// One more cell, always free, is the gap after the last run.
	var filled [puzzle.MaxSide + 2]bool
	var room [puzzle.MaxSide + 2]int16 // cells from here to the next empty one
	for at, cell := range slices.Backward(line) {
		filled[at] = cell == puzzle.Filled
		if cell != puzzle.Empty {
			room[at] = room[at+1] + 1
		}
	}
	skips := func(entry, shift, at int) bool {
		return shift+1 < width && !filled[at] && table[entry+1] != deadEnd
	}
	lays := func(entry, j, at int) bool {
		return j < len(clue) && table[entry+width] != deadEnd && int(room[at]) >= clue[j] && !filled[at+clue[j]]
	}

	for j, base := len(clue), clue.Span()+1; j >= 0; j-- {
		for shift := width - 1; shift >= 0; shift-- {
			entry := j*width + shift
			table[entry] = deadEnd
			if entry == size-1 || skips(entry, shift, base+shift) || lays(entry, j, base+shift) {
				table[entry] = finishes
			}
		}
		if j > 0 {
			base -= clue[j-1] + 1
		}
	}
	if table[0] == deadEnd {
		return false
	}

	var mayEmpty [puzzle.MaxSide + 2]bool
	var fillsTo [puzzle.MaxSide + 2]int16 // the end of the longest run that may start here
	table[0] = reached
	for j, base := 0, 0; j <= len(clue); j++ {
		for shift := range width {
			entry, at := j*width+shift, base+shift
			if table[entry] != reached {
				continue
			}
			if skips(entry, shift, at) {
				table[entry+1], mayEmpty[at] = reached, true
			}
			if lays(entry, j, at) {
				table[entry+width], mayEmpty[at+clue[j]] = reached, true
				fillsTo[at] = max(fillsTo[at], int16(at+clue[j]))
			}
		}
		if j < len(clue) {
			base += clue[j] + 1
		}
	}
	end := 0
	for at := range line {
		if end = max(end, int(fillsTo[at])); end <= at {
			line[at] = puzzle.Empty
		} else if !mayEmpty[at] {
			line[at] = puzzle.Filled
		}
	}
	return true
}

func settleBlank(line []puzzle.Cell) bool {
	if slices.Contains(line, puzzle.Filled) {
		return false
	}
	for at := range line {
		line[at] = puzzle.Empty
	}
	return true
}
