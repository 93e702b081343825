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
	if languages()[lang] == nil {
		all := Languages()
		last := len(all) - 1
		allowed := games.Textf("%s or %s", strings.Join(all[:last], ", "), all[last])
		return English, games.Errorf("the language must be %s, not %.24q", allowed, name)
	}
	return lang, nil
}

// First returns the first of the wanted locales whose language the launcher has.
func First(locales []string) string {
	for _, locale := range locales {
		if lang, err := Parse(locale); err == nil {
			return lang
		}
	}
	return English
}

// Chinese is on its way out: use [Languages].
const Chinese = "zh"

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
