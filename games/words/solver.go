package words

import (
	"cmp"
	"context"
	"slices"
)

const (
	// opening is the first guess. Some do a little better in classic rounds, but
	// lose a few hard ones. BenchmarkAutoplay fails if this one ever loses.
	opening = "train"

	// breadth is how many of the most telling guesses are followed to the end.
	// Hard mode allows fewer guesses and has traps, such as _ATCH, so it needs more.
	breadth, hardBreadth = 3, 8

	// mostSearched is the number of answers above which the most telling guess
	// is taken on trust: it hardly matters there, and a search would be slow.
	mostSearched = 300

	// lossCost counts a lost round as so many guesses that any risk is avoided.
	lossCost = 1000
)

// An outlook is what can be known from the clues. It never holds the answer,
// so neither hints nor autoplay can see it.
type outlook struct {
	answers []word // that agree with every clue
	guesses []word // worth a thought: the common words that the rules allow
	turns   int    // left
	hard    bool
}

func outlookOf(clues []clue, hard bool) outlook {
	o := outlook{answers: allAnswers(), guesses: allAnswers(), turns: mostGuesses, hard: hard}
	for _, c := range clues {
		o = o.after(c, filter(o.answers, c.allows))
	}
	if len(o.answers) == 0 { // the round was dealt from an earlier list
		o.answers = guessList.all()
		for _, c := range clues {
			o.answers = filter(o.answers, c.allows)
		}
		o.guesses = o.answers
	}
	return o
}

// after returns the outlook once a clue has left those answers.
func (o outlook) after(c clue, answers []word) outlook {
	o.answers = answers
	o.turns--
	if o.hard {
		o.guesses = filter(o.guesses, c.usedBy)
	}
	return o
}

func filter(words []word, keep func(word) bool) (kept []word) {
	for _, w := range words {
		if keep(w) {
			kept = append(kept, w)
		}
	}
	return kept
}

// best returns the guess that wins soonest on average, and surely if any does.
func (o outlook) best(ctx context.Context) (word, error) {
	var guess word
	switch {
	case o.turns == mostGuesses:
		copy(guess[:], opening)
	case len(o.answers) > mostSearched:
		guess = o.mostTelling(1)[0]
	default:
		guess, _ = o.search(ctx)
	}
	return guess, ctx.Err()
}

// search returns a guess and its cost: the guesses needed, summed over the answers.
func (o outlook) search(ctx context.Context) (best word, cost int) {
	count := len(o.answers)
	if o.turns == 1 || ctx.Err() != nil {
		return o.answers[0], 1 + (count-1)*lossCost
	}
	for _, answer := range o.answers {
		if o.splitBy(answer).largest == 1 { // nothing beats winning now or else next
			return answer, 2*count - 1
		}
	}
	tried := breadth
	if o.hard {
		tried = hardBreadth
	}
	for i, guess := range o.mostTelling(tried) {
		if c := o.cost(ctx, guess); i == 0 || c < cost {
			best, cost = guess, c
		}
	}
	return best, cost
}

func (o outlook) cost(ctx context.Context, guess word) int {
	groups := map[marks][]word{}
	for _, answer := range o.answers {
		if answer != guess {
			m := compare(guess, answer)
			groups[m] = append(groups[m], answer)
		}
	}
	total := len(o.answers)
	for m, answers := range groups {
		if len(answers) == 1 {
			total++
			continue
		}
		_, cost := o.after(clue{guess, m}, answers).search(ctx)
		total += cost
	}
	return total
}

// A split says how a guess sorts the answers into groups with the same marks.
type split struct {
	guess           word
	groups, largest int
	squares         int  // of the groups' sizes; over the answers, the mean number left
	mayWin          bool // the guess is one of the answers
}

func (o outlook) splitBy(guess word) split {
	const patterns = 3 * 3 * 3 * 3 * 3
	var sizes [patterns]uint16
	s := split{guess: guess}
	for _, answer := range o.answers {
		m := compare(guess, answer)
		pattern := m[0] + 3*m[1] + 9*m[2] + 27*m[3] + 81*m[4]
		sizes[pattern]++
		size := int(sizes[pattern])
		if size == 1 {
			s.groups++
		}
		s.largest = max(s.largest, size)
		s.squares += 2*size - 1
	}
	s.mayWin = sizes[patterns-1] > 0
	return s
}

// worth is highest for the guess that makes the most groups. A chance to win
// at once saves a guess, as one more group does.
func (s split) worth() int {
	if s.mayWin {
		return s.groups + 1
	}
	return s.groups
}

// mostTelling returns up to count guesses, the best first.
func (o outlook) mostTelling(count int) []word {
	top := make([]split, 0, count+1)
	for _, guess := range o.guesses {
		s := o.splitBy(guess)
		place, _ := slices.BinarySearchFunc(top, s, func(a, b split) int {
			return cmp.Or(b.worth()-a.worth(), a.squares-b.squares, -1)
		})
		top = slices.Insert(top, place, s)
		top = top[:min(len(top), count)]
	}
	guesses := make([]word, len(top))
	for i, s := range top {
		guesses[i] = s.guess
	}
	return guesses
}
