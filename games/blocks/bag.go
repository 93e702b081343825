package blocks

import (
	"context"
	"math/rand/v2"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/blocks/internal/well"
)

// previews is how many of the next pieces the player sees.
const previews = 5

// Deal shuffles a bag of all seven shapes.
func (s *state) Deal(ctx context.Context, rng *rand.Rand) (string, error) {
	bag := []byte(well.Letters)
	rng.Shuffle(len(bag), func(i, j int) { bag[i], bag[j] = bag[j], bag[i] })
	return "bag " + string(bag), ctx.Err()
}

func (s *state) addBag(move string) error {
	bag, ok := strings.CutPrefix(move, "bag ")
	if !ok {
		return games.UnknownMove(move)
	}
	lacks := func(letter rune) bool { return !strings.ContainsRune(bag, letter) }
	if len(bag) != len(well.Letters) || strings.ContainsFunc(well.Letters, lacks) {
		return games.Errorf("a bag holds each of the seven shapes once")
	}
	for _, letter := range bag {
		s.next = append(s.next, well.I+well.Shape(strings.IndexRune(well.Letters, letter)))
	}
	s.phase = games.Playing
	if s.piece.Shape == 0 {
		s.enter(s.takeNext())
	}
	return nil
}

func (s *state) takeNext() well.Shape {
	shape := s.next[0]
	s.next = s.next[1:]
	return shape
}
