// Package explain finds the simplest reason why some cell is safe.
package explain

import (
	"context"
	"slices"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// A Kind is a kind of reasoning. The simplest come first.
type Kind int

// The kinds of reasoning.
const (
	NoSafeCell Kind = iota
	WrongFlag       // a flag stands on the safe cell
	OneClue         // the clue already touches all its mines
	PairSafe        // the second clue gets all its mines from cells that it shares with the first
	PairMines       // the first clue cannot get enough from those cells, which then frees a cell
	AllFound        // every mine on the board is accounted for
	AllNeeded       // the clues need every mine that is left, so the cells away from them are safe
	Chain           // a mine in the cell would break one of the clues
	MineCount       // a mine in the cell would make the total come out wrong
)

// A Step is a deduction and its grounds. Cells are indexes in the view.
type Step struct {
	Kind    Kind
	Targets []int // mines for PairMines; otherwise safe cells
	Clues   []int
	Mines   []int // those that the deduction takes as known

	Shared    int // for a pair: the mines in the cells that both clues touch
	MinesLeft int // those not taken as known
}

// An explainer holds the position as the player can be expected to know it.
type explainer struct {
	known  solver.Position
	safe   []solver.Spot // by the full count
	work   int
	values []solver.State // by spot: see fits
}

// Simplest explains one deduction from a view that truth has solved. It takes
// for granted the mines that a single number gives away, and those flags that
// it can prove right. No other flag plays any part.
func Simplest(ctx context.Context, v solver.View, truth *solver.Counter, flagged func(cell int) bool) (Step, error) {
	e := explainer{values: make([]solver.State, truth.Spots())}
	e.known.Load(v)
	var clues, wrong []solver.Spot
	for i, shown := range v.Cells {
		s := e.known.At(i/v.Cols, i%v.Cols)
		switch state := truth.Certain(s); {
		case shown != solver.Covered:
			if e.known.UnknownAround(s) > 0 {
				clues = append(clues, s)
			}
		case state == solver.Mine && flagged(i):
			e.known.Decide(s, solver.Mine)
		case state == solver.Safe && flagged(i):
			wrong = append(wrong, s)
		case state == solver.Safe:
			e.safe = append(e.safe, s)
		}
	}
	for _, clue := range clues {
		if e.known.Need(clue) == e.known.UnknownAround(clue) {
			for s := range e.known.Around(clue) {
				e.known.Decide(s, solver.Mine)
			}
		}
	}
	if len(wrong) > 0 {
		return e.wrongFlag(wrong[0]), nil
	}
	if len(e.safe) == 0 {
		return Step{}, nil
	}
	for _, find := range []func([]solver.Spot) (Step, bool){e.oneClue, e.allFound, e.pairSafe, e.pairMines} {
		if step, ok := find(clues); ok {
			return step, ctx.Err()
		}
	}
	return e.deeper(ctx)
}

func (e *explainer) step(kind Kind, targets []solver.Spot, clues ...solver.Spot) Step {
	step := Step{Kind: kind, MinesLeft: e.known.MinesLeft()}
	for _, s := range targets {
		step.Targets = append(step.Targets, e.known.Index(s))
	}
	for _, clue := range clues {
		step.Clues = append(step.Clues, e.known.Index(clue))
		for _, offset := range e.known.Steps() {
			if e.known.State(clue+offset) == solver.Mine {
				step.Mines = append(step.Mines, e.known.Index(clue+offset))
			}
		}
	}
	slices.Sort(step.Mines)
	step.Mines = slices.Compact(step.Mines)
	return step
}

// cluesBeside appends the clues that touch a cell and are not yet in the list.
func (e *explainer) cluesBeside(clues []solver.Spot, s solver.Spot) []solver.Spot {
	for _, offset := range e.known.Steps() {
		if e.known.State(s+offset) == solver.Clue && !slices.Contains(clues, s+offset) {
			clues = append(clues, s+offset)
		}
	}
	return clues
}

func (e *explainer) wrongFlag(s solver.Spot) Step {
	clues, _ := e.chainFor(s)
	return e.step(WrongFlag, []solver.Spot{s}, clues...)
}

func (e *explainer) oneClue(clues []solver.Spot) (Step, bool) {
	for _, clue := range clues {
		if e.known.Need(clue) == 0 && e.known.UnknownAround(clue) > 0 {
			return e.step(OneClue, slices.Collect(e.known.Around(clue)), clue), true
		}
	}
	return Step{}, false
}

func (e *explainer) allFound([]solver.Spot) (Step, bool) {
	if e.known.MinesLeft() > 0 {
		return Step{}, false
	}
	return e.countStep(AllFound, e.safe[0]), true
}

func (e *explainer) pairStep(kind Kind, targets []solver.Spot, pair solver.Pair) Step {
	step := e.step(kind, targets, pair.More, pair.Fewer)
	step.Shared = e.known.Need(pair.Fewer)
	return step
}

// pairSafe prefers a pair in which one clue's cells all touch the other.
func (e *explainer) pairSafe(clues []solver.Spot) (step Step, found bool) {
	for _, clue := range clues {
		for pair := range e.known.Pairs(clue) {
			if safe := e.known.Proved(nil, pair, solver.Safe); len(safe) > 0 {
				if len(e.known.Proved(nil, pair, solver.Mine)) == 0 {
					return e.pairStep(PairSafe, safe, pair), true
				}
				if !found {
					step, found = e.pairStep(PairSafe, safe, pair), true
				}
			}
		}
	}
	return step, found
}

// pairMines looks only for mines that complete some clue, since a player who is
// stuck wants a way on rather than one more flag.
func (e *explainer) pairMines(clues []solver.Spot) (Step, bool) {
	for _, clue := range clues {
		for pair := range e.known.Pairs(clue) {
			mines := e.known.Proved(nil, pair, solver.Mine)
			if len(mines) > 0 && e.completesAClue(mines) {
				return e.pairStep(PairMines, mines, pair), true
			}
		}
	}
	return Step{}, false
}

func (e *explainer) completesAClue(mines []solver.Spot) bool {
	var clues []solver.Spot
	for _, s := range mines {
		clues = e.cluesBeside(clues, s)
	}
	return slices.ContainsFunc(clues, func(clue solver.Spot) bool {
		need := e.known.Need(clue)
		for s := range e.known.Around(clue) {
			if slices.Contains(mines, s) {
				need--
			}
		}
		return need == 0 && e.known.UnknownAround(clue) > e.known.Need(clue)
	})
}

// deeper explains by the shortest chain that it finds, or by the count of mines.
func (e *explainer) deeper(ctx context.Context) (Step, error) {
	var local solver.Counter
	local.CopyFrom(&e.known)
	local.Deduce() // the full count has shown that the clues agree
	if err := local.CountLocally(ctx); err != nil {
		return Step{}, err
	}
	var target solver.Spot
	var shortest []solver.Spot
	for _, s := range e.safe {
		if local.Certain(s) != solver.Safe || e.work > chainBudget {
			continue
		}
		if clues, ok := e.chainFor(s); target == 0 || ok && len(clues) < len(shortest) {
			if target, shortest = s, clues; !ok {
				shortest = e.cluesNear(s, mostClues)
			}
		}
		if err := ctx.Err(); err != nil {
			return Step{}, err
		}
	}
	if target != 0 {
		return e.step(Chain, []solver.Spot{target}, shortest...), nil
	}
	if i := slices.IndexFunc(e.safe, func(s solver.Spot) bool { return e.cluesBeside(nil, s) == nil }); i >= 0 {
		return e.countStep(AllNeeded, e.safe[i]), nil
	}
	return e.countStep(MineCount, e.safe[0]), nil
}

// countStep rests on the whole board: every clue and every known mine.
func (e *explainer) countStep(kind Kind, target solver.Spot) Step {
	step := e.step(kind, []solver.Spot{target}, e.known.Clues()...)
	step.Mines = nil
	for _, s := range e.known.Decided() {
		step.Mines = append(step.Mines, e.known.Index(s))
	}
	return step
}
