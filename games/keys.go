package games

import (
	"strconv"
	"strings"
	"unicode"
)

const keyNames = "space enter tab backtab backspace delete insert up down left right home end pgup pgdn " +
	"f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 " +
	"click right-click middle-click both-click drag right-drag"

// ParseKeys checks a list of keys, spelt as in [Control], and returns them one
// by one with ranges written out.
func ParseKeys(list string) ([]string, error) {
	var keys []string
	for word := range strings.FieldsSeq(list) {
		chars := []rune(word)
		name := strings.ToLower(word)
		letter, isCtrl := strings.CutPrefix(name, "ctrl-")
		switch {
		case len(chars) == 1 && unicode.IsGraphic(chars[0]):
			keys = append(keys, word)
		case len(chars) == 3 && chars[1] == '-' && ' ' < chars[0] && chars[0] < chars[2] && chars[2] <= '~':
			for char := chars[0]; char <= chars[2]; char++ {
				keys = append(keys, string(char))
			}
		case strings.Contains(" "+keyNames+" ", " "+name+" "):
			keys = append(keys, name)
		// Ctrl-C, -L and -Z belong to the terminal; -H, -I, -J and -M are other keys' codes.
		case isCtrl && len(letter) == 1 && strings.Contains("abdefgknopqrstuvwxy", letter):
			keys = append(keys, name)
		default:
			return nil, Errorf("%q is not a key that can be bound", excerpt(word))
		}
	}
	return keys, nil
}

// Expand returns the control's move with its placeholders filled in. The typed
// text, key, stands for {key} and for {draft}.
func (c Control) Expand(at, from Cell, key string) string {
	move := strings.ReplaceAll(c.Move, "{row}", strconv.Itoa(at.Row+1))
	move = strings.ReplaceAll(move, "{col}", strconv.Itoa(at.Col+1))
	move = strings.ReplaceAll(move, "{from}", from.String())
	if !strings.Contains(move, "{") {
		return move // a Replacer is costly, and every start checks every control
	}
	return strings.NewReplacer("{key}", key, "{draft}", key).Replace(move)
}
