package klondike

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/cards"
	"github.com/arcade/arcade/games/internal/playtest"
)

// stacked deals the given cards on top of the columns, from the left, and at
// the start of the stock. The other cards fill the gaps, kings first.
func stacked(t *testing.T, draw, tops, stock string) *playtest.Round {
	deck := make([]cards.Card, 52)
	onTop, _ := cards.ParseAll(tops)
	for i, card := range onTop {
		deck[[...]int{0, 7, 13, 18, 22, 25, 27}[i]] = card
	}
	drawn, _ := cards.ParseAll(stock)
	copy(deck[28:], drawn)
	for _, card := range slices.Backward(cards.FullDeck()) {
		if !slices.Contains(deck, card) {
			deck[slices.Index(deck, cards.Unknown)] = card
		}
	}
	return playtest.Start(t, New(), games.Options{drawOption: draw}, 1).Do("deal " + cards.Spell(deck))
}

func tableIn(r *playtest.Round) *cards.Table { return r.State.(*round).Table() }

func TestWhatMayGoWhere(t *testing.T) {
	r := stacked(t, "1", "5H 6S 6D 4C KD 9C 9S", "").Do("1 2")
	for move, want := range map[string]string{
		"4 3":   "one higher and of the other colour",
		"4 1":   "only a king",
		"4 h":   "from the ace up",
		"2 3 3": "do not move together",
		"w 3":   "no card there",
		"4 w":   "no card can be put there",
		"s 1":   "do not move together",
		"6":     "nothing there has a place",
		"4 8":   "not a move",
	} {
		if err := r.Play(move); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", move, err)
		}
	}
	if column := tableIn(r.Do("4", "5 1")).Piles[1]; cards.Spell(column.Last(3)) != "6S 5H 4C" {
		t.Errorf("column 2 is %v", column.Cards)
	}
}

func TestTheStockKeepsItsOrderFromPassToPass(t *testing.T) {
	r := stacked(t, "3", "", "2C 3C 4C 5C 6C 7C").Do("draw")
	before := tableIn(r)
	r.Do(slices.Repeat([]string{"draw"}, 9)...)
	if first, again := cards.Spell(before.Waste().Cards), cards.Spell(tableIn(r).Waste().Cards); first != "2C 3C 4C" || again != first {
		t.Errorf("the first draw is %s, and on the next pass %s", first, again)
	}
}

func TestScoresAndTakingACardBack(t *testing.T) {
	r := stacked(t, "1", "AS 2S 3H 9C 9S 9D 9H", "8H 5C")
	for _, step := range []struct {
		move        string
		score, home int
	}{
		{"draw", 25, 2}, // the ace and the two go home, and a card turns up
		{"w 4", 30, 2},
		{"h 3", 15, 1},
		{"draw", 15, 1}, // the two stays where the player put it
		{"3 h", 25, 2},
	} {
		if table := tableIn(r.Do(step.move)); table.Score != step.score || cards.Count(table.Homes()) != step.home {
			t.Errorf("after %s the score is %d, with %d home", step.move, table.Score, cards.Count(table.Homes()))
		}
	}
}

func TestAnAceLeavesTheWasteByItselfOnlyInDrawOne(t *testing.T) {
	one, three := stacked(t, "1", "", "AC").Do("draw"), stacked(t, "3", "", "5C 6C AC").Do("draw")
	if cards.Count(tableIn(one).Homes()) != 1 || cards.Count(tableIn(three).Homes()) != 0 {
		t.Errorf("%v, %v", tableIn(one).Homes(), tableIn(three).Homes())
	}
}

func TestAHintSendsADealtAceStraightHome(t *testing.T) {
	if hint := stacked(t, "1", "2S AD 9C 9S 9D 9H 5C", "").Hint(); !slices.Equal(hint.Moves, []string{"2 h"}) {
		t.Errorf("%q: %v", hint.Moves, hint.Reason)
	}
}

