package minesweeper

import (
	"context"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/minesweeper/internal/explain"
	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

func (r *round) Review(ctx context.Context, move string) (games.Review, error) {
	cells := r.wouldOpen(move)
	if len(cells) == 0 || r.freeClick() {
		return games.Review{}, ctx.Err()
	}
	c, err := r.count(ctx, r.view)
	if err != nil {
		return games.Review{}, err
	}
	if cells = slices.DeleteFunc(cells, func(i int) bool { return c.certain(i) == solver.Safe }); len(cells) == 0 {
		return games.Review{}, nil
	}
	safe, err := r.plainestSafeCell(ctx, c)
	if err != nil {
		return games.Review{}, err
	}
	review := games.Review{Verdict: games.Blunder}
	if safe.Kind != explain.NoSafeCell {
		review.Marks = r.grounds(safe)
		review.Reason = games.Textf("A needless risk: %v, and %v was safe.", c.danger(cells), r.place(safe.Targets[0]))
	} else if review, err = r.reviewGuess(ctx, c, cells); err != nil {
		return games.Review{}, err
	}
	for _, i := range cells {
		review.Marks[r.cell(i)] = games.Wrong
	}
	return review, nil
}

// wouldOpen returns the covered cells that a move opens, floods aside.
func (r *round) wouldOpen(move string) (cells []int) {
	verb, rest, _ := strings.Cut(move, " ")
	cell, err := games.ParseCell(rest, r.rows, r.cols)
	if err != nil || r.phase != games.Playing {
		return nil
	}
	i := r.index(cell)
	if (verb == "open" || verb == "tap") && r.view[i] == hidden && r.marks[i] != flagged {
		return []int{i}
	}
	var flags int8
	for j := range r.block(i) {
		if r.marks[j] == flagged {
			flags++
		} else if r.view[j] == hidden {
			cells = append(cells, j)
		}
	}
	if chords := verb == "chord" || verb == "open" && r.view[i] > 0; !chords || flags != r.view[i] {
		return nil
	}
	return cells
}

// plainestSafeCell explains the safe cell that was easiest to see, if any.
func (r *round) plainestSafeCell(ctx context.Context, c chances) (explain.Step, error) {
	var found []int
	known := func(i int) bool {
		return r.marks[i] == flagged && c.certain(i) == solver.Mine || slices.Contains(found, i)
	}
	for {
		step, err := explain.Simplest(ctx, r.seen(r.view), c.Counter, known)
		if err != nil || step.Kind != explain.PairMines {
			return step, err
		}
		found = append(found, step.Targets...)
	}
}

// reviewGuess judges a risk that was taken with no safe cell in sight.
func (r *round) reviewGuess(ctx context.Context, c chances, cells []int) (games.Review, error) {
	best, err := r.bestGuess(ctx)
	if err != nil {
		return games.Review{}, err
	}
	place, odds := r.place(best), c.odds(c.risk(best))
	review := games.Review{Verdict: games.Guess, Marks: map[games.Cell]games.Mark{r.cell(best): games.Target}}
	risk, hopeless := c.jointRisk(cells)
	switch {
	case hopeless:
		review.Verdict = games.Blunder
		review.Reason = games.Textf("A needless risk: %v. The best guess was %v, at %v.", c.danger(cells), place, odds)
	case percent(risk) > percent(c.risk(best)):
		review.Reason = games.Textf("A guess was forced, but %v. The best guess was %v, at %v.", c.danger(cells), place, odds)
	default:
		clear(review.Marks)
		review.Reason = games.Textf("A forced guess: %v, and no cell was certainly safe.", c.danger(cells))
	}
	return review, nil
}

// danger words the chance that opening some cells hits a mine.
func (c chances) danger(cells []int) games.Text {
	risk, certain := c.jointRisk(cells)
	if certain {
		return games.Textf("this was certain to hit a mine")
	}
	return games.Textf("the chance of a mine was %v", c.odds(risk))
}

// jointRisk returns the chance that any of the cells is a mine.
func (c chances) jointRisk(cells []int) (risk float64, certain bool) {
	var facts []solver.Fact
	for _, i := range cells {
		facts = append(facts, solver.Fact{Spot: c.spot(i), State: solver.Safe})
		risk, certain = max(risk, c.risk(i)), certain || c.certain(i) == solver.Mine
	}
	if len(cells) == 1 || certain || !c.Exact() {
		return risk, certain
	}
	defer c.Retract()
	if safety := c.Suppose(facts...); c.Exact() {
		return 1 - safety, safety == 0
	}
	return risk, false
}
