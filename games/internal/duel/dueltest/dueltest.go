// Package dueltest plays matches for the board games' tests and benchmarks.
package dueltest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/duel"
	"github.com/arcade/arcade/games/internal/playtest"
)

// A Player chooses moves in its own copy of a round, which has its options.
type Player struct {
	Name    string
	Options games.Options
	Choose  func(testing.TB, games.State, *rand.Rand) string

	times []time.Duration
}

// Computer returns the computer at a level.
func Computer(level duel.Level) *Player {
	return &Player{Name: level.String(), Options: level.Options(), Choose: func(tb testing.TB, state games.State, rng *rand.Rand) string {
		move, err := state.(games.Opponent).Choose(tb.Context(), rng)
		if err != nil {
			tb.Fatal(err)
		}
		return move
	}}
}

// Move asks the player for a move, and notes the time that it took.
func (p *Player) Move(tb testing.TB, state games.State, rng *rand.Rand) (move string) {
	spent := playtest.Spent(func() { move = p.Choose(tb, state, rng) })
	p.times = append(p.times, spent)
	return move
}

// Play plays a round in which each seat has its own seed, for at most so many
// moves. It returns the winning seat, or 0, and the moves.
func Play(tb testing.TB, game games.Game, seats [2]*Player, seeds [2]uint64, most int) (winner int, moves []string) {
	var rounds [2]*playtest.Round
	for i, player := range seats {
		rounds[i] = playtest.Start(tb, game, player.Options, 0)
	}
	for rounds[0].Status().Phase == games.Playing && len(moves) < most {
		i := rounds[0].Status().Turn - 1
		move := seats[i].Move(tb, rounds[i].State, rand.New(rand.NewPCG(seeds[i], uint64(len(moves)))))
		rounds[0].Do(move)
		rounds[1].Do(move)
		moves = append(moves, move)
	}
	return rounds[0].Status().Winner, moves
}

// Match returns the percentage that a player scores against another, with the
// seats changing from round to round. A draw counts half.
func Match(tb testing.TB, game games.Game, player, rival *Player, rounds int) float64 {
	var score float64
	for i := range rounds {
		seats, seat := [2]*Player{player, rival}, 1+i%2
		if seat == 2 {
			slices.Reverse(seats[:])
		}
		winner, _ := Play(tb, game, seats, [2]uint64{uint64(i), uint64(i)}, math.MaxInt)
		score += Score(winner, seat)
	}
	return score / float64(rounds)
}

// Score returns a seat's percentage in one round.
func Score(winner, seat int) float64 {
	return map[int]float64{seat: 100, 0: 50}[winner]
}

// ReportTimes reports the mean and the worst processor time of the player's moves.
func (p *Player) ReportTimes(b *testing.B) {
	var sum time.Duration
	for _, spent := range p.times {
		sum += spent
	}
	b.ReportMetric(playtest.Millis(sum)/float64(len(p.times)), "cpu-ms/move")
	b.ReportMetric(playtest.Millis(slices.Max(p.times)), "worst-cpu-ms")
}

// Ladder measures a beginner against the easy level, and each level against the one below.
func Ladder(b *testing.B, game games.Game, beginner *Player) {
	for _, pairing := range []struct {
		player, rival *Player
		rounds        int
	}{
		{beginner, Computer(duel.Easy), 400},
		{Computer(duel.Medium), Computer(duel.Easy), 400},
		{Computer(duel.Hard), Computer(duel.Medium), 200},
		{Computer(duel.Expert), Computer(duel.Hard), 16},
	} {
		b.Run(pairing.player.Name+"-"+pairing.rival.Name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(Match(b, game, pairing.player, pairing.rival, pairing.rounds), "%score")
			}
			pairing.player.ReportTimes(b)
		})
	}
}

// Repeats returns the percentage of rounds in which a level answers the same
// player with the same line twice, for so many moves, though its seed differs.
func Repeats(tb testing.TB, game games.Game, level duel.Level, length, rounds int) float64 {
	var repeats float64
	seats := [2]*Player{Computer(duel.Hard), Computer(level)}
	for i := range uint64(rounds) {
		_, first := Play(tb, game, seats, [2]uint64{i, 2 * i}, length)
		_, second := Play(tb, game, seats, [2]uint64{i, 2*i + 1}, length)
		if slices.Equal(first, second) {
			repeats++
		}
	}
	return 100 * repeats / float64(rounds)
}

// Named returns the percentage of a player's losses against a rival in which the
// review calls one of the loser's moves a blunder.
func Named(tb testing.TB, game games.Game, player, rival *Player, rounds int) float64 {
	var losses, named float64
	for seed := range uint64(rounds) {
		winner, moves := Play(tb, game, [2]*Player{player, rival}, [2]uint64{seed, seed}, math.MaxInt)
		if winner != 2 {
			continue
		}
		losses++
		for i, move := range slices.Backward(moves) {
			round := playtest.Start(tb, game, nil, 0).Do(moves[:i]...)
			if round.Status().Turn == 1 && Review(tb, round.State, move).Verdict == games.Blunder {
				named++
				break
			}
		}
	}
	return 100 * named / losses
}

// Review has a move judged.
func Review(tb testing.TB, state games.State, move string) games.Review {
	review, err := state.(games.Reviewer).Review(tb.Context(), move)
	if err != nil {
		tb.Fatal(err)
	}
	return review
}
