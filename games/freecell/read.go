package freecell

import (
	"iter"
	"math/bits"
	"strings"
	"unicode"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/cards"
)

// A lineKind says what a line of Freecell Solver's notation holds.
type lineKind int

const (
	textLine lineKind = iota // a title, a comment or a blank line
	homesLine
	cellsLine
	columnLine
)

// classify returns a line's kind and its words after any label. A line of which
// half the words are cards, or the first four, is a column, so that a slip is
// reported as one.
func classify(line string) (lineKind, []string) {
	label, rest, hasLabel := strings.Cut(line, ":")
	switch label = strings.ToLower(strings.Trim(label, "\" \t")); {
	case !hasLabel:
	case label == "foundations" || label == "founds":
		return homesLine, wordsOf(rest)
	case label == "freecells" || label == "fc":
		return cellsLine, wordsOf(rest)
	case label == "":
		return columnLine, wordsOf(rest)
	}
	words := wordsOf(line)
	const lead = 4
	hasCards := 2*len(cardsAmong(words)) >= len(words) || len(cardsAmong(words[:min(lead, len(words))])) == lead
	if len(words) == 0 || strings.HasPrefix(words[0], "#") || !hasCards {
		return textLine, nil
	}
	return columnLine, words
}

// wordsOf also splits at what a spreadsheet puts between fields. It stops after
// more words than a pack has cards, which is enough to show the line's fault.
func wordsOf(line string) (words []string) {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == '"' }
	for word := range strings.FieldsFuncSeq(line, isGap) {
		words = append(words, word)
		if len(words) > cards.Suits*cards.King {
			break
		}
	}
	return words
}

func cardsAmong(words []string) (list []cards.Card) {
	for _, word := range words {
		if card, ok := cards.Parse(word); ok {
			list = append(list, card)
		}
	}
	return list
}

// Recognize asks for more different cards than a sentence holds by chance, and
// for a king, since the clues of a colour nonogram read as "2c 3d".
func (game) Recognize(file games.File) (games.Text, bool) {
	const enough = 13
	var found tally
	var hasKing, hasHomes bool
	file.Share(func(line string) bool {
		kind, words := classify(line)
		for _, card := range cardsAmong(words) {
			found |= 1 << card
			hasKing = hasKing || card.Rank() == cards.King
		}
		hasHomes = hasHomes || kind == homesLine
		return false
	})
	return games.Textf("FreeCell boards"), hasKing && (hasHomes || bits.OnesCount64(uint64(found)) >= enough)
}

func (game) Explains(file games.File) float64 {
	return file.Share(func(line string) bool {
		kind, _ := classify(line)
		return kind != textLine
	})
}

func (game) Read(file games.File) iter.Seq2[games.Record, error] {
	return func(yield func(games.Record, error) bool) {
		var current *entry
		var title string
		number, afterGap, rest := 0, false, file.Text
		for line := range strings.Lines(file.Text) {
			number++
			fromHere := rest
			rest = rest[len(line):]
			kind, words := classify(line)
			if kind == textLine {
				if text := strings.Trim(line, "#;=-,\" \t\n"); text != "" {
					title = text
				}
				afterGap = true
				continue
			}
			if current == nil || current.endsBefore(kind, words, fromHere, afterGap) {
				if current != nil && !yield(current.record()) {
					return
				}
				current = &entry{title: title, firstLine: number}
			}
			if err := current.add(kind, words); err != nil && current.fault == nil {
				current.fault = games.Errorf("line %d: %v", number, err)
			}
			title, afterGap = "", false
		}
		if current == nil {
			yield(games.Record{}, games.Errorf("line 1: no FreeCell board is here"))
			return
		}
		yield(current.record())
	}
}

// startsWithBoard reports whether a text begins with all of a board's columns,
// which then cannot be the rest of a board that was cut short.
func startsWithBoard(text string) bool {
	for range columns {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		if kind, _ := classify(line); kind != columnLine {
			return false
		}
	}
	return true
}

// An entry is a board that is being read.
type entry struct {
	title     string
	firstLine int
	fault     error // the first

	board board
	lines [columnLine + 1]int // how many of each kind
	seen  tally
}

// endsBefore reports whether a line, with which the text begins, starts the next board.
// A gap alone does not decide, since files come with gaps between all their lines, or with none.
func (e *entry) endsBefore(kind lineKind, words []string, text string, afterGap bool) bool {
	isFull := e.lines[columnLine] >= columns
	switch {
	case kind != columnLine:
		return e.lines[columnLine] > 0 || e.lines[kind] > 0
	case afterGap && (isFull || e.lines[columnLine] > 0 && startsWithBoard(text)):
		return true
	case !isFull && !afterGap:
		return false
	}
	repeated := 0
	for _, card := range cardsAmong(words) {
		if e.seen.has(card) {
			repeated++
		}
	}
	return 2*repeated > len(words)
}

func (e *entry) add(kind lineKind, words []string) error {
	e.lines[kind]++
	switch kind {
	case homesLine:
		return e.addHomes(words)
	case cellsLine:
		return e.addCells(words)
	}
	list, err := cards.ParseAll(strings.Join(words, " "))
	if err != nil {
		return err
	}
	if e.lines[columnLine] > columns {
		return games.Errorf("a board has only 8 columns")
	}
	e.board.columns[e.lines[columnLine]-1] = list
	return e.seen.add(list)
}

// addHomes reads words such as "H-4", "C-A" and "D-0".
func (e *entry) addHomes(words []string) error {
	for _, word := range words {
		suit, rank, _ := strings.Cut(word, "-")
		_, isSuit := cards.Parse("A" + suit)
		top, isCard := cards.Parse(rank + suit)
		if !isSuit || !isCard && rank != "0" {
			return games.Errorf("%.12q is not a suit with its top card, such as H-4", word)
		}
		for rank := cards.Ace; rank <= top.Rank(); rank++ {
			if err := e.seen.add([]cards.Card{cards.New(rank, top.Suit())}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (e *entry) addCells(words []string) error {
	for i, word := range words {
		if word == "-" || word == "*" {
			continue
		}
		list, err := cards.ParseAll(word)
		if err != nil {
			return err
		}
		if i >= cells {
			return games.Errorf("a board has only 4 cells")
		}
		e.board.cells[i] = list[0]
		if err := e.seen.add(list); err != nil {
			return err
		}
	}
	return nil
}

func (e *entry) record() (games.Record, error) {
	if e.fault != nil {
		return games.Record{}, e.fault
	}
	if e.lines[columnLine] < columns {
		return games.Record{}, games.Errorf("line %d: the board has %d of its 8 columns; a colon alone is an empty one", e.firstLine, e.lines[columnLine])
	}
	for _, card := range cards.FullDeck() {
		if !e.seen.has(card) {
			return games.Record{}, games.Errorf("line %d: %v", e.firstLine, games.Errorf("the %v is missing", card.Name()))
		}
	}
	return games.Record{Title: e.title, Moves: []games.Move{{Text: e.board.deal(), By: games.ByChance}}}, nil
}
