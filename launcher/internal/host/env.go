package host

import (
	"cmp"
	"strings"

	"github.com/arcade/arcade/launcher/internal/charset"
)

// An Env holds environment variables by name.
type Env map[string]string

// Languages returns the locales that are asked for, best first, by gettext's
// rules: LANGUAGE lists preferences, unless the locale is C.
func (e Env) Languages() []string {
	locale := cmp.Or(e["LC_ALL"], e["LC_MESSAGES"], e["LANG"])
	if isPlainC(locale) {
		return nil
	}
	return strings.FieldsFunc(e["LANGUAGE"]+":"+locale, func(char rune) bool { return char == ':' })
}

// Charset returns the locale's character set.
func (e Env) Charset() charset.Charset {
	locale := cmp.Or(e["LC_ALL"], e["LC_CTYPE"], e["LANG"])
	if isPlainC(locale) {
		return charset.Named("US-ASCII")
	}
	locale, _, _ = strings.Cut(locale, "@")
	_, name, _ := strings.Cut(locale, ".")
	return charset.Named(name)
}

func isPlainC(locale string) bool { return locale == "C" || locale == "POSIX" }

// LightBackground reads the one hint that costs no round trip to the terminal.
func (e Env) LightBackground() bool {
	colors := e["COLORFGBG"]
	background := colors[strings.LastIndex(colors, ";")+1:]
	return background == "7" || background == "15"
}
