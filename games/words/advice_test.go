package words

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
)

// A sweep plays every answer by the hints. It asks once for each run of clues,
// which is sound as long as TestAdviceNeverSeesTheAnswer holds.
type sweep struct {
	wins    [mostGuesses + 1]int // by the number of guesses
	slowest time.Duration
}

func sweepAnswers(tb testing.TB, hard bool) (result sweep) {
	advice := map[[mostGuesses]clue]string{}
	for _, answer := range allAnswers() {
		s := &state{hard: hard, phase: games.Playing, answer: answer}
		for s.phase == games.Playing {
			var seen [mostGuesses]clue
			copy(seen[:], s.clues)
			if advice[seen] == "" {
				result.slowest = max(result.slowest, playtest.Spent(func() {
					hint, err := s.Hint(tb.Context())
					if err != nil {
						tb.Fatal(err)
					}
					advice[seen] = hint.Moves[0]
				}))
			}
			if err := s.Play(advice[seen]); err != nil {
				tb.Fatal(err)
			}
		}
		if s.phase != games.Won {
			tb.Fatalf("hard %v: lost %v", hard, answer)
		}
		result.wins[len(s.clues)]++
	}
	return result
}

func (s sweep) mean() float64 {
	total := 0
	for guesses, wins := range s.wins {
		total += guesses * wins
	}
	return float64(total) / float64(answerList.len())
}

func TestAutoplayWinsEveryAnswer(t *testing.T) {
	for _, hard := range []bool{false, true} {
		if mean := sweepAnswers(t, hard).mean(); mean > 3.6 {
			t.Errorf("hard %v: %.3f guesses", hard, mean)
		}
	}
}

func BenchmarkAutoplay(b *testing.B) {
	for _, level := range New().Info().Levels {
		b.Run(level.Name, func(b *testing.B) {
			var result sweep
			for b.Loop() {
				result = sweepAnswers(b, level.Options.Bool("hard"))
			}
			b.ReportMetric(result.mean(), "guesses")
			b.ReportMetric(float64(result.wins[mostGuesses]), "wins-in-six")
			b.ReportMetric(playtest.Millis(result.slowest), "worst-hint-cpu-ms")
		})
	}
}

// BenchmarkHintAfterAnyGuess follows openings that are as poor as a player's may be.
func BenchmarkHintAfterAnyGuess(b *testing.B) {
	var slowest time.Duration
	for turn := 0; b.Loop(); turn++ {
		r, s := start(b, turn%2 == 0, answerList.at(turn*31%answerList.len()).String(), guessList.at(turn*997%guessList.len()).String())
		if s.phase == games.Playing {
			slowest = max(slowest, playtest.Spent(func() { r.Hint() }))
		}
	}
	b.ReportMetric(playtest.Millis(slowest), "worst-cpu-ms")
}

func TestAdviceNeverSeesTheAnswer(t *testing.T) {
	for _, hard := range []bool{false, true} {
		first, s := start(t, hard, "match", "patch")
		others := outlookOf(s.clues, hard).answers
		if len(others) < 5 {
			t.Fatal(others)
		}
		for _, answer := range others {
			if r, _ := start(t, hard, answer.String(), "patch"); !reflect.DeepEqual(r.Hint(), first.Hint()) {
				t.Errorf("%v gets %v, but match gets %v", answer, r.Hint(), first.Hint())
			}
		}
	}
}

func TestAnAnswerFromAnotherListIsStillFound(t *testing.T) {
	r, s := start(t, false, "fjord")
	for s.phase == games.Playing {
		r.Do(r.Hint().Moves...)
	}
	if answerList.has(s.answer) || s.phase != games.Won {
		t.Errorf("phase %d after %v", s.phase, s.clues)
	}
}

func TestReview(t *testing.T) {
	for _, test := range []struct {
		before, guess string
		verdict       games.Verdict
		says          string
	}{
		{"patch", "batch", games.Sound, "BATCH left 5 of 6 words. On average it leaves 4.3, and "},
		{"patch", "match", games.Sound, "MATCH was the answer, out of 6 words"},
		{"patch", "dizzy", games.Blunder, "The clues had ruled out DIZZY"},
		{"patch batch catch hatch latch", "watch", games.Guess, "2 words fitted"},
		{"patch batch catch hatch latch", "natch", games.Guess, "NATCH fitted the clues, but"},
		{"patch batch catch hatch latch", "women", games.Blunder, "The clues had ruled out WOMEN"},
		{"patch women", "match", games.Sound, "MATCH was the only"},
	} {
		_, s := start(t, false, "match", strings.Fields(test.before)...)
		review, err := s.Review(t.Context(), "guess "+test.guess)
		if err != nil || review.Verdict != test.verdict || !strings.HasPrefix(review.Reason.String(), test.says) {
			t.Errorf("%+v: verdict %d, %q, %v", test, review.Verdict, review.Reason, err)
		}
	}
}

func TestTheSummaryGivesNothingAway(t *testing.T) {
	_, s := start(t, false, "match", "patch", "chasm", "match")
	summary := s.Summary(time.Minute)
	var lines []string
	for _, spans := range summary.Picture {
		line := ""
		for _, span := range spans {
			line += span.Text.String()
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	if want := []string{"· ● ● ● ●  6 left", "○ ○ ○ · ○  1 left", "● ● ● ● ●"}; !slices.Equal(lines, want) || summary.Note.Format != "" {
		t.Errorf("got %q and %q", lines, summary.Note)
	}
}
