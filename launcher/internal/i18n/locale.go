package i18n

import (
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
