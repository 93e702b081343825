package manual

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/registry"
)

var out = flag.String("out", "", "write the pages into this `folder`")

func TestPages(t *testing.T) {
	all, err := registry.New(builtin.Games()...)
	if err != nil {
		t.Fatal(err)
	}
	date := time.Now()
	if seconds, err := strconv.ParseInt(os.Getenv("SOURCE_DATE_EPOCH"), 10, 64); err == nil {
		date = time.Unix(seconds, 0)
	}
	pages := Pages(all, date.UTC())

	for name, parts := range map[string][]string{
		"arcade.6":             {`\fB\-\-db\fR \fIPATH\fR`, `\fBscores\fR`, `.BR arcade\-snake (6)`},
		"arcade-scores.6":      {".B arcade scores", `\fB\-\-best\fR`},
		"arcade-minesweeper.6": {".B arcade play minesweeper", `\-\-mines=99`, `right\-click`, `\fB\-\-no\-guess\fR`},
	} {
		for _, part := range parts {
			if !strings.Contains(pages[name], part) {
				t.Errorf("%s lacks %s", name, part)
			}
		}
	}
	link := regexp.MustCompile(`(?m)^\.BR (\S+) \(6\)`)
	for name, text := range pages {
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			if target := strings.ReplaceAll(match[1], `\`, "") + ".6"; pages[target] == "" {
				t.Errorf("%s refers to %s, which does not exist", name, target)
			}
		}
		if *out != "" {
			if err := os.WriteFile(filepath.Join(*out, name), []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestTextIsNeverTakenForRoff(t *testing.T) {
	for text, want := range map[string]string{
		".non files":  `\&.non files`,
		"'tis --so":   `\(aqtis \-\-so`,
		`C:\fB ~/"x"`: `C:\efB \(ti/\(dqx\(dq`,
		"3×3":         `3\[u00D7]3`,
	} {
		if got := escape(text); got != want {
			t.Errorf("%s became %s, want %s", text, got, want)
		}
	}
}
