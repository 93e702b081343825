package i18n

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	tags "golang.org/x/text/language"
)

// English is the language in which the texts are written. Its file holds only plurals.
const English = "en"

// Each language is one file, named after its code.
//
//go:embed languages/*.json
var files embed.FS

// languages reads a file only when its language is first spoken.
var languages = sync.OnceValue(func() map[string]func() *language {
	all := map[string]func() *language{}
	entries, _ := files.ReadDir("languages") // they are compiled in
	for _, entry := range entries {
		code := strings.TrimSuffix(entry.Name(), ".json")
		all[code] = sync.OnceValue(func() *language {
			data, _ := files.ReadFile("languages/" + entry.Name())
			return parseLanguage(code, data)
		})
	}
	return all
})

// Languages returns the codes of the launcher's languages.
func Languages() []string { return slices.Sorted(maps.Keys(languages())) }

// A language maps each English text to its translation, or to an object with a
// translation for each of CLDR's plural forms ("one", "few", ... "other"). The
// first whole number among the arguments picks the form, unless "count" gives
// another argument's place.
type language struct {
	Name  string
	Texts map[string]any

	code string
}

func parseLanguage(code string, data []byte) *language {
	l := &language{code: code}
	if err := json.Unmarshal(data, l); err != nil {
		panic(fmt.Sprintf("languages/%s.json: %v", code, err)) // the tests read every file
	}
	return l
}

var formNames = [...]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// wording returns the translation that suits the arguments, or "".
func (l *language) wording(english string, args []any) string {
	forms, varies := l.Texts[english].(map[string]any)
	if !varies {
		translated, _ := l.Texts[english].(string)
		return translated
	}
	if place, ok := forms["count"].(float64); ok {
		args = args[min(int(place)-1, len(args)):]
	}
	form := plural.Other
	if i := slices.IndexFunc(args, func(arg any) bool { return reflect.ValueOf(arg).CanInt() }); i >= 0 {
		count := int(reflect.ValueOf(args[i]).Int())
		form = plural.Cardinal.MatchPlural(tags.Make(l.code), max(count, -count), 0, 0, 0, 0)
	}
	translated, _ := cmp.Or(forms[formNames[form]], forms["other"]).(string)
	return translated
}
