// Package text makes strings safe for a terminal and measures them in columns.
package text

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// Clean returns s as one line that cannot command a terminal. White space
// becomes spaces; other control characters, and those that reorder a line,
// become a visible replacement.
func Clean(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r <= '~':
			return r
		case r == '\t' || r == '\n' || r == '\r' || r == '\u2028' || r == '\u2029':
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return '?'
		}
		return r
	}, s)
}

// IsASCII reports whether s holds printable ASCII alone.
func IsASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// Width returns the number of columns that s takes.
func Width(s string) int {
	if IsASCII(s) {
		return len(s)
	}
	return uniseg.StringWidth(s)
}

// PadRight fills s with spaces on the right up to the width.
func PadRight(s string, width int) string { return s + strings.Repeat(" ", max(0, width-Width(s))) }

// PadLeft fills s with spaces on the left up to the width.
func PadLeft(s string, width int) string { return strings.Repeat(" ", max(0, width-Width(s))) + s }

// Truncate shortens s to the width, ending it in dots if anything was cut.
func Truncate(s string, width int) string {
	if _, rest := cut(s, width); rest == "" {
		return s
	}
	dots := "..."[:min(3, max(0, width))]
	head, _ := cut(s, width-len(dots))
	return head + dots
}

// cut splits s after the last character that fits the width.
func cut(s string, width int) (head, rest string) {
	rest = s
	for state := -1; rest != ""; {
		_, after, columns, next := uniseg.FirstGraphemeClusterInString(rest, state)
		width -= columns
		if width < 0 {
			break
		}
		rest, state = after, next
	}
	return s[:len(s)-len(rest)], rest
}

// Wrap breaks s into lines of at most the width, where Unicode allows a break
// (so Chinese wraps too) and inside a word that is longer than a line.
func Wrap(s string, width int) []string {
	width = max(width, 2) // a wide character must fit
	var lines []string
	for paragraph := range strings.SplitSeq(s, "\n") {
		line := ""
		for state := -1; paragraph != ""; {
			var word string
			word, paragraph, _, state = uniseg.FirstLineSegmentInString(paragraph, state)
			if line != "" && Width(strings.TrimRight(line+word, " ")) > width {
				lines, line = append(lines, strings.TrimRight(line, " ")), ""
			}
			for line += word; ; {
				head, rest := cut(line, width)
				if head == "" || strings.TrimRight(rest, " ") == "" {
					break
				}
				lines, line = append(lines, head), rest
			}
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}
