package launcher_test

import (
	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/games/snake"
	"github.com/arcade/arcade/games/sudoku"
	"github.com/arcade/arcade/launcher"
)

// This is the whole of the arcade command. Append your own game to the list to
// give it a place in the menu.
func ExampleMain() {
	launcher.Main(builtin.Games()...)
}

// An arcade holds the games that it is given, in that order.
func ExampleMain_chosenGames() {
	launcher.Main(snake.New(), sudoku.New())
}

// A program with a name of its own uses it in help, messages and completions.
func ExampleProgram_Main() {
	launcher.Program{Name: "snakepit", Version: "v1.2.0"}.Main(snake.New())
}
