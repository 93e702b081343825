package settings

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestSetRewritesOneLine(t *testing.T) {
	for _, test := range []struct {
		before, name string
		value        any
		after        string
	}{
		{"", "theme", "dark", "theme = \"dark\"\n"},
		{"", "keys.undo", "z", "[keys]\nundo = \"z\"\n"},
		{"# Mine\n  Theme  = 'a#b'  # why\n", "theme", "dark", "# Mine\n  Theme  = \"dark\"  # why\n"},
		{"theme='a'\n", "theme", "dark", "theme=\"dark\"\n"},
		{"theme = dark # why\n", "theme", "dark", "theme = \"dark\" # why\n"},
		{"theme = 'a'\ntheme = 'b'\n", "theme", "c", "theme = \"c\"\ntheme = 'b'\n"},
		{"theme = 'a'\n\n# Keys\n[keys]\n", "quiet", true, "theme = 'a'\nquiet = true\n\n# Keys\n[keys]\n"},
		{"[keys]\nfaster = [\n'=',\n'+',\n]\n", "keys.undo", "z", "[keys]\nfaster = [\n'=',\n'+',\n]\nundo = \"z\"\n"},
		{"[keys]\nundo = [\n'z',\n]\nhint = 'x'\n", "keys.undo", nil, "[keys]\nhint = 'x'\n"},
		{"keys.hint = 'x'\n", "keys.undo", "z", "keys.hint = 'x'\nkeys.undo = \"z\"\n"},
		{"# caf\xe9\nplayer = '王芳' # \xe9\n", "theme", "dark", "# caf\xe9\nplayer = '王芳' # \xe9\ntheme = \"dark\"\n"},
		{"\ufeff[keys]\r\nundo\u00a0= 'z'", "theme", "dark", "\ufefftheme = \"dark\"\r\n[keys]\r\nundo\u00a0= 'z'"},
		{"\n\nquiet = true\rtheme = 'a' # \xe9", "theme", "dark", "\n\nquiet = true\rtheme = \"dark\" # \xe9"},
		{"quiet = true", "theme", "dark", "quiet = true\ntheme = \"dark\"\n"},
		{"keys = {\n  undo = 'z',\n}\n", "theme", "dark", "keys = {\n  undo = 'z',\n}\ntheme = \"dark\"\n"},
		{"player = '''\ntheme = 1\n[a]'''\n", "theme", "dark", "player = '''\ntheme = 1\n[a]'''\ntheme = \"dark\"\n"},
	} {
		path := write(t, test.before)
		err := Load(path).Set(test.name, test.value)
		if got, _ := os.ReadFile(path); err != nil || string(got) != test.after {
			t.Errorf("setting %s in %q gives %q, %v; want %q", test.name, test.before, got, err, test.after)
		}
	}
}

func TestEditsReadBackAndKeepComments(t *testing.T) {
	path := write(t, "")
	names := []string{"theme", "player", "keys.undo", "keys.hint", "games.2048.keys.up", "games.pit.glow", "games.pit.keys.step"}
	layouts := []string{
		"# one\n# two\n",
		"# one\ntheme = 'dark'\n\n[keys] # two\nfaster = [\n  '=',\n  '[',\n]\n\n[games.pit.keys]\nmark = 'm'\n",
		"keys.faster = '+' # one\n[games]\npit.keys.mark = 'm'\n# two",
		"# one\r\n[games.pit]\r\nkeys.mark = 'm' # two\r\n",
	}
	rapid.Check(t, func(t *rapid.T) {
		if err := os.WriteFile(path, []byte(rapid.SampledFrom(layouts).Draw(t, "layout")), 0o600); err != nil {
			t.Fatal(err)
		}
		s := Load(path)
		want := maps.Clone(s.values)
		for range 6 {
			name := rapid.SampledFrom(names).Draw(t, "name")
			var value any
			if delete(want, name); rapid.IntRange(0, 3).Draw(t, "kind") > 0 {
				want[name] = rapid.StringOfN(rapid.RuneFrom([]rune("a #=[]\"'\\\n\x1b雷")), 0, 5, -1).Draw(t, "value")
				value = want[name]
			}
			err := s.Set(name, value)
			content, _ := os.ReadFile(path)
			read := Load(path)
			if err != nil || read.Faults != nil || !maps.Equal(read.values, want) || !maps.Equal(s.values, want) {
				t.Fatalf("%v %v: the file\n%s\nreads as %q, want %q", err, read.Faults, content, read.values, want)
			}
			if !strings.Contains(string(content), "# one") || !strings.Contains(string(content), "# two") {
				t.Fatalf("a comment is gone:\n%s", content)
			}
		}
	})
}

func TestAValueHoldsEvenIfItCannotBeWritten(t *testing.T) {
	for path, want := range map[string]string{
		write(t, "\nkeys = {hint = 'x'}\n"): "line 2: this setting is part of an inline table",
		t.TempDir():                         "read",
	} {
		s := Load(path)
		if err := s.Set("keys.undo", "z"); err == nil || !strings.Contains(err.Error(), want) || s.Get("keys.undo") != "z" {
			t.Errorf("error %v, value %q", err, s.Get("keys.undo"))
		}
	}
}

func TestSetKeepsLinksModesAndOthersEdits(t *testing.T) {
	target, link := write(t, ""), filepath.Join(t.TempDir(), "link.toml")
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	s := Load(link)
	for _, err := range []error{os.WriteFile(target, []byte("quiet = true\n"), 0o600), os.Chmod(target, 0o644), s.Set("theme", "dark")} {
		if err != nil {
			t.Fatal(err)
		}
	}
	info, err := os.Stat(target)
	if read := Load(target); err != nil || info.Mode().Perm() != 0o644 || read.Get("quiet")+read.Get("theme") != "truedark" {
		t.Errorf("%v, %v, %q", err, info.Mode(), read.values)
	}
}
