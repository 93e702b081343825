package manual

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/registry"
)

var out = flag.String("out", "", "write the pages into this `folder`")

func TestPages(t *testing.T) {
	all, err := registry.New(builtin.Games()...)
	if err != nil {
		t.Fatal(err)
	}
	pages, err := Pages(all)
	if err != nil {
		t.Fatal(err)
	}
	for name, parts := range map[string][]string{
		"arcade.6":             {`\fB--db\fP=PATH`, `\fBarcade-scores(6)`, "ARCADE_CONFIG"},
		"arcade-play.6":        {`\fBarcade-snake(6)`},
		"arcade-scores.6":      {`\fBarcade scores`, `\fB--best\fP`},
		"arcade-minesweeper.6": {`\fBarcade play minesweeper`, `--mines=99`, `right-click`, `\fB--no-guess\fP`},
	} {
		for _, part := range parts {
			if !strings.Contains(pages[name], part) {
				t.Errorf("%s lacks %s", name, part)
			}
		}
	}
	link := regexp.MustCompile(`\\fB(\S+)\(6\)`)
	for name, text := range pages {
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			if target := match[1] + ".6"; pages[target] == "" {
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

func TestTextIsNeverTakenForMarkup(t *testing.T) {
	var page strings.Builder
	c := &cobra.Command{Use: "a", Long: ".non files\n# *so* <b> C:\\fB"}
	describe(c, nil)
	if err := doc.GenMan(c, nil, &page); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`\&.non files`, `# *so* <b> C:\\fB`} {
		if !strings.Contains(page.String(), want) {
			t.Errorf("the page lacks %s:\n%s", want, &page)
		}
	}
}
