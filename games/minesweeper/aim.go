package minesweeper

import (
	"strings"

	"github.com/arcade/arcade/games"
)

// An aim is what a move is about to do, floods aside.
type aim struct {
	cells []int // covered and not flagged, under the click or around the chord
	flags []int // around the chord
	fires bool  // false for a chord whose flags do not match its number
}

func (r *round) aimOf(move string) (a aim) {
	verb, rest, _ := strings.Cut(move, " ")
	cell, err := games.ParseCell(rest, r.rows, r.cols)
	if err != nil || r.phase != games.Playing {
		return aim{}
	}
	i := r.index(cell)
	if (verb == "open" || verb == "tap") && r.view[i] == hidden && r.marks[i] != flagged {
		return aim{cells: []int{i}, fires: true}
	}
	if chords := verb == "chord" || verb == "open" && r.view[i] > 0; !chords {
		return aim{}
	}
	for j := range r.block(i) {
		if r.marks[j] == flagged {
			a.flags = append(a.flags, j)
		} else if r.view[j] == hidden {
			a.cells = append(a.cells, j)
		}
	}
	a.fires = len(a.flags) == int(r.view[i])
	return a
}
