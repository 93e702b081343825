package player

import "math"

// The features of a guess, by which it is judged. Each is scaled to
// lie roughly between 0 and 1. "Risk" is the chance of a mine, a "live" cell is
// one that is not dead, a cell's "yield" is a rough chance that its number will
// decide all its neighbours, and "doubt" sums risk times safety over cells that
// touch a clue.
const (
	// The cell.
	cellRisk = iota
	cellRiskSquared
	cellRelief // see weighCoinTosses
	cellIsInterior
	cellUnknownAround
	cellInteriorAround
	cellBorderAround
	cellYield
	cellDoubtAround
	cellLeastRiskAround
	cellOpenness    // unknown cells around its neighbours
	cellNearUnknown // within two steps
	pocketSmallness
	pocketShare // of all unknown cells
	pocketInterior

	// What follows if the cell is safe, averaged over the numbers that it may show.
	nextDeadSafe
	nextMines
	nextSolved // the share of the pocket that is decided
	nextDoubt  // the change over the whole board

	// Then come the outlooks after the cell and after the moves that follow it.
	outlooks

	quickFeatures = nextDeadSafe // those that need no looking ahead
	allFeatures   = outlooks + stages*outlookFeatures
)

// The stages of looking ahead.
const (
	afterGuess = iota
	afterSafeCell
	afterSecondGuess
	afterThirdMove
	afterThirdGuess
	stages
)

// The features of an outlook. The first five are 0 unless some live cell is
// proved safe, and the rest are 0 if one is.
const (
	safeAny = iota
	safeCells
	safeYield
	safeDoubt
	safeLeastRisk // among the other cells
	stuckRisk
	stuckSecondRisk
	stuckPromise // see promise
	stuckYield
	outlookFeatures
)

type features [allFeatures]float32

// worth estimates the chance of winning after a guess that turns out safe, up to
// a factor that all the guesses of a position share.
func (f *features) worth(weights []float32) float64 {
	var sum float32
	for i, weight := range weights {
		sum += weight * f[i]
	}
	return math.Exp(float64(sum))
}
