package nonogram

import (
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/nonogram/internal/non"
	"github.com/arcade/arcade/games/nonogram/internal/puzzle"
)

// Sequence gives the gallery as a pack with no titles, which would spoil it.
func (game) Sequence() games.File {
	var puzzles []string
	for _, p := range gallery() {
		puzzles = append(puzzles, non.Format(puzzle.Of(p.grid())))
	}
	return games.NewFile([]byte(strings.Join(puzzles, non.Separator+"\n")))
}
