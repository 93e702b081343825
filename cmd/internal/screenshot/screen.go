package main

import (
	"image/color"
	"regexp"
	"strconv"
	"strings"
)

const cols, rows = 80, 24

type style struct {
	ink, ground     color.RGBA
	bold, underline bool
}

type cell struct {
	char rune
	style
}

type screen [rows][cols]cell

// token matches a control sequence with its parameters and last letter, any
// other escape sequence, or one character.
var token = regexp.MustCompile(`\x1b\[([0-?]*)[ -/]*([@-~])|\x1b[\]P].*?(?:\a|\x1b\\)|\x1b[()]?.|(?s:.)`)

// interpret follows the little that a true-colour theme needs: cursor
// addressing, attributes and characters of one column.
func interpret(output []byte) *screen {
	var (
		shown screen
		pen   style
		x, y  int
	)
	for _, match := range token.FindAllStringSubmatch(string(output), -1) {
		switch char := []rune(match[0])[0]; {
		case match[2] == "H":
			place := append(numbers(match[1]), 1)
			y, x = max(place[0], 1)-1, max(place[1], 1)-1
		case match[2] == "J":
			for i := range rows * cols {
				shown[i/cols][i%cols] = cell{' ', pen}
			}
		case match[2] == "m" && !strings.HasPrefix(match[1], ">"):
			pen.set(numbers(match[1]))
		case char >= ' ' && x < cols && y < rows:
			shown[y][x] = cell{char, pen}
			x++
		}
	}
	return &shown
}

func numbers(parameters string) (list []int) {
	for field := range strings.SplitSeq(parameters, ";") {
		field, _, _ = strings.Cut(field, ":")
		number, _ := strconv.Atoi(field) // an empty one is 0
		list = append(list, number)
	}
	return list
}

func (s *style) set(codes []int) {
	for ; len(codes) > 0; codes = codes[1:] {
		switch code := codes[0]; {
		case code == 0:
			*s = style{}
		case code == 1:
			s.bold = true
		case code == 4:
			s.underline = true
		case (code == 38 || code == 48) && len(codes) >= 5 && codes[1] == 2:
			shade := color.RGBA{uint8(codes[2]), uint8(codes[3]), uint8(codes[4]), 255}
			if codes = codes[4:]; code == 38 {
				s.ink = shade
			} else {
				s.ground = shade
			}
		}
	}
}

func (s *screen) String() string {
	var text strings.Builder
	for _, row := range s {
		for _, c := range row {
			text.WriteRune(max(c.char, ' '))
		}
		text.WriteByte('\n')
	}
	return text.String()
}
