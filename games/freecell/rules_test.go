package freecell

import (
	"strconv"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/cards"
	"github.com/arcade/arcade/games/internal/playtest"
)

func dealt(tb testing.TB, number int) *cards.Table {
	t := cards.NewTable(rulesOf(false))
	if err := lay(t, numbered(number).deal()); err != nil {
		tb.Fatal(err)
	}
	return t
}

func start(t *testing.T, number int, autoHome bool) *playtest.Round {
	options := games.Options{dealOption: strconv.Itoa(number), cards.AutoHome: strconv.FormatBool(autoHome)}
	return playtest.Start(t, New(), options, 1).Deal()
}

// position starts from four cells and eight columns, between bars.
func position(t *testing.T, piles string, autoHome bool) *playtest.Round {
	t.Helper()
	return playtest.Start(t, New(), games.Options{cards.AutoHome: strconv.FormatBool(autoHome)}, 1).Do("deal " + piles)
}

func tableIn(r *playtest.Round) *cards.Table { return r.State.(*round).Table() }

func TestDealsHaveMicrosoftsNumbers(t *testing.T) {
	const want = "7D TD TH KD 4C 4S JD\nAD 7S QC 5H QS TS KS\n5C QD 3H 9S 9C 2H KC\n3S AC 9D 3C 9H 5D 4H\n" +
		"5S 6D 6S 8S 7C JC\n8C 8H 8D 7H 6H 6C\n2D AS 3D 4D 2C JH\nAH KH TC JS 2S QH\n"
	if got, _ := (game{}).Generate(t.Context(), games.Options{dealOption: "617"}, nil, 1); got != want {
		t.Errorf("deal 617 is\n%s", got)
	}
	if read := records(t, want); read[0].Moves[0].Text != numbered(617).deal() {
		t.Errorf("from a file it is another deal: %s", read[0].Moves[0].Text)
	}
}

func TestTheHeaderNamesTheDealHoweverItWasReached(t *testing.T) {
	for number := 1; number < 200; number++ {
		if got := numberOf(dealt(t, number)); got != number {
			t.Errorf("deal %d is taken for %d", number, got)
		}
	}
	for _, r := range []*playtest.Round{playtest.Start(t, New(), nil, 1).Deal(), start(t, lastDeal, true)} {
		number, _ := strconv.Atoi(r.Canvas().Counters[0].Value)
		if !numbered(number).shows(tableIn(r)) {
			t.Errorf("the header says %v", r.Canvas().Counters)
		}
	}
}

func TestARunMovesIfItCouldCardByCard(t *testing.T) {
	// The first column ends in a run of five that fits on the second.
	const run, filler = "KD QS JH TS 9H 8S|KH|", "KS QH JS TH 9S"
	for _, c := range []struct {
		piles, move string
		allowed     bool
	}{
		{"||||" + run + filler + "|||||", "12", true},
		{"KC|QC|JC|TC|" + run + filler + "|9C|8C|||", "12", true},    // 1 x 2 x 2 x 2
		{"KC|QC|JC|TC|" + run + filler + "|9C|8C|7C||", "12", false}, // 1 x 2 x 2
		{"KC|QC|JC|TC|" + run + filler + "|9C|8C|||", "16v4", true},
		{"KC|QC|JC|TC|" + run + filler + "|9C|8C|||", "16v5", false}, // the target does not count
		{"KC|QC|||" + run + filler + "|JC|TC|9C|8C|", "12", true},    // 3 x 2
		{"KC|QC|||" + run + filler + "|JC|TC|9C|8C|", "1 8 4", false},
	} {
		if err := position(t, c.piles, false).Play(c.move); (err == nil) != c.allowed {
			t.Errorf("%s in %s: %v", c.move, c.piles, err)
		}
	}
}

func TestEverySpellingOfAMove(t *testing.T) {
	for move, want := range map[string]string{"1b": "b", "1 b": "b", "1 f": "a", "1 b 1": "b", "1": "a"} {
		table := tableIn(start(t, 1, false).Do(move))
		if cell := table.Cells()[want[0]-'a']; cards.Spell(cell.Cards) != "6S" {
			t.Errorf("%s leaves %v in the cells", move, table.Cells())
		}
	}
	if got := tableIn(position(t, "||||KD QS|KS||||||", false).Do("13")).Piles[2].Cards; cards.Spell(got) != "QS" {
		t.Errorf("without a count, an empty column takes %v", got)
	}
}

func TestOnlySafeCardsGoHomeAndTheRestFollowAtTheEnd(t *testing.T) {
	r := position(t, "||||QD KD|QH KH|QS|KC|KS|||", true).Do("5a")
	if got := cards.Count(tableIn(r).Homes()); got != 46 { // the queen of spades, but neither black king
		t.Errorf("%d cards are home", got)
	}
	if r.Do("1b", "2c").Status().Phase != games.Won {
		t.Error("the game did not finish by itself")
	}
}

func TestNoMoveLeftIsJudgedByTheRules(t *testing.T) {
	const full = "KC|KD|KH||9C TC|9D TD|9H TH|9S TS|JC QC|JD QD|JH QH|JS QS KS"
	r := position(t, full, true)
	if r.Status().Phase != games.Playing {
		t.Fatal("lost with a cell free")
	}
	if r.Do("8d").Status().Phase != games.Lost {
		t.Error("not lost with no move")
	}
	// The 5 of spades can go back and forth between the red sixes for ever.
	r = position(t, "KC|KD|KH|KS|4S 6D 5S|5H 6H|5D 7C QC|5C 7D QD|6C 7H 8C 9C JC QH|6S 7S 8D 9D JD QS|8H 9H JH TC TD|8S 9S JS TS TH", true)
	if r.Status().Phase != games.Playing || r.Canvas().Notice.Format == "" {
		t.Errorf("with only idle moves: %v, %q", r.Status(), r.Canvas().Notice)
	}
	if notice := start(t, 11982, true).Canvas().Notice; notice.Format != "" {
		t.Errorf("a fresh deal says %q", notice)
	}
}

func TestPointsFollowTheWork(t *testing.T) {
	swapped := numbered(617)
	swapped.columns[0], swapped.columns[7] = swapped.columns[7], swapped.columns[0]
	for piles, want := range map[string]int{numbered(617).deal(): 150, swapped.deal(): 20} {
		if got := position(t, strings.TrimPrefix(piles, "deal "), true).FollowHints().Status().Points; got != want {
			t.Errorf("%s pays %d", piles, got)
		}
	}
	var sorted [columns][]string
	for i, card := range cards.FullDeck() {
		sorted[i%columns] = append([]string{card.String()}, sorted[i%columns]...)
	}
	piles := "|||"
	for _, column := range sorted {
		piles += "|" + strings.Join(column, " ")
	}
	trivial := position(t, piles, true).Do("1h").Status()
	if ending := position(t, "||||QD KD|QH KH||||||", true).Do("1a", "2b").Status(); trivial.Phase != games.Won || trivial.Points+ending.Points > 0 {
		t.Errorf("a sorted pack gives %+v and an ending %+v", trivial, ending)
	}
}
