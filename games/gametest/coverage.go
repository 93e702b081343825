package gametest

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
)

// coverage is what the checks have met so far.
type coverage struct {
	phases       map[games.Phase]bool
	measures     map[string]bool
	answered     map[string]bool  // by the name of each method that was consulted
	verbs        map[string]bool  // of the accepted moves
	buttons      map[string]error // by move: the refusal, until it is accepted once
	controlMoves int
}

func newCoverage() coverage {
	return coverage{
		phases: map[games.Phase]bool{}, measures: map[string]bool{}, answered: map[string]bool{},
		verbs: map[string]bool{}, buttons: map[string]error{},
	}
}

func verb(move string) string {
	first, _, _ := strings.Cut(move, " ")
	return first
}

// buttons returns the moves that a click on the panel or on a pile plays.
func (v view) buttons() (moves []string) {
	for _, s := range slices.Concat(v.panel...) {
		moves = append(moves, s.move)
	}
	for _, pile := range v.piles {
		moves = append(moves, pile.Move)
	}
	return slices.DeleteFunc(moves, func(move string) bool { return move == "" })
}

// checkButtons tries each button on show when it is new, and now and then until
// it has worked once.
func (r *round) checkButtons() {
	for _, move := range r.view.buttons() {
		switchesMode := func(c games.Control) bool { return c.Move == "" && c.Name == move }
		refusal, seen := r.reached.buttons[move]
		if !seen && !slices.ContainsFunc(r.info.Controls, switchesMode) || refusal != nil && len(r.moves)%4 == 0 {
			r.reached.buttons[move] = r.playOn(r.replay(len(r.moves)), r.expand(games.Control{Move: move}))
		}
	}
}

// checkCoverage fails where a gap can only be a fault.
func (c *checker) checkCoverage() {
	c.round = nil
	// Few random drafts are words.
	drafts := slices.ContainsFunc(c.info.Controls, func(control games.Control) bool { return control.Draft > 0 })
	if c.reached.controlMoves == 0 && !drafts {
		c.failf("no control ever made a move that Play accepted")
	}
	for _, move := range slices.Sorted(maps.Keys(c.reached.buttons)) {
		refusal := c.reached.buttons[move]
		sameVerb := func(control games.Control) bool { return verb(control.Move) == verb(move) }
		known := c.reached.verbs[verb(move)] || slices.ContainsFunc(c.info.Controls, sameVerb)
		if refusal != nil && (isUnknownMove(refusal) || !known) {
			c.failf("Play never accepts the move of a button, %.40q: %v", move, refusal)
		}
	}
}

func isUnknownMove(err error) bool {
	unknown, _ := errors.AsType[*games.Error](games.UnknownMove(""))
	refusal, ok := errors.AsType[*games.Error](err)
	return ok && refusal.Reason.Format == unknown.Reason.Format
}

func (c *checker) lacksWin() bool {
	return !c.reached.phases[games.Won] && !c.reached.phases[games.Ended]
}

func (c *checker) lacksDraw() bool { return len(c.info.Seats) > 0 && !c.reached.phases[games.Drawn] }

// seekEndings plays many rounds with no check on the way, which is fast, in the
// hope of an ending that careful play has missed. It then checks that ending.
func (c *checker) seekEndings(s setup) {
	const rounds, attempts = 2000, 500
	began := time.Now()
	for seed := uint64(100); seed < 100+rounds && (c.lacksWin() || c.lacksDraw()) && time.Since(began) < c.limits.optional; seed++ {
		r := c.begin(s, seed)
		for made := 0; made < attempts && r.view.status.Phase == games.Playing; made++ {
			r.dash()
		}
	}
}

// dash attempts one random move, and looks at the picture only where it must.
func (r *round) dash() {
	move := r.controlMove()
	if r.playOn(r.state, move) != nil {
		return
	}
	r.moves = append(r.moves, games.Move{Text: move, At: r.now})
	r.call("Status", func() { r.view.status = r.state.Status() })
	if r.view.status.Phase != games.Playing || r.view.status.Tick > 0 || len(r.view.piles) > 0 {
		r.view = r.look(r.state)
		r.settle()
		r.tick()
	}
}

// unreached lists what the checks cannot vouch for.
func (c *checker) unreached() (gaps []string) {
	if c.lacksWin() {
		gaps = append(gaps, "a win; export a round that has one, for plugin check --rounds or, in Go, for Inspect")
	}
	if c.lacksDraw() {
		gaps = append(gaps, "a draw, if the game has any")
	}
	for _, control := range c.info.Controls {
		if first := verb(control.Move); first != "" && !strings.Contains(first, "{") && control.Keys != "" && !c.reached.verbs[first] {
			gaps = append(gaps, fmt.Sprintf("an accepted move of the control %q", control.Name))
		}
	}
	for _, move := range slices.Sorted(maps.Keys(c.reached.buttons)) {
		if c.reached.buttons[move] != nil && !c.reached.verbs[verb(move)] {
			gaps = append(gaps, fmt.Sprintf("an accepted move of the button %q", move))
		}
	}
	for _, measure := range c.info.Measures {
		if !c.reached.measures[measure.Name] {
			gaps = append(gaps, fmt.Sprintf("a value for the measure %q", measure.Name))
		}
	}
	for _, method := range slices.Sorted(maps.Keys(c.reached.answered)) {
		if !c.reached.answered[method] {
			gaps = append(gaps, fmt.Sprintf("an answer from %s within %v", method, c.limits.optional))
		}
	}
	return gaps
}
