// Package builtin lists the games that ship with the arcade.
package builtin

import (
	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/blocks"
	"github.com/arcade/arcade/games/fourinarow"
	"github.com/arcade/arcade/games/freecell"
	"github.com/arcade/arcade/games/klondike"
	"github.com/arcade/arcade/games/minesweeper"
	"github.com/arcade/arcade/games/nonogram"
	"github.com/arcade/arcade/games/reversi"
	"github.com/arcade/arcade/games/snake"
	"github.com/arcade/arcade/games/sokoban"
	"github.com/arcade/arcade/games/spider"
	"github.com/arcade/arcade/games/sudoku"
	"github.com/arcade/arcade/games/twenty48"
	"github.com/arcade/arcade/games/words"
)

// Games returns the games in menu order. A new game is one line here.
func Games() []games.Game {
	return []games.Game{
		minesweeper.New(),
		twenty48.New(),
		sudoku.New(),
		sokoban.New(),
		nonogram.New(),
		snake.New(),
		blocks.New(),
		klondike.New(),
		freecell.New(),
		spider.New(),
		words.New(),
		fourinarow.New(),
		reversi.New(),
	}
}
