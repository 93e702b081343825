package lobby

import (
	"github.com/arcade/arcade/launcher/internal/puzzles"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
)

// An Opening is where the command line sends a front end. The first field that
// is set counts; the zero Opening is the menu.
type Opening struct {
	Playback *round.Playback // to watch
	Round    *round.Round    // to play

	// File holds puzzles to pick from. Number, if not 0, has picked one.
	File   *puzzles.Collection
	Number int

	// Mistakes are to be practised, one after another.
	Mistakes *Mistakes

	// Game is one to ask a level for, after showing Notice, if there is one.
	Game   *registry.Game
	Notice error
}
