package puzzles

import (
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/toys"
)

// brittle knows files that start with "crash", and panics on every file.
type brittle struct{ toys.Drift }

func (brittle) Recognize(file games.File) (games.Text, bool) {
	if !strings.HasPrefix(file.Text, "crash") {
		panic("not mine")
	}
	return games.Textf("a crash"), true
}

func (brittle) Read(games.File) iter.Seq2[games.Record, error] { panic("mine") }

func open(t *testing.T, wanted, content string) (*Collection, error) {
	path := filepath.Join(t.TempDir(), "set.txt")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	all, err := registry.New(brittle{}, toys.Lamps{}, toys.Dice{})
	if err != nil {
		t.Fatal(err)
	}
	return Open(all, all.ByID(wanted), path, "play")
}

const exported = `{"arcade":1,"uid":"a","player":"bob","game":"dice","options":{},"seed":"7","puzzle":"key","started":"2026-01-01T00:00:00Z",` +
	`"outcome":"unfinished","points":0,"score":4,"practice":false,"moves":["0 c die 4","5 p q"]}` + "\n"

func TestEverySpellingGivesTheSamePuzzles(t *testing.T) {
	const clean = "lamps\n1 Café\n10/01 12\n"
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	var want []string
	for _, content := range []string{
		clean, "\ufeff" + clean, string(wide), strings.TrimSpace(clean),
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.ReplaceAll(clean, "é", "\xe9"),
	} {
		c, err := open(t, "", content)
		if err != nil {
			t.Fatalf("%q: %v", content, err)
		}
		got := []string{c.Title(0), c.Title(1), c.Puzzles[0].Key(), c.Puzzles[1].Key()}
		if want == nil {
			want = []string{"Café", "set.txt #2", got[2], got[3]}
		}
		if !slices.Equal(got, want) || got[2] == got[3] {
			t.Errorf("%q gives %q, want %q", content, got, want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, test := range [][3]string{
		{"", "", "set.txt: the file is empty"},
		{"lamps", "\ufeff \r\n", "set.txt: the file is empty"},
		{"", "lamps\n", "set.txt: the file holds no puzzle"},
		{"", "a letter", "no game knows this kind of file"},
		{"lamps", "PK\x03\x04lamps", "unpack it first"},
		{"lamps", "a letter", "set.txt: line 1: not a square"},
		{"lamps", "lamps\n11\n22\n", "set.txt: puzzle 1: line 2"},
		{"dice", "a letter", "dice reads no puzzle files"},
		{"dice", "lamps\n1\n", "this looks like a list of lamps: try arcade play lamps --file "},
		{"lamps", exported, "this looks like a round of dice: try arcade play dice --file "},
		{"lamps", exported + exported, "this is a round of dice, not of lamps"},
		{"", strings.Replace(exported, "dice", "chess", 1), `no game "chess"`},
		{"", "crash", "the game crashed: mine"},
	} {
		if _, err := open(t, test[0], test[1]); err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("%.30q as %q: %v, want %q", test[1], test[0], err, test[2])
		}
	}
}

func TestOneBrokenPuzzleHidesNoOther(t *testing.T) {
	c, err := open(t, "lamps", "lamps\n1\n111\n11/11\n")
	if err != nil {
		t.Fatal(err)
	}
	for number, want := range []string{"no puzzle 0", "", "puzzle 2: line 3", "", "go from 1 to 3"} {
		if _, err := c.Pick(number); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("Pick(%d) = %v, want %q", number, err, want)
		}
	}
}

func TestAnExportedRoundKeepsItsSeedAndKey(t *testing.T) {
	c, err := open(t, "", exported)
	if err != nil {
		t.Fatal(err)
	}
	if p := c.Puzzles[0]; p.Key() != "key" || p.Exported.Seed != 7 || !p.Recorded() || p.Author != "bob" {
		t.Errorf("got %+v", p)
	}
}

func TestReadFileRefusesWhatIsNoPuzzleFile(t *testing.T) {
	dir := t.TempDir()
	huge := filepath.Join(dir, "huge")
	if err := os.WriteFile(huge, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(huge, maxFileMiB<<20+1); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{huge: "limit of 64 MiB", dir: dir, filepath.Join(dir, "absent"): "absent"} {
		if _, err := (Opener{}).ReadFile(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", path, err, want)
		}
	}
}
