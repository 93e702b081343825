package solver

import (
	"context"
	"errors"
)

// ErrImpossible says that no layout of the mines fits a position.
var ErrImpossible = errors.New("no layout of the mines fits the position")

// DefaultBudget is the work that one count may take, in steps of a few
// nanoseconds. Positions from play on an expert board take a few thousand.
const DefaultBudget = 40_000_000

// These bound the memory of a count, as the budget does its work.
const (
	mostGraphBytes = 16 << 20
	mostClues      = 30_000 // with unknown neighbours; more are not even sorted into groups
)

// A Counter counts the layouts that fit its Position. The zero Counter is ready
// for Load, and reuses its memory from one count to the next.
type Counter struct {
	Position

	// Budget bounds the work of a count; zero means DefaultBudget. Past it,
	// chances are estimates, though what is called certain is still proved.
	Budget int

	ctx           context.Context
	work, checked int

	// These lists only grow during a count, so that a supposition can be taken
	// back by cutting them short.
	groups  []group
	boxes   []Box
	links   []link
	layers  []layer
	nodes   []node
	edges   []edge
	ways    []float64
	weights []float64 // parallel to ways

	index  []int32 // 1 + the box of an unknown cell or the link of a clue; else 0
	active []int32 // groups; those from tally.first on make up the position
	frames []frame
	tally

	crowded bool      // by more than mostClues, so there are no groups
	beliefs []float64 // if so, by spot: the chance of a mine beside a clue; else 0

	// Scratch space.
	used    uint32 // the slots that open clues hold
	slotted [slots]int32
	table   []int32
	varying []int32
	sums    []float64
	ranges  []shown
}

// A tally is the outcome of a count.
type tally struct {
	first      int
	interior   int     // unknown cells that touch no clue
	mine, safe float64 // the chances for one of them
	logLayouts float64
	estimated  bool
}

// Count makes the one-clue deductions and works out the chances of the cells
// that are left. Its results stand until the position changes.
func (c *Counter) Count(ctx context.Context) error {
	return c.count(ctx, c.combine)
}

// CountLocally is like Count but ignores how many mines there are, so that what
// it finds certain follows from the clues alone. Its chances mean nothing else.
func (c *Counter) CountLocally(ctx context.Context) error {
	return c.count(ctx, func() bool {
		c.estimateAt(0)
		return true
	})
}

func (c *Counter) count(ctx context.Context, combine func() bool) error {
	if c.Budget == 0 {
		c.Budget = DefaultBudget
	}
	c.ctx, c.work, c.checked = ctx, 0, 0
	c.cut(sizes{})
	c.frames, c.tally = c.frames[:0], tally{}
	c.index = resize(c.index, len(c.cells))
	clear(c.index)

	ok := c.Propagate()
	clues := c.Clues()
	c.crowded, c.beliefs = len(clues) > mostClues, nil
	for _, clue := range clues {
		ok = ok && (c.crowded || c.addGroup(clue))
	}
	if ok = ok && combine(); ok {
		c.Weigh()
	}
	if err := ctx.Err(); err != nil || ok {
		return err
	}
	return ErrImpossible
}

// addGroup counts the group of a clue, if it needs counting. It returns false
// if the group has no layout.
func (c *Counter) addGroup(clue Spot) bool {
	if c.index[clue] != 0 || c.cells[clue].around == 0 {
		return true
	}
	g := c.gather(clue)
	ok := c.sweep(&g)
	c.active = append(c.active, int32(len(c.groups)))
	c.groups = append(c.groups, g)
	return ok && !c.cancelled()
}

// cancelled asks the context now and then.
func (c *Counter) cancelled() bool {
	if c.work-c.checked < 1<<16 {
		return false
	}
	if c.ctx.Err() != nil {
		return true
	}
	c.checked = c.work
	return false
}

// Weigh works out the chances of the boxes after Suppose.
func (c *Counter) Weigh() {
	for _, id := range c.active[c.first:] {
		if g := &c.groups[id]; !g.tooHard {
			c.sweepBack(g)
		}
	}
}

// Exact reports whether the last count stayed within its budget.
func (c *Counter) Exact() bool { return !c.estimated }

// Work returns the steps taken since Count began, suppositions included.
func (c *Counter) Work() int { return c.work }

// LogLayouts returns the natural logarithm of the number of layouts, if Exact.
func (c *Counter) LogLayouts() float64 { return c.logLayouts }

// Boxes yields the boxes, which hold every unknown cell that touches a clue if
// the count is Exact.
func (c *Counter) Boxes(yield func(*Box) bool) {
	for _, id := range c.active[c.first:] {
		for i := c.groups[id].boxes.from; i < c.groups[id].boxes.to; i++ {
			if !yield(&c.boxes[i]) {
				return
			}
		}
	}
}

// Interior returns how many unknown cells touch no clue, and the chance that a
// given one of them is safe.
func (c *Counter) Interior() (cells int, safety float64) { return c.interior, c.safe }

// IsInterior reports whether a spot is an unknown cell that touches no clue.
func (c *Counter) IsInterior(s Spot) bool {
	return c.cells[s].state == Unknown && c.index[s] == 0 && !c.hasBelief(s)
}

func (c *Counter) hasBelief(s Spot) bool { return c.beliefs != nil && c.beliefs[s] > 0 }

// Chances returns how likely a spot is to be a mine, and to be safe. One of
// them is 0 only if that is proved, whereas the other may round to 1.
func (c *Counter) Chances(s Spot) (mine, safe float64) {
	switch state := c.cells[s].state; {
	case state == Mine:
		return 1, 0
	case state != Unknown:
		return 0, 1
	case c.hasBelief(s):
		return c.beliefs[s], 1 - c.beliefs[s]
	case c.index[s] == 0:
		return c.mine, c.safe
	}
	b := &c.boxes[c.index[s]-1]
	return b.mine, b.safe
}

// Certain returns Safe or Mine for a spot on which every layout agrees, or
// else Unknown. Open cells are Safe.
func (c *Counter) Certain(s Spot) State { return certain(c.Chances(s)) }

// Settle decides every unknown cell that the count found certain, and reports
// whether there were any. If so, the count is out of date.
func (c *Counter) Settle() bool {
	before := len(c.decided)
	for b := range c.Boxes {
		if state := b.Certain(); state != Unknown {
			for _, s := range b.Cells() {
				c.Decide(s, state)
			}
		}
	}
	if state := certain(c.mine, c.safe); state != Unknown && c.interior > 0 {
		for s := range Spot(len(c.cells)) {
			if c.IsInterior(s) {
				c.Decide(s, state)
			}
		}
	}
	return len(c.decided) > before
}

// Solve loads a view and counts its layouts.
func (c *Counter) Solve(ctx context.Context, v View) error {
	c.Load(v)
	if !c.Deduce() {
		return ErrImpossible
	}
	return c.Count(ctx)
}
