package freecell

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/cards"
	"github.com/arcade/arcade/games/internal/playtest"
)

func analyze(t *testing.T, deal string) map[string]any {
	return playtest.Analyze(t, game{}, games.Record{Moves: []games.Move{{Text: deal}}}, true)
}

func TestSolutionsWinWhenTyped(t *testing.T) {
	for number := 1; number <= 100; number++ {
		solution, _ := analyze(t, numbered(number).deal())["solution"].(string)
		checkSolution(t, number, solution)
	}
}

// checkSolution types a solution, move by move and as one line, whether or not
// cards go home by themselves.
func checkSolution(t *testing.T, number int, solution string) {
	t.Helper()
	for _, autoHome := range []bool{false, true} {
		for _, lines := range [][]string{strings.Fields(solution), {solution}} {
			r := start(t, number, autoHome)
			for _, line := range lines {
				if r.Status().Phase == games.Playing {
					r.Do(line)
				}
			}
			if r.Status().Phase != games.Won {
				t.Errorf("deal %d, auto-home %v, is not won by %q", number, autoHome, lines)
			}
		}
	}
}

func TestATypedMoveMeansWhatIsShownIfThatIsLegal(t *testing.T) {
	// The first move lets the 9 of hearts go home, so that 2a could mean it or the king beneath.
	const piles = "||||9S 9C|KH 9H|TH JH QH|TS JS QS KS|TC JC QC KC|9D TD JD QD KD||"
	short, spaced := position(t, piles, true).Do("17", "2a"), position(t, piles, true).Do("1 7", "2 a")
	if cell := tableIn(short).Cells()[0]; cell.Top().String() != "KH" || !reflect.DeepEqual(short.Canvas(), spaced.Canvas()) {
		t.Errorf("the cell holds %v", cell.Cards)
	}
}

func TestASlipIsRefusedOnceTheMovesAreNoWrittenSolution(t *testing.T) {
	// The first move lets the 9 of hearts go home, where a written solution would send it with 2h.
	const piles = "||||9S 9C|KH 9H|TH JH QH|TS JS QS KS|TC JC QC KC|9D TD JD QD KD||"
	position(t, piles, true).Do("17", "2h")
	for _, before := range [][]string{{"1 7"}, {"17", "3 a"}} {
		if err := position(t, piles, true).Do(before...).Play("2h"); err == nil {
			t.Errorf("the king went home after %q", before)
		}
	}
}

func TestALineWithAnIllegalMoveChangesNothing(t *testing.T) {
	r := start(t, 1, true)
	if err := r.Play("5a 5b 5a"); err == nil || tableIn(r).Moves != 0 {
		t.Errorf("%v, after %d moves", err, tableIn(r).Moves)
	}
}

func TestTheEightUnsolvableDealsAreProved(t *testing.T) {
	for _, number := range unsolvable {
		if fields := analyze(t, numbered(number).deal()); fields["solvable"] != false || fields["solution"] != nil {
			t.Errorf("deal %d: %v", number, fields)
		}
	}
}

// winnable is the solver's plain twin: it tries every move of one card, by the
// rules, and sends none home by itself.
func winnable(t *cards.Table, seen map[string]bool) bool {
	var piles []string
	for _, pile := range t.Piles[:t.FirstHome()] {
		piles = append(piles, strconv.Itoa(int(pile.Kind))+cards.Spell(pile.Cards))
	}
	slices.Sort(piles)
	key := strings.Join(piles, "|")
	if t.Won() || seen[key] {
		return t.Won()
	}
	seen[key] = true
	for to := range slices.Backward(t.Piles) {
		for from := range t.FirstHome() {
			if next := t.Clone(); next.Play(cards.Move{From: from, To: to, Count: 1}) == nil && winnable(next, seen) {
				return true
			}
		}
	}
	return false
}

func TestWhatTheSolverCallsUnsolvableItsPlainTwinCannotWin(t *testing.T) {
	proofs := 0
	for seed := range uint64(60) {
		// With the kings in the cells there is little room, so both verdicts come up.
		var b board
		deck := cards.FullDeck()[:48]
		copy(b.cells[:], cards.FullDeck()[48:])
		rand.New(rand.NewPCG(seed, 0)).Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		for i, card := range deck {
			b.columns[i%columns] = append(b.columns[i%columns], card)
		}
		if analyze(t, b.deal())["solvable"] == true { // and Analyze has played the solution
			continue
		}
		proofs++
		if winnable(tableIn(position(t, strings.TrimPrefix(b.deal(), "deal "), false)), map[string]bool{}) {
			t.Errorf("%s can be won", b.deal())
		}
	}
	if proofs < 10 || !winnable(tableIn(position(t, "||||QD KD|QH KH||||||", false)), map[string]bool{}) {
		t.Errorf("only %d proofs were checked, or the twin wins nothing", proofs)
	}
}

func TestFollowingHintsWins(t *testing.T) {
	for number := 1; number <= 30; number++ {
		if start(t, number, number%2 == 0).FollowHints().Status().Phase != games.Won {
			t.Errorf("deal %d is not won", number)
		}
	}
}

func TestAHintSaysHowFarToUndo(t *testing.T) {
	if reason := start(t, 781948, true).Do("1a").Hint().Reason.String(); reason != "This deal has no solution." {
		t.Error(reason)
	}
	moves := []string{"1a", "2b", "3c", "4d"}
	r := start(t, 617, true).Do(moves...)
	back := 0
	for ; len(start(t, 617, true).Do(moves[:len(moves)-back]...).Hint().Moves) == 0; back++ {
	}
	want := map[bool]string{true: "the last move", false: "at least " + strconv.Itoa(back)}[back == 1]
	if reason := r.Hint().Reason.String(); back == 0 || !strings.Contains(reason, want) {
		t.Errorf("%d moves back there was a solution, but: %s", back, reason)
	}
}

func corpus(t *testing.T, name string) map[int][]string {
	data, err := os.ReadFile(filepath.Join(playtest.Corpus(t), "freecell", name))
	if err != nil {
		t.Fatal(err)
	}
	rows := map[int][]string{}
	for line := range strings.Lines(string(data)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		number, _ := strconv.Atoi(fields[0])
		rows[number] = fields[1:]
	}
	return rows
}

func TestFreecellSolversDealsAndSolutions(t *testing.T) {
	for number, want := range corpus(t, "deals.tsv") {
		if got := numbered(number).deal(); got != "deal ||||"+strings.Join(want, "|") {
			t.Errorf("deal %d is %s", number, got)
		}
	}
	solutions := corpus(t, "solutions.tsv")
	for _, number := range slices.Sorted(maps.Keys(solutions)) {
		checkSolution(t, number, solutions[number][0])
	}
}
