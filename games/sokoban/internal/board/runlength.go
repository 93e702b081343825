package board

import (
	"strings"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
)

const maxNesting = 32

// Expand undoes run-length encoding: a count repeats the next character or
// bracketed group. It refuses to build more than limit bytes.
func Expand(text string, limit int) (string, error) {
	tooLong := func() error { return games.Errorf("this comes to more than %d characters", limit) }
	if !strings.ContainsAny(text, "0123456789()") {
		if len(text) > limit {
			return "", tooLong()
		}
		return text, nil
	}
	type group struct{ start, count int }
	var open []group
	var out []byte
	for i := 0; i < len(text); i++ {
		count, digits := 0, i
		for ; i < len(text) && '0' <= text[i] && text[i] <= '9'; i++ {
			if count = count*10 + int(text[i]-'0'); count > limit {
				return "", tooLong()
			}
		}
		switch {
		case i == digits:
			count = 1
		case count == 0 || i == len(text) || text[i] == ')':
			return "", games.Errorf("the count %d repeats nothing", count)
		}
		run := group{start: len(out), count: count}
		switch text[i] {
		case '(':
			if open = append(open, run); len(open) > maxNesting {
				return "", games.Errorf("brackets are nested more than %d deep", maxNesting)
			}
			continue
		case ')':
			if len(open) == 0 {
				return "", games.Errorf("the brackets do not match")
			}
			run, open = open[len(open)-1], open[:len(open)-1]
		default:
			out = append(out, text[i])
		}
		unit := out[run.start:]
		if len(unit) > (limit-run.start)/run.count {
			return "", tooLong()
		}
		for n := 1; n < run.count && len(unit) > 0; n++ {
			out = append(out, unit...)
		}
	}
	if len(open) > 0 {
		return "", games.Errorf("the brackets do not match")
	}
	return string(out), nil
}

func firstRune(text string) string {
	r, _ := utf8.DecodeRuneInString(text)
	return string(r)
}
