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
// game's first control that takes any. If they are too few or too many, the
// game's error will say what it expects.
func Typed(info games.Info, line string) string {
	words, slots := usualMove(info)
	if line == "" || slots == 0 || strings.Trim(line, "0123456789 -+") != "" {
		return line
	}
	numbers := strings.Fields(line)
	if len(numbers) != slots {
		verb, _, _ := strings.Cut(strings.Join(words, " "), "{")
		return verb + line
	}
	for i, word := range words {
		if strings.HasPrefix(word, "{") {
			words[i], numbers = numbers[0], numbers[1:]
		}
	}
	return strings.Join(words, " ")
}

// Drafted returns the move that a finished draft makes, if the game has drafts.
func Drafted(info games.Info, draft string) (string, bool) {
	for _, control := range info.Controls {
		if strings.Contains(control.Move, "{draft}") {
			return control.Expand(games.Cell{}, games.Cell{}, draft), true
		}
	}
	return "", false
}

// NumberCount returns how many bare numbers make a move, or 0 if none do.
func NumberCount(info games.Info) int {
	_, slots := usualMove(info)
	return slots
}

// IsDrag reports whether a control's move is one for the mouse, not for typing.
func IsDrag(control games.Control) bool { return strings.Contains(control.Move, "{from}") }

// usualMove splits the move of the first control that takes numbers into words,
// and counts those that a number fills.
func usualMove(info games.Info) (words []string, slots int) {
	for _, control := range info.Controls {
		words = strings.Fields(control.Move)
		for _, word := range words {
			if strings.HasPrefix(word, "{") && takesNumbers(control) {
				slots++
			}
		}
		if slots > 0 {
			break
		}
	}
	return words, slots
}

// takesNumbers leaves out a mode's controls, drags, drafts, and those that type letters.
func takesNumbers(control games.Control) bool {
	typesLetters := strings.Contains(control.Move, "{key}") && control.Keys != "" && !strings.ContainsAny(control.Keys, "0123456789")
	drafts := control.Draft > 0 || strings.Contains(control.Move, "{draft}")
	return control.Mode == "" && !IsDrag(control) && !typesLetters && !drafts
}
