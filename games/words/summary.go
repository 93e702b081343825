package words

import (
	"strconv"
	"time"

	"github.com/arcade/arcade/games"
)

func (s *state) Measure(time.Duration) map[string]float64 {
	if s.phase != games.Won {
		return nil
	}
	return map[string]float64{"guesses": float64(len(s.clues))}
}

// Summary shows each guess's marks and how many answers it left. It holds no
// letter, so all of it can be shared; the board's notice tells the answer.
func (s *state) Summary(time.Duration) games.Summary {
	summary := games.Summary{Figures: []games.Figure{{Label: "Guesses", Value: strconv.Itoa(len(s.clues))}}}
	for turn, c := range s.clues {
		var line []games.Span
		for _, m := range c.marks {
			line = append(line, games.Span{Text: games.Textf("%s ", looks[m].dot), Ink: looks[m].color})
		}
		if c.guess != s.answer {
			left := len(outlookOf(s.clues[:turn+1], false).answers)
			line = append(line, games.Span{Text: games.Textf(" %d left", left), Mark: games.Faint})
		}
		summary.Picture = append(summary.Picture, line)
	}
	return summary
}
