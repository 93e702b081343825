package minesweeper

import (
	"cmp"
	"context"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/minesweeper/internal/explain"
	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

func (r *round) Review(ctx context.Context, move string) (games.Review, error) {
	aim := r.aimOf(move)
	if len(aim.cells) == 0 || !aim.fires || r.freeClick() {
		return games.Review{}, ctx.Err()
	}
	c, err := r.count(ctx, r.view)
	if err != nil {
		return games.Review{}, err
	}
	cells := slices.DeleteFunc(aim.cells, func(i int) bool { return c.certain(i) == solver.Safe })
	if len(cells) == 0 {
		return games.Review{}, nil
	}
	safe, err := r.plainestSafeCell(ctx, c)
	if err != nil {
		return games.Review{}, err
	}
	review := games.Review{Verdict: games.Blunder}
	var better int // the cell to open instead
	if safe.Kind != explain.NoSafeCell {
		better, review.Marks = safe.Targets[0], r.grounds(safe)
		review.Reason = games.Textf("A needless risk: %v, and %v was safe.", c.danger(cells), r.place(better))
	} else {
		if better, err = r.bestGuess(ctx); err != nil {
			return games.Review{}, err
		}
		review = r.reviewGuess(c, cells, better)
	}
	if len(aim.flags) > 0 {
		review = r.blameFlag(review, c, aim.flags, cells, better)
	}
	for _, i := range cells {
		review.Marks[r.cell(i)] = games.Wrong
	}
	return review, nil
}

// blameFlag turns the review of a risky chord on the weakest flag that it trusted.
func (r *round) blameFlag(review games.Review, c chances, flags, cells []int, better int) games.Review {
	flag := slices.MinFunc(flags, func(a, b int) int { return cmp.Compare(c.risk(a), c.risk(b)) })
	chordRisk, _ := c.jointRisk(cells)
	asGoodAsAny := review.Verdict == games.Guess && percent(chordRisk) <= percent(c.risk(better))
	place, odds := r.place(flag), c.odds(c.risk(flag))
	switch {
	case asGoodAsAny:
		review.Reason = games.Textf("A forced guess: the flag at %v had %v odds of being right, and no cell was certainly safe.", place, odds)
	case flag == better:
		return review // it already says that the flagged cell was the one to open
	case c.certain(flag) == solver.Safe:
		review.Verdict = games.Blunder
		review.Reason = games.Textf("A needless risk: the chord trusted the flag at %v, where no mine could be.", place)
	default:
		review.Verdict = games.Blunder
		review.Reason = games.Textf("A needless risk: the chord trusted the flag at %v, which had %v odds of being right.", place, odds)
	}
	review.Marks = map[games.Cell]games.Mark{r.cell(flag): games.Strong}
	return review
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
func (r *round) reviewGuess(c chances, cells []int, best int) games.Review {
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
	return review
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
