package i18n

import (
	"cmp"
	"os"
	"strings"

	"github.com/arcade/arcade/games"
)

// Parse reads a language as people spell it: zh, zh_CN.UTF-8, zh-Hans or EN.
func Parse(name string) (string, error) {
	lang := strings.ToLower(strings.TrimSpace(name))
	if end := strings.IndexAny(lang, "_-.@"); end >= 0 {
		lang = lang[:end]
	}
	if lang != English && lang != Chinese {
		return English, games.Errorf("the language must be en or zh, not %.24q", name)
	}
	return lang, nil
}

// FromLocale returns the language that the environment asks for, by gettext's
// rules: LANGUAGE lists preferences, unless the locale is C.
func FromLocale() string {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "C" || locale == "POSIX" {
		return English
	}
	for _, name := range append(strings.Split(os.Getenv("LANGUAGE"), ":"), locale) {
		if lang, err := Parse(name); err == nil {
			return lang
		}
	}
	return English
}

// Charset returns the locale's character set in upper case, such as UTF-8,
// US-ASCII or GBK.
func Charset() string {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG"))
	if locale == "C" || locale == "POSIX" {
		return "US-ASCII"
	}
	locale, _, _ = strings.Cut(locale, "@")
	_, charset, _ := strings.Cut(strings.ToUpper(locale), ".")
	if charset == "" || charset == "UTF8" {
		return "UTF-8"
	}
	return charset
}
