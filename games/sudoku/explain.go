package sudoku

import (
	"fmt"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/sudoku/internal/grid"
	"github.com/arcade/arcade/games/sudoku/internal/logic"
)

// explain names a step's technique and gives its argument, in words that
// stand without the highlights and fit two lines of 80 columns.
func explain(step *logic.Step) games.Text {
	name, digits := techniqueName(step.Technique), step.Digits.Join("/")
	switch step.Technique {
	case logic.LastCell:
		return games.Textf("%v: %v lacks only %s. It goes at %v.", name, houseName(step.Base[0]), digits, cellName(step.Cell))
	case logic.HiddenSingle:
		return games.Textf("%v: in %v, %s fits only at %v.", name, houseName(step.Base[0]), digits, cellName(step.Cell))
	case logic.NakedSingle:
		return games.Textf("%v: every digit but %s is ruled out at %v.", name, digits, cellName(step.Cell))
	case logic.Pointing, logic.Claiming:
		return games.Textf("%v: in %v, %s fits only in %v. %v",
			name, houseName(step.Base[0]), digits, houseName(step.Cover[0]), conclusion(step))
	case logic.NakedPair, logic.NakedTriple, logic.NakedQuad:
		return games.Textf("%v: in %v, %s use up %s between them. %v",
			name, houseName(step.Base[0]), shortNames(step.Pattern), digits, conclusion(step))
	case logic.HiddenPair, logic.HiddenTriple, logic.HiddenQuad:
		return games.Textf("%v: in %v, %s fit only at %s. %v",
			name, houseName(step.Base[0]), digits, shortNames(step.Pattern), conclusion(step))
	case logic.XWing, logic.Swordfish, logic.Jellyfish:
		return games.Textf("%v: in %v, %s fits only in %v. %v",
			name, lineNames(step.Base), digits, lineNames(step.Cover), conclusion(step))
	case logic.XYZWing:
		return games.Textf("%v: if neither of %s is %s, then %s is. %v",
			name, shortNames(step.Pattern.Without(grid.Only(step.Cell))), digits, shortName(step.Cell), conclusion(step))
	}
	var follow []string
	for _, link := range step.Chain[1:] {
		follow = append(follow, fmt.Sprintf("%s=%d", shortName(link.Cell), link.Digit))
	}
	first := step.Chain[0]
	return games.Textf("%v: either %s=%d, or in turn %s. %v",
		name, shortName(first.Cell), first.Digit, strings.Join(follow, " "), conclusion(step))
}

// conclusion says what a step strikes, with cells that lose the same digits together.
func conclusion(step *logic.Step) games.Text {
	var order []grid.Digits
	groups := map[grid.Digits]grid.Cells{}
	for cell := range grid.Size {
		if struck := step.Struck(cell); struck != 0 {
			if !groups[struck].Any() {
				order = append(order, struck)
			}
			groups[struck] = groups[struck].Or(grid.Only(cell))
		}
	}
	var list games.Text
	for i, struck := range order {
		item := games.Textf("%s at %s", struck.Join("/"), shortNames(groups[struck]))
		if i > 0 {
			item = games.Textf("%v, %v", list, item)
		}
		list = item
	}
	return games.Textf("Rule out %v.", list)
}

func techniqueName(technique logic.Technique) games.Text {
	return [...]games.Text{
		logic.LastCell:     games.Textf("Last empty cell"),
		logic.HiddenSingle: games.Textf("Hidden single"),
		logic.NakedSingle:  games.Textf("Naked single"),
		logic.Pointing:     games.Textf("Locked candidates (pointing)"),
		logic.Claiming:     games.Textf("Locked candidates (claiming)"),
		logic.NakedPair:    games.Textf("Naked pair"),
		logic.HiddenPair:   games.Textf("Hidden pair"),
		logic.NakedTriple:  games.Textf("Naked triple"),
		logic.XWing:        games.Textf("X-wing"),
		logic.HiddenTriple: games.Textf("Hidden triple"),
		logic.Swordfish:    games.Textf("Swordfish"),
		logic.Jellyfish:    games.Textf("Jellyfish"),
		logic.XYWing:       games.Textf("XY-wing"),
		logic.XYZWing:      games.Textf("XYZ-wing"),
		logic.NakedQuad:    games.Textf("Naked quad"),
		logic.HiddenQuad:   games.Textf("Hidden quad"),
		logic.XChain:       games.Textf("X-chain"),
		logic.XYChain:      games.Textf("XY-chain"),
		logic.MixedChain:   games.Textf("Alternating chain"),
		logic.LongChain:    games.Textf("Long chain"),
	}[technique]
}
