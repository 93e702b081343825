package gametest

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
)

// duel has seats, piles, a draft, an inset and a measure, and at most one
// planted fault: take one or two of five cards, and win with the last.
type duel struct {
	toy               *toy
	left, turn, moves int
}

func (g duel) Info() games.Info {
	return games.Info{
		ID: "duel", Name: "Duel", Seats: unless(g.toy, "no seats", []string{"North", "South"}, nil),
		Measures: []games.Measure{{Name: "moves"}},
		Controls: []games.Control{{Name: "digit", Keys: "1-2", Move: "{key}", Draft: 1}, {Name: "take", Keys: "enter", Move: "take {draft}"}},
	}
}

func (g duel) Start(games.Options) (games.State, error) {
	return &duel{toy: g.toy, left: 5, turn: 1}, nil
}

func (g *duel) Play(move string) error {
	count := slices.Index([]string{"take 1", "take 2"}, move) + 1
	if g.toy.has("locked") && move == "open sesame" {
		count = g.left
	} else if count == 0 || count > g.left || g.toy.has("locked") && count == g.left {
		return games.UnknownMove(move)
	}
	g.left, g.turn, g.moves = g.left-count, 3-g.turn, g.moves+1
	return nil
}

func (g *duel) Status() games.Status {
	if g.left == 0 {
		return games.Status{Phase: unless(g.toy, "a seat loses", games.Won, games.Lost), Winner: unless(g.toy, "no winner", 3-g.turn, 0), Points: 50}
	}
	return games.Status{Turn: unless(g.toy, "turn from zero", g.turn, g.turn-1), Due: unless(g.toy, "due with no timer", 0, time.Second)}
}

func (g *duel) Draw(canvas *games.Canvas) {
	g.toy.panicIf("panic on a win", g.left == 0)
	g.toy.panicIf("panic for a seat", canvas.Viewer == 2)
	g.toy.panicIf("panic on a draft", canvas.Draft != "")
	cards := []games.Card{{FaceDown: true, Rank: unless(g.toy, "telltale back", "", "K")}}
	if g.left > 1 {
		target := games.Cell{Col: unless(g.toy, "target astray", 1, 7)}
		cards = append(cards, games.Card{Rank: "A", Move: unless(g.toy, "false target", "take {to}", "grab {to}"), Targets: []games.Cell{target}})
	}
	canvas.Piles = []games.Pile{{Cards: cards}, {Name: "1", At: games.Cell{Col: unless(g.toy, "piles on one place", 1, 0)}}}
	canvas.Panel = [][]games.Span{{{Text: games.Textf("two"), Move: unless(g.toy, "misspelt button", "take 2", "taek 2")}}}
	key := func(games.Cell) games.Tile { return games.Tile{Key: unless(g.toy, "unbound inset key", "1", "9")} }
	canvas.Insets = []games.Inset{{Grid: games.Grid{Rows: 1, Cols: 1, Tile: key}}}
}

func (g *duel) Choose(_ context.Context, rng *rand.Rand) (string, error) {
	if g.toy.has("unseeded choice") {
		return strconv.Itoa(rand.Int()), nil
	}
	if g.toy.has("locked") && g.left < 3 {
		return "open sesame", nil
	}
	return "take " + strconv.Itoa(1+rng.IntN(min(g.left, 2))+unless(g.toy, "illegal choice", 0, 2)), nil
}

func (g *duel) Measure(time.Duration) map[string]float64 {
	return map[string]float64{unless(g.toy, "unlisted measure", "moves", "steps"): unless(g.toy, "endless measure", float64(g.moves), math.Inf(1))}
}

func (g *duel) Check(context.Context) (games.Hint, error) {
	return games.Hint{Reason: games.Textf("fine"), Moves: unless(g.toy, "check with moves", nil, []string{"take 1"})}, nil
}

var brisk = limits{hang: time.Minute, prompt: time.Minute, optional: 100 * time.Millisecond}

