package minesweeper

import (
	"testing"

	"github.com/arcade/arcade/games/gametest"
)

func TestKeepsTheContract(t *testing.T) {
	if err := gametest.Check(New()); err != nil {
		t.Fatal(err)
	}
}
