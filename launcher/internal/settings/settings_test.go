package settings

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"
)

func write(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "settings.toml")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// faultLines lists the line numbers that the faults name.
func faultLines(s *Settings) string {
	var numbers []string
	for _, fault := range s.Faults {
		numbers = append(numbers, strings.TrimPrefix(regexp.MustCompile(`line \d+`).FindString(fault.Error()), "line "))
	}
	return strings.Join(numbers, " ")
}

func TestEverySpellingReadsTheSame(t *testing.T) {
	const clean = "player = \"Zoë\"\nquiet = true\n\n[keys]\nundo = \"z f2\"\n"
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	want := map[string]string{"player": "Zoë", "quiet": "true", "keys.undo": "z f2"}
	for _, content := range []string{
		clean, "\ufeff" + clean, string(wide), strings.TrimSpace(clean), strings.ReplaceAll(clean, "ë", "\xeb"),
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.ReplaceAll(clean, "\n", " \t\n\n"),
		strings.ReplaceAll(clean, " = ", "\u00a0=\u00a0"),
		"# Mine\nPlayer='Zoë' # me\nQUIET='true'\nkeys.undo = ['z', 'f2']\n",
		"player = 'Zoë'\nquiet = true\nkeys = { undo = [\n 'z',\n 'f2',\n] }\n",
	} {
		if s := Load(write(t, content)); !maps.Equal(s.values, want) || s.Faults != nil {
			t.Errorf("%q gives %q, %v", content, s.values, s.Faults)
		}
	}
}

func TestAMistakeCostsOnlyItsOwnLine(t *testing.T) {
	for mistake, want := range map[string]string{
		"theme = dark": "2", "theme = \"dark": "2", "theme": "2", "theme =": "2", "theme: dark": "2", "= 3": "2", "theme = “dark”": "2",
		"first = 2": "2", "undo = ['z'": "2", "undo = [": "2", "undo = ['z',": "2", `theme = """dark`: "2", "keys = {undo = 'z'": "2",
		"theme = dark\nplayer = ada": "2 3", "undo = [\n'z',\nf2,\n]": "4",
	} {
		s := Load(write(t, "first = 1\n"+mistake+"\n\n# Next\nnext = 2\nlast = [3]\n"))
		if got := faultLines(s); got != want || s.Get("first")+s.Get("next")+s.Get("last") != "123" {
			t.Errorf("%q: faults on lines %q, want %q; values %q", mistake, got, want, s.values)
		}
		if got := faultLines(Load(write(t, "first = 1\n"+mistake))); got != want {
			t.Errorf("%q at the end: faults on lines %q, want %q", mistake, got, want)
		}
	}
}

func TestEntriesUnderABrokenHeadingGoNowhere(t *testing.T) {
	s := Load(write(t, "[keys]\nundo = 'z'\n[games.lamps.keys\nhint = 'x'\n[games.pit.keys]\nstep = 's'\n"))
	if want := map[string]string{"keys.undo": "z", "games.pit.keys.step": "s"}; !maps.Equal(s.values, want) || faultLines(s) != "3" {
		t.Errorf("values %q, faults %v", s.values, s.Faults)
	}
}

func TestVetDropsAValueAndNamesItsLine(t *testing.T) {
	s := Load(write(t, "a = 'bad'\nb.c = 'bad'\nd = {e = 'bad'}\n\n[ \"F\" ]\ng = [\n'=',\n]\nH = 'bad'\n"))
	s.Vet(func(_, value string) error {
		if value == "bad" {
			return errors.New("no good")
		}
		return nil
	})
	if _, kept := s.Lookup("a"); kept || faultLines(s) != "1 2 3 9" || s.Get("f.g") != "=" {
		t.Errorf("values %q, faults %v", s.values, s.Faults)
	}
}

func TestAFileThatIsNoSettingsFile(t *testing.T) {
	for path, faults := range map[string]int{
		filepath.Join(t.TempDir(), "absent"): 0, write(t, ""): 0, t.TempDir(): 1, write(t, "\x00\x01\x02"): 1,
		write(t, strings.Repeat("#", maxBytes+1)): 1, write(t, strings.Repeat("a line of prose\n", 5000)): maxFaults,
	} {
		if s := Load(path); len(s.Faults) != faults || len(s.values) > 0 {
			t.Errorf("%d faults, want %d: %.200v", len(s.Faults), faults, s.Faults)
		}
	}
}

func TestAStrayByteGarblesNoOtherText(t *testing.T) {
	for content, want := range map[string]string{
		"# caf\xe9\nplayer = '王芳'\n": "王芳", "player = '王芳' # caf\xe9\n": "王芳", "# 王芳\nplayer = 'M\xfcller'\n": "Müller",
	} {
		if s := Load(write(t, content)); s.Get("player") != want || s.Faults != nil {
			t.Errorf("%q gives %q, %v", content, s.Get("player"), s.Faults)
		}
	}
}
