package pages_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/arcade/arcade/games/fourinarow"
	"github.com/arcade/arcade/launcher/internal/lobby"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

func TestSeatsAndOpponents(t *testing.T) {
	for keys, want := range map[string]round.Seating{
		"2": {Seat: 1}, "x 2": {Seat: 2}, "x x 1": {Seat: 1},
		"v 1": {Seat: 1, Opponent: "guest"}, "x v n b o enter": {Seat: 2, Opponent: "bo"}, "v n A d a enter backspace enter": {Seat: 1, Opponent: "Ad"},
	} {
		p := newPlayer(t, lobby.Choices{}, fourinarow.New())
		p.Press("7 " + keys)
		equal(t, p.Playing().Round().Seating(), want)
	}
}

func TestASequenceShowsProgressAndBests(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Press("5")
	p.Sees(`Puzzles... 0 of \d\d solved`)
	p.Press("p")
	p.Sees("^ Nonogram", `▸ 1 \d+x\d+`)
	p.Press("enter")
	r := p.Playing().Round()
	for r.Outcome() == storage.Unfinished {
		hint, err := r.Hint(t.Context()) // past the referee, so the round stays unassisted
		equal(t, err, nil)
		for _, move := range hint.Moves {
			p.Press(":")
			p.TypeText(move)
		}
	}
	p.Dismiss(p.Top())
	p.Settle()
	p.Sees(`Solved 1 of \d\d`, `▸ 1 .*✓ solved \d`, "Your best: Time")
	p.Press("q")
	p.Sees(`Puzzles... 1 of \d\d solved`)
}

func TestAFolderOpensAsOneCollection(t *testing.T) {
	dir := t.TempDir()
	equal(t, os.WriteFile(filepath.Join(dir, "a.xsb"), []byte("#####\n#@$.#\n#####\n"), 0o600), nil)
	equal(t, os.WriteFile(filepath.Join(dir, "b.xsb"), []byte("######\n#@ $.#\n######\n"), 0o600), nil)
	t.Chdir(dir)
	p := newPlayer(t, lobby.Choices{})
	p.Press("f b o")
	p.Sees("Solved 0 of 2", "1 a.xsb", "2 b.xsb")
}

func TestMistakesArePractisedFromTheLevels(t *testing.T) {
	p := newPlayer(t, lobby.Choices{})
	p.Press("1")
	lacks(t, p, "mistakes")
	r := p.Begin("minesweeper", nil, 1).Round()
	for cell := 0; r.Outcome() == storage.Unfinished; cell++ {
		p.Press(":")
		p.TypeText(fmt.Sprint(1+(cell+40)%81/9, 1+(cell+40)%9))
	}
	p.Open(lobby.Opening{})
	p.Press("1 m")
	p.Sees("In round 1 you played")
	equal(t, p.Playing().Round().Record.Practice, true)
}
