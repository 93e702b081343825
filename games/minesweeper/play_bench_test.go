package minesweeper

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/games/internal/playtest"
)

// reportCPUTime replaces the wall time, which other processes inflate.
func reportCPUTime(b *testing.B, start time.Duration) {
	b.ReportMetric(float64(playtest.CPU()-start)/float64(b.N), "ns/op")
}

// BenchmarkLargestFlood covers the start, the deal, a flood of a million cells and the points.
func BenchmarkLargestFlood(b *testing.B) {
	b.ReportAllocs()
	defer reportCPUTime(b, playtest.CPU())
	for b.Loop() {
		playAll(b, newRound(size{maxSide, maxSide, 1}, firstOpening), "open 500 500", "deal a")
	}
}

func BenchmarkLargestFlagAndDraw(b *testing.B) {
	r := newRound(size{maxSide, maxSide, 1}, firstOpening)
	var canvas games.Canvas
	defer reportCPUTime(b, playtest.CPU())
	for b.Loop() {
		playAll(b, r, "flag 500 500")
		r.Status()
		r.Draw(&canvas)
	}
}

// BenchmarkExpertRound is what the rules cost an autoplayer: start, deal and every click.
func BenchmarkExpertRound(b *testing.B) {
	options, _ := New().Info().Resolve(expert.options())
	rng := rand.New(rand.NewPCG(1, 1))
	b.ReportAllocs()
	defer reportCPUTime(b, playtest.CPU())
	for b.Loop() {
		state, _ := New().Start(options)
		r := state.(*round)
		playAll(b, r, "open 4 4")
		deal, _ := r.Deal(b.Context(), rng)
		playAll(b, r, deal)
		for i, mine := range r.layout {
			if !mine && r.view[i] == hidden {
				_ = r.Play("open " + r.cell(i).String())
			}
		}
	}
}

func BenchmarkGenerateExpertID(b *testing.B) {
	options, _ := New().Info().Resolve(expert.options())
	rng := rand.New(rand.NewPCG(1, 1))
	defer reportCPUTime(b, playtest.CPU())
	for b.Loop() {
		if _, err := (game{}).Generate(b.Context(), options, rng, 1); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkRead100000IDs(b *testing.B) {
	options, _ := New().Info().Resolve(expert.options())
	id, _ := game{}.Generate(b.Context(), options, rand.New(rand.NewPCG(1, 1)), 1)
	file := games.NewFile([]byte(strings.Repeat(id, 100_000)))
	defer reportCPUTime(b, playtest.CPU())
	for b.Loop() {
		for _, err := range (game{}).Read(file) {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}
