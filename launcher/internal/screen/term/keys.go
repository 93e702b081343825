package term

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

func namedKey(name string) Key { return Key{Name: name, Place: name} }

// charKey returns the key that sends a character.
func charKey(char rune) Key {
	switch {
	case char == '\r', char == '\n':
		return namedKey("enter")
	case char == '\t':
		return namedKey("tab")
	case char == '\b', char == 0x7f:
		return namedKey("backspace")
	case char == escape:
		return namedKey("esc")
	case 1 <= char && char <= 26:
		return namedKey("ctrl-" + string('a'+char-1))
	case char == ' ', char == '\u3000':
		return Key{Name: "space", Char: ' ', Place: "space"}
	case unicode.IsControl(char), unicode.Is(unicode.Co, char):
		return Key{}
	}
	return Key{Name: string(char), Char: char, Place: string(placeOf(char))}
}

// Other layouts' characters, over those of the US layout in the same places:
// Russian, what Ukrainian adds, Greek, and the punctuation of Chinese input methods.
const (
	otherLayouts = "йцукенгшщзхъфывапролджэячсмитьбюё" + "іїєґ" + "ςερτυθιοπασδφγηξκλζχψωβνμ" + "。、【】《》"
	usLayout     = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`" + "s]'`" + "wertyuiopasdfghjklzxcvbnm" + `.\[]<>`
)

// placeOf returns what a US keyboard types with the key that types a character.
func placeOf(char rune) rune {
	if '！' <= char && char <= '～' { // full-width forms
		char += '!' - '！'
	}
	char = unicode.ToLower(char)
	if char > unicode.MaxASCII {
		if i := slices.Index([]rune(otherLayouts), char); i >= 0 {
			return rune(usLayout[i])
		}
	}
	return char
}

var (
	// letterKeys are named by the last byte of their sequence.
	letterKeys = [256]string{
		'A': "up", 'B': "down", 'C': "right", 'D': "left", 'F': "end", 'H': "home", 'Z': "backtab",
		'P': "f1", 'Q': "f2", 'R': "f3", 'S': "f4",
	}
	consoleKeys = [256]string{'A': "f1", 'B': "f2", 'C': "f3", 'D': "f4", 'E': "f5"}

	// numberedKeys are named by the number before a tilde.
	numberedKeys = []string{
		1: "home", 2: "insert", 3: "delete", 4: "end", 5: "pgup", 6: "pgdn", 7: "home", 8: "end",
		11: "f1", 12: "f2", 13: "f3", 14: "f4", 15: "f5", 17: "f6", 18: "f7", 19: "f8", 20: "f9", 21: "f10", 23: "f11", 24: "f12",
	}

	// The kitty protocol numbers the keypad from firstKeypad on: these characters, then these keys.
	keypadChars = "0123456789./*-+\r=,"
	keypadKeys  = []string{"left", "right", "up", "down", "pgup", "pgdn", "home", "end", "insert", "delete"}
)

const firstKeypad = 57399

// ss3Key returns the key of ESC O and one byte. A keypad key adds 64 to its character.
func ss3Key(b byte) Key {
	if 'j' <= b && b <= 'y' || b == 'M' {
		return charKey(rune(b - 64))
	}
	return namedKey(letterKeys[b])
}

// The modifiers of a key, which a sequence states plus one.
const (
	shiftHeld = 1
	altHeld   = 2
	ctrlHeld  = 4
	superHeld = 8
	capsLock  = 64
)

// csiKey returns the key of a control sequence, which has no name if it is none of ours.
func csiKey(p parameters, final byte) (key Key, alt bool) {
	number, modifiers := p.at(0, 0), max(p.at(1, 0)-1, 0)
	switch {
	case modifiers&superHeld != 0: // the desktop's
	case final == 'u':
		key = codedKey(rune(number), rune(cmp.Or(p.at(2, 0), p.at(0, 1))), rune(p.at(0, 2)), modifiers)
	case final == '~' && number == 27: // xterm's modifyOtherKeys
		key = codedKey(rune(p.at(2, 0)), 0, 0, modifiers)
	case final == '~' && 0 < number && number < len(numberedKeys):
		key = namedKey(numberedKeys[number])
	case 'a' <= final && final <= 'd' && p == "": // rxvt's arrows with Shift
		key, modifiers = namedKey(letterKeys[final-'a'+'A']), shiftHeld
	case number <= 1:
		key = namedKey(letterKeys[final])
	}
	key.Shift = modifiers&shiftHeld != 0 && key.Char == 0
	if motion := p.at(1, 1); motion == 2 || motion == 3 {
		key.Motion = Motion(motion - 1)
	}
	return key, modifiers&altHeld != 0
}

// codedKey returns a key of the kitty protocol. The terminal may add what it
// types, and which key the US layout has there.
func codedKey(code, typed, base rune, modifiers int) Key {
	switch i := int(code) - firstKeypad; {
	case 0 <= i && i < len(keypadChars):
		return charKey(rune(keypadChars[i]))
	case len(keypadChars) <= i && i < len(keypadChars)+len(keypadKeys):
		return namedKey(keypadKeys[i-len(keypadChars)])
	case code == '\t' && modifiers&shiftHeld != 0:
		return namedKey("backtab")
	}
	key := charKey(cmp.Or(typed, code))
	if typed == 0 && modifiers&(shiftHeld|capsLock) != 0 {
		key = charKey(unicode.ToUpper(code))
	}
	// A Latin layout's own letters stay, or Ctrl-Z would be Ctrl-Y in German.
	if code > unicode.MaxASCII && base != 0 && key.Char != 0 {
		key.Place = string(base)
	}
	switch {
	case modifiers&ctrlHeld == 0 || key.Char == 0:
		return key
	case len(key.Place) == 1 && strings.Contains("hijm[", key.Place): // as in any other terminal: Ctrl-[ is Esc
		return charKey(rune(key.Place[0] & 0x1f))
	}
	return namedKey("ctrl-" + strings.ToLower(key.Place))
}
