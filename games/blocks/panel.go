package blocks

import (
	"strings"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/blocks/internal/well"
)

// panel shows how far the round has come, and names the latest feat for a few pieces.
func (s *state) panel() [][]games.Span {
	const shownFor = 3
	lines := append([][]games.Span{{{Text: games.Textf("Speed %d", s.speed())}}}, s.progress()...)
	age := s.pieces - s.latestAt
	if s.latest.score == 0 || age >= shownFor {
		return lines
	}
	lines = append(lines, nil)
	for _, span := range s.latest.names() {
		span.Mark = games.Strong
		if age == shownFor-1 {
			span.Mark = games.Faint
		}
		lines = append(lines, []games.Span{span})
	}
	return lines
}

// progress says what is left to do, above a bar of what is done.
func (s *state) progress() [][]games.Span {
	const width = 16
	done, whole := min(s.lines, s.goal()), s.goal()
	left := games.Textf("Lines to go: %d", whole-done)
	if s.mode == timed {
		done, whole = int((s.now-s.began)/time.Second), int(timeLimit/time.Second)
		left = games.Textf("Time left: %d:%02d", (whole-done)/60, (whole-done)%60)
	}
	filled := width * done / whole
	return [][]games.Span{{{Text: left}}, {
		{Text: games.Textf("%s", strings.Repeat("▂", filled)), Ink: games.Teal},
		{Text: games.Textf("%s", strings.Repeat(".", width-filled)), Mark: games.Faint},
	}}
}

// names returns a line for each thing that a feat scored for, and one for the sum.
func (f feat) names() (lines []games.Span) {
	add := func(earned bool, text games.Text, ink games.Color) {
		if earned {
			lines = append(lines, games.Span{Text: text, Ink: ink})
		}
	}
	add(f.spin == well.MiniSpin, games.Textf("Mini spin"), games.Lime)
	add(f.spin == well.FullSpin, games.Textf("T-spin!"), games.Lime)
	add(f.lines == 1, games.Textf("One line"), 0)
	add(f.lines == 2, games.Textf("Two lines"), games.Teal)
	add(f.lines == 3, games.Textf("Three lines"), games.Blue)
	add(f.lines == 4, games.Textf("Four lines!"), games.Pink)
	add(f.backToBack, games.Textf("Back to back"), games.Orange)
	add(f.combo > 0, games.Textf("Combo %d", f.combo), games.Purple)
	add(f.emptied, games.Textf("Clean sweep!"), games.Green)
	return append(lines, games.Span{Text: games.Textf("+%d", f.score)})
}
