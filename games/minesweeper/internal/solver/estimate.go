package solver

import "math"

// estimate stands in for combine when the budget has run out. It drops the
// exact count of mines, and instead gives every mine the same odds, chosen so
// that the expected number comes out right. The larger the board, the less that
// changes. Groups that were too hard to sweep are guessed by passing messages.
func (c *Counter) estimate() {
	c.estimated = true
	density := (float64(c.minesLeft) + 0.5) / float64(c.unknown+1)
	mines := float64(c.minesLeft) - c.believe(density/(1-density))
	low, high := -20.0, 20.0
	for range 24 {
		if middle := (low + high) / 2; c.estimateAt(middle) > mines {
			high = middle
		} else {
			low = middle
		}
	}
}

// estimateAt weighs the groups as if each mine had odds of e^tilt, and returns
// the number of mines to expect in them and in the interior.
func (c *Counter) estimateAt(tilt float64) (mines float64) {
	c.weights = resize(c.weights, len(c.ways))
	c.mine = 1 / (1 + math.Exp(-tilt))
	c.safe = 1 - c.mine
	for _, id := range c.active[c.first:] {
		g := &c.groups[id]
		if g.tooHard {
			continue
		}
		end, counts := &c.nodes[g.end], c.counts(g)
		weights, top, total := end.of(c.weights), math.Inf(-1), 0.0
		for m, ways := range counts {
			weights[m] = math.Log(ways) + tilt*float64(m)
			top = max(top, weights[m])
		}
		for m := range weights {
			weights[m] = max(math.Exp(weights[m]-top), leastChance)
			total += weights[m]
		}
		for m, ways := range counts {
			mines += weights[m] / total * float64(int(end.low)+m)
			weights[m] /= total * max(ways, 1)
		}
	}
	return mines + c.mine*float64(c.interior)
}

// believe estimates the cells beside the clues that were not counted, by belief
// propagation, and returns the number of mines to expect in them.
func (c *Counter) believe(prior float64) (mines float64) {
	clues := c.uncountedClues()
	if len(clues) == 0 {
		return 0
	}
	// A cell's odds are the prior times a message from each of its clues.
	odds, messages := make([]float64, len(c.cells)), make([][8]float32, len(clues))
	for i, clue := range clues {
		messages[i] = [8]float32{1, 1, 1, 1, 1, 1, 1, 1}
		for s := range c.Around(clue) {
			odds[s] = prior
		}
	}
	for range min(max(c.Budget/100/len(clues), 4), 30) {
		for i, clue := range clues {
			if c.work += 100; c.cancelled() {
				return 0
			}
			c.updateMessages(clue, &messages[i], odds)
		}
	}
	if c.crowded {
		return c.keepBeliefs(odds)
	}
	for b := range c.Boxes {
		if c.groups[b.group].tooHard {
			b.mine = beliefOf(odds[b.cells[0]]) // a box's cells all have the same clues
			b.safe = 1 - b.mine
			mines += b.mine * float64(b.size)
		}
	}
	return mines
}

func (c *Counter) uncountedClues() (clues []Spot) {
	if c.crowded {
		return c.Clues()
	}
	for _, id := range c.active[c.first:] {
		if g := &c.groups[id]; g.tooHard {
			for _, link := range c.links[g.links.from:g.links.to] {
				clues = append(clues, link.spot)
			}
		}
	}
	return clues
}

// keepBeliefs turns odds into chances in place, and returns their sum.
func (c *Counter) keepBeliefs(odds []float64) (mines float64) {
	c.beliefs = odds
	for s := range odds {
		if odds[s] > 0 {
			c.beliefs[s] = beliefOf(odds[s])
			mines += c.beliefs[s]
			c.interior--
		}
	}
	return mines
}

// beliefOf is a chance to three places. It is never 0 or 1, for a belief is no proof.
func beliefOf(odds float64) float64 {
	return min(max(math.Round(1000*odds/(1+odds)), 1), 999) / 1000
}

// updateMessages tells each cell around a clue how much likelier the others
// make it to be a mine than to be safe.
func (c *Counter) updateMessages(clue Spot, messages *[8]float32, odds []float64) {
	var cells [8]Spot
	var own [8]float64       // each cell's odds without this clue
	var before [9][9]float64 // the weight of k mines in the first i cells
	before[0][0] = 1
	n, need := 0, c.Need(clue)
	for s := range c.Around(clue) {
		cells[n], own[n] = s, odds[s]/float64(messages[n])
		before[n+1][0] = 1
		for k := 1; k <= need; k++ {
			before[n+1][k] = before[n][k] + before[n][k-1]*own[n]
		}
		n++
	}
	after := [9]float64{1}
	for i := n - 1; i >= 0; i-- {
		mine, safe := 0.0, before[i][need]
		for k := range need {
			mine += before[i][k] * after[need-1-k]
			safe += before[i][k] * after[need-k]
		}
		// Half steps and bounds keep loops of clues from running away.
		messages[i] = float32(math.Sqrt(float64(messages[i]) * min(max(mine/safe, 1e-4), 1e4)))
		odds[cells[i]] = own[i] * float64(messages[i])
		for k := need; k > 0; k-- {
			after[k] += after[k-1] * own[i]
		}
	}
}
