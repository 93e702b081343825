package main

import (
	"os/exec"
	"testing"
	"time"
)

// A contender is a Minesweeper in a window of 100 by 40.
type contender struct {
	name  string
	peer  string // a program other than the arcade
	args  []string
	ready string // a word of its first frame
	flag  string // the key that sets and lifts one
}

var contenders = []contender{
	{name: "nbmines", peer: "nbmines", args: []string{"-l", "16", "-w", "30", "-m", "99"}, ready: "Flags", flag: " "},
	{name: "expert", args: []string{"play", "minesweeper", "--level=expert"}, ready: "menu", flag: "f"},
	{name: "1000x1000", args: []string{"play", "minesweeper", "--rows=1000", "--cols=1000", "--mines=206250"}, ready: "menu", flag: "f"},
}

func (c contender) home(b *testing.B) *home {
	h := newHome(b)
	h.feed("1 1\n", quickWin...) // so that there is a database to open
	if c.peer == "" {
		return h
	}
	for _, name := range []string{c.peer, "/usr/games/" + c.peer} {
		if path, err := exec.LookPath(name); err == nil {
			h.program = []string{path}
			return h
		}
	}
	b.Skip(c.peer, "is not installed")
	return nil
}

func eachContender(b *testing.B, run func(*testing.B, *home, contender)) {
	for _, c := range contenders {
		b.Run(c.name, func(b *testing.B) { run(b, c.home(b), c) })
	}
}

// These benchmarks report medians: ms is the wall time that a player waits, and
// cpu-ms is steadier on a busy machine.

func BenchmarkFirstFrame(b *testing.B) {
	eachContender(b, func(b *testing.B, h *home, c contender) { benchmarkFirstFrame(b, h, c.ready, c.args...) })
}

func benchmarkKeys(b *testing.B, s *session, keys ...string) {
	m := samples{}
	for i := 0; b.Loop(); i++ {
		s.press(m, keys[i%len(keys)])
	}
	m.add("peak-MiB", peakMiB(s.cmd.Process.Pid))
	m.report(b)
}

func BenchmarkCursorMove(b *testing.B) {
	eachContender(b, func(b *testing.B, h *home, c contender) {
		benchmarkKeys(b, h.firstFrame(samples{}, c.ready, c.args...), "l", "h")
	})
}

// BenchmarkFlag includes the arcade's saving of the move.
func BenchmarkFlag(b *testing.B) {
	eachContender(b, func(b *testing.B, h *home, c contender) {
		s := h.firstFrame(samples{}, c.ready, c.args...)
		if c.peer == "" { // the arcade lays its mines at the first click
			s.answer(func() { s.send(" \t") })
			s.settle()
		}
		benchmarkKeys(b, s, c.flag)
	})
}

func BenchmarkIdle(b *testing.B) {
	eachContender(b, func(b *testing.B, h *home, c contender) {
		s, m := h.firstFrame(samples{}, c.ready, c.args...).settle(), samples{}
		for b.Loop() {
			size := s.size()
			cpuBefore, runsBefore := s.schedule()
			time.Sleep(time.Second)
			cpu, runs := s.schedule()
			m.add("cpu-ms/s", milliseconds(cpu-cpuBefore))
			m.add("wake-ups/s", float64(runs-runsBefore))
			m.add("bytes/s", float64(s.size()-size))
		}
		m.report(b)
	})
}

// BenchmarkLargestFlood runs from the click to the result, with the deal and the saving.
func BenchmarkLargestFlood(b *testing.B) {
	h, m := newHome(b), samples{}
	for b.Loop() {
		s := h.firstFrame(samples{}, "menu", "play", "minesweeper", "--rows=1000", "--cols=1000", "--mines=1")
		s.press(m, " ", "win!")
		m.add("peak-MiB", peakMiB(s.cmd.Process.Pid))
		s.stop()
	}
	m.report(b)
}

// BenchmarkFallingPiece moves a piece to and fro, with the saving of each move.
func BenchmarkFallingPiece(b *testing.B) {
	h := newHome(b)
	h.feed("1 1\n", quickWin...) // so that there is a database to open
	s := h.firstFrame(samples{}, "menu", "play", "blocks", "--seed=1")
	benchmarkKeys(b, s, left, right)
}
