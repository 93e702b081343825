package i18n_test

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/i18n"
)

const (
	contract = module + "/games"
	protocol = contract + "/plugin" // its faults are the launcher's to translate
	own      = module + "/launcher/internal/i18n"
)

// A use is one place where a text is written for the player.
type use struct {
	text, place, pkg string
	isFormat         bool
}

// findUses follows everything that reaches Printer.translate, through which every
// translation passes, back to where it is written.
func findUses(t *testing.T, p *program) (uses []use) {
	f, word, parse := newFlow(p), p.member(own, "Printer", "Word"), p.member(contract, "Option", "Parse")
	stop := func(value ast.Expr, into types.Object) bool {
		switch pkg := p.packageAt(value.Pos()); {
		case into != nil:
			// A game's Info is read as data. The name of an option or a control only stands in for a missing label.
			owner := ownerOf(p, into, "Info", "Option", "Level", "Control", "Measure")
			return owner != "" && (strings.HasPrefix(pkg, contract) || into.Name() == "Name" && owner != "Level")
		case pkg == own && types.ExprString(value) == "err.Error()":
			return true // another package's error, which stays English
		case pkg == protocol && strings.HasPrefix(types.ExprString(value), "strings.ReplaceAll("):
			return true // a plug-in's own text
		}
		// What Word returns is translated already. An option's value is one of its choices, which are in the Info.
		if call, ok := value.(*ast.CallExpr); ok && (f.object(call.Fun) == word || f.object(call.Fun) == parse) {
			return true
		}
		return strings.HasSuffix(fmt.Sprint(p.info.TypeOf(value)), "/games.Options")
	}
	formats := f.trace(p.member(contract, "Text", "Format"), stop)
	all := f.trace(p.member(own, "Printer", "translate").(*types.Func).Signature().Params().At(0), stop)
	for _, pos := range slices.Sorted(maps.Keys(all.opaque)) {
		t.Errorf("%s: this is translated, but is no constant, so its translation cannot be checked", p.place(pos))
	}
	for pos, text := range all.texts {
		_, isFormat := formats.texts[pos]
		uses = append(uses, use{text, p.place(pos), p.packageAt(pos), isFormat})
	}
	return uses
}

// ownerOf returns which of the contract's types has the field, if any.
func ownerOf(p *program, field types.Object, typeNames ...string) string {
	for _, name := range typeNames {
		if p.member(contract, name, field.Name()) == field {
			return name
		}
	}
	return ""
}

func infoUses(info games.Info) (uses []use) {
	texts := append([]string{info.Name, info.Tagline, info.Rules}, info.Seats...)
	for _, measure := range info.Measures {
		texts = append(texts, cmp.Or(measure.Label, measure.Name))
	}
	for _, option := range info.Options {
		texts = slices.Concat(texts, []string{cmp.Or(option.Label, option.Name), option.Help, option.Prompt}, option.Choices, option.Reserved)
	}
	for _, level := range info.Levels {
		texts = append(texts, level.Name)
	}
	for _, control := range info.Controls {
		texts = append(texts, cmp.Or(control.Help, control.Name))
	}
	for _, text := range texts {
		uses = append(uses, use{text: text, place: "the Info of " + info.ID})
	}
	return uses
}

