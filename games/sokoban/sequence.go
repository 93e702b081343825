package sokoban

import (
	_ "embed" // for the sequence

	"github.com/arcade/arcade/games"
)

//go:embed sequence.xsb
var sequence string // printed by internal/curate

func (game) Sequence() games.File { return games.NewFile([]byte(sequence)) }
