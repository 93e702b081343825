package blocks

import (
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
)

// Measure gives no pace for a round that was lost, since dropping blindly is fastest.
func (s *state) Measure(time.Duration) map[string]float64 {
	measures := map[string]float64{"lines": float64(s.lines)}
	if pace, ok := s.pace(); ok && !s.toppedOut {
		measures["pace"] = pace
	}
	return measures
}

func (s *state) pace() (piecesPerSecond float64, known bool) {
	played := s.now - s.began
	if played < time.Second {
		return 0, false
	}
	return float64(s.pieces) / played.Seconds(), true
}

func (s *state) Summary(time.Duration) games.Summary {
	figures := []games.Figure{
		{Label: "Lines", Value: strconv.Itoa(s.lines)},
		{Label: "Pieces", Value: strconv.Itoa(s.pieces)},
	}
	if pace, ok := s.pace(); ok {
		figures = append(figures, games.Figure{Label: "Pieces a second", Value: strconv.FormatFloat(pace, 'f', 2, 64)})
	}
	return games.Summary{Figures: append(figures,
		games.Figure{Label: "Four lines", Value: strconv.Itoa(s.fours)},
		games.Figure{Label: "Spins", Value: strconv.Itoa(s.spins)},
		games.Figure{Label: "Best combo", Value: strconv.Itoa(s.bestCombo)},
	)}
}
