package minesweeper

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
)

// dealsFirst reports whether the mines are laid before the player's first click.
func (r *round) dealsFirst() bool { return r.firstClick == firstMade || r.firstClick == firstGiven }

func (r *round) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	first, start := r.first, (*games.Cell)(nil)
	if r.dealsFirst() {
		first = r.middle()
		start = &first
	}
	layout, err := r.chooseLayout(ctx, rng, first, r.firstClick, r.noGuess)
	if err != nil {
		return "", err
	}
	return dealMove(layout, start), nil
}

// chooseLayout places the mines for a first click under one of its rules.
func (s size) chooseLayout(ctx context.Context, rng *rand.Rand, first games.Cell, rule string, noGuess bool) ([]bool, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if noGuess {
		return dealNoGuess(ctx, rng, s.rows, s.cols, s.mines, first)
	}
	spared := slices.AppendSeq(make([]int, 0, 9), s.block(s.index(first)))
	switch {
	case rule == firstAny:
		spared = nil
	case rule == firstSafe || s.mines > s.cells()-len(spared):
		spared = append(spared[:0], s.index(first))
	}
	return s.scatter(rng, spared), nil
}

// scatter picks uniformly among the layouts that leave the spared cells free.
func (s size) scatter(rng *rand.Rand, spared []int) []bool {
	// Drawing the rarer kind of cell keeps repeats few at any density.
	layout := make([]bool, s.cells())
	drawn, left := true, s.mines
	if room := s.cells() - len(spared); s.mines > room/2 {
		drawn, left = false, room-s.mines
		for i := range layout {
			layout[i] = !slices.Contains(spared, i)
		}
	}
	for left > 0 {
		if i := rng.IntN(len(layout)); layout[i] != drawn && !slices.Contains(spared, i) {
			layout[i] = drawn
			left--
		}
	}
	return layout
}

const letters = 26

// dealMove spells a layout with a letter for each mine, which counts the safe
// cells before it: a is none and z is 25. A number before the letter adds that
// many times 26, and "-" is a board with no mines. The cell that the deal
// opens, if any, comes last: "deal ac2f 5 5".
func dealMove(layout []bool, start *games.Cell) string {
	move := append(make([]byte, 0, 128), "deal "...)
	gap := 0
	for _, mine := range layout {
		if !mine {
			gap++
			continue
		}
		if gap >= letters {
			move = strconv.AppendInt(move, int64(gap/letters), 10)
		}
		move, gap = append(move, byte('a'+gap%letters)), 0
	}
	if gap == len(layout) {
		move = append(move, '-')
	}
	if start != nil {
		move = append(append(move, ' '), start.String()...)
	}
	return string(move)
}

// parseDeal reverses dealMove.
func (s size) parseDeal(move string) (layout []bool, start *games.Cell, err error) {
	rest, ok := strings.CutPrefix(move, "deal ")
	if !ok {
		return nil, nil, games.Errorf("the mines are not laid yet")
	}
	spelling, cellText, hasStart := strings.Cut(rest, " ")
	if layout, ok = s.parseLayout(spelling); !ok {
		return nil, nil, games.Errorf("the deal does not put %d mines on a %dx%d board", s.mines, s.rows, s.cols)
	}
	if hasStart {
		cell, err := games.ParseCell(cellText, s.rows, s.cols)
		return layout, &cell, err
	}
	return layout, nil, nil
}

func (s size) parseLayout(spelling string) (layout []bool, ok bool) {
	layout = make([]bool, s.cells())
	if s.mines == 0 {
		return layout, spelling == "-"
	}
	next, laps, mines := 0, 0, 0
	for _, char := range []byte(spelling) {
		if '0' <= char && char <= '9' && laps < len(layout) {
			laps = 10*laps + int(char-'0')
			continue
		}
		next += laps*letters + int(char) - 'a'
		if char < 'a' || char > 'z' || next >= len(layout) {
			return nil, false
		}
		layout[next] = true
		next, laps, mines = next+1, 0, mines+1
	}
	return layout, mines == s.mines && laps == 0
}

// lay plays a deal, and then the click that goes with it.
func (r *round) lay(move string) error {
	layout, start, err := r.parseDeal(move)
	if err != nil {
		return err
	}
	if !r.dealsFirst() {
		if start != nil {
			return games.Errorf("the player makes the first click, not the deal")
		}
		start = &r.first
	}
	if start != nil && layout[r.index(*start)] && r.firstClick != firstAny {
		return games.Errorf("the deal puts a mine under the first click")
	}
	r.layout, r.counts, r.phase = layout, r.numbers(layout), games.Playing
	if start == nil {
		return nil
	}
	if r.dealsFirst() {
		r.clicks.left++ // it is part of the 3BV, so efficiency must count it
	}
	r.first = *start
	r.uncover(r.index(r.first))
	r.checkWin()
	return nil
}