func TestFaultsInSeatsPilesDraftsAndMeasuresAreCaught(t *testing.T) {
	for fault, want := range map[string]string{
		"no seats":           "Info lists no Seats",
		"turn from zero":     "the Turn is 0",
		"no winner":          "the Winner is 0",
		"a seat loses":       "ends Won, with a Winner, or Drawn",
		"due with no timer":  "a state that is a Timer",
		"panic on a win":     "Draw panics",
		"panic for a seat":   "Draw for viewer 2",
		"panic on a draft":   `with the draft "`,
		"telltale back":      "face down, but gives itself away",
		"target astray":      "where there is no pile",
		"false target":       `Play refuses a move from a card's Targets, "grab 1"`,
		"piles on one place": "taken or off the table",
		"misspelt button":    `the move of a button, "taek 2"`,
		"unbound inset key":  `the key "9", which no control has`,
		"unseeded choice":    "Choose does not repeat by seed",
		"illegal choice":     "Play refuses a move from Choose",
		"unlisted measure":   `Measure gives "steps"`,
		"endless measure":    "the value +Inf",
		"check with moves":   "must have a reason and no moves",
	} {
		if _, err := inspect(duel{toy: &toy{fault: fault}}, patient); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v\nwant a report with %q", fault, err, want)
		}
	}
}

func TestAPlaythroughReachesWhatChanceDoesNot(t *testing.T) {
	const stored = `{"game":"other"}` + "\r\n" + `{"game":"duel","outcome":"won","points":50,"moves":["0 p take 1","5 l leave","9 o open sesame"]}`
	locked := duel{toy: &toy{fault: "locked"}}
	hasWin := func(gaps []string) bool { return !strings.Contains(strings.Join(gaps, "\n"), "a win") }
	if gaps, err := inspect(locked, brisk); err != nil || hasWin(gaps) || !slices.Contains(gaps, `a value for the measure "moves"`) {
		t.Errorf("without a playthrough: %q, %v", gaps, err)
	}
	if gaps, err := inspect(locked, brisk, []byte(stored)); err != nil || !hasWin(gaps) {
		t.Errorf("with a playthrough: %q, %v", gaps, err)
	}
	for change, want := range map[[2]string]string{
		{"sesame", "barley"}:   "Play refuses a stored move",
		{"50", "60"}:           "with 50 points",
		{"won", "drawn"}:       "is now won",
		{"l leave", "l undo"}:  "straight through",
		{`"duel"`, `"fencer"`}: "no round of duel",
		{"]}", ""}:             "not what arcade export prints",
	} {
		if _, err := inspect(locked, brisk, []byte(strings.Replace(stored, change[0], change[1], 1))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v\nwant a report with %q", change, err, want)
		}
	}
}

// fuse is a Timer that burns down a second after the last snip.
type fuse struct {
	rows  int
	due   time.Duration
	phase games.Phase
}

func (f fuse) Info() games.Info {
	return games.Info{ID: "fuse", Name: "Fuse", Controls: []games.Control{{Name: "snip", Keys: "s", Move: "snip"}}}
}

func (f fuse) Start(games.Options) (games.State, error) { return &f, nil }
func (f *fuse) Play(string) error                       { panic("a Timer gets PlayAt") }
func (f *fuse) Status() games.Status {
	return games.Status{Phase: f.phase, Tick: time.Millisecond, Due: f.due}
}

func (f *fuse) Draw(canvas *games.Canvas) {
	canvas.Grid = games.Grid{Rows: f.rows, Cols: 1, Tile: func(games.Cell) games.Tile { return games.Tile{} }}
}

func (f *fuse) PlayAt(move string, at time.Duration) error {
	switch {
	case move == "snip":
		f.due = at + time.Second
	case move == games.TickMove && at >= f.due:
		f.phase = games.Ended
	default:
		return games.UnknownMove(move)
	}
	return nil
}

func TestARealTimeGameGetsItsTimesAndMustFit(t *testing.T) {
	if gaps, err := inspect(fuse{rows: 20}, brisk); err != nil || len(gaps) > 0 {
		t.Errorf("twenty rows: %q, %v", gaps, err)
	}
	if _, err := inspect(fuse{rows: 21}, brisk); err == nil || !strings.Contains(err.Error(), "21 lines") {
		t.Errorf("twenty-one rows: %v", err)
	}
}
