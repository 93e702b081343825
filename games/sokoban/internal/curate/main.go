// Curate prints the levels of sequence.xsb. For each stage it generates many
// levels, and keeps the most tangled of those that differ in length.
//
// Players' progress and shared results refer to the published levels, so add to
// the file rather than replace it.
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"github.com/arcade/arcade/games/sokoban/internal/board"
	"github.com/arcade/arcade/games/sokoban/internal/generator"
	"github.com/arcade/arcade/games/sokoban/internal/solver"
)

const (
	triesPerStage = 40
	keptPerStage  = 3
)

func upTo(pushes int, grade generator.Grade) generator.Grade {
	grade.MinPushes, grade.MaxPushes, grade.MinDetour = pushes/2, pushes, pushes/8
	return grade
}

// The stages vary the room's shape and the number of boxes, so that levels of
// like difficulty are not alike.
var stages = []generator.Grade{
	upTo(4, generator.Easy).In(4, 5, 15, 1),
	upTo(6, generator.Easy).In(4, 4, 13, 2),
	upTo(8, generator.Easy).In(3, 7, 17, 2),
	upTo(9, generator.Easy).In(5, 5, 19, 3),
	upTo(12, generator.Easy).In(6, 4, 19, 2),
	upTo(13, generator.Easy).In(4, 6, 20, 3),
	upTo(14, generator.Medium).In(5, 5, 21, 4),
	upTo(18, generator.Medium).In(6, 7, 24, 2),
	upTo(19, generator.Medium).In(4, 8, 23, 3),
	upTo(20, generator.Medium).In(6, 5, 24, 5),
	upTo(24, generator.Medium).In(7, 5, 24, 3),
	upTo(26, generator.Medium).In(5, 7, 26, 4),
	upTo(28, generator.Medium).In(7, 8, 30, 2),
	upTo(30, generator.Hard).In(6, 6, 27, 6),
	upTo(36, generator.Medium).In(7, 7, 30, 3),
	upTo(40, generator.Hard).In(5, 8, 29, 5),
	upTo(46, generator.Hard).In(7, 6, 29, 4),
	upTo(54, generator.Hard).In(7, 8, 34, 3),
	upTo(60, generator.Hard).In(7, 7, 31, 5),
	upTo(70, generator.Hard).In(7, 8, 33, 4),
}

type level struct {
	*board.Position
	pushes, setbacks int
}

func (l level) difficulty() int { return l.pushes + 2*l.setbacks }

func main() {
	var sequence []level
	for number, stage := range stages {
		levels, err := tryStage(stage, rand.New(rand.NewPCG(1, uint64(number))))
		if err != nil {
			log.Fatal(err)
		}
		sequence = append(sequence, best(levels)...)
	}
	slices.SortStableFunc(sequence, func(a, b level) int { return cmp.Compare(a.difficulty(), b.difficulty()) })
	for i, l := range sequence {
		fmt.Printf("; %d\n\n%s\n\n", i+1, l.Position)
	}
}

// tryStage keeps to levels whose hints can find the fewest pushes at once.
func tryStage(stage generator.Grade, rng *rand.Rand) (levels []level, _ error) {
	for range triesPerStage {
		start, pushes, err := generator.Generate(context.Background(), stage, rng)
		if err != nil {
			return nil, err
		}
		result, err := solver.Solve(context.Background(), start, solver.Glance)
		if err != nil {
			return nil, err
		}
		if setbacks := board.Setbacks(start, result.Steps); result.Outcome == solver.Shortest && setbacks > 0 {
			levels = append(levels, level{start, pushes, setbacks})
		}
	}
	return levels, nil
}

func best(levels []level) (kept []level) {
	slices.SortStableFunc(levels, func(a, b level) int { return cmp.Compare(b.setbacks, a.setbacks) })
	for _, l := range levels {
		isLike := func(other level) bool { return other.pushes == l.pushes && other.setbacks == l.setbacks }
		if len(kept) < keptPerStage && !slices.ContainsFunc(kept, isLike) {
			kept = append(kept, l)
		}
	}
	return kept
}
