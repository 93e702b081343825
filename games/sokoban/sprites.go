package sokoban

import (
	"strings"
	"sync"
)

// A spriteSet holds each thing's drawings for cells of 4x2, 6x3 and 8x4.
type spriteSet struct {
	wall, goal, box, boxOnGoal, deadBox, player, playerOnGoal []string
}

var sprites = sync.OnceValue(func() *spriteSet {
	return &spriteSet{
		wall: []string{
			"▁▁▁▕\n▁▕▁▁",
			"▁▁▁▁▁▕\n▁▁▕▁▁▁\n▁▁▁▁▕▁",
			"───┬───┴\n───┴───┬\n───┬───┴\n───┴───┬",
		},
		box:       []string{"┏━━┓\n┗━━┛", "┏━━━━┓\n┣━━━━┫\n┗━━━━┛", "┏━┯━━┯━┓\n┃ │  │ ┃\n┃ │  │ ┃\n┗━┷━━┷━┛"},
		boxOnGoal: []string{"╔══╗\n╚══╝", "┏━━━━┓\n┃ ██ ┃\n┗━━━━┛", "┏━━━━━━┓\n┃ ▄██▄ ┃\n┃ ▀██▀ ┃\n┗━━━━━━┛"},
		deadBox:   []string{"┏╲╱┓\n┗╱╲┛", "┏━━━━┓\n┃ >< ┃\n┗━━━━┛", "┏━━━━━━┓\n┃ ▀▄▄▀ ┃\n┃ ▄▀▀▄ ┃\n┗━━━━━━┛"},
		goal: pixels(`
			....  ......  ........
			.##.  ......  ........
			.##.  ..##..  ...##...
			....  ..##..  ..####..
			      ......  ..####..
			      ......  ...##...
			              ........
			              ........`),
		// Four pixels are too few for a figure, so the smallest is in quarter blocks.
		player: append([]string{"▗▟▙▖\n ▞▚ "}, pixels(`
			..##..  ...##...
			..##..  ...##...
			.####.  ..####..
			#.##.#  .######.
			..##..  .#.##.#.
			.#..#.  ...##...
			        ..#..#..
			        ..#..#..`)...),
		playerOnGoal: append([]string{"▚▟▙▞\n ▞▚ "}, pixels(`
			..##..  ...##...
			#.##.#  .#.##.#.
			.####.  .######.
			..##..  ..####..
			..##..  ...##...
			.#..#.  ...##...
			        ..#..#..
			        ..#..#..`)...),
	}
})

// pixels turns square pictures, set side by side with # for ink, into half blocks.
func pixels(sheet string) []string {
	var pictures [][]string
	for line := range strings.Lines(sheet) {
		rows := strings.Fields(line)
		if len(pictures) == 0 {
			pictures = make([][]string, len(rows))
		}
		for i, row := range rows {
			size := len(pictures) - len(rows) + i // the smaller ones end first
			pictures[size] = append(pictures[size], row)
		}
	}
	blocks := map[[2]byte]string{{'.', '.'}: " ", {'#', '.'}: "▀", {'.', '#'}: "▄", {'#', '#'}: "█"}
	art := make([]string, len(pictures))
	for size, rows := range pictures {
		lines := make([]string, len(rows)/2)
		for y := range lines {
			for x := range len(rows) {
				lines[y] += blocks[[2]byte{rows[2*y][x], rows[2*y+1][x]}]
			}
		}
		art[size] = strings.Join(lines, "\n")
	}
	return art
}
