package spider

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/cards"
	"github.com/arcade/arcade/games/internal/playtest"
)

// position lays out a stock and columns. Cards before a slash are face down.
func position(t *testing.T, stock string, columns ...string) *playtest.Round {
	rules := rulesOf(levels[2])
	rules.Lay = func(table *cards.Table, _ string) error {
		for i, text := range columns {
			down, _, hasDown := strings.Cut(text, "/")
			table.Piles[i].Cards, _ = cards.ParseAll(strings.Replace(text, "/", " ", 1))
			if hasDown {
				table.Piles[i].Unseen = len(strings.Fields(down))
			}
		}
		table.Stock().Cards, _ = cards.ParseAll(stock)
		table.Stock().Unseen = len(table.Stock().Cards)
		return nil
	}
	r := playtest.Start(t, New(), nil, 1)
	r.State = round{Round: cards.NewRound(rules)}
	return r.Do("deal")
}

func tableIn(r *playtest.Round) *cards.Table { return r.State.(round).Table() }

const tenAces, kingToTwo = "AS AS AS AS AS AS AS AS AS AS", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"

func TestTheDeal(t *testing.T) {
	for _, level := range New().Info().Levels {
		table, suits := tableIn(playtest.Start(t, New(), level.Options, 1).Deal()), map[int]bool{}
		var sizes []int
		for _, pile := range table.Piles[:columns+1] {
			sizes = append(sizes, len(pile.Cards))
			suits[pile.Top().Suit()], suits[pile.Cards[0].Suit()] = true, true
		}
		if !slices.Equal(sizes, []int{6, 6, 6, 6, 5, 5, 5, 5, 5, 5, 50}) || cards.Unseen(table.Columns()) != 44 || len(suits) != level.Options.Int(suitsOption) {
			t.Errorf("%s: piles of %v in %d suits", level.Name, sizes, len(suits))
		}
	}
}

func TestASeedLaysTheRanksDifferentlyAtEachLevel(t *testing.T) {
	ranks := func(suits string) (list []int) {
		for _, card := range tableIn(playtest.Start(t, New(), games.Options{suitsOption: suits}, 1).Deal()).Stock().Cards {
			list = append(list, card.Rank())
		}
		return list
	}
	if slices.Equal(ranks("1"), ranks("4")) {
		t.Error("the easy deal gives the hard one away")
	}
}

func TestAnySuitBuildsButOneSuitMoves(t *testing.T) {
	r := position(t, tenAces, "6S 5H 4H", "7S", "6C", "", "KD", "KD", "KD", "KD", "KD", "9D")
	for move, want := range map[string]string{"1 2 3": "do not move together", "1 10": "one higher", "draw": "every column needs a card", "1 h": "by itself"} {
		if err := r.Play(move); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", move, err)
		}
	}
	table := tableIn(r.Do("1 3", "3 4 1", "draw"))
	if got := cards.Spell(table.Piles[2].Cards); got != "6C 5H AS" || table.Score != 497 {
		t.Errorf("column 3 is %s, and the score %d", got, table.Score)
	}
}

func TestCardsThatCannotBeLiftedAreFaint(t *testing.T) {
	var marks []games.Mark
	for _, card := range position(t, tenAces, "KD/6S 5H 4H").Canvas().Piles[0].Cards {
		marks = append(marks, card.Mark)
	}
	if !slices.Equal(marks, []games.Mark{0, games.Faint, 0, 0}) {
		t.Error(marks)
	}
}

func TestADealCompletesARunOnlyIfItIsAllFaceUp(t *testing.T) {
	table := tableIn(position(t, tenAces, kingToTwo, strings.Replace(kingToTwo, " ", "/", 1), "KD", "KD", "KD", "KD", "KD", "KD", "KD", "KD").Do("draw"))
	if !table.Piles[0].Empty() || len(table.Piles[1].Cards) != 13 || table.Score != 599 {
		t.Errorf("the columns are %v, and the score %d", table.Piles[:2], table.Score)
	}
}

func TestTooFewCardsToFillTheColumnsDoNotBlockTheStock(t *testing.T) {
	position(t, tenAces, "KS", "QS").Do("draw")
}

func TestTheLastRunsJoinByThemselves(t *testing.T) {
	whole := kingToTwo + " AS"
	r := position(t, "", strings.Repeat(whole+" ", 7), "KS QS JS TS", "9S 8S 7S", "6S 5S 4S 3S 2S", "AS").Do("5 4")
	if status := r.Status(); status.Phase != games.Won || status.Score != 500+800-3 {
		t.Errorf("%+v", status)
	}
}

func TestNoMoveLeft(t *testing.T) {
	if r := position(t, tenAces, slices.Repeat([]string{"KD"}, columns)...).Do("draw"); r.Status().Phase != games.Lost {
		t.Errorf("%+v", r.Status())
	}
}

func TestHintsFillEmptyColumnsToDraw(t *testing.T) {
	r := position(t, tenAces, "KS QS JS", "", "", "5D", "5D", "5D", "5D", "5D", "5D", "5D")
	for range 3 {
		r.Do(r.Hint().Moves...)
	}
	if !tableIn(r).Stock().Empty() {
		t.Error("three hints did not lead to a draw")
	}
}

func TestHintsDoNotDependOnUnseenCards(t *testing.T) {
	r, rng := playtest.Start(t, New(), games.Options{suitsOption: "2"}, 1).Deal(), rand.New(rand.NewPCG(1, 1))
	// twin starts from the same picture, with the unseen cards in another order.
	twin := func() *playtest.Round {
		var unseen []cards.Card
		for _, pile := range tableIn(r).Piles {
			unseen = append(unseen, pile.Cards[:pile.Unseen]...)
		}
		rng.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
		var texts []string
		for _, pile := range tableIn(r).Piles[:columns+1] {
			texts = append(texts, cards.Spell(unseen[:pile.Unseen])+"/"+cards.Spell(pile.Cards[pile.Unseen:]))
			unseen = unseen[pile.Unseen:]
		}
		return position(t, strings.TrimSuffix(texts[columns], "/"), texts[:columns]...)
	}
	for range 40 {
		one, other := twin().Hint(), twin().Hint()
		if !reflect.DeepEqual(one, other) {
			t.Fatalf("%v, but %v", one.Reason, other.Reason)
		}
		r.Do(r.Hint().Moves...)
	}
}

func TestHintsWinSomeEasyDeals(t *testing.T) {
	for seed := range uint64(6) {
		if playtest.Start(t, New(), nil, seed).Deal().FollowHints().Status().Points == 50 {
			return
		}
	}
	t.Error("none of six deals was won")
}

func BenchmarkHints(b *testing.B) { playtest.BenchmarkHints(b, New()) }
