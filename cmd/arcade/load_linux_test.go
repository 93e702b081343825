package main

import (
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

var (
	loadPlayers = flag.Int("load.players", 500, "players of BenchmarkServe")
	loadKeys    = flag.Int("load.keys", 500, "their keys a second, in all")
	loadTime    = flag.Duration("load.time", 20*time.Second, "how long they play")
)

// A pastime is a game, with keys to go round and round, each of which changes the picture.
type pastime struct{ command, keys string }

var pastimes = []pastime{
	{"play minesweeper --level=expert", "flfh"},
	{"play 2048 --seed=1", "asdw"},
	{"play sudoku --level=easy", "lh"},
	{"play nonogram --level=small", "xlxh"},
	{"play freecell --level=classic", "lh"},
	{"play klondike --level=easy", "d"},
	{"play words --level=classic", "a\x7f"},
}

// A player tells when the arcade has written something.
type player struct {
	client
	wrote chan time.Time
}

func (s server) seat(login, command string) player {
	p := player{s.connect(login, command), make(chan time.Time, 1)}
	go func() {
		for buffer := make([]byte, 32<<10); ; {
			if _, err := p.screen.Read(buffer); err != nil {
				return
			}
			select {
			case p.wrote <- time.Now():
			default:
			}
		}
	}()
	<-p.wrote
	return p
}

// press returns how long the first bytes after a key take, up to a second.
func (p player) press(key string) time.Duration {
	select {
	case <-p.wrote: // a clock has ticked
	default:
	}
	pressed := time.Now()
	_, _ = io.WriteString(p.keyboard, key) // no answer comes then
	select {
	case answered := <-p.wrote:
		return max(0, answered.Sub(pressed))
	case <-time.After(time.Second):
		return time.Second
	}
}

// clog asks for whole pictures and reads none, until the server can send no more.
func (p player) clog() {
	const window = 2 << 20 // what this client takes in
	for p.socket.received.Load() < window {
		if _, err := io.WriteString(p.keyboard, "\f"); err != nil {
			return
		}
		time.Sleep(30 * time.Millisecond)
	}
}

// BenchmarkServe has its clients on the same cores as the server. Run it with -benchtime 1x.
func BenchmarkServe(b *testing.B) {
	b.Run("calm", func(b *testing.B) { benchmarkServe(b, 0, 0) })
	b.Run("troubled", func(b *testing.B) { benchmarkServe(b, 20, 10) })
}

func benchmarkServe(b *testing.B, deaf, hinting int) {
	h := newHome(b)
	h.limit = time.Hour
	arcade := h.serve("--max-players=10000")
	var everyone []player
	for i := range *loadPlayers {
		everyone = append(everyone, arcade.seat(fmt.Sprint("p", i), pastimes[i%len(pastimes)].command))
	}
	for i := range hinting {
		everyone = append(everyone, arcade.seat(fmt.Sprint("hinted", i), "play spider --level=hard"))
	}
	var playing sync.WaitGroup
	for i := range deaf {
		p := player{client: arcade.connect(fmt.Sprint("deaf", i), pastimes[0].command)}
		everyone = append(everyone, p)
		playing.Go(p.clog)
	}
	playing.Wait()
	begin := time.Now().Add(5 * time.Second) // for the last deals to end
	end := begin.Add(*loadTime)
	// repeat presses keys at a pace until the end.
	repeat := func(first time.Time, pace time.Duration, press func(turn int)) {
		playing.Go(func() {
			for turn := 0; time.Now().Before(end); turn++ {
				time.Sleep(time.Until(first.Add(time.Duration(turn) * pace)))
				press(turn)
			}
		})
	}
	for _, p := range everyone[*loadPlayers+hinting:] {
		repeat(time.Now(), 30*time.Millisecond, func(int) { _, _ = io.WriteString(p.keyboard, "\f") })
	}
	for _, p := range everyone[*loadPlayers:][:hinting] {
		repeat(begin, 30*time.Millisecond, func(turn int) { p.press([]string{"t", "t", "u"}[turn%3]) }) // ask, play it, take it back
	}
	waits := make([][]time.Duration, *loadPlayers)
	gap := time.Second / time.Duration(*loadKeys)
	for i := range waits {
		keys := strings.Split(pastimes[i%len(pastimes)].keys, "")
		repeat(begin.Add(time.Duration(i)*gap), time.Duration(len(waits))*gap, func(turn int) {
			waits[i] = append(waits[i], everyone[i].press(keys[turn%len(keys)]))
		})
	}
	time.Sleep(time.Until(begin))
	cpuBefore, _ := arcade.schedule()
	playing.Wait()
	cpu, _ := arcade.schedule()
	all := slices.Sorted(slices.Values(slices.Concat(waits...)))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(all))/time.Since(begin).Seconds(), "keys/s")
	b.ReportMetric(milliseconds(all[len(all)/2]), "median-ms")
	b.ReportMetric(milliseconds(all[len(all)*99/100]), "p99-ms")
	b.ReportMetric((cpu-cpuBefore).Seconds()/time.Since(begin).Seconds(), "cores")
	b.ReportMetric(milliseconds(cpu-cpuBefore)/float64(len(all)), "cpu-ms/key")
	b.ReportMetric(peakMiB(arcade.cmd.Process.Pid)*1.048576/float64(len(everyone)), "MB/player")
	for _, p := range everyone {
		_ = p.Close() // the server may have been first
	}
	eventually(b, "all to leave", func() bool { return strings.Count(arcade.raw(), "msg=visit") == len(everyone) })
	b.ReportMetric(float64(arcade.goroutinesOfVisits()), "goroutines-left")
}

// goroutinesOfVisits ends the server with a dump of its goroutines, and counts those that visits have left.
func (s server) goroutinesOfVisits() (count int) {
	time.Sleep(time.Second)
	s.signal(syscall.SIGQUIT)
	s.wait()
	for _, stack := range strings.Split(s.raw(), "\ngoroutine ")[1:] {
		_, creator, started := strings.Cut(stack, "\ncreated by ")
		if started && !strings.Contains(stack, "followOwner") && !strings.Contains(stack, ".Tend(") && !slices.ContainsFunc([]string{"runtime.", "os/signal.", "database/sql."}, func(own string) bool { return strings.HasPrefix(creator, own) }) {
			s.Log(stack)
			count++
		}
	}
	return count
}
