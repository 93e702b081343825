package cards

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
)

// name returns a pile's name in moves. The homes share theirs.
func (p *Pile) name() string {
	switch p.Kind {
	case Column:
		return strconv.Itoa(p.Number + 1)
	case Cell:
		return string(rune('a' + p.Number))
	case Stock:
		return "s"
	case Waste:
		return "w"
	}
	return "h"
}

// source is the name that tells a pile from all others: "hs" is the spades' home.
func (p *Pile) source() string {
	if p.Kind == Home && !p.Empty() {
		return "h" + strings.ToLower(p.Top().String()[1:])
	}
	return p.name()
}

// named returns the piles that a word may mean.
func (t *Table) named(word string) (piles []int) {
	if word == "0" {
		word = "10"
	}
	for i := range t.Piles {
		pile := &t.Piles[i]
		if word == pile.name() || word == pile.source() || word == "f" && pile.Kind == Cell {
			piles = append(piles, i)
		}
	}
	return piles
}

// Spell writes a move as it is typed, with a count only where there is a choice.
func (t *Table) Spell(move Move) string {
	if move.isDraw() {
		return "draw"
	}
	text := t.Piles[move.From].source() + " " + t.Piles[move.To].name()
	to := &t.Piles[move.To]
	if to.Kind == Column && to.Empty() && t.Run(&t.Piles[move.From]) > 1 || move.Count != t.usualCount(move.From, move.To) {
		text += " " + strconv.Itoa(move.Count)
	}
	return text
}

// SpellShort writes a move as FreeCell's players do: "5a", or "13v2" for two
// cards to an empty column.
func (t *Table) SpellShort(move Move) string {
	text := t.Piles[move.From].name() + t.Piles[move.To].name()
	if move.Count != t.usualCount(move.From, move.To) {
		text += fmt.Sprintf("v%x", move.Count)
	}
	return text
}

// usualCount returns how many cards a move takes if it does not say.
func (t *Table) usualCount(from, to int) int {
	pile, target := &t.Piles[from], &t.Piles[to]
	run := t.Run(pile)
	switch {
	case run == 0, target.Kind != Column, target.Empty() && t.rules.StandardNotation:
		return 1
	case target.Empty():
		return run
	}
	return max(1, min(run, target.Top().Rank()-pile.Top().Rank()))
}

// parse reads "draw", "FROM", "FROM TO", "FROM TO COUNT" and the short form.
func (t *Table) parse(text string) (Move, error) {
	if t.rules.Draw != nil && (text == "draw" || text == "d" || text == "s") {
		return DrawMove(), nil
	}
	if from := t.named(text); len(from) == 1 {
		if move, found := t.bestFrom(from[0]); found {
			return move, nil
		}
		return Move{}, games.Errorf("nothing there has a place to go")
	}
	source, target, count, ok := split(text)
	sources, targets := t.named(source), t.named(target)
	if !ok || len(sources) == 0 || len(targets) == 0 {
		return Move{}, games.UnknownMove(text)
	}
	// Where a name is shared, any pile that allows the move is meant.
	var move Move
	for _, from := range sources {
		for _, to := range targets {
			move = Move{from, to, cmp.Or(count, t.usualCount(from, to))}
			if t.check(move) == Allowed {
				return move, nil
			}
		}
	}
	return move, nil
}

// split returns the parts of a move, with 0 for a count that is left out.
func split(text string) (source, target string, count int, ok bool) {
	words, base := strings.Split(text, " "), 10
	if len(words) == 1 && len(text) >= 2 {
		words, base = []string{text[:1], text[1:2]}, 16
		if digits, hasCount := strings.CutPrefix(text[2:], "v"); hasCount {
			words = append(words, digits)
		} else if len(text) > 2 {
			return "", "", 0, false
		}
	}
	switch len(words) {
	case 2:
		return words[0], words[1], 0, true
	case 3:
		number, err := strconv.ParseUint(words[2], base, 8)
		return words[0], words[1], int(number), err == nil && number > 0
	}
	return "", "", 0, false
}
