// Package screen is the full-screen front end, and the only importer of tcell.
package screen

import (
	"context"
	"errors"

	"github.com/arcade/arcade/launcher/internal/lobby"
)

// ErrUnusable says that the terminal cannot be addressed. Nothing has been
// drawn or played, so line mode can take over.
var ErrUnusable = errors.New("the terminal cannot be addressed")

// Run takes over the terminal until the player leaves.
func Run(context.Context, *lobby.Lobby, lobby.Opening) error { return ErrUnusable }
