package minesweeper

import (
	"context"
	"slices"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/minesweeper/internal/explain"
	"github.com/arcade/arcade/games/minesweeper/internal/player"
)

func (r *round) Hint(ctx context.Context) (games.Hint, error) {
	if r.phase.Over() {
		return games.Hint{Reason: games.Textf("The round is over.")}, ctx.Err()
	}
	if r.freeClick() {
		start := r.bestStart()
		return r.hintToOpen(start, games.Textf("The first click is always safe, and %v is a good place for it.", r.place(start))), ctx.Err()
	}
	c, err := r.count(ctx, r.view)
	if err != nil {
		return games.Hint{}, err
	}
	step, err := explain.Simplest(ctx, r.seen(r.view), c.Counter, func(i int) bool { return r.marks[i] == flagged })
	if err != nil {
		return games.Hint{}, err
	}
	if step.Kind == explain.NoSafeCell {
		return r.hintToGuess(ctx, c)
	}
	target := step.Targets[0]
	hint := games.Hint{Moves: r.toOpen(nil, "open", target), Reason: r.reason(step), Marks: r.grounds(step)}
	if step.Kind == explain.PairMines {
		hint.Moves = r.toFlag(nil, target)
	}
	unflagged := slices.DeleteFunc(step.Mines, func(i int) bool { return r.marks[i] == flagged })
	switch {
	case step.Kind != explain.OneClue || len(unflagged) == 0:
	case len(unflagged) == 1:
		mine, witness := unflagged[0], r.witness(unflagged[0])
		hint.Reason = games.Textf("%v The %v shows that %v is a mine.", hint.Reason, r.number(witness), r.place(mine))
	default:
		hint.Reason = games.Textf("%v Other numbers give its unflagged mines away.", hint.Reason)
	}
	return hint, nil
}

// witness returns a number that gives a mine away, by touching no more covered
// cells than it needs.
func (r *round) witness(mine int) (clue int) {
	for i := range r.block(mine) {
		var covered int8
		for j := range r.block(i) {
			if r.view[j] == hidden {
				covered++
			}
		}
		if covered == r.view[i] {
			clue = i
		}
	}
	return clue
}

// number names an open cell in a sentence.
func (r *round) number(i int) games.Text { return games.Textf("%d at %v", r.view[i], r.place(i)) }

func (r *round) hintToOpen(i int, reason games.Text) games.Hint {
	return games.Hint{Moves: r.toOpen(nil, "open", i), Reason: reason, Marks: map[games.Cell]games.Mark{r.cell(i): games.Target}}
}

func (r *round) hintToGuess(ctx context.Context, c chances) (games.Hint, error) {
	guess, err := r.bestGuess(ctx)
	if err != nil {
		return games.Hint{}, err
	}
	place, odds := r.place(guess), c.odds(c.risk(guess))
	if !c.Exact() {
		return r.hintToOpen(guess, games.Textf("The position is too large to work out, and no safe cell turned up. Try %v: its chance of a mine is %v.", place, odds)), nil
	}
	for i, shown := range r.view {
		if shown == hidden && percent(c.risk(i)) < percent(c.risk(guess)) {
			return r.hintToOpen(guess, games.Textf("No cell is certainly safe. The best guess is %v: its chance of a mine is %v. Safer cells would help you less.", place, odds)), nil
		}
	}
	return r.hintToOpen(guess, games.Textf("No cell is certainly safe. The best guess is %v: its chance of a mine is %v.", place, odds)), nil
}

// bestGuess needs a position with no safe cell.
func (r *round) bestGuess(ctx context.Context) (int, error) {
	if r.opened == 0 {
		return r.bestStart(), nil
	}
	plan, err := player.Next(ctx, r.seen(r.view))
	if err != nil {
		return 0, err
	}
	return plan.Open[0], nil
}

// grounds marks a deduction: its cell, its clues, and the mines that it counts
// and that have no flag to show them.
func (r *round) grounds(step explain.Step) map[games.Cell]games.Mark {
	marks := map[games.Cell]games.Mark{r.cell(step.Targets[0]): games.Target}
	for _, i := range step.Clues {
		marks[r.cell(i)] = games.Related
	}
	for _, i := range step.Mines {
		if r.marks[i] != flagged {
			marks[r.cell(i)] = games.Related
		}
	}
	return marks
}

// reason puts a deduction into words.
func (r *round) reason(step explain.Step) games.Text {
	target := r.place(step.Targets[0])
	clue := func(n int) games.Text { return r.number(step.Clues[n]) }
	switch step.Kind {
	case explain.WrongFlag:
		if len(step.Clues) == 0 {
			return games.Textf("The flag at %v is wrong: no layout of all the mines has one there.", target)
		}
		return games.Textf("The flag at %v is wrong: the marked numbers leave no room for a mine there.", target)
	case explain.OneClue:
		switch r.view[step.Clues[0]] {
		case 0:
			return games.Textf("No mine touches an empty cell, so %v is safe.", target)
		case 1:
			return games.Textf("The %v already touches its mine, so %v is safe.", clue(0), target)
		}
		return games.Textf("The %v already touches all its mines, so %v is safe.", clue(0), target)
	case explain.PairSafe:
		return games.Textf("The %v forces enough mines beside the %v to complete it, so %v is safe.", clue(0), clue(1), target)
	case explain.PairMines:
		return games.Textf("The %v can get only %d more from the cells it shares with the %v, so %v is a mine.", clue(0), step.Shared, clue(1), target)
	case explain.Chain:
		return games.Textf("A mine at %v would leave no way to satisfy all %d marked numbers, so it is safe.", target, len(step.Clues))
	case explain.AllFound:
		return games.Textf("Count the mines: every one is accounted for, so %v is safe.", target)
	case explain.AllNeeded:
		return games.Textf("Count the mines: the marked numbers need all that are left (%d), so %v is safe.", step.MinesLeft, target)
	}
	return games.Textf("Count the mines: with %d left to find, a mine at %v would make the total come out wrong, so it is safe.", step.MinesLeft, target)
}
