package solver

import (
	"math"
	"slices"
	"sync"
)

// leastChance stands in for any smaller chance that is not 0, so that a
// possible layout is never rounded away.
const leastChance = 1e-30

// plainCells is the most unknown cells whose layouts, under 2^1000, surely fit
// in a float64.
const plainCells = 1000

// arithmetic is the form of the numbers that combine works with: as they are,
// or past plainCells their logarithms.
type arithmetic struct{ logs bool }

func (a arithmetic) from(x float64) float64 {
	if a.logs {
		return math.Log(x)
	}
	return x
}

func (a arithmetic) times(x, y float64) float64 {
	if a.logs {
		return x + y
	}
	return x * y
}

// share returns part/total as a plain number, which is 0 only if part is.
func (a arithmetic) share(part, total float64) float64 {
	switch {
	case part == a.from(0):
		return 0
	case a.logs:
		return max(math.Exp(part-total), leastChance)
	}
	return max(part/total, leastChance)
}

// dot returns the sum of x[i]*y[i] over x.
func (a arithmetic) dot(x, y []float64) (sum float64) {
	y = y[:len(x)]
	if a.logs {
		return logDot(x, y)
	}
	for i := range x {
		sum += x[i] * y[i]
	}
	return sum
}

func logDot(x, y []float64) float64 {
	top, sum := math.Inf(-1), 0.0
	for i := range x {
		if term := x[i] + y[i]; term > top {
			top = term
		}
	}
	for i := range x {
		if gap := x[i] + y[i] - top; gap > -40 {
			sum += math.Exp(gap)
		}
	}
	return top + math.Log(sum)
}

// combine weighs each group's numbers of mines by the ways to lay out the rest
// of the board. It returns false if the mines cannot add up.
func (c *Counter) combine() bool {
	c.weights = resize(c.weights, len(c.ways))
	c.varying = c.varying[:0]
	c.interior, c.logLayouts, c.estimated = c.unknown, 0, false
	// extra is the mines beyond each group's least; the groups can take spread more.
	extra, spread, uncounted, cost := c.minesLeft, 0, 0, 0
	for _, id := range c.active[c.first:] {
		g := &c.groups[id]
		c.interior -= g.cells
		if g.tooHard {
			uncounted += g.cells
			continue
		}
		end, counts := &c.nodes[g.end], c.counts(g)
		extra -= int(end.low)
		if len(counts) == 1 {
			c.weights[end.at] = 1 / counts[0]
			c.logLayouts += g.logScale
			continue
		}
		c.varying = append(c.varying, id)
		spread += len(counts) - 1
		cost = min(cost+spread*(len(counts)+4), math.MaxInt32/16)
	}
	if extra < 0 || extra > spread+uncounted+c.interior {
		return false
	}
	a := arithmetic{logs: c.unknown > plainCells}
	if a.logs {
		cost *= 8
	}
	if c.crowded || uncounted > 0 || cost > c.Budget {
		c.estimate()
		return true
	}
	c.work += cost
	return c.convolve(a, extra, spread)
}

// convolve does the work of combine for the groups whose number of mines varies.
func (c *Counter) convolve(a arithmetic, extra, spread int) bool {
	// rest[t] is the ways to finish the board when the groups before some point
	// hold t extra mines. c.sums stacks these lists, from the last group back.
	c.sums = c.sums[:0]
	rest := c.interiorWays(a, extra, spread)
	for _, id := range slices.Backward(c.varying) {
		counts := c.reserve(len(c.counts(&c.groups[id])))
		for m, ways := range c.counts(&c.groups[id]) {
			counts[m] = a.from(ways)
		}
		shorter := c.reserve(len(rest) - len(counts) + 1)
		for t := range shorter {
			shorter[t] = a.dot(counts, rest[t:])
		}
		rest = shorter
	}
	total := rest[0]
	if total == a.from(0) {
		return false
	}
	if a.logs {
		c.logLayouts += total
	} else {
		c.logLayouts += math.Log(total)
	}

	// done[t] is the ways for the groups so far to hold t extra mines.
	top := len(c.sums) - 1
	done, next := c.reserve(spread + 1)[:1], c.reserve(spread+1)
	done[0] = a.from(1)
	for _, id := range c.varying {
		g := &c.groups[id]
		weights := c.nodes[g.end].of(c.weights)
		counts := c.sums[top-len(weights) : top]
		next = next[:len(done)+len(counts)-1]
		top -= len(counts) + len(next)
		for m, ways := range c.counts(g) {
			chance := a.share(a.times(counts[m], a.dot(done, c.sums[top+m:])), total)
			weights[m] = chance / max(ways, 1)
		}
		slices.Reverse(counts)
		for t := range next {
			low, up := max(0, t-len(counts)+1), min(t+1, len(done))
			next[t] = a.dot(done[low:up], counts[len(counts)-1-t+low:])
		}
		done, next = next, done
	}
	var mine, safe float64
	for t, ways := range done {
		chance := a.share(a.times(ways, c.sums[t]), total)
		mine += chance * float64(extra-t)
		safe += chance * float64(c.interior-extra+t)
	}
	c.mine, c.safe = 1, 0
	if c.interior > 0 {
		c.mine, c.safe = mine/(mine+safe), safe/(mine+safe)
	}
	return true
}

// interiorWays lists C(interior, extra-t) for t up to spread, less a common
// factor that goes into logLayouts.
func (c *Counter) interiorWays(a arithmetic, extra, spread int) []float64 {
	ways := c.reserve(spread + 1)
	c.logLayouts += logChoose(c.interior, min(extra, c.interior))
	value := a.from(1)
	for t := range ways {
		if mines := extra - t; mines < 0 || mines > c.interior {
			ways[t] = a.from(0)
		} else {
			ways[t] = value
			value = a.times(value, a.from(float64(mines)/float64(c.interior-mines+1)))
		}
	}
	return ways
}

var logFactorials = sync.OnceValue(func() (table []float64) {
	for n := range plainCells + 1 {
		table = append(table, logFactorial(n))
	}
	return table
})

func logFactorial(n int) float64 {
	value, _ := math.Lgamma(float64(n + 1))
	return value
}

func logChoose(n, k int) float64 {
	if table := logFactorials(); n < len(table) {
		return table[n] - table[k] - table[n-k]
	}
	return logFactorial(n) - logFactorial(k) - logFactorial(n-k)
}

// reserve returns n more places at the end of c.sums.
func (c *Counter) reserve(n int) []float64 {
	at := len(c.sums)
	c.sums = slices.Grow(c.sums, n)[:at+n]
	return c.sums[at:]
}
