package reversi

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
	"github.com/arcade/arcade/games/internal/duel/dueltest"
	"github.com/arcade/arcade/games/internal/playtest"
	"github.com/arcade/arcade/games/reversi/internal/board"
)

// beginner plays as children do: a corner if there is one, and else the most discs.
func beginner() *dueltest.Player {
	return &dueltest.Player{Name: "beginner", Choose: func(_ testing.TB, state games.State, rng *rand.Rand) string {
		p := state.(*round).position
		moves := slices.Collect(p.Moves().All())
		rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		gain := func(s board.Square) int { return p.Flips(s).Len() + 64*(s.Set()&board.Corners).Len() }
		return slices.MaxFunc(moves, func(a, b board.Square) int { return gain(a) - gain(b) }).String()
	}}
}

func BenchmarkLevels(b *testing.B) { dueltest.Ladder(b, New(), beginner()) }

func BenchmarkDeals(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		if _, err := dealOpening(b.Context(), rng); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkFFO(b *testing.B) {
	for _, name := range []string{"1-19", "40-44"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(playtest.Millis(playtest.Spent(func() { checkFFO(b, name) })), "cpu-ms")
			}
		})
	}
}

var (
	openings   = flag.Int("openings", 10, "how many openings BenchmarkRhino plays, each with both colours")
	rhinoLevel = flag.Int("rhino", 3, "GRhino's level; at 5 it takes minutes a game")
)

// BenchmarkRhino plays the expert against GRhino, from dealt openings.
func BenchmarkRhino(b *testing.B) {
	for b.Loop() {
		expert, score := dueltest.Computer(duel.Expert), 0.0
		for i := range 2 * *openings {
			transcript, _ := dealOpening(b.Context(), rand.New(rand.NewPCG(uint64(i/2), 7)))
			seat := black + i%2
			r := playRhino(b, *rhinoLevel, expert, seat, transcript)
			score += dueltest.Score(r.Status().Winner, seat)
			fmt.Printf("%s: expert %d, GRhino %d\n", transcript, r.discs(seat).Len(), r.discs(duel.Other(seat)).Len())
		}
		b.ReportMetric(score/float64(2**openings), "%score")
		expert.ReportTimes(b)
	}
}

func playRhino(b *testing.B, level int, expert *dueltest.Player, seat int, opening string) *round {
	ask, stop := startRhino(b, level)
	defer stop()
	ask("boardsize 8")
	ask("clear_board")
	r, rng := newRound(duel.Setup{Level: duel.Expert}), rand.New(rand.NewPCG(1, 1))
	for r.Status().Phase == games.Playing {
		var move string
		colour := discTile(r.turn, false).Words
		switch {
		case opening != "":
			move, opening = opening[:2], opening[2:]
			ask("play " + colour + " " + move)
		case r.turn == seat:
			move = expert.Move(b, r, rng)
			ask("play " + colour + " " + move)
		default:
			move = ask("genmove " + colour)
		}
		if err := r.Play(move); err != nil {
			b.Fatalf("%s: %v", move, err)
		}
	}
	return r
}

// startRhino returns a function that sends a command and returns the answer.
func startRhino(b *testing.B, level int) (ask func(string) string, stop func()) {
	path, err := exec.LookPath("gtp-rhino")
	if err != nil {
		if path, err = exec.LookPath("/usr/games/gtp-rhino"); err != nil {
			b.Skip("gtp-rhino is not installed")
		}
	}
	peer := exec.CommandContext(b.Context(), path, "-l", strconv.Itoa(level), "-b", "0")
	in, _ := peer.StdinPipe()
	out, _ := peer.StdoutPipe()
	if err := peer.Start(); err != nil {
		b.Fatal(err)
	}
	lines := bufio.NewScanner(out)
	ask = func(command string) string {
		_, _ = io.WriteString(in, command+"\n")
		lines.Scan()
		answer, ok := strings.CutPrefix(lines.Text(), "=")
		if !ok {
			b.Fatalf("%s: %q", command, lines.Text())
		}
		lines.Scan() // a blank line ends the answer
		return strings.ToLower(strings.TrimSpace(answer))
	}
	return ask, func() {
		ask("quit")
		_ = peer.Wait()
	}
}

// BenchmarkReview measures how often a lost round has its losing move named.
func BenchmarkReview(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(dueltest.Named(b, New(), dueltest.Computer(duel.Medium), dueltest.Computer(duel.Hard), 10), "%named")
	}
}
