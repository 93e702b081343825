//go:build unix

package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const schema2 = "testdata/schema2"

var makeSchema2 = flag.Bool("make-schema2", false, "write "+schema2+", which is never done once it is released")

// playSchema2 plays the kinds of round that the first release did not have.
func (h *home) playSchema2() {
	for _, id := range []string{"words", "klondike", "freecell"} {
		w, args := seeded(h, id, nil, 1)
		h.feed(lines(w.followHints(400)...), args...)
	}
	h.feed(lines("draw", "undo"), "play", "spider", "--seed=1")
	h.feed(lines(slices.Repeat([]string{"drop"}, 30)...), "play", "blocks", "--level=timed", "--seed=1")
	h.feed(lines("c3", "e3", "c5"), "play", "reversi", "--seat=2", "--seed=3")
	h.feed(lines(strings.Split("4545454", "")...), "play", "fourinarow", "--versus=李雷", "--seat=2")
	h.feed(lines(strings.Split("121212212121343434434343565656656565777777", "")...), "play", "fourinarow", "--versus=李雷")
	late := []string{"play", "sokoban", "--daily", "--date=2020-02-29"}
	solution := solutionOf(h, late...)
	h.feed(solution, late...)
	h.feed(solution, late...)
}

func TestTheFixtureOfSchema2OpensAndImports(t *testing.T) {
	t.Parallel()
	if *makeSchema2 {
		h := newHome(t)
		h.playSchema2()
		must(t, os.MkdirAll(schema2, 0o755))
		must(t, os.WriteFile(filepath.Join(schema2, "rounds.jsonl"), []byte(h.run("export")), 0o644))
		must(t, os.WriteFile(filepath.Join(schema2, "arcade.db"), []byte(h.read(h.db)), 0o644))
	}
	opened, imported := newHome(t), newHome(t)
	export := opened.read(filepath.Join(schema2, "rounds.jsonl"))
	expect(t, export, `"opponent":"李雷"`, `"outcome":"drawn"`, `"late":true`, `"assisted":true`, `"assisted":false`, " l seat 2", " o ")
	opened.write("arcade.db", opened.read(filepath.Join(schema2, "arcade.db")))
	expect(t, imported.feed(export, "import", "-"), fmt.Sprint("added: ", strings.Count(export, "\n"), ","))
	for _, h := range []*home{opened, imported} {
		if got := h.run("export"); got != export {
			t.Errorf("the export differs from the fixture's:\n%s", tail(got))
		}
	}
	for _, line := range []string{"scores", "scores --stats", "scores --player 李雷", "leaderboard --by matches", "leaderboard freecell --by moves"} {
		args := strings.Fields(line + " --format json")
		if got, want := imported.run(args...), opened.run(args...); got != want {
			t.Errorf("%s after the import:\n%s\nand in the database:\n%s", line, got, want)
		}
	}
}
