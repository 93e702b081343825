package words

import (
	_ "embed" // for the word lists
	"sort"
	"sync"
)

// Each list is sorted, with a word and a line feed to a line. See lists/make.sh.
var (
	// guessList is what Play accepts. Stored rounds rest on it, so it only grows.
	//go:embed lists/guesses.txt
	guessList list

	// answerList is what Deal draws from and advice reckons with. It may change.
	//go:embed lists/answers.txt
	answerList list
)

// A list is read where it lies in the program, so it costs nothing to load.
type list string

func (l list) len() int { return len(l) / (length + 1) }

func (l list) at(index int) (w word) {
	copy(w[:], l[index*(length+1):])
	return w
}

func (l list) has(w word) bool {
	_, found := sort.Find(l.len(), func(i int) int { return w.compare(l.at(i)) })
	return found
}

func (l list) all() []word {
	words := make([]word, l.len())
	for i := range words {
		words[i] = l.at(i)
	}
	return words
}

var allAnswers = sync.OnceValue(answerList.all)
