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
	"cmp"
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
func Main(list ...games.Game) { Program{}.Main(list...) }

// A Program is an arcade under a name of its own.
type Program struct {
	// Name is the command's name in help, messages, completions and shared
	// results. Empty means "arcade". The database and the settings stay the
	// arcade's, so that a player's points add up across programs.
	Name string

	// Version is what --version prints. Empty means the main module's version.
	Version string
}

// Main is [Main] for this program.
func (p Program) Main(list ...games.Game) {
	name, process := cmp.Or(p.Name, "arcade"), host.Process()
	all, err := registry.New(list...)
	if err != nil {
		fmt.Fprintln(process.Err, name+":", err)
		os.Exit(1)
	}
	os.Exit(command.Run(context.Background(), command.Program{Name: name, Version: p.Version, Games: all}, process, nil, os.Args[1:]))
}
