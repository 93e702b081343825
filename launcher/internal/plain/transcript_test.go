package plain

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the transcripts from their typed lines")

// Each transcript is a dialogue from the menu. Its lines that start with "> " are typed.
func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("there are no transcripts")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			a := newArcade(t)
			if strings.HasSuffix(path, ".zh.txt") {
				a.lang = "zh"
			}
			want, err := os.ReadFile(path)
			a.must(err)
			var typed []string
			for line := range strings.SplitSeq(string(want), "\n") {
				if line, ok := strings.CutPrefix(line, "> "); ok {
					typed = append(typed, line)
				}
			}
			if got := a.menu(typed...); *update {
				a.must(os.WriteFile(path, []byte(got), 0o600))
			} else if got != string(want) {
				t.Errorf("the dialogue is now:\n%s", got)
			}
		})
	}
}
