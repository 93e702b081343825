package words

import (
	"crypto/sha256"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// addedSinceRelease lists the guesses that the first list did not have. Add to
// it, and never change the sum below: stored rounds hold any of those words.
const addedSinceRelease = ""

func TestTheGuessListNeverLosesAWord(t *testing.T) {
	const released = "e8fddb54cafe13eebf533b595018fa306a18f0417093e4ecc34021a834fdb3fd"
	first := string(guessList)
	for added := range strings.FieldsSeq(addedSinceRelease) {
		if !strings.Contains(first, added+"\n") {
			t.Errorf("%s is lost", added)
		}
		first = strings.Replace(first, added+"\n", "", 1)
	}
	if fmt.Sprintf("%x", sha256.Sum256([]byte(first))) != released {
		t.Error("a released word is lost, or a new one is missing from addedSinceRelease")
	}
}

func TestListsAreInShape(t *testing.T) {
	shape := regexp.MustCompile(`^([a-z]{5}\n)+$`)
	for _, l := range []list{guessList, answerList} {
		if words := l.all(); !shape.MatchString(string(l)) || !slices.IsSortedFunc(words, word.compare) || len(slices.Compact(words)) != l.len() {
			t.Errorf("the list of %d words is not sorted lines of five letters, each once", l.len())
		}
	}
	if lacking := filter(allAnswers(), func(w word) bool { return !guessList.has(w) }); len(lacking) > 0 {
		t.Errorf("%v cannot be guessed", lacking)
	}
}

func TestUnfitWordsAreGuessesButNoAnswers(t *testing.T) {
	text, err := os.ReadFile("lists/unfit.txt")
	if err != nil {
		t.Fatal(err)
	}
	unfit := strings.Fields(regexp.MustCompile(`#.*`).ReplaceAllString(string(text), ""))
	for _, text := range append(unfit, "whore", "books", "tries", "baked") {
		if w := word([]byte(text)); answerList.has(w) || !guessList.has(w) {
			t.Error(text)
		}
	}
}
