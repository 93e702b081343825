package gametest

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
)

func printable(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

func printableLines(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) })
}

// checkFormat returns a text in English, if its arguments suit its format.
func (c *checker) checkFormat(what string, text games.Text) string {
	english := text.String()
	if strings.Contains(english, "%!") {
		c.failf("%s has arguments that do not suit its format: %.80q", what, english)
	}
	return english
}

// line is checkFormat for a text that must be one printable line.
func (c *checker) line(what string, text games.Text) string {
	english := c.checkFormat(what, text)
	if !printable(english) {
		c.failf("%s holds a control character: %.80q", what, english)
	}
	return english
}

func checkTranslations(translations map[string]map[string]string) error {
	for _, language := range slices.Sorted(maps.Keys(translations)) {
		for _, english := range slices.Sorted(maps.Keys(translations[language])) {
			translated := translations[language][english]
			if translated == "" {
				return fmt.Errorf("the %s translation of %q is empty", language, english)
			}
			if !samePlaceholders(english, translated) {
				return fmt.Errorf("the %s translation of %q has other placeholders: %q", language, english, translated)
			}
		}
	}
	return nil
}

// samePlaceholders reports whether a translation takes every argument of the
// original, and no other, with a verb that suits it.
func samePlaceholders(english, translated string) bool {
	want, isProse := placeholders(english)
	got, hasStray := placeholders(translated)
	if isProse { // "10% of tiles" is no format
		return true
	}
	return !hasStray && maps.EqualFunc(want, got, func(want, got byte) bool {
		return got == want || got == 'v' || strings.IndexByte("sqv", want) >= 0 && strings.IndexByte("sq", got) >= 0
	})
}

var verbPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`%(?:%|[-+#0]*\d*(?:\.\d*)?(?:\[(\d+)\])?([a-zA-Z]))?`)
})

// placeholders returns the verb of each argument, and whether a percent sign begins none.
func placeholders(format string) (verbs map[int]byte, stray bool) {
	verbs = map[int]byte{}
	next := 1
	for _, match := range verbPattern().FindAllStringSubmatch(format, -1) {
		if match[2] == "" {
			stray = stray || match[0] == "%"
			continue
		}
		if index, err := strconv.Atoi(match[1]); err == nil {
			next = index
		}
		verbs[next] = match[2][0]
		next++
	}
	return verbs, stray
}
