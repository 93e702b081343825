package registry

import (
	"fmt"

	"github.com/arcade/arcade/games"
)

// ErrCrash is wrapped by the error for a game that panicked.
var ErrCrash = games.Errorf("the game crashed")

// Guard calls into a game and turns a panic into an error, so that one faulty
// game cannot take the arcade, the terminal or the journal down with it.
func Guard(call func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = games.Errorf("%v: %s", ErrCrash, fmt.Sprint(cause))
		}
	}()
	return call()
}
