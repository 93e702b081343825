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
		words, slots := pattern(control)
		if slots == 0 {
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

// NumberCounts returns how many bare numbers each control takes that takes any.
func NumberCounts(info games.Info) (counts []int) {
	for _, control := range info.Controls {
		if _, slots := pattern(control); slots > 0 {
			counts = append(counts, slots)
		}
	}
	return counts
}

// pattern splits a control's move into words, and counts those that a bare
// number can fill.
func pattern(control games.Control) (words []string, slots int) {
	words = strings.Fields(strings.ReplaceAll(control.Move, "{from}", "{row} {col}"))
	for _, word := range words {
		if strings.HasPrefix(word, "{") && control.Mode == "" {
			slots++
		}
	}
	return words, slots
}
