package selfplay

import (
	"math"

	"github.com/arcade/arcade/storage"
)

// Totals sum up results.
type Totals struct {
	Games, Won, Lost, Unfinished int
	Drawn, Ended                 int
	Points, Score, Moves         int64
	BestScore                    int
}

// Add counts one result.
func (t *Totals) Add(r Result) {
	t.Games++
	switch r.Outcome {
	case storage.Won:
		t.Won++
	case storage.Lost:
		t.Lost++
	case storage.Drawn:
		t.Drawn++
	case storage.Ended:
		t.Ended++
	default:
		t.Unfinished++
	}
	t.Points += int64(r.Points)
	t.Score += int64(r.Score)
	t.Moves += int64(r.Moves)
	t.BestScore = max(t.BestScore, r.Score)
}

// Mean returns a sum's share for each game.
func (t Totals) Mean(sum int64) float64 { return float64(sum) / float64(t.Games) }

// WinRate returns the share of games won and its 95% Wilson score interval,
// which unlike the normal one holds for few games and for rates near 0 or 1.
func (t Totals) WinRate() (rate, low, high float64) {
	const z = 1.959963984540054
	n, rate := float64(t.Games), t.Mean(int64(t.Won))
	centre := rate + z*z/(2*n)
	spread := z * math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))
	return rate, max(0, (centre-spread)/(1+z*z/n)), min(1, (centre+spread)/(1+z*z/n))
}
