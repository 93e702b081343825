package plugin

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/games"
)

func decodePicture(line string, strict bool) (*picture, error) {
	p := new(picture)
	if err := (decoder{strict: strict}).decode([]byte(line), p); err != nil {
		return nil, err
	}
	return p, p.resolve(windowAround(games.Cell{}))
}

var faultyPictures = map[string]string{
	`hello`:                 `"hello" is not a JSON object on one line`,
	`[]`:                    `is not a JSON object`,
	`{"grid":`:              `is not a JSON object`,
	"{\"notice\":\"\xff\"}": `is not UTF-8`,
	`{"error":"no"}`:        `a picture cannot be refused: no`,

	`{"notice":"\u001b[2J"}`:                       `notice: "\x1b[2J" holds a control character`,
	`{"notice":"a\nb"}`:                            `holds a control character`,
	`{"notice":{"format":"%s","args":["\u009b"]}}`: `notice.args[0]: "\u009b" holds a control`,
	`{"grid":{"tiles":[[{"art":["a\n\u001b"]}]]}}`: `grid.tiles[0][0].art[0]:`,
	`{"grid":{"tiles":[[{},{"ink":"blu"}]]}}`:      `grid.tiles[0][1].ink: expected one of red, orange`,
	`{"grid":{"tiles":[[{"colour":"red"}]]}}`:      `grid.tiles[0][0].colour: there is no such field; here there are text, ascii`,
	`{"grid":{"tiles":[["x"]]}}`:                   `grid.tiles[0][0]: "x" is not in the legend`,
	`{"grid":{"tiles":["xx"]}}`:                    `grid.tiles[0]: expected a list, not "xx"`,
	`{"grid":{"tiles":[[{},{}],[{}]]}}`:            `grid.tiles[1]: this row has 1 tiles, but the first has 2`,
	`{"grid":{"rows":3,"cols":1,"tiles":[[{}]]}}`:  `grid: it has 3 rows and 1 cols, but tiles for 1 and 1`,
	`{"grid":{"rows":1000000000}}`:                 `rows and cols go from 0 to 1000`,
	`{"grid":{"rows":1.5}}`:                        `grid.rows: expected a whole number, not 1.5`,
	`{"insets":[{"grid":{"rows":2,"cols":2}}]}`:    `insets[0].grid: it has 2 rows`,
	`{"piles":[{"at":[0,-1]}]}`:                    `piles[0].at: expected a cell`,
	`{"piles":[{"cards":[{"face_down":1}]}]}`:      `piles[0].cards[0].face_down: expected true or false, not 1`,
}

func TestAFlawIsNamedWithItsPlace(t *testing.T) {
	for line, want := range faultyPictures {
		if _, err := decodePicture(line, true); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", line, err, want)
		}
	}
}

func TestAnOversizedGridIsRefusedBeforeItIsRead(t *testing.T) {
	for want, tiles := range map[string]string{
		"tiles[0][1000]: a grid has at most": "[" + strings.Repeat("{},", 2000) + "{}]",
		"tiles[1000]: a grid has at most":    strings.Repeat("[{}],", 2000) + "[{}]",
	} {
		if _, err := decodePicture(`{"grid":{"tiles":[`+tiles+`]}}`, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

const looseSpelling = "\ufeff" + ` { "later": {"a": [1, "]"]}, "notice": "100% \"sure\" \ud83d\ude00", "panel": [["a", 2, {"text": "c", "ink": "red"}]],
	"counters": [{"label": "Left", "value": 3}], "piles": null,
	"grid": {"rows": 1.0, "legend": {"7": {"text": 7}}, "tiles": [[7, null]], "row_clues": [[1, 2]]} }` + "\r"

func TestWhatOtherLanguagesWriteIsUnderstood(t *testing.T) {
	p, err := decodePicture(looseSpelling, false)
	must(t, err)
	c := p.Canvas
	got := []string{c.Notice.String(), c.Panel[0][1].Text.String(), c.Counters[0].Value, c.Grid.Tile(games.Cell{}).Text, c.Grid.RowClues(0)[1].Text.String()}
	if want := []string{`100% "sure" 😀`, "2", "3", "7", "2"}; !reflect.DeepEqual(got, want) || c.Grid.Cols != 2 {
		t.Errorf("got %q in %d columns, want %q", got, c.Grid.Cols, want)
	}
}

func TestTextsReadTheSameAtTheOtherEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word, n := rapid.String().Draw(t, "word"), rapid.Int().Draw(t, "n")
		sent := started{refusal: refuse(games.Errorf("%q %d %.1f %.2f %c %v %v %v %t %s", word, n, 2.0, rapid.Float64().Draw(t, "x"), 'x',
			games.Cell{Row: 2}, errors.New(word+"%d"), games.Textf("%d%%", uint8(n)), true, time.Second))}
		var got started
		if err := (decoder{strict: true, verbatim: true}).decode(encode(sent), &got); err != nil || got.Error.String() != sent.Error.String() {
			t.Fatalf("%s arrives as %s (%v)", sent.Error, got.Error, err)
		}
	})
}

func TestASeedCarriesTheGenerator(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed, n := rapid.Uint64().Draw(t, "seed"), rapid.Uint64Range(0, 1000).Draw(t, "n")
		sent, next := seedOf(rand.New(rand.NewPCG(seed, n))), seedOf(rand.New(rand.NewPCG(seed, n+1)))
		if generatorOf(sent).Uint64() != rand.NewPCG(seed, n).Uint64() {
			t.Fatalf("the seed %s gives other numbers", sent)
		}
		if sent[:8] == next[:8] || sent[24:] == next[24:] {
			t.Fatalf("the next deal's seed shares digits: %s, %s", sent, next)
		}
	})
}

// Whatever arrives is refused in one printable line, or else is safe to show and
// survives being sent on.
func FuzzDecode(f *testing.F) {
	for _, line := range dialogue(f) {
		f.Add(line[2:])
	}
	for line := range faultyPictures {
		f.Add(line)
	}
	f.Add(looseSpelling)
	f.Add(`{"marks":[{"at":[1,2],"mark":"wrong"}],"nudge":{"reason":{"format":"%v","args":[{"format":"%f","args":[1e3]}]}}}`)
	f.Add(`{"fields":[{"key":"a","value":{"b":[1,null]}}],"file":{"bytes":"AAE="},"records":[{"moves":[{"at":0.5}]}],"measures":{"a":1}}`)
	f.Fuzz(func(t *testing.T, line string) {
		for _, kind := range messages {
			message := reflect.New(reflect.TypeOf(kind)).Interface()
			if err := (decoder{}).decode([]byte(line), message); err != nil {
				if strings.ContainsFunc(err.Error(), unicode.IsControl) {
					t.Fatalf("%T: the error is %q", kind, err)
				}
				continue
			}
			sent := encode(message)
			if _, isData := kind.(analyzed); !isData && strings.Contains(strings.ReplaceAll(string(sent), `\\`, ""), `\u001b`) {
				t.Fatalf("%T lets an escape code through: %s", kind, sent)
			}
			if err := (decoder{strict: true}).decode(sent, reflect.New(reflect.TypeOf(kind)).Interface()); err != nil {
				t.Fatalf("%T is sent on as %s, which is refused: %v", kind, sent, err)
			}
		}
		if p, err := decodePicture(line, false); err == nil && p.Grid.Rows*p.Grid.Cols > 0 {
			for _, cell := range []games.Cell{{}, {Row: p.Grid.Rows - 1, Col: p.Grid.Cols - 1}} {
				p.Canvas.Grid.Tile(cell)
			}
		}
	})
}
