package words

import (
	"context"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
)

// Hint names the best guess, from the clues alone.
func (s *state) Hint(ctx context.Context) (games.Hint, error) {
	if s.phase != games.Playing {
		return games.Hint{}, games.Errorf("the round is over")
	}
	o := outlookOf(s.clues, s.hard)
	guess, err := o.best(ctx)
	if err != nil {
		return games.Hint{}, err
	}
	return games.Hint{
		Moves:  []string{"guess " + guess.String()},
		Reason: o.recommend(guess),
		Nudge:  &games.Hint{Reason: o.nudge(s.clues)},
	}, nil
}

func (o outlook) recommend(guess word) games.Text {
	split, count, name := o.splitBy(guess), len(o.answers), guess.capitals()
	switch {
	case count == 1:
		return games.Textf("Try %s: it is the only common word that fits.", name)
	case count == 2 || o.turns == 1:
		return games.Textf("Try %s: %d words fit, and each is as likely as the next.", name, count)
	case split.mayWin:
		return games.Textf("Try %s: it is one of %d words that fit, and will leave %d at most.", name, count, split.largest)
	}
	return games.Textf("Try %s: it is not the answer, but of the %d words that fit it will leave %d at most.", name, count, split.largest)
}

// nudge names the untried letter that the most answers have.
func (o outlook) nudge(clues []clue) games.Text {
	var best byte
	most, known := 0, knownLetters(clues)
	for letter := byte('a'); letter <= 'z'; letter++ {
		having := len(filter(o.answers, func(w word) bool { return slices.Contains(w[:], letter) }))
		if _, tried := known[letter]; !tried && having > most {
			best, most = letter, having
		}
	}
	switch {
	case most == 0:
		return games.Textf("You have found every letter that the word needs.")
	case len(o.answers) == 1:
		return games.Textf("Only one common word fits, and it has the letter %s.", capital(best))
	}
	return games.Textf("%d words fit, and the letter %s is in %d of them.", len(o.answers), capital(best), most)
}

// Review says how many answers a guess left, and how it compares with the best.
// The verdict rests on the earlier clues alone, not on how the guess turned out.
func (s *state) Review(ctx context.Context, move string) (games.Review, error) {
	text, isGuess := strings.CutPrefix(move, "guess ")
	if !isGuess || s.phase != games.Playing {
		return games.Review{}, ctx.Err()
	}
	guess, err := s.parseGuess(text)
	if err != nil {
		return games.Review{}, err
	}
	o := outlookOf(s.clues, s.hard)
	best, err := o.best(ctx)
	if err != nil {
		return games.Review{}, err
	}
	played, count, name := o.splitBy(guess), len(o.answers), guess.capitals()
	ruledOut := slices.ContainsFunc(s.clues, func(c clue) bool { return !c.allows(guess) })
	switch {
	case ruledOut && (o.turns == 1 || played.groups == 1):
		return games.Review{Verdict: games.Blunder, Reason: games.Textf("The clues had ruled out %s, and it gained nothing. %s fitted them.", name, o.answers[0].capitals())}, nil
	case count == 1 && played.mayWin:
		return games.Review{Reason: games.Textf("%s was the only common word that fitted.", name)}, nil
	case !played.mayWin && !ruledOut && (o.turns == 1 || count == 1):
		return games.Review{Verdict: games.Guess, Reason: games.Textf("%s fitted the clues, but is not among the answers. %s is.", name, best.capitals())}, nil
	case o.turns == 1:
		return games.Review{Verdict: games.Guess, Reason: games.Textf("%d words fitted, and %s was as likely as any.", count, name)}, nil
	case guess == s.answer:
		return games.Review{Reason: games.Textf("%s was the answer, out of %d words that fitted.", name, count)}, nil
	}
	left := len(filter(o.answers, clue{guess, compare(guess, s.answer)}.allows))
	mean := func(s split) float64 { return float64(s.squares) / float64(count) }
	if rival := o.splitBy(best); mean(rival) < mean(played)-0.1 {
		return games.Review{Reason: games.Textf("%s left %d of %d words. On average it leaves %.1f, and %s %.1f.", name, left, count, mean(played), best.capitals(), mean(rival))}, nil
	}
	return games.Review{Reason: games.Textf("%s left %d of %d words. On average it leaves %.1f, which is hard to beat.", name, left, count, mean(played))}, nil
}
