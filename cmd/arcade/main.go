// Arcade is a collection of terminal games that saves every move.
package main

import (
	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher"
)

func main() { launcher.Main(builtin.Games()...) }
