// Package plain is the line front end, for pipes, dumb terminals and screen readers.
package plain

import (
	"context"
	"errors"
	"io"

	"github.com/arcade/arcade/launcher/internal/lobby"
)

// Run holds the dialogue until the player leaves or the input ends.
func Run(context.Context, *lobby.Lobby, lobby.Opening, io.Reader, io.Writer) error {
	return errors.ErrUnsupported
}
