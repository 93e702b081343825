package solver_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/arcade/arcade/games/internal/playtest"
	"github.com/arcade/arcade/games/minesweeper/internal/minetest"
	"github.com/arcade/arcade/games/minesweeper/internal/solver"
)

type position struct {
	Kind          string
	Mines         int
	View          []string
	Probabilities []*float64
	PeerMS        float64 `json:"peer_ms"`
}

func corpus(tb testing.TB) (positions []position) {
	file, err := os.Open(filepath.Join(playtest.Corpus(tb), "minesweeper", "positions.jsonl"))
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	for decoder := json.NewDecoder(file); decoder.More(); {
		var p position
		if err := decoder.Decode(&p); err != nil {
			tb.Fatal(err)
		}
		positions = append(positions, p)
	}
	return positions
}

func TestCorpus(t *testing.T) {
	var c solver.Counter
	for n, p := range corpus(t) {
		v := minetest.Parse(p.Mines, p.View...)
		if err := c.Solve(t.Context(), v); err != nil || !c.Exact() {
			t.Fatalf("position %d: error %v, exact %v", n+1, err, c.Exact())
		}
		for i, want := range p.Probabilities {
			if got, _ := c.Chances(spotOf(&c, v, i)); want != nil && !(math.Abs(got-*want) <= 1e-9) {
				t.Errorf("position %d, cell %d: got %v, want %v", n+1, i, got, *want)
			}
		}
	}
}

// BenchmarkCorpus solves each position with a new Counter, so that it pays for
// its memory. The peer's times are JSMinesweeper's, as the corpus records them.
func BenchmarkCorpus(b *testing.B) {
	positions := corpus(b)
	ms := make([]float64, len(positions))
	for b.Loop() {
		for i, p := range positions {
			const repeats = 20
			v := minetest.Parse(p.Mines, p.View...)
			start := playtest.CPU()
			for range repeats {
				if err := new(solver.Counter).Solve(b.Context(), v); err != nil {
					b.Fatal(err)
				}
			}
			ms[i] += (playtest.CPU() - start).Seconds() * 1000 / repeats
		}
	}
	var total, peer float64
	var expert []float64
	for i, p := range positions {
		ms[i] /= float64(b.N)
		total, peer = total+ms[i], peer+p.PeerMS
		if p.Kind == "expert" {
			expert = append(expert, ms[i])
		}
	}
	slices.Sort(expert)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total, "cpu-ms/corpus")
	b.ReportMetric(peer, "peer-ms/corpus")
	b.ReportMetric(expert[len(expert)/2], "cpu-ms/expert-median")
	b.ReportMetric(slices.Max(ms), "cpu-ms/worst")
}

// BenchmarkHugePosition is about the worst that the largest board can be.
func BenchmarkHugePosition(b *testing.B) {
	board := minetest.Sprinkled(rand.New(rand.NewPCG(1, 0)), 1000, 1000, 206250, 0.25)
	start := playtest.CPU()
	for b.Loop() {
		if err := new(solver.Counter).Solve(b.Context(), board.View); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric((playtest.CPU()-start).Seconds()*1000/float64(b.N), "cpu-ms/op")
}
