//go:build unix

package main

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// The private modes that the arcade must put back.
const (
	modeWrap      = 7
	modeCursor    = 25
	modeMouse     = 1000
	modeAltScreen = 1049
)

// An emulator is as much of an xterm as tcell uses.
type emulator struct {
	cols, rows int
	x, y       int
	cells      [][]cell
	mainScreen [][]cell     // set aside while the alternate one shows
	modes      map[int]bool // those that are on
	style      string       // the attributes set since the last reset
	colored    bool         // some colour has been asked for
	unread     []byte       // the start of a sequence or a character
}

// A cell's text is empty in the right half of a wide character.
type cell struct{ text, style string }

func newEmulator(cols, rows int) *emulator {
	e := &emulator{modes: map[int]bool{modeWrap: true, modeCursor: true}}
	e.resize(cols, rows)
	return e
}

func (e *emulator) blankRow() []cell { return slices.Repeat([]cell{{text: " "}}, e.cols) }

// resize keeps the top left corner.
func (e *emulator) resize(cols, rows int) {
	old := e.cells
	e.cols, e.rows, e.cells = cols, rows, make([][]cell, rows)
	for y := range e.cells {
		if e.cells[y] = e.blankRow(); y < len(old) {
			copy(e.cells[y], old[y])
		}
	}
	e.moveTo(e.x, e.y)
}

func (e *emulator) moveTo(x, y int) { e.x, e.y = max(0, min(x, e.cols-1)), max(0, min(y, e.rows-1)) }

func (e *emulator) write(output []byte) {
	e.unread = append(e.unread, output...)
	for len(e.unread) > 0 {
		n := e.step(e.unread)
		if n == 0 {
			return
		}
		e.unread = e.unread[n:]
	}
}

// step acts on the first character or sequence and returns its length, or 0 if it is incomplete.
func (e *emulator) step(output []byte) int {
	if output[0] != '\x1b' {
		if !utf8.FullRune(output) {
			return 0
		}
		char, size := utf8.DecodeRune(output)
		e.print(char)
		return size
	}
	if len(output) < 2 {
		return 0
	}
	through := func(isLast func(rune) bool) int {
		if i := bytes.IndexFunc(output[2:], isLast); i >= 0 {
			return i + 3
		}
		return 0
	}
	switch output[1] {
	case '[':
		n := through(func(char rune) bool { return char >= '@' })
		if n > 0 {
			e.control(string(output[2:n-1]), output[n-1])
		}
		return n
	case ']', 'P':
		return through(func(char rune) bool { return char == '\a' || char == '\\' })
	case '(', ')':
		return through(func(rune) bool { return true })
	}
	return 2
}

func (e *emulator) print(char rune) {
	switch {
	case char == '\r':
		e.x = 0
	case char == '\n' && e.y == e.rows-1:
		e.cells = append(e.cells[1:], e.blankRow())
	case char == '\n':
		e.y++
	case char == '\b':
		e.moveTo(e.x-1, e.y)
	case char >= ' ':
		width := max(1, min(uniseg.StringWidth(string(char)), e.cols))
		if e.x+width > e.cols && e.modes[modeWrap] {
			e.print('\r')
			e.print('\n')
		}
		e.x = min(e.x, e.cols-width)
		clear(e.cells[e.y][e.x : e.x+width])
		e.cells[e.y][e.x] = cell{string(char), e.style}
		e.x += width
	}
}

func (e *emulator) control(parameters string, final byte) {
	parameters, private := strings.CutPrefix(parameters, "?")
	var numbers []int
	for field := range strings.SplitSeq(parameters, ";") {
		number, err := strconv.Atoi(field)
		if err != nil && field != "" {
			return // a keyboard protocol or a cursor shape
		}
		numbers = append(numbers, number)
	}
	count := max(1, numbers[0])
	switch {
	case private && (final == 'h' || final == 'l'):
		for _, mode := range numbers {
			e.setMode(mode, final == 'h')
		}
	case private:
	case final == 'm':
		e.setStyle(parameters, numbers)
	case final == 'H':
		e.moveTo(append(numbers, 1)[1]-1, count-1)
	case final == 'A':
		e.moveTo(e.x, e.y-count)
	case final == 'B':
		e.moveTo(e.x, e.y+count)
	case final == 'C':
		e.moveTo(e.x+count, e.y)
	case final == 'D':
		e.moveTo(e.x-count, e.y)
	case final == 'G':
		e.moveTo(count-1, e.y)
	case final == 'J' && numbers[0] == 2:
		e.cells = nil
		e.resize(e.cols, e.rows)
	case final == 'J' && numbers[0] == 0:
		e.cells = e.cells[:e.y+1]
		e.resize(e.cols, e.rows)
		fallthrough
	case final == 'K':
		copy(e.cells[e.y][e.x:], e.blankRow())
	}
}

func (e *emulator) setStyle(parameters string, numbers []int) {
	if numbers[0] == 0 {
		e.style = ""
		_, parameters, _ = strings.Cut(parameters, ";")
	}
	if parameters != "" && parameters != "39;49" { // the default colours
		e.style += parameters + ";"
	}
	e.colored = e.colored || slices.ContainsFunc(numbers, func(n int) bool { return n >= 30 && n != 39 && n != 49 })
}

func (e *emulator) setMode(mode int, on bool) {
	if mode == modeAltScreen && on != e.modes[mode] {
		e.cells, e.mainScreen = e.mainScreen, e.cells
		if on {
			e.cells = nil
		}
		e.resize(e.cols, e.rows)
	}
	if e.modes[mode] = on; !on {
		delete(e.modes, mode)
	}
}

func (e *emulator) modesOn() []int { return slices.Sorted(maps.Keys(e.modes)) }

func (e *emulator) text() string {
	var text strings.Builder
	for _, row := range e.cells {
		for _, c := range row {
			text.WriteString(c.text)
		}
		text.WriteByte('\n')
	}
	return text.String()
}
