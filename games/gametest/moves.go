package gametest

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
)

// playAtRandom mixes the controls' moves with junk until the round or the
// attempts run out. It returns the number of attempts made.
func (r *round) playAtRandom(attempts int) (made int) {
	for ; made < attempts && r.playing(); made++ {
		if r.seed == 1 && !r.setup.edge && made < 2 {
			r.offerAllJunk()
		}
		if r.seed == 1 && made%32 == 2 {
			r.checkAdvice()
		}
		r.checkDealOutOfTurn()
		r.checkButtons()
		if made%16 == 0 {
			r.checkTargets()
		}
		r.hesitate()
		move := r.controlMove()
		junk := r.rng.IntN(8) == 0
		if junk {
			move = pick(r, r.corruptions(move))
		}
		if r.try(move) != nil {
			continue
		}
		if !junk {
			r.reached.controlMoves++
		}
		r.moved()
		for range r.rng.IntN(3) {
			r.tick()
		}
	}
	return made
}

// offerAllJunk tries every kind of junk on every control, in a state of its
// own, lest junk that happens to be a move end the round.
func (r *round) offerAllJunk() {
	junk := nonsense()
	for _, control := range r.info.Controls {
		if control.Move != "" {
			junk = append(junk, r.corruptions(r.expand(control))...)
		}
	}
	r.offer(junk)
}

// offer plays each move from the present position, which stays as it is.
func (r *round) offer(moves []string) {
	state := r.replay(len(r.moves))
	for _, move := range moves {
		err := r.playOn(state, move)
		difference := r.view.difference(r.look(state))
		if err == nil {
			state = r.replay(len(r.moves))
			continue
		}
		what := fmt.Sprintf("Play(%.40q)", move)
		r.checkRefusal(what, err)
		if difference != "" {
			r.checkReplay() // which may be to blame instead
			r.failf("the refused %s changes %s", what, difference)
		}
	}
}

func (r *round) checkDealOutOfTurn() {
	if len(r.deals) == 0 || len(r.moves) > len(r.deals)+1 && r.rng.IntN(4) > 0 {
		return
	}
	if deal := pick(r, r.deals); r.try(deal) == nil {
		r.failf("Play accepts the deal %.40q outside the Dealing phase, so a player could type it", deal)
	}
}

func pick[T any](r *round, items []T) T { return items[r.rng.IntN(len(items))] }

// controlMove returns the move of a random control or button.
func (r *round) controlMove() string {
	if drops := r.view.drops(); len(drops) > 0 && r.rng.IntN(4) > 0 {
		return pick(r, drops)
	}
	controls := slices.DeleteFunc(slices.Clone(r.info.Controls), func(c games.Control) bool { return c.Move == "" || c.Draft > 0 })
	for _, move := range r.view.buttons() {
		controls = append(controls, games.Control{Move: move})
	}
	if len(controls) == 0 {
		r.failf("no control has a Move")
	}
	return r.expand(pick(r, controls))
}

func (r *round) expand(control games.Control) string {
	at, from := r.cell(), r.cell()
	if r.rng.IntN(2) == 0 {
		from.Row = at.Row // most drags run along a line
	}
	if strings.Contains(control.Move, "{draft}") {
		return control.Expand(at, from, r.draft())
	}
	return control.Expand(at, from, r.key(control))
}

// key returns a character that the control's keys type.
func (r *round) key(control games.Control) string {
	keys, _ := games.ParseKeys(control.Keys) // Validate has checked them
	keys = slices.DeleteFunc(keys, func(key string) bool { return utf8.RuneCountInString(key) > 1 })
	if len(keys) == 0 {
		keys = strings.Split("0123456789az", "")
	}
	return pick(r, keys)
}

// draft returns a random text that a player could have typed, at its longest.
func (r *round) draft() (text string) {
	for _, control := range r.info.Controls {
		for range control.Draft - utf8.RuneCountInString(text) {
			text += control.Expand(r.cell(), r.cell(), r.key(control))
		}
	}
	return text
}

// cell returns a random cell, with a leaning towards the edges.
func (r *round) cell() games.Cell {
	along := func(length int) int {
		if length = max(length, 1); r.rng.IntN(8) == 0 {
			return r.rng.IntN(2) * (length - 1)
		}
		return r.rng.IntN(length)
	}
	return games.Cell{Row: along(r.view.shape.rows), Col: along(r.view.shape.cols)}
}

func nonsense() []string {
	return []string{"", " ", "0", "1 1", "?", "%s%d", "\x00", "\xff\xfe", "地雷", "a\nb", games.TickMove, strings.Repeat("x", 1<<16)}
}

// corruptions returns a move spoilt in many ways: cut short, drawn out, and
// with words or characters replaced.
func (r *round) corruptions(move string) []string {
	spoilt := []string{move + " ", move + " 1", move + move, move[:len(move)/2], move[:max(len(move)-1, 0)]}
	words := strings.SplitN(move, " ", 6)
	beyond := fmt.Sprint(max(r.view.shape.rows, r.view.shape.cols) + 1)
	for i := 1; i < len(words); i++ {
		spoilt = append(spoilt, strings.Join(words[:i], " "))
		for _, word := range []string{"", "0", "-1", beyond, "9223372036854775807", "99999999999999999999", "x", "é"} {
			changed := slices.Clone(words)
			changed[i] = word
			spoilt = append(spoilt, strings.Join(changed, " "))
		}
	}
	for _, char := range []string{"0", "9", "z", "-", " ", "\xff"} {
		if move != "" {
			i := r.rng.IntN(len(move))
			spoilt = append(spoilt, move[:i]+char+move[i+1:])
		}
	}
	return spoilt
}
