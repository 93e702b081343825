package output

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/text"
)

func TestATableLinesUpWideCharacters(t *testing.T) {
	var out strings.Builder
	table := NewTable(&out, Column{Heading: "游戏"}, Column{Heading: "N", Right: true}, Column{})
	for _, row := range [][]string{{"推箱子", "5", "a\tb"}, {"e\u0301", "432"}} {
		if err := table.Row(row...); err != nil {
			t.Fatal(err)
		}
	}
	if err := table.Flush(); err != nil || out.String() != "游戏      N\n推箱子    5  a b\ne\u0301       432\n" {
		t.Errorf("got %v and:\n%s", err, out.String())
	}
}

func TestALongTableIsWrittenAsItGoes(t *testing.T) {
	var out strings.Builder
	table := NewTable(&out, Column{})
	for range heldRows + 1 {
		if err := table.Row("x"); err != nil {
			t.Fatal(err)
		}
	}
	if out.String() != strings.Repeat("x\n", heldRows) {
		t.Errorf("%d bytes were written", out.Len())
	}
}

func TestJSONReadsBackAndHoldsNoControlCharacter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.String().Draw(t, "text") + rapid.StringOf(rapid.RuneFrom([]rune("\"\\\n\x1b\x7f\u009b\u202e\u2028<&"))).Draw(t, "odd")
		line, err := AppendJSON(nil, []games.Field{{Key: "Text", Value: s}, {Key: "List", Value: []string{s}}})
		var got struct {
			Text string
			List [1]string
		}
		if err != nil || json.Unmarshal(line, &got) != nil || got.Text != s || got.List[0] != s || text.Clean(string(line)) != string(line) {
			t.Fatalf("got %q, %v", line, err)
		}
	})
}

func TestJSONRefusesWhatItCannotSpell(t *testing.T) {
	if line, err := AppendJSON(nil, []games.Field{{Key: "x", Value: math.NaN()}}); err == nil {
		t.Errorf("got %s", line)
	}
}

func TestCSVCellsAreNoFormulas(t *testing.T) {
	for value, want := range map[any]string{
		"=A1": "'=A1", "+1": "'+1", "-1": "'-1", "@x": "'@x", "\t=1": "' =1", "＝1": "'＝1", "a=1": "a=1", "": "", -1: "-1", nil: "",
	} {
		if got := Cells([]games.Field{{Value: value}})[0]; got != want {
			t.Errorf("%#v became %q, want %q", value, got, want)
		}
	}
}
