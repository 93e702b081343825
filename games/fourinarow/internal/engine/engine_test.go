package engine

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/arcade/arcade/games/fourinarow/internal/board"
	"github.com/arcade/arcade/games/internal/effort"
	"github.com/arcade/arcade/games/internal/playtest"
)

var perfect = Skill{SolvePositions: 1e10}

// plainSolve tries every move to the end.
func plainSolve(p board.Position) int {
	if p.Lost() {
		return p.Foe.Len() - 22
	}
	if p.Empty() == 0 {
		return 0
	}
	best := -22
	for col := range board.Cols {
		if move := p.Landing(col); move != 0 {
			best = max(best, -plainSolve(p.Play(move)))
		}
	}
	return best
}

// randomPosition has so many discs and no four in a row.
func randomPosition(rng *rand.Rand, discs int) (p board.Position) {
	for p.Discs() < discs {
		move := careless(p, rng)
		if safe := p.Safe(p.Foe.Threats()); safe&move == 0 && safe != 0 && p.Discs() < discs-1 {
			continue
		}
		if p = p.Play(move); p.Lost() {
			p = board.Position{}
		}
	}
	return p
}

func TestSolverAgreesWithPlainMinimax(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 1500 {
		p := randomPosition(rng, 30+i%12)
		got, err := Choose(t.Context(), p, Skill{Depth: i % 5, Positions: 1e5, Whim: 50, SolvePositions: 1e7}, rng)
		want := plainSolve(p)
		if err != nil || !got.Exact() || got.Lower != want || got.Move&p.Moves() == 0 || -plainSolve(p.Play(got.Move)) != want {
			t.Fatalf("%x: %+v, %v; want %d", p, got, err, want)
		}
	}
}

func TestASolveThatRunsOutKeepsTrueBounds(t *testing.T) {
	const score = 1 // of the empty board
	got, err := Choose(t.Context(), board.Position{}, Skill{SolvePositions: 1e5}, nil)
	if err != nil || got.Exact() || got.Lower > score || got.Upper < score || got.Move == 0 {
		t.Errorf("%+v, %v", got, err)
	}
}

type scored struct {
	position board.Position
	score    int
}

func corpus(tb testing.TB, set string) (list []scored) {
	data, err := os.ReadFile(filepath.Join(playtest.Corpus(tb), "fourinarow", set+"_first200.txt"))
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var s scored
		fields := strings.Fields(line)
		for _, digit := range fields[0] {
			s.position = s.position.Play(s.position.Landing(int(digit - '1')))
		}
		if s.score, err = strconv.Atoi(fields[1]); err != nil {
			tb.Fatal(err)
		}
		list = append(list, s)
	}
	return list
}

func TestCorpusScoresAndMoves(t *testing.T) {
	for _, set := range []string{"L3_R1", "L2_R1", "L2_R2"} {
		for i, s := range corpus(t, set) {
			got, _ := Choose(t.Context(), s.position, perfect, nil)
			after, _ := Choose(t.Context(), s.position.Play(got.Move), perfect, nil)
			if !got.Exact() || got.Lower != s.score || -after.Lower != s.score {
				t.Fatalf("%s line %d: %+v and then %+v, want %d", set, i+1, got, after, s.score)
			}
		}
	}
}

// BenchmarkSolve checks every score of Pascal Pons's sets, and the first ten of the hardest.
func BenchmarkSolve(b *testing.B) {
	for _, set := range []string{"L3_R1", "L2_R1", "L2_R2", "L1_R1", "L1_R2", "L1_R3"} {
		b.Run(set, func(b *testing.B) {
			list := corpus(b, set)
			if set == "L1_R3" {
				list = list[:10]
			}
			for b.Loop() {
				var visited int64
				spent := playtest.Spent(func() {
					for i, s := range list {
						_ = effort.Run(b.Context(), func(meter *effort.Meter) {
							if got := choose(meter, s.position, perfect, nil); !got.Exact() || got.Lower != s.score {
								b.Errorf("line %d: %+v, want %d", i+1, got, s.score)
							}
							visited += meter.Spent()
						})
					}
				})
				b.ReportMetric(playtest.Millis(spent)/float64(len(list)), "cpu-ms/position")
				b.ReportMetric(float64(visited)/float64(len(list)), "visits/position")
			}
		})
	}
}
