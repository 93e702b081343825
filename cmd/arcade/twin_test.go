//go:build unix

package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/builtin"
)

// A twin is a round played inside the test, beside the arcade's. It knows what
// is hidden and can take hints without making the real round practice.
type twin struct {
	t testing.TB
	games.State
	options games.Options
	seed    uint64
	deals   int
	journal []string // as exported, with a move every third of a second
	moves   []string // the player's; "" waits a tick
}

func gameByID(id string) games.Game {
	all := builtin.Games()
	return all[slices.IndexFunc(all, func(game games.Game) bool { return game.Info().ID == id })]
}

func undealtTwin(t testing.TB, game games.Game, options games.Options, seed uint64) *twin {
	options, err := game.Info().Resolve(options)
	must(t, err)
	state, err := game.Start(options)
	must(t, err)
	return &twin{t: t, State: state, options: options, seed: seed}
}

func newTwin(t testing.TB, game games.Game, options games.Options, seed uint64) *twin {
	w := undealtTwin(t, game, options, seed)
	w.deal()
	return w
}

// seeded returns a twin and the arguments that start the same round.
func seeded(t testing.TB, id string, options games.Options, seed uint64) (*twin, []string) {
	args := []string{"play", id, fmt.Sprint("--seed=", seed)}
	for name, value := range options {
		args = append(args, "--"+name+"="+value)
	}
	return newTwin(t, gameByID(id), options, seed), args
}

// twinOfLatest catches up with the newest stored round, which has no undo in it.
func (h *home) twinOfLatest() *twin {
	h.Helper()
	r := parseExport(h, h.run("export", fmt.Sprint(h.scores().Rounds[0].ID)))[0]
	return twinOf(h, r)
}

func twinOf(t testing.TB, r exportedRound) *twin {
	w := undealtTwin(t, gameByID(r.Game), r.Options, r.Seed)
	for _, entry := range r.Moves {
		if parts := strings.SplitN(entry, " ", 3); parts[2] != "practice" {
			w.enter(parts[1], parts[2])
		}
	}
	return w
}

func (w *twin) enter(mover, move string) {
	if w.Status().Phase == games.Dealing {
		w.deals++
	}
	if err := w.Play(move); err != nil {
		w.t.Fatalf("%s: %v", move, err)
	}
	w.journal = append(w.journal, fmt.Sprint(len(w.journal)*333, " ", mover, " ", move))
}

func (w *twin) deal() {
	for w.Status().Phase == games.Dealing {
		move, err := w.State.(games.Dealer).Deal(context.Background(), rand.New(rand.NewPCG(w.seed, uint64(w.deals))))
		must(w.t, err)
		w.enter("c", move)
	}
}

// play makes a move as line mode does, where a real-time game then takes a step.
func (w *twin) play(move string) {
	if w.moves = append(w.moves, move); move != "" {
		w.enter("p", move)
		w.deal()
	}
	if status := w.Status(); status.Tick > 0 && status.Phase == games.Playing {
		w.enter("l", games.TickMove)
		w.deal()
	}
}

func (w *twin) over() bool { return w.Status().Phase.Over() }

// followHints plays until the round is over or so many moves are made, and returns the moves.
func (w *twin) followHints(limit int) []string {
	for !w.over() && len(w.moves) < limit {
		hint, err := w.State.(games.Hinter).Hint(context.Background())
		must(w.t, err)
		if len(hint.Moves) == 0 {
			w.play("")
		}
		for _, move := range hint.Moves {
			if !w.over() {
				w.play(move)
			}
		}
	}
	return w.moves
}

// solve follows the hints to the end. Snake's may circle for ever, so the seed matters.
func (w *twin) solve() []string {
	if w.followHints(20_000); !w.over() {
		w.t.Fatal("the hints lead to no end")
	}
	return w.moves
}

func (w *twin) outcome() string {
	return map[games.Phase]string{games.Playing: "unfinished", games.Won: "won", games.Lost: "lost"}[w.Status().Phase]
}

// mines reads the mines from a Minesweeper round's deal.
func (w *twin) mines() (mines []games.Cell) {
	i := slices.IndexFunc(w.journal, func(entry string) bool { return strings.Contains(entry, " c deal ") })
	cols, next, laps := w.options.Int("cols"), 0, 0
	for _, char := range strings.Fields(w.journal[i])[3] {
		if char <= '9' {
			laps = 10*laps + int(char-'0')
			continue
		}
		next += 26*laps + int(char-'a')
		mines = append(mines, games.Cell{Row: next / cols, Col: next % cols})
		next, laps = next+1, 0
	}
	return mines
}

// sweep opens each safe cell that is still covered, and returns those cells.
func (w *twin) sweep() (opened []games.Cell) {
	mined, cols := map[games.Cell]bool{}, w.options.Int("cols")
	for _, mine := range w.mines() {
		mined[mine] = true
	}
	var canvas games.Canvas
	for i := range w.options.Int("rows") * cols {
		w.Draw(&canvas)
		if c := (games.Cell{Row: i / cols, Col: i % cols}); !w.over() && !mined[c] && isCovered(canvas.Grid.Tile(c)) {
			w.play("open " + c.String())
			opened = append(opened, c)
		}
	}
	return opened
}

func isCovered(tile games.Tile) bool { return tile.ASCII == "*" }

func lines(moves ...string) string { return strings.Join(moves, "\n") + "\n" }
