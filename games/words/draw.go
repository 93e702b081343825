package words

import (
	"fmt"

	"github.com/arcade/arcade/games"
)

// untried is the colour of a letter that has no mark yet.
const untried = games.Gray

// looks holds the ways in which each mark shows.
var looks = [...]struct {
	color games.Color
	ink   games.Color
	sign  string // after the letter, where there is no colour
	dot   string // in the picture that players share
	words string
}{
	absent:    {0, 0, "-", "·", "absent"},
	elsewhere: {games.Purple, games.White, "?", "○", "elsewhere"},
	exact:     {games.Teal, games.Black, "=", "●", "in place"},
}

func (s *state) Draw(canvas *games.Canvas) {
	known, draft := knownLetters(s.clues), canvas.Draft
	var refusal error
	if len(draft) == length && s.phase == games.Playing {
		_, refusal = s.parseGuess(draft)
	}
	turn := min(len(s.clues), mostGuesses-1)
	if s.phase == games.Won {
		turn = len(s.clues) - 1
	}
	canvas.Counters = []games.Figure{{Label: "Guess", Value: fmt.Sprintf("%d/%d", turn+1, mostGuesses)}}
	canvas.Grid = games.Grid{
		Rows: mostGuesses, Cols: length, Look: games.Squares, Labels: games.Unlabelled, Focus: games.Cell{Row: turn},
		Tile: func(at games.Cell) games.Tile {
			switch {
			case at.Row < len(s.clues):
				return markedTile(s.clues[at.Row].guess[at.Col], s.clues[at.Row].marks[at.Col])
			case at.Row > len(s.clues) || s.phase != games.Playing:
				return games.Tile{Role: games.Blank, Words: "empty"}
			case at.Col > len(draft):
				return games.Tile{Fill: untried, ASCII: ".", Words: "empty"}
			case at.Col == len(draft):
				return games.Tile{Text: "_", Ink: games.White, Fill: untried, Words: "empty"}
			}
			return draftTile(draft[at.Col], known, refusal != nil)
		},
	}
	canvas.Insets = []games.Inset{keyboard(known)}
	canvas.Panel = legend()
	switch {
	case s.phase == games.Lost:
		canvas.Notice = games.Textf("The word was %s.", s.answer.capitals())
	case refusal != nil:
		canvas.Notice = games.Textf("%v", refusal)
	case len(s.clues) == 0:
		canvas.Notice = games.Textf("Type a word of five letters and press Enter.")
	}
}

// knownLetters returns the most that is known of each letter tried.
func knownLetters(clues []clue) map[byte]mark {
	known := map[byte]mark{}
	for _, c := range clues {
		for i, letter := range c.guess {
			known[letter] = max(known[letter], c.marks[i])
		}
	}
	return known
}

func markedTile(letter byte, m mark) games.Tile {
	look := looks[m]
	return games.Tile{
		Text: capital(letter), ASCII: capital(letter) + look.sign, Art: letterArt(letter),
		Ink: look.ink, Fill: look.color, Mark: games.Strong, Words: look.words,
	}
}

// draftTile warns of a letter that is known to be absent, and of a whole word
// that would be refused.
func draftTile(letter byte, known map[byte]mark, refused bool) games.Tile {
	if letter < 'a' || letter > 'z' { // the player has bound other keys
		return games.Tile{Text: "?", Mark: games.Wrong, Words: "typed"}
	}
	tile := games.Tile{Text: capital(letter), Art: letterArt(letter), Ink: games.White, Fill: untried, Mark: games.Strong, Words: "typed"}
	switch m, tried := known[letter]; {
	case refused:
		tile.Mark = games.Wrong
	case tried && m == absent:
		tile.Fill, tile.Mark = 0, games.Faint
	}
	return tile
}

func keyboard(known map[byte]mark) games.Inset {
	rows := []string{"qwertyuiop", "asdfghjkl\b", " zxcvbnm \n"}
	tile := func(at games.Cell) games.Tile {
		key := rows[at.Row][at.Col]
		switch key {
		case ' ':
			return games.Tile{Role: games.Void, ASCII: " "}
		case '\b':
			return games.Tile{Text: "←", ASCII: "<", Key: "backspace", Role: games.Covered, Words: "erase"}
		case '\n':
			return games.Tile{Text: "↵", ASCII: ">", Key: "enter", Role: games.Covered, Words: "guess"}
		}
		tile := games.Tile{Text: capital(key), Key: string(key), Fill: untried, Words: "untried"}
		if m, tried := known[key]; tried {
			tile.ASCII, tile.Fill, tile.Words = tile.Text+looks[m].sign, looks[m].color, looks[m].words
			if m == absent { // the key sinks into the page, so that those left stand out
				tile.Mark = games.Faint
			}
		}
		return tile
	}
	return games.Inset{Side: games.Right, Grid: games.Grid{Rows: len(rows), Cols: len(rows[0]), Tile: tile}}
}

func legend() [][]games.Span {
	var line []games.Span
	for _, m := range []mark{exact, elsewhere, absent} {
		if line != nil {
			line = append(line, games.Span{Text: games.Textf("  ")})
		}
		line = append(line,
			games.Span{Text: games.Textf(" %s ", looks[m].sign), Fill: looks[m].color},
			games.Span{Text: games.Textf(" %v", games.Text{Format: looks[m].words})},
		)
	}
	return [][]games.Span{line}
}
