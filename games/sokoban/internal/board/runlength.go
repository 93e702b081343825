package board

import (
	"strings"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
)

const maxNesting = 32

// Expand undoes run-length encoding: a count repeats the next character or
// bracketed group. It refuses text that would come to more than limit bytes.
func Expand(text string, limit int) (string, error) {
	if len(text) <= limit && !strings.ContainsAny(text, "0123456789()") {
		return text, nil
	}
	// A dry run comes first, so that a refusal costs no more than reading the text.
	size, err := expand(text, limit, nil)
	if err != nil {
		return "", err
	}
	out := make([]byte, size)
	_, err = expand(text, limit, out)
	return string(out), err
}

// expand returns the expanded size, and fills out unless it is nil.
func expand(text string, limit int, out []byte) (size int, err error) {
	type run struct{ start, count int }
	var open []run
	for i := 0; i < len(text); i++ {
		next := run{start: size}
		digits := i
		for ; i < len(text) && '0' <= text[i] && text[i] <= '9'; i++ {
			next.count = min(next.count*10+int(text[i]-'0'), limit+1)
		}
		if i == digits {
			next.count = 1
		} else if next.count == 0 || i == len(text) || text[i] == ')' {
			return 0, games.Errorf("a count repeats nothing")
		}
		switch {
		case text[i] == '(' && len(open) == maxNesting:
			return 0, games.Errorf("brackets are nested more than %d deep", maxNesting)
		case text[i] == '(':
			open = append(open, next)
			continue
		case text[i] == ')' && len(open) == 0:
			return 0, games.Errorf("the brackets do not match")
		case text[i] == ')':
			next, open = open[len(open)-1], open[:len(open)-1]
		default:
			if out != nil {
				out[size] = text[i]
			}
			size++
		}
		unit := size - next.start
		if unit > (limit-next.start)/next.count {
			return 0, games.Errorf("the text comes to more than %d characters", limit)
		}
		end := next.start + unit*next.count
		for out != nil && size < end {
			size += copy(out[size:end], out[next.start:size])
		}
		size = end
	}
	if len(open) > 0 {
		return 0, games.Errorf("the brackets do not match")
	}
	return size, nil
}

func firstRune(text string) string {
	r, _ := utf8.DecodeRuneInString(text)
	return string(r)
}
