package twenty48

import (
	"strings"
	"unicode/utf8"
)

// The digits 0 to 9 in two sizes, three columns each.
const (
	lineDigits = "" +
		"┏━┓╺┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓\n" +
		"┃ ┃ ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫\n" +
		"┗━┛╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛"
	blockDigits = "" +
		"█▀█▄█ ▀▀█▀▀██ ██▀▀█▀▀▀▀██▀██▀█\n" +
		"█ █ █ █▀▀ ▀█▀▀█▀▀██▀█  ██▀█▀▀█\n" +
		"▀▀▀▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀"
)

// A trim is the decoration by which a tile stands out. The zero trim is none.
type trim struct {
	rule        string // between the corners of a card
	left, right string // around the number, where there is one line only
}

// cardArt draws a number for each size of card. A drawing is as wide as its
// card however short the number, so that all the tiles use the same digits.
func cardArt(number string, t trim) []string {
	art := []string{t.left + number + t.right}
	for _, card := range []struct {
		width, height int
		rows          []string
	}{
		{9, 3, []string{number}},
		{13, 5, typeset(number, lineDigits, "")},
		{17, 7, typeset(number, blockDigits, " ")},
	} {
		if utf8.RuneCountInString(card.rows[0]) > card.width {
			continue
		}
		rows := make([]string, card.height)
		copy(rows[(card.height-len(card.rows))/2:], card.rows)
		if t.rule != "" {
			rule := strings.Repeat(t.rule, card.width-2)
			rows[0], rows[card.height-1] = "╭"+rule+"╮", "╰"+rule+"╯"
		}
		for i, row := range rows {
			spare := card.width - utf8.RuneCountInString(row)
			rows[i] = strings.Repeat(" ", spare/2) + row + strings.Repeat(" ", spare-spare/2)
		}
		art = append(art, strings.Join(rows, "\n"))
	}
	return art
}

func typeset(number, font, gap string) []string {
	rows := strings.Split(font, "\n")
	for i, row := range rows {
		glyphs, parts := []rune(row), make([]string, len(number))
		for j, digit := range number {
			parts[j] = string(glyphs[3*(digit-'0'):][:3])
		}
		rows[i] = strings.Join(parts, gap)
	}
	return rows
}