func TestAStockWithNothingToPlayLosesOnceItHasBeenSeen(t *testing.T) {
	r := stacked(t, "3", "2C 2D 2H 2S 4C 4D 4H", "AC AD 4S AH AS 6C 3C 3D 6D 3H 3S 6H 5C 5D 6S 5H 5S 7C 7D 7H 7S 8C 8D 8H")
	r.Do(slices.Repeat([]string{"draw"}, 7)...)
	if before, after := r.Status().Phase, r.Do("draw").Status().Phase; before != games.Playing || after != games.Lost {
		t.Errorf("the phase is %d before the last draw and %d after", before, after)
	}
}

func TestDealsAreWinnableAndFinishByThemselves(t *testing.T) {
	for seed := range uint64(16) {
		level := levels[seed%2]
		r := playtest.Start(t, New(), New().Info().Levels[seed%2].Options, seed).Deal()
		before := tableIn(r)
		for r.Status().Phase == games.Playing {
			moves, err := r.State.(games.Autoplayer).Autoplay(t.Context())
			if err != nil || len(moves) == 0 {
				t.Fatalf("seed %d: %v", seed, err)
			}
			before = tableIn(r)
			r.Do(moves...)
		}
		if r.Status().Phase != games.Won || r.Status().Points != level.points {
			t.Errorf("seed %d: %+v", seed, r.Status())
		}
		if level.draw == 1 && cards.Unseen(before.Columns()) == 0 {
			t.Errorf("seed %d went on with every card face up", seed)
		}
	}
}

// Two rounds that look the same, but hide their cards in different orders, get the same hint.
func TestHintsDoNotDependOnUnseenCards(t *testing.T) {
	for seed := range uint64(4) {
		options, rng := games.Options{drawOption: "13"[seed%2:][:1], winnableOption: "false"}, rand.New(rand.NewPCG(seed, 0))
		deck := cards.FullDeck()
		deal := cards.Shuffle(deck, rng)
		r := playtest.Start(t, New(), options, 1).Do(deal)
		var moves []string
		for len(moves) < 30 && r.Status().Phase == games.Playing {
			twin := playtest.Start(t, New(), options, 1).Do(reshuffled(deck, tableIn(r), rng)).Do(moves...)
			r = playtest.Start(t, New(), options, 1).Do(deal).Do(moves...)
			hint := r.Hint()
			if !reflect.DeepEqual(hint, twin.Hint()) || !reflect.DeepEqual(r.Canvas(), twin.Canvas()) {
				t.Fatalf("seed %d, move %d: %v, but %v", seed, len(moves), hint.Reason, twin.Hint().Reason)
			}
			if len(hint.Moves) == 0 {
				break
			}
			moves = append(moves, hint.Moves...)
			r.Do(hint.Moves...)
		}
	}
}

// reshuffled returns the deal with the cards that are still unseen in each other's places.
func reshuffled(deck []cards.Card, table *cards.Table, rng *rand.Rand) string {
	var places []int
	for _, pile := range table.Piles {
		for _, card := range pile.Cards[:pile.Unseen] {
			places = append(places, slices.Index(deck, card))
		}
	}
	deck = slices.Clone(deck)
	rng.Shuffle(len(places), func(i, j int) { deck[places[i]], deck[places[j]] = deck[places[j]], deck[places[i]] })
	return "deal " + cards.Spell(deck)
}

func TestAnotherSolversVerdicts(t *testing.T) {
	data, err := os.ReadFile(filepath.Join(playtest.Corpus(t), "klondike", "deals.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		r := playtest.Start(t, New(), games.Options{drawOption: fields[0]}, 1).Do("deal " + fields[6])
		moves, _ := tableIn(r).Solve(t.Context(), autoplayBudget, r.State.(*round).level.advances)
		for _, move := range moves {
			if r.Status().Phase == games.Playing {
				r.Do(tableIn(r).Spell(move))
			}
		}
		if won := r.Status().Phase == games.Won; won != (moves != nil) || won == (fields[1] == "Impossible") {
			t.Errorf("%d moves for %.60s", len(moves), line)
		}
	}
}

// The target is 200 ms at the median.
func BenchmarkDeal(b *testing.B) { playtest.BenchmarkDeals(b, New()) }

func BenchmarkHints(b *testing.B) { playtest.BenchmarkHints(b, New()) }
