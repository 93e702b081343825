//go:build unix

package main

import (
	"strings"
	"testing"
)

func TestTheOriginalsDialogue(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"as typed":         "1\n9 9\n10\n5 5\n",
		"a number a line":  "1\n9\n9\n10\n5\n5\n",
		"on one line":      "1 9 9 10 5 5",
		"commas and CRLF":  " 1 \r\n9,9\r\n10\r\n5 ,  5\r\n",
		"Chinese keyboard": "１\n９，９\n１０\n５　５\n",
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			expect(t, h.feed(script, "play"), "Points: 0", "1 Minesweeper", "1 2 3 4 5 6 7 8 9 1 * * * * * * * * * 2 *", "The round is kept")
			if r := h.export()[0]; r.Outcome != "unfinished" || !strings.HasSuffix(r.Moves[0], " open 5 5") || h.onlyRound().Level != "beginner" {
				t.Errorf("stored %+v", r)
			}
		})
	}
}

func TestOnePointIsSingular(t *testing.T) {
	t.Parallel()
	expect(t, newHome(t).feed("1\n3 3\n0\n2 2\n", "play"), "You earn 1 point. Your total is 1.")
}

func TestADialogueToAWinAndALoss(t *testing.T) {
	t.Parallel()
	h := newHome(t).with("LANG=zh_CN.UTF-8")
	s := h.pipe("play").see("积分：0", "扫雷").send("1\n9 9\n10\n5 5\n")
	eventually(t, "the first move", func() bool { return len(h.scores().Rounds) == 1 })
	for _, c := range h.twinOfLatest().sweep() {
		s.send(lines(c.String()))
	}
	s.see("雷 地", "积分：47").send("1\n9 9\n10\n5 5\n")
	eventually(t, "the next round", func() bool { return len(h.scores().Rounds) == 2 })
	s.send(lines(h.twinOfLatest().mines()[0].String(), "q")).ends()
	if l := h.scores(); l.Total != 47 || l.Rounds[0].Outcome != "lost" || strings.Count(s.text(), "积分：47") < 2 {
		t.Errorf("stored %+v after:\n%s", l, tail(s.text()))
	}
}

func TestBadLinesGetOneMessageAndTheSameQuestion(t *testing.T) {
	t.Parallel()
	steps := strings.SplitAfter(quickWinFromMenu, "\n")
	const game, size, mines, move = 0, 1, 2, 3
	megabyte := strings.Repeat("7", 1<<20)
	for _, c := range []struct {
		step       int
		line, says string
	}{
		{game, "abc", `no game "abc"`},
		{game, "0", "no game 0"},
		{game, "99", "no game 99"},
		{game, megabyte, "long"},
		{size, "a b", `not "a"`},
		{size, "0 3", `from 1 to 1000, not "0"`},
		{size, "-3 3", `from 1 to 1000, not "-3"`},
		{size, "1001 3", `not "1001"`},
		{size, "99999999999999999999 3", "from 1 to 1000"},
		{size, megabyte, "long"},
		{mines, "many", `not "many"`},
		{mines, "-1", `not "-1"`},
		{mines, "9", "at most 8, not 9"},
		{move, "x y", "not a move"},
		{move, "0 1", "row 0 is out of range"},
		{move, "1 4", "column 4 is out of range"},
		{move, "-1 1", "out of range"},
		{move, "deal aaaaaaaa", "not a move"},
		{move, "\x00\xff\x1b[31m", "not a move"},
		{move, megabyte, "long"},
	} {
		script := strings.Join(steps[:c.step], "") + c.line + "\n" + strings.Join(steps[c.step:], "")
		output := newHome(t).feed(script, "play")
		expect(t, output, c.says, pointsLine(quickPoints))
		if strings.Count(output, "Sorry") != 1 || len(output) > 4000 || strings.Contains(output, escape) {
			t.Errorf("%.20q: want one short, plain refusal, got:\n%s", c.line, tail(output))
		}
	}
}

func TestInputMayEndAtAnyQuestion(t *testing.T) {
	t.Parallel()
	for end := range len(quickWinFromMenu) - len("1\n") {
		h := newHome(t)
		if output := h.feed(quickWinFromMenu[:end], "play"); len(output) > 4000 || len(h.scores().Rounds) != 0 {
			t.Errorf("after %q, a round is stored or the output runs on:\n%s", quickWinFromMenu[:end], tail(output))
		}
	}
	expect(t, newHome(t).under(`exec "$@" <&-`).run("play"), "Points: 0")
}

func TestBadArgumentsGetOneLine(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	for args, says := range map[string]string{
		"play minesweeper --rows abc":                  "abc",
		"play minesweeper --rows 0":                    "1 to 1000",
		"play minesweeper --cols -4":                   "1 to 1000",
		"play minesweeper --rows 3 --cols 3 --mines 9": "at most 8",
		"play minesweeper --level exprt":               "expert",
		"play snkae":                                   "snake",
		"scores --format xml":                          "csv",
		"scroes":                                       "scores",
	} {
		expect(t, h.refused(2, strings.Fields(args)...), says)
	}
	expect(t, h.refused(1, "play", "--resume", "7"), "no round 7")
	expect(t, h.refused(1, "play", "--file", "absent.txt"), "absent.txt", "no such file")
}

func TestBadTypedMovesOnTheScreenChangeNothing(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	s := h.start(quickWin...).atBoard()
	s.send(typed("a b")).see("is not a move")
	s.send(typed("0 1")).see("Row 0 is out of range")
	s.send(typed("1 4")).see("Column 4 is out of range")
	s.send(typed("3 3")).see("You win!").quit()
	if r := h.onlyRound(); r.Moves != 1 {
		t.Errorf("stored %+v, want one move", r)
	}
}

func TestLineModeOnATerminal(t *testing.T) {
	for name, c := range map[string]struct{ term, flag, leave string }{
		"asked for":    {"xterm-256color", "--plain", ctrlC},
		"dumb":         {"dumb", "--plain=false", ctrlD},
		"unknown TERM": {"no-such-terminal", "--plain=false", "q\n"},
		"no TERM":      {"", "--plain=false", ctrlD},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newHome(t).with("TERM="+c.term).start("play", c.flag).see("Points: 0")
			s.send(quickWinFromMenu).see("You won!", pointsLine(quickPoints)).send(c.leave).ends()
			if strings.Contains(s.raw(), escape) {
				t.Errorf("escape codes in %q", s.raw())
			}
		})
	}
}

func TestTheMenuUndoesOrRetriesALoss(t *testing.T) {
	t.Parallel()
	for _, word := range []string{"undo", "retry"} {
		h := newHome(t)
		// Of the 999,991 cells outside the opening all but one are mines, so 1 1 loses.
		output := h.feed("undo\n1 1000 1000 999990 500 500\n1 1\n"+word+"\n1 1\n", "play")
		expect(t, output, "no round has just ended", "You lost.", "Type undo or retry", "round is practice", "Practice earns 0 points")
		if rounds := h.export(); len(rounds) != 2 || rounds[0].Outcome != "lost" {
			t.Errorf("after %s there are %d rounds", word, len(rounds))
		}
	}
}
