package solver

// weights make up the estimate of how far a position is from a win.
type weights struct {
	// What a card costs, by what it lies on. It covers if a lower card is somewhere under it.
	bottom       int32 // on an empty column, for each four ranks below the king
	joinedCovers int32 // in a run
	looseCovers  int32
	loose        int32

	crowding [4]int32 // by the number of empty cells and columns
	out      int32    // a card that is not home
	burying  [3]int32 // a card above one of the three lowest ranks still out
	homeward int32    // the head start of a move home
	move     int32    // each move made so far; the higher, the shorter the solution
}

// An attempt is one search. A few searches take far longer than the rest, but
// seldom on the same deal, so short ones with different weights come first.
// Those were fitted, by the cross-entropy method, to the deals from 30,000 to
// 70,000 that the attempts before them left unsolved.
type attempt struct {
	positions int32 // the budget; each takes about 400 bytes
	weights
}

var attempts = [...]attempt{
	{200, weights{11, 7, 35, 36, [4]int32{103, 59, 14}, 22, [3]int32{9, 3, 0}, 7, 17}},
	{400, weights{9, 10, 43, 53, [4]int32{135, 92, 37}, 22, [3]int32{2, -1, -1}, 4, 24}},
	{1200, weights{12, 13, 60, 37, [4]int32{196, 116, 37}, 6, [3]int32{0, 1, 0}, 3, 32}},
	{160_000, weights{8, 3, 23, 19, [4]int32{66, 39, 12}, 13, [3]int32{7, 3, 1}, 4, 18}},
}
