package freecell

import (
	"testing"

	"github.com/arcade/arcade/games/gametest"
)

func TestContract(t *testing.T) {
	if err := gametest.Check(New()); err != nil {
		t.Fatal(err)
	}
}
