package klondike

import (
	_ "embed"
	"testing"

	"github.com/arcade/arcade/games/gametest"
)

// won is an exported round. The check's own play does not reach a win.
//
//go:embed testdata/won.jsonl
var won []byte

func TestContract(t *testing.T) {
	unreached, err := gametest.Inspect(New(), won)
	if err != nil || len(unreached) > 0 {
		t.Fatal(err, unreached)
	}
}
