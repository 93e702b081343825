package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// samples collects a benchmark's figures by unit.
type samples map[string][]float64

func (m samples) add(unit string, value float64) { m[unit] = append(m[unit], value) }

// report gives each figure's median. It drops the time per loop, most of which is waiting.
func (m samples) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for unit, values := range m {
		slices.Sort(values)
		b.ReportMetric(values[len(values)/2], unit)
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// peakMiB returns a living process's peak resident size, or 0. The figure that
// wait reports is no use, since it may be the parent's.
func peakMiB(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	return float64(lastNumber(`VmHWM:\s*(\d+)`, string(status), 0)) / 1024
}

// schedule sums the CPU time of the process's threads, and how often they ran.
func (s *session) schedule() (cpu time.Duration, runs int) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.cmd.Process.Pid))
	must(s, err)
	for _, thread := range threads {
		fields := strings.Fields(s.read(thread))
		nanoseconds, _ := strconv.ParseInt(fields[0], 10, 64)
		turns, _ := strconv.Atoi(fields[2])
		cpu, runs = cpu+time.Duration(nanoseconds), runs+turns
	}
	return cpu, runs
}

// firstFrame starts a program in a window of 100 by 40, and measures up to the
// last byte of the frame that holds a word.
func (h *home) firstFrame(m samples, word string, args ...string) *session {
	s := h.startOn(nil, 100, 40, args...).see(word)
	m.add("ms", milliseconds(s.quietFor(20*time.Millisecond).Sub(s.started)))
	cpu, _ := s.schedule()
	m.add("cpu-ms", milliseconds(cpu))
	m.add("peak-MiB", peakMiB(s.cmd.Process.Pid))
	return s
}

// press measures from a key to the last byte of the frame that answers it,
// which is the first to hold the given words.
func (s *session) press(m samples, key string, words ...string) {
	size := s.size()
	cpuBefore, _ := s.schedule()
	pressed := time.Now()
	s.answer(func() { s.send(key) })
	if len(words) > 0 {
		s.see(words...)
	}
	m.add("ms", milliseconds(s.quietFor(3*time.Millisecond).Sub(pressed)))
	cpu, _ := s.schedule()
	m.add("cpu-ms", milliseconds(cpu-cpuBefore))
	m.add("bytes", float64(s.size()-size))
}

// stop lets the program close its files, so that the next start is an ordinary one.
func (s *session) stop() {
	s.signal(syscall.SIGTERM)
	s.wait()
	s.kill()
}

func benchmarkFirstFrame(b *testing.B, h *home, word string, args ...string) {
	m := samples{}
	for b.Loop() {
		h.in(b).firstFrame(m, word, args...).stop()
	}
	m.report(b)
}

// in returns the same home for use in a sub-benchmark.
func (h *home) in(b *testing.B) *home {
	changed := *h
	changed.TB = b
	return &changed
}

// measure runs a command whose output is dropped. Its memory is sampled, so a
// run too short for that gets no figure.
func (h *home) measure(m samples, args ...string) {
	const interval = 20 * time.Millisecond
	var stderr strings.Builder
	cmd := h.command(args...)
	cmd.Stderr = &stderr
	began := time.Now()
	must(h, cmd.Start())
	done, peak := make(chan error), 0.0
	go func() { done <- cmd.Wait() }()
	for {
		select {
		case <-time.After(interval):
			peak = max(peak, peakMiB(cmd.Process.Pid))
		case err := <-done:
			if err != nil {
				h.Fatal(err, stderr.String())
			}
			m.add("ms", milliseconds(time.Since(began)))
			m.add("cpu-ms", milliseconds(cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()))
			if time.Since(began) > 3*interval {
				m.add("peak-MiB", peak)
			}
			return
		}
	}
}
