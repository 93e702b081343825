package minesweeper

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
	"github.com/arcade/arcade/games/minesweeper/internal/minetest"
)

func TestHopelessNoGuessBoardOffersAnOrdinaryOne(t *testing.T) {
	_, err := dealNoGuess(t.Context(), rand.New(rand.NewPCG(1, 0)), 2, 2, 1, games.Cell{})
	var refusal *games.Error
	if !errors.As(err, &refusal) || refusal.Instead["no-guess"] != "false" {
		t.Errorf("got %v", err)
	}
}

func TestPositionFields(t *testing.T) {
	for _, test := range []struct {
		mines     int
		row, want string
	}{
		{2, "1H1HHH", `1 6 2 [null,1,null,0,0.5,0.5] "open 1 4" true`},
		{1, "1H", `1 2 1 [null,1] null true`},
		{3, "H1H", "the position is impossible: no layout fits its numbers and a mine count of 3"},
	} {
		v := minetest.Parse(test.mines, test.row)
		analysis, err := analyzePosition(t.Context(), v.Rows, v.Cols, v.Mines, v.Cells)
		var got []string
		if err != nil {
			got = append(got, err.Error())
		}
		for _, field := range analysis.Fields {
			value, _ := json.Marshal(field.Value)
			got = append(got, string(value))
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %s, want %s", test.row, got, test.want)
		}
	}
}

// BenchmarkNoGuess prints game IDs, as "arcade generate" and sgt-mines do.
func BenchmarkNoGuess(b *testing.B) {
	for _, s := range []size{beginner, intermediate, expert, {16, 30, 170}, {100, 100, 2000}} {
		b.Run(fmt.Sprintf("%dx%d/%d", s.rows, s.cols, s.mines), func(b *testing.B) {
			options, err := New().Info().Resolve(s.options(), games.Options{"no-guess": "true"})
			if err != nil {
				b.Fatal(err)
			}
			start := playtest.CPU()
			for n := 1; b.Loop(); n++ {
				if _, err := New().(games.Generator).Generate(b.Context(), options, rand.New(rand.NewPCG(1, uint64(n))), n); err != nil {
					b.Fatal(err)
				}
			}
			ours := playtest.Millis(playtest.CPU()-start) / float64(b.N)
			b.ReportMetric(ours, "cpu-ms/board")
			if peer, ok := tathamMS(b, s); ok {
				b.ReportMetric(peer, "sgt-mines-cpu-ms/board")
				b.ReportMetric(peer/ours, "times-as-fast")
			}
		})
	}
}

// tathamMS returns the CPU time that sgt-mines takes a board, if it is installed.
func tathamMS(b *testing.B, s size) (float64, bool) {
	boards := max(40_000/s.mines, 20) // enough to hide its start-up
	spent, ok := playtest.Peer(b, "sgt-mines", "--generate", strconv.Itoa(boards), fmt.Sprintf("%dx%dn%d", s.cols, s.rows, s.mines))
	return playtest.Millis(spent) / float64(boards), ok
}

// BenchmarkAutoplay plays whole rounds. Give it -benchtime 100000x or more for
// a win rate that means something.
func BenchmarkAutoplay(b *testing.B) {
	for _, level := range New().Info().Levels {
		for _, rule := range []string{firstSafe, firstOpening} {
			b.Run(level.Name+"/"+rule, func(b *testing.B) {
				won, start := 0.0, playtest.CPU()
				for seed := uint64(0); b.Loop(); seed++ {
					r := startRound(b, level.Options, games.Options{"first-click": rule})
					if playBy(b, r, seed, r.Autoplay); r.phase == games.Won {
						won++
					}
				}
				played := float64(b.N)
				b.ReportMetric(played/(playtest.CPU()-start).Seconds(), "games/cpu-s")
				b.ReportMetric(100*won/played, "%won")
				b.ReportMetric(196*math.Sqrt(won*(played-won)/played)/played, "±95%")
			})
		}
	}
}
