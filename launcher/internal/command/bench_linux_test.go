package command

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/archive"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// measure benchmarks one command line, after calling prepare each time.
func measure(b *testing.B, name string, prepare func(), args ...string) {
	b.Run(name, func(b *testing.B) {
		var cpu time.Duration
		peak := 0
		for b.Loop() {
			prepare()
			var stderr strings.Builder
			child := process(b, args...)
			child.Stderr = &stderr
			if err := child.Run(); err != nil {
				b.Fatal(err, stderr.String())
			}
			kib, err := strconv.Atoi(strings.Fields(stderr.String())[0])
			if err != nil {
				b.Fatal(stderr.String())
			}
			cpu, peak = cpu+child.ProcessState.UserTime()+child.ProcessState.SystemTime(), max(peak, kib)
		}
		b.ReportMetric(cpu.Seconds()*1000/float64(b.N), "cpu-ms/op")
		b.ReportMetric(float64(peak)/1024, "peak-MiB")
	})
}

// BenchmarkHistory works on rounds of 100 moves. The rest needs import to have run.
func BenchmarkHistory(b *testing.B) {
	for _, rounds := range []int{1, 10_000, 100_000} {
		b.Run(strconv.Itoa(rounds), func(b *testing.B) {
			m := newMachine(b)
			m.app("", nil, nil)
			path := writeHistory(m, rounds)
			measure(b, "import", func() { _ = os.Remove(m.path("arcade.db")) }, "import", path)
			measure(b, "export", func() {}, "export")
			measure(b, "scores", func() {}, "scores")
			measure(b, "stats", func() {}, "scores", "--stats")
			measure(b, "all-as-csv", func() {}, "scores", "--limit", "0", "--format", "csv")
		})
	}
}

func writeHistory(m *machine, rounds int) string {
	file, err := os.Create(m.path("history.jsonl"))
	if err != nil {
		m.Fatal(err)
	}
	defer file.Close()
	journal := storage.Journal{Round: climbed("99", storage.Won, 0, 990), Moves: []storage.Move{{Text: "1", By: 1}}}
	for i := range 99 {
		journal.Moves = append(journal.Moves, storage.Move{Text: "step", At: time.Duration(i) * 345 * time.Millisecond})
	}
	out, r := bufio.NewWriter(file), &journal.Round
	for i := range rounds {
		random := round.Chance(1, i)
		r.UID, r.Puzzle = fmt.Sprintf("%016x%016x", random.Uint64(), random.Uint64()), fmt.Sprintf("%024x", random.Uint64())
		r.Score, r.Started = 99, time.Unix(1.7e9+int64(i)*60, 0)
		_, _ = out.Write(archive.Append(out.AvailableBuffer(), journal)) // Flush reports a failure
	}
	if err := out.Flush(); err != nil {
		m.Fatal(err)
	}
	return file.Name()
}

// BenchmarkOverhead shows what the commands add to a game that does next to nothing.
func BenchmarkOverhead(b *testing.B) {
	m := newMachine(b)
	m.app("", nil, nil)
	measure(b, "generate-1000000", func() {}, "generate", "climb", "--count", "1000000")
	measure(b, "autoplay-100000", func() {}, "autoplay", "climb", "--games", "100000")
	for _, count := range []int{10_000, 100_000} {
		list := m.file("list", strings.Repeat("climb 1\n", count))
		measure(b, fmt.Sprint("analyze-", count), func() {}, "analyze", list, "--format", "json")
	}
}

// BenchmarkStart builds the commands and parses a line, as every start of a game does.
func BenchmarkStart(b *testing.B) {
	m := newMachine(b, builtin.Games()...)
	a := m.app("", io.Discard, io.Discard)
	a.args = []string{"play", m.games[0].ID, "--seed", "1"}
	for b.Loop() {
		command, rest, err := a.root().Find(a.args)
		if err != nil || command.ParseFlags(rest) != nil {
			b.Fatal(command, err)
		}
	}
}
