package words

import "strings"

// font holds A to M and N to Z, five pixels square.
var font = [...]string{
	".###. ####. .#### ####. ##### ##### .#### #...# .###. ..### #...# #.... #...#",
	"#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ...#. #..#. #.... ##.##",
	"##### ####. #.... #...# ####. ####. #..## ##### ..#.. ...#. ###.. #.... #.#.#",
	"#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #..#. #..#. #.... #...#",
	"#...# ####. .#### ####. ##### #.... .###. #...# .###. .##.. #...# ##### #...#",

	"#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####",
	"##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.",
	"#.#.# #...# ####. #.#.# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..",
	"#..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...",
	"#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####",
}

const glyphSide = 5

// letterArt draws a letter for each size of card. Where there is room, a rule
// under it tells its mark apart without colour.
func letterArt(letter byte, rule string) []string {
	small, large := typeset(letter, 1), typeset(letter, 2)
	underlined := func(drawing string, width int) string {
		return strings.Repeat(" ", width) + "\n" + drawing + "\n" + strings.Repeat(rule, width)
	}
	return []string{small, underlined(small, glyphSide), underlined(large, 2*glyphSide)}
}

// typeset draws a letter in half blocks, with pixels of the given side.
func typeset(letter byte, scale int) string {
	const perRow = 13
	index, side := int(letter-'a'), scale*glyphSide
	pixel := func(x, y int) int {
		if y < side && font[index/perRow*glyphSide+y/scale][index%perRow*(glyphSide+1)+x/scale] == '#' {
			return 1
		}
		return 0
	}
	rows := make([]string, (side+1)/2)
	for row := range rows {
		for x := range side {
			rows[row] += [2][2]string{{" ", "▄"}, {"▀", "█"}}[pixel(x, 2*row)][pixel(x, 2*row+1)]
		}
	}
	return strings.Join(rows, "\n")
}
