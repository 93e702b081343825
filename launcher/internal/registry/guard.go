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
		switch cause := recover().(type) {
		case nil:
		case *games.Error: // a plug-in's fault, which can be translated
			err = games.Errorf("%v: %v", ErrCrash, cause)
		default:
			err = games.Errorf("%v: %s", ErrCrash, fmt.Sprint(cause))
		}
	}()
	return call()
}
