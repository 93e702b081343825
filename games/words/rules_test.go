package words

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/gametest"
	"github.com/arcade/arcade/games/internal/playtest"
)

func TestConformance(t *testing.T) {
	if err := gametest.Check(New()); err != nil {
		t.Fatal(err)
	}
}

func start(tb testing.TB, hard bool, answer string, guesses ...string) (*playtest.Round, *state) {
	r := playtest.Start(tb, New(), games.Options{"hard": strconv.FormatBool(hard)}, 1).Do("answer " + answer)
	for _, guess := range guesses {
		r.Do("guess " + guess)
	}
	return r, r.State.(*state)
}

func signs(guess, answer string) (text string) {
	for _, m := range compare(word([]byte(guess)), word([]byte(answer))) {
		text += looks[m].sign
	}
	return text
}

func TestRepeatedLettersAreMarkedOnceEach(t *testing.T) {
	for _, test := range [][3]string{
		{"panda", "apple", "??---"},
		{"geese", "those", "---=="},
		{"speed", "abide", "--?-?"},
		{"speed", "erase", "?-??-"},
		{"allay", "llama", "?=??-"},
		{"mamma", "madam", "==?-?"},
	} {
		if got := signs(test[0], test[1]); got != test[2] {
			t.Errorf("%s for %s: got %s, want %s", test[0], test[1], got, test[2])
		}
	}
}

func TestMarksAgreeWithTheCorpus(t *testing.T) {
	table, err := os.ReadFile(filepath.Join(playtest.Corpus(t), "words", "feedback.tsv"))
	if err != nil || len(table) == 0 {
		t.Fatal(len(table), err)
	}
	for line := range strings.Lines(string(table)) {
		fields := strings.Fields(line)
		want := strings.NewReplacer("G", "=", "Y", "?", "B", "-").Replace(fields[2])
		if got := signs(fields[0], fields[1]); got != want {
			t.Errorf("%v: got %s", fields, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		hard                  bool
		answer, before, guess string
		want                  string
	}{
		{false, "apple", "panda", "pan", "a guess is five letters from A to Z"},
		{false, "apple", "panda", "ab1de", "a guess is five letters from A to Z"},
		{false, "apple", "panda", "café", "a guess is five letters from A to Z"},
		{false, "apple", "panda", "aaaaa", "AAAAA is not in the word list"},
		{false, "apple", "panda", "panda", "you have already tried PANDA"},
		{false, "apple", "panda", "crown", ""},
		{true, "apple", "panda", "crane", "hard mode: the guess must have P"},
		{true, "apple", "angle", "maple", "hard mode: letter 1 must be A"},
		{true, "erase", "speed", "sword", "hard mode: the guess must have E 2 times"},
		{true, "erase", "geese", "raise", "hard mode: the guess must have E 2 times"},
		{true, "erase", "speed", "sheep", ""}, // it may keep a letter where it is known not to be
	} {
		r, _ := start(t, test.hard, test.answer, test.before)
		got := ""
		if err := r.Play("guess " + test.guess); err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestHardModeKeepsEveryEarlierClue(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		_, s := start(t, true, rapid.SampledFrom(allAnswers()).Draw(rt, "answer").String())
		for s.phase == games.Playing {
			allowed := filter(allAnswers(), func(w word) bool {
				last := len(s.clues) - 1
				return last < 0 || s.clues[last].usedBy(w) && !slices.ContainsFunc(s.clues, func(c clue) bool { return c.guess == w })
			})
			guess := rapid.SampledFrom(allowed).Draw(rt, "guess")
			if slices.ContainsFunc(s.clues, func(c clue) bool { return !c.usedBy(guess) }) {
				rt.Fatalf("%v ignores one of %v", guess, s.clues)
			}
			if err := s.Play("guess " + guess.String()); err != nil {
				rt.Fatal(err)
			}
		}
	})
}

func TestEndings(t *testing.T) {
	five := []string{"crown", "moist", "bulky", "fjord", "vixen"}
	for _, test := range []struct {
		hard    bool
		guesses []string
		phase   games.Phase
		points  int
		measure float64
	}{
		{false, []string{"apple"}, games.Won, 125, 1},
		{true, []string{"crown", "moist", "apple"}, games.Won, 142, 3},
		{false, append(five[:5:5], "apple"), games.Won, 50, 6},
		{false, append(five[:5:5], "ample"), games.Lost, 0, 0},
	} {
		_, s := start(t, test.hard, "apple", test.guesses...)
		if got := s.Status(); got.Phase != test.phase || got.Points != test.points || s.Measure(0)["guesses"] != test.measure {
			t.Errorf("%v: %+v, %v", test.guesses, got, s.Measure(0))
		}
	}
}

func TestASeedDealsEachModeItsOwnWord(t *testing.T) {
	answer := func(hard string) word {
		return playtest.Start(t, New(), games.Options{"hard": hard}, 7).Deal().State.(*state).answer
	}
	if answer("true") == answer("false") {
		t.Error("the classic round gives away the hard one")
	}
}
