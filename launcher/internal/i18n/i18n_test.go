package i18n

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

type shout string

type loud struct{}

func (loud) String() string { return "\a" }

func TestPrinter(t *testing.T) {
	info := games.Info{Translations: map[string]map[string]string{"zh": {"%d of %d": "%[2]d 中的 %[1]d", "undo": "悔棋", "stuck": "卡住"}}}
	en, zh := New(English), New("zh")
	for i, test := range [][2]string{
		{en.For(info).Sprintf("%d of %d", 1, 2), "1 of 2"},
		{zh.For(info).Sprintf("%d of %d", 1, 2), "2 中的 1"},
		{zh.Word("undo") + zh.For(info).Word("undo") + zh.For(info).Word("redo") + zh.Word("no such text"), "撤销悔棋重做no such text"},
		{zh.Sprintf("%v %v %s", games.Textf("undo"), games.Errorf("redo"), "hint"), "撤销 重做 hint"},
		{zh.Error(games.Errorf("move %d: %v", 3, Owned{Info: &info, Err: games.Errorf("stuck")})), "第 3 步：卡住"},
		{zh.Error(&fs.PathError{Op: "open", Path: "a\x1b", Err: fs.ErrNotExist}), "a?：文件不存在"},
		{en.Sprintf("%s %v %v", "\x1b[2J", shout("\x1b"), loud{}), "?[2J ? ?"},
		{en.Error(errors.New("two\nlines")), "two lines"},
		{en.Text(games.Text{}) + en.Lang() + zh.Lang(), "enzh"},
	} {
		if test[0] != test[1] {
			t.Errorf("example %d gives %q, want %q", i+1, test[0], test[1])
		}
	}
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	russian := parseLanguage("ru", []byte(`{"texts": {
		"%s has %d points": {"one": "%s: %d очко", "few": "%s: %d очка", "other": "%s: %d очков"},
		"%d of %d days": {"count": 2, "one": "%d из %d дня", "other": "%d из %d дней"}}}`))
	for _, test := range [][2]string{
		{russian.wording("%s has %d points", []any{"Ада", 21}), "%s: %d очко"},
		{russian.wording("%s has %d points", []any{"Ада", int64(-3)}), "%s: %d очка"},
		{russian.wording("%s has %d points", []any{"Ада", 11}), "%s: %d очков"},
		{russian.wording("%d of %d days", []any{5, 21}), "%d из %d дня"},
		{russian.wording("%d of %d days", []any{1, 5}), "%d из %d дней"},
		{Printer{}.Sprintf("%d points", 1) + New(English).Sprintf("%d points", 0), "1 point0 points"},
		{New("zh").Sprintf("%d points", 1), "1 分"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}

func TestEachDatabaseFaultHasItsOwnRemedy(t *testing.T) {
	seen := map[string]bool{}
	for cause := storage.Failed; cause <= storage.NoCgo; cause++ {
		for _, p := range []Printer{New(English), New("zh")} {
			got := p.Error(&storage.Error{Path: "my.db", Cause: cause, Err: errors.New("why")})
			if seen[got] || strings.Contains(got, "my.db") == (cause == storage.NoCgo) || !strings.ContainsAny(got, ":：") {
				t.Errorf("cause %d in %s: %q", cause, p.Lang(), got)
			}
			seen[got] = true
		}
	}
}
