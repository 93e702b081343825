package twenty48

import "strings"

// The digits 0 to 9 in two sizes, three columns each.
const (
	lineDigits = "" +
		"┏━┓╺┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓\n" +
		"┃ ┃ ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫\n" +
		"┗━┛╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛"
	blockDigits = "" +
		"█▀█▄█ ▀▀█▀▀██ ██▀▀█▀▀▀▀██▀██▀█\n" +
		"█ █ █ █▀▀ ▀█▀▀█▀▀██▀█  ██▀█▀▀█\n" +
		"▀▀▀▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀"
)

// largeNumber draws a number in both sizes. Each is as wide as four digits at
// least, so that in any window all the tiles use the same size.
func largeNumber(number string) []string {
	return []string{typeset(number, lineDigits, ""), typeset(number, blockDigits, " ")}
}

func typeset(number, font, gap string) string {
	spare := max(4-len(number), 0) * (3 + len(gap))
	rows := strings.Split(font, "\n")
	for i, row := range rows {
		glyphs, parts := []rune(row), make([]string, len(number))
		for j, digit := range number {
			parts[j] = string(glyphs[3*(digit-'0'):][:3])
		}
		rows[i] = strings.Repeat(" ", spare/2) + strings.Join(parts, gap) + strings.Repeat(" ", spare-spare/2)
	}
	return strings.Join(rows, "\n")
}
