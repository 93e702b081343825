//go:build unix

package main

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/encoding/simplifiedchinese"
)

func TestPoorTerminalsGetAGameThatWorks(t *testing.T) {
	for _, c := range []struct {
		env           string
		colors, ascii bool
	}{
		{"TERM=xterm-256color", true, false},
		{"NO_COLOR=1", false, false},
		{"LANG=C", true, true},
		{"LC_ALL=POSIX", true, true},
		{"LANG=en_US.ISO-8859-1", true, true},
		{"TERM=vt100", false, true},
		{"TERM=linux", true, true},
		{"TERM=screen", true, false},
	} {
		t.Run(c.env, func(t *testing.T) {
			t.Parallel()
			h := newHome(t).with(c.env)
			w, args := seeded(t, "minesweeper", nil, 1)
			w.play("open 5 5")
			s := h.start(args...).atBoard().send(typed("5 5"), typed("flag "+w.mines()[0].String())).see("Mines 9")
			if c.ascii {
				s.see("F")
			}
			for _, cell := range w.sweep() {
				s.send(typed(cell.String()))
			}
			s.see("You win!", "Points +47").send("q").atMenu()
			if strings.Contains(s.text(), "??") {
				t.Errorf("characters are lost in:\n%s", s.text())
			}
			s.quit()
			if s.screen.colored != c.colors {
				t.Errorf("colour: %v, want %v", s.screen.colored, c.colors)
			}
			if ascii := utf8.RuneCountInString(s.raw()) == len(s.raw()) && utf8.ValidString(s.raw()); ascii != c.ascii {
				t.Errorf("all ASCII: %v, want %v", ascii, c.ascii)
			}
		})
	}
}

func TestWithoutColorTheCursorAndCoveredCellsShow(t *testing.T) {
	t.Parallel()
	h := newHome(t).with("NO_COLOR=1")
	s := h.start("play", "minesweeper", "--file", h.write("board.txt", ".....\n.....\n*****\n.....\n.....\n")).atBoard()
	at := s.locate()
	s.send(typed("1 1"), cursorTo(cellAt(5, 1)), "f", right).see("Mines 4").settle()
	look := func(row, col int) cell {
		p := at(cellAt(row, col))
		return locked(s, func() cell { return s.screen.cells[p.y][p.x] })
	}
	looks := map[cell]bool{look(1, 3): true, look(2, 3): true, look(4, 4): true, look(5, 1): true, look(5, 2): true}
	if len(looks) != 5 {
		t.Errorf("a zero, a number, a covered cell, a flag and the cursor look like %v:\n%s", looks, s.text())
	}
}

func TestAGBKLocaleGetsChineseInGBK(t *testing.T) {
	t.Parallel()
	h := newHome(t).with("LANG=zh_CN.GBK")
	gbk := func(text string) string {
		encoded, err := simplifiedchinese.GBK.NewEncoder().String(text)
		must(t, err)
		return encoded
	}
	if output := h.feed(gbk("１\n３，３\n８\n１　１\n"), "play"); !strings.Contains(output, gbk("积分：10")) {
		t.Errorf("line mode printed %q", output)
	}
	s := h.start()
	s.until("the menu", func() bool { return strings.Contains(s.raw(), gbk("扫")) && strings.Contains(s.raw(), gbk("蛇")) })
	s.quit()
}

func TestBoxesLineUpInChinese(t *testing.T) {
	t.Parallel()
	s := newHome(t).with("LANG=zh_CN.UTF-8").start().see("积分：0", "贪吃蛇").send("1").see("初级", "返回")
	edges := map[int]int{}
	for line := range strings.Lines(s.text()) {
		if line = strings.TrimRight(line, " \n"); strings.ContainsAny(line, "╮│╯") {
			edges[uniseg.StringWidth(line)]++
		}
	}
	if len(edges) != 1 {
		t.Errorf("the box's right edge is in the columns %v:\n%s", edges, s.text())
	}
	s.quit()
}

func TestABinaryWithoutCgoSaysSo(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.program = []string{h.path("arcade")}
	must(t, build(h.program[0], "CGO_ENABLED=0"))
	says := []string{"without cgo", "install a C compiler", "CGO_ENABLED=1"}
	expect(t, h.refused(1, "scores"), says...)
	expect(t, h.try(quickWinFromMenu, "play").stdout, append(says, "Nothing is being saved", "You won!")...)
}

// A terminal in another encoding than the locale's sends such bytes for é, or for Alt with a key.
func TestBytesThatAreNoTextAreIgnored(t *testing.T) {
	t.Parallel()
	for _, locale := range []string{"en_US.UTF-8", "C", "zh_CN.GBK"} {
		t.Run(locale, func(t *testing.T) {
			s := newHome(t).with("LANG="+locale, "ARCADE_LANG=en").start(expert...).atBoard()
			s.send("\xe9hh\xff\x80hhhh", "f").see("Mines 98").quit()
		})
	}
}
