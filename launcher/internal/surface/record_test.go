package surface

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the records")

// check compares lines, each of them a promise, with those in a file of the api folder.
func check(t *testing.T, file string, lines []string) {
	t.Helper()
	path := filepath.Join("../../../docs/api", file)
	slices.Sort(lines)
	if *update {
		if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(text), func(char rune) bool { return char == '\n' || char == '\r' })
	if broken := without(recorded, lines); len(broken) > 0 {
		t.Errorf("docs/api/%s promises these, which are gone or changed; that breaks whoever uses them:\n%s", file, strings.Join(broken, "\n"))
	}
	if added := without(lines, recorded); len(added) > 0 {
		t.Errorf("docs/api/%s lacks these; if they are to be kept for good, run make api:\n%s", file, strings.Join(added, "\n"))
	}
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}
