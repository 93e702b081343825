package sudoku

import (
	"strings"
	"sync"
)

// In a large window digits are drawn three rows high, to stand out from the
// pencil marks. Givens are heavy and entries light, so neither needs colour.
var (
	heavyDigits = sync.OnceValue(func() [10][]string {
		return font(
			"╺┓  ╺━┓ ╺━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓",
			" ┃  ┏━┛  ━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫",
			"╺┻╸ ┗━╸ ╺━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛")
	})
	lightDigits = sync.OnceValue(func() [10][]string {
		return font(
			"╶╮  ╶─╮ ╶─╮ ╷ ╷ ╭─╴ ╭─╴ ╶─╮ ╭─╮ ╭─╮",
			" │  ╭─╯  ─┤ ╰─┤ ╰─╮ ├─╮   │ ├─┤ ╰─┤",
			"╶┴╴ ╰─╴ ╶─╯   ╵ ╶─╯ ╰─╯   ╵ ╰─╯ ╶─╯")
	})
)

// font cuts a strip of the digits 1 to 9 into a tile's Art for each.
func font(strip ...string) (art [10][]string) {
	for digit := 1; digit <= 9; digit++ {
		var rows []string
		for _, row := range strip {
			rows = append(rows, string([]rune(row)[4*(digit-1):][:3]))
		}
		art[digit] = []string{strings.Join(rows, "\n")}
	}
	return art
}
