// Package player plays Minesweeper to win: it opens what is safe, and when
// nothing is, picks the guess that leaves the best chance of clearing the board.
package player

import (
	"context"
	"sync"

	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

// A Plan is what to do next. Cells are indexes in the view.
type Plan struct {
	Open  []int // safe cells, or else one guess; none if only mines are covered
	Mines []int // some of the proved mines
}

// An effort says how hard to think about a guess.
type effort struct {
	shortlist int // cells to look ahead from
	layouts   int // the most that are worth listing for a search
	search    int // the budget of a search, in visits to a layout
}

var fullEffort = effort{shortlist: 8, layouts: 6000, search: 3_000_000}

// A player holds the memory that one decision needs.
type player struct {
	solver.Counter
	effort
	endgame    search
	candidates []candidate
	chosen     []choice
	pockets    []pocket
	unknown    []solver.Spot
	corners    []solver.Spot // interior cells with three unknown neighbours or fewer

	// By spot.
	relief []float64 // see weighCoinTosses
	sides  []int8    // see chainFrom
	pocket []int32   // index in pockets
}

var players = sync.Pool{New: func() any { return &player{effort: fullEffort} }}

// Next plans from a view. It stops at the first kind of reasoning that finds a
// safe cell, since opening it is cheaper than thinking on.
func Next(ctx context.Context, v solver.View) (Plan, error) {
	p := players.Get().(*player)
	defer players.Put(p)
	return p.plan(ctx, v)
}

// NextUsing is Next in the memory of a counter, which is of no use afterwards.
func NextUsing(ctx context.Context, v solver.View, spare *solver.Counter) (Plan, error) {
	p := player{Counter: *spare, effort: fullEffort}
	return p.plan(ctx, v)
}

func (p *player) plan(ctx context.Context, v solver.View) (Plan, error) {
	p.Load(v)
	if err := p.reason(ctx); err != nil {
		return Plan{}, err
	}
	cells := make([]int, 0, len(p.Decided())+1)
	cells = p.appendDecided(cells, solver.Mine)
	plan := Plan{Mines: cells[:len(cells):len(cells)], Open: p.appendDecided(cells[len(cells):], solver.Safe)}
	if len(plan.Open) == 0 && p.Unknown() > 0 {
		plan.Open = append(plan.Open, p.Index(p.guess(ctx)))
	}
	return plan, ctx.Err()
}

// reason deduces until it has a safe cell, or else a count with nothing certain.
func (p *player) reason(ctx context.Context) error {
	for seen := 0; ; {
		if !p.Propagate() {
			return solver.ErrImpossible
		}
		for ; seen < len(p.Decided()); seen++ {
			if p.State(p.Decided()[seen]) == solver.Safe {
				return nil
			}
		}
		switch found, ok := p.ComparePairs(); {
		case !ok:
			return solver.ErrImpossible
		case !found:
			if err := p.Count(ctx); err != nil || !p.Settle() {
				return err
			}
		}
	}
}

func (p *player) appendDecided(cells []int, state solver.State) []int {
	for _, s := range p.Decided() {
		if p.State(s) == state {
			cells = append(cells, p.Index(s))
		}
	}
	return cells
}

func (p *player) safety(s solver.Spot) float64 {
	_, safe := p.Chances(s)
	return safe
}

// guess picks a cell in a counted position where nothing is certain.
func (p *player) guess(ctx context.Context) solver.Spot {
	if !p.Exact() {
		return p.safest()
	}
	if s, ok := p.bySearch(ctx); ok {
		return s
	}
	return p.byLookingAhead(ctx)
}

// safest returns the safest cell, and among equals the one with the fewest
// unknown neighbours, which is the likeliest to prove something.
func (p *player) safest() (best solver.Spot) {
	for s := range solver.Spot(p.Spots()) {
		if p.State(s) != solver.Unknown {
			continue
		}
		gain := p.safety(s) - p.safety(best)
		if best == 0 || gain > 0 || gain == 0 && p.UnknownAround(s) < p.UnknownAround(best) {
			best = s
		}
	}
	return best
}

// zeroed returns n zero values, in the memory of s if they fit.
func zeroed[T any](s []T, n int) []T { return append(s[:0], make([]T, n)...) }
