package minesweeper

import (
	"strings"

	"github.com/arcade/arcade/games"
)

// A round is the state of one game. Its slices hold a value for each cell.
type round struct {
	size
	firstClick             string
	noGuess, questionMarks bool

	phase games.Phase
	first games.Cell // the first cell opened

	view  []int8 // what the player knows: hidden, or the number shown
	marks []mark // what lies on the covered cells

	layout []bool // the mines; nil before the deal
	counts []int8 // the number under each cell

	opened, flags int
	clicks        clicks
	bbbv          int        // once the round is won
	notice        games.Text // why the last move did nothing
}

// hidden is the view of a covered cell. A mine stays hidden even once it is hit.
const hidden = -1

type mark uint8

const (
	unmarked mark = iota
	flagged
	questioned
	exploded
)

// clicks counts the player's moves by mouse button, wasted ones included.
type clicks struct{ left, right, chord int }

func newRound(s size, firstClick string) *round {
	r := &round{size: s, firstClick: firstClick, view: make([]int8, s.cells()), marks: make([]mark, s.cells())}
	for i := range r.view {
		r.view[i] = hidden
	}
	if r.dealsFirst() {
		r.phase = games.Dealing
	}
	return r
}

func (r *round) Status() games.Status {
	if r.phase != games.Won {
		return games.Status{Phase: r.phase}
	}
	full := (r.rows+2)*(r.cols+2)/16 + 4*r.mines
	capped := min(full, 10*r.bbbv) // or a board packed with mines would pay thousands for one click
	switch {
	case r.size != beginner && r.size != intermediate && r.size != expert:
		return games.Status{Phase: games.Won, Points: capped}
	case r.firstClick == firstGiven:
		return games.Status{Phase: games.Won, Points: capped, FormerPoints: full}
	}
	return games.Status{Phase: games.Won, Points: full}
}

func (r *round) Play(move string) error {
	verb, rest, _ := strings.Cut(move, " ")
	var act func(*round, int)
	switch {
	case r.phase.Over():
		return games.Errorf("the round is over")
	case r.phase == games.Dealing:
		return r.lay(move)
	case verb == "open":
		act = (*round).openOrChord
	case verb == "flag":
		act = (*round).flag
	case verb == "unflag":
		act = (*round).unflag
	case verb == "question":
		act = (*round).question
	case verb == "chord":
		act = (*round).chord

	// Games recorded by other programs have clicks that ours would not make.
	case verb == "tap":
		act = (*round).open
	case move == "wait":
		return nil
	case move == "miss left":
		r.clicks.left++
		return nil
	case move == "miss right":
		r.clicks.right++
		return nil
	default:
		return games.UnknownMove(move)
	}
	cell, err := games.ParseCell(rest, r.rows, r.cols)
	if err != nil {
		return err
	}
	r.notice = games.Text{}
	act(r, r.index(cell))
	r.checkWin()
	return nil
}

func (r *round) openOrChord(i int) {
	if r.view[i] > 0 {
		r.chord(i)
	} else {
		r.open(i)
	}
}

// open uncovers a cell, unless a flag protects it. The first one calls for the deal.
func (r *round) open(i int) {
	r.clicks.left++
	switch {
	case r.marks[i] == flagged:
		r.notice = games.Textf("That cell has a flag. Flag it again to lift the flag.")
	case r.layout == nil:
		r.first, r.phase = r.cell(i), games.Dealing
	default:
		if !r.begun() {
			r.first = r.cell(i)
		}
		r.uncover(i)
	}
}

func (r *round) begun() bool { return r.opened > 0 || r.phase == games.Lost }

// chord uncovers the neighbours of a number that has all its flags.
func (r *round) chord(i int) {
	r.clicks.chord++
	if r.view[i] == hidden {
		r.notice = games.Textf("Only an open number can be chorded.")
		return
	}
	var flags int8
	for j := range r.block(i) {
		if r.marks[j] == flagged {
			flags++
		}
	}
	if flags != r.view[i] {
		r.notice = games.Textf("To chord, the flags around a number must match it: %d of %d.", flags, r.view[i])
		return
	}
	for j := range r.block(i) {
		r.uncover(j)
	}
}

// uncover loses on a mine. A zero uncovers its neighbours in turn.
func (r *round) uncover(i int) {
	if r.layout[i] && r.marks[i] != flagged {
		r.marks[i], r.phase = exploded, games.Lost
	} else if r.show(i) {
		r.spread(i, r.show)
	}
}

// show opens a safe cell, and reports whether that brought a zero to light.
func (r *round) show(i int) bool {
	if r.view[i] != hidden || r.marks[i] == flagged {
		return false
	}
	r.view[i], r.marks[i] = r.counts[i], unmarked
	r.opened++
	return r.view[i] == 0
}

// flag steps a cell's mark: flag, question mark if those are in use, none.
func (r *round) flag(i int) {
	switch {
	case r.marks[i] == unmarked:
		r.setMark(i, flagged)
	case r.marks[i] == flagged && r.questionMarks:
		r.question(i)
	default:
		r.unflag(i)
	}
}

func (r *round) unflag(i int)   { r.setMark(i, unmarked) }
func (r *round) question(i int) { r.setMark(i, questioned) }

func (r *round) setMark(i int, m mark) {
	r.clicks.right++
	if r.view[i] != hidden {
		r.notice = games.Textf("That cell is already open.")
		return
	}
	if r.marks[i] == flagged {
		r.flags--
	}
	if m == flagged {
		r.flags++
	}
	r.marks[i] = m
}

// checkWin ends the round once every safe cell is open, whatever the flags.
func (r *round) checkWin() {
	if r.phase != games.Playing || r.opened < r.cells()-r.mines {
		return
	}
	r.phase = games.Won
	r.bbbv = r.measure().bbbv
}
