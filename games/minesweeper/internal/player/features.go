package player

// The features of a guess, which the networks judge it by. Each is scaled to
// lie roughly between 0 and 1. "Risk" is the chance of a mine, a "live" cell is
// one that is not dead, and a cell's "yield" is a rough chance that its number
// will decide all its neighbours.
const (
	// The position.
	boardUnknown = iota
	boardLayouts
	boardDensity
	boardInterior
	boardLeastRisk
	boardCorners // interior cells with three unknown neighbours or fewer
	boardPockets

	// The cell.
	cellRisk
	cellRelief // see weighCoinTosses
	cellIsInterior
	cellUnknownAround
	cellInteriorAround
	cellCluesAround
	cellBorderAround
	cellYield
	cellDoubtAround  // how unsure the frontier cells beside it are
	cellReliefAround // the most that a neighbour has
	cellBestAround   // the least risk of a neighbour
	cellOpenness     // unknown cells around its neighbours
	pocketCells
	pocketShare // of all unknown cells
	pocketInterior
	pocketLeastRisk

	// What follows if it is safe, averaged over the numbers that it may show.
	nextEntropy // of that number
	nextOneSafe // at least so many live cells are proved safe
	nextTwoSafe
	nextFourSafe
	nextSafeCells
	nextSafeYield
	nextSafeInterior // interior cells beside the safe ones
	nextSafeDoubt    // how unsure the frontier cells beside them are
	nextSafeRisk     // the least risk among the rest, when some cell is safe
	nextDeadSafe
	nextMines
	nextDoubt // the change over the whole frontier
	nextEvens // the change in cells whose risk is near a half
	nextStuckRisk
	nextStuckSecondRisk
	nextStuckPromise // see promise
	nextStuckYield
	nextStuckNearRisk // the least risk within two steps of the cell

	allFeatures
	quickFeatures = nextEntropy // those that need no looking ahead
)

type features [allFeatures]float32
