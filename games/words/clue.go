package words

import (
	"bytes"
	"strings"
)

const length = 5

// A word is five letters from a to z.
type word [length]byte

func (w word) String() string { return string(w[:]) }

// capitals is the word as the player reads it.
func (w word) capitals() string { return strings.ToUpper(w.String()) }

func (w word) compare(other word) int { return bytes.Compare(w[:], other[:]) }

func capital(letter byte) string { return string(rune(letter - 'a' + 'A')) }

// A mark is what a guess tells of one of its letters. A greater one tells more.
type mark uint8

const (
	absent mark = iota
	elsewhere
	exact
)

type marks [length]mark

// compare marks the exact letters first. Then, from left to right, a letter is
// elsewhere for as long as the answer has a copy of it that is not yet matched.
func compare(guess, answer word) (m marks) {
	var unmatched [26]uint8
	for i, letter := range answer {
		if guess[i] == letter {
			m[i] = exact
		} else {
			unmatched[letter-'a']++
		}
	}
	for i, letter := range guess {
		if m[i] != exact && unmatched[letter-'a'] > 0 {
			m[i] = elsewhere
			unmatched[letter-'a']--
		}
	}
	return m
}

// A clue is a guess with its marks: all that a player learns from a turn.
type clue struct {
	guess word
	marks marks
}

// allows reports whether a word may still be the answer.
func (c clue) allows(answer word) bool { return compare(c.guess, answer) == c.marks }

// confirmed counts the copies of a letter that the answer is shown to have.
func (c clue) confirmed(letter byte) (copies int) {
	for i, m := range c.marks {
		if c.guess[i] == letter && m != absent {
			copies++
		}
	}
	return copies
}

// ignoredBy returns the place of a letter of the clue that a later guess fails
// to use as hard mode asks, or -1: an exact letter stays, and a letter confirmed
// n times appears n times.
func (c clue) ignoredBy(later word) int {
	for i, letter := range c.guess {
		if c.marks[i] == exact && later[i] != letter {
			return i
		}
	}
	for i, letter := range c.guess {
		if c.marks[i] == elsewhere && bytes.Count(later[:], []byte{letter}) < c.confirmed(letter) {
			return i
		}
	}
	return -1
}

// usedBy reports whether hard mode allows a later guess.
func (c clue) usedBy(later word) bool { return c.ignoredBy(later) < 0 }
