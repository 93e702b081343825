package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
)

const movesPerRound = 100

// exported returns the twin's round as arcade export would, with new identities.
func (w *twin) exported(id string, started time.Time) exportedRound {
	r := exportedRound{
		Version: 1, UID: fmt.Sprintf("%016x%016x", rand.Uint64(), rand.Uint64()), Puzzle: fmt.Sprintf("%024x", rand.Uint64()),
		Player: "ada", Game: id, Options: w.options, Seed: w.seed, Started: started,
		Outcome: w.outcome(), Score: w.Status().Score, Moves: w.journal,
	}
	if w.over() {
		r.Points = w.Status().Points
	}
	return r
}

// writeHistory exports so many rounds: copies of ten real ones of each game,
// with long and short ones mixed so as to average movesPerRound.
func (h *home) writeHistory(rounds int) string {
	type played struct {
		id string
		*twin
	}
	isLong := map[bool][]played{}
	for _, id := range gameIDs {
		for seed := range uint64(10) {
			w := newTwin(h, gameByID(id), shortRounds[id], seed)
			w.followHints(1000)
			long := len(w.journal) > movesPerRound
			isLong[long] = append(isLong[long], played{id, w})
		}
	}
	file, err := os.Create(h.path("history.jsonl"))
	must(h, err)
	defer file.Close()
	out, moves := bufio.NewWriter(file), 0
	for i := range rounds {
		pool := isLong[moves < (i+1)*movesPerRound]
		p := pool[i%len(pool)]
		must(h, json.NewEncoder(out).Encode(p.exported(p.id, time.Unix(1.6e9+int64(i)*600, 0).UTC())))
		moves += len(p.journal)
	}
	must(h, out.Flush())
	return file.Name()
}

// BenchmarkHistory shows how the commands grow with the database. The smallest
// holds one round, as the arcade does not open a file that is not there. The
// largest takes some minutes, and runs only with ARCADE_BENCH_FULL=1.
func BenchmarkHistory(b *testing.B) {
	sizes := []int{1, 10_000}
	if os.Getenv("ARCADE_BENCH_FULL") == "1" {
		sizes = append(sizes, 100_000)
	}
	for _, rounds := range sizes {
		b.Run(fmt.Sprint(rounds, "-rounds"), func(b *testing.B) {
			h := newHome(b)
			h.limit = time.Hour
			history := h.writeHistory(rounds)
			b.Run("import", func(b *testing.B) {
				m := samples{}
				for b.Loop() {
					must(b, os.RemoveAll(h.db))
					h.in(b).measure(m, "import", history)
				}
				m.report(b)
			})
			if _, err := os.Stat(h.db); err != nil { // -bench has left the import out
				h.run("import", history)
			}
			b.Run("menu", func(b *testing.B) { benchmarkFirstFrame(b, h, "quit") })
			for _, args := range [][]string{{"scores"}, {"scores", "--stats"}, {"export"}} {
				b.Run(args[len(args)-1], func(b *testing.B) {
					m := samples{}
					for b.Loop() {
						h.in(b).measure(m, args...)
					}
					m.report(b)
				})
			}
		})
	}
}

// BenchmarkResume runs from the start of the program to the board of a long round.
func BenchmarkResume(b *testing.B) {
	for _, moves := range []int{10_000, 100_000} {
		for _, id := range []string{"minesweeper", "snake"} {
			b.Run(fmt.Sprint(id, "/", moves, "-moves"), func(b *testing.B) {
				h := newHome(b)
				line, err := json.Marshal(longRound(b, id, moves))
				must(b, err)
				h.feed(string(line), "import", "-")
				benchmarkFirstFrame(b, h, "menu", "play", "--resume=1")
			})
		}
	}
}

func longRound(b *testing.B, id string, moves int) exportedRound {
	if id == "snake" {
		w := newTwin(b, gameByID(id), games.Options{"edges": "wrap"}, 1)
		for w.play("up"); len(w.journal) < moves; {
			w.play("")
		}
		return w.exported(id, time.Now())
	}
	w := newTwin(b, gameByID(id), games.Options{"rows": "500", "cols": "500", "mines": "75000"}, 1)
	w.play("open 1 1")
	w.sweep()
	r := w.exported(id, time.Now())
	r.Moves, r.Outcome, r.Points = r.Moves[:moves], "unfinished", 0
	return r
}
