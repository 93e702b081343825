//go:build unix

package main

import (
	"encoding/csv"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode"
)

func isControl(char rune) bool { return unicode.IsControl(char) && char != '\n' }

func TestOddNamesAndTitlesStayText(t *testing.T) {
	for _, c := range []struct{ name, text, shows string }{
		{"quotes", `O'Hara, "Bo"`, `O'Hara, "Bo"`},
		{"SQL", `'; DROP TABLE x`, `'; DROP TABLE x`},
		{"format", `100%s %d\n`, `100%s %d\n`},
		{"Chinese", "李小龙", "李小龙"},
		{"formula", "=SUM(A1)", "=SUM(A1)"},
		{"escape codes", "Eve\x1b[?6h\x1b]0;x\a", "Eve"},
		{"8-bit controls", "Eve\u009b?6h\r\n\tx", "Eve"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			h := newHome(t).with("ARCADE_PLAYER=" + c.text)
			h.feed("1 1\n", quickWin...)
			// An import can bring any title, line breaks included.
			titled := h.export()[0]
			titled.UID, titled.Title = strings.Repeat("0", len(titled.UID)), c.text
			line, err := json.Marshal(titled)
			must(t, err)
			h.feed(string(line), "import", "-")

			for _, args := range []string{"scores", "scores --best", "scores --stats", "scores --format=csv", "scores --format=json", "export", "replay 2", "play"} {
				if output := h.run(strings.Fields(args)...); strings.ContainsFunc(strings.ReplaceAll(output, "\r\n", "\n"), isControl) {
					t.Errorf("%s prints a control character: %q", args, output)
				}
			}
			table := strings.Split(h.run("scores"), "\n")
			expect(t, table[1], "won", c.shows)
			expect(t, table[2], "won")
			expect(t, table[4], "for "+c.shows)
			checkCSV(t, h.run("scores", "--format=csv"), c.shows)
			l, plain := h.scores(), c.text == c.shows
			if l.Total != 2*quickPoints || plain && (l.Player != c.text || l.Rounds[0].Title != c.text) {
				t.Errorf("JSON holds %+v", l)
			}

			s := h.start().see("Welcome, "+c.shows).atMenu().send("@").see("1 "+c.shows).send("qi").see("Minesweeper "+c.shows, "History")
			s.send(enter).see("play/pause", c.shows).quit() // which would find mode 6 on

			board := h.write("board.txt", "By "+strings.ReplaceAll(c.text, "\r\n", "")+" too\n*..\n...\n...\n")
			fromFile := h.start("play", "minesweeper", "--file", board).see(c.shows).atBoard()
			fromFile.quit()
			if sent := s.raw() + fromFile.raw(); strings.Contains(sent, "\x1b]0;x") || strings.Contains(sent, "\u009b") {
				t.Errorf("an escape code reached the terminal: %q", sent)
			}
		})
	}
}

func checkCSV(t *testing.T, text, shows string) {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if must(t, err); len(rows) != 3 {
		t.Fatalf("want a heading and two rounds:\n%s", text)
	}
	if strings.HasPrefix(shows, "=") {
		shows = "'" + shows
	}
	for _, column := range []string{"player", "title"} {
		if cell := rows[1][slices.Index(rows[0], column)]; !strings.HasPrefix(cell, shows) {
			t.Errorf("the %s is %q, want %q", column, cell, shows)
		}
	}
}
