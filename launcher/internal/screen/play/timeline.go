package play

import (
	"context"
	"fmt"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/launcher/internal/screen/ui"
	"github.com/arcade/arcade/launcher/internal/text"
	"github.com/arcade/arcade/launcher/internal/theme"
)

// reviewAll judges each move on a playback of its own, and reports as it goes.
func (v *Replay) reviewAll(ctx context.Context, tape round.Tape) {
	defer v.win.Contain()
	playback, err := round.NewPlayback(tape)
	for index := 0; err == nil && index < len(tape.Moves) && ctx.Err() == nil; index++ {
		review, failure := playback.ReviewEntry(ctx, index) // a review that fails is only a mark less
		if failure == nil && (tookRisk(review) || review.Reason.Format != "") {
			v.win.Post(ctx, func() { v.reviews[index] = review })
		}
	}
}

func tookRisk(review games.Review) bool { return review.Verdict != games.Sound }

func (v *Replay) hasRisks() bool {
	for _, review := range v.reviews {
		if tookRisk(review) {
			return true
		}
	}
	return false
}

// toReview goes to the next move that took a risk, or to the one before.
func (v *Replay) toReview(direction int) {
	for i := v.tape.Last() + direction; 0 <= i && i < len(v.tape.Tape.Moves); i += direction {
		if tookRisk(v.reviews[i]) {
			v.stepped(v.tape.Seek(i + 1))
			return
		}
	}
}

func verdictTone(verdict games.Verdict) theme.Tone {
	switch verdict {
	case games.Sound:
		return theme.Plain
	case games.Blunder:
		return theme.Bad
	}
	return theme.Accent
}

// drawTimeline marks each guess with ? and each needless risk with !.
func (v *Replay) drawTimeline(f *ui.Frame) {
	t, y, tape := f.Theme, f.H-2, v.tape
	state := t.Paused
	if v.playing {
		state = t.Playing
	}
	left := text.PadRight(fmt.Sprintf("%s %gx", state, v.speed), 9)
	right := text.Clock(v.now()) + "/" + text.Clock(tape.Length())
	v.bar = ui.Rect{X: 1 + text.Width(left), Y: y, W: f.W - text.Width(left) - 2*len(text.Clock(tape.Length())) - 4, H: 1}
	f.Write(1, y, left, t.UI(theme.Accent, theme.Page))
	f.Write(f.W-1-len(right), y, right, t.UI(theme.Dim, theme.Page))
	column := func(at time.Duration) int {
		return int(float64(v.bar.W-1) * float64(at) / float64(max(1, tape.Length())))
	}
	f.Fill(v.bar, t.Track, t.UI(theme.Line, theme.Page))
	f.Fill(ui.Rect{X: v.bar.X, Y: y, W: column(v.now()) + 1, H: 1}, t.Thumb, t.UI(theme.Dim, theme.Page))
	for _, verdict := range []games.Verdict{games.Guess, games.Blunder} { // the worse on top
		for index, review := range v.reviews {
			if review.Verdict == verdict {
				mark := map[games.Verdict]string{games.Guess: "?", games.Blunder: "!"}[verdict]
				f.Set(v.bar.X+column(tape.Tape.Moves[index].At), y, mark, t.UI(verdictTone(verdict), theme.Page).With(theme.Bold))
			}
		}
	}
}
