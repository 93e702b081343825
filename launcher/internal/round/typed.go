package round

import (
	"strings"

	"golang.org/x/text/width"

	"github.com/arcade/arcade/games"
)

// Tidy spells a typed line one way: lower case, single spaces, and neither the
// commas nor the full-width forms of a Chinese keyboard.
func Tidy(line string) string {
	line = strings.ToLower(width.Fold.String(line))
	return strings.Join(strings.Fields(strings.NewReplacer(",", " ", "、", " ", "\ufeff", "").Replace(line)), " ")
}

// Typed turns a tidy line into a move. Bare numbers, as in "3 4", go to the
// game's first control that takes as many, or else to its first that takes any,
// whose error will say what is missing.
func Typed(info games.Info, line string) string {
	if line == "" || strings.Trim(line, "0123456789 -+") != "" {
		return line
	}
	numbers, fallback := strings.Fields(line), ""
	for _, control := range info.Controls {
		words := strings.Fields(strings.ReplaceAll(control.Move, "{from}", "{row} {col}"))
		slots := strings.Count(strings.Join(words, " "), "{")
		if slots == 0 || control.Mode != "" {
			continue
		}
		if slots != len(numbers) {
			if verb, _, _ := strings.Cut(control.Move, "{"); fallback == "" {
				fallback = verb + line
			}
			continue
		}
		for i, word := range words {
			if strings.HasPrefix(word, "{") {
				words[i], numbers = numbers[0], numbers[1:]
			}
		}
		return strings.Join(words, " ")
	}
	if fallback == "" {
		return line
	}
	return fallback
}
