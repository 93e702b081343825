package engine

import (
	"compress/gzip"
	_ "embed"
	"io"
	"strings"
	"sync"

	"github.com/arcade/arcade/games/reversi/internal/board"
)

// Disc is the score of a lead of one disc at the end of the game.
const Disc = 8

const (
	stages   = 6
	topScore = 64 * Disc
)

// packedWeights is written by TestFit, from games that the engine played against
// itself: a byte for each weight that is its own twin, stage after stage.
//
//go:embed weights.gz
var packedWeights string

// weights predict the final margin of a position.
type weights struct {
	ternary
	byStage [stages][stageSize]int8
}

var fitted = sync.OnceValue(func() *weights {
	reader, err := gzip.NewReader(strings.NewReader(packedWeights))
	if err != nil {
		panic(err)
	}
	packed, err := io.ReadAll(reader)
	if err != nil {
		panic(err)
	}
	return unpack(packed)
})

func unpack(packed []byte) *weights {
	w, twins := &weights{ternary: newTernary()}, twins()
	for stage := range w.byStage {
		table := &w.byStage[stage]
		for i, twin := range twins {
			if int(twin) == i {
				table[i], packed = int8(packed[0]), packed[1:]
			} else {
				table[i] = table[twin]
			}
		}
	}
	return w
}

func stageOf(p board.Position) int { return min(max(p.Empty().Len()-6, 0)/8, stages-1) }

func (w *weights) rate(p board.Position) int {
	var f features
	w.features(p, &f)
	table, sum := &w.byStage[stageOf(p)], 0
	for _, i := range &f {
		sum += int(table[i])
	}
	return min(max(sum, 1-topScore), topScore-1)
}