func TestEveryLanguageIsComplete(t *testing.T) {
	p := loadArcade(t)
	uses := findUses(t, p)
	launcher := slices.DeleteFunc(slices.Clone(uses), func(u use) bool { return strings.HasPrefix(u.pkg, contract+"/") && u.pkg != protocol })
	for _, kind := range []string{games.Puzzles, games.Action, games.CardGames, games.WordGames, games.BoardGames} {
		launcher = append(launcher, use{text: kind, place: "the kinds of games"})
	}
	for _, lang := range i18n.Languages() {
		t.Run(lang+"/launcher", func(t *testing.T) {
			for _, table := range i18n.Tables(lang) {
				report(t, faults(launcher, table, inEnglish(lang, launcher)))
			}
		})
		for _, game := range builtin.Games() {
			info, pkg := game.Info(), reflect.Indirect(reflect.ValueOf(game)).Type().PkgPath()
			its := infoUses(info)
			for _, u := range uses {
				if u.pkg == pkg || u.pkg != contract && slices.Contains(p.deps[pkg], u.pkg) {
					its = append(its, u)
				}
			}
			// The launcher may have a language before the games do, but no game falls behind the first.
			if builtin.Games()[0].Info().Translations[lang] != nil {
				t.Run(lang+"/"+info.ID, func(t *testing.T) { report(t, faults(its, info.Translations[lang], i18n.Tables(lang)["other"])) })
			}
		}
	}
}

// inEnglish gives the texts that the English file may leave out: all of them.
func inEnglish(lang string, uses []use) map[string]string {
	texts := map[string]string{}
	for _, u := range uses {
		if lang == i18n.English {
			texts[u.text] = u.text
		}
	}
	return texts
}

func report(t *testing.T, faults []string) {
	if len(faults) > 0 {
		t.Errorf("%d faults:\n%s", len(faults), strings.Join(faults, "\n"))
	}
}

// faults compares texts with their table. The fallback serves what the table lacks.
func faults(uses []use, table, fallback map[string]string) (found []string) {
	unused := maps.Clone(table)
	for _, u := range uses {
		delete(unused, u.text)
		words, translated := u.text, cmp.Or(table[u.text], fallback[u.text])
		if u.isFormat {
			words = placeholder.ReplaceAllString(words, "")
		}
		switch {
		case translated == "" && strings.ContainsFunc(words, unicode.IsLetter):
			found = append(found, fmt.Sprintf("%s: missing: %q", u.place, u.text))
		case translated != "" && u.isFormat && !maps.Equal(placeholders(u.text), placeholders(translated)):
			found = append(found, fmt.Sprintf("%s: the placeholders differ: %q, %q", u.place, u.text, translated))
		}
	}
	for text := range unused {
		found = append(found, fmt.Sprintf("unused: %q", text))
	}
	slices.Sort(found)
	return found
}

var placeholder = regexp.MustCompile(`%([-+# 0-9.*]*)(?:\[(\d+)\])?(.?)`)

// placeholders returns the set of a format's verbs, each with its argument's number.
func placeholders(format string) map[string]bool {
	set, argument := map[string]bool{}, 0
	for _, match := range placeholder.FindAllStringSubmatch(format, -1) {
		if match[3] == "%" {
			continue
		}
		if argument++; match[2] != "" {
			argument, _ = strconv.Atoi(match[2])
		}
		set[fmt.Sprint(argument, "%", match[1], match[3])] = true
	}
	return set
}

func TestEachKindOfFaultIsCaught(t *testing.T) {
	for _, test := range []struct{ english, key, chinese, want string }{
		{"%d of %.3s", "%d of %.3s", "%.3[2]s 的 %[1]d", ""},
		{"%d%% sure", "%d%% sure", "%d%% 确定", ""},
		{"%v: %s", "%v: %s", "", ""},
		{"word", "word", "", "missing"},
		{"%d", "old", "旧", "unused"},
		{"%d of %s", "%d of %s", "%s 的 %d", "placeholders"},
		{"%d of %d", "%d of %d", "%d", "placeholders"},
		{"%.24q", "%.24q", "%q", "placeholders"},
		{"sure", "sure", "100%", "placeholders"},
	} {
		got := strings.Join(faults([]use{{text: test.english, isFormat: true}}, map[string]string{test.key: test.chinese}, nil), "\n")
		if (got == "") != (test.want == "") || !strings.Contains(got, test.want) {
			t.Errorf("%q as %q: %q, want %q", test.english, test.chinese, got, test.want)
		}
	}
}
