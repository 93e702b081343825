package archive

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// sample is format 1, which every later release must read.
const sample = `{"arcade":1,"uid":"0123abcd","player":"张三","game":"g","options":{"rows":"3"},"seed":"18446744073709551615",` +
	`"puzzle":"beef","daily":"2026-12-25","title":"T","started":"2026-12-25T10:00:00.120Z","outcome":"won","points":5,"score":-1,` +
	`"practice":false,"moves":["0 c deal f","1200 p open 3 4","1200 l undo"]}`

var sampled = storage.Journal{
	Round: storage.Round{
		UID: "0123abcd", Player: "张三", Game: "g", Options: map[string]string{"rows": "3"}, Seed: 1<<64 - 1, Puzzle: "beef",
		Daily: "2026-12-25", Title: "T", Started: time.Date(2026, 12, 25, 10, 0, 0, 120e6, time.UTC), Outcome: storage.Won, Points: 5, Score: -1,
	},
	Moves: []storage.Move{{Text: "deal f", By: 1}, {Text: "open 3 4", At: 1200 * time.Millisecond}, {Text: "undo", By: 2, At: 1200 * time.Millisecond}},
}

func TestTheFormatIsFixed(t *testing.T) {
	if got := string(Append(nil, sampled)); got != sample+"\n" || !Recognize(got) {
		t.Errorf("got %s", got)
	}
}

func TestAnyTextSurvives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := sampled
		want.Round.Title, want.Round.Seed = rapid.String().Draw(t, "title"), rapid.Uint64().Draw(t, "seed")
		want.Moves = []storage.Move{{Text: rapid.String().Draw(t, "move"), By: rapid.IntRange(0, 3).Draw(t, "by")}}
		got, err := readAll(strings.NewReader(string(Append(nil, want))))
		if err != nil || !reflect.DeepEqual(got, []storage.Journal{want}) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

func readAll(r io.Reader) (all []storage.Journal, _ error) {
	for journal, err := range Read(r) {
		if err != nil {
			return all, err
		}
		all = append(all, journal)
	}
	return all, nil
}

func TestEverySpellingReadsAlikeAndCountsItsLines(t *testing.T) {
	clean := sample + "\n\n" + sample + "\n?"
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		s, _ := unicode.UTF16(order, mark).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		return s
	}
	for name, file := range map[string]string{
		"clean":            clean,
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(clean, "\n", "\r") + "\r",
		"joined with BOMs": strings.ReplaceAll(clean, sample, "\ufeff"+sample),
		"spaces":           strings.ReplaceAll(clean, "\n", " \t\n "),
		"UTF-16LE":         utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":         utf16(unicode.BigEndian, unicode.UseBOM),
		"bare UTF-16LE":    utf16(unicode.LittleEndian, unicode.IgnoreBOM),
		"bare UTF-16BE":    utf16(unicode.BigEndian, unicode.IgnoreBOM),
		"a bare seed":      strings.ReplaceAll(clean, `"18446744073709551615"`, "18446744073709551615"),
		"another zone":     strings.ReplaceAll(clean, "T10:00:00.120Z", " 18:00:00.12+08:00"),
		"another member":   strings.ReplaceAll(clean, `"uid"`, `"note":[1], "uid"`),
	} {
		for _, r := range []io.Reader{strings.NewReader(file), iotest.OneByteReader(strings.NewReader(file))} {
			got, err := readAll(r)
			if !reflect.DeepEqual(got, []storage.Journal{sampled, sampled}) || err == nil || !strings.HasPrefix(err.Error(), "line 4: ") {
				t.Errorf("%s: got %+v, %v", name, got, err)
			}
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{sample, "id,game", "not an exported round"},
		{sample, "[1]", "not an exported round"},
		{sample, `{"player":"ada"}`, "not an exported round"},
		{sample, "{", "several lines"},
		{sample, `{"arcade":2,"moves":{}}`, "a newer release"},
		{`"uid":`, `"uid" `, "faulty at byte 19"},
		{"张三", "\xd5\xc5", "not UTF-8"},
		{"张三", " ", `"player" is missing`},
		{"0123abcd", "a b", `"uid" is missing`},
		{`"game":"g",`, "", `"game" is missing`},
		{`"3"`, "3", "wrong kind of value"},
		{`{"rows":"3"}`, "null", `"options" is missing`},
		{"615", "616", `"seed" is missing`},
		{"615", "x", `"seed" is missing`},
		{"beef", "", `"puzzle" is missing`},
		{`"2026-12-25"`, `"2026-02-30"`, `"daily" is missing`},
		{`"daily":"2026-12-25"`, `"late":true`, `"late" is missing`},
		{".120Z", "", `"started" is missing`},
		{"won", "tied", `"outcome" is missing`},
		{`"points":5,`, "", `"points" is missing`},
		{`"points":5`, `"points":5.5`, `"points" holds the wrong kind`},
		{`"score":-1,`, "", `"score" is missing`},
		{`"practice":false,`, "", `"practice" is missing`},
		{`"moves"`, `"mvs"`, `"moves" is missing`},
		{"1200 l", "1199 l", "move 3: its time is before"},
		{"1200 l", "9223372036855 l", "move 3: expected milliseconds"},
		{`"0 c`, `"-1 c`, "move 1: expected milliseconds"},
		{"1200 p", "1200 pc", "move 2: expected milliseconds"},
	} {
		_, err := readAll(strings.NewReader(strings.Replace(sample, c.old, c.new, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q for %.20q: got %v, want %s", c.new, c.old, err, c.want)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat("x", 4096)), nil }

func TestAnEndlessLineIsRefused(t *testing.T) {
	if _, err := readAll(endless{}); err == nil || err.Error() != "line 1: the line is longer than the limit of 64 MiB" {
		t.Errorf("got %v", err)
	}
}

func TestARoundOfTooManyStepsIsRefused(t *testing.T) {
	for _, extra := range []string{strings.Repeat(`"0 p x",`, round.MaxSteps), strings.Repeat("1,", 3*round.MaxSteps)} {
		if _, err := Decode([]byte(strings.Replace(sample, `"moves":[`, `"moves":[`+extra, 1))); !errors.Is(err, round.ErrLong) {
			t.Errorf("got %v", err)
		}
	}
}

func FuzzWhatIsReadCanBeWrittenAndReadAgain(f *testing.F) {
	f.Add(sample)
	f.Add("\xff\xfe{\x00\r\x00\n\x00")
	f.Fuzz(func(t *testing.T, file string) {
		journals, _ := readAll(strings.NewReader(file))
		for _, journal := range journals {
			line := string(Append(nil, journal))
			again, err := readAll(strings.NewReader(line))
			if err != nil || len(again) != 1 || string(Append(nil, again[0])) != line {
				t.Fatalf("%s was read as %+v, %v", line, again, err)
			}
		}
	})
}
