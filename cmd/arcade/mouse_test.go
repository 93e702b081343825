//go:build unix

package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/arcade/arcade/games"
)

const leftButton, middleButton, rightButton = 0, 1, 2

// A spot is a place on the screen, counted from 0.
type spot struct{ x, y int }

func (at spot) press(button int) string {
	return fmt.Sprintf("\x1b[<%d;%d;%dM", button, at.x+1, at.y+1)
}
func (at spot) release(button int) string {
	return fmt.Sprintf("\x1b[<%d;%d;%dm", button, at.x+1, at.y+1)
}
func (at spot) click(button int) string { return at.press(button) + at.release(button) }

// clickOn clicks the first place that shows a word.
func (s *session) clickOn(word string) *session {
	s.Helper()
	for y, line := range strings.Split(s.see(word).text(), "\n") {
		if before, _, found := strings.Cut(line, word); found {
			return s.send(spot{uniseg.StringWidth(before), y}.click(leftButton))
		}
	}
	s.Fatalf("%q is on no single line", word)
	return s
}

// locate finds a board of 3 to 9 columns by its row and column numbers, as a player would.
func (s *session) locate() func(games.Cell) spot {
	s.Helper()
	lines := strings.Split(s.text(), "\n")
	top := slices.IndexFunc(lines, regexp.MustCompile(`^ +1 +2 +3[ 4-9]*$`).MatchString)
	if top < 0 {
		s.Fatalf("no column numbers in:\n%s", s.text())
	}
	return func(c games.Cell) spot {
		y := slices.IndexFunc(lines[top+1:], func(line string) bool { return strings.HasPrefix(squeeze(line)+" ", strconv.Itoa(c.Row+1)+" ") })
		return spot{strings.Index(lines[top], strconv.Itoa(c.Col+1)), top + 1 + y}
	}
}

// cursorTo returns the keys that take the cursor to a cell from anywhere.
func cursorTo(c games.Cell) string {
	return topLeft + strings.Repeat(down, c.Row) + strings.Repeat(right, c.Col)
}

// typed returns the keys that type a move on the screen.
func typed(move string) string { return ":" + move + enter }

// cellAt counts from 1, as moves do.
func cellAt(row, col int) games.Cell { return games.Cell{Row: row - 1, Col: col - 1} }
