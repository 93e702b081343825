// Package launcher is the arcade around the games: its commands, its two front
// ends (full screen and line by line) and its score keeping. It names no game.
//
// A program of ten lines makes an arcade of its own:
//
//	func main() {
//		launcher.Main(append(builtin.Games(), lightsout.New())...)
//	}
package launcher

import (
	"context"
	"fmt"
	"os"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/command"
	"github.com/arcade/arcade/launcher/internal/host"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// Main runs the command line with the given games, in menu order, and exits:
// with status 0 when done, 1 on a failure and 2 on wrong usage. It refuses a
// list with a duplicate ID or a faulty [games.Info].
func Main(list ...games.Game) {
	all, err := registry.New(list...)
	if err != nil {
		fmt.Fprintln(os.Stderr, "arcade:", err)
		os.Exit(1)
	}
	os.Exit(command.Run(context.Background(), command.Program{Games: all}, host.Process(), nil, os.Args[1:]))
}
